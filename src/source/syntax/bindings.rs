//! Where names are defined, declared and assigned, in any of our grammars.

use super::node::Node;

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
    CLASSES.contains(&node.rule())
}

/// The innermost function or class around `node`.
pub(super) fn scope(node: Node<'_>) -> Option<Node<'_>> {
    node.ancestors()
        .skip(1)
        .find(|it| is_class(*it) || FUNCTIONS.contains(&it.rule()))
}

pub(super) fn bindings<'a>(node: Node<'a>) -> Vec<Binding<'a>> {
    let field = |name| node.field(name);
    let given = |value: Option<_>| value.map(Value::Expression);
    let (target, value) = match node.rule() {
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
            let named = |(position, parameter): (usize, Node<'a>)| {
                let value = Value::Parameter { function, position };
                Some(Binding {
                    name: parameter.defined_name()?,
                    value,
                })
            };
            return node
                .children()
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
            let parts = node.children();
            let variable = parts.iter().find(|it| it.rule() == "variable_declaration");
            (
                variable.copied(),
                given(parts.last().copied().filter(|it| Some(it) != variable)),
            )
        }
        "assignment" | "assignment_expression"
            if field("operator").is_none_or(|it| it.rule() == "=") =>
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
    let binding = target.and_then(Node::defined_name).zip(value);
    Vec::from_iter(binding.map(|(name, value)| Binding { name, value }))
}
