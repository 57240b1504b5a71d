//! One move as a row of the trace and as JSON.

use super::lines;
use super::step::{FACES, RollStep};
use crate::Lang;
use crate::catalogue::dice::scene::{Column, Fields, Line, Step, fields};
use crate::catalogue::roll::Cell;
use crate::catalogue::roll::words::{self, place, quarters_between};
use crate::text::{Text, text};

impl RollStep {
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
