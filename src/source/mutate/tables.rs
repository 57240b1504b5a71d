//! Slips in a hand-typed table: an entry wrong, missing, extra, or exchanged with another.
//!
//! A change is natural when it leaves more neighbouring entries that are known to go together:
//! on the true board, or in other rows of the same table.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::layout::quoted;
use super::mutation::{Offers, when, wrong_number};
use crate::puzzle::hints::{Facts, Slip};
use crate::source::Edit;
use crate::source::syntax::{Kind, Node, Program};
use crate::text::{Text, text};

/// In a row no longer than this, such as a die's faces, any change is worth a try.
const SHORT_ROW: usize = 7;

pub(super) fn is_entry(node: Node<'_>) -> bool {
    node.parent().is_some_and(|it| row(it).is_some())
}

/// Each change to a row is weighed on the whole row. Nobody types a longer one by hand.
const LONGEST_ROW: usize = 200;

/// The entries of a literal list of two or more constants.
pub(super) fn row(node: Node<'_>) -> Option<Vec<Node<'_>>> {
    let is_list = node.is(Kind::List) || node.rule() == "tuple";
    let entries = is_list.then(|| node.children())?;
    let is_constant = |it: &Node<'_>| it.number().is_some() || it.is(Kind::Name);
    let has_number = entries.iter().any(|it| it.number().is_some());
    ((2..=LONGEST_ROW).contains(&entries.len()) && has_number && entries.iter().all(is_constant))
        .then_some(entries)
}

type Pair = (String, String);

/// The pairs of neighbours that are right, as far as we can tell.
struct Known {
    on_board: HashSet<Pair>,
    in_table: HashMap<Pair, usize>,
    /// The length that the row in hand should have.
    length: Option<usize>,
}

impl Known {
    /// Positive for neighbours that go together. `present` says that the table has them now.
    fn support(&self, a: &str, b: &str, present: bool) -> f32 {
        let pair = (a.to_owned(), b.to_owned());
        let counts_up = a
            .parse::<i64>()
            .ok()
            .zip(b.parse::<i64>().ok())
            .is_some_and(|(a, b)| a + 1 == b);
        let elsewhere = self
            .in_table
            .get(&pair)
            .is_some_and(|&count| count > present.into());
        if self.on_board.is_empty() {
            when(elsewhere || counts_up, 1.0)
        } else {
            when(self.on_board.contains(&pair), 1.0)
        }
    }

    fn gain(&self, old: &[String], new: &[String]) -> f32 {
        let pairs = |row: &[String]| {
            row.windows(2)
                .map(|it| (it[0].clone(), it[1].clone()))
                .collect::<Vec<Pair>>()
        };
        let fits_better = self.length == Some(new.len());
        let (old, new) = (pairs(old), pairs(new));
        let breaks = |row: &[Pair]| {
            row.iter()
                .map(|pair| 1.0 - self.support(&pair.0, &pair.1, old.contains(pair)))
                .sum::<f32>()
        };
        breaks(&old) - breaks(&new) + when(fits_better, 2.0)
    }
}

pub(super) fn offer(program: &Program<'_>, facts: &Facts, offers: &mut Offers) {
    let mut on_board = HashSet::new();
    for route in &facts.routes {
        let numbers: Vec<_> = route
            .iter()
            .map(|stop| stop.number)
            .chain([0])
            .map(|it| it.to_string())
            .collect();
        on_board.extend(numbers.windows(2).map(|it| (it[0].clone(), it[1].clone())));
    }
    let rows: Vec<_> = program
        .nodes
        .iter()
        .filter_map(|&node| Some((node, row(node)?)))
        .collect();
    let keys = |entries: &[Node<'_>]| entries.iter().map(|it| it.key()).collect::<Vec<_>>();
    let tables: Vec<_> = rows
        .chunk_by(|a, b| outermost(a.0) == outermost(b.0))
        .collect();
    let shapes: Vec<Vec<usize>> = tables
        .iter()
        .map(|table| table.iter().map(|row| row.1.len()).collect())
        .collect();
    for (table, shape) in tables.into_iter().zip(&shapes) {
        let mut known = Known {
            on_board: HashSet::new(),
            in_table: HashMap::new(),
            length: None,
        };
        for (_, entries) in table {
            for pair in keys(entries).windows(2) {
                *known
                    .in_table
                    .entry((pair[0].clone(), pair[1].clone()))
                    .or_default() += 1;
            }
        }
        let true_pairs = known
            .in_table
            .keys()
            .filter(|pair| on_board.contains(*pair))
            .count();
        let has_signs = table
            .iter()
            .flat_map(|it| &it.1)
            .filter(|it| it.number() < Some(-1) && it.number().is_some())
            .count()
            > 2;
        let holds_scores = true_pairs * 2 >= known.in_table.len() && true_pairs > 0 && !has_signs;
        let mut values: BTreeSet<String> = table.iter().flat_map(|it| keys(&it.1)).collect();
        if holds_scores {
            known.on_board.clone_from(&on_board);
            values.extend(on_board.iter().map(|pair| pair.0.clone()));
        }
        for (at, (_, entries)) in table.iter().enumerate() {
            known.length = wanted_length(shape, at, &shapes);
            let is_free =
                entries.len() <= SHORT_ROW && table.len() <= SHORT_ROW && facts.routes.is_empty();
            change_row(entries, &keys(entries), &values, &known, is_free, offers);
        }
    }
    exchange_rows(program, offers);
    exchange_columns(&rows, offers);
    if !facts.routes.is_empty() {
        lone_entries(program, &rows, offers);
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

fn change_row(
    entries: &[Node<'_>],
    old: &[String],
    values: &BTreeSet<String>,
    known: &Known,
    is_free: bool,
    offers: &mut Offers,
) {
    let is_scores = !known.on_board.is_empty();
    let cost = |base: f32, change: &dyn Fn(&mut Vec<String>)| {
        let mut new = old.to_vec();
        change(&mut new);
        let gain = known.gain(old, &new);
        if is_free {
            base
        } else {
            (base + 1.5 - gain * if is_scores { 3.0 } else { 2.0 }).max(1.0)
        }
    };
    let mut offer = |cost: f32, edits: Vec<Edit>, why: Text| {
        if cost < 10.0 {
            offers.add(Slip::Table, cost, edits, why);
        }
    };
    for (at, &entry) in entries.iter().enumerate() {
        let near = entry
            .number()
            .map(|it| [it - 1, it + 1, -it].map(|it| it.to_string()));
        let near: Vec<String> = near.into_iter().flatten().collect();
        for new in values.iter().chain(&near).filter(|it| **it != old[at]) {
            let base = if near.contains(new) || is_free {
                5.5
            } else {
                6.5
            };
            let why = text!("This entry of the table must be {new}, not {was}.", "표의 이 값은 {was} 대신 {new}입니다."; was = same(&old[at]));
            offer(
                cost(base, &|row| row[at].clone_from(new)),
                vec![entry.replaced(new)],
                why,
            );
            if !is_free {
                let why = text!(
                    "The table lacks {new} here.",
                    "표에서 이 자리의 값({new})이 빠졌습니다."
                );
                let price = cost(7.0, &|row| row.insert(at + 1, new.clone()));
                if price < 7.0 {
                    offer(
                        price,
                        vec![Edit::insert(entry.end(), format!(", {new}"))],
                        why,
                    );
                }
            }
        }
        let reach = if is_free { SHORT_ROW } else { 2 };
        for other in (at + 1..entries.len())
            .take(reach)
            .filter(|&other| old[other] != old[at])
        {
            let (a, b) = (&old[at], &old[other]);
            let why = text!(
                "The entries {a} and {b} are in each other's places.",
                "표에서 {a}, {b} 두 값의 자리가 서로 바뀌었습니다."
            );
            let edits = vec![entry.replaced(b), entries[other].replaced(a)];
            offer(
                cost(if is_free { 4.5 } else { 6.0 }, &|row| row.swap(at, other)),
                edits,
                why,
            );
        }
        if !is_free && at > 0 {
            let extra = &old[at];
            let why = text!(
                "The entry {extra} is one too many, and shifts those after it.",
                "표에 값({extra})이 하나 더 들어가 있어 뒤의 값들이 밀립니다."
            );
            let price = cost(5.5, &|row| drop(row.remove(at)));
            if price < 7.5 {
                offer(
                    price,
                    vec![Edit::replace(entries[at - 1].end()..entry.end(), "")],
                    why,
                );
            }
        }
    }
}

fn same(words: &str) -> Text {
    text!("{words}", "{words}")
}

/// Two rows of a short table, or two elements of a list of expressions, change places.
fn exchange_rows(program: &Program<'_>, offers: &mut Offers) {
    let lists = program
        .nodes
        .iter()
        .filter(|it| matches!(it.kind(), Kind::List | Kind::Tuple | Kind::Arguments));
    for list in lists.filter(|it| row(**it).is_none() && it.children().len() <= SHORT_ROW) {
        let items = list.children();
        for (at, &a) in items.iter().enumerate() {
            for &b in &items[at + 1..] {
                let edits = match row(a).zip(row(b)) {
                    Some((a, b)) if a.len() == b.len() => a
                        .iter()
                        .zip(&b)
                        .filter(|(a, b)| a.key() != b.key())
                        .flat_map(|(a, b)| [a.replaced(b.text()), b.replaced(a.text())])
                        .collect(),
                    None if program.dialect.is_python()
                        || [a, b].iter().all(|it| {
                            program.is_number(*it) || it.number().is_some() || it.is(Kind::Binary)
                        }) =>
                    {
                        vec![a.replaced(b.text()), b.replaced(a.text())]
                    }
                    _ => continue,
                };
                let (a, b) = (quoted(a.text()), quoted(b.text()));
                let why = text!(
                    "{a} and {b} are in each other's places.",
                    "{a}, {b} 두 값의 자리가 서로 바뀌었습니다."
                );
                offers.add(
                    Slip::Table,
                    5.5 + when(list.is(Kind::Arguments), 1.0),
                    edits,
                    why,
                );
            }
        }
    }
}

/// Two short rows side by side, such as `dx` and `dy`, are one table of directions.
fn exchange_columns(rows: &[(Node<'_>, Vec<Node<'_>>)], offers: &mut Offers) {
    for pair in rows.windows(2) {
        let (first, second) = (&pair[0].1, &pair[1].1);
        if first.len() != 4 || second.len() != 4 {
            continue;
        }
        let mut reorder = |cost: f32, order: [usize; 4], rows: [&Vec<Node<'_>>; 2]| {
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
            offers.add(Slip::Table, cost, edits, why);
        };
        reorder(4.0, [0, 1, 2, 3], [second, first]);
        for order in orders() {
            let moved = order
                .iter()
                .enumerate()
                .filter(|(at, from)| at != *from)
                .count();
            reorder(4.0 + moved as f32 / 2.0, order, [first, second]);
        }
    }
}

/// The 24 orders of four things.
pub(super) fn orders() -> impl Iterator<Item = [usize; 4]> {
    let all = (0..256).map(|code: usize| [code >> 6, code >> 4 & 3, code >> 2 & 3, code & 3]);
    all.filter(|order| (0..4).all(|it| order.contains(&it)))
}

/// Where one path joins another, a square's successor is a number that other paths name too.
fn lone_entries(program: &Program<'_>, rows: &[(Node<'_>, Vec<Node<'_>>)], offers: &mut Offers) {
    let large = program.numbers().filter(|it| it.1 >= 19);
    let mut counts: HashMap<i64, usize> = HashMap::new();
    for (_, value) in large {
        *counts.entry(value).or_default() += 1;
    }
    for (_, entries) in rows.iter().filter(|it| it.1.len() > 30) {
        for (at, &entry) in (0..).zip(entries) {
            let Some(old) = entry.number() else { continue };
            let is_successor_table = (0..)
                .zip(entries)
                .filter(|(at, it)| it.number() == Some(at + 1))
                .count()
                * 2
                > entries.len();
            if is_successor_table && at >= 19 {
                for new in (19..entries.len() as i64).filter(|&new| new != old) {
                    let cost =
                        6.0 + when(old == at + 1, 1.0) - when(counts.get(&new) > Some(&1), 1.0);
                    offers.add(
                        Slip::Table,
                        cost,
                        [entry.replaced(new.to_string())],
                        wrong_number(old, new),
                    );
                }
            }
        }
    }
}
