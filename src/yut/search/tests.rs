//! Both searches against a plain one that tries every play.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::super::rules::{Blocked, FINISH, Hop, Rules, START};
use super::super::{Case, Square};
use super::{bounded, layered};

/// The statement itself, on lists of numbers: it shares nothing with the board or the tables.
fn by_the_statement(rolls: &[u8], pieces: &mut [(usize, usize)]) -> u32 {
    let outer: Vec<u32> = (0..=20).map(|step| 2 * step).collect();
    let through =
        |corner: usize, inner: &[u32]| [&outer[..=corner], inner, &[25, 30, 35, 40]].concat();
    let routes = [
        outer.clone(),
        through(5, &[13, 16, 19]),
        through(10, &[22, 24]),
        through(15, &[28, 27, 26]),
    ];
    best_on_routes(&routes, rolls, pieces)
}

fn best_on_routes(routes: &[Vec<u32>; 4], rolls: &[u8], pieces: &mut [(usize, usize)]) -> u32 {
    let Some((&roll, later)) = rolls.split_first() else {
        return 0;
    };
    // Two pieces share a square exactly when the same numbers lie ahead of both.
    let ahead = |(route, index): (usize, usize)| routes[route].get(index..).unwrap_or(&[]);
    let mut best = 0;
    for piece in 0..pieces.len() {
        let (route, index) = pieces[piece];
        let turned = if route == 0 && [5, 10, 15].contains(&index) {
            index / 5
        } else {
            route
        };
        let end = (turned, index + usize::from(roll));
        let taken =
            !ahead(end).is_empty() && pieces.iter().any(|&other| ahead(other) == ahead(end));
        if !ahead((route, index)).is_empty() && !taken && !pieces[..piece].contains(&(route, index))
        {
            pieces[piece] = end;
            best =
                best.max(ahead(end).first().unwrap_or(&0) + best_on_routes(routes, later, pieces));
            pieces[piece] = (route, index);
        }
    }
    best
}

/// Any tables, every piece tried on every roll.
fn by_the_tables(rules: &Rules, rolls: &[u8], nodes: &mut [u8], marks: u64) -> Option<i32> {
    let Some((&roll, later)) = rolls.split_first() else {
        return Some(0);
    };
    let mut best = (rules.may_end_early && nodes.iter().all(|&node| node == FINISH)).then_some(0);
    let order = rules.piece_order.unwrap_or_default();
    if rules.may_pass {
        best = best.max(by_the_tables(rules, later, nodes, marks));
    }
    for piece in 0..nodes.len() {
        let (from, hop) = (nodes[piece], rules.hop(nodes[piece], roll));
        let in_the_way = |other: usize| {
            other != piece && order.unseen != Some(other) && hop.blocked_by >> nodes[other] & 1 == 1
        };
        let finished = hop.blocked_by & Hop::NEVER != 0;
        let blocked = hop.blocked_by & marks != 0 || (0..nodes.len()).any(in_the_way);
        if !finished && blocked && order.stops_at_blocked {
            break;
        } else if finished {
            continue;
        }
        best = best.max(if blocked {
            match rules.blocked {
                Blocked::CannotBeChosen => None,
                Blocked::SpendsTheRoll => by_the_tables(rules, later, nodes, marks),
            }
        } else {
            nodes[piece] = hop.to;
            let rest = by_the_tables(
                rules,
                later,
                nodes,
                marks | u64::from(hop.leaves_mark) << from,
            );
            nodes[piece] = from;
            rest.map(|rest| rest + i32::from(hop.gain))
        });
    }
    best
}

pub(crate) fn assert_searches_agree(rules: &Rules, rolls: &[u8], pieces: usize) {
    let plain = by_the_tables(rules, rolls, &mut vec![START; pieces], 0).map(i32::cast_unsigned);
    assert_eq!(
        bounded::best_play(rules, rolls, pieces).map(|best| best.total),
        plain,
        "{rolls:?}"
    );
    if rules.piece_order.is_none() {
        assert_eq!(
            layered::best_play(rules, rolls, pieces).map(|best| best.total),
            plain,
            "{rolls:?}"
        );
    }
}

fn assert_best_and_legal(rolls: &[u8], pieces: usize) {
    let case = Case::new(rolls).unwrap().with_pieces(pieces).unwrap();
    assert_eq!(
        case.solve(),
        by_the_statement(rolls, &mut vec![(0, 0); pieces]),
        "{rolls:?} {pieces}"
    );
    assert_legal(&case);
}

fn assert_legal(case: &Case) {
    let mut squares = vec![Square::START; case.pieces()];
    let (mut total, mut made) = (0, 0);
    for (played, &roll) in case.moves().zip(case.rolls()) {
        assert_eq!(
            (played.from, played.roll),
            (squares[played.piece - 1], roll)
        );
        assert_ne!(played.from, Square::FINISH);
        assert_eq!(played.to, played.from.after(roll));
        assert!(played.to == Square::FINISH || !squares.contains(&played.to));
        squares[played.piece - 1] = played.to;
        (total, made) = (total + u32::from(played.to.number()), made + 1);
        assert_eq!((played.total, played.number), (total, made));
    }
    assert!(made == case.rolls().len() || squares.iter().all(|&square| square == Square::FINISH));
    assert_eq!(total, case.solve());
}

#[test]
fn every_game_of_up_to_five_rolls_follows_the_statement() {
    for length in 1..=5 {
        for index in 0..5u32.pow(length) {
            let rolls: Vec<u8> = (0..length)
                .map(|turn| (index / 5u32.pow(turn) % 5) as u8 + 1)
                .collect();
            (1..=6).for_each(|pieces| assert_best_and_legal(&rolls, pieces));
        }
    }
}

#[test]
fn a_finished_piece_cannot_be_chosen() {
    assert_eq!(
        Case::new(&[5, 5, 5, 5, 5, 5, 5, 1, 1, 1]).unwrap().solve(),
        138
    );
}

#[test]
fn the_longest_game_ends_when_every_piece_has_finished() {
    let case = Case::new(&[5; 100]).unwrap().with_pieces(6).unwrap();
    assert_eq!((case.solve(), case.moves().count()), (6 * (10 + 30), 6 * 3));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(17825), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn ten_rolls_follow_the_statement(rolls in vec(1..=5u8, 10), pieces in 1..=6usize) {
        assert_best_and_legal(&rolls, pieces);
    }

    #[test]
    fn long_games_of_few_pieces_follow_the_statement(rolls in vec(1..=5u8, 13..=100), pieces in 1..=2usize) {
        assert_best_and_legal(&rolls, pieces);
    }

    #[test]
    fn long_games_are_legal(rolls in vec(1..=5u8, 13..=40), pieces in 3..=4usize) {
        assert_legal(&Case::new(&rolls).unwrap().with_pieces(pieces).unwrap());
    }

    #[test]
    fn both_searches_agree_on_the_true_tables(rolls in vec(1..=5u8, 1..=12), pieces in 1..=3usize) {
        assert_searches_agree(&Rules::TRUE, &rolls, pieces);
    }
}
