//! Why a program is wrong, from its outputs alone.
//!
//! First try to name the mistake ([`naming`]); failing that, to place it in a stage ([`placing`]
//! and each puzzle's probes); failing that, say that nothing known fits.

mod evidence;
mod growth;
mod lab;
mod naming;
mod overrun;
mod placing;
mod search;
mod suspects;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use evidence::Seen;
pub(crate) use lab::Lab;

use crate::puzzle::Rng;
use crate::puzzle::mistake::{Catalogued, Mistake, Stage};
use crate::text::Text;
use naming::Named;
use overrun::Overrun;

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
}

/// The finding, in ids for JSON and in words for people.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Diagnosis {
    pub(crate) stage: Option<&'static str>,
    /// Ids that `--mistake` accepts. Empty when nothing known fits.
    pub(crate) mistakes: Vec<String>,
    pub(crate) agreed: usize,
    pub(crate) compared: usize,
    /// Where the named mistakes first leave the true game, on the counterexample.
    pub(crate) parts_at_move: Option<u64>,
    pub(crate) alternatives: Vec<Vec<String>>,
    /// A few words for a table's cell.
    pub(crate) summary: Text,
    /// Short paragraphs for the report, the finding first.
    pub(crate) paragraphs: Vec<Text>,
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

    fn add(&mut self, other: Self) {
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

pub(crate) fn diagnose<P: Diagnosable>(
    puzzle: P,
    subject: &mut impl Subject<P::Case>,
    counterexample: &P::Case,
    seed: u64,
) -> Diagnosis {
    let mut lab = Lab::new(puzzle, subject, seed);
    // The search stops at the first failure, which alone fits far too much.
    lab.run_more_chosen();
    lab.run_more_chosen();
    let unnamed = |finding, lab: &Lab<'_, P>| {
        wording::unnamed(finding, lab.evidence().len(), lab.runs_left() == 0)
    };
    if let Some(finding) = placing::unvarying(&mut lab, counterexample) {
        return unnamed(finding, &lab);
    }
    if let Some(named) = naming::name(&mut lab) {
        return wording::named(puzzle, &named, counterexample);
    }
    let mut finding = P::probe(&mut lab, counterexample);
    // An overrun is tested on inputs cut short, which not every puzzle has.
    let overrun = puzzle
        .move_count(counterexample)
        .and_then(|_| overrun::overrun(&mut lab));
    let pattern = P::pattern(&lab);
    if pattern.is_some() {
        // The probes take for granted that the input was read, and that it fits the arrays.
        finding = Finding::default();
    }
    match overrun {
        Some(Overrun::Certain(suspect)) => {
            let named = Named {
                mistakes: suspect.mistakes,
                tally: suspect.tally,
                alternatives: Vec::new(),
            };
            return wording::named(puzzle, &named, counterexample);
        }
        Some(Overrun::Lead(suspect)) => finding = wording::lead(&suspect),
        None => finding.add(placing::partial_match(&lab)),
    }
    finding.seen.extend(pattern);
    unnamed(finding, &lab)
}
