//! Boards to try a program on, and simpler forms of one.

mod families;
pub(super) mod requested;
pub(super) mod simpler;
mod steered;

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
