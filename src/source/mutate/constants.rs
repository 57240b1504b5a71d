//! A wrong number outside a table, and a value that is off by one.

use std::collections::BTreeMap;

use super::layout::quoted;
use super::mutation::{Offers, when, wrong_number};
use super::operators::is_comparison;
use super::tables::is_entry;
use crate::puzzle::hints::{Facts, Slip};
use crate::source::syntax::{Kind, Node, Program};
use crate::text::{Text, text};

/// Faces, headings and their indexes are no larger.
const SMALL: i64 = 7;

pub(super) fn offer(program: &Program<'_>, facts: &Facts, offers: &mut Offers) {
    for (node, old) in program.numbers().filter(|(node, _)| !is_entry(*node)) {
        if is_array_size(node) {
            enlarge(node, old, offers);
            continue;
        }
        for (new, cost) in replacements(program, facts, node, old) {
            offers.add(
                Slip::Constant,
                cost,
                [node.replaced(new.to_string())],
                wrong_number(old, new),
            );
        }
        let is_limit = node
            .parent()
            .is_some_and(|it| is_comparison(it) || it.is(Kind::Arguments));
        for variable in program
            .visible(node)
            .filter(|it| it.is_number() && is_limit && old > 1)
        {
            let name = variable.name.text();
            let why = text!(
                "This must be `{name}`, not the fixed number {old}.",
                "고정된 숫자 {old} 대신 `{name}` 값을 써야 합니다."
            );
            offers.add(Slip::Variable, 8.5, [node.replaced(name)], why);
        }
    }
    for variable in program
        .variables
        .iter()
        .filter(|it| it.declaration.rule() == "preproc_def")
    {
        let value = variable
            .initial
            .and_then(|it| Some((it, it.text().split_whitespace().next()?)));
        if let Some((node, digits)) = value
            && let Ok(old) = digits.parse::<i32>().map(i64::from)
        {
            let start = node.start() + node.text().find(digits).unwrap_or(0);
            for new in [old + 1, old - 1] {
                let edit =
                    crate::source::Edit::replace(start..start + digits.len(), new.to_string());
                offers.add(
                    Slip::Size,
                    5.0 + when(new < old, 1.5),
                    [edit],
                    wrong_number(old, new),
                );
            }
        }
    }
    for &node in &program.nodes {
        shift(program, node, offers);
        if !facts.rolls.is_empty() {
            opposite_face(program, node, offers);
        }
        if is_array_size(node)
            && node.number().is_none()
            && (node.is_place() || node.is(Kind::Binary))
        {
            let larger = match node.parent_is(Kind::Binary) {
                true => format!("({} + 1)", node.text()),
                false => format!("{} + 1", node.text()),
            };
            offers.add(Slip::Size, 6.0, [node.replaced(larger)], too_small());
        }
    }
}

fn too_small() -> Text {
    Text::fixed(
        "The array is too small for the indexes that it is given.",
        "사용하는 인덱스에 비해 배열이 작습니다.",
    )
}

fn is_array_size(node: Node<'_>) -> bool {
    let repeats_list = |it: Node<'_>| {
        it.operator() == "*"
            && it
                .sides()
                .is_some_and(|(left, right)| left.is(Kind::List) && right == node)
    };
    node.is_field("size")
        || node
            .parent()
            .is_some_and(|it| it.rule() == "dimensions_expr" || repeats_list(it))
}

fn enlarge(node: Node<'_>, old: i64, offers: &mut Offers) {
    // Besides one more: room for the judge's longest side, its largest board, and all its moves.
    for (new, cost) in [
        (old + 1, 5.0),
        (21, 5.5),
        (41, 6.5),
        (401, 7.0),
        (1001, 7.5),
    ] {
        if new > old {
            offers.add(
                Slip::Size,
                cost + when(old < SMALL, 2.0),
                [node.replaced(new.to_string())],
                too_small(),
            );
        }
    }
}

fn replacements(
    program: &Program<'_>,
    facts: &Facts,
    node: Node<'_>,
    old: i64,
) -> BTreeMap<i64, f32> {
    let mut costs = BTreeMap::new();
    let mut suggest = |new: i64, cost: f32| {
        let known = costs.entry(new).or_insert(cost);
        *known = cost.min(*known);
    };
    let indexed = node
        .ancestors()
        .take(3)
        .find(|it| it.indexed().is_some_and(|(_, index)| index == node));
    let is_modulus = node.parent().is_some_and(|it| it.operator() == "%");
    let rare = when(is_modulus, 2.5) + when(indexed.is_some(), 0.5);
    suggest(old + 1, 4.5 + rare);
    if old > 0 || indexed.is_none() {
        suggest(old - 1, 4.5 + rare + when(old == 0, 2.5));
    }
    if indexed.is_none() && !is_modulus {
        suggest(-old, if old.abs() == 1 { 5.0 } else { 8.5 });
        suggest(0, 7.5);
        for new in (0..SMALL).filter(|_| (-1..SMALL).contains(&old)) {
            suggest(new, 6.5 + when(new > 3, 1.5));
        }
        for new in [old - 2, old + 2].into_iter().filter(|_| old >= SMALL) {
            suggest(new, 6.5);
        }
    }
    // How many quarters a turn is.
    let outer = node.ancestors().skip(2).find(|it| !it.is(Kind::Parens));
    if outer.is_some_and(|it| it.key().ends_with("%4")) && !facts.rolls.is_empty() {
        (1..4).for_each(|new| suggest(new, 3.5));
    }
    // Numbers that play the same part elsewhere: indexes of this array, or values given to it.
    let part = |number: Node<'_>| {
        let holder = number
            .ancestors()
            .skip(1)
            .find(|it| it.rule() != "subscript_argument_list")?;
        let other = holder.children().into_iter().find(|it| it.is_place())?;
        Some((holder.kind(), other.base().key()))
    };
    if let Some(own) = part(node) {
        for (_, new) in program
            .numbers()
            .filter(|(other, _)| part(*other).as_ref() == Some(&own))
        {
            suggest(new, 6.0 + when(indexed.is_some() && old >= SMALL, 2.0));
        }
    }
    // In a table of successors that is filled by hand, a link may lead to any square with an entry,
    // and most likely to one that nothing leads to yet.
    let link = |it: Node<'_>| {
        let (entry, value) = it.sides().filter(|_| it.is(Kind::Assign))?;
        Some((
            entry.base().key(),
            entry.indexed()?.1.number()?,
            value.number()?,
        ))
    };
    if let Some((table, ..)) = node
        .parent()
        .and_then(link)
        .filter(|_| !facts.routes.is_empty())
    {
        let links: Vec<_> = program.all(Kind::Assign).filter_map(link).collect();
        for &(_, square, _) in links.iter().filter(|it| it.0 == table) {
            suggest(
                square,
                4.0 + when(links.iter().any(|it| it.2 == square), 2.5),
            );
        }
    }
    // A score that is on no square must be mistyped.
    let scores = || facts.routes.iter().flatten().map(|stop| stop.number);
    if old > SMALL && indexed.is_none() {
        for new in scores().filter(|new| (new - old).abs() <= 10) {
            suggest(new, 8.5);
        }
    }
    // Two cases of a switch cannot share a label.
    let is_label = |it: Node<'_>| {
        it.parent()
            .is_some_and(|it| it.is(Kind::Case) || it.rule() == "switch_label")
    };
    for label in node
        .enclosing(Kind::Switch)
        .filter(|_| is_label(node))
        .iter()
        .flat_map(|it| it.all(Kind::Integer))
    {
        costs.retain(|new, _| !is_label(label) || label.number() != Some(*new));
    }
    costs.remove(&old);
    costs
}

/// `x` becomes `x + 1` or `x - 1` where it is a limit, an index or a result.
fn shift(program: &Program<'_>, node: Node<'_>, offers: &mut Offers) {
    let Some(parent) = node.parent() else { return };
    let is_length = node
        .callee()
        .is_some_and(|it| matches!(it.text(), "len" | "size"));
    let is_value = is_length
        || node.is_place()
            && program.is_number(node)
            && (!node.is(Kind::Name) || program.is_use(node));

    let in_range = parent
        .parent()
        .and_then(Node::callee)
        .is_some_and(|it| it.text() == "range");
    let cost = match parent.kind() {
        _ if !is_value => return,
        _ if in_range => 5.5,
        _ if is_result(node) => 7.0,
        Kind::Binary if is_comparison(parent) => 7.0,
        Kind::Arguments | Kind::Index => 7.5,
        _ if parent.rule() == "subscript_argument_list" => 7.5,
        _ => return,
    };
    for sign in ['-', '+'] {
        let new = format!("{} {sign} 1", node.text());
        let shown = quoted(&new);
        let why = text!(
            "The value is off by one: it must be {shown}.",
            "값이 하나 어긋났습니다. {shown} 값을 써야 합니다."
        );
        offers.add(Slip::Constant, cost, [node.replaced(new)], why);
    }
}

/// `x` becomes `7 - x` where it is compared with a cell, or assigned.
fn opposite_face(program: &Program<'_>, node: Node<'_>, offers: &mut Offers) {
    let Some(parent) = node
        .parent()
        .filter(|_| node.is_place() && program.is_number(node))
    else {
        return;
    };
    let is_cell = |it: &Node<'_>| {
        it.indexed()
            .is_some_and(|(row, index)| row.is(Kind::Index) && index.number().is_none())
    };
    let is_compared =
        matches!(parent.operator(), "<" | ">" | "==") && !parent.parent_is(Kind::Loop);
    if !is_cell(&node)
        && (is_compared || is_result(node) || parent.is(Kind::Tuple) && !parent.is_field("left"))
    {
        let cost = 7.0 - when(is_compared && parent.children().iter().any(is_cell), 2.5);
        let why = Text::fixed(
            "The opposite face is needed here, and opposite faces add up to 7.",
            "여기에는 반대쪽 면이 필요합니다. 마주 보는 두 면의 합은 7입니다.",
        );
        offers.add(
            Slip::Constant,
            cost,
            [node.replaced(format!("7 - {}", node.text()))],
            why,
        );
    }
}

/// Whether `node` is all that is assigned or returned.
fn is_result(node: Node<'_>) -> bool {
    node.is_field("right") && node.parent_is(Kind::Assign)
        || node.is_field("value") && !node.parent_is(Kind::Index)
        || node.parent_is(Kind::Jump)
}
