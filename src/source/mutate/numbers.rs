//! A wrong number outside a table, an array that is too small, and a remainder below zero.

use std::collections::BTreeMap;

use super::layout::quoted;
use super::mutation::{Mutations, when};
use super::tables::is_entry;
use crate::source::syntax::{Kind, Node, Program};
use crate::text::{Text, text};

/// Numbers below this are often directions or indexes, and any of them may be meant.
const SMALL: i64 = 7;

pub(super) fn replace(program: &Program, found: &mut Mutations) {
    for (node, old) in program
        .numbers()
        .filter(|it| !is_entry(it.0) && !is_array_size(it.0))
    {
        for (new, penalty) in replacements(program, node, old) {
            let why = text!(
                "The number here must be {new}, not {old}.",
                "여기에 올 숫자는 {old} 대신 {new}입니다."
            );
            found.add(penalty, [node.replaced(new.to_string())], why);
        }
    }
}

fn replacements(program: &Program, node: Node, old: i64) -> BTreeMap<i64, f32> {
    let mut penalties = BTreeMap::new();
    let mut suggest = |new: i64, penalty: f32| {
        let known = penalties.entry(new).or_insert(penalty);
        *known = penalty.min(*known);
    };
    let mut near = node.ancestors().take(3);
    let is_index = near.any(|it| it.indexed().is_some_and(|(_, index)| index == node));
    let is_modulus = node.parent().is_some_and(|it| it.operator() == "%");
    let rare = when(is_modulus, 2.5) + when(is_index, 0.5);
    suggest(old + 1, 1.0 + rare);
    if old > 0 || !is_index {
        suggest(old - 1, 1.0 + rare + when(old == 0, 2.5));
    }
    if !is_index {
        suggest(-old, if old.abs() == 1 { 1.5 } else { 5.0 });
        suggest(0, 4.0);
        match old {
            -1..SMALL => (0..SMALL).for_each(|new| suggest(new, 3.0 + when(new > 3, 1.5))),
            _ => [old - 2, old + 2]
                .into_iter()
                .for_each(|new| suggest(new, 3.0)),
        }
    }
    // In `(d + 1) % 4`, any other step below the modulus may be meant.
    let outer = node.ancestors().skip(2).find(|it| !it.is(Kind::Parens));
    let modulus = outer
        .filter(|it| it.operator() == "%")
        .and_then(|it| it.sides()?.1.number());
    (1..modulus.filter(|&it| it <= 8).unwrap_or(0)).for_each(|new| suggest(new, 0.0));
    // Numbers that play the same part elsewhere: indexes of this array, or values given to it.
    let part = |number: Node| {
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
            .filter(|it| part(it.0).as_ref() == Some(&own))
        {
            suggest(new, 2.5 + when(is_index && old >= SMALL, 2.0));
        }
    }
    penalties.retain(|&new, _| new != old && (new > 0 || !is_modulus));
    // Two cases of a switch cannot share a label.
    let is_label = |it: &Node| {
        it.parent()
            .is_some_and(|it| it.is(Kind::Case) || it.rule() == "switch_label")
    };
    let switch = node.enclosing(Kind::Switch).filter(|_| is_label(&node));
    for label in switch
        .iter()
        .flat_map(|it| it.all(Kind::Integer))
        .filter(is_label)
    {
        penalties.retain(|&new, _| label.number() != Some(new));
    }
    penalties
}

fn is_array_size(node: Node) -> bool {
    let repeats_list = |it: Node| {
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

pub(super) fn enlarge(program: &Program, found: &mut Mutations) {
    for &node in program.nodes.iter().filter(|it| is_array_size(**it)) {
        let larger = match node.number() {
            Some(old) => [old + 1, old * 2 + 1, old * 10 + 1]
                .map(|it| it.to_string())
                .into(),
            None if node.parent_is(Kind::Binary) => vec![format!("({} + 1)", node.text())],
            None => vec![format!("{} + 1", node.text())],
        };
        for (step, size) in larger.into_iter().enumerate() {
            let why = Text::fixed(
                "The array is too small for the indexes that it is given.",
                "사용하는 인덱스에 비해 배열이 작습니다.",
            );
            found.add(step as f32, [node.replaced(size)], why);
        }
    }
}

/// `(d - 1) % 4` becomes `(d + 3) % 4`. Python's remainder is never below zero.
pub(super) fn negative_remainder(program: &Program, found: &mut Mutations) {
    let remainders = program
        .all(Kind::Binary)
        .filter(|it| it.operator() == "%" && !program.dialect.is_python());
    for (dividend, modulus) in remainders.filter_map(Node::sides) {
        let difference = dividend.bare();
        if let Some((value, step)) = difference.sides().filter(|_| difference.operator() == "-")
            && let Some((step, modulus)) = step.number().zip(modulus.number())
        {
            let (new, shown) = (modulus - step, quoted(&format!("(0 - {step}) % {modulus}")));
            let why = text!(
                "In this language {shown} is -{step}, not {new}.",
                "이 언어에서 {shown} 값은 {new} 대신 -{step}입니다."
            );
            found.add(
                0.0,
                [difference.replaced(format!("{} + {new}", value.text()))],
                why,
            );
        }
    }
}
