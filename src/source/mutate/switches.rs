//! The parts of a program that can be switched at run time, and what a mutation makes of them.

use std::ops::Range;

use crate::source::Edit;
use crate::source::syntax::{Dialect, Kind, Node, Program};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Switch {
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) form: Form,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    /// With an empty range, the gap between two statements.
    Statement,
    Condition,
    Value,
}

impl Switch {
    fn of(node: Node<'_>, form: Form) -> Self {
        let Range { start, end } = node.range();
        Self { start, end, form }
    }

    fn surrounds(self, other: Self) -> bool {
        let is_beside =
            other.start == other.end && (other.start == self.start || other.end == self.end);
        self != other && self.start <= other.start && other.end <= self.end && !is_beside
    }
}

/// The new text of each switch that `edits` change, or `None` if they need a build of their own.
pub(super) fn variants(program: &Program<'_>, edits: &[Edit]) -> Option<Vec<(Switch, String)>> {
    let parts = edits.iter().map(|edit| split(program, edit));
    let parts: Vec<(Switch, Edit)> = parts.collect::<Option<Vec<_>>>()?.concat();
    let mut switches: Vec<Switch> = parts.iter().map(|part| part.0).collect();
    switches.retain(|&switch| !parts.iter().any(|part| part.0.surrounds(switch)));
    switches.dedup();
    let text = |switch: Switch| {
        let mut text = program.root.file[switch.start..switch.end].to_owned();
        let inside = parts
            .iter()
            .filter(|part| part.0 == switch || switch.surrounds(part.0));
        for (_, edit) in inside.rev() {
            text.replace_range(
                edit.range.start - switch.start..edit.range.end - switch.start,
                &edit.text,
            );
        }
        (switch, text)
    };
    Some(switches.into_iter().map(text).collect())
}

/// The switches that `edit` touches, each with an edit that lies within it.
fn split(program: &Program<'_>, edit: &Edit) -> Option<Vec<(Switch, Edit)>> {
    let range = &edit.range;
    let node = program.root.covering(range);
    let block = node.ancestors().find(|it| {
        matches!(it.kind(), Kind::Block | Kind::Case)
            && it.start() < range.start
            && range.end <= it.end()
            && (range.end < it.end() || it.is(Kind::Case))
    });
    if let Some(block) = block {
        let touches = |it: &Node<'_>| it.start() < range.end && range.start < it.end();
        let touched: Vec<_> = block.children().into_iter().filter(touches).collect();
        let is_whole = |it: &Node<'_>| {
            range.start <= it.start()
                && it.end() <= range.end
                && it.is_in_block()
                && !it.is(Kind::Case)
        };
        if touched.iter().all(is_whole) {
            return whole_statements(block, &touched, edit);
        }
    }
    let switch = node.ancestors().find_map(|it| switch_at(program, it))??;
    (switch.start <= range.start && range.end <= switch.end).then(|| vec![(switch, edit.clone())])
}

fn whole_statements(
    block: Node<'_>,
    touched: &[Node<'_>],
    edit: &Edit,
) -> Option<Vec<(Switch, Edit)>> {
    if touched.iter().any(|it| it.is(Kind::Declaration)) {
        return block
            .is(Kind::Block)
            .then(|| vec![(Switch::of(block, Form::Statement), edit.clone())]);
    }
    let Some((first, rest)) = touched.split_first() else {
        let (start, form) = (edit.range.start, Form::Statement);
        return Some(vec![(
            Switch {
                start,
                end: start,
                form,
            },
            Edit::insert(start, &edit.text),
        )]);
    };
    let part =
        |node: &Node<'_>, text: &str| (Switch::of(*node, Form::Statement), node.replaced(text));
    Some(
        [part(first, &edit.text)]
            .into_iter()
            .chain(rest.iter().map(|it| part(it, "")))
            .collect(),
    )
}

/// `None` to look farther out, and `Some(None)` if there is no switch at all.
fn switch_at(program: &Program<'_>, node: Node<'_>) -> Option<Option<Switch>> {
    let parent = node.parent()?;
    let is_entry = node.number().is_some() && parent.is(Kind::List);
    let is_initial = node.is_field("value") && parent.rule().ends_with("declarator");
    let form = match node.kind() {
        Kind::List | Kind::Arguments => return None,
        _ if is_entry || is_initial => {
            let declaration = node.statement().or(node.enclosing(Kind::Declaration))?;
            let head = declaration.text().split('=').next().unwrap_or("");
            let is_global = !node.routine().is(Kind::Function) || head.contains("static");
            let is_constant =
                !is_entry && is_global && (head.contains("const") || head.contains("final"));
            if is_constant
                || head.contains("constexpr")
                || is_global && program.dialect == Dialect::C
            {
                return Some(None);
            }
            Form::Value
        }
        _ if node.is_field("condition") && !node.is(Kind::Parens) && !parent.is(Kind::Ternary) => {
            Form::Condition
        }
        _ if parent.is(Kind::Parens)
            && parent.is_field("condition")
            && !parent.parent_is(Kind::Switch) =>
        {
            Form::Condition
        }
        // A label must stay on its loop.
        _ if parent.rule() == "labeled_statement" => return None,
        Kind::Simple | Kind::Jump | Kind::If | Kind::Loop => Form::Statement,
        Kind::Switch if node.is_in_block() => Form::Statement,
        Kind::Block if !parent.is(Kind::Switch) => Form::Statement,
        _ if node.rule() == "labeled_statement" => Form::Statement,
        _ => return None,
    };
    Some(Some(Switch::of(node, form)))
}
