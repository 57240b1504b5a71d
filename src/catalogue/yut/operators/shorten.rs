//! Guesses at how to make a program play fewer turns, on which it runs far faster.

use crate::source::syntax::{Kind, Node, Program, Tree};
use crate::source::{Edit, Source};
use crate::yut::all_games::ROLLS;

/// Sets of edits, one of which may make a program play only `turns` of the ten.
/// None of them moves any text, so edits to `source` apply to the shortened program too.
pub(crate) fn shortenings(source: &Source, turns: usize) -> Vec<Vec<Edit>> {
    let tree = Tree::new(source);
    let Some(program) = Program::new(source, &tree) else {
        return Vec::new();
    };
    let (full, cut) = (ROLLS as i64, (ROLLS - turns) as i64);
    let mut bounds = Vec::new();
    let mut tests = Vec::new();
    for (node, value) in program.numbers() {
        let Some(parent) = node.parent() else {
            continue;
        };
        let is_shift = value == 2 * full && parent.operator() == "<<";
        // The first few choices may be made apart, since all pieces start alike.
        let is_rest = parent.rule() == "keyword_argument" && (cut..full).contains(&value);
        if !is_shift && !is_rest && (value - full).abs() > 1
            || crate::source::mutate::tables::is_entry(node)
        {
            continue;
        }
        let (new, width) = (
            value - if is_shift { 2 * cut } else { cut },
            node.text().len(),
        );
        let edit = node.replaced(format!("{new:width$}"));
        let in_header =
            node.statement().is_some_and(|it| it.is(Kind::Loop)) && !parent.is(Kind::Index);
        let is_named = program.variables.iter().any(|it| it.initial == Some(node));
        let is_power = parent.operator() == "**"
            || parent.rule() == "keyword_argument"
            || parent.is(Kind::Arguments) && parent.children().last() == Some(&node);
        let has_name = parent
            .children()
            .iter()
            .any(|it| it.is(Kind::Name) || it.callee().is_some());
        // The test that ends a recursion is followed by a `return`, or by the last step.
        let ends = parent.compares_values()
            && has_name
            && node
                .statement()
                .is_some_and(|it| it.is(Kind::If) && is_early(it));
        if ends || is_named || is_shift || is_power && !in_header {
            tests.push(edit);
        } else if in_header {
            bounds.push(edit);
        }
    }
    let mut guesses: Vec<Vec<Edit>> = tests.iter().map(|it| vec![it.clone()]).collect();
    guesses.extend(
        tests
            .iter()
            .map(|it| [std::slice::from_ref(it), &bounds].concat()),
    );
    guesses.extend([[&tests[..], &bounds].concat(), bounds, Vec::new()]);
    guesses
}

fn is_early(statement: Node<'_>) -> bool {
    let statements = statement.parent().map_or_else(Vec::new, Node::statements);
    statements.iter().take(4).any(|it| *it == statement)
}
