//! What each character means in an input.

use crate::text::{Text, printable, text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Digit(u8),
    /// Parts two numbers, and means nothing more.
    Space,
    /// Parts two rows, as in a printed list of lists.
    Bracket,
    LineEnd,
    /// No text file holds it.
    Binary,
    Other,
}

#[inline]
pub(super) fn class(letter: char) -> Class {
    match letter {
        '0'..='9' => Class::Digit(letter as u8 - b'0'),
        '０'..='９' => Class::Digit((letter as u32 - '０' as u32) as u8),
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Class::LineEnd,
        '[' | ']' | '(' | ')' | '{' | '}' | '［' | '］' | '（' | '）' => Class::Bracket,
        // Between a spreadsheet's fields, around a list's strings, and Markdown's code fence.
        ' ' | ',' | ';' | '，' | '、' | '"' | '\'' | '`' => Class::Space,
        // Invisible: zero-width spaces, direction marks, a byte-order mark from joining files,
        // the Hangul filler, and the Ctrl-Z that ends old Windows files.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{3164}' | '\u{1a}' => Class::Space,
        _ if letter.is_whitespace() => Class::Space,
        _ if letter.is_control() => Class::Binary,
        _ => Class::Other,
    }
}

pub(super) fn is_sign(letter: char) -> bool {
    matches!(letter, '-' | '+' | '−' | '－' | '＋' | '–')
}

pub(super) fn is_fraction_mark(letter: char) -> bool {
    matches!(letter, '.' | '/' | '．')
}

/// A character as a message names it, where it may well be invisible.
pub(super) fn named(letter: Option<char>) -> Text {
    match letter {
        None => Text::fixed("the end of the input", "입력의 끝"),
        Some('\n') => Text::fixed("a line end", "줄바꿈"),
        Some('\r') => Text::fixed("a carriage return (CRLF)", "캐리지 리턴(CRLF)"),
        Some(' ') => Text::fixed("a space", "공백"),
        Some('\t') => Text::fixed("a tab", "탭"),
        Some('\u{feff}') => Text::fixed("a byte-order mark", "BOM"),
        Some(letter) if letter.is_ascii_graphic() || letter.is_alphanumeric() => {
            let letter = printable(&letter.to_string());
            text!("\"{letter}\"", "\"{letter}\"")
        }
        Some(letter) => {
            let code = u32::from(letter);
            text!("the character U+{code:04X}", "문자 U+{code:04X}")
        }
    }
}
