//! Naming the student behind each row, and that student's feedback page.
//!
//! Two sources may be one person's or two people's, and no name tells which for certain. So each
//! row has a page of its own. Rows share a student's name only if their paths differ in nothing but
//! a version's folder, as `kim/try1/a.py` and `kim/try2/a.py` do.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::MAIN_SEPARATOR_STR;

use super::names::{UniqueNames, is_version, may_name_somebody};

/// With our mark in its name, a page is told from a submission.
pub(super) const PAGE_ENDING: &str = "-jusawi.html";
/// Systems allow a name 255 bytes, and Windows a whole path 260 letters.
const MAX_PAGE_LETTERS: usize = 100;
const MAX_PAGE_BYTES: usize = 200;
/// Most sites begin a name with the student's, so this many bytes of its start are always kept.
const KEPT_START: usize = 30;
/// A longer word is shortened as if it were several.
const WORD_LETTERS: usize = 12;

type Parts<'a> = Vec<&'a str>;

/// For each of `paths`, which all differ, the start of it that stands for its student.
pub(super) fn students(paths: &[&[String]]) -> Vec<String> {
    let keys: Vec<Parts> = paths.iter().map(|it| without_versions(it)).collect();
    let students = paths.iter().zip(lengths(&keys));
    students
        .map(|(path, length)| path[..length].join(MAIN_SEPARATOR_STR))
        .collect()
}

/// Versions are blanked. A folder counts as one only below a folder that can name a student.
fn without_versions(path: &[String]) -> Parts<'_> {
    let named = path.iter().position(|it| !is_version(it)).unwrap_or(0);
    let is_kept = |at: usize| at <= named || at + 1 == path.len() || !is_version(&path[at]);
    let part = |at| if is_kept(at) { path[at].as_str() } else { "" };
    (0..path.len()).map(part).collect()
}

/// How many parts of each key tell it from the keys that differ from it.
fn lengths(keys: &[Parts]) -> Vec<usize> {
    let distinct = Vec::from_iter(BTreeSet::from_iter(keys));
    let mut lengths = BTreeMap::new();
    if let [only] = distinct[..] {
        lengths.insert(only, only.len());
    } else {
        find_lengths(&distinct, 0, &mut lengths);
    }
    keys.iter().map(|key| lengths[key]).collect()
}

/// `keys` are sorted, and share `depth` parts.
fn find_lengths<'a>(
    keys: &[&'a Parts<'a>],
    depth: usize,
    lengths: &mut BTreeMap<&'a Parts<'a>, usize>,
) {
    let groups = || keys.chunk_by(|a, b| a.get(depth) == b.get(depth));
    let folders = groups().filter(|it| it[0].len() > depth + 1).count();
    // Among sections, a folder with one submission is a small section, and not the student.
    let are_sections = 2 * groups().filter(|it| it.len() > 1).count() >= folders;
    for group in groups() {
        if let [only] = group {
            let next = only
                .get(depth + 1)
                .filter(|it| are_sections && may_name_somebody(it));
            lengths.insert(
                only,
                only.len().min(depth + 1 + usize::from(next.is_some())),
            );
        } else {
            find_lengths(group, depth + 1, lengths);
        }
    }
}

/// The file name of each row's page. It has every part of the path that could be a student's name.
pub(super) fn pages(paths: &[&[String]]) -> Vec<String> {
    let keys: Vec<Parts> = paths
        .iter()
        .map(|it| it.iter().map(String::as_str).collect())
        .collect();
    let stem = |(key, length): (&Parts, usize)| {
        let rest = key[length..].iter().filter(|it| may_name_somebody(it));
        let parts: Parts = key[..length].iter().chain(rest).copied().collect();
        allowed_letters(&parts.join("_"))
    };
    let stems: Vec<String> = keys.iter().zip(lengths(&keys)).map(stem).collect();
    let mut users: HashMap<&str, usize> = HashMap::new();
    for word in stems.iter().flat_map(|it| BTreeSet::from_iter(words(it))) {
        *users.entry(word).or_default() += 1;
    }
    let mut unique_names = UniqueNames::default();
    // Names that differ only in case are one file on Windows and macOS.
    let page = |stem: &String| unique_names.distinct(&shortened(stem, &users), str::to_lowercase);
    stems.iter().map(page).map(|it| it + PAGE_ENDING).collect()
}

/// `name` in letters that every system allows in a file's name.
fn allowed_letters(name: &str) -> String {
    let is_allowed = |letter: char| letter.is_alphanumeric() || " -_()".contains(letter);
    name.replace(|letter| !is_allowed(letter), "_")
}

/// Each with the separator that follows it.
fn words(stem: &str) -> impl Iterator<Item = &str> {
    let mut rest = stem;
    std::iter::from_fn(move || {
        let word = rest.split_inclusive(['_', ' ', '-']).next()?;
        let cut = word.char_indices().nth(WORD_LETTERS);
        let first;
        (first, rest) = rest.split_at(cut.map_or(word.len(), |(at, _)| at));
        Some(first)
    })
}

/// A course site may put the student anywhere in a long name. So the words that the fewest students
/// share are kept, and of those the ones nearest to an end.
fn shortened(stem: &str, users: &HashMap<&str, usize>) -> String {
    let words: Vec<&str> = words(stem).collect();
    let mut order: Vec<usize> = (0..words.len()).collect();
    let first_words = self::words(&stem[..stem.floor_char_boundary(KEPT_START)]).count();
    order.sort_by_key(|&at| {
        (
            at >= first_words,
            users[words[at]],
            at.min(words.len() - 1 - at),
        )
    });
    let mut kept = vec![String::new(); words.len()];
    let (mut letters, mut bytes) = (0, 0);
    for at in order {
        for letter in words[at].chars() {
            (letters, bytes) = (letters + 1, bytes + letter.len_utf8());
            if letters <= MAX_PAGE_LETTERS && bytes <= MAX_PAGE_BYTES {
                kept[at].push(letter);
            }
        }
    }
    match kept.concat().trim_matches(['_', ' ', '-']) {
        "" => "student".to_owned(),
        stem => stem.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each row is a path, with a `|` where its student's name ends.
    #[track_caller]
    fn assert_students(rows: &[&str]) {
        let split = |row: &&str| row.split(['/', '|']).map(String::from).collect();
        let paths: Vec<Vec<String>> = rows.iter().map(split).collect();
        let found = students(&paths.iter().map(Vec::as_slice).collect::<Vec<_>>());
        let wanted = rows.iter().map(|it| it.split('|').next().unwrap());
        assert!(
            found.iter().map(|it| it.replace('\\', "/")).eq(wanted),
            "{found:?}"
        );
    }

    #[test]
    fn a_student_is_the_first_file_or_folder_that_holds_nobody_else() {
        assert_students(&["kim|p/src/Main.java", "lee|a.py", "oh.py"]);
        assert_students(&["A/kim|main.py", "A/choi.py", "B/yoon|main.py"]);
        assert_students(&["kim/a.py", "kim/b.py", "lee|src/Main.java"]);
        assert_students(&["hw/main.py", "hw/main (1).py", "hw/Main.java"]);
    }

    #[test]
    fn only_versions_of_one_path_are_one_student() {
        assert_students(&["kim|try1/a.py", "kim|try2/a.py", "lee|a.py"]);
        assert_students(&["김|1차/a.py", "김|최종/a.py", "이|a.py"]);
        assert_students(&["A/main.py", "A/재제출|main.py", "B|main.py"]);
        assert_students(&["1차|main.py", "2차|main.py"]);
        assert_students(&["v1/kim|a.py", "v1/lee|a.py", "v2/kim|a.py"]);
        assert_students(&["A/v20231|a.py", "A/v20232|a.py", "oh.py"]);
    }

    fn pages_of(paths: &[impl AsRef<str>]) -> Vec<String> {
        let split = |path: &str| path.split('/').map(String::from).collect();
        let paths: Vec<Vec<String>> = paths.iter().map(|it| split(it.as_ref())).collect();
        pages(&paths.iter().map(Vec::as_slice).collect::<Vec<_>>())
    }

    #[test]
    fn a_page_has_its_students_name_wherever_that_stands() {
        let words = "알고리즘_2026_가을학기_과제_03_Algorithms_Assignment_".repeat(4);
        let names = ["kimminsu", "이지호", "parkseo"];
        for filler in [words, "알고리즘과제제출".repeat(15)] {
            for form in ["NAME_~.py", "~_NAME_~.py", "~NAME.py", "section#/NAME.py"] {
                let path = |at: usize| {
                    form.replace("NAME", names[at])
                        .replace('#', &at.to_string())
                };
                let pages = pages_of(&[0, 1, 2].map(|at| path(at).replace('~', &filler)));
                for (name, page) in names.iter().zip(pages) {
                    assert!(page.contains(name) && page.len() < 255, "{page}");
                }
            }
        }
    }

    #[test]
    fn no_two_rows_have_one_page_on_any_disk() {
        let paths = [
            "UP.PY",
            "up.py",
            "up_py",
            "up_py (2)",
            "***",
            "A/1차/a.py",
            "A/2차/a.py",
        ];
        let distinct: BTreeSet<_> = pages_of(&paths)
            .iter()
            .map(|it| it.to_lowercase())
            .collect();
        assert_eq!(distinct.len(), paths.len(), "{distinct:?}");
    }
}
