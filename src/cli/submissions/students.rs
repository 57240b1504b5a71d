//! Naming the student behind each row, and that student's feedback page.
//!
//! Two sources in one folder may be one person's or two people's, so they are two students. Only
//! paths that differ in nothing but a version's folder, as `kim/try1/a.py` and `kim/try2/a.py` do,
//! are taken for one person's.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::names::{Namesakes, is_version};

/// With our mark in its name, a page is told from a submission.
pub(super) const PAGE_ENDING: &str = "-jusawi.html";
/// Systems allow a name 255 bytes, and Windows a whole path 260 letters.
const MAX_PAGE_LETTERS: usize = 100;
const MAX_PAGE_BYTES: usize = 200;

type Parts<'a> = Vec<&'a str>;

/// For each of `paths`, which all differ, the start of it that stands for its student.
pub(super) fn students(paths: &[&[String]]) -> Vec<String> {
    let keys: Vec<Parts> = paths.iter().map(|it| without_versions(it)).collect();
    let mut distinct: Vec<&Parts> = keys.iter().collect();
    distinct.sort();
    distinct.dedup();
    let mut lengths = BTreeMap::new();
    if let [only] = distinct[..] {
        lengths.insert(only, only.len());
    } else {
        find_lengths(&distinct, 0, &mut lengths);
    }
    let student = |key: &Parts| key[..lengths[key]].join(std::path::MAIN_SEPARATOR_STR);
    keys.iter().map(student).collect()
}

/// A version counts as one only below a folder that can name a student.
fn without_versions(path: &[String]) -> Parts<'_> {
    let named = path.iter().position(|it| !is_version(it)).unwrap_or(0);
    let is_kept = |at: usize| at <= named || at + 1 == path.len() || !is_version(&path[at]);
    let kept = (0..path.len()).filter(|&at| is_kept(at));
    kept.map(|at| path[at].as_str()).collect()
}

/// How many parts of each key tell it from the others. `keys` are sorted, and share `depth` parts.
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
            lengths.insert(only, only.len().min(depth + 1 + usize::from(are_sections)));
        } else {
            find_lengths(group, depth + 1, lengths);
        }
    }
}

/// The file name of each student's page.
pub(super) fn pages(students: &[String]) -> HashMap<&str, String> {
    let students: BTreeSet<&str> = students.iter().map(String::as_str).collect();
    let stems: Vec<String> = students.iter().map(|it| allowed_letters(it)).collect();
    let mut users: HashMap<&str, usize> = HashMap::new();
    for word in stems.iter().flat_map(|it| BTreeSet::from_iter(words(it))) {
        *users.entry(word).or_default() += 1;
    }
    let mut namesakes = Namesakes::default();
    // Names that differ only in case are one file on Windows and macOS.
    let page = |stem: &String| namesakes.distinct(&shortened(stem, &users), str::to_lowercase);
    let pages = stems.iter().map(page).map(|it| it + PAGE_ENDING);
    students.into_iter().zip(pages).collect()
}

/// `name` in letters that every system allows in a file's name.
fn allowed_letters(name: &str) -> String {
    let is_allowed = |letter: char| letter.is_alphanumeric() || " -_()".contains(letter);
    name.replace(|letter| !is_allowed(letter), "_")
}

/// Each with the separator that follows it.
fn words(stem: &str) -> impl Iterator<Item = &str> {
    stem.split_inclusive(['_', ' ', '-'])
}

/// A course site may put the student anywhere in a long name. So the words that the fewest students
/// share are kept, and of those the ones nearest to an end.
fn shortened(stem: &str, users: &HashMap<&str, usize>) -> String {
    let words: Vec<&str> = words(stem).collect();
    let mut order: Vec<usize> = (0..words.len()).collect();
    order.sort_by_key(|&at| (users[words[at]], at.min(words.len() - 1 - at)));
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
        assert_students(&["kim/a.py", "kim/b.py", "lee|a.py", "oh|a.py"]);
        assert_students(&["hw/main.py", "hw/main (1).py", "hw/Main.java"]);
    }

    #[test]
    fn only_versions_of_one_path_are_one_student() {
        assert_students(&["kim|try1/a.py", "kim|try2/a.py", "lee|a.py"]);
        assert_students(&["김|1차/a.py", "김|최종/a.py", "이|a.py"]);
        assert_students(&["1차|main.py", "2차|main.py"]);
        assert_students(&["v1/kim|a.py", "v1/lee|a.py", "v2/kim|a.py"]);
        assert_students(&["A/v20231|a.py", "A/v20232|a.py", "oh.py"]);
    }

    #[test]
    fn a_long_name_keeps_its_student_wherever_that_stands() {
        let filler = "알고리즘_2026_가을학기_과제_03_Algorithms_Assignment_".repeat(4);
        for form in ["NAME_FILLER.py", "FILLER_NAME_FILLER.py", "FILLER_NAME.py"] {
            let names = ["kimminsu", "이지호", "parkseo"];
            let students = names.map(|it| form.replace("NAME", it).replace("FILLER", &filler));
            let pages = pages(&students);
            for (name, student) in names.iter().zip(&students) {
                let page = &pages[student.as_str()];
                assert!(page.contains(name) && page.len() < 255, "{page}");
            }
        }
    }

    #[test]
    fn no_two_students_have_one_page_on_any_disk() {
        let students = ["UP.PY", "up.py", "up_py", "up_py (2)", "***"].map(String::from);
        let pages = pages(&students).into_values();
        let distinct: BTreeSet<_> = pages.map(|it| it.to_lowercase()).collect();
        assert_eq!(distinct.len(), students.len(), "{distinct:?}");
    }
}
