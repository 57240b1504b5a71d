//! What to check, and how.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::clock::Clock;
use super::finding::Counterexample;
use super::verdict::Verdict;
use crate::Site;
use crate::exec::limits::{Limits, MEGABYTE};
use crate::puzzle::Puzzle;
use crate::puzzle::lookalike::Lookalike;
use crate::source::{Language, Source};
use crate::terminal::{shell_word, shown};

/// A right program is accepted within this many runs.
pub(crate) const DEFAULT_RUNS: usize = 160;

/// What to judge.
pub(crate) enum Entry {
    File(PathBuf),
    /// A source that is already read, and the name to report it under.
    Source(String, Source),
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
    /// Start a new process for every run, as the judge does.
    pub(crate) cold: bool,
    /// Confine a source's build and runs, where the system allows.
    pub(crate) sandbox: bool,
    /// Go on after a failure, to count the chosen cases that pass.
    pub(crate) score: bool,
    pub(crate) clock: &'a dyn Clock,
    /// How long the whole check may take. A program that has not failed by then gets no verdict.
    pub(crate) patience: Option<Duration>,
    /// Tried first; within the judge's limits.
    pub(crate) own_cases: &'a [Case],
    /// Asked for only when a program is wrong from the start.
    pub(crate) lookalikes: &'a (dyn Fn(Site) -> Vec<Lookalike> + Sync),
    pub(crate) observer: Observer<'a, Case>,
}

pub(crate) type Observer<'a, Case> = &'a (dyn Fn(Progress<Case>) + Sync);

pub(crate) enum Progress<'a, Case> {
    Searching,
    /// The verdict is known, and this is the smallest failing input so far.
    Failed(Verdict, &'a Counterexample<Case>),
    Shrinking,
    Explaining,
    /// One more run has ended.
    Ran,
}

impl Entry {
    /// As the user gave it, made printable.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::File(path) => shown(path),
            Self::Source(name, _) => name.clone(),
            Self::Command(program, arguments) => {
                let words = std::iter::once(program).chain(arguments);
                let words = words.map(|word| shell_word(&word.to_string_lossy()));
                words.collect::<Vec<_>>().join(" ")
            }
        }
    }
}

impl<Case> Options<'_, Case> {
    pub(crate) fn limits<P: Puzzle>(&self, language: Option<Language>) -> Limits {
        let judge = Limits::of::<P>(language);
        Limits {
            time: self.time_limit.unwrap_or(judge.time),
            memory: self.megabytes.map_or(judge.memory, |it| it * MEGABYTE),
        }
    }
}
