//! Boards to try a program on, and simpler forms of one.

mod families;
mod ordered;
mod simpler;
mod steered;

use rand::RngExt;
use rustc_hash::FxHashSet;

pub(crate) use families::{FAMILIES, Family, Size};
pub(super) use steered::step;

use super::words::{self, place, quarters_between};
use super::{Case, Cell, Face, Roll};
use crate::Site;
use crate::puzzle::mistake::Catalogued;
use crate::puzzle::{Puzzle, Rng, Testable, keep_simpler};
use crate::text::{Text, text};

pub(super) use crate::roll::case::{JUDGE_MOVES, JUDGE_SIDE, greatest_value};

/// Written by `cargo run --release --example choose_cases`.
const CHOSEN_BOJ: &str = include_str!("chosen-boj.txt");
const CHOSEN_CODETREE: &str = include_str!("chosen-codetree.txt");

pub(super) fn rows_of(case: &Case) -> Vec<Vec<u8>> {
    let row = |row| {
        (0..case.columns())
            .filter_map(|column| case.value(Cell { row, column }))
            .collect()
    };
    (0..case.rows()).map(row).collect()
}

/// How many different bounces a walk makes, and then how many cells it lands on.
pub(crate) fn variety(case: &Case) -> (usize, usize) {
    let bounces: FxHashSet<_> = case
        .moves()
        .filter(|made| made.bounced)
        .map(|made| (made.heading, made.turn))
        .collect();
    let cells: FxHashSet<_> = case.moves().map(|made| made.to).collect();
    (bounces.len(), cells.len())
}

impl Testable for Roll {
    fn chosen_cases(self) -> Vec<Case> {
        let stored = if self.site() == Site::Codetree {
            CHOSEN_CODETREE
        } else {
            CHOSEN_BOJ
        };
        stored
            .lines()
            .filter_map(|line| self.stored_case(line))
            .collect()
    }

    fn drawn_case(self, rng: &mut Rng) -> Case {
        let families: Vec<&Family> = FAMILIES
            .iter()
            .filter(|family| family.suits(self.site()))
            .collect();
        let family = families[rng.random_range(0..families.len())];
        let size = family.size(self.site(), rng);
        family.case(size, self.site(), rng)
    }

    fn within_judge_limits(self, case: &Case) -> bool {
        case.rows().max(case.columns()) <= JUDGE_SIDE
            && (1..=JUDGE_MOVES).contains(&case.move_count())
    }

    fn complexity(self, case: &Case) -> impl Ord {
        let cells = rows_of(case).concat();
        let sum: u64 = cells.iter().map(|&value| u64::from(value)).sum();
        (cells.len(), case.move_count(), sum, case.rows(), cells)
    }

    fn simpler(self, case: &Case) -> Vec<Case> {
        keep_simpler(self, case, simpler::candidates(case))
    }

    fn move_count(self, case: &Case) -> Option<u64> {
        Some(case.move_count())
    }

    fn prefix(self, case: &Case, moves: u64) -> Option<Case> {
        Case::new(&rows_of(case), moves, case.site()).ok()
    }

    fn describe_move(self, case: &Case, number: u64) -> Option<Text> {
        let mut moves = case
            .moves()
            .skip(usize::try_from(number.saturating_sub(2)).ok()?);
        let before = if number > 1 { moves.next() } else { None };
        let made = moves.next()?;
        let turn = before.map_or_else(Text::default, |before| {
            let (bottom, value) = (before.die.face(Face::Bottom), before.value);
            let heading = before.heading.turned(before.turn);
            text!(
                "With bottom {bottom} on a {value}, the die {turn}, to head {way}. ",
                "아랫면 {bottom}, 칸 {value}이므로 {turn}해서 {way}을 향합니다. ";
                turn = words::turning(quarters_between(before.heading, heading)), way = words::heading(heading)
            )
        });
        let bounce = if made.bounced {
            Text::fixed("meets the wall, reverses and ", "벽에 막혀 반대로, ")
        } else {
            Text::default()
        };
        let (from, to, value, size, gain) = (
            place(made.from),
            place(made.to),
            made.value,
            made.region_size,
            made.gain,
        );
        Some(text!(
            "{turn}It {bounce}rolls {way} from {from} to {to}, and scores value {value} × region {size} = {gain}.",
            "{turn}{from}에서 {bounce}{way}으로 굴러 {to}에 도착하고, 칸의 수 {value} × {size}칸 = {gain}점을 얻습니다.";
            turn = turn, bounce = bounce, way = words::heading(made.heading)
        ))
    }
}
