//! The puzzle's terms, in both languages.

use super::Square;
use super::track::Route;
use crate::catalogue::words::any_of;
use crate::text::{Text, josa, text};

/// A square as a learner would point to it. The Korean half ends in 칸, whatever particle follows.
pub(super) fn square(square: Square) -> Text {
    let (number, with_particle) = (square.number(), josa(square.number(), "이", "가"));
    match square {
        Square::START => Text::fixed("the start", "시작 칸"),
        Square::FINISH => Text::fixed("the finish", "도착 칸"),
        _ if square.twin().is_none() => text!("{number}", "{with_particle} 적힌 칸"),
        _ => text!("{name}", "{name} 칸"; name = name(square)),
    }
}

/// "25, the inner 30 or 35". The Korean half ends in 칸.
pub(super) fn squares(squares: impl IntoIterator<Item = Square>) -> Text {
    match squares.into_iter().collect::<Vec<_>>()[..] {
        [only] => square(only),
        ref all => text!("{names}", "{names} 칸"; names = any_of(all.iter().copied().map(name))),
    }
}

fn name(square: Square) -> Text {
    let number = square.number();
    match square.twin() {
        None => text!("{number}", "{number}"),
        Some(_) if square.is_inner() => text!("the inner {number}", "안쪽 {number}"),
        Some(_) => text!("the outer {number}", "바깥쪽 {number}"),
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
