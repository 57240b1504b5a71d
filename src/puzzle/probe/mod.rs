//! Learning about a wrong program from its outputs alone: what a puzzle adds to a diagnosis.

mod evidence;

pub(crate) use evidence::{BATCH, Evidence, Observation, Outcome, Subject};

use super::Rng;
use super::mistake::{Catalogued, Mistake, Stage};
use crate::text::Text;

/// The fewest failures from which a probe concludes anything.
pub(crate) const MIN_FAILURES: usize = 4;

/// A puzzle whose wrong programs can be diagnosed.
pub(crate) trait Diagnosable: Catalogued {
    /// A listed mistake that seldom changes an answer, and often comes on top of another.
    const MINOR_MISTAKE: Option<&'static str> = None;

    /// About how many nanoseconds it takes us to make a set of rules,
    const RULES_COST: u64;

    /// and to play one case. Counting these, not reading a clock, keeps a diagnosis the same on
    /// every machine.
    fn play_cost(case: &Self::Case) -> u64;
    /// A case a little different from `case`, within the judge's limits.
    fn nearby(self, case: &Self::Case, rng: &mut Rng) -> Self::Case;
    /// The move at which `mistakes` leave the true game, and a sentence on how.
    fn divergence(
        self,
        mistakes: &[Mistake<Self::Draft>],
        case: &Self::Case,
    ) -> Option<(u64, Text)>;
    /// Runs inputs designed to show where a program goes wrong that no known mistake explains.
    fn probe(
        evidence: &mut Evidence<'_, Self>,
        counterexample: &Self::Case,
    ) -> Option<Clue<Self::Case>>;

    /// False for a case so long that every mistake matters in it at once.
    fn is_short(_case: &Self::Case) -> bool {
        true
    }

    /// Larger for a case that takes a learner's program longer.
    fn run_cost(case: &Self::Case) -> u64 {
        Self::play_cost(case)
    }

    /// A member of a family too large to list, fitted to all the evidence.
    fn fit(_evidence: &mut Evidence<'_, Self>) -> Option<Mistake<Self::Draft>> {
        None
    }

    /// Whether a run that ends on the move where `mistake` leaves an array shows that it did.
    fn shows_overrun(self, _mistake: Mistake<Self::Draft>, run: &Observation<Self::Case>) -> bool {
        run.outcome == Outcome::Crash
    }
}

/// Something seen of a fault that has no name.
#[derive(Debug)]
pub(crate) struct Clue<Case> {
    pub(crate) topic: Topic,
    /// Sentences on what was seen; at least one.
    pub(crate) seen: Vec<Text>,
    /// What to look for, given that.
    pub(crate) advice: Option<Text>,
    /// Failing inputs, already run, to which the sentences apply. The report shows one of them.
    pub(crate) shown_by: Vec<Case>,
}

#[derive(Debug)]
pub(crate) enum Topic {
    /// The fault lies in this part of the rules.
    Stage(&'static Stage),
    /// A plain fact that points to no part of the rules, in a few words.
    Fact(Text),
}

impl<Case> Clue<Case> {
    pub(crate) fn new(topic: Topic, seen: Text, shown_by: impl IntoIterator<Item = Case>) -> Self {
        Self {
            topic,
            seen: vec![seen],
            advice: None,
            shown_by: shown_by.into_iter().collect(),
        }
    }

    pub(crate) fn with_advice(self, advice: Text) -> Self {
        Self {
            advice: Some(advice),
            ..self
        }
    }

    pub(crate) fn stage(&self) -> Option<&'static Stage> {
        match self.topic {
            Topic::Stage(stage) => Some(stage),
            Topic::Fact(_) => None,
        }
    }
}
