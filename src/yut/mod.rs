//! Problem 17825: the best score of four pieces on a branching track.

#[cfg(feature = "cli")]
pub(crate) mod all_games;
pub(crate) mod board;
mod case;
pub(crate) mod rules;
pub(crate) mod search;
mod solve;

pub use board::Square;
pub use case::Case;
pub use solve::Move;
