//! A search of a region that does not mark a cell as visited, or marks it too late.

use std::collections::BTreeSet;

use super::layout::{Gap, removed};
use super::mutation::Offers;
use super::names::pairs;
use super::operators::is_logical;
use crate::puzzle::hints::Slip;
use crate::source::syntax::{Dialect, Kind, Node, Program};
use crate::text::{Text, text};

pub(super) fn offer(program: &Program<'_>, offers: &mut Offers) {
    mark(program, offers);
    mark_start(program, offers);
}

/// Marks a cell as visited beside the statement that queues it, or before the search starts.
fn mark(program: &Program<'_>, offers: &mut Offers) {
    let (dialect, end) = (program.dialect, program.dialect.end());
    let mut grids = BTreeSet::new();
    for cell in program
        .all(Kind::Index)
        .filter(|it| it.indexed().is_some_and(|it| it.0.is(Kind::Index)))
    {
        let assigned = cell
            .parent()
            .and_then(Node::sides)
            .filter(|it| it.0 == cell && cell.parent_is(Kind::Assign));
        let is_tested = cell.parent().is_some_and(|it| {
            matches!(it.kind(), Kind::Unary | Kind::Parens | Kind::If) || is_logical(it)
        });
        let truth = match dialect {
            Dialect::Python => "True",
            Dialect::C => "1",
            _ => "true",
        };
        let value = assigned
            .map(|it| it.1.text())
            .filter(|it| matches!(*it, "1" | "true" | "True"));
        grids.extend(
            value
                .or(is_tested.then_some(truth))
                .map(|value| (cell.base().text(), value)),
        );
    }
    for statement in program
        .statements()
        .filter(|it| matches!(it.kind(), Kind::Simple | Kind::Declaration))
    {
        let lists = statement
            .descendants()
            .into_iter()
            .filter(|it| matches!(it.kind(), Kind::Arguments | Kind::Tuple | Kind::List));
        for list in lists {
            let [a, b, ..] = list.children()[..] else {
                continue;
            };
            if !program.is_number(a) || !program.is_number(b) {
                continue;
            }
            let (a, b) = (a.text(), b.text());
            let mut codes: Vec<_> = grids
                .iter()
                .map(|(grid, value)| (*grid, format!("{grid}[{a}][{b}] = {value}{end}")))
                .collect();
            let tests = statement
                .routine()
                .all(Kind::Binary)
                .into_iter()
                .filter(|it| matches!(it.operator(), "in" | "not in"));
            for set in tests
                .filter_map(Node::sides)
                .filter(|it| it.0.is(Kind::Tuple))
                .map(|it| it.1.text())
            {
                codes.extend(
                    ["add", "append"].map(|method| (set, format!("{set}.{method}(({a}, {b}))"))),
                );
            }
            for (grid, code) in codes {
                let Some(variable) = program.lookup(grid, statement.start()) else {
                    continue;
                };
                let is_made_later = variable.name.start() > statement.start()
                    && statement.routine() == variable.name.routine();
                let gap = if is_made_later {
                    Gap::After(variable.declaration)
                } else {
                    Gap::Before(statement)
                };
                let why = text!(
                    "The cell ({a}, {b}) must be marked as visited as soon as it is reached.",
                    "({a}, {b}) 칸은 도달하자마자 방문 표시를 해야 합니다."
                );
                offers.add(
                    Slip::Missing,
                    4.0,
                    [gap.filled(&code, dialect)],
                    why.clone(),
                );
                // The mark may be there already, but where a cell leaves the queue.
                let marks = statement
                    .routine()
                    .all(Kind::Simple)
                    .into_iter()
                    .filter(|it| {
                        it.writes()
                            .iter()
                            .any(|it| it.is(Kind::Index) && it.base().text() == grid)
                    });
                let search = statement
                    .ancestors()
                    .filter(|it| it.rule() == "while_statement")
                    .last();
                for (old, search) in
                    marks.filter_map(|old| Some((old, search.filter(|it| it.holds(old))?)))
                {
                    let start = statement.routine().descendants().into_iter().rfind(|it| {
                        it.end() <= search.start()
                            && matches!(it.kind(), Kind::Arguments | Kind::Tuple | Kind::List)
                            && it.children().len() == 2
                            && it.children().iter().all(|it| program.is_number(*it))
                    });
                    let Some(start) = start.map(Node::children) else {
                        continue;
                    };
                    let first = code.replace(
                        &format!("[{a}][{b}]"),
                        &format!("[{}][{}]", start[0].text(), start[1].text()),
                    );
                    let edits = [
                        Gap::Before(search).filled(&first, dialect),
                        removed(&[old], dialect),
                        gap.filled(&code, dialect),
                    ];
                    let why = Text::fixed(
                        "A cell must be marked when it is queued; marked later, it can be queued and counted twice.",
                        "칸은 큐에 넣을 때 방문 표시를 해야 합니다. 꺼낼 때 표시하면 같은 칸을 두 번 넣고 두 번 셉니다.",
                    );
                    offers.add(Slip::Missing, 4.5, edits, why);
                }
            }
        }
    }
}

/// The mark that the loop puts on each new cell goes on the first cell too, before the loop.
fn mark_start(program: &Program<'_>, offers: &mut Offers) {
    let pairs = pairs(program);
    for mark in program.all(Kind::Assign) {
        let search = mark
            .ancestors()
            .find(|it| it.rule() == "while_statement" && it.is_in_block());
        let (Some(search), Some((cell, value))) = (search, mark.sides()) else {
            continue;
        };
        let Some((grid, _)) = cell.indexed().and_then(|it| it.0.indexed()) else {
            continue;
        };
        let is_known = |it: &&(Node<'_>, Node<'_>)| {
            search.routine().holds(it.0)
                && [it.0, it.1, grid, value]
                    .iter()
                    .all(|it| program.fits(*it, search.start()))
        };
        let starts: BTreeSet<_> = pairs
            .iter()
            .filter(is_known)
            .map(|it| (it.0.text(), it.1.text()))
            .collect();
        for (a, b) in starts {
            let code = format!(
                "{}[{a}][{b}] = {}{}",
                grid.text(),
                value.text(),
                program.dialect.end()
            );
            let why = Text::fixed(
                "The first cell must be marked as visited too, or it is counted twice.",
                "시작 칸에도 방문 표시를 해야 합니다. 그러지 않으면 두 번 세게 됩니다.",
            );
            offers.add(
                Slip::Missing,
                3.8,
                [Gap::Before(search).filled(&code, program.dialect)],
                why,
            );
        }
    }
}
