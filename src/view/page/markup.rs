//! Small pieces that several parts of a page use.

use maud::{Markup, html};

use crate::Lang;
use crate::text::Text;
use crate::view::finding::Submission;

pub(super) const TICK: &str = "M4 10.5l4 4 8-9";
pub(super) const CROSS: &str = "M5 5l10 10M15 5L5 15";
const DASH: &str = "M5 10h10";

pub(super) fn icon(path: &str) -> Markup {
    html! { svg.icon viewBox="0 0 20 20" aria-hidden="true" { path d=(path) {} } }
}

/// A message, with what stands between backticks set as code.
pub(super) fn prose(text: &Text, lang: Lang) -> Markup {
    let text = text.get(lang);
    if text.matches('`').count() % 2 == 1 {
        return html! { (text) };
    }
    html! {
        @for (place, part) in text.split('`').enumerate() {
            @if place % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

/// Hides the home folder in a tool's message, since it would show students the tutor's account
/// name.
pub(super) fn without_home(words: &str) -> String {
    let home = dirs::home_dir().filter(|it| it.parent().is_some());
    let home = home.map(|it| it.join("").to_string_lossy().into_owned());
    let spellings = home
        .iter()
        .flat_map(|it| [it.clone(), it.replace('\\', "/")]);
    spellings.fold(words.to_owned(), |words, home| words.replace(&home, "~/"))
}

/// A long path breaks after a folder rather than within a name.
pub(super) fn file_name(source: &str) -> Markup {
    html! { @for part in source.split_inclusive(['/', '\\']) { (part) wbr; } }
}

pub(super) fn verdict(submission: &Submission, lang: Lang) -> Markup {
    let (class, sign) = match submission.finding() {
        _ if submission.is_accepted() => ("verdict", TICK),
        Some(finding) if finding.written_for.is_none() => ("verdict wrong", CROSS),
        _ => ("verdict neutral", DASH),
    };
    html! { span class=(class) { (icon(sign)) (submission.label().get(lang)) } }
}
