//! Finding fresh inputs on which sets of rules disagree.
//!
//! Where a mistake shows on one game in a million, random inputs never find it. The neighbours of
//! an input that shows it often do; and failing that, a table of all inputs settles the matter.

use std::rc::Rc;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Diagnosable, Lab};
use crate::puzzle::mistake::Prediction;

/// What one search may cost, in microseconds.
const SEARCH_EFFORT: u64 = 40_000;
/// Tables of all inputs that one diagnosis may build, and what each is reckoned to cost.
const TABLES: usize = 4;
const TABLE_EFFORT: u64 = 100_000;

/// Fresh inputs that `wanted` accepts, cheapest first.
fn hunt<P: Diagnosable>(
    lab: &mut Lab<'_, P>,
    mut seeds: Vec<P::Case>,
    enough: usize,
    mut wanted: impl FnMut(&Lab<'_, P>, &P::Case) -> bool,
) -> Vec<P::Case> {
    let mut chosen = lab.unrun_chosen().cloned().collect::<Vec<_>>().into_iter();
    let stop_at = lab.effort()
        + if lab.is_tired() {
            SEARCH_EFFORT / 8
        } else {
            SEARCH_EFFORT
        };
    let mut found: Vec<P::Case> = Vec::new();
    for attempt in 0.. {
        if found.len() >= enough || lab.effort() >= stop_at {
            break;
        }
        let next_chosen = if attempt % 4 == 0 {
            chosen.next()
        } else {
            None
        };
        let case = match next_chosen {
            Some(case) => case,
            None if attempt % 4 == 1 || seeds.is_empty() => lab.puzzle.drawn_case(&mut lab.rng),
            None => {
                let seed = &seeds[lab.rng.random_range(0..seeds.len())];
                lab.puzzle.nearby(seed, &mut lab.rng)
            }
        };
        lab.spend(P::cost(&case));
        if !found.contains(&case) && lab.is_fresh(&case) && wanted(lab, &case) {
            seeds.push(case.clone());
            found.push(case);
        }
    }
    found.sort_by_key(P::cost);
    found
}

/// Up to `most` inputs, each of which parts some of `all_rules` that the ones before it did not.
pub(super) fn separating<P: Diagnosable>(
    lab: &mut Lab<'_, P>,
    all_rules: &[&P::Rules],
    most: usize,
) -> Vec<P::Case> {
    let seeds = lab
        .failures()
        .iter()
        .map(|seen| seen.case.clone())
        .collect();
    // Rules with the same group number have agreed so far.
    let (mut groups, mut group_count) = (vec![0; all_rules.len()], 1);
    hunt(lab, seeds, most.min(all_rules.len() - 1), |lab, case| {
        let mut keys: Vec<(usize, Prediction)> = Vec::new();
        for (group, rules) in groups.iter_mut().zip(all_rules) {
            let key = (*group, lab.play(rules, case));
            *group = keys
                .iter()
                .position(|&known| known == key)
                .unwrap_or(keys.len());
            keys.extend((*group == keys.len()).then_some(key));
        }
        std::mem::replace(&mut group_count, keys.len()) < keys.len()
    })
}

/// Up to `most` inputs on which two sets of rules disagree. `hints` are inputs to look near.
pub(super) fn differing<P: Diagnosable>(
    lab: &mut Lab<'_, P>,
    [one, other]: [&P::Rules; 2],
    hints: Vec<P::Case>,
    most: usize,
) -> Vec<P::Case> {
    cheapest(lab, hints, most, |lab, case| {
        lab.play(one, case) != lab.play(other, case)
    })
}

/// The same, where the first set of rules is defined.
pub(super) fn differing_answers<P: Diagnosable>(
    lab: &mut Lab<'_, P>,
    [one, other]: [&P::Rules; 2],
    most: usize,
) -> Vec<P::Case> {
    cheapest(lab, Vec::new(), most, |lab, case| {
        ![Prediction::Undefined, lab.play(other, case)].contains(&lab.play(one, case))
    })
}

fn cheapest<P: Diagnosable>(
    lab: &mut Lab<'_, P>,
    hints: Vec<P::Case>,
    most: usize,
    differ: impl Fn(&Lab<'_, P>, &P::Case) -> bool,
) -> Vec<P::Case> {
    let shown = lab
        .failures()
        .iter()
        .map(|seen| &seen.case)
        .filter(|case| differ(lab, case));
    let seeds = shown.cloned().chain(hints).collect();
    // Of more than enough, the cheapest: a program that counts wrongly can be very slow too.
    let mut found = hunt(lab, seeds, 2 * most, differ);
    found.truncate(most);
    found
}

/// The answers to all inputs under a few sets of rules, for puzzles that can list them.
pub(super) struct Tables<P: Diagnosable> {
    built: Vec<(P::Rules, Rc<Vec<u16>>)>,
}

impl<P: Diagnosable> Tables<P> {
    pub(super) fn new() -> Self {
        Self { built: Vec::new() }
    }

    /// Up to `most` of *all* the fresh inputs on which two sets of rules disagree, if that is known.
    pub(super) fn differing(
        &mut self,
        lab: &mut Lab<'_, P>,
        pair: [&P::Rules; 2],
        most: usize,
    ) -> Option<Vec<P::Case>> {
        let missing = pair
            .iter()
            .filter(|&&rules| self.built.iter().all(|(built, _)| built != rules))
            .count();
        if self.built.len() + missing > TABLES || missing > 0 && lab.is_tired() {
            return None;
        }
        let (one, other) = (self.table(lab, pair[0])?, self.table(lab, pair[1])?);
        let mut indexes: Vec<usize> = (0..one.len())
            .filter(|&index| one[index] != other[index])
            .take(100_000)
            .collect();
        indexes.shuffle(&mut lab.rng);
        Some(
            indexes
                .into_iter()
                .filter_map(P::nth_case)
                .filter(|case| lab.is_fresh(case))
                .take(most)
                .collect(),
        )
    }

    fn table(&mut self, lab: &Lab<'_, P>, rules: &P::Rules) -> Option<Rc<Vec<u16>>> {
        if let Some((_, table)) = self.built.iter().find(|(built, _)| built == rules) {
            return Some(Rc::clone(table));
        }
        let table = Rc::new(P::every_answer(rules)?);
        lab.spend(TABLE_EFFORT);
        self.built.push((rules.clone(), Rc::clone(&table)));
        Some(table)
    }
}
