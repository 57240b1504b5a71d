//! Reading a file or a folder into the tree. Only the files that may be programs are read at all.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::Path;

use super::archive;
use super::names::{is_archive, is_tools_own, may_be_source};
use super::students::PAGE_ENDING;
use super::tree::{Folder, Node, ReadBudget, TOOLS_OWN};
use crate::cli::files::is_same_target;
use crate::text::{Text, os_reason, text};

const OUR_OWN: Text = Text::fixed("written by jusawi", "jusawi가 만든 파일");

pub(super) struct Reader<'a> {
    /// The command's own, which an earlier run may have left among the submissions.
    outputs: &'a [&'a Path],
    budget: ReadBudget,
}

impl<'a> Reader<'a> {
    pub(super) fn new(outputs: &'a [&'a Path]) -> Self {
        let budget = ReadBudget::default();
        Self { outputs, budget }
    }

    /// Refuses the whole command once the limits for all of it are passed.
    pub(super) fn read(&mut self, path: &Path) -> Result<Node, Text> {
        let node = self.node(path, true);
        self.budget.ensure_not_spent().map(|()| node)
    }

    /// A link to a folder is followed only where the user named it, since links can form a loop.
    fn node(&mut self, path: &Path, named: bool) -> Node {
        self.budget.entries += 1;
        let mut read = || {
            let kind = fs::metadata(path)?;
            Ok(if kind.is_dir() && (named || !path.is_symlink()) {
                Node::Folder(self.folder(path)?)
            } else if !kind.is_file() {
                Node::Unreadable(Text::fixed(
                    "it is a link to a folder, a pipe or a device",
                    "파일이 아니라 폴더 링크나 파이프, 장치입니다",
                ))
            } else if is_archive(path) {
                archive::read(BufReader::new(File::open(path)?), 1, &mut self.budget)
            } else if may_be_source(path) {
                self.budget.source(File::open(path)?)?
            } else {
                Node::File(None)
            })
        };
        read().unwrap_or_else(|error: io::Error| {
            Node::Unreadable(text!("it cannot be read: {reason}", "읽을 수 없습니다: {reason}"; reason = os_reason(&error)))
        })
    }

    fn folder(&mut self, path: &Path) -> io::Result<Folder> {
        let mut entries = fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;
        entries.sort_by_key(fs::DirEntry::file_name);
        let mut folder = Folder::default();
        for entry in entries {
            // Unpacked on Linux, a zip from Korean Windows leaves names in CP949.
            let name = entry.file_name().into_string().unwrap_or_else(|name| {
                let (name, ..) = encoding_rs::EUC_KR.decode(name.as_encoded_bytes());
                name.into_owned()
            });
            let node = if is_tools_own(&name) {
                Node::Skipped(TOOLS_OWN)
            } else if self.is_ours(&entry.path()) {
                Node::Skipped(OUR_OWN)
            } else if self.budget.is_spent() {
                break;
            } else {
                self.node(&entry.path(), false)
            };
            folder.add(&name, node);
        }
        Ok(folder)
    }

    /// A student's folder may be named for the feedback, so a folder is ours only if all in it is.
    fn is_ours(&self, path: &Path) -> bool {
        let is_page = |path: &Path| path.to_string_lossy().ends_with(PAGE_ENDING);
        let is_output = || self.outputs.iter().any(|it| is_same_target(it, path));
        let inside = || fs::read_dir(path).into_iter().flatten().flatten();
        is_page(path) || is_output() && inside().all(|it| is_page(&it.path()))
    }
}
