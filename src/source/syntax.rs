//! What the repairs ask of a syntax tree, in terms that suit every language: calls, string
//! literals, and what a name is bound to.

use std::ops::Range;

use regex_lite::Regex;
use tree_sitter::{Node, Parser, Tree};

use super::copy::Source;

const CALLS: &[&str] = &[
    "call",
    "call_expression",
    "method_invocation",
    "object_creation_expression",
];
const STRINGS: &[&str] = &[
    "string",
    "string_literal",
    "raw_string_literal",
    "template_string",
];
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

pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("our own patterns are valid")
}

/// `node` and all below it, in the order of the text.
pub(crate) fn descendants(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut waiting = vec![node];
    std::iter::from_fn(move || {
        let node = waiting.pop()?;
        let start = waiting.len();
        waiting.extend(node.children(&mut node.walk()));
        waiting[start..].reverse();
        Some(node)
    })
}

pub(super) fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}

/// The named children, without comments.
pub(super) fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk())
        .filter(|it| !it.is_extra())
        .collect()
}

/// The grammar of C leaves the body of a macro as text, so each is parsed apart.
pub(super) fn macro_bodies(source: &Source) -> Vec<Tree> {
    let bodies = descendants(source.tree().root_node()).filter(|node| node.kind() == "preproc_arg");
    let parse = |body: Node| {
        let mut parser = Parser::new();
        parser.set_language(&source.language().grammar()).ok()?;
        // The semicolon makes a statement of an expression.
        let text = source.text()[..body.end_byte()].to_owned() + ";";
        let mut range = body.range();
        range.end_byte += 1;
        range.end_point.column += 1;
        parser.set_included_ranges(&[range]).ok()?;
        parser.parse(text, None)
    };
    bodies.filter_map(parse).collect()
}

pub(super) struct Syntax<'a> {
    pub(super) source: &'a Source,
    nodes: Vec<Node<'a>>,
    pub(super) calls: Vec<Call<'a>>,
    bindings: Vec<Binding<'a>>,
}

/// A call of a function, a method or a constructor.
#[derive(Clone)]
pub(super) struct Call<'a> {
    pub(super) node: Node<'a>,
    pub(super) name: Node<'a>,
    /// What stands before the last `.` or `::`.
    pub(super) receiver: Option<Node<'a>>,
    pub(super) arguments: Vec<Node<'a>>,
}

/// A place where a name is defined, declared or assigned.
struct Binding<'a> {
    name: Node<'a>,
    value: Value<'a>,
}

enum Value<'a> {
    Definition(Node<'a>),
    Expression(Node<'a>),
    Parameter { function: Node<'a>, position: usize },
    Unknown,
}

impl<'a> Syntax<'a> {
    pub(super) fn new(source: &'a Source, macro_bodies: &'a [Tree]) -> Self {
        let trees = std::iter::once(source.tree()).chain(macro_bodies);
        let mut nodes: Vec<Node> = trees
            .flat_map(|tree| descendants(tree.root_node()))
            .collect();
        nodes.retain(|node| node.is_named() && node.end_byte() <= source.text().len());
        nodes.sort_by_key(Node::start_byte);
        Self {
            source,
            calls: nodes.iter().filter_map(|&node| Call::of(node)).collect(),
            bindings: nodes.iter().flat_map(|&node| bindings(node)).collect(),
            nodes,
        }
    }

    pub(super) fn text(&self, node: Node) -> &'a str {
        self.source
            .text()
            .get(node.byte_range())
            .unwrap_or_default()
    }

    pub(super) fn all(&self, kinds: &[&str]) -> impl Iterator<Item = Node<'a>> {
        self.nodes
            .iter()
            .copied()
            .filter(|node| kinds.contains(&node.kind()))
    }

    /// The calls of any of `names`, unless the file has its own function or class of that name.
    pub(super) fn library_calls(&self, names: &[&str]) -> impl Iterator<Item = &Call<'a>> {
        self.calls.iter().filter(|call| {
            let is_own = match call.receiver {
                None => self.is_declared(call.name),
                Some(receiver) => {
                    let is_name_own =
                        self.is_defined(self.text(call.name)) && !self.is_library(receiver);
                    is_name_own || self.is_defined(self.text(receiver))
                }
            };
            names.contains(&self.text(call.name)) && !is_own
        })
    }

    /// Whether the file defines a function or a class of this name.
    pub(super) fn is_defined(&self, name: &str) -> bool {
        self.bindings_of(name)
            .any(|it| matches!(it.value, Value::Definition(_)))
    }

    /// Whether `receiver` is a standard module, or a variable that holds one.
    pub(super) fn is_library(&self, receiver: Node) -> bool {
        let module = regex(
            r#"^(?:(?:std|os|io|codecs|builtins|process|env|fs|File)\b|require\(["'](?:node:)?fs)"#,
        );
        let values = self.values_of(self.text(receiver)).unwrap_or_default();
        values
            .into_iter()
            .chain([receiver])
            .any(|it| module.is_match(self.text(it)))
    }

    /// Whether the name at `node` means something of the file's own there.
    pub(super) fn is_declared(&self, node: Node) -> bool {
        self.bindings_of(self.text(node)).any(|binding| {
            let scope = match binding.value {
                Value::Definition(definition) => scope(definition),
                // `const readFileSync = fs.readFileSync` is still the library's.
                Value::Expression(value) if self.text(value).ends_with(self.text(node)) => {
                    return false;
                }
                _ => scope(binding.name),
            };
            // In Python and JavaScript, a method is not reached by its bare name.
            let is_hidden = |it: Node| {
                it.kind() == "class_definition" || binding.name.kind() == "property_identifier"
            };
            scope.is_none_or(|it| it.byte_range().contains(&node.start_byte()) && !is_hidden(it))
        })
    }

    /// Every expression that a variable, parameter or macro of this name is given, if all are known.
    pub(super) fn values_of(&self, name: &str) -> Option<Vec<Node<'a>>> {
        let mut values = self.arguments_for(name);
        for binding in self.bindings_of(name) {
            match binding.value {
                Value::Expression(value) if value.kind() == "preproc_arg" => {
                    let in_body = |it: &Node| {
                        it.start_byte() >= value.start_byte() && it.start_byte() < value.end_byte()
                    };
                    let statement = self.all(&["expression_statement"]).find(in_body)?;
                    values.push(statement.named_child(0)?);
                }
                Value::Expression(value) => values.push(value),
                Value::Parameter { .. } => {}
                Value::Definition(_) | Value::Unknown => return None,
            }
        }
        (!values.is_empty()).then_some(values)
    }

    /// What the file's calls pass to any parameter of this name.
    pub(super) fn arguments_for(&self, name: &str) -> Vec<Node<'a>> {
        let mut arguments = Vec::new();
        for binding in self.bindings_of(name) {
            let Value::Parameter { function, position } = binding.value else {
                continue;
            };
            let Some(function_name) = defined_name(function) else {
                continue;
            };
            // Python's `self` is not among a call's arguments.
            let has_self = scope(function).is_some_and(|it| it.kind() == "class_definition");
            let position = position.wrapping_sub(usize::from(has_self));
            let calls = self
                .calls
                .iter()
                .filter(|it| self.text(it.name) == self.text(function_name));
            arguments.extend(calls.filter_map(|call| call.arguments.get(position)));
        }
        arguments
    }

    fn bindings_of(&self, name: &str) -> impl Iterator<Item = &Binding<'a>> {
        self.bindings
            .iter()
            .filter(move |it| self.text(it.name) == name)
    }

    pub(super) fn strings(&self) -> impl Iterator<Item = Node<'a>> {
        self.all(STRINGS)
    }

    /// What stands between the quotes, if `node` is a string with nothing filled in.
    pub(super) fn literal(&self, node: Node) -> Option<&'a str> {
        let is_filled_in = |part: &Node| {
            part.kind().contains("interpolation") || part.kind() == "template_substitution"
        };
        let plain = STRINGS.contains(&node.kind()) && !parts(node).iter().any(is_filled_in);
        plain.then(|| {
            content(node)
                .and_then(|it| self.source.text().get(it))
                .unwrap_or_default()
        })
    }

    /// The argument at `position`, or the one passed as `keyword`.
    pub(super) fn argument(
        &self,
        call: &Call<'a>,
        position: usize,
        keyword: &str,
    ) -> Option<Node<'a>> {
        call.arguments
            .iter()
            .enumerate()
            .find_map(|(index, &argument)| {
                match argument
                    .child_by_field_name("name")
                    .filter(|_| argument.kind() == "keyword_argument")
                {
                    Some(name) => argument
                        .child_by_field_name("value")
                        .filter(|_| self.text(name) == keyword),
                    None => (index == position).then_some(argument),
                }
            })
    }
}

/// The bytes between a string's quotes, unless there are none.
pub(super) fn content(string: Node) -> Option<Range<usize>> {
    let mut parts = parts(string);
    parts.retain(|it| !["string_start", "string_end", "raw_string_delimiter"].contains(&it.kind()));
    Some(parts.first()?.start_byte()..parts.last()?.end_byte())
}

impl<'a> Call<'a> {
    pub(super) fn of(node: Node<'a>) -> Option<Self> {
        if !CALLS.contains(&node.kind()) {
            return None;
        }
        let field = |name| node.child_by_field_name(name);
        let list = field("arguments").or_else(|| {
            parts(node)
                .into_iter()
                .find(|it| it.kind() == "value_arguments")
        });
        let callee = field("name").or(field("type")).or(node.named_child(0))?;
        let name = std::iter::successors(Some(callee), |&it| parts(it).pop()).last()?;
        let unwrapped = |argument: Node<'a>| match argument.kind() {
            "value_argument" => parts(argument).pop().unwrap_or(argument),
            _ => argument,
        };
        Some(Self {
            node,
            name,
            receiver: field("object").or(callee.named_child(0).filter(|&it| it != name)),
            arguments: list
                .map(parts)
                .unwrap_or_default()
                .into_iter()
                .map(unwrapped)
                .collect(),
        })
    }
}

fn is_class(node: Node) -> bool {
    CLASSES.contains(&node.kind())
}

/// The innermost function or class around `node`.
fn scope(node: Node<'_>) -> Option<Node<'_>> {
    ancestors(node).find(|it| is_class(*it) || FUNCTIONS.contains(&it.kind()))
}

/// The name that a definition, a declarator or a parameter introduces.
pub(super) fn defined_name(node: Node<'_>) -> Option<Node<'_>> {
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

fn bindings(node: Node<'_>) -> Vec<Binding<'_>> {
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
