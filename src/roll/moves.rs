//! The record of one move.

use super::{Die, Heading, Turn};

/// A place on the board, counted from 0 at the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Rows below the first.
    pub row: usize,
    /// Columns right of the first.
    pub column: usize,
}

impl Cell {
    /// The next cell that way. Past the first row or column it wraps, to far off any board.
    #[inline]
    pub(crate) fn toward(self, heading: Heading) -> Self {
        let (down, right) = heading.offset();
        Self {
            row: self.row.wrapping_add_signed(down),
            column: self.column.wrapping_add_signed(right),
        }
    }
}

/// Everything that happened in one move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Which move this is, counted from 1.
    pub number: u64,
    /// Where the die was.
    pub from: Cell,
    /// Where it landed.
    pub to: Cell,
    /// The way it went, after any bounce.
    pub heading: Heading,
    /// Whether a wall reversed the heading first.
    pub bounced: bool,
    /// The die after tipping over.
    pub die: Die,
    /// The number on the cell where it landed.
    pub value: u8,
    /// How many cells that cell's region has.
    pub region_size: u64,
    /// This move's score.
    pub gain: u64,
    /// The score so far, this move included.
    pub total: u128,
    /// How the heading changed afterwards.
    pub turn: Turn,
}
