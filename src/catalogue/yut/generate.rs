//! Games to try a program on, and simpler forms of one.

use rand::RngExt;

use super::mistakes::is_standard;
use super::{Case, Yut};
use crate::puzzle::mistake::Catalogued;
use crate::puzzle::{Generating, Order, Rng, Testable, keep_simpler};
use crate::text::{Text, text};
use crate::yut::all_games::ROLLS;

/// Written by `cargo run --release --example choose_cases`.
const CHOSEN: &str = include_str!("chosen.txt");

struct Family {
    name: &'static str,
    about: Text,
    /// How often each roll from 1 to 5 comes up.
    weights: [u8; 5],
}

static FAMILIES: [Family; 4] = [
    Family {
        name: "random",
        about: Text::fixed("every roll drawn alike", "모든 눈이 무작위"),
        weights: [1, 1, 1, 1, 1],
    },
    Family {
        name: "high",
        about: Text::fixed(
            "mostly large rolls, so pieces finish",
            "큰 눈이 많아 말이 도착함",
        ),
        weights: [1, 1, 2, 3, 5],
    },
    Family {
        name: "low",
        about: Text::fixed(
            "mostly small rolls, so pieces crowd",
            "작은 눈이 많아 말이 몰림",
        ),
        weights: [5, 3, 1, 1, 1],
    },
    Family {
        name: "fives",
        about: Text::fixed(
            "mostly 5, from corner to corner",
            "5가 많아 지름길을 자주 탐",
        ),
        weights: [1, 1, 1, 1, 8],
    },
];

pub(super) fn game(rolls: &[u8]) -> Case {
    Case::new(rolls).expect("generated rolls are 1 to 5")
}

fn weighted_rolls(weights: [u8; 5], count: usize, rng: &mut Rng) -> Vec<u8> {
    let faces: Vec<u8> = (1..)
        .zip(weights)
        .flat_map(|(roll, weight)| std::iter::repeat_n(roll, weight.into()))
        .collect();
    (0..count)
        .map(|_| faces[rng.random_range(0..faces.len())])
        .collect()
}

impl Testable for Yut {
    fn chosen_cases(self) -> Vec<Case> {
        CHOSEN
            .lines()
            .filter_map(|line| self.stored_case(line))
            .collect()
    }

    fn drawn_case(self, rng: &mut Rng) -> Case {
        let weights = FAMILIES[rng.random_range(0..FAMILIES.len())].weights;
        game(&weighted_rolls(weights, ROLLS, rng))
    }

    fn within_judge_limits(self, case: &Case) -> bool {
        is_standard(case)
    }

    /// A 1 is the easiest roll to follow by hand, and then a small one.
    fn complexity(self, case: &Case) -> impl Ord {
        let rolls = case.rolls();
        let above_one = rolls.iter().filter(|&&roll| roll > 1).count();
        (
            above_one,
            rolls.iter().map(|&roll| u32::from(roll)).sum::<u32>(),
            rolls.to_vec(),
        )
    }

    fn simpler(self, case: &Case) -> Vec<Case> {
        let rolls = case.rolls();
        let with = |range: std::ops::Range<usize>, roll: u8| {
            let mut changed = rolls.to_vec();
            changed[range].fill(roll);
            game(&changed)
        };
        let turns = || (0..rolls.len()).rev();
        let mut games: Vec<Case> = [2, 5, 7]
            .into_iter()
            .filter(|&kept| kept < rolls.len())
            .map(|kept| with(kept..rolls.len(), 1))
            .collect();
        games.extend(turns().map(|turn| with(turn..turn + 1, 1)));
        // Taking a roll out keeps what the others do to each other.
        games
            .extend(turns().map(|turn| game(&[&rolls[..turn], &rolls[turn + 1..], &[1]].concat())));
        games.extend(turns().map(|turn| with(turn..turn + 1, (rolls[turn] - 1).max(1))));
        keep_simpler(self, case, games)
    }
}

impl Generating for Yut {
    fn families(self) -> Vec<(&'static str, Text)> {
        FAMILIES
            .iter()
            .map(|family| (family.name, family.about.clone()))
            .collect()
    }

    fn generate(
        self,
        order: &Order<'_>,
        rng: &mut Rng,
        mut take: impl FnMut(&[u8]) -> bool,
    ) -> Result<(), Text> {
        if order.rows.or(order.columns).is_some() || order.moves.is_some() {
            return Err(Text::fixed(
                "yut has no --rows, --columns or --moves; its size is --rolls",
                "yut에는 --rows, --columns, --moves가 없습니다. 크기는 --rolls로 정하세요",
            ));
        }
        let most = Case::MAX_ROLLS;
        let count = Some(order.rolls.unwrap_or(ROLLS)).filter(|count| (1..=most).contains(count));
        let count = count.ok_or_else(|| {
            text!(
                "--rolls must be from 1 to {most}",
                "--rolls는 1 이상 {most} 이하여야 합니다"
            )
        })?;
        let family = FAMILIES
            .iter()
            .find(|family| family.name == order.family)
            .unwrap_or(&FAMILIES[0]);
        take(
            game(&weighted_rolls(family.weights, count, rng))
                .to_string()
                .as_bytes(),
        );
        Ok(())
    }
}
