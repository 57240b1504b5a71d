//! Mistakes in where the die starts and steps, and how often.

use super::super::rules::AROUND;
use super::super::{Cell, Heading, words};
use super::{HEADING, Kind, ORDER, STEP, YES_OR_NO, heading, order, reordered, way};
use crate::catalogue::dice::mistake::{Arguments, Domain, Parameter};
use crate::catalogue::words::all_of;
use crate::text::{Text, text};

static STEPS: Text = Text::fixed(
    "The die starts on the top-left cell heading east, and makes exactly K moves of one cell. East is the next column, and south the next row.",
    "주사위는 맨 왼쪽 위 칸에서 동쪽을 향해 출발하고, 한 칸씩 정확히 K번 이동합니다. 동쪽은 열이, 남쪽은 행이 1 커지는 방향입니다.",
);
static CHECK_OFFSETS: Text = Text::fixed(
    "As (row, column): east is (0, 1), south (1, 0), west (0, -1), north (-1, 0). Check too which of x and y is your row.",
    "(행, 열) 기준으로 동 (0, 1), 남 (1, 0), 서 (0, -1), 북 (-1, 0)입니다. x와 y 중 어느 쪽이 행인지도 확인하세요.",
);
const ROW: Kind = Kind::under(&STEP, &STEPS);
const CHANGE: Domain = Domain::OneOf(&["-1", "0", "1"]);
const FIRST_OR_SECOND: Domain = Domain::Number { least: 1, most: 2 };

pub(super) static KINDS: &[Kind] = &[
    Kind {
        name: "move-count",
        title: &Text::fixed("one move too many or too few", "이동 횟수가 1 차이 남"),
        parameters: &[Parameter::new("by", Domain::OneOf(&["-1", "1"]), "-1")],
        edit: |rules, values| rules.extra_moves = 2 * values[0] as i8 - 1,
        does: |values| match values[0] {
            0 => Text::fixed("the die makes one move too few", "이동을 한 번 덜 합니다"),
            _ => Text::fixed("the die makes one move too many", "이동을 한 번 더 합니다"),
        },
        advice: &Text::fixed(
            "Count how often your loop runs for K = 1.",
            "K가 1일 때 반복문이 몇 번 도는지 세어 보세요.",
        ),
        witness: "1 11 11",
        ..ROW
    },
    Kind {
        name: "start-heading",
        title: &Text::fixed("a wrong first heading", "처음 이동 방향이 틀림"),
        parameters: &[Parameter::new("heading", HEADING, "south")],
        admits: |values| heading(values[0]) != Heading::East,
        edit: |rules, values| rules.start_heading = heading(values[0]),
        does: |values| text!("the die sets off heading {way}", "주사위가 {way}을 향해 출발합니다"; way = way(values[0])),
        advice: &Text::fixed(
            "Start with the index that east has in your own direction table.",
            "방향 배열에서 동쪽에 해당하는 인덱스로 시작하세요.",
        ),
        witness: "1 11 21",
        ..ROW
    },
    Kind {
        name: "start-cell",
        title: &Text::fixed("a wrong starting cell", "시작 위치가 틀림"),
        parameters: &[
            Parameter::new("row", FIRST_OR_SECOND, "2"),
            Parameter::new("column", FIRST_OR_SECOND, "2"),
        ],
        admits: |values| values[..2] != [1, 1],
        edit: |rules, values| rules.start_cell = start(values),
        does: |values| {
            let place = words::place(start(values));
            text!(
                "the die starts on {place}, counting from 1",
                "주사위가 (1부터 세어) {place}에서 출발합니다"
            )
        },
        advice: &Text::fixed(
            "The problem counts from 1. If your array counts from 0, start at (0, 0).",
            "문제의 좌표는 1부터 셉니다. 배열이 0부터라면 (0, 0)에서 시작하세요.",
        ),
        witness: "1 11 21",
        ..ROW
    },
    Kind {
        name: "step-offset",
        title: &Text::fixed("a wrong dx/dy entry", "dx/dy 값 하나가 틀림"),
        parameters: &[
            Parameter::new("heading", HEADING, "north"),
            Parameter::new("row", CHANGE, "0"),
            Parameter::new("column", CHANGE, "0"),
            Parameter::new("in-fill", YES_OR_NO, "no"),
        ],
        admits: |values| offset(values) != heading(values[0]).offset(),
        edit: |rules, values| {
            rules.offsets[values[0] as usize] = offset(values);
            if values[3] == 1 {
                let used = AROUND.iter().position(|&around| around == offset(values));
                rules.fill.neighbours &= !(1 << values[0]);
                rules.fill.neighbours |= used.map_or(0, |bit| 1 << bit);
            }
        },
        does: |values| {
            let (row, column) = offset(values);
            text!(
                "a step {way} changes (row, column) by ({row}, {column})",
                "{way}으로 갈 때 (행, 열)이 ({row}, {column})만큼 바뀝니다";
                way = way(values[0])
            )
        },
        advice: &CHECK_OFFSETS,
        witness: "2 14 11",
        ..ROW
    },
    Kind {
        name: "step-order",
        title: &Text::fixed("the steps are mixed up", "dx/dy 순서가 틀림"),
        parameters: &[Parameter::new("order", ORDER, "senw")],
        admits: |values| order(values[0]) != Heading::ALL,
        edit: |rules, values| rules.offsets = order(values[0]).map(Heading::offset),
        does: |values| {
            let pairs = reordered(values[0]).map(|(own, other)| {
                text!("a step {own} goes {other}", "{own}으로 가야 할 때 {other}으로"; own = own, other = other)
            });
            text!(
                "{pairs}",
                "{pairs} 이동합니다";
                pairs = all_of(pairs)
            )
        },
        advice: &CHECK_OFFSETS,
        witness: "1 11 21",
        ..ROW
    },
];

fn start(values: Arguments) -> Cell {
    Cell {
        row: values[0] as usize - 1,
        column: values[1] as usize - 1,
    }
}

fn offset(values: Arguments) -> (isize, isize) {
    (values[1] as isize - 1, values[2] as isize - 1)
}
