//! Fitting the 24 entries of a `bottom-face-only` table, of which there are too many to list.
//!
//! Walk every observed case until it needs an entry not chosen yet. Branch on the entry that holds
//! up the most walks near their end, and back out as soon as some walk cannot reach its total.
//! With three walks of each length from 4 to 14, that takes about a thousand branches.

use std::collections::BTreeSet;
use std::ops::Range;

use rand::RngExt;

use super::generate::step;
use super::mistakes::{BOTTOM_FACE_ONLY, Mistake, bottom_table, packed_bottom_table};
use super::rules::BottomTable;
use super::{Case, Cell, Die, Face, Heading, Roll, Turn, plain};
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::diagnosable::{NumberOutcome, Observations};
use crate::catalogue::dice::mistake::Catalogued;
use crate::problem::{Rng, seeded};

const MAX_BRANCHES: u32 = 40_000;
/// With this few moves left, try every way of turning to see if the total is still within reach.
const LOOKAHEAD: u64 = 4;
/// The lengths of the walks to run, in steps, since most programs are ruled out by the first.
const LENGTHS: [Range<u64>; 3] = [4..8, 8..12, 12..15];
/// Run only if those leave the search too wide.
const MORE_LENGTHS: Range<u64> = 9..15;
const WALKS_PER_LENGTH: u64 = 3;
const UNCHOSEN: u8 = 0;

pub(super) fn fit(seen: &mut Observations<'_, Roll>) -> Option<Mistake> {
    let usual = Roll::listed().find(|mistake| mistake.kind.name == BOTTOM_FACE_ONLY)?;
    for lengths in LENGTHS {
        if matches!(solve(seen, lengths.start), Err(FitError::NoTableFits)) {
            return None;
        }
        run_walks(seen, lengths, 0);
    }
    let mut fitted = solve(seen, u64::MAX);
    if matches!(fitted, Err(FitError::TooManyBranches)) {
        run_walks(seen, MORE_LENGTHS, 1);
        fitted = solve(seen, u64::MAX);
    }
    let mut table = bottom_table(usual.values[0]);
    for (entry, &chosen) in table
        .as_flattened_mut()
        .iter_mut()
        .zip(fitted.ok()?.as_flattened())
    {
        *entry = if chosen == UNCHOSEN { *entry } else { chosen };
    }
    Some(Mistake {
        values: [packed_bottom_table(&table), 0, 0, 0, 0],
        ..usual
    })
}

/// The same boards on every call, so that fitting again runs nothing again.
fn run_walks(seen: &mut Observations<'_, Roll>, lengths: Range<u64>, round: u64) {
    let copies = round * WALKS_PER_LENGTH..(round + 1) * WALKS_PER_LENGTH;
    let seeds =
        lengths.flat_map(|moves| copies.clone().map(move |copy| (moves, 100 * copy + moves)));
    let cases: Vec<Case> = seeds
        .map(|(moves, seed)| face_sensitive(moves, seen.puzzle, &mut seeded(seed)))
        .collect();
    seen.run(&cases);
}

/// Every turn depends on the bottom face, and regions of many sizes make each walk's total its own.
fn face_sensitive(moves: u64, roll: Roll, rng: &mut Rng) -> Case {
    const SIDE: usize = 5;
    const TRIES: usize = 150;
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

enum FitError {
    NoTableFits,
    TooManyBranches,
}

/// A table that fits the runs of fewer than `shorter_than` moves.
fn solve(seen: &Observations<'_, Roll>, shorter_than: u64) -> Result<BottomTable, FitError> {
    let runs: Vec<_> = seen
        .runs()
        .iter()
        .filter(|run| (1..shorter_than).contains(&run.case.move_count()))
        .collect();
    let gains: Vec<Vec<u64>> = runs.iter().map(|run| plain::gains(&run.case)).collect();
    let mut walks = Vec::new();
    for (run, gains) in runs.iter().zip(&gains) {
        let NumberOutcome::Answer(total) = run.outcome else {
            return Err(FitError::NoTableFits);
        };
        let start = PartialWalk {
            case: &run.case,
            gains,
            cell: Cell { row: 0, column: 0 },
            heading: Heading::East,
            bottom: Die::start(run.case.site()).face(Face::Bottom),
            moves_left: run.case.move_count(),
            score_left: total.clamp(-1, i64::MAX.into()) as i64,
        };
        walks.push(start.moved(Turn::Straight));
    }
    walks.sort_by_key(|walk| walk.moves_left);

    let mut fitting = Fitting {
        table: [[UNCHOSEN; 4]; 6],
        branches: 0,
    };
    match fitting.extend(&walks) {
        true => Ok(fitting.table),
        false if fitting.branches < MAX_BRANCHES => Err(FitError::NoTableFits),
        false => Err(FitError::TooManyBranches),
    }
}

/// A walk that has stepped and scored, and has yet to tip and turn.
#[derive(Clone, Copy)]
struct PartialWalk<'a> {
    case: &'a Case,
    gains: &'a [u64],
    cell: Cell,
    heading: Heading,
    bottom: u8,
    moves_left: u64,
    score_left: i64,
}

impl PartialWalk<'_> {
    fn moved(self, turn: Turn) -> Self {
        let (cell, heading) = step(
            [self.case.rows(), self.case.columns()],
            self.cell,
            self.heading.turned(turn),
        );
        let gain = self.gains[cell.row * self.case.columns() + cell.column].cast_signed();
        Self {
            cell,
            heading,
            moves_left: self.moves_left - 1,
            score_left: self.score_left - gain,
            ..self
        }
    }

    /// The index of the entry that it needs, in the flattened table.
    fn entry(&self) -> usize {
        usize::from(self.bottom - 1) * 4 + self.heading as usize
    }

    /// As far as `table` takes it; `None` if it cannot end on its total.
    fn advanced(mut self, table: &BottomTable) -> Option<Self> {
        let before = self.moves_left;
        while self.moves_left > 0
            && self.score_left > 0
            && table.as_flattened()[self.entry()] != UNCHOSEN
        {
            self.bottom = table.as_flattened()[self.entry()];
            self = self.moved(Turn::after(self.bottom, self.case.value(self.cell)?));
        }
        let checked_before = self.moves_left == before && before > 0;
        (checked_before || self.can_end_right()).then_some(self)
    }

    fn can_end_right(self) -> bool {
        let turns = [Turn::Straight, Turn::Clockwise, Turn::CounterClockwise];
        match self.moves_left {
            0 => self.score_left == 0,
            _ if self.score_left <= 0 => false,
            1..=LOOKAHEAD => turns
                .into_iter()
                .any(|turn| self.moved(turn).can_end_right()),
            _ => true,
        }
    }
}

struct Fitting {
    table: BottomTable,
    branches: u32,
}

impl Fitting {
    fn extend(&mut self, walks: &[PartialWalk<'_>]) -> bool {
        self.branches += 1;
        let mut open = Vec::with_capacity(walks.len());
        let mut urgency = [0; 24];
        for walk in walks {
            let Some(walk) = walk
                .advanced(&self.table)
                .filter(|walk| walk.moves_left == 0 || walk.score_left > 0)
            else {
                return false;
            };
            if let Some(share) = 10_000u64.checked_div(walk.moves_left) {
                urgency[walk.entry()] += share + 1;
                open.push(walk);
            }
        }
        let Some(entry) = open
            .iter()
            .map(PartialWalk::entry)
            .max_by_key(|&entry| urgency[entry])
        else {
            return true;
        };
        // A real die never tips onto the face that it lay on, or its opposite: try those last.
        let bottom = entry as u8 / 4 + 1;
        let mut faces = [1, 2, 3, 4, 5, 6];
        faces.sort_by_key(|&face| face == bottom || face == 7 - bottom);
        for face in faces {
            self.table.as_flattened_mut()[entry] = face;
            if self.branches < MAX_BRANCHES && self.extend(&open) {
                return true;
            }
        }
        self.table.as_flattened_mut()[entry] = UNCHOSEN;
        false
    }
}
