//! Looking for the first case on which a program fails.

use super::session::Session;
use crate::check::answer_spot::AnswerSpot;
use crate::check::options::Options;
use crate::check::trial::Trial;
use crate::exec::program::Mode;
use crate::puzzle::{Puzzle, seeded};

/// Output with other text in it is not called wrong until this many runs have shown its shape.
const RUNS_TO_SEE_SHAPE: usize = 8;

/// The user's own cases, the chosen ones, then seeded ones without end.
pub(super) fn cases<P: Puzzle>(
    puzzle: P,
    options: &Options<P::Case>,
) -> impl Iterator<Item = P::Case> {
    let mut rng = seeded(options.seed);
    let own = options.own_cases.iter().cloned();
    let drawn = std::iter::repeat_with(move || puzzle.drawn_case(&mut rng));
    own.chain(puzzle.chosen_cases()).chain(drawn)
}

/// The first failure within `options.runs`, all runs so far included. Own cases are always tried.
pub(super) fn search<P: Puzzle>(
    session: &mut Session<P>,
    options: &Options<P::Case>,
) -> Option<Trial<P::Case>> {
    let mut cases = cases(session.puzzle, options);
    let mut waiting = Vec::new();
    let mut changing: Option<Vec<AnswerSpot>> = None;
    let mut failure = None;
    for tried in 0.. {
        let runs_left = options.runs.saturating_sub(session.runs.count);
        if runs_left == 0 && failure.is_none() && tried >= options.own_cases.len().max(1) {
            break;
        }
        if waiting.is_empty() {
            // Most wrong programs fail early, so the batches start small.
            let size = tried.min(session.runs.jobs * 8).min(runs_left).max(1);
            waiting.extend(cases.by_ref().take(size));
            session.run_ahead(&waiting);
            waiting.reverse();
        }
        let trial = session.try_case(&waiting.pop()?)?.clone();
        if session.convention.has_extra_output(&trial.run) {
            session.find_answers(changing.as_deref().unwrap_or_default());
        } else if trial.failure().is_some() {
            // Its output needs no reading, so it is a failure beyond doubt.
            return Some(trial);
        } else if failure.is_none() {
            continue;
        }
        failure = first_failure(session);
        if let Some(doubtful) = &failure
            && session.trials.len() >= RUNS_TO_SEE_SHAPE
        {
            if changing.is_none() {
                let spots = changing.insert(changing_spots(session, doubtful)?);
                session.find_answers(spots);
                failure = first_failure(session);
            }
            if failure.is_some() {
                break;
            }
        }
    }
    failure
}

fn first_failure<P: Puzzle>(session: &Session<P>) -> Option<Trial<P::Case>> {
    session
        .trials
        .iter()
        .find(|trial| trial.failure().is_some())
        .cloned()
}

/// Places that differ between two runs on one input, as a running time does.
fn changing_spots<P: Puzzle>(
    session: &mut Session<P>,
    trial: &Trial<P::Case>,
) -> Option<Vec<AnswerSpot>> {
    let again = session
        .runs
        .again(&session.convention.input(&trial.case), Mode::Alone)?;
    let mut spots = AnswerSpot::ranked(true);
    spots.retain(|spot| spot.read(&again.printed) != spot.read(&trial.run.printed));
    Some(spots)
}
