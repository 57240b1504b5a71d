//! A flood fill that moves 64 cells at a time.
//!
//! ```text
//! showing the value  1 1 1 0 1 1 1 1 0 1
//! reached so far     0 0 0 0 0 1 0 0 0 0
//! after one visit    0 0 0 0 1 1 1 1 0 0   and offered to the words on all four sides
//! ```
//!
//! A word waits for a visit whenever a neighbour has given it a new cell, so the fill ends
//! exactly when the region has no more. Each visit follows a gain, so there are no more visits
//! than cells, and far fewer in a dense region. A word waits in the queue at most once, which
//! bounds memory; nothing recurses. Words below wait at the back and all others at the front, so
//! the fill sweeps down the board and stays in the cache.

use std::collections::VecDeque;
use std::mem;

use crate::roll::Cell;
use crate::roll::case::{Grid, WORD};

#[derive(Debug, Clone)]
pub(super) struct Fill {
    /// By word, a bit for each cell of the region.
    reached: Vec<u64>,
    /// The words that have any.
    touched: Vec<u32>,
    queue: VecDeque<u32>,
    /// By word, whether it is in the queue.
    waiting: Vec<bool>,
}

impl Fill {
    pub(super) fn new(grid: Grid) -> Self {
        Self {
            reached: vec![0; grid.word_count()],
            touched: Vec::new(),
            queue: VecDeque::new(),
            waiting: vec![false; grid.word_count()],
        }
    }

    /// Fills the region of `start`, and returns its size. Drain or take it before the next.
    pub(super) fn spread(&mut self, grid: Grid, start: Cell) -> u32 {
        let (position, value) = (grid.position(start), grid.value(start));
        self.offer(grid, value, position / WORD, 1 << (position % WORD), false);
        while let Some(word) = self.queue.pop_front() {
            let word = word as usize;
            self.waiting[word] = false;
            if grid.stride < WORD {
                self.visit_rows(grid, value, word);
            } else {
                self.visit_part_of_row(grid, value, word);
            }
        }
        let count = |cells: u64| {
            if cells == u64::MAX {
                u64::BITS
            } else {
                cells.count_ones()
            }
        };
        self.touched
            .iter()
            .map(|&word| count(self.reached[word as usize]))
            .sum()
    }

    /// On a wide board.
    #[inline]
    fn visit_part_of_row(&mut self, grid: Grid, value: u8, word: usize) {
        let cells = whole_runs(self.reached[word], grid.showing(word, value));
        self.reached[word] = cells;
        let row_words = grid.stride / WORD;
        if word + row_words < grid.word_count() {
            self.offer(grid, value, word + row_words, cells, true);
        }
        // Padding ends each row, so a run that reaches a word's edge never joins two rows.
        if cells >> (WORD - 1) != 0 {
            self.offer(grid, value, word + 1, 1, false);
        }
        if cells & 1 != 0 && word > 0 {
            self.offer(grid, value, word - 1, 1 << (WORD - 1), false);
        }
        if word >= row_words {
            self.offer(grid, value, word - row_words, cells, false);
        }
    }

    /// On a narrow board, where a word holds several whole rows.
    fn visit_rows(&mut self, grid: Grid, value: u8, word: usize) {
        let (same, stride) = (grid.showing(word, value), grid.stride);
        let first_column = u64::MAX / ((1 << stride) - 1);
        let mut cells = self.reached[word];
        loop {
            let sideways = cells << 1 & !first_column | (cells & !first_column) >> 1;
            let grown = (cells | sideways | cells << stride | cells >> stride) & same;
            if grown == cells {
                break;
            }
            cells = grown;
        }
        self.reached[word] = cells;
        if word + 1 < grid.word_count() {
            self.offer(grid, value, word + 1, cells >> (WORD - stride), true);
        }
        if word > 0 {
            self.offer(grid, value, word - 1, cells << (WORD - stride), false);
        }
    }

    /// Adds those of `cells` that show the value.
    #[inline(always)]
    fn offer(&mut self, grid: Grid, value: u8, word: usize, cells: u64, below: bool) {
        let before = self.reached[word];
        // In a solid region, most offers go back to where the fill came from.
        if before == u64::MAX {
            return;
        }
        let gained = cells & !before & grid.showing(word, value);
        if gained == 0 {
            return;
        }
        self.reached[word] = before | gained;
        if before == 0 {
            self.touched.push(word as u32);
        }
        if !mem::replace(&mut self.waiting[word], true) {
            if below {
                self.queue.push_back(word as u32);
            } else {
                self.queue.push_front(word as u32);
            }
        }
    }

    /// Hands over each cell of the region.
    pub(super) fn drain(&mut self, grid: Grid, mut each: impl FnMut(Cell)) {
        for word in self.touched.drain(..) {
            let mut cells = mem::take(&mut self.reached[word as usize]);
            while cells != 0 {
                let position = word * WORD as u32 + cells.trailing_zeros();
                let stride = grid.stride as u32;
                each(Cell {
                    row: (position / stride) as usize,
                    column: (position % stride) as usize,
                });
                cells &= cells - 1;
            }
        }
    }

    /// Hands over the region as a bit for each position.
    pub(super) fn take_bitmap(&mut self) -> Vec<u64> {
        self.touched = Vec::new();
        let blank = vec![0; self.reached.len()];
        mem::replace(&mut self.reached, blank)
    }
}

/// The runs of ones in `same` that hold any of `seeds`.
#[inline]
fn whole_runs(seeds: u64, same: u64) -> u64 {
    if (seeds << 1 | seeds >> 1) & same & !seeds == 0 {
        return seeds;
    }
    // Adding a seed carries through the rest of its run. Downward, the reach doubles each step.
    let mut cells = seeds | same & !same.wrapping_add(seeds);
    let mut open = same;
    for step in [1, 2, 4, 8, 16, 32] {
        cells |= open & cells >> step;
        open &= open >> step;
    }
    cells
}
