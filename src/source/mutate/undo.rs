//! A change before a recursive call that is not taken back after it.

use super::additions::opposite;
use super::layout::{Gap, gaps, quoted};
use super::mutation::{Mutations, when};
use crate::source::syntax::{Dialect, Kind, Node, Program, function_name};
use crate::text::{Text, text};

pub(super) fn add(program: &Program, found: &mut Mutations) {
    for function in program.all(Kind::Function) {
        let calls_itself = |call: &Node| call.callee().map(Node::text) == function_name(function);
        for call in function.all(Kind::Call).into_iter().filter(calls_itself) {
            undo(program, call, found);
        }
    }
}

/// Takes back, after a recursive call, what was changed before it.
fn undo(program: &Program, call: Node<'_>, found: &mut Mutations) {
    let (dialect, end) = (program.dialect, program.dialect.end());
    let Some(statement) = call.statement() else {
        return;
    };
    let a_loop = statement
        .enclosing(Kind::Loop)
        .unwrap_or(statement.routine());
    let mut places: Vec<_> = gaps(call.routine());
    places.retain(|gap| matches!(gap, Gap::After(it) if it.end() >= statement.end() && a_loop.holds(*it) && *it != a_loop && it.parent().is_some_and(|block| block.holds(statement))));
    let changes = a_loop
        .descendants()
        .into_iter()
        .filter(|it| it.end() <= call.start() && it.parent_is(Kind::Simple));
    let mut all_undone = Vec::new();
    for change in changes {
        let mut inverses = Vec::new();
        match (change.sides(), change.operator()) {
            (Some((left, right)), "+=") => {
                inverses.push(format!("{} -= {}{end}", left.text(), right.text()))
            }
            (Some((left, right)), "-=") => {
                inverses.push(format!("{} += {}{end}", left.text(), right.text()))
            }
            (Some((left, right)), "=") if !left.is(Kind::Name) => inverses
                .extend(opposite(right.text()).map(|it| format!("{} = {it}{end}", left.text()))),
            (_, "++") => inverses.push(change.text().replace("++", "--") + end),
            (_, "--") => inverses.push(change.text().replace("--", "++") + end),
            _ => inverses.extend(inverse_call(change, dialect)),
        }
        all_undone.extend(inverses.first().cloned());
        for target in change.targets() {
            // The program may have saved the old value in a variable, from which it can be
            // restored.
            let copies = program.visible(statement).filter(|it| {
                a_loop.holds(it.name) && it.initial.is_some_and(|it| it.key() == target.key())
            });
            let copies: Vec<_> = copies
                .map(|it| format!("{} = {}{end}", target.text(), it.name.text()))
                .collect();
            all_undone.extend(copies.first().cloned());
            inverses.extend(copies);
        }
        for code in inverses {
            for gap in places.iter().filter(|gap| program.fits(change, gap.at())) {
                let is_there = a_loop.text()[call.end() - a_loop.start()..].contains(&code);
                let penalty = when(gap.neighbour() != statement, 0.7) + when(is_there, 3.0);
                found.add(
                    penalty,
                    [gap.filled(&code, dialect)],
                    not_undone(change.text()),
                );
            }
        }
    }
    all_undone.retain(|code| !a_loop.text()[call.end() - a_loop.start()..].contains(code));
    all_undone.reverse();
    if all_undone.len() > 1 && !statement.is(Kind::Jump) {
        let why = Text::fixed(
            "The move is never taken back after the recursive call, so the next choice starts from the wrong state.",
            "재귀 호출 뒤에 이동을 되돌리지 않아 다음 선택이 잘못된 상태에서 시작합니다.",
        );
        found.add(
            0.5,
            [Gap::After(statement).filled(&all_undone.join("\n"), dialect)],
            why,
        );
    }
}

fn not_undone(change: &str) -> Text {
    let change = quoted(change);
    text!(
        "The change to {change} must be taken back before the next choice is tried.",
        "다음 선택을 시도하기 전에 {change} 변경을 되돌려야 합니다."
    )
}

fn inverse_call(call: Node<'_>, dialect: Dialect) -> Option<String> {
    let name = call.callee()?;
    let object = &call.file[call.start()..name.start()];
    let arguments = call.field("arguments")?.text();
    let inverse = match (name.text(), dialect) {
        ("append", _) => "pop()".to_owned(),
        ("push_back", _) => "pop_back()".to_owned(),
        ("insert", Dialect::Cpp) => format!("erase{arguments}"),
        ("add", Dialect::Python) => format!("remove{arguments}"),
        ("add", Dialect::Java) => format!("remove({object}size() - 1)"),
        ("remove" | "discard", Dialect::Python) => format!("add{arguments}"),
        _ => return None,
    };
    Some(format!("{object}{inverse}{}", dialect.end()))
}
