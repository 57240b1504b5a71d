//! Why an input was refused, and where.

use std::error::Error;
use std::{fmt, io};

use crate::Lang;
use crate::text::{Text, os_reason, text};

/// What is wrong with an input.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// It holds no numbers.
    Empty,
    /// It is not text.
    Binary,
    /// A sign, a fraction or a word stands where a whole number should.
    NotANumber,
    /// A number lies outside its range.
    OutOfRange,
    /// A header, a row, a board or a game stops short.
    TooFew,
    /// A header, a row, a board or a game goes on too long.
    TooMany,
    /// The header is that of another [`Site`](crate::Site), whose die differs.
    OtherSite,
    /// It passes one of this crate's limits, or the memory that is to be had.
    TooLarge,
    /// It departs from the judge's exact format, where that was asked for.
    NotExact,
    /// Its bytes could not be read. [`Error::source`] has the cause.
    Io,
}

/// A place in the text, counted in characters from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

/// Why an input was refused. It displays as its English [`message`](Self::message).
///
/// ```
/// use jusawi::{ErrorKind, Lang, yut};
///
/// let error = yut::Case::parse("1 2 3 4 5 6 1 2 3 4").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::OutOfRange);
/// assert_eq!((error.line(), error.column()), (Some(1), Some(11)));
/// assert_eq!(
///     error.to_string(),
///     "line 1, column 11: found 6, expected a roll from 1 to 5"
/// );
/// assert!(error.message(Lang::Ko).starts_with("1번째 줄 11번째 글자"));
/// ```
#[derive(Debug)]
pub struct InputError(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    place: Option<Position>,
    problem: Text,
    /// What to do about it, which may name the command's flags.
    advice: Option<Text>,
    cause: Option<io::Error>,
}

impl InputError {
    /// What is wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line, counted from 1. `None` for a case built from values, or if reading failed.
    pub fn line(&self) -> Option<u64> {
        self.0.place.map(|place| place.line)
    }

    /// The column, counted in characters from 1. `None` when [`line`](Self::line) is.
    pub fn column(&self) -> Option<u64> {
        self.0.place.map(|place| place.column)
    }

    /// One line that gives the place, what was found and what was expected.
    pub fn message(&self, lang: Lang) -> String {
        self.text().get(lang).to_owned()
    }

    pub(crate) fn new(kind: ErrorKind, problem: Text) -> Self {
        Self(Box::new(Details {
            kind,
            place: None,
            problem,
            advice: None,
            cause: None,
        }))
    }

    pub(crate) fn unreadable(cause: io::Error) -> Self {
        let problem = text!("cannot be read: {reason}", "읽을 수 없습니다: {reason}"; reason = os_reason(&cause));
        let mut error = Self::new(ErrorKind::Io, problem);
        error.0.cause = Some(cause);
        error
    }

    pub(crate) fn at(mut self, place: Position) -> Self {
        self.0.place = Some(place);
        self
    }

    pub(crate) fn advising(mut self, advice: Text) -> Self {
        self.0.advice = Some(advice);
        self
    }

    #[cfg(feature = "cli")]
    pub(crate) fn advice(&self) -> Option<&Text> {
        self.0.advice.as_ref()
    }

    pub(crate) fn text(&self) -> Text {
        match self.0.place {
            None => self.0.problem.clone(),
            Some(Position { line, column }) => text!(
                "line {line}, column {column}: {problem}",
                "{line}번째 줄 {column}번째 글자: {problem}";
                problem = self.0.problem
            ),
        }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message(Lang::En))
    }
}

impl Error for InputError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        self.0.cause.as_ref().map(|cause| cause as _)
    }
}
