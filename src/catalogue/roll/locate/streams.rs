//! The values that each site shows, move by move.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::games::Games;
use crate::source::watch::{SiteId, SiteKind, Variable};

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) tick: usize,
    pub(super) event: usize,
    pub(super) value: i64,
}

/// One number's samples in each game.
pub(super) type Stream = Vec<Vec<Sample>>;
/// By site, and by the number's place in the site's value.
pub(super) type Streams = BTreeMap<(SiteId, usize), Stream>;

/// Of the variables at sites that run at most once a move.
pub(super) fn streams(games: &Games) -> Streams {
    let (mut streams, mut repeated) = (Streams::new(), BTreeSet::new());
    for (number, game) in games.all.iter().enumerate() {
        for (tick, range) in game.ticks.iter().enumerate().skip(1) {
            for (event, seen) in range.clone().zip(&game.trace.events[range.clone()]) {
                if games.copy.sites[seen.site].variable().is_none() || repeated.contains(&seen.site)
                {
                    continue;
                }
                for (index, &value) in seen.values.iter().enumerate() {
                    let empty = || vec![Vec::new(); games.all.len()];
                    let samples =
                        &mut streams.entry((seen.site, index)).or_insert_with(empty)[number];
                    if samples.last().is_some_and(|last| last.tick == tick) {
                        repeated.insert(seen.site);
                    }
                    samples.push(Sample { tick, event, value });
                }
            }
        }
    }
    streams.retain(|(site, _), _| !repeated.contains(site));
    streams
}

/// What each variable holds before the first move, or as a parameter when it is first seen.
pub(super) fn starts<'a>(games: &'a Games) -> HashMap<&'a Variable, &'a [i64]> {
    let mut starts = HashMap::new();
    let Some(game) = games.all.last() else {
        return starts;
    };
    for (at, event) in game.trace.events.iter().enumerate() {
        let site = &games.copy.sites[event.site];
        match (site.variable(), &site.kind, game.tick_of(at)) {
            (Some(variable), _, 0) => {
                starts.insert(variable, &event.values[..]);
            }
            (Some(variable), SiteKind::Given(_), 1) => {
                starts.entry(variable).or_insert(&event.values[..]);
            }
            _ => {}
        }
    }
    starts
}
