//! Games to try a program on.

use rand::RngExt;

use super::Case;
use crate::problem::Rng;
use crate::text::Text;
use crate::yut::rules::{Position, Rules};

pub(super) struct Family {
    pub(super) name: &'static str,
    pub(super) about: Text,
    /// How often each roll from 1 to 5 comes up.
    pub(super) weights: [u8; 5],
}

pub(super) static FAMILIES: [Family; 4] = [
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

pub(super) fn weighted_rolls(weights: [u8; 5], count: usize, rng: &mut Rng) -> Vec<u8> {
    let faces: Vec<u8> = (1..)
        .zip(weights)
        .flat_map(|(roll, weight)| std::iter::repeat_n(roll, weight.into()))
        .collect();
    (0..count)
        .map(|_| faces[rng.random_range(0..faces.len())])
        .collect()
}

/// How many plays of the first rolls are legal. A learner's search takes time in proportion: rolls
/// that repeat make pieces block each other, and so make a cheap game.
pub(crate) fn search_size(case: &Case) -> u64 {
    /// The later rolls would cost us more to count than they change the ranking.
    const COUNTED_ROLLS: usize = 8;
    fn plays(position: Position, rolls: &[u8]) -> u64 {
        let Some((&roll, later)) = rolls.split_first() else {
            return 1;
        };
        let mut count = 0;
        TRUE_RULES.each_choice(&position, roll, |choice| {
            if let Some((next, _)) = TRUE_RULES.follow(position, roll, choice) {
                count += plays(next, later);
            }
        });
        count
    }
    static TRUE_RULES: Rules = Rules::TRUE;
    let rolls = case.rolls();
    plays(
        Position::start(case.pieces()),
        &rolls[..rolls.len().min(COUNTED_ROLLS)],
    )
}
