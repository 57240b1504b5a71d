//! Choosing the default test cases, so that together they expose every known mistake.
//!
//! A tool for maintainers, behind the `choose-cases` feature; run it through
//! `examples/choose_cases.rs`. Stored cases stay, since exported packages hold them: it only adds.

mod greedy;
mod opening;
mod roll;
#[cfg(test)]
mod tests;
mod yut;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

pub use opening::yut_opening;
pub use roll::roll;
pub use yut::yut;

use crate::catalogue::dice::mistake::{Catalogued, Kind, Mistake, Prediction};

/// A file to write into the source tree.
pub struct StoredFile {
    /// From the project's root.
    pub path: &'static str,
    /// Its text.
    pub contents: String,
}

/// One member for each distinct set of wrong rules.
fn distinct_members<P: Catalogued>(puzzle: P) -> Vec<Mistake<P::Draft>> {
    let mut seen = FxHashSet::from_iter([puzzle.rules(&[])]);
    P::kinds()
        .flat_map(Kind::members)
        .filter(|&member| seen.insert(puzzle.rules(&[member])))
        .collect()
}

/// Cases, each with its right answer worked out once.
struct Solved<P: Catalogued> {
    cases: Vec<P::Case>,
    answers: Vec<Prediction>,
}

impl<P: Catalogued> Solved<P> {
    fn new(puzzle: P, cases: Vec<P::Case>) -> Self {
        let answers = cases.iter().map(|case| puzzle.truth(case)).collect();
        Self { cases, answers }
    }

    /// The indexes of the cases that `rules` get wrong.
    fn exposing<'a>(&'a self, rules: &'a P::Rules) -> impl Iterator<Item = usize> + 'a {
        (0..self.cases.len())
            .filter(|&index| P::play(rules, &self.cases[index]) != self.answers[index])
    }

    /// Those of `members` that get every case right.
    fn unexposed(&self, puzzle: P, members: &[Mistake<P::Draft>]) -> Vec<Mistake<P::Draft>> {
        let passes_all =
            |&member: &Mistake<P::Draft>| self.exposing(&puzzle.rules(&[member])).next().is_none();
        members.par_iter().copied().filter(passes_all).collect()
    }
}

/// The form that [`Catalogued::stored_case`] reads.
fn stored_games(games: &[crate::yut::Case]) -> String {
    games
        .iter()
        .map(|game| game.to_string().replace(' ', ""))
        .collect()
}
