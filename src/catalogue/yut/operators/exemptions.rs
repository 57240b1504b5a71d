//! A condition that lacks one of the board's exceptions: the finish holds any number of pieces, and
//! a shortcut starts only on the outer route.

use super::finish::{finish_marks, holders};
use crate::source::mutate::conditions::{Connective, join, of_branches};
use crate::source::mutate::{Mutations, when};
use crate::source::syntax::{Kind, Node, Program};

pub(super) fn add(program: &Program, found: &mut Mutations) {
    let marks = finish_marks(program);
    for condition in of_branches(program) {
        let a_loop = condition
            .enclosing(Kind::Loop)
            .unwrap_or(condition.routine());
        let fits = |it: &Node| program.fits(*it, condition.start());
        let is_new = |it: Node| !condition.key().contains(&it.key());
        let mut add = |place: Node, test: &str, connective, penalty| {
            join(
                program,
                (&format!("{} {test}", place.text()), connective, condition),
                penalty,
                found,
            );
        };
        for (mark, penalty) in &marks {
            for place in holders(program, a_loop, mark).into_iter().filter(fits) {
                let penalty = penalty + when(is_new(place), 3.0);
                add(place, &format!("!= {mark}"), Connective::And, penalty);
                add(place, &format!("== {mark}"), Connective::Or, penalty + 0.5);
            }
        }
        let is_corner = |it: &Node| matches!(it.number(), Some(5 | 10 | 15 | 20 | 30));
        if condition.descendants().iter().any(is_corner) {
            for place in program.numeric_places(a_loop).into_iter().filter(fits) {
                add(place, "== 0", Connective::And, 0.5);
                add(
                    place,
                    "< 20",
                    Connective::And,
                    0.5 + when(is_new(place), 1.0),
                );
                add(
                    place,
                    "> 0",
                    Connective::And,
                    2.0 + when(is_new(place), 1.0),
                );
            }
        }
    }
}
