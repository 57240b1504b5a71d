//! PyPy as a shortcut for a slow Python program.
//!
//! Once it has given the same output sooner, it takes the program's ordinary runs. They count as
//! warm, so the verdict and the counterexample are still confirmed on CPython.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::lab::Lab;
use crate::exec::program::{Executable, Mode, Request, Run, Runnable};
use crate::exec::runner::Ending;
use crate::exec::{Error, Profile};
use crate::source::{Language, Source};
use crate::text::Text;

/// PyPy takes about this long to compile a search, so it gains nothing on quicker runs.
const SLOW_RUN: Duration = Duration::from_millis(200);

pub(super) struct WithPyPy<'a> {
    lab: &'a Lab<'a>,
    program: &'a dyn Runnable,
    source: Option<&'a Source>,
    /// `None` inside if PyPy is not installed.
    pypy: OnceLock<Option<Executable>>,
    has_agreed: AtomicBool,
    ruled_out: AtomicBool,
}

impl<'a> WithPyPy<'a> {
    pub(super) fn new(
        lab: &'a Lab<'a>,
        program: &'a dyn Runnable,
        source: Option<&'a Source>,
    ) -> Self {
        // PyPy keeps a set in the order in which it was filled, and CPython does not.
        let suits =
            |it: &Source| it.language() == Language::Python && !it.may_depend_on_set_order();
        Self {
            lab,
            program,
            source,
            pypy: OnceLock::new(),
            has_agreed: AtomicBool::new(false),
            ruled_out: AtomicBool::new(!source.is_some_and(suits)),
        }
    }

    /// Only a normal end counts, since a crash must be shown in CPython's words.
    fn run_on_pypy(&self, request: &Request) -> Option<Run> {
        let build = || {
            self.lab
                .built_if_possible(&self.source?.for_pypy(), Profile::Judge)
        };
        let pypy = self.pypy.get_or_init(build);
        let run = pypy.as_ref()?.run(request).ok()?;
        (run.ending == Ending::Normal).then_some(Run { warm: true, ..run })
    }
}

impl Runnable for WithPyPy<'_> {
    fn run(&self, request: &Request) -> Result<Run, Error> {
        if self.ruled_out.load(Relaxed) || !matches!(request.mode, Mode::Alone | Mode::Among(_)) {
            return self.program.run(request);
        }
        if self.has_agreed.load(Relaxed) {
            return self
                .run_on_pypy(request)
                .map_or_else(|| self.program.run(request), Ok);
        }
        let run = self.program.run(request)?;
        if run.ending == Ending::Normal && run.cpu >= SLOW_RUN {
            let quicker = self.run_on_pypy(request);
            if quicker.is_some_and(|it| it.output == run.output && it.cpu < run.cpu) {
                self.has_agreed.store(true, Relaxed);
            } else {
                self.ruled_out.store(true, Relaxed);
            }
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
        self.ruled_out.store(true, Relaxed);
        self.program.go_cold();
    }
}
