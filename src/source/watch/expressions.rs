//! Which expressions are worth watching, and which variables a statement may change.

use crate::source::syntax::{Dialect, Kind, Node};

/// Whether the compiler may have to evaluate it, so that it cannot call the runtime.
pub(super) fn is_compile_time(node: Node<'_>) -> bool {
    let is_static_choice =
        |it: Node<'_>| it.rule().starts_with("preproc") || it.has_word("constexpr");
    match node.rule() {
        "function_definition" | "declaration" => node.has_word("constexpr"),
        "template_argument_list" | "static_assert_declaration" | "sizeof_expression" => true,
        "enum_specifier" | "switch_label" | "case_pattern" | "modifiers" | "type" => true,
        _ if node.is_field("condition") => node.parent().is_some_and(is_static_choice),
        _ => node.is_field("value") && node.parent_is(Kind::Case),
    }
}

/// The body of a function or a C++ lambda. The other languages' lambdas may have no block.
pub(super) fn function_body(node: Node<'_>, dialect: Dialect) -> Option<Node<'_>> {
    let is_lambda = dialect.is_c_family() && node.rule() == "lambda_expression";
    (node.is(Kind::Function) || is_lambda).then(|| node.field("body"))?
}

/// A comparison anywhere, or a smallest part of a condition. A `for` loop's bound is neither.
pub(super) fn is_test(node: Node<'_>) -> bool {
    if node.is_connective()
        || matches!(node.kind(), Kind::Boolean | Kind::Integer)
        || matches!(
            node.rule(),
            "declaration" | "init_statement" | "instanceof_expression"
        )
    {
        return false;
    }
    let whole = node.connectives().last().unwrap_or(node);
    match whole.parent() {
        None => false,
        Some(user) if user.rule() == "for_statement" => false,
        Some(user) if user.is(Kind::Switch) => node.is_comparison(),
        Some(user) => {
            node.is_comparison()
                || whole.is_field("condition")
                || user.is(Kind::Ternary) && user.condition() == Some(whole.bare())
                || node
                    .connectives()
                    .any(|it| it.rule() == "binary_expression")
        }
    }
}

/// The value of a small whole number that is written plainly, with its sign.
pub(super) fn literal(node: Node<'_>) -> Option<i64> {
    // In C and Java, a leading 0 means base 8.
    let is_plain = |value: &i64| value.abs().to_string() == node.text().trim_start_matches('-');
    node.number().filter(is_plain)
}

/// Whether a literal is data that the program starts from: a table's entry or a variable's value.
pub(super) fn is_data(literal: Node<'_>) -> bool {
    literal.parent().is_some_and(|parent| match parent.rule() {
        // `{0}` may stand for a null pointer or a whole structure.
        "initializer_list" => parent.child(1).is_some(),
        "init_declarator" | "variable_declarator" | "assignment" | "assignment_expression" => true,
        "set" | "pair" => true,
        _ => matches!(parent.kind(), Kind::List | Kind::Tuple),
    })
}

/// Whether a call can stand for this literal. In C, 0 may be a pointer.
pub(super) fn is_operand(literal: Node<'_>, value: i64) -> bool {
    literal.parent().is_some_and(|parent| match parent.rule() {
        "boolean_operator" => false,
        "augmented_assignment" => true,
        "argument_list" | "return_statement" => value != 0,
        _ => matches!(parent.kind(), Kind::Binary | Kind::Ternary),
    })
}

/// An element whose value is only used: in arithmetic, in a comparison or as an index.
pub(super) fn is_read(node: Node<'_>) -> bool {
    let used = |parent: Node<'_>| match parent.rule() {
        "binary_expression" => ![">>", "&&", "||"].contains(&parent.operator()),
        "binary_operator" | "comparison_operator" | "subscript_argument_list" => true,
        "assignment_expression" | "augmented_assignment" => {
            node.is_field("right") && parent.operator() != "="
        }
        _ => parent.is(Kind::Index) && parent.child(0) != Some(node),
    };
    node.is(Kind::Index) && node.parent().is_some_and(used)
}

/// A variable that a statement may change.
pub(super) struct Target<'a> {
    pub(super) name: &'a str,
    /// The variable itself is assigned, and not only something inside it.
    pub(super) whole: bool,
}

/// The variables that hold `place`: `a` for `a[i].x`, and both for `a, b`.
pub(super) fn holders(place: Node<'_>, whole: bool) -> Vec<Target<'_>> {
    let outer = place.child(0);
    let of_own_object =
        place.is(Kind::Field) && outer.is_some_and(|it| ["self", "this"].contains(&it.text()));
    if place.is(Kind::Name) || of_own_object {
        vec![Target {
            name: place.text(),
            whole,
        }]
    } else if place.is_place() || place.is(Kind::Parens) || place.rule() == "pointer_expression" {
        outer.map_or_else(Vec::new, |outer| holders(outer, false))
    } else if place.rule().contains("pattern") {
        let parts = place.children().into_iter();
        parts.flat_map(|part| holders(part, whole)).collect()
    } else {
        Vec::new()
    }
}

/// What a simple statement assigns, calls a method of, or hands to a call that it consists of.
pub(super) fn targets(statement: Node<'_>) -> Vec<Target<'_>> {
    let mut found = Vec::new();
    for node in statement.descendants() {
        let places = match node.kind() {
            Kind::Call => {
                let method = node.field("function").filter(|it| it.is(Kind::Field));
                let mut touched = Vec::from_iter(method.or(node.field("object")));
                if node.parent() == Some(statement) {
                    touched.extend(node.arguments());
                }
                touched
            }
            // Python's `x: int` gives no value.
            Kind::Assign if node.field("right").is_none() => continue,
            _ => node.targets(),
        };
        found.extend(
            places
                .into_iter()
                .flat_map(|place| holders(place, !node.is(Kind::Call))),
        );
    }
    found
}
