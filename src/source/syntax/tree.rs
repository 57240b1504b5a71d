//! A syntax tree copied into a flat list. Mutations ask for parents and children millions of
//! times, and tree-sitter finds a parent by walking down from the root.

use std::ops::{Range, RangeInclusive};

use super::kind::Kind;
use super::steps::Steps;
use crate::source::Source;
use crate::source::parse::Parsed;

pub(crate) struct Tree<'a> {
    pub(crate) file: &'a str,
    /// In the order of the text, each before those under it.
    pub(crate) entries: Vec<NodeData<'a>>,
    pub(crate) steps: Steps,
}

pub(crate) struct NodeData<'a> {
    /// The grammar's own name for it.
    pub(crate) rule: &'a str,
    pub(crate) kind: Kind,
    pub(crate) range: Range<usize>,
    pub(crate) lines: RangeInclusive<usize>,
    /// False for an operator, a keyword or punctuation.
    pub(crate) is_named: bool,
    pub(crate) is_comment: bool,
    pub(crate) has_error: bool,
    /// The part that it plays in its parent, such as `condition`.
    pub(crate) field: Option<&'a str>,
    pub(crate) parent: Option<usize>,
    pub(crate) children: Vec<usize>,
}

impl<'a> Tree<'a> {
    pub(crate) fn new(source: &'a Source) -> Self {
        Self::of(source.parsed(), source.text())
    }

    /// The body of each macro follows the file's nodes, as a tree without a parent.
    pub(in crate::source) fn with_macro_bodies(source: &'a Source) -> Self {
        let mut tree = Self::new(source);
        let bodies = source
            .parsed()
            .macro_bodies(source.language(), source.text());
        bodies.iter().for_each(|body| tree.append(body));
        tree
    }

    pub(in crate::source) fn of(parsed: &'a Parsed, file: &'a str) -> Self {
        let mut tree = Self {
            file,
            entries: Vec::new(),
            steps: Steps::unlimited(),
        };
        tree.append(&parsed.tree);
        tree
    }

    fn append(&mut self, tree: &'a tree_sitter::Tree) {
        let (mut cursor, mut open) = (tree.walk(), Vec::<usize>::new());
        loop {
            let (node, at) = (cursor.node(), self.entries.len());
            if let Some(&parent) = open.last() {
                self.entries[parent].children.push(at);
            }
            self.entries.push(NodeData {
                rule: node.kind(),
                kind: if node.is_named() {
                    Kind::of(node.kind())
                } else {
                    Kind::Other
                },
                range: node.byte_range(),
                lines: node.start_position().row + 1..=node.end_position().row + 1,
                is_named: node.is_named(),
                is_comment: node.is_extra(),
                has_error: node.has_error(),
                field: cursor.field_name(),
                parent: open.last().copied(),
                children: Vec::new(),
            });
            if cursor.goto_first_child() {
                open.push(at);
                continue;
            }
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return;
                }
                open.pop();
            }
        }
    }
}
