//! Tiers of tests, the cheap ones first.
//!
//! A search over ten turns can take seconds. Made to stop after six, the same program runs 256
//! times faster, and most of its bugs still show.

use std::time::Duration;

use super::executor::{Executor, is_interpreted};
use super::inputs::{Mark, Test, TestMaker};
use crate::puzzle::hints::{Mendable, Slip};
use crate::puzzle::mistake::Prediction;
use crate::puzzle::seeded;
use crate::source::mutate::{Mutation, shortenings};
use crate::source::{Edit, Language, Source};
use crate::text::Text;

/// A tier with this many turns is used for a program that takes this long on a whole game.
const SHORT_TIERS: [(usize, Duration); 2] = [
    (6, Duration::from_millis(12)),
    (8, Duration::from_millis(150)),
];
/// PyPy takes about this long to compile a search.
const PYPY_PAYS: Duration = Duration::from_millis(300);
const TRIAL_GAMES: usize = 4;
const MAX_GAMES: usize = 300;
const KEPT_FAILURES: usize = 10;
const KEPT_PASSES: usize = 12;

pub(super) struct Tier {
    pub(super) tests: Vec<Test>,
    /// The whole number of turns, the number played, and which guess at shortening works.
    shortening: Option<(usize, usize, usize)>,
    on_pypy: bool,
    /// No run is stopped sooner than this.
    pub(super) min_time: Duration,
}

impl Tier {
    /// `source` as it is run in this tier. Edits to `source` apply to it unchanged.
    pub(super) fn adapt(&self, source: &Source) -> Source {
        let edits = self.shortening.and_then(|(full, turns, guess)| {
            shortenings(source, full, turns).into_iter().nth(guess)
        });
        let source = source.edited(&edits.unwrap_or_default());
        if self.on_pypy {
            source.for_pypy()
        } else {
            source
        }
    }

    pub(super) fn time_for(&self, mark: Mark, all: &[Mark]) -> Duration {
        let slowest = || all.iter().filter_map(|it| it.cpu).max();
        (mark.cpu.or_else(slowest).unwrap_or_default() * 3).max(self.min_time)
    }
}

pub(super) fn change(edits: Vec<Edit>) -> Mutation {
    Mutation {
        edits,
        slip: Slip::Constant,
        cost: 0.0,
        why: Text::default(),
    }
}

/// The tiers, each with the program's marks on its first tests. The last has whole games.
pub(super) fn tiers<P: Mendable>(
    executor: &Executor<'_>,
    maker: &TestMaker<'_, P>,
) -> Vec<(Tier, Vec<Mark>)> {
    let source = maker.failing.source;
    let (mut tests, marks) = maker.known();
    tests.extend(maker.ladder());
    let mut times: Vec<_> = marks.iter().filter_map(|it| it.cpu).collect();
    times.sort_unstable();
    let full_turns = maker.failing.puzzle.facts().turns;
    let min_time = min_time(source, full_turns.map(|_| 0));
    let usual = times.get(times.len() / 2).copied().unwrap_or(min_time);
    let mut whole = Tier {
        tests,
        shortening: None,
        on_pypy: false,
        min_time,
    };
    let mut tiers = Vec::new();
    let mut guess = None;
    for (turns, worthwhile) in SHORT_TIERS {
        let Some(full) = full_turns.filter(|_| usual >= worthwhile) else {
            break;
        };
        guess = guess.or_else(|| best_guess(executor, maker, (full, turns), usual));
        let Some(guess) = guess else { break };
        tiers.extend(short_tier(executor, maker, (full, turns, guess)));
        if tiers
            .last()
            .is_some_and(|(_, marks)| has_enough_failures(marks))
        {
            break;
        }
    }
    if source.language() == Language::Python && full_turns.is_some() && usual >= PYPY_PAYS / 2 {
        let (pypy, unchanged) = (source.for_pypy(), change(Vec::new()));
        let mark = executor
            .batch(&pypy, vec![&unchanged])
            .run(0, &whole.tests[0], Some(min_time));
        whole.on_pypy = mark.points == marks[0].points && mark.cpu.is_some_and(|it| it < usual * 2);
    }
    tiers.push((whole, marks));
    tiers
}

fn has_enough_failures(marks: &[Mark]) -> bool {
    marks.iter().filter(|it| !it.is_right()).count() >= KEPT_FAILURES / 2
}

/// Time for a right program, which may do far more than the wrong one did. `cut` is the number of
/// turns that a search is spared.
fn min_time(source: &Source, cut: Option<usize>) -> Duration {
    let (start, search) = match source.language() {
        _ if is_interpreted(source) => (25, 3000),
        Language::Java => (200, 800),
        _ => (25, 400),
    };
    Duration::from_millis(start + cut.map_or(0, |cut| search >> (2 * cut)))
}

/// A short game as a test. A program that was edited still reads a whole game's input.
fn short_test<P: Mendable>(
    maker: &TestMaker<'_, P>,
    case: &P::Case,
    turns: usize,
    is_edited: bool,
) -> Option<Test> {
    let mut test = maker.test(&maker.failing.puzzle.shortened(case, turns)?);
    if is_edited {
        test.input = maker.failing.convention.input(case);
    }
    Some(test)
}

/// The guess that makes the program much faster, and right most often.
fn best_guess<P: Mendable>(
    executor: &Executor<'_>,
    maker: &TestMaker<'_, P>,
    (full, turns): (usize, usize),
    usual: Duration,
) -> Option<usize> {
    let (source, puzzle) = (maker.failing.source, maker.failing.puzzle);
    let guesses: Vec<_> = shortenings(source, full, turns - 2)
        .into_iter()
        .map(change)
        .collect();
    let batch = executor.batch(source, guesses.iter().collect());
    let mut rng = seeded(maker.failing.seed);
    let cases: Vec<_> = (0..TRIAL_GAMES)
        .map(|_| puzzle.drawn_case(&mut rng))
        .collect();
    let tests = |is_edited| {
        cases
            .iter()
            .filter_map(|it| short_test(maker, it, turns - 2, is_edited))
            .collect::<Vec<_>>()
    };
    let tests = [tests(false), tests(true)];
    let time = min_time(source, None).max(usual / 10);
    let points = |guess: usize| {
        let marks = tests[usize::from(!guesses[guess].edits.is_empty())]
            .iter()
            .map(|test| batch.run(guess, test, Some(time)));
        marks
            .map(|it| it.cpu.filter(|cpu| *cpu < usual / 2).map(|_| it.points))
            .sum::<Option<u32>>()
    };
    let all_right = Some(super::inputs::RIGHT * TRIAL_GAMES as u32);
    let points = executor.each(guesses.len(), points, |it| *it == all_right);
    let best = points.iter().max()?.as_ref()?;
    points.iter().position(|it| *it == Some(*best))
}

fn short_tier<P: Mendable>(
    executor: &Executor<'_>,
    maker: &TestMaker<'_, P>,
    shortening: (usize, usize, usize),
) -> Option<(Tier, Vec<Mark>)> {
    let (full, turns, _) = shortening;
    let failing = maker.failing;
    let min_time = min_time(failing.source, Some(full - turns));
    let mut tier = Tier {
        tests: Vec::new(),
        shortening: Some(shortening),
        on_pypy: false,
        min_time,
    };
    let (source, unchanged) = (tier.adapt(failing.source), change(Vec::new()));

    let mut rng = seeded(failing.seed);
    let failed = failing
        .trials
        .iter()
        .filter(|it| it.failure().is_some())
        .map(|it| it.case.clone());
    let mut cases: Vec<_> = failed.step_by(3).take(KEPT_FAILURES).collect();
    cases.extend(maker.fresh(&mut rng).take(MAX_GAMES));
    // Games that the named mistakes get wrong come first.
    if let Some(named) = failing
        .diagnosis
        .map(|it| it.model::<P>())
        .filter(|it| !it.is_empty())
    {
        let rules = failing.puzzle.rules(&named);
        let is_right = |case: &P::Case| {
            failing.puzzle.shortened(case, turns).is_none_or(|it| {
                P::play(&rules, &it) == Prediction::Answer(failing.puzzle.answer(&it).cast_signed())
            })
        };
        let (right, wrong): (Vec<_>, Vec<_>) = cases.into_iter().partition(is_right);
        cases = wrong
            .into_iter()
            .take(KEPT_FAILURES)
            .chain(right.into_iter().take(KEPT_PASSES))
            .collect();
    }
    let tests: Vec<_> = cases
        .iter()
        .filter_map(|it| short_test(maker, it, turns, source.text() != failing.source.text()))
        .collect();
    let batch = executor.batch(&source, vec![&unchanged]);
    let until = executor.spent() + executor.budget() / 20;
    let mut marks = Vec::new();
    for chunk in tests.chunks(KEPT_PASSES / 2) {
        marks.extend(executor.each(
            chunk.len(),
            |at| batch.run(0, &chunk[at], Some(min_time * 2)),
            |_| false,
        ));
        let has_enough = marks.len() >= KEPT_FAILURES + KEPT_PASSES && has_enough_failures(&marks);
        if has_enough || executor.spent() > until {
            break;
        }
    }
    let (passed, failed): (Vec<_>, Vec<_>) =
        tests.into_iter().zip(marks).partition(|it| it.1.is_right());
    let marks;
    (tier.tests, marks) = failed
        .into_iter()
        .take(KEPT_FAILURES)
        .chain(passed.into_iter().take(KEPT_PASSES))
        .unzip();
    (!tier.tests.is_empty()).then_some((tier, marks))
}
