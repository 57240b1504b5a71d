//! Long games: roll by roll, keeping the best total for each position.
//!
//! **Idea.** Pieces are interchangeable, so plays that leave them on the same nodes have the same
//! future, and only the best of them matters.
//!
//! **Cost.** One step for each position that each roll can reach: a few million for six pieces and
//! a hundred rolls, at eight bytes each to find the way back.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::super::rules::{Choice, Position, Rules};
use super::Best;

/// The best way found to a position.
#[derive(Clone, Copy)]
struct Arrival {
    /// As that play left it, so that its pieces keep their numbers.
    position: Position,
    total: u32,
}

/// How an arrival followed from one in the layer before.
#[derive(Clone, Copy)]
struct Link {
    from: u32,
    choice: Choice,
}

/// An arrival with which a play may end. The greatest total is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct LastArrival {
    total: u32,
    rolls_used: usize,
    index: u32,
}

pub(super) fn best_play(rules: &Rules, rolls: &[u8], pieces: usize) -> Option<Best> {
    let mut arrivals = vec![Arrival {
        position: Position::start(pieces),
        total: 0,
    }];
    let mut history: Vec<Vec<Link>> = Vec::new();
    let mut best = None;
    let mut indexes = FxHashMap::default();
    for (rolls_used, &roll) in rolls.iter().enumerate() {
        let (mut reached, mut links) = (Vec::<Arrival>::new(), Vec::new());
        indexes.clear();
        for (from, &Arrival { position, total }) in (0..).zip(&arrivals) {
            rules.each_choice(&position, roll, |choice| {
                let Some((position, gain)) = rules.follow(position, roll, choice) else {
                    best = best.max(Some(LastArrival {
                        total,
                        rolls_used,
                        index: from,
                    }));
                    return;
                };
                let (arrival, link) = (
                    Arrival {
                        position,
                        total: total.saturating_add_signed(gain.into()),
                    },
                    Link { from, choice },
                );
                match indexes.entry(position.sorted()) {
                    Entry::Vacant(vacant) => {
                        vacant.insert(reached.len());
                        reached.push(arrival);
                        links.push(link);
                    }
                    Entry::Occupied(known) if reached[*known.get()].total < arrival.total => {
                        (reached[*known.get()], links[*known.get()]) = (arrival, link);
                    }
                    Entry::Occupied(_) => {}
                }
            });
        }
        links.shrink_to_fit();
        history.push(links);
        arrivals = reached;
    }

    let last_arrivals = (0..).zip(&arrivals).map(|(index, last)| LastArrival {
        total: last.total,
        rolls_used: rolls.len(),
        index,
    });
    let LastArrival {
        total,
        rolls_used,
        mut index,
    } = last_arrivals.chain(best).max()?;
    let mut choices = vec![Choice::End; rolls_used];
    for (choice, links) in choices.iter_mut().zip(&history).rev() {
        let link = links[index as usize];
        (*choice, index) = (link.choice, link.from);
    }
    Some(Best { total, choices })
}
