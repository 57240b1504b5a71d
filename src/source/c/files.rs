//! The files that a C or C++ program opens.

use crate::source::paths::{Access, FileUse};
use crate::source::syntax::{Node, Syntax};

pub(in crate::source) fn files<'a>(syntax: &Syntax<'a>) -> Vec<FileUse<'a>> {
    let calls = syntax.library_calls(&["fopen", "freopen", "fopen_s", "freopen_s"]);
    let opened = calls.filter_map(|call| {
        // The `_s` forms take the place for their result first.
        let first = usize::from(call.name.text().ends_with("_s"));
        let [path, mode, stream @ ..] = call.arguments.get(first..)? else {
            return None;
        };
        let access = match stream.first().map(|&it| it.text()) {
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
    let access_of = |class: Node| match class.text().trim_start_matches("std::") {
        name if syntax.is_defined(name) => None,
        "ifstream" => Some(Access::Read),
        "ofstream" => Some(Access::Write),
        "fstream" => Some(Access::Either),
        _ => None,
    };
    let mut uses = Vec::new();
    let mut opens = |opener: Node<'a>, arguments: &[Node<'a>], access: Access| {
        let mode = arguments.get(1).map_or("", |&it| it.text());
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
        let Some(access) = declaration.field("type").and_then(access_of) else {
            continue;
        };
        for declarator in declaration.fields("declarator") {
            let Some(variable) = declarator.defined_name() else {
                continue;
            };
            let list = declarator.field("value").or(declarator.field("parameters"));
            let arguments = list
                .filter(|it| it.rule().ends_with("_list"))
                .map(Node::children)
                .unwrap_or_default();
            // The grammar reads `ifstream in(path)` as a function, which `ifstream f(string s)` is.
            let is_parameter =
                |it: &Node| it.rule() == "parameter_declaration" && it.child(1).is_some();
            if !arguments.iter().any(is_parameter) {
                opens(variable, &arguments, access);
            }
            let on_variable = |it: Node| it.text() == variable.text();
            for call in &syntax.calls {
                if call.name.text() == "open" && call.receiver.is_some_and(on_variable) {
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
