//! Locates faults in a program that follows one game, move by move.
//!
//! Each round watches short games up to their first wrong total (`games`), guesses what each
//! statement's variables stand for (`roles`), forces the true values there until the failures go
//! (`confirm`), and narrows that statement to a few lines (`narrow`). The next round keeps those
//! values forced, and so finds the next fault.

mod codes;
mod confirm;
mod games;
mod literals;
mod narrow;
mod roles;
mod streams;
mod suspect;
mod wording;

use super::copy::WatchedCopy;
use super::{Located, MAX_LOCATIONS};
use crate::check::finding::Role;
use crate::puzzle::Puzzle;
use crate::puzzle::roles::Simulation;
use games::Games;

pub(super) fn locate<P: Puzzle>(
    copy: &WatchedCopy<P>,
    simulation: &dyn Simulation<P::Case>,
) -> Located {
    let mut located = Located::default();
    let Some(mut games) = Games::watch(copy, simulation) else {
        return located;
    };
    if let Some((site, excess)) = games.miscounted_loop() {
        let text = wording::miscounted(excess);
        located.locations.push(
            copy.places
                .location(&copy.sites[site].range, Role::Symptom, text),
        );
        return located;
    }
    // Every fault's likeliest place comes before any fault's second.
    let mut further = Vec::new();
    let mut was_special = false;
    for round in 0..MAX_LOCATIONS {
        if games.clock.is_none() || games.failing().next().is_none() {
            break;
        }
        let roles = roles::guess(&games);
        let fault = confirm::first_fault(&games, &roles);
        if round == 0 {
            located.watched = wording::watched(&games, &roles, fault.as_ref());
        }
        // A guess at what a variable means is believed only once forcing it has mended games.
        let Some(fault) = fault else { break };
        let narrowed = narrow::narrow(&games, &roles, &fault);
        // A second fault in the same special moves is likely more of the first.
        if !(was_special && narrowed.is_special) {
            let mut locations = narrowed.locations.into_iter();
            // After a doubtful fault, this one may be only what is left of it.
            let is_sure = located.locations.iter().all(|it| it.role == Role::Cause);
            located.locations.extend(locations.next().map(|mut first| {
                if !is_sure {
                    first.role = Role::Symptom;
                }
                first
            }));
            further.extend(locations);
        }
        was_special |= narrowed.is_special;
        if fault.is_complete || narrowed.is_complete {
            break;
        }
        games.force(|game| fault.role.forces(game));
    }
    located.locations.extend(further);
    located
}
