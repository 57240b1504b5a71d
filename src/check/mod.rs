//! Building, running and judging a learner's program.
//!
//! A file becomes a repaired copy (`source`), then something to start (`toolchain`), then a
//! `Program`. From there on (`examine`) no step knows of processes, so all are tested without any.

pub(crate) mod diagnose;
mod examine;
mod habits;
mod place;
mod prepare;
mod remarks;
mod report;
mod runs;
mod search;
mod session;
mod shrink;
#[cfg(test)]
mod tests;
mod verdict;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(crate) use crate::exec::Error;
pub(crate) use crate::exec::runner::{Supervisor, interrupt};
use crate::exec::{Workspace, runner};
pub(crate) use crate::puzzle::lookalike::Lookalike;
pub(crate) use crate::source::Note;
pub(crate) use crate::source::language::is_source;
pub(crate) use examine::EXPLAINING_TIME;
pub(crate) use report::{Counterexample, Report, WrongMove};
pub(crate) use verdict::Verdict;

use crate::exec::limits::{Limits, MEGABYTE};
use crate::puzzle::Puzzle;
use crate::source::Language;
use crate::source::Source;
use crate::terminal::{shell_word, shown};
use diagnose::Diagnosable;
use prepare::Prepared;

/// A right program is accepted within this many runs.
pub(crate) const DEFAULT_RUNS: usize = 160;

/// What to judge.
pub(crate) enum Entry {
    Source(PathBuf),
    /// A program and its arguments.
    Command(OsString, Vec<OsString>),
}

pub(crate) struct Options<'a, Case> {
    pub(crate) runs: usize,
    pub(crate) seed: u64,
    /// At least 1.
    pub(crate) jobs: usize,
    /// These two replace the judge's limits outright.
    pub(crate) time_limit: Option<Duration>,
    pub(crate) megabytes: Option<u64>,
    pub(crate) pypy: bool,
    pub(crate) explaining_time: Duration,
    /// Tried first; within the judge's limits.
    pub(crate) own_cases: &'a [Case],
    /// Asked for only when a program is wrong from the start.
    pub(crate) rivals: &'a dyn Fn() -> Vec<Lookalike>,
    pub(crate) observer: Observer<'a>,
}

type Observer<'a> = &'a (dyn Fn(Progress) + Sync);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Progress {
    Searching,
    Shrinking,
    Diagnosing,
    /// One more run has ended.
    Ran,
}

impl Entry {
    /// As the user gave it, made printable.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Source(path) => shown(path),
            Self::Command(program, arguments) => {
                let words = std::iter::once(program).chain(arguments);
                let words = words.map(|word| shell_word(&word.to_string_lossy()));
                words.collect::<Vec<_>>().join(" ")
            }
        }
    }
}

/// Builds and judges `entry`. A [`Supervisor`] should be alive meanwhile.
pub(crate) fn check<P: Diagnosable>(
    puzzle: P,
    entry: &Entry,
    options: &Options<P::Case>,
) -> Result<Report<P::Case>, Error> {
    let mut report = match entry {
        Entry::Command(program, arguments) => {
            let program = Path::new(program);
            let workspace = Workspace::new(options.limits::<P>(Language::of_interpreter(program)))?;
            let program = workspace.command(program, arguments)?;
            examine::examine(puzzle, &program, Vec::new(), options)?
        }
        Entry::Source(path) => {
            let mut source = Source::read(path)?;
            if options.pypy {
                source = source.for_pypy();
            }
            let workspace = Workspace::new(options.limits::<P>(Some(source.language())))?;
            match prepare::prepare(puzzle, &workspace, source)? {
                Prepared::Ready {
                    program,
                    notes,
                    notes_if_wrong,
                    ..
                } => {
                    let mut report = examine::examine(puzzle, &*program, notes, options)?;
                    if !matches!(report.verdict, Verdict::Accepted | Verdict::ExtraOutput) {
                        report.notes.extend(notes_if_wrong);
                    }
                    report
                }
                Prepared::CompileError { output, notes } => Report {
                    compiler_output: output,
                    notes,
                    ..Report::new("", Verdict::CompileError)
                },
            }
        }
    };
    if runner::interrupted() {
        return Err(Error::Interrupted);
    }
    report.source = entry.name();
    report
        .notes
        .sort_by_key(|note| note.line.unwrap_or(usize::MAX));
    Ok(report)
}

impl<Case> Options<'_, Case> {
    fn limits<P: Puzzle>(&self, language: Option<Language>) -> Limits {
        let judge = Limits::of::<P>(language);
        Limits {
            time: self.time_limit.unwrap_or(judge.time),
            memory: self.megabytes.map_or(judge.memory, |it| it * MEGABYTE),
        }
    }
}
