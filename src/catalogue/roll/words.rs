//! The puzzle's terms, in both languages.

use super::{Cell, Face, Heading};
use crate::text::Text;

pub(super) fn heading(heading: Heading) -> Text {
    match heading {
        Heading::East => Text::fixed("east", "동쪽"),
        Heading::South => Text::fixed("south", "남쪽"),
        Heading::West => Text::fixed("west", "서쪽"),
        Heading::North => Text::fixed("north", "북쪽"),
    }
}

pub(super) fn face(face: Face) -> Text {
    match face {
        Face::Top => Text::fixed("top face", "윗면"),
        Face::Bottom => Text::fixed("bottom face", "아랫면"),
        Face::North => Text::fixed("north face", "북쪽 면"),
        Face::South => Text::fixed("south face", "남쪽 면"),
        Face::East => Text::fixed("east face", "동쪽 면"),
        Face::West => Text::fixed("west face", "서쪽 면"),
    }
}

/// What a die does that turns clockwise by `quarters`. The Korean half is a noun.
pub(super) fn turning(quarters: usize) -> Text {
    match quarters % 4 {
        0 => Text::fixed("keeps going", "직진"),
        1 => Text::fixed("turns clockwise", "시계 방향으로 회전"),
        2 => Text::fixed("turns back", "반대 방향으로 회전"),
        _ => Text::fixed("turns counter-clockwise", "반시계 방향으로 회전"),
    }
}

/// Clockwise quarter turns from one heading to another.
pub(super) fn quarters_between(from: Heading, to: Heading) -> usize {
    (to as usize + 4 - from as usize) % 4
}

/// Row and column from 1, as the problem counts them.
pub(super) fn place(cell: Cell) -> String {
    format!("({}, {})", cell.row + 1, cell.column + 1)
}
