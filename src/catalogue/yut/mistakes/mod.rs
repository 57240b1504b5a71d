//! Yut's catalogue: a file a stage, a row a mistake.

mod blocking;
mod confused;
mod finish;
mod finished;
mod route;
mod score;
mod slips;
mod unshared;

use std::ops::Range;

use super::track::{CORNERS, Route, TAIL, Track, Variant, copies_of, node_on, route_at};
use super::{Case, Square, Yut, words};
use crate::catalogue::dice::mistake::{
    self, Catalogued, Domain, Parameter, Prediction, Share, Stage,
};
use crate::text::{Text, josa, text};
use crate::yut::all_games::{self, GAMES, ROLLS};
use crate::yut::board::SQUARES;
use crate::yut::rules::{Node, Rules};
use crate::yut::search::{Best, SHORT_GAME, best_is, best_play};

pub(crate) type Mistake = mistake::Mistake<Track>;
type Kind = mistake::Kind<Track>;

pub(super) static ROUTE: Stage = Stage {
    id: "route",
    label: Text::fixed("moving along the route", "말의 이동 경로"),
};
pub(super) static BLOCKING: Stage = Stage {
    id: "blocking",
    label: Text::fixed("blocking", "말 겹침 검사"),
};
pub(super) static FINISHING: Stage = Stage {
    id: "finish",
    label: Text::fixed("finishing", "도착 처리"),
};
pub(super) static SCORE: Stage = Stage {
    id: "score",
    label: Text::fixed("scoring", "점수 계산"),
};

/// Each listed mistake, and how many of all games it gets wrong; written with the chosen cases.
const WRONG_GAMES: &str = include_str!("wrong_games.tsv");

impl Catalogued for Yut {
    type Draft = Track;
    type Rules = Variant;

    const STAGES: &[&Stage] = &[&ROUTE, &BLOCKING, &FINISHING, &SCORE];
    const SLIPS: &[mistake::Slip] = slips::SLIPS;

    fn kinds() -> impl Iterator<Item = &'static Kind> + Clone {
        let all = [
            blocking::KINDS,
            unshared::KINDS,
            confused::KINDS,
            finish::KINDS,
            finished::KINDS,
            route::KINDS,
            score::KINDS,
        ]
        .into_iter()
        .flatten();
        all.clone()
            .filter(|kind| kind.listed)
            .chain(all.filter(|kind| !kind.listed))
    }

    fn true_draft(self) -> Track {
        Track::right()
    }

    fn settle(track: Track) -> Variant {
        track.variant()
    }

    fn play(variant: &Variant, case: &Case) -> Prediction {
        let best = variant.best_play(case);
        Prediction::Answer(best.map_or(variant.without_game.into(), |best| best.total.into()))
    }

    fn gives(variant: &Variant, case: &Case, answer: i128) -> Option<bool> {
        let (rolls, pieces) = (
            &case.rolls()[variant.rolls_used(case)],
            variant.pieces(case),
        );
        Some(match i32::try_from(answer) {
            Ok(total @ 1..) if is_standard(case) => best_is(total, &variant.rules, rolls, pieces),
            _ => Self::play(variant, case) == Prediction::Answer(answer),
        })
    }

    /// The rolls, without spaces.
    fn stored_case(self, line: &str) -> Option<Case> {
        let rolls: Vec<u8> = line.bytes().map(|digit| digit - b'0').collect();
        Case::new(&rolls).ok()
    }

    fn ensure_small_enough(variant: &Variant, case: &Case) -> Result<(), Text> {
        if !variant.has_history() || case.rolls().len() <= SHORT_GAME {
            return Ok(());
        }
        Err(text!(
            "this mistake has too many positions for more than {SHORT_GAME} rolls",
            "이 실수는 경우의 수가 너무 많아 --rolls {SHORT_GAME}까지만 가능합니다"
        ))
    }

    fn every_answer(variant: &Variant) -> Option<Vec<u16>> {
        let whole_game = variant.pieces.is_none() && variant.rolls_dropped == [0; 2];
        (whole_game && !variant.has_history() && variant.without_game == 0)
            .then(|| all_games::answers(&variant.rules))
    }

    fn nth_case(index: usize) -> Option<Case> {
        Case::new(&all_games::game_rolls(index))
            .ok()
            .filter(|_| index < GAMES)
    }

    fn share(kind: &Kind) -> Option<Share> {
        let count = WRONG_GAMES
            .lines()
            .find_map(|line| line.strip_prefix(kind.name)?.strip_prefix('\t'))?;
        Some(Share {
            wrong: count.parse().ok()?,
            of: GAMES as u64,
        })
    }
}

/// Whether the case is one that the judge could set.
pub(super) fn is_standard(case: &Case) -> bool {
    case.rolls().len() == ROLLS && case.pieces() == 4
}

impl Variant {
    /// Whether a position is more than the set of nodes that hold a piece.
    fn has_history(&self) -> bool {
        self.rules.piece_order.is_some()
            || self
                .rules
                .hops
                .as_flattened()
                .iter()
                .any(|hop| hop.leaves_mark)
    }

    pub(super) fn pieces(&self, case: &Case) -> usize {
        self.pieces.unwrap_or(case.pieces())
    }

    pub(super) fn rolls_used(&self, case: &Case) -> Range<usize> {
        let end = case.rolls().len().saturating_sub(self.rolls_dropped[1]);
        self.rolls_dropped[0].min(end)..end
    }

    pub(super) fn best_play(&self, case: &Case) -> Option<Best> {
        let (rolls, pieces) = (&case.rolls()[self.rolls_used(case)], self.pieces(case));
        if is_standard(case) {
            best_play(&self.rules, rolls, pieces)
        } else {
            best_play(
                &Rules {
                    may_end_early: true,
                    ..self.rules.clone()
                },
                rolls,
                pieces,
            )
        }
    }
}

const SQUARE: Domain = Domain::Named {
    count: SQUARES as u64,
    name: |value| square(value).to_string(),
};
const ROLL: Domain = Domain::Number { least: 1, most: 5 };
const YES_OR_NO: Domain = Domain::OneOf(&["no", "yes"]);
/// Whether the moving piece's own old square counts as taken.
const ITSELF: Parameter = Parameter::new("itself", YES_OR_NO, "no");
const ROUTE_NAMES: [&str; 4] = ["outer", "from-10", "from-20", "from-30"];
const ONE_ROUTE: Domain = Domain::OneOf(&ROUTE_NAMES);
const SOME_ROUTES: Domain = Domain::SomeOf(&ROUTE_NAMES);
const SOME_OF_TAIL: Domain = Domain::SomeOf(&["25", "30", "35", "40"]);
const SOME_CORNERS: Domain = Domain::SomeOf(&["10", "20", "30"]);
/// Narrows a mistake about a shared square to the pieces that came by one route.
const BY_ROUTE: Parameter = Parameter::new(
    "route",
    Domain::OneOf(&["any", "outer", "from-10", "from-20", "from-30"]),
    "any",
);

fn square(value: u64) -> Square {
    Square(value as u8)
}

fn route(value: u64) -> Route {
    Route::ALL[value as usize]
}

fn routes(value: u64) -> impl Iterator<Item = Route> + Clone {
    Domain::members(value).map(|bit| Route::ALL[bit])
}

fn tail(value: u64) -> impl Iterator<Item = Square> + Clone {
    Domain::members(value).map(|bit| TAIL[bit])
}

fn corners(value: u64) -> impl Iterator<Item = Square> + Clone {
    Domain::members(value).map(|bit| CORNERS[bit])
}

fn each_node(bits: u64) -> impl Iterator<Item = Node> + Clone {
    Domain::members(bits).map(|node| node as Node)
}

fn passes(route: Route, square: Square) -> bool {
    route_at(node_on(route, square)) == route
}

/// A [`SQUARE`] value, narrowed by a [`BY_ROUTE`] value.
#[derive(Clone, Copy)]
struct Spot {
    square: Square,
    route: Option<Route>,
}

impl Spot {
    fn new(square_value: u64, by_route: u64) -> Self {
        Self {
            square: square(square_value),
            route: by_route.checked_sub(1).map(route),
        }
    }

    fn exists(self) -> bool {
        self.route
            .is_none_or(|route| TAIL.contains(&self.square) && passes(route, self.square))
    }

    /// Whether a piece can move on from here.
    fn is_in_play(self) -> bool {
        self.exists() && self.square != Square::FINISH
    }

    fn nodes(self) -> u64 {
        self.route.map_or(copies_of(self.square), |route| {
            1 << node_on(route, self.square)
        })
    }

    fn words(self) -> Text {
        let square = words::square(self.square);
        match self.route {
            None => square,
            Some(route) => {
                text!("{square} (reached by {route})", "{route}로 와서 닿는 {square}"; square = square, route = words::route(route))
            }
        }
    }

    /// The opening of a sentence about one entry of the move table.
    fn with_roll(self, roll: u64) -> Text {
        let roll_is = josa(roll, "이", "가");
        text!("from {spot}, a {roll}", "{spot}에서 {roll_is} 나오면"; spot = self.words())
    }
}

static NUMBER_SQUARES: Text = Text::fixed(
    "Two pieces with different (route, index) can be on one square. Give each of the 33 squares one id, and compare ids.",
    "(경로, 인덱스)가 달라도 같은 칸일 수 있습니다. 33개의 칸마다 번호를 하나씩 붙이고 그 번호를 비교하세요.",
);

fn holds_one(square: Square) -> bool {
    square != Square::START && square != Square::FINISH
}
