//! Folders and zip archives, read alike into one tree.
//!
//! An archive is never unpacked to disk, so no name in it can lead anywhere. Only the entries that
//! may be programs are read at all.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Cursor, Read, Seek};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::names::{is_archive, is_tools_own, may_be_source};
use crate::cli::files::is_same_target;
use crate::source::MAX_SAVED_BYTES;
use crate::text::{Text, os_reason, text};

/// In all, over every folder and archive. More is not a class's work, but a slip such as a home folder.
const MAX_ENTRIES: usize = 100_000;
const MAX_MEGABYTES: u64 = 1024;
/// For one archive.
const MAX_ARCHIVE_ENTRIES: usize = 20_000;
const MAX_INNER_MEGABYTES: u64 = 128;
const MAX_NESTING: usize = 3;
const MAX_DEPTH: usize = 64;

pub(super) type Children = BTreeMap<String, Node>;

pub(super) enum Node {
    Folder(Children),
    /// With its bytes, if it may be a program.
    File(Option<Vec<u8>>),
    Unreadable(Text),
}

/// Counts what has been read against the limits.
pub(super) struct Reader<'a> {
    /// Files and folders to pass over.
    outputs: &'a [&'a Path],
    entries: usize,
    bytes: u64,
}

impl<'a> Reader<'a> {
    pub(super) fn new(outputs: &'a [&'a Path]) -> Self {
        Self {
            outputs,
            entries: 0,
            bytes: 0,
        }
    }

    /// Refuses the whole command once the limits for all of it are passed.
    pub(super) fn read(&mut self, path: &Path) -> Result<Node, Text> {
        let node = self.on_disk(path, true);
        if self.is_spent() {
            return Err(text!(
                "that is more than {MAX_ENTRIES} files or {MAX_MEGABYTES} MB; name a smaller folder",
                "파일이 {MAX_ENTRIES}개 또는 {MAX_MEGABYTES} MB를 넘습니다. 더 작은 폴더를 지정하세요"
            ));
        }
        Ok(node)
    }

    fn is_spent(&self) -> bool {
        self.entries > MAX_ENTRIES || self.bytes > MAX_MEGABYTES << 20
    }

    /// A link to a folder is followed only where the user named it, since links can form a loop.
    fn on_disk(&mut self, path: &Path, named: bool) -> Node {
        self.entries += 1;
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
                self.archive(File::open(path)?, 1)
            } else if may_be_source(path) {
                self.file(File::open(path)?)?
            } else {
                Node::File(None)
            })
        };
        read().unwrap_or_else(|error: io::Error| {
            Node::Unreadable(text!("it cannot be read: {reason}", "읽을 수 없습니다: {reason}"; reason = os_reason(&error)))
        })
    }

    fn folder(&mut self, path: &Path) -> io::Result<Children> {
        let mut entries = fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;
        entries.sort_by_key(fs::DirEntry::file_name);
        let mut children = Children::new();
        for entry in entries {
            let name = readable_name(entry.file_name().as_encoded_bytes());
            let is_output = self
                .outputs
                .iter()
                .any(|it| is_same_target(it, &entry.path()));
            if !is_tools_own(&name) && !is_output && !self.is_spent() {
                add(&mut children, &name, self.on_disk(&entry.path(), false));
            }
        }
        Ok(children)
    }

    /// One byte more than a source may have is enough to refuse it.
    fn file(&mut self, file: impl Read) -> io::Result<Node> {
        Ok(Node::File(Some(
            self.bytes(file, MAX_SAVED_BYTES as u64 + 1)?,
        )))
    }

    fn bytes(&mut self, file: impl Read, max: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.bytes += file.take(max).read_to_end(&mut bytes)? as u64;
        Ok(bytes)
    }

    fn archive(&mut self, file: impl Read + Seek, nesting: usize) -> Node {
        self.entries_of(file, nesting)
            .map_or_else(Node::Unreadable, Node::Folder)
    }

    fn entries_of(&mut self, file: impl Read + Seek, nesting: usize) -> Result<Children, Text> {
        let mut archive = ZipArchive::new(file).map_err(|_| DAMAGED)?;
        if archive.len() > MAX_ARCHIVE_ENTRIES {
            return Err(text!(
                "the archive holds more than {MAX_ARCHIVE_ENTRIES} files",
                "압축 파일 안의 파일이 {MAX_ARCHIVE_ENTRIES}개를 넘습니다"
            ));
        }
        let mut root = Children::new();
        for index in 0..archive.len() {
            self.entries += 1;
            let entry = archive.by_index_raw(index).map_err(|_| DAMAGED)?;
            let (path, is_folder) = (readable_name(entry.name_raw()), entry.is_dir());
            let (size, locked) = (entry.size(), entry.encrypted());
            drop(entry);
            let parts: Vec<&str> = path
                .split(['/', '\\'])
                .filter(|part| !matches!(*part, "" | "." | ".."))
                .collect();
            if parts.len() > MAX_DEPTH {
                return Err(text!(
                    "the archive's folders are more than {MAX_DEPTH} deep",
                    "압축 파일 안의 폴더가 {MAX_DEPTH}단계보다 깊습니다"
                ));
            }
            // The folders before a tool's own still exist, and may be all that a student sent.
            let ours = parts.iter().take_while(|part| !is_tools_own(part)).count();
            let is_file = ours == parts.len() && !is_folder;
            let (folders, name) = parts[..ours].split_at(ours.saturating_sub(usize::from(is_file)));
            let folder = folders
                .iter()
                .fold(&mut root, |parent, name| subfolder(parent, name));
            let [name] = name else { continue };
            if self.is_spent() {
                break;
            }
            let node = match Path::new(name) {
                path if !is_archive(path) && !may_be_source(path) => Ok(Node::File(None)),
                _ if locked => Err(Text::fixed(
                    "the archive needs a password",
                    "압축 파일에 암호가 걸려 있습니다",
                )),
                path => match archive.by_index(index) {
                    Ok(entry) if is_archive(path) => self.inner_archive(entry, size, nesting),
                    Ok(entry) => self.file(entry).map_err(|_| DAMAGED),
                    Err(_) => Err(DAMAGED),
                },
            };
            add(folder, name, node.unwrap_or_else(Node::Unreadable));
        }
        Ok(root)
    }

    fn inner_archive(&mut self, entry: impl Read, size: u64, nesting: usize) -> Result<Node, Text> {
        if nesting == MAX_NESTING {
            return Err(text!(
                "archives are nested more than {MAX_NESTING} deep",
                "압축 파일이 {MAX_NESTING}겹보다 깊이 들어 있습니다"
            ));
        }
        if size > MAX_INNER_MEGABYTES << 20 {
            return Err(text!(
                "an archive within an archive may have {MAX_INNER_MEGABYTES} MB at most",
                "압축 파일 안의 압축 파일은 {MAX_INNER_MEGABYTES} MB까지만 읽습니다"
            ));
        }
        let bytes = self.bytes(entry, size).map_err(|_| DAMAGED)?;
        Ok(self.archive(Cursor::new(bytes), nesting + 1))
    }
}

const DAMAGED: Text = Text::fixed(
    "the archive is damaged, or is not an ordinary zip file",
    "압축 파일이 손상되었거나 일반적인 zip 형식이 아닙니다",
);

/// Korean Windows writes names in CP949, and macOS takes each syllable apart.
fn readable_name(bytes: &[u8]) -> String {
    let name =
        str::from_utf8(bytes).map_or_else(|_| encoding_rs::EUC_KR.decode(bytes).0, Into::into);
    name.nfc().collect()
}

/// Two names can read alike, and neither file may be lost.
fn add(folder: &mut Children, name: &str, node: Node) {
    let mut name = name.to_owned();
    while folder.contains_key(&name) {
        name.insert(0, '_');
    }
    folder.insert(name, node);
}

fn subfolder<'a>(parent: &'a mut Children, name: &str) -> &'a mut Children {
    let mut name = name.to_owned();
    while parent
        .get(&name)
        .is_some_and(|node| !matches!(node, Node::Folder(_)))
    {
        name.insert(0, '_');
    }
    match parent
        .entry(name)
        .or_insert_with(|| Node::Folder(Children::new()))
    {
        Node::Folder(children) => children,
        _ => unreachable!("a file's name was passed over"),
    }
}
