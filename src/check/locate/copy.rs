//! The watched copy of a program, and runs of it.

use std::sync::OnceLock;
use std::time::Duration;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::build::WatchedBuild;
use super::places::Places;
use crate::check::clock::Deadline;
use crate::check::diagnose::Outcome;
use crate::check::failing::Failing;
use crate::exec::Error;
use crate::exec::program::{Executable, Mode, Program, Request};
use crate::puzzle::Puzzle;
use crate::source::watch::{Control, Site, Trace};

const PATIENCE: Duration = Duration::from_secs(12);
const TIME_FOR_A_RUN: Duration = Duration::from_secs(2);

pub(super) struct WatchedCopy<'a, P: Puzzle> {
    pub(super) failing: &'a Failing<'a, P>,
    pub(super) sites: Vec<Site>,
    pub(super) places: Places<'a>,
    program: Executable,
    pool: Option<ThreadPool>,
    deadline: Deadline<'a>,
    error: OnceLock<Error>,
}

pub(super) struct Observation {
    /// `None` if the run was stopped or never made, which proves nothing.
    pub(super) outcome: Option<Outcome>,
    pub(super) trace: Trace,
}

impl Observation {
    pub(super) fn answer(&self) -> Option<i128> {
        match self.outcome {
            Some(Outcome::Answer(answer)) => Some(answer),
            _ => None,
        }
    }
}

impl<'a, P: Puzzle> WatchedCopy<'a, P> {
    pub(super) fn new(failing: &'a Failing<'a, P>, build: WatchedBuild) -> Self {
        Self {
            failing,
            sites: build.sites,
            places: Places(failing.source),
            program: build.program,
            pool: ThreadPoolBuilder::new()
                .num_threads(failing.jobs)
                .build()
                .ok(),
            deadline: Deadline::after(PATIENCE, failing.clock),
            error: OnceLock::new(),
        }
    }

    pub(super) fn run(&self, case: &P::Case, control: &Control) -> Observation {
        let nothing = || Observation {
            outcome: None,
            trace: Trace::default(),
        };
        if self.deadline.has_passed() || self.error.get().is_some() {
            return nothing();
        }
        let convention = self.failing.convention;
        let request = Request {
            input: &convention.input(case),
            control: &control.to_string(),
            mode: Mode::Among(self.failing.jobs),
            time: Some(TIME_FOR_A_RUN),
            repeat: 0,
        };
        match self.program.run(&request) {
            Ok(run) => {
                let trace = Trace::read(&run.trace, self.sites.len());
                let outcome = (!trace.out_of_steps).then(|| convention.outcome(&run));
                Observation { outcome, trace }
            }
            Err(error) => {
                self.error.get_or_init(|| error);
                nothing()
            }
        }
    }

    /// Does `work` on each item, several at once.
    pub(super) fn each<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> R + Sync,
    ) -> Vec<R> {
        match &self.pool {
            Some(pool) => pool.install(|| items.par_iter().map(&work).collect()),
            None => items.iter().map(work).collect(),
        }
    }

    /// The items that pass `test`, which is tried on several at once.
    pub(super) fn keep<T: Sync>(&self, items: Vec<T>, test: impl Fn(&T) -> bool + Sync) -> Vec<T> {
        let passed = self.each(&items, test);
        let pairs = items.into_iter().zip(passed);
        pairs
            .filter_map(|(item, passed)| passed.then_some(item))
            .collect()
    }

    /// Gives the first error of any run, such as an interruption.
    pub(super) fn finish(self) -> Result<(), Error> {
        self.error.into_inner().map_or(Ok(()), Err)
    }
}
