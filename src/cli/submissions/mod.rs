//! From the SOURCE arguments to the programs to judge: files, folders and zip archives.

mod names;
mod students;
mod tree;

use std::fs;
use std::path::{Path, PathBuf};

pub(super) use students::Submitted;

use crate::check::Entry;
use crate::source::language::is_source;
use crate::terminal::shown;
use crate::text::{Text, text};
use names::{is_archive, may_be_source};
use students::Item;
use tree::{Node, Reader};

/// More is not a class's work, but a slip such as a home folder.
const MAX_SUBMISSIONS: usize = 1000;

/// `outputs` are the command's own, which an earlier run may have left among the submissions.
pub(super) fn gather(arguments: &[PathBuf], outputs: &[&Path]) -> Result<Vec<Submitted>, Text> {
    let paths: Vec<PathBuf> = arguments
        .iter()
        .map(|it| expand(it))
        .collect::<Result<Vec<_>, _>>()?
        .concat();
    let mut reader = Reader::new(outputs);
    let mut all = Vec::new();
    for path in &paths {
        let name = shown(path);
        let is_container = path.is_dir() || (is_archive(path) && path.is_file());
        let is_text = may_be_source(path) && !is_source(path) && path.is_file();
        let node = if is_container || is_text {
            reader.read(path)?
        } else {
            Node::File(None)
        };
        let student = if paths.len() == 1 {
            String::new()
        } else {
            name.clone()
        };
        let item = Item {
            node: &node,
            path: path.to_string_lossy().into_owned(),
            student,
        };
        let rows = match &node {
            Node::Folder(_) if paths.len() == 1 || item.is_class() => item.class(),
            _ => item.student(),
        };
        match &rows[..] {
            [] => {
                return Err(text!(
                    "{name} holds no source file",
                    "{name}: 소스 파일이 없습니다"
                ));
            }
            // Reading it by its name gives the best reason, if there is one, to refuse it.
            [Submitted { entry: Err(_), .. }] if !is_container => all.push(Submitted {
                source: name.clone(),
                student: name,
                entry: Ok(Entry::File(path.clone())),
            }),
            _ if rows.len() > MAX_SUBMISSIONS => {
                return Err(text!(
                    "{name} holds more than {MAX_SUBMISSIONS} submissions; name a smaller folder",
                    "{name}: 제출물이 {MAX_SUBMISSIONS}개를 넘습니다. 더 작은 폴더를 지정하세요"
                ));
            }
            _ => all.extend(rows),
        }
    }
    Ok(all)
}

fn expand(argument: &Path) -> Result<Vec<PathBuf>, Text> {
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
