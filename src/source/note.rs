//! A remark on a program that stands beside its verdict.

use crate::text::Text;

/// Something that we repaired or noticed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Note {
    pub(crate) id: &'static str,
    /// A line of the user's own file, from 1.
    pub(crate) line: Option<usize>,
    pub(crate) judge_rejects: bool,
    pub(crate) text: Text,
}
