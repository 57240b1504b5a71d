//! From the arguments to the programs to judge.

use std::fs;
use std::path::{Path, PathBuf};

use super::Args;
use crate::check::Entry;
use crate::cli::failure::Failure;
use crate::source::language::is_source;
use crate::terminal::shown;
use crate::text::{Text, os_reason, text};

/// A folder with more is not a class's work, but a slip such as a home folder.
const MAX_IN_A_FOLDER: usize = 1000;

pub(super) fn entries(args: &Args) -> Result<Vec<Entry>, Failure> {
    match (&args.sources[..], &args.command[..]) {
        ([], []) => Err(Failure::Refused(Text::fixed(
            "name the program to check, as in: jusawi check roll Main.java",
            "검사할 프로그램을 지정하세요. 예: jusawi check roll Main.java",
        ))),
        ([], [program, arguments @ ..]) => {
            Ok(vec![Entry::Command(program.clone(), arguments.to_vec())])
        }
        (sources, []) => {
            let files = sources.iter().map(|source| expand(source));
            let files = files.collect::<Result<Vec<_>, _>>()?;
            Ok(files.into_iter().flatten().map(Entry::File).collect())
        }
        _ => Err(Failure::Refused(Text::fixed(
            "give source files or a command after --, not both",
            "소스 파일과 -- 뒤의 명령은 함께 쓸 수 없습니다",
        ))),
    }
}

fn expand(source: &Path) -> Result<Vec<PathBuf>, Text> {
    let mut found = Vec::new();
    if source.is_dir() {
        gather(source, &mut found)?;
    } else if let Some(matches) = wildcard(source) {
        found = matches;
    } else {
        return Ok(vec![source.to_owned()]);
    }
    found.sort();
    let name = shown(source);
    match found.len() {
        0 => Err(text!(
            "{name} holds no source file",
            "{name}: 소스 파일이 없습니다"
        )),
        1..=MAX_IN_A_FOLDER => Ok(found),
        _ => Err(text!(
            "{name} holds more than {MAX_IN_A_FOLDER} source files; name a smaller folder",
            "{name}: 소스 파일이 {MAX_IN_A_FOLDER}개를 넘습니다. 더 작은 폴더를 지정하세요"
        )),
    }
}

/// Passes over hidden entries, and follows no link to a folder.
fn gather(folder: &Path, found: &mut Vec<PathBuf>) -> Result<(), Text> {
    let name = shown(folder);
    let entries = fs::read_dir(folder).map_err(|error| {
        text!("cannot read {name}: {reason}", "{name} 폴더를 읽을 수 없습니다: {reason}"; reason = os_reason(&error))
    })?;
    for entry in entries.flatten() {
        let name = entry.file_name();
        let hidden = name.as_encoded_bytes().starts_with(b".") || name == "node_modules";
        if hidden || found.len() > MAX_IN_A_FOLDER {
            continue;
        }
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            gather(&entry.path(), found)?;
        } else if is_source(&entry.path()) {
            found.push(entry.path());
        }
    }
    Ok(())
}

/// The sources that a name with one `*` stands for, since Windows' shells leave that to us.
fn wildcard(pattern: &Path) -> Option<Vec<PathBuf>> {
    let (start, end) = pattern.file_name()?.to_str()?.split_once('*')?;
    let folder = pattern.parent().filter(|_| !pattern.exists())?;
    let names = fs::read_dir(Path::new(".").join(folder)).ok()?.flatten();
    let names = names.filter_map(|entry| entry.file_name().into_string().ok());
    let matches = names.filter(|name| name.strip_prefix(start).is_some_and(|it| it.ends_with(end)));
    Some(
        matches
            .map(|name| folder.join(name))
            .filter(|path| is_source(path))
            .collect(),
    )
}
