//! Turns the tree of files into submissions. Every file gets a row, or is skipped with a reason.
//!
//! No name tells a student's folder from a section's, so nothing here depends on which it is.
//! Whatever could be all that somebody sent gets a row.

use std::collections::HashSet;
use std::path::{MAIN_SEPARATOR, Path};

use super::names::{
    identifying_words, is_build_folder, is_built_from, is_companion, is_document, is_other_archive,
    may_name_somebody, stem,
};
use super::tree::{Child, Folder, Node, TOOLS_OWN};
use crate::source::Source;
use crate::source::language::is_source;
use crate::text::{Text, printable, text};

const COMPANION: Text = Text::fixed(
    "a README, test data or part of a project",
    "README, 테스트 데이터, 프로젝트 파일",
);
const ATTACHMENT: Text = Text::fixed(
    "not a source, and its name shows no other student",
    "소스 파일이 아니고, 이름으로 보아 다른 학생의 제출물도 아닌 파일",
);

#[derive(Clone)]
pub(super) struct Place {
    /// As the tutor knows it, through any archives.
    pub(super) path: String,
    /// The end of that which lies within the class.
    pub(super) parts: Vec<String>,
}

impl Place {
    fn child(&self, name: &str) -> Self {
        let has_separator = self.path.ends_with(std::path::is_separator);
        let separator = String::from_iter((!has_separator).then_some(MAIN_SEPARATOR));
        Self {
            path: format!("{}{separator}{name}", self.path),
            parts: [&self.parts[..], &[name.to_owned()]].concat(),
        }
    }
}

#[derive(Default)]
pub(super) struct Rows {
    /// Each with its source, or why there is none.
    pub(super) rows: Vec<(Place, Result<Source, Text>)>,
    pub(super) skipped: Vec<(Place, Text)>,
}

impl Rows {
    /// Adds what the user named. That is never skipped.
    pub(super) fn add_argument(&mut self, place: Place, file_name: &str, node: &Node) {
        match node {
            Node::Folder(folder) => {
                if !self.add_children(&place, folder, false) {
                    self.rows.push((place, Err(why_nothing(folder))));
                }
            }
            _ => {
                let entry = entry(file_name, node).unwrap_or(Err(NOT_A_SOURCE));
                self.rows.push((place, entry));
            }
        }
    }

    /// False if none of them gets a row.
    fn add_children(&mut self, place: &Place, folder: &Folder, in_build: bool) -> bool {
        let (rows_before, neighbours) = (self.rows.len(), Neighbours::of(place, folder));
        for child in folder.children() {
            let place = place.child(&child.name);
            match child.node {
                Node::Folder(inner) => self.add_folder(place, child.file_name, inner, in_build),
                Node::Skipped(why) => self.skipped.push((place, why.clone())),
                _ => match entry(child.file_name, child.node)
                    .ok_or_else(|| neighbours.reason_to_skip(&child, in_build))
                {
                    Ok(entry) => self.rows.push((place, entry)),
                    Err(None) => self.rows.push((place, Err(NOT_A_SOURCE))),
                    Err(Some(why)) => self.skipped.push((place, why)),
                },
            }
        }
        self.rows.len() > rows_before
    }

    fn add_folder(&mut self, place: Place, name: &str, folder: &Folder, in_build: bool) {
        let children = folder.children();
        if children.iter().any(|it| it.file_name == "pyvenv.cfg") {
            return self.skipped.push((place, TOOLS_OWN));
        }
        let skipped_before = self.skipped.len();
        // Bin is also a person's name, and a course site gives an empty folder for a student who
        // sent nothing.
        let is_build = in_build || is_build_folder(name) && !children.is_empty();
        if self.add_children(&place, folder, is_build) {
            return;
        }
        let is_generic = identifying_words(name).is_empty() && name.contains(char::is_alphabetic);
        let is_projects = is_build || is_generic || place.parts.len() > 2 && is_build_folder(name);
        if is_projects
            && !file_names(folder)
                .iter()
                .any(|it| is_document(Path::new(it)))
        {
            self.skipped.truncate(skipped_before);
            self.skipped.push((place, COMPANION));
        } else {
            self.rows.push((place, Err(why_nothing(folder))));
        }
    }
}

const NOT_A_SOURCE: Text = Text::fixed(
    "it is not a source file (.c .cpp .java .kt .py .js .rs)",
    "소스 파일(.c .cpp .java .kt .py .js .rs)이 아닙니다",
);

/// The source that a file holds, or why one that it may hold cannot be had. `None` if it holds none.
fn entry(file_name: &str, node: &Node) -> Option<Result<Source, Text>> {
    let path = Path::new(file_name);
    match node {
        Node::Unreadable(why) => Some(Err(why.clone())),
        _ if is_other_archive(path) => Some(Err(Text::fixed(
            "only zip archives can be opened; unpack this one first",
            "압축 파일은 zip만 열 수 있습니다. 먼저 압축을 풀어 주세요",
        ))),
        // A README may well quote code.
        Node::File(Some(bytes)) if !file_name.eq_ignore_ascii_case("readme.txt") => {
            Source::from_bytes(path, bytes)
        }
        _ => None,
    }
}

/// What a folder's own path and its sources say of whose files are in it.
struct Neighbours<'a> {
    folder_words: Vec<String>,
    source_words: HashSet<Vec<String>>,
    /// With two sources it may be a section, where any other file may be a third student's.
    has_several: bool,
    /// Its one source has a name such as `main.py`, so the folder's name must be the student's.
    is_one_students: bool,
    /// One for each ending.
    sources: Vec<&'a str>,
}

impl<'a> Neighbours<'a> {
    fn of(place: &Place, folder: &'a Folder) -> Self {
        let mut sources = file_names(folder);
        sources.retain(|name| is_source(Path::new(name)));
        let source_words = sources
            .iter()
            .map(|it| identifying_words(stem(it)))
            .collect();
        let has_several = sources.len() > 1;
        let is_one_students = place.parts.len() > 1
            && matches!(sources[..], [only] if identifying_words(stem(only)).is_empty());
        let mut endings = HashSet::new();
        sources.retain(|name| endings.insert(Path::new(*name).extension()));
        Self {
            folder_words: identifying_words(&place.parts.join("/")),
            source_words,
            has_several,
            is_one_students,
            sources,
        }
    }

    /// For a file that is no source. `None` if it could be somebody's submission.
    fn reason_to_skip(&self, file: &Child<'_>, in_build: bool) -> Option<Text> {
        let name = file.file_name;
        let is_numbers = |bytes: &[u8]| {
            bytes.iter().any(u8::is_ascii_digit)
                && (bytes.iter()).all(|it| it.is_ascii_digit() || it.is_ascii_whitespace())
        };
        if is_companion(name)
            || in_build && !is_document(Path::new(name))
            || matches!(file.node, Node::File(Some(bytes)) if is_numbers(bytes))
            || self.sources.iter().any(|it| is_built_from(name, it))
        {
            return Some(COMPANION);
        }
        let words = identifying_words(stem(name));
        // A short number may be a seat's, even if the folder has it too.
        let is_folders =
            may_name_somebody(name) && words.iter().all(|it| self.folder_words.contains(it));
        let is_known = match words[..] {
            [] => !self.has_several || !is_document(Path::new(name)),
            _ => is_folders || self.source_words.contains(&words),
        } || self.is_one_students && !is_document(Path::new(name));
        // Two files of one name are two people's.
        (is_known && file.name == name).then_some(ATTACHMENT)
    }
}

fn why_nothing(folder: &Folder) -> Text {
    let files = file_names(folder);
    let names = printable(&files[..files.len().min(3)].join(", "));
    let more = if files.len() > 3 { ", ..." } else { "" };
    if files.is_empty() {
        return Text::fixed("it is empty", "비어 있습니다");
    }
    text!(
        "it holds no source file, only {names}{more}",
        "소스 파일이 없습니다 (들어 있는 파일: {names}{more})"
    )
}

/// At any depth.
fn file_names(folder: &Folder) -> Vec<&str> {
    let children = folder.children().into_iter();
    let names = children.flat_map(|child| match child.node {
        Node::Folder(inner) => file_names(inner),
        _ => vec![child.file_name],
    });
    names.collect()
}
