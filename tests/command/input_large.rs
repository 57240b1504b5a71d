//! Files large enough to be read on several threads.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom};

use crate::common::{Run, command, jusawi};
use jusawi::Site;
use jusawi::roll::Case;

const ROWS: usize = 4500;

/// Two cells in three show 1, so the answer counts a region that spans nearly every row.
fn board(columns: usize) -> Case {
    let mut seed = 1_u64;
    let mut value = |row: usize, column: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        if row + column < 12 || !(seed >> 40).is_multiple_of(3) {
            1
        } else {
            (seed >> 50) as u8 % 8 + 2
        }
    };
    let rows: Vec<Vec<u8>> = (0..ROWS)
        .map(|row| (0..columns).map(|column| value(row, column)).collect())
        .collect();
    let case = Case::new(&rows, 1, Site::Boj).unwrap();
    assert!(case.solve() > (ROWS * columns / 2) as u128);
    case
}

fn solve_file(text: impl AsRef<[u8]>, options: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.txt");
    fs::write(&path, text).unwrap();
    jusawi(
        &[&["solve", "roll", path.to_str().unwrap()], options].concat(),
        "",
    )
}

fn with_line(text: &str, number: usize, change: impl Fn(&str) -> String) -> String {
    let edit = |(index, line): (usize, &str)| {
        if index + 1 == number {
            change(line)
        } else {
            line.to_owned()
        }
    };
    text.split_inclusive('\n').enumerate().map(edit).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_answer() {
    for columns in [1000, 1024] {
        let case = board(columns);
        let (text, answer) = (case.to_string(), format!("{}\n", case.solve()));
        let windows = text.replace('\n', "\r\n");
        for saved in [
            text.trim_end().to_owned(),
            format!("\u{feff}제목\r\n{windows}"),
            text.replace('\n', " \n"),
            text.replace(' ', ","),
            with_line(&text, 3000, |line| format!("\n {line}")),
            with_line(&windows, 4400, |line| line.replace('\r', " ")),
        ] {
            assert_eq!(solve_file(saved, &[]).success(), answer);
        }
        assert_eq!(jusawi(&["solve", "roll"], &text).success(), answer);
        assert_eq!(
            solve_file(text.repeat(2), &["--batch"]).success(),
            answer.repeat(2)
        );
    }
}

#[test]
fn standard_input_is_read_from_where_it_stands() {
    let case = board(1000);
    // A whole row's length, so that a reader that starts from 0 still finds rows where it looks.
    let consumed = "1 ".repeat(1000);
    let mut file = tempfile::tempfile().unwrap();
    std::io::Write::write_all(&mut file, format!("{consumed}{case}").as_bytes()).unwrap();
    file.seek(SeekFrom::Start(consumed.len() as u64)).unwrap();
    let output = command()
        .args(["solve", "roll"])
        .stdin::<File>(file)
        .output()
        .unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        format!("{}\n", case.solve())
    );
}

#[test]
fn the_first_error_deep_in_a_file_has_its_exact_place() {
    let text = board(1000).to_string().replace('\n', "\r\n");
    let spoil = |text: &str, number, column: usize| {
        with_line(text, number, |line| {
            format!("{}0{}", &line[..column - 1], &line[column..])
        })
    };
    for (saved, message) in [
        (spoil(&text, 4321, 777), "line 4321, column 777: found 0"),
        (spoil(&text, 2500, 1999), "line 2500, column 1999: found 0"),
        (
            spoil(&spoil(&text, 4400, 1), 4000, 3),
            "line 4000, column 3: found 0",
        ),
        (
            with_line(&text, 4300, |line| line[2..].to_owned()),
            "line 4300, column 1998: row 4299 has 999 cells",
        ),
        (
            text[..text.len() - 2001 * 100].to_owned(),
            "line 4402, column 1: the input ends after 4400 of",
        ),
    ] {
        let run = solve_file(saved, &[]);
        assert!(run.refusal().contains(message), "{run:?}");
    }
}
