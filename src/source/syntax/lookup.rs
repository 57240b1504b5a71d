//! Finding a file's calls and bindings by name, in any language.

use std::collections::HashMap;

use regex_lite::Regex;

use super::bindings::{Binding, Value, bindings, scope};
use super::call::Call;
use super::node::Node;
use super::tree::Tree;
use crate::source::copy::Source;

/// At most this many bindings of a name, or calls of a function, are followed in one look-up.
const MAX_FOLLOWED: usize = 64;

pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("our own patterns are valid")
}

pub(crate) struct Syntax<'a> {
    pub(crate) source: &'a Source,
    pub(crate) root: Node<'a>,
    nodes: Vec<Node<'a>>,
    pub(crate) calls: Vec<Call<'a>>,
    /// By name.
    bindings: HashMap<&'a str, Vec<Binding<'a>>>,
    /// Indexes into `calls`, by the name that is called.
    callers: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Syntax<'a> {
    pub(crate) fn new(source: &'a Source, tree: &'a Tree<'a>) -> Self {
        let mut nodes: Vec<Node> = Node::every(tree).collect();
        nodes.retain(|node| node.is_named() && node.end() <= source.text().len());
        nodes.sort_by_key(|node| node.start());
        let mut syntax = Self {
            source,
            root: Node::root(tree),
            calls: nodes.iter().filter_map(|&node| node.call()).collect(),
            bindings: HashMap::new(),
            callers: HashMap::new(),
            nodes: Vec::new(),
        };
        for binding in nodes.iter().flat_map(|&node| bindings(node)) {
            let name = binding.name.text();
            syntax.bindings.entry(name).or_default().push(binding);
        }
        for at in 0..syntax.calls.len() {
            let name = syntax.calls[at].name.text();
            syntax.callers.entry(name).or_default().push(at);
        }
        Self { nodes, ..syntax }
    }

    pub(crate) fn all(&self, kinds: &[&str]) -> impl Iterator<Item = Node<'a>> {
        self.nodes
            .iter()
            .copied()
            .filter(|node| kinds.contains(&node.rule()))
    }

    /// The calls of any of `names`, unless the file has its own function or class of that name.
    pub(crate) fn library_calls(&self, names: &[&str]) -> impl Iterator<Item = &Call<'a>> {
        let named = |call: &&Call<'a>| names.contains(&call.name.text());
        self.calls.iter().filter(named).filter(|call| {
            let is_own = match call.receiver {
                None => self.is_declared(call.name),
                Some(receiver) => {
                    let is_name_own =
                        self.is_defined(call.name.text()) && !self.is_library(receiver);
                    is_name_own || self.is_defined(receiver.text())
                }
            };
            !is_own
        })
    }

    /// Whether the file defines a function or a class of this name.
    pub(crate) fn is_defined(&self, name: &str) -> bool {
        self.bindings_of(name)
            .any(|it| matches!(it.value, Value::Definition(_)))
    }

    /// Whether `receiver` is a standard module, or a variable that holds one.
    pub(crate) fn is_library(&self, receiver: Node) -> bool {
        let module = regex(
            r#"^(?:(?:std|os|io|codecs|builtins|process|env|fs|File)\b|require\(["'](?:node:)?fs)"#,
        );
        let values = self.values_of(receiver.text()).unwrap_or_default();
        values
            .into_iter()
            .chain([receiver])
            .any(|it| module.is_match(it.text()))
    }

    /// Whether the name at `node` means something of the file's own there.
    pub(crate) fn is_declared(&self, node: Node) -> bool {
        self.bindings_of(node.text()).any(|binding| {
            let scope = match binding.value {
                Value::Definition(definition) => scope(definition),
                // `const readFileSync = fs.readFileSync` is still the library's.
                Value::Expression(value) if value.text().ends_with(node.text()) => {
                    return false;
                }
                _ => scope(binding.name),
            };
            // In Python and JavaScript, a method is not reached by its bare name.
            let is_hidden = |it: Node| {
                it.rule() == "class_definition" || binding.name.rule() == "property_identifier"
            };
            scope.is_none_or(|it| it.range().contains(&node.start()) && !is_hidden(it))
        })
    }

    /// Every expression that a variable, parameter or macro of this name is given, if all are known.
    pub(crate) fn values_of(&self, name: &str) -> Option<Vec<Node<'a>>> {
        let mut values = self.arguments_for(name);
        if values.len().max(self.bindings_of(name).len()) >= MAX_FOLLOWED {
            return None;
        }
        for binding in self.bindings_of(name) {
            match binding.value {
                Value::Expression(value) if value.rule() == "preproc_arg" => {
                    let start = self.nodes.partition_point(|it| it.start() < value.start());
                    let nodes = self.nodes[start..].iter();
                    let mut in_body = nodes.take_while(|it| it.start() < value.end());
                    let statement = in_body.find(|it| it.rule() == "expression_statement")?;
                    values.push(statement.child(0)?);
                }
                Value::Expression(value) => values.push(value),
                Value::Parameter { .. } => {}
                Value::Definition(_) | Value::Unknown => return None,
            }
        }
        (!values.is_empty()).then_some(values)
    }

    /// What the file's calls pass to any parameter of this name.
    pub(crate) fn arguments_for(&self, name: &str) -> Vec<Node<'a>> {
        let mut arguments = Vec::new();
        for binding in self.bindings_of(name) {
            let Value::Parameter { function, position } = binding.value else {
                continue;
            };
            let Some(function_name) = function.defined_name() else {
                continue;
            };
            // Python's `self` is not among a call's arguments.
            let has_self = scope(function).is_some_and(|it| it.rule() == "class_definition");
            let position = position.wrapping_sub(usize::from(has_self));
            let callers = self.callers.get(function_name.text());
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

    pub(crate) fn strings(&self) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(|it| it.is_string())
    }
}
