//! A program that differs a little from a right one, checked in a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::common;

pub struct Variant {
    /// Deleted when the variant is dropped.
    _folder: TempDir,
    path: PathBuf,
}

impl Variant {
    pub fn new(name: &str, text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        Self {
            _folder: folder,
            path,
        }
    }

    /// The right program `name`, with the first of each old text replaced by the new.
    pub fn of(name: &str, changes: &[(&str, &str)]) -> Self {
        let mut text = fs::read_to_string(format!("tests/programs/right/{name}")).unwrap();
        for (old, new) in changes {
            assert!(text.contains(old), "{name} has no {old}");
            text = text.replacen(old, new, 1);
        }
        Self::new(name, &text)
    }

    pub fn command(&self) -> Command {
        let is_yut = self.path.file_stem().is_some_and(|stem| stem == "yut");
        let mut command = common::command();
        command
            .args(["check", if is_yut { "yut" } else { "roll" }])
            .arg(&self.path);
        command.args(["--json", "--no-deadline"]);
        command
    }

    /// The verdict and the notes, after a few runs with these variables set.
    #[track_caller]
    pub fn summary(&self, variables: &[(&str, &Path)]) -> String {
        summary(&report(
            self.command()
                .args(["--runs", "4"])
                .envs(variables.iter().copied()),
        ))
    }
}

#[track_caller]
pub fn report(command: &mut Command) -> Value {
    let run = common::run(command, "");
    serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:#?}"))
}

/// As in verdicts.tsv: the verdict, then each note's id, `!` if the judge rejects it, and `:line`.
pub fn summary(report: &Value) -> String {
    let notes = report["notes"].as_array().unwrap().iter().map(|note| {
        let mark = if note["judge_rejects"] == true {
            "!"
        } else {
            ""
        };
        let line = note["line"].as_u64().map(|line| format!(":{line}"));
        format!(
            " {}{mark}{}",
            note["id"].as_str().unwrap(),
            line.unwrap_or_default()
        )
    });
    report["verdict"].as_str().unwrap().to_owned() + &notes.collect::<String>()
}
