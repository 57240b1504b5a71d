//! Other problems that a program may have been written for, and inputs that tell.

use std::collections::HashSet;

use super::{Answer, Input, Problem};
use crate::text::Text;

/// How many inputs a guess is tried on.
const GUESS_INPUTS: usize = 4;
/// Inputs come without end, and a problem may have too few different answers.
const MAX_LOOKED_AT: usize = 1000;

/// Another problem, or another site's version, that a program may have been written for.
pub(crate) struct Lookalike {
    pub(crate) note_id: &'static str,
    /// What to tell the user.
    pub(crate) text: Text,
    /// The arguments of `check` for it, if we know that problem.
    pub(crate) arguments: Option<String>,
    /// As many as [`easy_examples`] gives.
    pub(crate) examples: Vec<Example>,
}

#[derive(PartialEq, Eq)]
pub(crate) struct Example {
    pub(crate) input: Input,
    pub(crate) answer: Answer,
}

/// A few of `inputs`, cut to one turn so that even a faulty program tends to get them right. Their
/// answers differ and are not one digit, so that a program that misreads them is not right by chance.
pub(crate) fn easy_examples(
    problem: &dyn Problem,
    inputs: impl Iterator<Item = Input>,
) -> Vec<Example> {
    let mut answers = HashSet::new();
    let example = |input: Input| {
        let input = problem.first_turns(&input, 1).unwrap_or(input);
        let answer = problem.expected(&input).ok()?;
        (answer.len() > 1 && answers.insert(answer.clone())).then_some(Example { input, answer })
    };
    let examples = inputs.take(MAX_LOOKED_AT).filter_map(example);
    examples.take(GUESS_INPUTS).collect()
}
