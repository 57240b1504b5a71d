//! Statements that are in the wrong place or should not be there, and wrong ways out.

use std::collections::BTreeSet;

use super::branches::{complete, exchange, join_or_split};
use super::layout::{Gap, gaps, lifted, otherwise, quoted, removed, rewritten, span, starts_line};
use super::mutation::{Offers, when};
use crate::puzzle::hints::Slip;
use crate::source::syntax::{Kind, Node, Program, function_name};
use crate::text::{Text, text};

pub(super) fn offer(program: &Program<'_>, offers: &mut Offers) {
    for run in runs(program) {
        let code = quoted(&lifted(&run));
        let returns_value = run[0]
            .descendants()
            .iter()
            .any(|it| it.is(Kind::Jump) && !it.children().is_empty());
        if !returns_value || run[0].is(Kind::If) && run[0].field("alternative").is_none() {
            let why = text!(
                "{code} must not be done here.",
                "여기서는 {code} 부분을 실행하면 안 됩니다."
            );
            let cost = 5.5 + when(run[0].is(Kind::Loop), 1.5);
            offers.add(Slip::Extra, cost, [removed(&run, program.dialect)], why);
        }
        if !run[0].is(Kind::Jump) && run[0].is_in_block() {
            relocate(program, &run, offers);
        }
    }
    for jump in program.all(Kind::Jump) {
        replace_jump(program, jump, offers);
    }
    for arms in program.choices() {
        exchange(program, &arms, offers);
        complete(program, &arms, offers);
    }
    for statement in program.statements().filter(|it| it.is(Kind::If)) {
        join_or_split(program, statement, offers);
        give_up_otherwise(program, statement, offers);
    }
    for function in program
        .all(Kind::Function)
        .filter(|_| program.dialect.is_c_family())
    {
        missing_return(program, function, offers);
    }
    for case in program.all(Kind::Case) {
        let last = case.statements().last().copied();
        if let Some(last) =
            last.filter(|it| !it.statements().last().is_some_and(|it| it.is(Kind::Jump)))
        {
            let why = Text::fixed(
                "Without `break`, this case runs on into the next.",
                "`break` 문이 없어 다음 case까지 이어서 실행됩니다.",
            );
            offers.add(
                Slip::Missing,
                2.5,
                [Gap::After(last).filled("break;", program.dialect)],
                why,
            );
        }
    }
}

/// With optimisation, a C++ function that ends without its value runs on into other code.
fn missing_return(program: &Program<'_>, function: Node<'_>, offers: &mut Offers) {
    let name = function_name(function).unwrap_or("");
    let type_name = function
        .field("type")
        .filter(|it| matches!(it.text(), "int" | "bool") && name != "main");
    let last = function.field("body").and_then(|it| it.statements().pop());
    let (Some(type_name), Some(last)) = (type_name, last.filter(|it| !it.is(Kind::Jump))) else {
        return;
    };
    let why = || {
        text!(
            "`{name}` can end without returning a value, which is undefined behaviour.",
            "`{name}` 함수가 값을 반환하지 않고 끝날 수 있습니다. 이는 정의되지 않은 동작입니다."
        )
    };
    if function
        .all(Kind::Jump)
        .iter()
        .all(|it| it.children().is_empty())
    {
        offers.add(Slip::Missing, -1.0, [type_name.replaced("void")], why());
    } else {
        for value in if type_name.text() == "bool" {
            ["false", "true"]
        } else {
            ["0", "1"]
        } {
            let edit = Gap::After(last).filled(&format!("return {value};"), program.dialect);
            offers.add(Slip::Missing, 1.0, [edit], why());
        }
    }
}

/// What can be moved or removed as one: a statement, or two like ones side by side.
pub(super) fn runs<'a>(program: &Program<'a>) -> Vec<Vec<Node<'a>>> {
    let acts = |it: &Node<'_>| {
        matches!(
            it.kind(),
            Kind::Simple | Kind::If | Kind::Loop | Kind::Switch | Kind::Jump
        )
    };
    let mut runs: Vec<_> = program
        .statements()
        .filter(acts)
        .map(|it| vec![it])
        .collect();
    for block in program.all(Kind::Block) {
        let statements = block.statements();
        let twins = statements.chunk_by(|a, b| acts(a) && a.is_twin_of(*b));
        runs.extend(twins.filter(|run| run.len() > 1).map(<[_]>::to_vec));
    }
    runs
}

fn relocate(program: &Program<'_>, run: &[Node<'_>], offers: &mut Offers) {
    let (first, range) = (run[0], span(run));
    let Some(block) = first.parent() else { return };
    let routine = first.routine();
    // The first lines of a Python file only set things up.
    if block == program.root && first.is(Kind::Simple) {
        return;
    }
    let code = lifted(run);
    let statements: Vec<_> = routine
        .descendants()
        .into_iter()
        .filter(|it| it.is_statement())
        .collect();
    let depth = |node: Node<'_>| node.ancestors().filter(|it| it.is_statement()).count();
    for gap in gaps(routine) {
        let beside = gap.neighbour();
        let Some(other_block) = beside.parent() else {
            continue;
        };
        let is_related = other_block.holds(block) || block.holds(other_block);
        let levels = depth(first).abs_diff(depth(beside));
        let is_inside = range.contains(&beside.start());
        if !is_related
            || is_inside
            || levels > 3
            || !run.iter().all(|it| program.fits(*it, gap.at()))
            || !starts_line(beside) && code.contains('\n')
        {
            continue;
        }
        let at = gap.filled("", program.dialect).range.start;
        let between = at.min(range.end)..at.max(range.start);
        let is_passed = |it: &&Node<'_>| {
            between.start <= it.start()
                && it.end() <= between.end
                && (it.parent() == Some(block) || it.parent() == Some(other_block))
        };
        let passed: Vec<_> = statements.iter().filter(is_passed).collect();
        if levels == 0
            && !passed
                .iter()
                .any(|it| run.iter().any(|own| interferes(program, *own, **it)))
        {
            continue;
        }
        let has_jump = first.descendants().iter().any(|it| it.is(Kind::Jump));
        if has_jump && first.enclosing(Kind::Loop) != other_block.enclosing(Kind::Loop) {
            continue;
        }
        let shown = quoted(&code);
        let why = match at < range.start {
            _ if levels > 0 => text!(
                "{shown} belongs in another block.",
                "{shown} 부분은 다른 블록에 있어야 합니다."
            ),
            true => text!(
                "{shown} is done too late.",
                "{shown} 부분은 더 먼저 실행해야 합니다."
            ),
            false => text!(
                "{shown} is done too early.",
                "{shown} 부분은 더 나중에 실행해야 합니다."
            ),
        };
        let cost = 5.0
            + 0.4 * passed.len().min(6) as f32
            + 0.8 * levels as f32
            + when(first.is(Kind::Loop), 1.5)
            + when(levels > 0 && !first.is(Kind::Simple), 1.0);
        let edits = [
            removed(run, program.dialect),
            gap.filled(&code, program.dialect),
        ];
        offers.add(Slip::Order, cost, edits, why);
    }
}

/// Whether the order of two statements can matter.
fn interferes(program: &Program<'_>, a: Node<'_>, b: Node<'_>) -> bool {
    let is_opaque = |it: Node<'_>| {
        it.descendants().iter().any(|it| {
            it.is(Kind::Jump)
                || it
                    .callee()
                    .is_some_and(|name| program.function(name.text()).is_some())
        })
    };
    let feeds = |a: Node<'_>, b: Node<'_>| {
        let changed_by_method = a
            .all(Kind::Call)
            .into_iter()
            .filter(|it| it.parent_is(Kind::Simple))
            .filter_map(|it| it.all(Kind::Name).first().copied());
        a.writes()
            .into_iter()
            .chain(changed_by_method)
            .any(|it| b.mentions(it.base().text()))
    };
    is_opaque(a) || is_opaque(b) || feeds(a, b) || feeds(b, a)
}

/// The ways in which `routine` gives up on something, such as `continue` or `ok = false; break`.
pub(super) fn exits(program: &Program<'_>, place: Node<'_>) -> BTreeSet<String> {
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

/// An `if` that does nothing in the other case, where that case must end the whole attempt.
fn give_up_otherwise(program: &Program<'_>, statement: Node<'_>, offers: &mut Offers) {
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
        // `break` would still count the part before, which is seldom meant.
        offers.add(
            Slip::Jump,
            5.0 + when(exit.starts_with("break"), 1.0),
            [edit],
            why,
        );
    }
}

fn replace_jump(program: &Program<'_>, jump: Node<'_>, offers: &mut Offers) {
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
        offers.add(
            Slip::Jump,
            4.5,
            [rewritten(&[jump], &exit, program.dialect)],
            why,
        );
    }
}
