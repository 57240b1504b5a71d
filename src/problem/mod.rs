//! What every layer above knows of a problem: text in, text out, and a way to grade.

mod input;
pub(crate) mod lookalike;
#[cfg(test)]
pub(crate) mod toy;

use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;

pub(crate) use input::Input;

use crate::text::Text;
use lookalike::Lookalike;

/// An output, without the space at its end.
pub(crate) type Answer = Arc<str>;

/// The generator behind every seeded choice. Its stream is the same on every platform.
pub(crate) type Rng = rand_pcg::Pcg64Mcg;

pub(crate) fn seeded(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

pub(crate) const MEGABYTE: u64 = 1 << 20;

/// What one run may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Limits {
    /// CPU time, which a busy machine does not inflate.
    pub(crate) time: Duration,
    /// Resident bytes.
    pub(crate) memory: u64,
}

/// The methods without a default are enough for all of `check` and `fix`. An error from any method
/// says that the problem itself is broken, and never becomes a verdict.
pub(crate) trait Problem: Sync {
    /// One word, fit for a file's name.
    fn name(&self) -> &str;
    fn title(&self) -> Text;
    /// The judge's limits for C and C++.
    fn limits(&self) -> Limits;
    /// A random legal input.
    fn generate(&self, rng: &mut Rng) -> Result<Input, Text>;
    fn expected(&self, input: &Input) -> Result<Answer, Text>;

    /// Whether `got` is right. By default, spaces and line ends are alike.
    fn grade(&self, _input: &Input, expected: &str, got: &str) -> Result<bool, Text> {
        Ok(expected.split_whitespace().eq(got.split_whitespace()))
    }

    /// Whether every answer is one integer, which can then be picked out of debug prints.
    fn answer_is_one_number(&self) -> bool {
        false
    }

    /// Inputs to run before any random one, in order.
    fn chosen_inputs(&self) -> &[Input] {
        &[]
    }

    /// Legal inputs that are smaller than `input`, the boldest cuts first.
    fn smaller(&self, _input: &Input) -> Vec<Input> {
        Vec::new()
    }

    /// A random input, perhaps close to one of `inputs`, since rare faults lie close together.
    fn generate_near(&self, _inputs: &[Input], rng: &mut Rng) -> Result<Input, Text> {
        self.generate(rng)
    }

    /// About how many calls and loop rounds a plain solution makes on `input`. Where that is not
    /// known, no loop is called endless, since it may be a long search.
    fn usual_steps(&self, _input: &Input) -> Option<u64> {
        None
    }

    /// How many turns are played, if the input says so and fewer would be legal too.
    fn turns(&self, _input: &Input) -> Option<u64> {
        None
    }

    /// `input` stopped after `turns`, which is from 1 to [`Self::turns`].
    fn first_turns(&self, _input: &Input, _turns: u64) -> Option<Input> {
        None
    }

    /// Other problems that a program may have been written for.
    fn lookalikes(&self) -> Vec<Lookalike> {
        Vec::new()
    }

    /// Where the problem is found, such as its number.
    fn origin(&self) -> Text {
        Text::default()
    }

    /// How a suggested command names it.
    fn arguments(&self) -> String {
        self.name().to_owned()
    }
}
