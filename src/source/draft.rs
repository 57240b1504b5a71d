//! A source under repair: searches that see only code, and edits that never move a line.

use std::ops::Range;

use regex_lite::Regex;

use super::mask::mask;
use super::{Edit, Note};
use crate::source::language::Language;
use crate::text::Text;

pub(super) type Span = Range<usize>;

pub(super) struct Draft<'a> {
    pub(super) text: &'a str,
    /// See [`mask`].
    pub(super) code: String,
    pub(super) notes: Vec<Note>,
    pub(super) edits: Vec<Edit>,
}

pub(super) struct Call {
    /// From the start of the match to the opening bracket.
    pub(super) head: Span,
    /// Each without the space around it.
    pub(super) arguments: Vec<Span>,
    /// All that stands between the brackets.
    pub(super) inside: Span,
}

pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("our own patterns are valid")
}

impl<'a> Draft<'a> {
    pub(super) fn new(text: &'a str, language: Language) -> Self {
        Self {
            text,
            code: mask(text, language),
            notes: Vec::new(),
            edits: Vec::new(),
        }
    }

    pub(super) fn at(&self, span: &Span) -> &'a str {
        &self.text[span.clone()]
    }

    pub(super) fn has(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.code)
    }

    /// Each match in the code: its first group if the pattern has one, else all of it.
    pub(super) fn find(&self, pattern: &str) -> Vec<Span> {
        let pattern = regex(pattern);
        let found = pattern.captures_iter(&self.code);
        found
            .filter_map(|groups| Some(groups.get(1).or(groups.get(0))?.range()))
            .collect()
    }

    /// The calls that start with `head`, a pattern that ends with an opening bracket.
    pub(super) fn calls(&self, head: &str) -> Vec<Call> {
        let heads = self.find(head).into_iter();
        heads.filter_map(|head| self.call(head)).collect()
    }

    /// The call, or block, whose opening bracket is the last letter of `head`.
    pub(super) fn call(&self, head: Span) -> Option<Call> {
        let mut arguments = Vec::new();
        let mut start = head.end;
        let mut depth = 1;
        for (at, byte) in self.code.bytes().enumerate().skip(head.end) {
            match byte {
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' => depth -= 1,
                _ => {}
            }
            if depth == 0 || (depth == 1 && byte == b',') {
                let argument = self.code[start..at].trim_ascii_start();
                let first = at - argument.len();
                arguments.push(first..first + argument.trim_ascii_end().len());
                start = at + 1;
            }
            if depth == 0 {
                arguments.retain(|argument| !argument.is_empty());
                return Some(Call {
                    inside: head.end..at,
                    head: head.start..head.end - 1,
                    arguments,
                });
            }
        }
        None
    }

    /// What stands between the quotes, if `span` is one string and no more.
    pub(super) fn literal(&self, span: &Span) -> Option<&'a str> {
        let code = self.code[span.clone()].trim_start_matches(['r', 'R']);
        let inner = code.strip_prefix('"')?.strip_suffix('"')?;
        let plain = inner.bytes().all(|byte| byte == b'_');
        plain.then(|| &self.text[span.end - 1 - inner.len()..span.end - 1])
    }

    pub(super) fn line_of(&self, at: usize) -> usize {
        self.code[..at].matches('\n').count() + 1
    }

    /// An edit that overlaps an earlier one is dropped. Returns whether this one was made.
    pub(super) fn replace(&mut self, span: Span, replacement: &str) -> bool {
        let overlaps = |edit: &Edit| edit.range.start < span.end && span.start < edit.range.end;
        let free = !self.edits.iter().any(overlaps);
        if free {
            let line_ends = "\n".repeat(self.at(&span).matches('\n').count());
            let replacement = format!("{replacement}{line_ends}");
            self.edits.push(Edit::replace(span, replacement));
        }
        free
    }

    pub(super) fn insert(&mut self, at: usize, addition: &str) {
        self.replace(at..at, addition);
    }

    /// Notes something at `at` for which the judge would reject the file.
    pub(super) fn reject(&mut self, id: &'static str, at: usize, text: Text) {
        self.note(id, at, true, text);
    }

    pub(super) fn note(&mut self, id: &'static str, at: usize, judge_rejects: bool, text: Text) {
        self.notes.push(Note {
            id,
            line: Some(self.line_of(at)),
            judge_rejects,
            text,
        });
    }
}
