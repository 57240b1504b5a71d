//! Failures that go with the board's size or shape, as those of too small an array do.

use super::super::{Case, Roll};
use crate::puzzle::probe::{Clue, Evidence, MIN_FAILURES, Topic};
use crate::text::{Text, text};

/// Most faults need a few cells to show, so a lower bound than this says nothing.
const MIN_SIDE: usize = 5;
/// The boards that pass must include some walks this long, which would show any other fault.
const LONG_WALK: u64 = 100;

type Measure = fn(&Case) -> usize;

pub(super) fn clue(evidence: &Evidence<'_, Roll>) -> Option<Clue<Case>> {
    let failures = || evidence.failures().map(|run| &run.case);
    let wrong = Some(failures().count()).filter(|&wrong| wrong >= MIN_FAILURES)?;
    // How many runs lack what every failure has, if they are enough to tell.
    let others = |has: &dyn Fn(&Case) -> bool| {
        let others = || evidence.passes().filter(|run| !has(&run.case));
        let long = others().filter(|run| run.case.move_count() >= LONG_WALK);
        (failures().all(has) && long.count() >= MIN_FAILURES).then(|| others().count())
    };
    let fact = |summary, seen, advice| {
        Clue::new(Topic::Fact(summary), seen, failures().cloned()).with_advice(advice)
    };

    let longer = |case: &Case| case.rows().max(case.columns());
    let measures: [(&str, Measure); 3] = [
        ("N", Case::rows),
        ("M", Case::columns),
        ("max(N, M)", longer),
    ];
    let large = measures.into_iter().find_map(|(name, measure)| {
        let least = failures()
            .map(measure)
            .min()
            .filter(|&least| least >= MIN_SIDE)?;
        Some((
            others(&|case| measure(case) >= least)?,
            format!("{name} ≥ {least}"),
        ))
    });
    if let Some((right, size)) = large {
        return Some(fact(
            Text::fixed("fails only on large boards", "큰 지도에서만 틀림"),
            text!(
                "All {wrong} failures have {size}, and all {right} smaller boards pass.",
                "틀린 입력 {wrong}개는 모두 {size}이고, 그보다 작은 지도 {right}개는 모두 맞습니다."
            ),
            Text::fixed(
                "Check the size of each array, and any number typed where N or M belongs.",
                "배열의 크기와, N이나 M 자리에 숫자를 직접 쓴 곳이 있는지 확인하세요.",
            ),
        ));
    }
    let right = others(&|case| case.rows() != case.columns())?;
    // Unless a square board as large has passed, the size may be the cause after all.
    let side = failures().map(longer).min()?;
    evidence
        .passes()
        .find(|run| run.case.rows() == run.case.columns() && run.case.rows() >= side)?;
    Some(fact(
        Text::fixed("fails only where N ≠ M", "N ≠ M일 때만 틀림"),
        text!(
            "All {wrong} failures have N ≠ M, and all {right} square boards pass.",
            "틀린 입력 {wrong}개는 모두 N ≠ M이고, 정사각형 지도 {right}개는 모두 맞습니다."
        ),
        Text::fixed(
            "Look for an N where M belongs, or the other way round.",
            "N과 M을 바꿔 쓴 곳이 있는지 확인하세요.",
        ),
    ))
}
