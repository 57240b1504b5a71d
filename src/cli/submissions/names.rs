//! What a file's or a folder's name says of it.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::source::language::is_source;

/// Words that say what a file or a folder is, and not whose.
const GENERIC_WORDS: &str = "main solution source src java kotlin test tests resources include \
    project consoleapplication report screenshot capture image images notes code hw homework \
    assignment final boj dice roll yut 23288 17825 \
    소스 풀이 코드 과제 보고서 레포트 리포트 스크린샷 캡처 실행 결과 실행결과 설명 최종 백준 주사위 굴리기 윷놀이";
const ROSTER_WORDS: &str = "roster grades 명단 성적";
const VERSION_WORDS: &str =
    "try attempt v ver version final 시도 차 차시도 최종 수정 수정본 재제출";
const COMPANION_WORDS: &str =
    "readme license makefile gradlew requirements input output in out sample test";

pub(super) fn is_archive(path: &Path) -> bool {
    has_ending(path, "zip")
}

/// An archive that a student may well send, and that we do not open.
pub(super) fn is_other_archive(path: &Path) -> bool {
    has_ending(path, "7z rar egg alz tar gz tgz")
}

pub(super) fn may_be_source(path: &Path) -> bool {
    is_source(path) || has_ending(path, "txt")
}

/// What people send in place of a source, and no compiler makes.
pub(super) fn is_document(path: &Path) -> bool {
    has_ending(path, "pdf hwp hwpx doc docx ipynb")
}

/// What an editor, a build tool or the system made. It may hold code, but none of the student's.
pub(super) fn is_tools_own(name: &str) -> bool {
    const NAMES: &str = "__MACOSX __pycache__ node_modules venv site-packages CMakeFiles Thumbs.db \
        desktop.ini module-info.java package-info.java __init__.py pch.cpp stdafx.cpp CMakeLists.txt";
    // macOS keeps the attributes of `a.py` in `._a.py`.
    let is_hidden = name.starts_with("._") || name.starts_with('.') && !is_source(Path::new(name));
    is_hidden || name.starts_with("cmake-build-") || is_among(name, NAMES)
}

/// What lies beside programs without being anybody's answer: a README, an input, a project file.
pub(super) fn is_companion(name: &str) -> bool {
    const ENDINGS: &str = "in out ans sln vcxproj filters user iml dev layout cbp gradle kts toml";
    const NAMES: &str = "pom.xml pch.h stdafx.h gradlew.bat gradle.properties Cargo.lock \
        package.json package-lock.json Makefile.win index.html";
    let path = Path::new(name);
    let is_plain = path.extension().is_none() || has_ending(path, "txt md");
    (is_plain && is_made_of(stem(name), COMPANION_WORDS))
        || is_made_of(stem(name), ROSTER_WORDS) && has_ending(path, "csv xlsx xls")
        || has_ending(path, ENDINGS)
        || is_among(name, NAMES)
}

/// Whether a compiler makes a file of this name from `source`, under a name of its own choosing.
pub(super) fn is_built_from(name: &str, source: &str) -> bool {
    name == "a.exe"
        || has_ending(Path::new(name), "class") && has_ending(Path::new(source), "java kt")
}

/// Where an IDE puts what it builds or needs.
pub(super) fn is_build_folder(name: &str) -> bool {
    is_among(
        name,
        "bin out build target obj Debug Release x64 gradle lib",
    ) || has_ending(Path::new(name), "xcodeproj dsym")
}

/// Such as `try2` or `최종`. Without a number, 차 is a surname.
pub(super) fn is_version(name: &str) -> bool {
    name.chars().nth(1).is_some() && is_made_of(name, VERSION_WORDS)
}

/// The words and numbers in `name` that could tell whose it is, in order.
pub(super) fn identifying_words(name: &str) -> Vec<String> {
    let words = words(name).into_iter();
    words.filter(|it| !is_among(it, GENERIC_WORDS)).collect()
}

/// Whether a file's or a folder's name has more than generic words, initials and short numbers.
pub(super) fn may_name_somebody(name: &str) -> bool {
    const STUDENT_NUMBER_DIGITS: usize = 6;
    identifying_words(stem(name))
        .iter()
        .any(|word| match word.parse::<u64>() {
            Ok(_) => word.len() >= STUDENT_NUMBER_DIGITS,
            Err(_) => word.len() > 1,
        })
}

pub(super) fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Hands out names that differ.
#[derive(Default)]
pub(super) struct UniqueNames {
    taken: HashSet<String>,
    last_number: HashMap<String, usize>,
}

impl UniqueNames {
    /// `name` the first time, and then `name (2)`, `name (3)`... Names are compared after `fold`.
    pub(super) fn distinct(&mut self, name: &str, fold: fn(&str) -> String) -> String {
        let mut distinct = name.to_owned();
        while !self.taken.insert(fold(&distinct)) {
            let number = self.last_number.entry(fold(name)).or_insert(1);
            *number += 1;
            distinct = format!("{name} ({number})");
        }
        distinct
    }
}

/// Its runs of letters and its runs of digits, in lower case.
fn words(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let kind = |letter: &char| (letter.is_alphabetic(), letter.is_numeric());
    let runs = letters.chunk_by(|a, b| kind(a) == kind(b));
    runs.filter(|run| run[0].is_alphanumeric())
        .map(String::from_iter)
        .collect()
}

/// Whether `name` has words of `list` alone, with perhaps a count. A longer number may be a student's.
fn is_made_of(name: &str, list: &str) -> bool {
    let is_count = |word: &String| word.len() <= 2 && word.parse::<u8>().is_ok();
    let mut words = words(name);
    words.retain(|word| !is_count(word));
    !words.is_empty() && words.iter().all(|word| is_among(word, list))
}

fn has_ending(path: &Path, endings: &str) -> bool {
    let ending = path.extension().and_then(|it| it.to_str());
    ending.is_some_and(|it| is_among(&it.to_lowercase(), endings))
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|it| it == word)
}
