//! Holding a set of rules against what a program did.

use super::{Diagnosable, Lab, Outcome};

/// How rules that no run contradicts have fared.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) agreed: usize,
    /// Of those, the runs that ended with an answer, and the runs that the program got wrong.
    pub(super) answers_agreed: usize,
    pub(super) failures_agreed: usize,
    /// Runs for which the rules are undefined and the program did not crash: they count neither way.
    pub(super) open: usize,
    pub(super) failures_open: usize,
}

impl Tally {
    /// `None` at the first run that contradicts `rules`.
    pub(super) fn of<P: Diagnosable>(lab: &Lab<'_, P>, rules: &P::Rules) -> Option<Self> {
        let mut tally = Self::default();
        for seen in lab.evidence() {
            match lab.hold(rules, seen) {
                Some(true) => {
                    tally.agreed += 1;
                    tally.answers_agreed += usize::from(seen.outcome != Outcome::Crash);
                    tally.failures_agreed += usize::from(seen.failed());
                }
                None => {
                    tally.open += 1;
                    tally.failures_open += usize::from(seen.failed());
                }
                Some(false) => return None,
            }
        }
        Some(tally)
    }

    pub(super) fn lucky_passes(self) -> usize {
        self.open - self.failures_open
    }

    /// Whether the program nearly always fails where the rules are undefined.
    pub(super) fn is_sharp(self) -> bool {
        4 * self.lucky_passes() <= self.failures_agreed + self.failures_open
    }

    /// A program that crashes out of bounds does so every time. So if it has crashed, rules that
    /// are undefined where it did not are hiding runs that they cannot explain.
    pub(super) fn is_consistent(self) -> bool {
        self.open == 0 || self.agreed == self.answers_agreed
    }

    /// Rules that are nearly always undefined contradict nothing, and explain nothing either.
    pub(super) fn explains(self) -> bool {
        self.answers_agreed > 0
            && self.agreed >= self.open
            && 2 * self.failures_agreed >= self.failures_open.max(1)
            && self.is_consistent()
    }
}
