//! Finds the earliest statement at which forcing the true values removes failures.
//!
//! Forcing a late copy, such as the total, removes every failure and locates nothing. So roles are
//! tried in the order in which they go wrong, and the first that works is believed.

use std::cmp::Reverse;

use super::games::{Game, Games};
use super::roles::RoleGuess;

const MAX_TRIED: usize = 80;
const TRIED_AT_ONCE: usize = 4;
/// A role is dropped when it has failed to mend this many games.
const MAX_MISSES: usize = 2;
/// Moves for which a wrong value may leave the total right by chance.
const MAX_DELAY: usize = 2;

pub(super) struct Fault {
    pub(super) role: RoleGuess,
    /// How many games it makes right for a move longer.
    pub(super) mended: usize,
    /// It makes every game right to the end.
    pub(super) is_complete: bool,
}

/// The failing games in which `role` goes wrong, each with the event that shows it.
pub(super) fn explained<'a>(games: &'a Games, role: &RoleGuess) -> Vec<(&'a Game, usize)> {
    let pairs = games.all.iter().zip(&role.first_wrong);
    let failing = pairs.filter(|(game, _)| game.wrong_move.is_some());
    failing
        .filter_map(|(game, event)| Some((game, (*event)?)))
        .collect()
}

/// Whether the topics that `role` is computed from are seen to be right when it first is not.
pub(super) fn inputs_are_right(games: &Games, roles: &[RoleGuess], role: &RoleGuess) -> bool {
    let right_moves: usize = games.all.iter().map(|game| game.watched_moves() - 1).sum();
    let is_sound = |other: &&RoleGuess| other.is_best() && 3 * other.agreed >= 2 * right_moves;
    // In how many games the other goes wrong first. Where the role is right, a late fault proves nothing.
    let earlier = |other: &RoleGuess| {
        let pairs = other.first_wrong.iter().zip(&role.first_wrong);
        pairs
            .filter(|(other, own)| other.is_some() && other < own)
            .count()
    };
    let wrong_games = explained(games, role).len();
    let is_right = |topic: &&str| {
        let sound = roles.iter().filter(is_sound);
        let mut sound = sound.filter(|other| games.quantities[other.form.quantity].topic == *topic);
        let is_ahead = |other: &RoleGuess| {
            other.is_known && other.agreed >= right_moves && earlier(other) == wrong_games
        };
        !sound.clone().any(is_ahead) && sound.any(|other| earlier(other) == 0)
    };
    games.quantities[role.form.quantity]
        .needs
        .iter()
        .all(is_right)
}

/// How late `role` goes wrong, over all games.
fn lateness(games: &Games, role: &RoleGuess) -> usize {
    let pairs = games.all.iter().zip(&role.first_wrong);
    let failing = pairs.filter(|(game, _)| game.wrong_move.is_some());
    failing
        .map(|(game, event)| event.unwrap_or(game.watched_end()))
        .sum()
}

/// Most quantities spoil the total as soon as they are wrong, so a guess that disagrees long before is a bad one.
fn goes_with_failures(games: &Games, role: &RoleGuess) -> bool {
    let pairs = games.all.iter().zip(&role.first_wrong);
    let disagreements: Vec<_> = pairs
        .filter_map(|(game, event)| Some((game, game.tick_of((*event)?))))
        .collect();
    let is_timely = |(game, tick): &&(&Game, usize)| {
        game.wrong_move
            .is_some_and(|wrong| wrong <= tick + MAX_DELAY)
    };
    let timely = disagreements.iter().filter(is_timely).count();
    let can_hide = games.quantities[role.form.quantity].can_hide;
    !explained(games, role).is_empty() && (can_hide || 3 * timely >= disagreements.len())
}

fn try_role(games: &Games, role: &RoleGuess) -> Option<Fault> {
    let explained = explained(games, role);
    let (mut mended, mut missed) = (0, 0);
    for (game, _) in &explained {
        *(if games.mends(game, &role.forces(game)) {
            &mut mended
        } else {
            &mut missed
        }) += 1;
        // Where another fault comes first in some games, misses are to be expected.
        if missed >= MAX_MISSES + mended {
            return None;
        }
    }
    if mended <= missed {
        return None;
    }
    let whole = |game: &Game| games.is_right(game, game.move_count(), &role.forces(game));
    let is_complete = missed == 0 && games.all.iter().rev().all(whole);
    let keeps = |game: &Game| {
        let right_moves = game.wrong_move.map_or(game.move_count(), |wrong| wrong - 1);
        games.is_right(game, right_moves, &role.forces(game))
    };
    let changed = games
        .all
        .iter()
        .zip(&role.first_wrong)
        .filter(|(_, event)| event.is_some());
    let harmless = is_complete || (mended > 1 && changed.map(|(game, _)| game).all(keeps));
    harmless.then(|| Fault {
        role: role.clone(),
        mended,
        is_complete,
    })
}

pub(super) fn first_fault(games: &Games, roles: &[RoleGuess]) -> Option<Fault> {
    let topic = |role: &RoleGuess| games.quantities[role.form.quantity].topic;
    let mut suspects: Vec<_> = roles
        .iter()
        .filter(|role| goes_with_failures(games, role))
        .collect();
    // A number that another guess explains throughout is the less likely to be wrong.
    let is_cleared = |role: &RoleGuess| {
        let clears = |other: &&RoleGuess| other.first_wrong.iter().all(Option::is_none);
        let cleared: Vec<_> = roles
            .iter()
            .filter(clears)
            .flat_map(|other| &other.leaves)
            .collect();
        role.leaves.iter().all(|leaf| {
            cleared
                .iter()
                .any(|other| (other.site, other.index) == (leaf.site, leaf.index))
        })
    };
    suspects.sort_by_cached_key(|role| {
        (
            is_cleared(role),
            !role.is_known && !role.is_best(),
            Reverse(role.score),
        )
    });
    suspects.truncate(MAX_TRIED);
    suspects
        .sort_by_cached_key(|role| (lateness(games, role), !role.is_best(), Reverse(role.score)));
    let mut faults: Vec<Fault> = Vec::new();
    for batch in suspects.chunks(TRIED_AT_ONCE) {
        let tried = games.copy.lab.map(batch, |role| try_role(games, role));
        faults.extend(tried.into_iter().flatten());
        if let Some(complete) = faults.iter().position(|fault| fault.is_complete) {
            faults.truncate(complete + 1);
            break;
        }
    }
    // Of the faults in what goes wrong first, the one that mends most.
    let first_topic = topic(&faults.first()?.role);
    faults.retain(|fault| topic(&fault.role) == first_topic);
    faults
        .into_iter()
        .min_by_key(|fault| (!fault.is_complete, Reverse(fault.mended)))
}
