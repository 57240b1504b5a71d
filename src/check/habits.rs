//! Other explanations for a program that is wrong from the start: it reads a different input.
//!
//! Each guess is tested by running it, and dropped at the first sign against it.

use std::rc::Rc;

use super::place::{Place, Sample};
use super::runs::Runs;
use super::session::{Session, input_of};
use crate::exec::program::Run;
use crate::puzzle::Puzzle;
use crate::puzzle::lookalike::{Example, Lookalike};

impl Example {
    /// Only the likeliest places count, since debug lines often repeat the input.
    fn is_answered_by(&self, ran: &Run) -> bool {
        let sample = Sample {
            printed: &ran.printed,
            expected: self.answer,
        };
        [Place::Lone(0), Place::Labelled, Place::END]
            .into_iter()
            .any(|place| sample.is_right(place))
    }
}

/// Whether the program solves `rival`, allowing it one miss.
pub(super) fn solves(runs: &mut Runs, rival: &Lookalike) -> bool {
    let mut misses = 0;
    rival.examples.iter().all(|example| {
        runs.guess(&example.input).is_some_and(|ran| {
            misses += usize::from(!example.is_answered_by(&ran));
            misses < 2
        })
    })
}

/// Whether the program makes more sense of `cases` with a count of tests before them.
pub(super) fn reads_count<P: Puzzle>(session: &mut Session<P>, cases: &[P::Case]) -> bool {
    let Some(counted) = Showing::of(session, cases, true) else {
        return false;
    };
    let all = cases.len();
    if counted.right < 2 && counted.near < all && counted.numbered < all {
        return false;
    }
    // The count must do better than its absence.
    Showing::of(session, cases, false).is_none_or(|plain| {
        counted.right > plain.right + 1
            || (counted.numbered == all && plain.numbered < all)
            || (counted.near == all && plain.lines > counted.lines && plain.right <= counted.right)
    })
}

/// How a program did on a few cases.
struct Showing {
    right: usize,
    near: usize,
    /// Outputs with one numbered test.
    numbered: usize,
    /// Lines that are one number, in all.
    lines: usize,
}

impl Showing {
    /// `None` if a run does not end normally.
    fn of<P: Puzzle>(
        session: &mut Session<P>,
        cases: &[P::Case],
        with_count: bool,
    ) -> Option<Self> {
        let runs = cases
            .iter()
            .map(|case| session.runs.guess(&input_of(case, with_count)));
        let runs: Vec<Rc<Run>> = runs.collect::<Option<_>>()?;
        let samples: Vec<Sample> = (runs.iter().zip(cases))
            .map(|(ran, case)| Sample {
                printed: &ran.printed,
                expected: session.puzzle.answer(case),
            })
            .collect();
        let place = Place::fit(&samples, &[]);
        let count = |holds: &dyn Fn(&Sample) -> bool| samples.iter().filter(|it| holds(it)).count();
        Some(Self {
            right: count(&|sample| sample.is_right(place)),
            near: count(&|sample| sample.is_near(place)),
            numbered: count(&|sample| sample.printed.numbers_one_test),
            lines: samples.iter().map(|sample| sample.printed.lone_count).sum(),
        })
    }
}
