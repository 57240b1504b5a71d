//! A puzzle small enough to reason about in a test.

use std::fmt;

use rand::RngExt;

use crate::input::Scanner;
use crate::puzzle::{Extension, Puzzle, Rng};
use crate::text::Text;
use crate::{ErrorKind, InputError, Site};

/// Each move scores its number; the answer is their sum.
#[derive(Clone, Copy)]
pub(crate) struct Sum;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Numbers(pub(crate) Vec<u128>);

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
    const MEGABYTES: u32 = 64;

    fn on(_: Site) -> Self {
        Self
    }
    fn site(self) -> Site {
        Site::Boj
    }
    fn answer(self, case: &Numbers) -> u128 {
        case.0.iter().sum()
    }
    fn title(self) -> Text {
        Text::fixed("Sum", "합")
    }
    fn input_format(self, _: Extension) -> Text {
        Text::fixed("numbers on one line", "한 줄에 수 여러 개")
    }
    fn scan(self, scanner: &mut Scanner, _: Extension) -> Result<Numbers, InputError> {
        let mut numbers = vec![scanner.number()?.value];
        while scanner.row_goes_on()? {
            numbers.push(scanner.number()?.value);
        }
        Ok(Numbers(numbers))
    }
    fn expect_end(self, _: &Numbers, scanner: &mut Scanner) -> Result<(), InputError> {
        let surplus = Text::fixed("one line too many", "줄이 너무 많습니다");
        match scanner.finish_input()? {
            true => Ok(()),
            false => Err(scanner.error(ErrorKind::TooMany, surplus)),
        }
    }
    fn chosen_cases(self) -> Vec<Numbers> {
        (2..22)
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
