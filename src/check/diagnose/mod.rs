//! Why a program is wrong, from its outputs alone.
//!
//! First try to name the mistake ([`naming`]); failing that, to place it in a stage ([`placing`]
//! and each puzzle's probes); failing that, say that nothing known fits.

mod diagnosis;
mod evidence;
mod growth;
mod naming;
mod overrun;
mod placing;
mod search;
mod suspects;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use diagnosis::Diagnosis;

pub(crate) use crate::puzzle::probe::{Diagnosable, Outcome, Subject};
use crate::puzzle::probe::{Finding, Lab};
use naming::Named;
use overrun::Overrun;

pub(crate) fn diagnose<P: Diagnosable>(
    puzzle: P,
    subject: &mut impl Subject<P::Case>,
    counterexample: &P::Case,
    seed: u64,
) -> Diagnosis<P::Case> {
    let mut lab = Lab::new(puzzle, subject, seed);
    // The search stops at the first failure, which alone fits far too much.
    lab.run_more_chosen();
    lab.run_more_chosen();
    let unnamed = |finding, lab: &Lab<'_, P>| {
        wording::unnamed(
            finding,
            lab.evidence().len(),
            lab.runs_left() == 0,
            counterexample.clone(),
        )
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
