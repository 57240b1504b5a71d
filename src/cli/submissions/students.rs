//! From a tree of files to students' submissions, losing nobody.
//!
//! In a class's folder every file, folder or archive is one student. A student gets a row for each
//! source, or one row that says why there is none.

use std::path::{MAIN_SEPARATOR, Path};

use super::names::{is_build_folder, is_built_from, is_companion, is_other_archive};
use super::tree::{Children, Node};
use crate::check::Entry;
use crate::source::Source;
use crate::text::{Text, printable, text};

/// So many sources side by side are a class's, not one student's.
const SOURCES_OF_A_CLASS: usize = 5;

/// A submission, before it is judged.
pub(in crate::cli) struct Submitted {
    pub(in crate::cli) source: String,
    pub(in crate::cli) student: String,
    pub(in crate::cli) entry: Result<Entry, Text>,
}

/// A node, with its path as it is shown and the part of that which names its student.
#[derive(Clone)]
pub(super) struct Item<'a> {
    pub(super) node: &'a Node,
    pub(super) path: String,
    pub(super) student: String,
}

impl<'a> Item<'a> {
    /// The rows of a folder or an archive that holds a whole class.
    pub(super) fn class(&self) -> Vec<Submitted> {
        let Node::Folder(children) = self.node else {
            return self.student();
        };
        let mut rows = Vec::new();
        for (name, node) in children {
            let child = Item {
                student: joined(&self.student, name),
                ..self.child(name, node)
            };
            // An archive of a class often has one folder around everything.
            let wraps_all = children.len() == 1 && child.sources().len() > 1;
            if wraps_all && name != "src" {
                rows.extend(
                    Item {
                        student: self.student.clone(),
                        ..child
                    }
                    .class(),
                );
            } else if child.is_class() {
                rows.extend(child.class());
            } else if !child.is_beside_the_point(name, children) {
                rows.extend(child.student());
            }
        }
        rows
    }

    /// Whether a folder holds several students, such as a section of a course.
    pub(super) fn is_class(&self) -> bool {
        let Node::Folder(children) = self.node else {
            return false;
        };
        let holders = self.children().filter(|child| !child.sources().is_empty());
        let (folders, files): (Vec<_>, Vec<_>) =
            holders.partition(|it| matches!(it.node, Node::Folder(_)));
        !children.contains_key("src")
            && match (&folders[..], files.len()) {
                ([only], 0) => only.is_class(),
                (_, 0) => !folders.is_empty(),
                (_, files) => files + folders.len() >= SOURCES_OF_A_CLASS,
            }
    }

    /// The rows of one student.
    pub(super) fn student(&self) -> Vec<Submitted> {
        let rows = self.sources();
        if rows.is_empty() {
            vec![self.row(Err(self.why_nothing()))]
        } else {
            rows
        }
    }

    /// Every source below, and everything unreadable, which might have held one.
    fn sources(&self) -> Vec<Submitted> {
        let path = Path::new(&self.path);
        let entry = match self.node {
            Node::Folder(_) => return self.children().flat_map(|child| child.sources()).collect(),
            Node::Unreadable(why) => Some(Err(why.clone())),
            Node::File(_) if is_other_archive(path) => Some(Err(Text::fixed(
                "only zip archives can be opened; unpack this one first",
                "압축 파일은 zip만 열 수 있습니다. 먼저 압축을 풀어 주세요",
            ))),
            Node::File(bytes) => bytes.as_ref().and_then(|bytes| {
                let is_readme = path
                    .file_name()?
                    .to_string_lossy()
                    .to_lowercase()
                    .starts_with("readme");
                let source = Source::from_bytes(path, bytes).filter(|_| !is_readme)?;
                Some(source.map(|source| Entry::Source(printable(&self.path), source)))
            }),
        };
        entry.map(|entry| self.row(entry)).into_iter().collect()
    }

    /// Whether this is no submission at all, but only lies beside some.
    fn is_beside_the_point(&self, name: &str, siblings: &Children) -> bool {
        let is_numbers = |bytes: &[u8]| {
            bytes.iter().any(u8::is_ascii_digit)
                && !bytes.iter().any(u8::is_ascii_alphabetic)
                && bytes.is_ascii()
        };
        let is_sibling_source = |(sibling, node): (&String, &Node)| {
            matches!(node, Node::File(Some(_))) && sibling != name && is_built_from(name, sibling)
        };
        self.sources().is_empty()
            && match self.node {
                Node::Folder(children) => is_build_folder(name) && !children.is_empty(),
                Node::File(Some(bytes)) if is_numbers(bytes) => true,
                _ => is_companion(name) || siblings.iter().any(is_sibling_source),
            }
    }

    fn why_nothing(&self) -> Text {
        let mut files = Vec::new();
        self.file_names(&mut files);
        let names = printable(&files[..files.len().min(3)].join(", "));
        let more = if files.len() > 3 { ", ..." } else { "" };
        match self.node {
            Node::Folder(_) if files.is_empty() => Text::fixed("it is empty", "비어 있습니다"),
            Node::Folder(_) => text!(
                "it holds no source file, only {names}{more}",
                "소스 파일이 없습니다 (들어 있는 파일: {names}{more})"
            ),
            _ => Text::fixed(
                "it is not a source file (.c .cpp .java .kt .py .js .rs)",
                "소스 파일(.c .cpp .java .kt .py .js .rs)이 아닙니다",
            ),
        }
    }

    fn file_names(&self, names: &mut Vec<&'a str>) {
        let Node::Folder(children) = self.node else {
            return;
        };
        for (name, node) in children {
            match node {
                Node::Folder(_) => self.child(name, node).file_names(names),
                _ => names.push(name),
            }
        }
    }

    fn children(&self) -> impl Iterator<Item = Item<'a>> {
        let children = match self.node {
            Node::Folder(children) => Some(children),
            _ => None,
        };
        children
            .into_iter()
            .flatten()
            .map(|(name, node)| self.child(name, node))
    }

    fn child(&self, name: &str, node: &'a Node) -> Self {
        Self {
            node,
            path: joined(&self.path, name),
            student: self.student.clone(),
        }
    }

    fn row(&self, entry: Result<Entry, Text>) -> Submitted {
        let student = if self.student.is_empty() {
            &self.path
        } else {
            &self.student
        };
        Submitted {
            source: printable(&self.path),
            student: printable(student),
            entry,
        }
    }
}

fn joined(folder: &str, name: &str) -> String {
    if folder.is_empty() || folder.ends_with(std::path::is_separator) {
        format!("{folder}{name}")
    } else {
        format!("{folder}{MAIN_SEPARATOR}{name}")
    }
}
