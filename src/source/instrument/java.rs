//! Watching Java, whose compiler refuses unreachable statements and unassigned variables.

use tree_sitter::Node;

use super::dialect::{
    Around, Declared, Dialect, Probe, Shape, Wrap, braced_passes, children, descendants, fields,
};
use super::expressions::function_name;
use super::site::SiteId;
use crate::source::Edit;

pub(super) struct Java;

const JUMPS: [&str; 5] = [
    "return_statement",
    "break_statement",
    "continue_statement",
    "throw_statement",
    "yield_statement",
];

fn has_modifier(node: Node<'_>, word: &str, text: &str) -> bool {
    let modifiers = node
        .named_child(0)
        .filter(|first| first.kind() == "modifiers");
    modifiers.is_some_and(|all| {
        text[all.byte_range()]
            .split_whitespace()
            .any(|one| one == word)
    })
}

/// Whether the compiler surely believes that the next statement can be reached.
fn completes(statement: Node<'_>, text: &str) -> bool {
    let field = |name| statement.child_by_field_name(name);
    let holds = |kind| {
        descendants(statement)
            .iter()
            .any(|node| node.kind() == kind)
    };
    match statement.kind() {
        "block" => children(statement)
            .last()
            .is_none_or(|&last| completes(last, text)),
        "if_statement" => [field("alternative"), field("consequence")]
            .into_iter()
            .any(|branch| branch.is_none_or(|branch| completes(branch, text))),
        "while_statement" | "for_statement" | "do_statement" => field("condition")
            .is_some_and(|test| text[test.byte_range()].trim_matches(['(', ')', ' ']) != "true"),
        "switch_expression" | "try_statement" => {
            !holds("return_statement") && !holds("throw_statement")
        }
        kind => !JUMPS.contains(&kind),
    }
}

/// A label must stay next to its loop.
fn with_label(statement: Node<'_>) -> Node<'_> {
    let label = statement
        .parent()
        .filter(|parent| parent.kind() == "labeled_statement");
    label.unwrap_or(statement)
}

/// A local that a lambda or an inner class uses cannot be assigned again.
fn is_captured(declaration: Node<'_>, name: &str, text: &str) -> bool {
    let Some(block) = declaration.parent() else {
        return false;
    };
    // Going by the text spares a walk through the whole block for each of its locals.
    let mentions = text[block.byte_range()].match_indices(name);
    let starts = mentions.map(|(at, _)| block.start_byte() + at);
    let goes_on = |at: usize| text[at..].starts_with(char::is_alphanumeric);
    let nodes = (starts.filter(|at| !goes_on(at + name.len())))
        .filter_map(|at| block.descendant_for_byte_range(at, at + name.len()));
    nodes
        .filter(|node| node.byte_range().len() == name.len())
        .any(|node| {
            let mut inward = std::iter::successors(Some(block), |it| {
                it.child_with_descendant(node).filter(|it| *it != node)
            });
            inward.any(|it| it != block && ["lambda_expression", "class_body"].contains(&it.kind()))
        })
}

fn names(declaration: Node<'_>, text: &str) -> Vec<Declared> {
    let is_final = has_modifier(declaration, "final", text);
    let is_field = declaration.kind() == "field_declaration";
    let declared = |declarator: Node<'_>| {
        let name = Declared::new(declarator.child_by_field_name("name")?, text);
        let initialised = declarator.child_by_field_name("value").is_some();
        Some(Declared {
            has_value: initialised || (is_field && !is_final),
            assignable: !is_final && (is_field || !is_captured(declaration, &name.name, text)),
            ..name
        })
    };
    fields(declaration, "declarator")
        .into_iter()
        .filter_map(declared)
        .collect()
}

fn calls(probes: &[Probe]) -> String {
    let call = |probe: &Probe| match probe {
        Probe::Reach(site) => format!(" JusawiWatch.reach({site});"),
        Probe::See {
            site,
            variable,
            assign,
        } => {
            let name = &variable.name;
            let store = if *assign {
                format!(" {name} =")
            } else {
                String::new()
            };
            format!("{store} JusawiWatch.see({site}, {name});")
        }
    };
    probes.iter().map(call).collect()
}

/// Whether a call cannot stand for this declaration's literals: a constant, or a type narrower than `int`.
fn needs_literals(declaration: Node<'_>, text: &str) -> bool {
    let kind = declaration.child_by_field_name("type");
    let kind = kind.map_or("", |kind| &text[kind.byte_range()]);
    let is_table = descendants(declaration)
        .iter()
        .any(|node| node.kind() == "array_initializer");
    let narrow = ["byte", "short", "char"]
        .iter()
        .any(|narrow| kind.starts_with(narrow));
    narrow || (has_modifier(declaration, "final", text) && !is_table)
}

impl Dialect for Java {
    fn runtime(&self, _: Node<'_>, text: &str) -> Edit {
        Edit {
            range: text.len()..text.len(),
            text: format!("\n{}", include_str!("runtime/JusawiWatch.java")),
        }
    }

    fn shape<'t>(&self, node: Node<'t>, text: &str) -> Shape<'t> {
        let parent = node.parent();
        match (node.kind(), node.child_by_field_name("body")) {
            ("method_declaration" | "constructor_declaration", Some(body)) => {
                Shape::Function { body }
            }
            ("program" | "block" | "class_body" | "constructor_body" | "lambda_expression", _) => {
                Shape::Scope
            }
            ("local_variable_declaration" | "field_declaration" | "expression_statement", _) => {
                Shape::Simple
            }
            ("if_statement" | "switch_expression", _) => Shape::Branching,
            (
                kind @ ("for_statement"
                | "enhanced_for_statement"
                | "while_statement"
                | "do_statement"),
                Some(body),
            ) => {
                let guidable = kind.contains("for");
                Shape::Loop { body, guidable }
            }
            (
                "switch_label"
                | "modifiers"
                | "interface_declaration"
                | "enum_declaration"
                | "ERROR",
                _,
            ) => Shape::Fixed,
            ("variable_declarator", _) if parent.is_some_and(|up| needs_literals(up, text)) => {
                Shape::Fixed
            }
            (kind, _) if JUMPS.contains(&kind) => Shape::Jump,
            _ => Shape::Other,
        }
    }

    fn declares(&self, node: Node<'_>, text: &str) -> Vec<Declared> {
        match node.kind() {
            "local_variable_declaration" | "field_declaration" => names(node, text),
            "class_body" => children(node)
                .into_iter()
                .flat_map(|member| names(member, text))
                .collect(),
            "enhanced_for_statement" => {
                let name = node.child_by_field_name("name");
                name.map(|name| Declared::new(name, text))
                    .into_iter()
                    .collect()
            }
            // Hides the fields that a static method cannot read.
            "method_declaration" if has_modifier(node, "static", text) => {
                let members = node.parent().map(children).unwrap_or_default();
                let own = members
                    .into_iter()
                    .filter(|&member| !has_modifier(member, "static", text));
                let hidden = |name| Declared {
                    has_value: false,
                    ..name
                };
                own.flat_map(|member| names(member, text))
                    .map(hidden)
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    fn parameters(&self, function: Node<'_>, text: &str) -> Vec<Declared> {
        let list = function.child_by_field_name("parameters").map(children);
        let names = list
            .into_iter()
            .flatten()
            .filter_map(|one| one.child_by_field_name("name"));
        names.map(|name| Declared::new(name, text)).collect()
    }

    fn wrap(&self, _: Wrap, site: SiteId) -> Option<(String, &'static str)> {
        Some((format!(" JusawiWatch.see({site}, "), ")"))
    }

    fn can_follow(&self, statement: Node<'_>, text: &str) -> bool {
        let Some(parent) = statement.parent() else {
            return false;
        };
        let is_field = |field| parent.child_by_field_name(field) == Some(statement);
        let in_list =
            ["block", "constructor_body", "switch_block_statement_group"].contains(&parent.kind());
        // `case 0 -> x;` gives a value if its switch does.
        let gives_value = parent.kind() == "switch_rule"
            && (parent.parent().and_then(|block| block.parent()))
                .is_some_and(|switch| !self.can_follow(switch, text));
        let placed = match statement.kind() {
            "local_variable_declaration" | "switch_expression" => in_list,
            "if_statement" => !is_field("alternative"),
            _ => !gives_value,
        };
        placed && completes(statement, text)
    }

    fn before(&self, statement: Node<'_>, probes: &[Probe], _: &str) -> Around {
        Around::node(statement, format!("{{{} ", calls(probes)), " }")
    }

    fn after(&self, statement: Node<'_>, probes: &[Probe], text: &str) -> Around {
        let calls = calls(probes);
        match statement.kind() {
            "local_variable_declaration" => Around::node(statement, "", calls),
            "field_declaration" if has_modifier(statement, "static", text) => {
                Around::node(statement, "", format!(" static {{{calls} }}"))
            }
            "field_declaration" => Around::node(statement, "", format!(" {{{calls} }}")),
            _ => Around::node(with_label(statement), "{ ", calls + " }"),
        }
    }

    fn at_entry(&self, body: Node<'_>, probes: &[Probe], text: &str) -> Around {
        if body.parent().and_then(|method| function_name(method, text)) == Some("main") {
            let open = format!("{{{} try ", calls(probes));
            return Around::node(body, open, " finally { JusawiWatch.close(); } }");
        }
        let first = children(body).first().copied();
        let delegation = first.filter(|first| first.kind() == "explicit_constructor_invocation");
        let at = delegation.map_or(body.start_byte() + 1, |call| call.end_byte());
        Around {
            open: vec![(at, calls(probes))],
            close: Vec::new(),
        }
    }

    fn passes(&self, node: Node<'_>, site: SiteId, probes: &[Probe], _: &str) -> Around {
        let body = node.child_by_field_name("body").unwrap_or(node);
        let probes = calls(probes);
        if !node.kind().contains("for") {
            return braced_passes(
                node,
                body,
                None,
                &format!("JusawiWatch.reach({site});{probes}"),
            );
        }
        let counter = format!("long jw_{site} = JusawiWatch.loop();");
        let each_pass = format!("if (JusawiWatch.skips({site}, jw_{site}++)) continue;{probes}");
        braced_passes(with_label(node), body, Some(counter), &each_pass)
    }
}
