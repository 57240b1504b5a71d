//! Mistakes in choosing the next heading.

use super::super::rules::Quantity;
use super::super::{Face, Heading, words};
use super::{FACE, FACES, HEADING, Kind, ORDER, QUARTERS, TURN, YES_OR_NO, heading, order, way};
use crate::catalogue::dice::mistake::{Domain, Parameter};
use crate::catalogue::words::all_of;
use crate::text::{Text, text};

static TURNS: Text = Text::fixed(
    "After each move, compare the bottom face with the cell: greater turns the heading clockwise, smaller counter-clockwise, and equal keeps it.",
    "이동할 때마다 아랫면과 칸에 적힌 수를 비교합니다. 아랫면이 크면 시계 방향, 작으면 반시계 방향으로 90도 돌고, 같으면 그대로 갑니다.",
);
static CHECK_CIRCLE: Text = Text::fixed(
    "With rows growing downward, clockwise is east, south, west, north. Try both turns from all four directions.",
    "행이 아래로 커질 때 시계 방향 순서는 동, 남, 서, 북입니다. 네 방향에서 두 가지 회전을 모두 해 보세요.",
);
static CHECK_BOTTOM: Text = Text::fixed(
    "Check which slot of your array is the bottom: at the start it holds 6, and after one roll east, 3.",
    "배열의 어느 원소가 아랫면인지 확인하세요. 처음에는 6, 동쪽으로 한 번 굴리면 3이어야 합니다.",
);
const ROW: Kind = Kind::under(&TURN, &TURNS);
const TURN_WAY: Domain = Domain::OneOf(&["clockwise", "counter-clockwise"]);

pub(super) static KINDS: &[Kind] = &[
    Kind {
        name: "negative-modulo",
        title: &Text::fixed(
            "a turn leaves the direction table",
            "회전할 때 방향 인덱스가 범위를 벗어남",
        ),
        overruns: true,
        listed: true,
        parameters: &[
            Parameter::new("heading", HEADING, "east"),
            Parameter::new("turn", TURN_WAY, "counter-clockwise"),
        ],
        edit: |rules, values| rules.turning.table[quarters(values[1])][values[0] as usize] = None,
        does: |values| {
            text!(
                "the direction index leaves its table when the die heads {way} and {turn}",
                "{way}을 향하다 {turn}하면 방향 인덱스가 배열의 범위를 벗어납니다";
                way = way(values[0]), turn = words::turning(quarters(values[1]))
            )
        },
        advice: &Text::fixed(
            "In C, C++ and Java, (0 - 1) % 4 is -1, not 3. Write (d + 3) % 4 and (d + 1) % 4.",
            "C, C++, 자바에서 (0 - 1) % 4는 3이 아니라 -1입니다. (d + 3) % 4와 (d + 1) % 4로 쓰세요.",
        ),
        witness: "2 14 11",
        ..ROW
    },
    Kind {
        name: "rows-for-four",
        title: &Text::fixed("turns are taken modulo N", "방향을 4가 아닌 N으로 나눔"),
        listed: true,
        parameters: &[
            Parameter::new(
                "clockwise",
                Domain::OneOf(&["right", "plus-one"]),
                "plus-one",
            ),
            Parameter::new(
                "counter-clockwise",
                Domain::OneOf(&["right", "minus-one", "plus-three"]),
                "minus-one",
            ),
        ],
        admits: super::some_value_set,
        edit: |rules, values| {
            rules.turning.modulo_rows[1] = [None, Some(1)][values[0] as usize];
            rules.turning.modulo_rows[3] = [None, Some(-1), Some(3)][values[1] as usize];
        },
        does: |_| {
            Text::fixed(
                "the turn is taken modulo N, not 4",
                "방향을 돌릴 때 4가 아니라 N으로 나눈 나머지를 씁니다",
            )
        },
        advice: &Text::fixed(
            "There are always four directions. The samples hide this, because they have N = 4.",
            "방향은 항상 네 개입니다. 예제는 N이 4라서 이 실수가 드러나지 않습니다.",
        ),
        witness: "2 141 121 111",
        ..ROW
    },
    Kind {
        name: "compares-top-face",
        title: &Text::fixed("the top face is compared", "윗면을 비교함"),
        listed: true,
        edit: |rules, _| rules.turning.compares = Quantity::Face(Face::Top),
        does: |_| {
            Text::fixed(
                "the top face is compared with the cell",
                "아랫면이 아니라 윗면을 칸에 적힌 수와 비교합니다",
            )
        },
        advice: &CHECK_BOTTOM,
        witness: "2 13 13",
        ..ROW
    },
    Kind {
        name: "turn-rule",
        title: &Text::fixed("a wrong rule for turning", "회전 조건이 틀림"),
        parameters: &[
            Parameter::new("greater", QUARTERS, "clockwise"),
            Parameter::new("equal", QUARTERS, "clockwise"),
            Parameter::new("smaller", QUARTERS, "counter-clockwise"),
        ],
        admits: |values| values[..3] != [1, 0, 3],
        edit: |rules, values| {
            rules.turning.quarters = [values[2], values[1], values[0]].map(|turn| turn as usize)
        },
        does: |values| {
            let outcomes = [
                (1, Text::fixed("greater than", "칸에 적힌 수보다 크면")),
                (0, Text::fixed("equal to", "칸에 적힌 수와 같으면")),
                (3, Text::fixed("smaller than", "칸에 적힌 수보다 작으면")),
            ];
            let slips = outcomes
                .into_iter()
                .zip(values)
                .filter(|((due, _), used)| due != used);
            let slips = slips.map(|((_, when), used)| {
                text!(
                    "{turn} when the bottom is {when} the cell",
                    "아랫면이 {when} {turn}";
                    when = when, turn = words::turning(used as usize)
                )
            });
            let mut slips = all_of(slips);
            slips.ko = slips.ko.replace(", ", "하고, ").into();
            text!("the die {slips}", "{slips}합니다"; slips = slips)
        },
        advice: &Text::fixed(
            "There are three cases: look for >= or an else that swallows 'equal', and check that d + 1 is clockwise in your table.",
            "경우는 세 가지입니다. >=나 else가 '같을 때'까지 처리하지 않는지, 방향 배열에서 d + 1이 시계 방향인지 확인하세요.",
        ),
        witness: "2 13 13",
        ..ROW
    },
    Kind {
        name: "compares-face",
        title: &Text::fixed("a side face is compared", "아랫면이 아닌 면을 비교함"),
        parameters: &[Parameter::new("face", FACE, "south")],
        admits: |values| FACES[values[0] as usize] != Face::Bottom,
        edit: |rules, values| rules.turning.compares = Quantity::Face(FACES[values[0] as usize]),
        does: |values| {
            text!(
                "the {face} is compared with the cell",
                "아랫면이 아니라 {face}을 칸에 적힌 수와 비교합니다";
                face = super::face(values[0])
            )
        },
        advice: &CHECK_BOTTOM,
        witness: "2 13 13",
        ..ROW
    },
    Kind {
        name: "compares-old-bottom",
        title: &Text::fixed(
            "the old bottom face is compared",
            "굴리기 전의 아랫면을 비교함",
        ),
        edit: |rules, _| rules.turning.compares = Quantity::BottomBefore,
        does: |_| {
            Text::fixed(
                "the bottom face from before the roll is compared with the cell",
                "굴리기 전의 아랫면을 칸에 적힌 수와 비교합니다",
            )
        },
        advice: &Text::fixed(
            "Roll first, and read the bottom afterwards.",
            "먼저 굴리고, 그다음에 아랫면을 읽으세요.",
        ),
        witness: "2 13 13",
        ..ROW
    },
    Kind {
        name: "compares-with",
        title: &Text::fixed(
            "compared with the wrong number",
            "아랫면을 엉뚱한 값과 비교함",
        ),
        parameters: &[Parameter::new(
            "what",
            Domain::OneOf(&["score", "size", "total", "cell-left", "mirrored-cell"]),
            "score",
        )],
        edit: |rules, values| {
            let others = [
                Quantity::Gain,
                Quantity::Size,
                Quantity::Total,
                Quantity::CellLeft,
                Quantity::CellMirrored,
            ];
            rules.turning.with = others[values[0] as usize];
        },
        does: |values| {
            let others = [
                Text::fixed("the move's score", "이번에 얻은 점수와"),
                Text::fixed("the region's size", "연결된 칸의 개수와"),
                Text::fixed("the total so far", "지금까지의 합계와"),
                Text::fixed("the cell that the die left", "이동하기 전의 칸과"),
                Text::fixed(
                    "the cell with row and column exchanged",
                    "행과 열이 뒤바뀐 칸과",
                ),
            ];
            text!("the bottom face is compared with {other}", "아랫면을 {other} 비교합니다"; other = others[values[0] as usize])
        },
        advice: &Text::fixed(
            "Compare with the number written on the cell where the die has just landed.",
            "방금 도착한 칸에 적힌 수와 비교하세요.",
        ),
        witness: "2 21 11",
        ..ROW
    },
    Kind {
        name: "turns-before-first-move",
        title: &Text::fixed("a turn before the first move", "첫 이동 전에 방향을 바꿈"),
        edit: |rules, _| rules.turning.before_first_move = true,
        does: |_| {
            Text::fixed(
                "the die also turns on the starting cell, before its first move",
                "첫 이동을 하기 전에 시작 칸에서도 방향을 바꿉니다",
            )
        },
        advice: &Text::fixed(
            "The first move always goes east. Turn at the end of the loop's body.",
            "첫 이동은 항상 동쪽입니다. 방향은 반복문의 마지막에 정하세요.",
        ),
        witness: "1 11 21",
        ..ROW
    },
    Kind {
        name: "turn-entry",
        title: &Text::fixed("one turn goes the wrong way", "한 방향의 회전이 틀림"),
        parameters: &[
            Parameter::new("heading", HEADING, "east"),
            Parameter::new("turn", TURN_WAY, "counter-clockwise"),
            Parameter::new("to", HEADING, "west"),
        ],
        admits: |values| (values[0] + quarters(values[1]) as u64) % 4 != values[2],
        edit: |rules, values| {
            rules.turning.table[quarters(values[1])][values[0] as usize] = Some(heading(values[2]))
        },
        does: |values| {
            text!(
                "a die that heads {from} and {turn} ends up heading {to}",
                "{from}을 향하다 {turn}하면 {to}을 향합니다";
                from = way(values[0]), turn = words::turning(quarters(values[1])), to = way(values[2])
            )
        },
        advice: &CHECK_CIRCLE,
        witness: "2 14 13",
        ..ROW
    },
    Kind {
        name: "turn-order",
        title: &Text::fixed(
            "the directions are out of order",
            "방향 순서가 시계 방향이 아님",
        ),
        parameters: &[
            Parameter::new("order", ORDER, "ewsn"),
            Parameter::new("at-wall", YES_OR_NO, "no"),
        ],
        admits: |values| {
            let circle = order(values[0]);
            circle[0] == Heading::East
                && circle != Heading::ALL
                && Heading::ALL.iter().all(|way| circle.contains(way))
        },
        edit: |rules, values| {
            let circle = order(values[0]);
            for (position, heading) in circle.into_iter().enumerate() {
                for quarters in [1, 3] {
                    rules.turning.table[quarters][heading as usize] =
                        Some(circle[(position + quarters) % 4]);
                }
                if values[1] == 1 {
                    rules.wall.rebound[heading as usize] = Some(circle[(position + 2) % 4]);
                }
            }
        },
        does: |values| {
            text!(
                "clockwise is taken to run {circle}",
                "시계 방향 순서가 {circle}으로 되어 있습니다";
                circle = Text::joined(order(values[0]).map(words::heading), ", ")
            )
        },
        advice: &CHECK_CIRCLE,
        witness: "2 11 12",
        ..ROW
    },
];

fn quarters(turn_way: u64) -> usize {
    1 + 2 * turn_way as usize
}
