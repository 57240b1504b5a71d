//! Yut's part in a diagnosis: what a program's failures have in common.
//!
//! An answer that is too high comes from a play that the rules forbid or score less. One that is
//! too low means that the program cannot make the best play, so every such failure's best play
//! holds the move that it gets wrong.

mod features;

use std::collections::BTreeMap;

use rand::RngExt;

use super::generate::game;
use super::mistakes::{BLOCKING, Mistake, SCORE};
use super::parting::{Step, compare};
use super::track::FORTY;
use super::{Case, Square, Yut, words};
use crate::puzzle::Rng;
use crate::puzzle::mistake::{Catalogued, Prediction};
use crate::puzzle::probe::{Diagnosable, Finding, Lab, Outcome, Seen};
use crate::text::{Text, text};
use crate::yut::all_games::ROLLS;
use features::{Plays, shared_feature};

/// Failures to have before looking for what they share, and the fewest from which to conclude.
const ENOUGH_FAILURES: usize = 12;
const MIN_FAILURES: usize = 4;
const GENTLE_GAMES: usize = 40;

impl Diagnosable for Yut {
    const FREQUENT: Option<&'static str> = Some("finished-piece-moves");

    fn cost(_case: &Case) -> u64 {
        6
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

    fn parting(self, mistakes: &[Mistake], case: &Case) -> Option<(u64, Text)> {
        compare(mistakes, case)
            .parting
            .map(|parting| (parting.at_move as u64, parting.how))
    }

    fn probe(lab: &mut Lab<'_, Self>, _counterexample: &Case) -> Finding {
        if lab
            .failures()
            .iter()
            .any(|seen| seen.outcome == Outcome::Crash)
        {
            return crashes(lab);
        }
        if let Some(finding) = beyond_any_play(lab) {
            return finding;
        }
        // A program that is nearly always wrong has shown enough by half of the chosen games.
        while lab.failures().len() < 5 * ENOUGH_FAILURES && lab.run_more_chosen() {}
        for _ in 0..5 {
            let failures: Vec<Case> = lab
                .failures()
                .iter()
                .map(|seen| seen.case.clone())
                .collect();
            if (1..ENOUGH_FAILURES).contains(&failures.len()) {
                let near: Vec<Case> = failures
                    .iter()
                    .cycle()
                    .take(8)
                    .map(|case| lab.puzzle.nearby(case, &mut lab.rng))
                    .collect();
                lab.run(&near);
            }
        }

        let (high, low): (Vec<&Seen<Case>>, Vec<_>) = lab
            .failures()
            .iter()
            .partition(|seen| excess(seen, seen.truth) > 0);
        let shared = low.is_empty().then(|| shared_square(lab, &high)).flatten();
        let telling = if low.len() >= MIN_FAILURES {
            &low
        } else {
            &high
        };
        let mut shared = shared
            .or_else(|| shared_feature(lab, telling, Plays::Best))
            .unwrap_or_default();
        shared.seen.insert(0, direction(high.len(), low.len()));
        shared
    }
}

/// By how much the program's answer is above `prediction`.
fn excess(seen: &Seen<Case>, prediction: Prediction) -> i128 {
    match (seen.outcome, prediction) {
        (Outcome::Answer(got), Prediction::Answer(predicted)) => got.saturating_sub(predicted),
        _ => 0,
    }
}

/// No route, block or finish can make ten moves worth more than ten 40s.
fn beyond_any_play(lab: &Lab<'_, Yut>) -> Option<Finding> {
    let most = ROLLS as i128 * i128::from(FORTY.number());
    let beyond = |seen: &&Seen<Case>| excess(seen, Prediction::Answer(most)) > 0;
    let (count, all) = (
        lab.failures().iter().filter(beyond).count(),
        lab.evidence().len(),
    );
    (count >= MIN_FAILURES).then(|| Finding::new(Some(&SCORE), vec![text!(
            "{count} of its {all} answers are above {most}, more than ten moves can score. Check that the sum is undone after each recursive call, and that a move adds only the square where it ends.",
            "답 {all}개 중 {count}개가 열 번의 이동으로는 얻을 수 없는 {most}점을 넘습니다. 재귀에서 돌아온 뒤 합계를 되돌리는지, 이동을 마친 칸의 수만 더하는지 확인하세요."
        )]))
}

fn direction(high: usize, low: usize) -> Text {
    match (high, low) {
        (_, 0) => text!(
            "Its wrong answers ({high}) are all too high: it allows an illegal play, or scores too much.",
            "틀린 답 {high}개가 모두 정답보다 큽니다. 불가능한 이동을 허용하거나 점수를 더 많이 주고 있습니다."
        ),
        (0, _) => text!(
            "Its wrong answers ({low}) are all too low: it forbids or never tries a legal play, or scores too little. If you prune, or skip positions seen before, try without.",
            "틀린 답 {low}개가 모두 정답보다 작습니다. 가능한 이동을 막거나 빠뜨렸거나, 점수를 덜 주고 있습니다. 가지치기나 방문 상태 저장을 한다면 빼고 실행해 보세요."
        ),
        _ => text!(
            "Of its wrong answers, {high} are too high and {low} too low: it both allows illegal plays and misses legal ones. A piece may land on the wrong square, or the search may not undo a move.",
            "틀린 답 중 {high}개는 정답보다 크고 {low}개는 작습니다. 불가능한 이동도 하고 가능한 이동도 놓칩니다. 말이 엉뚱한 칸에 가거나, 재귀에서 돌아온 뒤 상태를 되돌리지 않았을 수 있습니다."
        ),
    }
}

/// Too high, yet never above what sharing squares would give: some block is missed.
fn shared_square(lab: &Lab<'_, Yut>, high: &[&Seen<Case>]) -> Option<Finding> {
    let no_blocking = Yut::listed().find(|mistake| mistake.kind.name == "no-blocking")?;
    let rules = lab.puzzle.rules(&[no_blocking]);
    if high.len() < MIN_FAILURES
        || high
            .iter()
            .any(|seen| excess(seen, Yut::play(&rules, &seen.case)) > 0)
    {
        return None;
    }
    let mut counts: BTreeMap<Square, usize> = BTreeMap::new();
    for seen in high {
        let comparison = compare(&[no_blocking], &seen.case);
        if let Some(Step::Moved { played, .. }) = comparison
            .parting
            .and_then(|parting| comparison.wrong.get(parting.at_move - 1))
        {
            *counts.entry(played.to).or_default() += 1;
        }
    }
    let all = high.len();
    let mut seen = vec![Text::fixed(
        "It fails only in games where two pieces on one square would pay, and never by more than that would. If you mark squares as taken, check that undoing a move restores both marks.",
        "말을 겹쳐 놓으면 이득인 입력에서만, 그 이득을 넘지 않는 만큼 틀립니다. 방문 배열을 쓴다면, 이동을 되돌릴 때 출발 칸과 이동한 칸의 표시를 모두 복구하는지 확인하세요.",
    )];
    seen.extend(counts.into_iter().find(|&(_, count)| 3 * count >= 2 * all).map(|(square, count)| {
        text!("In {count} of the {all}, that square is {square}.", "{all}개 중 {count}개에서 그 칸은 {square}입니다."; square = words::square(square))
    }));
    Some(Finding::new(Some(&BLOCKING), seen))
}

/// A search tries every play, so it crashes as soon as any play makes the fatal move. With large
/// rolls some play makes every move; games of small ones tell the moves apart.
fn crashes(lab: &mut Lab<'_, Yut>) -> Finding {
    let gentle = (0..GENTLE_GAMES).map(|number| {
        let mut rolls = [1; ROLLS];
        for _ in 0..=number % 4 {
            rolls[lab.rng.random_range(0..ROLLS)] = lab.rng.random_range(2..=5);
        }
        game(&rolls)
    });
    let gentle: Vec<Case> = gentle.collect();
    lab.run(&gentle);
    let crashed = lab
        .failures()
        .iter()
        .filter(|seen| seen.outcome == Outcome::Crash);
    shared_feature(lab, &crashed.collect::<Vec<_>>(), Plays::Any).unwrap_or_default()
}
