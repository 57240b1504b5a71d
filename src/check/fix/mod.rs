//! The smallest change that makes a learner's program right.
//!
//! `search` tries mutations on a few `inputs`, and combines those that help. `mend` proves
//! the result for `fix`; `causes` gives only its lines, for `check`.

pub(super) mod causes;
mod changes;
mod executor;
mod inputs;
mod mend;
mod minimise;
mod patch;
mod ranking;
mod screening;
mod search;
mod second_chance;
mod tiers;
mod verify;

pub(crate) use changes::Change;
pub(crate) use mend::{Fix, Mended, Outcome, Phase, mend};
pub(crate) use verify::Flaw;
