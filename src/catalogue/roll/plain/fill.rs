//! Counting a region, rightly or wrongly, by one breadth-first search.

use super::super::rules::{AROUND, Counts, Fill, Joins, Leftover, Reach};
use super::super::{Case, Cell};
use super::{Undefined, on_board};

#[derive(Clone)]
pub(super) struct Counter<'a> {
    fill: &'a Fill,
    case: &'a Case,
    marks: Vec<Mark>,
    /// Marks from before this search do not count.
    search: u32,
    queue: Vec<Cell>,
    /// The latest count, if it came from a mark's `size` and so left `queue` stale.
    remembered: Option<Cell>,
    running_count: u64,
    size_by_value: [Option<u64>; 10],
}

#[derive(Clone, Copy, Default)]
struct Mark {
    search: u32,
    depth: u32,
    /// How many times the cell enters the queue.
    copies: u64,
    /// The count from this cell, once known and if nothing can change it; else 0.
    size: u64,
}

impl<'a> Counter<'a> {
    pub(super) fn new(fill: &'a Fill, case: &'a Case) -> Self {
        Self {
            fill,
            case,
            marks: vec![Mark::default(); case.rows() * case.columns()],
            search: 1,
            queue: Vec::new(),
            remembered: None,
            running_count: 0,
            size_by_value: [None; 10],
        }
    }

    pub(super) fn size(&mut self, cell: Cell, bottom: u8) -> Result<u64, Undefined> {
        let value = self.case.value(cell).ok_or(Undefined)?;
        let marked = self.mark(cell).search == self.search;
        let count = match self.fill.leftover {
            Leftover::Marks(size) if marked => {
                self.queue.clear();
                self.queue.extend((size > 0).then_some(cell));
                return Ok(size);
            }
            Leftover::Marks(_) => self.count(cell, bottom)?,
            Leftover::MarksBeyondRows => {
                let rows = self.case.rows();
                self.clear([rows, rows.min(self.case.columns())], cell);
                self.count(cell, bottom)?
            }
            Leftover::MarksAtEdge([rows, columns]) => {
                self.clear(
                    [self.case.rows() - rows, self.case.columns() - columns],
                    cell,
                );
                self.count(cell, bottom)?
            }
            _ => self.fresh_count(cell, bottom)?,
        };
        let size = match count {
            1 => self.fill.lone_size,
            _ => count.saturating_add_signed(self.fill.extra_size),
        };
        Ok(match self.fill.leftover {
            Leftover::Counter => {
                self.running_count = self.running_count.saturating_add(size);
                self.running_count
            }
            Leftover::SizeByValue => *self.size_by_value[usize::from(value)].get_or_insert(size),
            _ => size,
        })
    }

    /// For a search that starts off the board, reads `cell` there, and can step only onto `neighbour`.
    pub(super) fn size_from_outside(
        &mut self,
        cell: Cell,
        neighbour: Option<Cell>,
    ) -> Result<u64, Undefined> {
        self.search += 1;
        self.remembered = None;
        self.queue.clear();
        self.enter(cell, 0, 1);
        let Some(neighbour) = neighbour.filter(|&it| self.case.value(it) == self.case.value(cell))
        else {
            return Ok(1);
        };
        let rest = self.count(neighbour, 0)?;
        self.queue.push(cell);
        Ok(rest.saturating_add(1))
    }

    pub(super) fn cells(&mut self) -> &[Cell] {
        if let Some(cell) = self.remembered.take() {
            self.search += 1;
            // It was counted before, and not by the bottom face.
            let _ = self.count(cell, 0);
        }
        &self.queue
    }

    pub(super) fn copies(&mut self, cell: Cell) -> u64 {
        self.cells();
        self.mark(cell).copies.max(1)
    }

    fn mark(&mut self, cell: Cell) -> &mut Mark {
        &mut self.marks[cell.row * self.case.columns() + cell.column]
    }

    /// Clears the marks of the first rows and columns. A search takes its `start` regardless.
    fn clear(&mut self, [rows, columns]: [usize; 2], start: Cell) {
        for row in self.marks.chunks_mut(self.case.columns()).take(rows) {
            row[..columns].fill(Mark::default());
        }
        *self.mark(start) = Mark::default();
    }

    fn fresh_count(&mut self, cell: Cell, bottom: u8) -> Result<u64, Undefined> {
        let known = self.mark(cell).size;
        self.remembered = (known > 0).then_some(cell);
        if known > 0 {
            return Ok(known);
        }
        self.search += 1;
        let count = self.count(cell, bottom)?;
        if *self.fill == Fill::TRUE {
            for member in 0..self.queue.len() {
                self.mark(self.queue[member]).size = count;
            }
        } else if self.fill.joins != Joins::EqualToBottom {
            self.mark(cell).size = count;
        }
        Ok(count)
    }

    fn count(&mut self, start: Cell, bottom: u8) -> Result<u64, Undefined> {
        let (case, fill) = (self.case, self.fill);
        let value = case.value(start).ok_or(Undefined)?;
        let joins = |cell| {
            case.value(cell).is_some_and(|other| match fill.joins {
                Joins::Equal => other == value,
                Joins::AtLeast => other >= value,
                Joins::AtMost => other <= value,
                Joins::Different => other != value,
                Joins::Any => true,
                Joins::EqualToBottom => other == bottom,
            })
        };
        self.queue.clear();
        if fill.reach == Reach::WholeBoard {
            let all = (0..case.rows())
                .flat_map(|row| (0..case.columns()).map(move |column| Cell { row, column }));
            self.queue.extend(all.filter(|&cell| joins(cell)));
            return Ok(self.queue.len() as u64);
        }

        self.enter(start, 0, 1);
        let (mut count, mut next) = (0u64, 0);
        while let Some(&cell) = self.queue.get(next) {
            next += 1;
            let Mark { depth, copies, .. } = *self.mark(cell);
            count = count.checked_add(copies).ok_or(Undefined)?;
            let spread = if fill.counts == Counts::PerShortestPath {
                copies
            } else {
                1
            };
            for (bit, (down, right)) in AROUND.into_iter().enumerate() {
                let (row, column) = (
                    cell.row.cast_signed() + down,
                    cell.column.cast_signed() + right,
                );
                let steps = depth as isize + 1;
                let reaches = match fill.reach {
                    Reach::Connected | Reach::WholeBoard => true,
                    Reach::Rays => {
                        row == start.row.cast_signed() + steps * down
                            && column == start.column.cast_signed() + steps * right
                    }
                    Reach::OneStep => depth == 0,
                    Reach::Nowhere => false,
                };
                if fill.neighbours >> bit & 1 == 1
                    && reaches
                    && fill.bounds.admit(case, row, column)
                {
                    let neighbour = on_board(case, row, column)?;
                    if joins(neighbour) {
                        self.enter(neighbour, depth + 1, spread);
                    }
                }
            }
        }
        Ok(count)
    }

    fn enter(&mut self, cell: Cell, depth: u32, copies: u64) {
        let (search, recounts) = (self.search, self.fill.counts != Counts::Once);
        let mark = self.mark(cell);
        if mark.search != search {
            *mark = Mark {
                search,
                depth,
                copies,
                ..*mark
            };
            self.queue.push(cell);
        } else if recounts && mark.depth == depth {
            mark.copies = mark.copies.saturating_add(copies);
        }
    }
}
