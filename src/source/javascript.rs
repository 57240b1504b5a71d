//! Habits of JavaScript programs.

use super::copy::Source;
use super::edit::Edit;
use super::paths::{self, Access, FileUse, INPUT_FILE};
use super::repair::Repair;
use super::syntax::{Node, Syntax, Tree};

/// Whether it is an ES module, by its extension or by syntax that only a module may have.
pub(super) fn is_module(source: &Source) -> bool {
    let tree = Tree::new(source);
    let mut nodes = Node::every(&tree);
    let is_function = |it: Node| it.rule().contains("function") || it.rule() == "method_definition";
    source.user_file().name().to_lowercase().ends_with(".mjs")
        || nodes.any(|node| match node.rule() {
            "import_statement" | "export_statement" => true,
            "await" => !node.ancestors().any(is_function),
            _ => false,
        })
}

pub(super) fn adaptations(syntax: &Syntax, os: &str) -> Vec<Repair> {
    let mut repairs = paths::pretend_linux(
        syntax,
        os,
        &[("process.platform", "linux"), ("os.platform()", "linux")],
    );
    // These work on the judge, which runs in `/`.
    let relative = syntax
        .strings()
        .filter(|&it| matches!(it.string(), Some("./dev/stdin" | "dev/stdin")));
    let standard = if os == "windows" {
        INPUT_FILE
    } else {
        "/dev/stdin"
    };
    repairs.extend(
        relative
            .filter_map(Node::content)
            .map(|it| Repair::silent([Edit::replace(it, standard)])),
    );
    repairs
}

pub(super) fn files<'a>(syntax: &Syntax<'a>) -> Vec<FileUse<'a>> {
    let reading = ["readFileSync", "readFile", "createReadStream"];
    let writing = [
        "writeFileSync",
        "writeFile",
        "appendFileSync",
        "appendFile",
        "createWriteStream",
    ];
    let mut uses = Vec::new();
    for (names, access) in [(&reading[..], Access::Read), (&writing, Access::Write)] {
        let calls = syntax
            .library_calls(names)
            .filter(|call| call.receiver.is_none_or(|it| syntax.is_library(it)));
        uses.extend(
            calls
                .filter_map(|call| Some(FileUse::new(*call.arguments.first()?, call.name, access))),
        );
    }
    uses.extend(syntax.library_calls(&["openSync"]).filter_map(|call| {
        let access = call
            .arguments
            .get(1)
            .map_or(Access::Read, |&mode| Access::of_mode(syntax, mode));
        Some(FileUse::new(*call.arguments.first()?, call.name, access))
    }));
    uses
}
