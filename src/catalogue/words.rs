//! Lists inside a sentence.

use crate::text::{Text, text};

/// "a, b and c"; in Korean, "a, b, c".
pub(super) fn all_of(parts: impl IntoIterator<Item = Text>) -> Text {
    listed(parts, "and")
}

/// "a, b or c"; in Korean, "a, b, c".
pub(super) fn any_of(parts: impl IntoIterator<Item = Text>) -> Text {
    listed(parts, "or")
}

fn listed(parts: impl IntoIterator<Item = Text>, conjunction: &str) -> Text {
    let mut parts: Vec<Text> = parts.into_iter().collect();
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() {
        return last;
    }
    text!("{rest} {conjunction} {last}", "{rest}, {last}"; rest = Text::joined(parts, ", "), last = last)
}
