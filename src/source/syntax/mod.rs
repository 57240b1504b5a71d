//! What the repairs ask of a syntax tree, in terms that suit every language: calls, string
//! literals, and what a name is bound to.

mod bindings;
mod nodes;

use regex_lite::Regex;
use tree_sitter::{Node, Tree};

pub(super) use bindings::defined_name;

pub(super) use nodes::{Call, ancestors, content, descendants, macro_bodies, parts};

use super::copy::Source;
use bindings::{Binding, Value, bindings, scope};

const STRINGS: &[&str] = &[
    "string",
    "string_literal",
    "raw_string_literal",
    "template_string",
];
pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("our own patterns are valid")
}

pub(super) struct Syntax<'a> {
    pub(super) source: &'a Source,
    nodes: Vec<Node<'a>>,
    pub(super) calls: Vec<Call<'a>>,
    bindings: Vec<Binding<'a>>,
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
