//! A board and a number of moves.

mod bands;
mod board;
mod header;
mod pack;
mod parse;

use std::fmt;
use std::io::Read;

use super::Cell;
use crate::input::{ReadOptions, Scanner, Stream};
use crate::text::text;
use crate::{ErrorKind, InputError, Site};
pub(super) use board::{Board, Grid};
use header::Limits;
pub(super) use pack::WORD;

pub(crate) const JUDGE_SIDE: usize = 20;
pub(crate) const JUDGE_MOVES: u64 = 1000;

pub(crate) fn greatest_value(site: Site) -> u8 {
    if site == Site::Codetree { 6 } else { 9 }
}

/// A legal input: a board, a number of moves, and whose die is used.
///
/// It displays in the judge's exact format, and takes about half a byte a cell.
///
/// ```
/// use jusawi::{Site, roll::Case};
///
/// let case = Case::new(&[[2, 2, 5], [3, 2, 2]], 4, Site::Boj)?;
/// assert_eq!(case.to_string(), "2 3 4\n2 2 5\n3 2 2\n");
/// assert_eq!(Case::parse(case.to_string(), Site::Boj)?, case);
/// # Ok::<(), jusawi::InputError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Case {
    board: Board,
    moves: u64,
    site: Site,
}

impl Case {
    /// The most cells that a board may have.
    pub const MAX_CELLS: u64 = 400_000_000;
    /// The most moves that a case may have.
    pub const MAX_MOVES: u64 = 1_000_000_000_000_000_000;

    /// Builds a case from the board's rows and the number of moves.
    ///
    /// # Errors
    ///
    /// The board must have two or more rows of one length, two or more, and cells from 1 to 9.
    /// For [`Site::Codetree`] it must be square, with cells from 1 to 6. Neither
    /// [`MAX_CELLS`](Self::MAX_CELLS) nor [`MAX_MOVES`](Self::MAX_MOVES) may be passed.
    pub fn new(rows: &[impl AsRef<[u8]>], moves: u64, site: Site) -> Result<Self, InputError> {
        let limits = Limits::of(site, false);
        limits.rows.check(rows.len() as u64)?;
        let columns = match site {
            Site::Boj => rows[0].as_ref().len(),
            Site::Codetree => rows.len(),
        };
        limits.columns.check(columns as u64)?;
        limits.moves.check(moves)?;
        header::check_area(rows.len() as u64, columns as u64)?;
        let mut board =
            Board::blank(rows.len(), columns).ok_or_else(|| out_of_memory(rows.len(), columns))?;
        for (row, values) in rows.iter().map(AsRef::as_ref).enumerate() {
            if values.len() != columns {
                return Err(wrong_length(row, values.len(), columns));
            }
            values
                .iter()
                .try_for_each(|&value| limits.cell.check(value.into()))?;
            for (index, values) in values.chunks(WORD).enumerate() {
                board.put(
                    Cell {
                        row,
                        column: index * WORD,
                    },
                    values,
                );
            }
        }
        Ok(Self { board, moves, site })
    }

    /// Parses one case, however it was saved: any line ends, UTF-8, UTF-16 or CP949, any spaces,
    /// commas or list brackets, rows without spaces, everything on one line, a title above.
    ///
    /// ```
    /// use jusawi::{Site, roll::Case};
    ///
    /// let pasted = Case::parse("예제 입력 1\r\n2 3 4\r\n225\r\n322", Site::Boj)?;
    /// assert_eq!(pasted, Case::parse("2 3 4\n2 2 5\n3 2 2\n", Site::Boj)?);
    /// # Ok::<(), jusawi::InputError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Anything else, with its line and column. A short or long row is never reflowed.
    pub fn parse(text: impl AsRef<[u8]>, site: Site) -> Result<Self, InputError> {
        Self::read(text.as_ref(), site)
    }

    /// Like [`parse`](Self::parse), without holding the text in memory. It needs no buffering.
    ///
    /// # Errors
    ///
    /// Those of `parse`, and [`ErrorKind::Io`].
    pub fn read(reader: impl Read, site: Site) -> Result<Self, InputError> {
        let mut source = Stream(reader);
        let mut scanner = Scanner::new(&mut source, ReadOptions::default())?;
        scanner.begin_first_case()?;
        let case = Self::scan(&mut scanner, site)?;
        case.expect_end(&mut scanner)?;
        Ok(case)
    }

    /// The board's height, N.
    pub fn rows(&self) -> usize {
        self.board.rows()
    }

    /// The board's width, M.
    pub fn columns(&self) -> usize {
        self.board.columns()
    }

    /// The number of moves, K.
    pub fn move_count(&self) -> u64 {
        self.moves
    }

    /// Whose die and format this case uses.
    pub fn site(&self) -> Site {
        self.site
    }

    /// The number on a cell, or `None` off the board.
    #[inline]
    pub fn value(&self, cell: Cell) -> Option<u8> {
        let grid = self.grid();
        grid.holds(cell).then(|| grid.value(cell))
    }

    #[inline]
    pub(super) fn grid(&self) -> Grid<'_> {
        self.board.grid()
    }
}

impl fmt::Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.site {
            Site::Boj => writeln!(out, "{} {} {}", self.rows(), self.columns(), self.moves)?,
            Site::Codetree => writeln!(out, "{} {}", self.rows(), self.moves)?,
        }
        const PIECE: usize = 4096;
        let (grid, mut text) = (self.grid(), String::new());
        for row in 0..self.rows() {
            for column in 0..self.columns() {
                text.push((b'0' + grid.value(Cell { row, column })).into());
                text.push(if column + 1 < self.columns() {
                    ' '
                } else {
                    '\n'
                });
                if text.len() >= PIECE {
                    out.write_str(&text)?;
                    text.clear();
                }
            }
        }
        out.write_str(&text)
    }
}

fn wrong_length(row: usize, found: usize, columns: usize) -> InputError {
    let kind = if found < columns {
        ErrorKind::TooFew
    } else {
        ErrorKind::TooMany
    };
    let (row, cells) = (row + 1, if found == 1 { "cell" } else { "cells" });
    let problem = text!(
        "row {row} has {found} {cells}, expected {columns}",
        "지도의 {row}번째 행은 칸이 {columns}개여야 하는데 {found}개입니다"
    );
    InputError::new(kind, problem)
}

fn out_of_memory(rows: usize, columns: usize) -> InputError {
    let problem = text!(
        "there is not enough memory for a board of {rows} × {columns}",
        "{rows} × {columns} 지도를 담기에 메모리가 부족합니다"
    );
    InputError::new(ErrorKind::TooLarge, problem)
}
