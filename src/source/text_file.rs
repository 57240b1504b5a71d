//! A program that was saved as `.txt`, as Notepad does and some course sites demand.

use std::path::{Path, PathBuf};

use super::language::is_source;

/// For each ending, text that nearly every solution in that language has. The first match wins.
const SIGNS: [(&str, &[&str]); 7] = [
    ("java", &["static void main"]),
    ("kt", &["fun main"]),
    ("rs", &["fn main"]),
    (
        "cpp",
        &[
            "#include<iostream",
            "#include <iostream",
            "#include<c",
            "#include <c",
            "bits/stdc++",
            "using namespace",
        ],
    ),
    ("c", &["#include"]),
    ("js", &["console.log("]),
    ("py", &["input(", "stdin"]),
];

/// `path` with an ending that names its language: `main.cpp` for `main.cpp.txt`, and for `kim.txt`
/// whatever `text` is written in.
pub(super) fn with_true_ending(path: &Path, text: &str) -> Option<PathBuf> {
    if !path.extension()?.eq_ignore_ascii_case("txt") {
        return Some(path.to_owned());
    }
    let bare = path.with_extension("");
    if is_source(&bare) {
        return Some(bare);
    }
    let (ending, _) = SIGNS
        .iter()
        .find(|(_, signs)| signs.iter().any(|sign| text.contains(sign)))?;
    Some(path.with_extension(ending))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_name_tells_the_language_or_else_the_code_does() {
        for (name, text, expected) in [
            ("main.py.TXT", "#include", Some("main.py")),
            (
                "kim.txt",
                "#include <cstdio>\nint main() {}",
                Some("kim.cpp"),
            ),
            (
                "kim.txt",
                "#include <stdio.h>\nint main() {}",
                Some("kim.c"),
            ),
            ("kim.txt", "n = int(input())", Some("kim.py")),
            ("kim.txt", "4 5 1\n4 1 2 3 3", None),
        ] {
            assert_eq!(
                with_true_ending(Path::new(name), text),
                expected.map(PathBuf::from)
            );
        }
    }
}
