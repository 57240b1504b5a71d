//! Learning about a wrong program from its outputs alone: what a puzzle adds to a diagnosis.

mod lab;

pub(crate) use lab::{BATCH, Lab};

use super::Rng;
use super::mistake::{Catalogued, Mistake, Prediction, Stage};
use crate::text::Text;

/// One run that ended with an answer or a crash.
#[derive(Clone)]
pub(crate) struct Seen<Case> {
    pub(crate) case: Case,
    pub(crate) outcome: Outcome,
    pub(crate) truth: Prediction,
}

impl<Case> Seen<Case> {
    pub(crate) fn failed(&self) -> bool {
        !matches!(self.outcome, Outcome::Answer(got) if self.truth == Prediction::Answer(got))
    }
}

/// What one run showed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// It ended normally, and this was its answer, right or wrong.
    Answer(i128),
    /// It ended with a runtime error.
    Crash,
    /// It passed a limit, or printed no number.
    NoAnswer,
}

/// The program under diagnosis.
pub(crate) trait Subject<Case> {
    /// Every distinct input run so far, with its outcome, in an order that no timing affects.
    fn observations(&self) -> &[(Case, Outcome)];
    /// Runs those of `cases` not run yet, in order, as far as the run budget and the clock allow.
    fn try_cases(&mut self, cases: &[Case]);
    /// 0 once the budget or the clock has run out.
    fn runs_left(&self) -> usize;
    /// Whether a run takes so long that only the most telling inputs are worth one.
    fn is_slow(&self) -> bool {
        false
    }
}

/// What probes showed of a mistake that has no name.
#[derive(Debug, Default)]
pub(crate) struct Finding {
    pub(crate) stage: Option<&'static Stage>,
    /// The stage merely goes with the failures, and yields to one that explains them.
    pub(crate) tentative: bool,
    /// Sentences on what was seen.
    pub(crate) seen: Vec<Text>,
}

impl Finding {
    pub(crate) fn new(stage: Option<&'static Stage>, seen: Vec<Text>) -> Self {
        Self {
            stage,
            tentative: false,
            seen,
        }
    }

    pub(crate) fn add(&mut self, other: Self) {
        if self.tentative || self.stage.is_none() {
            self.stage = other.stage.or(self.stage);
        }
        self.seen.extend(other.seen);
    }
}

/// All that `check` needs of a puzzle.
pub(crate) trait Diagnosable: Catalogued {
    /// A listed mistake so common that it often comes on top of any other.
    const FREQUENT: Option<&'static str> = None;

    /// The mistake that takes a piece off the board, and does nothing else.
    const LEAVES_THE_BOARD: Option<&'static str> = None;

    /// About how many microseconds one play takes. Counting these, not reading a clock, keeps a
    /// diagnosis the same on every machine.
    fn cost(case: &Self::Case) -> u64;
    /// A case a little different from `case`, within the judge's limits.
    fn nearby(self, case: &Self::Case, rng: &mut Rng) -> Self::Case;
    /// The move at which `mistakes` leave the true game, and a sentence on how.
    fn parting(self, mistakes: &[Mistake<Self::Draft>], case: &Self::Case) -> Option<(u64, Text)>;
    /// A member of a family too large to list that fits all that `lab` has seen.
    fn fit(_lab: &mut Lab<'_, Self>) -> Option<Mistake<Self::Draft>> {
        None
    }
    fn probe(lab: &mut Lab<'_, Self>, counterexample: &Self::Case) -> Finding;
    /// What the failing inputs share, if that is no part of the rules, such as their size.
    fn pattern(_lab: &Lab<'_, Self>) -> Option<Text> {
        None
    }
}
