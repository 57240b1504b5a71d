//! Every way of saving an input gives the clean file's case, wherever its reads happen to end.

use std::io::{self, Read};

use jusawi::{ErrorKind, Site, roll, yut};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const BOARD: &str = "3 4 16\n2 2 5 5\n3 2 2 5\n3 3 6 1\n";
const GAME: &str = "5 3 4 5 2 1 4 3 2 5\n";

/// Gives a few bytes a read.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = self.1.min(bytes.len());
        self.0.read(&mut bytes[..count])
    }
}

fn full_width(text: &str) -> String {
    let widen = |digit: u32| char::from_u32('０' as u32 + digit);
    text.chars()
        .map(|letter| letter.to_digit(10).and_then(widen).unwrap_or(letter))
        .collect()
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn spellings(clean: &str) -> Vec<String> {
    let mut texts = vec![
        clean.to_owned(),
        clean.trim_end().to_owned(),
        clean.replace('\n', " "),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \t\n"),
        format!("\n \n,,,\n{}", clean.replace('\n', "\n\n")),
        format!("{clean}\u{1a}"),
        format!("```text\n{clean}```\n"),
        full_width(clean),
        each_line(clean, |line| format!("  \u{200b}{line}")),
        each_line(clean, |line| format!("[{}]", line.replace(' ', ", "))),
        each_line(clean, |line| format!("{{{}}},", line.replace(' ', ","))),
        each_line(clean, |line| format!("\"{}\"", line.replace(' ', "\";\""))),
        format!("[{}]", clean.trim_end().replace([' ', '\n'], ", ")),
        format!("[[{}]]", clean.trim_end().replace('\n', "], [")),
    ];
    for space in [
        "\t",
        ",",
        ", ",
        ";",
        "   ",
        "\u{a0}",
        "\u{3000}",
        "\u{200b}",
        " \u{200b}",
        "\u{feff} ",
        "，",
    ] {
        texts.push(clean.replace(' ', space));
    }
    for title in [
        "예제 입력 1 복사",
        "1번",
        "23288 주사위 굴리기 2\n\n[예제 1]",
        "Sample Input 1",
        "# 1",
        "입력\n----",
    ] {
        texts.push(format!("{title}\n{clean}"));
    }
    texts.push(format!(
        "예제 입력 １\n{}",
        full_width(&clean.replace(' ', "\u{3000}"))
    ));
    texts
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let mut files = vec![
        text.into(),
        windows.clone().into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    if text.starts_with(|letter: char| letter.is_ascii()) {
        files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
    }
    if let (cp949, _, false) = encoding_rs::EUC_KR.encode(&windows) {
        files.push(cp949.into());
    }
    files
}

#[test]
fn boards() {
    let clean =
        roll::Case::new(&[[2, 2, 5, 5], [3, 2, 2, 5], [3, 3, 6, 1]], 16, Site::Boj).unwrap();
    let mut texts = spellings(BOARD);
    texts.extend(
        [
            "3 4 16\n2255\n3225\n3361",
            "3 4 16\n2255 \n3 2 2 5\n３３６１\n",
            "3 4 16 2255 3225 3361\n",
            "3 4 16\n[[2, 2, 5, 5], [3, 2, 2, 5], [3, 3, 6, 1]]\n",
            "3 4 16\n[\n  [2, 2, 5, 5],\n  [3, 2, 2, 5],\n  [3, 3, 6, 1],\n]\n",
            "03 04 016\n02 02 05 05\n3 2 2 5\n3 3 6 1\n",
        ]
        .map(String::from),
    );
    for text in texts {
        for file in encodings(&text) {
            for size in [1, 2, 3, 1000] {
                let case = roll::Case::read(Trickle(&file, size), Site::Boj);
                assert_eq!(
                    case.as_ref().ok(),
                    Some(&clean),
                    "{text:?} as {file:?}: {case:?}"
                );
            }
        }
    }
}

#[test]
fn codetree_boards() {
    let clean = roll::Case::new(&[[1, 6], [4, 4]], 12, Site::Codetree).unwrap();
    for text in spellings("2 12\n1 6\n4 4\n") {
        assert_eq!(
            roll::Case::parse(&text, Site::Codetree).ok().as_ref(),
            Some(&clean),
            "{text:?}"
        );
    }
}

#[test]
fn commas_throughout_are_no_thousands_separators() {
    let case = roll::Case::parse("2,2,100\n1,1\n1,1\n", Site::Boj).unwrap();
    assert_eq!(case.move_count(), 100);
}

#[test]
fn games() {
    let clean = yut::Case::new(&[5, 3, 4, 5, 2, 1, 4, 3, 2, 5]).unwrap();
    let mut texts = spellings(GAME);
    texts.extend([
        GAME.replace(' ', ""),
        GAME.replace(' ', "\n"),
        "5 3 4 5\n2 1 4 3\n2 5".into(),
    ]);
    for text in texts {
        for file in encodings(&text) {
            let case = yut::Case::parse(&file);
            assert_eq!(
                case.as_ref().ok(),
                Some(&clean),
                "{text:?} as {file:?}: {case:?}"
            );
        }
    }
}

fn wide_boards() -> impl Strategy<Value = Vec<Vec<u8>>> {
    let widths = prop_oneof![
        2..=40_usize,
        62..=66_usize,
        126..=131_usize,
        250..=700_usize
    ];
    widths.prop_flat_map(|columns| {
        prop::collection::vec(prop::collection::vec(1..=9_u8, columns), 2..=6)
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(500) })]

    #[test]
    fn wide_rows_across_the_ends_of_reads(
        board in wide_boards(),
        space in prop::sample::select(&[" ", "\t", ",", ", ", "\u{a0}"][..]),
        ending in prop::sample::select(&["\n", "\r\n", " \n", " \r\n\r\n", " "][..]),
        size in 1..1000_usize,
    ) {
        let case = roll::Case::new(&board, 7, Site::Boj).unwrap();
        let text = case.to_string().replace(' ', space).replace('\n', ending);
        prop_assert_eq!(roll::Case::read(Trickle(text.as_bytes(), size), Site::Boj).unwrap(), case);
    }

    #[test]
    fn a_bad_cell_is_found_where_it_is(
        board in wide_boards(),
        place in any::<[prop::sample::Index; 2]>(),
        bad in prop::sample::select(&b"0:/x-\x00"[..]),
        size in 1..3000_usize,
    ) {
        let (row, column) = (place[0].index(board.len()), place[1].index(board[0].len()));
        let mut text = roll::Case::new(&board, 7, Site::Boj).unwrap().to_string().into_bytes();
        let offset = text.len() - (board.len() - row) * 2 * board[0].len() + 2 * column;
        text[offset] = bad;
        let error = roll::Case::read(Trickle(&text, size), Site::Boj).unwrap_err();
        prop_assert_eq!((error.line(), error.column()), (Some(row as u64 + 2), Some(2 * column as u64 + 1)));
    }

    #[test]
    fn a_cell_moved_to_another_row_is_never_reflowed(mut board in wide_boards(), rows in any::<[prop::sample::Index; 2]>()) {
        let (columns, from) = (board[0].len(), rows[0].index(board.len()));
        let to = (from + 1 + rows[1].index(board.len() - 1)) % board.len();
        let cell = board[from].pop().unwrap();
        board[to].push(cell);
        let mut text = format!("{} {columns} 7\n", board.len());
        for row in &board {
            text += &(row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n");
        }
        let error = roll::Case::parse(text, Site::Boj).unwrap_err();
        let kind = if from < to { ErrorKind::TooFew } else { ErrorKind::TooMany };
        prop_assert_eq!((error.kind(), error.line()), (kind, Some(from.min(to) as u64 + 2)));
    }

    /// Whatever is done to a file, it is refused with a place, or its digits are read in order.
    #[test]
    fn damage_never_panics_or_invents(edits in prop::collection::vec((0..BOARD.len(), any::<u8>(), any::<bool>()), 1..4)) {
        let mut text = BOARD.as_bytes().to_vec();
        for (offset, byte, inserted) in edits {
            let byte = *b" \n\r,[]1290.-".get(usize::from(byte) / 16).unwrap_or(&byte.wrapping_mul(37));
            text.splice(offset..offset + usize::from(!inserted), [byte]);
        }
        let digits = |text: &[u8]| text.iter().copied().filter(|byte| (b'1'..=b'9').contains(byte)).collect::<Vec<_>>();
        match roll::Case::parse(&text, Site::Boj) {
            Ok(case) => prop_assert_eq!(digits(case.to_string().as_bytes()), digits(&text)),
            Err(error) => prop_assert!(error.line().is_some() && error.column().is_some()),
        }
    }
}
