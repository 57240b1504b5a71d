//! Time, behind a trait so that tests and `--no-deadline` can stop it.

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
