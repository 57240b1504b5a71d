//! One move in sentences.

use super::step::{BlockedMove, YutStep};
use crate::catalogue::dice::scene::Line;
use crate::catalogue::yut::divergence::Side;
use crate::catalogue::yut::{Square, words};
use crate::text::{Text, josa, ordinal, text};

pub(super) fn lines(step: &YutStep) -> Vec<Line> {
    if step.number == 0 {
        let sentence = Text::fixed(
            "Every piece waits on the start. Each roll in turn must move one of them.",
            "말은 모두 시작 칸에 있습니다. 주사위에서 수가 나올 때마다 말 하나를 움직여야 합니다.",
        );
        return vec![Line::new("Start", "시작", sentence)];
    }
    let sentences = Text::joined([movement(step), score(step)], " ");
    let mut lines = vec![Line::new("Move", "이동", sentences)];
    lines.extend(step.blocked.iter().map(blocked));
    lines.extend(step.disputed.map(|side| match side {
        Side::IllegalInWrong => Line::new(
            "Illegal",
            "반칙",
            Text::fixed(
                "The rules do not allow this move.",
                "규칙에 어긋나는 이동입니다.",
            ),
        ),
        Side::RefusedInRight => Line::new(
            "Missed",
            "놓침",
            Text::fixed(
                "This move is legal, but the mistake rules it out.",
                "할 수 있는 이동인데 이 실수 때문에 놓칩니다.",
            ),
        ),
    }));
    lines.extend(step.unrelated_since.map(unrelated));
    lines
}

fn unrelated(since: usize) -> Line {
    let nth = ordinal(since);
    let sentence = text!(
        "This play has gone its own way since move {since}. The move to look at is on the other board.",
        "이 진행은 {nth} 이동부터 다른 말을 골랐습니다. 문제가 되는 이동은 옆 말판에 있습니다."
    );
    Line::new("Note", "참고", sentence)
}

fn movement(step: &YutStep) -> Text {
    let (roll, rolled) = (step.roll, josa(step.roll, "이", "가"));
    let Some(walk) = &step.walk else {
        return text!(
            "The {roll} goes unused.",
            "{rolled} 나왔지만 아무 말도 움직이지 않습니다."
        );
    };
    let (piece, [from, to]) = (walk.piece, walk.ends().map(words::square));
    if walk.route.iter().all(|&square| square == walk.route[0]) {
        text!(
            "The {roll} is spent on piece {piece}, which stays on {from}.",
            "{rolled} 나와 {piece}번 말을 골랐지만, 말은 {from}에 그대로 있습니다.";
            from = from
        )
    } else if walk.takes_shortcut() {
        text!(
            "With a {roll}, piece {piece} takes the shortcut from {from} to {to}.",
            "{rolled} 나와 {piece}번 말이 {from}에서 지름길을 타고 {to}으로 갑니다.";
            from = from, to = to
        )
    } else {
        text!(
            "With a {roll}, piece {piece} goes from {from} to {to}.",
            "{rolled} 나와 {piece}번 말이 {from}에서 {to}으로 갑니다.";
            from = from, to = to
        )
    }
}

fn score(step: &YutStep) -> Text {
    let finishes = step
        .walk
        .as_ref()
        .is_some_and(|walk| walk.ends()[1] == Square::FINISH);
    match step.gain {
        0 if finishes => Text::fixed("The finish scores nothing.", "도착 칸에는 점수가 없습니다."),
        0 => Text::fixed("It scores nothing.", "점수를 얻지 못합니다."),
        gain => text!("It scores {gain}.", "{gain}점을 얻습니다."),
    }
}

fn blocked(blocked: &BlockedMove) -> Line {
    let (piece, by) = (blocked.walk.piece, blocked.by);
    let sentence = text!(
        "Piece {piece} could not go to {to}, where piece {by} stood.",
        "{to}에 {by}번 말이 있어서 {piece}번 말은 갈 수 없었습니다.";
        to = words::square(blocked.walk.ends()[1])
    );
    Line::new("Blocked", "막힘", sentence)
}
