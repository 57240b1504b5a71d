//! Boards to try a program on, and simpler forms of one.

mod families;
pub(super) mod ordered;
pub(super) mod simpler;
mod steered;

use rustc_hash::FxHashSet;

pub(crate) use families::{FAMILIES, Family, Size};
pub(super) use steered::step;

use super::{Case, Cell};

pub(super) use crate::roll::case::{JUDGE_MOVES, JUDGE_SIDE, greatest_value};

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
