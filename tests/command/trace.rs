//! `jusawi trace`, as a table and as JSON.
#![cfg(feature = "cli")]

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::common::{command, jusawi, run};
use serde_json::{Value, json};

const BOARD: &str = "2 2 3\n5 4\n1 5\n";
const ENDLESS: &str = "2 2 1000000000000000000\n5 4\n1 5\n";
const GAME: &str = "1 1 1 3 2 5 5 5 4 5\n";

fn output(line: &str, input: &str) -> String {
    let arguments: Vec<&str> = line.split(' ').collect();
    jusawi(&arguments, input).success().to_owned()
}

fn objects(options: &str, input: &str) -> Vec<Value> {
    let lines = output(&format!("trace {options} --json"), input);
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn answer(options: &str, input: &str) -> String {
    output(&format!("solve {options}"), input).trim().to_owned()
}

#[test]
fn a_roll_move_has_every_key() {
    let first = json!({
        "move": 1, "from": [1, 1], "to": [1, 2], "heading": "east", "bounced": false,
        "die": {"top": 4, "bottom": 3, "north": 2, "south": 5, "east": 1, "west": 6},
        "value": 4, "region_size": 1, "turn": "counter-clockwise", "next_heading": "north",
        "gain": 4, "total": "4",
    });
    assert_eq!(objects("roll", BOARD)[0], first);
    assert_eq!(objects("roll --lang ko", BOARD), objects("roll", BOARD));
}

#[test]
fn a_yut_move_names_its_squares_and_what_was_blocked() {
    let moves = objects("yut --rolls 2", "5 2");
    let second = json!({
        "move": 2, "roll": 2, "piece": 1, "from": "10", "to": "inner-16", "shortcut": true,
        "blocked": [], "pieces": ["inner-16", "start", "start", "start"], "gain": 16, "total": "26",
    });
    assert_eq!(moves[1], second);
    let blocked = json!([{"piece": 2, "from": "start", "to": "2", "by": 1}]);
    assert_eq!(objects("yut --rolls 2", "1 1")[1]["blocked"], blocked);
}

#[test]
fn a_row_gives_the_turn_with_its_reason() {
    let table = output("trace roll", BOARD);
    let row = table.lines().find(|line| line.contains("bounce")).unwrap();
    assert_eq!(
        row.split_whitespace().collect::<Vec<_>>().join(" "),
        "2 (2, 2) south bounce 2 5 3 4 1 6 5 1 5 9 bottom 5 = cell 5: straight"
    );
    assert!(table.ends_with("\nAnswer: 13\n"), "{table}");
}

#[test]
fn columns_line_up_in_hangul() {
    let width = |text: &str| {
        text.chars()
            .map(|letter| 1 + usize::from(!letter.is_ascii()))
            .sum()
    };
    let table = output("trace yut --lang ko --mistake two-forties", GAME);
    let dividers: Vec<usize> = (table.lines())
        .filter(|line| line.starts_with([' ', '>']))
        .filter_map(|line| Some(width(&line[..line.find(['|', '*'])?])))
        .collect();
    assert_eq!(dividers, [dividers[0]; 11], "{table}");
}

#[test]
fn colour_needs_asking_for_off_a_terminal_and_yields_to_no_color() {
    let coloured = |variables: &[(&str, &str)]| {
        let mut command = command();
        command
            .args(["trace", "roll"])
            .env_remove("NO_COLOR")
            .envs(variables.iter().copied());
        run(&mut command, BOARD).success().contains('\u{1b}')
    };
    assert!(!coloured(&[]));
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn an_endless_trace_ends_quietly_when_its_reader_leaves() {
    for arguments in [&["trace", "roll"][..], &["trace", "roll", "--json"]] {
        let mut command = command();
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(ENDLESS.as_bytes())
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert_eq!(lines.take(3000).count(), 3000);
        let ending = child.wait_with_output().unwrap();
        assert_eq!((ending.status.code(), ending.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn a_window_is_the_same_moves_however_far_ahead() {
    let long = "2 2 500\n5 4\n1 5\n";
    for options in ["roll", "roll --mistake die-never-rolls"] {
        let whole = objects(options, long);
        for (first, last) in [(1, 1), (2, 3), (333, 340), (500, 500)] {
            let window = objects(&format!("{options} --from {first} --to {last}"), long);
            assert_eq!(window, whole[first - 1..last]);
        }
    }
    let end = objects("roll --from 1000000000000000000", ENDLESS);
    assert_eq!(end.len(), 1);
    assert_eq!(end[0]["total"], answer("roll", ENDLESS));
}

#[test]
fn a_window_without_moves_is_refused() {
    for (options, cause) in [
        (&["--from", "4"][..], "the last move is 3"),
        (&["--from", "18446744073709551615"], "the last move is 3"),
        (&["--from", "0"], "from 1"),
        (&["--from", "3", "--to", "2"], "comes before"),
    ] {
        let run = jusawi(&[&["trace", "roll"], options].concat(), BOARD);
        assert!(run.refusal().contains(cause), "{run:?}");
    }
}

#[test]
fn two_plays_mark_where_they_part_and_end_on_both_answers() {
    for (puzzle, mistake, input, headline) in [
        (
            "roll",
            "north-south-swapped",
            BOARD,
            "The two plays first differ at move 2.",
        ),
        ("yut", "two-forties", GAME, "Too high"),
        ("yut", "thirties-block", "1 1 1 1 2 5 5 5 4 2", "Too low"),
        (
            "yut",
            "finished-piece-moves",
            "5 5 5 5 5 5 5 1 1 1",
            "Too high",
        ),
        (
            "yut",
            "blocked-move-passes",
            "1 1 1 1 3 1 1 2 2 1",
            "Too high",
        ),
    ] {
        let options = format!("{puzzle} --mistake {mistake}");
        let moves = objects(&options, input);
        let last = moves.last().unwrap();
        assert_eq!(last["total"], answer(&options, input));
        assert_eq!(last["right"]["total"], answer(puzzle, input));

        let table = output(&format!("trace {options}"), input);
        assert!(table.contains(headline), "{table}");
        let marked = table
            .lines()
            .filter_map(|line| line.strip_prefix('>')?.split_whitespace().next());
        let parts = moves
            .iter()
            .filter(|it| it["parts"] == true)
            .map(|it| it["move"].to_string());
        assert_eq!([marked.collect::<String>()], parts.collect::<Vec<_>>()[..]);
    }
}

#[test]
fn a_first_move_that_does_not_roll_keeps_the_starting_faces() {
    let first = &objects("roll --mistake first-move-not-rolled", BOARD)[0];
    let at_start = json!({"top": 1, "bottom": 6, "north": 2, "south": 5, "east": 3, "west": 4});
    assert_eq!((&first["die"], &first["to"]), (&at_start, &json!([1, 2])));
}

#[test]
fn a_yut_answer_that_is_too_low_says_where_the_wrong_play_chose_differently() {
    let (options, game) = ("yut --mistake thirties-block", "3 5 1 2 4 5 5 1 1 1");
    let moves = objects(options, game);
    let differs = |it: &&Value| it["from"] != it["right"]["from"];
    let fork = &moves.iter().find(differs).unwrap()["move"];
    let table = output(&format!("trace {options}"), game).replace('\n', " ");
    assert!(
        table.contains(&format!("chooses differently from move {fork} on")),
        "{table}"
    );
}

#[test]
fn rules_that_leave_no_game_say_why_the_answer_is_zero() {
    let table = output(
        "trace yut --mistake finish-holds-one",
        "5 5 5 5 5 5 5 5 5 5",
    );
    assert!(table.contains("no game gets through"), "{table}");
    assert!(table.ends_with("gives: 0.\n"), "{table}");
}

#[test]
fn the_illegal_move_ends_on_an_occupied_square() {
    let moves = objects("yut --mistake two-forties", GAME);
    let illegal = moves.iter().find(|it| it["parts"] == true).unwrap();
    let pieces = illegal["pieces"].as_array().unwrap();
    assert_eq!(pieces.iter().filter(|&square| square == "40").count(), 2);
}

#[test]
fn a_play_that_runs_off_a_table_has_no_total() {
    let moves = objects("roll --mistake negative-modulo", "2 2 3\n1 4\n1 7\n");
    assert_eq!(
        (&moves[2]["ended"], &moves[2]["total"]),
        (&json!(true), &Value::Null)
    );
    assert!(moves[2]["right"]["total"].is_string());
}
