//! Habits of Rust programs.

use super::paths::{Access, FileUse};
use super::syntax::Syntax;

pub(super) fn files<'a>(syntax: &Syntax<'a>) -> Vec<FileUse<'a>> {
    let calls = syntax.library_calls(&["open", "create", "read", "read_to_string", "write"]);
    let uses = calls.filter_map(|call| {
        let receiver = call.receiver?.text();
        let access = match (receiver.rsplit("::").next()?, call.name.text()) {
            ("File", "open") | ("fs", "read" | "read_to_string") => Access::Read,
            ("File", "create") | ("fs", "write") => Access::Write,
            (_, "open") if receiver.contains("OpenOptions") || receiver.contains("options()") => {
                Access::Either
            }
            _ => return None,
        };
        Some(FileUse::new(*call.arguments.first()?, call.name, access))
    });
    uses.collect()
}
