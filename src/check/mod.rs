//! From a learner's program to one [`Finding`]. The stages, in order, are in `pipeline.rs`.

mod answer_spot;
pub(crate) mod clock;
mod crash;
pub(crate) mod diagnose;
mod explain;
mod failing;
mod finding;
pub(crate) mod fix;
mod judge;
mod load;
mod locate;
mod options;
mod pipeline;
mod prepare;
mod pypy;
mod slow;
mod trial;
mod verdict;

pub(crate) use explain::{Explainable, explain, explain_without_patch};
#[cfg(test)]
pub(crate) use finding::WatchedValue;
pub(crate) use finding::{Counterexample, Finding, Location, Role, WatchedVariable, WrongMove};
pub(crate) use judge::Judgement;
pub(crate) use load::Loaded;
pub(crate) use options::{DEFAULT_RUNS, Entry, Options, Progress};
pub(crate) use pipeline::{Explain, check, no_explanation};
pub(crate) use verdict::Verdict;
