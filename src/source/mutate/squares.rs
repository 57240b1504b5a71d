//! Squares told apart by their scores, or by their routes, in place of one id for each.
//!
//! The program's own table of scores is laid over the true board, which gives a table of ids in
//! the same shape. The test for an occupied square then reads that table.

use super::layout::{Gap, indent, indented};
use super::mutation::{Offers, when};
use super::operators::{is_logical, parts};
use super::program::Program;
use super::syntax::{Dialect, Kind, Node};
use super::variables::Variable;
use crate::puzzle::hints::{Facts, Slip, Stop};
use crate::source::Edit;
use crate::text::Text;

/// The id of an entry that is no square of the board.
const NO_SQUARE: usize = 0;

pub(super) fn offer(program: &Program<'_>, facts: &Facts, offers: &mut Offers) {
    for variable in program
        .variables
        .iter()
        .filter(|_| !facts.routes.is_empty())
    {
        let Some(table) = Table::read(variable, facts) else {
            continue;
        };
        let name = program.unused_name("square");
        let declaration = table.declaration(program, variable, &name);
        let mut add = |cost: f32, edits: Vec<Edit>, why: Text| {
            offers.add(
                Slip::Identity,
                cost,
                edits.into_iter().chain([declaration.clone()]),
                why,
            );
        };
        let by_score = compared_scores(program, variable, &name);
        let alone = by_score.iter().map(|it| (it.clone(), 4.0));
        for (edits, cost) in alone
            .chain([(by_score.concat(), 4.5)])
            .filter(|it| !it.0.is_empty())
        {
            add(
                cost,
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
            add(4.5 + when(!table.is_nested, 1.0), edits, shared());
        }
        for edits in marked_positions(program, variable, &name, table.is_nested) {
            add(4.5, edits, shared());
        }
    }
}

struct Table<'a> {
    /// Each row's key in a Python dictionary, and its ids.
    rows: Vec<(Option<&'a str>, Vec<usize>)>,
    is_nested: bool,
}

impl<'a> Table<'a> {
    fn read(variable: &Variable<'a>, facts: &Facts) -> Option<Self> {
        let initial = variable.initial?;
        let initial = initial
            .field("value")
            .filter(|_| initial.rule() == "array_creation_expression")
            .unwrap_or(initial);
        let flat = numbers(initial);
        let rows = match &flat {
            Some(numbers) => vec![(None, numbers.clone())],
            None if initial.is(Kind::List) || initial.rule() == "dictionary" => {
                let row = |it: Node<'a>| {
                    Some((
                        it.field("key").map(Node::text),
                        numbers(it.field("value").unwrap_or(it))?,
                    ))
                };
                initial
                    .children()
                    .into_iter()
                    .map(row)
                    .collect::<Option<_>>()?
            }
            None => return None,
        };
        let rows: Vec<_> = rows
            .into_iter()
            .map(|(key, numbers)| (key, ids(&numbers, &facts.routes)))
            .collect();
        let has =
            |stop: &&Stop| stop.number == 0 || rows.iter().any(|row| row.1.contains(&stop.id));
        let stops: Vec<_> = facts.routes.iter().flatten().collect();
        let is_board = stops.iter().copied().filter(has).count() * 10 >= stops.len() * 9;
        let mut rows = rows;
        if flat.is_some() {
            // In one row, a square's id can be its first place there, so most entries keep their own.
            let ids = rows[0].1.clone();
            let first = |(at, id): (usize, &usize)| {
                ids.iter()
                    .position(|it| it == id && *id != NO_SQUARE)
                    .unwrap_or(at)
            };
            rows[0].1 = ids.iter().enumerate().map(first).collect();
        }
        is_board.then_some(Self {
            rows,
            is_nested: flat.is_none(),
        })
    }

    fn declaration(&self, program: &Program<'_>, scores: &Variable<'_>, name: &str) -> Edit {
        let (open, close) = if program.dialect.is_python() {
            ('[', ']')
        } else {
            ('{', '}')
        };
        let step = if indent(scores.declaration).contains('\t') {
            "\t"
        } else {
            "    "
        };
        let rows = self.rows.iter().map(|(key, ids)| {
            let ids: Vec<_> = ids.iter().map(usize::to_string).collect();
            format!(
                "{}{open}{}{close}",
                key.map(|it| format!("{it}: ")).unwrap_or_default(),
                ids.join(", ")
            )
        });
        let mut value = rows.collect::<Vec<_>>().join(&format!(",\n{step}"));
        if self.is_nested {
            let (open, close) = if self.rows[0].0.is_some() {
                ('{', '}')
            } else {
                (open, close)
            };
            value = format!("{open}\n{step}{value}\n{close}");
        }
        // Room to spare, since a finished piece may stand a few places past the end.
        let width = self.rows.iter().map(|it| it.1.len()).max().unwrap_or(0) + 10;
        let code = match (program.dialect, self.is_nested) {
            (Dialect::Python, _) => format!("{name} = {value}"),
            (Dialect::Java, nested) => {
                let modifier = if scores.declaration.rule() == "field_declaration" {
                    "static "
                } else {
                    ""
                };
                format!(
                    "{modifier}int[]{} {name} = {value};",
                    if nested { "[]" } else { "" }
                )
            }
            (_, true) => format!("int {name}[{}][{width}] = {value};", self.rows.len()),
            (_, false) => format!("int {name}[{width}] = {value};"),
        };
        let beside = scores.declaration;
        match beside.is_in_block() {
            true => Gap::After(beside).filled(&code, program.dialect),
            false => Edit::insert(beside.end(), indented(&format!("\n{code}"), beside)),
        }
    }
}

/// A literal row, or one of the usual ways to write 0, 2, 4 and so on in Python.
fn numbers(node: Node<'_>) -> Option<Vec<i64>> {
    let arguments = node.arguments();
    match (node.kind(), node.callee().map(Node::text)) {
        (Kind::List | Kind::Tuple, _) => node.children().into_iter().map(Node::number).collect(),
        (Kind::Binary, _) if node.operator() == "+" => node
            .sides()
            .and_then(|(a, b)| Some([numbers(a)?, numbers(b)?].concat())),
        (_, Some("list")) => numbers(*arguments.first()?),
        (_, Some("range")) => {
            let (start, end, step) = match arguments
                .into_iter()
                .map(Node::number)
                .collect::<Option<Vec<_>>>()?[..]
            {
                [end] => (0, end, 1),
                [start, end] => (start, end, 1),
                [start, end, step] if step > 0 => (start, end, step),
                _ => return None,
            };
            Some((start..end).step_by(step as usize).take(100).collect())
        }
        _ if node.rule() == "list_comprehension" => {
            let [body, clause] = node.children()[..] else {
                return None;
            };
            let factor = body
                .children()
                .into_iter()
                .find_map(Node::number)
                .filter(|_| body.operator() == "*");
            let factor = factor.or(body.is(Kind::Name).then_some(1))?;
            Some(
                numbers(clause.field("right")?)?
                    .into_iter()
                    .map(|it| it * factor)
                    .collect(),
            )
        }
        _ => None,
    }
}

/// For each number, the square whose neighbours on some route match its own best.
fn ids(numbers: &[i64], routes: &[Vec<Stop>]) -> Vec<usize> {
    let id = |at: usize| {
        let places = routes
            .iter()
            .flat_map(|route| (0..route.len()).map(move |place| (route, place)));
        let matching = places.filter(|(route, place)| route[*place].number == numbers[at]);
        let agreement = |(route, place): &(&Vec<Stop>, usize)| {
            let agrees = |(stop, number): &(&Stop, &i64)| stop.number == **number;
            let ahead = route[*place..]
                .iter()
                .zip(&numbers[at..])
                .take_while(agrees);
            let behind = route[..*place]
                .iter()
                .rev()
                .zip(numbers[..at].iter().rev())
                .take_while(agrees);
            ahead.count() + behind.count()
        };
        matching
            .max_by_key(agreement)
            .map_or(NO_SQUARE, |(route, place)| route[place].id)
    };
    (0..numbers.len()).map(id).collect()
}

/// `score[a] == score[b]`, where either side may come through a variable.
fn compared_scores(program: &Program<'_>, scores: &Variable<'_>, name: &str) -> Vec<Vec<Edit>> {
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
fn compared_positions(program: &Program<'_>, name: &str, is_nested: bool) -> Vec<Vec<Edit>> {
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
    program: &Program<'_>,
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
                        .is_some_and(|it| it.sort.starts_with("bool")))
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
fn flattened(program: &Program<'_>, array: &str) -> Vec<Edit> {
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
        } else if let Some(sort) = variable.declaration.field("type") {
            edits.push(sort.replaced(sort.text().replacen("[]", "", 1)));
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
            (Dialect::Java, Some(sort)) => {
                edits.push(value.replaced(format!("new {}[{SIZE}]", sort.text())))
            }
            _ => {}
        }
    }
    edits
}
