//! A program that takes an input and shows how it did; and the real one, which is a process.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Error;
use super::excerpt::{self, read_end};
use super::folders::Folders;
use super::limits::{Limits, MEGABYTE};
use super::printed::Printed;
use super::runner::{self, Cap, Ending};
use super::toolchain::Launch;
use crate::source::{Alias, ERROR_FILE, INPUT_FILE, OUTPUT_FILE, decode};
use crate::text::{Text, text};

const STDOUT_BYTES: u64 = MEGABYTE;
/// What any stream may reach before the run is stopped, to protect the disk.
const MAX_BYTES: u64 = 64 * MEGABYTE;

pub(crate) trait Program: Sync {
    fn run(&self, input: &str, manner: Manner) -> Result<Ran, Error>;
    /// How a run ended, in words; `None` for a normal end.
    fn describe(&self, ending: Ending) -> Option<Text>;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Manner {
    Alone,
    /// One of this many at once. They share the memory limit, lest together they hurt the machine.
    Among(usize),
    /// On an input that it may well not understand, so with less patience.
    Guess,
    /// With standard input only, as on the judge.
    WithoutFile,
}

#[derive(Debug, Clone)]
pub(crate) struct Ran {
    pub(crate) ending: Ending,
    pub(crate) printed: Printed,
    /// It printed more than the judge takes, and `printed` is of the end.
    pub(crate) overlong: bool,
    /// Its output went to a file of its own.
    pub(crate) wrote_file: bool,
    /// The end of standard error, after a crash.
    pub(crate) stderr: Vec<String>,
}

pub(crate) struct Executable<'a> {
    pub(crate) launch: Launch,
    pub(crate) limits: Limits,
    pub(crate) folders: Folders<'a>,
    /// A user's command keeps our current folder, since its paths are relative to that.
    pub(crate) is_command: bool,
    pub(crate) aliases: Vec<Alias>,
}

impl Program for Executable<'_> {
    fn run(&self, input: &str, manner: Manner) -> Result<Ran, Error> {
        let folder = self.folders.take().map_err(Error::scratch)?;
        let files = Streams::in_folder(&folder);
        let mut command = self
            .command(&folder, input, manner)
            .map_err(Error::scratch)?;
        let ending = runner::run(&mut command, self.limits_for(manner), &files.caps())
            .map_err(|error| Error::start(&command, &error))?;
        drop(command);
        let ran = self.collect(&files, ending);
        self.folders.give_back(folder);
        ran
    }

    fn describe(&self, ending: Ending) -> Option<Text> {
        let seconds = self.limits.time.as_secs_f64();
        let wall = self.limits.wall_time().as_secs_f64();
        let megabytes = self.limits.memory / MEGABYTE;
        let (stdout, stderr) = (STDOUT_BYTES / MEGABYTE, MAX_BYTES / MEGABYTE);
        Some(match ending {
            Ending::Normal => return None,
            Ending::Crashed(code) => runner::describe_crash(code),
            Ending::OutOfTime => text!("over {seconds} s of CPU time", "CPU 시간 {seconds}초 초과"),
            Ending::Stalled => text!(
                "still not finished after {wall} s",
                "{wall}초가 지나도 끝나지 않음"
            ),
            Ending::OutOfMemory => text!(
                "over {megabytes} MB of memory",
                "메모리 {megabytes} MB 초과"
            ),
            Ending::TooMuchOutput => text!(
                "over {stdout} MB of output (or {stderr} MB on standard error): debug prints, or an endless loop",
                "출력 {stdout} MB(표준 에러는 {stderr} MB) 초과: 디버그 출력이나 무한 루프를 확인하세요"
            ),
        })
    }
}

const STDIN_FILE: &str = "jusawi-stdin.txt";
const STDOUT_FILE: &str = "jusawi-stdout.txt";

/// Where a run's output may go.
struct Streams {
    stdout: PathBuf,
    own_file: PathBuf,
    stderr: PathBuf,
}

impl Streams {
    fn in_folder(folder: &Path) -> Self {
        Self {
            stdout: folder.join(STDOUT_FILE),
            own_file: folder.join(OUTPUT_FILE),
            stderr: folder.join(ERROR_FILE),
        }
    }

    fn caps(&self) -> [Cap; 3] {
        [&self.stdout, &self.own_file, &self.stderr].map(|file| Cap {
            file: file.clone(),
            bytes: MAX_BYTES,
        })
    }
}

impl Executable<'_> {
    fn command(&self, folder: &Path, input: &str, manner: Manner) -> io::Result<Command> {
        let stdin = folder.join(if manner == Manner::WithoutFile {
            STDIN_FILE
        } else {
            INPUT_FILE
        });
        fs::write(&stdin, input)?;
        let mut command = Command::new(&self.launch.program);
        command
            .args(&self.launch.arguments)
            .stdin(File::open(stdin)?)
            .stdout(File::create(folder.join(STDOUT_FILE))?)
            .stderr(File::create(folder.join(ERROR_FILE))?)
            .env("PYTHONHASHSEED", "0")
            .env_remove("FORCE_COLOR")
            .env_remove("RUST_BACKTRACE");
        if !self.is_command {
            command.current_dir(folder);
        }
        Ok(command)
    }

    fn limits_for(&self, manner: Manner) -> Limits {
        let Limits { time, memory } = self.limits;
        match manner {
            Manner::Alone | Manner::WithoutFile => self.limits,
            Manner::Among(count) => {
                let share = (memory / count as u64).max(256 * MEGABYTE);
                Limits {
                    time,
                    memory: memory.min(share),
                }
            }
            Manner::Guess => Limits {
                time: time * 2 / 5,
                memory,
            },
        }
    }

    fn collect(&self, files: &Streams, mut ending: Ending) -> Result<Ran, Error> {
        let mut output = read_end(&files.stdout, STDOUT_BYTES + 1).map_err(Error::scratch)?;
        // Beside an answer on standard output, a file of its own is only a log.
        let wrote_file = !output.iter().any(u8::is_ascii_digit) && files.own_file.exists();
        if wrote_file {
            output = read_end(&files.own_file, STDOUT_BYTES).map_err(Error::scratch)?;
        }
        let mut stderr = Vec::new();
        if let Ending::Crashed(_) = ending {
            let bytes = read_end(&files.stderr, MEGABYTE / 4).map_err(Error::scratch)?;
            let words =
                excerpt::in_users_terms(&decode(&bytes), self.folders.scratch, &self.aliases);
            stderr = excerpt::of_crash(&words);
            let says = |marks: &[&str]| marks.iter().any(|mark| words.contains(mark));
            if says(MACHINE_FAULTS) {
                let words = stderr.join("\n");
                return Err(text!(
                    "this machine could not run the program, which is not the program's fault:\n{words}",
                    "이 컴퓨터에서 프로그램을 실행하지 못했습니다. 프로그램의 잘못은 아닙니다:\n{words}"
                ).into());
            } else if says(ALLOCATION_FAILURES) {
                ending = Ending::OutOfMemory;
            }
        }
        Ok(Ran {
            ending,
            printed: Printed::read(&decode(&output)),
            overlong: output.len() as u64 > STDOUT_BYTES,
            wrote_file: wrote_file && !output.is_empty(),
            stderr,
        })
    }
}

const MACHINE_FAULTS: &[&str] = &[
    "Error occurred during initialization of VM",
    "Could not create the Java Virtual Machine",
    "UnsupportedClassVersionError",
    "error while loading shared libraries",
    "No space left on device",
];

/// A runtime may refuse memory before the program has touched enough to pass the limit.
const ALLOCATION_FAILURES: &[&str] = &[
    "std::bad_alloc",
    "MemoryError",
    "heap out of memory",
    "memory allocation of",
];
