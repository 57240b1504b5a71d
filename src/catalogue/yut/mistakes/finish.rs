//! Mistakes at the end of the track.

use super::super::track::{
    Change, FORTY, Finishing, MoveOverride, Route, Track, copies_of, finish_node, node_on,
    square_at,
};
use super::super::{Square, words};
use super::{
    BY_ROUTE, FINISHING, Kind, ROLL, SOME_ROUTES, SQUARE, Spot, YES_OR_NO, routes, square,
};
use crate::catalogue::dice::mistake::{Arguments, Domain, Parameter};
use crate::catalogue::words::any_of;
use crate::text::{Text, text};
use crate::yut::rules::{FINISH, FINISHES, Node, START};

pub(super) static ENDS: Text = Text::fixed(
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
pub(super) const ROUTES: Parameter =
    Parameter::new("routes", SOME_ROUTES, "outer+from-10+from-20+from-30");

const ROLL_WAS: Parameter = Parameter::new(
    "roll",
    Domain::OneOf(&["any", "exact", "overshooting"]),
    "any",
);

pub(super) static KINDS: &[Kind] = &[
    Kind {
        name: "finished-piece-moves",
        title: &Text::fixed("a finished piece can be chosen", "도착한 말을 고름"),
        listed: true,
        parameters: &[ROUTES, ROLL_WAS],
        edit: |track, values| {
            let node = set_apart(track, values);
            track.absorbing |= if node == FINISH { FINISHES } else { 1 << node };
        },
        rule: &CHOOSES,
        does: |values| text!("a piece that has finished can still be chosen, and uses up the roll{how}", "이미 도착한 말을 골라 턴을 넘길 수 있습니다{how}"; how = finished_how(values)),
        advice: &Text::fixed(
            "Throw away any play that chooses a finished piece. A judge may accept a program with only this mistake, since very few games show the difference, but it is against the statement.",
            "도착한 말을 고르는 경우는 버리세요. 답이 달라지는 입력이 매우 드물어 이 실수뿐이라면 채점 사이트에서는 통과할 수도 있지만, 문제의 조건에는 어긋납니다.",
        ),
        witness: "5555555111",
        ..ROW
    },
    Kind {
        name: "finish-holds-one",
        title: &Text::fixed("the finish holds one piece", "도착 칸에 말이 하나만 들어감"),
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
            let nodes = if values[2] == 0 {
                vec![set_apart(track, values)]
            } else {
                track.finish_nodes = Route::ALL.map(|route| [finish_node(route as usize); 5]);
                track.finish_nodes.map(|nodes| nodes[0]).to_vec()
            };
            nodes
                .into_iter()
                .for_each(|node| track.blocked_by[usize::from(node)] |= 1 << node);
        },
        does: |values| match values[2] {
            0 => {
                text!("the finish holds only one piece, like any other square{how}", "도착 칸에도 말이 하나만 들어갈 수 있습니다{how}"; how = finished_how(values))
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
        title: &Text::fixed("a piece sticks on 40", "40에서 움직이지 못함"),
        listed: true,
        parameters: &[ROUTES],
        edit: |track, values| track.refuse(forties(values[0]), None),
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
        title: &Text::fixed("passing 40 scores it", "40을 지나쳐도 40점을 얻음"),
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
            track
                .overrides
                .extend(afterwards.map(|&change| MoveOverride {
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
        title: &Text::fixed("40 is taken for the finish", "40을 도착 칸으로 봄"),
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
        title: &Text::fixed("only an exact roll finishes", "눈이 딱 맞아야만 도착함"),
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
        name: "exact-landing-refused",
        title: &Text::fixed(
            "an exact roll cannot finish",
            "눈이 딱 맞으면 도착하지 못함",
        ),
        parameters: &[ROUTES],
        edit: |track, values| {
            let exact = finishing_moves(values[0])
                .into_iter()
                .filter(|&(from, roll)| {
                    roll == 1 || square_at(from).after(roll - 1) != Square::FINISH
                });
            exact.for_each(|(from, roll)| track.refuse(1 << from, Some(roll)));
        },
        does: |values| text!("a move that lands exactly on the finish is refused{on}", "도착 칸에 딱 맞게 닿는 이동은 할 수 없습니다{on}"; on = on(values[0])),
        advice: &Text::fixed(
            "An index equal to the route's length has finished too. Look for > where >= belongs.",
            "인덱스가 경로의 길이와 같을 때도 도착입니다. >=를 쓸 자리에 >를 쓰지 않았는지 확인하세요.",
        ),
        witness: "5551411111",
        ..ROW
    },
    Kind {
        name: "never-finishes",
        title: &Text::fixed("pieces never finish", "말이 도착하지 못함"),
        parameters: &[ROUTES],
        edit: |track, values| {
            for (from, roll) in finishing_moves(values[0]) {
                track.refuse(1 << from, Some(roll));
            }
        },
        does: |values| text!("a move past 40 is refused{on}", "40을 지나가는 이동은 할 수 없습니다{on}"; on = on(values[0])),
        witness: "5515411111",
        ..ROW
    },
    Kind {
        name: "finishing-stays",
        title: &Text::fixed(
            "a finishing piece stays in play",
            "도착한 말이 제자리에 남음",
        ),
        parameters: &[ROUTES],
        edit: |track, values| {
            for (from, roll) in finishing_moves(values[0]) {
                track.overrides.push(MoveOverride {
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
        name: "finish-refused",
        title: &Text::fixed("one finishing move is refused", "도착하는 이동 하나가 막힘"),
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
        title: &Text::fixed(
            "past the finish comes the start",
            "도착 칸을 지나 처음으로 돌아감",
        ),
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

/// For values of routes and [`ROLL_WAS`]: a node that holds the pieces that finished so, alone.
fn set_apart(track: &mut Track, values: Arguments) -> Node {
    if values[..2] == [ALL_ROUTES, 0] {
        return FINISH;
    }
    let apart = finish_node(1);
    for route in routes(values[0]) {
        let nodes = &mut track.finish_nodes[route as usize];
        match values[1] {
            0 => nodes.fill(apart),
            1 => nodes[0] = apart,
            _ => nodes[1..].fill(apart),
        }
    }
    apart
}

/// A remark on which finished pieces are meant, unless all are.
fn finished_how(values: Arguments) -> Text {
    let roll = match values[1] {
        0 => return on(values[0]),
        1 => Text::fixed("by an exact roll", "도착 칸에 딱 맞게 온"),
        _ => Text::fixed("by overshooting", "도착 칸을 지나친"),
    };
    if values[0] == ALL_ROUTES {
        return text!(" (only pieces that finished {roll})", "({roll} 말만)"; roll = roll);
    }
    text!(
        " (only pieces that finished {roll} on {routes})",
        "({routes}에서 {roll} 말만)";
        roll = roll, routes = any_of(routes(values[0]).map(words::route))
    )
}

fn forties(some_routes: u64) -> u64 {
    routes(some_routes).fold(0, |bits, route| bits | 1 << node_on(route, FORTY))
}

/// Each node and roll from which a piece on one of these routes finishes.
pub(super) fn finishing_moves(some_routes: u64) -> Vec<(Node, u8)> {
    let right = Track::right();
    let moves = super::super::track::nodes().flat_map(|from| (1..=5).map(move |roll| (from, roll)));
    let passes_forty = |&(from, roll): &(Node, u8)| {
        let mut walked = std::iter::once(from).chain(right.steps(from, roll - 1));
        walked.any(|node| forties(some_routes) >> node & 1 == 1)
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
pub(super) fn on(some_routes: u64) -> Text {
    if some_routes == ALL_ROUTES {
        return Text::default();
    }
    text!(" (only on {routes})", "({routes}에서만)"; routes = any_of(routes(some_routes).map(words::route)))
}
