//! The chosen cases and their answers, laid out for other people's tools.

mod icpc;
mod save;

use std::path::PathBuf;

use serde_json::json;

pub(crate) use save::{SaveError, save};

use crate::catalogue::dice::Puzzle;
pub(crate) use crate::catalogue::dice::package::Exportable;

/// Begins every file name that differs between exports, so that a later one can tell what to remove.
const MARK: &str = "jusawi-";

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Oj,
    Cph,
    Icpc,
}

/// An export, not yet saved.
pub(crate) struct Export {
    pub(crate) cases: usize,
    pub(crate) contents: Contents,
}

pub(crate) enum Contents {
    OneFile(String),
    Folder(Vec<File>),
}

pub(crate) struct File {
    /// From the export's folder.
    path: PathBuf,
    text: String,
}

impl File {
    fn new(path: &str, text: impl Into<String>) -> Self {
        Self {
            path: path.split('/').collect(),
            text: text.into(),
        }
    }
}

pub(crate) fn export<P: Exportable>(puzzle: P, format: Format) -> Export {
    let cases = puzzle.secret_cases();
    let contents = match format {
        Format::Oj => Contents::Folder(case_files(puzzle, &cases, "", "out")),
        Format::Cph => Contents::OneFile(cph(puzzle, &cases)),
        Format::Icpc => Contents::Folder(icpc::package(puzzle, &cases)),
    };
    Export {
        cases: cases.len(),
        contents,
    }
}

fn answer_line<P: Puzzle>(puzzle: P, case: &P::Case) -> String {
    format!("{}\n", puzzle.answer(case))
}

/// An input and an answer for each case, named so that they sort in the order to run them.
fn case_files<P: Puzzle>(
    puzzle: P,
    cases: &[P::Case],
    folder: &str,
    answer_extension: &str,
) -> Vec<File> {
    let pair = |(case, number): (&P::Case, u32)| {
        let stem = format!("{folder}{MARK}{number:03}");
        let answer = answer_line(puzzle, case);
        [
            File::new(&format!("{stem}.in"), case.to_string()),
            File::new(&format!("{stem}.{answer_extension}"), answer),
        ]
    };
    cases.iter().zip(1..).flat_map(pair).collect()
}

fn cph<P: Puzzle>(puzzle: P, cases: &[P::Case]) -> String {
    let test =
        |case: &P::Case| json!({"input": case.to_string(), "output": answer_line(puzzle, case)});
    let tests: serde_json::Value = cases.iter().map(test).collect();
    format!("{tests:#}\n")
}
