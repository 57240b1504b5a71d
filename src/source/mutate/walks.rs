//! Slips in the loop that walks a piece along the board, one square at a time.

use super::finish::{finish_marks, holders};
use super::guards::join;
use super::layout::{Gap, conditional, quoted};
use super::mutation::{Offers, when};
use crate::puzzle::hints::{Facts, Slip};
use crate::source::syntax::{Kind, Node, Program};
use crate::text::{Text, text};

pub(super) fn offer(program: &Program<'_>, facts: &Facts, offers: &mut Offers) {
    if facts.routes.is_empty() {
        return;
    }
    let marks = finish_marks(program);
    for walk in program.all(Kind::Loop) {
        // A step is `at = next[at]`, or the like.
        let is_step = |it: &Node<'_>| {
            it.enclosing(Kind::Loop) == Some(walk)
                && it.sides().is_some_and(|(left, right)| {
                    right.key().contains(&left.key()) && !right.is(Kind::Binary)
                })
        };
        let steps: Vec<_> = walk.all(Kind::Assign).into_iter().filter(is_step).collect();
        if let Some(step) = steps.first() {
            stop_at_finish(program, walk, *step, &marks, offers);
            count_steps(program, walk, offers);
        }
    }
    for lookup in program.all(Kind::Index) {
        nothing_at_finish(program, lookup, &marks, offers);
    }
}

fn stop_at_finish(
    program: &Program<'_>,
    walk: Node<'_>,
    step: Node<'_>,
    marks: &[(String, f32)],
    offers: &mut Offers,
) {
    let body = walk.field("body").map_or_else(Vec::new, Node::statements);
    let (Some(&first), Some((piece, _))) = (body.first(), step.sides()) else {
        return;
    };
    for (mark, extra) in marks
        .iter()
        .filter(|it| holders(program, piece, &it.0).contains(&piece))
    {
        let exit = format!("break{}", program.dialect.end());
        let code = conditional(
            &format!("{} == {mark}", piece.text()),
            &exit,
            first,
            program.dialect,
        );
        let why = Text::fixed(
            "A move ends as soon as the piece reaches the finish.",
            "말이 도착 칸에 닿으면 남은 칸 수와 상관없이 이동을 마쳐야 합니다.",
        );
        offers.add(
            Slip::Guard,
            3.5 + extra,
            [Gap::Before(first).filled(&code, program.dialect)],
            why,
        );
    }
}

/// A shortcut is entered on the first step only, and entering it is a step.
fn count_steps(program: &Program<'_>, walk: Node<'_>, offers: &mut Offers) {
    let body = walk.field("body");
    let header = walk.children().into_iter().filter(|it| Some(*it) != body);
    for counter in header.flat_map(|it| program.numeric_places(it)) {
        let name = counter.text();
        let is_own = program
            .variable(counter)
            .is_some_and(|it| walk.holds(it.name));
        let tests = body
            .iter()
            .flat_map(|it| it.descendants())
            .filter_map(Node::condition);
        for (test, first) in tests.flat_map(|it| [(it, 0), (it, 1)]).filter(|_| is_own) {
            join(
                program,
                test,
                &format!("{name} == {first}"),
                true,
                4.5,
                offers,
            );
        }
        let earlier = program
            .choices()
            .into_iter()
            .flatten()
            .filter_map(|arm| arm.body.last().copied());
        let earlier: Vec<_> = earlier
            .filter(|it| {
                it.end() <= walk.start()
                    && it.routine() == walk.routine()
                    && !it.is(Kind::Jump)
                    && program.fits(counter, it.start())
            })
            .collect();
        let code = if program.dialect.is_python() {
            format!("{name} -= 1")
        } else {
            format!("{name}--;")
        };
        let why = || {
            Text::fixed(
                "Entering the shortcut uses up one step of the roll.",
                "지름길에 들어서는 것도 한 칸 이동이므로 남은 칸 수를 하나 줄여야 합니다.",
            )
        };
        let edits = earlier
            .iter()
            .map(|it| Gap::After(*it).filled(&code, program.dialect));
        for edit in edits.clone().filter(|_| counter.is(Kind::Name)) {
            offers.add(Slip::Missing, 4.5, [edit], why());
        }
        let shortcuts = earlier.iter().zip(edits).filter(|(it, _)| {
            earlier
                .iter()
                .any(|other| other != *it && other.is_twin_of(**it))
        });
        offers.add(Slip::Missing, 5.0, shortcuts.map(|it| it.1), why());
    }
}

/// A table is read at the mark of a finished piece, which in Python may be a valid index.
fn nothing_at_finish(
    program: &Program<'_>,
    lookup: Node<'_>,
    marks: &[(String, f32)],
    offers: &mut Offers,
) {
    let is_read = lookup.parent().is_some_and(|it| {
        it.operator() == "+"
            || it.is(Kind::Assign) && lookup.is_field("right")
            || it.rule().ends_with("declarator")
    });
    if !is_read || !program.is_number(lookup) {
        return;
    }
    let indexes = std::iter::successors(lookup.indexed(), |it| it.0.indexed()).map(|it| it.1);
    for index in indexes.filter(|it| it.is_place()) {
        for (mark, extra) in marks {
            let (test, value) = (format!("{} == {mark}", index.text()), lookup.text());
            let choice = if program.dialect.is_python() {
                format!("0 if {test} else {value}")
            } else {
                format!("{test} ? 0 : {value}")
            };
            let choice = if lookup.parent_is(Kind::Binary) {
                format!("({choice})")
            } else {
                choice
            };
            let shown = quoted(value);
            let why = text!(
                "A finished piece is on no square, so {shown} must not be read for it.",
                "도착한 말은 어느 칸에도 없으므로 {shown} 값을 읽으면 안 됩니다."
            );
            offers.add(
                Slip::Guard,
                4.5 + extra + when(mark != "-1", 1.5),
                [lookup.replaced(choice)],
                why,
            );
        }
    }
}
