//! The trace for the terminal, one play or two side by side.
//!
//! It streams. The first moves are held back, to size the columns and to draw the picture;
//! after them a column only ever widens.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::plays::{NAMES, Plays, WrongPlay, side_by_side};
use super::table::TraceTable;
use crate::Lang;
use crate::catalogue::dice::scene::{Sketch, Step, Viewable};
use crate::terminal::{BAD, FAINT, GOOD, STRONG, WARNING, padded, wrapped};
use crate::text::{Text, text};

/// Moves read before anything is printed. The judge's longest game fits, even with a move too many.
const HELD_BACK: usize = 1024;
/// Two pictures wider than this together go one below the other.
const SCREEN_WIDTH: usize = 110;
const MARKS: Text = Text::fixed(
    "* marks a row that differs, and > the move explained below.",
    "*는 서로 다른 줄, >는 아래에서 설명하는 이동입니다.",
);

pub(crate) fn write_trace<P: Viewable>(
    plays: Plays<'_, P>,
    lang: Lang,
    out: &mut impl Write,
) -> io::Result<()> {
    let (mut rest, model) = (plays.steps, plays.model.as_ref());
    let held: Vec<Vec<P::Step>> = (rest.iter_mut())
        .map(|steps| steps.take(1 + HELD_BACK).collect())
        .collect();
    if let Some(model) = model {
        writeln!(out, "{}\n", wrapped(model.description().get(lang), ""))?;
    }
    let sketches = held
        .iter()
        .map(|steps| plays.puzzle.sketch(plays.case, steps));
    if let Some(sketches) = sketches.collect::<Option<Vec<_>>>() {
        write_sketches(&sketches, lang, out)?;
    }
    let legend = Text::joined([P::LEGEND].into_iter().chain(model.map(|_| MARKS)), " ");
    writeln!(out, "{FAINT}{}{FAINT:#}\n", wrapped(legend.get(lang), ""))?;

    let mut table = TraceTable::new(P::Step::COLUMNS, model.is_some(), lang);
    for step in held.iter().flat_map(|steps| &steps[1..]) {
        table.widen(step.number(), &step.cells(lang));
    }
    table.write_titles(out)?;
    let mut total = held[0][0].total();
    let moves = held.into_iter().zip(rest);
    let moves = moves.map(|(held, rest)| held.into_iter().skip(1).chain(rest));
    for (number, steps) in (plays.window.first..).zip(side_by_side(moves.collect())) {
        total = steps[0].as_ref().map_or(total, Step::total);
        let diverges = model
            .and_then(|it| it.divergence.as_ref())
            .is_some_and(|it| it.number == number);
        let halves = steps
            .iter()
            .map(|step| step.as_ref().map(|step| step.cells(lang)));
        table.write_row(number, diverges, &halves.collect::<Vec<_>>(), out)?;
    }

    if let Some(model) = model {
        write_conclusion(model, plays.puzzle.answer(plays.case), lang, out)
    } else if plays.window.last == u64::MAX {
        let answer = text!("Answer: {total}", "정답: {total}");
        writeln!(out, "\n{STRONG}{}{STRONG:#}", answer.get(lang))
    } else {
        Ok(())
    }
}

fn write_sketches(sketches: &[Sketch], lang: Lang, out: &mut impl Write) -> io::Result<()> {
    let names = NAMES.map(|name| name.get(lang).to_owned());
    match sketches {
        [right, wrong] => {
            let widths = right.lines.iter().chain(&names).map(|line| line.width());
            let width = widths.max().unwrap_or(0) + 6;
            if 2 * width <= SCREEN_WIDTH {
                let left = padded(&names[0], width);
                writeln!(out, "{GOOD}{left}{GOOD:#}{BAD}{}{BAD:#}", names[1])?;
                for (left, right) in right.lines.iter().zip(&wrong.lines) {
                    writeln!(out, "{}", (padded(left, width) + right).trim_end())?;
                }
            } else {
                writeln!(
                    out,
                    "{GOOD}{}{GOOD:#}\n{}\n",
                    names[0],
                    right.lines.join("\n")
                )?;
                writeln!(out, "{BAD}{}{BAD:#}\n{}", names[1], wrong.lines.join("\n"))?;
            }
        }
        _ => writeln!(out, "{}", sketches[0].lines.join("\n"))?,
    }
    let caption = wrapped(sketches[0].caption.get(lang), "");
    writeln!(out, "\n{FAINT}{caption}{FAINT:#}")
}

fn write_conclusion(
    model: &WrongPlay,
    right: u128,
    lang: Lang,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "\n{WARNING}{}{WARNING:#}", model.headline().get(lang))?;
    if let Some(divergence) = &model.divergence {
        writeln!(out, "{}", wrapped(divergence.sentence.get(lang), ""))?;
    }
    if let Some(ending) = &model.ending {
        writeln!(out, "{}", wrapped(ending.get(lang), ""))?;
    }
    let answers = text!(
        "Answer: {GOOD}{right}{GOOD:#}. The wrong play gives: {BAD}{wrong}{BAD:#}.",
        "정답: {GOOD}{right}{GOOD:#}, 틀린 진행의 답: {BAD}{wrong}{BAD:#}";
        wrong = model.answer()
    );
    writeln!(out, "{}", answers.get(lang))
}
