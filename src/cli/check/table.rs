//! Several programs' reports, a row each, printed as they come.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::screen::style_of;
use crate::check::{Entry, Finding, Verdict};
use crate::cli::language::{local, say};
use crate::puzzle::Puzzle;
use crate::terminal::{BAD, STRONG, padded};
use crate::text::{Text, text};

/// A longer name pushes only its own row aside.
const MAX_NAME_COLUMNS: usize = 48;

pub(super) struct Table {
    name_columns: usize,
    verdict_columns: usize,
}

impl Table {
    pub(super) fn new(entries: &[Entry]) -> Self {
        let widest = entries.iter().map(|entry| entry.name().width()).max();
        Self {
            name_columns: widest.unwrap_or(0).clamp(8, MAX_NAME_COLUMNS),
            verdict_columns: match crate::cli::language::lang() {
                crate::Lang::En => local(&Verdict::MemoryLimit.label()).width(),
                crate::Lang::Ko => warned(&Verdict::Accepted.label()).width(),
            },
        }
    }

    pub(super) fn heading(&self) -> String {
        let (name, verdict) = (say("program", "프로그램"), say("verdict", "결과"));
        let line = self.line(
            name,
            Style::new(),
            verdict,
            say("runs", "실행"),
            say("finding", "내용"),
        );
        format!("{STRONG}{line}{STRONG:#}")
    }

    pub(super) fn row<P: Puzzle>(&self, report: &Finding<P>) -> String {
        let label = report.verdict.label();
        let label = match report.warning() {
            Some(_) => warned(&label),
            None => local(&label).to_owned(),
        };
        let runs = report.runs.to_string();
        self.line(
            &report.source,
            style_of(report),
            &label,
            &runs,
            local(&report.summary()),
        )
    }

    pub(super) fn unjudged(&self, name: &str, why: &Text) -> String {
        let why = local(why).replace('\n', " ");
        self.line(name, BAD, say("Not judged", "채점 불가"), "-", &why)
    }

    fn line(&self, name: &str, style: Style, verdict: &str, runs: &str, finding: &str) -> String {
        let (name, verdict) = (
            padded(name, self.name_columns),
            padded(verdict, self.verdict_columns),
        );
        let indent = padded("", 4_usize.saturating_sub(runs.width()));
        format!("{name}  {style}{verdict}{style:#}  {indent}{runs}  {finding}")
    }
}

fn warned(label: &Text) -> String {
    format!("{}{}", local(label), say(", WARNING", " 경고"))
}

/// `detail` is the command for one program's full report.
pub(super) fn footer<P: Puzzle>(reports: &[Finding<P>], programs: usize, detail: &str) -> String {
    let accepted = reports
        .iter()
        .filter(|it| it.verdict == Verdict::Accepted)
        .count();
    let footer = text!(
        "{accepted} of {programs} accepted. For one program's full report: {detail}",
        "{programs}개 중 {accepted}개가 맞았습니다. 하나를 자세히 보려면: {detail}"
    );
    format!("\n{}", local(&footer))
}
