//! The wrong variable, field or expression, alone or as one half of a pair such as x and y.

use std::collections::{BTreeSet, HashSet};

use super::layout::quoted;
use super::mutation::{Offers, when};
use crate::puzzle::hints::Slip;
use crate::source::syntax::{Kind, Node, Program};
use crate::text::{Text, text};

pub(super) fn offer(program: &Program<'_>, offers: &mut Offers) {
    let pairs = pairs(program);
    let known: BTreeSet<_> = pairs.iter().map(|(a, b)| (a.text(), b.text())).collect();
    let uses: Vec<_> = program
        .all(Kind::Name)
        .filter(|it| program.is_use(*it))
        .collect();
    for &name in &uses {
        replace_variable(program, name, &uses, &known, offers);
    }
    for &(first, second) in &pairs {
        replace_pair(program, [first, second], &known, offers);
    }
    replace_fields(program, offers);
    replace_with_expressions(program, offers);
}

fn wrong_value(old: &str, new: &str) -> Text {
    let (old, new) = (quoted(old), quoted(new));
    text!(
        "This must use {new}, not {old}.",
        "여기서는 {old} 대신 {new} 값을 써야 합니다."
    )
}

/// Numeric variables that stand side by side: `a[x][y]`, `f(x, y)`, or in two like statements.
pub(super) fn pairs<'a>(program: &Program<'a>) -> Vec<(Node<'a>, Node<'a>)> {
    let mut pairs = Vec::new();
    for &node in &program.nodes {
        if let Some((row, second)) = node.indexed()
            && let Some((_, first)) = row.indexed()
        {
            pairs.push((first, second));
        }
        let children = node.children();
        for pair in children.windows(2) {
            let (a, b) = (pair[0], pair[1]);
            match node.kind() {
                Kind::Arguments
                | Kind::Tuple
                | Kind::List
                | Kind::Block
                | Kind::Case
                | Kind::Declaration
                    if a.is_twin_of(b) && !a.is(Kind::If) && !a.is(Kind::Loop) =>
                {
                    let aligned = a.all(Kind::Name).into_iter().zip(b.all(Kind::Name));
                    pairs.extend(aligned.filter(|(a, b)| a.text() != b.text()));
                }
                _ => {}
            }
        }
    }
    pairs.retain(|&(a, b)| {
        [a, b]
            .iter()
            .all(|it| program.is_use(*it) && program.is_number(*it))
    });
    pairs
}

fn replace_variable(
    program: &Program<'_>,
    name: Node<'_>,
    uses: &[Node<'_>],
    pairs: &BTreeSet<(&str, &str)>,
    offers: &mut Offers,
) {
    let old = name.text();
    let variable = program.variable(name);
    // In Python a name that is nowhere assigned may be a misspelling, or a built-in such as `dir`.
    let is_unknown = variable.is_none()
        && program.dialect.is_python()
        && name
            .parent()
            .is_some_and(|it| matches!(it.kind(), Kind::Binary | Kind::Index | Kind::Assign));
    let Some(type_name) = variable
        .map(|it| it.type_name.as_str())
        .or(is_unknown.then_some("int"))
    else {
        return;
    };
    let is_written = name.parent().is_some_and(|it| it.targets().contains(&name));
    let counts = name
        .ancestors()
        .take(3)
        .any(|it| it.is_field("update") || it.is_field("left") && it.parent_is(Kind::Loop));
    if counts {
        return;
    }
    let (routine, statement) = (name.routine(), name.statement());
    for other in program.visible(name).filter(|it| it.name.text() != old) {
        let new = other.name.text();
        let same_shape = other.type_name.matches("[]").count() == type_name.matches("[]").count()
            && type_name.ends_with("[]")
            && program.dialect.is_python();
        if other.type_name != type_name && !same_shape
            || is_written && other.is_constant
            || new == "_"
        {
            continue;
        }
        let declared_together = variable.is_some_and(|it| it.declaration == other.declaration);
        let are_partners =
            pairs.contains(&(old, new)) || pairs.contains(&(new, old)) || declared_together;
        let others_uses = || {
            uses.iter()
                .filter(|it| it.text() == new && other.scope.contains(&it.start()))
        };
        let is_near = others_uses().any(|it| routine.holds(*it));
        let is_beside = statement
            .is_some_and(|statement| statement.is(Kind::Simple) && statement.mentions(new));
        let cost = 9.0 + when(is_written, 1.0)
            - when(are_partners, 2.0)
            - when(
                strsim::levenshtein(old, new) <= 1 || old.contains(new) || new.contains(old),
                1.5,
            )
            - when(is_near || is_beside, 1.0)
            - when(
                others_uses().count() <= usize::from(program.dialect.is_python()),
                2.0,
            )
            - when(is_unknown, 5.0);
        offers.add(
            Slip::Variable,
            cost.max(2.0),
            [name.replaced(new)],
            wrong_value(old, new),
        );
    }
    let is_limit = name.parent().is_some_and(|it| {
        it.operator() == "%"
            || it
                .parent()
                .and_then(Node::callee)
                .is_some_and(|it| it.text() == "range")
            || it.parent_is(Kind::Loop) && name.is_field("right")
    });
    if type_name == "int" && (is_limit || name.parent_is(Kind::Binary)) {
        let cost = if is_limit { 6.0 } else { 9.0 };
        offers.add(
            Slip::Variable,
            cost,
            [name.replaced("4")],
            wrong_value(old, "4"),
        );
    }
}

fn replace_pair(
    program: &Program<'_>,
    nodes: [Node<'_>; 2],
    pairs: &BTreeSet<(&str, &str)>,
    offers: &mut Offers,
) {
    let old = nodes.map(Node::text);
    let is_visible = |name: &str| {
        program
            .visible(nodes[0])
            .any(|it| it.name.text() == name && it.is_number())
    };
    let others = pairs.iter().filter(|(a, b)| {
        !old.contains(a) && !old.contains(b) && a != b && is_visible(a) && is_visible(b)
    });
    let edits = |a: &str, b: &str| [nodes[0].replaced(a), nodes[1].replaced(b)];
    for &(a, b) in others {
        let why = wrong_value(&old.join(", "), &format!("{a}, {b}"));
        let is_near = nodes[0].routine().mentions(a);
        offers.add(Slip::Variable, 6.5 - when(is_near, 1.5), edits(a, b), why);
    }
    let (a, b) = (quoted(old[0]), quoted(old[1]));
    let why = text!(
        "{a} and {b} are in each other's places.",
        "{a}, {b} 두 값의 자리가 서로 바뀌었습니다."
    );
    offers.add(Slip::Variable, 5.5, edits(old[1], old[0]), why);
}

/// `p.x` for `p.y`: any other field that the program reads from the same kind of thing.
fn replace_fields(program: &Program<'_>, offers: &mut Offers) {
    let accesses: Vec<_> = program
        .all(Kind::Field)
        .filter(|it| !it.is_field("function"))
        .filter_map(|node| {
            let member = node.field("field").or(node.field("attribute"))?;
            Some((
                member,
                program.variable(node)?.type_name.trim_end_matches("[]"),
            ))
        })
        .collect();
    for &(member, type_name) in &accesses {
        let others = accesses
            .iter()
            .filter(|it| it.1 == type_name)
            .map(|it| it.0.text());
        for new in others.collect::<BTreeSet<_>>() {
            offers.add(
                Slip::Variable,
                6.5,
                [member.replaced(new)],
                wrong_value(member.text(), new),
            );
        }
    }
}

/// A value that is compared, added or assigned becomes another that its function works with.
fn replace_with_expressions(program: &Program<'_>, offers: &mut Offers) {
    for &node in &program.nodes {
        let is_operand =
            node.parent_is(Kind::Binary) || node.is_field("right") && node.parent_is(Kind::Assign);
        let is_value = node.is_place() && program.is_number(node);
        let is_right_side = node.is(Kind::Binary)
            && node.parent_is(Kind::Assign)
            && node.parent().is_some_and(|it| it.operator() == "+=");
        if !(is_operand && is_value || is_right_side) {
            continue;
        }
        let mut seen = HashSet::from([node.key()]);
        for other in program.numeric_places(node.routine()) {
            let same_array = other.base().text() == node.base().text();
            let both_names = other.is(Kind::Name) && node.is(Kind::Name);
            if both_names || !program.fits(other, node.start()) || !seen.insert(other.key()) {
                continue;
            }
            let is_fixed_entry = other
                .indexed()
                .is_some_and(|(_, index)| index.number().is_some());
            let is_cell =
                other.indexed().is_some_and(|(row, _)| row.is(Kind::Index)) && !is_fixed_entry;
            let cost = 9.0 - when(same_array, 2.0) - when(is_cell && !same_array, 1.5);
            offers.add(
                Slip::Variable,
                cost,
                [node.replaced(other.text())],
                wrong_value(node.text(), other.text()),
            );
            if node.parent().is_some_and(|it| it.operator() == "+=") && is_value {
                let product = format!("{} * {}", node.text(), other.text());
                offers.add(
                    Slip::Missing,
                    8.0,
                    [node.replaced(&product)],
                    wrong_value(node.text(), &product),
                );
            }
        }
    }
}
