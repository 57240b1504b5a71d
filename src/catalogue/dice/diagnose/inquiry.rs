//! The state of one diagnosis. All its work goes through here, and is charged to the budget.

use std::rc::Rc;

use super::budget::Budget;
use crate::catalogue::dice::diagnosable::{Diagnosable, NumberOutcome, Observation, Observations};
use crate::catalogue::dice::mistake::{Catalogued, Mistake, Prediction};

/// What a table of the answers to all inputs costs, in nanoseconds.
const TABLE_COST: u64 = 130_000_000;

pub(super) type Mistakes<P> = Vec<Mistake<<P as Catalogued>::Draft>>;

pub(super) struct Inquiry<'a, P: Diagnosable> {
    pub(super) seen: Observations<'a, P>,
    pub(super) budget: Budget,
    tables: Vec<(P::Rules, Rc<Vec<u16>>)>,
}

/// How a set of rules fares on one run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Match {
    /// They give the program's answer, or predict an index out of range where it crashed.
    Agrees,
    Differs,
    /// They predict an index out of range and the program printed something, which proves nothing.
    Open,
}

impl<'a, P: Diagnosable> Inquiry<'a, P> {
    pub(super) fn new(seen: Observations<'a, P>) -> Self {
        Self {
            budget: Budget::new(seen.is_slow()),
            seen,
            tables: Vec::new(),
        }
    }

    pub(super) fn rules(&self, mistakes: &[Mistake<P::Draft>]) -> P::Rules {
        self.budget.add_work(P::RULES_COST);
        self.seen.puzzle.rules(mistakes)
    }

    /// The rules of `mistakes`, but for the one at `position`.
    pub(super) fn rules_without(
        &self,
        mistakes: &[Mistake<P::Draft>],
        position: usize,
    ) -> P::Rules {
        self.rules(&[&mistakes[..position], &mistakes[position + 1..]].concat())
    }

    pub(super) fn play(&self, rules: &P::Rules, case: &P::Case) -> Prediction {
        self.budget.add_work(P::play_cost(case));
        P::play(rules, case)
    }

    pub(super) fn compare(&self, rules: &P::Rules, run: &Observation<P::Case>) -> Match {
        let agrees = match run.outcome {
            NumberOutcome::Answer(got) => {
                self.budget.add_work(P::play_cost(&run.case).div_ceil(2));
                P::gives(rules, &run.case, got)
            }
            _ => Some(self.play(rules, &run.case) == Prediction::Undefined),
        };
        match agrees {
            Some(true) => Match::Agrees,
            Some(false) => Match::Differs,
            None => Match::Open,
        }
    }

    pub(super) fn agrees(&self, rules: &P::Rules, run: &Observation<P::Case>) -> bool {
        self.compare(rules, run) == Match::Agrees
    }

    /// False if there was nothing to run, or no room for it.
    pub(super) fn run(&mut self, cases: &[P::Case]) -> bool {
        let possible = !cases.is_empty() && self.seen.can_run();
        self.budget.add_runs(cases.len());
        self.seen.run(cases);
        possible
    }

    /// The answers to all inputs, if the puzzle can list them and the budget allows.
    pub(super) fn table(&mut self, rules: &P::Rules) -> Option<Rc<Vec<u16>>> {
        if let Some((_, table)) = self.tables.iter().find(|(built, _)| built == rules) {
            return Some(Rc::clone(table));
        }
        if self.budget.is_spent() {
            return None;
        }
        let table = Rc::new(P::every_answer(rules)?);
        self.budget.add_work(TABLE_COST);
        self.tables.push((rules.clone(), Rc::clone(&table)));
        Some(table)
    }
}
