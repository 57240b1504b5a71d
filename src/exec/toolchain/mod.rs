//! Building a source once, with the user's own toolchain and the judge's options.

mod c;
mod find;

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

pub(crate) use c::MISSING_RETURN_NOTE;
pub(crate) use find::executable;

use super::Error;
use super::excerpt::{self, read_start};
use super::limits::{Limits, MEGABYTE};
use super::runner::{self, Cap, Ending};
use crate::source::Note;
use crate::source::language::Language;
use crate::source::{Source, decode, regex};
use crate::terminal::shown;
use crate::text::{Text, text};

const EXECUTABLE: &str = if cfg!(windows) {
    "program.exe"
} else {
    "program"
};
const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(180),
    memory: 4096 * MEGABYTE,
};

/// How to start a program. Built programs run in a folder just below the one they were built in.
pub(crate) struct Launch {
    pub(crate) program: PathBuf,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) environment: Vec<(&'static str, OsString)>,
    pub(crate) runtime: Runtime,
    pub(crate) profile: Profile,
}

/// What `arguments` are made of, for a runner that starts the runtime in its own way. Paths are
/// relative to the run's folder.
#[derive(Debug, Clone)]
pub(crate) enum Runtime {
    Native,
    Jvm {
        options: Vec<String>,
        class_path: Vec<String>,
        main_class: String,
    },
    Python {
        options: Vec<String>,
        script: String,
    },
    Node,
}

/// What a build is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Profile {
    /// With the judge's options. Verdicts come from this alone.
    Judge,
    /// With the checks on indexes and memory that the compiler offers.
    Sanitized,
    /// A copy of ours, instrumented or with candidate edits: quick to build.
    Watched,
}

/// Why a source did not build.
#[derive(Debug, Clone, Default)]
pub(crate) struct CompilerOutput {
    /// The first errors, against the user's own file.
    pub(crate) excerpt: Vec<String>,
    /// The lines with errors, in the source that was built.
    pub(crate) error_lines: Vec<usize>,
}

type Built = Result<Launch, CompilerOutput>;

struct Workshop<'a> {
    folder: &'a Path,
    source: &'a Source,
    notes: Vec<Note>,
}

struct Build {
    succeeded: bool,
    output: String,
}

impl Launch {
    pub(crate) fn new(program: PathBuf, arguments: &[&str]) -> Self {
        let arguments = arguments.iter().map(OsString::from).collect();
        Self {
            program,
            arguments,
            environment: Vec::new(),
            runtime: Runtime::Native,
            profile: Profile::Judge,
        }
    }
}

/// Builds `source` in `folder`, and adds to its notes what the compiler showed.
pub(super) fn build(
    source: &Source,
    profile: Profile,
    folder: &Path,
    limits: Limits,
) -> Result<(Built, Vec<Note>), Error> {
    let mut workshop = Workshop {
        folder,
        source,
        notes: Vec::new(),
    };
    workshop.write(&source.file, source.text())?;
    let built = match source.language() {
        Language::C | Language::Cpp => c::build(&mut workshop),
        Language::Java => workshop.java(limits),
        Language::Kotlin => workshop.kotlin(limits),
        Language::Python => workshop.python(&find::PYTHON),
        Language::PyPy => workshop.python(&find::PYPY),
        Language::JavaScript => workshop.javascript(),
        Language::Rust => workshop.rust(),
    }?;
    Ok((
        built.map(|launch| Launch { profile, ..launch }),
        workshop.notes,
    ))
}

impl Workshop<'_> {
    fn java(&mut self, limits: Limits) -> Result<Built, Error> {
        let javac = find::JAVAC.find()?;
        let java = find::JAVA.find_beside(&javac)?;
        let mut command = Command::new(javac);
        command.args(JVM_OPTIONS.map(|option| format!("-J{option}")));
        command.args(["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn"]);
        let build = self.compile(command.args(["-cp", ".", &self.source.file]))?;
        let Some(main) = &self.source.main_class else {
            self.notes.extend(build.succeeded.then(no_main));
            return Ok(Err(self.failure(&build)));
        };
        Ok(self.outcome(build, jvm(java, limits, &["..", "."], main)))
    }

    fn kotlin(&mut self, limits: Limits) -> Result<Built, Error> {
        let kotlinc = find::KOTLINC.find()?;
        let java = find::JAVA.find()?;
        let mut command = Command::new(kotlinc);
        command.env(
            "JAVA_OPTS",
            format!("-Xmx1g -XX:TieredStopAtLevel=1 {}", JVM_OPTIONS.join(" ")),
        );
        command.args([
            &self.source.file,
            "-nowarn",
            "-include-runtime",
            "-d",
            "program.jar",
        ]);
        let build = self.compile(&mut command)?;
        Ok(self.outcome(
            build,
            jvm(java, limits, &["../program.jar"], "Jusawi_copyKt"),
        ))
    }

    fn python(&self, tool: &find::Tool) -> Result<Built, Error> {
        let python = self.interpreter(tool)?;
        let file = &self.source.file;
        let options = ["-X", "utf8", "-W", "ignore"];
        let build =
            self.compile(
                Command::new(&python)
                    .args(options)
                    .args(["-m", "py_compile", file]),
            )?;
        let script = format!("../{file}");
        Ok(self.outcome(
            build,
            Launch {
                runtime: Runtime::Python {
                    options: options.map(String::from).into(),
                    script: script.clone(),
                },
                ..Launch::new(python, &[&options[..], &[&script]].concat())
            },
        ))
    }

    /// Asking each candidate where it is passes over Python 2 and the Microsoft Store's stub, and
    /// saves every run the cost of a launcher or a shim.
    fn interpreter(&self, tool: &find::Tool) -> Result<PathBuf, Error> {
        for candidate in tool.candidates()? {
            let question = ["-X", "utf8", "-c", "import sys; print(sys.executable)"];
            let answer = self.attempt(Command::new(candidate).args(question))?;
            let path = Path::new(answer.output.lines().last().unwrap_or_default());
            if answer.succeeded && path.is_file() {
                return Ok(path.to_owned());
            }
        }
        Err(tool.missing().into())
    }

    fn javascript(&self) -> Result<Built, Error> {
        let node = find::NODE.find()?;
        let build = self.compile(Command::new(&node).args(["--check", &self.source.file]))?;
        let script = format!("../{}", self.source.file);
        Ok(self.outcome(
            build,
            Launch {
                runtime: Runtime::Node,
                ..Launch::new(node, &["--stack-size=65536", &script])
            },
        ))
    }

    fn rust(&self) -> Result<Built, Error> {
        let mut command = Command::new(find::RUSTC.find()?);
        command.args([
            "--edition",
            "2021",
            "-O",
            "-A",
            "warnings",
            "--color",
            "never",
        ]);
        let build = self.compile(command.args(["-o", EXECUTABLE, &self.source.file]))?;
        Ok(self.outcome(build, Launch::new(self.executable(), &[])))
    }

    fn executable(&self) -> PathBuf {
        self.folder.join(EXECUTABLE)
    }

    fn write(&self, name: &str, contents: &str) -> Result<(), Error> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder))
            .and_then(|()| fs::write(&path, contents))
            .map_err(Error::scratch)
    }

    /// Runs a compiler. A failure that does not point at the source is the toolchain's own.
    fn compile(&self, command: &mut Command) -> Result<Build, Error> {
        let build = self.attempt(command)?;
        let linker =
            regex("undefined (reference|symbol)|Undefined symbols|relocation|LNK(2019|1561)|E0601");
        let about_source =
            build.output.contains(&self.source.file) || linker.is_match(&build.output);
        let machine = regex("No space left|internal compiler error|Killed signal|OutOfMemoryError");
        if build.succeeded || (about_source && !machine.is_match(&build.output)) {
            return Ok(build);
        }
        let tool = shown(Path::new(command.get_program()));
        let words = self.words(&build).join("\n");
        Err(text!(
            "{tool} failed, and not because of your program:\n{words}",
            "{tool} 실행에 실패했습니다. 프로그램의 잘못은 아닙니다:\n{words}"
        )
        .into())
    }

    fn attempt(&self, command: &mut Command) -> Result<Build, Error> {
        let log = self.folder.join("build.log");
        let stdout = File::create(&log).map_err(Error::scratch)?;
        let stderr = stdout.try_clone().map_err(Error::scratch)?;
        command
            .current_dir(self.folder)
            .stdin(Stdio::null())
            .stdout(stdout)
            .stderr(stderr);
        // A stopped compiler then leaves nothing elsewhere, and needs no path with Hangul in it.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
        command.env("NO_COLOR", "1").env_remove("FORCE_COLOR");
        let cap = Cap {
            file: log.clone(),
            bytes: 16 * MEGABYTE,
        };
        let ending = runner::run(command, BUILD_LIMITS, &[cap])
            .map_err(|error| Error::start(command, &error))?;
        let output = read_start(&log, MEGABYTE).map_err(Error::scratch)?;
        Ok(Build {
            succeeded: ending == Ending::Normal,
            output: decode(&output).into_owned(),
        })
    }

    fn outcome(&self, build: Build, launch: Launch) -> Built {
        if build.succeeded {
            Ok(launch)
        } else {
            Err(self.failure(&build))
        }
    }

    fn failure(&self, build: &Build) -> CompilerOutput {
        let file = regex_lite::escape(&self.source.file);
        let place = regex(&format!(
            r#"{file}(?::(\d+)(?::\d+)?: (?:fatal )?error|", line (\d+))"#
        ));
        let places = place.captures_iter(&build.output);
        let lines = places.filter_map(|it| it.get(1).or(it.get(2))?.as_str().parse().ok());
        CompilerOutput {
            excerpt: self.words(build),
            error_lines: lines.collect(),
        }
    }

    fn words(&self, build: &Build) -> Vec<String> {
        excerpt::of_compiler(&excerpt::in_users_terms(
            &build.output,
            self.folder,
            Some(self.source),
        ))
    }
}

/// For compilers and programs alike. Without performance data, a killed JVM leaves no file behind.
const JVM_OPTIONS: [&str; 5] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

fn jvm(java: PathBuf, limits: Limits, class_path: &[&str], main_class: &str) -> Launch {
    let heap = format!("-Xmx{}m", (limits.memory / MEGABYTE).max(16));
    let judge = [&heap, "-Xss512m", "-DONLINE_JUDGE=1"];
    // The JVM's own warnings would otherwise count as the program's output.
    let quiet = [
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-Xlog:disable",
        "-XX:+DisplayVMOutputToStderr",
    ];
    let options = [&JVM_OPTIONS[..], &judge, &quiet].concat();
    let joined = class_path.join(if cfg!(windows) { ";" } else { ":" });
    let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
    Launch {
        runtime: Runtime::Jvm {
            options: owned(&options),
            class_path: owned(class_path),
            main_class: main_class.to_owned(),
        },
        ..Launch::new(
            java,
            &[&options[..], &["-cp", &joined, main_class]].concat(),
        )
    }
}

fn no_main() -> Note {
    Note {
        id: "no-main",
        line: None,
        judge_rejects: true,
        text: Text::fixed(
            "No class in it has a main method.",
            "main 메서드가 있는 클래스가 없습니다.",
        ),
    }
}
