//! The walk under the true rules, and the shortcut through its cycle.
//!
//! ```text
//! start ──────▶ ● ──▶ ● ──▶ ●
//!               ▲           │     every lap scores the same
//!               └─── ● ◀────┘
//! ```
//!
//! The next move depends only on the cell, the heading and the die's faces, so once those repeat,
//! everything does. Brent's method finds the repeat with one remembered state: compare each state
//! with a marked one, and move the mark whenever the walk has doubled. A second mark follows close
//! behind the die, so a short cycle at the end of a long walk is seen at once. The whole laps that
//! remain are then one multiplication. Whatever K is, that walks at most about four times the way
//! into the cycle and once round it, in constant memory.

use std::hint;
use std::iter::FusedIterator;

use super::case::Grid;
use super::die::Orientation;
use super::regions::Regions;
use super::{Case, Cell, Face, Heading, Move, Turn};

impl Case {
    /// The total score. It may pass `u64::MAX`.
    ///
    /// ```
    /// use jusawi::{Site, roll::Case};
    ///
    /// // Every move scores 9 times a region of 4.
    /// let case = Case::new(&[[9, 9], [9, 9]], Case::MAX_MOVES, Site::Boj)?;
    /// assert_eq!(case.solve(), 36_000_000_000_000_000_000);
    /// # Ok::<(), jusawi::InputError>(())
    /// ```
    pub fn solve(&self) -> u128 {
        self.solve_with_progress(&mut |_| {})
    }

    /// [`Self::solve`], telling `report` now and then how many moves it has walked.
    pub(crate) fn solve_with_progress(&self, report: &mut dyn FnMut(u64)) -> u128 {
        let mut moves = self.moves();
        moves.skip_with_progress(self.move_count(), report);
        moves.state.total
    }

    /// The moves, in order. Skipping ahead goes through the walk's cycle, so any move is quick to
    /// reach.
    ///
    /// ```
    /// use jusawi::{Site, roll::{Case, Cell, Face, Turn}};
    ///
    /// let case = Case::new(&[[2, 2, 5], [3, 2, 2]], 1_000_000_000_000, Site::Boj)?;
    /// let first = case.moves().next().unwrap();
    /// assert_eq!(first.to, Cell { row: 0, column: 1 });
    /// assert_eq!((first.value, first.region_size, first.gain), (2, 4, 8));
    /// assert_eq!((first.die.face(Face::Bottom), first.turn), (3, Turn::Clockwise));
    /// assert_eq!(case.moves().last().unwrap().total, case.solve());
    /// # Ok::<(), jusawi::InputError>(())
    /// ```
    pub fn moves(&self) -> Moves<'_> {
        Moves {
            grid: self.grid(),
            regions: Regions::new(self.grid()),
            move_count: self.move_count(),
            state: State {
                situation: Situation {
                    cell: Cell { row: 0, column: 0 },
                    heading: Heading::East,
                    orientation: Orientation::start(self.site()),
                },
                done: 0,
                total: 0,
            },
        }
    }
}

/// All that the moves to come depend on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Situation {
    cell: Cell,
    heading: Heading,
    orientation: Orientation,
}

#[derive(Debug, Clone, Copy)]
struct State {
    situation: Situation,
    done: u64,
    total: u128,
}

/// The moves of a [`Case`], from [`Case::moves`].
#[derive(Debug, Clone)]
pub struct Moves<'a> {
    grid: Grid<'a>,
    regions: Regions<'a>,
    move_count: u64,
    state: State,
}

impl Moves<'_> {
    /// Passes `count` moves, or all that are left: [`Iterator::nth`] for counts of any size.
    pub fn skip_moves(&mut self, count: u64) {
        self.skip_with_progress(count, &mut |_| {});
    }

    fn skip_with_progress(&mut self, count: u64, report: &mut dyn FnMut(u64)) {
        // Often enough for the near mark to end a short cycle soon.
        const MAX_STRETCH: u64 = 1 << 16;
        let (start, goal) = (self.state.done, self.state.done + count.min(self.left()));
        let mut far_mark = self.state;
        while self.state.done < goal {
            let walked = self.state.done - start;
            let near_mark = self.state;
            if walked >= 2 * (far_mark.done - start) {
                far_mark = near_mark;
            }
            let stretch_end = goal.min(near_mark.done + walked.clamp(8, MAX_STRETCH));
            if let Some(mark) = self.walk_to(stretch_end, [near_mark, far_mark]) {
                let lap = self.state.done - mark.done;
                let laps = (goal - self.state.done) / lap;
                self.state.total += u128::from(laps) * (self.state.total - mark.total);
                self.state.done += laps * lap;
                // Less than a lap is left, so this meets no mark.
                return self
                    .skip_with_progress(goal - self.state.done, &mut |more| report(walked + more));
            }
            report(self.state.done - start);
        }
    }

    /// Walks until `end` moves are done, or until it is back at one of the `marks`.
    fn walk_to(&mut self, end: u64, marks: [State; 2]) -> Option<State> {
        while self.state.done < end {
            self.step();
            if let Some(mark) = marks
                .iter()
                .find(|mark| mark.situation == self.state.situation)
            {
                return Some(*mark);
            }
        }
        None
    }

    fn left(&self) -> u64 {
        self.move_count - self.state.done
    }

    /// One move: wall, step and die, score, turn.
    #[inline(always)]
    fn step(&mut self) -> Move {
        let Situation {
            cell: from,
            heading,
            orientation,
        } = self.state.situation;
        let bounced = !self.grid.holds(from.toward(heading));
        let heading = if bounced { heading.reversed() } else { heading };

        let (to, orientation) = (from.toward(heading), orientation.tipped(heading));

        let value = self.grid.value(to);
        let region_size = u64::from(self.regions.size(to));
        let gain = u64::from(value) * region_size;

        let turn = Turn::after(orientation.die().face(Face::Bottom), value);
        let mut onward = heading;
        if turn != Turn::Straight {
            // As a branch, the next move need not wait for this cell. Long walks are mostly straight.
            hint::cold_path();
            onward = heading.turned(turn);
        }

        self.state = State {
            situation: Situation {
                cell: to,
                heading: onward,
                orientation,
            },
            done: self.state.done + 1,
            total: self.state.total + u128::from(gain),
        };
        let State {
            done: number,
            total,
            ..
        } = self.state;
        Move {
            number,
            from,
            to,
            heading,
            bounced,
            die: orientation.die(),
            value,
            region_size,
            gain,
            total,
            turn,
        }
    }
}

impl Iterator for Moves<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        (self.left() > 0).then(|| self.step())
    }

    fn nth(&mut self, skipped: usize) -> Option<Move> {
        self.skip_moves(skipped as u64);
        self.next()
    }

    fn last(mut self) -> Option<Move> {
        self.skip_moves(self.left().saturating_sub(1));
        self.next()
    }

    fn count(self) -> usize {
        self.size_hint().0
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::try_from(self.left()).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}

impl FusedIterator for Moves<'_> {}
