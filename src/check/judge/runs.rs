//! Runs of the learner's own program: remembered, and counted against a budget.
//!
//! Other cores only run inputs *ahead*. A run counts when it is asked for, one at a time and in
//! order, so nothing that a caller sees depends on the number of jobs.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use crate::check::lab::Lab;
use crate::check::options::{Observer, Progress};
use crate::exec::program::{Mode, Request, Run, Runnable};
use crate::exec::runner::Ending;

/// After this many guesses run out of time or memory, the program is taken to do so on anything.
const MAX_SLOW_GUESSES: usize = 2;

pub(super) struct Runs<'a> {
    lab: &'a Lab<'a>,
    pub(super) program: &'a dyn Runnable,
    observer: Observer<'a>,
    done: HashMap<String, Arc<Run>>,
    ahead: HashMap<String, Run>,
    /// A repeat of a time-out is not counted, since it depends on the machine's load.
    pub(super) count: usize,
    /// No run starts once `count` has reached this.
    pub(super) budget: usize,
    /// A failure has been found, so no later time-out decides the verdict.
    pub(super) has_failed: bool,
    slow_guesses: usize,
}

impl<'a> Runs<'a> {
    pub(super) fn new(lab: &'a Lab<'a>, program: &'a dyn Runnable, observer: Observer<'a>) -> Self {
        Self {
            lab,
            program,
            observer,
            done: HashMap::new(),
            ahead: HashMap::new(),
            count: 0,
            budget: usize::MAX,
            has_failed: false,
            slow_guesses: 0,
        }
    }

    pub(super) fn left(&self) -> usize {
        match self.budget.saturating_sub(self.count) {
            left @ 1.. if self.lab.go_on().is_ok() => left,
            _ => 0,
        }
    }

    /// The run on `input`, unless it is new and no runs are left.
    pub(super) fn get(&mut self, input: &str) -> Option<Arc<Run>> {
        if let Some(known) = self.done.get(input) {
            return Some(known.clone());
        }
        if self.left() == 0 {
            return None;
        }
        let early = self.ahead.remove(input);
        let alone = early.is_none();
        let mut run = early.or_else(|| self.run(&Request::new(input, Mode::Alone)))?;
        // Load or an antivirus scan can fake a time-out, so one that decides the verdict is repeated.
        if is_time_out(run.ending) && !self.has_failed {
            run = self.cold(input)?;
        } else if !alone && may_be_crowding(run.ending) {
            run = self.run(&Request::new(input, Mode::Alone))?;
        }
        self.count += 1;
        Some(self.remember(input, run))
    }

    /// A run on an input that the program may not understand, if it ends normally.
    pub(super) fn guess(&mut self, input: &str) -> Option<Arc<Run>> {
        let run = match self.done.get(input) {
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

    /// A fresh run, whatever is known and whatever the budget. It is counted, but not remembered.
    pub(super) fn again(&mut self, input: &str, mode: Mode) -> Option<Run> {
        let run = self.run(&Request {
            repeat: self.count as u32 + 1,
            ..Request::new(input, mode)
        })?;
        self.count += 1;
        Some(run)
    }

    /// Whether the program needs more than `time` for `input`. The run is not remembered.
    pub(super) fn outlasts(&mut self, input: &str, time: Duration) -> bool {
        if self.left() == 0 {
            return false;
        }
        self.count += 1;
        let run = self.run(&Request {
            time: Some(time),
            ..Request::new(input, Mode::Alone)
        });
        run.is_some_and(|run| run.ending == Ending::OutOfTime)
    }

    /// Starts on inputs that will be asked for next.
    pub(super) fn run_ahead(&mut self, inputs: &[String]) {
        let mut fresh: Vec<&String> = Vec::new();
        let unknown = inputs.iter().filter(|it| !self.done.contains_key(*it));
        for input in unknown.take(self.budget.saturating_sub(self.count)) {
            if !self.ahead.contains_key(input) && !fresh.contains(&input) {
                fresh.push(input);
            }
        }
        let jobs = self.lab.jobs.min(fresh.len());
        if jobs < 2 {
            return;
        }
        let run = |at: usize| {
            // An error, if it lasts, comes up again when this input is asked for.
            let request = Request::new(fresh[at], Mode::Among(jobs));
            let run = self.lab.try_run(self.program, &request).ok();
            (self.observer)(Progress::Ran);
            run
        };
        let is_trouble =
            |run: &Option<Run>| run.as_ref().is_none_or(|it| may_be_crowding(it.ending));
        let runs = self.lab.until(fresh.len(), run, is_trouble);
        let finished = fresh.into_iter().zip(runs);
        self.ahead
            .extend(finished.filter_map(|(input, run)| Some((input.clone(), run?))));
    }

    /// A run as on the judge, to confirm a verdict. It is neither counted nor remembered.
    pub(super) fn cold(&self, input: &str) -> Option<Run> {
        let request = Request::new(input, Mode::Cold);
        let run = self.lab.run_even_if_late(self.program, &request);
        (self.observer)(Progress::Ran);
        run.ok()
    }

    fn run(&self, request: &Request) -> Option<Run> {
        let run = self.lab.run(self.program, request);
        (self.observer)(Progress::Ran);
        run.ok()
    }

    fn remember(&mut self, input: &str, run: Run) -> Arc<Run> {
        let run = Arc::new(run);
        self.done.insert(input.to_owned(), run.clone());
        run
    }
}

fn is_time_out(ending: Ending) -> bool {
    matches!(ending, Ending::OutOfTime | Ending::Stalled)
}

/// Whether other runs at the same time could have caused this ending.
fn may_be_crowding(ending: Ending) -> bool {
    const KILLED_BY_SYSTEM: Ending = Ending::Crashed(-9);
    is_time_out(ending) || matches!(ending, Ending::OutOfMemory | KILLED_BY_SYSTEM)
}
