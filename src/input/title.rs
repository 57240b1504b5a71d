//! Finding where a case begins, below any title.
//!
//! A title may hold digits (`예제 입력 1 복사`), and a line of data may hold a typo. Skipping the
//! second as if it were the first would answer another question, so a line that looks at all like
//! data is never skipped, and each line that is skipped gets a note.

use super::letters::{Class, class, is_fraction_mark, is_sign};
use super::stray::binary;
use super::{ErrorKind, InputError, Position, Scanner};
use crate::text::{Text, printable, text};

const MAX_TITLES: usize = 20;
const LONGEST_TITLE: usize = 1000;
/// The digits of a problem's number.
const LONGEST_LABEL: usize = 5;

impl Scanner<'_> {
    /// Moves to the first number of the input, which must have one.
    pub(crate) fn begin_first_case(&mut self) -> Result<(), InputError> {
        if self.begin_case()? {
            return Ok(());
        }
        let problem = Text::fixed(
            "the input is empty: it ends before any number",
            "입력이 비어 있습니다. 숫자가 하나도 없이 끝납니다",
        );
        Err(self.error(ErrorKind::Empty, problem))
    }

    /// Moves to the first number of the next case. False at the end of the input.
    pub(crate) fn begin_case(&mut self) -> Result<bool, InputError> {
        let mut titles = 0;
        while self.takes_titles && titles < MAX_TITLES {
            match self.skip_spaces()? {
                None => break,
                Some(Class::LineEnd) => self.pass()?,
                Some(_) => {
                    let line = self.line_ahead()?;
                    let blank = line
                        .chars()
                        .all(|letter| matches!(class(letter), Class::Space | Class::Bracket));
                    if !blank && !is_title(&line) || line.len() >= LONGEST_TITLE {
                        break;
                    }
                    if !blank {
                        titles += 1;
                        self.note(skipped(self.place().line, &line));
                    }
                    line.chars().try_for_each(|_| self.pass())?;
                }
            }
        }
        self.takes_titles &= titles > 0 || self.first_case_had_title;
        self.first_case_had_title |= titles > 0;
        self.seek_number()
    }

    /// The rest of this line, or as much as a title may hold.
    fn line_ahead(&mut self) -> Result<String, InputError> {
        let mut length = 0;
        while length < LONGEST_TITLE
            && !matches!(
                self.buffer.at_least(length + 1)?.get(length),
                None | Some(b'\n' | b'\r')
            )
        {
            length += 1;
        }
        // A whole line tells CP949 from UTF-8 better than its first character does.
        if str::from_utf8(&self.buffer.ready()[..length])
            .is_err_and(|error| error.error_len().is_some() || length < LONGEST_TITLE)
        {
            self.buffer.fall_back_on_cp949(0);
        }
        let mut line = String::new();
        while line.len() < LONGEST_TITLE {
            match self
                .buffer
                .letter_at(line.len())?
                .map(|(letter, _)| (letter, class(letter)))
            {
                None | Some((_, Class::LineEnd)) => break,
                Some((letter, Class::Binary)) => {
                    let column = self.place().column + line.chars().count() as u64;
                    return Err(binary(letter).at(Position {
                        column,
                        ..self.place()
                    }));
                }
                Some((letter, _)) => line.push(letter),
            }
        }
        Ok(line)
    }
}

fn is_title(line: &str) -> bool {
    let is_digit = |letter| matches!(class(letter), Class::Digit(_));
    let is_numeric = |word: &str| {
        word.chars().any(is_digit)
            && word
                .chars()
                .all(|letter| is_digit(letter) || is_sign(letter) || is_fraction_mark(letter))
    };
    let words: Vec<&str> = line
        .split(|letter| matches!(class(letter), Class::Space | Class::Bracket))
        .filter(|word| !word.is_empty())
        .collect();
    let all_numeric = |words: &[&str]| words.iter().all(|word| is_numeric(word));
    // A whole header or game, beside a label or a comment; or the start of one.
    if words.windows(3).any(all_numeric) || all_numeric(&words[..words.len().min(2)]) {
        return false;
    }
    // A header with its names written in: `N=3 M=3 K=4`.
    if line
        .split('=')
        .skip(1)
        .filter(|rest| rest.trim_start().starts_with(is_digit))
        .count()
        > 1
    {
        return false;
    }
    let is_word = |word: &&str| {
        word.chars()
            .filter(|letter| letter.is_alphabetic())
            .map(char::len_utf8)
            .sum::<usize>()
            > 1
    };
    // One Latin letter among digits is a typo; two, or a Hangul syllable, are a word. Without a
    // word, only a rule (`-----`) or a label (`#1`) is a title.
    let is_label = !words[0].starts_with(is_digit)
        && !is_numeric(words[0])
        && line.chars().filter(|&letter| is_digit(letter)).count() <= LONGEST_LABEL;
    is_label || words.iter().any(is_word)
}

fn skipped(line_number: u64, line: &str) -> Text {
    const SHOWN: usize = 40;
    let line = line.trim_end();
    let mut title = printable(&line.chars().take(SHOWN).collect::<String>());
    if line.chars().count() > SHOWN {
        title.push_str("...");
    }
    text!(
        "skipped line {line_number} as a title: {title}",
        "{line_number}번째 줄은 제목으로 보고 건너뛰었습니다: {title}"
    )
}

#[cfg(test)]
mod tests {
    use super::is_title;

    #[test]
    fn titles_may_hold_digits_anywhere() {
        for line in [
            "예제 입력 1 복사",
            "1번",
            "23288 주사위 굴리기 2",
            "백준 23288 굴리기 2 예제 1",
            "[예제 2]",
            "#1",
            "Sample Input 1:",
            "N M K",
            "-----",
            "4 x 5 board",
            "2025-03-01 export",
        ] {
            assert!(is_title(line), "{line}");
        }
    }

    #[test]
    fn damaged_data_is_no_title() {
        for line in [
            "4 5 x",
            "4 x 1",
            "4 5 1 // header",
            "입력: 4 5 1",
            "-4 5 1",
            "4.0 5 1",
            "7",
            "12345x2341",
            "l234512341",
            "l 2 3 4 5 1 2 3 4 5",
            "4 5 1e3",
            "4 5 ten",
            "N=3 M=3 K=4",
            "rows = 3, moves = 4",
        ] {
            assert!(!is_title(line), "{line}");
        }
    }
}
