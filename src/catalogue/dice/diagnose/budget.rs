//! How much one diagnosis may do. It counts and never reads a clock, so it ends alike everywhere.

use std::cell::Cell;

/// Our own computing, in estimated nanoseconds.
const MAX_WORK: u64 = 600_000_000;
/// The part of that which one search for inputs may use.
const SEARCH_WORK: u64 = MAX_WORK / 32;
/// Runs of the program on inputs of our own making; half as many if it is slow.
const MAX_RUNS: usize = 80;

pub(super) struct Budget {
    work: Cell<u64>,
    runs_left: usize,
}

impl Budget {
    pub(super) fn new(slow_program: bool) -> Self {
        Self {
            work: Cell::new(0),
            runs_left: if slow_program { MAX_RUNS / 2 } else { MAX_RUNS },
        }
    }

    pub(super) fn add_work(&self, nanoseconds: u64) {
        self.work.set(self.work.get() + nanoseconds);
    }

    /// For a pass through the catalogue, which costs about the same for every program and must not
    /// take from the open-ended searches.
    pub(super) fn without_charge<Made>(&self, pass: impl FnOnce() -> Made) -> Made {
        let before = self.work.get();
        let made = pass();
        self.work.set(before);
        made
    }

    pub(super) fn add_runs(&mut self, runs: usize) {
        self.runs_left = self.runs_left.saturating_sub(runs);
    }

    /// From here on nothing new is begun, though a test under way is finished.
    pub(super) fn is_spent(&self) -> bool {
        self.work.get() >= MAX_WORK || self.runs_left == 0
    }

    /// A test for whether a search that begins now may go on.
    pub(super) fn begin_search(&self) -> impl Fn(&Self) -> bool + use<> {
        let end = self.work.get() + SEARCH_WORK;
        move |budget| budget.work.get() < end
    }
}
