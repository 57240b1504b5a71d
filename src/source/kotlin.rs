//! Habits of Kotlin programs.

use super::java;
use super::paths::{self, Access, FileUse};
use super::repair::Repair;
use super::syntax::Syntax;

const READING: &[&str] = &[
    "readText",
    "readLines",
    "readBytes",
    "useLines",
    "forEachLine",
    "reader",
    "bufferedReader",
    "inputStream",
];
const WRITING: &[&str] = &[
    "writeText",
    "appendText",
    "writer",
    "bufferedWriter",
    "printWriter",
    "outputStream",
];

pub(super) fn adaptations(syntax: &Syntax) -> Vec<Repair> {
    let headers = syntax.all(&["package_header"]);
    headers
        .map(|it| java::drop_package(syntax, it, "kotlin-package"))
        .collect()
}

pub(super) fn files<'a>(syntax: &Syntax<'a>) -> Vec<FileUse<'a>> {
    let mut uses = java::files(syntax, "java.io.File");
    for (names, access) in [(READING, Access::Read), (WRITING, Access::Write)] {
        uses.extend(syntax.library_calls(names).filter_map(|call| {
            let file = call
                .receiver
                .filter(|&it| paths::is_file_object(syntax, it))?;
            Some(FileUse::new(file, call.name, access).made_by("java.io.File"))
        }));
    }
    uses
}
