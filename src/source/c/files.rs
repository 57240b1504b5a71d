//! The files that a C or C++ program opens.

use tree_sitter::Node;

use crate::source::paths::{Access, FileUse};
use crate::source::syntax::{Syntax, defined_name, parts};

pub(in crate::source) fn files<'a>(syntax: &Syntax<'a>) -> Vec<FileUse<'a>> {
    let calls = syntax.library_calls(&["fopen", "freopen", "fopen_s", "freopen_s"]);
    let opened = calls.filter_map(|call| {
        // The `_s` forms take the place for their result first.
        let first = usize::from(syntax.text(call.name).ends_with("_s"));
        let [path, mode, stream @ ..] = call.arguments.get(first..)? else {
            return None;
        };
        let access = match stream.first().map(|&it| syntax.text(it)) {
            Some("stdin") => Access::Read,
            Some("stdout") => Access::Write,
            Some("stderr") => Access::Log,
            _ => Access::of_mode(syntax, *mode),
        };
        Some(FileUse::new(*path, call.name, access))
    });
    opened.chain(streams(syntax)).collect()
}

fn streams<'a>(syntax: &Syntax<'a>) -> Vec<FileUse<'a>> {
    let access_of = |class: Node| match syntax.text(class).trim_start_matches("std::") {
        name if syntax.is_defined(name) => None,
        "ifstream" => Some(Access::Read),
        "ofstream" => Some(Access::Write),
        "fstream" => Some(Access::Either),
        _ => None,
    };
    let mut uses = Vec::new();
    let mut opens = |opener: Node<'a>, arguments: &[Node<'a>], access: Access| {
        let mode = arguments.get(1).map_or("", |&it| syntax.text(it));
        let access = match (
            access,
            mode.contains("::in"),
            mode.contains("::out") || mode.contains("::app"),
        ) {
            (Access::Either, true, false) => Access::Read,
            (Access::Either, false, true) => Access::Write,
            _ => access,
        };
        uses.extend(
            arguments
                .first()
                .map(|&path| FileUse::new(path, opener, access)),
        );
    };
    for declaration in syntax.all(&["declaration", "field_declaration", "parameter_declaration"]) {
        let Some(access) = declaration.child_by_field_name("type").and_then(access_of) else {
            continue;
        };
        for declarator in declaration.children_by_field_name("declarator", &mut declaration.walk())
        {
            let Some(variable) = defined_name(declarator) else {
                continue;
            };
            let list = declarator
                .child_by_field_name("value")
                .or(declarator.child_by_field_name("parameters"));
            let arguments = list
                .filter(|it| it.kind().ends_with("_list"))
                .map(parts)
                .unwrap_or_default();
            // The grammar reads `ifstream in(path)` as a function, which `ifstream f(string s)` is.
            let is_parameter =
                |it: &Node| it.kind() == "parameter_declaration" && it.named_child_count() > 1;
            if !arguments.iter().any(is_parameter) {
                opens(variable, &arguments, access);
            }
            let on_variable = |it: Node| syntax.text(it) == syntax.text(variable);
            for call in &syntax.calls {
                if syntax.text(call.name) == "open" && call.receiver.is_some_and(on_variable) {
                    opens(call.name, &call.arguments, access);
                }
            }
        }
    }
    for call in &syntax.calls {
        if let Some(access) = access_of(call.name) {
            opens(call.name, &call.arguments, access);
        }
    }
    uses
}
