//! The text that a program reads.

use std::fmt;
use std::sync::Arc;

/// A legal input. It is cheap to clone, and a smaller one compares as less.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Input {
    size: Arc<[u64]>,
    text: Arc<str>,
}

impl Input {
    /// `size` is the problem's own measure, with its weightiest number first.
    pub(crate) fn new(text: impl Into<Arc<str>>, size: impl Into<Arc<[u64]>>) -> Self {
        Self {
            size: size.into(),
            text: text.into(),
        }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}
