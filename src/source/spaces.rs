//! No-break and invisible spaces, which come with text copied from a web page.

use super::edit::Edit;
use super::note::Note;
use super::repair::Repair;
use super::syntax::{Node, Syntax};
use crate::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Within {
    Code,
    String,
    Comment,
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn is_odd(letter: char) -> bool {
    is_invisible(letter) || (letter.is_whitespace() && !letter.is_ascii())
}

/// Replaces every such space in the file, if one is `within` that kind of text. A web page changes
/// those in strings too.
pub(super) fn repair(syntax: &Syntax, within: Within) -> Option<Repair> {
    let source = syntax.source;
    let odd: Vec<_> = source.text().match_indices(is_odd).collect();
    let (first, _) = odd.iter().find(|(at, letter)| {
        kind_of_text(syntax.root.covering(&(*at..at + letter.len()))) == within
    })?;
    let edits = odd.iter().map(|&(at, letter)| {
        let plain = if letter.contains(is_invisible) {
            ""
        } else {
            " "
        };
        Edit::replace(at..at + letter.len(), plain)
    });
    let note = Note {
        id: "odd-spaces",
        line: Some(source.user_line(*first)),
        judge_rejects: true,
        text: Text::fixed(
            "It has no-break or invisible spaces, as text copied from a web page does. We made them plain spaces.",
            "웹 페이지에서 복사할 때 섞이는 특수 공백 문자가 있어 보통 공백으로 바꿔 실행했습니다.",
        ),
    };
    Some(Repair {
        note: Some(note),
        ..Repair::silent(edits.collect::<Vec<_>>())
    })
}

fn kind_of_text(node: Node) -> Within {
    let is_in = |word: &str| node.ancestors().any(|it| it.rule().contains(word));
    if is_in("comment") {
        Within::Comment
    } else if is_in("string") || is_in("char") {
        Within::String
    } else {
        Within::Code
    }
}
