//! Real programs with a bug in their code, and the diagnosis that each must get.

use std::fs;

use serde_json::Value;

fn diagnosis_of(puzzle: &str, path: &str) -> Value {
    let run = crate::common::jusawi(&["check", puzzle, path, "--json"], "");
    assert_eq!(run.code, Some(1), "{path} was not caught: {run:?}");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert!(report["runs"].as_u64().unwrap() <= 300, "{report}");

    // The ids are a model of the program: `solve` must print what it printed.
    let (diagnosis, found) = (&report["diagnosis"], &report["counterexample"]);
    let ids = ids(diagnosis);
    if !ids.is_empty() && report["verdict"] == "wrong-answer" {
        let mut arguments = vec!["solve", puzzle];
        arguments.extend(ids.split(' ').flat_map(|id| ["--mistake", id]));
        let solved = crate::common::jusawi(&arguments, found["input"].as_str().unwrap());
        assert!(
            found["got"] == solved.stdout.trim() || solved.stderr.contains("undefined"),
            "{report}"
        );
    }
    diagnosis.clone()
}

fn ids(diagnosis: &Value) -> String {
    let ids = diagnosis["mistakes"].as_array().into_iter().flatten();
    ids.map(|id| id.as_str().unwrap())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
#[ignore = "needs g++, a JDK, node and python3"]
fn listed_mistakes_are_named_in_real_programs() {
    for (puzzle, path, name) in [
        (
            "roll",
            "tests/programs/wrong/NegativeModulo.java",
            "negative-modulo",
        ),
        (
            "roll",
            "tests/programs/wrong/bottom_face_only.py",
            "bottom-face-only:table=",
        ),
        (
            "roll",
            "src/puzzles/roll/package/die_spins_on_turn.cpp",
            "die-spins-on-turn",
        ),
        ("yut", "tests/programs/wrong/no_blocking.c", "no-blocking"),
        (
            "yut",
            "tests/programs/wrong/finish_holds_one.js",
            "finish-holds-one",
        ),
        (
            "yut",
            "src/puzzles/yut/package/finished_piece_moves.cpp",
            "finished-piece-moves",
        ),
    ] {
        let named = ids(&diagnosis_of(puzzle, path));
        assert!(
            named == name || name.ends_with('=') && named.starts_with(name),
            "{path}: {named}"
        );
    }
}

/// `expected.tsv` holds the stage and the ids that each program gets, `-` for none. They were
/// compared with the bug that its author describes in `labels.tsv`.
fn assert_blind_set(set: &str) {
    let folder = format!("tests/programs/blind/{set}");
    let [labels, expected] = ["labels", "expected"]
        .map(|name| fs::read_to_string(format!("{folder}/{name}.tsv")).unwrap());
    assert_eq!(labels.lines().count(), expected.lines().count());
    let (mut programs, mut placed_as_labelled, mut named) = (0, 0, 0);
    for (label, wanted) in labels.lines().zip(expected.lines()).skip(1) {
        let label: Vec<&str> = label.split('\t').collect();
        let diagnosis = diagnosis_of(
            label[0].split('/').next().unwrap(),
            &format!("{folder}/{}", label[0]),
        );
        let (stage, ids) = (diagnosis["stage"].as_str().unwrap_or("-"), ids(&diagnosis));
        assert_eq!(
            [label[0], stage, if ids.is_empty() { "-" } else { &ids }].join("\t"),
            wanted
        );
        programs += 1;
        placed_as_labelled += usize::from(stage == label[1]);
        named += usize::from(!ids.is_empty());
    }
    println!(
        "{set} set: {programs} caught, {placed_as_labelled} in the labelled stage, {named} named"
    );
}

#[test]
#[ignore = "needs g++, a JDK and python3"]
fn programs_written_without_the_catalogue_get_their_diagnoses() {
    // One after the other: a check that has to share its cores may be cut short by its clock.
    for set in ["first", "second", "third", "fourth"] {
        assert_blind_set(set);
    }
}
