//! Mistakes that take different squares for the same.

use super::super::track::{Route, Track, copies_of, nodes, nodes_where, route_at, square_at};
use super::super::{Square, words};
use super::{
    BLOCKING, BY_ROUTE, ITSELF, Kind, NUMBER_SQUARES, SQUARE, Spot, YES_OR_NO, each_node,
    holds_one, square,
};
use crate::catalogue::dice::mistake::{Arguments, Domain, Parameter};
use crate::text::{Text, text};
use crate::yut::rules::Node;

static DISTINCT: Text = Text::fixed(
    "Only a piece on the very same square blocks. 16, 22, 24, 26, 28 and 30 each stand on two different squares.",
    "바로 그 칸에 있는 말만 이동을 막습니다. 16, 22, 24, 26, 28, 30은 각각 서로 다른 두 칸에 적혀 있습니다.",
);
static COMPARE_SQUARES: Text = Text::fixed(
    "Compare squares, not their numbers.",
    "칸에 적힌 수가 아니라 칸 자체가 같은지 비교하세요.",
);
const CONFUSED: Kind = Kind {
    advice: &COMPARE_SQUARES,
    ..Kind::under(&BLOCKING, &DISTINCT)
};
const DOUBLED: [u8; 6] = [16, 22, 24, 26, 28, 30];

pub(super) static KINDS: &[Kind] = &[
    Kind {
        name: "thirties-block",
        title: &Text::fixed("the two 30s block each other", "두 30을 같은 칸으로 봄"),
        listed: true,
        parameters: &[ITSELF],
        edit: |track, values| {
            confuse(track, Square::outer(30), Square::inner(30));
            block_itself(track, values[0]);
        },
        does: |_| {
            Text::fixed(
                "the two squares marked 30 block each other",
                "30이 적힌 두 칸을 같은 칸으로 보고 막습니다",
            )
        },
        witness: "3515425111",
        ..CONFUSED
    },
    Kind {
        name: "equal-numbers-block",
        title: &Text::fixed(
            "equal numbers block each other",
            "수가 같은 칸을 같은 칸으로 봄",
        ),
        listed: true,
        parameters: &[
            Parameter::new(
                "numbers",
                Domain::SomeOf(&["16", "22", "24", "26", "28", "30"]),
                "16+22+24+26+28+30",
            ),
            ITSELF,
        ],
        admits: |values| values[1] == 0 || Domain::members(values[0]).any(|bit| DOUBLED[bit] == 30),
        edit: |track, values| {
            for number in Domain::members(values[0]).map(|bit| DOUBLED[bit]) {
                confuse(track, Square::outer(number), Square::inner(number));
            }
            block_itself(track, values[1]);
        },
        does: |values| {
            let numbers: Vec<_> = Domain::members(values[0])
                .map(|bit| DOUBLED[bit].to_string())
                .collect();
            let numbers = numbers.join(", ");
            text!(
                "squares that show the same number block each other ({numbers})",
                "적힌 수가 같으면 다른 칸이어도 같은 칸으로 보고 막습니다({numbers})"
            )
        },
        witness: "5113511111",
        ..CONFUSED
    },
    Kind {
        name: "squares-block",
        title: &Text::fixed(
            "two squares block each other",
            "서로 다른 두 칸을 같은 칸으로 봄",
        ),
        parameters: &[
            Parameter::new("first", SQUARE, "20"),
            Parameter::new("second", SQUARE, "25"),
        ],
        admits: |values| {
            values[0] != values[1] && holds_one(square(values[0])) && holds_one(square(values[1]))
        },
        edit: |track, values| confuse(track, square(values[0]), square(values[1])),
        does: |values| {
            text!(
                "{first} and {second} block each other",
                "{first}과 {second}을 같은 칸으로 보고 막습니다";
                first = words::square(square(values[0])), second = words::square(square(values[1]))
            )
        },
        advice: &Text::fixed(
            "Look for two squares that share an id or a slot of your visited array.",
            "두 칸이 같은 번호나 방문 배열의 같은 자리를 쓰고 있지 않은지 확인하세요.",
        ),
        witness: "5321341111",
        ..CONFUSED
    },
    Kind {
        name: "twin-blocks",
        title: &Text::fixed("a square's twin blocks it", "수가 같은 다른 칸의 말에 막힘"),
        parameters: &[
            Parameter::new("square", SQUARE, "inner-30"),
            BY_ROUTE,
            Parameter::new("both-ways", YES_OR_NO, "no"),
        ],
        // The route narrows whichever of the two is the inner 30.
        admits: |values| {
            let landing = square(values[0]);
            landing.twin().is_some_and(|twin| {
                [landing, twin]
                    .iter()
                    .any(|one| Spot::new(one.0.into(), values[1]).exists())
            })
        },
        edit: |track, values| {
            let [landing, other] = twins(values);
            each_node(landing.nodes())
                .for_each(|node| track.blocked_by[usize::from(node)] |= other.nodes());
            each_node(values[2] * other.nodes())
                .for_each(|node| track.blocked_by[usize::from(node)] |= landing.nodes());
        },
        does: |values| {
            text!(
                "a move to {landing} is blocked by a piece on {other}{back}",
                "{landing}으로 가는 이동이 {other}에 있는 말 때문에 막힙니다{back}";
                landing = twins(values)[0].words(), other = twins(values)[1].words(),
                back = if values[2] == 1 { Text::fixed(", and the other way round", "(반대도 마찬가지)") } else { Text::default() }
            )
        },
        witness: "3515425111",
        ..CONFUSED
    },
    Kind {
        name: "equal-indexes-block",
        title: &Text::fixed("equal indexes block each other", "인덱스만 같아도 막힘"),
        parameters: &[
            Parameter::new(
                "from",
                Domain::OneOf(&["start", "corner", "after-corner"]),
                "start",
            ),
            Parameter::new("tails-shared", YES_OR_NO, "no"),
        ],
        edit: |track, values| {
            let indexes: Vec<_> = nodes()
                .map(|node| index_on_route(node, values[0]))
                .collect();
            for node in nodes().filter(|&node| holds_one(square_at(node))) {
                let alike = nodes_where(|other| {
                    holds_one(square_at(other))
                        && indexes[usize::from(other)] == indexes[usize::from(node)]
                });
                let blocked_by = &mut track.blocked_by[usize::from(node)];
                *blocked_by = alike | if values[1] == 1 { *blocked_by } else { 0 };
            }
        },
        does: |_| {
            Text::fixed(
                "pieces with the same index block each other, even on different routes",
                "경로가 달라도 인덱스만 같으면 같은 칸으로 보고 막습니다",
            )
        },
        advice: &NUMBER_SQUARES,
        witness: "5412111111",
        ..CONFUSED
    },
];

fn twins(values: Arguments) -> [Spot; 2] {
    let landing = square(values[0]);
    [landing, landing.twin().unwrap_or(landing)].map(|square| {
        let narrowed = Spot::new(square.0.into(), values[1]);
        if narrowed.exists() {
            narrowed
        } else {
            Spot::new(square.0.into(), 0)
        }
    })
}

/// Only a 5 from the outer 30 ends on the number that it left.
fn block_itself(track: &mut Track, itself: u64) {
    if itself == 1 {
        super::route::refuse(track, [Square::outer(30).0.into(), 5, 0, 0, 0]);
    }
}

fn confuse(track: &mut Track, first: Square, second: Square) {
    for (landing, other) in [(first, second), (second, first)] {
        each_node(copies_of(landing))
            .for_each(|node| track.blocked_by[usize::from(node)] |= copies_of(other));
    }
}

/// A node's index in its route's list, for lists that begin at the start, the corner or after it.
fn index_on_route(node: Node, begins: u64) -> usize {
    let square = square_at(node);
    let corner = match route_at(node) {
        Route::Outer if begins == 1 && square.shortcut().is_some() => return 0,
        Route::Outer => return square.index(),
        route => Square::outer(10 * route as u8),
    };
    let steps = (1..=8)
        .find(|&steps| corner.after(steps) == square)
        .map_or(0, usize::from);
    match begins {
        0 => corner.index() + steps,
        1 => steps,
        _ => steps - 1,
    }
}
