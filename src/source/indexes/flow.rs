//! Which statements can give an index its value, going by names.

use tree_sitter::Node;

use crate::source::syntax::{Syntax, defined_name, descendants, parts};

pub(super) const SUBSCRIPTS: &[&str] = &["subscript_expression", "array_access", "subscript"];
/// A value is followed through this many variables.
const MAX_NAMES: usize = 32;

/// A statement that stores into a variable, a field or an element.
pub(super) struct Write<'a> {
    pub(super) statement: Node<'a>,
    pub(super) variable: Node<'a>,
    /// What it stores, unless it changes the old value.
    value: Option<Node<'a>>,
}

pub(super) fn base_and_index(subscript: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    match parts(subscript)[..] {
        _ if !SUBSCRIPTS.contains(&subscript.kind()) => None,
        [base, list] if list.kind() == "subscript_argument_list" => {
            Some((base, list.named_child(0)?))
        }
        [base, index] => Some((base, index)),
        _ => None,
    }
}

/// Whether evaluating it once more changes nothing.
pub(super) fn is_pure(expression: Node) -> bool {
    let effects = [
        "call",
        "invocation",
        "update",
        "assignment",
        "named_expression",
        "creation",
    ];
    !descendants(expression).any(|it| effects.iter().any(|effect| it.kind().contains(effect)))
}

/// The name that a stored value goes by: `d` for `d`, `die.d` and `d[i]`.
fn key<'a>(syntax: &Syntax<'a>, node: Node<'a>) -> Option<&'a str> {
    match node.kind() {
        "identifier" | "field_identifier" => Some(syntax.text(node)),
        "field_expression" | "field_access" | "attribute" | "parenthesized_expression" => {
            key(syntax, parts(node).pop()?)
        }
        _ => key(syntax, base_and_index(node)?.0),
    }
}

pub(super) fn writes<'a>(syntax: &Syntax<'a>) -> Vec<Write<'a>> {
    let mut writes = Vec::new();
    for statement in syntax.all(&[
        "expression_statement",
        "declaration",
        "local_variable_declaration",
    ]) {
        let blocks = [
            "compound_statement",
            "block",
            "case_statement",
            "switch_block_statement_group",
        ];
        let in_block = statement
            .parent()
            .is_some_and(|it| blocks.contains(&it.kind()));
        if statement.kind() != "expression_statement" && !in_block {
            continue;
        }
        let stores = parts(statement).into_iter().flat_map(stores);
        writes.extend(stores.filter(|&(variable, _)| is_pure(variable)).map(
            |(variable, value)| Write {
                statement,
                variable,
                value,
            },
        ));
    }
    writes
}

/// Each variable that `node` stores into, with the new value if the old one plays no part.
fn stores(node: Node<'_>) -> Vec<(Node<'_>, Option<Node<'_>>)> {
    let field = |name| node.child_by_field_name(name);
    match (node.kind(), field("left")) {
        ("comma_expression", _) => parts(node).into_iter().flat_map(stores).collect(),
        ("update_expression", _) => Vec::from_iter(node.named_child(0).map(|it| (it, None))),
        ("init_declarator" | "variable_declarator", _) => {
            let is_array = field("declarator").is_some_and(|it| it.kind() == "array_declarator");
            let variable = defined_name(node).filter(|_| field("value").is_some() && !is_array);
            Vec::from_iter(variable.map(|it| (it, field("value"))))
        }
        ("assignment", Some(left)) if left.kind().contains("pattern") => {
            let list =
                field("right").filter(|it| ["expression_list", "tuple"].contains(&it.kind()));
            let values = list.map(parts).unwrap_or_default();
            let variables = parts(left).into_iter().enumerate();
            variables
                .map(|(at, variable)| (variable, values.get(at).copied()))
                .collect()
        }
        ("assignment" | "assignment_expression" | "augmented_assignment", Some(left))
            if field("right").is_some() =>
        {
            let replaces = field("operator").is_none_or(|it| it.kind() == "=");
            vec![(left, field("right").filter(|_| replaces))]
        }
        _ => Vec::new(),
    }
}

/// The writes that compute a value which copies and parameters can carry to `index`.
pub(super) fn reaching<'a, 'w>(
    syntax: &Syntax<'a>,
    writes: &'w [Write<'a>],
    index: Node<'a>,
) -> Vec<&'w Write<'a>> {
    let mut names = Vec::from_iter(key(syntax, index));
    let mut reaching = Vec::new();
    let mut done = 0;
    while let Some(&name) = names.get(done) {
        done += 1;
        let mut copied = syntax.arguments_for(name);
        for write in writes
            .iter()
            .filter(|it| key(syntax, it.variable) == Some(name))
        {
            // Looking a value up in a table is as good as computing it.
            match write
                .value
                .filter(|&it| key(syntax, it).is_some() && base_and_index(it).is_none())
            {
                Some(value) => copied.push(value),
                None => reaching.push(write),
            }
        }
        for name in copied.into_iter().filter_map(|it| key(syntax, it)) {
            if names.len() < MAX_NAMES && !names.contains(&name) {
                names.push(name);
            }
        }
    }
    reaching
}
