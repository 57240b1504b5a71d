//! Habits of Python programs.

use super::copy::Source;
use super::edit::Edit;
use super::paths::{self, Access, FileUse, Target};
use super::repair::Repair;
use super::syntax::{Call, Node, Syntax, Tree, regex};

pub(super) fn adaptations(syntax: &Syntax, os: &str) -> Vec<Repair> {
    let answers = [
        ("sys.platform", "linux"),
        ("os.name", "posix"),
        ("platform.system()", "Linux"),
    ];
    let mut repairs = paths::pretend_linux(syntax, os, &answers);
    // Our copy is UTF-8, whatever the original declared.
    let coding = regex(r"coding[:=][ \t]*([-\w.]+)");
    for comment in syntax
        .all(&["comment"])
        .filter(|it| *it.lines().start() <= 2)
    {
        if let Some(name) = coding.captures(comment.text()).and_then(|it| it.get(1)) {
            let start = comment.start() + name.start();
            repairs.push(Repair::silent([Edit::replace(
                start..start + name.len(),
                "utf-8",
            )]));
        }
    }
    repairs
}

fn is_builtin_open(call: &Call) -> bool {
    call.receiver
        .is_none_or(|it| ["io", "codecs", "builtins"].contains(&it.text()))
}

pub(super) fn files<'a>(syntax: &Syntax<'a>) -> Vec<FileUse<'a>> {
    let mut imports = syntax.all(&["import_statement", "import_from_statement"]);
    let has_pathlib = imports.any(|it| it.text().contains("pathlib"));
    let access = |call: &Call<'a>, position| {
        let mode = call.argument(position, "mode");
        mode.map_or(Access::Read, |mode| Access::of_mode(syntax, mode))
    };
    let calls = syntax.library_calls(&[
        "open",
        "read_text",
        "read_bytes",
        "write_text",
        "write_bytes",
    ]);
    let uses = calls.filter_map(|call| {
        let name = call.name.text();
        if name == "open" && is_builtin_open(call) {
            return Some(FileUse::new(
                call.argument(0, "file")?,
                call.name,
                access(call, 1),
            ));
        }
        let path = call
            .receiver
            .filter(|&it| has_pathlib && it.text() != "os")?;
        let access = match name {
            "open" => access(call, 0),
            "read_text" | "read_bytes" => Access::Read,
            _ => Access::Write,
        };
        Some(FileUse::new(path, call.name, access).made_by("__import__(\"pathlib\").Path"))
    });
    uses.collect()
}

pub(super) fn run_repairs(syntax: &Syntax) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for call in syntax.library_calls(&["StringIO"]) {
        if let [sample] = call.arguments[..]
            && let [Target::Literal(text)] = paths::targets(syntax, sample)[..]
            && text.contains(|letter: char| letter.is_ascii_digit())
        {
            let repair = Repair::replacing(sample, "__import__(\"sys\").__stdin__.read()");
            repairs.push(paths::reads_file(syntax, repair, call.name));
        }
    }
    // Our file is plain ASCII, however the user's own was saved.
    for call in syntax.library_calls(&["open", "read_text"]) {
        let encoding = call.argument(3, "encoding");
        if let Some(wide) =
            encoding.filter(|&it| it.string().is_some_and(|name| name.contains("16")))
        {
            repairs.push(paths::reads_file(
                syntax,
                Repair::replacing(wide, "\"utf-8\""),
                call.name,
            ));
        }
    }
    repairs
}

/// The modules of the `import` statements that the file begins with.
pub(super) fn imported_modules(source: &Source) -> Vec<String> {
    let tree = Tree::new(source);
    let statements = Node::root(&tree).children().into_iter();
    let modules = statements.map_while(|statement| match statement.rule() {
        "import_statement" => Some(statement.children()),
        "import_from_statement" => Some(Vec::from_iter(statement.child(0))),
        _ => None,
    });
    let name = |it: Node| it.text().split([' ', '.']).next().map(String::from);
    modules.flatten().filter_map(name).collect()
}

/// Whether it may use a set. That includes `keys` and `items`, since `a.keys() & b.keys()` is one.
pub(super) fn has_sets(source: &Source) -> bool {
    const NAMES: [&str; 8] = [
        "set",
        "frozenset",
        "hash",
        "__hash__",
        "keys",
        "items",
        "eval",
        "exec",
    ];
    Node::every(&Tree::new(source)).any(|node| match node.rule() {
        "set" | "set_comprehension" => true,
        "identifier" => NAMES.contains(&node.text()),
        _ => false,
    })
}

/// An import alone does not count: learners paste the same ones into every file.
pub(super) fn calls_deepcopy(source: &Source) -> bool {
    let tree = Tree::new(source);
    let mut callees = Node::every(&tree).filter_map(Node::callee);
    callees.any(|it| it.text() == "deepcopy")
}
