//! What a file's name says of it.

use std::path::Path;

use crate::source::language::is_source;

pub(super) fn is_archive(path: &Path) -> bool {
    has_ending(path, &["zip"])
}

pub(super) fn may_be_source(path: &Path) -> bool {
    is_source(path) || has_ending(path, &["txt"])
}

/// What an editor, a build tool or the system made. It may hold code, but none of the student's.
pub(super) fn is_tools_own(name: &str) -> bool {
    const NAMES: [&str; 14] = [
        "__MACOSX",
        "__pycache__",
        "node_modules",
        "venv",
        "site-packages",
        "CMakeFiles",
        "Thumbs.db",
        "desktop.ini",
        "module-info.java",
        "package-info.java",
        "__init__.py",
        "pch.cpp",
        "stdafx.cpp",
        "CMakeLists.txt",
    ];
    name.starts_with('.') || name.starts_with("cmake-build-") || NAMES.contains(&name)
}

/// What lies beside programs without being anybody's answer: a README, an input, a project file.
pub(super) fn is_companion(name: &str) -> bool {
    const STEMS: [&str; 9] = [
        "readme",
        "license",
        "makefile",
        "input",
        "output",
        "in",
        "out",
        "sample",
        "requirements",
    ];
    const ENDINGS: [&str; 13] = [
        "in", "out", "ans", "h", "hpp", "sln", "vcxproj", "filters", "user", "iml", "dev",
        "gradle", "toml",
    ];
    let (path, lower) = (Path::new(name), name.to_lowercase());
    let stem = lower
        .split(|letter: char| !letter.is_alphabetic())
        .next()
        .unwrap_or_default();
    let is_plain = path.extension().is_none() || has_ending(path, &["txt", "md"]);
    (STEMS.contains(&stem) && is_plain) || has_ending(path, &ENDINGS) || lower == "pom.xml"
}

/// Whether a compiler made `name` from `source`, which lies beside it.
pub(super) fn is_built_from(name: &str, source: &str) -> bool {
    let (path, source) = (Path::new(name), Path::new(source));
    let is_product =
        path.extension().is_none() || has_ending(path, &["exe", "o", "obj", "pdb", "jar"]);
    (is_product && (path.file_stem() == source.file_stem() || name == "a.exe"))
        || (has_ending(path, &["class"]) && has_ending(source, &["java", "kt"]))
}

/// Where an IDE puts what it builds.
pub(super) fn is_build_folder(name: &str) -> bool {
    [
        "bin", "out", "build", "target", "obj", "Debug", "Release", "x64",
    ]
    .contains(&name)
}

/// An archive that a student may well send, and that we do not open.
pub(super) fn is_other_archive(path: &Path) -> bool {
    has_ending(path, &["7z", "rar", "egg", "alz", "tar", "gz", "tgz"])
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension()
        .is_some_and(|it| endings.iter().any(|ending| it.eq_ignore_ascii_case(ending)))
}
