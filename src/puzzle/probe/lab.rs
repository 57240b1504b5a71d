//! The program under diagnosis, with the means and the budgets to experiment on it.

use std::cell::Cell;

use super::{Diagnosable, Outcome, Seen, Subject};
use crate::puzzle::mistake::Prediction;
use crate::puzzle::{Rng, seeded};

/// Optional searches stop once plays have cost this many microseconds, by [`Diagnosable::cost`].
const EFFORT: u64 = 800_000;
/// Runs are asked for this many at a time, so that a refuted idea wastes few.
pub(crate) const BATCH: usize = 8;

const MAX_UNANSWERED: usize = 3;

pub(crate) struct Lab<'a, P: Diagnosable> {
    pub(crate) puzzle: P,
    pub(crate) rng: Rng,
    subject: &'a mut dyn Subject<P::Case>,
    chosen: Vec<P::Case>,
    evidence: Vec<Seen<P::Case>>,
    observations_read: usize,
    effort: Cell<u64>,
}

impl<'a, P: Diagnosable> Lab<'a, P> {
    pub(crate) fn new(puzzle: P, subject: &'a mut dyn Subject<P::Case>, seed: u64) -> Self {
        let mut lab = Self {
            puzzle,
            // Another stream than the search's, whose cases would not be fresh.
            rng: seeded(!seed),
            subject,
            chosen: puzzle.chosen_cases(),
            evidence: Vec::new(),
            observations_read: 0,
            effort: Cell::new(0),
        };
        lab.run(&[]);
        lab
    }

    /// Failures first and cheap cases first, since that order refutes wrong rules soonest.
    pub(crate) fn evidence(&self) -> &[Seen<P::Case>] {
        &self.evidence
    }

    pub(crate) fn failures(&self) -> &[Seen<P::Case>] {
        &self.evidence[..self.evidence.partition_point(Seen::failed)]
    }

    /// `None` if the case was not run, or gave neither an answer nor a crash.
    pub(crate) fn seen(&self, case: &P::Case) -> Option<&Seen<P::Case>> {
        self.evidence.iter().find(|seen| seen.case == *case)
    }

    pub(crate) fn is_fresh(&self, case: &P::Case) -> bool {
        self.subject
            .observations()
            .iter()
            .all(|(run, _)| run != case)
    }

    pub(crate) fn runs_left(&self) -> usize {
        self.subject.runs_left()
    }

    pub(crate) fn run(&mut self, cases: &[P::Case]) {
        self.subject.try_cases(cases);
        let new = &self.subject.observations()[self.observations_read..];
        self.observations_read += new.len();
        for (case, outcome) in new
            .iter()
            .filter(|(_, outcome)| *outcome != Outcome::NoAnswer)
        {
            self.evidence.push(Seen {
                case: case.clone(),
                outcome: *outcome,
                truth: self.puzzle.truth(case),
            });
        }
        self.evidence
            .sort_by_key(|seen| (!seen.failed(), P::cost(&seen.case)));
    }

    /// The chosen cases not run yet, in their order.
    pub(crate) fn unrun_chosen(&self) -> impl Iterator<Item = &P::Case> {
        self.chosen.iter().filter(|case| self.is_fresh(case))
    }

    /// Runs a few more of the chosen cases. False when there is nothing more to learn from them.
    pub(crate) fn run_more_chosen(&mut self) -> bool {
        // They only grow from here, so a program that keeps running out of time would again.
        let gave_up = |(case, outcome): &&(P::Case, Outcome)| {
            *outcome == Outcome::NoAnswer && self.chosen.contains(case)
        };
        let batch: Vec<P::Case> = self.unrun_chosen().take(BATCH).cloned().collect();
        if batch.is_empty()
            || self.runs_left() == 0
            || self.subject.is_slow() && self.evidence.len() > 6 * BATCH
            || self.subject.observations().iter().filter(gave_up).count() >= MAX_UNANSWERED
        {
            return false;
        }
        self.run(&batch);
        true
    }

    pub(crate) fn play(&self, rules: &P::Rules, case: &P::Case) -> Prediction {
        self.spend(P::cost(case));
        P::play(rules, case)
    }

    /// Whether `rules` foretell a run. `None` if they are undefined and it did not crash.
    pub(crate) fn hold(&self, rules: &P::Rules, seen: &Seen<P::Case>) -> Option<bool> {
        self.spend(P::cost(&seen.case).div_ceil(2));
        match seen.outcome {
            Outcome::Answer(got) => P::gives(rules, &seen.case, got),
            _ => Some(P::play(rules, &seen.case) == Prediction::Undefined),
        }
    }

    pub(crate) fn foretells(&self, rules: &P::Rules, seen: &Seen<P::Case>) -> bool {
        self.hold(rules, seen) == Some(true)
    }

    pub(crate) fn spend(&self, microseconds: u64) {
        self.effort.set(self.effort.get() + microseconds);
    }

    pub(crate) fn effort(&self) -> u64 {
        self.effort.get()
    }

    pub(crate) fn is_tired(&self) -> bool {
        self.effort() > EFFORT
    }

    /// Leaves half of the effort for a last search, whatever has been spent.
    pub(crate) fn rest(&mut self) {
        self.effort.set(EFFORT / 2);
    }
}
