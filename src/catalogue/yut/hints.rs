//! What the search for a patch may know of yut.

use rand::RngExt;

use super::Yut;
use crate::puzzle::hints::{Facts, Mendable, Slip, Stop};
use crate::puzzle::{Puzzle, Rng};
use crate::yut::all_games::ROLLS;
use crate::yut::{Case, Square};

impl Mendable for Yut {
    const SEARCH_SECONDS: u64 = 60;
    const LOCATING_SECONDS: u64 = 8;
    const TOLERATED: Option<&'static str> = Some("finished-piece-moves");

    fn facts(self) -> Facts {
        let route = |corner: Square| {
            let next = |&square: &Square| {
                Some(
                    square
                        .shortcut()
                        .filter(|_| square == corner)
                        .unwrap_or(square.next()),
                )
            };
            let squares = std::iter::successors(Some(Square::START), next)
                .take_while(|&it| it != Square::FINISH);
            squares
                .map(|it| Stop {
                    number: it.number().into(),
                    id: it.index(),
                })
                .collect()
        };
        Facts {
            routes: [0, 10, 20, 30].map(Square::outer).map(route).to_vec(),
            turns: Some(ROLLS),
            ..Facts::default()
        }
    }

    fn slips(mistake_or_stage: &str) -> &'static [Slip] {
        match mistake_or_stage {
            "finished-piece-moves" => &[Slip::Skip, Slip::Jump],
            "finish-index-wraps"
            | "finished-piece-stands-on"
            | "equal-overshoots-block"
            | "finish-wraps-round"
            | "finish-holds-one"
            | "finished-piece-blocks" => &[Slip::Guard],
            "tails-not-shared" | "tail-partly-shared" | "route-not-shared" | "routes-miss"
            | "two-forties" => &[Slip::Identity, Slip::Table],
            "tail-never-blocks" | "equal-numbers-block" | "thirties-block" | "twin-blocks" => {
                &[Slip::Identity, Slip::Guard]
            }
            "blocked-move-passes" | "any-roll-passes" | "later-pieces-skipped" => &[Slip::Jump],
            "no-blocking" | "left-squares-block" => &[Slip::Undo, Slip::Missing],
            "inner-thirty-shortcut" | "shortcut-by-index" | "shortcut-in-passing" => &[Slip::Guard],
            "square-number" | "numbers-swapped" | "next-square" | "lands-wrong" => {
                &[Slip::Table, Slip::Constant]
            }
            "exact-landing-refused"
            | "finish-scores-minus-one"
            | "forty-is-finish"
            | "exact-finish"
            | "stuck-on-forty"
            | "shortcut-missed"
            | "piece-count"
            | "nine-rolls"
            | "piece-never-blocks" => &[Slip::Operator, Slip::Constant],
            "shortcut-off-by-one" => &[Slip::Constant, Slip::Missing],
            _ => &[],
        }
    }

    /// Playing out every choice of pieces in full, square by square, with room to spare.
    fn max_steps(self, case: &Case) -> u64 {
        let turns = case.rolls().len().min(ROLLS) as u32;
        4_u64.pow(turns) * 500 + 100_000
    }

    /// Two in three are a telling game with one or two rolls changed.
    fn fresh_case(self, telling: &[Case], rng: &mut Rng) -> Case {
        if telling.is_empty() || rng.random_ratio(1, 3) {
            return self.drawn_case(rng);
        }
        let mut rolls = telling[rng.random_range(0..telling.len())].rolls().to_vec();
        for _ in 0..rng.random_range(1..=2) {
            rolls[rng.random_range(0..ROLLS)] = rng.random_range(1..=5);
        }
        Case::new(&rolls).expect("the rolls are 1 to 5")
    }

    fn shortened(self, case: &Case, turns: usize) -> Option<Case> {
        Case::new(case.rolls().get(..turns)?).ok()
    }
}
