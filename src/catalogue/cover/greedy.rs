//! A greedy set cover: take the rarest target left, and its candidate that exposes the most.
//!
//! Starting from the rare end wastes fewer picks than always taking the best candidate overall,
//! since common targets are then exposed in passing.

use std::cmp::Reverse;

/// Something to expose.
pub(super) struct Target {
    /// The candidates that expose it, in rising order.
    pub(super) exposed_by: Vec<u32>,
    /// Urgent targets are exposed by the first picks, and those are never dropped.
    pub(super) urgent: bool,
}

impl Target {
    fn is_exposed_by(&self, candidate: u32) -> bool {
        self.exposed_by.binary_search(&candidate).is_ok()
    }
}

/// Candidates that together expose every target that any can. Ties go to the lowest.
pub(super) fn cover(targets: &[Target], candidates: usize) -> Vec<u32> {
    let mut open: Vec<&Target> = targets
        .iter()
        .filter(|target| !target.exposed_by.is_empty())
        .collect();
    open.sort_by_key(|target| (!target.urgent, target.exposed_by.len()));
    let mut worth = vec![0u64; candidates];
    for target in &open {
        target
            .exposed_by
            .iter()
            .for_each(|&candidate| worth[candidate as usize] += weight(target, candidates));
    }

    let (mut picks, mut urgent_picks) = (Vec::new(), 0);
    while let Some(rarest) = open.first() {
        urgent_picks += usize::from(rarest.urgent);
        let best = rarest
            .exposed_by
            .iter()
            .copied()
            .min_by_key(|&candidate| Reverse(worth[candidate as usize]));
        let pick = best.expect("open targets have candidates");
        for exposed in open.extract_if(.., |target| target.is_exposed_by(pick)) {
            exposed
                .exposed_by
                .iter()
                .for_each(|&candidate| worth[candidate as usize] -= weight(exposed, candidates));
        }
        picks.push(pick);
    }

    // Later picks can make an earlier one needless.
    for position in (urgent_picks..picks.len()).rev() {
        let pick = picks.remove(position);
        let needs_it = |target: &Target| {
            target.is_exposed_by(pick) && !picks.iter().any(|&other| target.is_exposed_by(other))
        };
        if targets.iter().any(needs_it) {
            picks.insert(position, pick);
        }
    }
    picks
}

/// A rare target is worth more, since it is less likely to be exposed by chance later.
fn weight(target: &Target, candidates: usize) -> u64 {
    let rarity = (candidates / target.exposed_by.len()).isqrt() as u64;
    if target.urgent { 1 << 32 } else { rarity }
}
