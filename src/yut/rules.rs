//! The rules as tables, which the search reads and a mistake edits.

use super::board::{SQUARES, Square};

/// A node of the board as a program holds it. The first 33 are the squares; a program that holds
/// (route, index) tells further nodes apart, one for each route through a shared square, and
/// for each way into the finish.
pub(crate) type Node = u8;

pub(crate) const NODES: usize = 61;
/// The nodes from here on stand for the finish too.
pub(crate) const MORE_FINISHES: usize = 42;
pub(crate) const MAX_PIECES: usize = 6;
pub(crate) const START: Node = Square::START.0;
pub(crate) const FINISH: Node = Square::FINISH.0;

/// A bit for each node of a piece that has finished.
pub(crate) const FINISHES: u64 = 1 << FINISH | ((1 << NODES) - (1 << MORE_FINISHES));

/// What one roll does to a piece on one node.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Hop {
    pub(crate) to: Node,
    pub(crate) gain: i8,
    /// The node that it leaves goes on blocking.
    pub(crate) leaves_mark: bool,
    /// A bit for each node on which another piece forbids this move.
    pub(crate) blocked_by: u64,
}

impl Hop {
    /// A bit of `blocked_by` that counts as always occupied.
    pub(crate) const NEVER: u64 = 1 << 63;
    pub(crate) const REFUSED: Self = Self {
        to: FINISH,
        gain: 0,
        leaves_mark: false,
        blocked_by: Self::NEVER,
    };
}

/// What comes of choosing a piece whose move is blocked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Blocked {
    CannotBeChosen,
    SpendsTheRoll,
}

/// A slip in a loop over the pieces, which makes it matter which piece is which.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct PieceOrder {
    /// The pieces after a blocked one are not tried.
    pub(crate) stops_at_blocked: bool,
    /// Nor are those after the first piece on the start: a sound saving, which keeps them in order.
    pub(crate) stops_after_start: bool,
    /// A piece that blocks nobody.
    pub(crate) unseen: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    /// By node, then by roll - 1.
    pub(crate) hops: [[Hop; 5]; NODES],
    /// How many nodes `hops` can reach.
    pub(crate) nodes: usize,
    pub(crate) blocked: Blocked,
    pub(crate) piece_order: Option<PieceOrder>,
    /// Any roll may go unused.
    pub(crate) may_pass: bool,
    /// A play counts when every piece has finished with rolls to spare.
    pub(crate) may_end_early: bool,
}

impl Rules {
    pub(crate) const TRUE: Self = {
        let mut hops = [[Hop::REFUSED; 5]; NODES];
        let mut entry = 0;
        while entry < (SQUARES - 1) * 5 {
            let (from, roll) = (entry / 5, entry % 5 + 1);
            let to = Square(from as u8).after(roll as u8);
            let blocked_by = if to.0 == FINISH { 0 } else { 1 << to.0 };
            hops[from][roll - 1] = Hop {
                to: to.0,
                gain: to.number().cast_signed(),
                leaves_mark: false,
                blocked_by,
            };
            entry += 1;
        }
        Self {
            hops,
            nodes: SQUARES,
            blocked: Blocked::CannotBeChosen,
            piece_order: None,
            may_pass: false,
            may_end_early: true,
        }
    };

    pub(crate) fn hop(&self, from: Node, roll: u8) -> Hop {
        self.hops[usize::from(from)][usize::from(roll) - 1]
    }

    /// The position and the gain after a choice; `None` if it ends the play.
    pub(crate) fn follow(
        &self,
        position: Position,
        roll: u8,
        choice: Choice,
    ) -> Option<(Position, i8)> {
        match choice {
            Choice::Move { piece } => {
                let hop = self.hop(position.node(piece), roll);
                Some((position.after(piece, hop), hop.gain))
            }
            Choice::Pass => Some((position, 0)),
            Choice::End => None,
        }
    }

    /// Calls `allow` with each distinct way to spend `roll`.
    #[inline]
    pub(crate) fn each_choice(&self, position: &Position, roll: u8, mut allow: impl FnMut(Choice)) {
        let (mut occupied, mut crowded) = (0, position.marks | Hop::NEVER);
        let order = self.piece_order.unwrap_or_default();
        for (piece, &node) in position.nodes().iter().enumerate() {
            let bit = u64::from(order.unseen != Some(piece)) << node;
            crowded |= occupied & bit;
            occupied |= bit;
        }
        let (mut tried, mut some_blocked) = (0, false);
        for (piece, &from) in position.nodes().iter().enumerate() {
            let (own, hop) = (1u64 << from, self.hop(from, roll));
            let others = if order.unseen == Some(piece) {
                occupied
            } else {
                occupied & !own
            };
            if hop.blocked_by & (others | crowded) != 0 {
                let finished = hop.blocked_by & Hop::NEVER != 0;
                some_blocked |= !finished;
                if !finished && order.stops_at_blocked {
                    break;
                }
            } else if tried & own == 0 || self.piece_order.is_some() {
                allow(Choice::Move { piece: piece as u8 });
            }
            if order.stops_after_start && from == START {
                break;
            }
            tried |= own;
        }
        if self.may_pass || some_blocked && self.blocked == Blocked::SpendsTheRoll {
            allow(Choice::Pass);
        }
        if self.may_end_early
            && position
                .nodes()
                .iter()
                .all(|node| FINISHES >> node & 1 == 1)
        {
            allow(Choice::End);
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Choice {
    Move { piece: u8 },
    Pass,
    End,
}

/// Where the pieces are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    slots: [Node; MAX_PIECES],
    pieces: u8,
    /// Nodes that block although their piece has left.
    marks: u64,
}

impl Position {
    pub(crate) fn start(pieces: usize) -> Self {
        Self {
            slots: [START; MAX_PIECES],
            pieces: pieces as u8,
            marks: 0,
        }
    }

    pub(crate) fn nodes(&self) -> &[Node] {
        &self.slots[..usize::from(self.pieces)]
    }

    pub(crate) fn node(&self, piece: u8) -> Node {
        self.slots[usize::from(piece)]
    }

    pub(crate) fn after(mut self, piece: u8, hop: Hop) -> Self {
        let slot = &mut self.slots[usize::from(piece)];
        self.marks |= u64::from(hop.leaves_mark) << *slot;
        *slot = hop.to;
        self
    }

    /// One form for all positions that differ only in which piece is which.
    pub(crate) fn sorted(mut self) -> Self {
        self.slots[..usize::from(self.pieces)].sort_unstable();
        self
    }
}
