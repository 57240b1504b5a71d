//! Every program in tests/programs/verdicts.tsv gets the verdict and the notes listed there.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

const FOLDER: &str = "tests/programs";

fn table() -> Vec<Vec<String>> {
    let table = fs::read_to_string(format!("{FOLDER}/verdicts.tsv")).unwrap();
    let rows = table.lines().filter(|line| !line.starts_with('#'));
    rows.map(|row| row.split('\t').map(String::from).collect())
        .collect()
}

/// The differences between what is listed for one program and what it gets.
fn surprise(row: &[String]) -> Option<String> {
    let [file, arguments, verdict, notes] = row else {
        panic!("a row has four columns: {row:?}");
    };
    let path = format!("{FOLDER}/{file}");
    let saved = fs::read(&path).unwrap();
    let mut command = crate::common::command();
    command
        .arg("check")
        .args(arguments.split(' '))
        .args([&path, "--json", "--no-deadline"]);
    // A saved form shows within a few runs; only the right programs need them all.
    if file.starts_with("saved/") {
        command.args(["--runs", "12"]);
    }
    let run = crate::common::run(&mut command, "");
    assert_eq!(fs::read(&path).unwrap(), saved, "{file} was changed");
    let Ok(report) = serde_json::from_str::<Value>(&run.stdout) else {
        return Some(format!("{file}: {run:?}"));
    };
    let summary = crate::variant::summary(&report);
    let got: BTreeSet<&str> = summary.split(' ').skip(1).collect();
    let wanted = notes.split(' ').filter(|note| *note != "-").collect();
    let accepted = verdict == "accepted";
    let as_listed = report["verdict"] == *verdict
        && got == wanted
        && run.code == Some(i32::from(!accepted))
        && report["runs"].as_u64().unwrap() <= if accepted { 160 } else { 300 }
        && !run.stdout.contains("jusawi_copy");
    (!as_listed).then(|| format!("{row:?}: {report}"))
}

fn check_language(extensions: &[&str]) {
    let mut rows = table();
    rows.retain(|row| {
        extensions
            .iter()
            .any(|extension| row[0].ends_with(extension))
    });
    assert!(
        rows.len() >= 3,
        "each language has a right, a wrong and a saved program"
    );
    let surprises: Vec<String> = rows.iter().filter_map(|row| surprise(row)).collect();
    assert!(surprises.is_empty(), "{}", surprises.join("\n\n"));
}

#[test]
fn every_program_is_listed() {
    let listed: BTreeSet<String> = table().into_iter().map(|row| row[0].clone()).collect();
    let mut present = BTreeSet::new();
    for group in ["right", "saved", "wrong"] {
        let files = fs::read_dir(format!("{FOLDER}/{group}")).unwrap();
        present
            .extend(files.map(|file| format!("{group}/{}", file.unwrap().file_name().display())));
    }
    assert_eq!(listed, present);
}

#[test]
fn rust() {
    check_language(&[".rs"]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    check_language(&[".c", ".cpp"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    check_language(&[".java"]);
}

#[test]
#[ignore = "needs kotlinc"]
fn kotlin() {
    check_language(&[".kt"]);
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn python() {
    check_language(&[".py"]);
}

#[test]
#[ignore = "needs node"]
fn javascript() {
    check_language(&[".js"]);
}

#[test]
#[ignore = "needs g++, a JDK and python3"]
fn errors_name_the_users_own_file_and_line() {
    let places = [
        ("wrong/semicolon.cpp", "semicolon.cpp:18:"),
        ("wrong/Typo.java", "Typo.java:27:"),
        ("wrong/Typo.java", "class 오타"),
        ("wrong/indent.py", "File \"indent.py\", line 29"),
        ("wrong/index_error.py", "File \"index_error.py\", line 15"),
        ("wrong/NegativeModulo.java", "(NegativeModulo.java:45)"),
    ];
    for (file, place) in places {
        let run = crate::common::jusawi(&["check", "roll", &format!("{FOLDER}/{file}")], "");
        assert!(
            run.stdout.contains(place),
            "{place} is not in:\n{}",
            run.stdout
        );
    }
}
