//! Web pages, each one file that needs nothing else.

pub(super) mod document;
mod frames;
mod player;
pub(super) mod report;
