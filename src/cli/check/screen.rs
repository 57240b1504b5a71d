//! One program's report, to fit one screen.

use anstyle::Style;

use super::next::Step;
use crate::check::{Counterexample, Finding, Verdict};
use crate::cli::language::{local, say};
use crate::puzzle::Puzzle;
use crate::source::Note;
use crate::terminal::{BAD, GOOD, STRONG, WARNING, padded, wrapped};
use crate::text::Text;

const LABEL_COLUMNS: usize = 10;

pub(super) fn render(report: &Finding<impl Puzzle>, steps: &[Step]) -> String {
    let mut blocks = vec![headline(report), paragraph(&report.basis())];
    blocks.push(report.compiler_output.join("\n"));
    if let Some(found) = &report.counterexample {
        // Not indented, so that it can be pasted.
        blocks.push(found.case.to_string().trim_end().to_owned());
        blocks.push(comparison(found, report.verdict));
    }
    if let Some(wrong) = &report.first_wrong_move {
        let sentence = wrong.sentence();
        blocks.push(paragraphs(
            [&sentence].into_iter().chain(&wrong.description),
        ));
    }
    blocks.extend(
        report
            .diagnosis
            .iter()
            .map(|it| paragraphs(&it.paragraphs())),
    );
    // If it was written for something else, that matters more than any one input.
    let notes_at = if report.written_for.is_some() {
        1
    } else {
        blocks.len()
    };
    blocks.insert(notes_at, lines(report.notes.iter().map(note)));
    blocks.push(lines(steps.iter().map(step)));
    blocks.retain(|block| !block.is_empty());
    format!("{}\n{}", blocks[0], blocks[1..].join("\n\n"))
}

pub(super) fn style_of<P: Puzzle>(report: &Finding<P>) -> Style {
    match report.verdict {
        Verdict::Accepted if report.warning().is_none() => GOOD,
        Verdict::Accepted | Verdict::ExtraOutput => WARNING,
        _ => BAD,
    }
}

fn headline<P: Puzzle>(report: &Finding<P>) -> String {
    let (source, style, label) = (&report.source, style_of(report), report.verdict.label());
    let warning = report
        .warning()
        .map(|warning| format!("{} {}", say(", WARNING:", " 경고:"), local(&warning)));
    let warning = warning.unwrap_or_default();
    format!(
        "{STRONG}{source}{STRONG:#}: {style}{}{warning}{style:#}",
        local(&label)
    )
}

fn comparison<Case>(found: &Counterexample<Case>, verdict: Verdict) -> String {
    let mut rows = vec![row(say("expected", "정답"), &found.expected.to_string())];
    if !found.got.is_empty() {
        rows.push(row(say("got", "출력"), &found.got));
    } else if verdict == Verdict::WrongAnswer {
        rows.push(row(say("got", "출력"), say("(nothing)", "(없음)")));
    }
    rows.extend(
        found
            .picked_from
            .iter()
            .map(|it| row(say("from", "원문"), it)),
    );
    rows.extend(
        found
            .ending
            .iter()
            .map(|it| row(say("ended", "종료"), local(it))),
    );
    if !found.stderr.is_empty() {
        rows.push(row(say("stderr", "표준 에러"), &found.stderr.join("\n")));
    }
    rows.join("\n")
}

fn row(label: &str, value: &str) -> String {
    let value = value.replace('\n', &format!("\n{}", padded("", LABEL_COLUMNS)));
    format!("{STRONG}{}{STRONG:#}{value}", padded(label, LABEL_COLUMNS))
}

fn note(note: &Note) -> String {
    let (style, mark) = if note.judge_rejects {
        (WARNING, '!')
    } else {
        (STRONG, '-')
    };
    let text = wrapped(local(&note.sentence()), "  ");
    format!("{style}{mark}{style:#} {}", text.trim_start())
}

fn step(Step { purpose, command }: &Step) -> String {
    let command = format!("  {STRONG}{command}{STRONG:#}");
    match local(purpose) {
        "" => command,
        purpose => format!("{purpose}\n{command}"),
    }
}

fn paragraph(text: &Text) -> String {
    wrapped(local(text), "")
}

fn paragraphs<'a>(texts: impl IntoIterator<Item = &'a Text>) -> String {
    lines(texts.into_iter().map(paragraph))
}

fn lines(lines: impl Iterator<Item = String>) -> String {
    lines.collect::<Vec<_>>().join("\n")
}
