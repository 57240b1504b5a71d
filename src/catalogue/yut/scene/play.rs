//! From a list of moves to steps that know the whole board.

use std::iter;

use super::step::{BlockedMove, PieceMove, YutStep};
use crate::catalogue::dice::scene::{Comparison, Divergence};
use crate::catalogue::yut::divergence::{self, PlayedRoll, Side};
use crate::catalogue::yut::{Case, Move, Square};
use crate::text::{Text, ordinal, text};

pub(super) fn right(case: &Case, moves: impl Iterator<Item = Move>) -> Vec<YutStep> {
    let mut play = vec![YutStep::start(case.pieces())];
    for made in moves {
        let before = &play[play.len() - 1];
        let walk = PieceMove {
            piece: made.piece,
            route: route(made.from, made.roll),
        };
        play.push(YutStep {
            blocked: blocked(&before.pieces, made.roll),
            ..before.then(made.roll, Some(walk), made.gain.cast_signed())
        });
    }
    play
}

fn wrong(case: &Case, steps: Vec<PlayedRoll>) -> Vec<YutStep> {
    // A mistake may bring in a piece too many.
    let pieces = steps
        .iter()
        .filter_map(played)
        .map(|made| made.piece)
        .fold(case.pieces(), usize::max);
    let mut play = vec![YutStep::start(pieces)];
    for step in steps {
        let before = &play[play.len() - 1];
        play.push(match step {
            PlayedRoll::Passed { roll } => before.then(roll, None, 0),
            PlayedRoll::Moved {
                played,
                gain,
                route,
            } => {
                let route = iter::once(played.from).chain(route).collect();
                before.then(
                    played.roll,
                    Some(PieceMove {
                        piece: played.piece,
                        route,
                    }),
                    gain,
                )
            }
        });
    }
    play
}

/// Each play is the best under its own rules, so they may choose differently from the first roll
/// on. What is marked is the first move of the better one that the other's rules do not allow.
pub(super) fn compare(case: &Case, found: divergence::BestPlays) -> Comparison<'static, YutStep> {
    let ending = found.wrong.is_empty().then_some(Text::fixed(
        "With this mistake no game gets through the rolls, so the answer stays 0.",
        "이 실수가 있으면 끝까지 진행할 방법이 없어서 답이 0으로 남습니다.",
    ));
    let mut right = right(case, found.right.iter().filter_map(played));
    let mut wrong = wrong(case, found.wrong);
    let divergence = found.divergence.map(|difference| {
        let (number, side) = (difference.at_move, difference.side);
        let (better, other) = match side {
            Side::IllegalInWrong => (&mut wrong, &mut right),
            Side::RefusedInRight => (&mut right, &mut wrong),
        };
        let forked_at = (1..number).find(|&at| route_at(better, at) != route_at(other, at));
        if let Some(step) = better.get_mut(number) {
            step.disputed = Some(side);
        }
        let unrelated = other.get_mut(number).zip(forked_at).map(|(step, since)| {
            step.unrelated_since = Some(since);
            why_unrelated(side, since)
        });
        Divergence {
            number: number as u64,
            headline: headline(side, number),
            sentence: Text::joined(iter::once(difference.how).chain(unrelated), " "),
        }
    });
    Comparison {
        right: Box::new(right.into_iter()),
        wrong: Box::new(wrong.into_iter()),
        divergence,
        ending,
    }
}

fn route_at(play: &[YutStep], number: usize) -> Option<&[Square]> {
    Some(&play.get(number)?.walk.as_ref()?.route)
}

fn headline(side: Side, number: usize) -> Text {
    let nth = ordinal(number);
    match side {
        Side::IllegalInWrong => text!(
            "Too high: move {number} of the wrong play breaks the rules.",
            "답이 너무 큽니다. 틀린 진행의 {nth} 이동이 규칙에 어긋납니다."
        ),
        Side::RefusedInRight => text!(
            "Too low: the mistake rules out move {number} of the right play.",
            "답이 너무 작습니다. 이 실수 때문에 올바른 진행의 {nth} 이동을 놓칩니다."
        ),
    }
}

/// Why the move beside the marked one has nothing to do with it.
fn why_unrelated(side: Side, since: usize) -> Text {
    let nth = ordinal(since);
    match side {
        Side::IllegalInWrong => text!(
            "The best legal play chooses differently from move {since} on.",
            "규칙을 지키는 가장 좋은 진행은 {nth} 이동부터 다른 말을 고릅니다."
        ),
        Side::RefusedInRight => text!(
            "The wrong play is the best that is left without it, and chooses differently from move {since} on.",
            "틀린 진행은 그 이동 없이 얻을 수 있는 가장 좋은 진행이라서, {nth} 이동부터 다른 말을 고릅니다."
        ),
    }
}

fn played(step: &PlayedRoll) -> Option<Move> {
    match step {
        PlayedRoll::Moved { played, .. } => Some(*played),
        PlayedRoll::Passed { .. } => None,
    }
}

fn route(from: Square, roll: u8) -> Vec<Square> {
    let mut route: Vec<Square> = iter::once(from)
        .chain((1..=roll).map(|steps| from.after(steps)))
        .collect();
    route.dedup();
    route
}

fn blocked(pieces: &[Square], roll: u8) -> Vec<BlockedMove> {
    let attempt = |(index, &from): (usize, &Square)| {
        let to = from.after(roll);
        let by = pieces.iter().position(|&other| other == to)?;
        // Pieces that wait on start together have one move between them.
        (to != Square::FINISH && !pieces[..index].contains(&from)).then(|| BlockedMove {
            walk: PieceMove {
                piece: index + 1,
                route: route(from, roll),
            },
            by: by + 1,
        })
    };
    pieces.iter().enumerate().filter_map(attempt).collect()
}
