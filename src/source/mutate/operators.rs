//! A wrong operator, a negation too many or too few, and a term that does not belong.

use super::layout::{quoted, tight};
use super::mutation::{Offers, when};
use crate::puzzle::hints::Slip;
use crate::source::syntax::{Dialect, Kind, Node, Program};
use crate::text::{Text, text};

pub(super) fn offer(program: &Program<'_>, offers: &mut Offers) {
    for &node in &program.nodes {
        match node.kind() {
            Kind::Binary | Kind::Assign | Kind::Update => {
                replace_operator(program, node, offers);
                drop_operand(node, offers);
            }
            Kind::Unary if node.number().is_none() => {
                let inner = node.children().last().map_or("", |it| it.text());
                offers.add(Slip::Operator, 5.5, [node.replaced(inner)], reversed());
            }
            Kind::Boolean
                if !node
                    .parent()
                    .and_then(Node::statement)
                    .is_some_and(|it| it.is(Kind::Loop)) =>
            {
                let opposite = match node.text() {
                    "true" => "false",
                    "false" => "true",
                    "True" => "False",
                    _ => "True",
                };
                let why = text!(
                    "The value here must be `{opposite}`.",
                    "여기에는 `{opposite}` 값이 와야 합니다."
                );
                offers.add(Slip::Constant, 5.0, [node.replaced(opposite)], why);
            }
            Kind::Call => replace_function(node, offers),
            _ => {}
        }
    }
    for condition in program.conditions().filter(|it| !it.parent_is(Kind::Loop)) {
        let mut tests = parts(condition);
        tests.retain(|it| it.is_place() || it.is(Kind::Call));
        for test in tests {
            let negated = format!("{}{}", program.dialect.not(), test.text());
            offers.add(Slip::Operator, 6.0, [test.replaced(negated)], reversed());
        }
    }
}

/// The tests that `and` and `or` join in a condition.
pub(super) fn parts(condition: Node<'_>) -> Vec<Node<'_>> {
    match condition.bare().sides() {
        Some((left, right)) if is_logical(condition.bare()) => [parts(left), parts(right)].concat(),
        _ => vec![condition.bare()],
    }
}

pub(super) fn is_logical(node: Node<'_>) -> bool {
    node.is(Kind::Binary) && matches!(node.operator(), "&&" | "||" | "and" | "or")
}

pub(super) fn is_comparison(node: Node<'_>) -> bool {
    node.is(Kind::Binary)
        && matches!(
            node.operator(),
            "<" | "<=" | ">" | ">=" | "==" | "!=" | "is" | "is not"
        )
}

fn replace_operator(program: &Program<'_>, node: Node<'_>, offers: &mut Offers) {
    // A loop that counts the wrong way, or not at all, only wastes a run.
    let counts =
        node.parent_is(Kind::Loop) && node.parent().is_some_and(|it| it.field("update").is_some());
    let on_numbers = program.dialect != Dialect::Java
        || node
            .children()
            .iter()
            .any(|it| it.number().is_some() || program.is_number(*it));
    for token in node.tokens() {
        let old = token.text();
        let others: &[(&str, f32)] = match old {
            "<" => &[
                ("<=", 3.5),
                (">", 5.0),
                (">=", 6.5),
                ("==", 7.5),
                ("!=", 7.5),
            ],
            ">" => &[
                (">=", 3.0),
                ("<", 5.0),
                ("<=", 6.5),
                ("==", 7.5),
                ("!=", 7.5),
            ],
            "<=" => &[("<", 3.0), (">=", 6.0), (">", 6.0), ("==", 7.0)],
            ">=" => &[(">", 3.0), ("<=", 6.0), ("<", 6.0), ("==", 7.0)],
            "==" if on_numbers => &[
                ("!=", 5.5),
                (">=", 5.0),
                ("<=", 6.5),
                (">", 6.5),
                ("<", 6.5),
            ],
            "!=" if on_numbers => &[("==", 5.5), ("<", 6.0), (">", 6.0)],
            "==" => &[("!=", 5.5)],
            "!=" => &[("==", 5.5)],
            "in" => &[("not in", 6.0)],
            "not in" => &[("in", 6.0)],
            "&&" => &[("||", 5.0)],
            "||" => &[("&&", 5.0)],
            "and" => &[("or", 5.0)],
            "or" => &[("and", 5.0)],
            "+" => &[("-", 4.5), ("*", 7.0)],
            "-" => &[("+", 4.0)],
            "*" => &[("+", 6.5)],
            "/" if program.dialect.is_python() => &[("//", 4.0), ("%", 7.0)],
            "/" | "//" => &[("%", 7.0)],
            "++" => &[("--", 5.5)],
            "--" => &[("++", 5.5)],
            "+=" => &[("-=", 5.0), ("=", 5.5)],
            "-=" => &[("+=", 5.0)],
            "=" if node.parent_is(Kind::Parens) => &[("==", 3.0)],
            "=" if node
                .sides()
                .is_some_and(|(left, _)| program.is_number(left)) =>
            {
                &[("+=", 6.5)]
            }
            _ => &[],
        };
        let is_comparison_as_statement = old == "==" && node.parent_is(Kind::Simple);
        let others = if is_comparison_as_statement {
            &[("=", 1.5)]
        } else {
            others
        };
        for &(new, cost) in others {
            let moves_limit = old.trim_end_matches('=') == new.trim_end_matches('=')
                && old.starts_with(['<', '>']);
            let why = if moves_limit {
                text!(
                    "The limit is off by one: `{old}` must be `{new}`.",
                    "경계가 하나 어긋났습니다. `{old}` 대신 `{new}` 연산자를 써야 합니다."
                )
            } else {
                text!(
                    "The operator must be `{new}`, not `{old}`.",
                    "`{old}` 대신 `{new}` 연산자를 써야 합니다."
                )
            };
            if !counts || moves_limit {
                offers.add(
                    Slip::Operator,
                    cost + when(counts, 1.0),
                    [token.replaced(new)],
                    why,
                );
            }
        }
    }
}

fn drop_operand(node: Node<'_>, offers: &mut Offers) {
    let Some((left, right)) = node.sides().filter(|_| node.is(Kind::Binary)) else {
        return;
    };
    let is_arithmetic = matches!(node.operator(), "+" | "-" | "*") && !left.is(Kind::List);
    for (kept, dropped) in [(left, right), (right, left)] {
        let extra = quoted(dropped.text());
        if is_logical(node) {
            let why = text!(
                "The test {extra} does not belong in this condition.",
                "이 조건에는 {extra} 검사가 없어야 합니다."
            );
            offers.add(Slip::Extra, 6.0, [node.replaced(kept.text())], why);
        } else if is_arithmetic && kept.number().is_none() {
            let why = text!(
                "The term {extra} does not belong in this sum or product.",
                "이 계산에는 {extra} 항이 없어야 합니다."
            );
            offers.add(
                Slip::Extra,
                7.0 - when(dropped.number().is_some(), 2.0),
                [node.replaced(kept.text())],
                why,
            );
        }
    }
    if node.operator() == "-" {
        let turned = format!("{} - {}", right.text(), tight(left));
        let why = Text::fixed(
            "The subtraction is the wrong way round.",
            "빼는 순서가 거꾸로입니다.",
        );
        offers.add(Slip::Operator, 7.0, [node.replaced(turned)], why);
    }
}

fn replace_function(call: Node<'_>, offers: &mut Offers) {
    const CONFUSED: [[&str; 2]; 5] = [
        ["max", "min"],
        ["pop", "popleft"],
        ["append", "appendleft"],
        ["front", "back"],
        ["any", "all"],
    ];
    let Some(name) = call.callee() else { return };
    let old = name.text();
    for pair in CONFUSED.iter().filter(|pair| pair.contains(&old)) {
        let new = pair[usize::from(pair[0] == old)];
        let why = text!(
            "This must call `{new}`, not `{old}`.",
            "`{old}` 대신 `{new}` 함수를 써야 합니다."
        );
        offers.add(Slip::Operator, 6.0, [name.replaced(new)], why);
    }
}

fn reversed() -> Text {
    Text::fixed(
        "This gives the opposite of what is needed.",
        "필요한 것과 반대되는 값이 나옵니다.",
    )
}
