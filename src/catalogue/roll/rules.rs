//! The rules as data, which [`super::plain`] follows and a mistake edits.

use super::{Case, Cell, Die, Face, Heading};
use crate::Site;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    pub(super) start_cell: Cell,
    pub(super) start_heading: Heading,
    pub(super) start_die: Die,
    pub(super) tips_on_first_move: bool,
    /// Moves made beyond K.
    pub(super) extra_moves: i8,
    /// By heading: the change of row and of column.
    pub(super) offsets: [(isize, isize); 4],
    pub(super) wall: Wall,
    pub(super) tipping: Tipping,
    pub(super) fill: Fill,
    pub(super) scoring: Scoring,
    pub(super) turning: Turning,
}

/// Where a bounds check puts one side of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Edge {
    Right,
    Early,
    Late,
    /// N for M, or M for N.
    Swapped,
    /// No check at all, on the north or west side.
    Missing,
    /// Where Python's negative indexes run out, a whole board beyond the north or west side.
    BoardBeyond,
}

/// By the heading that meets each side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Bounds(pub(super) [Edge; 4]);

impl Bounds {
    pub(super) fn admit(self, case: &Case, row: isize, column: isize) -> bool {
        let (rows, columns) = (case.rows().cast_signed(), case.columns().cast_signed());
        let end = |side: Heading, own: isize, other: isize| match self.0[side as usize] {
            Edge::Right => own,
            Edge::Early => own - 1,
            Edge::Late => own + 1,
            Edge::Swapped => other,
            Edge::Missing => isize::MAX,
            Edge::BoardBeyond => own + other,
        };
        -row < end(Heading::North, 1, rows)
            && -column < end(Heading::West, 1, columns)
            && row < end(Heading::South, rows, columns)
            && column < end(Heading::East, columns, rows)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Wall {
    pub(super) bounds: Bounds,
    pub(super) negative_index: NegativeIndex,
    /// By heading: the heading after a bounce, or `None` for one outside the table.
    pub(super) rebound: [Option<Heading>; 4],
    /// A bit for each heading whose wall the fields below apply to; the others are met rightly.
    pub(super) walls: u8,
    pub(super) step: WallStep,
    pub(super) tip: WallTip,
    pub(super) keeps_rebound: bool,
    pub(super) scores: bool,
    pub(super) turns: bool,
}

impl Wall {
    pub(super) const TRUE: Self = Self {
        bounds: Bounds([Edge::Right; 4]),
        negative_index: NegativeIndex::OutOfRange,
        rebound: [
            Some(Heading::West),
            Some(Heading::North),
            Some(Heading::East),
            Some(Heading::South),
        ],
        walls: 0b1111,
        step: WallStep::Back,
        tip: WallTip::New,
        keeps_rebound: true,
        scores: true,
        turns: true,
    };

    /// How the die reacts to the wall that it meets going this way.
    pub(super) fn met(&self, heading: Heading) -> &Self {
        if self.walls >> heading as u8 & 1 == 1 {
            self
        } else {
            &Self::TRUE
        }
    }
}

/// What a die north or west of the board reads.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum NegativeIndex {
    OutOfRange,
    /// As in Python, the cell counted from the far side, with the score worked out for that cell.
    WrapsToRegion,
    /// That cell's value, and a search that starts outside the board.
    WrapsToValue,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum WallStep {
    Back,
    Stay,
    WrapAround,
}

/// Which heading the die tips in when it bounces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum WallTip {
    New,
    Old,
    Neither,
    NewTwice,
}

/// For each face, the face whose number it takes.
pub(super) type FaceMap = [u8; 6];

/// By bottom face - 1, then by heading: the next bottom face.
pub(super) type BottomTable = [[u8; 4]; 6];

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Tipping {
    /// By heading.
    pub(super) maps: [FaceMap; 4],
    /// Replaces the maps.
    pub(super) bottom_table: Option<BottomTable>,
    /// For a die held as a net's row and column: by strip (row, column), whether a roll along it
    /// copies its top and its bottom to the other strip.
    pub(super) shares_top: [bool; 2],
    pub(super) shares_bottom: [bool; 2],
    /// The strip whose bottom is compared; `None` for the one last rolled.
    pub(super) read_strip: Option<usize>,
    /// Quarter spins of the die for each clockwise quarter turn, and for a bounce.
    pub(super) spin_on_turn: usize,
    pub(super) spin_on_bounce: usize,
}

pub(super) fn true_map(heading: Heading) -> FaceMap {
    Die([0, 1, 2, 3, 4, 5]).tipped(heading).0
}

/// The eight neighbours, sides first in heading order.
pub(super) const AROUND: [(isize, isize); 8] = [
    (0, 1),
    (1, 0),
    (0, -1),
    (-1, 0),
    (-1, 1),
    (1, 1),
    (1, -1),
    (-1, -1),
];

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Fill {
    /// A bit for each of [`AROUND`].
    pub(super) neighbours: u8,
    pub(super) bounds: Bounds,
    pub(super) reach: Reach,
    pub(super) joins: Joins,
    pub(super) counts: Counts,
    /// The size given to a lone cell, and what is added to any other region's.
    pub(super) lone_size: u64,
    pub(super) extra_size: i64,
    pub(super) leftover: Leftover,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Reach {
    Connected,
    Rays,
    OneStep,
    WholeBoard,
    Nowhere,
}

/// Which neighbours join the region, compared with the cell where the die is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Joins {
    Equal,
    AtLeast,
    AtMost,
    Different,
    Any,
    EqualToBottom,
}

/// How often a cell is counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Counts {
    Once,
    /// Marked on leaving the queue, and every copy spreads.
    PerShortestPath,
    /// Marked on leaving the queue, and only the first copy spreads.
    PerEntry,
}

/// What one move's count leaves behind for the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Leftover {
    Nothing,
    /// The size that a cell already marked gets.
    Marks(u64),
    /// Marks are cleared in the first N columns only.
    MarksBeyondRows,
    /// Marks are not cleared in this many last rows and last columns.
    MarksAtEdge([usize; 2]),
    Counter,
    SizeByValue,
}

impl Fill {
    pub(super) const TRUE: Self = Self {
        neighbours: 0b1111,
        bounds: Bounds([Edge::Right; 4]),
        reach: Reach::Connected,
        joins: Joins::Equal,
        counts: Counts::Once,
        lone_size: 1,
        extra_size: 0,
        leftover: Leftover::Nothing,
    };
}

/// A number that a program could use in a move's score or turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Quantity {
    Cell,
    CellLeft,
    /// The cell with row and column exchanged.
    CellMirrored,
    Size,
    Gain,
    Total,
    Zero,
    One,
    BottomBefore,
    Face(Face),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Scoring {
    /// Whose region is scored: one of the three cells.
    pub(super) cell: Quantity,
    /// What its size is multiplied by; `None` for that cell's value.
    pub(super) factor: Option<Quantity>,
    pub(super) first_factor: Option<u64>,
    pub(super) adds_for_times: bool,
    pub(super) scores_start: bool,
    pub(super) accumulates: bool,
    /// The width of a signed total that wraps.
    pub(super) bits: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Turning {
    pub(super) compares: Quantity,
    pub(super) with: Quantity,
    /// Clockwise quarter turns when the first is smaller, equal and greater.
    pub(super) quarters: [usize; 3],
    /// By quarter turns, then by heading: the next heading, or `None` for one outside the table.
    pub(super) table: [[Option<Heading>; 4]; 4],
    /// By quarter turns: what is added to the heading's index before taking it modulo N.
    pub(super) modulo_rows: [Option<isize>; 4],
    pub(super) before_first_move: bool,
}

impl Rules {
    pub(crate) fn of(site: Site) -> Self {
        let quarter_on = |quarters: usize| {
            Heading::ALL.map(|way| Some(Heading::ALL[(way as usize + quarters) % 4]))
        };
        Self {
            start_cell: Cell { row: 0, column: 0 },
            start_heading: Heading::East,
            start_die: Die::start(site),
            tips_on_first_move: true,
            extra_moves: 0,
            offsets: Heading::ALL.map(Heading::offset),
            wall: Wall::TRUE,
            tipping: Tipping {
                maps: Heading::ALL.map(true_map),
                bottom_table: None,
                shares_top: [true; 2],
                shares_bottom: [true; 2],
                read_strip: None,
                spin_on_turn: 0,
                spin_on_bounce: 0,
            },
            fill: Fill::TRUE,
            scoring: Scoring {
                cell: Quantity::Cell,
                factor: None,
                first_factor: None,
                adds_for_times: false,
                scores_start: false,
                accumulates: true,
                bits: i128::BITS,
            },
            turning: Turning {
                compares: Quantity::Face(Face::Bottom),
                with: Quantity::Cell,
                quarters: [3, 0, 1],
                table: [0, 1, 2, 3].map(quarter_on),
                modulo_rows: [None; 4],
                before_first_move: false,
            },
        }
    }
}
