//! Roll's catalogue: a file or two a stage, a row a mistake.

mod die;
mod region;
mod score;
mod slips;
mod step;
mod tipping;
mod turn;
mod wall;

use super::rules::{Bounds, Edge, Rules};
use super::{Case, Face, Heading, Roll, plain, words};
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::mistake::{
    self, Arguments, Catalogued, Domain, Parameter, Prediction, Stage,
};
use crate::catalogue::words::all_of;
use crate::text::{Text, text};

pub(crate) type Mistake = mistake::Mistake<Rules>;
type Kind = mistake::Kind<Rules>;

pub(super) use die::{BOTTOM_FACE_ONLY, bottom_table, packed_bottom_table};
pub(super) use wall::WALL_INDEX_OVERRUNS;

pub(super) static WALL: Stage = Stage {
    id: "wall",
    label: Text::fixed("bouncing off a wall", "벽에서 방향 뒤집기"),
};
pub(super) static STEP: Stage = Stage {
    id: "step",
    label: Text::fixed("stepping to the next cell", "다음 칸으로 이동"),
};
pub(super) static DIE: Stage = Stage {
    id: "die",
    label: Text::fixed("tipping the die", "주사위 굴리기"),
};
pub(super) static SCORE: Stage = Stage {
    id: "score",
    label: Text::fixed("scoring", "점수 계산"),
};
pub(super) static TURN: Stage = Stage {
    id: "turn",
    label: Text::fixed("turning", "이동 방향 결정"),
};

/// Changed rules are played one move at a time, and may fill a region on each.
const MAX_CELLS: usize = 10_000;
const MAX_MOVES: u64 = 100_000;

impl Catalogued for Roll {
    type Draft = Rules;
    type Rules = Rules;

    const STAGES: &[&Stage] = &[&WALL, &STEP, &DIE, &SCORE, &TURN];
    const SLIPS: &[mistake::Slip] = slips::SLIPS;

    fn kinds() -> impl Iterator<Item = &'static Kind> + Clone {
        let all = [
            die::KINDS,
            tipping::KINDS,
            wall::KINDS,
            turn::KINDS,
            score::KINDS,
            region::KINDS,
            step::KINDS,
        ]
        .into_iter()
        .flatten();
        all.clone()
            .filter(|kind| kind.listed)
            .chain(all.filter(|kind| !kind.listed))
    }

    fn true_draft(self) -> Rules {
        Rules::of(self.site())
    }

    fn settle(draft: Rules) -> Rules {
        draft
    }

    fn play(rules: &Rules, case: &Case) -> Prediction {
        plain::play(rules, case)
    }

    /// The moves, then each row without spaces: `3 54 15`.
    fn stored_case(self, line: &str) -> Option<Case> {
        let mut words = line.split(' ');
        let moves = words.next()?.parse().ok()?;
        let rows: Vec<Vec<u8>> = words
            .map(|row| row.bytes().map(|digit| digit - b'0').collect())
            .collect();
        Case::new(&rows, moves, self.site()).ok()
    }

    fn ensure_small_enough(_rules: &Rules, case: &Case) -> Result<(), Text> {
        if case.rows() * case.columns() <= MAX_CELLS && case.move_count() <= MAX_MOVES {
            return Ok(());
        }
        Err(text!(
            "--mistake plays every move, so it takes at most {MAX_CELLS} cells and {MAX_MOVES} moves",
            "--mistake는 이동을 하나씩 진행하므로 칸은 {MAX_CELLS}개, 이동은 {MAX_MOVES}번까지만 가능합니다"
        ))
    }
}

const HEADING: Domain = Domain::OneOf(&["east", "south", "west", "north"]);
const FACE: Domain = Domain::OneOf(&["top", "bottom", "north", "south", "east", "west"]);
const FACES: [Face; 6] = [
    Face::Top,
    Face::Bottom,
    Face::North,
    Face::South,
    Face::East,
    Face::West,
];
/// Clockwise quarter turns.
const QUARTERS: Domain = Domain::OneOf(&["straight", "clockwise", "back", "counter-clockwise"]);
const YES_OR_NO: Domain = Domain::OneOf(&["no", "yes"]);
/// A heading for each of east, south, west and north.
const ORDER: Domain = Domain::Word {
    letters: "eswn",
    length: 4,
};

fn heading(value: u64) -> Heading {
    Heading::ALL[value as usize]
}

fn face(value: u64) -> Text {
    words::face(FACES[value as usize])
}

fn way(value: u64) -> Text {
    words::heading(heading(value))
}

fn word<const LENGTH: usize>(value: u64, letters: usize) -> [usize; LENGTH] {
    let mut digits = Domain::digits(value, letters);
    [(); LENGTH].map(|()| digits.next().unwrap_or(0))
}

fn order(value: u64) -> [Heading; 4] {
    word(value, 4).map(|index| Heading::ALL[index])
}

/// The headings that an [`ORDER`] replaces, each with its replacement.
fn reordered(value: u64) -> impl Iterator<Item = (Text, Text)> {
    let pairs = Heading::ALL
        .into_iter()
        .zip(order(value))
        .filter(|(own, other)| own != other);
    pairs.map(|(own, other)| (words::heading(own), words::heading(other)))
}

/// The parameters of a wrong bounds check.
const fn edges(east: &'static str) -> [Parameter; 4] {
    const FAR: Domain = Domain::OneOf(&["right", "early", "late", "swapped"]);
    const NEAR: Domain = Domain::OneOf(&["right", "early", "late"]);
    [
        Parameter::new("east", FAR, east),
        Parameter::new("south", FAR, "right"),
        Parameter::new("west", NEAR, "right"),
        Parameter::new("north", NEAR, "right"),
    ]
}

fn bounds(values: Arguments) -> Bounds {
    Bounds(
        [0, 1, 2, 3].map(|side| {
            [Edge::Right, Edge::Early, Edge::Late, Edge::Swapped][values[side] as usize]
        }),
    )
}

fn some_value_set(values: Arguments) -> bool {
    values != Arguments::default()
}

fn misplaced_edges(values: Arguments) -> Text {
    let edges = Heading::ALL.into_iter().zip(bounds(values).0).filter_map(|(side, edge)| {
        let (used, due) = if side == Heading::East { ("N", "M") } else { ("M", "N") };
        let side = words::heading(side);
        match edge {
            Edge::Early => Some(text!("the {side} edge one cell too early", "{side} 끝을 한 칸 안쪽으로"; side = side)),
            Edge::Late => Some(text!("the {side} edge one cell too late", "{side} 끝을 한 칸 바깥쪽으로"; side = side)),
            Edge::Swapped => Some(text!("the {side} edge at {used} instead of {due}", "{side} 끝을 {due} 대신 {used}으로"; side = side)),
            Edge::Right | Edge::Missing | Edge::BoardBeyond => None,
        }
    });
    all_of(edges)
}
