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
mod truth;
mod wording;

use super::Roll;
use crate::catalogue::dice::watching::Watching;
use crate::check::{Located, MAX_PLACES, Strength};
use games::Games;

pub(super) fn locate(roll: Roll, copy: &Watching) -> Located {
    let mut located = Located::default();
    let Some(mut games) = copy
        .lab
        .uses("watched-values")
        .then(|| Games::watch(copy, roll))
        .flatten()
    else {
        return located;
    };
    if let Some((site, excess)) = games.miscounted_loop() {
        let text = wording::miscounted(excess);
        located.evidence.push(copy.places.evidence(
            &copy.sites[site].range,
            Strength::Traced,
            text,
        ));
        return located;
    }
    // Every fault's likeliest place comes before any fault's second.
    let mut further = Vec::new();
    let mut was_special = false;
    for round in 0..MAX_PLACES {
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
        let narrowed = if copy.lab.uses("narrowing") {
            narrow::narrow(&games, &roles, &fault)
        } else {
            narrow::plain(&games, &fault)
        };
        // A second fault in the same special moves is likely more of the first.
        if !(was_special && narrowed.is_special) {
            let mut locations = narrowed.locations.into_iter();
            located.evidence.extend(locations.next());
            further.extend(locations);
        }
        was_special |= narrowed.is_special;
        if fault.is_complete || narrowed.is_complete {
            break;
        }
        games.force(|game| fault.role.forces(game));
    }
    located.evidence.extend(further);
    located
}
