//! `jusawi rules`.
#![cfg(feature = "cli")]

use crate::common::jusawi;

#[test]
fn the_worked_example_is_an_input_with_the_stated_answer() {
    for (puzzle, site) in [("roll", "boj"), ("roll", "codetree"), ("yut", "boj")] {
        let rules = jusawi(&["rules", puzzle, "--site", site], "");
        let (_, example) = rules.success().split_once("Worked example\n\n").unwrap();
        let (input, moves) = example.split_once("\n\n").unwrap();
        let solved = jusawi(&["solve", puzzle, "--site", site], input);
        assert!(
            moves.contains(&format!("The answer is {}.", solved.success().trim())),
            "{moves}"
        );
    }
}

#[test]
fn each_site_has_its_own_die() {
    for (site, north) in [("boj", "[2]"), ("codetree", "[5]")] {
        let rules = jusawi(&["rules", "roll", "--site", site], "");
        let first_face = rules
            .success()
            .split_whitespace()
            .find(|word| word.starts_with('['));
        assert_eq!(first_face, Some(north));
    }
}

#[test]
fn each_site_has_its_own_title() {
    for (puzzle, site, title) in [
        ("roll", "boj", "주사위 굴리기 2 (roll, 23288번)"),
        (
            "roll",
            "codetree",
            "정육면체 한번 더 굴리기 (roll, 코드트리)",
        ),
        ("yut", "codetree", "윷놀이 사기단 (yut, 코드트리)"),
    ] {
        let rules = jusawi(&["rules", puzzle, "--site", site, "--lang", "ko"], "");
        assert_eq!(rules.success().lines().next(), Some(title));
    }
}

#[test]
fn the_drawn_board_has_each_square_once() {
    let rules = jusawi(&["rules", "yut"], "");
    let board = rules
        .success()
        .split("\n\n")
        .find(|part| part.contains("->"))
        .unwrap();
    let mut drawn: Vec<u8> = (board.split(|letter: char| !letter.is_ascii_digit()))
        .filter_map(|number| number.parse::<u8>().ok())
        .collect();
    let mut squares: Vec<u8> = (2..=40)
        .step_by(2)
        .chain([13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35])
        .collect();
    drawn.sort_unstable();
    squares.sort_unstable();
    assert_eq!(drawn, squares);
}

#[test]
fn both_languages_fit_eighty_columns() {
    for (puzzle, lang) in [("roll", "en"), ("roll", "ko"), ("yut", "en"), ("yut", "ko")] {
        for line in jusawi(&["rules", puzzle, "--lang", lang], "")
            .success()
            .lines()
        {
            let hangul = line
                .chars()
                .filter(|letter| ('가'..='힣').contains(letter))
                .count();
            assert!(line.chars().count() + hangul < 80, "{line}");
        }
    }
}
