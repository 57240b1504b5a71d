//! Adding and removing code so that it looks as if its author had typed it.

use std::ops::Range;

use crate::source::Edit;
use crate::source::syntax::{Dialect, Kind, Node};
use crate::text::printable;

/// The longest code that a sentence quotes whole.
const MAX_QUOTED: usize = 48;

/// A place for a new statement.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Gap<'a> {
    Before(Node<'a>),
    After(Node<'a>),
}

impl<'a> Gap<'a> {
    pub(crate) fn neighbour(self) -> Node<'a> {
        let (Self::Before(node) | Self::After(node)) = self;
        node
    }

    /// A byte at which the same variables are seen as in the gap.
    pub(crate) fn at(self) -> usize {
        match self {
            Self::Before(node) => node.start(),
            Self::After(node) if node.is(Kind::Declaration) || node.is(Kind::Simple) => {
                let last = node.parent().map_or(node.end(), |block| block.end() - 1);
                node.end().min(last)
            }
            Self::After(node) => node.start(),
        }
    }

    /// The lines of `code` after its first are indented relative to that one.
    pub(crate) fn filled(self, code: &str, dialect: Dialect) -> Edit {
        let node = self.neighbour();
        let separator = match starts_line(node) {
            true => format!("\n{}", indent(node)),
            false if dialect.is_python() => "; ".to_owned(),
            false => " ".to_owned(),
        };
        let code = indented(code, node);
        match self {
            _ if !node.is_in_block() => {
                let (first, second) = match self {
                    Self::Before(_) => (code.as_str(), node.text()),
                    Self::After(_) => (node.text(), code.as_str()),
                };
                node.replaced(format!("{{ {first} {second} }}"))
            }
            Self::Before(_) => Edit::insert(node.start(), code + &separator),
            Self::After(_) if starts_line(node) => {
                Edit::insert(end_of_line(node).unwrap_or(node.end()), separator + &code)
            }
            Self::After(_) => Edit::insert(node.end(), separator + &code),
        }
    }
}

/// Every gap that control can reach in `routine`.
pub(crate) fn gaps(routine: Node<'_>) -> Vec<Gap<'_>> {
    let mut gaps = Vec::new();
    let own = |node: &Node<'_>| {
        node.is_statement()
            && !node.is(Kind::Case)
            && !node.is(Kind::Function)
            && node.routine() == routine
    };
    for node in routine.descendants().into_iter().filter(own) {
        let siblings = node
            .parent()
            .filter(|_| node.is_in_block())
            .map(Node::statements);
        let is_first = siblings.is_none_or(|it| it.first() == Some(&node));
        gaps.extend(is_first.then_some(Gap::Before(node)));
        gaps.extend((!node.is(Kind::Jump)).then_some(Gap::After(node)));
    }
    gaps
}

pub(crate) fn span(sequence: &[Node<'_>]) -> Range<usize> {
    sequence[0].start()..sequence[sequence.len() - 1].end()
}

/// The text of neighbouring statements, as if they stood at the left margin.
pub(crate) fn dedented(sequence: &[Node<'_>]) -> String {
    sequence[0].file[span(sequence)].replace(&format!("\n{}", indent(sequence[0])), "\n")
}

/// `code`, to begin where `node` does.
pub(crate) fn indented(code: &str, node: Node<'_>) -> String {
    code.replace('\n', &format!("\n{}", indent(node)))
}

/// Puts `code` in place of neighbouring statements.
pub(crate) fn rewritten(sequence: &[Node<'_>], code: &str, dialect: Dialect) -> Edit {
    let code = match starts_line(sequence[0]) {
        true => indented(code, sequence[0]),
        false if dialect.is_python() => code.replace('\n', "; "),
        false => code.replace('\n', " "),
    };
    let needs_braces = !sequence[0].is_in_block() && code.matches(';').count() > 1;
    Edit::replace(
        span(sequence),
        if needs_braces {
            format!("{{ {code} }}")
        } else {
            code
        },
    )
}

/// Takes out neighbouring statements, with their lines if nothing else is on those.
pub(crate) fn removed(sequence: &[Node<'_>], dialect: Dialect) -> Edit {
    let (first, last) = (sequence[0], sequence[sequence.len() - 1]);
    let is_all = first
        .parent()
        .is_some_and(|it| it.statements().len() == sequence.len());
    if !first.is_in_block() {
        return Edit::replace(span(sequence), "{}");
    } else if is_all && dialect.is_python() {
        return Edit::replace(span(sequence), "pass");
    }
    match end_of_line(last).filter(|_| starts_line(first)) {
        Some(end) => Edit::replace(line_start(first).saturating_sub(1)..end, ""),
        None if dialect.is_python() => Edit::replace(span(sequence), "pass"),
        None => Edit::replace(span(sequence), ""),
    }
}

/// `if (test) action`, on one line where the language allows it.
pub(crate) fn conditional(test: &str, action: &str, beside: Node<'_>, dialect: Dialect) -> String {
    match dialect {
        Dialect::Python => python_block(&format!("if {test}"), action, beside),
        _ if action.matches(';').count() > 1 => {
            format!("if ({test}) {{ {} }}", action.replace('\n', " "))
        }
        _ => format!("if ({test}) {action}"),
    }
}

/// `else action`, to follow the `if` statement `after`.
pub(crate) fn otherwise(action: &str, after: Node<'_>, dialect: Dialect) -> String {
    let code = match dialect {
        Dialect::Python => python_block("else", action, after),
        _ if action.contains('\n') => format!("else {{ {} }}", action.replace('\n', " ")),
        _ => format!("else {action}"),
    };
    indented(&format!("\n{code}"), after)
}

fn python_block(header: &str, body: &str, beside: Node<'_>) -> String {
    let step = if indent(beside).contains('\t') {
        "\t"
    } else {
        "    "
    };
    format!("{header}:\n{body}").replace('\n', &format!("\n{step}"))
}

/// Code on one short line, for a sentence.
pub(crate) fn quoted(code: &str) -> String {
    let line = code.split_whitespace().collect::<Vec<_>>().join(" ");
    let line = printable(line.trim_end_matches(';'));
    match line.char_indices().nth(MAX_QUOTED) {
        Some((cut, _)) => format!("`{} ...`", &line[..cut]),
        None => format!("`{line}`"),
    }
}

pub(crate) fn indent<'a>(node: Node<'a>) -> &'a str {
    let line = &node.file[line_start(node)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn line_start(node: Node<'_>) -> usize {
    node.file[..node.start()]
        .rfind('\n')
        .map_or(0, |end| end + 1)
}

pub(crate) fn starts_line(node: Node<'_>) -> bool {
    line_start(node) + indent(node).len() == node.start()
}

/// Where its last line ends, if only a comment follows it there.
fn end_of_line(node: Node<'_>) -> Option<usize> {
    let rest = node.file[node.end()..].split('\n').next().unwrap_or("");
    let code = rest.trim_start();
    (code.is_empty() || code.starts_with("//") || code.starts_with('#'))
        .then_some(node.end() + rest.len())
}
