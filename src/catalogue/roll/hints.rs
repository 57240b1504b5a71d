//! What the search for a patch may know of roll.

use super::Roll;
use crate::puzzle::Puzzle;
use crate::puzzle::hints::{Facts, Mendable, Slip};
use crate::roll::{Case, Die, Heading};

impl Mendable for Roll {
    const SEARCH_SECONDS: u64 = 30;
    const LOCATING_SECONDS: u64 = 5;

    fn facts(self) -> Facts {
        let start = Die::start(self.site());
        let roll = |heading| {
            let mut faces = [0; 6];
            for (before, after) in start.0.into_iter().zip(start.tipped(heading).0) {
                faces[usize::from(before) - 1] = after.into();
            }
            faces
        };
        Facts {
            rolls: Heading::ALL.map(roll).to_vec(),
            ..Facts::default()
        }
    }

    fn slips(mistake_or_stage: &str) -> &'static [Slip] {
        match mistake_or_stage {
            "die" => &[Slip::Roll],
            "turn" => &[Slip::Turn, Slip::Branches],
            "north-south-swapped" | "direction-order" => &[Slip::Branches, Slip::Table],
            "die-spins-on-turn" | "turns-before-first-move" => &[Slip::Extra],
            "die-never-rolls" | "reversal-not-kept" => {
                &[Slip::Sharing, Slip::Name, Slip::Missing, Slip::Variable]
            }
            "rolls-before-wall" | "compares-old-bottom" | "turn-order" => &[Slip::Order],
            "no-roll-at-wall" | "no-turn-after-wall" | "wall-reaction" => {
                &[Slip::Order, Slip::Missing, Slip::Extra]
            }
            "stays-at-wall" => &[Slip::Variable, Slip::Missing],
            "marks-when-popped" | "start-counted-twice" | "kept-between-moves" => {
                &[Slip::Missing, Slip::Guard]
            }
            "square-board-assumed"
            | "rows-for-four"
            | "compares-with"
            | "marks-cleared-square"
            | "scores-other-cell" => &[Slip::Variable],
            "negative-index-wraps" | "wall-index-overruns" => {
                &[Slip::Operator, Slip::Guard, Slip::Wall]
            }
            "wall-bounds" | "fill-bounds" | "marks-cleared-short" => &[Slip::Operator, Slip::Guard],
            "compares-top-face" | "compares-face" | "start-heading" | "start-cell"
            | "size-off-by-one" => &[Slip::Constant],
            "start-face" | "start-die" | "step-offset" | "step-order" | "fill-directions" => {
                &[Slip::Table]
            }
            _ => &[],
        }
    }

    /// A fill of the whole board for every move and for every cell, many times over.
    fn max_steps(self, case: &Case) -> u64 {
        let cells = (case.rows() * case.columns()) as u64;
        (case.move_count() + cells) * (cells * 30 + 1000)
    }
}
