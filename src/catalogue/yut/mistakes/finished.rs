//! Mistakes in how a program holds a piece that has finished.

use super::super::track::{FORTY, Route, copies_of, finish_node, nodes, square_at};
use super::super::{Square, words};
use super::finish::{ENDS, ROUTES, finishing_moves, on};
use super::{FINISHING, ITSELF, Kind, SQUARE, YES_OR_NO, each_node, holds_one, square};
use crate::catalogue::dice::mistake::{Domain, Parameter};
use crate::text::{Text, text};
use crate::yut::rules::{FINISH, FINISHES};

static LEAVE_THEM_OUT: Text = Text::fixed(
    "Leave finished pieces out of the occupancy check, and skip that check for a move that finishes.",
    "겹침 검사에서 도착한 말은 빼고, 도착 칸으로 가는 이동은 검사하지 마세요.",
);
/// Squares that come first or last in a learner's tables, where an index of 0 or -1 finds them.
const TABLE_ENDS: [Square; 4] = [
    Square::outer(10),
    Square::outer(30),
    Square::inner(25),
    Square::inner(35),
];
const ROW: Kind = Kind {
    advice: &LEAVE_THEM_OUT,
    ..Kind::under(&FINISHING, &ENDS)
};

pub(super) static KINDS: &[Kind] = &[
    Kind {
        name: "finished-piece-blocks",
        title: &Text::fixed(
            "a finished piece blocks its last square",
            "도착한 말이 떠난 칸을 막음",
        ),
        parameters: &[ROUTES],
        edit: |track, values| {
            finishing_moves(values[0])
                .into_iter()
                .for_each(|(from, _)| track.blocks_after_finish |= 1 << from)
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
        title: &Text::fixed(
            "40 and the finish block each other",
            "40과 도착 칸이 서로 막음",
        ),
        parameters: &[Parameter::new(
            "blocked",
            Domain::SomeOf(&["40", "finish"]),
            "40",
        )],
        edit: |track, values| {
            for blocked in Domain::members(values[0]) {
                let [landing, other] =
                    [[FORTY, Square::FINISH], [Square::FINISH, FORTY]][blocked].map(copies_of);
                each_node(landing).for_each(|node| track.blocked_by[usize::from(node)] |= other);
            }
        },
        does: |values| match values[0] {
            1 => Text::fixed(
                "a finished piece blocks 40",
                "도착한 말이 40이 적힌 칸을 막습니다",
            ),
            2 => Text::fixed(
                "a piece on 40 keeps the others from finishing",
                "40에 말이 있으면 다른 말이 도착하지 못합니다",
            ),
            _ => Text::fixed(
                "40 and the finish block each other",
                "40이 적힌 칸과 도착 칸이 서로를 막습니다",
            ),
        },
        witness: "5515411111",
        ..ROW
    },
    Kind {
        name: "finish-scores-minus-one",
        title: &Text::fixed("the finish scores -1", "도착 칸이 -1점"),
        edit: |track, _| track.number[usize::from(FINISH)] = -1,
        does: |_| {
            Text::fixed(
                "a move that finishes scores -1",
                "도착 칸으로 가는 이동에서 -1점을 얻습니다",
            )
        },
        advice: &Text::fixed(
            "If -1 marks the finish in your score table, do not add it to the total.",
            "점수 배열에서 도착 칸을 -1로 표시했다면, 그 값은 합계에 더하지 마세요.",
        ),
        witness: "5551411111",
        ..ROW
    },
    Kind {
        name: "finish-index-wraps",
        title: &Text::fixed(
            "the finish is read as another square",
            "도착 칸을 다른 칸으로 읽음",
        ),
        parameters: &[
            // The square whose entries come last in the tables.
            Parameter::new("square", SQUARE, "35"),
            Parameter::new("scores", YES_OR_NO, "yes"),
            ITSELF,
        ],
        // After the last entry of 40 comes the finish again, which changes no step.
        admits: |values| holds_one(square(values[0])) && square(values[0]) != FORTY,
        edit: |track, values| {
            let (last, finish) = (values[0] as usize, usize::from(FINISH));
            track.next[finish] = track.next[last];
            if values[1] == 1 {
                track.number[finish] = track.number[last];
            }
            // The steps now go round, and can end where they began.
            let moves = nodes().flat_map(|from| (1..=5).map(move |roll| (from, roll)));
            for (from, roll) in moves.filter(|_| values[2] == 1) {
                if track.steps(from, roll).last().map(square_at) == Some(square_at(from)) {
                    track.refuse(1 << from, Some(roll));
                }
            }
        },
        does: |values| {
            let last = words::square(square(values[0]));
            match values[1] {
                0 => {
                    text!("a move that overshoots the finish goes on as if from {last}", "도착 칸을 지나친 말이 {last}에 있는 것처럼 계속 갑니다"; last = last)
                }
                _ => text!(
                    "the finish is read as {last}: it scores that, and a move that overshoots goes on from there",
                    "도착 칸을 {last}처럼 읽어서, 그 칸의 점수를 얻고 지나친 말은 거기서부터 계속 갑니다";
                    last = last
                ),
            }
        },
        advice: &Text::fixed(
            "In Python, index -1 is a list's last entry. If -1 stands for the finish, stop stepping there and score 0, before you index with it.",
            "파이썬에서 인덱스 -1은 리스트의 마지막 원소입니다. 도착을 -1로 나타낸다면, 인덱스로 쓰기 전에 이동을 멈추고 0점으로 처리하세요.",
        ),
        witness: "5551411111",
        ..ROW
    },
    Kind {
        name: "equal-overshoots-block",
        title: &Text::fixed(
            "equal overshoots block each other",
            "똑같이 지나친 말끼리 막힘",
        ),
        parameters: &[Parameter::new(
            "on",
            Domain::OneOf(&["same-route", "same-tail", "any-route"]),
            "same-route",
        )],
        edit: |track, values| {
            for route in Route::ALL {
                let group =
                    [route as usize, usize::from(route != Route::Outer), 0][values[0] as usize];
                let nodes = std::array::from_fn(|overshoot| finish_node(5 * group + overshoot));
                track.finish_nodes[route as usize] = nodes;
                for node in nodes {
                    track.blocked_by[usize::from(node)] |= 1 << node;
                }
            }
        },
        does: |_| {
            Text::fixed(
                "two pieces that pass 40 by the same number of squares block each other",
                "40을 같은 칸 수만큼 지나친 두 말이 서로를 막습니다",
            )
        },
        advice: &Text::fixed(
            "A finished piece keeps an index beyond its route, and another can reach the same one. Test for the finish before comparing positions.",
            "도착한 말이 경로 밖의 인덱스를 그대로 갖고 있어서 다른 말과 같아질 수 있습니다. 위치를 비교하기 전에 도착했는지부터 검사하세요.",
        ),
        witness: "5555555111",
        ..ROW
    },
    Kind {
        name: "finished-piece-stands-on",
        title: &Text::fixed(
            "a finished piece blocks a square",
            "도착한 말이 엉뚱한 칸을 막음",
        ),
        parameters: &[Parameter::new(
            "square",
            Domain::Named {
                count: TABLE_ENDS.len() as u64,
                name: |value| TABLE_ENDS[value as usize].to_string(),
            },
            "outer-30",
        )],
        edit: |track, values| {
            each_node(copies_of(TABLE_ENDS[values[0] as usize]))
                .for_each(|node| track.blocked_by[usize::from(node)] |= FINISHES);
        },
        does: |values| text!("a finished piece blocks {square}", "도착한 말이 {square}을 막습니다"; square = words::square(TABLE_ENDS[values[0] as usize])),
        advice: &Text::fixed(
            "Whatever stands for 'finished' in your code also names that square; in Python, index -1 does. Leave finished pieces out of the occupancy check.",
            "도착을 나타내는 값이 그 칸을 가리키고 있습니다(파이썬의 인덱스 -1 등). 겹침 검사에서 도착한 말은 빼세요.",
        ),
        witness: "5522415443",
        ..ROW
    },
];
