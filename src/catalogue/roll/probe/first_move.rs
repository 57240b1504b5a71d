//! Inputs of one move, in which no wall, face or turn has a say.

use rustc_hash::FxHashSet;

use super::super::mistakes::{SCORE, STEP};
use super::super::{Case, Roll};
use super::boards;
use super::last_move::LastMove;
use crate::puzzle::Puzzle;
use crate::puzzle::probe::{Clue, Evidence, Observation, Outcome, Topic};
use crate::text::{Text, text};

/// This many different values must agree with an idea, or it could be chance.
const VALUES: usize = 3;

type Run = Observation<Case>;

fn runs<'a>(evidence: &'a Evidence<'_, Roll>) -> impl Iterator<Item = &'a Run> + Clone {
    evidence
        .runs()
        .iter()
        .filter(|run| run.case.move_count() == 1)
}

/// Tries lone cells and regions of several shapes.
pub(super) fn fails(evidence: &mut Evidence<'_, Roll>) -> bool {
    let (roll, rng) = (evidence.puzzle, &mut evidence.rng);
    let mut cases = boards::first_move_regions(roll, rng);
    cases.extend((0..VALUES).map(|_| boards::revealing([4, 4], 1, roll, rng)));
    evidence.run(&cases);
    runs(evidence).any(Run::failed)
}

pub(super) fn clue(evidence: &mut Evidence<'_, Roll>) -> Option<Clue<Case>> {
    // Boards of a failure's own size, so that only the numbers on them differ.
    let roll = evidence.puzzle;
    let failure = runs(evidence)
        .filter(|run| run.failed())
        .min_by_key(|run| roll.complexity(&run.case))?;
    let sides = [failure.case.rows(), failure.case.columns()];
    let lone: Vec<Case> = (0..2 * VALUES)
        .map(|_| boards::revealing(sides, 1, roll, &mut evidence.rng))
        .collect();
    let filled =
        [2, 3, 5].map(|value| Case::new(&vec![vec![value; sides[1]]; sides[0]], 1, roll.site()));
    evidence.run(&lone);
    evidence.run(&filled.into_iter().flatten().collect::<Vec<_>>());

    if let Some(clue) = other_cell(evidence, lone) {
        return Some(clue);
    }
    let failures = || {
        runs(evidence)
            .filter(|run| run.failed())
            .map(|run| run.case.clone())
    };
    let (wrong, tried) = (failures().count(), runs(evidence).count());
    let same_size = runs(evidence).filter(|run| [run.case.rows(), run.case.columns()] == sides);
    let right_at_times = different(
        same_size
            .filter(|run| !run.failed())
            .map(|run| run.expected),
    );
    if right_at_times || scores_multiples(evidence) {
        let seen = text!(
            "It fails {wrong} of {tried} inputs with K = 1, where no wall, face or turn matters yet.",
            "벽, 주사위 면, 방향 전환이 아직 상관없는 K = 1 입력 {tried}개 중 {wrong}개에서 틀립니다."
        );
        return Some(Clue::new(Topic::Stage(&SCORE), seen, failures()).with_advice(Text::fixed(
            "On this input, print the value and the region size of the cell east of the start.",
            "이 입력에서 시작 칸의 바로 동쪽 칸에 적힌 수와, 그 칸에 연결된 칸의 개수를 출력해 보세요.",
        )));
    }
    let summary = Text::fixed("wrong from the first move", "첫 이동부터 틀림");
    let seen = text!(
        "It is wrong from the very first move: it fails {wrong} of {tried} inputs with K = 1.",
        "첫 이동부터 틀립니다. K = 1인 입력 {tried}개 중 {wrong}개가 오답입니다."
    );
    let advice = Text::fixed(
        "Print the board that it has read, and the die's cell before and after the first move. The die must go from the top-left cell to the one east of it.",
        "읽어 들인 지도와, 첫 이동 전후의 주사위 위치를 출력해 보세요. 맨 왼쪽 위 칸에서 바로 동쪽 칸으로 가야 합니다.",
    );
    (2 * wrong > tried)
        .then(|| Clue::new(Topic::Fact(summary), seen, failures()).with_advice(advice))
}

/// On every one of `lone` it scores the same wrong cell.
fn other_cell(evidence: &Evidence<'_, Roll>, lone: Vec<Case>) -> Option<Clue<Case>> {
    let moves: Vec<LastMove> = lone
        .iter()
        .map(|case| LastMove::of(evidence, case))
        .collect::<Option<_>>()?;
    let first = moves.first()?;
    let cell = first.landed.filter(|&cell| cell != first.due.to)?;
    let always = moves.iter().all(|made| made.landed == Some(cell));
    always.then(|| {
        Clue::new(
            Topic::Stage(&STEP),
            first.sentence(),
            lone.into_iter().take(1),
        )
    })
}

/// Whether it finds the right cell, and only miscounts: each answer is a multiple of that value.
fn scores_multiples(evidence: &Evidence<'_, Roll>) -> bool {
    let value = |run: &Run| {
        run.case
            .moves()
            .next()
            .map_or(1, |made| i128::from(made.value))
    };
    let is_multiple =
        |run: &Run| matches!(run.outcome, Outcome::Answer(got @ 1..) if got % value(run) == 0);
    runs(evidence).all(is_multiple)
        && different(runs(evidence).map(value).filter(|&value| value > 1))
}

fn different(numbers: impl Iterator<Item = i128>) -> bool {
    numbers.collect::<FxHashSet<_>>().len() >= VALUES
}
