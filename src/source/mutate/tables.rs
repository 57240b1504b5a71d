//! Slips in a hand-typed table: an entry wrong, missing, extra, or exchanged with another.

use std::collections::{BTreeSet, HashMap};

use super::mutation::{Mutations, when};
use crate::source::Edit;
use crate::source::syntax::{Kind, Node, Program};
use crate::text::{Text, text};

/// In a table with no more rows than this, each no longer than this, any change is worth a try.
const SHORT: usize = 7;
/// Scoring a change reads the whole row, so longer rows are skipped. Nobody types one by hand.
const LONGEST_ROW: usize = 200;

pub(crate) fn is_entry(node: Node<'_>) -> bool {
    node.parent().is_some_and(|it| row(it).is_some())
}

/// The entries of a literal list of two or more constants.
pub(crate) fn row(node: Node<'_>) -> Option<Vec<Node<'_>>> {
    let is_list = node.is(Kind::List) || node.rule() == "tuple";
    let entries = is_list.then(|| node.children())?;
    let is_constant = |it: &Node<'_>| it.number().is_some() || it.is(Kind::Name);
    let has_number = entries.iter().any(|it| it.number().is_some());
    ((2..=LONGEST_ROW).contains(&entries.len()) && has_number && entries.iter().all(is_constant))
        .then_some(entries)
}

/// What a row of a long table is expected to look like, going by the other rows and tables.
struct Pattern {
    /// How often each two entries stand side by side.
    neighbours: HashMap<[String; 2], usize>,
    /// The length that the row has in another table of the same shape.
    length: Option<usize>,
}

impl Pattern {
    /// How much better `new` fits than `old`: a row should count up, or run as other rows do.
    fn gain(&self, old: &[String], new: &[String]) -> f32 {
        let breaks = |row: &[String]| {
            let fits = |pair: &&[String; 2]| {
                let own = old.array_windows().any(|it| it == *pair);
                let numbers = pair.each_ref().map(|it| it.parse::<i64>().ok());
                self.neighbours
                    .get(*pair)
                    .is_some_and(|&count| count > own.into())
                    || matches!(numbers, [Some(a), Some(b)] if a + 1 == b)
            };
            row.array_windows().filter(|it| !fits(it)).count() as f32
        };
        breaks(old) - breaks(new) + when(self.length == Some(new.len()), 2.0)
    }
}

fn rows<'a>(program: &Program<'a>) -> Vec<(Node<'a>, Vec<Node<'a>>)> {
    program
        .nodes
        .iter()
        .filter_map(|&node| Some((node, row(node)?)))
        .collect()
}

fn keys(entries: &[Node]) -> Vec<String> {
    entries.iter().map(|it| it.key()).collect()
}

pub(super) fn change_entries(program: &Program, found: &mut Mutations) {
    let rows = rows(program);
    let tables: Vec<_> = rows
        .chunk_by(|a, b| outermost(a.0) == outermost(b.0))
        .collect();
    let shape = |table: &&[(Node, Vec<Node>)]| table.iter().map(|row| row.1.len()).collect();
    let shapes: Vec<Vec<usize>> = tables.iter().map(shape).collect();
    for (table, shape) in tables.into_iter().zip(&shapes) {
        let mut pattern = Pattern {
            neighbours: HashMap::new(),
            length: None,
        };
        for (_, entries) in table {
            for pair in keys(entries).array_windows() {
                *pattern.neighbours.entry(pair.clone()).or_default() += 1;
            }
        }
        let values = table.iter().flat_map(|it| keys(&it.1)).collect();
        for (at, (_, entries)) in table.iter().enumerate() {
            pattern.length = wanted_length(shape, at, &shapes);
            let is_long = entries.len().max(table.len()) > SHORT;
            change_row(entries, &values, Some(&pattern).filter(|_| is_long), found);
        }
    }
}

/// The length of row `at` in another table that has this one's shape but for that row.
fn wanted_length(shape: &[usize], at: usize, shapes: &[Vec<usize>]) -> Option<usize> {
    let differs_there = |other: &&Vec<usize>| {
        other.len() == shape.len()
            && (0..shape.len()).all(|row| (other[row] == shape[row]) != (row == at))
    };
    shapes
        .iter()
        .find(differs_there)
        .filter(|_| shape.len() > 1)
        .map(|other| other[at])
}

fn outermost(row: Node<'_>) -> Node<'_> {
    let is_table = |it: &Node<'_>| {
        matches!(it.kind(), Kind::List | Kind::Tuple) || matches!(it.rule(), "dictionary" | "pair")
    };
    row.ancestors().take_while(is_table).last().unwrap_or(row)
}

/// A long table has too many changes to try, so those that fit its `pattern` come first.
fn change_row(
    entries: &[Node],
    values: &BTreeSet<String>,
    pattern: Option<&Pattern>,
    found: &mut Mutations,
) {
    let old = keys(entries);
    let mut add = |penalty: f32,
                   most: f32,
                   change: &dyn Fn(&mut Vec<String>),
                   edits: Vec<Edit>,
                   why: Text| {
        let mut new = old.clone();
        change(&mut new);
        let penalty = match pattern {
            Some(pattern) => (penalty + 1.5 - 2.0 * pattern.gain(&old, &new)).max(-3.5),
            None if new.len() == old.len() => penalty.min(1.0),
            None => return,
        };
        if penalty < most {
            found.add(penalty, edits, why);
        }
    };
    for (at, &entry) in entries.iter().enumerate() {
        let was = &old[at];
        let near = entry
            .number()
            .into_iter()
            .flat_map(|it| [it - 1, it + 1, -it]);
        let near: Vec<String> = near.map(|it| it.to_string()).collect();
        for new in values.iter().chain(&near).filter(|it| *it != was) {
            let why = text!(
                "This entry of the table must be {new}, not {was}.",
                "표의 이 값은 {was} 대신 {new}입니다."
            );
            let penalty = if near.contains(new) { 1.0 } else { 2.0 };
            add(
                penalty,
                5.5,
                &|row| row[at].clone_from(new),
                vec![entry.replaced(new)],
                why,
            );
            let why = text!(
                "The table lacks {new} here.",
                "표에서 이 자리의 값({new})이 빠졌습니다."
            );
            let edit = Edit::insert(entry.end(), format!(", {new}"));
            add(
                2.5,
                2.5,
                &|row| row.insert(at + 1, new.clone()),
                vec![edit],
                why,
            );
        }
        let (reach, penalty) = if pattern.is_some() {
            (2, 1.5)
        } else {
            (SHORT, 0.0)
        };
        for other in (at + 1..entries.len())
            .take(reach)
            .filter(|&it| old[it] != *was)
        {
            let new = &old[other];
            let why = text!(
                "The entries {was} and {new} are in each other's places.",
                "표에서 {was}, {new} 두 값의 자리가 서로 바뀌었습니다."
            );
            let edits = vec![entry.replaced(new), entries[other].replaced(was)];
            add(penalty, 5.5, &|row| row.swap(at, other), edits, why);
        }
        if at > 0 {
            let why = text!(
                "The entry {was} is one too many, and shifts those after it.",
                "표에 값({was})이 하나 더 들어가 있어 뒤의 값들이 밀립니다."
            );
            let edit = Edit::replace(entries[at - 1].end()..entry.end(), "");
            add(1.0, 3.0, &|row| drop(row.remove(at)), vec![edit], why);
        }
    }
}

/// Two short rows side by side, such as `dx` and `dy`, are one table of directions.
pub(super) fn reorder_directions(program: &Program, found: &mut Mutations) {
    for pair in rows(program).windows(2) {
        let (first, second) = (&pair[0].1, &pair[1].1);
        if first.len() != 4 || second.len() != 4 {
            continue;
        }
        let mut reorder = |penalty: f32, order: [usize; 4], rows: [&Vec<Node<'_>>; 2]| {
            let new = |(own, from): (&Vec<Node<'_>>, &Vec<Node<'_>>)| {
                own.iter()
                    .zip(order)
                    .filter(|(it, at)| it.key() != from[*at].key())
                    .map(|(it, at)| it.replaced(from[at].text()))
                    .collect::<Vec<_>>()
            };
            let edits = [first, second].into_iter().zip(rows).flat_map(new);
            let why = Text::fixed(
                "The directions are listed in another order than the rest of the program takes them to be.",
                "방향 배열의 순서가 프로그램의 다른 부분에서 가정한 순서와 다릅니다.",
            );
            found.add(penalty, edits, why);
        };
        reorder(0.0, [0, 1, 2, 3], [second, first]);
        for order in orders() {
            let moved = order
                .iter()
                .enumerate()
                .filter(|(at, from)| at != *from)
                .count();
            reorder(moved as f32 / 2.0, order, [first, second]);
        }
    }
}

/// The 24 orders of four things.
pub(crate) fn orders() -> impl Iterator<Item = [usize; 4]> {
    let all = (0..256).map(|code: usize| [code >> 6, code >> 4 & 3, code >> 2 & 3, code & 3]);
    all.filter(|order| (0..4).all(|it| order.contains(&it)))
}
