//! Watching Python, where assigning to a name decides its scope.

use tree_sitter::Node;

use super::dialect::{Around, Declared, Dialect, Probe, Shape, Wrap, children, descendants};
use super::expressions::assigned;
use super::site::SiteId;
use crate::source::Edit;

pub(super) struct Python;

fn indentation<'a>(statement: Node<'_>, text: &'a str) -> &'a str {
    let before = &text[..statement.start_byte()];
    &before[before.rfind('\n').map_or(0, |newline| newline + 1)..]
}

fn is_compound(statement: Node<'_>) -> bool {
    descendants(statement)
        .iter()
        .any(|node| node.kind() == "block")
}

fn call(probe: &Probe) -> String {
    match probe {
        Probe::Reach(site) => format!("_jw_see({site})"),
        Probe::See {
            site,
            variable,
            assign,
        } => match &variable.name {
            name if *assign => format!("{name} = _jw_see({site}, {name})"),
            name => format!("_jw_see({site}, {name})"),
        },
    }
}

fn on_one_line(probes: &[Probe]) -> String {
    probes.iter().map(call).collect::<Vec<_>>().join("; ")
}

/// Lines for variables that may have no value yet.
fn guarded(probes: &[Probe], indent: &str) -> Vec<String> {
    let lines = |probe| {
        format!(
            "try: {}\n{indent}except (NameError, AttributeError): pass",
            call(probe)
        )
    };
    probes.iter().map(lines).collect()
}

/// The statements of a function or of the module, without those of the functions inside it.
fn own_nodes(scope: Node<'_>) -> Vec<Node<'_>> {
    let (mut found, mut pending) = (Vec::new(), children(scope));
    while let Some(node) = pending.pop() {
        if !["function_definition", "class_definition", "lambda"].contains(&node.kind()) {
            pending.extend(children(node));
            found.push(node);
        }
    }
    found.reverse();
    found
}

impl Dialect for Python {
    fn runtime(&self, root: Node<'_>, _: &str) -> Edit {
        let mut statements = children(root).into_iter();
        let future = statements.rfind(|node| node.kind() == "future_import_statement");
        let at = future.map_or(0, |import| import.end_byte());
        Edit {
            range: at..at,
            text: format!("\n{}", include_str!("runtime/watch.py")),
        }
    }

    fn shape<'t>(&self, node: Node<'t>, _: &str) -> Shape<'t> {
        match (node.kind(), node.child_by_field_name("body")) {
            ("function_definition", Some(body)) => Shape::Function { body },
            ("module", _) => Shape::Scope,
            ("expression_statement", _) => Shape::Simple,
            ("return_statement" | "break_statement" | "continue_statement", _) => Shape::Jump,
            ("if_statement" | "match_statement" | "try_statement", _) => Shape::Branching,
            (kind @ ("for_statement" | "while_statement"), Some(body)) => {
                let guidable = kind == "for_statement";
                Shape::Loop { body, guidable }
            }
            ("string" | "case_pattern" | "type" | "decorator" | "ERROR", _) => Shape::Fixed,
            _ => Shape::Other,
        }
    }

    fn declares(&self, node: Node<'_>, text: &str) -> Vec<Declared> {
        if !["module", "function_definition"].contains(&node.kind()) {
            return Vec::new();
        }
        let (mut names, mut outer) = (Vec::<Declared>::new(), Vec::new());
        let is_module = node.kind() == "module";
        for inner in if is_module {
            descendants(node)
        } else {
            own_nodes(node)
        } {
            if ["global_statement", "nonlocal_statement"].contains(&inner.kind()) {
                outer.extend(
                    children(inner)
                        .into_iter()
                        .map(|name| Declared::new(name, text)),
                );
            }
        }
        for inner in own_nodes(node) {
            let binds =
                ["assignment", "augmented_assignment", "for_statement"].contains(&inner.kind());
            let Some(place) = inner.child_by_field_name("left").filter(|_| binds) else {
                continue;
            };
            for target in assigned(place, text)
                .into_iter()
                .filter(|target| target.whole)
            {
                let known = |other: &Declared| other.name == target.name;
                if !names.iter().any(known) && (is_module || !outer.iter().any(known)) {
                    names.push(Declared {
                        name: target.name,
                        ..Declared::new(place, text)
                    });
                }
            }
        }
        if is_module {
            // A function can make a global that the module never assigns. The last of a name counts.
            names.splice(0..0, outer);
        }
        names
    }

    fn parameters(&self, function: Node<'_>, text: &str) -> Vec<Declared> {
        let list = function.child_by_field_name("parameters").map(children);
        let name = |one| {
            descendants(one)
                .into_iter()
                .find(|node| node.kind() == "identifier")
        };
        let names = list.into_iter().flatten().filter_map(name);
        names.map(|name| Declared::new(name, text)).collect()
    }

    fn wrap(&self, wrap: Wrap, site: SiteId) -> Option<(String, &'static str)> {
        // The brackets keep the call apart from a keyword before it, and need no space, which could indent.
        Some(match wrap {
            Wrap::Test => (format!("(_jw_test({site}, "), "))"),
            Wrap::Literal | Wrap::Read => (format!("(_jw_see({site}, "), "))"),
        })
    }

    fn can_follow(&self, statement: Node<'_>, _: &str) -> bool {
        let owner = statement.parent().and_then(|block| block.parent());
        owner.is_none_or(|owner| owner.kind() != "class_definition")
    }

    fn before(&self, statement: Node<'_>, probes: &[Probe], _: &str) -> Around {
        Around::node(statement, on_one_line(probes) + "; ", "")
    }

    fn after(&self, statement: Node<'_>, probes: &[Probe], text: &str) -> Around {
        if !is_compound(statement) {
            return Around::node(statement, "", format!("; {}", on_one_line(probes)));
        }
        let indent = indentation(statement, text);
        let line = |line| format!("\n{indent}{line}");
        let lines: String = guarded(probes, indent).into_iter().map(line).collect();
        Around::node(statement, "", lines)
    }

    fn at_entry(&self, body: Node<'_>, probes: &[Probe], text: &str) -> Around {
        let Some(&first) = children(body).first() else {
            return Around::default();
        };
        let indent = indentation(first, text);
        let opening = if indent.trim().is_empty() {
            let line = |line| format!("{line}\n{indent}");
            guarded(probes, indent).into_iter().map(line).collect()
        } else {
            probes
                .iter()
                .map(|probe| call(probe) + "; ")
                .collect::<String>()
        };
        Around {
            open: vec![(first.start_byte(), opening)],
            close: Vec::new(),
        }
    }

    fn passes(&self, node: Node<'_>, site: SiteId, probes: &[Probe], text: &str) -> Around {
        let body = node.child_by_field_name("body").unwrap_or(node);
        let Some(items) = node.child_by_field_name("right") else {
            return self.at_entry(body, &[Probe::Reach(site)], text);
        };
        let mut around = Around::node(items, format!(" _jw_loop({site}, ("), "))");
        around.open.extend(self.at_entry(body, probes, text).open);
        around
    }
}
