//! What the walk needs to know of a language.

use tree_sitter::Node;

use super::site::SiteId;
pub(super) use crate::source::syntax::parts as children;
use crate::source::{Edit, syntax};

/// What a node is to the walk.
pub(super) enum Shape<'t> {
    /// Nothing inside may change: a type, a constant expression, a macro.
    Fixed,
    Function {
        body: Node<'t>,
    },
    /// Holds names of its own.
    Scope,
    /// A statement that holds no other.
    Simple,
    /// `return`, `break` and the like.
    Jump,
    Branching,
    Loop {
        body: Node<'t>,
        guidable: bool,
    },
    Other,
}

/// A name that a declaration brings in.
#[derive(Debug, Clone)]
pub(super) struct Declared {
    pub(super) name: String,
    pub(super) at: usize,
    /// It can be read wherever its name is in scope.
    pub(super) has_value: bool,
    pub(super) assignable: bool,
    /// C cannot tell the type of an array's elements, so the runtime must be told.
    pub(super) element_type: Option<String>,
}

impl Declared {
    pub(super) fn new(name: Node<'_>, text: &str) -> Self {
        Self {
            name: text[name.byte_range()].to_owned(),
            at: name.start_byte(),
            has_value: true,
            assignable: true,
            element_type: None,
        }
    }
}

/// A call to the runtime that stands as a statement.
pub(super) enum Probe {
    Reach(SiteId),
    /// `assign` stores the runtime's answer back, where it cannot change the variable in place.
    See {
        site: SiteId,
        variable: Declared,
        assign: bool,
    },
}

/// What an expression is wrapped for.
#[derive(Clone, Copy)]
pub(super) enum Wrap {
    Test,
    Literal,
    Read,
}

/// Text to insert, and the byte before which it goes.
pub(super) type Insertion = (usize, String);

/// Insertions that go before those inside a node, and after them.
#[derive(Default)]
pub(super) struct Around {
    pub(super) open: Vec<Insertion>,
    pub(super) close: Vec<Insertion>,
}

impl Around {
    pub(super) fn node(node: Node<'_>, open: impl Into<String>, close: impl Into<String>) -> Self {
        Self {
            open: vec![(node.start_byte(), open.into())],
            close: vec![(node.end_byte(), close.into())],
        }
    }
}

pub(super) trait Dialect {
    fn runtime(&self, root: Node<'_>, text: &str) -> Edit;
    fn shape<'t>(&self, node: Node<'t>, text: &str) -> Shape<'t>;
    /// The names in scope from this node on. For a function or scope, those in scope all through it.
    fn declares(&self, node: Node<'_>, text: &str) -> Vec<Declared>;
    fn parameters(&self, function: Node<'_>, text: &str) -> Vec<Declared>;
    /// Text around an expression, unless the language cannot watch it.
    fn wrap(&self, wrap: Wrap, site: SiteId) -> Option<(String, &'static str)>;
    /// Whether a statement can be put after this one.
    fn can_follow(&self, statement: Node<'_>, text: &str) -> bool;
    fn before(&self, statement: Node<'_>, probes: &[Probe], text: &str) -> Around;
    fn after(&self, statement: Node<'_>, probes: &[Probe], text: &str) -> Around;
    fn at_entry(&self, body: Node<'_>, probes: &[Probe], text: &str) -> Around;
    /// Reports each pass of `node` as `site`, then runs `probes`.
    fn passes(&self, node: Node<'_>, site: SiteId, probes: &[Probe], text: &str) -> Around;
    /// Whether statements outside functions must be reported from the start of `main`.
    fn defers_globals(&self) -> bool {
        false
    }
}

pub(super) fn fields<'t>(node: Node<'t>, field: &str) -> Vec<Node<'t>> {
    node.children_by_field_name(field, &mut node.walk())
        .collect()
}

/// The named nodes from `node` down, without comments.
pub(super) fn descendants(node: Node<'_>) -> Vec<Node<'_>> {
    let all = syntax::descendants(node);
    all.filter(|node| node.is_named() && !node.is_extra())
        .collect()
}

/// The passes of a loop in a language with braces. `counter` is a declaration to put before it.
pub(super) fn braced_passes(
    statement: Node<'_>,
    body: Node<'_>,
    counter: Option<String>,
    each_pass: &str,
) -> Around {
    let mut around = Around::node(body, format!("{{ {each_pass}"), " }");
    if let Some(counter) = counter {
        let opening = (statement.start_byte(), format!("{{ {counter} "));
        around.open.insert(0, opening);
        around.close.push((statement.end_byte(), " }".to_owned()));
    }
    around
}
