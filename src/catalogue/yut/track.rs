//! The board as a learner's program may hold it: the form of the rules that mistakes edit.
//!
//! Each route has its own copy of the squares that routes share, so that a mistake can affect one
//! route alone. Rightly, the copies of a square block each other.

use std::sync::LazyLock;

use crate::yut::board::{SQUARES, Square};
use crate::yut::rules::{Blocked, FINISH, FINISHES, Hop, PLACES, PieceOrder, Place, Rules, START};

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

/// The places after the squares. A shared square itself is the copy of the first route through it.
const COPIES: [(Route, Square); PLACES - SQUARES] = [
    (Route::Ten, FORTY),
    (Route::Twenty, TAIL[0]),
    (Route::Twenty, TAIL[1]),
    (Route::Twenty, TAIL[2]),
    (Route::Twenty, FORTY),
    (Route::Thirty, TAIL[0]),
    (Route::Thirty, TAIL[1]),
    (Route::Thirty, TAIL[2]),
    (Route::Thirty, FORTY),
    (Route::Ten, Square::FINISH),
    (Route::Twenty, Square::FINISH),
    (Route::Thirty, Square::FINISH),
];

pub(super) fn places() -> impl Iterator<Item = Place> + Clone {
    0..PLACES as Place
}

pub(super) fn square_at(place: Place) -> Square {
    usize::from(place)
        .checked_sub(SQUARES)
        .map_or(Square(place), |copy| COPIES[copy].1)
}

pub(super) fn route_at(place: Place) -> Route {
    match (usize::from(place).checked_sub(SQUARES), square_at(place)) {
        (Some(copy), _) => COPIES[copy].0,
        (_, square) if !square.is_inner() => Route::Outer,
        (_, square) => match square.number() {
            22 | 24 => Route::Twenty,
            26..=28 => Route::Thirty,
            _ => Route::Ten,
        },
    }
}

/// The place of `square` for a piece that has come by `route`. Finished pieces are told apart only
/// by [`Track::finish_places`], since that multiplies the positions.
pub(super) fn place_on(route: Route, square: Square) -> Place {
    if square == Square::FINISH {
        FINISH
    } else {
        copy_on(route, square)
    }
}

pub(super) fn copy_on(route: Route, square: Square) -> Place {
    let copy = COPIES.iter().position(|&copy| copy == (route, square));
    copy.map_or(square.0, |copy| (SQUARES + copy) as Place)
}

/// A bit for each place that passes `test`.
pub(super) fn places_where(test: impl Fn(Place) -> bool) -> u64 {
    places()
        .filter(|&place| test(place))
        .fold(0, |bits, place| bits | 1 << place)
}

pub(super) fn copies_of(square: Square) -> u64 {
    let copies = (SQUARES..).zip(COPIES).filter(|(_, copy)| copy.1 == square);
    copies.fold(1 << square.0, |bits, (place, _)| bits | 1 << place)
}

#[derive(Debug, Clone)]
pub(crate) struct Track {
    pub(super) next: [Place; PLACES],
    /// The first step of a move that begins on a place.
    pub(super) inward: [Option<Place>; PLACES],
    /// Places where passing pieces turn in too.
    pub(super) turns_in_passing: u64,
    /// Steps that a move from a place makes beyond its roll.
    pub(super) extra_steps: [i8; PLACES],
    /// Where a piece is put that ends its move on a place.
    pub(super) lands_as: [Place; PLACES],
    pub(super) number: [u8; PLACES],
    /// By the place where a move ends.
    pub(super) blocked_by: [u64; PLACES],
    pub(super) entries: Vec<Entry>,
    pub(super) finishing: Finishing,
    /// Places where a piece that lands scores, and has then finished.
    pub(super) finishes_on: u64,
    /// By route: where a piece is kept that finished by an exact roll, and one that overshot.
    pub(super) finish_places: [[Place; 2]; 4],
    /// The finish places from which a piece can still be chosen.
    pub(super) absorbing: u64,
    /// Places that go on blocking after their piece has finished.
    pub(super) haunted: u64,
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
pub(super) struct Entry {
    /// A bit for each place.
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
    let each = |place: usize| (place as Place, square_at(place as Place));
    let by_place: [(Place, Square); PLACES] = std::array::from_fn(each);
    Track {
        next: by_place.map(|(place, square)| place_on(route_at(place), square.next())),
        inward: by_place.map(|(_, square)| square.shortcut().map(|first| first.0)),
        turns_in_passing: 0,
        extra_steps: [0; PLACES],
        lands_as: by_place.map(|(place, _)| place),
        number: by_place.map(|(_, square)| square.number()),
        blocked_by: by_place.map(|(place, square)| {
            if place == START || square == Square::FINISH {
                0
            } else {
                copies_of(square)
            }
        }),
        entries: Vec::new(),
        finishing: Finishing::Leaves,
        finishes_on: 0,
        finish_places: [[FINISH; 2]; 4],
        absorbing: 0,
        haunted: 0,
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

    /// The places that a piece steps on, ending at the finish if it gets there.
    pub(super) fn steps(&self, from: Place, roll: u8) -> impl Iterator<Item = Place> {
        let mut at = from;
        (0..roll.saturating_add_signed(self.extra_steps[usize::from(from)])).map_while(
            move |step| {
                let turns = step == 0 || self.turns_in_passing >> at & 1 == 1;
                let next = self.inward[usize::from(at)]
                    .filter(|_| turns)
                    .unwrap_or(self.next[usize::from(at)]);
                (std::mem::replace(&mut at, next) != FINISH).then_some(next)
            },
        )
    }

    pub(super) fn variant(&self) -> Variant {
        let mut hops = [[Hop::REFUSED; 5]; PLACES];
        for from in places() {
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
            places: PLACES,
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

    fn hop(&self, from: Place, roll: u8) -> Hop {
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
        let applies = |entry: &&Entry| {
            entry.from >> from & 1 == 1 && entry.roll.is_none_or(|only| only == roll)
        };
        for entry in self.entries.iter().filter(applies) {
            match entry.change {
                Change::Lands(square) => to = place_on(route_at(from), square),
                Change::Refused => return Hop::REFUSED,
                Change::Unblocked => checked = false,
                Change::Idles => return idle,
                Change::Leaves => return Hop { to: FINISH, ..idle },
            }
        }

        let mut scored = if self.scores_square_left { from } else { to };
        let leaves_mark = self.all_leave_marks || to == FINISH && self.haunted >> from & 1 == 1;
        let forty = || place_on(route_at(from), FORTY);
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
            to = self.finish_places[route_at(from) as usize][usize::from(made < roll)];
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
