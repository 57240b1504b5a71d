//! Mistakes at the end of the track.

use super::super::track::{
    Change, Entry, FORTY, Finishing, Route, Track, copies_of, copy_on, place_on,
};
use super::super::{Square, words};
use super::{
    BY_ROUTE, FINISHING, Kind, ROLL, SOME_ROUTES, SQUARE, Spot, YES_OR_NO, each_place, routes,
    square,
};
use crate::puzzle::mistake::{Domain, Parameter, Values};
use crate::text::{Text, text};
use crate::yut::rules::{FINISH, FINISHES, Place, START};

static ENDS: Text = Text::fixed(
    "The finish lies one step after 40. A move that reaches or overshoots it ends there and scores nothing, and it holds any number of pieces.",
    "도착 칸은 40의 다음 칸입니다. 도착 칸에 닿거나 지나치면 거기서 이동을 마치고 점수는 없으며, 도착 칸에는 말이 몇 개든 있을 수 있습니다.",
);
static CHOOSES: Text = Text::fixed(
    "Every roll moves a piece that has not finished.",
    "매 턴, 아직 도착하지 않은 말 하나를 골라 움직여야 합니다.",
);
static CHECK_THE_END: Text = Text::fixed(
    "Give the finish a square of its own after 40, worth 0, and check < against <= where you test for the end of a route.",
    "40 다음에 0점짜리 도착 칸을 따로 두고, 경로의 끝을 검사하는 곳의 <와 <=를 확인하세요.",
);
const ROW: Kind = Kind {
    advice: &CHECK_THE_END,
    ..Kind::under(&FINISHING, &ENDS)
};
const ALL_ROUTES: u64 = 0b1111;
const ROUTES: Parameter = Parameter::new("routes", SOME_ROUTES, "outer+from-10+from-20+from-30");

const ROLL_WAS: Parameter = Parameter::new(
    "roll",
    Domain::OneOf(&["any", "exact", "overshooting"]),
    "any",
);

pub(super) static KINDS: &[Kind] = &[
    Kind {
        name: "finished-piece-moves",
        listed: true,
        parameters: &[ROUTES, ROLL_WAS],
        edit: |track, values| {
            let place = set_apart(track, values);
            track.absorbing |= if place == FINISH {
                FINISHES
            } else {
                1 << place
            };
        },
        rule: &CHOOSES,
        does: |values| text!("a piece that has finished{how} can still be chosen, and absorbs the roll", "이미 도착한 말{how}을 골라 턴을 넘길 수 있습니다"; how = finished_how(values)),
        advice: &Text::fixed(
            "Throw away any play that chooses a finished piece. A judge may accept a program with only this mistake, since very few games show the difference, but it is against the statement.",
            "도착한 말을 고르는 경우는 버리세요. 답이 달라지는 입력이 매우 드물어 이 실수뿐이라면 채점 사이트에서는 통과할 수도 있지만, 문제의 조건에는 어긋납니다.",
        ),
        witness: "5555555111",
        ..ROW
    },
    Kind {
        name: "finish-holds-one",
        listed: true,
        parameters: &[
            ROUTES,
            ROLL_WAS,
            Parameter::new("each-route", YES_OR_NO, "no"),
            // The first value of the best total, which is printed when no play is legal.
            Parameter::new("no-game", Domain::OneOf(&["0", "-1", "int-min"]), "0"),
        ],
        admits: |values| match values[2..4] {
            [0, 0] => true,
            [0, _] | [_, 0] => values[..2] == [ALL_ROUTES, 0],
            _ => false,
        },
        edit: |track, values| {
            track.without_game = [0, -1, i32::MIN][values[3] as usize];
            let places = if values[2] == 0 {
                vec![set_apart(track, values)]
            } else {
                track.finish_places = Route::ALL.map(|route| [copy_on(route, Square::FINISH); 2]);
                track.finish_places.map(|places| places[0]).to_vec()
            };
            places
                .into_iter()
                .for_each(|place| track.blocked_by[usize::from(place)] |= 1 << place);
        },
        does: |values| match values[2] {
            0 => {
                text!("the finish holds only one piece{how}, like any other square", "도착 칸에도 말{how}이 하나만 들어갈 수 있습니다"; how = finished_how(values))
            }
            _ => Text::fixed(
                "the finish holds only one piece from each route",
                "도착 칸에 경로마다 말이 하나씩만 들어갈 수 있습니다",
            ),
        },
        advice: &Text::fixed(
            "Skip the occupancy check for a move that finishes.",
            "도착 칸으로 가는 이동은 겹침 검사에서 빼세요.",
        ),
        witness: "5555555111",
        ..ROW
    },
    Kind {
        name: "stuck-on-forty",
        listed: true,
        parameters: &[ROUTES],
        edit: |track, values| {
            track.entries.push(Entry {
                from: forties(values[0]),
                roll: None,
                change: Change::Refused,
            })
        },
        does: |values| text!("a piece on 40 never leaves{on}", "40에 있는 말이 더 움직이지 못합니다{on}"; on = on(values[0])),
        advice: &Text::fixed(
            "A piece on 40 has not finished. It can still move, and that frees 40 for another.",
            "40에 있는 말은 아직 도착한 것이 아닙니다. 한 번 더 움직일 수 있고, 그러면 40이 비게 됩니다.",
        ),
        witness: "5551411111",
        ..ROW
    },
    Kind {
        name: "overshoot-stops-on-forty",
        listed: true,
        parameters: &[Parameter::new(
            "then",
            Domain::OneOf(&["leaves", "stuck", "scores-again", "has-finished"]),
            "leaves",
        )],
        edit: |track, values| {
            track.finishing = if values[0] == 3 {
                Finishing::ScoresForty
            } else {
                Finishing::StopsOnForty
            };
            let afterwards = [Change::Leaves, Change::Refused].get(values[0] as usize);
            track.entries.extend(afterwards.map(|&change| Entry {
                from: copies_of(FORTY),
                roll: None,
                change,
            }));
        },
        does: |values| match values[0] {
            0..3 => Text::fixed(
                "a move past 40 stops on 40, and scores it",
                "40을 지나치는 말이 40에 멈춰 점수를 얻습니다",
            ),
            _ => Text::fixed(
                "a move that finishes scores 40",
                "도착 칸으로 가는 이동에서도 40점을 얻습니다",
            ),
        },
        witness: "1111111114",
        ..ROW
    },
    Kind {
        name: "forty-is-finish",
        parameters: &[ROUTES, Parameter::new("scores", YES_OR_NO, "no")],
        edit: |track, values| finish_on_forty(track, values[0], values[1] == 1),
        does: |values| match values[1] {
            0 => {
                text!("40 is the finish, and scores nothing{on}", "40을 도착 칸으로 보고 점수를 주지 않습니다{on}"; on = on(values[0]))
            }
            _ => text!(
                "a piece that lands on 40 scores it and has finished{on}",
                "40에 멈춘 말을 점수만 주고 도착한 것으로 처리합니다{on}";
                on = on(values[0])
            ),
        },
        witness: "1131111111",
        ..ROW
    },
    Kind {
        name: "exact-finish",
        parameters: &[Parameter::new(
            "otherwise",
            Domain::OneOf(&["refused", "stays"]),
            "refused",
        )],
        edit: |track, values| {
            track.finishing =
                [Finishing::ExactRollOnly, Finishing::ExactRollOrStays][values[0] as usize]
        },
        does: |values| match values[0] {
            0 => Text::fixed(
                "a move that overshoots the finish is refused",
                "도착 칸을 지나치는 이동은 할 수 없습니다",
            ),
            _ => Text::fixed(
                "a roll that overshoots the finish is spent, and the piece stays",
                "도착 칸을 지나치는 눈이 나오면 말은 제자리에 두고 턴만 넘깁니다",
            ),
        },
        witness: "5555111111",
        ..ROW
    },
    Kind {
        name: "never-finishes",
        parameters: &[ROUTES],
        edit: |track, values| {
            for (from, roll) in finishing_moves(values[0]) {
                track.entries.push(Entry {
                    from: 1 << from,
                    roll: Some(roll),
                    change: Change::Refused,
                });
            }
        },
        does: |values| text!("a move past 40 is refused{on}", "40을 지나가는 이동은 할 수 없습니다{on}"; on = on(values[0])),
        witness: "5515411111",
        ..ROW
    },
    Kind {
        name: "finishing-stays",
        parameters: &[ROUTES],
        edit: |track, values| {
            for (from, roll) in finishing_moves(values[0]) {
                track.entries.push(Entry {
                    from: 1 << from,
                    roll: Some(roll),
                    change: Change::Idles,
                });
            }
        },
        does: |values| {
            text!(
                "a move past 40 spends the roll, but the piece stays in play where it was{on}",
                "40을 지나가는 말을 도착 처리하지 않고, 제자리에 둔 채 턴만 넘깁니다{on}";
                on = on(values[0])
            )
        },
        advice: &Text::fixed(
            "Store the finish as the piece's new position before going on to the next roll.",
            "다음 턴으로 넘어가기 전에 말의 위치를 도착 칸으로 바꾸세요.",
        ),
        witness: "5515411111",
        ..ROW
    },
    Kind {
        name: "finished-piece-blocks",
        parameters: &[ROUTES],
        edit: |track, values| {
            finishing_moves(values[0])
                .into_iter()
                .for_each(|(from, _)| track.haunted |= 1 << from)
        },
        does: |values| text!("a finished piece goes on blocking the square that it left{on}", "도착한 말이 마지막으로 있던 칸을 계속 막습니다{on}"; on = on(values[0])),
        advice: &Text::fixed(
            "When a piece finishes, free its old square too, and leave finished pieces out of the occupancy check.",
            "말이 도착할 때도 원래 칸을 비우고, 겹침 검사에서 도착한 말은 빼세요.",
        ),
        witness: "5515411111",
        ..ROW
    },
    Kind {
        name: "finish-and-forty",
        parameters: &[Parameter::new(
            "blocked",
            Domain::SomeOf(&["40", "finish"]),
            "40",
        )],
        edit: |track, values| {
            for blocked in Domain::members(values[0]) {
                let [landing, other] =
                    [[FORTY, Square::FINISH], [Square::FINISH, FORTY]][blocked].map(copies_of);
                each_place(landing).for_each(|place| track.blocked_by[usize::from(place)] |= other);
            }
        },
        does: |values| match values[0] {
            1 => Text::fixed("a finished piece blocks 40", "도착한 말이 40 칸을 막습니다"),
            2 => Text::fixed(
                "a piece on 40 keeps the others from finishing",
                "40에 말이 있으면 다른 말이 도착하지 못합니다",
            ),
            _ => Text::fixed(
                "40 and the finish block each other",
                "40 칸과 도착 칸이 서로를 막습니다",
            ),
        },
        witness: "5515411111",
        ..ROW
    },
    Kind {
        name: "finish-refused",
        parameters: &[
            Parameter::new("square", SQUARE, "40"),
            Parameter::new("roll", ROLL, "1"),
            BY_ROUTE,
        ],
        admits: |values| {
            Spot::new(values[0], values[2]).is_in_play()
                && square(values[0]).after(values[1] as u8) == Square::FINISH
        },
        edit: super::route::refuse,
        does: |values| {
            text!(
                "{opening} cannot finish",
                "{opening} 도착하지 못하고 막힙니다";
                opening = Spot::new(values[0], values[2]).with_roll(values[1])
            )
        },
        witness: "5551411111",
        ..ROW
    },
    Kind {
        name: "finish-wraps-round",
        parameters: &[Parameter::new("start-blocks", YES_OR_NO, "no")],
        edit: |track, values| {
            track.finishing = Finishing::WrapsRound;
            track.blocked_by[usize::from(START)] |= values[0] << START;
        },
        does: |_| {
            Text::fixed(
                "a piece that overshoots the finish goes on from the start",
                "도착 칸을 지나친 말이 시작 칸으로 돌아가 계속 갑니다",
            )
        },
        advice: &Text::fixed(
            "Stop stepping at the finish, or make it its own successor. An entry never set is 0, which is the start.",
            "도착 칸에 닿으면 이동을 멈추거나, 도착 칸의 다음 칸을 자기 자신으로 두세요. 값을 넣지 않은 배열은 0, 곧 시작 칸입니다.",
        ),
        witness: "5555111111",
        ..ROW
    },
];

/// For values of routes and [`ROLL_WAS`]: a place that holds the pieces that finished so, alone.
fn set_apart(track: &mut Track, values: Values) -> Place {
    if values[..2] == [ALL_ROUTES, 0] {
        return FINISH;
    }
    let apart = copy_on(Route::Ten, Square::FINISH);
    for route in routes(values[0]) {
        let places = &mut track.finish_places[route as usize];
        match values[1] as usize {
            0 => places.fill(apart),
            roll => places[roll - 1] = apart,
        }
    }
    apart
}

fn finished_how(values: Values) -> Text {
    let rolls = [
        Text::default(),
        Text::fixed(" (by an exact roll)", "(도착 칸에 딱 맞게 온 경우)"),
        Text::fixed(" (by overshooting)", "(도착 칸을 지나친 경우)"),
    ];
    Text::joined([on(values[0]), rolls[values[1] as usize].clone()], "")
}

fn forties(some_routes: u64) -> u64 {
    routes(some_routes).fold(0, |bits, route| bits | 1 << place_on(route, FORTY))
}

/// Each place and roll from which a piece on one of these routes finishes.
fn finishing_moves(some_routes: u64) -> Vec<(Place, u8)> {
    let right = Track::right();
    let moves =
        super::super::track::places().flat_map(|from| (1..=5).map(move |roll| (from, roll)));
    let passes_forty = |&(from, roll): &(Place, u8)| {
        let mut walked = std::iter::once(from).chain(right.steps(from, roll - 1));
        walked.any(|place| forties(some_routes) >> place & 1 == 1)
    };
    moves.filter(passes_forty).collect()
}

fn finish_on_forty(track: &mut Track, some_routes: u64, scores: bool) {
    let forties = forties(some_routes);
    if scores {
        track.finishes_on |= forties;
    } else {
        track
            .next
            .iter_mut()
            .filter(|next| forties >> **next & 1 == 1)
            .for_each(|next| *next = FINISH);
    }
}

/// A remark that names the routes, unless all are meant.
fn on(some_routes: u64) -> Text {
    if some_routes == ALL_ROUTES {
        return Text::default();
    }
    text!(" (on {routes})", "({routes})"; routes = Text::joined(routes(some_routes).map(words::route), ", "))
}
