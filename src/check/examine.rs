//! The steps from a program that runs to its report: search, shrink, rerun, diagnose.

use std::time::{Duration, Instant};

use super::diagnose::{Diagnosable, Outcome, diagnose};
use super::habits;
use super::runs::Runs;
use super::session::{Session, Trial};
use super::shrink::{first_wrong_move, shrink};
use super::{
    Counterexample, DEFAULT_RUNS, Error, Note, Options, Progress, Report, Verdict, remarks, search,
};
use crate::exec::program::{Mode, Program};
use crate::puzzle::Puzzle;

/// Runs beyond the search's, for a program that fails; diagnosis gets what the others leave.
const EXPLAINING_RUNS: usize = 140;
const SHRINKING_RUNS: usize = 40;
const FIRST_MOVE_RUNS: usize = 10;
const RERUNS: usize = 2;
/// How long a failure is worked on, by default.
pub(crate) const EXPLAINING_TIME: Duration = Duration::from_secs(45);

/// `notes` are those on its source.
pub(super) fn examine<P: Diagnosable>(
    puzzle: P,
    program: &dyn Program,
    notes: Vec<Note>,
    options: &Options<P::Case>,
) -> Result<Report<P::Case>, Error> {
    let (mut session, mut report, to_diagnose) = observe(puzzle, program, notes, options);
    if let Some(case) = to_diagnose {
        session.runs.ensure_no_error()?;
        (options.observer)(Progress::Diagnosing);
        let diagnosis = diagnose(puzzle, &mut session, &case, options.seed);
        if let Some(note) = remarks::answer_is_there(&session.trials) {
            report.notes.push(note);
            report.first_wrong_move = None;
        } else {
            if diagnosis.mistakes.is_empty() {
                report
                    .notes
                    .extend(remarks::seldom_right(puzzle, &session.trials));
            }
            report.diagnosis = Some(diagnosis);
        }
    }
    session.runs.ensure_no_error()?;
    report.runs = session.runs.count;
    report.inputs = session.trials.len();
    report.truncated = session.runs.was_cut_by_clock();
    Ok(report)
}

/// All but the diagnosis, and the case to diagnose if the failure is of a kind that can be.
pub(super) fn observe<'a, P: Puzzle>(
    puzzle: P,
    program: &'a dyn Program,
    notes: Vec<Note>,
    options: &Options<'a, P::Case>,
) -> (Session<'a, P>, Report<P::Case>, Option<P::Case>) {
    let mut report = Report {
        notes,
        ..Report::new("", Verdict::Accepted)
    };
    let mut session = Session::new(puzzle, Runs::new(program, options.jobs, options.observer));
    let most_runs = options.runs;
    (options.observer)(Progress::Searching);
    let mut failure = search::search(&mut session, options, most_runs);

    let right = session
        .trials
        .iter()
        .filter(|trial| trial.failure().is_none());
    if failure.is_some() && right.count() < 2 {
        let easy = crate::puzzle::lookalike::easy_cases(puzzle, search::cases(puzzle, options));
        if habits::reads_count(&mut session, &easy) {
            session = session.with_count();
            report.notes.push(remarks::test_count());
            failure = search::search(&mut session, options, most_runs);
        } else if let Some(rival) = (options.rivals)()
            .into_iter()
            .find(|it| habits::solves(&mut session.runs, it))
        {
            report.notes.push(remarks::written_for(&rival));
            report.belongs_to = rival.arguments;
            remarks::settle_notes(&mut session, &mut report.notes);
            report.conclude(program, failure.as_ref());
            return (session, report, None);
        }
    }
    remarks::settle_notes(&mut session, &mut report.notes);

    let Some(failure) = failure else {
        let noisy = session
            .trials
            .iter()
            .filter(|trial| session.has_extra_output(&trial.ran));
        if let Some(trial) = noisy.min_by_key(|trial| puzzle.complexity(&trial.case)) {
            report.conclude(program, Some(trial));
        }
        return (session, report, None);
    };
    (options.observer)(Progress::Shrinking);
    let failure = reduce(&mut session, failure, &mut report, options);
    report.conclude(program, Some(&failure));
    let explicable = matches!(report.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    let mut to_diagnose = explicable.then(|| failure.case.clone());
    if explicable && let Some(note) = rerun(&mut session, &failure) {
        report.notes.push(note);
        report.first_wrong_move = None;
        to_diagnose = None;
    } else if explicable
        && session
            .trials
            .iter()
            .all(|trial| trial.outcome == Outcome::NoAnswer)
    {
        report.notes.push(remarks::no_number());
        to_diagnose = None;
    }
    (session, report, to_diagnose)
}

/// Shrinks `failure` and finds its first wrong move, leaving the rest of the runs and the clock.
fn reduce<P: Puzzle>(
    session: &mut Session<P>,
    failure: Trial<P::Case>,
    report: &mut Report<P::Case>,
    options: &Options<P::Case>,
) -> Trial<P::Case> {
    let (started, spent) = (Instant::now(), session.runs.count);
    session.runs.budget = spent + SHRINKING_RUNS;
    session.runs.deadline = Some(started + options.explaining_time * 2 / 5);
    let mut failure = shrink(session, failure);

    session.runs.budget += FIRST_MOVE_RUNS;
    session.runs.deadline = Some(started + options.explaining_time);
    if matches!(failure.outcome, Outcome::Answer(_))
        && let Some((wrong_move, prefix)) = first_wrong_move(session, &failure)
    {
        report.first_wrong_move = Some(wrong_move);
        failure = prefix;
    }
    session.runs.budget = options
        .runs
        .max(DEFAULT_RUNS)
        .saturating_add(EXPLAINING_RUNS);
    failure
}

/// A note, if the program does something else on the same input.
fn rerun<P: Puzzle>(session: &mut Session<P>, failure: &Trial<P::Case>) -> Option<Note> {
    let input = session.input(&failure.case);
    (0..RERUNS).find_map(|_| {
        let again = session.runs.again(&input, Mode::Alone)?;
        let outcome = session.outcome_of(&again);
        (outcome != failure.outcome).then(|| remarks::unstable(failure.outcome, outcome))
    })
}

impl<Case: Clone> Report<Case> {
    /// Takes the verdict from `trial`, which is shown either for failing or for its extra output.
    fn conclude(&mut self, program: &dyn Program, trial: Option<&Trial<Case>>) {
        let Some(trial) = trial else { return };
        self.verdict = trial.failure().unwrap_or(Verdict::ExtraOutput);
        let picked = trial.failure().is_some()
            && matches!(trial.outcome, Outcome::Answer(_))
            && trial.ran.printed.sole.is_none();
        self.counterexample = Some(Counterexample {
            picked_from: picked.then(|| trial.ran.printed.ending.clone()),
            case: trial.case.clone(),
            expected: trial.expected,
            got: match trial.outcome {
                Outcome::Answer(answer) if trial.failure().is_some() => answer.to_string(),
                _ if self.verdict == Verdict::OutputLimit => String::new(),
                _ => trial.ran.printed.ending.clone(),
            },
            ending: program.describe(trial.ran.ending),
            stderr: trial.ran.stderr.clone(),
        });
    }
}
