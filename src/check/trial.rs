//! One case run through a program: how it is handed over, and what came of it.

use std::fmt::Display;
use std::sync::Arc;

use super::answer_spot::AnswerSpot;
use super::diagnose::Outcome;
use super::verdict::Verdict;
use crate::exec::program::Run;
use crate::exec::runner::Ending;

/// How a program takes a case, and where it prints the answer.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Convention {
    /// It reads a count of tests before the case.
    pub(crate) reads_count: bool,
    pub(crate) spot: AnswerSpot,
}

impl Convention {
    /// What the judge expects.
    pub(crate) const PLAIN: Self = Self {
        reads_count: false,
        spot: AnswerSpot::END,
    };
    pub(crate) const COUNTED: Self = Self {
        reads_count: true,
        ..Self::PLAIN
    };

    pub(crate) fn input(self, case: &impl Display) -> String {
        let count = if self.reads_count { "1\n" } else { "" };
        format!("{count}{case}")
    }

    pub(crate) fn outcome(self, run: &Run) -> Outcome {
        match run.ending {
            Ending::Normal => self
                .spot
                .read(&run.printed)
                .map_or(Outcome::NoAnswer, Outcome::Answer),
            Ending::Crashed(_) => Outcome::Crash,
            _ => Outcome::NoAnswer,
        }
    }

    /// Whether a number came with other text.
    pub(crate) fn has_extra_output(self, run: &Run) -> bool {
        let plain = run.printed.sole.is_some() || (self.reads_count && run.printed.is_one_test);
        run.ending == Ending::Normal && !plain && !run.printed.last.is_empty()
    }
}

#[derive(Clone)]
pub(crate) struct Trial<Case> {
    pub(crate) case: Case,
    pub(crate) expected: u128,
    pub(crate) run: Arc<Run>,
    pub(crate) outcome: Outcome,
}

impl<Case> Trial<Case> {
    /// `None` if the answer is right, whatever else was printed.
    pub(crate) fn failure(&self) -> Option<Verdict> {
        match (self.run.ending, self.outcome) {
            (_, Outcome::Answer(got)) if u128::try_from(got) == Ok(self.expected) => None,
            (Ending::Normal, _) => Some(Verdict::WrongAnswer),
            (Ending::Crashed(_) | Ending::TooManyProcesses, _) => Some(Verdict::RuntimeError),
            (Ending::OutOfTime | Ending::Stalled, _) => Some(Verdict::TimeLimit),
            (Ending::OutOfMemory, _) => Some(Verdict::MemoryLimit),
            (Ending::TooMuchOutput, _) => Some(Verdict::OutputLimit),
        }
    }
}
