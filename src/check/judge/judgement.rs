//! What judging has learnt of a program, and the runs that later stages may add to it.

use super::session::Session;
use super::shrink::first_wrong_move;
use crate::check::diagnose::{Outcome, Subject};
use crate::check::finding::{Counterexample, Finding, OtherProblem, Score, WrongMove};
use crate::check::options::{Options, Progress};
use crate::check::trial::Trial;
use crate::check::verdict::Verdict;
use crate::exec::Error;
use crate::puzzle::Puzzle;
use crate::source::Note;
use crate::text::Text;

/// Scoring stops after this many runs have passed a limit, since each takes the whole limit.
const MAX_SLOW_FAILURES: usize = 3;

pub(crate) struct Judgement<'a, P: Puzzle> {
    pub(crate) session: Session<'a, P>,
    /// The trial that the report shows, for failing or for its extra output.
    pub(crate) shown: Option<Trial<P::Case>>,
    pub(crate) first_wrong_move: Option<WrongMove>,
    pub(crate) notes: Vec<Note>,
    pub(crate) written_for: Option<OtherProblem>,
    /// Whether a mistake in the rules could explain the failure.
    pub(crate) explicable: bool,
}

impl<'a, P: Puzzle> Judgement<'a, P> {
    pub(super) fn new(session: Session<'a, P>) -> Self {
        Self {
            session,
            shown: None,
            first_wrong_move: None,
            notes: Vec::new(),
            written_for: None,
            explicable: false,
        }
    }

    pub(crate) fn verdict(&self) -> Verdict {
        let shown = self.shown.as_ref();
        shown.map_or(Verdict::Accepted, |it| {
            it.failure().unwrap_or(Verdict::ExtraOutput)
        })
    }

    pub(crate) fn ensure_no_error(&self) -> Result<(), Error> {
        self.session.runs.ensure_no_error()
    }

    /// Makes `failure` the one to report, and tells the user at once.
    pub(super) fn show(&mut self, failure: Trial<P::Case>, options: &Options<P::Case>) {
        let counterexample = self.counterexample(&failure);
        self.shown = Some(failure);
        (options.observer)(Progress::Failed(self.verdict(), &counterexample));
    }

    /// Reports `case` instead, if it was run and fails cold too. Says whether it is now the one.
    pub(crate) fn prefer(&mut self, case: &P::Case) -> bool {
        if self.shown.as_ref().is_some_and(|it| it.case == *case) {
            return true;
        }
        let failure = self
            .session
            .known(case)
            .filter(|it| it.failure().is_some())
            .cloned();
        let Some(failure) = failure.filter(|it| self.session.holds_cold(it)) else {
            return false;
        };
        self.first_wrong_move = first_wrong_move(&mut self.session, &failure).map(|(it, _)| it);
        self.shown = Some(failure);
        true
    }

    /// Whether `case` was run, and answered rightly.
    pub(crate) fn passes(&self, case: &P::Case) -> bool {
        self.session
            .known(case)
            .is_some_and(|it| it.failure().is_none())
    }

    /// Writes what the runs so far show into `finding`.
    pub(crate) fn conclude(&self, finding: &mut Finding<P>) {
        finding.verdict = self.verdict();
        finding.runs = self.session.runs.count;
        finding.inputs = self.session.trials.len();
        finding.truncated |= self.session.runs.was_cut_by_clock();
        finding.notes.extend(self.notes.iter().cloned());
        finding.counterexample = self.shown.as_ref().map(|it| self.counterexample(it));
        finding.first_wrong_move = self.first_wrong_move.clone();
        finding.written_for = self.written_for.clone();
    }

    /// Runs the rest of the chosen cases. One that is never run counts as failed, unless it was
    /// our own time that ran out: then there is no score.
    pub(crate) fn score(&mut self) -> Option<Score> {
        let session = &mut self.session;
        let chosen = session.puzzle.chosen_cases();
        (session.runs.budget, session.runs.deadline) = (usize::MAX, None);
        for batch in chosen.chunks(session.runs.jobs * 2) {
            let slow = |it: &&Trial<P::Case>| {
                matches!(
                    it.failure(),
                    Some(Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
                )
            };
            if session.trials.iter().filter(slow).count() >= MAX_SLOW_FAILURES {
                break;
            }
            session.try_cases(batch);
            if batch.iter().any(|case| session.known(case).is_none()) {
                return None;
            }
        }
        Some(Score {
            passed: chosen.iter().filter(|case| self.passes(case)).count(),
            of: chosen.len(),
        })
    }

    fn counterexample(&self, trial: &Trial<P::Case>) -> Counterexample<P::Case> {
        let printed = &trial.run.printed;
        let (got, picked) = match (trial.outcome, trial.failure()) {
            (Outcome::Answer(answer), Some(_)) => (answer.to_string(), printed.sole.is_none()),
            (_, Some(Verdict::OutputLimit)) => (String::new(), false),
            _ => (printed.ending.clone(), false),
        };
        Counterexample {
            case: trial.case.clone(),
            expected: trial.expected,
            got,
            picked_from: picked.then(|| printed.ending.clone()),
            ending: match trial.run.stuck_loop {
                Some(_) => Some(Text::fixed("never ends", "끝나지 않음")),
                None => self.session.runs.program.describe(trial.run.ending),
            },
            stderr: trial.run.stderr.clone(),
        }
    }
}
