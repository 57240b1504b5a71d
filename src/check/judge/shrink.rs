//! Making a failure small, and finding the move at which it starts.
//!
//! Each step takes a case that is simpler under the puzzle's strict order and fails in the same
//! way, so shrinking ends, and what it ends with is a real failure. Runs are what it costs.

use std::time::Duration;

use super::session::Session;
use crate::check::diagnose::{Outcome, Subject};
use crate::check::finding::WrongMove;
use crate::check::trial::Trial;
use crate::check::verdict::Verdict;
use crate::puzzle::Puzzle;

/// A failure at a limit is slow to repeat, so it is made smaller only this many times.
const STEPS_AT_A_LIMIT: usize = 2;
/// The least time after which a run is suspected of never ending.
const SHORT_LIMIT: Duration = Duration::from_millis(60);
const SHORT_RUNS: usize = 30;

/// The simplest case found that fails as `failure` does, within the session's budget.
pub(super) fn shrink<P: Puzzle>(
    session: &mut Session<P>,
    failure: Trial<P::Case>,
) -> Trial<P::Case> {
    let puzzle = session.puzzle;
    let kind = Kind::of(&failure);
    let alike = session
        .trials
        .iter()
        .filter(|trial| Kind::of(trial) == kind);
    let simplest = alike.min_by(|one, other| {
        puzzle
            .complexity(&one.case)
            .cmp(&puzzle.complexity(&other.case))
    });
    let mut best = simplest.cloned().unwrap_or(failure);
    let mut steps_left = match kind.verdict {
        Some(Verdict::TimeLimit | Verdict::MemoryLimit) => {
            // The first of the chosen cases is small already.
            let is_first = puzzle.chosen_cases().first() == Some(&best.case);
            if is_first {
                0
            } else if let Some(small) = small_time_out(session, &best) {
                return small;
            } else {
                STEPS_AT_A_LIMIT
            }
        }
        _ => {
            let cut = shortest_prefix(session, &best, 2, |trial| Kind::of(trial) == kind);
            best = cut.map_or(best, |cut| cut.trial);
            usize::MAX
        }
    };
    // A cut that has just failed will likely fail again, so after a step the turn goes on from there.
    let (mut start, runs_before) = (0, session.runs.count);
    while steps_left > 0 {
        let candidates = puzzle.simpler(&best.case);
        let in_turn = (start..candidates.len()).chain(0..start.min(candidates.len()));
        let step = in_turn.into_iter().find_map(|at| {
            if session.runs.count - runs_before > session.affordable_runs().max(STEPS_AT_A_LIMIT) {
                return None;
            }
            let trial = session.try_case(&candidates[at])?;
            (Kind::of(trial) == kind).then(|| (at, trial.clone()))
        });
        let Some(step) = step else { break };
        (start, best) = step;
        steps_left -= 1;
    }
    best
}

/// A far simpler time-out, if the program is quick on other inputs and so likely loops for ever.
/// The steps use a short limit, and only the last is tried in earnest.
fn small_time_out<P: Puzzle>(
    session: &mut Session<P>,
    failure: &Trial<P::Case>,
) -> Option<Trial<P::Case>> {
    let passed = session.trials.iter().filter(|it| it.failure().is_none());
    let is_quick = passed.map(|it| it.run.cpu).all(|cpu| cpu < SHORT_LIMIT);
    if !is_quick || failure.failure() != Some(Verdict::TimeLimit) {
        return None;
    }
    let last_run = session.runs.count + SHORT_RUNS;
    let mut case = failure.case.clone();
    while let Some(simpler) = session.puzzle.simpler(&case).into_iter().find(|it| {
        let input = session.convention.input(it);
        session.runs.count < last_run && session.runs.outlasts(&input, SHORT_LIMIT)
    }) {
        case = simpler;
    }
    let trial = session.try_case(&case)?;
    (Kind::of(trial) == Kind::of(failure)).then(|| trial.clone())
}

/// A wrong number is not traded for no number at all, which says less.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Kind {
    verdict: Option<Verdict>,
    answered: bool,
}

impl Kind {
    fn of<Case>(trial: &Trial<Case>) -> Self {
        Self {
            verdict: trial.failure(),
            answered: matches!(trial.outcome, Outcome::Answer(_)),
        }
    }
}

struct Prefix<Case> {
    moves: u64,
    trial: Trial<Case>,
}

/// A prefix of `whole` that `fails` while the one before it does not, as far as the runs allow:
/// the first `one_by_one` in turn, then by doubling and halving.
fn shortest_prefix<P: Puzzle>(
    session: &mut Session<P>,
    whole: &Trial<P::Case>,
    one_by_one: u64,
    fails: impl Fn(&Trial<P::Case>) -> bool,
) -> Option<Prefix<P::Case>> {
    let puzzle = session.puzzle;
    let mut failing = Prefix {
        moves: puzzle.move_count(&whole.case)?,
        trial: whole.clone(),
    };
    let mut passing = 0;
    while passing + 1 < failing.moves {
        let moves = if passing < one_by_one {
            passing + 1
        } else {
            (passing * 2).min(passing.midpoint(failing.moves))
        };
        match session.try_case(&puzzle.prefix(&whole.case, moves)?) {
            Some(trial) if fails(trial) => {
                failing = Prefix {
                    moves,
                    trial: trial.clone(),
                }
            }
            Some(_) => passing = moves,
            None => break,
        }
    }
    Some(failing)
}

/// Where the total first goes wrong, and `failure` stopped there. The answers for 1, 2, 3... moves
/// are the running totals, so their differences are the program's own scores.
pub(super) fn first_wrong_move<P: Puzzle>(
    session: &mut Session<P>,
    failure: &Trial<P::Case>,
) -> Option<(WrongMove, Trial<P::Case>)> {
    let puzzle = session.puzzle;
    if !matches!(failure.outcome, Outcome::Answer(_)) {
        return None;
    }
    let (moves, runs_left) = (
        puzzle.move_count(&failure.case)?,
        session.runs.left() as u64,
    );
    let one_by_one = if moves <= runs_left + 1 { moves } else { 1 };
    let Prefix {
        moves: number,
        trial,
    } = shortest_prefix(session, failure, one_by_one, |trial| {
        trial.failure().is_some()
    })?;
    let right_total = |moves| {
        let known = session.known(&puzzle.prefix(&failure.case, moves)?)?;
        known.failure().is_none().then_some(known.expected)
    };
    let before = i128::try_from(if number == 1 {
        0
    } else {
        right_total(number - 1)?
    })
    .ok()?;
    let Outcome::Answer(got) = trial.outcome else {
        return None;
    };
    let wrong = WrongMove {
        number,
        expected_gain: i128::try_from(trial.expected).ok()? - before,
        got_gain: got.checked_sub(before)?,
        surely_first: (1..number).all(|moves| right_total(moves).is_some()),
        description: puzzle.describe_move(&failure.case, number),
    };
    Some((wrong, trial))
}
