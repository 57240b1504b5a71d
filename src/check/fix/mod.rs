//! The smallest change that makes a learner's program right.
//!
//! `search` tries mutations on a few tests, and combines those that help. `minimise` drops what a
//! patch does not need, and `verify` proves it. `fix` prints the patch; `check` gives only its `places`.

mod changes;
mod commands;
mod minimise;
mod patch;
mod places;
mod ranking;
mod screening;
mod search;
mod suite;
mod verify;

pub(crate) use changes::Change;
pub(crate) use commands::{Fix, FixResult, Mended, Phase, check, mend};
pub(crate) use verify::Flaw;
