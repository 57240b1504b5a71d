//! `jusawi fix`: its patches, the bytes that it writes, and what it says without a patch.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::common::{Run, jusawi};

const RIGHT_ROLL: &str = include_str!("../programs/right/roll.py");

fn run_fix(puzzle: &str, file: &str, more: &[&str]) -> Run {
    let arguments = ["fix", puzzle, file, "--no-deadline"];
    jusawi(&[&arguments, more].concat(), "")
}

/// The object of a run that must have found a patch.
fn fixed(puzzle: &str, file: &str, more: &[&str]) -> Value {
    let run = run_fix(puzzle, file, &[&["--json", "--runs", "12"], more].concat());
    let object: Value = serde_json::from_str(run.success()).unwrap();
    assert_eq!(object["result"], "fixed");
    assert!(object["fresh_inputs"].as_u64().unwrap() >= 16);
    object
}

fn edits(object: &Value) -> Vec<(u64, &str)> {
    let edits = object["edits"].as_array().unwrap().iter();
    edits
        .map(|it| {
            (
                it["line"].as_u64().unwrap(),
                it["new"].as_str().unwrap().trim(),
            )
        })
        .collect()
}

#[test]
fn the_source_is_never_the_output() {
    let file = "tests/programs/right/roll.py";
    assert!(
        run_fix("roll", file, &["-o", file])
            .refusal()
            .contains("will not be overwritten")
    );
    assert!(
        run_fix("roll", file, &["-o", "-"])
            .refusal()
            .contains("needs a file's name")
    );
    assert!(
        run_fix("roll", "missing.py", &[])
            .refusal()
            .contains("cannot read")
    );
}

#[test]
fn a_language_that_we_cannot_edit_gets_the_check_and_no_fix() {
    let run = run_fix("roll", "tests/programs/wrong/keeps_heading_at_wall.rs", &[]);
    assert_eq!(run.code, Some(1), "{run:#?}");
    assert!(run.stdout.contains("expected"), "{run:#?}");
    assert!(
        run.stdout.contains("C, C++, Java and Python only"),
        "{run:#?}"
    );
}

#[test]
#[ignore = "needs g++"]
fn two_bugs_are_mended_together() {
    let object = fixed("roll", "tests/programs/fix/turn_and_wall.cpp", &[]);
    let wanted = [
        (
            10,
            "bool inside(int r, int c) { return r >= 0 && c >= 0 && r < n && c < m; }",
        ),
        (43, "else if (7 - top < board[r][c]) d = (d + 3) % 4;"),
    ];
    assert_eq!(edits(&object), wanted);
    assert!(
        object["edits"][1]["text"]
            .as_str()
            .unwrap()
            .contains("is -1, not 3")
    );
}

#[test]
#[ignore = "needs python3"]
fn a_missing_wall_test_is_borrowed_from_the_fill() {
    let object = fixed("roll", "tests/programs/fix/no_wall.py", &[]);
    let test = "if not inside(r + dr[d], c + dc[d]):\n        d = (d + 2) % 4";
    assert_eq!(edits(&object), [(25, test)]);
}

#[test]
#[ignore = "needs python3"]
fn a_roll_is_mended_in_the_function_that_makes_it() {
    let object = fixed("roll", "tests/programs/fix/roll_functions.py", &[]);
    let lines: Vec<_> = edits(&object).iter().map(|it| it.0).collect();
    assert_eq!(lines, [18]);
}

#[test]
fn a_blocked_move_is_made_to_end_the_play() {
    let object = fixed("yut", "tests/programs/fix/blocked_passes.c", &[]);
    let edits = edits(&object);
    assert_eq!(edits, [(20, "else return;")]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_roll_is_rewritten_only_if_no_smaller_change_will_do() {
    let object = fixed("roll", "tests/programs/fix/LostFace.java", &[]);
    let edits = edits(&object);
    assert!(
        edits.iter().all(|(line, _)| (13..=16).contains(line)),
        "{edits:?}"
    );
    let new_lines = edits.iter().map(|(_, new)| new.lines().count());
    assert!(new_lines.sum::<usize>() <= 2, "{edits:?}");
}

#[test]
fn an_undo_is_added_and_skipping_a_finished_piece_is_marked() {
    let object = fixed("yut", "tests/programs/fix/undo_and_finished.c", &[]);
    let edits = edits(&object);
    assert_eq!(edits.len(), 2, "{edits:?}");
    assert!(edits[0].1.ends_with("== 32) continue;"), "{edits:?}");
    assert_eq!(edits[1].1, "taken[from] = 1;");
    let optional = [0, 1].map(|at| object["edits"][at]["optional"].as_bool());
    assert_eq!(optional, [Some(true), Some(false)]);
}

#[test]
#[ignore = "needs python3"]
fn routes_that_meet_get_one_id_for_each_square() {
    let object = fixed("yut", "tests/programs/fix/routes_apart.py", &[]);
    let edits = edits(&object);
    assert!(
        edits[0].1.contains("[5, 21, 22, 23, 29, 30, 31, 20]"),
        "{edits:?}"
    );
    assert!(
        edits[1].1.starts_with("if square[route][at] not in"),
        "{edits:?}"
    );
}

#[test]
#[ignore = "needs python3, patch and git"]
fn the_diff_and_the_copy_keep_the_users_bytes() {
    // CP949, CRLF but for the first line, no final newline, and a debug print.
    let right = RIGHT_ROLL.replace("print(ans)\n", "print('끝')\nprint(ans)");
    let saved = |text: &str| {
        let text = text.replace('\n', "\r\n").replacen("\r\n", "\n", 1);
        encoding_rs::EUC_KR.encode(&text).0.into_owned()
    };
    let wrong = saved(&right.replace("7 - up < board", "7 - up <= board"));
    let folder = tempfile::tempdir().unwrap();
    let (source, copy) = (
        folder.path().join("내 풀이.py"),
        folder.path().join("copy.py"),
    );
    fs::write(&source, &wrong).unwrap();

    let arguments = ["fix", "roll", "--no-deadline", "--runs", "12", "-o"];
    let output = crate::common::command()
        .args(arguments)
        .args([&copy, &source])
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(
        output.status.success() && said.contains("Still to do by hand"),
        "{said}"
    );
    assert_eq!(fs::read(&source).unwrap(), wrong);
    assert_eq!(fs::read(&copy).unwrap(), saved(&right));

    fs::write(folder.path().join("fix.diff"), &output.stdout).unwrap();
    for tool in [
        &["patch", "--binary", "-i", "fix.diff"][..],
        &["git", "apply", "fix.diff"],
    ] {
        fs::write(&source, &wrong).unwrap();
        let applied = Command::new(tool[0])
            .args(&tool[1..])
            .current_dir(&folder)
            .output()
            .unwrap();
        assert!(applied.status.success(), "{applied:?}");
        assert_eq!(fs::read(&source).unwrap(), saved(&right), "{tool:?}");
    }
}

#[test]
#[ignore = "needs python3"]
fn without_a_patch_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.py");
    let cases = [
        ("right/roll.py", "already-right", 0),
        ("wrong/bottom_face_only.py", "no-fix", 1),
    ];
    for (file, result, code) in cases {
        let file = format!("tests/programs/{file}");
        let options = [
            "--json",
            "--runs",
            "12",
            "--search-time",
            "1",
            "-o",
            copy.to_str().unwrap(),
        ];
        let run = run_fix("roll", &file, &options);
        let object: Value = serde_json::from_str(&run.stdout).unwrap();
        assert_eq!(
            (object["result"].as_str(), run.code),
            (Some(result), Some(code))
        );
        assert!(edits(&object).is_empty() && !Path::new(&copy).exists());
    }
}

fn run_fix_on(name: &str, text: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, text).unwrap();
    let options = ["--runs", "12", "--search-time", "8"];
    run_fix("roll", file.to_str().unwrap(), &options)
}

/// A program with one bug, and `statement` at the start of each move.
fn wrong_turn_and(statement: &str) -> String {
    include_str!("../programs/fix/turn_and_wall.cpp")
        .replace("c <= m", "c < m")
        .replace("while (k--) {", &format!("while (k--) {{\n{statement}"))
}

#[test]
#[ignore = "needs g++"]
fn a_patch_that_leaves_an_overrun_is_withheld_with_the_reason() {
    // A stray read that changes no answer, so that no mutation is rewarded for mending it.
    let text = wrong_turn_and("volatile int unused = dr[k % 2 + 4];");
    let run = run_fix_on("roll.cpp", &text);
    assert_eq!(run.code, Some(1), "{run:#?}");
    assert!(run.stdout.contains("made its answers right"), "{run:#?}");
}

#[test]
#[ignore = "needs g++"]
fn a_sanitized_build_that_is_too_slow_neither_withholds_a_patch_nor_vouches_for_it() {
    let text = wrong_turn_and("#ifndef __OPTIMIZE__\nfor (volatile int on = 1; on;) {}\n#endif");
    let run = run_fix_on("roll.cpp", &text);
    let said = run.success();
    assert!(said.contains("(d + 3) % 4"), "{said}");
    assert!(!said.contains("memory and indexes"), "{said}");
}

#[test]
#[ignore = "needs python3"]
fn a_failure_that_only_a_warm_run_shows_withholds_no_patch() {
    // The worker's own frames count against this limit, but a new process has room.
    let tight = "import sys\ndef dive(depth): return depth and dive(depth - 1)\n\
                 sys.setrecursionlimit(30); dive(26); sys.setrecursionlimit(1000)\n";
    let wrong = RIGHT_ROLL.replace("7 - up < board", "7 - up <= board");
    let run = run_fix_on("roll.py", &format!("{tight}{wrong}"));
    assert!(run.success().contains("7 - up < board"), "{run:#?}");
}
