//! A syntax tree copied into a flat list. Mutations ask for parents and children millions of
//! times, and tree-sitter finds a parent by walking down from the root.

use std::ops::Range;

use super::kind::Kind;
use super::steps::Steps;
use crate::source::Source;

pub(super) struct Tree<'a> {
    pub(super) file: &'a str,
    /// In the order of the text, each before those under it.
    pub(super) entries: Vec<Entry<'a>>,
    pub(super) steps: Steps,
}

pub(super) struct Entry<'a> {
    /// The grammar's own name for it.
    pub(super) rule: &'a str,
    pub(super) kind: Kind,
    pub(super) range: Range<usize>,
    /// False for an operator, a keyword or punctuation.
    pub(super) is_named: bool,
    pub(super) is_comment: bool,
    /// The part that it plays in its parent, such as `condition`.
    pub(super) field: Option<&'a str>,
    pub(super) parent: Option<usize>,
    pub(super) children: Vec<usize>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(source: &'a Source) -> Self {
        let mut entries: Vec<Entry<'a>> = Vec::new();
        let (mut cursor, mut open) = (source.tree().walk(), Vec::<usize>::new());
        loop {
            let (node, at) = (cursor.node(), entries.len());
            if let Some(&parent) = open.last() {
                entries[parent].children.push(at);
            }
            entries.push(Entry {
                rule: node.kind(),
                kind: if node.is_named() {
                    Kind::of(node.kind())
                } else {
                    Kind::Other
                },
                range: node.byte_range(),
                is_named: node.is_named(),
                is_comment: node.is_extra(),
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
                    let file = source.text();
                    return Self {
                        file,
                        entries,
                        steps: Steps::unlimited(),
                    };
                }
                open.pop();
            }
        }
    }
}
