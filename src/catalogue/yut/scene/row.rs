//! One move as a row of the trace and as JSON.

use serde_json::Value;

use super::lines;
use super::step::{PieceMove, YutStep, name};
use crate::Lang;
use crate::catalogue::dice::scene::{Column, Fields, Line, Step, fields};
use crate::catalogue::yut::Square;
use crate::text::Text;

impl Step for YutStep {
    const COLUMNS: &'static [Column] = &[
        Column::number("roll", "주사위"),
        Column::number("piece", "말"),
        Column::words("from", "이동 전"),
        Column::words("to", "이동 후"),
        Column::words("shortcut", "지름길").only_alone(),
        Column::number("gain", "점수"),
        Column::number("total", "합계"),
        Column::words("blocked", "막힌 이동").only_alone(),
    ];

    fn number(&self) -> u64 {
        self.number
    }

    fn gain(&self) -> i128 {
        self.gain.into()
    }

    fn total(&self) -> i128 {
        self.total.into()
    }

    fn cells(&self, lang: Lang) -> Vec<String> {
        let ends = |walk: &PieceMove| walk.ends().map(|square| name(square).get(lang).to_owned());
        let walk = self.walk.as_ref();
        let [from, to] = walk.map_or(["-"; 2].map(String::from), ends);
        let shortcut = walk
            .filter(|walk| walk.takes_shortcut())
            .map(|_| Text::fixed("yes", "예"));
        let blocked: Vec<_> = self
            .blocked
            .iter()
            .map(|it| ends(&it.walk).join(" -> "))
            .collect();
        vec![
            self.roll.to_string(),
            walk.map_or("-".to_owned(), |walk| walk.piece.to_string()),
            from,
            to,
            shortcut.unwrap_or_default().get(lang).to_owned(),
            self.gain.to_string(),
            self.total.to_string(),
            blocked.join(", "),
        ]
    }

    fn fields(&self) -> Fields {
        let blocked = self.blocked.iter().map(|blocked| {
            let mut fields = walk_fields(Some(&blocked.walk));
            fields.extend(fields! { "by": blocked.by });
            Value::Object(fields)
        });
        let mut fields = fields! { "roll": self.roll };
        fields.extend(walk_fields(self.walk.as_ref()));
        fields.extend(fields! {
            "shortcut": self.walk.as_ref().is_some_and(PieceMove::takes_shortcut),
            "blocked": blocked.collect::<Value>(),
            "pieces": self.pieces.iter().map(Square::to_string).collect::<Value>(),
        });
        fields
    }

    fn lines(&self) -> Vec<Line> {
        lines::lines(self)
    }
}

/// All `null` for a roll that went unused.
fn walk_fields(walk: Option<&PieceMove>) -> Fields {
    let end = |end: usize| walk.map(|walk| walk.ends()[end].to_string());
    fields! { "piece": walk.map(|walk| walk.piece), "from": end(0), "to": end(1) }
}
