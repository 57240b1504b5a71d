//! The SOURCE arguments: what they stand for, and what to call each without the tutor's own folders.

use std::fs;
use std::path::{self, Component, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::names::{identifying_words, stem};
use crate::source::language::is_source;
use crate::terminal::shown;
use crate::text::{Text, text};

pub(super) fn expand(argument: &Path) -> Result<Vec<PathBuf>, Text> {
    let mut found = wildcard(argument).unwrap_or_else(|| vec![argument.to_owned()]);
    found.sort();
    let name = shown(argument);
    if found.is_empty() {
        return Err(text!(
            "no file matches {name}",
            "{name}: 이름이 맞는 파일이 없습니다"
        ));
    }
    Ok(found)
}

/// The files that a name with one `*` stands for, since Windows' shells leave that to us.
fn wildcard(pattern: &Path) -> Option<Vec<PathBuf>> {
    let (start, end) = pattern.file_name()?.to_str()?.split_once('*')?;
    let folder = pattern.parent().filter(|_| !pattern.exists())?;
    let names = fs::read_dir(Path::new(".").join(folder)).ok()?.flatten();
    let names = names.filter_map(|entry| entry.file_name().into_string().ok());
    let matches = names.filter(|name| {
        !name.starts_with('.') && name.strip_prefix(start).is_some_and(|it| it.ends_with(end))
    });
    Some(matches.map(|name| folder.join(name)).collect())
}

/// For each of several paths, the end of it that lies within the class.
pub(super) fn within_class(paths: &[PathBuf]) -> Vec<Vec<String>> {
    let whole: Vec<Vec<String>> = paths.iter().map(|it| parts(it)).collect();
    let shared = shared_folders(whole.iter().map(Vec::as_slice));
    let own_folders = [dirs::home_dir(), std::env::current_dir().ok()];
    let own_folders: Vec<_> = own_folders.iter().flatten().map(|it| parts(it)).collect();
    // `*/*.py` gives a file from each student's folder, and the file's name may tell nothing.
    let is_pattern = (whole.iter().zip(paths))
        .all(|(it, path)| it.len() == shared + 2 && is_source(path))
        && own_folders
            .iter()
            .all(|it| it.len() <= shared || it[..shared] != whole[0][..shared]);
    let end = |path: &Vec<String>| {
        let last = path.len().saturating_sub(1);
        let own = own_folders.iter().filter(|it| path.starts_with(it));
        let first = own.map(Vec::len).fold(shared, usize::max).min(last);
        let named = (first..path.len()).rfind(|&at| !identifying_words(stem(&path[at])).is_empty());
        path[named.filter(|_| !is_pattern).unwrap_or(first)..].to_vec()
    };
    whole.iter().map(end).collect()
}

/// How many folders lead to all of `paths`.
pub(super) fn shared_folders<'a>(paths: impl Iterator<Item = &'a [String]>) -> usize {
    let folders = paths.map(|path| &path[..path.len().saturating_sub(1)]);
    let shared = folders.reduce(|shared, path| {
        let alike = shared.iter().zip(path).take_while(|(a, b)| a == b);
        &shared[..alike.count()]
    });
    shared.map_or(0, <[String]>::len)
}

fn parts(path: &Path) -> Vec<String> {
    let mut parts = Vec::new();
    for part in path::absolute(path).unwrap_or(path.into()).components() {
        match part {
            Component::Normal(name) => parts.push(name.to_string_lossy().nfc().collect()),
            Component::ParentDir => drop(parts.pop()),
            _ => {}
        }
    }
    parts
}
