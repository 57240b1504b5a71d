//! The learner's own variables beside their true values. The player fills them in at each move.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use serde_json::{Value, json};

use crate::Lang;
use crate::check::WatchedVariable;

pub(super) fn table(watched: &[WatchedVariable], lang: Lang) -> Markup {
    html! {
        @if !watched.is_empty() {
            table.watched {
                tr {
                    th scope="col" { (lang.pick("Variable", "변수")) }
                    th scope="col" { (lang.pick("Your value", "내 값")) }
                    th scope="col" { (lang.pick("Right value", "올바른 값")) }
                }
                @for (place, variable) in watched.iter().enumerate() {
                    @let meaning = variable.meaning.get(lang);
                    // Six variables for the six faces need their meaning only once.
                    @let is_new = place == 0 || watched[place - 1].meaning != variable.meaning;
                    tr.variable {
                        th scope="row" title=(meaning) { code { (variable.name) } @if is_new { " " span { (meaning) } } }
                        td.held {}
                        td.due {}
                    }
                }
            }
        }
    }
}

/// By variable, then by move: what it held and what it should have, or `null` if it was not seen.
pub(super) fn values(watched: &[WatchedVariable], moves: &RangeInclusive<u64>) -> Value {
    let of_variable = |variable: &WatchedVariable| -> Value {
        let at = |number| variable.values.iter().find(|it| it.move_number == number);
        moves
            .clone()
            .map(|number| at(number).map(|it| json!([it.got, it.expected])))
            .collect()
    };
    watched.iter().map(of_variable).collect()
}
