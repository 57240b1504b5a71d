//! A missing or wrong `break`, `continue` or `return`.

use std::collections::BTreeSet;

use super::layout::{otherwise, quoted, rewritten};
use super::mutation::{Mutations, when};
use crate::source::syntax::{Kind, Node, Program};
use crate::text::text;

pub(super) fn give_up(program: &Program, found: &mut Mutations) {
    for jump in program.all(Kind::Jump) {
        replace_jump(program, jump, found);
    }
    for statement in program.statements().filter(|it| it.is(Kind::If)) {
        give_up_otherwise(program, statement, found);
    }
}

/// The statements that could leave early at `place`, such as `continue` or `ok = false; break`.
pub(crate) fn exits(program: &Program, place: Node<'_>) -> BTreeSet<String> {
    let (routine, end) = (place.routine(), program.dialect.end());
    let mut exits = BTreeSet::new();
    if place
        .parent()
        .and_then(|it| it.enclosing(Kind::Loop))
        .is_some()
    {
        exits.extend([format!("continue{end}"), format!("break{end}")]);
    }
    if routine.is(Kind::Function) {
        let results: Vec<_> = routine
            .all(Kind::Jump)
            .into_iter()
            .flat_map(Node::children)
            .collect();
        let type_name = routine.field("type").map_or("", Node::text);
        if results.is_empty() && matches!(type_name, "" | "void") {
            exits.insert(format!("return{end}"));
        } else if matches!(type_name, "" | "int" | "long")
            && !results
                .iter()
                .any(|it| it.is(Kind::Boolean) || it.is(Kind::Tuple))
        {
            exits.insert(format!("return 0{end}"));
        }
    }
    for jump in routine
        .all(Kind::Jump)
        .into_iter()
        .filter(|it| it.routine() == routine)
    {
        let Some(block) = jump.parent() else { continue };
        let is_plain = |node: Node<'_>| {
            node.all(Kind::Name).len() <= usize::from(node.is(Kind::Simple))
                && program.fits(node, place.start())
        };
        let fits_here = jump.rule() == "return_statement" || exits.contains(&format!("break{end}"));
        match block.statements()[..] {
            _ if !fits_here || !is_plain(jump) => {}
            [flag, _] if flag.is(Kind::Simple) && is_plain(flag) => {
                exits.extend([format!("{}\n{}", flag.text(), jump.text())])
            }
            _ => exits.extend([jump.text().to_owned()]),
        }
    }
    exits
}

/// Adds an `else` that leaves early, to an `if` that ends its block.
fn give_up_otherwise(program: &Program, statement: Node<'_>, found: &mut Mutations) {
    let is_last = statement.parent().and_then(|it| it.statements().pop()) == Some(statement);
    if !is_last || statement.field("alternative").is_some() || statement.writes().len() < 2 {
        return;
    }
    for exit in exits(program, statement)
        .into_iter()
        .filter(|it| !it.starts_with("continue"))
    {
        let code = otherwise(&exit, statement, program.dialect);
        let shown = quoted(&exit);
        let why = text!(
            "When this test fails, the program goes on as if nothing had happened. It must give up: {shown}.",
            "이 조건이 거짓이면 아무 일도 없었던 것처럼 계속 진행합니다. {shown} 문으로 그만두어야 합니다."
        );
        let edit = statement.replaced(format!("{}{code}", statement.text()));
        // After `break` the work done so far would still count, which is seldom meant.
        found.add(0.5 + when(exit.starts_with("break"), 1.0), [edit], why);
    }
}

fn replace_jump(program: &Program, jump: Node<'_>, found: &mut Mutations) {
    let is_conditional = jump.ancestors().take(3).any(|it| it.condition().is_some());
    for exit in exits(program, jump).into_iter().filter(|_| is_conditional) {
        let (old, new) = (
            quoted(jump.text()),
            quoted(&exit.replace(";\n", "; ").replace('\n', "; ")),
        );
        let why = match jump.rule() {
            "continue_statement" => text!(
                "{old} goes on with the loop, but this case must give up: {new}.",
                "{old} 문은 반복을 계속하지만, 이 경우에는 {new} 문으로 그만두어야 합니다."
            ),
            _ if exit.starts_with("continue") => text!(
                "{old} gives up all that is left, but only this one must be skipped.",
                "{old} 문은 남은 경우까지 모두 버립니다. 이 경우 하나만 건너뛰어야 합니다."
            ),
            _ => text!(
                "This must leave with {new}, not {old}.",
                "여기서는 {old} 대신 {new} 문으로 빠져나가야 합니다."
            ),
        };
        found.add(0.0, [rewritten(&[jump], &exit, program.dialect)], why);
    }
}
