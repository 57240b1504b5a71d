//! The die, the way it is heading, and how it turns.

use crate::Site;

/// A direction on the board. North is up, toward the first row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Heading {
    /// Toward the last column.
    East,
    /// Toward the last row.
    South,
    /// Toward the first column.
    West,
    /// Toward the first row.
    North,
}

impl Heading {
    /// Clockwise from east.
    pub(crate) const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    pub(crate) const fn reversed(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(crate) const fn turned(self, turn: Turn) -> Self {
        let quarters = match turn {
            Turn::Straight => 0,
            Turn::Clockwise => 1,
            Turn::CounterClockwise => 3,
        };
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// The change of row and of column in one step.
    pub(crate) const fn offset(self) -> (isize, isize) {
        match self {
            Self::East => (0, 1),
            Self::South => (1, 0),
            Self::West => (0, -1),
            Self::North => (-1, 0),
        }
    }

    /// The side of the die that looks this way.
    pub(crate) const fn face(self) -> Face {
        match self {
            Self::East => Face::East,
            Self::South => Face::South,
            Self::West => Face::West,
            Self::North => Face::North,
        }
    }
}

/// How the heading changes at the end of a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Turn {
    /// The bottom face is greater than the cell.
    Clockwise,
    /// The bottom face is smaller than the cell.
    CounterClockwise,
    /// They are equal.
    Straight,
}

impl Turn {
    pub(crate) const fn after(bottom: u8, value: u8) -> Self {
        if bottom > value {
            Self::Clockwise
        } else if bottom < value {
            Self::CounterClockwise
        } else {
            Self::Straight
        }
    }
}

/// A side of the die, named for where it looks now.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    /// Looks up.
    Top,
    /// Lies on the board.
    Bottom,
    /// Looks toward the first row.
    North,
    /// Looks toward the last row.
    South,
    /// Looks toward the last column.
    East,
    /// Looks toward the first column.
    West,
}

/// The numbers on the die's six sides.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Die(pub(crate) [u8; 6]);

impl Die {
    /// The die before the first move.
    pub(crate) const fn start(site: Site) -> Self {
        match site {
            Site::Boj => Self([1, 6, 2, 5, 3, 4]),
            Site::Codetree => Self([1, 6, 5, 2, 3, 4]),
        }
    }

    /// The number on one side.
    pub const fn face(self, face: Face) -> u8 {
        self.0[face as usize]
    }

    /// The die after tipping over one edge: the side that looked ahead becomes the bottom.
    pub(crate) const fn tipped(self, heading: Heading) -> Self {
        let (ahead, behind) = (heading.face(), heading.reversed().face());
        let mut faces = self.0;
        faces[Face::Bottom as usize] = self.face(ahead);
        faces[ahead as usize] = self.face(Face::Top);
        faces[Face::Top as usize] = self.face(behind);
        faces[behind as usize] = self.face(Face::Bottom);
        Self(faces)
    }

    /// Three faces that meet tell a die from all others, where `==` cannot be used.
    const fn key(self) -> u32 {
        u32::from_le_bytes([
            self.face(Face::Top),
            self.face(Face::North),
            self.face(Face::East),
            0,
        ])
    }
}

/// One of the 48 ways that the two sites' dice can lie, so that tipping is one look in a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Orientation(u8);

const ORIENTATIONS: usize = 48;

struct OrientationTable {
    dice: [Die; ORIENTATIONS],
    tipped: [[Orientation; 4]; ORIENTATIONS],
}

/// Every die that [`Die::tipped`] can reach, found while compiling.
static ORIENTATION_TABLE: OrientationTable = {
    let mut dice = [Die::start(Site::Boj); ORIENTATIONS];
    dice[1] = Die::start(Site::Codetree);
    let mut tipped = [[Orientation(0); 4]; ORIENTATIONS];
    let (mut known, mut entry) = (2, 0);
    while entry < ORIENTATIONS * 4 {
        let die = dice[entry / 4].tipped(Heading::ALL[entry % 4]);
        let mut index = 0;
        while index < known && dice[index].key() != die.key() {
            index += 1;
        }
        if index == known {
            dice[known] = die;
            known += 1;
        }
        tipped[entry / 4][entry % 4] = Orientation(index as u8);
        entry += 1;
    }
    OrientationTable { dice, tipped }
};

impl Orientation {
    pub(crate) fn start(site: Site) -> Self {
        match site {
            Site::Boj => Self(0),
            Site::Codetree => Self(1),
        }
    }

    #[inline]
    pub(crate) fn die(self) -> Die {
        ORIENTATION_TABLE.dice[usize::from(self.0)]
    }

    #[inline]
    pub(crate) fn tipped(self, heading: Heading) -> Self {
        ORIENTATION_TABLE.tipped[usize::from(self.0)][heading as usize]
    }
}
