//! A copy that reports an index out of range, and the statement that computed it.

mod flow;

use std::ops::Range;

use tree_sitter::Node;

use super::copy::Source;
use super::edit::Edit;
use super::language::Language;
use super::syntax::{Syntax, ancestors, descendants};
use flow::{SUBSCRIPTS, Write, base_and_index, is_pure};

/// As many as the runtimes have room for.
const MAX_WRITES: usize = 256;
/// Each is traced back through the whole program. A long solution has 200 subscripts.
const MAX_SITES: usize = 1000;

pub(crate) struct IndexProbe {
    pub(crate) source: Source,
    sites: Vec<Site>,
    writes: Vec<Origin>,
}

struct Site {
    subscript: Range<usize>,
    array: Range<usize>,
    /// The writes whose value can reach the index unchanged.
    writes: Vec<usize>,
}

/// Ranges are bytes of the source that the probe was made from.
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

impl IndexProbe {
    /// Checks the subscripts on `line` of `source`, or all of them. `None` if there are none.
    pub(crate) fn new(source: &Source, line: Option<usize>) -> Option<Self> {
        let language = source.language();
        let mut edits = vec![match language {
            Language::C | Language::Cpp => Edit::insert(0, include_str!("runtime.h")),
            Language::Python | Language::PyPy => Edit::insert(0, include_str!("runtime.py")),
            Language::Java => Edit::insert(source.text().len(), include_str!("JusawiIndexes.java")),
            _ => return None,
        }];
        let syntax = Syntax::new(source, &[]);
        let all_writes = flow::writes(&syntax);
        let mut watched: Vec<&Write> = Vec::new();
        let mut sites = Vec::new();
        let is_on_line = |it: &Node| {
            line.is_none_or(|line| {
                (it.start_position().row..=it.end_position().row).contains(&(line - 1))
            })
        };
        for subscript in syntax.all(SUBSCRIPTS).filter(is_on_line).take(MAX_SITES) {
            let Some((array, index)) = base_and_index(subscript) else {
                continue;
            };
            let in_c_constant = matches!(language, Language::C | Language::Cpp)
                && !ancestors(subscript).any(|it| it.kind() == "function_definition");
            if !is_pure(array) || index.kind() == "slice" || is_address(subscript) || in_c_constant
            {
                continue;
            }
            let (site, array_text) = (sites.len(), syntax.text(array));
            edits.push(Edit::insert(
                index.start_byte(),
                match language {
                    Language::Java => format!("JusawiIndexes.index({site}, {array_text}.length, "),
                    Language::C | Language::Cpp => {
                        format!("jusawi_index({site}, JUSAWI_LENGTH({array_text}), ")
                    }
                    _ => format!("jusawi_index({site}, {array_text}, "),
                },
            ));
            edits.push(Edit::insert(index.end_byte(), ")"));
            let mut writes = Vec::new();
            for write in flow::reaching(&syntax, &all_writes, index) {
                let known = watched.iter().position(|it| it.variable == write.variable);
                if known.is_none() && watched.len() < MAX_WRITES {
                    writes.push(watched.len());
                    watched.push(write);
                }
                writes.extend(known);
            }
            sites.push(Site {
                subscript: subscript.byte_range(),
                array: array.byte_range(),
                writes,
            });
        }
        edits.extend(
            watched
                .iter()
                .enumerate()
                .flat_map(|(number, write)| record(&syntax, number, write)),
        );
        let origin = |write: &&Write| Origin {
            statement: write.statement.byte_range(),
            variable: write.variable.byte_range(),
        };
        (!sites.is_empty()).then(|| Self {
            source: source.edited(&edits),
            sites,
            writes: watched.iter().map(origin).collect(),
        })
    }

    /// The last report in a run's standard error: an earlier one was caught by the program.
    pub(crate) fn read(&self, error_output: &str) -> Option<BadIndex> {
        let report = error_output
            .lines()
            .rev()
            .find_map(|line| line.strip_prefix("jusawi-index "))?;
        let numbers: Vec<i64> = report.split(' ').map_while(|it| it.parse().ok()).collect();
        let (&[site, index, length], writes) = numbers.split_first_chunk()?;
        let site = self.sites.get(usize::try_from(site).ok()?)?;
        let writes = writes
            .chunks_exact(2)
            .filter_map(|it| Some((it[1], usize::try_from(it[0]).ok()?)));
        let latest = writes
            .filter(|(_, write)| site.writes.contains(write))
            .max();
        Some(BadIndex {
            subscript: site.subscript.clone(),
            array: site.array.clone(),
            index,
            length: (length >= 0).then_some(length),
            origin: latest.map(|(_, write)| self.writes[write].clone()),
        })
    }
}

/// Edits that record the variable's value after the statement.
fn record(syntax: &Syntax, number: usize, write: &Write) -> Vec<Edit> {
    let (variable, statement) = (syntax.text(write.variable), write.statement);
    let call = match syntax.source.language() {
        Language::Python | Language::PyPy => {
            return vec![Edit::insert(
                statement.end_byte(),
                format!("; jusawi_write({number}, {variable})"),
            )];
        }
        Language::Java => format!(" JusawiIndexes.write({number}, {variable});"),
        _ => format!(" jusawi_write({number}, {variable});"),
    };
    match statement.kind() {
        // It may be the whole body of an `if`.
        "expression_statement" => vec![
            Edit::insert(statement.start_byte(), "{ "),
            Edit::insert(statement.end_byte(), call + " }"),
        ],
        _ => vec![Edit::insert(statement.end_byte(), call)],
    }
}

/// What takes the value of the whole chain of subscripts that `subscript` starts.
fn user_of(subscript: Node<'_>) -> Option<Node<'_>> {
    let mut chain = subscript;
    while let Some(up) = chain
        .parent()
        .filter(|&up| base_and_index(up).is_some_and(|(base, _)| base == chain))
    {
        chain = up;
    }
    chain.parent()
}

fn is_address(subscript: Node) -> bool {
    user_of(subscript).is_some_and(|it| {
        it.kind() == "pointer_expression" && it.child(0).is_some_and(|sign| sign.kind() == "&")
    })
}

/// Whether `line` may only point just past an array, as `fill(&a[0][0], &a[n][0], 0)` and
/// `fill(a[0], a[n], 0)` do. The second form needs an array of rows.
pub(crate) fn may_point_past_end(source: &Source, line: usize, has_rows: bool) -> bool {
    let nodes = descendants(source.tree().root_node());
    let mut subscripts =
        nodes.filter(|it| SUBSCRIPTS.contains(&it.kind()) && it.start_position().row + 1 == line);
    subscripts.any(|it| {
        let is_single = base_and_index(it).is_some_and(|(base, _)| base.kind() == "identifier");
        is_address(it)
            || (has_rows && is_single && it.parent().is_some_and(|up| up.kind() == "argument_list"))
    })
}
