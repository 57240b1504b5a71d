//! A program that has failed, with all that is needed to experiment on its source.

use super::clock::Clock;
use super::diagnose::Diagnosis;
use super::judge::Judgement;
use super::load::Loaded;
use super::options::Options;
use super::trial::{Convention, Trial};
use crate::exec::Workspace;
use crate::exec::program::Program;
use crate::puzzle::Puzzle;
use crate::source::Source;

pub(crate) struct Failing<'a, P: Puzzle> {
    pub(crate) puzzle: P,
    pub(crate) workspace: &'a Workspace,
    /// As it was judged, with any repairs.
    pub(crate) source: &'a Source,
    pub(crate) program: &'a dyn Program,
    pub(crate) convention: Convention,
    /// Every case run so far, in order.
    pub(crate) trials: &'a [Trial<P::Case>],
    pub(crate) counterexample: &'a Trial<P::Case>,
    pub(crate) diagnosis: Option<&'a Diagnosis<P::Case>>,
    pub(crate) clock: &'a dyn Clock,
    pub(crate) jobs: usize,
    pub(crate) seed: u64,
}

impl<'a, P: Puzzle> Failing<'a, P> {
    /// `None` if it did not fail, solves another problem, or is a command, which has no source.
    pub(crate) fn new(
        loaded: &'a Loaded,
        judgement: &'a Judgement<P>,
        diagnosis: Option<&'a Diagnosis<P::Case>>,
        options: &Options<'a, P::Case>,
    ) -> Option<Self> {
        let session = &judgement.session;
        let failure = judgement.shown.as_ref().filter(|it| it.failure().is_some());
        Some(Self {
            puzzle: session.puzzle,
            workspace: &loaded.workspace,
            source: loaded.source.as_ref()?,
            program: loaded.program.as_ref().ok()?,
            convention: session.convention,
            trials: &session.trials,
            counterexample: failure.filter(|_| judgement.written_for.is_none())?,
            diagnosis,
            clock: options.clock,
            jobs: options.jobs,
            seed: options.seed,
        })
    }
}
