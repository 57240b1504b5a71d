//! Choosing the failing input to show, so that it shows what the text is about.

use super::inquiry::{Inquiry, Match, Mistakes};
use super::propose::minor;
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::diagnosable::{Diagnosable, Observation};
use crate::catalogue::dice::mistake::{Mistake, Prediction};

/// `current` if it is among `cases`, or if there are none; else the simplest of them.
fn among<'a, P: Puzzle>(
    puzzle: P,
    cases: impl Iterator<Item = &'a P::Case>,
    current: &'a P::Case,
) -> P::Case {
    let best = cases.min_by_key(|&case| (case != current, puzzle.complexity(case)));
    best.unwrap_or(current).clone()
}

/// An input that fails because of `mistakes`, and not of the minor one while there are others.
/// It also puts first the mistakes that this input shows.
pub(super) fn of_mistakes<P: Diagnosable>(
    inquiry: &mut Inquiry<'_, P>,
    mistakes: &mut Mistakes<P>,
    current: &P::Case,
) -> P::Case {
    let puzzle = inquiry.seen.puzzle;
    let is_minor = |mistake: &Mistake<P::Draft>| {
        minor::<P>().is_some_and(|minor| minor.kind.name == mistake.kind.name)
    };
    let mut serious = mistakes.clone();
    serious.retain(|mistake| !is_minor(mistake) || mistakes.len() == 1);
    let (all, rules) = (puzzle.rules(mistakes), puzzle.rules(&serious));

    // An overrun is shown by any failure where it happens; other mistakes by their own answers.
    let overruns = serious.iter().any(|mistake| mistake.kind.overruns);
    let shows = |inquiry: &Inquiry<'_, P>, run: &Observation<P::Case>| {
        let matched = inquiry.compare(&rules, run);
        run.failed() && (matched == Match::Agrees || matched == Match::Open && overruns)
    };
    let showing = inquiry.seen.failures().filter(|run| shows(inquiry, run));
    let mut case = among(puzzle, showing.map(|run| &run.case), current);
    if case != *current {
        // Shrinking by the mistaken rules needs no runs. One run then checks that the program
        // agrees.
        let fails = |case: &P::Case| {
            let predicted = P::play(&rules, case);
            predicted != puzzle.truth(case)
                && predicted == P::play(&all, case)
                && (overruns || predicted != Prediction::Undefined)
        };
        let step = |case: &P::Case| puzzle.simpler(case).into_iter().find(fails);
        let small = std::iter::successors(step(&case), step).last();
        inquiry.run(small.as_slice());
        let proved = small.filter(|small| {
            inquiry
                .seen
                .on(small)
                .is_some_and(|run| shows(inquiry, run))
        });
        case = proved.unwrap_or(case);
    }

    let mut ordered = mistakes.clone();
    ordered.sort_by_key(|&mistake| {
        (
            is_minor(&mistake),
            P::play(&puzzle.rules(&[mistake]), &case) == puzzle.truth(&case),
        )
    });
    // Edits of one table entry do not commute.
    if puzzle.rules(&ordered) == all {
        *mistakes = ordered;
    }
    case
}
