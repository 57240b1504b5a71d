//! Errors for what is no number at all.

use super::letters::{Class, class, is_fraction_mark, is_sign};
use super::{ErrorKind, InputError, Position, Scanner};
use crate::text::{Text, printable, text};

/// What should have come instead.
#[derive(Debug, Clone, Copy)]
pub(super) enum Awaited {
    Number,
    LineEnd,
    End,
}

impl Scanner<'_> {
    /// The error for the word that began at `place` with `word`, and goes on here.
    #[cold]
    pub(super) fn stray_word(
        &mut self,
        mut word: String,
        place: Position,
        awaited: Awaited,
    ) -> Result<InputError, InputError> {
        const SHOWN: usize = 24;
        let mut offset = 0;
        while let Some((letter, length)) = self.buffer.letter_at(offset)? {
            match class(letter) {
                Class::Binary => return Ok(binary(letter).at(place)),
                Class::Digit(_) | Class::Other if word.chars().count() < SHOWN => word.push(letter),
                Class::Digit(_) | Class::Other => {
                    word.push_str("...");
                    break;
                }
                _ => break,
            }
            offset += length;
        }
        let (expected, word) = (expected(&word, awaited), printable(&word));
        let problem = text!(
            "found \"{word}\", expected {expected}",
            "{expected} 하는데 \"{word}\"입니다";
            expected = expected
        );
        let error = InputError::new(ErrorKind::NotANumber, problem).at(place);
        if !word.contains(char::REPLACEMENT_CHARACTER) {
            return Ok(error);
        }
        Ok(error.advising(Text::fixed(
            "these bytes are not UTF-8, UTF-16 or CP949; save the input as UTF-8",
            "UTF-8, UTF-16, CP949 중 어느 것으로도 읽히지 않습니다. 입력을 UTF-8로 저장하세요",
        )))
    }
}

fn expected(word: &str, awaited: Awaited) -> Text {
    let numeric = word
        .chars()
        .any(|letter| matches!(class(letter), Class::Digit(_)))
        && !word.chars().any(char::is_alphabetic);
    match awaited {
        Awaited::LineEnd => Text::fixed("the end of the line", "여기서 줄이 끝나야"),
        Awaited::End => Text::fixed("the end of the input", "여기서 입력이 끝나야"),
        Awaited::Number if numeric && word.starts_with(is_sign) => {
            Text::fixed("a whole number without a sign", "부호 없는 정수가 와야")
        }
        Awaited::Number if numeric && word.contains(is_fraction_mark) => Text::fixed(
            "a whole number, not a fraction",
            "소수나 분수가 아닌 정수가 와야",
        ),
        Awaited::Number => Text::fixed("a whole number", "정수가 와야"),
    }
}

pub(super) fn binary(letter: char) -> InputError {
    let code = u32::from(letter);
    let problem = text!(
        "found binary data (byte 0x{code:02X}), expected text",
        "텍스트가 아닌 바이너리 데이터(0x{code:02X})가 있습니다"
    );
    InputError::new(ErrorKind::Binary, problem).advising(Text::fixed(
        "save the input as plain text (.txt)",
        "입력을 일반 텍스트(.txt)로 저장하세요",
    ))
}
