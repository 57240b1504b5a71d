//! A bound on the work of listing mutations.
//!
//! Most operators pair each place in a program with every other, so their work is quadratic in its
//! size, or worse. Every look at the syntax tree is therefore counted, and an operator that
//! has used its steps is stopped where it stands. Counting gives the same list on every machine.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// About a third of a second. The costliest operator takes under a tenth of it on a usual program.
const MAX_STEPS: usize = 100_000_000;

struct OutOfSteps;

/// The steps that are left.
pub(crate) struct Steps(Cell<usize>);

impl Steps {
    pub(crate) fn unlimited() -> Self {
        Self(Cell::new(usize::MAX))
    }

    /// Stops the work by unwinding to [`Self::limit`], so that no operator's loop needs a check of
    /// its own. Unlike a panic, this prints nothing.
    pub(crate) fn take(&self, steps: usize) {
        match self.0.get().checked_sub(steps) {
            Some(left) => self.0.set(left),
            None => resume_unwind(Box::new(OutOfSteps)),
        }
    }

    /// `None` if `work` was stopped.
    pub(crate) fn limit<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        self.0.set(MAX_STEPS);
        let result = catch_unwind(AssertUnwindSafe(work));
        self.0.set(usize::MAX);
        match result {
            Err(panic) if !panic.is::<OutOfSteps>() => resume_unwind(panic),
            result => result.ok(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_stops_at_the_limit_and_keeps_what_it_did() {
        let (steps, mut done) = (Steps::unlimited(), 0);
        let mut endless = || loop {
            steps.take(MAX_STEPS / 4);
            done += 1;
        };
        assert_eq!(steps.limit::<()>(&mut endless), None);
        assert_eq!((done, steps.limit(|| steps.take(MAX_STEPS))), (4, Some(())));
    }
}
