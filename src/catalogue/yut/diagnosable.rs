//! Yut's part in a diagnosis.

use rand::RngExt;

use super::divergence::compare;
use super::generate::{game, search_size};
use super::mistakes::Mistake;
use super::{Case, Yut};
use crate::catalogue::dice::diagnosable::Diagnosable;
use crate::problem::Rng;
use crate::text::Text;
use crate::yut::all_games::ROLLS;

impl Diagnosable for Yut {
    const MINOR_MISTAKE: Option<&'static str> = Some("finished-piece-moves");
    const RULES_COST: u64 = 2000;

    fn play_cost(_case: &Case) -> u64 {
        4000
    }

    fn run_cost(case: &Case) -> u64 {
        search_size(case)
    }

    fn nearby(self, case: &Case, rng: &mut Rng) -> Case {
        let mut rolls = case.rolls().to_vec();
        rolls.resize(ROLLS, 1);
        for _ in 0..rng.random_range(1..=2) {
            let (one, other) = (rng.random_range(0..ROLLS), rng.random_range(0..ROLLS));
            match rng.random_range(0..3) {
                0 => rolls.swap(one, other),
                // The later of two, since changing an early roll changes everything after it.
                _ => rolls[one.max(other)] = rng.random_range(1..=5),
            }
        }
        game(&rolls)
    }

    fn divergence(self, mistakes: &[Mistake], case: &Case) -> Option<(u64, Text)> {
        compare(mistakes, case)
            .divergence
            .map(|found| (found.at_move as u64, found.how))
    }
}
