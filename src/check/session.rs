//! One program on one puzzle: cases go in, in the way that it reads them, and outcomes come out.

use std::collections::HashMap;
use std::rc::Rc;

use super::Verdict;
use super::diagnose::{Outcome, Subject};
use super::place::{Place, Sample};
use super::runs::Runs;
use crate::exec::program::Run;
use crate::exec::runner::Ending;
use crate::puzzle::Puzzle;

/// The answer's place is fitted to this many outputs with other text in them.
const SAMPLES: usize = 32;

pub(super) struct Session<'a, P: Puzzle> {
    pub(super) puzzle: P,
    pub(super) runs: Runs<'a>,
    /// The program reads a count of tests before the case.
    pub(super) reads_count: bool,
    place: Place,
    /// Every case run, in order, and the same for diagnosis.
    pub(super) trials: Vec<Trial<P::Case>>,
    observations: Vec<(P::Case, Outcome)>,
    positions: HashMap<P::Case, usize>,
}

#[derive(Clone)]
pub(super) struct Trial<Case> {
    pub(super) case: Case,
    pub(super) expected: u128,
    pub(super) ran: Rc<Run>,
    pub(super) outcome: Outcome,
}

impl<Case> Trial<Case> {
    /// `None` if the answer is right, whatever else was printed.
    pub(super) fn failure(&self) -> Option<Verdict> {
        match (self.ran.ending, self.outcome) {
            (_, Outcome::Answer(got)) if u128::try_from(got) == Ok(self.expected) => None,
            (Ending::Normal, _) => Some(Verdict::WrongAnswer),
            (Ending::Crashed(_), _) => Some(Verdict::RuntimeError),
            (Ending::OutOfTime | Ending::Stalled, _) => Some(Verdict::TimeLimit),
            (Ending::OutOfMemory, _) => Some(Verdict::MemoryLimit),
            (Ending::TooMuchOutput, _) => Some(Verdict::OutputLimit),
        }
    }
}

impl<'a, P: Puzzle> Session<'a, P> {
    pub(super) fn new(puzzle: P, runs: Runs<'a>) -> Self {
        Self {
            puzzle,
            runs,
            reads_count: false,
            place: Place::END,
            trials: Vec::new(),
            observations: Vec::new(),
            positions: HashMap::new(),
        }
    }

    /// Starts afresh with a count before each case: the earlier outcomes say nothing of its logic.
    pub(super) fn with_count(self) -> Self {
        Self {
            reads_count: true,
            ..Self::new(self.puzzle, self.runs)
        }
    }

    pub(super) fn input(&self, case: &P::Case) -> String {
        input_of(case, self.reads_count)
    }

    pub(super) fn known(&self, case: &P::Case) -> Option<&Trial<P::Case>> {
        self.positions.get(case).map(|&at| &self.trials[at])
    }

    /// The trial of `case`, unless it is new and no runs are left.
    pub(super) fn try_case(&mut self, case: &P::Case) -> Option<&Trial<P::Case>> {
        if !self.positions.contains_key(case) {
            let mut ran = self.runs.get(&self.input(case))?;
            // Debug lines that we have been reading past all along are no reason to stop now.
            if ran.overlong && ran.ending == Ending::Normal && self.samples().is_empty() {
                Rc::make_mut(&mut ran).ending = Ending::TooMuchOutput;
            }
            let outcome = self.outcome_of(&ran);
            self.positions.insert(case.clone(), self.trials.len());
            self.observations.push((case.clone(), outcome));
            let expected = self.puzzle.answer(case);
            self.trials.push(Trial {
                case: case.clone(),
                expected,
                ran,
                outcome,
            });
        }
        self.known(case)
    }

    pub(super) fn run_ahead(&mut self, cases: &[P::Case]) {
        let inputs: Vec<String> = cases.iter().map(|case| self.input(case)).collect();
        self.runs.run_ahead(&inputs);
    }

    pub(super) fn outcome_of(&self, ran: &Run) -> Outcome {
        match ran.ending {
            Ending::Normal => self
                .place
                .read(&ran.printed)
                .map_or(Outcome::NoAnswer, Outcome::Answer),
            Ending::Crashed(_) => Outcome::Crash,
            _ => Outcome::NoAnswer,
        }
    }

    /// Whether a number came with other text.
    pub(super) fn has_extra_output(&self, ran: &Run) -> bool {
        let plain = ran.printed.sole.is_some() || (self.reads_count && ran.printed.is_one_test);
        ran.ending == Ending::Normal && !plain && !ran.printed.last.is_empty()
    }

    fn samples(&self) -> Vec<Sample<'_>> {
        let whole = self.trials.iter().filter(|trial| !trial.ran.overlong);
        let noisy = whole.filter(|trial| self.has_extra_output(&trial.ran));
        noisy
            .take(SAMPLES)
            .map(|trial| Sample {
                printed: &trial.ran.printed,
                expected: trial.expected,
            })
            .collect()
    }

    /// Decides again where the answer stands, and reads every output so far from there.
    pub(super) fn find_answers(&mut self, changing: &[Place]) {
        let place = Place::fit(&self.samples(), changing);
        if place != self.place {
            self.place = place;
            for at in 0..self.trials.len() {
                let outcome = self.outcome_of(&self.trials[at].ran);
                (self.trials[at].outcome, self.observations[at].1) = (outcome, outcome);
            }
        }
    }
}

pub(super) fn input_of(case: &impl ToString, with_count: bool) -> String {
    let count = if with_count { "1\n" } else { "" };
    format!("{count}{}", case.to_string())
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
}
