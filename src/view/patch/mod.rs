//! What `fix` found, as a diff, as terminal text and as JSON.

mod diff;
mod report;

pub(crate) use diff::Patched;
pub(crate) use report::{json, screen};
