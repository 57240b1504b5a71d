//! What we know of yut's learners: their mistakes, and how to test and show them.

mod answer_table;
mod diagnosable;
pub(crate) mod divergence;
mod expert;
pub(crate) mod generate;
mod locate;
pub(crate) mod mistakes;
mod operators;
mod package;
mod puzzle;
mod scene;
mod short_games;
#[cfg(test)]
mod tests;
mod track;
mod words;

use crate::yut::{Case, Move, Square};

pub(crate) use puzzle::Yut;
