//! Locates faults in a program that searches through every way to play.
//!
//! A whole search is too long to watch. So its loop over choices is led along one play at a time
//! (`guided`): the program then prints that play's total, or refuses it. Some hundred plays try
//! every rule, and show the moves that it refuses, allows or scores wrongly (`faults`). Each is
//! traced to a table entry (`literals`) or a test (`decisions`). State that one choice leaves behind
//! for the next is looked for apart (`leaks`).

mod decisions;
mod faults;
mod guided;
mod leaks;
mod literals;
mod wording;

use super::copy::WatchedCopy;
use super::{Located, MAX_LOCATIONS};
use crate::check::diagnose::Outcome;
use crate::check::finding::Location;
use crate::puzzle::Puzzle;
use crate::puzzle::roles::{Breach, Play, Search};
use faults::Wrong;
use guided::Guided;

/// Failing inputs that are searched for a play that accounts for the answer.
const WITNESSED: usize = 3;

/// The plays that account for the report's input come first.
fn plays<P: Puzzle>(copy: &WatchedCopy<P>, search: &dyn Search<P::Case>) -> Vec<Play<P::Case>> {
    let shown = copy.failing.counterexample;
    let others = copy
        .failing
        .trials
        .iter()
        .filter(|trial| trial.failure().is_some() && trial.case != shown.case);
    let trials: Vec<_> = std::iter::once(shown)
        .chain(others)
        .take(WITNESSED)
        .collect();
    let witnesses = copy.each(&trials, |trial| match trial.outcome {
        Outcome::Answer(printed) => search.witnesses(&trial.case, Some(printed)),
        _ => search.witnesses(&trial.case, None),
    });
    witnesses
        .into_iter()
        .flatten()
        .chain(search.covering_plays())
        .collect()
}

pub(super) fn locate<P: Puzzle>(copy: &WatchedCopy<P>, search: &dyn Search<P::Case>) -> Located {
    let Some(mut guided) = Guided::find(copy, search) else {
        return Located::default();
    };
    guided.follow_all(plays(copy, search));
    // Every fault's likeliest place comes before any fault's second.
    let (mut first, mut further, mut minor) = (Vec::<Location>::new(), Vec::new(), Vec::new());
    let mut faults = faults::find(&guided);
    for _ in 0..MAX_LOCATIONS {
        let mend = faults
            .iter()
            .find_map(|fault| literals::mend(&guided, fault));
        let Some((force, location)) = mend else {
            break;
        };
        first.push(location);
        guided.force(force);
        faults = faults::find(&guided);
    }
    for fault in &faults {
        let mut locations = decisions::locate(&guided, fault).into_iter();
        if fault.wrong == Wrong::Allowed(Breach::Spent) {
            minor.extend(locations);
        } else {
            first.extend(locations.next());
            further.extend(locations);
        }
    }
    let mut leak = leaks::locate(&guided, first.is_empty()).into_iter();
    first.extend(leak.next());
    let locations = first.into_iter().chain(further).chain(leak).chain(minor);
    Located {
        locations: locations.collect(),
        watched: wording::watched(&guided),
    }
}
