//! `jusawi solve --batch`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::thread;

use crate::common::{command, jusawi};
use jusawi::yut;

const BOARD: &str = "3 4 6\n2 2 5 5\n3 2 2 5\n3 3 6 1\n";
const GAME: &str = "5 5 5 5 5 5 5 1 1 1\n";

#[test]
fn a_batch_gives_an_answer_a_line() {
    let boards = format!("{BOARD}2 2 1 3 3 3 3\n\n{BOARD}");
    assert_eq!(
        jusawi(&["solve", "roll", "--batch"], boards).success(),
        "49\n12\n49\n"
    );
    let games = format!("{GAME}\r\n1111111115\r\n[4, 5, 3, 1, 1, 2, 1, 1, 1, 1]");
    assert_eq!(
        jusawi(&["solve", "yut", "--batch"], games).success(),
        "138\n113\n284\n"
    );
    let titled = format!("Game 1\n{GAME}Game 2\n{GAME}");
    assert_eq!(
        jusawi(&["solve", "yut", "--batch"], titled).success(),
        "138\n138\n"
    );
    assert!(
        jusawi(&["solve", "yut", "--batch"], "\n")
            .refusal()
            .contains("empty")
    );
}

#[test]
fn a_bad_case_keeps_the_earlier_answers_and_is_named() {
    for (puzzle, input, answers, place) in [
        (
            "roll",
            format!("{BOARD}2 2 1\n1 1\n1\n{BOARD}"),
            "49\n",
            "case 2, line 7, column 2",
        ),
        (
            "roll",
            format!("{BOARD}2 2 1\n1 1\n"),
            "49\n",
            "case 2, line 7, column 1",
        ),
        (
            "yut",
            format!("{GAME}{GAME}1 2 3 4 5\n1 2 3 4 5\n"),
            "138\n138\n",
            "case 3, line 3, column 10",
        ),
        // Skipping it as a title would shift every later answer by a line.
        (
            "yut",
            format!("{GAME}oops\n{GAME}"),
            "138\n",
            "case 2, line 2, column 1",
        ),
    ] {
        let run = jusawi(&["solve", puzzle, "--batch"], &input);
        assert_eq!((run.code, &*run.stdout), (Some(2), answers), "{input}");
        assert!(run.stderr.contains(place), "{run:?}");
    }
}

/// Long enough for the table of all games to take over.
fn many_games() -> Vec<yut::Case> {
    let game = |code: u64| {
        std::array::from_fn::<_, 10, _>(|place| (code / 5_u64.pow(place as u32) % 5) as u8 + 1)
    };
    (0..6000)
        .map(|index| yut::Case::new(&game(index * 6_035_489)).unwrap())
        .collect()
}

#[test]
fn a_long_batch_agrees_with_the_search_in_any_spelling() {
    let (mut input, mut answers) = (String::new(), String::new());
    for (index, game) in many_games().iter().enumerate() {
        let line = game.to_string();
        input += &match index / 500 % 6 {
            0 => line.replace('\n', "\r\n"),
            1 => line.replace(' ', ""),
            2 => line.replace('\n', " \n"),
            3 if index % 7 == 0 => format!("[{}]\n\n", line.trim_end().replace(' ', ", ")),
            _ => line,
        };
        answers += &format!("{}\n", game.solve());
    }
    assert!(jusawi(&["solve", "yut", "--batch"], &input).success() == answers);

    let place = format!("case 6001, line {}, column", input.lines().count() + 1);
    for bad in [
        "1 2 3 4 5 1 2 3 4 6",
        "1 2 3 4 5 0 2 3 4 5",
        "1 2 3 4 5 1 2 3 4 5 1",
        "1 2 3 4 5 1 2 3.4 5",
    ] {
        let run = jusawi(
            &["solve", "yut", "--batch"],
            format!("{input}{bad}\n{GAME}"),
        );
        assert!(run.code == Some(2) && run.stdout == answers);
        assert!(run.stderr.contains(&place), "{}", run.stderr);
    }
}

#[test]
fn a_long_batch_still_obeys_its_options() {
    let games = GAME.repeat(6000);
    let mistaken = jusawi(
        &[
            "solve",
            "yut",
            "--batch",
            "--mistake",
            "finished-piece-moves",
        ],
        &games,
    );
    assert!(mistaken.success() == "178\n".repeat(6000));
    let alone = yut::Case::parse(GAME)
        .unwrap()
        .with_pieces(1)
        .unwrap()
        .solve();
    assert!(
        jusawi(&["solve", "yut", "--batch", "--pieces", "1"], &games).success()
            == format!("{alone}\n").repeat(6000)
    );
    let run = jusawi(
        &["solve", "yut", "--batch", "--strict"],
        games + &GAME.replace('\n', "\r\n"),
    );
    assert!(
        run.stderr.contains("case 6001, line 6001, column 20"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_batch_answers_each_case_before_the_next_is_sent() {
    for (puzzle, case, answer) in [("roll", BOARD, "49"), ("yut", "5555555111\r\n\r\n", "138")] {
        let mut child = command()
            .args(["solve", puzzle, "--batch"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut input, mut lines) = (
            child.stdin.take().unwrap(),
            BufReader::new(child.stdout.take().unwrap()).lines(),
        );
        for _ in 0..3 {
            input.write_all(case.as_bytes()).unwrap();
            assert_eq!(lines.next().unwrap().unwrap(), answer);
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_batch_quietly() {
    let mut solve = command();
    solve
        .args(["solve", "roll", "--batch"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = solve.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    drop(child.stdout.take());
    thread::spawn(move || while input.write_all(BOARD.as_bytes()).is_ok() {});
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}
