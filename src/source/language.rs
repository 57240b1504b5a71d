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

    pub(crate) fn is_python(self) -> bool {
        matches!(self, Self::Python | Self::PyPy)
    }

    pub(super) fn grammar(self) -> tree_sitter::Language {
        tree_sitter::Language::new(match self {
            Self::C => tree_sitter_c::LANGUAGE,
            Self::Cpp => tree_sitter_cpp::LANGUAGE,
            Self::Java => tree_sitter_java::LANGUAGE,
            Self::Kotlin => tree_sitter_kotlin_ng::LANGUAGE,
            Self::Python | Self::PyPy => tree_sitter_python::LANGUAGE,
            Self::JavaScript => tree_sitter_javascript::LANGUAGE,
            Self::Rust => tree_sitter_rust::LANGUAGE,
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
