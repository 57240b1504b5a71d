//! What the repairs ask of a syntax tree, in terms that suit every language: calls, string
//! literals, and what a name is bound to.

mod bindings;
mod kind;
mod node;
mod nodes;
mod program;
mod steps;
mod tree;
mod variables;

use std::collections::HashMap;

use regex_lite::Regex;

pub(crate) use kind::Kind;
pub(crate) use node::{Dialect, Node};
pub(crate) use program::{Arm, Program, chain, function_name};
pub(crate) use steps::Steps;
pub(crate) use tree::Tree;
pub(crate) use variables::Variable;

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
/// So many of a name's bindings, or of a function's calls, are looked at for one question.
const MAX_FOLLOWED: usize = 64;

pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("our own patterns are valid")
}

pub(super) struct Syntax<'a> {
    pub(super) source: &'a Source,
    nodes: Vec<tree_sitter::Node<'a>>,
    pub(super) calls: Vec<Call<'a>>,
    /// By name.
    bindings: HashMap<&'a str, Vec<Binding<'a>>>,
    /// Indexes into `calls`, by the name that is called.
    callers: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Syntax<'a> {
    pub(super) fn new(source: &'a Source, macro_bodies: &'a [tree_sitter::Tree]) -> Self {
        let trees = std::iter::once(source.tree()).chain(macro_bodies);
        let mut nodes: Vec<tree_sitter::Node> = trees
            .flat_map(|tree| descendants(tree.root_node()))
            .collect();
        nodes.retain(|node| node.is_named() && node.end_byte() <= source.text().len());
        nodes.sort_by_key(tree_sitter::Node::start_byte);
        let mut syntax = Self {
            source,
            calls: nodes.iter().filter_map(|&node| Call::of(node)).collect(),
            bindings: HashMap::new(),
            callers: HashMap::new(),
            nodes: Vec::new(),
        };
        for binding in nodes.iter().flat_map(|&node| bindings(node)) {
            let name = syntax.text(binding.name);
            syntax.bindings.entry(name).or_default().push(binding);
        }
        for at in 0..syntax.calls.len() {
            let name = syntax.text(syntax.calls[at].name);
            syntax.callers.entry(name).or_default().push(at);
        }
        Self { nodes, ..syntax }
    }

    pub(super) fn text(&self, node: tree_sitter::Node) -> &'a str {
        self.source
            .text()
            .get(node.byte_range())
            .unwrap_or_default()
    }

    pub(super) fn all(&self, kinds: &[&str]) -> impl Iterator<Item = tree_sitter::Node<'a>> {
        self.nodes
            .iter()
            .copied()
            .filter(|node| kinds.contains(&node.kind()))
    }

    /// The calls of any of `names`, unless the file has its own function or class of that name.
    pub(super) fn library_calls(&self, names: &[&str]) -> impl Iterator<Item = &Call<'a>> {
        let named = |call: &&Call<'a>| names.contains(&self.text(call.name));
        self.calls.iter().filter(named).filter(|call| {
            let is_own = match call.receiver {
                None => self.is_declared(call.name),
                Some(receiver) => {
                    let is_name_own =
                        self.is_defined(self.text(call.name)) && !self.is_library(receiver);
                    is_name_own || self.is_defined(self.text(receiver))
                }
            };
            !is_own
        })
    }

    /// Whether the file defines a function or a class of this name.
    pub(super) fn is_defined(&self, name: &str) -> bool {
        self.bindings_of(name)
            .any(|it| matches!(it.value, Value::Definition(_)))
    }

    /// Whether `receiver` is a standard module, or a variable that holds one.
    pub(super) fn is_library(&self, receiver: tree_sitter::Node) -> bool {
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
    pub(super) fn is_declared(&self, node: tree_sitter::Node) -> bool {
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
            let is_hidden = |it: tree_sitter::Node| {
                it.kind() == "class_definition" || binding.name.kind() == "property_identifier"
            };
            scope.is_none_or(|it| it.byte_range().contains(&node.start_byte()) && !is_hidden(it))
        })
    }

    /// Every expression that a variable, parameter or macro of this name is given, if all are known.
    pub(super) fn values_of(&self, name: &str) -> Option<Vec<tree_sitter::Node<'a>>> {
        let mut values = self.arguments_for(name);
        if values.len().max(self.bindings_of(name).len()) >= MAX_FOLLOWED {
            return None;
        }
        for binding in self.bindings_of(name) {
            match binding.value {
                Value::Expression(value) if value.kind() == "preproc_arg" => {
                    let start = self
                        .nodes
                        .partition_point(|it| it.start_byte() < value.start_byte());
                    let nodes = self.nodes[start..].iter();
                    let mut in_body = nodes.take_while(|it| it.start_byte() < value.end_byte());
                    let statement = in_body.find(|it| it.kind() == "expression_statement")?;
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
    pub(super) fn arguments_for(&self, name: &str) -> Vec<tree_sitter::Node<'a>> {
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
            let callers = self.callers.get(self.text(function_name));
            let calls = callers
                .into_iter()
                .flatten()
                .take(MAX_FOLLOWED)
                .map(|&it| &self.calls[it]);
            arguments.extend(calls.filter_map(|call| call.arguments.get(position)));
        }
        arguments
    }

    fn bindings_of(&self, name: &str) -> impl ExactSizeIterator<Item = &Binding<'a>> {
        let all = self.bindings.get(name).map_or(&[][..], Vec::as_slice);
        all.iter().take(MAX_FOLLOWED)
    }

    pub(super) fn strings(&self) -> impl Iterator<Item = tree_sitter::Node<'a>> {
        self.all(STRINGS)
    }

    /// What stands between the quotes, if `node` is a string with nothing filled in.
    pub(super) fn literal(&self, node: tree_sitter::Node) -> Option<&'a str> {
        let is_filled_in = |part: &tree_sitter::Node| {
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
    ) -> Option<tree_sitter::Node<'a>> {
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
