//! From a patch that passes the search's few tests to a smallest one that passes many.

use std::time::Duration;

use super::executor::is_interpreted;
use super::inputs::{Mark, TOLERATED, Test};
use super::patch::Patch;
use super::screening::Screening;
use super::search::Search;
use super::tiers::change;
use crate::exec::Profile;
use crate::puzzle::hints::{Mendable, Slip};
use crate::source::Edit;
use crate::source::mutate::mutations;

const MAX_REFINEMENTS: usize = 200;

/// A patch with no hunk to spare, and the number of inputs that it was right on.
pub(super) struct Survivor {
    pub(super) patch: Patch,
    pub(super) inputs: usize,
}

/// The next patch that is right on all that a check runs, or on as much as `time` allows.
pub(super) fn next_survivor<P: Mendable>(
    search: &mut Search<'_, P>,
    time: Duration,
) -> Option<Survivor> {
    let cases = search.maker.broad();
    let tests: Vec<Test> = cases.iter().map(|it| search.maker.plain(it)).collect();
    loop {
        let patch = search.next_patch()?;
        let marks = until_wrong(search, &patch, &tests, time, |it| !it.is_right());
        match marks.iter().position(|it| !it.is_right()) {
            Some(failed) => search.learn(&cases[failed]),
            None => {
                let patch = minimised(search, patch, &tests[..marks.len()]);
                return Some(Survivor {
                    patch,
                    inputs: marks.len(),
                });
            }
        }
    }
}

/// Its marks on whole games, up to the first that is `wrong` or until `time` is spent.
fn until_wrong<P: Mendable>(
    search: &Search<'_, P>,
    patch: &Patch,
    tests: &[Test],
    time: Duration,
    wrong: fn(&Mark) -> bool,
) -> Vec<Mark> {
    let (executor, Some(whole)) = (search.executor, search.tiers.last()) else {
        return Vec::new();
    };
    let (source, unchanged) = (
        whole.adapt(&patch.apply(search.maker.failing.source)),
        change(Vec::new()),
    );
    let (judged, batch);
    let run: &(dyn Fn(&Test) -> Mark + Sync) = if is_interpreted(&source) {
        batch = executor.batch(&source, vec![&unchanged]);
        &|test| batch.run(0, test, None)
    } else {
        // Built as the judge would, since undefined behaviour may show only then.
        judged = executor.program(&source, Profile::Judge);
        &|test| {
            judged
                .as_ref()
                .map_or_else(Mark::default, |it| executor.run(it, "", test, None))
        }
    };
    let until = executor.spent().saturating_add(time);
    executor.each(
        tests.len(),
        |at| run(&tests[at]),
        |it| wrong(it) || executor.spent() > until,
    )
}

/// Tries to put a change of a few tokens in place of each roll that was rewritten whole.
pub(super) fn refined<P: Mendable>(search: &Search<'_, P>, mut patch: Patch) -> Patch {
    let failing = search.maker.failing;
    let Some(whole) = search.tiers.last() else {
        return patch;
    };
    for reason in patch.live_reasons() {
        let own: Vec<_> = patch
            .hunks
            .iter()
            .filter(|it| it.reasons.contains(&reason))
            .collect();
        let ([hunk], Slip::Roll) = (&own[..], patch.reasons[reason].slip) else {
            continue;
        };
        let rest = patch.without(|_, it| it.reasons.contains(&reason));
        let source = rest.apply(failing.source);
        let lines = failing.source.user_line(hunk.edit.range.start)
            ..=failing.source.user_line(hunk.edit.range.end);
        let mut small = mutations(&source, &failing.puzzle.facts());
        small.retain(|it| {
            it.slip != Slip::Roll
                && it
                    .edits
                    .iter()
                    .all(|it| lines.contains(&source.user_line(it.range.start)))
        });
        small.truncate(MAX_REFINEMENTS);
        let batch = search.executor.batch(&source, small.iter().collect());
        let before = vec![Mark::default(); whole.tests.len()];
        let screening = Screening {
            executor: search.executor,
            batch: &batch,
            tests: &whole.tests,
            before: &before,
            time: &|_| whole.min_time * 2,
        };
        if let Some(number) = screening.first_perfect() {
            patch = rest.then(source.text(), &small[number]);
        }
    }
    patch
}

/// A patch may work by making a statement do nothing, as a test that is never true does. Then the
/// statement is the fault, and is removed instead.
pub(super) fn without_dead_code<P: Mendable>(search: &Search<'_, P>, patch: Patch) -> Patch {
    let failing = search.maker.failing;
    let cases = search.maker.broad();
    let tests: Vec<Test> = cases.iter().map(|it| search.maker.plain(it)).collect();
    for reason in patch.live_reasons() {
        let mut own = patch.hunks.iter().filter(|it| it.reasons.contains(&reason));
        let (Some(hunk), None) = (own.next(), own.next()) else {
            continue;
        };
        let Some(changed) = failing.source.user_range(hunk.edit.range.clone()) else {
            continue;
        };
        let rest = patch.without(|_, it| it.reasons.contains(&reason));
        let source = rest.apply(failing.source);
        let covers = |edit: &Edit| {
            let is_removal = ["", "pass", ";", "{}"].contains(&edit.text.trim());
            let removed = source.user_range(edit.range.clone()).filter(|_| is_removal);
            removed.is_some_and(|it| {
                it.start <= changed.start && changed.end <= it.end && it != changed
            })
        };
        let mut removals = mutations(&source, &failing.puzzle.facts());
        removals
            .retain(|it| it.slip == Slip::Extra && matches!(&it.edits[..], [only] if covers(only)));
        removals.sort_by_key(|it| it.edits[0].range.len());
        // An `if` goes with the one statement in it, so the search goes outwards while it succeeds.
        let is_right = |patch: &Patch| {
            let marks = until_wrong(search, patch, &tests, search.executor.budget() / 15, |it| {
                !it.is_right()
            });
            !marks.is_empty() && marks.iter().all(|it| it.is_right())
        };
        let smaller = removals.iter().map(|it| rest.then(source.text(), it));
        if let Some(outermost) = smaller.take_while(is_right).last() {
            return outermost;
        }
    }
    patch
}

fn minimised<P: Mendable>(search: &Search<'_, P>, mut patch: Patch, passed: &[Test]) -> Patch {
    let Some(whole) = search.tiers.last() else {
        return patch;
    };
    let source = search.maker.failing.source;
    let tests = [&whole.tests[..], passed].concat();
    let marks = |patch: &Patch, tests: &[Test]| {
        until_wrong(search, patch, tests, Duration::MAX, |it| {
            it.points < TOLERATED
        })
    };
    let is_right = |patch: &Patch| {
        !patch.hunks.is_empty()
            && until_wrong(search, patch, &tests, Duration::MAX, |it| !it.is_right())
                .iter()
                .all(|it| it.is_right())
    };
    for reason in (0..patch.reasons.len()).rev() {
        let smaller = patch.without_reason(reason);
        if smaller.apply(source).text() == patch.apply(source).text() {
            continue;
        } else if is_right(&smaller) {
            patch = smaller;
        } else if P::TOLERATED.is_some()
            && matches!(
                patch.reasons[reason].slip,
                Slip::Skip | Slip::Jump | Slip::Guard
            )
        {
            let marks = marks(&smaller, &whole.tests);
            patch.reasons[reason].optional = marks.iter().all(|it| it.points >= TOLERATED)
                && marks.iter().any(|it| !it.is_right());
        }
    }
    // The edits of one mutation may be separate too, where it makes one change in several places.
    for at in (0..patch.hunks.len()).rev() {
        let reasons = &patch.hunks[at].reasons;
        let is_repeat = reasons.iter().all(|&it| {
            matches!(
                patch.reasons[it].slip,
                Slip::Operator
                    | Slip::Constant
                    | Slip::Variable
                    | Slip::Size
                    | Slip::Roll
                    | Slip::Extra
            )
        });
        let has_sibling = patch
            .hunks
            .iter()
            .filter(|it| it.reasons.iter().any(|it| reasons.contains(it)))
            .count()
            > 1;
        let smaller = patch.without(|number, _| number == at);
        if is_repeat && has_sibling && is_right(&smaller) {
            patch = smaller;
        }
    }
    patch
}
