//! Mistakes in what a move adds to the total.

use super::super::Face;
use super::super::rules::{Quantity, Reach};
use super::region::SEARCH_ON;
use super::{Kind, SCORE};
use crate::catalogue::dice::mistake::{Domain, Parameter};
use crate::text::{Text, text};

static SUM: Text = Text::fixed(
    "Every move adds the value of the cell where it lands, times the size of that cell's region.",
    "이동할 때마다 도착한 칸에 적힌 수에 연결된 칸의 개수를 곱한 만큼 점수를 더합니다.",
);
static CHECK_ORDER: Text = Text::fixed(
    "Move first, then add value × size for the new cell, in the same way on every move.",
    "먼저 이동하고, 새 칸의 (수 × 개수)를 더하세요. 모든 이동에서 같은 방법이어야 합니다.",
);
const ADD: Kind = Kind {
    advice: &CHECK_ORDER,
    ..Kind::under(&SCORE, &SUM)
};

pub(super) static KINDS: &[Kind] = &[
    Kind {
        name: "first-move-size-only",
        title: &Text::fixed(
            "the first move scores the size alone",
            "첫 이동에서 개수만 더함",
        ),
        listed: true,
        edit: |rules, _| rules.scoring.first_factor = Some(1),
        does: |_| {
            Text::fixed(
                "the first move scores the region's size alone",
                "첫 이동에서만 칸에 적힌 수를 곱하지 않고 개수만 더합니다",
            )
        },
        advice: &Text::fixed(
            "Look at the first move, if it is written outside the loop. The samples hide this, because they land on a 1.",
            "첫 이동을 반복문 밖에서 따로 처리했다면 그 부분을 보세요. 예제는 첫 칸이 1이라서 드러나지 않습니다.",
        ),
        witness: "1 12 11",
        ..ADD
    },
    Kind {
        name: "cell-value-only",
        title: &Text::fixed("no region is counted", "연결된 칸을 세지 않음"),
        listed: true,
        edit: |rules, _| rules.fill.reach = Reach::Nowhere,
        does: |_| {
            Text::fixed(
                "a move scores the cell's value alone",
                "연결된 칸의 개수를 곱하지 않고 칸에 적힌 수만 더합니다",
            )
        },
        advice: &SEARCH_ON,
        witness: "1 11 11",
        ..ADD
    },
    Kind {
        name: "score-formula",
        title: &Text::fixed("a wrong score formula", "점수 계산식이 틀림"),
        parameters: &[Parameter::new(
            "is",
            Domain::OneOf(&[
                "size",
                "bottom-times-size",
                "top-times-size",
                "value-plus-size",
                "left-times-size",
            ]),
            "size",
        )],
        edit: |rules, values| match values[0] {
            0 => rules.scoring.factor = Some(Quantity::One),
            1 => rules.scoring.factor = Some(Quantity::Face(Face::Bottom)),
            2 => rules.scoring.factor = Some(Quantity::Face(Face::Top)),
            3 => rules.scoring.adds_for_times = true,
            _ => rules.scoring.factor = Some(Quantity::CellLeft),
        },
        does: |values| {
            let formulas = [
                Text::fixed("the size alone", "개수만으로"),
                Text::fixed("bottom face × size", "(아랫면 × 개수)로"),
                Text::fixed("top face × size", "(윗면 × 개수)로"),
                Text::fixed("value + size", "(칸에 적힌 수 + 개수)로"),
                Text::fixed(
                    "the value of the cell that it left × size",
                    "(이동하기 전 칸에 적힌 수 × 개수)로",
                ),
            ];
            text!("a move scores {formula}", "점수를 {formula} 계산합니다"; formula = formulas[values[0] as usize])
        },
        witness: "1 12 11",
        ..ADD
    },
    Kind {
        name: "scores-other-cell",
        title: &Text::fixed("the wrong cell is scored", "다른 칸의 점수를 더함"),
        parameters: &[Parameter::new(
            "cell",
            Domain::OneOf(&["left", "mirrored", "start-too"]),
            "left",
        )],
        edit: |rules, values| match values[0] {
            0 => rules.scoring.cell = Quantity::CellLeft,
            1 => rules.scoring.cell = Quantity::CellMirrored,
            _ => rules.scoring.scores_start = true,
        },
        does: |values| match values[0] {
            0 => Text::fixed(
                "a move scores the cell that it leaves",
                "도착한 칸이 아니라 출발한 칸의 점수를 더합니다",
            ),
            1 => Text::fixed(
                "a move scores the cell with row and column exchanged",
                "행과 열이 뒤바뀐 칸의 점수를 더합니다",
            ),
            _ => Text::fixed(
                "the starting cell is scored before the first move",
                "이동하기 전에 시작 칸의 점수도 더합니다",
            ),
        },
        witness: "1 12 11",
        ..ADD
    },
    Kind {
        name: "first-move-unscored",
        title: &Text::fixed("the first move scores nothing", "첫 이동의 점수가 빠짐"),
        edit: |rules, _| rules.scoring.first_factor = Some(0),
        does: |_| {
            Text::fixed(
                "the first move scores nothing",
                "첫 이동의 점수를 더하지 않습니다",
            )
        },
        witness: "1 11 11",
        ..ADD
    },
    Kind {
        name: "last-move-only",
        title: &Text::fixed("only the last score is kept", "마지막 점수만 남음"),
        edit: |rules, _| rules.scoring.accumulates = false,
        does: |_| {
            Text::fixed(
                "only the last move's score is kept",
                "마지막 이동의 점수만 남습니다",
            )
        },
        advice: &Text::fixed(
            "Look for = where += belongs, or a total that is reset inside the loop.",
            "+= 대신 =를 썼거나, 반복문 안에서 합계를 초기화하는지 확인하세요.",
        ),
        witness: "2 11 11",
        ..ADD
    },
    Kind {
        name: "total-overflows",
        title: &Text::fixed("the total overflows", "합계 오버플로"),
        parameters: &[Parameter::new("bits", Domain::OneOf(&["8", "16"]), "16")],
        edit: |rules, values| rules.scoring.bits = 8 << values[0],
        does: |values| {
            let bits = 8 << values[0];
            text!(
                "the total overflows a {bits}-bit integer",
                "합계가 {bits}비트 정수의 범위를 넘칩니다"
            )
        },
        advice: &Text::fixed(
            "The total can reach 3,600,000. Use int or wider.",
            "합계는 3,600,000까지 커집니다. int 이상을 쓰세요.",
        ),
        witness: "367 555442 534535 255555 555155 255525 555155",
        ..ADD
    },
];
