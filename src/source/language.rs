//! The languages that we can build.

use std::path::Path;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Java,
    Kotlin,
    Python,
    PyPy,
    JavaScript,
    Rust,
}

impl Language {
    pub(crate) fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Some(match extension.as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "kt" => Self::Kotlin,
            "py" => Self::Python,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The language of a command that starts an interpreter, such as `python3.12` or `java.exe`.
    pub(crate) fn of_interpreter(program: &Path) -> Option<Self> {
        let name = program.file_stem()?.to_str()?.to_ascii_lowercase();
        Some(
            match name.trim_end_matches(|it: char| it.is_ascii_digit()) {
                "java" => Self::Java,
                "kotlin" => Self::Kotlin,
                "python" | "py" => Self::Python,
                "pypy" => Self::PyPy,
                "node" | "nodejs" => Self::JavaScript,
                _ => return None,
            },
        )
    }
}

/// Whether `path` is named like a source file that we can build.
pub(crate) fn is_source(path: &Path) -> bool {
    Language::of_file(path).is_some()
}
