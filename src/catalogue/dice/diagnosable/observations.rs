//! What a program did on each input so far, and the means to run it on more.

use crate::catalogue::dice::mistake::{Catalogued, Prediction};
use crate::problem::{Rng, seeded};

/// Inputs are run this many at a time, so that a refuted idea wastes few runs.
pub(crate) const BATCH: usize = 8;
/// The chosen cases grow in size, so after this many time-outs the rest would time out too.
const MAX_UNANSWERED: usize = 3;

/// What one run showed, with the answer as a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NumberOutcome {
    /// It ended normally, and this was its answer, right or wrong.
    Answer(i128),
    /// It ended with a runtime error.
    Crash,
    /// It passed a limit, or printed no number.
    NoAnswer,
}

impl From<&crate::check::Outcome> for NumberOutcome {
    fn from(outcome: &crate::check::Outcome) -> Self {
        match outcome.answer().map(str::parse) {
            Some(Ok(number)) => Self::Answer(number),
            _ if *outcome == crate::check::Outcome::Crash => Self::Crash,
            _ => Self::NoAnswer,
        }
    }
}

/// The program under diagnosis.
pub(crate) trait Subject<Case> {
    /// Every distinct input run so far, with its outcome, in an order that no timing affects.
    fn observations(&self) -> &[(Case, NumberOutcome)];
    /// Runs those of `cases` not run yet, in order, as far as the run budget and the deadline allow.
    fn try_cases(&mut self, cases: &[Case]);
    /// 0 once the budget or the deadline has run out.
    fn runs_left(&self) -> usize;
    /// How many runs a stage can make without holding the user up.
    fn affordable_runs(&self) -> usize {
        usize::MAX
    }
    /// Whether a run takes so long that only the most telling inputs are worth one.
    fn is_slow(&self) -> bool {
        self.affordable_runs() <= 2 * BATCH
    }
}

/// One run that ended with an answer or a crash.
#[derive(Clone)]
pub(crate) struct Observation<Case> {
    pub(crate) case: Case,
    pub(crate) outcome: NumberOutcome,
    pub(crate) expected: i128,
}

impl<Case> Observation<Case> {
    pub(crate) fn failed(&self) -> bool {
        self.outcome != NumberOutcome::Answer(self.expected)
    }

    /// Its answer, if that is wrong and positive. A crash, 0 or -1 says nothing about the mistake,
    /// since any broken program can give those.
    pub(crate) fn informative_answer(&self) -> Option<i128> {
        match self.outcome {
            NumberOutcome::Answer(got @ 1..) if got != self.expected => Some(got),
            _ => None,
        }
    }

    pub(crate) fn truth(&self) -> Prediction {
        Prediction::Answer(self.expected)
    }
}

pub(crate) struct Observations<'a, P: Catalogued> {
    pub(crate) puzzle: P,
    pub(crate) rng: Rng,
    subject: &'a mut dyn Subject<P::Case>,
    chosen: Vec<P::Case>,
    runs: Vec<Observation<P::Case>>,
    /// How many of the subject's observations `runs` has taken in.
    read: usize,
}

impl<'a, P: Catalogued> Observations<'a, P> {
    pub(crate) fn new(puzzle: P, subject: &'a mut dyn Subject<P::Case>, seed: u64) -> Self {
        let mut seen = Self {
            puzzle,
            // Not the search's own seed, which would draw cases that have been run already.
            rng: seeded(!seed),
            subject,
            chosen: puzzle.chosen_cases(),
            runs: Vec::new(),
            read: 0,
        };
        seen.run(&[]);
        seen
    }

    /// In the order in which they were made.
    pub(crate) fn runs(&self) -> &[Observation<P::Case>] {
        &self.runs
    }

    pub(crate) fn failures(&self) -> impl Iterator<Item = &Observation<P::Case>> + Clone {
        self.runs.iter().filter(|run| run.failed())
    }

    /// `None` if the case was not run, or gave neither an answer nor a crash.
    pub(crate) fn on(&self, case: &P::Case) -> Option<&Observation<P::Case>> {
        self.runs.iter().find(|run| run.case == *case)
    }

    pub(crate) fn is_fresh(&self, case: &P::Case) -> bool {
        self.subject
            .observations()
            .iter()
            .all(|(run, _)| run != case)
    }

    pub(crate) fn can_run(&self) -> bool {
        self.subject.runs_left() > 0
    }

    pub(crate) fn is_slow(&self) -> bool {
        self.subject.is_slow()
    }

    pub(crate) fn run(&mut self, cases: &[P::Case]) {
        self.subject.try_cases(cases);
        let new = &self.subject.observations()[self.read..];
        self.read += new.len();
        let answered = new
            .iter()
            .filter(|(_, outcome)| *outcome != NumberOutcome::NoAnswer);
        self.runs
            .extend(answered.map(|(case, outcome)| Observation {
                case: case.clone(),
                outcome: *outcome,
                expected: self.puzzle.answer(case).cast_signed(),
            }));
    }

    /// Runs one case, or recalls its run.
    pub(crate) fn run_one(&mut self, case: &P::Case) -> Option<&Observation<P::Case>> {
        self.run(std::slice::from_ref(case));
        self.on(case)
    }

    /// Runs the next few of the chosen cases. False when there is nothing more to learn from them.
    pub(crate) fn run_more_chosen(&mut self) -> bool {
        let unanswered = (self.subject.observations().iter()).filter(|(case, outcome)| {
            *outcome == NumberOutcome::NoAnswer && self.chosen.contains(case)
        });
        // The first ones are cheap, and expose the most.
        let affordable = self.subject.affordable_runs().max(BATCH + BATCH / 2);
        let fresh = self
            .chosen
            .iter()
            .take(affordable)
            .filter(|case| self.is_fresh(case));
        let batch: Vec<P::Case> = fresh.take(BATCH).cloned().collect();
        if batch.is_empty() || !self.can_run() || unanswered.count() >= MAX_UNANSWERED {
            return false;
        }
        self.run(&batch);
        true
    }
}
