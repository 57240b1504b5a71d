//! From the SOURCE arguments to the programs to judge: files, folders and zip archives.

mod archive;
mod arguments;
mod disk;
mod names;
mod rows;
mod students;
mod tree;

use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use crate::check::Entry;
use crate::source::language::is_source;
use crate::terminal::shown;
use crate::text::{Text, printable, text};
use crate::view::finding::{Origin, Skipped};
use arguments::{expand, shared_folders, within_class};
use disk::Reader;
use names::{UniqueNames, is_archive, may_name_somebody};
use rows::{Place, Rows};
use tree::Node;

/// More is not a class's work, but a slip such as a home folder.
const MAX_SUBMISSIONS: usize = 1000;

/// A submission, before it is judged.
pub(super) struct Submitted {
    pub(super) origin: Origin,
    pub(super) entry: Result<Entry, Text>,
}

pub(super) struct Gathered {
    pub(super) submitted: Vec<Submitted>,
    pub(super) skipped: Vec<Skipped>,
}

impl Gathered {
    /// One program that the user named, with what a page calls it.
    pub(super) fn only(entry: Entry, name: &str) -> Self {
        let (origin, entry) = (lone_origin(entry.name(), name), Ok(entry));
        Self {
            submitted: vec![Submitted { origin, entry }],
            skipped: Vec::new(),
        }
    }
}

fn lone_origin(path: String, name: &str) -> Origin {
    let name = printable(name);
    Origin {
        path,
        page: students::pages(&[std::slice::from_ref(&name)]).concat(),
        student: name.clone(),
        name,
    }
}

/// `outputs` are the command's own, which an earlier run may have left among the submissions.
pub(super) fn gather(arguments: &[PathBuf], outputs: &[&Path]) -> Result<Gathered, Text> {
    let paths = arguments.iter().map(|it| expand(it));
    let paths = paths.collect::<Result<Vec<_>, _>>()?.concat();
    let (mut reader, mut found) = (Reader::new(outputs), Rows::default());
    for (path, parts) in paths.iter().zip(within_class(&paths)) {
        let (name, file_name) = (shown(path), path.file_name().unwrap_or_default());
        let (file_name, node) = (file_name.to_string_lossy(), reader.read(path)?);
        let place = Place {
            path: path.to_string_lossy().into_owned(),
            parts,
        };
        let (rows_before, depth) = (found.rows.len(), place.parts.len());
        found.add_argument(place, &file_name, &node);
        if found.rows.len() - rows_before > MAX_SUBMISSIONS {
            return Err(text!(
                "{name} holds more than {MAX_SUBMISSIONS} submissions; name a smaller folder",
                "{name}: 제출물이 {MAX_SUBMISSIONS}개를 넘습니다. 더 작은 폴더를 지정하세요"
            ));
        }
        let ([_], [(place, entry)]) = (&paths[..], &found.rows[..]) else {
            continue;
        };
        if matches!(node, Node::Folder(_)) && place.parts.len() == depth {
            return Err(text!(
                "{name} holds no source file",
                "{name}: 소스 파일이 없습니다"
            ));
        }
        // Reading it by its name gives the best reason, if there is one, to refuse it.
        let is_container = path.is_dir() || is_archive(path) && path.is_file();
        if !is_container && (is_source(path) || entry.is_err()) {
            return Ok(Gathered::only(Entry::File(path.clone()), &file_name));
        }
    }
    Ok(named(found))
}

fn named(Rows { mut rows, skipped }: Rows) -> Gathered {
    // Arguments from different folders can end alike.
    let mut unique_names = UniqueNames::default();
    for (Place { parts, .. }, _) in &mut rows {
        let distinct = unique_names.distinct(&parts.join("/"), str::to_owned);
        *parts = distinct.split('/').map(String::from).collect();
    }
    // The folders around everybody are the tutor's, unless they are all that names a lone row.
    let around = match &rows[..] {
        [(only, _)] => {
            let mut inside = only.parts.iter().skip(1);
            usize::from(inside.any(|it| may_name_somebody(it)))
        }
        _ => shared_folders(rows.iter().map(|(place, _)| &place.parts[..])),
    };
    let name = |place: &Place| {
        let own = &place.parts[around.min(place.parts.len().saturating_sub(1))..];
        printable(&own.join(MAIN_SEPARATOR_STR))
    };
    let paths: Vec<_> = rows.iter().map(|(it, _)| &it.parts[around..]).collect();
    let names = students::students(&paths)
        .into_iter()
        .zip(students::pages(&paths));
    let submitted = rows.into_iter().zip(names).map(|(row, (student, page))| {
        let (place, source) = row;
        let path = printable(&place.path);
        Submitted {
            entry: source.map(|source| Entry::Source(path.clone(), source)),
            origin: Origin {
                path,
                name: name(&place),
                student: printable(&student),
                page,
            },
        }
    });
    let skipped = skipped.into_iter().map(|(place, why)| Skipped {
        path: printable(&place.path),
        name: name(&place),
        why,
    });
    Gathered {
        submitted: submitted.collect(),
        skipped: skipped.collect(),
    }
}
