//! Time, behind a trait so that tests and `--no-deadline` can stop it.
//!
//! Work is bounded by counts, which give the same report on every machine. Deadlines only keep a
//! very slow program from holding the user up.

use std::time::{Duration, Instant};

pub(crate) trait Clock: Sync {
    /// Time since some fixed moment.
    fn elapsed(&self) -> Duration;
}

impl Clock for Instant {
    fn elapsed(&self) -> Duration {
        Instant::elapsed(self)
    }
}

/// A clock on which no deadline comes.
pub(crate) struct StoppedClock;

impl Clock for StoppedClock {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Deadline<'a> {
    clock: &'a dyn Clock,
    at: Duration,
}

impl<'a> Deadline<'a> {
    pub(crate) fn after(wait: Duration, clock: &'a dyn Clock) -> Self {
        let at = clock.elapsed() + wait;
        Self { clock, at }
    }

    pub(crate) fn has_passed(self) -> bool {
        self.clock.elapsed() >= self.at
    }

    /// False on a [`StoppedClock`].
    pub(crate) fn can_pass(self) -> bool {
        !self.clock.elapsed().is_zero()
    }
}
