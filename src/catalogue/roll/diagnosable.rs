//! Roll's part in a diagnosis.

use rand::RngExt;

use super::generate::{JUDGE_MOVES, greatest_value, rows_of};
use super::mistakes::{Mistake, WALL_INDEX_OVERRUNS};
use super::{Case, Roll, bottom_table, divergence};
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::diagnosable::{Diagnosable, NumberOutcome, Observation, Observations};
use crate::catalogue::dice::mistake::Catalogued;
use crate::problem::Rng;
use crate::text::Text;

impl Diagnosable for Roll {
    const RULES_COST: u64 = 200;

    fn play_cost(case: &Case) -> u64 {
        200 + 20 * length(case)
    }

    fn is_short(case: &Case) -> bool {
        length(case) < 120
    }

    fn nearby(self, case: &Case, rng: &mut Rng) -> Case {
        let mut rows = rows_of(case);
        for _ in 0..rng.random_range(1..=2) {
            let (row, column) = (
                rng.random_range(0..case.rows()),
                rng.random_range(0..case.columns()),
            );
            rows[row][column] = rng.random_range(1..=greatest_value(case.site()));
        }
        let moves = (case.move_count() + rng.random_range(0..4)).clamp(1, JUDGE_MOVES);
        let changed = Case::new(&rows, moves, case.site()).ok();
        changed
            .filter(|changed| self.within_judge_limits(changed))
            .unwrap_or_else(|| self.drawn_case(rng))
    }

    fn divergence(self, mistakes: &[Mistake], case: &Case) -> Option<(u64, Text)> {
        divergence::first(&self.rules(mistakes), case)
    }

    fn fit(seen: &mut Observations<'_, Self>) -> Option<Mistake> {
        bottom_table::fit(seen)
    }

    /// A die that leaves the board in C or C++ lands on the array's zeroed margin, and scores nothing.
    fn shows_overrun(self, mistake: Mistake, run: &Observation<Case>) -> bool {
        let last_gain = run.case.moves().last().map_or(0, |made| made.gain);
        let scored_nothing =
            run.outcome == NumberOutcome::Answer(run.expected - i128::from(last_gain));
        run.outcome == NumberOutcome::Crash
            || mistake.kind.name == WALL_INDEX_OVERRUNS && scored_nothing
    }
}

fn length(case: &Case) -> u64 {
    case.move_count() + (case.rows() * case.columns()) as u64
}
