//! Explaining a program by several small mistakes, added one at a time.
//!
//! A blocking test written out route by route often has three or four slips, far too many
//! combinations to try. But each slip is the only one that matters on some inputs. So take a run
//! that is not explained yet, add the mistake that explains it and the most others, and repeat.

use super::suspects::{frequent, modest_mistakes};
use super::{Diagnosable, Lab};
use crate::puzzle::mistake::Mistake;
use crate::puzzle::probe::Seen;

const MAX_MISTAKES: usize = 4;
const ATTEMPTS: usize = 3;
/// Unexplained runs to start from in one round, since some need two mistakes at once.
const MAX_STARTS: usize = 3;
/// A true mistake seldom spoils a run that was explained, so one such run outweighs this many gained.
const SPOILING_WEIGHT: isize = 3;
/// Costlier runs are long ones, on which every mistake matters at once. They only test the result.
const DEAREST_RUN: u64 = 10;
/// What building a set of rules costs, in microseconds.
const RULES_COST: u64 = 4;

type Mistakes<P> = Vec<Mistake<<P as crate::puzzle::mistake::Catalogued>::Draft>>;

/// Mistakes that explain every run, then the same with any one of them replaced.
pub(super) fn grown<P: Diagnosable>(lab: &Lab<'_, P>) -> Vec<Mistakes<P>> {
    // Of mistakes that gain alike the first is taken, so the frequent one leads.
    let parts: Mistakes<P> = frequent::<P>()
        .into_iter()
        .chain(modest_mistakes::<P>())
        .collect();
    let (mut found, mut openers) = (Vec::new(), parts.clone());
    for attempt in 1.. {
        if grow(lab, &mut found, &openers, &parts) {
            break;
        }
        // The first choice, made on the least knowledge, is the likeliest to have been false.
        match found.drain(..).next() {
            Some(first) if attempt < ATTEMPTS => {
                openers.retain(|other| other.kind.name != first.kind.name)
            }
            _ => return Vec::new(),
        }
    }
    // A later, broader mistake can make an earlier one needless.
    for position in (0..found.len()).rev() {
        if split(lab, &without(&found, position)).0.is_empty() {
            found.remove(position);
        }
    }
    // With no cheap run to explain, there is nothing to go on.
    let mut all = Vec::from_iter((!found.is_empty()).then(|| found.clone()));
    for position in 0..found.len() {
        let others = without(&found, position);
        if let Some(start) = split(lab, &others).0.first() {
            all.extend(explaining(lab, &others, &parts, start).map(|(mistakes, _)| mistakes));
        }
    }
    all
}

/// Adds one of `openers`, then any of `parts`, to `found`. False if some run stays unexplained.
fn grow<P: Diagnosable>(
    lab: &Lab<'_, P>,
    found: &mut Mistakes<P>,
    openers: &Mistakes<P>,
    parts: &Mistakes<P>,
) -> bool {
    loop {
        let (unexplained, explained) = split(lab, found);
        if unexplained.is_empty() || found.len() == MAX_MISTAKES {
            return unexplained.is_empty();
        }
        let parts = if found.is_empty() { openers } else { parts };
        let (mut best, mut best_gain) = (None, 0);
        for start in unexplained
            .iter()
            .step_by(unexplained.len().div_ceil(MAX_STARTS))
        {
            // One run alone is explained by much that is false.
            if best_gain > 1 || lab.is_tired() {
                break;
            }
            for (mistakes, rules) in explaining(lab, found, parts, start) {
                let fits = |seen: &&&Seen<P::Case>| lab.foretells(&rules, seen);
                let mut gain = unexplained.iter().filter(fits).count().cast_signed();
                let mut spoiled = explained.iter().filter(|seen| !fits(seen));
                while gain > best_gain && spoiled.next().is_some() {
                    gain -= SPOILING_WEIGHT;
                }
                if gain > best_gain {
                    (best, best_gain) = (Some(mistakes), gain);
                }
            }
        }
        let Some(best) = best else { return false };
        *found = best;
    }
}

/// `found` with each of `parts` that makes it explain `start`.
fn explaining<'a, P: Diagnosable>(
    lab: &'a Lab<'_, P>,
    found: &'a Mistakes<P>,
    parts: &'a Mistakes<P>,
    start: &'a Seen<P::Case>,
) -> impl Iterator<Item = (Mistakes<P>, P::Rules)> {
    parts.iter().filter_map(move |&part| {
        let mistakes = [found.as_slice(), &[part]].concat();
        let rules = lab.puzzle.rules(&mistakes);
        lab.spend(RULES_COST);
        lab.foretells(&rules, start).then_some((mistakes, rules))
    })
}

type Runs<'a, Case> = Vec<&'a Seen<Case>>;

/// The cheap runs that `mistakes` do not explain, and those that they do.
fn split<'a, P: Diagnosable>(
    lab: &'a Lab<'_, P>,
    mistakes: &Mistakes<P>,
) -> (Runs<'a, P::Case>, Runs<'a, P::Case>) {
    let rules = lab.puzzle.rules(mistakes);
    let evidence = lab
        .evidence()
        .iter()
        .filter(|seen| P::cost(&seen.case) <= DEAREST_RUN);
    evidence.partition(|seen| !lab.foretells(&rules, seen))
}

fn without<Item: Copy>(items: &[Item], position: usize) -> Vec<Item> {
    [&items[..position], &items[position + 1..]].concat()
}
