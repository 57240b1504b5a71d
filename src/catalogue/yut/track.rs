//! The board as a learner's program may hold it: the form of the rules that mistakes edit.
//!
//! Each route has its own copy of the squares that routes share, so that a mistake can affect one
//! route alone. Rightly, the copies of a square block each other.

use std::sync::LazyLock;

use crate::yut::board::{SQUARES, Square};
use crate::yut::rules::{
    Blocked, FINISH, FINISHES, Hop, MORE_FINISHES, NODES, Node, PieceOrder, Rules, START,
};

/// A way round the board, named for the corner where it turns in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Route {
    Outer,
    Ten,
    Twenty,
    Thirty,
}

impl Route {
    pub(super) const ALL: [Self; 4] = [Self::Outer, Self::Ten, Self::Twenty, Self::Thirty];
}

/// The squares that routes share.
pub(super) const TAIL: [Square; 4] = [
    Square::inner(25),
    Square::inner(30),
    Square::inner(35),
    Square::outer(40),
];
pub(super) const FORTY: Square = TAIL[3];
pub(super) const CORNERS: [Square; 3] = [Square::outer(10), Square::outer(20), Square::outer(30)];

/// The nodes after the squares. A shared square itself is the copy of the first route through it.
const COPIES: [(Route, Square); MORE_FINISHES - SQUARES] = [
    (Route::Ten, FORTY),
    (Route::Twenty, TAIL[0]),
    (Route::Twenty, TAIL[1]),
    (Route::Twenty, TAIL[2]),
    (Route::Twenty, FORTY),
    (Route::Thirty, TAIL[0]),
    (Route::Thirty, TAIL[1]),
    (Route::Thirty, TAIL[2]),
    (Route::Thirty, FORTY),
];

/// The nodes on the board and the one true finish, which are all that most rules use.
pub(super) fn nodes() -> impl Iterator<Item = Node> + Clone {
    0..MORE_FINISHES as Node
}

/// One of the twenty nodes that stand for the finish; 0 is the finish itself.
pub(super) fn finish_node(number: usize) -> Node {
    number
        .checked_sub(1)
        .map_or(FINISH, |more| (MORE_FINISHES + more) as Node)
}

pub(super) fn square_at(node: Node) -> Square {
    match usize::from(node).checked_sub(SQUARES) {
        None => Square(node),
        Some(copy) => COPIES
            .get(copy)
            .map_or(Square::FINISH, |&(_, square)| square),
    }
}

pub(super) fn route_at(node: Node) -> Route {
    let copy = usize::from(node)
        .checked_sub(SQUARES)
        .and_then(|copy| COPIES.get(copy));
    match (copy, square_at(node)) {
        (Some(&(route, _)), _) => route,
        (_, square) if !square.is_inner() => Route::Outer,
        (_, square) => match square.number() {
            22 | 24 => Route::Twenty,
            26..=28 => Route::Thirty,
            _ => Route::Ten,
        },
    }
}

/// The node of `square` for a piece that has come by `route`. Finished pieces are told apart only
/// by [`Track::finish_nodes`], since that multiplies the positions.
pub(super) fn node_on(route: Route, square: Square) -> Node {
    let copy = COPIES.iter().position(|&copy| copy == (route, square));
    copy.map_or(square.0, |copy| (SQUARES + copy) as Node)
}

/// A bit for each node that passes `test`.
pub(super) fn nodes_where(test: impl Fn(Node) -> bool) -> u64 {
    nodes()
        .filter(|&node| test(node))
        .fold(0, |bits, node| bits | 1 << node)
}

pub(super) fn copies_of(square: Square) -> u64 {
    if square == Square::FINISH {
        return FINISHES;
    }
    let copies = (SQUARES..).zip(COPIES).filter(|(_, copy)| copy.1 == square);
    copies.fold(1 << square.0, |bits, (node, _)| bits | 1 << node)
}

#[derive(Debug, Clone)]
pub(crate) struct Track {
    pub(super) next: [Node; NODES],
    /// The first step of a move that begins on a node.
    pub(super) inward: [Option<Node>; NODES],
    /// Nodes where passing pieces turn in too.
    pub(super) turns_in_passing: u64,
    /// Steps that a move from a node makes beyond its roll.
    pub(super) extra_steps: [i8; NODES],
    /// Where a piece is put that ends its move on a node.
    pub(super) lands_as: [Node; NODES],
    pub(super) number: [i8; NODES],
    /// By the node where a move ends.
    pub(super) blocked_by: [u64; NODES],
    pub(super) overrides: Vec<MoveOverride>,
    pub(super) finishing: Finishing,
    /// Nodes where a piece that lands scores, and has then finished.
    pub(super) finishes_on: u64,
    /// By route, then by how far it overshot: where a piece is kept that has finished.
    pub(super) finish_nodes: [[Node; 5]; 4],
    /// The finish nodes from which a piece can still be chosen.
    pub(super) absorbing: u64,
    /// Nodes that go on blocking after their piece has finished.
    pub(super) blocks_after_finish: u64,
    pub(super) jumping_blocked: bool,
    pub(super) all_leave_marks: bool,
    pub(super) scores_square_left: bool,
    pub(super) blocked: Blocked,
    pub(super) piece_order: Option<PieceOrder>,
    pub(super) may_pass: bool,
    pub(super) pieces: Option<usize>,
    /// Rolls ignored at the start and at the end.
    pub(super) rolls_dropped: [usize; 2],
    /// What is printed when the rules leave no legal game.
    pub(super) without_game: i32,
}

/// A change to some entries of the move table.
#[derive(Debug, Clone, Copy)]
pub(super) struct MoveOverride {
    /// A bit for each node.
    pub(super) from: u64,
    /// `None` for every roll.
    pub(super) roll: Option<u8>,
    pub(super) change: Change,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    Lands(Square),
    Refused,
    Unblocked,
    /// The roll is spent, and the piece stays.
    Idles,
    /// It finishes rightly, whatever other moves do.
    Leaves,
}

/// What a move that reaches or passes the finish does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Finishing {
    Leaves,
    StopsOnForty,
    ScoresForty,
    /// The square after the finish is the start.
    WrapsRound,
    ExactRollOnly,
    /// An overshooting roll is spent, and the piece stays.
    ExactRollOrStays,
}

/// A track made ready to play.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Variant {
    pub(crate) rules: Rules,
    pub(super) pieces: Option<usize>,
    pub(super) rolls_dropped: [usize; 2],
    pub(super) without_game: i32,
}

static TRUE_TRACK: LazyLock<Track> = LazyLock::new(|| {
    let each = |node: usize| (node as Node, square_at(node as Node));
    let by_node: [(Node, Square); NODES] = std::array::from_fn(each);
    Track {
        next: by_node.map(|(node, square)| node_on(route_at(node), square.next())),
        inward: by_node.map(|(_, square)| square.shortcut().map(|first| first.0)),
        turns_in_passing: 0,
        extra_steps: [0; NODES],
        lands_as: by_node.map(|(node, _)| node),
        number: by_node.map(|(_, square)| square.number().cast_signed()),
        blocked_by: by_node.map(|(node, square)| {
            if node == START || square == Square::FINISH {
                0
            } else {
                copies_of(square)
            }
        }),
        overrides: Vec::new(),
        finishing: Finishing::Leaves,
        finishes_on: 0,
        finish_nodes: [[FINISH; 5]; 4],
        absorbing: 0,
        blocks_after_finish: 0,
        jumping_blocked: false,
        all_leave_marks: false,
        scores_square_left: false,
        blocked: Blocked::CannotBeChosen,
        piece_order: None,
        may_pass: false,
        pieces: None,
        rolls_dropped: [0; 2],
        without_game: 0,
    }
});

impl Track {
    pub(super) fn right() -> Self {
        TRUE_TRACK.clone()
    }

    /// Forbids a roll, or with `None` every roll, from the nodes that have a bit in `from`.
    pub(super) fn refuse(&mut self, from: u64, roll: Option<u8>) {
        self.overrides.push(MoveOverride {
            from,
            roll,
            change: Change::Refused,
        });
    }

    /// The nodes that a piece steps on, ending at the finish if it gets there.
    pub(super) fn steps(&self, from: Node, roll: u8) -> impl Iterator<Item = Node> {
        let mut at = from;
        (0..roll.saturating_add_signed(self.extra_steps[usize::from(from)])).map_while(
            move |step| {
                let turns = step == 0 || self.turns_in_passing >> at & 1 == 1;
                let next = self.inward[usize::from(at)]
                    .filter(|_| turns)
                    .unwrap_or(self.next[usize::from(at)]);
                // Rightly the finish is its own successor, and there the steps end.
                let has_ended = at == FINISH && next == FINISH;
                at = next;
                (!has_ended).then_some(next)
            },
        )
    }

    pub(super) fn variant(&self) -> Variant {
        let mut hops = [[Hop::REFUSED; 5]; NODES];
        let last_finish = self.finish_nodes.as_flattened().iter().max();
        let nodes = last_finish
            .map_or(0, |&last| usize::from(last) + 1)
            .max(MORE_FINISHES);
        for from in 0..nodes as Node {
            if FINISHES >> from & 1 == 0 {
                hops[usize::from(from)] = [1, 2, 3, 4, 5].map(|roll| self.hop(from, roll));
            } else if self.absorbing >> from & 1 == 1 {
                hops[usize::from(from)] = [Hop {
                    to: from,
                    blocked_by: 0,
                    ..Hop::REFUSED
                }; 5];
            }
        }
        let rules = Rules {
            hops,
            nodes,
            blocked: self.blocked,
            piece_order: self.piece_order,
            may_pass: self.may_pass,
            // A program written for the judge has no such case, and finds no move to make.
            may_end_early: false,
        };
        Variant {
            rules,
            pieces: self.pieces,
            rolls_dropped: self.rolls_dropped,
            without_game: self.without_game,
        }
    }

    fn hop(&self, from: Node, roll: u8) -> Hop {
        let (mut to, mut made, mut in_the_way) = (from, 0, 0);
        for step in self.steps(from, roll) {
            in_the_way |= self.blocked_by[usize::from(step)];
            (to, made) = (step, made + 1);
        }
        to = self.lands_as[usize::from(to)];
        let idle = Hop {
            to: from,
            gain: 0,
            leaves_mark: false,
            blocked_by: 0,
        };
        let mut checked = true;
        let applies = |entry: &&MoveOverride| {
            entry.from >> from & 1 == 1 && entry.roll.is_none_or(|only| only == roll)
        };
        for entry in self.overrides.iter().filter(applies) {
            match entry.change {
                Change::Lands(square) => to = node_on(route_at(from), square),
                Change::Refused => return Hop::REFUSED,
                Change::Unblocked => checked = false,
                Change::Idles => return idle,
                Change::Leaves => return Hop { to: FINISH, ..idle },
            }
        }

        let mut scored = if self.scores_square_left { from } else { to };
        let leaves_mark =
            self.all_leave_marks || to == FINISH && self.blocks_after_finish >> from & 1 == 1;
        let forty = || node_on(route_at(from), FORTY);
        match self.finishing {
            _ if self.finishes_on >> to & 1 == 1 => to = FINISH,
            _ if to != FINISH => {}
            Finishing::StopsOnForty => (to, scored) = (forty(), forty()),
            Finishing::ScoresForty => scored = forty(),
            Finishing::WrapsRound if made < roll => {
                to = Square::outer(2 * (roll - made - 1)).0;
                scored = to;
            }
            Finishing::ExactRollOnly if made < roll => return Hop::REFUSED,
            Finishing::ExactRollOrStays if made < roll => return idle,
            _ => {}
        }
        if to == FINISH {
            to = self.finish_nodes[route_at(from) as usize][usize::from(roll.saturating_sub(made))];
        }
        let blocked_by =
            self.blocked_by[usize::from(to)] | if self.jumping_blocked { in_the_way } else { 0 };
        Hop {
            to,
            gain: self.number[usize::from(scored)],
            leaves_mark,
            blocked_by: if checked { blocked_by } else { 0 },
        }
    }
}
