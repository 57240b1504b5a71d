//! Which statements can give an index its value, going by names.

use std::collections::HashMap;

use crate::source::syntax::{Kind, Node, Syntax};

/// A value is followed through this many variables.
const MAX_NAMES: usize = 32;

/// A variable, a field or an element; and what is stored there, unless the old value plays a part.
type Write<'a> = (Node<'a>, Option<Node<'a>>);

pub(super) struct Flow<'s, 'a> {
    syntax: &'s Syntax<'a>,
    /// By the [name](name_of) of the place.
    writes: HashMap<&'a str, Vec<Write<'a>>>,
}

impl<'s, 'a> Flow<'s, 'a> {
    pub(super) fn new(syntax: &'s Syntax<'a>, nodes: &[Node<'a>]) -> Self {
        let mut writes: HashMap<_, Vec<_>> = HashMap::new();
        for write in nodes.iter().flat_map(|&node| writes_of_statement(node)) {
            if let Some(name) = name_of(write.0) {
                writes.entry(name).or_default().push(write);
            }
        }
        Self { syntax, writes }
    }

    /// The places that `node` writes, if it is a statement.
    pub(super) fn places(node: Node<'a>) -> Vec<Node<'a>> {
        writes_of_statement(node)
            .into_iter()
            .map(|(place, _)| place)
            .collect()
    }

    /// The places of the writes that compute a value which copies and parameters can carry to `index`.
    pub(super) fn reaching(&self, index: Node<'a>) -> Vec<Node<'a>> {
        let mut names = Vec::from_iter(name_of(index));
        let (mut reaching, mut done) = (Vec::new(), 0);
        while let Some(&name) = names.get(done) {
            done += 1;
            let mut copied = self.syntax.arguments_for(name);
            for &(place, value) in self.writes.get(name).into_iter().flatten() {
                // Looking a value up in a table is as good as computing it.
                match value.filter(|&it| name_of(it).is_some() && !it.is(Kind::Index)) {
                    Some(value) => copied.push(value),
                    None => reaching.push(place),
                }
            }
            for name in copied.into_iter().filter_map(name_of) {
                if names.len() < MAX_NAMES && !names.contains(&name) {
                    names.push(name);
                }
            }
        }
        reaching
    }
}

/// Whether evaluating it once more changes nothing.
pub(super) fn is_pure(expression: Node<'_>) -> bool {
    !expression.descendants().into_iter().any(|it| {
        matches!(it.kind(), Kind::Call | Kind::Update | Kind::Assign)
            || it.rule() == "named_expression"
            || it.rule().contains("creation")
    })
}

/// The name that a stored value goes by: `d` for `d`, `item.d` and `d[i]`.
fn name_of(node: Node<'_>) -> Option<&str> {
    match node.kind() {
        Kind::Field | Kind::Parens => name_of(node.children().pop()?),
        Kind::Index => name_of(node.indexed()?.0),
        _ => matches!(node.rule(), "identifier" | "field_identifier").then(|| node.text()),
    }
}

/// Only those whose place can be read again after the statement.
fn writes_of_statement(node: Node<'_>) -> Vec<Write<'_>> {
    let is_local = || node.parent_is(Kind::Block) || node.parent_is(Kind::Case);
    if !(node.is(Kind::Simple) || node.is(Kind::Declaration) && is_local()) {
        return Vec::new();
    }
    let all = node.children().into_iter().flat_map(writes);
    all.filter(|&(place, _)| is_pure(place)).collect()
}

fn writes(node: Node<'_>) -> Vec<Write<'_>> {
    match node.rule() {
        "comma_expression" => node.children().into_iter().flat_map(writes).collect(),
        "init_declarator" | "variable_declarator" => {
            let is_array = node
                .field("declarator")
                .is_some_and(|it| it.rule() == "array_declarator");
            let value = node.field("value").filter(|_| !is_array);
            Vec::from_iter(value.and(node.defined_name()).map(|name| (name, value)))
        }
        // Python's `x: int` gives no value.
        "assignment" if node.field("right").is_none() => Vec::new(),
        _ => {
            let replaces = node.field("operator").is_none_or(|it| it.text() == "=");
            let value = node.field("right").filter(|_| replaces);
            match node.targets()[..] {
                [place] if place.is_field("left") && place.rule() != "list_pattern" => {
                    vec![(place, value)]
                }
                ref several => {
                    let values = value.filter(|it| it.is(Kind::Tuple)).map(Node::children);
                    let value = |at: usize| values.as_ref()?.get(at).copied();
                    let places = several.iter().flat_map(|&it| match it.rule() {
                        "list_pattern" => it.children(),
                        _ => vec![it],
                    });
                    places
                        .enumerate()
                        .map(|(at, place)| (place, value(at)))
                        .collect()
                }
            }
        }
    }
}
