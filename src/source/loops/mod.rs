//! A copy of a program that counts the rounds of its loops, and notices one that gets nowhere.
//!
//! A loop that is only slow makes *progress*: some number that the program compares keeps reaching
//! a new high or low, as a counter does. The copy watches every compared number, and stops when one
//! pass through a loop has gone round a given number of times without any progress.
//!
//! The copy reads that number from the control file. It adds lines to the trace file: `long LOOP
//! ROUNDS` when a pass has doubled its loop's record, and `stuck LOOP ROUNDS` before it stops.

use std::ops::RangeInclusive;

use tree_sitter::Node;

use super::syntax::{ancestors, descendants, parts};
use super::{Edit, Language, Source};

/// What these give changes by itself, so a program that uses them may be waiting, not stuck.
const OUTSIDE_WORLD: [&str; 7] = [
    "time", "clock", "chrono", "rand", "thread", "sleep", "instant",
];
const ITERATOR_STEPS: [&str; 4] = ["next", "hasNext", "next_permutation", "prev_permutation"];
const SIZES: [&str; 3] = ["len", "size", "length"];
const EMPTINESS: [&str; 2] = ["empty", "isEmpty"];
const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
const BODIES: [&str; 3] = ["compound_statement", "block", "constructor_body"];
const BRANCHING: [&str; 5] = [
    "if_statement",
    "elif_clause",
    "while_statement",
    "do_statement",
    "for_statement",
];

/// One pass through a loop, from entering it to where it was last seen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Pass {
    /// The loop's lines in the user's file.
    pub(crate) lines: RangeInclusive<usize>,
    pub(crate) rounds: u64,
}

pub(crate) struct CountedLoops {
    pub(crate) source: Source,
    /// The user's lines of each loop, by its number in the trace.
    lines: Vec<RangeInclusive<usize>>,
    /// Whether any loop is of a kind that could be reported as stuck.
    pub(crate) can_be_stuck: bool,
}

impl CountedLoops {
    /// The lines of `trace` that begin with `kind`, in order.
    pub(crate) fn passes(&self, trace: &[u8], kind: &str) -> Vec<Pass> {
        let read = |line: &str| {
            let (number, rounds) = line.strip_prefix(kind)?.trim().split_once(' ')?;
            Some(Pass {
                lines: self.lines.get(number.parse::<usize>().ok()?)?.clone(),
                rounds: rounds.parse().ok()?,
            })
        };
        String::from_utf8_lossy(trace)
            .lines()
            .filter_map(read)
            .collect()
    }
}

/// `None` if it has no loop, or its language is not served.
pub(crate) fn count_loops(source: &Source, control: &str, trace: &str) -> Option<CountedLoops> {
    let runtime = match source.language() {
        Language::C | Language::Cpp => include_str!("loops.h"),
        Language::Java => include_str!("JusawiLoop.java"),
        Language::Python | Language::PyPy => include_str!("loops.py"),
        Language::Kotlin | Language::JavaScript | Language::Rust => return None,
    };
    let root = source.tree().root_node();
    let nodes: Vec<Node> = descendants(root).filter(Node::is_named).collect();
    let mut editor = Editor::new(source, &nodes);
    let mut edits = Vec::new();
    editor.visit(root, Place::default());
    let runtime = runtime
        .replace("CONTROL_FILE", control)
        .replace("TRACE_FILE", trace)
        .replace("1 /* sites */", &(editor.sites + 1).to_string())
        .replace("1 /* loops */", &editor.lines.len().to_string());
    edits.push(editor.place(root, &runtime)?);
    edits.append(&mut editor.edits);
    (!editor.lines.is_empty()).then(|| CountedLoops {
        source: source.edited(&edits),
        lines: editor.lines,
        can_be_stuck: editor.can_be_stuck,
    })
}

/// Where a node stands.
#[derive(Clone, Copy, Default)]
struct Place {
    in_body: bool,
    is_compared: bool,
    /// It is a statement's condition, or a part of one that is taken as true or false.
    is_condition: bool,
}

struct Editor<'a> {
    source: &'a Source,
    is_python: bool,
    is_java: bool,
    /// It may get somewhere without comparing any new number.
    progresses_unseen: bool,
    /// The functions that the program defines.
    functions: Vec<&'a str>,
    edits: Vec<Edit>,
    sites: usize,
    lines: Vec<RangeInclusive<usize>>,
    can_be_stuck: bool,
}

impl<'a> Editor<'a> {
    fn new(source: &'a Source, nodes: &[Node]) -> Self {
        let text = |node: Node| &source.text()[node.byte_range()];
        let is_outside = |call: &Node| {
            let called =
                callee(*call).map(|name| &source.text()[call.start_byte()..name.end_byte()]);
            called.is_some_and(|it| {
                OUTSIDE_WORLD
                    .iter()
                    .any(|word| it.to_lowercase().contains(word))
            })
        };
        let steps_iterator =
            |call: &Node| callee(*call).is_some_and(|name| ITERATOR_STEPS.contains(&text(name)));
        let imports_outside = |node: &Node| {
            matches!(node.kind(), "import_statement" | "import_from_statement")
                && OUTSIDE_WORLD.iter().any(|word| text(*node).contains(word))
        };
        Self {
            source,
            is_python: matches!(source.language(), Language::Python | Language::PyPy),
            is_java: source.language() == Language::Java,
            progresses_unseen: nodes
                .iter()
                .any(|it| is_outside(it) || imports_outside(it) || steps_iterator(it)),
            functions: nodes
                .iter()
                .copied()
                .filter_map(defined_function)
                .map(text)
                .collect(),
            edits: Vec::new(),
            sites: 0,
            lines: Vec::new(),
            can_be_stuck: false,
        }
    }

    fn text(&self, node: Node) -> &'a str {
        &self.source.text()[node.byte_range()]
    }

    /// Puts the runtime before the first code, or in Java after the last.
    fn place(&self, root: Node, runtime: &str) -> Option<Edit> {
        if self.is_java {
            return Some(Edit::insert(
                self.source.text().len(),
                format!("\n{runtime}"),
            ));
        }
        let heading = ["preproc_include", "future_import_statement"];
        let tops = parts(root);
        // A docstring may stand before Python's `from __future__`, which must stay first.
        let future = tops.iter().rposition(|it| it.kind() == heading[1]);
        let first = tops[future.unwrap_or(0)..]
            .iter()
            .find(|it| !heading.contains(&it.kind()))?;
        let text = if self.is_python {
            // In a namespace of its own, since learners give their variables the builtins' names.
            let names = "jusawi_see, jusawi_loop = jusawi['see'], jusawi['Loop']";
            format!("jusawi = {{}}\nexec(r'''{runtime}''', jusawi)\n{names}\n")
        } else {
            format!("\n{runtime}")
        };
        Some(Edit::insert(first.start_byte(), text))
    }

    /// What is known of a node's surroundings is handed down, since a parent is slow to find.
    fn visit(&mut self, node: Node, place: Place) {
        if self.is_python || place.in_body {
            match node.kind() {
                "while_statement" | "do_statement" | "for_statement" => self.count_rounds(node),
                _ if self.is_tested(node, place) => self.watch(node, place),
                _ => {}
            }
        }
        // The compiler may have to evaluate these.
        let is_constant =
            node.kind() == "function_definition" && self.text(node).contains("constexpr");
        let is_directive = matches!(node.kind(), "preproc_if" | "preproc_elif");
        if is_constant && !self.is_python {
            return;
        }
        let (condition, is_compared) = (node.child_by_field_name("condition"), is_comparison(node));
        let in_body = place.in_body || BODIES.contains(&node.kind());
        let (is_logic, branches) = (is_logic(node), BRANCHING.contains(&node.kind()));
        for child in node.named_children(&mut node.walk()) {
            let is_condition = match is_logic {
                true => place.is_condition,
                false => branches && Some(child) == condition,
            };
            if !(is_directive && Some(child) == condition) {
                self.visit(
                    child,
                    Place {
                        in_body,
                        is_compared,
                        is_condition,
                    },
                );
            }
        }
    }

    fn count_rounds(&mut self, node: Node) {
        let Some(body) = node.child_by_field_name("body") else {
            return;
        };
        let number = self.lines.len();
        let last = self.source.user_line(node.end_byte().saturating_sub(1));
        self.lines
            .push(self.source.user_line(node.start_byte())..=last);
        let name = format!("jusawi_{number}");
        if let Some(items) = node.child_by_field_name("right") {
            // Python's `for` ends with its items, which we cannot see to the end of.
            return self.wrap(items, format!("jusawi_loop({number}, 0).each(("), "))");
        }
        let condition = node.child_by_field_name("condition");
        let judged = !self.progresses_unseen && condition.is_none_or(|it| self.sees_through(it));
        self.can_be_stuck |= judged;
        let arguments = format!("{number}, {}", u8::from(judged));
        if let Some(condition) = condition.filter(|_| self.is_python) {
            let before = &self.source.text()[..node.start_byte()];
            let indent = before.rsplit('\n').next().unwrap_or_default();
            let start = format!("{name} = jusawi_loop({arguments})\n{indent}");
            self.edits.push(Edit::insert(node.start_byte(), start));
            return self.wrap(condition, format!("{name}.round() and ("), ")");
        }
        let (start, round) = if self.is_java {
            (
                format!("JusawiLoop {name} = new JusawiLoop({arguments})"),
                format!("{name}.round()"),
            )
        } else {
            (
                format!("struct jusawi_loop {name} = {{{arguments}, 0, 0, 0}}"),
                format!("jusawi_round(&{name})"),
            )
        };
        // Java's `continue outer` needs its label right on the loop.
        let labels = ancestors(node);
        let labels = labels.take_while(|it| self.is_java && it.kind() == "labeled_statement");
        self.wrap(labels.last().unwrap_or(node), format!("{{ {start}; "), " }");
        self.wrap(body, format!("{{ {round}; "), " }");
    }

    /// Whether `condition` calls nothing that could make progress unseen, as an iterator does.
    fn sees_through(&self, condition: Node) -> bool {
        let mut called = descendants(condition).filter_map(callee);
        called.all(|name| {
            let name = self.text(name);
            self.functions.contains(&name) || SIZES.contains(&name) || EMPTINESS.contains(&name)
        })
    }

    /// Whether `node` is compared, or taken as true or false.
    fn is_tested(&self, node: Node, place: Place) -> bool {
        let is_constant = node.kind().ends_with("literal")
            || [
                "comment", "integer", "float", "string", "null", "none", "true", "false",
            ]
            .contains(&node.kind());
        if is_constant || node.kind().ends_with("comment") {
            return false;
        }
        place.is_compared
            || (!self.is_java
                && !is_logic(node)
                && !is_comparison(node)
                && node.kind() != "declaration"
                && place.is_condition)
    }

    fn watch(&mut self, node: Node, place: Place) {
        // A queue that grows is no nearer to being empty.
        let against_empty = || {
            let mut others = [node.prev_named_sibling(), node.next_named_sibling()]
                .into_iter()
                .flatten();
            others.any(|other| ["0", "1"].contains(&self.text(other)))
        };
        let is_size = callee(node).is_some_and(|name| SIZES.contains(&self.text(name)));
        let may_grow = u8::from(is_size && (!place.is_compared || against_empty()));
        let see = if self.is_java {
            "JusawiLoop.see"
        } else {
            "jusawi_see"
        };
        self.wrap(node, format!("{see}({}, {may_grow}, (", self.sites), "))");
        self.sites += 1;
    }

    fn wrap(&mut self, node: Node, before: String, after: &str) {
        // A space keeps the keyword in `return(a)<b` from joining our name.
        let touches = self.source.text()[..node.start_byte()].ends_with(char::is_alphanumeric);
        let space = if touches { " " } else { "" };
        self.edits
            .push(Edit::insert(node.start_byte(), format!("{space}{before}")));
        self.edits.push(Edit::insert(node.end_byte(), after));
    }
}

fn defined_function(node: Node) -> Option<Node> {
    match node.kind() {
        "function_declarator" => node.child_by_field_name("declarator"),
        "function_definition" | "method_declaration" => node.child_by_field_name("name"),
        _ => None,
    }
}

fn operator(node: Node<'_>) -> Option<&str> {
    Some(node.child_by_field_name("operator")?.kind())
}

fn is_comparison(node: Node) -> bool {
    node.kind() == "comparison_operator"
        || operator(node).is_some_and(|it| COMPARISONS.contains(&it))
}

/// Whether `node` only passes on or combines the truth of its parts.
fn is_logic(node: Node) -> bool {
    let kinds = [
        "parenthesized_expression",
        "condition_clause",
        "boolean_operator",
        "not_operator",
    ];
    kinds.contains(&node.kind()) || operator(node).is_some_and(|it| ["!", "&&", "||"].contains(&it))
}

/// The last name in what `node` calls, if it is a call.
fn callee(node: Node) -> Option<Node> {
    let called = match node.kind() {
        "call" | "call_expression" => node.child_by_field_name("function")?,
        "method_invocation" => node.child_by_field_name("name")?,
        "object_creation_expression" => node.child_by_field_name("type")?,
        _ => return None,
    };
    std::iter::successors(Some(called), |&it| parts(it).pop()).last()
}
