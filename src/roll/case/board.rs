//! The cells, at four bits each.
//!
//! A [`Word`] holds 64 neighbouring cells as four bit planes, so "which of these 64 show a 5?"
//! takes seven operations, and a region can be filled a word at a time.
//!
//! ```text
//! cells    4 1 2 3 3 ...
//! plane 0  0 1 0 1 1
//! plane 1  0 0 1 1 1
//! plane 2  1 0 0 0 0
//! plane 3  0 0 0 0 0
//! ```
//!
//! A wide row is padded to whole words, by at least one cell, so that no run of cells goes on into
//! the next row. A narrow one is padded to a power of two, and shares its word with the rows
//! below. Padding is 0, which no cell shows, and at most doubles the size.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::Cell;
use super::pack::{WORD, Word, planes};
use crate::input::Zeroed;

#[derive(Clone)]
pub(in crate::roll) struct Board {
    rows: usize,
    columns: usize,
    stride: usize,
    words: Zeroed<Word>,
}

impl Board {
    /// A board yet to be filled, or `None` without the memory for it.
    pub(super) fn blank(rows: usize, columns: usize) -> Option<Self> {
        let stride = if columns < WORD {
            columns.next_power_of_two()
        } else {
            (columns + 1).next_multiple_of(WORD)
        };
        let words = Zeroed::dense((rows * stride).div_ceil(WORD))?;
        Some(Self {
            rows,
            columns,
            stride,
            words,
        })
    }

    pub(super) fn rows(&self) -> usize {
        self.rows
    }

    pub(super) fn columns(&self) -> usize {
        self.columns
    }

    /// The words in a row of a wide board.
    pub(super) fn row_words(&self) -> usize {
        self.stride / WORD
    }

    /// Sets 1 to 64 cells of one row, from a column that is a multiple of 64.
    pub(super) fn put(&mut self, from: Cell, values: &[u8]) {
        let position = from.row * self.stride + from.column;
        let shift = position % WORD;
        let replaced = u64::MAX >> (WORD - values.len()) << shift;
        for (plane, bits) in self.words[position / WORD].iter_mut().zip(planes(values)) {
            *plane = *plane & !replaced | bits << shift;
        }
    }

    /// The words from `cell` on, which begins a word.
    pub(super) fn words_from(&mut self, cell: Cell) -> &mut [Word] {
        &mut self.words[(cell.row * self.stride + cell.column) / WORD..]
    }

    #[inline]
    pub(super) fn grid(&self) -> Grid<'_> {
        Grid {
            rows: self.rows,
            columns: self.columns,
            stride: self.stride,
            words: &self.words,
        }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.grid() == other.grid()
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rows, self.columns).hash(state);
        self.words.as_flattened().hash(state);
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row_text = |row| -> String {
            let digit = |column| char::from(b'0' + self.grid().value(Cell { row, column }));
            (0..self.columns).map(digit).collect()
        };
        out.debug_list()
            .entries((0..self.rows).map(row_text))
            .finish()
    }
}

/// A board to read from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::roll) struct Grid<'a> {
    pub(in crate::roll) rows: usize,
    pub(in crate::roll) columns: usize,
    /// A row's length with its padding.
    pub(in crate::roll) stride: usize,
    words: &'a [Word],
}

impl Grid<'_> {
    pub(in crate::roll) fn word_count(&self) -> usize {
        self.words.len()
    }

    #[inline]
    pub(in crate::roll) fn holds(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// A cell's word times 64, plus its bit.
    #[inline]
    pub(in crate::roll) fn position(&self, cell: Cell) -> usize {
        cell.row * self.stride + cell.column
    }

    #[inline]
    pub(in crate::roll) fn value(&self, cell: Cell) -> u8 {
        let position = self.position(cell);
        let [ones, twos, fours, eights] =
            self.words[position / WORD].map(|plane| plane >> (position % WORD) & 1);
        (ones | twos << 1 | fours << 2 | eights << 3) as u8
    }

    /// A bit for each cell of a word that shows `value`.
    #[inline]
    pub(in crate::roll) fn showing(&self, word: usize, value: u8) -> u64 {
        let planes = &self.words[word];
        (0..4).fold(u64::MAX, |same, bit| {
            same & (planes[bit] ^ u64::from(value >> bit & 1).wrapping_sub(1))
        })
    }
}
