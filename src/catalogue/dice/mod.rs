//! What roll and yut share, and no other problem has: typed cases, rules as data, a catalogue of
//! mistakes, the diagnosis that names them, and scenes.

pub(crate) mod diagnosable;
mod diagnose;
mod expert;
pub(crate) mod mistake;
pub(crate) mod package;
mod problem;
mod puzzle;
pub(crate) mod scene;
mod solving;
pub(super) mod watching;

pub(super) use expert::Specialist;
pub(crate) use problem::AsProblem;
pub(crate) use puzzle::Puzzle;
pub(super) use puzzle::keep_simpler;
pub(crate) use solving::{AnswerTable, Extension, GenRequest, ProgressReporter};
