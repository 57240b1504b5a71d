//! Runs of one program: remembered, counted against a budget and a clock, and done in parallel.
//!
//! Other cores only run inputs *ahead*. A run counts when it is asked for, one at a time and in
//! order, so nothing that a caller sees depends on the number of jobs.

use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use super::{Error, Observer, Progress};
use crate::exec::program::{Mode, Program, Request, Run};
use crate::exec::runner::Ending;

/// After this many guesses run out of time or memory, the program is taken to do so on anything.
const MAX_SLOW_GUESSES: usize = 2;

pub(super) struct Runs<'a> {
    program: &'a dyn Program,
    observer: Observer<'a>,
    pub(super) jobs: usize,
    done: HashMap<String, Rc<Run>>,
    ahead: HashMap<String, Run>,
    /// A repeat of a time-out is not counted, since it depends on the machine's load.
    pub(super) count: usize,
    /// No run starts once `count` has reached this, or after the deadline.
    pub(super) budget: usize,
    /// Set once a failure has been found.
    pub(super) deadline: Option<Instant>,
    cut_by_clock: Cell<bool>,
    slow_guesses: usize,
    error: Option<Error>,
}

impl<'a> Runs<'a> {
    pub(super) fn new(program: &'a dyn Program, jobs: usize, observer: Observer<'a>) -> Self {
        Self {
            program,
            observer,
            jobs,
            done: HashMap::new(),
            ahead: HashMap::new(),
            count: 0,
            budget: usize::MAX,
            deadline: None,
            cut_by_clock: Cell::new(false),
            slow_guesses: 0,
            error: None,
        }
    }

    pub(super) fn left(&self) -> usize {
        if self.error.is_some() || self.count >= self.budget {
            0
        } else if is_past(self.deadline) {
            self.cut_by_clock.set(true);
            0
        } else {
            self.budget - self.count
        }
    }

    pub(super) fn was_cut_by_clock(&self) -> bool {
        self.cut_by_clock.get()
    }

    /// After error no run succeeds, and nothing concluded since may be reported.
    pub(super) fn ensure_no_error(&self) -> Result<(), Error> {
        self.error.clone().map_or(Ok(()), Err)
    }

    pub(super) fn known(&self, input: &str) -> Option<&Rc<Run>> {
        self.done.get(input)
    }

    /// The run on `input`, unless it is new and no runs are left.
    pub(super) fn get(&mut self, input: &str) -> Option<Rc<Run>> {
        if let Some(known) = self.known(input) {
            return Some(known.clone());
        }
        if self.left() == 0 {
            return None;
        }
        let early = self.ahead.remove(input);
        let alone = early.is_none();
        let mut ran = early.or_else(|| self.start(input, Mode::Alone))?;
        // Load or an antivirus scan can fake a time-out, so one that decides the verdict is repeated.
        let decides = is_time_out(ran.ending) && self.deadline.is_none();
        if decides || (!alone && may_be_crowding(ran.ending)) {
            ran = self.start(input, Mode::Alone)?;
        }
        self.count += 1;
        Some(self.remember(input, ran))
    }

    /// A run on an input that the program may not understand, if it ends normally.
    pub(super) fn guess(&mut self, input: &str) -> Option<Rc<Run>> {
        let ran = match self.known(input) {
            Some(known) => known.clone(),
            None if self.slow_guesses == MAX_SLOW_GUESSES => return None,
            None => {
                let ran = self.again(input, Mode::Guess)?;
                self.slow_guesses += usize::from(may_be_crowding(ran.ending));
                (ran.ending == Ending::Normal).then(|| self.remember(input, ran))?
            }
        };
        (ran.ending == Ending::Normal).then_some(ran)
    }

    /// A fresh run, whatever is known and whatever is left. It is counted, but not remembered.
    pub(super) fn again(&mut self, input: &str, mode: Mode) -> Option<Run> {
        self.count += 1;
        self.start(input, mode)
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
        let (program, observer, deadline) = (self.program, self.observer, self.deadline);
        let next = AtomicUsize::new(0);
        let work = || {
            let mut finished = Vec::new();
            while let Some(&input) = fresh.get(next.fetch_add(1, Ordering::Relaxed)) {
                if is_past(deadline) {
                    break;
                }
                // Error, if it lasts, comes up again when this input is asked for.
                let ran = program.run(&Request::new(input, Mode::Among(jobs))).ok();
                observer(Progress::Ran);
                if ran.as_ref().is_none_or(|ran| may_be_crowding(ran.ending)) {
                    next.store(fresh.len(), Ordering::Relaxed);
                }
                finished.extend(ran.map(|ran| (input.clone(), ran)));
            }
            finished
        };
        thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let workers: Vec<_> = (0..jobs).filter_map(spawn).collect();
            self.ahead.extend(
                workers
                    .into_iter()
                    .filter_map(|it| it.join().ok())
                    .flatten(),
            );
        });
    }

    fn start(&mut self, input: &str, mode: Mode) -> Option<Run> {
        self.ensure_no_error().ok()?;
        let ran = self.program.run(&Request::new(input, mode));
        (self.observer)(Progress::Ran);
        ran.map_err(|error| self.error = Some(error)).ok()
    }

    fn remember(&mut self, input: &str, ran: Run) -> Rc<Run> {
        let ran = Rc::new(ran);
        self.done.insert(input.to_owned(), ran.clone());
        ran
    }
}

fn is_past(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|deadline| Instant::now() >= deadline)
}

fn is_time_out(ending: Ending) -> bool {
    matches!(ending, Ending::OutOfTime | Ending::Stalled)
}

/// Whether other runs at the same time could have caused this ending.
fn may_be_crowding(ending: Ending) -> bool {
    const KILLED_BY_SYSTEM: Ending = Ending::Crashed(-9);
    is_time_out(ending) || matches!(ending, Ending::OutOfMemory | KILLED_BY_SYSTEM)
}
