//! Programs that read outside an array and go on.
//!
//! C and C++ need not crash there, and Python reads index -1 from the end. No model foretells what
//! they then print, but it does foretell on which inputs they go wrong, and at which move.

use super::evidence::Tally;
use super::search::{differing, differing_answers, separating};
use super::suspects::{Suspect, modest_mistakes};
use super::{Diagnosable, Lab, Outcome};
use crate::puzzle::mistake::Prediction;
use crate::puzzle::probe::Seen;

/// Fewer runs than this, on either side, could be chance.
const MIN_RUNS: usize = 4;
/// How many of the closest fits are told apart.
const LINE_UP: usize = 12;

/// A mistake whose rules are undefined just where the program fails.
pub(super) enum Overrun<P: Diagnosable> {
    /// It also foretold fresh wrong answers, or the program shows there that it is out of bounds.
    Certain(Suspect<P>),
    /// Another slip at the same point would look the same.
    Lead(Suspect<P>),
}

pub(super) fn overrun<P: Diagnosable>(lab: &mut Lab<'_, P>) -> Option<Overrun<P>> {
    let all = modest_mistakes::<P>().map(|mistake| Suspect {
        mistakes: vec![mistake],
        rules: lab.puzzle.rules(&[mistake]),
        tally: Tally::default(),
    });
    let mut suspects = closest(lab, all.collect());
    let line_up: Vec<&P::Rules> = suspects.iter().take(LINE_UP).map(|it| &it.rules).collect();
    if line_up.len() > 1 {
        let cases = separating(lab, &line_up, 2 * MIN_RUNS);
        lab.run(&cases);
        suspects = closest(lab, suspects);
    }
    let leader = suspects.into_iter().next()?;

    // Any fault shows on long inputs, which reach everything. So stop inputs at the very move.
    let pair = [&leader.rules, &lab.puzzle.rules(&[])];
    let long = differing(lab, pair, Vec::new(), 2 * MIN_RUNS);
    let cut = |case: &P::Case| {
        (1..=lab.puzzle.move_count(case)?)
            .filter_map(|moves| lab.puzzle.prefix(case, moves))
            .find(|prefix| P::play(&leader.rules, prefix) == Prediction::Undefined)
    };
    let sharp: Vec<P::Case> = long.iter().filter_map(cut).collect();
    lab.run(&sharp);
    let failed = |case: &&P::Case| lab.seen(case).is_some_and(Seen::failed);
    let sharp_failures = sharp.iter().filter(failed).count();
    // Scoring nothing is a sign only where every harmless way of doing so has been ruled out.
    let on_margin = Some(leader.mistakes[0].kind.name) == P::LEAVES_THE_BOARD;
    let crashed = |case| {
        lab.seen(case)
            .is_some_and(|seen| seen.outcome == Outcome::Crash)
    };
    let signs = sharp
        .iter()
        .filter(|case| crashed(case) || on_margin && scores_nothing(lab, case))
        .count();

    let defined = differing_answers(lab, pair, MIN_RUNS);
    lab.run(&defined);
    let foretold = defined
        .iter()
        .filter(|case| lab.seen(case).is_some())
        .count();
    while lab.run_more_chosen() {}

    let leader = closest(lab, vec![leader]).pop()?;
    let telling = sharp_failures >= MIN_RUNS
        && 2 * sharp_failures > sharp.len()
        && leader.tally.agreed - leader.tally.failures_agreed >= MIN_RUNS;
    let shown = defined.is_empty() && 2 * signs >= sharp.len();
    let foretells = foretold >= MIN_RUNS
        && leader.tally.is_consistent()
        && leader.tally.agreed >= leader.tally.open;
    if leader.tally.is_sharp() && (foretells || shown && telling) {
        Some(Overrun::Certain(leader))
    } else {
        telling.then_some(Overrun::Lead(leader))
    }
}

/// Whether the last move scored nothing, as one onto a zeroed array's margin does.
fn scores_nothing<P: Diagnosable>(lab: &Lab<'_, P>, case: &P::Case) -> bool {
    let before = lab
        .puzzle
        .move_count(case)
        .and_then(|moves| lab.puzzle.prefix(case, moves - 1));
    let total = before.map_or(0, |before| lab.puzzle.answer(&before).cast_signed());
    lab.seen(case)
        .is_some_and(|seen| seen.outcome == Outcome::Answer(total))
}

/// Those that no run contradicts and that leave some failure open, the fewest lucky passes first.
fn closest<P: Diagnosable>(lab: &Lab<'_, P>, mut suspects: Vec<Suspect<P>>) -> Vec<Suspect<P>> {
    suspects.retain_mut(|suspect| {
        let tally = Tally::of(lab, &suspect.rules);
        suspect.tally = tally.unwrap_or_default();
        suspect.tally.failures_open > 0
    });
    suspects.sort_by_key(|suspect| suspect.tally.lucky_passes());
    suspects
}
