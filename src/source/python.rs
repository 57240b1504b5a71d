//! Habits of Python programs.

use tree_sitter::Node;

use super::copy::Source;
use super::edit::Edit;
use super::paths::{self, Access, FileUse, Target};
use super::repair::Repair;
use super::syntax::{Call, Syntax, descendants, parts, regex};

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
        .filter(|it| it.start_position().row < 2)
    {
        if let Some(name) = coding
            .captures(syntax.text(comment))
            .and_then(|it| it.get(1))
        {
            let start = comment.start_byte() + name.start();
            repairs.push(Repair::silent([Edit::replace(
                start..start + name.len(),
                "utf-8",
            )]));
        }
    }
    repairs
}

fn is_builtin_open(syntax: &Syntax, call: &Call) -> bool {
    call.receiver
        .is_none_or(|it| ["io", "codecs", "builtins"].contains(&syntax.text(it)))
}

pub(super) fn files<'a>(syntax: &Syntax<'a>) -> Vec<FileUse<'a>> {
    let mut imports = syntax.all(&["import_statement", "import_from_statement"]);
    let has_pathlib = imports.any(|it| syntax.text(it).contains("pathlib"));
    let access = |call: &Call<'a>, position| {
        let mode = syntax.argument(call, position, "mode");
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
        let name = syntax.text(call.name);
        if name == "open" && is_builtin_open(syntax, call) {
            return Some(FileUse::new(
                syntax.argument(call, 0, "file")?,
                call.name,
                access(call, 1),
            ));
        }
        let path = call
            .receiver
            .filter(|&it| has_pathlib && syntax.text(it) != "os")?;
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
        let encoding = syntax.argument(call, 3, "encoding");
        if let Some(wide) =
            encoding.filter(|&it| syntax.literal(it).is_some_and(|name| name.contains("16")))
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

/// Those of the `import` statements that the file begins with.
pub(super) fn imported_modules(source: &Source) -> Vec<String> {
    let statements = parts(source.tree().root_node()).into_iter();
    let modules = statements.map_while(|statement| match statement.kind() {
        "import_statement" => Some(parts(statement)),
        "import_from_statement" => Some(Vec::from_iter(statement.named_child(0))),
        _ => None,
    });
    let name = |it: Node| {
        source.text()[it.byte_range()]
            .split([' ', '.'])
            .next()
            .map(String::from)
    };
    modules.flatten().filter_map(name).collect()
}

/// `a.keys() & b.keys()` is a set too.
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
    descendants(source.tree().root_node()).any(|node| match node.kind() {
        "set" | "set_comprehension" => true,
        "identifier" => NAMES.contains(&&source.text()[node.byte_range()]),
        _ => false,
    })
}
