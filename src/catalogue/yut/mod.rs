//! What we know of yut's learners: their mistakes, and how to test and show them.

mod answer_table;
mod diagnosable;
pub(crate) mod divergence;
pub(crate) mod generate;
mod hints;
pub(crate) mod mistakes;
mod package;
mod puzzle;
mod roles;
mod scene;
#[cfg(test)]
mod tests;
mod track;
mod words;

use crate::yut::{Case, Move, Square};

pub(crate) use puzzle::Yut;
