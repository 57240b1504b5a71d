//! Choosing the default test cases, so that together they expose every known mistake.
//!
//! A tool for maintainers, run through `examples/choose_cases.rs`; not part of the library's promise.

mod greedy;
mod roll;
#[cfg(test)]
mod tests;
mod yut;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use rustc_hash::FxHashSet;

pub use roll::roll;
pub use yut::yut;

use crate::puzzle::mistake::{Catalogued, Kind, Mistake};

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
    answers: Vec<crate::puzzle::mistake::Prediction>,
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
        let hidden = on_all_cores(members, |&member| {
            self.exposing(&puzzle.rules(&[member])).next().is_none()
        });
        members
            .iter()
            .zip(hidden)
            .filter(|(_, hidden)| *hidden)
            .map(|(&member, _)| member)
            .collect()
    }
}

fn stored_lines<P: Catalogued>(cases: &[P::Case]) -> String {
    cases
        .iter()
        .map(|case| P::stored_line(case) + "\n")
        .collect()
}

pub(crate) fn on_all_cores<Item: Sync, Output: Send>(
    items: &[Item],
    work: impl Fn(&Item) -> Output + Sync,
) -> Vec<Output> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indexes
            .map_while(|index| Some((index, work(items.get(index)?))))
            .collect::<Vec<_>>()
    };
    let mut outputs: Vec<_> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(worker)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("no worker panics"))
            .collect()
    });
    outputs.sort_by_key(|(index, _)| *index);
    outputs.into_iter().map(|(_, output)| output).collect()
}
