//! Mistakes in how the die is held: its first faces, and which roll or face is used.

use super::super::rules::{BottomTable, Quantity};
use super::super::{Die, Face, Heading, words};
use super::{DIE, FACE, FACES, Kind, ORDER, YES_OR_NO, face, order, reordered, word};
use crate::catalogue::dice::mistake::{Domain, Parameter};
use crate::catalogue::words::all_of;
use crate::text::{Text, text};

static TIPS: Text = Text::fixed(
    "The die tips over one edge: the face that looks ahead becomes the bottom, and the top looks ahead. Nothing else moves its faces.",
    "주사위는 이동 방향으로 한 칸 구릅니다. 이동 방향 쪽 면이 아랫면이 되고, 윗면이 그 자리로 옵니다. 굴릴 때 말고는 면이 바뀌지 않습니다.",
);
static STARTS: Text = Text::fixed(
    "The die starts with 1 on top, 6 below, 3 east, 4 west, 2 north and 5 south (on CodeTree, 5 north and 2 south).",
    "처음 주사위는 윗면 1, 아랫면 6, 동쪽 3, 서쪽 4, 북쪽 2, 남쪽 5입니다(코드트리는 북쪽 5, 남쪽 2).",
);
static CHECK_START: Text = Text::fixed(
    "Write down which face each slot of your array stands for, then compare its first values with the net.",
    "배열의 각 원소가 어느 면인지 적어 놓고, 초깃값을 전개도와 비교해 보세요.",
);
pub(super) const ROW: Kind = Kind::under(&DIE, &TIPS);

const NUMBERS: Domain = Domain::Word {
    letters: "123456",
    length: 6,
};

pub(in super::super) const BOTTOM_FACE_ONLY: &str = "bottom-face-only";

pub(super) static KINDS: &[Kind] = &[
    Kind {
        name: "north-south-swapped",
        title: &Text::fixed("north and south rolls exchanged", "남북 굴리기가 뒤바뀜"),
        listed: true,
        edit: |rules, _| {
            rules
                .tipping
                .maps
                .swap(Heading::North as usize, Heading::South as usize)
        },
        does: |_| {
            Text::fixed(
                "the north and south rolls are exchanged",
                "북쪽 굴리기와 남쪽 굴리기가 서로 바뀌었습니다",
            )
        },
        advice: &Text::fixed(
            "Rolling south must bring the south face to the bottom. The other site's die, whose north and south faces are mirrored, gives the same answers: if you wrote for that site, change --site.",
            "남쪽으로 굴리면 남쪽 면이 아랫면이 되어야 합니다. 북쪽 면과 남쪽 면이 반대인 다른 사이트의 주사위를 써도 같은 답이 나옵니다. 그 사이트용 풀이라면 --site를 바꾸세요.",
        ),
        witness: "3 12 12",
        ..ROW
    },
    Kind {
        name: "die-never-rolls",
        title: &Text::fixed("the die never rolls", "주사위가 구르지 않음"),
        listed: true,
        edit: |rules, _| rules.tipping.maps = [[0, 1, 2, 3, 4, 5]; 4],
        does: |_| {
            Text::fixed(
                "the die never rolls, so the bottom stays 6",
                "주사위가 구르지 않아 아랫면이 항상 6입니다",
            )
        },
        advice: &Text::fixed(
            "Is the roll called at all, and does it change the die rather than a copy of it?",
            "굴리는 함수를 호출하는지, 복사본이 아니라 실제 주사위를 바꾸는지 확인하세요.",
        ),
        witness: "2 13 13",
        ..ROW
    },
    Kind {
        name: "direction-order",
        title: &Text::fixed("rolls and steps disagree", "이동 방향과 굴리는 방향이 다름"),
        listed: true,
        parameters: &[Parameter::new("order", ORDER, "ewns")],
        admits: |values| order(values[0]) != Heading::ALL,
        edit: |rules, values| {
            let maps = rules.tipping.maps;
            rules.tipping.maps = order(values[0]).map(|other| maps[other as usize]);
        },
        does: |values| {
            let pairs = reordered(values[0]).map(|(own, other)| {
                text!("a step {own} rolls the die {other}", "{own}으로 갈 때 {other}으로"; own = own, other = other)
            });
            text!(
                "{pairs}",
                "{pairs} 주사위를 굴립니다";
                pairs = all_of(pairs)
            )
        },
        advice: &Text::fixed(
            "Your dx/dy table and your roll function must number the directions alike. Code taken from another dice problem often does not.",
            "dx/dy 배열과 굴리는 함수의 방향 번호가 같은지 확인하세요. 다른 주사위 문제에서 가져온 코드는 순서가 다른 경우가 많습니다.",
        ),
        witness: "3 22 16",
        ..ROW
    },
    Kind {
        name: "die-spins-on-turn",
        title: &Text::fixed("a turn spins the die", "방향을 바꿀 때 주사위도 돌림"),
        listed: true,
        parameters: &[
            Parameter::new("against", YES_OR_NO, "no"),
            Parameter::new("at-wall", YES_OR_NO, "no"),
        ],
        edit: |rules, values| {
            rules.tipping.spin_on_turn = if values[0] == 0 { 1 } else { 3 };
            rules.tipping.spin_on_bounce = 2 * values[1] as usize;
        },
        does: |_| {
            Text::fixed(
                "turning also spins the die on the spot",
                "이동 방향을 바꿀 때 주사위도 제자리에서 같이 돌립니다",
            )
        },
        advice: &Text::fixed(
            "A turn changes the direction variable only. Remove whatever touches the faces there.",
            "회전하는 것은 이동 방향뿐입니다. 방향을 바꾸는 곳에서 주사위 면을 건드리는 코드를 지우세요.",
        ),
        witness: "3 11 21",
        ..ROW
    },
    Kind {
        name: "net-out-of-sync",
        title: &Text::fixed(
            "the net's row and column disagree",
            "전개도의 가로줄과 세로줄이 어긋남",
        ),
        listed: true,
        parameters: &[
            Parameter::new(
                "uncopied",
                Domain::SomeOf(&["row-top", "column-top", "row-bottom", "column-bottom"]),
                "row-top+column-top",
            ),
            Parameter::new(
                "reads",
                Domain::OneOf(&["latest", "row", "column"]),
                "latest",
            ),
        ],
        edit: |rules, values| {
            let copied = |bit: u64| values[0] >> bit & 1 == 0;
            rules.tipping.shares_top = [copied(0), copied(1)];
            rules.tipping.shares_bottom = [copied(2), copied(3)];
            rules.tipping.read_strip = (values[1] as usize).checked_sub(1);
        },
        does: |values| {
            let faces = match (values[0] & 0b11, values[0] >> 2) {
                (_, 0) => words::face(Face::Top),
                (0, _) => words::face(Face::Bottom),
                _ => Text::fixed("top and bottom face", "윗면과 아랫면"),
            };
            text!(
                "the net's row and column each keep a {faces}, and a roll updates only one of them",
                "전개도의 가로줄과 세로줄이 {faces}을 따로 저장하고, 굴릴 때 한쪽만 바뀝니다";
                faces = faces
            )
        },
        advice: &Text::fixed(
            "The row and the column share the top and the bottom. After every roll copy both across, or keep one array of six.",
            "가로줄과 세로줄은 윗면과 아랫면을 공유합니다. 굴릴 때마다 두 면을 모두 맞춰 주거나, 길이 6인 배열 하나로 관리하세요.",
        ),
        witness: "6 111 621 111",
        ..ROW
    },
    Kind {
        name: BOTTOM_FACE_ONLY,
        title: &Text::fixed("only the bottom face is kept", "아랫면만 저장함"),
        listed: true,
        // For bottom 1 to 6 in turn: the next bottom going east, south, west and north.
        parameters: &[Parameter::new(
            "table",
            Domain::Word {
                letters: "123456",
                length: 24,
            },
            "324536411562651231463542",
        )],
        edit: |rules, values| rules.tipping.bottom_table = Some(bottom_table(values[0])),
        does: |_| {
            Text::fixed(
                "the next bottom face is looked up from the bottom face and the heading alone",
                "아랫면과 이동 방향만 보고 다음 아랫면을 정합니다",
            )
        },
        advice: &Text::fixed(
            "With one face down, the die can still lie four ways, so no such table is right. Keep all six faces.",
            "아랫면이 같아도 주사위가 놓인 방향은 네 가지라서 그런 표로는 맞힐 수 없습니다. 여섯 면을 모두 저장하세요.",
        ),
        witness: "4 11 63",
        ..ROW
    },
    Kind {
        name: "first-move-not-rolled",
        title: &Text::fixed("no roll on the first move", "첫 이동에서 굴리지 않음"),
        edit: |rules, _| rules.tips_on_first_move = false,
        does: |_| {
            Text::fixed(
                "the first move does not tip the die",
                "첫 이동에서는 주사위를 굴리지 않습니다",
            )
        },
        advice: &Text::fixed(
            "If you make the first move outside the loop, or start on the second cell, roll the die east for it too.",
            "첫 이동을 반복문 밖에서 하거나 둘째 칸에서 시작한다면, 그때도 주사위를 동쪽으로 굴리세요.",
        ),
        witness: "2 33 11",
        ..ROW
    },
    Kind {
        name: "start-face",
        title: &Text::fixed("a wrong starting face", "주사위 한 면의 초깃값이 틀림"),
        parameters: &[
            Parameter::new("face", FACE, "east"),
            Parameter::new("number", Domain::Number { least: 1, most: 6 }, "4"),
        ],
        edit: |rules, values| rules.start_die.0[values[0] as usize] = values[1] as u8,
        rule: &STARTS,
        does: |values| {
            let number = values[1];
            text!("the die starts with {number} on its {face}", "처음 주사위의 {face}이 {number}입니다"; face = face(values[0]))
        },
        advice: &CHECK_START,
        witness: "2 13 13",
        ..ROW
    },
    Kind {
        name: "start-die",
        title: &Text::fixed("wrong starting faces", "주사위의 초깃값이 틀림"),
        // Top, bottom, north, south, east, west.
        parameters: &[Parameter::new("faces", NUMBERS, "123456")],
        edit: |rules, values| rules.start_die = numbered(values[0]),
        rule: &STARTS,
        does: |values| {
            let [top, bottom, north, south, east, west] = numbered(values[0]).0;
            text!(
                "the die starts with top {top}, bottom {bottom}, north {north}, south {south}, east {east} and west {west}",
                "처음 주사위가 윗면 {top}, 아랫면 {bottom}, 북쪽 {north}, 남쪽 {south}, 동쪽 {east}, 서쪽 {west}입니다"
            )
        },
        advice: &CHECK_START,
        witness: "2 13 13",
        ..ROW
    },
    Kind {
        name: "slots-mixed-up",
        title: &Text::fixed(
            "the faces' slots are mixed up",
            "주사위 배열의 면 순서가 어긋남",
        ),
        // The slots as the roll function has them: top, bottom, north, south, east, west.
        parameters: &[
            Parameter::new("faces", NUMBERS, "123456"),
            Parameter::new(
                "reads",
                Domain::OneOf(&["top", "north", "south", "east", "west"]),
                "west",
            ),
        ],
        admits: |values| (1..=6).all(|number| numbered(values[0]).0.contains(&number)),
        edit: |rules, values| {
            rules.start_die = numbered(values[0]);
            rules.turning.compares = Quantity::Face(read_face(values[1]));
        },
        does: |values| {
            text!(
                "the roll function and the rest of the code disagree on the array's slots: what is read as the bottom is rolled as the {face}",
                "배열의 어느 원소가 어느 면인지가 굴리는 함수와 나머지 코드에서 서로 다릅니다. 아랫면으로 읽는 원소를 굴릴 때는 {face}으로 다룹니다";
                face = words::face(read_face(values[1]))
            )
        },
        advice: &Text::fixed(
            "Write down which face each slot stands for. The first values, all four rolls and the comparison must follow that one list.",
            "배열의 각 원소가 어느 면인지 적어 놓으세요. 초깃값, 네 방향의 굴리기, 비교가 모두 그 순서를 따라야 합니다.",
        ),
        witness: "2 12 12",
        ..ROW
    },
    Kind {
        name: "bottom-is-zero",
        title: &Text::fixed("the bottom face is always 0", "아랫면이 항상 0"),
        edit: |rules, _| rules.turning.compares = Quantity::Zero,
        does: |_| {
            Text::fixed(
                "the bottom face is always 0, so the die always turns counter-clockwise",
                "아랫면이 항상 0이라서 매번 반시계 방향으로 돕니다",
            )
        },
        advice: &Text::fixed(
            "Print the bottom face after the first move: it should be 3. See that the faces get their first values, and that you do not read an unused slot 0.",
            "첫 이동 뒤의 아랫면을 출력해 보세요. 3이어야 합니다. 주사위에 초깃값을 넣었는지, 쓰지 않는 0번 원소를 읽고 있지 않은지 확인하세요.",
        ),
        witness: "2 33 11",
        ..ROW
    },
];

/// Any face but the bottom.
fn read_face(value: u64) -> Face {
    FACES[value as usize + usize::from(value > 0)]
}

fn numbered(value: u64) -> Die {
    Die(word(value, 6).map(|digit| digit as u8 + 1))
}

pub(in super::super) fn bottom_table(value: u64) -> BottomTable {
    let digits: [usize; 24] = word(value, 6);
    std::array::from_fn(|bottom| {
        std::array::from_fn(|heading| digits[bottom * 4 + heading] as u8 + 1)
    })
}

pub(in super::super) fn packed_bottom_table(table: &BottomTable) -> u64 {
    table
        .as_flattened()
        .iter()
        .rev()
        .fold(0, |value, &bottom| value * 6 + u64::from(bottom - 1))
}
