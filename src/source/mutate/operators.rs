//! A wrong operator.

use super::mutation::{Mutations, when};
use crate::source::syntax::{Dialect, Kind, Node, Program};
use crate::text::text;

/// For each operator, those that may have been meant, each with its penalty.
#[rustfmt::skip]
const CONFUSED: [(&str, &[(&str, f32)]); 20] = [
    ("<", &[("<=", 0.5), (">", 2.0), (">=", 3.5), ("==", 4.5), ("!=", 4.5)]),
    (">", &[(">=", 0.0), ("<", 2.0), ("<=", 3.5), ("==", 4.5), ("!=", 4.5)]),
    ("<=", &[("<", 0.0), (">=", 3.0), (">", 3.0), ("==", 4.0)]),
    (">=", &[(">", 0.0), ("<=", 3.0), ("<", 3.0), ("==", 4.0)]),
    ("==", &[("!=", 2.5), (">=", 2.0), ("<=", 3.5), (">", 3.5), ("<", 3.5)]),
    ("!=", &[("==", 2.5), ("<", 3.0), (">", 3.0)]),
    ("in", &[("not in", 3.0)]),
    ("not in", &[("in", 3.0)]),
    ("&&", &[("||", 2.0)]),
    ("||", &[("&&", 2.0)]),
    ("and", &[("or", 2.0)]),
    ("or", &[("and", 2.0)]),
    ("+", &[("-", 1.5), ("*", 4.0)]),
    ("-", &[("+", 1.0)]),
    ("*", &[("+", 3.5)]),
    ("++", &[("--", 2.5)]),
    ("--", &[("++", 2.5)]),
    ("+=", &[("-=", 2.0), ("=", 2.5)]),
    ("-=", &[("+=", 2.0)]),
    ("//", &[("%", 4.0)]),
];

pub(super) fn replace(program: &Program, found: &mut Mutations) {
    let has_operator = |it: &&Node| matches!(it.kind(), Kind::Binary | Kind::Assign | Kind::Update);
    for &node in program.nodes.iter().filter(has_operator) {
        let in_for_header = node
            .parent()
            .is_some_and(|it| it.is(Kind::Loop) && it.field("update").is_some());
        for token in node.tokens() {
            let old = token.text();
            for &(new, penalty) in others(program, node, old) {
                let moves_limit = old.starts_with(['<', '>']) && old[..1] == new[..1];
                let why = match moves_limit {
                    true => text!(
                        "The limit is off by one: `{old}` must be `{new}`.",
                        "경계가 하나 어긋났습니다. `{old}` 대신 `{new}` 연산자를 써야 합니다."
                    ),
                    // A loop that counts the wrong way, or not at all, only wastes a run.
                    false if in_for_header => continue,
                    false => text!(
                        "The operator must be `{new}`, not `{old}`.",
                        "`{old}` 대신 `{new}` 연산자를 써야 합니다."
                    ),
                };
                found.add(
                    penalty + when(in_for_header, 1.0),
                    [token.replaced(new)],
                    why,
                );
            }
        }
    }
}

fn others(program: &Program, node: Node, old: &str) -> &'static [(&'static str, f32)] {
    let listed = CONFUSED
        .iter()
        .find(|it| it.0 == old)
        .map_or(&[][..], |it| it.1);
    let is_number = |it: &Node| it.number().is_some() || program.is_number(*it);
    match old {
        "==" if node.parent_is(Kind::Simple) => &[("=", 0.0)],
        // Java cannot order anything but numbers.
        "==" | "!="
            if program.dialect == Dialect::Java && !node.children().iter().any(is_number) =>
        {
            &listed[..1]
        }
        "=" if node.parent_is(Kind::Parens) => &[("==", 0.0)],
        "=" if node.sides().is_some_and(|it| is_number(&it.0)) => &[("+=", 3.5)],
        "/" if program.dialect.is_python() => &[("//", 1.0), ("%", 4.0)],
        "/" => &[("%", 4.0)],
        _ => listed,
    }
}
