//! Mistakes at the edge of the board.

use super::super::rules::{Edge, NegativeIndex, Rules, WallStep, WallTip};
use super::super::{Heading, words};
use super::{
    HEADING, Kind, QUARTERS, WALL, YES_OR_NO, bounds, edges, heading, misplaced_edges,
    some_value_set, way,
};
use crate::catalogue::dice::mistake::{Arguments, Domain, Parameter};
use crate::catalogue::words::{all_of, any_of};
use crate::text::{Text, text};

static BOUNCES: Text = Text::fixed(
    "If no cell lies ahead, the heading reverses and stays reversed. The die then makes an ordinary move that way: it steps, tips, scores and turns.",
    "앞에 칸이 없으면 이동 방향을 반대로 바꾸고, 바뀐 방향은 그대로 유지됩니다. 그다음은 보통의 이동과 같습니다. 한 칸 구르고, 점수를 얻고, 다음 방향을 정합니다.",
);
static ONE_PATH: Text = Text::fixed(
    "Let the wall check change the direction and nothing else, then fall through to the same code as any other move.",
    "벽 검사에서는 방향만 바꾸고, 그 뒤로는 보통의 이동과 같은 코드를 지나가게 하세요.",
);
static CHECK_REVERSAL: Text = Text::fixed(
    "(d + 2) % 4 reverses only if your directions are listed in a circle, and d ^ 1 only if opposites are neighbours. Try all four.",
    "(d + 2) % 4는 방향이 시계 방향 순서일 때만, d ^ 1은 반대 방향끼리 이웃할 때만 맞습니다. 네 방향을 모두 넣어 보세요.",
);
const ROW: Kind = Kind {
    advice: &ONE_PATH,
    ..Kind::under(&WALL, &BOUNCES)
};

pub(in super::super) const WALL_INDEX_OVERRUNS: &str = "wall-index-overruns";

pub(super) static KINDS: &[Kind] = &[
    Kind {
        name: "rolls-before-wall",
        title: &Text::fixed("rolls before checking the wall", "벽 검사 전에 굴림"),
        listed: true,
        edit: |rules, _| rules.wall.tip = WallTip::Old,
        does: |_| {
            Text::fixed(
                "at a wall the die tips in the old heading, and only the step is reversed",
                "벽을 만나면 위치만 반대로 가고, 주사위는 원래 방향으로 굴립니다",
            )
        },
        advice: &Text::fixed(
            "Check the wall first, and roll afterwards with the new direction.",
            "벽 검사를 먼저 하고, 바뀐 방향으로 주사위를 굴리세요.",
        ),
        witness: "3 13 12",
        ..ROW
    },
    Kind {
        name: "no-roll-at-wall",
        title: &Text::fixed("no roll at a wall", "벽에서 굴리지 않음"),
        listed: true,
        edit: |rules, _| rules.wall.tip = WallTip::Neither,
        does: |_| {
            Text::fixed(
                "a bounce leaves the faces unchanged",
                "벽에서 되돌아갈 때 주사위 면이 바뀌지 않습니다",
            )
        },
        advice: &Text::fixed(
            "Look for a roll inside an else, or a roll toward the wall that the roll back merely undoes.",
            "굴리는 코드가 else 안에만 있거나, 벽 쪽으로 굴린 것을 되돌리기만 하는지 확인하세요.",
        ),
        witness: "3 33 11",
        ..ROW
    },
    Kind {
        name: "no-turn-after-wall",
        title: &Text::fixed("no turn after a bounce", "벽을 만난 뒤 회전하지 않음"),
        listed: true,
        edit: |rules, _| rules.wall.turns = false,
        does: |_| {
            Text::fixed(
                "a move that bounced skips its turn",
                "벽에서 되돌아간 이동에서는 아랫면과 칸을 비교하지 않습니다",
            )
        },
        witness: "3 13 12",
        ..ROW
    },
    Kind {
        name: "stays-at-wall",
        title: &Text::fixed("the die stays at a wall", "벽에서 제자리에 멈춤"),
        listed: true,
        edit: |rules, _| rules.wall.step = WallStep::Stay,
        does: |_| {
            Text::fixed(
                "a bounce tips the die but leaves it on its cell",
                "벽을 만나면 주사위를 굴리기만 하고 제자리에 둡니다",
            )
        },
        advice: &Text::fixed(
            "Compute the new cell from the current one. One step back from outside the board is only where the die already was.",
            "새 위치는 현재 위치에서 다시 계산하세요. 지도 밖 좌표에서 한 칸 되돌아오면 제자리입니다.",
        ),
        witness: "2 14 11",
        ..ROW
    },
    Kind {
        name: "reversal-not-kept",
        title: &Text::fixed(
            "the reversed heading is not kept",
            "뒤집은 방향을 저장하지 않음",
        ),
        edit: |rules, _| rules.wall.keeps_rebound = false,
        does: |_| {
            Text::fixed(
                "a bounce goes the right way, but the turn after it starts from the old heading",
                "벽에서 반대로 가기는 하지만, 다음 방향은 뒤집기 전 방향을 기준으로 정합니다",
            )
        },
        advice: &Text::fixed(
            "Store the reversed direction in the real variable, not in a local or a parameter.",
            "뒤집은 방향을 지역 변수나 매개변수가 아니라 실제 방향 변수에 저장하세요.",
        ),
        witness: "3 141 112 111",
        ..ROW
    },
    Kind {
        name: WALL_INDEX_OVERRUNS,
        title: &Text::fixed("out of range at a wall", "벽에서 범위를 벗어남"),
        overruns: true,
        parameters: &[Parameter::new(
            "headings",
            Domain::SomeOf(&["east", "south", "west", "north"]),
            "west+north",
        )],
        edit: |rules, values| {
            Domain::members(values[0]).for_each(|old| rules.wall.rebound[old] = None)
        },
        does: |values| {
            text!(
                "at the {walls} wall the die leaves the board, or its direction index leaves the table",
                "{walls} 벽을 만나면 지도나 방향 배열의 범위를 벗어납니다";
                walls = walls(values[0])
            )
        },
        advice: &Text::fixed(
            "Check that all four sides are tested, > against >= in each test, and that d + 2 is taken modulo 4.",
            "네 방향의 벽을 모두 검사하는지, >와 >=를 맞게 썼는지, d + 2에 % 4를 했는지 확인하세요.",
        ),
        witness: "2 14 11",
        ..ROW
    },
    Kind {
        name: "wall-turn",
        title: &Text::fixed("a wall turns the die, not back", "벽에서 반대로 가지 않음"),
        parameters: &[Parameter::new("turn", QUARTERS, "clockwise")],
        admits: |values| values[0] != 2,
        edit: |rules, values| {
            rules.wall.rebound = [0, 1, 2, 3].map(|old| Some(heading((old + values[0]) % 4)))
        },
        does: |values| {
            text!(
                "at a wall the die {turn} instead of reversing",
                "벽을 만나면 반대로 가지 않고 {turn}합니다";
                turn = words::turning(values[0] as usize)
            )
        },
        advice: &CHECK_REVERSAL,
        witness: "2 33 11",
        ..ROW
    },
    Kind {
        name: "wall-heading",
        title: &Text::fixed(
            "a wrong heading after one wall",
            "한쪽 벽에서 엉뚱한 방향으로 감",
        ),
        parameters: &[
            Parameter::new("heading", HEADING, "north"),
            Parameter::new("to", HEADING, "west"),
        ],
        admits: |values| heading(values[0]).reversed() != heading(values[1]),
        edit: |rules, values| rules.wall.rebound[values[0] as usize] = Some(heading(values[1])),
        does: |values| {
            text!(
                "meeting the {wall} wall sends the die {way}",
                "{wall} 벽을 만나면 {way}으로 갑니다";
                wall = way(values[0]), way = way(values[1])
            )
        },
        advice: &CHECK_REVERSAL,
        witness: "2 14 13",
        ..ROW
    },
    Kind {
        name: "wall-bounds",
        title: &Text::fixed("wrong bounds in the wall check", "벽 검사의 범위가 틀림"),
        overruns: true,
        parameters: &edges("early"),
        admits: some_value_set,
        edit: |rules, values| rules.wall.bounds = bounds(values),
        does: |values| {
            text!(
                "the wall check puts {edges}",
                "벽을 검사할 때 {edges} 봅니다";
                edges = misplaced_edges(values)
            )
        },
        advice: &Text::fixed(
            "Counting from 0, a cell exists when 0 <= row < N and 0 <= column < M. Check each of the four comparisons.",
            "0부터 센다면 범위는 0 <= 행 < N, 0 <= 열 < M입니다. 부등호 네 개를 하나씩 확인하세요.",
        ),
        witness: "2 131 112 111",
        ..ROW
    },
    Kind {
        name: "wall-reaction",
        title: &Text::fixed(
            "a bounce is no ordinary move",
            "벽을 만난 이동을 다르게 처리함",
        ),
        parameters: &[
            Parameter::new("step", Domain::OneOf(&["back", "stay", "wrap"]), "stay"),
            Parameter::new(
                "tip",
                Domain::OneOf(&["new", "old", "none", "twice"]),
                "none",
            ),
            Parameter::new("forgets", YES_OR_NO, "no"),
            Parameter::new("skips-score", YES_OR_NO, "yes"),
            Parameter::new("skips-turn", YES_OR_NO, "yes"),
        ],
        admits: some_value_set,
        // Each slip counts, and coming in at the far side is the oddest.
        strangeness: Some(|values| {
            values[0].pow(2) as usize + values[1..].iter().filter(|&&slip| slip > 0).count()
        }),
        edit: react,
        does: |values| text!("at a wall the die {does}", "벽을 만나면 {does}"; does = reaction(values)),
        witness: "2 13 11",
        ..ROW
    },
    Kind {
        name: "some-walls",
        title: &Text::fixed("some walls are handled wrongly", "일부 벽의 처리가 틀림"),
        parameters: &[
            Parameter::new(
                "walls",
                Domain::SomeOf(&["east", "south", "west", "north"]),
                "south+north",
            ),
            Parameter::new(
                "slip",
                Domain::OneOf(&[
                    "stays", "tips-old", "no-tip", "forgets", "no-score", "no-turn",
                ]),
                "stays",
            ),
        ],
        edit: |rules, values| {
            react(rules, SLIPS[values[1] as usize]);
            rules.wall.walls = values[0] as u8;
        },
        does: |values| {
            text!(
                "at the {walls} wall the die {does}",
                "{walls} 벽을 만나면 {does}";
                does = reaction(SLIPS[values[1] as usize]), walls = walls(values[0])
            )
        },
        witness: "2 14 11",
        ..ROW
    },
    Kind {
        name: "negative-index-wraps",
        title: &Text::fixed(
            "a negative index wraps round",
            "음수 인덱스로 반대쪽에 넘어감",
        ),
        parameters: &[
            Parameter::new("walls", Domain::SomeOf(&["west", "north"]), "west+north"),
            Parameter::new("region", Domain::OneOf(&["searched", "stored"]), "searched"),
            // A wall check that catches IndexError bounces where the negative indexes run out.
            Parameter::new(
                "at-the-end",
                Domain::OneOf(&["crashes", "bounces"]),
                "crashes",
            ),
        ],
        edit: |rules, values| {
            for wall in Domain::members(values[0] << 2) {
                rules.wall.bounds.0[wall] = [Edge::Missing, Edge::BoardBeyond][values[2] as usize];
            }
            rules.wall.negative_index =
                [NegativeIndex::WrapsToValue, NegativeIndex::WrapsToRegion][values[1] as usize];
        },
        does: |values| {
            text!(
                "there is no {walls} wall, so the die's index goes negative and reads the far side of the board",
                "{walls} 벽을 검사하지 않아, 인덱스가 음수가 되어 지도의 반대쪽 끝을 읽습니다";
                walls = walls(values[0] << 2)
            )
        },
        advice: &Text::fixed(
            "In Python, index -1 is a list's last entry and raises no error. Test row >= 0 and column >= 0 yourself.",
            "파이썬에서 인덱스 -1은 리스트의 마지막 원소라서 오류가 나지 않습니다. 행과 열이 0 이상인지 직접 검사하세요.",
        ),
        witness: "2 141 121 131",
        ..ROW
    },
];

/// "east, south or north", from a bit for each heading.
fn walls(bits: u64) -> Text {
    any_of(Domain::members(bits).map(|wall| words::heading(Heading::ALL[wall])))
}

fn reaction(values: Arguments) -> Text {
    // Each in English, and in Korean for the middle and the end of a sentence.
    let slips: [&[[&str; 3]]; 5] = [
        &[
            ["stays on its cell", "제자리에 머물고", "제자리에 머뭅니다"],
            [
                "comes in at the far side",
                "반대쪽 끝으로 넘어가고",
                "반대쪽 끝으로 넘어갑니다",
            ],
        ],
        &[
            [
                "tips in the old heading",
                "원래 방향으로 굴리고",
                "원래 방향으로 굴립니다",
            ],
            [
                "does not tip",
                "주사위를 굴리지 않고",
                "주사위를 굴리지 않습니다",
            ],
            [
                "tips twice",
                "주사위를 두 번 굴리고",
                "주사위를 두 번 굴립니다",
            ],
        ],
        &[[
            "keeps its old heading",
            "뒤집은 방향을 저장하지 않고",
            "뒤집은 방향을 저장하지 않습니다",
        ]],
        &[[
            "scores nothing",
            "점수를 얻지 못하고",
            "점수를 얻지 못합니다",
        ]],
        &[[
            "skips its turn",
            "다음 방향을 정하지 않고",
            "다음 방향을 정하지 않습니다",
        ]],
    ];
    let made = slips.iter().zip(values).filter(|(_, value)| *value > 0);
    let made: Vec<_> = made
        .map(|(slips, value)| slips[value as usize - 1])
        .collect();
    all_of((1..).zip(&made).map(|(number, [en, going_on, last])| {
        Text::fixed(en, if number < made.len() { going_on } else { last })
    }))
}

fn react(rules: &mut Rules, [step, tip, forgets, skips_score, skips_turn]: Arguments) {
    rules.wall.step = [WallStep::Back, WallStep::Stay, WallStep::WrapAround][step as usize];
    rules.wall.tip = [
        WallTip::New,
        WallTip::Old,
        WallTip::Neither,
        WallTip::NewTwice,
    ][tip as usize];
    rules.wall.keeps_rebound = forgets == 0;
    rules.wall.scores = skips_score == 0;
    rules.wall.turns = skips_turn == 0;
}

/// The values of `wall-reaction` for each slip of `some-walls`.
const SLIPS: [Arguments; 6] = [
    [1, 0, 0, 0, 0],
    [0, 1, 0, 0, 0],
    [0, 2, 0, 0, 0],
    [0, 0, 1, 0, 0],
    [0, 0, 0, 1, 0],
    [0, 0, 0, 0, 1],
];
