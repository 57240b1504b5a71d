//! Watching C and C++.

use tree_sitter::Node;

use super::dialect::{
    Around, Declared, Dialect, Probe, Shape, Wrap, braced_passes, children, descendants, fields,
};
use super::site::SiteId;
use crate::source::Edit;

pub(super) struct C {
    pub(super) plus_plus: bool,
}

fn has_word(node: Node<'_>, word: &str, text: &str) -> bool {
    let mut parts = children(node).into_iter();
    parts.any(|part| &text[part.byte_range()] == word)
}

fn is_global(declaration: Node<'_>) -> bool {
    let mut around = std::iter::successors(declaration.parent(), Node::parent);
    !around.any(|node| node.kind() == "compound_statement")
}

impl C {
    /// The names in one declarator, unless it declares a function.
    fn names(&self, declaration: Node<'_>, declarator: Node<'_>, text: &str) -> Vec<Declared> {
        let (mut inner, mut indirect) = (declarator, false);
        loop {
            match inner.kind() {
                "identifier" | "field_identifier" | "structured_binding_declarator" => break,
                "function_declarator" => return Vec::new(),
                "pointer_declarator" => indirect = true,
                "array_declarator" => indirect |= declaration.kind() == "parameter_declaration",
                _ => {}
            }
            match (inner.child_by_field_name("declarator")).or(inner.named_child(0)) {
                Some(next) => inner = next,
                None => return Vec::new(),
            }
        }
        let element_type = match declaration.child_by_field_name("type") {
            Some(kind) if ["primitive_type", "sized_type_specifier"].contains(&kind.kind()) => {
                &text[kind.byte_range()]
            }
            _ => "int",
        };
        let leaves = descendants(inner)
            .into_iter()
            .filter(|name| name.child_count() == 0);
        let declared = |name| Declared {
            // A pointer says nothing of how much lies behind it, so it gets a size that is not read.
            element_type: Some(if indirect { "char[3]" } else { element_type }.to_owned()),
            ..Declared::new(name, text)
        };
        leaves.map(declared).collect()
    }

    fn calls(&self, probes: &[Probe]) -> String {
        let call = |probe: &Probe| match probe {
            Probe::Reach(site) => format!(" jw_reach({site});"),
            Probe::See { site, variable, .. } => match (&variable.name, &variable.element_type) {
                (name, Some(kind)) if !self.plus_plus => {
                    format!(" jw_see({site}, {name}, {kind});")
                }
                (name, _) => format!(" jw_see({site}, {name});"),
            },
        };
        probes.iter().map(call).collect()
    }

    /// Whether the compiler must know this declaration's value.
    fn is_constant(&self, declaration: Node<'_>, text: &str) -> bool {
        let has = |word| has_word(declaration, word, text);
        let is_table = descendants(declaration)
            .iter()
            .any(|node| node.kind() == "initializer_list");
        let is_static = has("static") || is_global(declaration);
        has("constexpr") || (has("const") && !is_table) || (is_static && !self.plus_plus)
    }
}

impl Dialect for C {
    /// After the first includes, which may be precompiled, and before the learner's macros.
    fn runtime(&self, root: Node<'_>, text: &str) -> Edit {
        let leading = children(root).into_iter().take_while(|node| {
            let setting = text[node.byte_range()].starts_with("#define _");
            setting || ["preproc_include", "preproc_call"].contains(&node.kind())
        });
        let at = leading.last().map_or(0, |last| last.end_byte());
        Edit {
            range: at..at,
            text: format!("\n{}", include_str!("runtime/watch.h")),
        }
    }

    fn shape<'t>(&self, node: Node<'t>, text: &str) -> Shape<'t> {
        let parent = node.parent();
        let is_field = |field| parent.and_then(|up| up.child_by_field_name(field)) == Some(node);
        let parent_kind = parent.map_or("", |parent| parent.kind());
        match (node.kind(), node.child_by_field_name("body")) {
            ("function_definition", _) if has_word(node, "constexpr", text) => Shape::Fixed,
            ("function_definition" | "lambda_expression", Some(body)) => Shape::Function { body },
            ("translation_unit" | "compound_statement" | "field_declaration_list", _) => {
                Shape::Scope
            }
            ("declaration" | "expression_statement", _) => Shape::Simple,
            ("return_statement" | "break_statement" | "continue_statement", _) => Shape::Jump,
            ("if_statement" | "switch_statement", _) => Shape::Branching,
            (
                kind @ ("for_statement" | "for_range_loop" | "while_statement" | "do_statement"),
                Some(body),
            ) => {
                let guidable = kind.starts_with("for");
                Shape::Loop { body, guidable }
            }
            (
                "array_declarator" | "template_argument_list" | "enum_specifier" | "new_declarator",
                _,
            )
            | ("static_assert_declaration" | "sizeof_expression" | "field_declaration", _)
            | ("type_definition" | "alias_declaration" | "parameter_list" | "ERROR", _) => {
                Shape::Fixed
            }
            _ if parent_kind == "case_statement" && is_field("value") => Shape::Fixed,
            _ if parent_kind.starts_with("preproc") && is_field("condition") => Shape::Fixed,
            ("init_declarator", _) if parent.is_some_and(|up| self.is_constant(up, text)) => {
                Shape::Fixed
            }
            _ => Shape::Other,
        }
    }

    fn declares(&self, node: Node<'_>, text: &str) -> Vec<Declared> {
        let declarations = match node.kind() {
            "declaration" | "for_range_loop" => vec![node],
            "field_declaration_list" => children(node),
            _ => Vec::new(),
        };
        let names = |declaration| {
            let declarators = fields(declaration, "declarator").into_iter();
            declarators.flat_map(move |one| self.names(declaration, one, text))
        };
        declarations.into_iter().flat_map(names).collect()
    }

    fn parameters(&self, function: Node<'_>, text: &str) -> Vec<Declared> {
        let head = function.child_by_field_name("declarator");
        let nodes = head.map(descendants).unwrap_or_default();
        let list = nodes
            .into_iter()
            .find(|node| node.kind() == "parameter_list");
        let names = |parameter: Node<'_>| {
            Some(self.names(
                parameter,
                parameter.child_by_field_name("declarator")?,
                text,
            ))
        };
        let parameters = list.map(children).unwrap_or_default();
        parameters.into_iter().filter_map(names).flatten().collect()
    }

    fn wrap(&self, wrap: Wrap, site: SiteId) -> Option<(String, &'static str)> {
        match wrap {
            Wrap::Test => Some((format!(" jw_test({site}, !!("), "))")),
            Wrap::Literal => Some((format!(" jw_literal({site}, "), ")")),
            Wrap::Read => self.plus_plus.then(|| (format!(" jw_read({site}, "), ")")),
        }
    }

    fn can_follow(&self, statement: Node<'_>, _: &str) -> bool {
        let parent = statement.parent().map_or("", |parent| parent.kind());
        match statement.kind() {
            "declaration" => {
                ["compound_statement", "case_statement", "translation_unit"].contains(&parent)
            }
            "if_statement" => parent != "else_clause",
            _ => parent != "init_statement",
        }
    }

    fn before(&self, statement: Node<'_>, probes: &[Probe], _: &str) -> Around {
        Around::node(statement, format!("{{{} ", self.calls(probes)), " }")
    }

    fn after(&self, statement: Node<'_>, probes: &[Probe], _: &str) -> Around {
        match statement.kind() {
            "declaration" => Around::node(statement, "", self.calls(probes)),
            _ => Around::node(statement, "{ ", self.calls(probes) + " }"),
        }
    }

    fn at_entry(&self, body: Node<'_>, probes: &[Probe], _: &str) -> Around {
        let braced = body.kind() == "compound_statement";
        let open = braced.then(|| (body.start_byte() + 1, self.calls(probes)));
        Around {
            open: open.into_iter().collect(),
            close: Vec::new(),
        }
    }

    fn passes(&self, node: Node<'_>, site: SiteId, probes: &[Probe], _: &str) -> Around {
        let body = node.child_by_field_name("body").unwrap_or(node);
        let probes = self.calls(probes);
        if !node.kind().starts_with("for") {
            return braced_passes(node, body, None, &format!("jw_reach({site});{probes}"));
        }
        let counter = format!("jw_int jw_{site} = jw_loop();");
        let each_pass = format!("if (jw_skips({site}, jw_{site}++)) continue;{probes}");
        braced_passes(node, body, Some(counter), &each_pass)
    }

    fn defers_globals(&self) -> bool {
        true
    }
}
