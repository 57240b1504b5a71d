//! Finding, with few runs, the mutants of a batch that are right on more tests than their parent.

use crate::check::mutants::{Batch, Credit, RIGHT, Test, Tester};

/// Those that pass the first test get this many more, and the best of them get all.
const SECOND_ROUND_TESTS: usize = 8;
const FINALISTS: usize = 5;
/// A rise by fewer points is no sign of a mended bug.
const CLEAR_GAIN: u32 = 10;

pub(super) struct Screening<'a> {
    pub(super) tester: &'a Tester<'a>,
    pub(super) batch: &'a Batch<'a>,
    pub(super) tests: &'a [Test],
    /// What the program earned before any mutation.
    pub(super) before: &'a [Credit],
}

pub(super) struct Screened {
    /// How many of the batch were tried, up to the first that is right on every test.
    pub(super) tried: usize,
    /// Later ones that are right on every test too.
    pub(super) also_perfect: Vec<usize>,
    /// Numbers in the batch, with their credit on every test, the best first.
    pub(super) better: Vec<(usize, Vec<Credit>)>,
}

impl Screening<'_> {
    fn run(&self, number: usize, test: usize) -> Credit {
        let time = self.tests[test].time_limit(self.before[test]);
        self.batch.run(number, &self.tests[test], Some(time))
    }

    /// Each mutant's credits on the tests in `order`, up to the first that it fails. It stops when
    /// the budget is spent, or at the first mutant that fails none unless it is to try them `all`.
    fn until_wrong(&self, order: &[usize], all: bool) -> Vec<Vec<Credit>> {
        let credits = |number| {
            let mut credits: Vec<Credit> = Vec::new();
            while credits.len() < order.len() && credits.last().is_none_or(|it| it.is_right()) {
                credits.push(self.run(number, order[credits.len()]));
            }
            credits
        };
        let enough = |it: &Vec<Credit>| !all && is_perfect(it) || self.tester.must_stop();
        self.tester.each(self.batch.len(), credits, enough)
    }

    /// Those that leave the first `tests` right answers right.
    pub(super) fn harmless(&self, tests: usize) -> Vec<usize> {
        let credits = self.until_wrong(&Vec::from_iter(0..self.tests.len().min(tests)), true);
        (0..credits.len())
            .filter(|&it| is_perfect(&credits[it]))
            .collect()
    }

    pub(super) fn first_perfect(&self) -> Option<usize> {
        let credits = self.until_wrong(&Vec::from_iter(0..self.tests.len()), false);
        credits.iter().position(|it| is_perfect(it))
    }

    /// Every mutant is first run on the failing test numbered `first` among those that fail.
    /// It stops at the first that is right on every test, unless it is to try them `all`.
    pub(super) fn better(&self, first: usize, all: bool) -> Screened {
        let order = self.order(first);
        let gain = |credits: &[Credit]| {
            let rise = |(credit, &test): (&Credit, &usize)| {
                i64::from(credit.points) - i64::from(self.before[test].points)
            };
            credits.iter().zip(&order).map(rise).sum::<i64>()
        };
        let runs = self.until_wrong(&order, all);
        let perfect = runs.iter().position(|it| is_perfect(it));
        let tried = perfect.map_or(runs.len(), |it| it + 1);
        let also_perfect = (tried..runs.len())
            .filter(|&it| is_perfect(&runs[it]))
            .collect();
        let mut hopeful: Vec<_> = runs.into_iter().enumerate().collect();
        hopeful.retain(|(number, credits)| match perfect {
            Some(perfect) => *number == perfect,
            None => credits[0].points >= self.before[order[0]].points + CLEAR_GAIN,
        });
        for tests in [SECOND_ROUND_TESTS.min(order.len()), order.len()] {
            let more = |at: usize| {
                let (number, mut credits) = hopeful[at].clone();
                let known = credits.len();
                while credits.len() < tests && gain(&credits) > -i64::from(RIGHT) {
                    credits.push(self.run(number, order[credits.len()]));
                }
                credits.split_off(known)
            };
            let more = self
                .tester
                .each(hopeful.len(), more, |_| self.tester.must_stop());
            hopeful
                .iter_mut()
                .zip(more)
                .for_each(|(it, more)| it.1.extend(more));
            hopeful.retain(|(_, credits)| credits.len() >= tests && gain(credits) > 0);
            hopeful.sort_by_key(|(_, credits)| -gain(&credits[..tests]));
            hopeful.truncate(FINALISTS);
        }
        let in_test_order = |(number, credits): (usize, Vec<Credit>)| {
            let mut numbered: Vec<_> = order.iter().zip(credits).collect();
            numbered.sort_by_key(|it| it.0);
            (number, numbered.into_iter().map(|it| it.1).collect())
        };
        Screened {
            tried,
            also_perfect,
            better: hopeful.into_iter().map(in_test_order).collect(),
        }
    }

    /// Two failing tests, then one that passes, and so on: a wrong mutant soon shows on either.
    fn order(&self, first: usize) -> Vec<usize> {
        let (mut passing, mut failing): (Vec<_>, Vec<_>) =
            (0..self.tests.len()).partition(|&it| self.before[it].is_right());
        let first = first % failing.len().max(1);
        failing.rotate_left(first);
        passing.reverse();
        let ranks = failing
            .into_iter()
            .zip(0..)
            .chain(passing.into_iter().zip((1..).step_by(2)));
        let mut ranked: Vec<(usize, usize)> = ranks.collect();
        ranked.sort_by_key(|it| it.1);
        ranked.into_iter().map(|it| it.0).collect()
    }
}

fn is_perfect(credits: &[Credit]) -> bool {
    credits.iter().all(|it| it.is_right())
}
