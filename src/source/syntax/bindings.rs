//! Where names are defined, declared and assigned, in any of our grammars.

use tree_sitter::Node;

use super::nodes::{ancestors, parts};

const CLASSES: &[&str] = &[
    "class_definition",
    "class_declaration",
    "class_specifier",
    "struct_specifier",
    "struct_item",
    "enum_item",
    "mod_item",
    "record_declaration",
    "enum_declaration",
    "interface_declaration",
    "object_declaration",
];
const FUNCTIONS: &[&str] = &[
    "function_definition",
    "function_declaration",
    "function_item",
    "method_declaration",
    "method_definition",
    "constructor_declaration",
    "arrow_function",
    "lambda",
];
const PARAMETER_LISTS: &[&str] = &[
    "parameters",
    "parameter_list",
    "formal_parameters",
    "function_value_parameters",
    "lambda_parameters",
];

/// A place where a name is defined, declared or assigned.
pub(super) struct Binding<'a> {
    pub(super) name: Node<'a>,
    pub(super) value: Value<'a>,
}

pub(super) enum Value<'a> {
    Definition(Node<'a>),
    Expression(Node<'a>),
    Parameter { function: Node<'a>, position: usize },
    Unknown,
}

fn is_class(node: Node) -> bool {
    CLASSES.contains(&node.kind())
}

/// The innermost function or class around `node`.
pub(super) fn scope(node: Node<'_>) -> Option<Node<'_>> {
    ancestors(node).find(|it| is_class(*it) || FUNCTIONS.contains(&it.kind()))
}

/// The name that a definition, a declarator or a parameter introduces.
pub(in crate::source) fn defined_name(node: Node<'_>) -> Option<Node<'_>> {
    if node.kind().ends_with("identifier") && node.named_child_count() == 0 {
        return Some(node);
    }
    let inner = ["name", "declarator", "pattern"]
        .iter()
        .find_map(|it| node.child_by_field_name(it));
    let unlabelled = [
        "parameter",
        "typed_parameter",
        "variable_declaration",
        "reference_declarator",
    ];
    defined_name(
        inner.or(node
            .named_child(0)
            .filter(|_| unlabelled.contains(&node.kind())))?,
    )
}

pub(super) fn bindings(node: Node<'_>) -> Vec<Binding<'_>> {
    let field = |name| node.child_by_field_name(name);
    let given = |value: Option<_>| value.map(Value::Expression);
    let (target, value) = match node.kind() {
        kind if CLASSES.contains(&kind)
            || FUNCTIONS.contains(&kind)
            || kind == "preproc_function_def" =>
        {
            (Some(node), Some(Value::Definition(node)))
        }
        kind if PARAMETER_LISTS.contains(&kind) => {
            let Some(function) = scope(node) else {
                return Vec::new();
            };
            let named = |(position, parameter)| {
                let value = Value::Parameter { function, position };
                Some(Binding {
                    name: defined_name(parameter)?,
                    value,
                })
            };
            return parts(node)
                .into_iter()
                .enumerate()
                .filter_map(named)
                .collect();
        }
        "init_declarator"
        | "variable_declarator"
        | "preproc_def"
        | "let_declaration"
        | "const_item"
        | "static_item"
        | "default_parameter" => (Some(node), given(field("value"))),
        "property_declaration" => {
            let parts = parts(node);
            let variable = parts.iter().find(|it| it.kind() == "variable_declaration");
            (
                variable.copied(),
                given(parts.last().copied().filter(|it| Some(it) != variable)),
            )
        }
        "assignment" | "assignment_expression"
            if field("operator").is_none_or(|it| it.kind() == "=") =>
        {
            (field("left"), given(field("right")))
        }
        "assignment"
        | "assignment_expression"
        | "augmented_assignment"
        | "augmented_assignment_expression"
        | "for_statement"
        | "for_in_clause" => (field("left"), Some(Value::Unknown)),
        _ => return Vec::new(),
    };
    let binding = target.and_then(defined_name).zip(value);
    Vec::from_iter(binding.map(|(name, value)| Binding { name, value }))
}
