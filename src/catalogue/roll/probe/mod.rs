//! Roll's part in a diagnosis: inputs that let us follow a program's die from its totals alone.
//!
//! Each probe compares runs that differ in one thing. The first move tests scoring alone. Walks
//! that never bounce test the die and the turn without the wall. And changing one cell's value shows
//! at which value the program's die goes straight on, which is the bottom face that it believes in.

mod boards;
mod bottom_table;
mod first_move;
mod last_move;
mod sizes;

use rand::RngExt;

use super::generate::{JUDGE_MOVES, greatest_value, rows_of};
use super::mistakes::{Mistake, SCORE, WALL, WALL_INDEX_OVERRUNS};
use super::{Case, Roll, divergence};
use crate::puzzle::mistake::Catalogued;
use crate::puzzle::probe::{Clue, Diagnosable, Evidence, Observation, Outcome, Topic};
use crate::puzzle::{Puzzle, Rng};
use crate::text::{Text, text};
use last_move::{LastMove, first_wrong_move};

const WALKS: usize = 8;
/// A wrong face shows within this many moves. A later failure may be about the length or the total.
const MAX_MOVES_AFTER_BOUNCE: u64 = 12;

impl Diagnosable for Roll {
    const RULES_COST: u64 = 200;

    fn play_cost(case: &Case) -> u64 {
        200 + 20 * length(case)
    }

    fn is_short(case: &Case) -> bool {
        length(case) < 120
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
        let moves = (case.move_count() + rng.random_range(0..4)).clamp(1, JUDGE_MOVES);
        let changed = Case::new(&rows, moves, case.site()).ok();
        changed
            .filter(|changed| self.within_judge_limits(changed))
            .unwrap_or_else(|| self.drawn_case(rng))
    }

    fn divergence(self, mistakes: &[Mistake], case: &Case) -> Option<(u64, Text)> {
        divergence::first(&self.rules(mistakes), case).map(|found| (found.at_move, found.how))
    }

    fn fit(evidence: &mut Evidence<'_, Self>) -> Option<Mistake> {
        bottom_table::fit(evidence)
    }

    /// A die that leaves the board in C or C++ lands on the array's zeroed margin, and scores nothing.
    fn shows_overrun(self, mistake: Mistake, run: &Observation<Case>) -> bool {
        let last_gain = run.case.moves().last().map_or(0, |made| made.gain);
        let scored_nothing = run.outcome == Outcome::Answer(run.expected - i128::from(last_gain));
        run.outcome == Outcome::Crash || mistake.kind.name == WALL_INDEX_OVERRUNS && scored_nothing
    }

    fn probe(evidence: &mut Evidence<'_, Self>, counterexample: &Case) -> Option<Clue<Case>> {
        // Each probe takes for granted what the ones before it test.
        if let Some(clue) = sizes::clue(evidence) {
            Some(clue)
        } else if first_move::fails(evidence) {
            first_move::clue(evidence)
        } else {
            walks(evidence, counterexample)
        }
    }
}

fn length(case: &Case) -> u64 {
    case.move_count() + (case.rows() * case.columns()) as u64
}

/// The failing ones of `cases`, the shortest walk first; `None` if some could not be tried.
fn failing(evidence: &mut Evidence<'_, Roll>, mut cases: Vec<Case>) -> Option<Vec<Case>> {
    evidence.run(&cases);
    let all_ran = cases.iter().all(|case| evidence.on(case).is_some());
    cases.retain(|case| evidence.on(case).is_some_and(Observation::failed));
    cases.sort_by_key(Case::move_count);
    (all_ran || !cases.is_empty()).then_some(cases)
}

fn walks(evidence: &mut Evidence<'_, Roll>, counterexample: &Case) -> Option<Clue<Case>> {
    let (roll, rng) = (evidence.puzzle, &mut evidence.rng);
    let free = (0..WALKS).map(|_| boards::free_walk(roll, rng)).collect();
    let mut bouncing: Vec<Case> = (0..WALKS)
        .map(|_| boards::bouncing_walk(roll, rng))
        .collect();
    // The counterexample's own size and length, in case the fault needs those.
    if roll.within_judge_limits(counterexample) {
        let (sides, moves) = (
            [counterexample.rows(), counterexample.columns()],
            counterexample.move_count(),
        );
        bouncing.extend((0..3).map(|_| boards::revealing(sides, moves, roll, rng)));
    }
    let tried = WALKS + bouncing.len();

    let free = failing(evidence, free)?;
    if !free.is_empty() {
        return last_move::die_or_turn(evidence, &free);
    }
    let Some(failed) = failing(evidence, bouncing)?.into_iter().next() else {
        return regions(evidence, counterexample, tried);
    };
    let prefix = first_wrong_move(evidence, &failed)?;
    match moves_after_bounce(&prefix) {
        Some(moves) => wall(evidence, prefix, moves, counterexample),
        None => last_move::die_or_turn(evidence, &[prefix]),
    }
}

/// How many moves follow the last bounce, if there is one.
fn moves_after_bounce(case: &Case) -> Option<u64> {
    let last = case.moves().filter(|made| made.bounced).last()?;
    Some(case.move_count() - last.number)
}

/// For a program that is right on the free walks, and first wrong on `prefix`, `moves` after a bounce.
fn wall(
    evidence: &Evidence<'_, Roll>,
    prefix: Case,
    moves: u64,
    counterexample: &Case,
) -> Option<Clue<Case>> {
    // A crash points to the wall only on the bounce itself.
    let answered = evidence.on(&prefix)?.telling_answer().is_some();
    let allowed = if answered { MAX_MOVES_AFTER_BOUNCE } else { 0 };
    if moves > allowed || prefix.move_count() > boards::MOVES {
        return None;
    }
    let bounces_too = moves_after_bounce(counterexample).is_some_and(|moves| moves <= allowed);
    let seen = text!(
        "It is right on all {WALKS} long walks that never meet a wall, and goes wrong after a bounce.",
        "벽에 닿지 않고 오래 굴러가는 입력 {WALKS}개는 모두 맞고, 벽을 만나 방향을 뒤집은 뒤에 틀립니다."
    );
    let shown_by = [prefix]
        .into_iter()
        .chain(bounces_too.then(|| counterexample.clone()));
    Some(
        Clue::new(Topic::Stage(&WALL), seen, shown_by).with_advice(Text::fixed(
            "On this input, print the die's cell, heading and bottom face after each bounce.",
            "이 입력에서 벽을 만날 때마다 주사위의 위치, 이동 방향, 아랫면을 출력해 보세요.",
        )),
    )
}

/// The die walks rightly where every region is one cell. That blames the regions only if the
/// failure has a larger one, and at its first wrong move scores some multiple of the right cell.
fn regions(
    evidence: &mut Evidence<'_, Roll>,
    counterexample: &Case,
    tried: usize,
) -> Option<Clue<Case>> {
    let prefix = first_wrong_move(evidence, counterexample)?;
    let has_regions = prefix.moves().any(|made| made.region_size > 1);
    let last = LastMove::of(evidence, &prefix)?;
    let seen = text!(
        "It is right on all {tried} boards where every region is a single cell, and fails where regions are larger.",
        "같은 수가 연결되지 않은 지도 {tried}개는 모두 맞고, 같은 수가 연결된 칸이 있을 때 틀립니다."
    );
    let advice = Text::fixed(
        "On this input, print the die's cell and the region's size after each count.",
        "이 입력에서 연결된 칸을 셀 때마다 주사위의 위치와 센 개수를 출력해 보세요.",
    );
    (has_regions && last.scored % i128::from(last.due.value) == 0)
        .then(|| Clue::new(Topic::Stage(&SCORE), seen, [prefix]).with_advice(advice))
}
