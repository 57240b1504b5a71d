//! The best play.

use super::rules::{Choice, Position, Rules};
use super::search::{Best, best_play};
use super::{Case, Square};

/// One move of the best play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Which move this is, counted from 1.
    pub number: usize,
    /// The roll that it spends.
    pub roll: u8,
    /// Which piece moves, counted from 1 in the order that they leave start.
    pub piece: usize,
    /// Where the piece was.
    pub from: Square,
    /// Where it ends.
    pub to: Square,
    /// Whether the move begins on a corner, and so turns inward.
    pub shortcut: bool,
    /// This move's score.
    pub gain: u32,
    /// The score so far, this move included.
    pub total: u32,
}

impl Case {
    /// The best possible total.
    ///
    /// ```
    /// let game = jusawi::yut::Case::new(&[5, 4, 1])?;
    /// assert_eq!(game.solve(), 10 + 25 + 30);
    /// # Ok::<(), jusawi::InputError>(())
    /// ```
    pub fn solve(&self) -> u32 {
        self.best().total
    }

    /// One play that reaches the best total. It stops early once every piece has finished.
    ///
    /// ```
    /// let game = jusawi::yut::Case::new(&[5, 2])?;
    /// let squares: Vec<_> = game.moves().map(|made| made.to.to_string()).collect();
    /// assert_eq!(squares, ["10", "inner-16"]);
    /// # Ok::<(), jusawi::InputError>(())
    /// ```
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let mut position = Position::start(self.pieces());
        let mut moves: Vec<Move> = Vec::new();
        for (choice, &roll) in self.best().choices.into_iter().zip(self.rolls()) {
            let Choice::Move { piece } = choice else {
                unreachable!("the true rules allow no pass")
            };
            let from = Square(position.node(piece));
            let hop = Rules::TRUE.hop(from.0, roll);
            position = position.after(piece, hop);
            // The true rules have no negative gain.
            let gain = u32::from(hop.gain.unsigned_abs());
            moves.push(Move {
                number: moves.len() + 1,
                roll,
                piece: usize::from(piece) + 1,
                from,
                to: Square(hop.to),
                shortcut: from.shortcut().is_some(),
                gain,
                total: moves.last().map_or(0, |last| last.total) + gain,
            });
        }
        moves.into_iter()
    }

    fn best(&self) -> Best {
        best_play(&Rules::TRUE, self.rolls(), self.pieces())
            .expect("the leading piece is never blocked")
    }
}
