//! A greedy set cover: take the rarest target left, and its candidate that exposes the most.
//!
//! Starting from the rare end wastes fewer picks than always taking the best candidate overall,
//! since common targets are then exposed in passing.

use std::cmp::Reverse;

/// Candidates that together expose every target that any can. A target is the list of the
/// candidates that expose it, in rising order. Ties go to the lowest.
pub(super) fn cover(mut targets: Vec<Vec<usize>>) -> Vec<usize> {
    let exposes = |candidate: &usize, target: &Vec<usize>| target.binary_search(candidate).is_ok();
    targets.retain(|target| !target.is_empty());
    targets.sort_by_key(Vec::len);
    let mut picks = Vec::new();
    while let Some(rarest) = targets.first() {
        let exposed =
            |candidate: &usize| targets.iter().filter(|it| exposes(candidate, it)).count();
        let best = rarest.iter().copied().min_by_key(|it| Reverse(exposed(it)));
        let pick = best.expect("no target is empty");
        targets.retain(|target| !exposes(&pick, target));
        picks.push(pick);
    }
    picks
}
