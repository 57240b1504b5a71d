//! What `solve` and `gen` hand to a puzzle, and take from it.

use crate::input::Scanner;
use crate::text::Text;

/// A game larger or smaller than the judge's, as `--rolls` and `--pieces` ask for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Extension {
    pub(crate) rolls: Option<usize>,
    pub(crate) pieces: Option<usize>,
}

/// What `gen` is asked for. A size left out is drawn within the judge's limits.
pub(crate) struct GenRequest<'a> {
    pub(crate) family: &'a str,
    pub(crate) rows: Option<usize>,
    pub(crate) columns: Option<usize>,
    pub(crate) moves: Option<u64>,
    pub(crate) rolls: Option<usize>,
}

/// Where a solver says what is taking so long.
pub(crate) trait ProgressReporter {
    /// Shows the message, unless the work has only just begun.
    fn report(&self, message: &dyn Fn() -> Text);
    /// Shows the message at once, before work that may be long and has no steps to report.
    fn announce(&self, message: &Text);
}

/// Answers that are quicker to look up than to work out.
pub(crate) trait AnswerTable<Case> {
    fn answer(&self, case: &Case) -> u128;
    /// Adds to `answers` a line for each plainly written case that has arrived; returns how many.
    fn answer_plain_lines(&mut self, scanner: &mut Scanner, answers: &mut Vec<u8>) -> u64;
}
