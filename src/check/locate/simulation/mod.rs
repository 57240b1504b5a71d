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

use super::lab::Lab;
use super::{Located, MAX_LOCATIONS};
use crate::check::finding::Role;
use crate::puzzle::Puzzle;
use crate::puzzle::roles::Simulation;
use games::Games;

pub(super) fn locate<P: Puzzle>(lab: &Lab<P>, simulation: &dyn Simulation<P::Case>) -> Located {
    let mut located = Located::default();
    let Some(mut games) = Games::watch(lab, simulation) else {
        return located;
    };
    // Where a fault shows on the same moves as the one before, it is likely more of the same.
    let mut earlier_occasions = Vec::new();
    let mut is_sure = true;
    for round in 0..MAX_LOCATIONS {
        let roles = roles::guess(&games);
        let fault = confirm::first_fault(&games, &roles);
        if round == 0 {
            located.watched = wording::watched(&games, &roles, fault.as_ref());
        }
        let Some(fault) = fault else {
            located
                .locations
                .extend(narrow::unconfirmed(&games, &roles));
            break;
        };
        let narrowed = narrow::narrow(&games, &roles, &fault);
        is_sure &= narrowed.locations.iter().any(|it| it.role == Role::Cause);
        if narrowed
            .occasion
            .is_none_or(|step| !earlier_occasions.contains(&step))
        {
            located.locations.extend(narrowed.locations);
        }
        earlier_occasions.extend(narrowed.occasion);
        if fault.is_complete || narrowed.is_complete {
            located.is_settled = is_sure;
            break;
        }
        games.force(|game| fault.role.forces(game));
    }
    located
}
