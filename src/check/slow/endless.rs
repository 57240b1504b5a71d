//! Stopping a run as soon as it is shown never to end, instead of waiting out the limit.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::loops::LoopProbe;
use crate::check::lab::Lab;
use crate::exec::Error;
use crate::exec::program::{Mode, Request, Run, Runnable};
use crate::exec::runner::Ending;
use crate::source::Source;
use crate::text::Text;

/// How long a run may take before we look for a stuck loop: at first, and once one has been found.
const FIRST_PATIENCE: Duration = Duration::from_secs(1);
const LATER_PATIENCE: Duration = Duration::from_millis(100);
/// A limit up to this is simply waited out, once.
const SHORT_LIMIT: Duration = Duration::from_secs(2);

pub(in crate::check) struct StopsEndless<'a> {
    program: &'a dyn Runnable,
    limit: Duration,
    probe: Option<LoopProbe<'a>>,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen {
    /// By input.
    endless: HashMap<String, Run>,
    /// Inputs on which no stuck loop was found.
    probed: HashSet<String>,
    /// Of the runs that ended normally.
    longest: Duration,
}

impl<'a> StopsEndless<'a> {
    pub(in crate::check) fn new(
        lab: &'a Lab<'a>,
        program: &'a dyn Runnable,
        source: Option<&'a Source>,
    ) -> Self {
        Self {
            program,
            limit: lab.workspace.limits().time,
            probe: source.map(|source| LoopProbe::new(lab, source)),
            seen: Mutex::default(),
        }
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A slow program earns more of it, so that few of its runs are started twice.
    fn patience(&self) -> Duration {
        let seen = self.seen();
        let least = match seen.endless.is_empty() {
            true if self.limit <= SHORT_LIMIT => self.limit,
            true => FIRST_PATIENCE,
            false => LATER_PATIENCE,
        };
        least.max(seen.longest * 4)
    }

    fn run_or_stop(&self, request: &Request) -> Result<Run, Error> {
        let patience = self.patience();
        let hurried = Request {
            time: Some(patience),
            ..*request
        };
        // A guess that runs out of time is only dropped, so nothing needs to be shown.
        if request.mode == Mode::Guess && !self.seen().endless.is_empty() {
            return self.program.run(&hurried);
        }
        let probe = self.probe.as_ref();
        let is_open = request.mode != Mode::Guess && !self.seen().probed.contains(request.input);
        let Some(probe) = probe.filter(|it| is_open && it.can_judge(request.input)) else {
            return self.program.run(request);
        };
        let run = self.program.run(&hurried)?;
        if run.ending != Ending::OutOfTime {
            return Ok(run);
        }
        if let Some(pass) = probe.stuck_loop(request.input) {
            // The probe's run was cold, and needs no confirming.
            return Ok(Run {
                stuck_loop: Some(pass),
                warm: false,
                ..run
            });
        }
        self.seen().probed.insert(request.input.to_owned());
        if patience >= self.limit {
            Ok(run)
        } else {
            self.program.run(request)
        }
    }
}

impl Runnable for StopsEndless<'_> {
    fn run(&self, request: &Request) -> Result<Run, Error> {
        if request.time.is_some() {
            return self.program.run(request);
        }
        if let Some(run) = self.seen().endless.get(request.input) {
            return Ok(run.clone());
        }
        let run = self.run_or_stop(request)?;
        let mut seen = self.seen();
        if run.stuck_loop.is_some() {
            seen.endless.insert(request.input.to_owned(), run.clone());
        } else if run.ending == Ending::Normal {
            seen.longest = seen.longest.max(run.cpu);
        }
        Ok(run)
    }

    fn describe(&self, ending: Ending) -> Option<Text> {
        self.program.describe(ending)
    }

    fn may_depend_on_set_order(&self) -> bool {
        self.program.may_depend_on_set_order()
    }

    fn go_cold(&self) {
        self.program.go_cold();
    }
}
