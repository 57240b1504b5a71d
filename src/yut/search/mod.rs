//! The best play under any rules, by a search over positions.

mod bounded;
mod layered;

#[cfg(feature = "cli")]
pub(crate) use bounded::best_is;

use super::rules::{Choice, Rules};

/// Up to this many rolls, bounds cut away more than merging equal positions saves.
pub(crate) const SHORT_GAME: usize = 12;

pub(crate) struct Best {
    pub(crate) total: u32,
    /// A move or a pass for each roll used.
    pub(crate) choices: Vec<Choice>,
}

/// `None` when the rules leave no legal game.
pub(crate) fn best_play(rules: &Rules, rolls: &[u8], pieces: usize) -> Option<Best> {
    if rolls.len() <= SHORT_GAME {
        bounded::best_play(rules, rolls, pieces)
    } else {
        layered::best_play(rules, rolls, pieces)
    }
}

#[cfg(test)]
pub(crate) mod tests;
