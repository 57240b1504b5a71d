//! The smallest change that makes a learner's program right.
//!
//! `search` tries mutations against a small `exam`, and combines those that help. `mend` proves
//! the result for `fix`; `causes` gives only its lines, for `check`.

pub(super) mod causes;
mod changes;
mod exam;
mod mend;
mod minimise;
mod patch;
mod quick;
mod ranking;
mod rig;
mod search;
mod sift;
mod verify;

pub(crate) use changes::Change;
pub(crate) use mend::{Fix, Mended, Outcome, Phase, mend};
