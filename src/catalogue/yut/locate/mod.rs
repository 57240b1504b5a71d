//! Locates faults in a program that searches through every way to play.
//!
//! A whole search is too long to watch. So its loop over choices is led along one play at a time
//! (`guided`): the program then prints that play's total, or refuses it. Some hundred plays try
//! every rule, and show the moves that it refuses, allows or scores wrongly (`faults`). Each is
//! traced to a table entry (`literals`) or a test (`decisions`).

mod decisions;
mod faults;
mod guided;
mod literals;
mod plays;
mod spectrum;
mod wording;

use super::Yut;
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::watching::Watching;
use crate::check::{Evidence, Located, MAX_PLACES, Strength, Trial};
use faults::Wrong;
use guided::Guided;
use plays::{Breach, Play};

/// Failing inputs that are searched for a play that accounts for the answer.
const WITNESSED: usize = 3;

/// The plays that account for the report's input come first.
fn plays_to_follow(yut: Yut, copy: &Watching) -> Vec<Play> {
    let shown = copy.failing.counterexample;
    let others = copy.failing.failures().filter(|it| it.input != shown.input);
    let trials: Vec<_> = std::iter::once(shown)
        .chain(others)
        .take(WITNESSED)
        .collect();
    let witnesses = |trial: &&Trial| {
        let printed = trial.outcome.answer().and_then(|it| it.parse().ok());
        plays::witnesses(&yut.case(&trial.input), printed)
    };
    let witnesses = copy.lab.map(&trials, witnesses).into_iter().flatten();
    witnesses.chain(plays::covering_plays()).collect()
}

pub(super) fn locate(yut: Yut, copy: &Watching) -> Located {
    let uses = |mechanism| copy.lab.uses(mechanism);
    let Some(mut guided) = uses("led-search").then(|| Guided::find(copy)).flatten() else {
        return Located::default();
    };
    guided.follow_all(plays_to_follow(yut, copy));
    // Every fault's likeliest place comes before any fault's second.
    let (mut first, mut further, mut minor) = (Vec::new(), Vec::new(), Vec::new());
    let mut faults = faults::find(&guided);
    for _ in (0..MAX_PLACES).filter(|_| uses("led-literals")) {
        let mend = faults
            .iter()
            .find_map(|fault| literals::mend(&guided, fault));
        let Some((force, evidence)) = mend else {
            break;
        };
        first.push(evidence);
        guided.force(force);
        faults = faults::find(&guided);
    }
    for fault in faults.iter().filter(|_| uses("led-decisions")) {
        let mut places = decisions::locate(&guided, fault).into_iter();
        if fault.wrong == Wrong::Allowed(Breach::Spent) {
            minor.extend(places);
        } else {
            first.extend(places.next());
            further.extend(places);
        }
    }
    let traced = first.into_iter().map(|it| Evidence {
        strength: Strength::Traced,
        ..it
    });
    Located {
        evidence: traced.chain(further).chain(minor).collect(),
        watched: wording::watched(&guided),
    }
}
