//! The mended file and its diff, true to the bytes of the user's file.

use similar::{DiffOp, DiffTag, TextDiff, group_diff_ops};

use crate::source::UserFile;
use crate::terminal::{BAD, GOOD, STRONG};
use crate::text::printable;

const CONTEXT_LINES: usize = 3;

pub(crate) struct Patched {
    /// The mended file. The lines that do not change are the user's own bytes.
    pub(crate) bytes: Vec<u8>,
    /// A unified diff in the file's own encoding, if that is one that `patch` can read.
    pub(crate) diff: Vec<u8>,
    /// False for a file that `patch` cannot read. The diff is then only for people.
    pub(crate) diff_applies: bool,
    /// The same diff as text. It differs from `diff` only in the encoding of Korean letters.
    pub(crate) diff_text: String,
    /// The same diff for a terminal.
    pub(crate) coloured: String,
}

impl Patched {
    /// `saved` is the file as it is on disk, and `text` what `file`'s text is to become.
    pub(crate) fn new(file: &UserFile, saved: &[u8], text: &str) -> Self {
        let (old, new) = (lines(file.text().as_bytes()), lines(text.as_bytes()));
        let [old_words, new_words] =
            [file.text(), text].map(|it| it.split_inclusive('\n').collect::<Vec<_>>());
        let operations = TextDiff::from_slices(&old_words, &new_words).ops().to_vec();
        let diff = |old: &[&[u8]], new: &[&[u8]], context| {
            unified(file.name(), &operations, old, new, context)
        };
        let plain = String::from_utf8_lossy(&diff(&old, &new, CONTEXT_LINES)).into_owned();
        let coloured = coloured(&plain);

        let encoded = file.encode(text);
        let (saved_lines, encoded_lines) = (lines(saved), lines(&encoded));
        // UTF-16, and lines that end in a lone CR, are not lines to `patch`.
        if encoded.contains(&0) || saved_lines.len() < old.len() || encoded_lines.len() != new.len()
        {
            return Self {
                bytes: encoded,
                diff: plain.clone().into(),
                diff_applies: false,
                diff_text: plain,
                coloured,
            };
        }
        let kept = |operation: &DiffOp| match operation.tag() {
            DiffTag::Equal => &saved_lines[operation.old_range()],
            _ => &encoded_lines[operation.new_range()],
        };
        let mended: Vec<&[u8]> = operations
            .iter()
            .flat_map(kept)
            .chain(&saved_lines[old.len()..])
            .copied()
            .collect();
        // With less context, the diff of a CP949 file is often plain ASCII, and so exact as text too.
        let mut exact = (1..=CONTEXT_LINES)
            .rev()
            .map(|context| String::from_utf8(diff(&saved_lines, &mended, context)));
        let with_line_ends = || {
            if saved.windows(2).any(|it| it == b"\r\n") {
                crlf(&plain)
            } else {
                plain.clone()
            }
        };
        Self {
            bytes: mended.concat(),
            diff: diff(&saved_lines, &mended, CONTEXT_LINES),
            diff_applies: true,
            diff_text: exact.find_map(Result::ok).unwrap_or_else(with_line_ends),
            coloured,
        }
    }
}

fn lines(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n').collect()
}

/// The library prints diffs of text only, and these lines may be in any encoding.
fn unified(
    name: &str,
    operations: &[DiffOp],
    old: &[&[u8]],
    new: &[&[u8]],
    context: usize,
) -> Vec<u8> {
    // A tab tells `patch` where a name with spaces ends.
    let tab = if name.contains(' ') { "\t" } else { "" };
    let mut out = format!("--- {name}{tab}\n+++ {name}{tab}\n").into_bytes();
    for group in group_diff_ops(operations.to_vec(), context) {
        out.extend(format!("{}\n", similar::udiff::UnifiedHunkHeader::new(&group)).bytes());
        for operation in group {
            let (before, after) = (&old[operation.old_range()], &new[operation.new_range()]);
            let sides = match operation.tag() {
                DiffTag::Equal => [(b' ', before), (b' ', &[][..])],
                _ => [(b'-', before), (b'+', after)],
            };
            for (sign, line) in sides
                .into_iter()
                .flat_map(|(sign, lines)| lines.iter().map(move |line| (sign, *line)))
            {
                out.push(sign);
                out.extend(line);
                if !line.ends_with(b"\n") {
                    out.extend(b"\n\\ No newline at end of file\n");
                }
            }
        }
    }
    out
}

/// Gives the file's lines in a diff their CRLF back.
fn crlf(diff: &str) -> String {
    let lines: Vec<&str> = diff.lines().collect();
    let line = |(at, line): (usize, &&str)| {
        let is_unended = lines.get(at + 1).is_some_and(|next| next.starts_with('\\'));
        let is_content = at >= 2 && line.starts_with([' ', '-', '+']) && !is_unended;
        format!("{line}{}\n", if is_content { "\r" } else { "" })
    };
    lines.iter().enumerate().map(line).collect()
}

fn coloured(diff: &str) -> String {
    let line = |(at, line): (usize, &str)| {
        let shown = printable(&line.replace('\t', "    "));
        match line.chars().next() {
            _ if at < 2 => format!("{STRONG}{shown}{STRONG:#}\n"),
            Some('-') => format!("{BAD}{shown}{BAD:#}\n"),
            Some('+') => format!("{GOOD}{shown}{GOOD:#}\n"),
            _ => shown + "\n",
        }
    };
    diff.lines().enumerate().map(line).collect()
}
