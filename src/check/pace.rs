//! What a run costs, found by counting the program's steps and never by timing it.
//!
//! A *cost* is the CPU time that a usual machine would take. Budgets are kept in costs, so a slow or
//! busy machine does the same work as a fast one, and gives the same report.

use std::time::Duration;

use super::lab::Lab;
use super::trial::{Convention, Trial};
use super::watched::WatchedCopy;
use crate::exec::program::Mode;
use crate::exec::runner::Ending;
use crate::problem::{Input, Problem, seeded};
use crate::source::watch::{Control, Detail};
use crate::source::{Language, Source};

/// Counting stops at this cost. Every slower program gets the same treatment.
const SLOWEST_RUN: Duration = Duration::from_millis(600);
/// A guess, for a problem that does not know its steps.
const STEPS_PER_INPUT_BYTE: u64 = 20;
const DRAWN_INPUTS: usize = 4;
/// Python's `deepcopy` hides its steps, and a program that calls it spends most of its time there.
const DEEP_COPY_WEIGHT: u64 = 20;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Pace {
    language: Option<Language>,
    /// The program's steps for each step of a plain solution.
    ratio: f64,
}

impl Pace {
    /// That of a plain solution, for a program whose steps cannot be counted.
    pub(super) fn usual(language: Option<Language>) -> Self {
        Self {
            language,
            ratio: 1.0,
        }
    }

    /// Counts the steps on a large random input. The program may stop early on that, so the largest
    /// input that it has played to the end is counted too.
    pub(super) fn count(
        lab: &Lab,
        source: &Source,
        convention: Convention,
        trials: &[Trial],
    ) -> Self {
        let usual = Self::usual(Some(source.language()));
        let size = |input: &Input| usual_steps(lab.problem, input).max(1);
        let ended = trials.iter().filter(|it| it.run.ending == Ending::Normal);
        let Some(ended) = ended.map(|it| it.input.clone()).max_by_key(size) else {
            return usual;
        };
        let Some(copy) = WatchedCopy::build(lab, source, Detail::Steps) else {
            return usual;
        };
        let drawn = lab.generated(seeded(0)).take(DRAWN_INPUTS).max_by_key(size);
        let weight = if source.copies_deeply() {
            DEEP_COPY_WEIGHT
        } else {
            1
        };
        let most = SLOWEST_RUN.div_duration_f64(usual.costs().1) as u64;
        let control = Control {
            steps: (most / weight) as usize,
            ..Control::default()
        };
        let ratio = |input: &Input| {
            let (text, time) = (convention.input(input), lab.workspace.limits().time);
            let (run, trace) = copy
                .run(&text, &control, Mode::Among(lab.jobs), time)
                .ok()?;
            // A flood of debug prints takes longer than any steps.
            let is_slowest = run.overlong || run.ending == Ending::OutOfTime;
            let steps = if is_slowest {
                most
            } else {
                trace.steps * weight
            };
            Some(steps as f64 / size(input) as f64)
        };
        let ratios = lab.map(&Vec::from_iter(drawn.into_iter().chain([ended])), ratio);
        Self {
            ratio: ratios
                .into_iter()
                .flatten()
                .reduce(f64::max)
                .unwrap_or(usual.ratio),
            ..usual
        }
    }

    /// Of starting a run, and of one call or loop round.
    fn costs(self) -> (Duration, Duration) {
        let (millis, nanos) = match self.language {
            Some(Language::C | Language::Cpp | Language::Rust) => (3, 8),
            Some(Language::Java | Language::Kotlin) => (6, 15),
            Some(Language::Python) => (6, 250),
            Some(Language::PyPy) => (10, 80),
            Some(Language::JavaScript) | None => (10, 15),
        };
        (Duration::from_millis(millis), Duration::from_nanos(nanos))
    }

    pub(super) fn steps(self, problem: &dyn Problem, input: &Input) -> u64 {
        (usual_steps(problem, input) as f64 * self.ratio) as u64
    }

    /// Of one run on `input`.
    pub(super) fn cost(self, problem: &dyn Problem, input: &Input) -> Duration {
        let (start, step) = self.costs();
        start
            + step
                .mul_f64(self.steps(problem, input) as f64)
                .min(SLOWEST_RUN)
    }
}

fn usual_steps(problem: &dyn Problem, input: &Input) -> u64 {
    let guess = STEPS_PER_INPUT_BYTE * input.text().len() as u64;
    problem.usual_steps(input).unwrap_or(guess)
}
