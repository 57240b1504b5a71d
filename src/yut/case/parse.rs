//! A game's rolls, from text.

use super::{Case, ROLL};
use crate::input::{Next, Position, Scanner, Spacing, surplus};
use crate::text::{Text, text};
use crate::{ErrorKind, InputError};

impl Case {
    /// Reads the game of `count` rolls whose first is next, and the end of its last line.
    pub(crate) fn scan(scanner: &mut Scanner, count: usize) -> Result<Self, InputError> {
        let mut rolls = vec![0; count];
        let values = Spacing::detect(scanner, count, false)?;
        let found = values.read(scanner, &ROLL, &mut rolls)?;
        if found < count {
            let read_options = scanner.read_options();
            if read_options.strict || read_options.open_ended || values == Spacing::Joined {
                return Err(too_few(found, count, scanner.place()));
            }
            scan_further_lines(scanner, &mut rolls, found)?;
        }
        if !scanner.finish_line()? {
            let place = scanner.place();
            let found = surplus(scanner, values, count);
            return Err(wrong_count(ErrorKind::TooMany, &found, count).at(place));
        }
        Ok(Self {
            rolls,
            pieces: Self::JUDGE_PIECES,
        })
    }

    /// Refuses any number after this game.
    pub(crate) fn expect_end(&self, scanner: &mut Scanner) -> Result<(), InputError> {
        if scanner.finish_input()? {
            return Ok(());
        }
        let count = self.rolls.len();
        let problem = text!(
            "found more numbers, expected the end after roll {count}",
            "주사위 수 {count}개가 끝났는데 수가 더 있습니다"
        );
        Err(scanner
            .error(ErrorKind::TooMany, problem)
            .advising(Text::fixed(
                "for several games, one a line, use solve --batch",
                "한 줄에 한 게임씩 여러 게임이라면 solve --batch를 쓰세요",
            )))
    }
}

/// A lone game may be a column, or wrapped. A line longer than the first is neither: the first
/// is then a count of cases, or a game cut short.
fn scan_further_lines(
    scanner: &mut Scanner,
    rolls: &mut [u8],
    width: usize,
) -> Result<(), InputError> {
    let (first_end, count) = (scanner.place(), rolls.len());
    let (mut found, mut end) = (width, first_end);
    while found < count {
        if !scanner.seek_number()? {
            return Err(too_few(found, count, end));
        }
        let line = &mut rolls[found..count.min(found + width)];
        found += Spacing::Spaced.read(scanner, &ROLL, line)?;
        end = scanner.place();
        if scanner.peek()? == Next::Digit {
            return Err(too_few(width, count, first_end));
        }
    }
    let (first, last) = (first_end.line, end.line);
    if first < last {
        scanner.note(text!(
            "read lines {first} to {last} as one game",
            "{first}~{last}번째 줄을 한 게임으로 읽었습니다"
        ));
    }
    Ok(())
}

fn too_few(found: usize, count: usize, place: Position) -> InputError {
    wrong_count(
        ErrorKind::TooFew,
        &text!("{found}", "{found}개입니다"),
        count,
    )
    .at(place)
}

fn wrong_count(kind: ErrorKind, found: &Text, count: usize) -> InputError {
    let rolls = if found.en == "1" { "roll" } else { "rolls" };
    let problem = text!(
        "found {found} {rolls}, expected {count}",
        "주사위 수는 {count}개여야 하는데 {found}";
        found = found
    );
    InputError::new(kind, problem).advising(Text::fixed(
        "for a game of another length, solve and trace take --rolls N",
        "길이가 다른 게임은 solve와 trace에 --rolls N을 붙여서 풉니다",
    ))
}
