//! Boards on which each move's score reveals where the die is.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::super::generate::{FAMILIES, Size, greatest_value, step, variety};
use super::super::{Case, Cell, Die, Face, Heading, Roll, Turn, plain};
use crate::Site;
use crate::puzzle::{Puzzle, Rng};

/// A walk is the most varied of this many.
const TRIES: usize = 150;
pub(super) const MOVES: u64 = 40;

/// Offsets of the cells within two steps, the four neighbours first.
const NEAR: [(isize, isize); 12] = [
    (0, 1),
    (1, 0),
    (0, -1),
    (-1, 0),
    (0, 2),
    (2, 0),
    (0, -2),
    (-2, 0),
    (1, 1),
    (1, -1),
    (-1, 1),
    (-1, -1),
];
const BLANK: u8 = 0;

/// Cells within two steps of each other differ, as far as the site has values for that. So every
/// region is one cell, and the cells around the die all score differently.
pub(super) fn revealing(
    [height, width]: [usize; 2],
    moves: u64,
    roll: Roll,
    rng: &mut Rng,
) -> Case {
    filled(vec![vec![BLANK; width]; height], moves, roll, rng)
}

fn filled(mut rows: Vec<Vec<u8>>, moves: u64, roll: Roll, rng: &mut Rng) -> Case {
    for row in 0..rows.len() {
        for column in 0..rows[row].len() {
            if rows[row][column] == BLANK {
                rows[row][column] = unused_values(&rows, Cell { row, column }, roll, rng)[0];
            }
        }
    }
    Case::new(&rows, moves, roll.site()).expect("the caller asks for a size that the site allows")
}

/// The values that no neighbour of `cell` has, in a random order, but those unused nearby first.
fn unused_values(rows: &[Vec<u8>], cell: Cell, roll: Roll, rng: &mut Rng) -> Vec<u8> {
    let near = NEAR.map(|(down, right)| {
        let row = rows.get(cell.row.wrapping_add_signed(down))?;
        row.get(cell.column.wrapping_add_signed(right)).copied()
    });
    let mut values: Vec<u8> = (1..=greatest_value(roll.site())).collect();
    values.retain(|&value| !near[..4].contains(&Some(value)));
    values.shuffle(rng);
    values.sort_by_key(|&value| near.contains(&Some(value)));
    values
}

/// A small revealing board on which the die meets the walls in many ways.
pub(super) fn bouncing_walk(roll: Roll, rng: &mut Rng) -> Case {
    let height = rng.random_range(2..=5);
    let width = if roll.site() == Site::Codetree {
        height
    } else {
        rng.random_range(2..=5)
    };
    let walks = (0..TRIES).map(|_| revealing([height, width], MOVES, roll, rng));
    walks.max_by_key(variety).expect("there are tries")
}

/// A revealing board on which the die goes far, in every heading, and meets no wall.
pub(super) fn free_walk(roll: Roll, rng: &mut Rng) -> Case {
    let side = rng.random_range(6..=9);
    let walks = (0..TRIES / 8).map(|_| steered_off_walls(side, roll, rng));
    walks.max_by_key(variety).expect("there are tries")
}

/// Writes each cell as the die first lands on it, and stops when the die would have to bounce.
fn steered_off_walls(side: usize, roll: Roll, rng: &mut Rng) -> Case {
    let mut rows = vec![vec![BLANK; side]; side];
    let (mut cell, mut heading, mut die) = (
        Cell { row: 0, column: 0 },
        Heading::East,
        Die::start(roll.site()),
    );
    let is_free = |cell, heading| step([side, side], cell, heading).1 == heading;
    let mut moves = 0;
    while moves < MOVES && is_free(cell, heading) {
        (cell, die) = (step([side, side], cell, heading).0, die.tipped(heading));
        let turned = |value| heading.turned(Turn::after(die.face(Face::Bottom), value));
        if rows[cell.row][cell.column] == BLANK {
            let values = unused_values(&rows, cell, roll, rng);
            let free = values.iter().find(|&&value| is_free(cell, turned(value)));
            rows[cell.row][cell.column] = *free.unwrap_or(&values[0]);
        }
        heading = turned(rows[cell.row][cell.column]);
        moves += 1;
    }
    filled(rows, moves, roll, rng)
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
            let size = Size {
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
pub(super) fn face_sensitive(moves: u64, roll: Roll, rng: &mut Rng) -> Case {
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
