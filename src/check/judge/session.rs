//! One program on one puzzle: cases go in, in the way that it reads them, and outcomes come out.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::runs::Runs;
use crate::check::answer_spot::{AnswerSpot, Sample};
use crate::check::diagnose::{Outcome, Subject};
use crate::check::trial::{Convention, Trial};
use crate::exec::program::Mode;
use crate::exec::runner::Ending;
use crate::puzzle::Puzzle;

/// The answer's spot is fitted to this many outputs with other text in them.
const SAMPLES: usize = 32;
/// What the optional runs of one stage may cost together.
const STAGE_CPU: Duration = Duration::from_millis(1600);

pub(crate) struct Session<'a, P: Puzzle> {
    pub(crate) puzzle: P,
    pub(crate) runs: Runs<'a, P::Case>,
    pub(crate) convention: Convention,
    /// Every case run, in order, and the same for diagnosis.
    pub(crate) trials: Vec<Trial<P::Case>>,
    observations: Vec<(P::Case, Outcome)>,
    positions: HashMap<P::Case, usize>,
}

impl<'a, P: Puzzle> Session<'a, P> {
    pub(crate) fn new(puzzle: P, runs: Runs<'a, P::Case>) -> Self {
        Self {
            puzzle,
            runs,
            convention: Convention::PLAIN,
            trials: Vec::new(),
            observations: Vec::new(),
            positions: HashMap::new(),
        }
    }

    /// Starts afresh with a count before each case: the earlier outcomes say nothing of its logic.
    pub(crate) fn restart_with_count(&mut self) {
        self.convention = Convention::COUNTED;
        self.trials.clear();
        self.observations.clear();
        self.positions.clear();
    }

    pub(crate) fn known(&self, case: &P::Case) -> Option<&Trial<P::Case>> {
        self.positions.get(case).map(|&at| &self.trials[at])
    }

    /// The trial of `case`, unless it is new and no runs are left.
    pub(crate) fn try_case(&mut self, case: &P::Case) -> Option<&Trial<P::Case>> {
        if !self.positions.contains_key(case) {
            let mut run = self.runs.get(&self.convention.input(case))?;
            // Debug lines that we have been reading past all along are no reason to stop now.
            if run.overlong && run.ending == Ending::Normal && self.samples().is_empty() {
                Arc::make_mut(&mut run).ending = Ending::TooMuchOutput;
            }
            let outcome = self.convention.outcome(&run);
            self.positions.insert(case.clone(), self.trials.len());
            self.observations.push((case.clone(), outcome));
            let expected = self.puzzle.answer(case);
            self.trials.push(Trial {
                case: case.clone(),
                expected,
                run,
                outcome,
            });
        }
        self.known(case)
    }

    pub(crate) fn run_ahead(&mut self, cases: &[P::Case]) {
        let inputs: Vec<String> = cases
            .iter()
            .map(|case| self.convention.input(case))
            .collect();
        self.runs.run_ahead(&inputs);
    }

    /// Whether a cold run bears `trial` out. It is not counted, since a cold check makes none.
    pub(crate) fn holds_cold(&mut self, trial: &Trial<P::Case>) -> bool {
        if !trial.run.warm {
            return true;
        }
        let cold = self
            .runs
            .start(&self.convention.input(&trial.case), Mode::Cold);
        cold.is_none_or(|cold| {
            cold.ending == trial.run.ending && self.convention.outcome(&cold) == trial.outcome
        })
    }

    fn samples(&self) -> Vec<Sample<'_>> {
        let whole = self.trials.iter().filter(|trial| !trial.run.overlong);
        let noisy = whole.filter(|trial| self.convention.has_extra_output(&trial.run));
        noisy
            .take(SAMPLES)
            .map(|trial| Sample {
                printed: &trial.run.printed,
                expected: trial.expected,
            })
            .collect()
    }

    /// Decides again where the answer stands, and reads every output so far from there.
    pub(crate) fn find_answers(&mut self, changing: &[AnswerSpot]) {
        let spot = AnswerSpot::fit(&self.samples(), changing);
        if spot != self.convention.spot {
            self.convention.spot = spot;
            for at in 0..self.trials.len() {
                let outcome = self.convention.outcome(&self.trials[at].run);
                (self.trials[at].outcome, self.observations[at].1) = (outcome, outcome);
            }
        }
    }
}

impl<P: Puzzle> Subject<P::Case> for Session<'_, P> {
    fn observations(&self) -> &[(P::Case, Outcome)] {
        &self.observations
    }

    fn try_cases(&mut self, cases: &[P::Case]) {
        for batch in cases.chunks(self.runs.jobs * 8) {
            self.run_ahead(batch);
            for case in batch {
                self.try_case(case);
            }
        }
    }

    fn runs_left(&self) -> usize {
        self.runs.left()
    }

    fn affordable_runs(&self) -> usize {
        // Without a deadline, nothing may depend on how fast the machine is.
        if !self.runs.deadline.is_some_and(|it| it.can_pass()) {
            return usize::MAX;
        }
        let spent: Duration = self.trials.iter().map(|it| it.run.cpu).sum();
        (STAGE_CPU.div_duration_f32(spent) * self.trials.len() as f32) as usize
    }
}
