//! Reporting an index out of range, and the statement that computed it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::backend::Probe;
use super::flow::{Flow, is_pure};
use super::instrumenter::{Instrumenter, site_at};
use super::protocol::Event;
use super::site::{SiteKind, WatchSite};
use crate::source::Source;
use crate::source::syntax::{Kind, Node, Syntax, Tree};

/// Each is traced back through the whole program. A long solution has 200 subscripts.
const MAX_SUBSCRIPTS: usize = 1000;

/// Ranges are bytes of the source that was watched.
#[derive(Debug, Clone)]
pub(crate) struct BadIndex {
    pub(crate) subscript: Range<usize>,
    pub(crate) array: Range<usize>,
    pub(crate) index: i64,
    pub(crate) length: Option<i64>,
    pub(crate) origin: Option<Origin>,
}

/// The last statement to compute the index's value, and the variable that it stored it in.
#[derive(Debug, Clone)]
pub(crate) struct Origin {
    pub(crate) statement: Range<usize>,
    pub(crate) variable: Range<usize>,
}

/// Gives a site to each subscript on `line`, or on any, and to each write that can reach its index.
/// `None` if there is no subscript.
pub(super) fn choose<'a>(
    instrumenter: &mut Instrumenter<'a>,
    tree: &'a Tree<'a>,
    line: Option<usize>,
) -> Option<()> {
    let (nodes, syntax) = (instrumenter.nodes(), Syntax::new(instrumenter.source, tree));
    let flow = Flow::new(&syntax, &nodes);
    let on_line = |it: &Node<'_>| line.is_none_or(|line| it.lines().contains(&line));
    let subscripts = nodes
        .iter()
        .copied()
        .filter(|it| it.is(Kind::Index))
        .filter(on_line);
    let (mut indexes, mut needed) = (HashMap::new(), HashSet::new());
    for subscript in subscripts.take(MAX_SUBSCRIPTS) {
        let is_c_constant =
            instrumenter.dialect.is_c_family() && subscript.enclosing(Kind::Function).is_none();
        if let Some((array, index)) = subscript.indexed()
            && is_pure(array)
            && !matches!(index.rule(), "slice" | "initializer_list")
            && !is_address(subscript)
            && !is_c_constant
        {
            let origins: Vec<usize> = flow.reaching(index).into_iter().map(Node::start).collect();
            needed.extend(origins.iter().copied());
            let kind = SiteKind::Index {
                array: array.range(),
                origins,
            };
            indexes.insert((index.range(), index.rule()), site_at(kind, subscript));
        }
    }
    if indexes.is_empty() {
        return None;
    }
    for node in nodes {
        if let Some(site) = indexes.remove(&(node.range(), node.rule())) {
            instrumenter.wrap(node, site);
        }
        let mut places = Flow::places(node);
        places.retain(|place| needed.contains(&place.start()));
        if !places.is_empty() && instrumenter.backend.can_follow(node) {
            let record = |place: Node<'_>| {
                let site = instrumenter.add(WatchSite {
                    statement: node.range(),
                    ..site_at(SiteKind::Stored, place)
                });
                Probe::Call(format!("stored({site}, {})", place.text()))
            };
            let probes: Vec<Probe> = places.into_iter().map(record).collect();
            instrumenter.surround(instrumenter.backend.after(node, &probes));
        }
    }
    Some(())
}

/// What `event` reports, if it is a subscript's.
pub(super) fn read(sites: &[WatchSite], event: &Event) -> Option<BadIndex> {
    let site = sites.get(event.site)?;
    let SiteKind::Index { array, origins } = &site.kind else {
        return None;
    };
    let (&[index, length], writes) = event.values.split_first_chunk()?;
    let writes = writes.chunks_exact(2);
    let writes = writes.filter_map(|it| Some((sites.get(usize::try_from(it[0]).ok()?)?, it[1])));
    let reaching = writes.filter(|(write, _)| origins.contains(&write.range.start));
    Some(BadIndex {
        subscript: site.range.clone(),
        array: array.clone(),
        index,
        length: (length >= 0).then_some(length),
        origin: reaching
            .max_by_key(|(_, time)| *time)
            .map(|(write, _)| Origin {
                statement: write.statement.clone(),
                variable: write.range.clone(),
            }),
    })
}

/// Whether the chain of subscripts that `subscript` starts has an `&` before it.
fn is_address(subscript: Node<'_>) -> bool {
    let is_array = |it: &Node<'_>| {
        it.parent()
            .and_then(Node::indexed)
            .is_some_and(|(array, _)| array == *it)
    };
    let user = subscript
        .ancestors()
        .find(|it| !is_array(it))
        .and_then(Node::parent);
    user.is_some_and(|it| it.rule() == "pointer_expression" && it.operator() == "&")
}

/// Whether `line` may only point just past an array, as `fill(&a[0][0], &a[n][0], 0)` and
/// `fill(a[0], a[n], 0)` do. The second form needs an array of rows.
pub(crate) fn may_point_past_end(source: &Source, line: usize, has_rows: bool) -> bool {
    let tree = Tree::new(source);
    let mut subscripts =
        Node::every(&tree).filter(|it| it.is(Kind::Index) && *it.lines().start() == line);
    subscripts.any(|it| {
        let is_single = it.indexed().is_some_and(|(array, _)| array.is(Kind::Name));
        is_address(it) || (has_rows && is_single && it.parent_is(Kind::Arguments))
    })
}
