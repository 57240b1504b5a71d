//! One build in its own folder: running a tool, and telling the source's faults from the tool's.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::launch::{Launch, Profile};
use crate::exec::Error;
use crate::exec::excerpt::{self, read_start};
use crate::exec::limits::{Limits, MEGABYTE};
use crate::exec::runner::{self, Cap, Ending};
use crate::exec::sandbox::{Purpose, Sandbox};
use crate::exec::warm::Workers;
use crate::source::{CompileErrors, Language, Source, decode, regex};
use crate::terminal::shown;
use crate::text::text;

pub(super) const EXECUTABLE: &str = if cfg!(windows) {
    "program.exe"
} else {
    "program"
};
/// CPU time for one run of a compiler. Kotlin's takes ten seconds or more for any program.
const TOOL_SECONDS: u64 = 30;
const KOTLIN_SECONDS: u64 = 120;
const TOOL_MEGABYTES: u64 = 4096;

pub(crate) type BuildResult = Result<Launch, CompilerOutput>;

/// Why a source did not build.
#[derive(Debug, Clone, Default)]
pub(crate) struct CompilerOutput {
    /// The first errors, against the user's own file.
    pub(crate) excerpt: Vec<String>,
    pub(crate) errors: CompileErrors,
}

pub(crate) struct Builder<'a> {
    pub(super) source: &'a Source,
    /// The name of the source's copy in `folder`.
    pub(super) file: &'static str,
    pub(super) profile: Profile,
    pub(super) folder: &'a Path,
    /// The limits of the program's runs, not of the build.
    pub(super) limits: Limits,
    sandbox: &'a Sandbox,
    pub(super) workers: &'a Workers,
}

pub(super) struct ToolRun {
    pub(super) tool: PathBuf,
    pub(super) succeeded: bool,
    /// Both streams.
    pub(super) output: String,
}

impl<'a> Builder<'a> {
    pub(in crate::exec) fn new(
        source: &'a Source,
        profile: Profile,
        folder: &'a Path,
        limits: Limits,
        sandbox: &'a Sandbox,
        workers: &'a Workers,
    ) -> Self {
        Self {
            source,
            file: source.file_name(),
            profile,
            folder,
            limits,
            sandbox,
            workers,
        }
    }

    pub(super) fn executable(&self) -> PathBuf {
        self.folder.join(EXECUTABLE)
    }

    pub(super) fn write(&self, name: &str, contents: &str) -> Result<(), Error> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder))
            .and_then(|()| fs::write(&path, contents))
            .map_err(Error::scratch)
    }

    /// Every compiler and interpreter that a build starts is started here.
    pub(super) fn run_tool(&self, command: &mut Command) -> Result<ToolRun, Error> {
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
        // We read the messages, so they must be plain, and in English where the tool has it.
        command.envs([("NO_COLOR", "1"), ("LANGUAGE", "en"), ("VSLANG", "1033")]);
        command.env_remove("FORCE_COLOR");
        self.sandbox
            .confine(command, Purpose::Build, &[self.folder])
            .map_err(|error| Error::start(command, &error))?;
        let cap = Cap {
            file: log.clone(),
            bytes: 16 * MEGABYTE,
        };
        let seconds = match self.source.language() {
            Language::Kotlin => KOTLIN_SECONDS,
            _ => TOOL_SECONDS,
        };
        let limits = Limits {
            time: Duration::from_secs(seconds),
            memory: TOOL_MEGABYTES * MEGABYTE,
        };
        let ending = runner::run(command, limits, &[cap])
            .map_err(|error| Error::start(command, &error))?
            .ending;
        if matches!(
            ending,
            Ending::OutOfTime | Ending::Stalled | Ending::OutOfMemory
        ) {
            return Err(Error::Refused(text!(
                "building it takes more than {seconds} s or {TOOL_MEGABYTES} MB, so it was stopped",
                "컴파일에 {seconds}초 또는 {TOOL_MEGABYTES} MB가 넘게 들어 중단했습니다"
            )));
        }
        let output = read_start(&log, MEGABYTE).map_err(Error::scratch)?;
        if ending != Ending::Normal {
            self.sandbox.inspect(ending, &output);
        }
        Ok(ToolRun {
            tool: command.get_program().into(),
            succeeded: ending == Ending::Normal,
            output: decode(&output).0.replace("\r\n", "\n"),
        })
    }

    /// `launch` if the compiler succeeded. A failure that is not the source's is the tool's own.
    pub(super) fn outcome(&self, run: &ToolRun, launch: Launch) -> Result<BuildResult, Error> {
        if run.succeeded {
            Ok(Ok(launch))
        } else if self.blames_source(run) {
            Ok(Err(self.compiler_output(run)))
        } else {
            Err(self.tool_failure(run))
        }
    }

    /// Whether a failed run points at a place in the source, or at something that it lacks.
    pub(super) fn blames_source(&self, run: &ToolRun) -> bool {
        let lacking = regex(
            "undefined (reference|symbol)|Undefined symbols|multiple definition|LNK(2001|2019|1561)|E0601",
        );
        let machine = regex("No space left|internal compiler error|Killed signal|OutOfMemoryError");
        let place = excerpt::place_pattern(self.file);
        let mut lines = run.output.lines();
        let in_source = lines.any(|line| place.is_match(line) && !is_aside(line));
        (in_source || lacking.is_match(&run.output)) && !machine.is_match(&run.output)
    }

    pub(super) fn compiler_output(&self, run: &ToolRun) -> CompilerOutput {
        let place = excerpt::place_pattern(self.file);
        let errors = run.output.lines().filter(|line| !is_aside(line));
        let lines = errors.filter_map(|line| place.captures(line)?[2].parse().ok());
        CompilerOutput {
            excerpt: self.excerpt(run),
            errors: CompileErrors {
                lines: lines.collect(),
                ..CompileErrors::default()
            },
        }
    }

    pub(super) fn tool_failure(&self, run: &ToolRun) -> Error {
        let (tool, words) = (shown(&run.tool), self.excerpt(run).join("\n"));
        Error::Refused(text!(
            "{tool} failed, and not because of your program:\n{words}",
            "{tool} 실행에 실패했습니다. 프로그램의 잘못은 아닙니다:\n{words}"
        ))
    }

    pub(super) fn excerpt(&self, run: &ToolRun) -> Vec<String> {
        excerpt::of_compiler(&excerpt::in_users_terms(
            &run.output,
            self.folder,
            Some(self.source),
        ))
    }
}

/// Whether a line of a compiler's output names a place without finding an error there.
fn is_aside(line: &str) -> bool {
    let marks = [": warning", ": note", "In file included from"];
    marks.iter().any(|mark| line.contains(mark))
}
