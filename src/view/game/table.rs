//! The trace's rows, in columns that widen as they must.

use std::io::{self, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::plays::NAMES;
use crate::Lang;
use crate::catalogue::dice::scene::Column;
use crate::terminal::{BAD, GOOD, STRONG, WARNING, padded};
use crate::text::Text;

fn differs(right: &str, wrong: &str) -> bool {
    right != wrong && wrong != Column::UNKNOWN
}

pub(super) struct TraceTable {
    columns: &'static [Column],
    paired: bool,
    lang: Lang,
    number_width: usize,
    widths: Vec<usize>,
}

impl TraceTable {
    const NUMBER: Text = Text::fixed("move", "이동");

    pub(super) fn new(columns: &'static [Column], paired: bool, lang: Lang) -> Self {
        Self {
            columns,
            paired,
            lang,
            number_width: Self::NUMBER.get(lang).width(),
            widths: columns
                .iter()
                .map(|it| it.title.get(lang).width())
                .collect(),
        }
    }

    pub(super) fn widen(&mut self, number: u64, cells: &[String]) {
        self.number_width = self.number_width.max(number.to_string().len());
        for (width, cell) in self.widths.iter_mut().zip(cells) {
            *width = cell.width().max(*width);
        }
    }

    /// The columns that are shown, each with its place among all.
    fn shown(&self) -> impl Iterator<Item = (usize, &Column)> {
        let columns = self.columns.iter().enumerate();
        columns.filter(|(_, column)| {
            if self.paired {
                column.paired
            } else {
                column.alone
            }
        })
    }

    /// One play's part of a line. Cells unlike `right`'s are picked out.
    fn half(&self, cells: &[String], right: Option<&[String]>) -> String {
        let mut line = String::new();
        for (place, column) in self.shown() {
            let cell = &cells[place];
            let marked =
                !cell.is_empty() && right.is_some_and(|right| differs(&right[place], cell));
            let style = if marked { BAD } else { Style::new() };
            let fill = " ".repeat(self.widths[place] - cell.width());
            let (before, after) = if column.numeric {
                (&*fill, "")
            } else {
                ("", &*fill)
            };
            let gap = if column.joined { " " } else { "  " };
            line += &format!("{gap}{before}{style}{cell}{style:#}{after}");
        }
        line
    }

    pub(super) fn write_titles(&self, out: &mut impl Write) -> io::Result<()> {
        let titles = self
            .columns
            .iter()
            .map(|it| it.title.get(self.lang).to_owned());
        let half = self.half(&titles.collect::<Vec<_>>(), None);
        let fill = " ".repeat(self.number_width - Self::NUMBER.get(self.lang).width());
        let mut line = format!("{fill}{}{half}", Self::NUMBER.get(self.lang));
        if self.paired {
            let (right, wrong) = (GOOD, BAD);
            let names = NAMES.map(|name| name.get(self.lang).to_owned());
            let (indent, left) = (
                " ".repeat(self.number_width + 4),
                padded(&names[0], half.width() + 3),
            );
            writeln!(
                out,
                "{indent}{right}{left}{right:#}{wrong}{}{wrong:#}",
                names[1]
            )?;
            line = format!("  {line}  |{half}");
        }
        writeln!(out, "{STRONG}{}{STRONG:#}", line.trim_end())
    }

    pub(super) fn write_row(
        &mut self,
        number: u64,
        diverges: bool,
        halves: &[Option<Vec<String>>],
        out: &mut impl Write,
    ) -> io::Result<()> {
        for cells in halves.iter().flatten() {
            self.widen(number, cells);
        }
        let blank = vec![String::new(); self.columns.len()];
        let cells = |play: usize| halves[play].as_deref().unwrap_or(&blank);
        let width = self.number_width;
        let mut line = format!("{number:>width$}{}", self.half(cells(0), None));
        if self.paired {
            let marker = if diverges {
                format!("{WARNING}>{WARNING:#}")
            } else {
                " ".to_owned()
            };
            let same = !self
                .shown()
                .any(|(place, _)| differs(&cells(0)[place], &cells(1)[place]));
            let divider = if same { '|' } else { '*' };
            line = format!(
                "{marker} {line}  {divider}{}",
                self.half(cells(1), Some(cells(0)))
            );
        }
        writeln!(out, "{}", line.trim_end())
    }
}
