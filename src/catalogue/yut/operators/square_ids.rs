//! A program's own table of scores, laid over the true board: a table of ids in the same shape.

use crate::source::Edit;
use crate::source::mutate::layout::{Gap, indent, indented};
use crate::source::syntax::{Dialect, Kind, Node, Program, Variable};
use crate::yut::Square;

/// The id of an entry that is no square of the board.
const NO_SQUARE: usize = 0;

/// A square on a route.
struct Stop {
    /// What is written on it, which another square may show too.
    number: i64,
    id: usize,
}

/// Every way from the start to the last square.
fn routes() -> [Vec<Stop>; 4] {
    [0, 10, 20, 30].map(Square::outer).map(|corner| {
        let next = |&square: &Square| {
            Some(
                square
                    .shortcut()
                    .filter(|_| square == corner)
                    .unwrap_or(square.next()),
            )
        };
        let squares =
            std::iter::successors(Some(Square::START), next).take_while(|&it| it != Square::FINISH);
        let stop = |it: Square| Stop {
            number: it.number().into(),
            id: it.index(),
        };
        squares.map(stop).collect()
    })
}

pub(super) struct IdTable<'a> {
    /// Each row's key in a Python dictionary, and its ids.
    rows: Vec<(Option<&'a str>, Vec<usize>)>,
    pub(super) is_nested: bool,
}

impl<'a> IdTable<'a> {
    pub(super) fn read(variable: &Variable<'a>) -> Option<Self> {
        let (initial, routes) = (variable.initial?, routes());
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
            .map(|(key, numbers)| (key, ids(&numbers, &routes)))
            .collect();
        let has =
            |stop: &&Stop| stop.number == 0 || rows.iter().any(|row| row.1.contains(&stop.id));
        let stops: Vec<_> = routes.iter().flatten().collect();
        let is_board = stops.iter().copied().filter(has).count() * 10 >= stops.len() * 9;
        let mut rows = rows;
        if flat.is_some() {
            // In a flat table, a square's id is its first index, so most entries keep the index
            // they had.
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

    pub(super) fn declaration(&self, program: &Program, scores: &Variable<'_>, name: &str) -> Edit {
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
