//! One move as a row of the trace and as JSON.

use super::lines;
use crate::Lang;
use crate::catalogue::roll::plain::{self, Comparison};
use crate::catalogue::roll::rules::Rules;
use crate::catalogue::roll::words::{self, place, quarters_between};
use crate::catalogue::roll::{Cell, Die, Face, Heading, Move};
use crate::puzzle::scene::{Column, Fields, Line, Step, fields};
use crate::text::{Text, text};

/// In the order that the trace and the page list them. The English names are JSON keys too.
pub(super) const FACES: [(Face, Text); 6] = [
    (Face::Top, Text::fixed("top", "윗면")),
    (Face::Bottom, Text::fixed("bottom", "아랫면")),
    (Face::North, Text::fixed("north", "북")),
    (Face::South, Text::fixed("south", "남")),
    (Face::East, Text::fixed("east", "동")),
    (Face::West, Text::fixed("west", "서")),
];

/// What a move did to the die's faces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tip {
    Right,
    Wrong,
    /// The faces did not change.
    Skipped,
}

pub(crate) struct RollStep {
    pub(super) number: u64,
    pub(super) from: Cell,
    pub(super) to: Cell,
    pub(super) heading: Heading,
    /// The side on which it met a wall.
    pub(super) wall: Option<Heading>,
    pub(super) die: Die,
    /// A mistake keeps no face but the bottom.
    pub(super) bottom_only: bool,
    pub(super) tip: Tip,
    pub(super) value: u8,
    pub(super) region_size: u64,
    pub(super) gain: u64,
    pub(super) total: i128,
    /// `None` when a mistake skipped the turn.
    pub(super) compared: Option<Comparison>,
    /// `None` when a mistake left the table of headings.
    pub(super) next: Option<Heading>,
}

impl From<Move> for RollStep {
    fn from(made: Move) -> Self {
        Self {
            number: made.number,
            from: made.from,
            to: made.to,
            heading: made.heading,
            wall: made.bounced.then(|| made.heading.reversed()),
            die: made.die,
            bottom_only: false,
            tip: Tip::Right,
            value: made.value,
            region_size: made.region_size,
            gain: made.gain,
            total: made.total.cast_signed(),
            compared: Some(Comparison {
                face: made.die.face(Face::Bottom).into(),
                cell: made.value.into(),
            }),
            next: Some(made.heading.turned(made.turn)),
        }
    }
}

impl RollStep {
    pub(super) fn start(rules: &Rules) -> Self {
        Self {
            number: 0,
            from: rules.start_cell,
            to: rules.start_cell,
            heading: rules.start_heading,
            wall: None,
            die: rules.start_die,
            bottom_only: rules.tipping.bottom_table.is_some(),
            tip: Tip::Right,
            value: 0,
            region_size: 0,
            gain: 0,
            total: 0,
            compared: None,
            next: Some(rules.start_heading),
        }
    }

    /// The move after this one in a wrong play.
    pub(super) fn then(&self, step: plain::Step) -> Self {
        Self {
            wall: self.next.filter(|_| step.played.bounced),
            bottom_only: self.bottom_only,
            tip: match step.played.die {
                die if self.bottom_only || die == self.die.tipped(step.played.heading) => {
                    Tip::Right
                }
                die if die == self.die => Tip::Skipped,
                _ => Tip::Wrong,
            },
            total: step.printed,
            compared: step.comparison,
            next: step.next_heading,
            ..step.played.into()
        }
    }

    pub(super) fn face(&self, face: Face) -> Option<u8> {
        (face == Face::Bottom || !self.bottom_only).then(|| self.die.face(face))
    }

    /// The English word is the JSON value too.
    fn turn(&self) -> Text {
        match self.next.map(|next| quarters_between(self.heading, next)) {
            Some(0) => Text::fixed("straight", "직진"),
            Some(1) => Text::fixed("clockwise", "시계 방향"),
            Some(2) => Text::fixed("back", "반대 방향"),
            Some(_) => Text::fixed("counter-clockwise", "반시계 방향"),
            None => Text::fixed("undefined", "정의되지 않음"),
        }
    }
}

impl Step for RollStep {
    const COLUMNS: &'static [Column] = &[
        Column::words("cell", "칸"),
        Column::words("heading", "방향"),
        Column::words("wall", "벽").joined().only_alone(),
        Column::number("T", "위"),
        Column::number("B", "밑").joined(),
        Column::number("N", "북").joined(),
        Column::number("S", "남").joined(),
        Column::number("E", "동").joined(),
        Column::number("W", "서").joined(),
        Column::number("value", "값").only_alone(),
        Column::number("region", "칸 수").joined().only_alone(),
        Column::number("gain", "점수"),
        Column::number("total", "합계").joined(),
        Column::words("turn", "회전").only_alone(),
        Column::words("next", "다음").only_paired(),
    ];

    fn number(&self) -> u64 {
        self.number
    }

    fn gain(&self) -> i128 {
        self.gain.into()
    }

    fn total(&self) -> i128 {
        self.total
    }

    fn cells(&self, lang: Lang) -> Vec<String> {
        let word = |text: Text| text.get(lang).to_owned();
        let bounce = self.wall.map(|_| Text::fixed("bounce", "튕김"));
        let reason = text!(
            "{comparison}: {turn}",
            "{comparison}: {turn}";
            comparison = lines::bottom_against_cell(self), turn = self.turn()
        );
        let mut cells = vec![
            place(self.to),
            word(words::heading(self.heading)),
            word(bounce.unwrap_or_default()),
        ];
        cells.extend(FACES.map(|(face, _)| {
            self.face(face)
                .map_or(Column::UNKNOWN.into(), |it| it.to_string())
        }));
        let numbers = [
            self.value.into(),
            self.region_size.into(),
            self.gain.into(),
            self.total,
        ];
        cells.extend(numbers.map(|number: i128| number.to_string()));
        cells.extend([
            word(reason),
            self.next
                .map_or("?".into(), |next| word(words::heading(next))),
        ]);
        cells
    }

    fn fields(&self) -> Fields {
        let place = |cell: Cell| [cell.row + 1, cell.column + 1];
        let faces = FACES.map(|(face, name)| (name.en.into_owned(), self.face(face).into()));
        fields! {
            "from": place(self.from),
            "to": place(self.to),
            "heading": words::heading(self.heading).en,
            "bounced": self.wall.is_some(),
            "die": Fields::from_iter(faces),
            "value": self.value,
            "region_size": self.region_size,
            "turn": self.turn().en,
            "next_heading": self.next.map(|next| words::heading(next).en),
        }
    }

    fn lines(&self) -> Vec<Line> {
        lines::lines(self)
    }
}
