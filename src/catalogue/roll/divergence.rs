//! Where a wrong walk first leaves the true one, and how.

use super::plain::{PlainMove, Undefined, Walk};
use super::rules::Rules;
use super::words::{self, place, quarters_between};
use super::{Case, Face};
use crate::text::{Text, josa, text};

/// The first move, counted from 1, that differs in cell, faces, score or next heading, and a
/// sentence on how. `None` when `rules` play `case` exactly as the true ones do.
pub(crate) fn first(rules: &Rules, case: &Case) -> Option<(u64, Text)> {
    let true_rules = Rules::of(case.site());
    let (mut right, mut wrong) = (Walk::new(&true_rules, case), Walk::new(rules, case));
    // A program that knows only its bottom face cannot be wrong about the others.
    let faces: &[Face] = match rules.tipping.bottom_table {
        Some(_) => &[Face::Bottom],
        None => &[
            Face::Bottom,
            Face::Top,
            Face::North,
            Face::South,
            Face::East,
            Face::West,
        ],
    };
    for at_move in 1.. {
        let how = match (right.next(), wrong.next()) {
            (None, None) => break,
            (Some(Ok(right)), Some(Ok(wrong))) => difference(&right, &wrong, faces),
            (None, _) => Some(Text::fixed(
                "The game is over, but it makes another move.",
                "이동이 모두 끝났는데 한 번 더 움직입니다.",
            )),
            (_, None) => Some(Text::fixed(
                "It stops before this move.",
                "이 이동을 하지 않고 끝납니다.",
            )),
            (Some(Err(Undefined)), _) | (_, Some(Err(Undefined))) => Some(Text::fixed(
                "It reads outside the board or a table: a real program crashes here, or goes on with garbage.",
                "지도나 배열의 범위를 벗어납니다. 실제 프로그램은 여기서 런타임 에러가 나거나 쓰레기 값을 읽습니다.",
            )),
        };
        if let Some(how) = how {
            return Some((at_move, how));
        }
    }
    None
}

fn difference(right_step: &PlainMove, wrong_step: &PlainMove, faces: &[Face]) -> Option<Text> {
    let (right, wrong) = (right_step.played, wrong_step.played);
    if right.to != wrong.to {
        let (went, due) = (place(wrong.to), place(right.to));
        return Some(text!(
            "The die should land on {due}, but ends on {went}.",
            "주사위가 {due}에 도착해야 하는데 {went}에 있습니다."
        ));
    }
    if let Some(&face) = faces
        .iter()
        .find(|&&face| right.die.face(face) != wrong.die.face(face))
    {
        let (held, due) = (wrong.die.face(face), right.die.face(face));
        let due_as = josa(due, "이어야", "여야");
        return Some(text!(
            "The {face} should be {due}, but is {held}.",
            "{face}이 {due_as} 하는데 {held}입니다.";
            face = words::face(face)
        ));
    }
    if right.gain != wrong.gain {
        let (value, size, due, scored) = (right.value, right.region_size, right.gain, wrong.gain);
        return Some(text!(
            "The move should score {value} × {size} = {due}, but scores {scored}.",
            "{value} × {size} = {due}점을 얻어야 하는데 {scored}점을 얻습니다."
        ));
    }
    if right_step.printed != wrong_step.printed {
        let (due, held) = (right_step.printed, wrong_step.printed);
        return Some(text!(
            "The total should be {due}, but is {held}.",
            "합계가 {due}점이어야 하는데 {held}점입니다."
        ));
    }
    let due = right_step
        .next_heading
        .filter(|&due| Some(due) != wrong_step.next_heading)?;
    let instead = wrong_step.next_heading.map_or(
        Text::fixed(
            "its direction index leaves the table",
            "방향 인덱스가 배열의 범위를 벗어납니다",
        ),
        |way| text!("it heads {way}", "{way}을 향합니다"; way = words::heading(way)),
    );
    let (bottom, value) = (right.die.face(Face::Bottom), right.value);
    Some(text!(
        "With bottom {bottom} on a {value}, the right die {turn} and heads {due}; instead {instead}.",
        "아랫면은 {bottom}, 칸에 적힌 수는 {value}이므로 {turn}해서 {due}을 향해야 하는데 {instead}.";
        turn = words::turning(quarters_between(right.heading, due)), due = words::heading(due), instead = instead
    ))
}
