//! The roll solver against a plain one that shares nothing with it.

use std::collections::HashMap;

use jusawi::Site;
use jusawi::roll::{Case, Face};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

type Board = Vec<Vec<u8>>;

/// The die as its unfolded net: a ring of four faces down the page, and one on either side.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Plain {
    row: i32,
    column: i32,
    down: i32,
    right: i32,
    /// North, top, south, bottom.
    ring: [u8; 4],
    west: u8,
    east: u8,
}

impl Plain {
    fn start(site: Site) -> Self {
        let ring = if site == Site::Boj {
            [2, 1, 5, 6]
        } else {
            [5, 1, 2, 6]
        };
        Self {
            row: 0,
            column: 0,
            down: 0,
            right: 1,
            ring,
            west: 4,
            east: 3,
        }
    }

    fn tip(&mut self, board: &Board) {
        if at(board, self.row + self.down, self.column + self.right).is_none() {
            (self.down, self.right) = (-self.down, -self.right);
        }
        self.row += self.down;
        self.column += self.right;
        let [_, top, _, bottom] = self.ring;
        match (self.down, self.right) {
            (1, _) => self.ring.rotate_right(1),
            (-1, _) => self.ring.rotate_left(1),
            (_, 1) => {
                (self.ring[1], self.east, self.ring[3], self.west) =
                    (self.west, top, self.east, bottom)
            }
            _ => {
                (self.ring[1], self.west, self.ring[3], self.east) =
                    (self.east, top, self.west, bottom)
            }
        }
    }

    fn turn(&mut self, value: u8) {
        if self.ring[3] > value {
            (self.down, self.right) = (self.right, -self.down);
        } else if self.ring[3] < value {
            (self.down, self.right) = (-self.right, self.down);
        }
    }

    fn play(&mut self, board: &Board, gains: &[Vec<u64>]) -> u64 {
        self.tip(board);
        self.turn(board[self.row as usize][self.column as usize]);
        gains[self.row as usize][self.column as usize]
    }
}

fn at(board: &Board, row: i32, column: i32) -> Option<u8> {
    board.get(row as usize)?.get(column as usize).copied()
}

/// What landing on each cell scores, by labelling the whole board.
fn gains(board: &Board) -> Vec<Vec<u64>> {
    let mut gains = vec![vec![0; board[0].len()]; board.len()];
    for row in 0..board.len() {
        for column in 0..board[0].len() {
            if gains[row][column] > 0 {
                continue;
            }
            let (value, mut region, mut done) =
                (board[row][column], vec![(row as i32, column as i32)], 0);
            gains[row][column] = 1;
            while let Some(&(row, column)) = region.get(done) {
                for (row, column) in [
                    (row - 1, column),
                    (row + 1, column),
                    (row, column - 1),
                    (row, column + 1),
                ] {
                    if at(board, row, column) == Some(value)
                        && gains[row as usize][column as usize] == 0
                    {
                        gains[row as usize][column as usize] = 1;
                        region.push((row, column));
                    }
                }
                done += 1;
            }
            for &(row, column) in &region {
                gains[row as usize][column as usize] = region.len() as u64 * u64::from(value);
            }
        }
    }
    gains
}

/// The total after any number of moves, by remembering every state.
fn plain_total(board: &Board, moves: u64, site: Site) -> u128 {
    let (gains, mut die) = (gains(board), Plain::start(site));
    let (mut seen, mut totals) = (HashMap::new(), vec![0]);
    for done in 0..moves {
        if let Some(first) = seen.insert(die, done) {
            let (lap, lap_score) = (done - first, totals[done as usize] - totals[first as usize]);
            let (laps, rest) = ((moves - first) / lap, (moves - first) % lap);
            return u128::from(laps) * lap_score + totals[(first + rest) as usize];
        }
        totals.push(totals[done as usize] + u128::from(die.play(board, &gains)));
    }
    totals[moves as usize]
}

/// Checks each of the first `moves` moves, and the totals for that many and for the most.
fn assert_agrees(board: &Board, moves: u64, site: Site) {
    let case = Case::new(board, moves, site).unwrap();
    let (gains, mut die, mut total) = (gains(board), Plain::start(site), 0);
    let mut count = 0;
    for step in case.moves() {
        let gain = die.play(board, &gains);
        (count, total) = (count + 1, total + u128::from(gain));
        assert_eq!(
            (
                step.number,
                step.to.row as i32,
                step.to.column as i32,
                step.die.face(Face::Bottom),
                step.gain,
                step.total
            ),
            (count, die.row, die.column, die.ring[3], gain, total),
            "{case}"
        );
    }
    assert_eq!((count, case.solve()), (moves, total), "{case}");
    let endless = Case::new(board, Case::MAX_MOVES, site).unwrap();
    assert_eq!(
        endless.solve(),
        plain_total(board, Case::MAX_MOVES, site),
        "{endless}"
    );
}

fn board_of(rows: usize, columns: usize, mut value: impl FnMut(usize, usize) -> u8) -> Board {
    (0..rows)
        .map(|row| (0..columns).map(|column| value(row, column)).collect())
        .collect()
}

fn every_board(rows: usize, columns: usize, values: &[u8]) -> impl Iterator<Item = Board> {
    (0..values.len().pow((rows * columns) as u32)).map(move |code| {
        board_of(rows, columns, |row, column| {
            values[code / values.len().pow((row * columns + column) as u32) % values.len()]
        })
    })
}

#[test]
fn every_tiny_board() {
    let all = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    for (rows, columns, values, site) in [
        (2, 2, &all[..], Site::Boj),
        (2, 2, &all[..6], Site::Codetree),
        // 8 and 9 steer as 7 does.
        (2, 3, &all[..7], Site::Boj),
        (3, 2, &all[..7], Site::Boj),
        (3, 3, &[2, 4, 5], Site::Codetree),
    ] {
        for (index, board) in every_board(rows, columns, values).enumerate() {
            assert_agrees(&board, index as u64 % 41, site);
        }
    }
}

/// Steers the die to the left, round and round toward the middle. It leaves the rest of `board`.
fn spiral(mut board: Board) -> Board {
    let mut free = board_of(board.len(), board[0].len(), |_, column| {
        u8::from(column > 0)
    });
    let mut die = Plain::start(Site::Boj);
    loop {
        die.tip(&board);
        let (row, column) = (die.row as usize, die.column as usize);
        if free[row][column] == 0 {
            return board;
        }
        free[row][column] = 0;
        board[row][column] = match at(&free, die.row + die.down, die.column + die.right) {
            _ if (row, column) == (0, 1) => 1,
            Some(1) => die.ring[3],
            _ => 9,
        };
        die.turn(board[row][column]);
    }
}

#[test]
fn long_walks() {
    for (rows, columns) in [(300, 301), (3000, 7), (4, 5000), (129, 128), (200, 32)] {
        let board = spiral(board_of(rows, columns, |_, _| 8));
        let cells = rows * (columns - 1);
        let case = Case::new(&board, cells as u64, Site::Boj).unwrap();
        let landed: std::collections::HashSet<_> = case.moves().map(|step| step.to).collect();
        assert_eq!(landed.len(), cells);
        assert_agrees(&board, 3 * cells as u64, Site::Boj);
    }
}

#[test]
fn giant_regions() {
    let winds = |along: usize, across: usize, length: usize| match across % 4 {
        1 => along == length - 1,
        3 => along == 0,
        _ => true,
    };
    for (rows, columns) in [(900, 1000), (60_000, 5), (5, 60_000), (3000, 64)] {
        assert_agrees(&board_of(rows, columns, |_, _| 4), 100, Site::Boj);
        // One corridor that winds through the whole board, along the rows and along the columns.
        assert_agrees(
            &board_of(rows, columns, |row, column| {
                2 + u8::from(winds(column, row, columns))
            }),
            100,
            Site::Boj,
        );
        assert_agrees(
            &board_of(rows, columns, |row, column| {
                2 + u8::from(winds(row, column, rows))
            }),
            100,
            Site::Boj,
        );
    }
}

#[test]
fn more_giant_regions_than_get_a_bitmap() {
    // Going east, the die's bottom shows 3, 1, 4, 6, so it crosses one tall stripe after another.
    let board = board_of(20_000, 9, |_, column| [6, 3, 1, 4][column % 4]);
    assert_agrees(&board, 50, Site::Boj);
}

/// Widths on both sides of each change in how rows are packed.
fn widths() -> impl Strategy<Value = usize> {
    prop_oneof![
        2..=20_usize,
        31..=33_usize,
        63..=66_usize,
        127..=130_usize,
        191..=200_usize
    ]
}

/// Boards from noise to one near-solid region.
fn boards() -> impl Strategy<Value = Board> {
    (2..=70_usize, widths(), 1..=9_u8, 0..=9_u8, any::<u64>()).prop_map(
        |(rows, columns, common, share, mut seed)| {
            board_of(rows, columns, |_, _| {
                seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                if (seed >> 50) % 10 < share.into() {
                    common
                } else {
                    (seed >> 33) as u8 % 9 + 1
                }
            })
        },
    )
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(1000) })]

    #[test]
    fn random_boards(board in boards(), moves in 0..2000_u64) {
        assert_agrees(&board, moves, Site::Boj);
    }

    #[test]
    fn random_codetree_boards(board in boards(), moves in 0..2000_u64) {
        let side = board.len().min(board[0].len());
        assert_agrees(&board_of(side, side, |row, column| board[row][column] % 6 + 1), moves, Site::Codetree);
    }

    #[test]
    fn a_walk_along_the_top_row_meets_many_regions(mut board in boards()) {
        for (column, value) in board[0].iter_mut().enumerate() {
            *value = [6, 3, 1, 4][column % 4];
        }
        assert_agrees(&board, 500, Site::Boj);
    }

    #[test]
    fn any_number_of_moves(board in boards(), moves in 0..=Case::MAX_MOVES) {
        prop_assert_eq!(Case::new(&board, moves, Site::Boj).unwrap().solve(), plain_total(&board, moves, Site::Boj));
    }

    #[test]
    fn skipping_reaches_the_move_that_walking_does(board in boards(), first in 0..600_usize, second in 0..600_usize) {
        let case = Case::new(&board, 1000, Site::Boj).unwrap();
        let walked: Vec<_> = case.moves().collect();
        let mut moves = case.moves();
        prop_assert_eq!(moves.nth(first), Some(walked[first]));
        prop_assert_eq!(moves.nth(second), walked.get(first + 1 + second).copied());
        prop_assert_eq!(case.moves().last(), walked.last().copied());
    }
}
