//! The right play beside a wrong one, and the move that tells them apart.

use super::mistakes::Mistake;
use super::track::{Track, Variant, square_at};
use super::{Case, Move, Square, words};
use crate::text::{Text, josa, text};
use crate::yut::rules::{Choice, Hop, Position};

/// One roll of a play under rules that may be wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum PlayedRoll {
    /// `route` holds each square stepped on, the last being where the piece ends. `gain` is
    /// that of `played`, except that a mistake can make it negative.
    Moved {
        played: Move,
        gain: i32,
        route: Vec<Square>,
    },
    /// The roll was spent, and nothing moved.
    Passed { roll: u8 },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    /// The wrong total is too high: its play holds a move that the rules forbid or score otherwise.
    IllegalInWrong,
    /// It is too low: the right play holds a move that the wrong rules refuse or play otherwise.
    RefusedInRight,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct DisputedMove {
    /// Which play the move belongs to.
    pub(crate) side: Side,
    /// Counted from 1. One past a play's last step if that play stops short.
    pub(crate) at_move: usize,
    /// One sentence on the difference.
    pub(crate) how: Text,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BestPlays {
    pub(crate) right: Vec<PlayedRoll>,
    /// Empty when the wrong rules leave no legal game.
    pub(crate) wrong: Vec<PlayedRoll>,
    /// `None` when both reach the same total.
    pub(crate) divergence: Option<DisputedMove>,
}

pub(crate) fn compare(mistakes: &[Mistake], case: &Case) -> BestPlays {
    let mut track = Track::right();
    mistakes.iter().for_each(|mistake| mistake.edit(&mut track));
    let (right_variant, wrong_variant) = (Track::right().variant(), track.variant());
    let right: Vec<PlayedRoll> = case
        .moves()
        .map(|played| {
            moved(
                &Track::right(),
                played.from.0,
                played,
                played.gain.cast_signed(),
            )
        })
        .collect();
    let wrong = best_steps(&track, &wrong_variant, case);
    let divergence = match total(&wrong).cmp(&total(&right)) {
        std::cmp::Ordering::Equal => None,
        std::cmp::Ordering::Greater => {
            first_objection(&wrong, &right_variant, case, Side::IllegalInWrong)
        }
        std::cmp::Ordering::Less => {
            first_objection(&right, &wrong_variant, case, Side::RefusedInRight)
        }
    };
    BestPlays {
        right,
        wrong,
        divergence,
    }
}

fn total(play: &[PlayedRoll]) -> i32 {
    let gains = play.iter().map(|step| match step {
        PlayedRoll::Moved { gain, .. } => *gain,
        PlayedRoll::Passed { .. } => 0,
    });
    gains.sum()
}

fn moved(track: &Track, from: u8, played: Move, gain: i32) -> PlayedRoll {
    let mut route: Vec<Square> = track.steps(from, played.roll).map(square_at).collect();
    match route.iter().rposition(|&square| square == played.to) {
        Some(last) => route.truncate(last + 1),
        None => route = vec![played.to],
    }
    PlayedRoll::Moved {
        played,
        gain,
        route,
    }
}

fn best_steps(track: &Track, variant: &Variant, case: &Case) -> Vec<PlayedRoll> {
    let Some(best) = variant.best_play(case) else {
        return Vec::new();
    };
    let mut position = Position::start(variant.pieces(case));
    let mut choices =
        std::iter::repeat_n(Choice::Pass, variant.rolls_dropped[0]).chain(best.choices);
    let mut steps = Vec::new();
    for (&roll, choice) in case.rolls().iter().zip(&mut choices) {
        let Choice::Move { piece } = choice else {
            steps.push(PlayedRoll::Passed { roll });
            continue;
        };
        let from = position.node(piece);
        let hop = variant.rules.hop(from, roll);
        position = position.after(piece, hop);
        let gain = i32::from(hop.gain);
        let played = Move {
            number: steps.len() + 1,
            roll,
            piece: usize::from(piece) + 1,
            from: square_at(from),
            to: square_at(hop.to),
            shortcut: track.inward[usize::from(from)].is_some(),
            gain: gain.max(0).cast_unsigned(),
            total: (total(&steps) + gain).max(0).cast_unsigned(),
        };
        steps.push(moved(track, from, played, gain));
    }
    steps
}

/// Replays `play` under the other side's rules, up to the first move that they do not allow as is.
fn first_objection(
    play: &[PlayedRoll],
    other: &Variant,
    case: &Case,
    side: Side,
) -> Option<DisputedMove> {
    let mut position = Position::start(other.pieces(case));
    let used = other.rolls_used(case);
    for index in 0..case.rolls().len() {
        let objection = match play.get(index) {
            Some(PlayedRoll::Moved { .. }) if !used.contains(&index) => {
                Some(Objection::RollIgnored)
            }
            Some(PlayedRoll::Moved { played, gain, .. }) => {
                follow(&mut position, played, *gain, other).err()
            }
            Some(PlayedRoll::Passed { .. }) | None => Some(Objection::RollUnused),
        };
        if let Some(objection) = objection {
            return Some(DisputedMove {
                side,
                at_move: index + 1,
                how: objection.sentence(side),
            });
        }
    }
    None
}

enum Objection {
    RollIgnored,
    RollUnused,
    NoSuchPiece { piece: usize },
    Finished,
    Blocked { played: Move, by: Option<Square> },
    LandsElsewhere { played: Move, other: Square },
    ScoresOtherwise { to: Square, own: i32, other: i32 },
}

fn follow(
    position: &mut Position,
    &played: &Move,
    gain: i32,
    other: &Variant,
) -> Result<(), Objection> {
    let piece = (played.piece - 1) as u8;
    let &from = position
        .nodes()
        .get(usize::from(piece))
        .ok_or(Objection::NoSuchPiece {
            piece: played.piece,
        })?;
    let hop = other.rules.hop(from, played.roll);
    let mut allowed = false;
    other.rules.each_choice(position, played.roll, |choice| {
        // Of pieces that are alike, only the first is offered.
        let alike = |offered| {
            offered == piece || other.rules.piece_order.is_none() && position.node(offered) == from
        };
        allowed |= matches!(choice, Choice::Move { piece } if alike(piece));
    });
    let refused_outright = hop == Hop::REFUSED;
    if square_at(from) == Square::FINISH && !allowed {
        Err(Objection::Finished)
    } else if square_at(hop.to) != played.to && !refused_outright {
        Err(Objection::LandsElsewhere {
            played,
            other: square_at(hop.to),
        })
    } else if !allowed {
        let by = position
            .nodes()
            .iter()
            .find(|&&node| hop.blocked_by >> node & 1 == 1);
        Err(Objection::Blocked {
            played,
            by: by.map(|&node| square_at(node)),
        })
    } else if i32::from(hop.gain) != gain {
        Err(Objection::ScoresOtherwise {
            to: played.to,
            own: gain,
            other: hop.gain.into(),
        })
    } else {
        *position = position.after(piece, hop);
        Ok(())
    }
}

impl Objection {
    fn sentence(self, side: Side) -> Text {
        let illegal = side == Side::IllegalInWrong;
        match self {
            Self::RollIgnored => {
                Text::fixed("It never plays this roll.", "이 주사위 눈을 쓰지 않습니다.")
            }
            Self::RollUnused => Text::fixed(
                "It lets this roll go unused, but some piece must move on every roll.",
                "이 주사위 눈을 쓰지 않고 넘어갑니다. 하지만 매 턴 반드시 말 하나를 움직여야 합니다.",
            ),
            Self::NoSuchPiece { piece } if illegal => {
                text!(
                    "It moves piece {piece}, but there is no such piece.",
                    "있지도 않은 {piece}번 말을 움직입니다."
                )
            }
            Self::NoSuchPiece { piece } => {
                text!(
                    "This move needs piece {piece}, which it does not have.",
                    "{piece}번 말이 필요한데, 그 말을 쓰지 않습니다."
                )
            }
            Self::Finished => Text::fixed(
                "It spends this roll on a piece that has finished, which cannot be chosen.",
                "이미 도착한 말에 이 주사위 눈을 써 버립니다. 도착한 말은 고를 수 없습니다.",
            ),
            Self::Blocked { played, .. } if illegal => text!(
                "It moves from {from} to {to}, where another piece already stands.",
                "{from}에서 {to}으로 움직이는데, 그 칸에는 이미 다른 말이 있습니다.";
                from = words::square(played.from), to = words::square(played.to)
            ),
            Self::Blocked {
                played,
                by: Some(by),
            } => text!(
                "The move from {from} to {to} is legal, but it is refused because of a piece on {by}.",
                "{from}에서 {to}으로 갈 수 있는데, {by}에 있는 말 때문에 막힙니다.";
                from = words::square(played.from), to = words::square(played.to), by = words::square(by)
            ),
            Self::Blocked { played, by: None } => text!(
                "The move from {from} to {to} is legal, but it is never made.",
                "{from}에서 {to}으로 갈 수 있는데, 그 이동을 하지 않습니다.";
                from = words::square(played.from), to = words::square(played.to)
            ),
            Self::LandsElsewhere { played, other } => {
                let (due, landed) = if illegal {
                    (other, played.to)
                } else {
                    (played.to, other)
                };
                let (roll, roll_is) = (played.roll, josa(played.roll, "이", "가"));
                text!(
                    "From {from}, a {roll} should end on {due}, but it ends on {landed}.",
                    "{from}에서 {roll_is} 나오면 {due}에 가야 하는데 {landed}에 갑니다.";
                    from = words::square(played.from), due = words::square(due), landed = words::square(landed)
                )
            }
            Self::ScoresOtherwise { to, own, other } => {
                let (due, scored) = if illegal { (other, own) } else { (own, other) };
                text!(
                    "Ending on {to} should score {due}, but it scores {scored}.",
                    "{to}에서는 {due}점을 얻어야 하는데 {scored}점을 얻습니다.";
                    to = words::square(to)
                )
            }
        }
    }
}
