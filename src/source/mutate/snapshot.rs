//! Snapshot tests of operators. `JUSAWI_BLESS=1` writes the snapshots anew.
//!
//! An operator's programs are `tests/operators/FOLDER/NAME.c`, `.java` or `.py`. `NAME.snap` lists
//! the cheapest changes that it makes to them.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use similar::{ChangeTag, TextDiff};

use super::{Operator, mutations};
use crate::source::Source;

const SHOWN: usize = 8;

pub(crate) fn assert_all(table: &'static [Operator], folder: &str) {
    for (row, operator) in table.iter().enumerate() {
        let stem = Path::new("tests/operators")
            .join(folder)
            .join(operator.name);
        let mut snapshot = String::new();
        for name in ["c", "java", "py"].map(|it| format!("{}.{it}", operator.name)) {
            if let Ok(text) = fs::read_to_string(stem.with_file_name(&name)) {
                snapshot += &changes(&Source::from_text(&name, &text), &table[..=row]);
            }
        }
        assert!(!snapshot.is_empty(), "{} changes nothing", operator.name);
        let file = stem.with_extension("snap");
        if env::var_os("JUSAWI_BLESS").is_some() {
            fs::write(&file, &snapshot).unwrap();
        }
        assert_eq!(
            snapshot,
            fs::read_to_string(file).unwrap(),
            "{}",
            operator.name
        );
    }
}

/// What the last of `rows` adds to the changes of the others.
fn changes(source: &Source, rows: &'static [Operator]) -> String {
    let rows = Vec::from_iter(rows);
    let (mut all, earlier) = (
        mutations(source, &rows),
        mutations(source, &rows[..rows.len() - 1]),
    );
    all.retain(|new| earlier.iter().all(|old| old.edits != new.edits));
    assert!(
        !all.is_empty(),
        "nothing changes {}",
        source.user_file().name()
    );
    let mut out = format!("== {}: {} changes\n", source.user_file().name(), all.len());
    for mutation in all.iter().take(SHOWN) {
        let mutant = source.edited(&mutation.edits);
        assert!(!mutant.has_syntax_error(), "{}", mutant.text());
        writeln!(out, "{:.1}: {}", mutation.cost, mutation.why.en).unwrap();
        let diff = TextDiff::from_lines(source.text(), mutant.text());
        for line in diff
            .iter_all_changes()
            .filter(|it| it.tag() != ChangeTag::Equal)
        {
            let number = line.new_index().or(line.old_index()).unwrap() + 1;
            write!(out, "{number:2} {}{line}", line.tag()).unwrap();
        }
    }
    out
}
