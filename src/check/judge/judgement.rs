//! What judging has learnt of a program, and the runs that later stages may add to it.

use super::session::Session;
use super::shrink::{WrongTurn, first_wrong_turn};
use crate::check::finding::{Counterexample, Finding, OtherProblem, Score};
use crate::check::options::{Options, Progress};
use crate::check::trial::{Outcome, Trial};
use crate::check::verdict::Verdict;
use crate::exec::excerpt;
use crate::problem::Input;
use crate::source::Note;
use crate::text::{Text, printable};

/// Scoring stops after this many runs have passed a limit, since each takes the whole limit.
const MAX_SLOW_FAILURES: usize = 3;

pub(crate) struct Judgement<'a> {
    pub(crate) session: Session<'a>,
    /// The trial that the report shows, for failing or for its extra output.
    pub(super) shown: Option<Trial>,
    pub(crate) first_wrong_turn: Option<WrongTurn>,
    pub(crate) notes: Vec<Note>,
    pub(crate) written_for: Option<OtherProblem>,
    /// Whether a mistake in the rules could explain the failure.
    pub(crate) explicable: bool,
}

impl<'a> Judgement<'a> {
    pub(super) fn new(session: Session<'a>) -> Self {
        Self {
            session,
            shown: None,
            first_wrong_turn: None,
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

    /// The counterexample, unless it is right there or solves another problem.
    pub(crate) fn failure(&self) -> Option<&Trial> {
        (self.shown.as_ref()).filter(|it| !it.is_right && self.written_for.is_none())
    }

    /// Makes `failure` the one to report, and tells the user at once.
    pub(super) fn show(&mut self, failure: Trial, options: &Options) {
        let counterexample = self.counterexample(&failure);
        self.shown = Some(failure);
        (options.observer)(Progress::Failed(self.verdict(), &counterexample));
    }

    /// Reports `input` instead, if it was run and fails cold too. Says whether it is now the one.
    pub(crate) fn prefer(&mut self, input: &Input) -> bool {
        if self.shown.as_ref().is_some_and(|it| it.input == *input) {
            return true;
        }
        let failure = self.session.known(input).filter(|it| !it.is_right).cloned();
        let Some(failure) = failure.filter(|it| self.session.holds_cold(it)) else {
            return false;
        };
        self.first_wrong_turn = first_wrong_turn(&mut self.session, &failure);
        self.shown = Some(failure);
        true
    }

    fn passes(&self, input: &Input) -> bool {
        self.session.known(input).is_some_and(|it| it.is_right)
    }

    /// Writes what the runs so far show into `finding`.
    pub(crate) fn conclude(&self, own_inputs: &[Input], finding: &mut Finding) {
        finding.verdict = self.verdict();
        finding.runs = self.session.runs.count;
        finding.inputs = self.session.trials.len();
        finding.own_inputs_passed = own_inputs.iter().map(|it| self.passes(it)).collect();
        finding.notes.extend(self.notes.iter().cloned());
        finding.counterexample = self.shown.as_ref().map(|it| self.counterexample(it));
        finding.written_for = self.written_for.clone();
    }

    /// Runs the rest of the chosen inputs. One that is never run counts as failed, unless it was
    /// our own time that ran out: then there is no score.
    pub(crate) fn score(&mut self) -> Option<Score> {
        let session = &mut self.session;
        let chosen = session.lab.problem.chosen_inputs();
        session.runs.budget = usize::MAX;
        let is_slow = |it: &&Trial| {
            use Verdict::{MemoryLimit, OutputLimit, TimeLimit};
            matches!(it.failure(), Some(TimeLimit | MemoryLimit | OutputLimit))
        };
        let batch = session.lab.jobs * 2;
        for (at, input) in chosen.iter().enumerate() {
            if session.trials.iter().filter(is_slow).count() >= MAX_SLOW_FAILURES {
                break;
            }
            if at % batch == 0 {
                session.run_ahead(&chosen[at..chosen.len().min(at + batch)]);
            }
            session.try_input(input)?;
        }
        Some(Score {
            passed: chosen.iter().filter(|input| self.passes(input)).count(),
            of: chosen.len(),
        })
    }

    fn counterexample(&self, trial: &Trial) -> Counterexample {
        let end = || excerpt::of_output(&trial.run.output);
        let (got, picked) = match (&trial.outcome, trial.failure()) {
            (Outcome::Answer(answer), Some(_)) => (
                printable_lines(answer),
                self.session.convention.spot.is_some() && trial.printed.sole.is_none(),
            ),
            (_, Some(Verdict::OutputLimit)) => (String::new(), false),
            _ => (end(), false),
        };
        Counterexample {
            input: trial.input.clone(),
            expected: printable_lines(&trial.expected),
            got,
            picked_from: picked.then(end),
            ending: match trial.run.stuck_loop {
                Some(_) => Some(Text::fixed("never ends", "끝나지 않음")),
                None => self.session.runs.program.describe(trial.run.ending),
            },
            stderr: trial.run.stderr.clone(),
        }
    }
}

fn printable_lines(output: &str) -> String {
    output.lines().map(printable).collect::<Vec<_>>().join("\n")
}
