//! How `solve` was asked to read and answer a case.

use crate::catalogue::dice::{Extension, ProgressReporter, Puzzle};
use crate::text::Text;

/// Plays a case by the rules that `--mistake` asks for.
pub(super) type ByMistake<'a, Case> = &'a dyn Fn(&Case) -> Result<i128, Text>;

pub(super) struct Solver<'a, P: Puzzle> {
    pub(super) puzzle: P,
    pub(super) by_mistake: Option<ByMistake<'a, P::Case>>,
    pub(super) extension: Extension,
    pub(super) strict: bool,
}

impl<P: Puzzle> Solver<'_, P> {
    /// Signed, since a mistaken total may have overflowed. A true one is below 2^92.
    pub(super) fn answer(
        &self,
        case: &P::Case,
        progress: &dyn ProgressReporter,
    ) -> Result<i128, Text> {
        let Some(by_mistake) = self.by_mistake else {
            return Ok(self
                .puzzle
                .answer_with_progress(case, progress)
                .cast_signed());
        };
        // Mistaken rules get none of the solver's shortcuts, and report no steps.
        if !self.puzzle.within_judge_limits(case) {
            progress.announce(&Text::fixed(
                "playing by the mistake's rules",
                "실수가 있는 규칙으로 계산하는 중",
            ));
        }
        by_mistake(case)
    }
}
