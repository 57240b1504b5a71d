//! One slip made several times, as when a line is copied for y from the line for x.

use std::collections::BTreeMap;
use std::ops::Range;

use super::mutation::{Mutation, Mutations};
use crate::source::syntax::{Kind, Node, Program};

const MAX_REPEATS: usize = 8;

/// Combines the same replacement at several places into one mutation.
pub(super) fn join(program: &Program, found: &mut Mutations) {
    type Key<'a> = (usize, usize, &'a str, String, String);
    let mut groups: BTreeMap<Key<'_>, Vec<&Mutation>> = BTreeMap::new();
    for mutation in found.all.iter() {
        let [edit] = &mutation.edits[..] else {
            continue;
        };
        let node = program.root.covering(&edit.range);
        let old = &node.file[edit.range.clone()];
        let mut join = |scope: Range<usize>, context: String| {
            let group = groups.entry((scope.start, scope.end, old, edit.text.clone(), context));
            let group = group.or_default();
            if group.last().is_none_or(|last| last.edits != mutation.edits) {
                group.push(mutation);
            }
        };

        let holder = node
            .ancestors()
            .find(|it| it.range() != edit.range && it.rule() != "subscript_argument_list");
        let context = holder.map(Node::key).unwrap_or_default();
        for scope in close_scopes(node) {
            join(scope.clone(), String::new());
            join(scope, context.clone());
        }
        // Farther apart, only changes to the same expression are alike.
        join(node.routine().range(), context.clone());
        join(program.root.range(), context);
    }
    let repeated = groups
        .into_values()
        .filter(|group| (2..=MAX_REPEATS).contains(&group.len()));
    let repeated: Vec<Vec<Mutation>> = repeated
        .map(|group| group.into_iter().cloned().collect())
        .collect();
    for group in repeated {
        let cost = group.iter().map(|it| it.cost).sum::<f32>() / group.len() as f32;
        let (operator, why) = (group[0].operator, group[0].why.clone());
        found.add_as(
            operator,
            cost,
            group.into_iter().flat_map(|it| it.edits),
            why,
        );
    }
}

/// The ranges around `node` in which a bug is likely to be repeated: its statement, its condition,
/// that statement with a neighbour of the same shape, and an outer loop.
fn close_scopes(node: Node<'_>) -> Vec<Range<usize>> {
    let Some(statement) = node.statement().or(node.enclosing(Kind::Declaration)) else {
        return Vec::new();
    };
    let mut scopes = vec![statement.range()];
    let condition = node
        .ancestors()
        .take_while(|it| *it != statement)
        .find(|it| it.is_field("condition"));
    scopes.extend(condition.map(Node::range));
    let siblings = statement.parent().map_or_else(Vec::new, Node::children);
    let twins = siblings
        .windows(2)
        .filter(|pair| pair.contains(&statement) && pair[0].has_shape_of(pair[1]));
    scopes.extend(twins.map(|pair| pair[0].start()..pair[1].end()));
    // Nested loops over rows and columns.
    let outer = statement.parent().and_then(|it| it.enclosing(Kind::Loop));
    scopes.extend(outer.filter(|_| statement.is(Kind::Loop)).map(Node::range));
    scopes
}
