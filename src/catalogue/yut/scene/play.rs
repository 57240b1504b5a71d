//! From a list of moves to steps that know the whole board.

use std::iter;

use super::step::{Blocked, Stride, Walk};
use crate::catalogue::yut::parting::{self, Side, Step};
use crate::catalogue::yut::{Case, Move, Square};
use crate::puzzle::scene::{Comparison, Divergence};
use crate::text::{Text, text};

pub(super) fn right(case: &Case, moves: impl Iterator<Item = Move>) -> Vec<Stride> {
    let mut strides = vec![Stride::start(case.pieces())];
    for made in moves {
        let before = &strides[strides.len() - 1];
        let walk = Walk {
            piece: made.piece,
            route: route(made.from, made.roll),
        };
        strides.push(Stride {
            blocked: blocked(&before.pieces, made.roll),
            ..before.then(made.roll, Some(walk), made.gain)
        });
    }
    strides
}

fn wrong(case: &Case, steps: Vec<Step>) -> Vec<Stride> {
    // A mistake may bring in a piece too many.
    let pieces = steps
        .iter()
        .filter_map(played)
        .map(|made| made.piece)
        .fold(case.pieces(), usize::max);
    let mut strides = vec![Stride::start(pieces)];
    for step in steps {
        let before = &strides[strides.len() - 1];
        strides.push(match step {
            Step::Passed { roll } => before.then(roll, None, 0),
            Step::Moved { played, route } => {
                let route = iter::once(played.from).chain(route).collect();
                before.then(
                    played.roll,
                    Some(Walk {
                        piece: played.piece,
                        route,
                    }),
                    played.gain,
                )
            }
        });
    }
    strides
}

/// Each play is the best under its own rules, so they may choose differently from the first roll
/// on. What is marked is the first move of the better one that the other's rules do not allow.
pub(super) fn compare(case: &Case, found: parting::Comparison) -> Comparison<'static, Stride> {
    let ending = found.wrong.is_empty().then_some(Text::fixed(
        "With this mistake no game gets through the rolls, so the answer stays 0.",
        "이 실수가 있으면 끝까지 진행할 방법이 없어서 답이 0으로 남습니다.",
    ));
    let mut right = right(case, found.right.iter().filter_map(played));
    let mut wrong = wrong(case, found.wrong);
    let parting = found.parting.map(|parting| {
        let number = parting.at_move;
        let (play, headline) = match parting.side {
            Side::IllegalInWrong => (
                &mut wrong,
                text!(
                    "Too high: move {number} of the wrong play breaks the rules.",
                    "답이 너무 큽니다. 틀린 진행의 {number}번째 이동이 규칙에 어긋납니다."
                ),
            ),
            Side::RefusedInRight => (
                &mut right,
                text!(
                    "Too low: the mistake rules out move {number} of the right play.",
                    "답이 너무 작습니다. 이 실수 때문에 올바른 진행의 {number}번째 이동을 놓칩니다."
                ),
            ),
        };
        if let Some(stride) = play.get_mut(number) {
            stride.disputed = Some(parting.side);
        }
        Divergence {
            number: number as u64,
            headline,
            sentence: parting.how,
        }
    });
    Comparison {
        right: Box::new(right.into_iter()),
        wrong: Box::new(wrong.into_iter()),
        parting,
        ending,
    }
}

fn played(step: &Step) -> Option<Move> {
    match step {
        Step::Moved { played, .. } => Some(*played),
        Step::Passed { .. } => None,
    }
}

fn route(from: Square, roll: u8) -> Vec<Square> {
    let mut route: Vec<Square> = iter::once(from)
        .chain((1..=roll).map(|steps| from.after(steps)))
        .collect();
    route.dedup();
    route
}

fn blocked(pieces: &[Square], roll: u8) -> Vec<Blocked> {
    let attempt = |(index, &from): (usize, &Square)| {
        let to = from.after(roll);
        let by = pieces.iter().position(|&other| other == to)?;
        // Pieces that wait on start together have one move between them.
        (to != Square::FINISH && !pieces[..index].contains(&from)).then(|| Blocked {
            walk: Walk {
                piece: index + 1,
                route: route(from, roll),
            },
            by: by + 1,
        })
    };
    pieces.iter().enumerate().filter_map(attempt).collect()
}
