//! Other explanations for a program that is wrong from the start: it reads a different input.
//!
//! Each guess is tested by running it, and dropped at the first sign against it.

use std::sync::Arc;

use super::runs::Runs;
use super::session::Session;
use crate::check::answer_spot::{AnswerSpot, Sample};
use crate::check::trial::Convention;
use crate::exec::program::Run;
use crate::puzzle::Puzzle;
use crate::puzzle::lookalike::{Example, Lookalike};

impl Example {
    /// Only the likeliest spots count, since debug lines often repeat the input.
    fn is_answered_by(&self, run: &Run) -> bool {
        let sample = Sample {
            printed: &run.printed,
            expected: self.answer,
        };
        [AnswerSpot::Lone(0), AnswerSpot::Labelled, AnswerSpot::END]
            .into_iter()
            .any(|spot| sample.is_right(spot))
    }
}

/// Whether the program solves `lookalike`, allowing it one miss.
pub(super) fn solves<Case>(runs: &mut Runs<Case>, lookalike: &Lookalike) -> bool {
    let mut misses = 0;
    lookalike.examples.iter().all(|example| {
        runs.guess(&example.input).is_some_and(|run| {
            misses += usize::from(!example.is_answered_by(&run));
            misses < 2
        })
    })
}

/// Whether the program makes more sense of `cases` with a count of tests before them.
pub(super) fn reads_count<P: Puzzle>(session: &mut Session<P>, cases: &[P::Case]) -> bool {
    let Some(counted) = Tally::of(session, cases, Convention::COUNTED) else {
        return false;
    };
    let all = cases.len();
    if counted.right < 2 && counted.near < all && counted.numbered < all {
        return false;
    }
    // The count must do better than its absence.
    Tally::of(session, cases, Convention::PLAIN).is_none_or(|plain| {
        counted.right > plain.right + 1
            || (counted.numbered == all && plain.numbered < all)
            || (counted.near == all && plain.lines > counted.lines && plain.right <= counted.right)
    })
}

/// How a program did on a few cases.
struct Tally {
    right: usize,
    near: usize,
    /// Outputs with one numbered test.
    numbered: usize,
    /// Lines that are one number, in all.
    lines: usize,
}

impl Tally {
    /// `None` if a run does not end normally.
    fn of<P: Puzzle>(
        session: &mut Session<P>,
        cases: &[P::Case],
        convention: Convention,
    ) -> Option<Self> {
        let runs = cases
            .iter()
            .map(|case| session.runs.guess(&convention.input(case)));
        let runs: Vec<Arc<Run>> = runs.collect::<Option<_>>()?;
        let samples: Vec<Sample> = (runs.iter().zip(cases))
            .map(|(run, case)| Sample {
                printed: &run.printed,
                expected: session.puzzle.answer(case),
            })
            .collect();
        let spot = AnswerSpot::fit(&samples, &[]);
        let count = |holds: &dyn Fn(&Sample) -> bool| samples.iter().filter(|it| holds(it)).count();
        Some(Self {
            right: count(&|sample| sample.is_right(spot)),
            near: count(&|sample| sample.is_near(spot)),
            numbered: count(&|sample| sample.printed.numbers_one_test),
            lines: samples.iter().map(|sample| sample.printed.lone_count).sum(),
        })
    }
}
