//! A finding as terminal text, JSON or CSV, and the wording that every view of it shares.

mod submission;
mod wording;

pub(crate) use submission::{Submission, Tally};
