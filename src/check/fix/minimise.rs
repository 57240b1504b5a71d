//! From a patch that passes the search's few tests to a smallest one that passes many.

use std::time::Duration;

use super::patch::Patch;
use super::screening::Screening;
use super::search::Search;
use super::suite::broad;
use crate::check::mutants::{Batch, Credit, RIGHT, TOLERATED, Test};
use crate::exec::Profile;
use crate::source::Edit;
use crate::source::mutate::Effect;

const MAX_REFINEMENTS: usize = 200;

/// A patch with no hunk to spare, and the number of inputs that it was right on.
pub(super) struct Survivor {
    pub(super) patch: Patch,
    pub(super) inputs: usize,
}

/// The next patch that is right on all that a check runs, or on as much as `budget` allows.
pub(super) fn next_survivor(search: &mut Search, budget: Duration) -> Option<Survivor> {
    let inputs = broad(search.tester.failing);
    let tests = search.tester.plain_tests(&inputs);
    loop {
        let patch = search.next_patch()?;
        let credits = until_below(search, &patch, &tests, RIGHT, budget);
        match credits.iter().position(|it| !it.is_right()) {
            Some(failed) => search.learn(&inputs[failed]),
            None => {
                return Some(Survivor {
                    patch: minimised(search, patch, &tests[..credits.len()]),
                    inputs: credits.len(),
                });
            }
        }
    }
}

/// Its credits on whole inputs, up to the first that is below `points` or until `budget` is spent.
fn until_below(
    search: &Search,
    patch: &Patch,
    tests: &[Test],
    points: u32,
    budget: Duration,
) -> Vec<Credit> {
    let tester = search.tester;
    let source = (search.whole().adapt)(&patch.apply(tester.failing.source));
    let (judged, batch);
    let run: &(dyn Fn(usize) -> Credit + Sync) = if source.language().is_python() {
        batch = Batch::unchanged(tester, source);
        &|at| batch.run(0, &tests[at], None)
    } else {
        // Built as the judge would, since undefined behaviour may show only then.
        judged = tester.build(&source, Profile::Judge);
        &|at| {
            judged
                .as_ref()
                .map_or_else(Credit::default, |it| tester.run(it, "", &tests[at], None).0)
        }
    };
    let until = tester.spent().saturating_add(budget);
    tester.each(tests.len(), run, |it| {
        it.points < points || tester.spent() > until
    })
}

fn is_right(search: &Search, patch: &Patch, tests: &[Test], budget: Duration) -> bool {
    let credits = || until_below(search, patch, tests, RIGHT, budget);
    !patch.hunks.is_empty() && credits().iter().all(|it| it.is_right())
}

/// Tries to put a change of a few tokens in place of each passage that was rewritten whole.
pub(super) fn refined(search: &Search, mut patch: Patch) -> Patch {
    let (base, tests) = (search.tester.failing.source, &search.whole().tests);
    for reason in patch.live_reasons() {
        let Some(edit) = patch.only_edit(reason) else {
            continue;
        };
        if patch.reasons[reason].operator.effect != Effect::Rewrite {
            continue;
        }
        let lines = base.user_line(edit.range.start)..=base.user_line(edit.range.end);
        let rest = patch.without(|_, it| it.reasons.contains(&reason));
        let source = rest.apply(base);
        let is_inside = |edit: &Edit| lines.contains(&source.user_line(edit.range.start));
        let mut small = search.ranking.mutations(&source);
        small.retain(|it| it.operator.effect != Effect::Rewrite && it.edits.iter().all(is_inside));
        small.truncate(MAX_REFINEMENTS);
        let screening = Screening {
            tester: search.tester,
            batch: &Batch::new(search.tester, source.clone(), &small),
            tests,
            before: &vec![Credit::default(); tests.len()],
        };
        if let Some(number) = screening.first_perfect() {
            patch = rest.then(source.text(), &small[number]);
        }
    }
    patch
}

/// A patch may work by making a statement do nothing, as a test that is never true does. Then the
/// statement is the fault, and is removed instead.
pub(super) fn without_dead_code(search: &Search, patch: Patch) -> Patch {
    let (tester, base) = (search.tester, search.tester.failing.source);
    let tests = tester.plain_tests(&broad(tester.failing));
    for reason in patch.live_reasons() {
        let Some(changed) = patch
            .only_edit(reason)
            .and_then(|it| base.user_range(it.range.clone()))
        else {
            continue;
        };
        let rest = patch.without(|_, it| it.reasons.contains(&reason));
        let source = rest.apply(base);
        let covers = |edit: &Edit| {
            let removed = source.user_range(edit.range.clone());
            removed.is_some_and(|it| {
                it.start <= changed.start && changed.end <= it.end && it != changed
            })
        };
        let mut removals = search.ranking.mutations(&source);
        removals.retain(|it| {
            it.operator.effect == Effect::Removal && matches!(&it.edits[..], [only] if covers(only))
        });
        removals.sort_by_key(|it| it.edits[0].range.len());
        // An `if` goes with the one statement in it, so the search goes outwards while it succeeds.
        let smaller = removals.iter().map(|it| rest.then(source.text(), it));
        let right = smaller.take_while(|it| is_right(search, it, &tests, tester.budget / 15));
        if let Some(outermost) = right.last() {
            return outermost;
        }
    }
    patch
}

fn minimised(search: &Search, mut patch: Patch, passed: &[Test]) -> Patch {
    let (base, whole) = (search.tester.failing.source, &search.whole().tests);
    let tests = [whole, passed].concat();
    for reason in (0..patch.reasons.len()).rev() {
        let smaller = patch.without_reason(reason);
        if smaller.apply(base).text() == patch.apply(base).text() {
            continue;
        } else if is_right(search, &smaller, &tests, Duration::MAX) {
            patch = smaller;
        } else if (search.tolerated.iter())
            .any(|it| it.operators.contains(&patch.reasons[reason].operator.name))
        {
            let credits = until_below(search, &smaller, whole, TOLERATED, Duration::MAX);
            patch.reasons[reason].optional = credits.iter().all(|it| it.points >= TOLERATED)
                && credits.iter().any(|it| !it.is_right());
        }
    }
    // The edits of one mutation may be separate too, where it makes one change in several places.
    for at in (0..patch.hunks.len()).rev() {
        let reasons = &patch.hunks[at].reasons;
        let is_separate = |&it: &usize| patch.reasons[it].operator.effect.has_separate_edits();
        let has_sibling = reasons.iter().any(|&it| patch.only_edit(it).is_none());
        let smaller = patch.without(|number, _| number == at);
        if has_sibling
            && reasons.iter().all(is_separate)
            && is_right(search, &smaller, &tests, Duration::MAX)
        {
            patch = smaller;
        }
    }
    patch
}
