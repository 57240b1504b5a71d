//! `jusawi solve`: answers, notes, `--mistake` and `--strict`.

use crate::common::jusawi;

const BOARD: &str = "3 4 6\n2 2 5 5\n3 2 2 5\n3 3 6 1\n";
const GAME: &str = "5 5 5 5 5 5 5 1 1 1\n";

#[test]
fn the_answer_and_nothing_else() {
    for arguments in [
        &["solve", "roll"][..],
        &["solve", "23288", "-"],
        &["solve", "roll", "--strict"],
    ] {
        let run = jusawi(arguments, BOARD);
        assert_eq!((run.success(), &*run.stderr), ("49\n", ""));
    }
    assert_eq!(
        jusawi(&["solve", "roll", "examples/roll.txt"], "").success(),
        "49\n"
    );
    assert_eq!(jusawi(&["solve", "yut"], GAME).success(), "138\n");
}

#[test]
fn no_moves_and_the_most_moves() {
    assert_eq!(
        jusawi(&["solve", "roll"], "2 2 0\n9 9\n9 9\n").success(),
        "0\n"
    );
    let run = jusawi(&["solve", "roll"], "2 2 1000000000000000000\n9 9\n9 9\n");
    assert_eq!(run.success(), "36000000000000000000\n");
}

#[test]
fn codetree_has_its_own_header_and_die() {
    assert_eq!(
        jusawi(&["solve", "roll"], "2 2 3\n5 4\n1 5\n").success(),
        "13\n"
    );
    assert_eq!(
        jusawi(&["solve", "roll", "--site", "codetree"], "2 3\n5 4\n1 5\n").success(),
        "10\n"
    );
}

#[test]
fn rolls_and_pieces_extend_yut_alone() {
    assert_eq!(
        jusawi(&["solve", "yut", "--rolls", "3", "--pieces", "1"], "5 3 4").success(),
        "69\n"
    );
    assert!(
        jusawi(&["solve", "yut"], "5 3 4")
            .refusal()
            .contains("--rolls")
    );
    assert!(
        jusawi(&["solve", "roll", "--pieces", "2"], BOARD)
            .refusal()
            .contains("for yut")
    );
    for [flag, value] in [
        ["--rolls", "0"],
        ["--rolls", "101"],
        ["--pieces", "0"],
        ["--pieces", "7"],
    ] {
        assert!(
            jusawi(&["solve", "yut", flag, value], GAME)
                .refusal()
                .contains(flag)
        );
    }
    assert!(
        jusawi(&["solve", "yut", "--strict", "--pieces", "3"], GAME)
            .refusal()
            .contains("--strict")
    );
}

#[test]
fn a_mistake_changes_the_answer_or_leaves_it_undefined() {
    let mistaken = |puzzle, id, input| jusawi(&["solve", puzzle, "--mistake", id], input);
    assert_eq!(
        mistaken("yut", "finished-piece-moves", GAME).success(),
        "178\n"
    );
    assert_eq!(
        mistaken("roll", "cell-value-only", "2 2 1\n1 1\n1 1\n").success(),
        "1\n"
    );
    assert!(
        mistaken("roll", "no-such", BOARD)
            .refusal()
            .contains("no-such")
    );
    let undefined = "2 2 3\n1 7\n1 7\n";
    assert!(
        mistaken("roll", "negative-modulo", undefined)
            .refusal()
            .contains("undefined")
    );

    let batch = format!("2 2 1\n1 1\n1 1\n{undefined}");
    let run = jusawi(
        &["solve", "roll", "--batch", "--mistake", "negative-modulo"],
        batch,
    );
    assert_eq!((run.code, &*run.stdout), (Some(2), "4\n"));
    assert!(
        run.stderr.contains("case 2: the answer is undefined"),
        "{run:?}"
    );
}

#[test]
fn liberties_get_a_note() {
    let run = jusawi(&["solve", "roll"], format!("예제 입력 1 복사\n{BOARD}"));
    assert_eq!(
        (run.success(), &*run.stderr),
        (
            "49\n",
            "note: skipped line 1 as a title: 예제 입력 1 복사\n"
        )
    );
    let run = jusawi(&["solve", "yut"], GAME.replace(' ', "\n"));
    assert_eq!(
        (run.success(), &*run.stderr),
        ("138\n", "note: read lines 1 to 10 as one game\n")
    );
}

#[test]
fn strict_takes_the_judges_format_and_limits_only() {
    let wide = format!("2 21 1\n{0}\n{0}\n", ["1"; 21].join(" "));
    for (puzzle, input, message) in [
        (
            "roll",
            BOARD.replace('\n', "\r\n"),
            "line 1, column 6: found a carriage return",
        ),
        (
            "roll",
            BOARD.replace('\n', " \n"),
            "line 1, column 7: found a line end",
        ),
        (
            "roll",
            BOARD.trim_end().into(),
            "line 4, column 8: found the end of the input",
        ),
        (
            "roll",
            format!("{BOARD}\n"),
            "line 5, column 1: found a line end",
        ),
        (
            "roll",
            format!(" {BOARD}"),
            "line 1, column 1: found a space",
        ),
        (
            "roll",
            format!("\u{feff}{BOARD}"),
            "line 1, column 1: found a byte-order mark",
        ),
        (
            "roll",
            format!("Title\n{BOARD}"),
            "line 1, column 1: found \"T\"",
        ),
        (
            "roll",
            BOARD.replace("5 5", "5  5"),
            "line 2, column 7: found a space",
        ),
        (
            "roll",
            BOARD.replace("5 5", "5\t5"),
            "line 2, column 6: found a tab",
        ),
        (
            "roll",
            BOARD.replace("5 5", "5 ５"),
            "line 2, column 7: found \"５\"",
        ),
        (
            "roll",
            BOARD.replace("5 5", "5 05"),
            "line 2, column 7: found 05",
        ),
        (
            "roll",
            BOARD.replace("2 2 5 5", "2255"),
            "line 2, column 1: found 2255",
        ),
        (
            "roll",
            "2 2 1 1 1 1 1\n".into(),
            "line 1, column 7: the header has 7 numbers",
        ),
        ("roll", "2 2 0\n1 1\n1 1\n".into(), "K from 1 to 1000"),
        ("roll", "2 2 1001\n1 1\n1 1\n".into(), "K from 1 to 1000"),
        ("roll", wide, "M from 2 to 20"),
        (
            "yut",
            GAME.replace(' ', "\n"),
            "line 1, column 2: found 1 roll,",
        ),
        (
            "yut",
            GAME.replace(' ', ","),
            "line 1, column 2: found \",\"",
        ),
    ] {
        jusawi(&["solve", puzzle], &input).success();
        let run = jusawi(&["solve", puzzle, "--strict"], &input);
        assert!(run.refusal().contains(message), "{input:?}: {run:?}");
    }
    let largest = format!(
        "20 20 1000\n{}",
        format!("{}\n", ["9"; 20].join(" ")).repeat(20)
    );
    assert_eq!(
        jusawi(&["solve", "roll", "--strict"], largest).success(),
        "3600000\n"
    );
}
