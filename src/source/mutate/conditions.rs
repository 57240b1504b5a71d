//! A test that is missing from a condition.

use super::layout::quoted;
use super::mutation::Mutations;
use crate::source::syntax::{Kind, Node, Program};
use crate::text::text;

/// The tests that `and` and `or` join in a condition.
pub(crate) fn parts(condition: Node<'_>) -> Vec<Node<'_>> {
    match condition.bare().sides() {
        Some((left, right)) if is_logical(condition.bare()) => [parts(left), parts(right)].concat(),
        _ => vec![condition.bare()],
    }
}

pub(crate) fn is_logical(node: Node) -> bool {
    node.is(Kind::Binary) && matches!(node.operator(), "&&" | "||" | "and" | "or")
}

/// The conditions that choose a branch, and not those that end a loop.
pub(crate) fn of_branches<'a>(program: &Program<'a>) -> impl Iterator<Item = Node<'a>> {
    program
        .conditions()
        .filter(|it| it.statement().is_some_and(|it| !it.is(Kind::Loop)))
}

#[derive(Clone, Copy)]
pub(crate) enum Connective {
    And,
    Or,
}

/// Adds the mutation that joins `test` to the front of `condition`.
pub(crate) fn join(
    program: &Program,
    (test, connective, condition): (&str, Connective, Node),
    penalty: f32,
    found: &mut Mutations,
) {
    let shown = quoted(test);
    let (word, why) = match connective {
        Connective::And => (
            program.dialect.and(),
            text!(
                "This case must apply only when {shown}.",
                "이 경우는 {shown} 조건을 만족할 때에만 해당해야 합니다."
            ),
        ),
        Connective::Or => (
            program.dialect.or(),
            text!(
                "This case must also apply when {shown}.",
                "이 경우는 {shown} 조건을 만족할 때에도 해당해야 합니다."
            ),
        ),
    };
    let is_looser =
        is_logical(condition) && condition.operator() != word || condition.is(Kind::Ternary);
    let (open, close) = if is_looser { ("(", ")") } else { ("", "") };
    let joined = format!("{test} {word} {open}{}{close}", condition.text());
    found.add(penalty, [condition.replaced(joined)], why);
}

/// Adds to each condition a test that the same function makes elsewhere.
pub(super) fn borrow_tests(program: &Program, found: &mut Mutations) {
    for condition in of_branches(program) {
        let routine = condition.routine();
        let others = program
            .conditions()
            .filter(|it| routine.holds(*it) && !it.parent_is(Kind::Loop) && *it != condition);
        let is_new = |it: &Node| {
            program.fits(*it, condition.start()) && !condition.key().contains(&it.key())
        };
        for test in others.flat_map(parts).filter(is_new) {
            for connective in [Connective::And, Connective::Or] {
                join(program, (test.text(), connective, condition), 0.0, found);
            }
        }
    }
}
