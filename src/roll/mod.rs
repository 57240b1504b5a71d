//! Problem 23288: a die tumbles over a grid and scores the regions that it lands on.

pub(crate) mod case;
mod die;
mod moves;
mod regions;
mod solve;

pub use case::Case;
pub use die::{Die, Face, Heading, Turn};
pub use moves::{Cell, Move};
pub use solve::Moves;
