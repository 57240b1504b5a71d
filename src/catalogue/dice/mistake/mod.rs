//! A mistake is a change to a puzzle's rules, with a name and an explanation.

mod id;
mod kind;
mod parameter;
mod slip;
mod witness;

use std::hash::Hash;

pub(crate) use kind::{Arguments, Kind, Mistake, Stage};
pub(crate) use parameter::{Domain, Parameter};
pub(crate) use slip::Slip;
pub(crate) use witness::Witness;

use crate::catalogue::dice::Puzzle;
use crate::check::{Diagnosis, NamedMistake};
use crate::text::Text;

/// What a program with some mistakes prints.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Prediction {
    Answer(i128),
    /// The rules ran off the board or a table: a real program crashes, or prints anything.
    Undefined,
}

/// A puzzle whose rules are data, with a catalogue of the ways to get them wrong.
pub(crate) trait Catalogued: Puzzle {
    /// The rules in the form that mistakes edit.
    type Draft: Sync + 'static;
    /// The rules in the form that is played.
    type Rules: Clone + Eq + Hash + Send + Sync;

    /// In the order that a move meets them.
    const STAGES: &[&Stage];
    const SLIPS: &[Slip];

    /// The catalogue, simplest first: where two kinds fit alike, the earlier is named.
    fn kinds() -> impl Iterator<Item = &'static Kind<Self::Draft>> + Clone;
    fn true_draft(self) -> Self::Draft;
    fn settle(draft: Self::Draft) -> Self::Rules;
    fn play(rules: &Self::Rules, case: &Self::Case) -> Prediction;
    /// Reads the one-line form in which witnesses and chosen cases are stored.
    /// `None` if this site does not allow the case.
    fn stored_case(self, line: &str) -> Option<Self::Case>;

    /// Whether [`Self::play`] gives `answer`, which can be quicker to tell. `None` if undefined.
    fn gives(rules: &Self::Rules, case: &Self::Case, answer: i128) -> Option<bool> {
        match Self::play(rules, case) {
            Prediction::Answer(predicted) => Some(predicted == answer),
            Prediction::Undefined => None,
        }
    }

    /// Refuses a case that is too large to play by changed rules, naming the limit.
    fn ensure_small_enough(_rules: &Self::Rules, _case: &Self::Case) -> Result<(), Text> {
        Ok(())
    }

    /// The share of all inputs that a listed mistake gets wrong, where all can be counted.
    fn share(_kind: &Kind<Self::Draft>) -> Option<Share> {
        None
    }

    fn rules(self, mistakes: &[Mistake<Self::Draft>]) -> Self::Rules {
        let mut draft = self.true_draft();
        for mistake in mistakes {
            mistake.edit(&mut draft);
        }
        Self::settle(draft)
    }

    fn parse_mistake(self, id: &str) -> Result<Mistake<Self::Draft>, Text> {
        id::parse::<Self>(id)
    }

    /// The mistakes that a diagnosis of this puzzle names.
    fn named_in(self, diagnosis: Option<&Diagnosis>) -> Vec<Mistake<Self::Draft>> {
        let named = diagnosis.iter().flat_map(|it| &it.mistakes);
        named
            .filter_map(|it| self.parse_mistake(&it.id).ok())
            .collect()
    }

    fn truth(self, case: &Self::Case) -> Prediction {
        Prediction::Answer(self.answer(case).cast_signed())
    }

    /// For rules that allow it, the answer to every input that the judge could set, in one order.
    fn every_answer(_rules: &Self::Rules) -> Option<Vec<u16>> {
        None
    }

    /// The input at one index of [`Self::every_answer`].
    fn nth_case(_index: usize) -> Option<Self::Case> {
        None
    }

    /// Each listed mistake, with its default parameters.
    fn listed() -> impl Iterator<Item = Mistake<Self::Draft>> + Clone {
        Self::kinds().filter(|kind| kind.listed).map(Kind::usual)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Share {
    pub(crate) wrong: u64,
    pub(crate) of: u64,
}

impl<Draft> From<&Mistake<Draft>> for NamedMistake {
    fn from(mistake: &Mistake<Draft>) -> Self {
        Self {
            id: mistake.to_string(),
            name: mistake.kind.name,
            stage: mistake.kind.stage.id,
            behaviour: mistake.behaviour(),
        }
    }
}
