//! Squares told apart by their scores, or by their routes, in place of one id for each.

use super::square_ids::IdTable;
use crate::source::Edit;
use crate::source::mutate::conditions::{is_logical, parts};
use crate::source::mutate::{Mutations, when};
use crate::source::syntax::{Dialect, Kind, Node, Program, Variable};
use crate::text::Text;

pub(super) fn compare_by_id(program: &Program, found: &mut Mutations) {
    for variable in &program.variables {
        let Some(table) = IdTable::read(variable) else {
            continue;
        };
        let name = program.unused_name("square");
        let declaration = table.declaration(program, variable, &name);
        let mut add = |penalty: f32, edits: Vec<Edit>, why: Text| {
            found.add(penalty, edits.into_iter().chain([declaration.clone()]), why);
        };
        let by_score = compared_scores(program, variable, &name);
        let alone = by_score.iter().map(|it| (it.clone(), 0.0));
        for (edits, penalty) in alone
            .chain([(by_score.concat(), 0.5)])
            .filter(|it| !it.0.is_empty())
        {
            add(
                penalty,
                edits,
                Text::fixed(
                    "Different squares can show the same number, so squares must be compared by an id of their own.",
                    "서로 다른 칸에 같은 숫자가 적혀 있기도 하므로, 칸은 고유한 번호로 비교해야 합니다.",
                ),
            );
        }
        let shared = || {
            Text::fixed(
                "The routes meet, so a square that lies on several of them must be one square, with one id.",
                "경로들은 서로 만납니다. 여러 경로에 걸친 칸은 번호가 하나인 같은 칸으로 다뤄야 합니다.",
            )
        };
        for edits in compared_positions(program, &name, table.is_nested) {
            add(0.5 + when(!table.is_nested, 1.0), edits, shared());
        }
        for edits in marked_positions(program, variable, &name, table.is_nested) {
            add(0.5, edits, shared());
        }
    }
}

/// `score[a] == score[b]`, where either side may come through a variable.
fn compared_scores(program: &Program, scores: &Variable<'_>, name: &str) -> Vec<Vec<Edit>> {
    let is_score = |it: &Node<'_>| it.is(Kind::Index) && it.base().text() == scores.name.text();
    let by_id = |side: Node<'_>| {
        let writes = side
            .routine()
            .all(Kind::Assign)
            .into_iter()
            .filter_map(Node::sides)
            .filter(|it| it.0.text() == side.text())
            .map(|it| it.1);
        let mut values = [side]
            .into_iter()
            .chain(program.variable(side).and_then(|it| it.initial))
            .chain(writes);
        let score = values.find(is_score)?;
        Some(side.replaced(format!(
            "{name}{}",
            &score.text()[scores.name.text().len()..]
        )))
    };
    let tests = program
        .all(Kind::Binary)
        .filter(|it| matches!(it.operator(), "==" | "!="));
    tests
        .filter_map(Node::sides)
        .filter_map(|(a, b)| Some(vec![by_id(a)?, by_id(b)?]))
        .collect()
}

/// `a.route == b.route && a.index == b.index`, or two positions compared whole.
fn compared_positions(program: &Program, name: &str, is_nested: bool) -> Vec<Vec<Edit>> {
    let mut found = Vec::new();
    fn equated(test: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
        test.sides().filter(|(a, b)| {
            test.operator() == "==" && a.number().is_none() && b.number().is_none()
        })
    }
    let whole = |position: Node<'_>| match position.children()[..] {
        _ if !is_nested => format!("{name}[{}]", position.text()),
        [route, index] if position.is(Kind::Tuple) || position.is(Kind::List) => {
            format!("{name}[{}][{}]", route.text(), index.text())
        }
        _ if program.dialect == Dialect::Cpp => {
            format!("{name}[{0}.first][{0}.second]", position.text())
        }
        _ => format!("{name}[{0}[0]][{0}[1]]", position.text()),
    };
    for test in program.all(Kind::Binary) {
        if is_logical(test) && is_nested && !test.parent().is_some_and(is_logical) {
            for pair in parts(test).windows(2) {
                let Some((first, second)) = equated(pair[0]).zip(equated(pair[1])) else {
                    continue;
                };
                let range = pair[0].start()..pair[1].end();
                for (route, index) in [(first, second), (second, first)]
                    .into_iter()
                    .filter(|_| !test.file[pair[0].end()..pair[1].start()].contains(['(', ')']))
                {
                    let [a, b, i, j] = [route.0, route.1, index.0, index.1].map(Node::text);
                    found.push(vec![Edit::replace(
                        range.clone(),
                        format!("{name}[{a}][{i}] == {name}[{b}][{j}]"),
                    )]);
                }
            }
        } else if let Some((a, b)) = equated(test).filter(|it| {
            (it.0.is(Kind::Index) || it.1.is(Kind::Index))
                && (!is_nested || program.dialect.is_python() || !program.is_number(it.0))
        }) {
            found.push(vec![a.replaced(whole(a)), b.replaced(whole(b))]);
        } else if let Some((position, pieces)) = test
            .sides()
            .filter(|it| matches!(test.operator(), "in" | "not in") && it.1.is(Kind::Name))
        {
            let other = program.unused_name("other");
            let id = if is_nested {
                format!("{name}[{other}[0]][{other}[1]]")
            } else {
                format!("{name}[{other}]")
            };
            let mut filters = vec![String::new(), format!(" if {other}")];
            let marks = program
                .all(Kind::Binary)
                .filter(|it| matches!(it.operator(), "==" | "!="))
                .filter_map(Node::sides)
                .map(|it| it.1);
            let marks = marks.filter(|it| {
                it.all(Kind::Name).iter().all(|it| {
                    it.routine() != program.root
                        && program
                            .variable(*it)
                            .is_some_and(|it| it.name.routine() == program.root)
                })
            });
            filters.extend(
                marks
                    .take(4)
                    .map(|it| format!(" if {other} != {}", it.text())),
            );
            for filter in filters {
                let ids = format!("[{id} for {other} in {}{filter}]", pieces.text());
                found.push(vec![
                    position.replaced(whole(position)),
                    pieces.replaced(ids),
                ]);
            }
        }
    }
    found
}

/// `taken[route][index]` everywhere, or `taken[score[...]]`.
fn marked_positions(
    program: &Program,
    scores: &Variable<'_>,
    name: &str,
    is_nested: bool,
) -> Vec<Vec<Edit>> {
    let mut found = Vec::new();
    let is_mark = |it: &Node<'_>| {
        it.parent()
            .and_then(Node::sides)
            .is_some_and(|it| it.1.is(Kind::Boolean) || it.1.text() == "1")
    };
    let mut arrays: Vec<_> = program
        .root
        .writes()
        .into_iter()
        .filter(|it| {
            it.is(Kind::Index)
                && (is_mark(it)
                    || program
                        .variable(*it)
                        .is_some_and(|it| it.type_name.starts_with("bool")))
        })
        .map(|it| it.base().text())
        .collect();
    arrays.sort_unstable();
    arrays.dedup();
    for array in arrays {
        let is_outermost = |it: &Node<'_>| {
            it.parent()
                .and_then(Node::indexed)
                .is_none_or(|outer| outer.0 != *it)
        };
        let cells: Vec<_> = program
            .all(Kind::Index)
            .filter(|it| {
                it.base().text() == array
                    && is_outermost(it)
                    && (is_nested || it.indexed().is_some_and(|it| it.1.number().is_none()))
            })
            .collect();
        let edit = |cell: &Node<'_>| {
            let (row, index) = cell.indexed()?;
            match row.indexed() {
                None if index.base().text() == scores.name.text() => {
                    Some(index.base().replaced(name))
                }
                None if !is_nested => Some(index.replaced(format!("{name}[{}]", index.text()))),
                Some((_, route)) if is_nested => Some(cell.replaced(format!(
                    "{array}[{name}[{}][{}]]",
                    route.text(),
                    index.text()
                ))),
                _ => None,
            }
        };
        let Some(mut edits) = cells.iter().map(edit).collect::<Option<Vec<Edit>>>() else {
            continue;
        };
        if cells
            .iter()
            .any(|it| it.indexed().is_some_and(|it| it.0.is(Kind::Index)))
        {
            edits.extend(flattened(program, array));
        }
        found.push(edits);
    }
    found
}

/// Makes a two-dimensional array of marks one with an entry for each id.
fn flattened(program: &Program, array: &str) -> Vec<Edit> {
    const SIZE: usize = 33;
    let mut edits = Vec::new();
    for variable in program
        .variables
        .iter()
        .filter(|it| it.name.text() == array)
    {
        if program.dialect.is_c_family() {
            let outer = variable
                .name
                .ancestors()
                .take_while(|it| *it == variable.name || it.rule() == "array_declarator")
                .last();
            edits.extend(outer.map(|it| it.replaced(format!("{array}[{SIZE}]"))));
        } else if let Some(type_name) = variable.declaration.field("type") {
            edits.push(type_name.replaced(type_name.text().replacen("[]", "", 1)));
            edits.extend(
                variable
                    .name
                    .parent()
                    .and_then(|it| it.field("dimensions"))
                    .map(|it| it.replaced("[]")),
            );
        }
    }
    let declared = program
        .variables
        .iter()
        .filter(|it| it.name.text() == array)
        .filter_map(|it| it.initial);
    let assigned = program
        .all(Kind::Assign)
        .filter_map(Node::sides)
        .filter(|it| it.0.text() == array)
        .map(|it| it.1);
    let mut values: Vec<_> = declared.chain(assigned).collect();
    values.dedup();
    for value in values {
        match (program.dialect, value.field("type")) {
            (Dialect::Python, _) => edits.push(value.replaced(format!("[False] * {SIZE}"))),
            (Dialect::Java, Some(type_name)) => {
                edits.push(value.replaced(format!("new {}[{SIZE}]", type_name.text())))
            }
            _ => {}
        }
    }
    edits
}
