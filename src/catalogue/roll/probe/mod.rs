//! Roll's part in a diagnosis: inputs that let us watch a program's die from its totals alone.
//!
//! The first move tests scoring alone. Walks that never bounce test the die and the turn without
//! the wall. And changing one cell's value shows at which value the program's die goes straight
//! on, which is the bottom face that it believes in.

mod boards;
mod bottom_table;
mod sizes;
mod watch;

use rand::RngExt;

use super::generate::{greatest_value, rows_of};
use super::mistakes::{Mistake, SCORE, STEP, WALL};
use super::{Case, Roll, parting};
use crate::puzzle::mistake::Catalogued;
use crate::puzzle::probe::{Diagnosable, Finding, Lab};
use crate::puzzle::{Puzzle, Rng};
use crate::text::{Text, text};
use boards::Bounces;
use watch::{Sighting, first_wrong_move};

const WALKS: usize = 8;

impl Diagnosable for Roll {
    const LEAVES_THE_BOARD: Option<&'static str> = Some("wall-index-overruns");

    fn cost(case: &Case) -> u64 {
        1 + (case.move_count() + (case.rows() * case.columns()) as u64) / 12
    }

    fn nearby(self, case: &Case, rng: &mut Rng) -> Case {
        let mut rows = rows_of(case);
        for _ in 0..rng.random_range(1..=2) {
            let (row, column) = (
                rng.random_range(0..case.rows()),
                rng.random_range(0..case.columns()),
            );
            rows[row][column] = rng.random_range(1..=greatest_value(case.site()));
        }
        let moves =
            (case.move_count() + rng.random_range(0..4)).clamp(1, super::generate::JUDGE_MOVES);
        let changed = Case::new(&rows, moves, case.site()).ok();
        changed
            .filter(|changed| self.within_judge_limits(changed))
            .unwrap_or_else(|| self.drawn_case(rng))
    }

    fn parting(self, mistakes: &[Mistake], case: &Case) -> Option<(u64, Text)> {
        parting::parting(&self.rules(mistakes), case).map(|parting| (parting.at_move, parting.how))
    }

    fn fit(lab: &mut Lab<'_, Self>) -> Option<Mistake> {
        bottom_table::fit(lab)
    }

    fn probe(lab: &mut Lab<'_, Self>, counterexample: &Case) -> Finding {
        first_move(lab)
            .or_else(|| walk(lab, counterexample))
            .unwrap_or_default()
    }

    fn pattern(lab: &Lab<'_, Self>) -> Option<Text> {
        sizes::pattern(lab)
    }
}

/// The failing ones of `cases`, the shortest walk first; `None` if some could not be tried.
fn failing(lab: &mut Lab<'_, Roll>, cases: Vec<Case>) -> Option<Vec<Case>> {
    lab.run(&cases);
    let all_seen = cases.iter().all(|case| lab.seen(case).is_some());
    let mut failing: Vec<Case> = cases
        .into_iter()
        .filter(|case| lab.seen(case).is_some_and(|seen| seen.failed()))
        .collect();
    failing.sort_by_key(Case::move_count);
    (all_seen || !failing.is_empty()).then_some(failing)
}

/// No wall, face or turn has a say in the first move.
fn first_move(lab: &mut Lab<'_, Roll>) -> Option<Finding> {
    let lone: Vec<Case> = (0..3)
        .map(|_| boards::revealing([4, 4], 1, lab.puzzle, &mut lab.rng))
        .collect();
    let regions = boards::first_move_regions(lab.puzzle, &mut lab.rng);
    lab.run(&[lone.clone(), regions].concat());

    let failures = || {
        lab.failures()
            .iter()
            .filter(|seen| seen.case.move_count() == 1)
    };
    let wrong = failures().count();
    let sightings: Option<Vec<Sighting>> =
        lone.iter().map(|case| Sighting::of(lab, case)).collect();
    if let Some([first, rest @ ..]) = sightings.as_deref()
        && first.landed.is_some_and(|cell| {
            cell != first.due.to && rest.iter().all(|other| other.landed == Some(cell))
        })
    {
        return Some(Finding::new(Some(&STEP), vec![first.sentence()]));
    }
    let tried = lab
        .evidence()
        .iter()
        .filter(|seen| seen.case.move_count() == 1)
        .count();
    (wrong > 0).then(|| Finding::new(Some(&SCORE), vec![text!(
            "It fails {wrong} of {tried} inputs with K = 1, where no wall, face or turn matters yet. Print the value and the region size of the cell east of the start.",
            "벽, 주사위 면, 방향 전환이 상관없는 K = 1 입력 {tried}개 중 {wrong}개에서 틀립니다. 시작 칸의 동쪽 칸에서 칸의 수와 연속한 칸의 개수를 출력해 보세요."
        )]))
}

fn walk(lab: &mut Lab<'_, Roll>, counterexample: &Case) -> Option<Finding> {
    let walks = |lab: &mut Lab<'_, Roll>, bounces| {
        (0..WALKS)
            .map(|_| boards::walk(bounces, lab.puzzle, &mut lab.rng))
            .collect()
    };
    let free = walks(lab, Bounces::None);
    let free = failing(lab, free)?;
    if !free.is_empty() {
        return watch::die_or_turn(lab, &free);
    }

    let mut bouncing: Vec<Case> = walks(lab, Bounces::Many);
    // The counterexample's own size and length, in case the fault needs those.
    let (sides, moves) = (
        [counterexample.rows(), counterexample.columns()],
        counterexample.move_count(),
    );
    if lab.puzzle.within_judge_limits(counterexample) {
        bouncing.extend((0..3).map(|_| boards::revealing(sides, moves, lab.puzzle, &mut lab.rng)));
    }
    let tried = WALKS + bouncing.len();
    let Some(failed) = failing(lab, bouncing)?.into_iter().next() else {
        return regions_at_fault(lab, counterexample, tried);
    };
    let prefix = first_wrong_move(lab, &failed)?;
    let Some(last_bounce) = prefix.moves().filter(|made| made.bounced).last() else {
        return watch::die_or_turn(lab, &[prefix]);
    };
    // A fault that needs a longer walk than the free ones, or that shows long after the last
    // bounce, may be about the length or the total rather than the wall.
    (prefix.move_count() <= boards::MOVES && prefix.move_count() - last_bounce.number <= 12).then(|| Finding::new(Some(&WALL), std::iter::once(text!(
            "It is right on all {WALKS} walks that never meet a wall, and goes wrong after a bounce.",
            "벽에 닿지 않는 입력 {WALKS}개는 모두 맞고, 벽에서 방향을 뒤집은 뒤에 틀립니다."
        ))
        .chain(Sighting::of(lab, &prefix).map(|sighting| sighting.sentence()))
        .collect()))
}

/// The die walks rightly where every region is one cell. That blames the regions only if the
/// failure has a larger one, and at its first wrong move scores some multiple of the right cell.
fn regions_at_fault(
    lab: &mut Lab<'_, Roll>,
    counterexample: &Case,
    tried: usize,
) -> Option<Finding> {
    let prefix = first_wrong_move(lab, counterexample)?;
    let has_regions = prefix.moves().any(|made| made.region_size > 1);
    let miscounts =
        Sighting::of(lab, &prefix).is_none_or(|seen| seen.scored % i128::from(seen.due.value) == 0);
    (has_regions && miscounts).then(|| Finding::new(Some(&SCORE), vec![text!(
            "Its die goes the right way on all {tried} boards where every region is a single cell. It fails where regions are larger.",
            "같은 수가 이어지지 않는 지도 {tried}개에서는 주사위가 모두 맞게 움직입니다. 같은 수가 이어진 칸이 있을 때 틀립니다."
        )]))
}
