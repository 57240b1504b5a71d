//! Locates faults in a program that follows one game, move by move.
//!
//! Each round watches short games up to their first wrong total (`games`), guesses what each
//! statement's variables stand for (`roles`), and forces the true values there until the failures go
//! (`confirm`). The next round keeps those values forced, and so finds the next fault.

mod codes;
mod confirm;
mod games;
mod roles;
mod streams;
mod truth;
mod wording;

use super::Roll;
use crate::catalogue::dice::watching::Watching;
use crate::check::{Evidence, Located, MAX_PLACES, Strength};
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
        // Forcing a value also cures a fault in whatever that value is computed from.
        let strength = match confirm::inputs_are_right(&games, &roles, &fault.role) {
            true => Strength::Traced,
            false => Strength::Suspected,
        };
        let statement = &copy.sites[fault.role.site()].range;
        let text = wording::wrong_value(&games, &fault.role);
        located.evidence.push(Evidence {
            experiment: Some(wording::force_evidence(&games, &fault)),
            ..copy.places.evidence(statement, strength, text)
        });
        if fault.is_complete || strength == Strength::Suspected {
            break;
        }
        games.force(|game| fault.role.forces(game));
    }
    located
}
