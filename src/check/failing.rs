//! A program that has failed, with all that is needed to experiment on its source.

use super::diagnosis::Diagnosis;
use super::judge::Judgement;
use super::lab::Lab;
use super::pace::Pace;
use super::trial::{Convention, Trial};
use crate::exec::program::Runnable;
use crate::source::Source;

pub(crate) struct Failing<'a> {
    pub(crate) lab: &'a Lab<'a>,
    /// As it was judged, with any repairs.
    pub(crate) source: &'a Source,
    pub(super) program: &'a dyn Runnable,
    pub(crate) convention: Convention,
    pub(super) pace: Pace,
    /// Every input run so far, in order.
    pub(crate) trials: &'a [Trial],
    pub(crate) counterexample: &'a Trial,
    pub(crate) diagnosis: Option<&'a Diagnosis>,
    pub(crate) seed: u64,
}

impl<'a> Failing<'a> {
    /// `None` if it did not fail, or solves another problem.
    pub(super) fn new(
        source: &'a Source,
        program: &'a dyn Runnable,
        judgement: &'a Judgement,
        diagnosis: Option<&'a Diagnosis>,
        seed: u64,
    ) -> Option<Self> {
        let session = &judgement.session;
        Some(Self {
            lab: session.lab,
            source,
            program,
            convention: session.convention,
            pace: session.pace,
            trials: &session.trials,
            counterexample: judgement.failure()?,
            diagnosis,
            seed,
        })
    }

    pub(crate) fn failures(&self) -> impl Iterator<Item = &'a Trial> + use<'a> {
        self.trials.iter().filter(|it| !it.is_right)
    }
}
