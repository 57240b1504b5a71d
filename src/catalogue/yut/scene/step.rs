//! One move of either play, with all that the views say of it.

use crate::catalogue::yut::Square;
use crate::catalogue::yut::divergence::Side;
use crate::text::{Text, text};

pub(crate) struct YutStep {
    pub(super) number: u64,
    pub(super) roll: u8,
    /// `None` before the first move, and when a mistake lets the roll go unused.
    pub(super) walk: Option<PieceMove>,
    pub(super) gain: i32,
    pub(super) total: i32,
    /// Where every piece stands afterwards.
    pub(super) pieces: Vec<Square>,
    /// Known for the right play only.
    pub(super) blocked: Vec<BlockedMove>,
    /// Set on the move that the other play's rules do not allow.
    pub(super) disputed: Option<Side>,
    /// Set on the move beside the disputed one, if the two plays chose differently at an earlier move.
    pub(super) unrelated_since: Option<usize>,
}

pub(super) struct PieceMove {
    /// Counted from 1.
    pub(super) piece: usize,
    /// From where the piece stood to where it ends: two squares or more.
    pub(super) route: Vec<Square>,
}

/// A move that would have ended on another piece.
pub(super) struct BlockedMove {
    pub(super) walk: PieceMove,
    pub(super) by: usize,
}

/// A short name that no other square has.
pub(super) fn name(square: Square) -> Text {
    let number = square.number();
    match square {
        Square::START => Text::fixed("start", "시작"),
        Square::FINISH => Text::fixed("finish", "도착"),
        _ if square.twin().is_none() => text!("{square}", "{number}"),
        _ if square.is_inner() => text!("{square}", "안쪽 {number}"),
        _ => text!("{square}", "바깥쪽 {number}"),
    }
}

impl PieceMove {
    pub(super) fn ends(&self) -> [Square; 2] {
        [self.route[0], self.route[self.route.len() - 1]]
    }

    pub(super) fn takes_shortcut(&self) -> bool {
        self.route[0].shortcut() == Some(self.route[1])
    }
}

impl YutStep {
    pub(super) fn start(pieces: usize) -> Self {
        Self {
            number: 0,
            roll: 0,
            walk: None,
            gain: 0,
            total: 0,
            pieces: vec![Square::START; pieces],
            blocked: Vec::new(),
            disputed: None,
            unrelated_since: None,
        }
    }

    /// The move after this one.
    pub(super) fn then(&self, roll: u8, walk: Option<PieceMove>, gain: i32) -> Self {
        let mut pieces = self.pieces.clone();
        if let Some(walk) = &walk {
            pieces[walk.piece - 1] = walk.ends()[1];
        }
        Self {
            number: self.number + 1,
            roll,
            walk,
            gain,
            total: self.total + gain,
            pieces,
            ..Self::start(0)
        }
    }
}
