//! Finding, with few runs, the mutations of a batch that make a program right on more tests.

use std::time::Duration;

use super::executor::{Batch, Executor};
use super::inputs::{Mark, Test};

/// Those that pass the first test get this many more, and the best of them get all.
const SECOND_ROUND_TESTS: usize = 8;
const FINALISTS: usize = 5;

/// A rise by fewer points is no sign of a mended bug.
const CLEAR_GAIN: u32 = 10;

pub(super) struct Screening<'a> {
    pub(super) executor: &'a Executor<'a>,
    pub(super) batch: &'a Batch<'a>,
    pub(super) tests: &'a [Test],
    /// The marks of the program before any mutation.
    pub(super) before: &'a [Mark],
    pub(super) time: &'a (dyn Fn(usize) -> Duration + Sync),
}

pub(super) struct Screened {
    /// How many of the batch were tried, up to the first that is right on every test.
    pub(super) tried: usize,
    /// Later ones that are right on every test too.
    pub(super) also_perfect: Vec<usize>,
    /// Numbers in the batch, with their marks on every test, the best first.
    pub(super) better: Vec<(usize, Vec<Mark>)>,
}

impl Screening<'_> {
    fn run(&self, number: usize, test: usize) -> Mark {
        self.batch
            .run(number, &self.tests[test], Some((self.time)(test)))
    }

    /// Those that leave the first `tests` right answers right.
    pub(super) fn harmless(&self, tests: usize) -> Vec<usize> {
        let tests = self.tests.len().min(tests);
        let is_harmless = |number| {
            !self.executor.budget_spent()
                && (0..tests).all(|test| self.run(number, test).is_right())
        };
        let verdicts = self.executor.each(self.batch.len(), is_harmless, |_| false);
        (0..verdicts.len()).filter(|&it| verdicts[it]).collect()
    }

    pub(super) fn first_perfect(&self) -> Option<usize> {
        let is_perfect =
            |number| (0..self.tests.len()).all(|test| self.run(number, test).is_right());
        let verdicts = self.executor.each(self.batch.len(), is_perfect, |&it| it);
        verdicts.iter().position(|&it| it)
    }

    /// Every mutation is first run on the failing test numbered `first` among those that fail.
    /// It stops at the first that is right on every test, unless it is to try them `all`.
    pub(super) fn better(&self, first: usize, all: bool) -> Screened {
        let order = self.order(first);
        let gain = |marks: &[Mark]| {
            marks
                .iter()
                .zip(&order)
                .map(|(mark, &test)| i64::from(mark.points) - i64::from(self.before[test].points))
                .sum::<i64>()
        };
        let is_perfect =
            |marks: &Vec<Mark>| marks.len() == order.len() && marks.iter().all(|it| it.is_right());
        let until_wrong = |number| {
            let mut marks: Vec<Mark> = Vec::new();
            while marks.len() < order.len()
                && marks
                    .last()
                    .map_or_else(|| !self.executor.budget_spent(), |it| it.is_right())
            {
                marks.push(self.run(number, order[marks.len()]));
            }
            marks
        };
        let runs = self
            .executor
            .each(self.batch.len(), until_wrong, |it| !all && is_perfect(it));
        let perfect = runs.iter().position(is_perfect);
        let tried = perfect.map_or(runs.len(), |it| it + 1);
        let also_perfect = (tried..runs.len())
            .filter(|&it| is_perfect(&runs[it]))
            .collect();
        let mut hopeful: Vec<_> = runs.into_iter().enumerate().collect();
        hopeful.retain(|(number, marks)| match perfect {
            Some(perfect) => *number == perfect,
            None => marks
                .first()
                .is_some_and(|it| it.points >= self.before[order[0]].points + CLEAR_GAIN),
        });
        for (tests, kept) in [(SECOND_ROUND_TESTS, FINALISTS), (order.len(), FINALISTS)] {
            let go_on = |at: usize| {
                let (number, mut marks) = hopeful[at].clone();
                while marks.len() < tests.min(order.len())
                    && gain(&marks) > -100
                    && !self.executor.budget_spent()
                {
                    marks.push(self.run(number, order[marks.len()]));
                }
                (number, marks)
            };
            hopeful = self.executor.each(hopeful.len(), go_on, |_| false);
            hopeful.retain(|(_, marks)| marks.len() >= tests.min(order.len()) && gain(marks) > 0);
            hopeful.sort_by_key(|(_, marks)| -gain(&marks[..tests.min(order.len())]));
            hopeful.truncate(kept);
        }
        let in_test_order = |marks: Vec<Mark>| {
            let mut numbered: Vec<_> = order.iter().zip(marks).collect();
            numbered.sort_by_key(|it| it.0);
            numbered.into_iter().map(|it| it.1).collect()
        };
        let better = hopeful
            .into_iter()
            .map(|(number, marks)| (number, in_test_order(marks)))
            .collect();
        Screened {
            tried,
            also_perfect,
            better,
        }
    }

    /// Two failing tests, then one that passes, and so on: a wrong mutation soon shows on either.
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
