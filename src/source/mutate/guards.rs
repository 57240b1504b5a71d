//! A test that is missing: from a condition, or as a statement that skips a case.

use super::finish::{finish_marks, holders, skip_finished};
use super::layout::{conditional, gaps, quoted};
use super::mutation::{Offers, when};
use super::operators::{is_logical, parts};
use crate::puzzle::hints::{Facts, Slip};
use crate::source::syntax::{Dialect, Kind, Node, Program};
use crate::text::{Text, text};

pub(super) fn offer(program: &Program<'_>, facts: &Facts, offers: &mut Offers) {
    let marks = if facts.routes.is_empty() {
        Vec::new()
    } else {
        finish_marks(program)
    };
    for condition in program
        .conditions()
        .filter(|it| it.statement().is_some_and(|it| !it.is(Kind::Loop)))
    {
        borrow_tests(program, condition, offers);
        if facts.routes.is_empty() {
            bounds(program, condition, offers);
        } else {
            exempt(program, condition, &marks, offers);
        }
    }
    for turn in program.all(Kind::Loop) {
        skip_finished(program, turn, &marks, offers);
    }
    skip_visited(program, offers);
}

/// `test` joined to `condition` with `and` or `or`.
pub(super) fn join(
    program: &Program<'_>,
    condition: Node<'_>,
    test: &str,
    is_and: bool,
    cost: f32,
    offers: &mut Offers,
) {
    let word = if is_and {
        program.dialect.and()
    } else {
        program.dialect.or()
    };
    let is_looser =
        is_logical(condition) && condition.operator() != word || condition.is(Kind::Ternary);
    let old = if is_looser {
        format!("({})", condition.text())
    } else {
        condition.text().to_owned()
    };
    let shown = quoted(test);
    let why = match is_and {
        true => text!(
            "This case must apply only when {shown}.",
            "이 경우는 {shown} 조건을 만족할 때에만 해당해야 합니다."
        ),
        false => text!(
            "This case must also apply when {shown}.",
            "이 경우는 {shown} 조건을 만족할 때에도 해당해야 합니다."
        ),
    };
    offers.add(
        Slip::Guard,
        cost,
        [condition.replaced(format!("{test} {word} {old}"))],
        why,
    );
}

/// The finish holds any number of pieces, and a shortcut starts only on the outer route.
fn exempt(
    program: &Program<'_>,
    condition: Node<'_>,
    marks: &[(String, f32)],
    offers: &mut Offers,
) {
    let turn = condition
        .enclosing(Kind::Loop)
        .unwrap_or(condition.routine());
    for (mark, extra) in marks {
        for place in holders(program, turn, mark)
            .into_iter()
            .filter(|it| program.fits(*it, condition.start()))
        {
            let is_own = condition.key().contains(&place.key());
            let cost = extra + if is_own { 4.5 } else { 7.5 };
            join(
                program,
                condition,
                &format!("{} != {mark}", place.text()),
                true,
                cost,
                offers,
            );
            join(
                program,
                condition,
                &format!("{} == {mark}", place.text()),
                false,
                cost + 0.5,
                offers,
            );
        }
    }
    let is_corner = |it: &Node<'_>| matches!(it.number(), Some(5 | 10 | 15 | 20 | 30));
    if !condition.descendants().iter().any(is_corner) {
        return;
    }
    for place in program
        .numeric_places(turn)
        .into_iter()
        .filter(|it| program.fits(*it, condition.start()))
    {
        let is_own = when(!condition.key().contains(&place.key()), 1.0);
        join(
            program,
            condition,
            &format!("{} == 0", place.text()),
            true,
            5.0,
            offers,
        );
        join(
            program,
            condition,
            &format!("{} < 20", place.text()),
            true,
            5.0 + is_own,
            offers,
        );
        join(
            program,
            condition,
            &format!("{} > 0", place.text()),
            true,
            6.5 + is_own,
            offers,
        );
    }
}

/// A test that the program makes elsewhere.
fn borrow_tests(program: &Program<'_>, condition: Node<'_>, offers: &mut Offers) {
    let routine = condition.routine();
    let others = program
        .conditions()
        .filter(|it| routine.holds(*it) && !it.parent_is(Kind::Loop) && *it != condition);
    for test in others
        .flat_map(parts)
        .filter(|it| program.fits(*it, condition.start()) && !condition.key().contains(&it.key()))
    {
        join(program, condition, test.text(), true, 9.0, offers);
        join(program, condition, test.text(), false, 9.0, offers);
    }
}

/// The near or the far edges of the board.
fn bounds(program: &Program<'_>, condition: Node<'_>, offers: &mut Offers) {
    let tests = parts(condition);
    let limits: Vec<_> = tests
        .iter()
        .filter(|it| matches!(it.operator(), "<" | "<=" | ">" | ">="))
        .filter_map(|it| Some((it.operator(), it.sides()?)))
        .collect();
    let (and, or) = (program.dialect.and(), program.dialect.or());
    let mut placed: Vec<Vec<Node<'_>>> = limits.iter().map(|it| vec![it.1.0]).collect();
    placed.extend(limits.windows(2).map(|it| vec![it[0].1.0, it[1].1.0]));
    for places in placed
        .iter()
        .filter(|it| it.iter().all(|it| it.number().is_none()))
    {
        let all = |test: &str, word: &str| {
            places
                .iter()
                .map(|it| format!("{} {test} 0", it.text()))
                .collect::<Vec<_>>()
                .join(&format!(" {word} "))
        };
        let cost =
            4.5 + when(
                condition
                    .all(Kind::Integer)
                    .iter()
                    .any(|it| it.text() == "0"),
                2.0,
            ) + when(limits.len() < 2, 2.5);
        join(program, condition, &all(">=", and), true, cost, offers);
        join(program, condition, &all("<", or), false, cost, offers);
    }
    // The fill must stay on cells that are unmarked, and equal to the first.
    let cells = condition.routine().all(Kind::Index);
    for cell in cells.iter().filter(|it| {
        it.indexed().is_some_and(|it| it.0.is(Kind::Index))
            && it.parent_is(Kind::Assign)
            && it.is_field("left")
    }) {
        if program.fits(*cell, condition.start()) && !condition.mentions(cell.base().text()) {
            let unmarked = match program.dialect {
                Dialect::Java if program.is_number(*cell) => format!("{} == 0", cell.text()),
                dialect => format!("{}{}", dialect.not(), cell.text()),
            };
            let edit = condition.replaced(format!("{} {and} {unmarked}", condition.text()));
            let why = Text::fixed(
                "A cell that is already visited must not be entered again.",
                "이미 방문한 칸에는 다시 들어가면 안 됩니다.",
            );
            offers.add(Slip::Guard, 5.5, [edit], why);
        }
    }
}

/// A cell that was queued twice is passed over the second time.
fn skip_visited(program: &Program<'_>, offers: &mut Offers) {
    for mark in program
        .all(Kind::Assign)
        .filter(|it| it.enclosing(Kind::Loop).is_some())
    {
        let Some((cell, value)) = mark.sides() else {
            continue;
        };
        let is_of_grid = cell.indexed().is_some_and(|(row, _)| row.is(Kind::Index));
        if !matches!(value.text(), "true" | "True" | "1") || !is_of_grid {
            continue;
        }
        let test = if value.text() == "1" {
            format!("{} == 1", cell.text())
        } else {
            cell.text().to_owned()
        };
        let block = mark.statement().and_then(Node::parent);
        let earlier = gaps(mark.routine()).into_iter().filter(|gap| {
            gap.neighbour().parent() == block
                && gap.at() <= mark.start()
                && program.fits(cell, gap.at())
        });
        for gap in earlier {
            let code = conditional(
                &test,
                &format!("continue{}", program.dialect.end()),
                gap.neighbour(),
                program.dialect,
            );
            let why = Text::fixed(
                "A cell that is already visited must be skipped, or it counts twice.",
                "이미 방문한 칸은 건너뛰어야 합니다. 그러지 않으면 두 번 세게 됩니다.",
            );
            offers.add(Slip::Guard, 4.0, [gap.filled(&code, program.dialect)], why);
        }
    }
}
