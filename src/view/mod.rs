//! Views of a game: a table for the terminal, JSON lines, and pages that play it.
//!
//! A puzzle describes its moves through [`Viewable`]; everything here only lays them out.

mod frames;
mod json;
mod manual;
mod page;
mod player;
mod plays;
mod report;
mod table;
#[cfg(test)]
mod tests;
mod trace;
mod wording;

pub(crate) use crate::puzzle::scene::{
    Column, Divergence, Drawing, Fields, Line, Passage, Sketch, Step, Steps, Viewable, fields,
};
pub(crate) use json::write_json;
pub(crate) use manual::write_rules;
pub(crate) use page::replay_page;
pub(crate) use plays::{Plays, Window};
pub(crate) use report::report_page;
pub(crate) use trace::write_trace;
