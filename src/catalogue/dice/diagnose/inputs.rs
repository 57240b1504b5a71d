//! Finding inputs that have not been run, on which sets of rules disagree.
//!
//! Where a mistake shows on one game in a million, random inputs never find it. The neighbours of
//! an input that shows it often do; and failing that, a table of all inputs settles the matter.

use rand::seq::{IndexedRandom, SliceRandom};
use rustc_hash::FxHashSet;

use super::inquiry::Inquiry;
use crate::catalogue::dice::diagnosable::Diagnosable;
use crate::catalogue::dice::mistake::Prediction;

/// We find this many times as many inputs as are needed, and take the cheapest to run.
const CHOICE: usize = 3;
/// Of the inputs that a table offers, only this many are drawn from.
const MAX_LISTED: usize = 100_000;

/// Up to `count` inputs, each of which tells apart some of `all_rules` that those before it did not.
pub(super) fn separating<P: Diagnosable>(
    inquiry: &mut Inquiry<'_, P>,
    all_rules: &[&P::Rules],
    count: usize,
) -> Vec<P::Case> {
    let seeds = inquiry
        .seen
        .failures()
        .map(|run| run.case.clone())
        .collect();
    // Rules with the same group number have agreed so far.
    let (mut groups, mut group_count) = (vec![0; all_rules.len()], 1);
    search(
        inquiry,
        seeds,
        count.min(all_rules.len() - 1),
        |inquiry, case| {
            let mut keys: Vec<(usize, Prediction)> = Vec::new();
            for (group, rules) in groups.iter_mut().zip(all_rules) {
                let key = (*group, inquiry.play(rules, case));
                *group = keys
                    .iter()
                    .position(|&known| known == key)
                    .unwrap_or(keys.len());
                keys.extend((*group == keys.len()).then_some(key));
            }
            std::mem::replace(&mut group_count, keys.len()) < keys.len()
        },
    )
}

/// Up to `count` cheap inputs on which `rules` predict something that `wanted` accepts, and `other`
/// something else. `hint` is an input to look near.
pub(super) fn differing<P: Diagnosable>(
    inquiry: &mut Inquiry<'_, P>,
    [rules, other]: [&P::Rules; 2],
    hint: Option<P::Case>,
    count: usize,
    wanted: impl Fn(Prediction) -> bool,
) -> Vec<P::Case> {
    let shown = inquiry
        .seen
        .failures()
        .filter(|run| inquiry.compare(rules, run) != inquiry.compare(other, run));
    let seeds = shown.map(|run| run.case.clone()).chain(hint).collect();
    let found = search(inquiry, seeds, CHOICE * count, |inquiry, case| {
        let predicted = inquiry.play(rules, case);
        wanted(predicted) && predicted != inquiry.play(other, case)
    });
    cheapest::<P>(rules, found, count)
}

/// The same from a table of all inputs, so fewer than `count` means that there are no more.
pub(super) fn differing_among_all<P: Diagnosable>(
    inquiry: &mut Inquiry<'_, P>,
    [rules, other]: [&P::Rules; 2],
    count: usize,
    wanted: impl Fn(Prediction) -> bool,
) -> Option<Vec<P::Case>> {
    let (answers, others) = (inquiry.table(rules)?, inquiry.table(other)?);
    let indexes = (answers.iter().zip(others.iter()).enumerate())
        .filter(|(_, (answer, other))| {
            answer != other && wanted(Prediction::Answer((**answer).into()))
        })
        .map(|(index, _)| index);
    let mut indexes: Vec<usize> = indexes.take(MAX_LISTED).collect();
    indexes.shuffle(&mut inquiry.seen.rng);
    let found = indexes.into_iter().filter_map(P::nth_case);
    let fresh = found.filter(|case| inquiry.seen.is_fresh(case));
    Some(cheapest::<P>(
        rules,
        fresh.take(CHOICE * count).collect(),
        count,
    ))
}

/// Those with different answers under `rules` come first, since each answer counts only once.
fn cheapest<P: Diagnosable>(
    rules: &P::Rules,
    mut cases: Vec<P::Case>,
    count: usize,
) -> Vec<P::Case> {
    cases.sort_by_cached_key(P::run_cost);
    let mut answers = FxHashSet::default();
    let (mut first, repeats): (Vec<_>, Vec<_>) = cases
        .into_iter()
        .partition(|case| answers.insert(P::play(rules, case)));
    first.extend(repeats);
    first.truncate(count);
    first
}

/// Tries random inputs and the neighbours of `seeds` in turn. What it finds becomes a seed too.
fn search<P: Diagnosable>(
    inquiry: &mut Inquiry<'_, P>,
    mut seeds: Vec<P::Case>,
    count: usize,
    mut wanted: impl FnMut(&Inquiry<'_, P>, &P::Case) -> bool,
) -> Vec<P::Case> {
    let puzzle = inquiry.seen.puzzle;
    let mut chosen = puzzle.chosen_cases().into_iter();
    let may_go_on = inquiry.budget.begin_search();
    let mut found: Vec<P::Case> = Vec::new();
    for attempt in 0.. {
        if found.len() >= count || !may_go_on(&inquiry.budget) {
            break;
        }
        let rng = &mut inquiry.seen.rng;
        let case = match attempt % 4 {
            2 => chosen.next(),
            3 => None,
            _ => seeds.choose(rng).map(|seed| puzzle.nearby(seed, rng)),
        };
        let case = case.unwrap_or_else(|| puzzle.drawn_case(rng));
        inquiry.budget.add_work(P::play_cost(&case));
        if !found.contains(&case) && inquiry.seen.is_fresh(&case) && wanted(inquiry, &case) {
            seeds.push(case.clone());
            found.push(case);
        }
    }
    found
}
