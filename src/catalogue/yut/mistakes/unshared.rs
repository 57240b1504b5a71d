//! Mistakes that take one square for several, one for each route through it.

use super::super::track::{Route, Track, copies_of, node_on, route_at};
use super::super::words;
use super::{
    BLOCKING, Kind, NUMBER_SQUARES, ONE_ROUTE, SOME_OF_TAIL, YES_OR_NO, each_node, passes, route,
    tail,
};
use crate::catalogue::dice::mistake::{Domain, Parameter};
use crate::text::{Text, text};

static SHARED: Text = Text::fixed(
    "25, the inner 30, 35 and 40 are one square each, whichever route a piece came by, and hold one piece.",
    "25, 안쪽 30, 35, 40은 어느 길로 왔든 같은 칸이라서 말이 하나만 있을 수 있습니다.",
);
const UNSHARED: Kind = Kind {
    advice: &NUMBER_SQUARES,
    ..Kind::under(&BLOCKING, &SHARED)
};

pub(super) static KINDS: &[Kind] = &[
    Kind {
        name: "tails-not-shared",
        title: &Text::fixed(
            "routes do not share 25 to 40",
            "25부터의 칸이 경로마다 따로 있음",
        ),
        listed: true,
        edit: |track, _| unshare(track, 0b1111, |_, _| true),
        does: |_| {
            Text::fixed(
                "each route has its own 25, 30, 35 and 40",
                "25, 안쪽 30, 35, 40을 경로마다 서로 다른 칸으로 봅니다",
            )
        },
        witness: "3132115215",
        ..UNSHARED
    },
    Kind {
        name: "two-forties",
        title: &Text::fixed("there are two 40s", "40을 두 칸으로 봄"),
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
        title: &Text::fixed(
            "routes share only some squares",
            "길이 합쳐진 칸 일부에서 말이 겹침",
        ),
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
        title: &Text::fixed("one route shares no squares", "한 경로만 다른 칸으로 봄"),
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
                    text!("a piece on {route} can share {squares} with a piece on another route", "{route}로 온 말은 {squares}에서 다른 길로 온 말과 겹칠 수 있습니다"; route = route, squares = squares)
                }
                1 => {
                    text!("a piece on {route} can land on {squares} although a piece from another route stands there", "{route}로 온 말은 {squares}에 다른 길로 온 말이 있어도 들어갈 수 있습니다"; route = route, squares = squares)
                }
                _ => {
                    text!("a piece from another route can land on {squares} although a piece on {route} stands there", "{squares}에 {route}로 온 말이 있어도 다른 길로 온 말이 들어갈 수 있습니다"; route = route, squares = squares)
                }
            }
        },
        witness: "3515154111",
        ..UNSHARED
    },
    Kind {
        name: "routes-miss",
        title: &Text::fixed("two routes miss each other", "두 경로의 말이 서로 겹침"),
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
                let [mover, other] = pair.map(|route| node_on(route, square));
                track.blocked_by[usize::from(mover)] &= !(1 << other);
                track.blocked_by[usize::from(other)] &= !(values[3] << mover);
            }
        },
        does: |values| {
            let (squares, mover, other) = (
                words::squares(tail(values[2])),
                words::route(route(values[0])),
                words::route(route(values[1])),
            );
            if values[0] == values[1] {
                text!("two pieces on {mover} can share {squares}", "{mover}로 온 말끼리는 {squares}에서 겹칠 수 있습니다"; mover = mover, squares = squares)
            } else if values[3] == 1 {
                text!("a piece on {mover} and one on {other} can share {squares}", "{mover}로 온 말과 {other}로 온 말이 {squares}에서 겹칠 수 있습니다"; mover = mover, other = other, squares = squares)
            } else {
                text!("a piece on {mover} can land on {squares} although a piece on {other} stands there", "{mover}로 온 말은 {squares}에 {other}로 온 말이 있어도 들어갈 수 있습니다"; mover = mover, other = other, squares = squares)
            }
        },
        witness: "4213115142",
        ..UNSHARED
    },
];

/// On some of the shared squares, hides pieces from movers of another route where `apart` says so.
fn unshare(track: &mut Track, squares: u64, apart: impl Fn(Route, Route) -> bool) {
    for square in tail(squares) {
        for mover in each_node(copies_of(square)) {
            for other in each_node(copies_of(square)).filter(|&other| other != mover) {
                if apart(route_at(mover), route_at(other)) {
                    track.blocked_by[usize::from(mover)] &= !(1 << other);
                }
            }
        }
    }
}
