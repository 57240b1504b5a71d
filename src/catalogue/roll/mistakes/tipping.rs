//! Mistakes inside a roll: which face moves where.

use super::super::rules::{FaceMap, Rules, true_map};
use super::super::{Face, Heading, words};
use super::die::ROW;
use super::{HEADING, Kind, face, heading, way, word};
use crate::catalogue::dice::mistake::{Arguments, Domain, Parameter};
use crate::catalogue::words::all_of;
use crate::text::{Text, text};

static CHECK_ROLL: Text = Text::fixed(
    "Print all six faces after that roll. A number that shows twice means that a face was overwritten before it was read.",
    "그 방향으로 한 번 굴린 뒤 여섯 면을 모두 출력해 보세요. 같은 수가 두 번 나오면 읽기 전에 덮어쓴 면이 있는 것입니다.",
);

/// For top, bottom, north, south, east and west in turn, the face whose number it takes.
const FACE_MAP: Domain = Domain::Word {
    letters: "tbnsew",
    length: 6,
};

pub(super) static KINDS: &[Kind] = &[
    Kind {
        name: "one-roll",
        title: &Text::fixed(
            "one roll moves the faces wrongly",
            "한 방향의 굴리기가 틀림",
        ),
        parameters: &[
            Parameter::new("heading", HEADING, "east"),
            Parameter::new("from", FACE_MAP, "wensww"),
        ],
        admits: |values| face_map(values[1]) != true_map(heading(values[0])),
        edit: |rules, values| rules.tipping.maps[values[0] as usize] = face_map(values[1]),
        does: |values| wrong_roll(heading(values[0]), face_map(values[1])),
        advice: &CHECK_ROLL,
        witness: "3 63 11",
        ..ROW
    },
    Kind {
        name: "opposite-rolls",
        title: &Text::fixed(
            "two opposite rolls are wrong",
            "마주 보는 두 방향의 굴리기가 틀림",
        ),
        parameters: &[
            Parameter::new("heading", Domain::OneOf(&["east", "south"]), "east"),
            Parameter::new("from", FACE_MAP, "wensbt"),
        ],
        admits: |values| {
            let map = face_map(values[1]);
            (0..6).all(|source| map.contains(&source)) && map != true_map(heading(values[0]))
        },
        edit: |rules, values| {
            let (heading, map) = (heading(values[0]), face_map(values[1]));
            rules.tipping.maps[heading as usize] = map;
            for (target, source) in (0..).zip(map) {
                rules.tipping.maps[heading.reversed() as usize][usize::from(source)] = target;
            }
        },
        does: |values| {
            text!(
                "{first}; rolling {back} undoes exactly that",
                "{first}. {back} 굴리기는 그것을 그대로 되돌립니다";
                first = wrong_roll(heading(values[0]), face_map(values[1])), back = way(values[0] + 2)
            )
        },
        advice: &CHECK_ROLL,
        witness: "3 131 111 111",
        ..ROW
    },
    Kind {
        name: "no-temporary",
        title: &Text::fixed("a roll overwrites a face", "굴릴 때 한 면을 덮어씀"),
        // For each heading, the face that is overwritten first: top, ahead, bottom or rear.
        parameters: &[Parameter::new(
            "lost",
            Domain::Word {
                letters: "tabr",
                length: 4,
            },
            "tttt",
        )],
        edit: |rules, values| {
            for (heading, lost) in Heading::ALL.into_iter().zip(word::<4>(values[0], 4)) {
                let ring = [
                    Face::Top,
                    heading.face(),
                    Face::Bottom,
                    heading.reversed().face(),
                ];
                let map = &mut rules.tipping.maps[heading as usize];
                map[ring[(lost + 1) % 4] as usize] = map[ring[lost] as usize];
            }
        },
        does: |_| {
            Text::fixed(
                "every roll overwrites one face before reading it, and so loses a number",
                "굴릴 때마다 한 면을 읽기 전에 덮어써서 수 하나가 사라집니다",
            )
        },
        advice: &Text::fixed(
            "Read the old faces from a real copy. In Python and Java, assigning an array does not copy it.",
            "굴리기 전의 면은 복사본에서 읽으세요. 파이썬과 자바에서는 배열을 대입해도 복사되지 않습니다.",
        ),
        witness: "3 131 111 111",
        ..ROW
    },
    Kind {
        name: "three-faces-no-temporary",
        title: &Text::fixed(
            "a roll reads an overwritten face",
            "굴릴 때 덮어쓴 면을 다시 읽음",
        ),
        // For each heading, what is overwritten first: the vertical face, the side, or neither.
        parameters: &[Parameter::new(
            "lost",
            Domain::Word {
                letters: "vsn",
                length: 4,
            },
            "vvvv",
        )],
        admits: |values| word::<4>(values[0], 3) != [2; 4],
        edit: |rules, values| {
            for (heading, lost) in Heading::ALL.into_iter().zip(word::<4>(values[0], 3)) {
                let (faces, map) = (
                    faces_along(heading),
                    &mut rules.tipping.maps[heading as usize],
                );
                // The pair that is set second reads what was just written, and so only flips.
                if let Some(&[one, other]) = [[faces[2], faces[3]], [faces[0], faces[1]]].get(lost)
                {
                    (map[one as usize], map[other as usize]) = (other as u8, one as u8);
                }
            }
        },
        does: |_| {
            Text::fixed(
                "faces are worked out as 7 minus their opposites, and a roll reads a face that it has just overwritten",
                "마주 보는 면을 (7 - 면)으로 구하는데, 굴릴 때 방금 덮어쓴 면을 다시 읽습니다",
            )
        },
        advice: &Text::fixed(
            "A roll computes two faces from each other's old values. Save one in a temporary first.",
            "굴릴 때 두 면은 서로의 굴리기 전 값으로 계산해야 합니다. 하나를 임시 변수에 먼저 저장하세요.",
        ),
        witness: "3 33 11",
        ..ROW
    },
    Kind {
        name: "every-roll",
        title: &Text::fixed(
            "the same slip in several rolls",
            "여러 방향의 굴리기가 똑같이 틀림",
        ),
        parameters: &[
            Parameter::new(
                "headings",
                Domain::OneOf(&["all", "east+west", "south+north"]),
                "all",
            ),
            // For top, bottom, ahead and rear in turn, the one whose number it takes.
            Parameter::new(
                "from",
                Domain::Word {
                    letters: "tbar",
                    length: 4,
                },
                "ratt",
            ),
        ],
        admits: |values| word(values[1], 4) != TRUE_RING,
        edit: edit_every_roll,
        does: |values| {
            let first = heading(u64::from(values[0] == 2));
            let others = match values[0] {
                0 => Text::fixed("the other three rolls go wrong", "나머지 세 방향"),
                _ => {
                    text!("rolling {back} goes wrong", "{back} 굴리기"; back = words::heading(first.reversed()))
                }
            };
            text!(
                "{first}; {others} in the same way",
                "{first}. {others}도 같은 식으로 틀립니다";
                first = wrong_roll(first, ring_map(first, values[1])), others = others
            )
        },
        advice: &CHECK_ROLL,
        witness: "3 13 21",
        ..ROW
    },
];

/// Indexes into [`faces_along`]: the top takes the rear's number, the bottom the one ahead.
const TRUE_RING: [usize; 4] = [3, 2, 0, 1];

/// The four faces that a roll moves: top, bottom, ahead and rear.
fn faces_along(heading: Heading) -> [Face; 4] {
    [
        Face::Top,
        Face::Bottom,
        heading.face(),
        heading.reversed().face(),
    ]
}

fn ring_map(heading: Heading, value: u64) -> FaceMap {
    let (faces, mut map) = (faces_along(heading), true_map(heading));
    for (target, source) in faces.into_iter().zip(word::<4>(value, 4)) {
        map[target as usize] = faces[source] as u8;
    }
    map
}

fn edit_every_roll(rules: &mut Rules, values: Arguments) {
    for heading in Heading::ALL {
        if values[0] == 0 || values[0] == 1 + heading as u64 % 2 {
            rules.tipping.maps[heading as usize] = ring_map(heading, values[1]);
        }
    }
}

fn face_map(value: u64) -> FaceMap {
    word(value, 6).map(|source| source as u8)
}

fn wrong_roll(heading: Heading, map: FaceMap) -> Text {
    let sources = (0..).zip(map.into_iter().zip(true_map(heading)));
    let slips = sources
        .filter(|(_, (used, due))| used != due)
        .map(|(target, (used, due))| {
            text!(
                "the new {target} is the old {used} (not the {due})",
                "{target} 자리에 {due} 대신 {used}이";
                target = face(target), used = face(used.into()), due = face(due.into())
            )
        });
    text!(
        "after a roll {way}, {slips}",
        "{way}으로 굴릴 때 {slips} 옵니다";
        way = words::heading(heading), slips = all_of(slips)
    )
}
