//! The board as a graph, from which every move is derived.
//!
//! ```text
//! outer  start 2 4 6 8 [10] 12 14 16 18 [20] 22 24 26 28 [30] 32 34 36 38 40 finish
//! [10]   13 16 19 -> 25
//! [20]   22 24    -> 25
//! [30]   28 27 26 -> 25
//! centre 25 30 35 -> 40
//! ```

use std::fmt;

/// One of the board's 33 squares, start and finish included.
///
/// It displays as a stable name. Where two squares show the same number, the names differ:
/// `outer-22` and `inner-22`. The order is for sorting only, and says nothing of the track.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(crate) u8);

impl fmt::Debug for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Square({self})")
    }
}

pub(crate) const SQUARES: usize = 33;

/// The squares off the outer ring, each path in walking order.
const INNER_NUMBERS: [u8; 11] = [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35];
const FIRST_INNER: u8 = 21;

impl Square {
    /// Where every piece begins.
    pub const START: Self = Self(0);
    /// Where a piece leaves the game.
    pub const FINISH: Self = Self(32);

    /// The outer ring's square that shows `number`.
    pub(crate) const fn outer(number: u8) -> Self {
        assert!(number.is_multiple_of(2) && number <= 40);
        Self(number / 2)
    }

    /// The square inside the ring that shows `number`.
    pub(crate) const fn inner(number: u8) -> Self {
        let mut place = 0;
        while INNER_NUMBERS[place] != number {
            place += 1;
        }
        Self(FIRST_INNER + place as u8)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SQUARES as u8).map(Self)
    }

    #[cfg(feature = "cli")]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn is_inner(self) -> bool {
        self.0 >= FIRST_INNER && self.0 != Self::FINISH.0
    }

    /// What a move that ends here scores: 0 on start and finish.
    pub const fn number(self) -> u8 {
        if self.is_inner() {
            INNER_NUMBERS[(self.0 - FIRST_INNER) as usize]
        } else if self.0 == Self::FINISH.0 {
            0
        } else {
            self.0 * 2
        }
    }

    /// The square after this one, for a piece that is passing through.
    pub(crate) const fn next(self) -> Self {
        match (self.is_inner(), self.number()) {
            (true, 19 | 24 | 26) => Self::inner(25),
            (true, 35) => Self::outer(40),
            (false, 40) => Self::FINISH,
            _ if self.0 == Self::FINISH.0 => Self::FINISH,
            _ => Self(self.0 + 1),
        }
    }

    /// The first square of the shortcut that a move beginning here takes.
    pub(crate) const fn shortcut(self) -> Option<Self> {
        match (self.is_inner(), self.number()) {
            (false, 10) => Some(Self::inner(13)),
            (false, 20) => Some(Self::inner(22)),
            (false, 30) => Some(Self::inner(28)),
            _ => None,
        }
    }

    /// Where a piece here ends after `roll` steps, for a roll of 1 or more.
    pub(crate) const fn after(self, roll: u8) -> Self {
        match (roll, self.shortcut()) {
            (1, Some(inward)) => inward,
            (1, None) => self.next(),
            _ => self.after(roll - 1).next(),
        }
    }

    /// The other square that shows this one's number.
    pub(crate) fn twin(self) -> Option<Self> {
        Self::all()
            .find(|&other| other != self && other.number() == self.number() && self.number() > 0)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.number();
        match (*self, self.twin()) {
            (Self::START, _) => out.pad("start"),
            (Self::FINISH, _) => out.pad("finish"),
            (_, None) => out.pad(&number.to_string()),
            _ if self.is_inner() => out.pad(&format!("inner-{number}")),
            _ => out.pad(&format!("outer-{number}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers_from(square: Square) -> Vec<u8> {
        (1..=5).map(|roll| square.after(roll).number()).collect()
    }

    #[test]
    fn only_a_move_that_begins_on_a_corner_takes_its_shortcut() {
        assert_eq!(numbers_from(Square::outer(8)), [10, 12, 14, 16, 18]);
        assert_eq!(numbers_from(Square::outer(10)), [13, 16, 19, 25, 30]);
        assert_eq!(numbers_from(Square::outer(20)), [22, 24, 25, 30, 35]);
        assert_eq!(numbers_from(Square::outer(30)), [28, 27, 26, 25, 30]);
        assert_eq!(numbers_from(Square::inner(30)), [35, 40, 0, 0, 0]);
    }

    #[test]
    fn every_square_has_its_own_name() {
        let names: std::collections::HashSet<_> =
            Square::all().map(|square| square.to_string()).collect();
        assert_eq!(names.len(), SQUARES);
        let doubled = Square::all().filter(|square| square.is_inner() && square.twin().is_some());
        assert_eq!(
            doubled.map(Square::number).collect::<Vec<_>>(),
            [16, 22, 24, 28, 26, 30]
        );
    }
}
