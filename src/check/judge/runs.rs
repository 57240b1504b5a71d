//! Runs of one program: remembered, counted against a budget and a clock, and done in parallel.
//!
//! Other cores only run inputs *ahead*. A run counts when it is asked for, one at a time and in
//! order, so nothing that a caller sees depends on the number of jobs.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::check::clock::Deadline;
use crate::check::options::{Observer, Progress};
use crate::exec::Error;
use crate::exec::program::{Mode, Program, Request, Run};
use crate::exec::runner::Ending;

/// After this many guesses run out of time or memory, the program is taken to do so on anything.
const MAX_SLOW_GUESSES: usize = 2;

pub(crate) struct Runs<'a, Case> {
    pub(super) program: &'a dyn Program,
    observer: Observer<'a, Case>,
    pub(super) jobs: usize,
    /// `None` if no thread can be started, which leaves the runs to take turns.
    pool: Option<ThreadPool>,
    done: HashMap<String, Arc<Run>>,
    ahead: HashMap<String, Run>,
    /// A repeat of a time-out is not counted, since it depends on the machine's load.
    pub(super) count: usize,
    /// No run starts once `count` has reached this, or after the deadline.
    pub(super) budget: usize,
    /// Set once a failure has been found.
    pub(super) deadline: Option<Deadline<'a>>,
    /// The end of the whole check, even if no failure has been found by then.
    pub(super) last_call: Option<Deadline<'a>>,
    cut_by_clock: Cell<bool>,
    slow_guesses: usize,
    error: Option<Error>,
}

impl<'a, Case> Runs<'a, Case> {
    pub(super) fn new(program: &'a dyn Program, jobs: usize, observer: Observer<'a, Case>) -> Self {
        Self {
            program,
            observer,
            jobs,
            pool: ThreadPoolBuilder::new().num_threads(jobs).build().ok(),
            done: HashMap::new(),
            ahead: HashMap::new(),
            count: 0,
            budget: usize::MAX,
            deadline: None,
            last_call: None,
            cut_by_clock: Cell::new(false),
            slow_guesses: 0,
            error: None,
        }
    }

    pub(super) fn left(&self) -> usize {
        if self.error.is_some() || self.count >= self.budget {
            0
        } else if is_late([self.deadline, self.last_call]) {
            self.cut_by_clock.set(true);
            0
        } else {
            self.budget - self.count
        }
    }

    pub(super) fn was_cut_by_clock(&self) -> bool {
        self.cut_by_clock.get()
    }

    /// After an error no run succeeds, and nothing concluded since may be reported.
    pub(super) fn ensure_no_error(&self) -> Result<(), Error> {
        self.error.clone().map_or(Ok(()), Err)
    }

    pub(super) fn known(&self, input: &str) -> Option<&Arc<Run>> {
        self.done.get(input)
    }

    /// The run on `input`, unless it is new and no runs are left.
    pub(super) fn get(&mut self, input: &str) -> Option<Arc<Run>> {
        if let Some(known) = self.known(input) {
            return Some(known.clone());
        }
        if self.left() == 0 {
            return None;
        }
        let early = self.ahead.remove(input);
        let alone = early.is_none();
        let mut run = early.or_else(|| self.start(input, Mode::Alone))?;
        // Load or an antivirus scan can fake a time-out, so one that decides the verdict is repeated.
        let decides = is_time_out(run.ending) && self.deadline.is_none();
        if decides || (!alone && may_be_crowding(run.ending)) {
            run = self.start(input, if decides { Mode::Cold } else { Mode::Alone })?;
        }
        self.count += 1;
        Some(self.remember(input, run))
    }

    /// A run on an input that the program may not understand, if it ends normally.
    pub(super) fn guess(&mut self, input: &str) -> Option<Arc<Run>> {
        let run = match self.known(input) {
            Some(known) => known.clone(),
            None if self.slow_guesses == MAX_SLOW_GUESSES => return None,
            None => {
                let run = self.again(input, Mode::Guess)?;
                self.slow_guesses += usize::from(may_be_crowding(run.ending));
                (run.ending == Ending::Normal).then(|| self.remember(input, run))?
            }
        };
        (run.ending == Ending::Normal).then_some(run)
    }

    /// A fresh run, whatever is known and whatever is left. It is counted, but not remembered.
    pub(super) fn again(&mut self, input: &str, mode: Mode) -> Option<Run> {
        self.count += 1;
        self.request(&Request {
            repeat: self.count as u32,
            ..Request::new(input, mode)
        })
    }

    /// Whether the program needs more than `time` for `input`. The run is not remembered.
    pub(super) fn outlasts(&mut self, input: &str, time: Duration) -> bool {
        if self.left() == 0 {
            return false;
        }
        self.count += 1;
        let run = self.program.run(&Request {
            time: Some(time),
            ..Request::new(input, Mode::Alone)
        });
        (self.observer)(Progress::Ran);
        run.map_err(|error| self.error = Some(error))
            .is_ok_and(|run| run.ending == Ending::OutOfTime)
    }

    /// Starts on inputs that will be asked for next.
    pub(super) fn run_ahead(&mut self, inputs: &[String]) {
        let mut fresh: Vec<&String> = Vec::new();
        for input in inputs
            .iter()
            .filter(|input| !self.done.contains_key(*input))
            .take(self.left())
        {
            if !self.ahead.contains_key(input) && !fresh.contains(&input) {
                fresh.push(input);
            }
        }
        let jobs = self.jobs.min(fresh.len());
        if jobs < 2 {
            return;
        }
        let (program, observer) = (self.program, self.observer);
        let deadlines = [self.deadline, self.last_call];
        let stopped = AtomicBool::new(false);
        let run = |input: &String| {
            if stopped.load(Ordering::Relaxed) || is_late(deadlines) {
                return None;
            }
            // An error, if it lasts, comes up again when this input is asked for.
            let run = program.run(&Request::new(input, Mode::Among(jobs))).ok();
            observer(Progress::Ran);
            if run.as_ref().is_none_or(|run| may_be_crowding(run.ending)) {
                stopped.store(true, Ordering::Relaxed);
            }
            Some((input.clone(), run?))
        };
        let Some(pool) = &self.pool else { return };
        let finished: Vec<_> =
            pool.install(|| fresh.into_iter().par_bridge().filter_map(run).collect());
        self.ahead.extend(finished);
    }

    /// A run that is neither counted nor remembered.
    pub(super) fn start(&mut self, input: &str, mode: Mode) -> Option<Run> {
        self.request(&Request::new(input, mode))
    }

    fn request(&mut self, request: &Request) -> Option<Run> {
        self.ensure_no_error().ok()?;
        let run = self.program.run(request);
        (self.observer)(Progress::Ran);
        run.map_err(|error| self.error = Some(error)).ok()
    }

    fn remember(&mut self, input: &str, run: Run) -> Arc<Run> {
        let run = Arc::new(run);
        self.done.insert(input.to_owned(), run.clone());
        run
    }
}

fn is_late(deadlines: [Option<Deadline>; 2]) -> bool {
    deadlines.into_iter().flatten().any(Deadline::has_passed)
}

fn is_time_out(ending: Ending) -> bool {
    matches!(ending, Ending::OutOfTime | Ending::Stalled)
}

/// Whether other runs at the same time could have caused this ending.
fn may_be_crowding(ending: Ending) -> bool {
    const KILLED_BY_SYSTEM: Ending = Ending::Crashed(-9);
    is_time_out(ending) || matches!(ending, Ending::OutOfMemory | KILLED_BY_SYSTEM)
}
