//! The yut search against a plain enumeration that shares nothing with it.

use jusawi::yut::{Case, Square};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// A piece is a way through the board and a count of steps. Squares inside the ring are negative.
const WAYS: [&[i32]; 4] = [
    &[
        0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    ],
    &[10, -13, -16, -19, -25, -30, -35, 40],
    &[20, -22, -24, -25, -30, -35, 40],
    &[30, -28, -27, -26, -25, -30, -35, 40],
];

#[derive(Clone, Copy, Default, PartialEq)]
struct Piece {
    way: usize,
    steps: usize,
}

impl Piece {
    /// `None` once it has finished.
    fn square(self) -> Option<i32> {
        WAYS[self.way].get(self.steps).copied()
    }

    /// Where this piece goes, if it may.
    fn after(self, roll: u8, pieces: &[Self]) -> Option<Self> {
        let here = self.square()?;
        let from = (1..4)
            .find(|&way| WAYS[way][0] == here)
            .map_or(self, |way| Self { way, steps: 0 });
        let to = Self {
            steps: from.steps + usize::from(roll),
            ..from
        };
        let blocked =
            to.square().is_some() && pieces.iter().any(|other| other.square() == to.square());
        (!blocked).then_some(to)
    }

    fn gain(self) -> u32 {
        self.square().map_or(0, i32::unsigned_abs)
    }
}

fn plain_best(rolls: &[u8], pieces: &mut [Piece]) -> Option<u32> {
    if rolls.is_empty() || pieces.iter().all(|piece| piece.square().is_none()) {
        return Some(0);
    }
    let mut best = None;
    for index in 0..pieces.len() {
        let from = pieces[index];
        if let Some(to) = from
            .after(rolls[0], pieces)
            .filter(|_| !pieces[..index].contains(&from))
        {
            pieces[index] = to;
            best = best.max(plain_best(&rolls[1..], pieces).map(|rest| rest + to.gain()));
            pieces[index] = from;
        }
    }
    best
}

/// Checks that the best play is legal and complete, and returns its total.
fn replayed(case: &Case) -> u32 {
    let (mut pieces, mut total, mut count) = (vec![Piece::default(); case.pieces()], 0, 0);
    for step in case.moves() {
        let roll = case.rolls()[count];
        let to = pieces[step.piece - 1]
            .after(roll, &pieces)
            .expect("a legal move");
        pieces[step.piece - 1] = to;
        (count, total) = (count + 1, total + to.gain());
        assert_eq!(
            (step.number, step.roll, step.gain, step.total),
            (count, roll, to.gain(), total),
            "{case:?}"
        );
        assert_eq!(step.to == Square::FINISH, to.square().is_none(), "{case:?}");
    }
    assert!(
        count == case.rolls().len() || pieces.iter().all(|piece| piece.square().is_none()),
        "{case:?}"
    );
    total
}

fn assert_agrees(rolls: &[u8], pieces: usize) {
    let case = Case::new(rolls).unwrap().with_pieces(pieces).unwrap();
    let best = plain_best(rolls, &mut vec![Piece::default(); pieces]);
    assert_eq!(Some(case.solve()), best, "{case:?}");
    assert_eq!(Some(replayed(&case)), best, "{case:?}");
}

#[test]
fn every_short_game() {
    for length in 1..=5 {
        for code in 0..5_u32.pow(length) {
            let rolls: Vec<u8> = (0..length)
                .map(|place| (code / 5_u32.pow(place) % 5) as u8 + 1)
                .collect();
            (1..=6).for_each(|pieces| assert_agrees(&rolls, pieces));
        }
    }
}

#[test]
fn a_finished_piece_cannot_be_chosen() {
    assert_eq!(Case::parse("5 5 5 5 5 5 5 1 1 1").unwrap().solve(), 138);
}

#[test]
fn the_largest_game_has_a_legal_best_play() {
    let rolls: Vec<u8> = (0..100)
        .map(|turn| [1, 2, 1, 3, 1, 5, 4][turn % 7])
        .collect();
    let case = Case::new(&rolls).unwrap().with_pieces(6).unwrap();
    assert_eq!(replayed(&case), case.solve());
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(200) })]

    #[test]
    fn ten_rolls(rolls in prop::collection::vec(1..=5_u8, 10), pieces in 3..=6_usize) {
        assert_agrees(&rolls, pieces);
    }

    #[test]
    fn games_that_outlast_their_pieces(rolls in prop::collection::vec(4..=5_u8, 11..=100), pieces in 1..=2_usize) {
        assert_agrees(&rolls, pieces);
    }
}
