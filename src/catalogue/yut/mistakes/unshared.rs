//! Mistakes that take one square for several, one for each route through it.

use super::super::track::{Route, Track, copies_of, place_on, route_at};
use super::super::words;
use super::{
    BLOCKING, Kind, NUMBER_SQUARES, ONE_ROUTE, SOME_OF_TAIL, YES_OR_NO, each_place, passes, route,
    tail,
};
use crate::puzzle::mistake::{Domain, Parameter};
use crate::text::{Text, text};

static SHARED: Text = Text::fixed(
    "25, the 30 after it, 35 and 40 are one square each, whichever route a piece came by, and hold one piece.",
    "25, 그다음의 30, 35, 40은 어느 길로 왔든 같은 칸이라서 말이 하나만 있을 수 있습니다.",
);
const UNSHARED: Kind = Kind {
    advice: &NUMBER_SQUARES,
    ..Kind::under(&BLOCKING, &SHARED)
};

pub(super) static KINDS: &[Kind] = &[
    Kind {
        name: "tails-not-shared",
        listed: true,
        edit: |track, _| unshare(track, 0b1111, |_, _| true),
        does: |_| {
            Text::fixed(
                "each route has its own 25, 30, 35 and 40",
                "25, 30, 35, 40 칸이 경로마다 따로 있습니다",
            )
        },
        witness: "3132115215",
        ..UNSHARED
    },
    Kind {
        name: "two-forties",
        listed: true,
        edit: |track, _| {
            unshare(track, 0b1000, |mover, other| {
                mover == Route::Outer || other == Route::Outer
            })
        },
        does: |_| {
            Text::fixed(
                "the 40 after 38 and the 40 after 35 are different squares",
                "38 다음의 40과 35 다음의 40을 서로 다른 칸으로 봅니다",
            )
        },
        witness: "3511555511",
        ..UNSHARED
    },
    Kind {
        name: "tail-partly-shared",
        listed: true,
        parameters: &[Parameter::new("unshared", SOME_OF_TAIL, "30+35")],
        edit: |track, values| unshare(track, values[0], |_, _| true),
        does: |values| {
            text!(
                "pieces that came by different routes do not block each other on {squares}",
                "서로 다른 길로 온 말끼리는 {squares}에서 겹칠 수 있습니다";
                squares = words::squares(tail(values[0]))
            )
        },
        witness: "1512132524",
        ..UNSHARED
    },
    Kind {
        name: "route-not-shared",
        parameters: &[
            Parameter::new("route", ONE_ROUTE, "from-20"),
            Parameter::new("squares", SOME_OF_TAIL, "25+30+35+40"),
            Parameter::new(
                "piece",
                Domain::OneOf(&["any", "moving", "standing"]),
                "any",
            ),
        ],
        admits: |values| tail(values[1]).all(|square| passes(route(values[0]), square)),
        edit: |track, values| {
            unshare(track, values[1], |mover, other| {
                let on_route = |own, excluded| own == route(values[0]) && values[2] != excluded;
                on_route(mover, 2) || on_route(other, 1)
            })
        },
        does: |values| {
            let (route, squares) = (
                words::route(route(values[0])),
                words::squares(tail(values[1])),
            );
            match values[2] {
                0 => {
                    text!("{route} has its own {squares}", "{route}의 {squares}을 다른 길의 것과 다른 칸으로 봅니다"; route = route, squares = squares)
                }
                1 => {
                    text!("on {squares}, a piece on {route} does not see those on other routes", "{squares}에서, {route}로 온 말이 다른 길로 온 말을 보지 못합니다"; route = route, squares = squares)
                }
                _ => {
                    text!("on {squares}, a piece on {route} is not seen by those on other routes", "{squares}에서, 다른 길로 온 말이 {route}로 온 말을 보지 못합니다"; route = route, squares = squares)
                }
            }
        },
        witness: "3515154111",
        ..UNSHARED
    },
    Kind {
        name: "routes-miss",
        parameters: &[
            Parameter::new("mover", ONE_ROUTE, "from-10"),
            Parameter::new("other", ONE_ROUTE, "from-20"),
            Parameter::new("squares", SOME_OF_TAIL, "25"),
            Parameter::new("both-ways", YES_OR_NO, "no"),
        ],
        admits: |values| {
            tail(values[2])
                .all(|square| passes(route(values[0]), square) && passes(route(values[1]), square))
        },
        edit: |track, values| {
            let pair = [route(values[0]), route(values[1])];
            for square in tail(values[2]) {
                let [mover, other] = pair.map(|route| place_on(route, square));
                track.blocked_by[usize::from(mover)] &= !(1 << other);
                track.blocked_by[usize::from(other)] &= !(values[3] << mover);
            }
        },
        does: |values| {
            text!(
                "on {squares}, a piece on {mover} does not see one on {other}{back}",
                "{squares}에서, {mover}로 온 말이 {other}로 온 말과 겹칠 수 있습니다{back}";
                squares = words::squares(tail(values[2])), mover = words::route(route(values[0])), other = words::route(route(values[1])),
                back = if values[3] == 1 { Text::fixed(", nor the other way round", "(반대도 마찬가지)") } else { Text::default() }
            )
        },
        witness: "4213115142",
        ..UNSHARED
    },
];

/// On some of the shared squares, hides pieces from movers of another route where `apart` says so.
fn unshare(track: &mut Track, squares: u64, apart: impl Fn(Route, Route) -> bool) {
    for square in tail(squares) {
        for mover in each_place(copies_of(square)) {
            for other in each_place(copies_of(square)).filter(|&other| other != mover) {
                if apart(route_at(mover), route_at(other)) {
                    track.blocked_by[usize::from(mover)] &= !(1 << other);
                }
            }
        }
    }
}
