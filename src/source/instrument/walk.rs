//! Walks a syntax tree once, choosing the sites and the text that reports each.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use super::dialect::{Around, Declared, Dialect, Insertion, Probe, Shape, Wrap, children};
use super::expressions as read;
use super::protocol::MAX_SITES;
use super::scopes::Scopes;
use super::site::{Detail, Kind, Site, SiteId, Variable};
use crate::source::{Edit, Source};

/// Deeper trees are left unwatched, so that no source can overflow our stack.
const MAX_NESTING: usize = 120;

/// A variable that a statement may change, and whether it is assigned as a whole.
type Change = (Declared, bool);

/// Where in the source the walk is.
#[derive(Clone)]
struct Place<'t> {
    statement: Range<usize>,
    block: Range<usize>,
    /// The children of the node that is being walked, if they are statements in a row.
    row: Option<Range<usize>>,
    function: Node<'t>,
    /// The first variable that the statement writes.
    owner: Option<String>,
    in_function: bool,
    recurses: bool,
    /// Where the body of the innermost `for` loop begins. Its header runs for skipped passes too, so is not watched.
    header_end: usize,
    nesting: usize,
}

struct Walk<'a> {
    source: &'a Source,
    dialect: &'a dyn Dialect,
    detail: Detail,
    left_alone: &'a HashSet<usize>,
    scopes: Scopes,
    sites: Vec<Site>,
    insertions: Vec<Insertion>,
    /// Reports of global variables, for the start of `main`.
    deferred: Vec<Probe>,
}

/// The sites, and the insertions in the order of the text.
pub(super) fn walk(
    source: &Source,
    dialect: &dyn Dialect,
    detail: Detail,
    left_alone: &HashSet<usize>,
) -> (Vec<Site>, Vec<Edit>) {
    let mut walk = Walk {
        source,
        dialect,
        detail,
        left_alone,
        scopes: Scopes::default(),
        sites: Vec::new(),
        insertions: Vec::new(),
        deferred: Vec::new(),
    };
    let root = source.tree().root_node();
    let place = Place {
        statement: root.byte_range(),
        block: root.byte_range(),
        row: None,
        function: root,
        owner: None,
        in_function: false,
        recurses: false,
        header_end: 0,
        nesting: 0,
    };
    walk.node(root, &place);
    walk.insertions.sort_by_key(|(at, _)| *at);
    let edit = |(at, text)| Edit {
        range: at..at,
        text,
    };
    (walk.sites, walk.insertions.into_iter().map(edit).collect())
}

impl<'a> Walk<'a> {
    fn text(&self) -> &'a str {
        self.source.text()
    }

    fn may_touch(&self, node: Node<'_>) -> bool {
        let ends = [node.start_byte(), node.end_byte().saturating_sub(1)];
        let left_alone = |at| self.left_alone.contains(&self.source.user_line(at));
        !node.has_error() && !ends.into_iter().any(left_alone)
    }

    fn recurses(&self, node: Node<'_>, place: &Place<'_>) -> bool {
        let name = read::function_name(place.function, self.text());
        name.is_some_and(|name| read::calls(node, name, self.text()))
    }

    fn site(&mut self, kind: Kind, range: Range<usize>, place: &Place<'_>) -> SiteId {
        self.sites.push(Site {
            kind,
            range,
            statement: place.statement.clone(),
            block: place.block.clone(),
            function: place.function.byte_range(),
            recurses: place.recurses,
        });
        self.sites.len() - 1
    }

    fn see(
        &mut self,
        changes: &[Change],
        kind: impl Fn(Variable) -> Kind,
        node: Node<'_>,
        place: &Place<'_>,
    ) -> Vec<Probe> {
        let probe = |(declared, whole): &Change| {
            let variable = Variable {
                name: declared.name.clone(),
                declared_at: declared.at,
            };
            Probe::See {
                site: self.site(kind(variable), node.byte_range(), place),
                variable: declared.clone(),
                assign: *whole && declared.assignable,
            }
        };
        changes.iter().map(probe).collect()
    }

    /// Puts `around` outside all that was inserted from `mark` on.
    fn surround(&mut self, mark: usize, around: Around) {
        self.insertions.splice(mark..mark, around.open);
        self.insertions.extend(around.close);
    }

    /// Gives the variables that `node` may change.
    fn node(&mut self, node: Node<'a>, outer: &Place<'a>) -> Vec<Change> {
        if outer.nesting > MAX_NESTING || self.sites.len() > MAX_SITES {
            return Vec::new();
        }
        let mut place = outer.clone();
        place.nesting += 1;
        place.row = row_of(node);
        let shape = self.dialect.shape(node, self.text());
        if matches!(
            shape,
            Shape::Simple | Shape::Jump | Shape::Branching | Shape::Loop { .. }
        ) {
            place.statement = node.byte_range();
            place.owner = None;
            place.recurses = matches!(shape, Shape::Simple) && self.recurses(node, &place);
            place.block = outer.row.clone().unwrap_or(node.byte_range());
        }
        let mark = self.insertions.len();
        match shape {
            Shape::Fixed => Vec::new(),
            Shape::Function { body } => {
                self.function(node, body, place);
                Vec::new()
            }
            Shape::Scope => self.scope(node, &place),
            Shape::Simple => self.simple(node, place),
            Shape::Jump => {
                self.inside(node, &place);
                if self.may_touch(node) {
                    let reach = Probe::Reach(self.site(Kind::Reach, node.byte_range(), &place));
                    self.surround(mark, self.dialect.before(node, &[reach], self.text()));
                }
                Vec::new()
            }
            Shape::Branching => {
                let changes = self.scope(node, &place);
                self.follow_compound(node, mark, changes, &place)
            }
            Shape::Loop { body, guidable } => {
                if guidable {
                    place.header_end = body.start_byte();
                }
                let changes = self.scope(node, &place);
                self.passes(node, mark, (body, guidable), &changes, &place);
                self.follow_compound(node, mark, changes, &place)
            }
            Shape::Other => {
                // One declaration may hold several tables.
                if ["init_declarator", "variable_declarator"].contains(&node.kind()) {
                    place.owner = read::function_name(node, self.text()).map(str::to_owned);
                }
                self.expression(node, &place)
            }
        }
    }

    fn inside(&mut self, node: Node<'a>, place: &Place<'a>) -> Vec<Change> {
        let each = children(node).into_iter();
        merged(each.flat_map(|child| self.node(child, place)))
    }

    fn scope(&mut self, node: Node<'a>, place: &Place<'a>) -> Vec<Change> {
        self.scopes.open(self.dialect.declares(node, self.text()));
        let changes = self.inside(node, place);
        self.scopes.close();
        changes
    }

    fn function(&mut self, node: Node<'a>, body: Node<'a>, mut place: Place<'a>) {
        let text = self.text();
        (place.function, place.in_function) = (node, true);
        place.statement = node.start_byte()..body.start_byte();
        let parameters = self.dialect.parameters(node, text);
        self.scopes.open(self.dialect.declares(node, text));
        self.scopes.declare(parameters.clone());
        let entry = self.site(Kind::Entry, place.statement.clone(), &place);
        let given: Vec<_> = parameters.into_iter().map(|name| (name, false)).collect();
        let mut probes = vec![Probe::Reach(entry)];
        probes.extend(self.see(&given, Kind::Given, node, &place));
        if read::function_name(node, text) == Some("main") {
            probes.append(&mut self.deferred);
        }
        let mark = self.insertions.len();
        self.node(body, &place);
        self.scopes.close();
        if !(self.left_alone).contains(&self.source.user_line(body.start_byte())) {
            self.surround(mark, self.dialect.at_entry(body, &probes, text));
        }
    }

    fn simple(&mut self, node: Node<'a>, mut place: Place<'a>) -> Vec<Change> {
        let text = self.text();
        let declared = self.dialect.declares(node, text);
        self.scopes.declare(declared.clone());
        let known = |target: read::Target| Some((self.scopes.find(&target.name)?, target.whole));
        let declared = declared.into_iter().filter(|name| name.has_value);
        let assigned = read::targets(node, text).into_iter().filter_map(known);
        let changes = merged(declared.map(|name| (name, true)).chain(assigned));
        place.owner = changes.first().map(|(first, _)| first.name.clone());
        let mark = self.insertions.len();
        if !self.may_touch(node) {
            return changes;
        }
        self.inside(node, &place);
        if self.dialect.can_follow(node, text) {
            let kind = |variable| Kind::Written {
                variable,
                compound: false,
            };
            let mut probes = self.see(&changes, kind, node, &place);
            if !place.in_function && self.dialect.defers_globals() {
                self.deferred.append(&mut probes);
                return changes;
            }
            if probes.is_empty() {
                probes.push(Probe::Reach(self.site(
                    Kind::Reach,
                    node.byte_range(),
                    &place,
                )));
            }
            self.surround(mark, self.dialect.after(node, &probes, text));
        }
        changes
    }

    /// Watching a variable after a whole `if` shows a write that should have happened and did not.
    fn follow_compound(
        &mut self,
        node: Node<'a>,
        mark: usize,
        mut changes: Vec<Change>,
        place: &Place<'a>,
    ) -> Vec<Change> {
        changes.retain(|(variable, _)| self.scopes.can_read(variable));
        if !changes.is_empty() && self.may_touch(node) && self.dialect.can_follow(node, self.text())
        {
            let kind = |variable| Kind::Written {
                variable,
                compound: true,
            };
            let probes = self.see(&changes, kind, node, place);
            self.surround(mark, self.dialect.after(node, &probes, self.text()));
        }
        changes
    }

    fn passes(
        &mut self,
        node: Node<'a>,
        mark: usize,
        (body, guidable): (Node<'a>, bool),
        changes: &[Change],
        place: &Place<'a>,
    ) {
        if !self.may_touch(node) {
            return;
        }
        let text = self.text();
        let header = node.start_byte()..body.start_byte();
        let site = self.site(Kind::Pass { guidable }, header, place);
        let mut kept = Vec::new();
        if self.detail == Detail::Search && self.recurses(body, place) {
            for variable in self.scopes.readable() {
                let assigned = |(other, whole): &Change| *whole && other.at == variable.at;
                kept.push((variable.clone(), changes.iter().any(assigned)));
            }
        }
        let probes = self.see(&kept, Kind::Kept, node, place);
        // What opens the loop goes first, and what opens its body goes before all else in the body.
        self.surround(mark, self.dialect.passes(node, site, &probes, text));
    }

    fn expression(&mut self, node: Node<'a>, place: &Place<'a>) -> Vec<Change> {
        let text = self.text();
        let close = self.detail == Detail::Search;
        let mark = self.insertions.len();
        if let Some(value) = read::literal(node, text) {
            if read::is_data(node) || (close && read::is_operand(node, value)) {
                let owner = place.owner.clone();
                self.wrap(node, mark, Wrap::Literal, Kind::Literal { owner }, place);
            }
            return Vec::new();
        }
        let changes = self.inside(node, place);
        if read::is_test(node, text) {
            self.wrap(node, mark, Wrap::Test, Kind::Test, place);
        } else if close && read::is_read(node, text) {
            self.wrap(node, mark, Wrap::Read, Kind::Read, place);
        }
        changes
    }

    fn wrap(&mut self, node: Node<'a>, mark: usize, wrap: Wrap, kind: Kind, place: &Place<'a>) {
        let brackets = self.dialect.wrap(wrap, self.sites.len());
        if let Some((open, close)) =
            brackets.filter(|_| self.may_touch(node) && node.start_byte() >= place.header_end)
        {
            self.site(kind, node.byte_range(), place);
            self.surround(mark, Around::node(node, open, close));
        }
    }
}

/// From the first to the last of the statements in `list`, if it has several.
fn row_of(list: Node<'_>) -> Option<Range<usize>> {
    let lists = [
        "compound_statement",
        "block",
        "case_statement",
        "switch_block_statement_group",
    ];
    match lists.contains(&list.kind()).then(|| children(list))?[..] {
        [first, .., last] => Some(first.start_byte()..last.end_byte()),
        _ => None,
    }
}

/// Each variable once, assigned if any of its changes assigns it.
fn merged(changes: impl Iterator<Item = Change>) -> Vec<Change> {
    let mut once: Vec<Change> = Vec::new();
    for (variable, whole) in changes {
        let same =
            |(other, _): &&mut Change| other.at == variable.at && other.name == variable.name;
        match once.iter_mut().find(same) {
            Some((_, assigned)) => *assigned |= whole,
            None => once.push((variable, whole)),
        }
    }
    once
}
