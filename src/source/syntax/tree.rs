//! A syntax tree copied into a flat list. Mutations ask for parents and children millions of
//! times, and tree-sitter finds a parent by walking down from the root.

use std::ops::Range;

use super::kind::Kind;
use super::steps::Steps;
use crate::source::Source;

pub(crate) struct Tree<'a> {
    pub(crate) file: &'a str,
    /// In the order of the text, each before those under it.
    pub(crate) entries: Vec<Entry<'a>>,
    pub(crate) steps: Steps,
}

pub(crate) struct Entry<'a> {
    /// The grammar's own name for it.
    pub(crate) rule: &'a str,
    pub(crate) kind: Kind,
    pub(crate) range: Range<usize>,
    /// False for an operator, a keyword or punctuation.
    pub(crate) is_named: bool,
    pub(crate) is_comment: bool,
    /// The part that it plays in its parent, such as `condition`.
    pub(crate) field: Option<&'a str>,
    pub(crate) parent: Option<usize>,
    pub(crate) children: Vec<usize>,
}

impl<'a> Tree<'a> {
    pub(crate) fn new(source: &'a Source) -> Self {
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
