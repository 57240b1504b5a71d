//! One move in sentences.
//!
//! The same words serve a wrong play, so they report what happened, and give a rule as the
//! reason only where the move obeyed that rule.

use std::cmp::Ordering;

use super::step::Tumble;
use crate::catalogue::roll::plain::Comparison;
use crate::catalogue::roll::words::{self, place, quarters_between};
use crate::catalogue::roll::{Face, Turn};
use crate::puzzle::scene::Line;
use crate::text::{Text, josa, text};

pub(super) fn lines(step: &Tumble) -> Vec<Line> {
    if step.number == 0 {
        let cell = place(step.to);
        let sentence = text!(
            "The die stands on {cell}, heading {way}.",
            "주사위는 {cell}에서 {way}을 향하고 있습니다.";
            way = words::heading(step.heading)
        );
        return vec![Line::new("Start", "시작", sentence)];
    }
    vec![
        Line::new("Move", "이동", movement(step)),
        Line::new("Score", "점수", score(step)),
        Line::new("Turn", "회전", turn(step)),
    ]
}

pub(super) fn bottom_against_cell(step: &Tumble) -> Text {
    let (bottom, value) = (step.die.face(Face::Bottom), step.value);
    let sign = match bottom.cmp(&value) {
        Ordering::Greater => '>',
        Ordering::Less => '<',
        Ordering::Equal => '=',
    };
    text!(
        "bottom {bottom} {sign} cell {value}",
        "아랫면 {bottom} {sign} 칸 {value}"
    )
}

fn movement(step: &Tumble) -> Text {
    let (to, way) = (place(step.to), words::heading(step.heading));
    let tip = if step.from == step.to {
        text!("stays on {to}", "{to}에 그대로 있습니다")
    } else if step.bottom_only {
        text!("goes {way} to {to}", "{way}으로 움직여 {to}에 놓입니다"; way = way)
    } else if !step.tipped_truly {
        text!(
            "goes {way} to {to}, but its faces turn wrongly",
            "{way}으로 움직여 {to}에 놓이지만, 면이 맞지 않습니다";
            way = way
        )
    } else {
        text!("tips {way} onto {to}", "{way}으로 굴러 {to}에 놓입니다"; way = way)
    };
    match step.wall {
        Some(wall) => text!(
            "A wall lies {wall}, so the die {tip}.",
            "{wall}이 벽이라 주사위가 {tip}.";
            wall = words::heading(wall), tip = tip
        ),
        None => text!("The die {tip}.", "주사위가 {tip}."; tip = tip),
    }
}

fn score(step: &Tumble) -> Text {
    let Tumble {
        value,
        region_size: size,
        gain,
        ..
    } = *step;
    let cells = if size == 1 { "cell" } else { "cells" };
    if size.checked_mul(value.into()) == Some(gain) {
        text!(
            "Value {value}, region of {size} {cells}: it scores {value} × {size} = {gain}.",
            "적힌 수 {value} × 이어진 칸 {size}개 = {gain}점을 얻습니다."
        )
    } else {
        text!(
            "Value {value}, region of {size} {cells}, yet it scores {gain}.",
            "적힌 수는 {value}, 이어진 칸은 {size}개인데 {gain}점을 얻습니다."
        )
    }
}

fn turn(step: &Tumble) -> Text {
    let Some(next) = step.next else {
        return Text::fixed(
            "Its direction index leaves the table.",
            "방향 인덱스가 배열의 범위를 벗어납니다.",
        );
    };
    let way = words::heading(next);
    let action = match quarters_between(step.heading, next) {
        0 => text!("keeps heading {way}", "그대로 {way}을 향합니다"; way = way),
        1 => {
            text!("turns clockwise, to head {way}", "시계 방향으로 돌아 {way}을 향합니다"; way = way)
        }
        2 => text!("turns back, to head {way}", "뒤로 돌아 {way}을 향합니다"; way = way),
        _ => {
            text!("turns counter-clockwise, to head {way}", "반시계 방향으로 돌아 {way}을 향합니다"; way = way)
        }
    };
    let (bottom, value) = (step.die.face(Face::Bottom), step.value);
    let comparison = bottom_against_cell(step);
    match step.compared {
        None => {
            text!("It compares nothing, and {action}.", "비교하지 않고 {action}."; action = action)
        }
        Some(Comparison { face, cell }) if (face, cell) != (bottom.into(), value.into()) => {
            let (face_and, cell_object) = (josa(face, "과", "와"), josa(cell, "을", "를"));
            text!(
                "It compares {face} with {cell}, and {action}.",
                "{face_and} {cell_object} 비교하고, {action}.";
                action = action
            )
        }
        _ if next == step.heading.turned(Turn::after(bottom, value)) => text!(
            "As {comparison}, it {action}.",
            "{comparison}이므로 {action}.";
            comparison = comparison, action = action
        ),
        _ => text!(
            "Though {comparison}, it {action}.",
            "{comparison}인데도 {action}.";
            comparison = comparison, action = action
        ),
    }
}
