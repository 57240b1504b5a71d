//! A program that takes an input and shows how it did; and the real one, which is a process.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::Error;
use super::excerpt::{self, read_end, read_start};
use super::folders::Folders;
use super::limits::{Limits, MEGABYTE};
use super::printed::Printed;
use super::runner::{self, Cap, Ending};
use super::toolchain::Launch;
use crate::source::{ERROR_FILE, INPUT_FILE, OUTPUT_FILE, Source, decode};
use crate::text::{Text, text};

const STDOUT_BYTES: u64 = MEGABYTE;
/// What any stream may reach before the run is stopped, to protect the disk.
const MAX_BYTES: u64 = 64 * MEGABYTE;

/// Holds [`Request::control`], in the run's current folder. Absent if that is empty.
pub(crate) const CONTROL_FILE: &str = "jusawi-control";
/// What a run writes to this file in its current folder comes back as [`Run::trace`].
pub(crate) const TRACE_FILE: &str = "jusawi-trace";

pub(crate) trait Program: Sync {
    fn run(&self, request: &Request) -> Result<Run, Error>;
    /// How a run ended, in words; `None` for a normal end.
    fn describe(&self, ending: Ending) -> Option<Text>;
    /// Makes every later run a cold one.
    fn go_cold(&self) {}
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Request<'a> {
    pub(crate) input: &'a str,
    /// Instructions for a copy of ours; see [`CONTROL_FILE`].
    pub(crate) control: &'a str,
    pub(crate) mode: Mode,
    /// A limit on CPU time, if it is to be tighter than the program's own.
    pub(crate) time: Option<Duration>,
}

impl<'a> Request<'a> {
    pub(crate) fn new(input: &'a str, mode: Mode) -> Self {
        Self {
            input,
            mode,
            ..Self::default()
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Alone,
    /// One of this many at once. They share the memory limit, lest together they hurt the machine.
    Among(usize),
    /// On an input that it may well not understand, so with less patience.
    Guess,
    /// Alone, and in a new process, as on the judge.
    Cold,
    /// Cold, and with no file that holds the input: there is only standard input.
    WithoutFile,
}

#[derive(Debug, Clone)]
pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) printed: Printed,
    /// It printed more than the judge takes, and `printed` is of the end.
    pub(crate) overlong: bool,
    /// Its output went to a file of its own.
    pub(crate) wrote_file: bool,
    /// The end of standard error, after a crash.
    pub(crate) stderr: Vec<String>,
    /// All that is kept of standard error after a crash, as printed: its lines are the copy's.
    pub(crate) error_output: String,
    pub(crate) cpu: Duration,
    /// What it wrote to [`TRACE_FILE`], however it ended.
    pub(crate) trace: Vec<u8>,
    /// It ran in a runtime that was already started, which the judge would not do.
    pub(crate) warm: bool,
}

impl Run {
    /// A cold run that printed `output` and left nothing else.
    pub(crate) fn new(ending: Ending, output: &str) -> Self {
        Self {
            ending,
            printed: Printed::read(output),
            overlong: false,
            wrote_file: false,
            stderr: Vec::new(),
            error_output: String::new(),
            cpu: Duration::ZERO,
            trace: Vec::new(),
            warm: false,
        }
    }
}

pub(crate) struct Executable {
    launch: Launch,
    limits: Limits,
    folders: Folders,
    /// A user's command keeps our current folder, since its paths are relative to that.
    is_command: bool,
    source: Option<Source>,
}

impl Executable {
    /// A program that was built in `folder`. Each run gets a folder just below that.
    pub(crate) fn built(
        launch: Launch,
        limits: Limits,
        folder: &Path,
        source: Option<Source>,
    ) -> Self {
        Self {
            launch,
            limits,
            folders: Folders::inside(folder),
            is_command: false,
            source,
        }
    }

    /// A user's own command, with its streams kept in `folder`.
    pub(crate) fn of_command(launch: Launch, limits: Limits, folder: &Path) -> Self {
        Self {
            is_command: true,
            ..Self::built(launch, limits, folder, None)
        }
    }
}

impl Program for Executable {
    fn run(&self, request: &Request) -> Result<Run, Error> {
        let folder = self.folders.take().map_err(Error::scratch)?;
        let files = Streams::in_folder(&folder);
        let mut command = self.command(&folder, request).map_err(Error::scratch)?;
        let (ending, cpu) =
            runner::run_timed(&mut command, self.limits_for(request), &files.caps())
                .map_err(|error| Error::start(&command, &error))?;
        drop(command);
        let run = self.collect(&files, ending, cpu);
        self.folders.give_back(folder);
        run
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
    trace: PathBuf,
}

impl Streams {
    fn in_folder(folder: &Path) -> Self {
        Self {
            stdout: folder.join(STDOUT_FILE),
            own_file: folder.join(OUTPUT_FILE),
            stderr: folder.join(ERROR_FILE),
            trace: folder.join(TRACE_FILE),
        }
    }

    fn caps(&self) -> [Cap; 4] {
        [&self.stdout, &self.own_file, &self.stderr, &self.trace].map(|file| Cap {
            file: file.clone(),
            bytes: MAX_BYTES,
        })
    }
}

impl Executable {
    fn command(&self, folder: &Path, request: &Request) -> io::Result<Command> {
        let stdin = folder.join(if request.mode == Mode::WithoutFile {
            STDIN_FILE
        } else {
            INPUT_FILE
        });
        fs::write(&stdin, request.input)?;
        if !request.control.is_empty() {
            fs::write(folder.join(CONTROL_FILE), request.control)?;
        }
        let mut command = Command::new(&self.launch.program);
        command
            .args(&self.launch.arguments)
            .stdin(File::open(stdin)?)
            .stdout(File::create(folder.join(STDOUT_FILE))?)
            .stderr(File::create(folder.join(ERROR_FILE))?)
            .envs(self.launch.environment.iter().cloned())
            .env("PYTHONHASHSEED", "0")
            .env_remove("FORCE_COLOR")
            .env_remove("RUST_BACKTRACE");
        if !self.is_command {
            command.current_dir(folder);
        }
        Ok(command)
    }

    fn limits_for(&self, request: &Request) -> Limits {
        let Limits { time, memory } = self.limits;
        let time = request.time.map_or(time, |tighter| tighter.min(time));
        match request.mode {
            Mode::Alone | Mode::Cold | Mode::WithoutFile => Limits { time, memory },
            Mode::Among(count) => {
                let share = (memory / count as u64).max(256 * MEGABYTE);
                Limits {
                    time,
                    memory: memory.min(share),
                }
            }
            Mode::Guess => Limits {
                time: time * 2 / 5,
                memory,
            },
        }
    }

    fn collect(&self, files: &Streams, mut ending: Ending, cpu: Duration) -> Result<Run, Error> {
        let mut output = read_end(&files.stdout, STDOUT_BYTES + 1).map_err(Error::scratch)?;
        // Beside an answer on standard output, a file of its own is only a log.
        let wrote_file = !output.iter().any(u8::is_ascii_digit) && files.own_file.exists();
        if wrote_file {
            output = read_end(&files.own_file, STDOUT_BYTES).map_err(Error::scratch)?;
        }
        let (mut stderr, mut error_output) = (Vec::new(), String::new());
        if let Ending::Crashed(_) = ending {
            let bytes = read_end(&files.stderr, MEGABYTE / 4).map_err(Error::scratch)?;
            error_output = decode(&bytes).into_owned();
            let words =
                excerpt::in_users_terms(&error_output, &self.folders.scratch, self.source.as_ref());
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
        Ok(Run {
            overlong: output.len() as u64 > STDOUT_BYTES,
            wrote_file: wrote_file && !output.is_empty(),
            stderr,
            error_output,
            cpu,
            trace: read_start(&files.trace, MAX_BYTES).unwrap_or_default(),
            ..Run::new(ending, &decode(&output))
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
