//! A puzzle small enough to reason about in a test.

use std::fmt;

use rand::RngExt;

use crate::Site;
use crate::puzzle::{Puzzle, Rng, Testable};

/// Each move scores its number; the answer is their sum.
#[derive(Clone, Copy)]
pub(super) struct Sum;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Numbers(pub(super) Vec<u128>);

impl fmt::Display for Numbers {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<String> = self.0.iter().map(u128::to_string).collect();
        writeln!(out, "{}", words.join(" "))
    }
}

impl Puzzle for Sum {
    type Case = Numbers;
    const NAME: &'static str = "sum";
    const PROBLEM_NUMBER: &'static str = "0";
    const SECONDS: u32 = 1;
    const MEGABYTES: u32 = 1;

    fn on(_: Site) -> Self {
        Self
    }
    fn site(self) -> Site {
        Site::Boj
    }
    fn answer(self, case: &Numbers) -> u128 {
        case.0.iter().sum()
    }
}

impl Testable for Sum {
    fn chosen_cases(self) -> Vec<Numbers> {
        (2..12)
            .map(|first| Numbers(vec![first, 3, first]))
            .collect()
    }
    fn drawn_case(self, rng: &mut Rng) -> Numbers {
        Numbers((0..60).map(|_| rng.random_range(1..100)).collect())
    }
    fn within_judge_limits(self, _: &Numbers) -> bool {
        true
    }
    fn complexity(self, case: &Numbers) -> impl Ord {
        (case.0.len(), self.answer(case))
    }
    fn simpler(self, Numbers(numbers): &Numbers) -> Vec<Numbers> {
        let half = numbers.len() / 2;
        let halves = [&numbers[half..], &numbers[..half]].into_iter();
        halves
            .filter(|_| half > 0)
            .map(|half| Numbers(half.to_vec()))
            .collect()
    }
    fn move_count(self, case: &Numbers) -> Option<u64> {
        Some(case.0.len() as u64)
    }
    fn prefix(self, case: &Numbers, moves: u64) -> Option<Numbers> {
        Some(Numbers(case.0[..moves as usize].to_vec()))
    }
}
