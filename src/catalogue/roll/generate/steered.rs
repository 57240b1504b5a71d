//! Boards on which the die goes where we want.
//!
//! Walk the die over an empty board. When it lands on a cell with no value yet, write one that
//! turns it the best way. Cells written earlier keep their values, so the walk is the true one.

use rand::RngExt;
use rustc_hash::FxHashMap;

use super::super::{Cell, Die, Face, Heading, Turn};
use super::{Size, greatest_value};
use crate::Site;
use crate::problem::Rng;

/// Keeps the cells held in memory to some tens of megabytes, whatever the size asked for.
const MAX_STEERED_MOVES: u64 = 1_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// Toward random far cells.
    Roam,
    /// Into each wall in turn.
    Walls,
}

/// The cells on which the die lands, with their values.
pub(super) fn board(size: Size, site: Site, aim: Aim, rng: &mut Rng) -> FxHashMap<Cell, u8> {
    let mut cells = FxHashMap::default();
    let (mut cell, mut heading, mut die) =
        (Cell { row: 0, column: 0 }, Heading::East, Die::start(site));
    let (mut wall, mut target) = (Heading::East, random_cell(size, rng));
    // After this many moves over written cells alone, the die has very likely closed its loop.
    let patience = 200 + 4 * (size.rows + size.columns);
    let sides = [size.rows, size.columns];
    let mut idle = 0;
    for _ in 0..size.moves.min(MAX_STEERED_MOVES) {
        let before = heading;
        (cell, heading) = step(sides, cell, heading);
        if before == wall && heading != before {
            wall = wall.turned(Turn::Clockwise);
        }
        die = die.tipped(heading);
        if cell.row.abs_diff(target.row) + cell.column.abs_diff(target.column) <= 1 {
            target = random_cell(size, rng);
        }

        let bottom = die.face(Face::Bottom);
        idle += 1;
        if !cells.contains_key(&cell) {
            idle = 0;
            let appeal = |value: u8, rng: &mut Rng| {
                let next = heading.turned(Turn::after(bottom, value));
                let (down, right) = next.offset();
                let closer = match aim {
                    Aim::Walls => next == wall,
                    Aim::Roam => {
                        down * (target.row.cast_signed() - cell.row.cast_signed())
                            + right * (target.column.cast_signed() - cell.column.cast_signed())
                            > 0
                    }
                };
                let fresh =
                    ahead(sides, cell, next).map_or(closer, |next| !cells.contains_key(&next));
                16 * u32::from(fresh) + 6 * u32::from(closer) + rng.random_range(0..8)
            };
            let values = (1..=greatest_value(site))
                .map(|value| (appeal(value, rng), rng.random::<u8>(), value));
            let value = values.max().map_or(1, |(_, _, value)| value);
            cells.insert(cell, value);
        } else if idle > patience {
            break;
        }
        heading = heading.turned(Turn::after(bottom, cells[&cell]));
    }
    cells
}

/// Where one move ends on a board with these sides, and the heading that it went in.
pub(crate) fn step(sides: [usize; 2], cell: Cell, heading: Heading) -> (Cell, Heading) {
    let going = |heading| Some((ahead(sides, cell, heading)?, heading));
    going(heading)
        .or_else(|| going(heading.reversed()))
        .expect("a board is at least two cells each way")
}

fn ahead([rows, columns]: [usize; 2], cell: Cell, heading: Heading) -> Option<Cell> {
    let next = cell.toward(heading);
    (next.row < rows && next.column < columns).then_some(next)
}

fn random_cell(size: Size, rng: &mut Rng) -> Cell {
    Cell {
        row: rng.random_range(0..size.rows),
        column: rng.random_range(0..size.columns),
    }
}
