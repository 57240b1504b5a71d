//! A move with no test for the wall. The test is borrowed from the search of a region.

use std::collections::BTreeSet;

use crate::source::mutate::conditions::{is_logical, parts};
use crate::source::mutate::layout::{Gap, conditional};
use crate::source::mutate::{Mutations, when};
use crate::source::syntax::{Kind, Node, Program};
use crate::text::Text;

/// The test may belong this many statements before the step, as it does before a roll of the die.
const MAX_EARLIER: usize = 4;

/// `x + dx[d]`, or `x += dx[d]`.
#[derive(Clone, Copy)]
struct GridStep<'a> {
    node: Node<'a>,
    from: Node<'a>,
    offset: Node<'a>,
    heading: Node<'a>,
}

impl<'a> GridStep<'a> {
    fn of(node: Node<'a>) -> Option<Self> {
        let (from, offset) = node
            .sides()
            .filter(|_| matches!(node.operator(), "+" | "+="))?;
        let mut indexes = std::iter::successors(offset.indexed(), |it| it.0.indexed());
        let (_, heading) = indexes.find(|it| it.1.is_place())?;
        from.is_place().then_some(Self {
            node,
            from,
            offset,
            heading,
        })
    }

    fn target(self) -> String {
        format!("{} + {}", self.from.text(), self.offset.text())
    }

    /// The variable that is given the result.
    fn result(self) -> Option<&'a str> {
        let parent = self.node.parent()?;
        let name = match parent.kind() {
            Kind::Tuple => {
                let at = parent.children().iter().position(|it| *it == self.node)?;
                *parent.parent()?.targets().get(at)?
            }
            _ => *parent.children().first()?,
        };
        name.is(Kind::Name).then(|| name.text())
    }
}

pub(super) fn add_test(program: &Program, found: &mut Mutations) {
    let steps: Vec<_> = program
        .nodes
        .iter()
        .filter_map(|it| GridStep::of(*it))
        .collect();
    let pairs: Vec<_> = steps
        .array_windows()
        .filter(|[a, b]| a.heading.key() == b.heading.key() && a.offset.key() != b.offset.key())
        .collect();
    for own in &pairs {
        let others = pairs
            .iter()
            .filter(|it| it[0].heading.key() != own[0].heading.key());
        let tests = others.flat_map(|other| borrowed_tests(program, own, other));
        for test in tests.collect::<BTreeSet<_>>() {
            reverse_if(program, own[0], &test, found);
        }
    }
}

/// The bounds checks that the program makes on the steps `other`, rewritten for the steps `own`.
/// Each comes with its negation.
fn borrowed_tests(
    program: &Program,
    own: &[GridStep<'_>; 2],
    other: &[GridStep<'_>; 2],
) -> Vec<String> {
    let is_reversed = own[0].offset.base().text() != other[0].offset.base().text();
    let replacement = |name: Node<'_>| {
        let at = other
            .iter()
            .position(|it| it.result() == Some(name.text()))?;
        Some(own[at ^ usize::from(is_reversed)].target())
    };
    let rewritten = |test: Node<'_>| {
        let mut text = test.text().to_owned();
        for name in test.all(Kind::Name).into_iter().rev() {
            if let Some(new) = replacement(name) {
                text.replace_range(name.start() - test.start()..name.end() - test.start(), &new);
            }
        }
        let is_own_call = |it: &Node<'_>| {
            it.callee()
                .is_some_and(|it| program.function(it.text()).is_some())
        };
        let is_of_bounds = (test.compares_values() || test.descendants().iter().any(is_own_call))
            && test.all(Kind::Index).is_empty();
        (is_of_bounds && text != test.text()).then_some(text)
    };
    let a_loop = other[0].node.enclosing(Kind::Loop);
    let conditions = program
        .conditions()
        .filter(|it| a_loop.is_some_and(|a_loop| a_loop.holds(*it)));
    let not = program.dialect.not();
    let mut tests = Vec::new();
    for condition in conditions {
        let bounds: Vec<_> = parts(condition).into_iter().filter_map(rewritten).collect();
        let word = if is_logical(condition) {
            condition.operator()
        } else {
            ""
        };
        let test = bounds.join(&format!(" {word} "));
        let opposite = match (&bounds[..], test.strip_prefix(not)) {
            ([], _) => continue,
            ([_], Some(plain)) => plain.to_owned(),
            ([_], None) if test.ends_with(')') => format!("{not}{test}"),
            _ => format!("{not}({test})"),
        };
        tests.extend([test, opposite]);
    }
    tests
}

fn reverse_if(program: &Program, step: GridStep<'_>, test: &str, found: &mut Mutations) {
    let Some(statement) = step.node.statement() else {
        return;
    };
    let (heading, dialect) = (step.heading.text(), program.dialect);
    let is_counter = program
        .variable(step.heading)
        .is_some_and(|it| it.declaration.is(Kind::Loop) || it.declaration.parent_is(Kind::Loop));
    let siblings = statement.parent().map_or_else(Vec::new, Node::statements);
    let places = siblings.into_iter().rev().skip_while(|it| *it != statement);
    let places = places.filter(|it| !is_counter && program.fits(step.node, it.start()));
    for (earlier, place) in places.take(MAX_EARLIER).enumerate() {
        // Headings are listed either round the compass or in opposite pairs.
        for (is_paired, reversed) in [
            (false, format!("({heading} + 2) % 4")),
            (true, format!("{heading} ^ 1")),
        ] {
            let action = format!("{heading} = {reversed}{}", dialect.end());
            let code = conditional(test, &action, place, dialect);
            let why = Text::fixed(
                "Nothing tests for the wall. If the next cell is off the board, the heading must reverse first.",
                "벽을 검사하지 않습니다. 다음 칸이 지도 밖이면 먼저 방향을 반대로 바꿔야 합니다.",
            );
            let penalty = 0.2 * earlier as f32 + when(is_paired, 1.5);
            found.add(penalty, [Gap::Before(place).filled(&code, dialect)], why);
        }
    }
}
