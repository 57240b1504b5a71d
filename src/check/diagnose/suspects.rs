//! The explanations to consider, in tiers from the simplest.

use rustc_hash::FxHashSet;

use super::evidence::Tally;
use super::growth::grown;
use super::{Diagnosable, Lab};
use crate::puzzle::mistake::{Kind, Mistake};

/// Families with at most this many combinations are tried beside each listed mistake,
const SMALL_FAMILY: u64 = 150;
/// and with at most this many, beside the frequent one.
const LARGE_FAMILY: u64 = 20_000;
/// Larger families hold a member for almost any few outputs, so a partial match means nothing.
const MODEST_FAMILY: usize = 1500;
/// Enough failures to grow an explanation from.
const ENOUGH_FAILURES: usize = 12;

/// Mistakes that together fit every run so far.
pub(super) struct Suspect<P: Diagnosable> {
    pub(super) mistakes: Vec<Mistake<P::Draft>>,
    pub(super) rules: P::Rules,
    pub(super) tally: Tally,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Tier {
    /// One listed mistake, or one member of a family.
    Single,
    ListedPair,
    /// After the pairs only because fitting costs runs.
    Fitted,
    /// A listed mistake on top of a family's member, or the frequent one on top of a pair.
    Mixed,
    /// Several small mistakes, found one at a time.
    Grown,
}

/// Those of a tier that fit, the likeliest first.
pub(super) fn round_up<P: Diagnosable>(lab: &mut Lab<'_, P>, tier: Tier) -> Vec<Suspect<P>> {
    let fitted = if tier == Tier::Fitted {
        P::fit(lab)
    } else {
        None
    };
    while tier == Tier::Grown && lab.failures().len() < ENOUGH_FAILURES && lab.run_more_chosen() {}
    let mut suspects = Vec::new();
    let mut consider = |mistakes: &[Mistake<P::Draft>]| {
        let rules = lab.puzzle.rules(mistakes);
        if let Some(tally) = tally(lab, &rules) {
            suspects.push(Suspect {
                mistakes: mistakes.to_vec(),
                rules,
                tally,
            });
        }
    };
    let members = |listed: bool, most: u64| {
        P::kinds()
            .filter(move |kind| kind.listed == listed && kind.combinations() <= most)
            .flat_map(Kind::members)
    };
    let frequent = frequent::<P>();
    match tier {
        Tier::Single => P::kinds()
            .flat_map(Kind::members)
            .for_each(|only| consider(&[only])),
        Tier::Fitted => fitted.into_iter().for_each(|only| consider(&[only])),
        Tier::ListedPair => {
            for first in P::listed().chain(members(true, LARGE_FAMILY)) {
                P::listed()
                    .filter(|second| second.kind.name != first.kind.name)
                    .for_each(|second| consider(&[first, second]));
            }
        }
        Tier::Grown => grown(lab).iter().for_each(|mistakes| consider(mistakes)),
        Tier::Mixed if lab.is_tired() => {}
        Tier::Mixed => {
            for first in members(false, LARGE_FAMILY) {
                let small = first.kind.combinations() <= SMALL_FAMILY;
                P::listed()
                    .filter(|&second| small || Some(second) == frequent)
                    .for_each(|second| consider(&[first, second]));
            }
            if let Some(third) = frequent {
                let others = P::listed().filter(|&other| other != third);
                for (position, first) in others.clone().enumerate() {
                    others
                        .clone()
                        .skip(position + 1)
                        .for_each(|second| consider(&[first, second, third]));
                }
            }
        }
    }
    // Within a kind, the likeliest member.
    for alike in
        suspects.chunk_by_mut(|one, other| one.mistakes[0].kind.name == other.mistakes[0].kind.name)
    {
        alike.sort_by_cached_key(|suspect| {
            suspect
                .mistakes
                .iter()
                .map(Mistake::strangeness)
                .sum::<usize>()
        });
    }
    // Two ids for the very same rules are one explanation.
    let mut distinct = FxHashSet::default();
    let first_of_its_rules: Vec<bool> = suspects
        .iter()
        .map(|suspect| distinct.insert(&suspect.rules))
        .collect();
    let mut keep = first_of_its_rules.into_iter();
    suspects.retain(|_| keep.next().unwrap_or(false));
    rank(&mut suspects);
    suspects
}

/// Drops the suspects that newer runs have cleared.
pub(super) fn review<P: Diagnosable>(lab: &Lab<'_, P>, suspects: &mut Vec<Suspect<P>>) {
    suspects.retain_mut(|suspect| {
        tally(lab, &suspect.rules)
            .map(|tally| suspect.tally = tally)
            .is_some()
    });
    rank(suspects);
}

pub(super) fn modest_mistakes<P: Diagnosable>() -> impl Iterator<Item = Mistake<P::Draft>> {
    P::kinds()
        .filter(|kind| kind.members().nth(MODEST_FAMILY).is_none())
        .flat_map(Kind::members)
}

pub(super) fn frequent<P: Diagnosable>() -> Option<Mistake<P::Draft>> {
    P::listed().find(|mistake| Some(mistake.kind.name) == P::FREQUENT)
}

fn tally<P: Diagnosable>(lab: &Lab<'_, P>, rules: &P::Rules) -> Option<Tally> {
    Tally::of(lab, rules).filter(|tally| tally.explains())
}

/// Rules that foretell every run beat rules that leave some open; otherwise the order stands.
fn rank<P: Diagnosable>(suspects: &mut [Suspect<P>]) {
    suspects.sort_by_key(|suspect| suspect.tally.open);
}
