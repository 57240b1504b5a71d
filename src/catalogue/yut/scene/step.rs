//! One move as a row of the trace and as JSON.

use serde_json::Value;

use super::lines;
use crate::Lang;
use crate::catalogue::yut::Square;
use crate::catalogue::yut::parting::Side;
use crate::puzzle::scene::{Column, Fields, Line, Step, fields};
use crate::text::{Text, text};

pub(crate) struct YutStep {
    pub(super) number: u64,
    pub(super) roll: u8,
    /// `None` before the first move, and when a mistake lets the roll go unused.
    pub(super) walk: Option<Walk>,
    pub(super) gain: u32,
    pub(super) total: u32,
    /// Where every piece stands afterwards.
    pub(super) pieces: Vec<Square>,
    /// Known for the right play only.
    pub(super) blocked: Vec<Blocked>,
    /// Set on the move that the other play's rules do not allow.
    pub(super) disputed: Option<Side>,
    /// Set on the move beside the disputed one, if the two plays chose differently at an earlier move.
    pub(super) unrelated_since: Option<usize>,
}

pub(super) struct Walk {
    /// Counted from 1.
    pub(super) piece: usize,
    /// From where the piece stood to where it ends: two squares or more.
    pub(super) route: Vec<Square>,
}

/// A move that would have ended on another piece.
pub(super) struct Blocked {
    pub(super) walk: Walk,
    pub(super) by: usize,
}

/// A short name that no other square has.
pub(super) fn name(square: Square) -> Text {
    let number = square.number();
    match square {
        Square::START => Text::fixed("start", "시작"),
        Square::FINISH => Text::fixed("finish", "도착"),
        _ if square.twin().is_none() => text!("{square}", "{number}"),
        _ if square.is_inner() => text!("{square}", "안쪽 {number}"),
        _ => text!("{square}", "바깥 {number}"),
    }
}

impl Walk {
    pub(super) fn ends(&self) -> [Square; 2] {
        [self.route[0], self.route[self.route.len() - 1]]
    }

    pub(super) fn takes_shortcut(&self) -> bool {
        self.route[0].shortcut() == Some(self.route[1])
    }
}

/// All `null` for a roll that went unused.
fn walk_fields(walk: Option<&Walk>) -> Fields {
    let end = |end: usize| walk.map(|walk| walk.ends()[end].to_string());
    fields! { "piece": walk.map(|walk| walk.piece), "from": end(0), "to": end(1) }
}

impl YutStep {
    pub(super) fn start(pieces: usize) -> Self {
        Self {
            number: 0,
            roll: 0,
            walk: None,
            gain: 0,
            total: 0,
            pieces: vec![Square::START; pieces],
            blocked: Vec::new(),
            disputed: None,
            unrelated_since: None,
        }
    }

    /// The move after this one.
    pub(super) fn then(&self, roll: u8, walk: Option<Walk>, gain: u32) -> Self {
        let mut pieces = self.pieces.clone();
        if let Some(walk) = &walk {
            pieces[walk.piece - 1] = walk.ends()[1];
        }
        Self {
            number: self.number + 1,
            roll,
            walk,
            gain,
            total: self.total + gain,
            pieces,
            ..Self::start(0)
        }
    }
}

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
        let ends = |walk: &Walk| walk.ends().map(|square| name(square).get(lang).to_owned());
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
            "shortcut": self.walk.as_ref().is_some_and(Walk::takes_shortcut),
            "blocked": blocked.collect::<Value>(),
            "pieces": self.pieces.iter().map(Square::to_string).collect::<Value>(),
        });
        fields
    }

    fn lines(&self) -> Vec<Line> {
        lines::lines(self)
    }
}
