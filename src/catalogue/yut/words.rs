//! The puzzle's terms, in both languages.

use super::Square;
use super::track::{Route, TAIL};
use crate::text::{Text, text};

/// A square as a learner would point to it. The Korean half ends in 칸, whatever particle follows.
pub(super) fn square(square: Square) -> Text {
    let number = square.number();
    match square {
        Square::START => Text::fixed("the start", "시작 칸"),
        Square::FINISH => Text::fixed("the finish", "도착 칸"),
        _ if square.twin().is_none() => text!("{number}", "{number} 칸"),
        _ if TAIL.contains(&square) => text!("the centre's {number}", "25 다음의 {number} 칸"),
        _ if square.is_inner() => text!("the shortcut's {number}", "지름길의 {number} 칸"),
        _ => text!("the outer {number}", "바깥쪽 {number} 칸"),
    }
}

/// The Korean half ends in 길.
pub(super) fn route(route: Route) -> Text {
    match route {
        Route::Outer => Text::fixed("the outer route", "바깥쪽 길"),
        Route::Ten => Text::fixed("the route from 10", "10에서 꺾은 길"),
        Route::Twenty => Text::fixed("the route from 20", "20에서 꺾은 길"),
        Route::Thirty => Text::fixed("the route from 30", "30에서 꺾은 길"),
    }
}

pub(super) fn squares(squares: impl IntoIterator<Item = Square>) -> Text {
    Text::joined(squares.into_iter().map(square), ", ")
}
