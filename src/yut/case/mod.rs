//! The rolls of one game.

#[cfg(feature = "cli")]
mod lines;
mod parse;

use std::fmt;

use super::rules::MAX_PIECES;
use crate::InputError;
use crate::input::{Limit, ReadOptions, Scanner, Stream};

static ROLL: Limit = Limit::new("a roll", "주사위에서 나온 수는", 1, 5);
static ROLL_COUNT: Limit = Limit::new(
    "a number of rolls",
    "주사위를 굴리는 횟수는",
    1,
    Case::MAX_ROLLS as u64,
);
static PIECE_COUNT: Limit = Limit::new("a number of pieces", "말의 개수는", 1, MAX_PIECES as u64);

/// A legal input: the rolls, and how many pieces play.
///
/// It displays its rolls in the judge's exact format.
///
/// ```
/// use jusawi::yut::Case;
///
/// let case = Case::new(&[5, 3, 4])?.with_pieces(1)?;
/// assert_eq!(case.to_string(), "5 3 4\n");
/// assert_eq!(case.solve(), 10 + 19 + 40);
/// # Ok::<(), jusawi::InputError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Case {
    rolls: Vec<u8>,
    pieces: usize,
}

impl Case {
    pub(crate) const JUDGE_ROLLS: usize = 10;
    pub(crate) const JUDGE_PIECES: usize = 4;
    pub(crate) const MAX_ROLLS: usize = 100;

    /// Builds a game of four pieces.
    ///
    /// # Errors
    ///
    /// There must be 1 to 100 rolls, each from 1 to 5.
    pub fn new(rolls: &[u8]) -> Result<Self, InputError> {
        ROLL_COUNT.check(rolls.len() as u64)?;
        rolls.iter().try_for_each(|&roll| ROLL.check(roll.into()))?;
        Ok(Self {
            rolls: rolls.to_vec(),
            pieces: Self::JUDGE_PIECES,
        })
    }

    /// The same rolls with another number of pieces.
    ///
    /// # Errors
    ///
    /// There must be 1 to 6.
    pub fn with_pieces(self, pieces: usize) -> Result<Self, InputError> {
        PIECE_COUNT.check(pieces as u64)?;
        Ok(Self { pieces, ..self })
    }

    /// Parses the judge's game of ten rolls, however it was saved: any line ends, UTF-8, UTF-16
    /// or CP949, any spaces, commas or list brackets, no spaces at all, a title above.
    ///
    /// ```
    /// use jusawi::yut::Case;
    ///
    /// let listed = Case::parse("[5, 3, 4, 5, 2, 1, 4, 3, 2, 5]")?;
    /// assert_eq!(listed, Case::parse("5345214325")?);
    /// # Ok::<(), jusawi::InputError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Anything else, with its line and column.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, InputError> {
        let mut source = Stream(text.as_ref());
        let mut scanner = Scanner::new(&mut source, ReadOptions::default())?;
        scanner.begin_first_case()?;
        let case = Self::scan(&mut scanner, Self::JUDGE_ROLLS)?;
        case.expect_end(&mut scanner)?;
        Ok(case)
    }

    /// The rolls, in order.
    pub fn rolls(&self) -> &[u8] {
        &self.rolls
    }

    /// How many pieces play.
    pub fn pieces(&self) -> usize {
        self.pieces
    }
}

impl fmt::Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rolls: Vec<String> = self.rolls.iter().map(u8::to_string).collect();
        writeln!(out, "{}", rolls.join(" "))
    }
}
