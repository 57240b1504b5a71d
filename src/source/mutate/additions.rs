//! A statement that is missing: an undo, a reset, or one that is needed twice.

use super::layout::{Gap, gaps, indented, lifted, quoted};
use super::mutation::{Offers, when};
use super::statements::runs;
use crate::puzzle::hints::Slip;
use crate::source::Edit;
use crate::source::syntax::{Dialect, Kind, Node, Program, function_name};
use crate::text::{Text, text};

pub(super) fn offer(program: &Program<'_>, offers: &mut Offers) {
    for function in program.all(Kind::Function) {
        let calls_itself =
            |call: &Node<'_>| call.callee().map(Node::text) == function_name(function);
        for call in function.all(Kind::Call).into_iter().filter(calls_itself) {
            undo(program, call, offers);
        }
    }
    for run in runs(program).iter().filter(|run| run[0].is(Kind::Simple)) {
        repeat(program, run, offers);
    }
    reset(program, offers);
}

fn missing(code: &str) -> Text {
    let code = quoted(code);
    text!(
        "{code} must be done here too.",
        "여기서도 {code} 문장을 실행해야 합니다."
    )
}

/// The value that takes back a mark: `false` for `true`, and 0 for 1.
fn opposite(value: &str) -> Option<&'static str> {
    const PAIRS: [[&str; 2]; 3] = [["true", "false"], ["True", "False"], ["1", "0"]];
    let pair = PAIRS.iter().find(|pair| pair.contains(&value))?;
    Some(pair[usize::from(pair[0] == value)])
}

/// Takes back, after a recursive call, what was changed before it.
fn undo(program: &Program<'_>, call: Node<'_>, offers: &mut Offers) {
    let (dialect, end) = (program.dialect, program.dialect.end());
    let Some(statement) = call.statement() else {
        return;
    };
    let turn = statement
        .enclosing(Kind::Loop)
        .unwrap_or(statement.routine());
    let mut places: Vec<_> = gaps(call.routine());
    places.retain(|gap| matches!(gap, Gap::After(it) if it.end() >= statement.end() && turn.holds(*it) && *it != turn && it.parent().is_some_and(|block| block.holds(statement))));
    let changes = turn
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
            // A copy that the program made already.
            let copies = program.visible(statement).filter(|it| {
                turn.holds(it.name) && it.initial.is_some_and(|it| it.key() == target.key())
            });
            let copies: Vec<_> = copies
                .map(|it| format!("{} = {}{end}", target.text(), it.name.text()))
                .collect();
            all_undone.extend(copies.first().cloned());
            inverses.extend(copies);
            save_and_restore(program, target, turn, statement, offers);
        }
        for code in inverses {
            for gap in places.iter().filter(|gap| program.fits(change, gap.at())) {
                let is_there = turn.text()[call.end() - turn.start()..].contains(&code);
                let cost = 3.0 + when(gap.neighbour() != statement, 0.7) + when(is_there, 3.0);
                offers.add(
                    Slip::Undo,
                    cost,
                    [gap.filled(&code, dialect)],
                    not_undone(change.text()),
                );
            }
        }
    }
    all_undone.retain(|code| !turn.text()[call.end() - turn.start()..].contains(code));
    all_undone.reverse();
    if all_undone.len() > 1 && !statement.is(Kind::Jump) {
        let why = Text::fixed(
            "The move is never taken back after the recursive call, so the next choice starts from the wrong state.",
            "재귀 호출 뒤에 이동을 되돌리지 않아 다음 선택이 잘못된 상태에서 시작합니다.",
        );
        offers.add(
            Slip::Undo,
            3.5,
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

/// Keeps the value of `target` at the start of a turn of the loop, and puts it back at the end.
fn save_and_restore(
    program: &Program<'_>,
    target: Node<'_>,
    turn: Node<'_>,
    call: Node<'_>,
    offers: &mut Offers,
) {
    let is_local = target.is(Kind::Name)
        && program
            .variable(target)
            .is_some_and(|it| turn.holds(it.name));
    let statements = turn.field("body").map_or_else(Vec::new, Node::statements);
    let holding = |node: Node<'_>| {
        statements
            .iter()
            .copied()
            .find(|it| it.holds(node) && it.is_in_block())
    };
    let (Some(first), Some(last)) = (holding(target), holding(call)) else {
        return;
    };
    if is_local || !program.fits(target, first.start()) {
        return;
    }
    let (name, place, end) = (
        program.unused_name("saved"),
        target.text(),
        program.dialect.end(),
    );
    let type_name = match program.dialect {
        Dialect::Python => "",
        _ if program.is_number(target) => "int ",
        Dialect::Cpp => "auto ",
        _ => program.variable(target).map_or("int ", |it| {
            if it.type_name.starts_with("boolean") {
                "boolean "
            } else {
                "int "
            }
        }),
    };
    let save = Gap::Before(first).filled(
        &format!("{type_name}{name} = {place}{end}"),
        program.dialect,
    );
    let restore = Gap::After(last).filled(&format!("{place} = {name}{end}"), program.dialect);
    // One edit, so that the new variable and its use are switched on together.
    let range = save.range.start..restore.range.end;
    let edit = Edit::replace(range.clone(), save.text + &turn.file[range] + &restore.text);
    offers.add(Slip::Undo, 4.5, [edit], not_undone(place));
}

/// A copy of a statement elsewhere in its function.
fn repeat(program: &Program<'_>, run: &[Node<'_>], offers: &mut Offers) {
    let code = lifted(run);
    let routine = run[0].routine();
    if run[0].parent() == Some(program.root) {
        return;
    }
    let mut shapes = vec![(code.clone(), 0.0)];
    // `a[0] = b[0]` suggests `a[2] = b[2]`.
    let numbers: Vec<_> = run[0].all(Kind::Integer);
    if run.len() == 1 && numbers.len() == 2 && run[0].all(Kind::Binary).is_empty() {
        for (a, b) in (0..4).flat_map(|a| (0..4).map(move |b| (a, b))) {
            let mut shape = code.clone();
            for (number, new) in [(numbers[1], b), (numbers[0], a)] {
                let start = number.start() - run[0].start();
                if !code.contains('\n') {
                    shape.replace_range(start..start + number.text().len(), &new.to_string());
                }
            }
            let after = Gap::After(run[0]).filled(&shape, program.dialect);
            offers.add(
                Slip::Missing,
                8.0 - when(a == b, 1.5),
                [after],
                missing(&shape),
            );
        }
    }
    // A case that should compute something again, and gives up instead.
    let turn = run[0]
        .enclosing(Kind::Loop)
        .filter(|_| run[0].writes().len() + run.len() > 2);
    for jump in turn
        .iter()
        .flat_map(|it| it.all(Kind::Jump))
        .filter(|it| it.start() > run[0].start() && it.children().is_empty())
    {
        offers.add(
            Slip::Missing,
            6.0,
            [super::layout::rewritten(&[jump], &code, program.dialect)],
            missing(&code),
        );
    }
    let value = run[0]
        .children()
        .first()
        .and_then(|it| it.sides())
        .filter(|it| it.0.is(Kind::Index) && run.len() == 1);
    if let Some((place, value)) = value {
        shapes.extend(opposite(value.text()).map(|it| {
            (
                format!("{} = {it}{}", place.text(), program.dialect.end()),
                0.5,
            )
        }));
    }
    for gap in gaps(routine)
        .into_iter()
        .filter(|gap| run.iter().all(|it| program.fits(*it, gap.at())))
    {
        let beside = gap.neighbour();
        // What was computed from a variable goes stale when that variable changes.
        let refreshes = matches!(gap, Gap::After(_))
            && beside.is(Kind::Simple)
            && beside.start() > run[0].start()
            && beside
                .writes()
                .iter()
                .any(|it| run[0].mentions(it.base().text()));
        // One case lacks what the others do.
        let is_last = beside
            .parent()
            .is_some_and(|it| it.statements().last() == Some(&beside));
        let in_other_case = is_last
            && beside.parent() != run[0].parent()
            && beside.parent().and_then(Node::statement)
                == run[0].parent().and_then(Node::statement);
        // An early way out of a loop's round passes over it.
        let is_skipped = beside.is(Kind::Jump)
            && beside.start() < run[0].start()
            && run[0]
                .enclosing(Kind::Loop)
                .is_some_and(|it| it.holds(beside))
            && run[0].writes().iter().any(|it| !it.is(Kind::Name));
        // A second change to one variable would only make up for a slip in the first.
        let piles_on = beside.is(Kind::Simple)
            && beside
                .writes()
                .iter()
                .any(|it| run[0].writes().iter().any(|own| own.key() == it.key()));
        for (shape, extra) in &shapes {
            let cost = 9.0 + extra
                - when(refreshes || in_other_case || is_skipped, 3.0)
                - when(run.len() > 1, 0.5)
                + when(piles_on, 3.0);
            offers.add(
                Slip::Missing,
                cost,
                [gap.filled(shape, program.dialect)],
                missing(shape),
            );
        }
    }
}

/// Gives a variable its first value again, at the start of a loop or function that changes it.
fn reset(program: &Program<'_>, offers: &mut Offers) {
    let (dialect, end) = (program.dialect, program.dialect.end());
    for variable in program
        .variables
        .iter()
        .filter(|it| !it.is_constant && !it.is_parameter())
    {
        let name = variable.name.text();
        let is_it = |place: &Node<'_>| {
            program
                .variable(*place)
                .is_some_and(|it| it.name == variable.name)
        };
        let writes: Vec<_> = program
            .root
            .writes()
            .into_iter()
            .filter(|it| is_it(it) && *it != variable.name)
            .collect();
        let made = writes
            .iter()
            .filter(|it| it.is(Kind::Name))
            .filter_map(|it| it.parent()?.sides())
            .map(|it| it.1)
            .find(|it| it.text().starts_with("new "));
        let is_array = variable.type_name.ends_with("[]");
        let code = match variable.initial.or(made) {
            _ if is_array && dialect.is_c_family() => format!("memset({name}, 0, sizeof({name}));"),
            Some(value)
                if value
                    .all(Kind::Call)
                    .iter()
                    .all(|it| it.text().starts_with("range"))
                    && (dialect.is_python() || !value.is(Kind::List)) =>
            {
                format!("{name} = {}{end}", value.text())
            }
            None if variable.is_number() && !dialect.is_python() => format!("{name} = 0;"),
            _ => continue,
        };
        let is_mark = |it: &Node<'_>| {
            it.parent()
                .and_then(Node::sides)
                .is_some_and(|it| opposite(it.1.text()).is_some())
        };
        if is_array && !writes.iter().any(is_mark) && dialect.is_c_family() {
            continue;
        }
        let mut owners: Vec<Node<'_>> = writes
            .iter()
            .flat_map(|it| it.ancestors())
            .filter(|it| {
                matches!(it.kind(), Kind::Loop | Kind::Function) && !it.holds(variable.name)
            })
            .collect();
        owners.sort_by_key(|it| it.start());
        owners.dedup();
        let mut places = Vec::new();
        for owner in owners {
            let body = owner.field("body").map_or_else(Vec::new, Node::statements);
            places.extend(body.into_iter().find(|it| it.rule() != "global_statement"));
            let calls = program.all(Kind::Call).filter(|it| {
                owner.is(Kind::Function)
                    && !owner.holds(*it)
                    && it.callee().map(Node::text) == function_name(owner)
            });
            // Before the call, and before whatever prepares for it in the same block.
            for statement in calls.filter_map(Node::statement) {
                places.extend(
                    [statement].into_iter().chain(
                        statement
                            .parent()
                            .and_then(|it| it.statements().first().copied()),
                    ),
                );
            }
        }
        for place in places
            .into_iter()
            .filter(|it| variable.scope.contains(&it.start()))
        {
            let mut edits =
                vec![Gap::Before(place).filled(&indented(&code, program.root), dialect)];
            let has_header = ["string.h", "cstring", "stdc++", "memory.h"]
                .iter()
                .any(|it| program.root.file.contains(it));
            if code.starts_with("memset") && !has_header {
                let first = program
                    .nodes
                    .iter()
                    .find(|it| it.rule() == "preproc_include");
                edits.push(Edit::insert(
                    first.map_or(0, |it| it.start()),
                    "#include <string.h>\n",
                ));
            }
            let why = text!(
                "`{name}` still holds what the last round left in it, so it must be reset.",
                "`{name}` 변수에 이전 값이 남아 있으므로 초기화해야 합니다."
            );
            offers.add(Slip::Missing, if is_array { 4.5 } else { 6.0 }, edits, why);
        }
    }
}
