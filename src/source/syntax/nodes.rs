//! Walking a tree, and reading a call or a string in any of our grammars.

use std::ops::Range;

use tree_sitter::{Node, Tree};

use crate::source::copy::Source;
use crate::source::parse::parse_part;

const CALLS: &[&str] = &[
    "call",
    "call_expression",
    "method_invocation",
    "object_creation_expression",
];

/// `node` and all below it, in the order of the text.
pub(in crate::source) fn descendants(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut waiting = vec![node];
    std::iter::from_fn(move || {
        let node = waiting.pop()?;
        let start = waiting.len();
        waiting.extend(node.children(&mut node.walk()));
        waiting[start..].reverse();
        Some(node)
    })
}

pub(in crate::source) fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}

/// The named children, without comments.
pub(in crate::source) fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk())
        .filter(|it| !it.is_extra())
        .collect()
}

/// The grammar of C leaves the body of a macro as text, so each is parsed apart.
pub(in crate::source) fn macro_bodies(source: &Source) -> Vec<Tree> {
    let bodies = descendants(source.tree().root_node()).filter(|node| node.kind() == "preproc_arg");
    let mut text = source.text().as_bytes().to_vec();
    text.push(b'\n');
    let parse = |body: Node| {
        let mut range = body.range();
        // The semicolon makes a statement of an expression.
        let after = std::mem::replace(&mut text[range.end_byte], b';');
        range.end_byte += 1;
        range.end_point.column += 1;
        let tree = parse_part(source.language(), &text[..range.end_byte], &[range]);
        text[range.end_byte - 1] = after;
        tree
    };
    bodies.filter_map(parse).collect()
}

/// The bytes between a string's quotes, unless there are none.
pub(in crate::source) fn content(string: Node) -> Option<Range<usize>> {
    let mut parts = parts(string);
    parts.retain(|it| !["string_start", "string_end", "raw_string_delimiter"].contains(&it.kind()));
    Some(parts.first()?.start_byte()..parts.last()?.end_byte())
}

/// A call of a function, a method or a constructor.
#[derive(Clone)]
pub(in crate::source) struct Call<'a> {
    pub(in crate::source) node: Node<'a>,
    pub(in crate::source) name: Node<'a>,
    /// What stands before the last `.` or `::`.
    pub(in crate::source) receiver: Option<Node<'a>>,
    pub(in crate::source) arguments: Vec<Node<'a>>,
}

impl<'a> Call<'a> {
    pub(in crate::source) fn of(node: Node<'a>) -> Option<Self> {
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
