//! The inputs on which candidates are tried, and the marks that they get.

use std::collections::HashSet;
use std::time::Duration;

use crate::check::diagnose::Outcome;
use crate::check::failing::Failing;
use crate::check::trial::Trial;
use crate::puzzle::hints::Mendable;
use crate::puzzle::mistake::{Mistake, Prediction};
use crate::puzzle::{Rng, seeded};

/// The points for one test.
pub(super) const RIGHT: u32 = 100;
/// It is wrong only in a way that a judge has accepted.
pub(super) const TOLERATED: u32 = 90;
/// It is wrong as the named mistakes would be without one of them.
const ONE_MISTAKE_FEWER: u32 = 50;
/// It is wrong, but did not crash.
const ANSWERED: u32 = 5;

/// Games of these lengths make a program with fewer bugs right on more of them.
const LADDER: [u64; 14] = [1, 2, 2, 3, 3, 4, 4, 5, 6, 8, 10, 14, 20, 30];
const KNOWN_FAILURES: usize = 10;
const KNOWN_PASSES: usize = 8;

#[derive(Debug, Clone)]
pub(super) struct Test {
    pub(super) input: String,
    pub(super) max_steps: u64,
    /// The answers that earn points, the right one first.
    answers: Vec<(i128, u32)>,
}

/// How one run went.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Mark {
    pub(super) points: u32,
    /// Its CPU time, if it gave an answer.
    pub(super) cpu: Option<Duration>,
    pub(super) ran_out_of_time: bool,
}

impl Mark {
    pub(super) fn is_right(self) -> bool {
        self.points == RIGHT
    }
}

impl Test {
    pub(super) fn mark(&self, outcome: Outcome, cpu: Duration) -> Mark {
        let Outcome::Answer(got) = outcome else {
            return Mark::default();
        };
        let earned = self.answers.iter().find(|it| it.0 == got);
        Mark {
            points: earned.map_or(ANSWERED, |it| it.1),
            cpu: Some(cpu),
            ran_out_of_time: false,
        }
    }
}

/// Makes tests of cases.
pub(super) struct TestMaker<'a, P: Mendable> {
    pub(super) failing: &'a Failing<'a, P>,
    /// Wrong rules that are nearer the truth than the program, with the points for each.
    milestones: Vec<(P::Rules, u32)>,
}

impl<'a, P: Mendable> TestMaker<'a, P> {
    pub(super) fn new(failing: &'a Failing<'a, P>) -> Self {
        let puzzle = failing.puzzle;
        let tolerated = P::TOLERATED.and_then(|id| puzzle.parse_mistake(id).ok());
        let mut milestones = Vec::from_iter(tolerated.map(|it| (puzzle.rules(&[it]), TOLERATED)));
        let named = failing
            .diagnosis
            .map(|it| it.model::<P>())
            .unwrap_or_default();
        for left_out in named.iter().filter(|_| named.len() > 1) {
            let rest: Vec<Mistake<_>> = named.iter().copied().filter(|it| it != left_out).collect();
            milestones.push((puzzle.rules(&rest), ONE_MISTAKE_FEWER));
        }
        Self {
            failing,
            milestones,
        }
    }

    /// A test that knows only the right answer, which is quick to make.
    pub(super) fn plain(&self, case: &P::Case) -> Test {
        let Failing {
            puzzle, convention, ..
        } = self.failing;
        Test {
            input: convention.input(case),
            max_steps: puzzle.max_steps(case),
            answers: vec![(puzzle.answer(case).cast_signed(), RIGHT)],
        }
    }

    pub(super) fn test(&self, case: &P::Case) -> Test {
        let mut test = self.plain(case);
        for (rules, points) in &self.milestones {
            if let Prediction::Answer(answer) = P::play(rules, case) {
                test.answers.push((answer, *points));
            }
        }
        test
    }

    /// The simplest inputs that the program was seen to fail and to pass, with its marks.
    pub(super) fn known(&self) -> (Vec<Test>, Vec<Mark>) {
        let Failing {
            puzzle,
            trials,
            counterexample,
            ..
        } = self.failing;
        let mut trials: Vec<&Trial<_>> = trials
            .iter()
            .filter(|it| it.case != counterexample.case)
            .collect();
        trials.sort_by(|a, b| puzzle.complexity(&a.case).cmp(&puzzle.complexity(&b.case)));
        let (failed, passed): (Vec<_>, Vec<_>) =
            trials.into_iter().partition(|it| it.failure().is_some());
        // Shrinking leaves many inputs that are almost the same, so take them far apart.
        let is_ladder = puzzle.move_count(&counterexample.case).is_some();
        let spread = |trials: Vec<&'a Trial<P::Case>>, count: usize| {
            let stride = (trials.len() / count / (1 + usize::from(is_ladder))).max(1);
            trials.into_iter().step_by(stride).take(count)
        };
        let picked = [*counterexample]
            .into_iter()
            .chain(spread(failed, KNOWN_FAILURES))
            .chain(spread(passed, KNOWN_PASSES));
        let marked = picked.map(|trial| {
            let test = self.test(&trial.case);
            let mark = test.mark(trial.outcome, trial.run.cpu);
            (test, mark)
        });
        marked.unzip()
    }

    /// Small games of growing length, for a puzzle whose games can be cut short.
    pub(super) fn ladder(&self) -> Vec<Test> {
        let puzzle = self.failing.puzzle;
        let mut rng = seeded(self.failing.seed);
        let mut rung = |moves: u64| {
            let drawn: Vec<_> = (0..6).map(|_| puzzle.drawn_case(&mut rng)).collect();
            let long_enough = drawn
                .iter()
                .filter(|it| puzzle.move_count(it) >= Some(moves));
            let cut = long_enough.filter_map(|it| puzzle.prefix(it, moves));
            cut.min_by_key(|it| it.to_string().len().abs_diff(40))
        };
        LADDER
            .iter()
            .flat_map(|&moves| [moves; 2])
            .filter_map(&mut rung)
            .map(|it| self.test(&it))
            .collect()
    }

    /// New cases without end: in turn like those that the program failed, and like the chosen ones.
    pub(super) fn fresh(&self, rng: &mut Rng) -> impl Iterator<Item = P::Case> {
        let puzzle = self.failing.puzzle;
        let failed = self
            .failing
            .trials
            .iter()
            .filter(|it| it.failure().is_some());
        let telling = [
            failed.map(|it| it.case.clone()).collect(),
            puzzle.chosen_cases(),
        ];
        (0..2)
            .cycle()
            .map(move |turn| puzzle.fresh_case(&telling[turn], rng))
    }

    /// All that a whole check runs or has run, those that failed first.
    pub(super) fn broad(&self) -> Vec<P::Case> {
        let failed = self
            .failing
            .trials
            .iter()
            .filter(|it| it.failure().is_some())
            .map(|it| it.case.clone());
        let all = self.failing.trials.iter().map(|it| it.case.clone());
        let mut seen = HashSet::new();
        let cases = failed.chain(self.failing.puzzle.chosen_cases()).chain(all);
        cases.filter(|it| seen.insert(it.clone())).collect()
    }
}
