//! The watched copy of a program, and runs of it.

use std::collections::HashSet;
use std::sync::OnceLock;
use std::time::Duration;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::places::Places;
use crate::check::clock::Deadline;
use crate::check::diagnose::Outcome;
use crate::check::failing::Failing;
use crate::exec::program::{Executable, Mode, Program, Request};
use crate::exec::{Built, CONTROL_FILE, Error, Profile, TRACE_FILE};
use crate::puzzle::Puzzle;
use crate::source::instrument::{Control, Detail, Files, Site, Trace, instrument};

/// Each build after the first leaves alone the lines at which the one before failed.
const MAX_BUILDS: usize = 3;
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
    pub(super) fn build(
        failing: &'a Failing<'a, P>,
        detail: Detail,
    ) -> Result<Option<Self>, Error> {
        let files = Files {
            control: CONTROL_FILE,
            trace: TRACE_FILE,
        };
        let mut left_alone = HashSet::new();
        for _ in 0..MAX_BUILDS {
            let Some(instrumented) = instrument(failing.source, detail, &files, &left_alone) else {
                break;
            };
            let output = match failing
                .workspace
                .build(&instrumented.copy, Profile::Watched)?
            {
                Built::Failed(output) => output,
                Built::Ready(program) => {
                    return Ok(Some(Self {
                        failing,
                        sites: instrumented.sites,
                        places: Places(failing.source),
                        program,
                        pool: ThreadPoolBuilder::new()
                            .num_threads(failing.jobs)
                            .build()
                            .ok(),
                        deadline: Deadline::after(PATIENCE, failing.clock),
                        error: OnceLock::new(),
                    }));
                }
            };
            let before = left_alone.len();
            let lines = output.error_lines.iter();
            left_alone.extend(lines.filter_map(|&line| instrumented.copy.user_line_of_line(line)));
            if left_alone.len() == before {
                break;
            }
        }
        Ok(None)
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
