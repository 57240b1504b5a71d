//! The time and memory that a run may use.

use std::time::Duration;

use crate::puzzle::Puzzle;
use crate::source::language::Language;

pub(crate) const MEGABYTE: u64 = 1 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Limits {
    /// CPU time, which a busy machine does not inflate.
    pub(crate) time: Duration,
    /// Resident bytes.
    pub(crate) memory: u64,
}

impl Limits {
    /// The judge's limits, with its allowance for `language` if that is known.
    pub(crate) fn of<P: Puzzle>(language: Option<Language>) -> Self {
        let (seconds, megabytes) = (u64::from(P::SECONDS), u64::from(P::MEGABYTES));
        let (seconds, megabytes) = match language {
            None | Some(Language::C | Language::Cpp) => (seconds, megabytes),
            Some(Language::Java | Language::Kotlin) => (seconds * 2 + 1, megabytes * 2 + 16),
            Some(Language::Python) => (seconds * 3 + 2, megabytes * 2 + 32),
            Some(Language::PyPy) => (seconds * 3 + 2, megabytes * 2 + 128),
            Some(Language::JavaScript) => (seconds * 3 + 2, megabytes * 2),
            Some(Language::Rust) => (seconds, megabytes + 16),
        };
        Self {
            time: Duration::from_secs(seconds),
            memory: megabytes * MEGABYTE,
        }
    }

    /// When to stop a program that sleeps or waits.
    pub(crate) fn wall_time(self) -> Duration {
        self.time * 2 + Duration::from_secs(1)
    }
}
