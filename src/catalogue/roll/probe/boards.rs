//! Boards on which each move's score reveals where the die is.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::super::generate::{FAMILIES, greatest_value, variety};
use super::super::{Case, Roll, plain};
use crate::Site;
use crate::puzzle::{Puzzle, Rng};

/// A walk is the most varied of this many.
const TRIES: usize = 150;
pub(super) const MOVES: u64 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bounces {
    None,
    Many,
}

/// Cells within two steps of each other differ, as far as the site has values for that. So every
/// region is one cell, and the cells around the die all score differently.
pub(super) fn revealing(
    [height, width]: [usize; 2],
    moves: u64,
    roll: Roll,
    rng: &mut Rng,
) -> Case {
    let mut values: Vec<u8> = (1..=greatest_value(roll.site())).collect();
    let mut rows = vec![vec![0; width]; height];
    for row in 0..height {
        for column in 0..width {
            let earlier =
                [(0, -1), (-1, 0), (0, -2), (-2, 0), (-1, -1), (-1, 1)].map(|(down, right)| {
                    rows.get(row.wrapping_add_signed(down))
                        .and_then(|cells| cells.get(column.wrapping_add_signed(right)))
                        .copied()
                });
            values.shuffle(rng);
            let unused = |near: usize| {
                values
                    .iter()
                    .copied()
                    .find(|&value| !earlier[..near].contains(&Some(value)))
            };
            rows[row][column] = unused(6).or(unused(2)).unwrap_or(1);
        }
    }
    Case::new(&rows, moves, roll.site()).expect("the caller asks for a size that the site allows")
}

/// A revealing board, of a size that varies from call to call.
pub(super) fn walk(bounces: Bounces, roll: Roll, rng: &mut Rng) -> Case {
    let sides = if bounces == Bounces::None {
        5..=9
    } else {
        2..=5
    };
    let height = rng.random_range(sides.clone());
    let width = if roll.site() == Site::Codetree {
        height
    } else {
        rng.random_range(sides)
    };
    let walks = (0..TRIES).filter_map(|_| {
        let case = revealing([height, width], MOVES, roll, rng);
        let bounce = case
            .moves()
            .find(|made| made.bounced && bounces == Bounces::None);
        roll.prefix(&case, bounce.map_or(MOVES, |made| made.number - 1))
    });
    walks
        .max_by_key(variety)
        .expect("the first move never bounces")
}

/// One move onto regions of several shapes.
pub(super) fn first_move_regions(roll: Roll, rng: &mut Rng) -> Vec<Case> {
    let families = FAMILIES
        .iter()
        .filter(|family| ["patches", "giant", "winding"].contains(&family.name));
    let mut cases = Vec::new();
    for family in families {
        for [rows, columns] in [[4, 6], [6, 4]] {
            let columns = if roll.site() == Site::Codetree {
                rows
            } else {
                columns
            };
            let size = super::super::generate::Size {
                rows,
                columns,
                moves: 1,
            };
            let boards = (0..8).map(|_| family.case(size, roll.site(), rng));
            cases
                .extend(boards.max_by_key(|case| case.moves().next().map(|made| made.region_size)));
        }
    }
    cases
}

/// Every turn depends on the bottom face, and regions of many sizes make each walk's total its own.
pub(super) fn telling(moves: u64, roll: Roll, rng: &mut Rng) -> Case {
    const SIDE: usize = 5;
    let boards = (0..TRIES).filter_map(|_| {
        let mut rows = [[0; SIDE]; SIDE];
        for row in 0..SIDE {
            for column in 0..SIDE {
                let near = [
                    rows[row.saturating_sub(1)][column],
                    rows[row][column.saturating_sub(1)],
                    0,
                    0,
                ];
                rows[row][column] = Some(near[rng.random_range(0..4usize)])
                    .filter(|&value| value > 0)
                    .unwrap_or_else(|| rng.random_range(2..=5));
            }
        }
        Case::new(&rows, moves, roll.site()).ok()
    });
    let different_gains = |case: &Case| {
        plain::gains(case)[..3 * SIDE]
            .iter()
            .collect::<BTreeSet<_>>()
            .len()
    };
    boards
        .max_by_key(different_gains)
        .expect("both sites allow these boards")
}
