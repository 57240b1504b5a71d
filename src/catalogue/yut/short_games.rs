//! Cheap tiers of tests for a slow program.
//!
//! A search over ten rolls can take seconds. Made to stop after six, the same program runs 256
//! times faster, and most of its bugs still show.

use std::time::Duration;

use super::Yut;
use super::generate::game;
use super::operators::shortenings;
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::mistake::Catalogued;
use crate::check::mutants::{Batch, Credit, RIGHT, Test, Tester, Tier};
use crate::problem::{Input, seeded};
use crate::source::Source;
use crate::yut::Case;

/// A tier with this many rolls is used for a program whose whole game costs this much.
const TIERS: [(usize, Duration); 2] = [
    (6, Duration::from_millis(12)),
    (8, Duration::from_millis(150)),
];
/// Each guess at how to shorten the program is tried on this many games of this many rolls.
const TRIAL_GAMES: usize = 4;
const TRIAL_ROLLS: usize = 4;
const MAX_GAMES: usize = 300;
const KEPT_FAILURES: usize = 10;
const KEPT_PASSES: usize = 12;

pub(super) fn tiers(yut: Yut, tester: &Tester) -> Vec<Tier> {
    let whole = tester.tests([&tester.failing.counterexample.input]);
    let is_worthwhile = |least: Duration| whole.iter().any(|it| it.cost >= least);
    let is_wanted = is_worthwhile(TIERS[0].1) && tester.failing.lab.uses("short-games");
    let Some(guess) = is_wanted.then(|| best_guess(yut, tester)).flatten() else {
        return Vec::new();
    };
    let mut tiers = Vec::new();
    for (rolls, _) in TIERS.into_iter().filter(|it| is_worthwhile(it.1)) {
        tiers.extend(tier(yut, tester, rolls, guess));
        if tiers
            .last()
            .is_some_and(|it: &Tier| has_enough_failures(&it.credits))
        {
            break;
        }
    }
    tiers
}

fn has_enough_failures(credits: &[Credit]) -> bool {
    credits.iter().filter(|it| !it.is_right()).count() >= KEPT_FAILURES / 2
}

/// The start of each game, as a test. A program that was edited still reads a whole game's input.
fn short_tests(
    yut: Yut,
    tester: &Tester,
    games: &[Case],
    rolls: usize,
    is_edited: bool,
) -> Vec<Test> {
    let starts: Vec<Input> = games
        .iter()
        .map(|it| yut.input(&game(&it.rolls()[..rolls])))
        .collect();
    let mut tests = tester.tests(&starts);
    for (test, whole) in tests.iter_mut().zip(games).filter(|_| is_edited) {
        test.stdin = tester.failing.convention.input(whole);
    }
    tests
}

/// The guess with which the program ends within a short game's limits, and is right most often.
fn best_guess(yut: Yut, tester: &Tester) -> Option<usize> {
    let source = tester.failing.source;
    let guesses = shortenings(source, TRIAL_ROLLS);
    let batch = Batch::new(tester, source.clone(), guesses.iter().map(Vec::as_slice));
    let mut rng = seeded(tester.failing.seed);
    let games = [(); TRIAL_GAMES].map(|()| yut.drawn_case(&mut rng));
    let tests =
        [false, true].map(|is_edited| short_tests(yut, tester, &games, TRIAL_ROLLS, is_edited));
    let credits = |guess: usize| {
        let tests = tests[usize::from(!guesses[guess].is_empty())].iter();
        let mut credits: Vec<Credit> = Vec::new();
        for test in tests {
            if credits.last().is_none_or(|it| it.points > 0) {
                credits.push(batch.run(guess, test, Some(test.least_time)));
            }
        }
        credits
    };
    let points = |credits: &Vec<Credit>| {
        credits
            .iter()
            .map(|it| Some(it.points).filter(|&it| it > 0))
            .sum::<Option<u32>>()
    };
    let all = tester.each(guesses.len(), credits, |it| {
        points(it) == Some(RIGHT * TRIAL_GAMES as u32)
    });
    let best = all.iter().filter_map(points).max()?;
    all.iter().position(|it| points(it) == Some(best))
}

/// Games that are likely to fail, when cut to `rolls`, before games that are likely to pass.
fn informative_games(yut: Yut, tester: &Tester, rolls: usize) -> Vec<Case> {
    let failing = tester.failing;
    let mut rng = seeded(failing.seed);
    let failed = failing
        .failures()
        .step_by(3)
        .take(KEPT_FAILURES)
        .map(|it| it.input.clone());
    let inputs = failed.chain(tester.fresh_inputs(&mut rng).take(MAX_GAMES));
    let games = inputs.map(|it| yut.case(&it));
    let named = yut.named_in(failing.diagnosis);
    if named.is_empty() {
        return games.collect();
    }
    let rules = yut.rules(&named);
    let (right, wrong): (Vec<_>, Vec<_>) = games.partition(|whole| {
        let start = game(&whole.rolls()[..rolls]);
        Yut::play(&rules, &start) == yut.truth(&start)
    });
    let right = right.into_iter().take(KEPT_PASSES);
    wrong.into_iter().take(KEPT_FAILURES).chain(right).collect()
}

fn tier(yut: Yut, tester: &Tester, rolls: usize, guess: usize) -> Option<Tier> {
    let adapt = move |source: &Source| {
        source.edited(
            &shortenings(source, rolls)
                .into_iter()
                .nth(guess)
                .unwrap_or_default(),
        )
    };
    let source = adapt(tester.failing.source);
    let is_edited = source.text() != tester.failing.source.text();
    let tests = short_tests(
        yut,
        tester,
        &informative_games(yut, tester, rolls),
        rolls,
        is_edited,
    );
    let batch = Batch::unchanged(tester, source);
    let until = tester.spent() + tester.budget / 20;
    let mut credits = Vec::new();
    for chunk in tests.chunks(KEPT_PASSES / 2) {
        let run = |at: usize| {
            batch.run(
                0,
                &chunk[at],
                Some(chunk[at].time_limit(Credit::default()) * 2),
            )
        };
        credits.extend(tester.each(chunk.len(), run, |_| false));
        let has_enough =
            credits.len() >= KEPT_FAILURES + KEPT_PASSES && has_enough_failures(&credits);
        if has_enough || tester.spent() > until {
            break;
        }
    }
    let (passed, failed): (Vec<_>, Vec<_>) = tests
        .into_iter()
        .zip(credits)
        .partition(|it| it.1.is_right());
    let passed = passed.into_iter().take(KEPT_PASSES);
    let (tests, credits): (Vec<_>, _) =
        failed.into_iter().take(KEPT_FAILURES).chain(passed).unzip();
    (!tests.is_empty()).then(|| Tier {
        tests,
        credits,
        adapt: Box::new(adapt),
    })
}
