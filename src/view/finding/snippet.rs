//! A location's lines of the user's file, numbered and underlined for a terminal.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::Lang;
use crate::check::{Evidence, Role};
use crate::text::{Text, printable};

const COLUMNS: usize = 100;

pub(super) fn snippet(listing: &str, location: &Evidence, lang: Lang) -> String {
    let offset_of_line = |line: usize| {
        listing
            .split_inclusive('\n')
            .take(line - 1)
            .map(str::len)
            .sum::<usize>()
    };
    let start = offset_of_line(location.line);
    let lines = listing[start..offset_of_line(location.end_line + 1)].trim_end();
    let whole = lines.len() - lines.trim_start().len()..lines.len();
    let marked = location.span.as_ref().and_then(|span| {
        let span = span.start.checked_sub(start)?..span.end.checked_sub(start)?;
        lines.get(span.clone()).map(|_| span)
    });
    let marked = marked.unwrap_or(whole);

    // Making text printable changes its length, so each part is made so by itself.
    let [before, inside, after] = [
        &lines[..marked.start],
        &lines[marked.clone()],
        &lines[marked.end..],
    ]
    .map(|part| {
        let lines = part
            .split('\n')
            .map(|line| printable(&line.replace('\t', "    ")));
        lines.collect::<Vec<_>>().join("\n")
    });
    let (level, label) = match location.role() {
        Role::Cause => (Level::ERROR, Text::fixed("the cause", "원인")),
        Role::Symptom => (
            Level::WARNING,
            Text::fixed(
                "seen here; the cause may lie earlier",
                "증상 (원인은 더 앞에 있을 수 있습니다)",
            ),
        ),
    };
    let underline = AnnotationKind::Primary.span(before.len()..before.len() + inside.len());
    let snippet = Snippet::source(format!("{before}{inside}{after}"))
        .line_start(location.line)
        .fold(false)
        .annotation(underline.label(label.get(lang)));
    let renderer = Renderer::styled().term_width(COLUMNS);
    renderer.render(&[Group::with_level(level).element(snippet)])
}
