//! Other problems that a program may have been written for, and inputs that tell.

use std::collections::HashSet;

use super::Puzzle;
use crate::text::Text;

/// How many inputs a guess is tried on.
const GUESS_INPUTS: usize = 4;
/// Cases come without end, and a puzzle may have too few answers that tell.
const MAX_LOOKED_AT: usize = 1000;

/// Another problem, or another site's version, that a program may have been written for.
pub(crate) struct Lookalike {
    pub(crate) note_id: &'static str,
    /// What to tell the user.
    pub(crate) text: Text,
    /// The arguments of `check` for it, if we know that problem.
    pub(crate) arguments: Option<String>,
    /// As many as [`easy_cases`] gives.
    pub(crate) examples: Vec<Example>,
}

#[derive(PartialEq, Eq)]
pub(crate) struct Example {
    pub(crate) input: String,
    pub(crate) answer: u128,
}

/// A few of `cases`, cut to one move so that even a faulty program tends to get them right. Their
/// answers differ and are not tiny, so that a program that misreads them does not by chance.
pub(crate) fn easy_cases<P: Puzzle>(
    puzzle: P,
    cases: impl Iterator<Item = P::Case>,
) -> Vec<P::Case> {
    let mut answers = HashSet::new();
    let cut = cases
        .take(MAX_LOOKED_AT)
        .map(|case| puzzle.prefix(&case, 1).unwrap_or(case));
    let telling = cut.filter(|case| {
        let answer = puzzle.answer(case);
        answer >= 10 && answers.insert(answer)
    });
    telling.take(GUESS_INPUTS).collect()
}
