//! How a program tells a finished piece, and the test that passes over one.

use std::collections::BTreeMap;

use crate::source::mutate::jumps::exits;
use crate::source::mutate::layout::{Gap, conditional};
use crate::source::mutate::tables::row;
use crate::source::mutate::{Mutations, when};
use crate::source::syntax::{Kind, Node, Program, Variable};
use crate::text::Text;

/// How many of the likeliest marks for a finished piece are tried.
const MAX_MARKS: usize = 4;

/// The values by which the program may tell a finished piece, with a cost for each.
pub(super) fn finish_marks(program: &Program) -> Vec<(String, f32)> {
    let mut votes: BTreeMap<String, f32> = BTreeMap::new();
    for &node in &program.nodes {
        let is_named = program.is_use(node)
            && program.variable(node).is_some_and(|it| {
                let is_fixed = it.is_constant
                    || !program
                        .root
                        .writes()
                        .iter()
                        .any(|write| write.text() == node.text() && *write != it.name);
                is_fixed
                    && it.name.routine() == program.root
                    && it.initial.is_some_and(|it| !it.is(Kind::List))
                    && it.is_number()
            });
        let is_mark = node.number().is_some_and(|it| it == -1 || it >= 19)
            || node.is(Kind::Null)
            || is_named
            || program.is_use(node)
                && node.parent().is_some_and(Node::compares_values)
                && is_pointer_mark(program, node.text());
        let weight = match node.parent() {
            Some(parent)
                if !is_mark || parent.number().is_some() || parent.parent_is(Kind::Loop) =>
            {
                continue;
            }
            Some(parent) if parent.compares_values() => 3.0,
            Some(parent)
                if parent.is(Kind::Assign) || parent.is(Kind::Jump) || parent.rule() == "pair" =>
            {
                0.7
            }
            Some(parent) if row(parent).is_some() && parent.children().last() == Some(&node) => 0.5,
            Some(_) => 0.1,
            None => continue,
        };
        *votes.entry(node.key()).or_default() += weight;
    }
    let mut marks = Vec::from_iter(votes);
    marks.sort_by(|a, b| b.1.total_cmp(&a.1));
    marks
        .into_iter()
        .zip(0..MAX_MARKS)
        .map(|((mark, _), rank)| (mark, 0.7 * rank as f32))
        .collect()
}

/// Null, or a global that points to the last node of a linked board.
fn is_pointer_mark(program: &Program, mark: &str) -> bool {
    let is_node = |it: &Variable<'_>| {
        it.name.text() == mark
            && it.name.routine() == program.root
            && !it.type_name.starts_with("int")
            && !it.type_name.starts_with("bool")
            && !it.type_name.contains('<')
    };
    !program.dialect.is_python()
        && (matches!(mark, "null" | "nullptr" | "NULL") || program.variables.iter().any(is_node))
}

/// The places under `node` that can be compared with `mark`.
pub(super) fn holders<'a>(program: &Program<'a>, node: Node<'a>, mark: &str) -> Vec<Node<'a>> {
    if !is_pointer_mark(program, mark) {
        let mut places = program.numeric_places(node);
        // In Python an element may itself be a pair that is compared whole.
        let is_element = |it: &Node<'a>| program.dialect.is_python() && !program.is_number(*it);
        places.extend(node.all(Kind::Index).into_iter().filter(is_element));
        return places;
    }
    let is_whole =
        |it: &Node<'a>| it.is(Kind::Index) || program.is_use(*it) && !it.parent_is(Kind::Index);
    node.descendants()
        .into_iter()
        .filter(|it| is_whole(it) && !program.is_number(*it))
        .collect()
}

pub(super) fn skip_finished(program: &Program, found: &mut Mutations) {
    let marks = finish_marks(program);
    for a_loop in program.all(Kind::Loop) {
        skip_in(program, a_loop, &marks, found);
    }
}

/// Adds a test for a finished piece at the top of the loop that picks a piece.
fn skip_in(program: &Program, a_loop: Node<'_>, marks: &[(String, f32)], found: &mut Mutations) {
    let statements = a_loop.field("body").map_or_else(Vec::new, Node::statements);
    // Lines that only read come first, since they may name the piece.
    let only_reads = |it: &&Node<'_>| {
        it.is(Kind::Declaration)
            || it.is(Kind::Simple)
                && it.writes().iter().all(|it| it.is(Kind::Name))
                && !it.writes().is_empty()
    };
    let opening = statements.iter().take_while(only_reads).count();
    let is_search = a_loop.all(Kind::If).len() + a_loop.all(Kind::Call).len() > 1;
    if marks.is_empty()
        || !is_search
        || a_loop.rule() == "while_statement" && a_loop.all(Kind::If).len() < 3
    {
        return;
    }
    let written = program.root.writes();
    let is_state = |place: &Node<'_>| {
        written
            .iter()
            .any(|it| !it.is(Kind::Name) && it.base().text() == place.base().text())
            || program
                .variable(*place)
                .is_some_and(|it| it.is_parameter() && !place.is(Kind::Name))
    };
    let mut tests: Vec<(Node<'_>, String, f32)> = Vec::new();
    for (mark, extra) in marks {
        for place in holders(program, a_loop, mark) {
            let copied = program
                .variable(place)
                .filter(|it| place.is(Kind::Name) && a_loop.holds(it.name))
                .and_then(|it| it.initial);
            if is_state(&place) && !place.is(Kind::Name) || copied.is_some_and(|it| is_state(&it)) {
                let extra = extra + when(copied.is_none(), 0.2);
                tests.push((place, format!("{} == {mark}", place.text()), extra));
                if !is_pointer_mark(program, mark) && mark != "-1" {
                    tests.push((place, format!("{} >= {mark}", place.text()), extra + 1.5));
                }
            }
        }
    }
    // The program may keep a flag, or test for the finish after a move.
    for write in a_loop.all(Kind::Assign) {
        if let Some((flag, _)) = write
            .sides()
            .filter(|it| matches!(it.1.text(), "true" | "True") && !it.0.is(Kind::Name))
        {
            tests.push((flag, flag.text().to_owned(), 0.5));
        }
    }
    for test in a_loop
        .descendants()
        .into_iter()
        .filter_map(Node::condition)
        .filter(|it| it.compares_values() && !it.parent_is(Kind::Loop))
    {
        tests.push((test, test.text().to_owned(), 1.5));
    }
    for (place, test, extra) in tests {
        let Some(&before) = statements
            .iter()
            .take(opening + 1)
            .find(|it| program.fits(place, it.start()))
        else {
            continue;
        };
        let recurses = a_loop.all(Kind::Call).iter().any(|it| {
            it.callee().map(Node::text) == crate::source::syntax::function_name(a_loop.routine())
        });
        for exit in exits(program, before) {
            let suits = exit.starts_with("continue") == recurses;
            let code = conditional(&test, &exit, before, program.dialect);
            let why = Text::fixed(
                "A piece that has finished may not be chosen again.",
                "이미 도착한 말은 다시 고를 수 없습니다.",
            );
            let penalty = extra + when(!suits, 4.0) + when(exit.starts_with("break"), 1.5);
            found.add(
                penalty,
                [Gap::Before(before).filled(&code, program.dialect)],
                why,
            );
        }
    }
}
