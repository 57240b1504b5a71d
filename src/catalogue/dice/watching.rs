//! Experiments on the watched copy of a failing program, whose answer is one number.

use std::fmt::Display;
use std::time::Duration;

use super::diagnosable::NumberOutcome;
use crate::check::{Failing, Lab, Places, WatchedCopy};
use crate::exec::program::Mode;
use crate::exec::runner::Ending;
use crate::source::watch::{Control, Trace, WatchSite};

/// The limit on steps comes far sooner, unless the program is stuck in code that is not watched.
const TIME_FOR_A_RUN: Duration = Duration::from_secs(2);

pub(crate) struct Watching<'a> {
    pub(crate) failing: &'a Failing<'a>,
    pub(crate) lab: &'a Lab<'a>,
    pub(crate) sites: &'a [WatchSite],
    pub(crate) places: Places<'a>,
    copy: &'a WatchedCopy<'a>,
}

#[derive(Default)]
pub(crate) struct WatchedRun {
    /// `None` if the run was stopped or never made, which proves nothing.
    pub(crate) outcome: Option<NumberOutcome>,
    pub(crate) trace: Trace,
}

impl WatchedRun {
    pub(crate) fn answer(&self) -> Option<i128> {
        match self.outcome {
            Some(NumberOutcome::Answer(answer)) => Some(answer),
            _ => None,
        }
    }
}

impl<'a> Watching<'a> {
    pub(super) fn new(failing: &'a Failing<'a>, copy: &'a WatchedCopy<'a>) -> Self {
        Self {
            failing,
            lab: failing.lab,
            sites: &copy.watched.sites,
            places: Places(failing.source),
            copy,
        }
    }

    pub(crate) fn run(&self, case: &impl Display, control: &Control) -> WatchedRun {
        let (convention, mode) = (self.failing.convention, Mode::Among(self.lab.jobs));
        let Ok((run, trace)) =
            self.copy
                .run(&convention.input(case), control, mode, TIME_FOR_A_RUN)
        else {
            return WatchedRun::default();
        };
        let was_stopped = trace.out_of_steps || run.ending == Ending::OutOfTime;
        let outcome = (!was_stopped).then(|| (&convention.outcome(&run)).into());
        WatchedRun { outcome, trace }
    }
}
