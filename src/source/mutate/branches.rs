//! Cases of an `if` chain or a `switch` that do each other's work.

use super::layout::{dedented, rewritten};
use super::mutation::{Mutations, when};
use crate::source::syntax::{Arm, Kind, Program};
use crate::text::Text;

pub(super) fn exchange(program: &Program, found: &mut Mutations) {
    for arms in program.choices() {
        exchange_arms(program, &arms, found);
    }
}

fn exchange_arms(program: &Program, arms: &[Arm<'_>], found: &mut Mutations) {
    let why = || {
        Text::fixed(
            "These two cases do each other's work.",
            "두 경우에 할 일이 서로 바뀌었습니다.",
        )
    };
    for (at, a) in arms.iter().enumerate() {
        for b in arms[at + 1..]
            .iter()
            .take(4)
            .filter(|b| !a.body.is_empty() && !b.body.is_empty())
        {
            let tests = a
                .condition
                .zip(b.condition)
                .filter(|(a, b)| a.has_shape_of(*b) && a.is(Kind::Binary));
            let edits = match tests {
                Some((a, b)) => [a.replaced(b.text()), b.replaced(a.text())],
                None => [
                    rewritten(&a.body, &dedented(&b.body), program.dialect),
                    rewritten(&b.body, &dedented(&a.body), program.dialect),
                ],
            };
            let are_opposite = tests.is_some_and(|(a, b)| a.operator() != b.operator());
            found.add(when(!are_opposite, 2.0), edits, why());
        }
    }
}
