//! `jusawi export`: what it writes, and what it leaves alone. `.ci/exports` runs the real tools.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::common::{Run, command, jusawi, run};
use tempfile::tempdir;

const PROBLEMS: [[&str; 3]; 3] = [
    ["roll", "--site", "boj"],
    ["roll", "--site", "codetree"],
    ["yut", "--site", "boj"],
];

fn export(folder: &Path, line: &str) -> Run {
    run(
        command()
            .current_dir(folder)
            .arg("export")
            .args(line.split(' ')),
        "",
    )
}

/// Every file below `folder`, by its path from there.
fn tree(folder: &Path) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let entry = entry.unwrap();
        let name = entry.file_name().into_string().unwrap();
        assert!(!name.starts_with(".jusawi"), "a scratch folder was left");
        if entry.path().is_dir() {
            let inner = tree(&entry.path()).into_iter();
            files.extend(inner.map(|(path, text)| (format!("{name}/{path}"), text)));
        } else {
            files.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
    files
}

fn joined(files: &BTreeMap<String, String>, prefix: &str, extension: &str) -> String {
    let wanted = |name: &str| name.starts_with(prefix) && name.ends_with(extension);
    let chosen = files.iter().filter(|(name, _)| wanted(name));
    chosen.map(|(_, text)| text.as_str()).collect()
}

fn solved(problem: [&str; 3], options: &[&str], input: &str) -> Run {
    jusawi(&[&["solve"], &problem[..], options].concat(), input)
}

#[test]
fn every_format_holds_the_same_cases_with_their_answers() {
    for problem in PROBLEMS {
        let folder = tempdir().unwrap();
        for format in ["oj", "cph", "icpc"] {
            let line = format!("{} --format {format} {format}", problem.join(" "));
            assert!(export(folder.path(), &line).success().starts_with("Wrote "));
        }
        let files = tree(folder.path());
        let (inputs, answers) = (joined(&files, "oj/", ".in"), joined(&files, "oj/", ".out"));
        let count = answers.lines().count();
        assert!(count >= 50);
        assert_eq!(solved(problem, &["--batch"], &inputs).success(), answers);
        assert_eq!(
            tree(&folder.path().join("oj")).len(),
            2 * count,
            "oj allows no other file"
        );

        assert_eq!(joined(&files, "icpc/data/secret/", ".in"), inputs);
        assert_eq!(joined(&files, "icpc/data/secret/", ".ans"), answers);
        let sample = &files["icpc/data/sample/jusawi-001.in"];
        let answer = &files["icpc/data/sample/jusawi-001.ans"];
        assert_eq!(solved(problem, &["--strict"], sample).success(), answer);

        let tests: Vec<BTreeMap<String, String>> = serde_json::from_str(&files["cph"]).unwrap();
        let column = |key: &str| {
            tests
                .iter()
                .map(|test| test[key].as_str())
                .collect::<String>()
        };
        assert_eq!((column("input"), column("output")), (inputs, answers));
    }
}

#[test]
fn nothing_is_overwritten_without_force() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("test")).unwrap();
    fs::write(folder.path().join("test/mine.in"), "mine").unwrap();
    let before = tree(folder.path());
    for line in ["oj test", "icpc test/", "oj .", "cph test/mine.in"] {
        let refused = export(folder.path(), &format!("yut --format {line}"));
        assert!(refused.refusal().contains("--force"), "{refused:?}");
    }
    assert_eq!(tree(folder.path()), before);
}

#[test]
fn force_replaces_an_earlier_export_and_keeps_other_files() {
    for format in ["oj", "icpc"] {
        let (reused, fresh) = (tempdir().unwrap(), tempdir().unwrap());
        export(reused.path(), &format!("yut --format {format} .")).success();
        let line = format!("roll --site codetree --format {format} . --force");
        export(fresh.path(), &line).success();
        for folder in [&reused, &fresh] {
            for name in ["sample-1.in", "jusawi-roll.html"] {
                fs::write(folder.path().join(name), "mine").unwrap();
            }
        }
        export(reused.path(), &line).success();
        assert_eq!(tree(reused.path()), tree(fresh.path()));
    }
}

#[test]
fn force_never_trades_a_file_for_a_folder_and_then_writes_nothing() {
    let folder = tempdir().unwrap();
    fs::create_dir_all(folder.path().join("test/jusawi-050.out")).unwrap();
    fs::write(folder.path().join("test/jusawi-050.out/notes"), "mine").unwrap();
    fs::write(folder.path().join("test/data"), "mine").unwrap();
    let before = tree(folder.path());
    for (line, reason) in [
        ("oj test", "jusawi-050.out is not a file"),
        ("icpc test", "data is not a folder"),
        ("oj test/data", "data is not a folder"),
        ("cph test", "test is not a file"),
        ("cph new/", "new/ is not a file"),
    ] {
        let refused = export(folder.path(), &format!("yut --force --format {line}"));
        assert!(refused.refusal().contains(reason), "{refused:?}");
    }
    assert_eq!(tree(folder.path()), before);
}

#[test]
fn missing_folders_are_made_and_a_dash_is_standard_output() {
    let folder = tempdir().unwrap();
    export(folder.path(), "yut --format cph 스터디/1주차/yut.json").success();
    let printed = export(folder.path(), "yut --format cph -");
    export(folder.path(), "yut --format oj -").refusal();
    let only = (
        "스터디/1주차/yut.json".to_owned(),
        printed.success().to_owned(),
    );
    assert_eq!(tree(folder.path()), [only].into());
}

#[test]
fn a_package_name_that_kattis_refuses_gets_a_note() {
    let folder = tempdir().unwrap();
    assert_eq!(export(folder.path(), "yut --format icpc yut2").stderr, "");
    let noted = export(folder.path(), "yut --format icpc dice-yut");
    assert!(noted.stderr.contains("lower-case letters and digits"));
}

#[test]
#[ignore = "needs g++"]
fn each_wrong_program_makes_exactly_the_mistake_that_it_is_named_for() {
    for problem in PROBLEMS {
        let folder = tempdir().unwrap();
        export(
            folder.path(),
            &format!("{} --format icpc .", problem.join(" ")),
        )
        .success();
        let inputs = tree(&folder.path().join("data/secret"));
        let inputs: Vec<_> = inputs
            .iter()
            .filter(|(name, _)| name.ends_with(".in"))
            .collect();
        let all: String = inputs.iter().map(|(_, input)| input.as_str()).collect();
        let sources = folder.path().join("submissions/wrong_answer");
        let names: Vec<_> = tree(&sources).into_keys().collect();
        assert_eq!(names.len(), 3);
        for name in names {
            let program = folder.path().join("program");
            let mut compiler = Command::new("g++");
            compiler.args(["-O1", "-Wall", "-Wextra", "-Werror", "-o"]);
            run(compiler.arg(&program).arg(sources.join(&name)), "").success();
            let printed = |input: &str| run(&mut Command::new(&program), input).stdout;
            let answers: String = inputs.iter().map(|(_, input)| printed(input)).collect();
            let id = &name["jusawi-".len()..name.len() - ".cpp".len()];
            let modelled = solved(problem, &["--batch", "--mistake", id], &all);
            assert_eq!(answers, modelled.success(), "{problem:?} {id}");
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn each_validator_keeps_its_own_sites_limits() {
    let board = |rows| format!("{rows} 2 1\n{}", "1 1\n".repeat(rows));
    let (tallest, too_tall) = (board(20), board(21));
    let inputs: [(&str, &[&str]); 3] = [
        (
            &tallest,
            &[&too_tall, "2 2 1001\n1 1\n1 1\n", "2 2 1\n1 1\n1 0\n"],
        ),
        (
            "2 1000\n6 1\n1 1\n",
            &["2 1\n7 1\n1 1\n", "2 2 1\n1 1\n1 1\n"],
        ),
        (
            "1 2 3 4 5 1 2 3 4 5\n",
            &["1 2 3 4 5 1 2 3 4 6\n", "1 2 3 4 5 1 2 3 4\n"],
        ),
    ];
    for (problem, (valid, invalid)) in PROBLEMS.into_iter().zip(inputs) {
        let folder = tempdir().unwrap();
        export(
            folder.path(),
            &format!("{} --format icpc .", problem.join(" ")),
        )
        .success();
        let mut compiler = Command::new("g++");
        compiler.args(["input_validators/validate.cpp", "-o", "validate"]);
        run(compiler.current_dir(&folder), "").success();
        let status = |input| run(&mut Command::new(folder.path().join("validate")), input).code;
        assert_eq!(status(valid), Some(42), "{valid}");
        for input in invalid {
            assert_eq!(status(input), Some(43), "{input}");
        }
    }
}
