//! A row of one-digit values, typed with spaces (`4 1 2`) or without (`412`).
//!
//! Digits that touch are taken apart only when they are the whole row. In `4 12`, the 12 is one
//! value, and out of range.

use super::letters::{Class, class};
use super::scanner::MAX_DIGITS;
use super::{InputError, Limit, Next, Number, Scanner};
use crate::text::{Text, text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spacing {
    Spaced,
    Joined,
}

impl Spacing {
    /// How the row of `count` values that begins here is typed. One that `shares_line` with other
    /// rows has only its length to show that it is whole.
    pub(crate) fn detect(
        scanner: &mut Scanner,
        count: usize,
        shares_line: bool,
    ) -> Result<Self, InputError> {
        if scanner.read_options().strict || matches!(scanner.ready(), [b'0'..=b'9', b' ', ..]) {
            return Ok(Self::Spaced);
        }
        let (mut offset, mut digits, mut spaces) = (0, 0, 0);
        let mut alone = true;
        while digits <= MAX_DIGITS && spaces <= MAX_DIGITS {
            let Some((letter, length)) = scanner.buffer.letter_at(offset)? else {
                break;
            };
            match class(letter) {
                Class::Digit(_) if spaces == 0 => digits += 1,
                Class::Space => spaces += 1,
                class => {
                    alone = matches!(class, Class::LineEnd | Class::Bracket);
                    break;
                }
            }
            offset += length;
        }
        let joined = match digits {
            0 | 1 => false,
            _ if digits > MAX_DIGITS => true,
            _ if shares_line => digits == count,
            // A lone 12 is more likely a value than the start of a longer row.
            _ => alone && (digits > 2 || digits == count),
        };
        Ok(if joined { Self::Joined } else { Self::Spaced })
    }

    /// Fills `values`, or as many as the row has left, and returns how many.
    pub(crate) fn read(
        self,
        scanner: &mut Scanner,
        limit: &Limit,
        values: &mut [u8],
    ) -> Result<usize, InputError> {
        let mut count = 0;
        while count < values.len() {
            if !scanner.read_options().strict {
                // The last value goes the slow way, which leaves the scanner just behind it.
                let last = values.len() - 1;
                count += self.read_plain(scanner, limit, &mut values[count..last]);
            }
            let Some(number) = self.next(scanner)? else {
                break;
            };
            values[count] = limit.admit(number)? as u8;
            count += 1;
        }
        Ok(count)
    }

    /// Takes the values that have arrived as ASCII digits in range, plainly separated.
    fn read_plain(self, scanner: &mut Scanner, limit: &Limit, values: &mut [u8]) -> usize {
        let text = scanner.ready();
        let (mut rest, mut count) = (text, 0);
        for slot in values {
            let (digit, after) = match (self, rest) {
                (Self::Joined, [digit, after @ ..])
                | (
                    Self::Spaced,
                    [digit, b',', b' ', after @ ..] | [digit, b' ' | b'\t' | b',', after @ ..],
                ) => (digit, after),
                _ => break,
            };
            *slot = digit.wrapping_sub(b'0');
            if !limit.holds((*slot).into()) {
                break;
            }
            (rest, count) = (after, count + 1);
        }
        let length = text.len() - rest.len();
        scanner.advance(length);
        count
    }

    fn next(self, scanner: &mut Scanner) -> Result<Option<Number>, InputError> {
        if self == Self::Spaced {
            let found = scanner.peek()? == Next::Digit;
            return found.then(|| scanner.number()).transpose();
        }
        let place = scanner.place();
        let number = scanner.digit()?.map(|digit| Number {
            value: digit.into(),
            place,
        });
        if number.is_none()
            && scanner
                .buffer
                .letter_at(0)?
                .is_some_and(|(letter, _)| class(letter) != Class::Space)
        {
            // A stray letter is a better thing to report than the short row that it makes.
            scanner.peek()?;
        }
        Ok(number)
    }

    /// Whether the digits that touch go on.
    pub(crate) fn runs_on(scanner: &mut Scanner) -> Result<bool, InputError> {
        let letter = scanner.buffer.letter_at(0)?;
        Ok(letter.is_some_and(|(letter, _)| matches!(class(letter), Class::Digit(_))))
    }
}

/// The text after the line end that `text` begins with, if that is a usual one.
#[inline]
pub(crate) fn after_plain_line_end(text: &[u8], strict: bool) -> Option<&[u8]> {
    match text {
        [b'\n', rest @ ..] => Some(rest),
        _ if strict => None,
        [b'\r', b'\n', rest @ ..] | [b' ', b'\n', rest @ ..] | [b' ', b'\r', b'\n', rest @ ..] => {
            Some(rest)
        }
        _ => None,
    }
}

/// How many values a row has that goes on here, after the `expected` ones. It soon stops counting.
pub(crate) fn surplus(scanner: &mut Scanner, values: Spacing, expected: usize) -> Text {
    const MAX_COUNTED: usize = 1000;
    for extra in 0..MAX_COUNTED {
        match scanner.peek() {
            Ok(Next::Digit) if values.next(scanner).is_ok() => {}
            Ok(Next::Digit) | Err(_) => break,
            Ok(_) => {
                let count = expected + extra;
                return text!("{count}", "{count}개입니다");
            }
        }
    }
    text!("more than {expected}", "그보다 많습니다")
}
