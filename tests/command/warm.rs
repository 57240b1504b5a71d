//! Warm runs are only a shortcut: a report must be the same without them.

use std::fs;

use serde_json::Value;

/// `JUSAWI_WARM_PROGRAMS=all` takes every program, not a sample.
const SAMPLE: usize = 3;

/// The arguments of each check in verdicts.tsv whose language has a warm runner.
fn checks() -> Vec<Vec<String>> {
    let table = fs::read_to_string("tests/programs/verdicts.tsv").unwrap();
    let rows = table.lines().filter(|line| !line.starts_with('#'));
    let checks = rows.filter_map(|row| {
        let mut columns = row.split('\t');
        let (file, arguments) = (columns.next()?, columns.next()?);
        let words = arguments.split(' ').map(String::from);
        let is_served = [".py", ".java", ".kt"].iter().any(|it| file.ends_with(it));
        is_served.then(|| words.chain([format!("tests/programs/{file}")]).collect())
    });
    checks.collect()
}

fn report(arguments: &[String], switch: &str) -> Value {
    let mut command = crate::common::command();
    command
        .env("JUSAWI_WARM", switch)
        .arg("check")
        .args(arguments);
    let run = crate::common::run(
        command.args(["--json", "--no-deadline", "--runs", "24"]),
        "",
    );
    let mut report: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"));
    // A mutant's time limit differs between warm and cold runs, so the search for a patch may too.
    report["locations"].take();
    report
}

#[test]
#[ignore = "needs a JDK, python3 and pypy3; for all programs also kotlinc"]
fn warm_and_cold_give_the_same_report() {
    let mut checks = checks();
    if std::env::var("JUSAWI_WARM_PROGRAMS").as_deref() != Ok("all") {
        // Cold runs of yut, and builds of Kotlin, take minutes.
        checks.retain(|it| it[0] == "roll" && !it[it.len() - 1].ends_with(".kt"));
        let step = checks.len() / SAMPLE;
        checks = checks.into_iter().step_by(step).take(SAMPLE).collect();
    }
    assert!(checks.len() >= SAMPLE);
    let differences = checks.iter().flat_map(|arguments| {
        let cold = report(arguments, "off");
        let is_python = arguments[arguments.len() - 1].ends_with(".py");
        let switches = ["on", "no-fork"]
            .into_iter()
            .take(if is_python { 2 } else { 1 });
        switches.filter_map(move |switch| {
            let warm = report(arguments, switch);
            (warm != cold).then(|| format!("{arguments:?}\n{switch}: {warm}\noff: {cold}"))
        })
    });
    let differences: Vec<String> = differences.collect();
    assert!(differences.is_empty(), "{}", differences.join("\n\n"));
}
