//! What the views need to know of a puzzle.

use serde_json::Value;

use crate::Lang;
use crate::catalogue::dice::mistake::{Catalogued, Mistake};
use crate::text::Text;

/// A JSON object.
pub(crate) type Fields = serde_json::Map<String, Value>;

/// Builds [`Fields`]: `fields! { "roll": 3 }`.
macro_rules! fields {
    ($($key:literal: $value:expr),+ $(,)?) => {
        $crate::catalogue::dice::scene::Fields::from_iter([$(($key.to_owned(), serde_json::json!($value))),+])
    };
}
pub(crate) use fields;

/// A play's moves, in order. The state before the first move counts as move 0.
pub(crate) type Steps<'a, S> = Box<dyn Iterator<Item = S> + 'a>;

/// One move, under the true rules or under changed ones.
pub(crate) trait Step {
    /// The trace's columns, after the move's number.
    const COLUMNS: &'static [Column];

    fn number(&self) -> u64;
    fn gain(&self) -> i128;
    fn total(&self) -> i128;
    /// A cell for each of [`Self::COLUMNS`], in letters whose width every terminal agrees on.
    fn cells(&self, lang: Lang) -> Vec<String>;
    /// The keys of `trace --json`, other than `move`, `gain` and `total`.
    fn fields(&self) -> Fields;
    /// What happened, in words.
    fn lines(&self) -> Vec<Line>;
}

pub(crate) struct Column {
    pub(crate) title: Text,
    /// Numbers line up on the right.
    pub(crate) numeric: bool,
    /// Stands one space from the column before, not two.
    pub(crate) joined: bool,
    /// Shown for a play on its own.
    pub(crate) alone: bool,
    /// Shown when two plays share the screen's width.
    pub(crate) paired: bool,
}

impl Column {
    /// A cell that a wrong play has no value for, and so cannot be wrong about.
    pub(crate) const UNKNOWN: &str = ".";

    pub(crate) const fn words(en: &'static str, ko: &'static str) -> Self {
        Self {
            title: Text::fixed(en, ko),
            numeric: false,
            joined: false,
            alone: true,
            paired: true,
        }
    }

    pub(crate) const fn number(en: &'static str, ko: &'static str) -> Self {
        let mut column = Self::words(en, ko);
        column.numeric = true;
        column
    }

    pub(crate) const fn joined(mut self) -> Self {
        self.joined = true;
        self
    }

    pub(crate) const fn only_alone(mut self) -> Self {
        self.paired = false;
        self
    }

    pub(crate) const fn only_paired(mut self) -> Self {
        self.alone = false;
        self
    }
}

/// A sentence on one part of a move.
pub(crate) struct Line {
    pub(crate) label: Text,
    pub(crate) sentence: Text,
}

impl Line {
    pub(crate) fn new(en: &'static str, ko: &'static str, sentence: Text) -> Self {
        Self {
            label: Text::fixed(en, ko),
            sentence,
        }
    }
}

/// Where a wrong play leaves the right one, and how.
pub(crate) struct Divergence {
    pub(crate) number: u64,
    pub(crate) headline: Text,
    pub(crate) sentence: Text,
}

/// Two whole plays of one case.
pub(crate) struct Comparison<'a, S> {
    pub(crate) right: Steps<'a, S>,
    pub(crate) wrong: Steps<'a, S>,
    pub(crate) divergence: Option<Divergence>,
    /// Why the wrong play stops short, if the puzzle has something to say on that.
    pub(crate) ending: Option<Text>,
}

/// A picture made of letters.
pub(crate) struct Sketch {
    pub(crate) lines: Vec<String>,
    pub(crate) caption: Text,
}

/// All that a puzzle's script is given to draw.
pub(crate) struct Drawing {
    pub(crate) board: Value,
    /// By play, then by step. Every pose has the same keys.
    pub(crate) poses: Vec<Vec<Fields>>,
    /// What the reader should know of the picture, such as that it is a part of the board.
    pub(crate) remark: Option<Text>,
}

/// A part of the rules.
pub(crate) enum Passage {
    Heading(Text),
    Paragraph(Text),
    /// Printed as it is, without wrapping.
    Picture(Text),
    List(Vec<Line>),
}

/// A puzzle whose plays can be shown.
pub(crate) trait Viewable: Catalogued {
    type Step: Step;

    /// Explains the trace's columns.
    const LEGEND: Text;
    /// Draws a [`Drawing`]; it ends by calling the page's `startPlayers`.
    const SCRIPT: &'static str;
    const STYLE: &'static str;

    /// The case in a few words.
    fn outline(self, case: &Self::Case) -> Text;
    /// The right play. It may leave out the moves before `wanted`, and must if they are many.
    fn right_play(self, case: &Self::Case, wanted: u64) -> Steps<'_, Self::Step>;
    /// For a case that [`Catalogued::ensure_small_enough`] lets through.
    fn compare<'a>(
        self,
        case: &'a Self::Case,
        mistakes: &[Mistake<Self::Draft>],
    ) -> Comparison<'a, Self::Step>;
    /// A terminal's picture of `steps`, the first of which only says where they begin.
    fn sketch(self, _case: &Self::Case, _steps: &[Self::Step]) -> Option<Sketch> {
        None
    }
    /// The page's picture of `plays`, or the limit that they pass.
    fn draw(
        self,
        case: &Self::Case,
        mistakes: &[Mistake<Self::Draft>],
        plays: &[Vec<Self::Step>],
        lang: Lang,
    ) -> Result<Drawing, Text>;
    /// The rules, in our own words.
    fn manual(self) -> Vec<Passage>;
    /// A small case on which every rule comes into play.
    fn example(self) -> Self::Case;
}
