//! Reads expressions. The grammars differ little here, so one reader serves them all.

use tree_sitter::Node;

use super::dialect::{children, descendants};

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
const CONNECTIVES: [&str; 6] = ["&&", "||", "!", "and", "or", "not"];
const TABLES: [&str; 7] = [
    "initializer_list",
    "array_initializer",
    "list",
    "tuple",
    "expression_list",
    "set",
    "pair",
];

fn operator<'a>(node: Node<'_>, text: &'a str) -> &'a str {
    let operator = node.child_by_field_name("operator");
    operator.map_or("", |operator| &text[operator.byte_range()])
}

fn is_comparison(node: Node<'_>, text: &str) -> bool {
    node.kind() == "comparison_operator" || COMPARISONS.contains(&operator(node, text))
}

/// Joins or brackets conditions, and tests nothing itself.
fn is_connective(node: Node<'_>, text: &str) -> bool {
    let kinds = [
        "parenthesized_expression",
        "condition_clause",
        "not_operator",
    ];
    kinds.contains(&node.kind()) || CONNECTIVES.contains(&operator(node, text))
}

/// A comparison anywhere, or a smallest part of a condition. A `for` loop's bound is neither.
pub(super) fn is_test(node: Node<'_>, text: &str) -> bool {
    let untestable = [
        "true",
        "false",
        "declaration",
        "init_statement",
        "instanceof_expression",
    ];
    if is_connective(node, text) || untestable.contains(&node.kind()) || is_number(node) {
        return false;
    }
    let (mut whole, mut joined) = (node, false);
    while let Some(parent) = whole.parent().filter(|&up| is_connective(up, text)) {
        joined |= parent.kind() == "binary_expression";
        whole = parent;
    }
    let Some(user) = whole.parent() else {
        return false;
    };
    let condition = match user.child_by_field_name("condition") {
        // Python's `a if c else b` names no field.
        None if user.kind() == "conditional_expression" => children(user).get(1).copied(),
        condition => condition,
    };
    match user.kind() {
        "for_statement" => false,
        "switch_statement" | "switch_expression" => is_comparison(node, text),
        _ => joined || condition == Some(whole) || is_comparison(node, text),
    }
}

fn is_number(node: Node<'_>) -> bool {
    ["number_literal", "decimal_integer_literal", "integer"].contains(&node.kind())
}

/// The value of a small whole number, with its sign.
pub(super) fn literal(node: Node<'_>, text: &str) -> Option<i32> {
    let signed =
        operator(node, text) == "-" && matches!(children(node)[..], [only] if is_number(only));
    let written = &text[node.byte_range()];
    let value: i32 = (is_number(node) || signed).then(|| written.parse().ok())??;
    // In C and Java, a leading 0 means base 8.
    (value.unsigned_abs().to_string() == written.trim_start_matches('-')).then_some(value)
}

/// Whether a literal is data that the program starts from: a table's entry or a variable's value.
pub(super) fn is_data(literal: Node<'_>) -> bool {
    literal.parent().is_some_and(|parent| match parent.kind() {
        // `{0}` may stand for a null pointer or a whole structure.
        "initializer_list" => parent.named_child_count() > 2 || children(parent).len() > 1,
        "init_declarator" | "variable_declarator" | "assignment" | "assignment_expression" => true,
        kind => TABLES.contains(&kind),
    })
}

/// Whether a call can stand for this literal. In C, 0 may be a pointer.
pub(super) fn is_operand(literal: Node<'_>, value: i32) -> bool {
    literal.parent().is_some_and(|parent| match parent.kind() {
        "binary_expression" | "binary_operator" | "comparison_operator" => true,
        "augmented_assignment" | "ternary_expression" | "conditional_expression" => true,
        "argument_list" | "return_statement" => value != 0,
        _ => false,
    })
}

fn is_element(node: Node<'_>) -> bool {
    ["subscript_expression", "array_access", "subscript"].contains(&node.kind())
}

/// An element whose value is only used: in arithmetic, in a comparison or as an index.
pub(super) fn is_read(node: Node<'_>, text: &str) -> bool {
    let used = |parent: Node<'_>| match parent.kind() {
        "binary_expression" => ![">>", "&&", "||"].contains(&operator(parent, text)),
        "binary_operator" | "comparison_operator" | "subscript_argument_list" => true,
        "assignment_expression" | "augmented_assignment" => {
            parent.child_by_field_name("right") == Some(node) && operator(parent, text) != "="
        }
        _ => is_element(parent) && parent.named_child(0) != Some(node),
    };
    is_element(node) && node.parent().is_some_and(used)
}

/// A variable that a statement may change.
pub(super) struct Target {
    pub(super) name: String,
    /// The variable itself is assigned, and not only something inside it.
    pub(super) whole: bool,
}

fn is_call(node: Node<'_>) -> bool {
    ["call_expression", "call", "method_invocation"].contains(&node.kind())
}

fn is_member(node: Node<'_>) -> bool {
    ["field_expression", "field_access", "attribute"].contains(&node.kind())
}

fn arguments(call: Node<'_>) -> Vec<Node<'_>> {
    let list = call.child_by_field_name("arguments");
    list.map(children).unwrap_or_default()
}

/// The variables that hold `place`: `a` for `a[i].x`, both for `a, b` and for `tie(a, b)`.
fn holders(place: Node<'_>, whole: bool, text: &str, found: &mut Vec<Target>) {
    let inner = children(place);
    let of_own_object = is_member(place)
        && inner
            .first()
            .is_some_and(|object| ["self", "this"].contains(&&text[object.byte_range()]));
    let within = ["pointer_expression", "parenthesized_expression"].contains(&place.kind());
    if place.kind() == "identifier" || of_own_object {
        let name = text[place.byte_range()].to_owned();
        found.push(Target { name, whole });
    } else if is_element(place) || is_member(place) || within {
        if let Some(&outer) = inner.first() {
            holders(outer, false, text, found);
        }
    } else if is_call(place) && whole {
        for argument in arguments(place) {
            holders(argument, whole, text, found);
        }
    } else if place.kind().contains("pattern") {
        for part in inner {
            holders(part, whole, text, found);
        }
    }
}

/// What assigning to `place` changes.
pub(super) fn assigned(place: Node<'_>, text: &str) -> Vec<Target> {
    let mut found = Vec::new();
    holders(place, true, text, &mut found);
    found
}

/// What a simple statement assigns, calls a method of, or hands to a call that it consists of.
pub(super) fn targets(statement: Node<'_>, text: &str) -> Vec<Target> {
    let mut found = Vec::new();
    for node in descendants(statement) {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "assignment_expression" | "assignment" | "augmented_assignment" => {
                // Python's `x: int` gives no value.
                let place = field("left").filter(|_| field("right").is_some());
                found.extend(place.into_iter().flat_map(|place| assigned(place, text)));
            }
            "update_expression" => {
                found.extend(
                    children(node)
                        .into_iter()
                        .flat_map(|place| assigned(place, text)),
                );
            }
            _ if is_call(node) => {
                let method = field("function").filter(|&function| is_member(function));
                let mut touched: Vec<_> = method.or(field("object")).into_iter().collect();
                if node.parent() == Some(statement) {
                    touched.extend(arguments(node));
                }
                for place in touched {
                    holders(place, false, text, &mut found);
                }
            }
            _ => {}
        }
    }
    found
}

/// The name by which a function is called.
pub(super) fn function_name<'a>(function: Node<'_>, text: &'a str) -> Option<&'a str> {
    let mut name = function;
    while let Some(inner) =
        (name.child_by_field_name("name")).or(name.child_by_field_name("declarator"))
    {
        name = inner;
    }
    (name != function).then(|| &text[name.byte_range()])
}

pub(super) fn calls(node: Node<'_>, name: &str, text: &str) -> bool {
    let mut calls = descendants(node)
        .into_iter()
        .filter(|&inner| is_call(inner));
    calls.any(|call| {
        let callee = (call.child_by_field_name("function")).or(call.child_by_field_name("name"));
        callee.is_some_and(|callee| text[callee.byte_range()].rsplit('.').next() == Some(name))
    })
}
