//! A finding as terminal text, JSON or CSV, and the wording that every view of it shares.

mod csv;
mod json;
mod screen;
mod snippet;
mod submission;
mod table;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use csv::csv;
pub(crate) use json::json;
pub(crate) use screen::{Suggestion, preview, screen};
pub(crate) use submission::{Submission, Tally};
pub(crate) use table::Table;
