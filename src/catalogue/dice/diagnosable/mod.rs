//! Learning about a wrong program from its outputs alone: what a puzzle adds to a diagnosis.

mod observations;

pub(crate) use observations::{BATCH, NumberOutcome, Observation, Observations, Subject};

use super::mistake::{Catalogued, Mistake};
use crate::problem::Rng;
use crate::text::Text;

/// A puzzle whose wrong programs can be diagnosed.
pub(crate) trait Diagnosable: Catalogued {
    /// A listed mistake that seldom changes an answer, often comes on top of another, and has been
    /// accepted by a judge.
    const MINOR_MISTAKE: Option<&'static str> = None;

    /// About how many nanoseconds it takes us to make a set of rules. Counting such costs, not
    /// reading a clock, keeps a diagnosis the same on every machine.
    const RULES_COST: u64;

    /// About how many nanoseconds it takes us to play `case`.
    fn play_cost(case: &Self::Case) -> u64;
    /// A case a little different from `case`, within the judge's limits.
    fn nearby(self, case: &Self::Case, rng: &mut Rng) -> Self::Case;
    /// The move at which `mistakes` leave the true game, and a sentence on how.
    fn divergence(
        self,
        mistakes: &[Mistake<Self::Draft>],
        case: &Self::Case,
    ) -> Option<(u64, Text)>;

    /// False for a case so long that every mistake matters in it at once.
    fn is_short(_case: &Self::Case) -> bool {
        true
    }

    /// Larger for a case that takes a learner's program longer.
    fn run_cost(case: &Self::Case) -> u64 {
        Self::play_cost(case)
    }

    /// A member of a family too large to list, fitted to all the evidence.
    fn fit(_evidence: &mut Observations<'_, Self>) -> Option<Mistake<Self::Draft>> {
        None
    }

    /// Whether `run` bears out an index out of range. Its case ends on the move where `mistake` has
    /// one.
    fn shows_overrun(self, _mistake: Mistake<Self::Draft>, run: &Observation<Self::Case>) -> bool {
        run.outcome == NumberOutcome::Crash
    }
}
