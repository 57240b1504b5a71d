//! Folders and archives as one tree, in which every file has a place of its own.

use std::collections::BTreeMap;
use std::io::{self, Read};

use unicode_normalization::UnicodeNormalization;

use super::names::UniqueNames;
use crate::source::MAX_SAVED_BYTES;
use crate::text::{Text, text};

/// In all, over every folder and archive. More is not a class's work, but a slip such as a home folder.
const MAX_ENTRIES: usize = 100_000;
const MAX_MEGABYTES: u64 = 1024;

pub(super) const TOOLS_OWN: Text = Text::fixed(
    "hidden, or made by a tool",
    "숨김 파일이거나 도구가 만든 파일",
);

pub(super) enum Node {
    Folder(Folder),
    /// With its bytes, if it may be a program.
    File(Option<Vec<u8>>),
    Unreadable(Text),
    /// A file or a folder that was not looked into, and why.
    Skipped(Text),
}

/// Names that read alike may be two students', so a child is also known by its name's own spelling,
/// and a file by the order in which it came.
#[derive(Default)]
pub(super) struct Folder(BTreeMap<(String, String, usize), Node>);

pub(super) struct Child<'a> {
    pub(super) file_name: &'a str,
    /// With a number after it, if an earlier child's name reads alike.
    pub(super) name: String,
    pub(super) node: &'a Node,
}

impl Folder {
    pub(super) fn add(&mut self, name: &str, node: Node) {
        self.0.insert(key(name, self.0.len() + 1), node);
    }

    /// The child that the paths through `name` share, which is `new` the first time.
    pub(super) fn shared(&mut self, name: &str, new: Node) -> &mut Node {
        self.0.entry(key(name, 0)).or_insert(new)
    }

    pub(super) fn children(&self) -> Vec<Child<'_>> {
        let mut unique_names = UniqueNames::default();
        let children = self.0.iter().map(|((file_name, ..), node)| Child {
            file_name,
            name: unique_names.distinct(file_name, str::to_owned),
            node,
        });
        children.collect()
    }
}

/// Names are normalised, since macOS stores each Korean syllable as separate letters.
fn key(name: &str, order: usize) -> (String, String, usize) {
    (name.nfc().collect(), name.to_owned(), order)
}

/// What has been read, against the limits for the whole command.
#[derive(Default)]
pub(super) struct ReadBudget {
    pub(super) entries: usize,
    bytes: u64,
}

impl ReadBudget {
    pub(super) fn is_spent(&self) -> bool {
        self.entries > MAX_ENTRIES || self.bytes > MAX_MEGABYTES << 20
    }

    pub(super) fn ensure_not_spent(&self) -> Result<(), Text> {
        if !self.is_spent() {
            return Ok(());
        }
        Err(text!(
            "that is more than {MAX_ENTRIES} files or {MAX_MEGABYTES} MB; name a smaller folder",
            "파일이 {MAX_ENTRIES}개 또는 {MAX_MEGABYTES} MB를 넘습니다. 더 작은 폴더를 지정하세요"
        ))
    }

    /// One byte more than a source may have is enough to refuse it.
    pub(super) fn source(&mut self, file: impl Read) -> io::Result<Node> {
        let bytes = self.bytes(file, MAX_SAVED_BYTES as u64 + 1)?;
        Ok(Node::File(Some(bytes)))
    }

    pub(super) fn bytes(&mut self, file: impl Read, max: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.bytes += file.take(max).read_to_end(&mut bytes)? as u64;
        Ok(bytes)
    }
}
