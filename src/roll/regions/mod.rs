//! Region sizes, each found once, and only when the die first lands in the region.
//!
//! A region is filled, and its size written beside each of its cells, in pages that exist only
//! where something is written. A large region would touch every page, so it keeps its fill's
//! bitmap instead, at one bit a cell. Beside the board, that comes to at most four bytes and a
//! few bits a cell, and to next to nothing when the die stays in a corner.

mod fill;

use super::case::{Grid, WORD};
use super::{Cell, Heading};
use fill::Fill;

/// The cells in a page of sizes.
const PAGE: usize = 4096;
/// Each costs a bitmap of the whole board, and a look on every move.
const MAX_LARGE_REGIONS: usize = 2;

#[derive(Debug, Clone)]
struct LargeRegion {
    cells: Vec<u64>,
    size: u32,
}

#[derive(Debug, Clone)]
pub(super) struct Regions<'a> {
    grid: Grid<'a>,
    fill: Fill,
    sizes: Sizes,
    large_regions: Vec<LargeRegion>,
}

impl<'a> Regions<'a> {
    pub(super) fn new(grid: Grid<'a>) -> Self {
        Self {
            grid,
            fill: Fill::new(grid),
            sizes: Sizes::new(grid),
            large_regions: Vec::new(),
        }
    }

    /// How many cells the region of `cell` has.
    #[inline]
    pub(super) fn size(&mut self, cell: Cell) -> u32 {
        match self.sizes.get(cell) {
            0 => self.unwritten_size(cell),
            size => size,
        }
    }

    #[inline(never)]
    fn unwritten_size(&mut self, cell: Cell) -> u32 {
        let position = self.grid.position(cell);
        let holds_cell =
            |large: &&LargeRegion| large.cells[position / WORD] >> (position % WORD) & 1 == 1;
        if let Some(large) = self.large_regions.iter().find(holds_cell) {
            return large.size;
        }
        if self.is_alone(cell) {
            self.sizes.set(cell, 1);
            return 1;
        }
        let size = self.fill.spread(self.grid, cell);
        let Grid { rows, columns, .. } = self.grid;
        if size as usize > PAGE.max(rows * columns / 16)
            && self.large_regions.len() < MAX_LARGE_REGIONS
        {
            let cells = self.fill.take_bitmap();
            self.large_regions.push(LargeRegion { cells, size });
        } else {
            self.fill
                .drain(self.grid, |cell| self.sizes.set(cell, size));
        }
        size
    }

    /// Most regions of most boards are one cell, which is quicker seen than filled.
    #[inline]
    fn is_alone(&self, cell: Cell) -> bool {
        let value = self.grid.value(cell);
        Heading::ALL.into_iter().all(|heading| {
            let next = cell.toward(heading);
            !self.grid.holds(next) || self.grid.value(next) != value
        })
    }
}

/// A size for each cell, 0 until it is set.
#[derive(Debug, Clone)]
struct Sizes {
    rows: usize,
    columns: usize,
    page_length: usize,
    /// An empty page is all zeros.
    pages: Vec<Box<[u32]>>,
}

impl Sizes {
    fn new(grid: Grid) -> Self {
        let cells = grid.rows * grid.columns;
        Self {
            rows: grid.rows,
            columns: grid.columns,
            page_length: cells.min(PAGE),
            pages: vec![Box::default(); cells.div_ceil(PAGE)],
        }
    }

    /// Down one strip of columns after another, so that cells near each other share a page in a
    /// tall region as in a wide one.
    #[inline]
    fn index(&self, cell: Cell) -> usize {
        const STRIP: usize = 64;
        let left = cell.column / STRIP * STRIP;
        left * self.rows + cell.row * STRIP.min(self.columns - left) + cell.column % STRIP
    }

    #[inline]
    fn get(&self, cell: Cell) -> u32 {
        let index = self.index(cell);
        self.pages[index / PAGE]
            .get(index % PAGE)
            .copied()
            .unwrap_or(0)
    }

    #[inline]
    fn set(&mut self, cell: Cell, size: u32) {
        let index = self.index(cell);
        let page = &mut self.pages[index / PAGE];
        if page.is_empty() {
            *page = vec![0; self.page_length].into();
        }
        page[index % PAGE] = size;
    }
}

#[cfg(feature = "cli")]
impl super::Case {
    /// Hands over each cell of the region that holds `cell`, in any order.
    pub(crate) fn visit_region(&self, cell: Cell, visit: impl FnMut(Cell)) {
        let mut fill = Fill::new(self.grid());
        fill.spread(self.grid(), cell);
        fill.drain(self.grid(), visit);
    }
}
