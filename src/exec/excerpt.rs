//! The few lines of a compiler's or a program's output that a report shows, made printable.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use crate::source::{Alias, Source, regex};
use crate::text::printable;

const COMPILER_LINES: usize = 14;
const CRASH_LINES: usize = 6;
const LINE_LETTERS: usize = 160;

pub(crate) fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn read_end(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
    let mut bytes = Vec::new();
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `output` without the scratch `folder`, and with the user's own names for our copy's.
pub(crate) fn in_users_terms(output: &str, folder: &Path, source: Option<&Source>) -> String {
    let mut output = output.to_owned();
    let resolved = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    for folder in [&resolved, folder] {
        let folder = regex_lite::escape(&folder.to_string_lossy());
        let inside = regex(&format!(
            r"(?:file://)?{folder}[/\\](?:\d+[/\\](?:\.\.[/\\])?)?"
        ));
        output = inside.replace_all(&output, "").into_owned();
    }
    source.into_iter().flat_map(|source| &source.aliases).fold(
        output,
        |output, Alias { ours, theirs }| {
            output
                .replace(&format!("../{ours}"), ours)
                .replace(ours, theirs)
        },
    )
}

/// The first errors, without the warnings before them.
pub(crate) fn of_compiler(output: &str) -> Vec<String> {
    let lines: Vec<&str> = worth_showing(output).collect();
    let is_error = regex(": (?:fatal )?error|[Uu]ndefined (?:reference|symbol)");
    let first_error = lines.iter().position(|line| is_error.is_match(line));
    let from_error = &lines[first_error.unwrap_or(0)..];
    let mut shown: Vec<String> = from_error
        .iter()
        .take(COMPILER_LINES)
        .map(|it| line(it))
        .collect();
    if from_error.len() > COMPILER_LINES {
        shown.push("...".to_owned());
    }
    shown
}

/// The end of standard error, and the exception's name if a long trace has pushed it out.
pub(crate) fn of_crash(stderr: &str) -> Vec<String> {
    let mut lines: Vec<&str> = worth_showing(stderr).collect();
    // Python underlines part of each line, and a recursion repeats one frame.
    lines.retain(|line| !line.trim_matches([' ', '^', '~']).is_empty());
    lines.dedup();
    let (earlier, last) = lines.split_at(lines.len().saturating_sub(CRASH_LINES));
    let is_headline = |line: &&str| {
        ["Exception", "Error"]
            .iter()
            .any(|word| line.contains(word))
    };
    let mut shown = last.to_vec();
    if !last.iter().any(is_headline)
        && let Some(at) = earlier.iter().rposition(is_headline)
    {
        // The frame after the name is where it was thrown.
        shown.splice(..3, [lines[at], lines[at + 1], "..."]);
    }
    shown.into_iter().map(line).collect()
}

fn worth_showing(output: &str) -> impl Iterator<Item = &str> {
    let runtimes_own = ["node:internal", "Node.js v", "Picked up ", "RUST_BACKTRACE"];
    let lines = output.lines().filter(|line| !line.trim().is_empty());
    lines.filter(move |line| !runtimes_own.iter().any(|mark| line.contains(mark)))
}

pub(crate) fn line(line: &str) -> String {
    let line = line.trim_end();
    match line.char_indices().nth(LINE_LETTERS) {
        Some((cut, _)) => printable(&line[..cut]) + "...",
        None => printable(line),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_trace_keeps_the_exceptions_name() {
        let frames = "\tat Main.a(Main.java:3)\n\tat Main.b(Main.java:7)\n".repeat(500);
        let shown = of_crash(&format!(
            "debug\nException in thread: StackOverflowError\n{frames}"
        ));
        assert_eq!(shown.len(), CRASH_LINES);
        assert_eq!(
            shown[..2],
            [
                "Exception in thread: StackOverflowError",
                " at Main.a(Main.java:3)"
            ]
        );
    }
}
