//! From a program that runs to its verdict and a small failing input. Nothing here knows of
//! processes, so all of it is tested with functions for programs.

mod habits;
mod judgement;
mod remarks;
mod runs;
mod search;
mod session;
mod shrink;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub(crate) use judgement::Judgement;

use super::clock::Deadline;
use super::diagnose::{Outcome, Subject};
use super::finding::OtherProblem;
use super::options::{DEFAULT_RUNS, Options, Progress};
use super::trial::Trial;
use super::verdict::Verdict;
use crate::exec::Error;
use crate::exec::program::{Mode, Program};
use crate::puzzle::Puzzle;
use crate::puzzle::lookalike::easy_cases;
use runs::Runs;
use session::Session;

/// Runs beyond the search's, for a program that fails; diagnosis gets what the others leave.
const EXPLAINING_RUNS: usize = 140;
const SHRINKING_RUNS: usize = 40;
const FIRST_MOVE_RUNS: usize = 10;
const RERUNS: usize = 2;
/// For a program whose sets change their order. Two orders may each come up half of the time.
const RERUNS_WITH_SETS: usize = 10;
/// So many of an accepted program's first inputs are run cold too.
const COLD_SAMPLE: usize = 2;
/// From the first failure, how long shrinking may go on, and how long all runs may.
const SHRINKING_TIME: Duration = Duration::from_secs(18);
const EXPLAINING_TIME: Duration = Duration::from_secs(45);

/// Judges `program` by warm runs if it has any, and all over again cold if they prove to differ.
pub(crate) fn judge<'a, P: Puzzle>(
    puzzle: P,
    program: &'a dyn Program,
    options: &Options<'a, P::Case>,
    last_call: Option<Deadline<'a>>,
) -> Result<Judgement<'a, P>, Error> {
    if options.cold {
        program.go_cold();
    }
    let attempt = || {
        let mut runs = Runs::new(program, options.jobs, options.observer);
        runs.last_call = last_call;
        attempt(Judgement::new(Session::new(puzzle, runs)), options)
    };
    let judgement = attempt().unwrap_or_else(|WarmDiffers| {
        program.go_cold();
        attempt().unwrap_or_else(|_| unreachable!("a cold run needs no confirming"))
    });
    judgement.ensure_no_error()?;
    let session = &judgement.session;
    // Until a failure is found, only the last call can cut the runs short.
    if session.runs.was_cut_by_clock() && session.trials.iter().all(|it| it.failure().is_none()) {
        return Err(remarks::unfinished(session.trials.len()).into());
    }
    Ok(judgement)
}

/// A warm run gave something that a cold one did not.
struct WarmDiffers;

fn attempt<'a, P: Puzzle>(
    mut judgement: Judgement<'a, P>,
    options: &Options<'a, P::Case>,
) -> Result<Judgement<'a, P>, WarmDiffers> {
    (options.observer)(Progress::Searching);
    let mut failure = search::search(&mut judgement.session, options);
    if let Some(first) = &failure {
        confirm(&mut judgement.session, first)?;
        if judgement
            .session
            .trials
            .iter()
            .filter(|it| it.failure().is_none())
            .count()
            < 2
        {
            failure = reconsider(&mut judgement, first.clone(), options);
        }
    }
    let session = &mut judgement.session;
    match failure {
        None => {
            // The slowest run is the likeliest to pass a limit when it starts cold.
            let slowest = session.trials.iter().max_by_key(|it| it.run.cpu);
            let sample = session.trials.iter().take(COLD_SAMPLE).chain(slowest);
            for trial in sample.cloned().collect::<Vec<_>>() {
                confirm(session, &trial)?;
            }
            let noisy = session
                .trials
                .iter()
                .filter(|it| session.convention.has_extra_output(&it.run));
            judgement.shown = noisy
                .min_by_key(|it| session.puzzle.complexity(&it.case))
                .cloned();
        }
        Some(failure) if judgement.written_for.is_some() => judgement.shown = Some(failure),
        Some(failure) => {
            judgement.show(failure.clone(), options);
            (options.observer)(Progress::Shrinking);
            let smallest = reduce(&mut judgement, failure.clone(), options);
            if smallest.case != failure.case {
                confirm(&mut judgement.session, &smallest)?;
            }
            judgement.show(smallest.clone(), options);
            judge_if_explicable(&mut judgement, &smallest);
        }
    }
    judgement
        .notes
        .extend(remarks::extra_output(&judgement.session));
    Ok(judgement)
}

fn confirm<P: Puzzle>(session: &mut Session<P>, trial: &Trial<P::Case>) -> Result<(), WarmDiffers> {
    session.holds_cold(trial).then_some(()).ok_or(WarmDiffers)
}

/// A program that is wrong from the start may read a count of tests, or solve another problem.
/// Gives the failure that stands after that.
fn reconsider<P: Puzzle>(
    judgement: &mut Judgement<P>,
    failure: Trial<P::Case>,
    options: &Options<P::Case>,
) -> Option<Trial<P::Case>> {
    let session = &mut judgement.session;
    let easy = easy_cases(session.puzzle, search::cases(session.puzzle, options));
    if habits::reads_count(session, &easy) {
        session.restart_with_count();
        judgement.notes.push(remarks::test_count());
        return search::search(session, options);
    }
    let mut lookalikes = (options.lookalikes)(session.puzzle.site()).into_iter();
    if let Some(other) = lookalikes.find(|it| habits::solves(&mut session.runs, it)) {
        judgement.notes.push(remarks::written_for(&other));
        judgement.written_for = Some(OtherProblem {
            note: remarks::written_for(&other),
            arguments: other.arguments,
        });
    }
    Some(failure)
}

/// Shrinks `failure` and finds its first wrong move, leaving the rest of the runs and the clock.
fn reduce<'a, P: Puzzle>(
    judgement: &mut Judgement<'a, P>,
    failure: Trial<P::Case>,
    options: &Options<'a, P::Case>,
) -> Trial<P::Case> {
    let session = &mut judgement.session;
    let last_deadline = Deadline::after(EXPLAINING_TIME, options.clock);
    session.runs.deadline = Some(Deadline::after(SHRINKING_TIME, options.clock));
    session.runs.budget = session.runs.count + SHRINKING_RUNS;
    let mut failure = shrink::shrink(session, failure);

    session.runs.budget += FIRST_MOVE_RUNS;
    session.runs.deadline = Some(last_deadline);
    if let Some((wrong_move, prefix)) = shrink::first_wrong_move(session, &failure) {
        judgement.first_wrong_move = Some(wrong_move);
        failure = prefix;
    }
    session.runs.budget = options
        .runs
        .max(DEFAULT_RUNS)
        .saturating_add(EXPLAINING_RUNS);
    failure
}

/// A failure has an explanation in the rules only if it repeats, and is about the answer itself.
fn judge_if_explicable<P: Puzzle>(judgement: &mut Judgement<P>, failure: &Trial<P::Case>) {
    if !matches!(
        failure.failure(),
        Some(Verdict::WrongAnswer | Verdict::RuntimeError)
    ) {
        return;
    }
    let session = &mut judgement.session;
    let input = session.convention.input(&failure.case);
    let has_sets = session.runs.program.may_depend_on_set_order();
    let reruns = match (has_sets, session.is_slow()) {
        (true, false) => RERUNS_WITH_SETS,
        (true, true) | (false, false) => RERUNS,
        (false, true) => 1,
    };
    let changed = (0..reruns).find_map(|_| {
        let outcome = session
            .convention
            .outcome(&session.runs.again(&input, Mode::Alone)?);
        (outcome != failure.outcome).then(|| remarks::unstable(failure.outcome, outcome, has_sets))
    });
    let no_number = session
        .trials
        .iter()
        .all(|it| it.outcome == Outcome::NoAnswer);
    let excuse = changed
        .or(no_number.then(remarks::no_number))
        .or_else(|| remarks::answer_is_there(session));
    match excuse {
        Some(note) => {
            judgement.notes.push(note);
            judgement.first_wrong_move = None;
        }
        None => judgement.explicable = true,
    }
}
