//! A puzzle that has only the required trait gets `solve`, `gen` and `check`.

use std::fs;
use std::process::ExitCode;

use clap::{Args, Command, FromArgMatches};

use super::check::{self, Abilities};
use super::{generate, solve};
use crate::puzzle::toy::Sum;

fn parsed<A: Args + FromArgMatches>(words: &[&str]) -> A {
    let command = A::augment_args(Command::new("jusawi").no_binary_name(true));
    A::from_arg_matches(&command.get_matches_from(words)).unwrap()
}

#[test]
fn the_toy_puzzle_is_generated_solved_and_checked() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |name: &str, contents: &[u8]| {
        let path = folder.path().join(name);
        fs::write(&path, contents).unwrap();
        path.to_str().unwrap().to_owned()
    };

    let (mut input, mut answer) = (Vec::new(), Vec::new());
    generate::run(Sum, &parsed(&["--seed", "3"]), &mut input).unwrap();
    solve::run_plain(Sum, &parsed(&[&saved("in.txt", &input)]), &mut answer).unwrap();
    let numbers = str::from_utf8(&input).unwrap().split_whitespace();
    let sum: u32 = numbers.map(|it| it.parse::<u32>().unwrap()).sum();
    assert_eq!(answer, format!("{sum}\n").as_bytes());

    for (skipped, code, expected) in [
        (0, 0, r#""verdict":"accepted""#),
        (77, 1, r#""input":"77\n""#),
    ] {
        let program = format!(
            "fn main() {{
                let text = std::io::read_to_string(std::io::stdin()).unwrap();
                let numbers = text.split_whitespace().map(|it| it.parse::<u32>().unwrap());
                println!(\"{{}}\", numbers.filter(|&it| it != {skipped}).sum::<u32>());
            }}"
        );
        let (args, mut report) = (
            parsed(&[&saved("sum.rs", program.as_bytes()), "--json"]),
            Vec::new(),
        );
        let ended = check::run(Sum, &Abilities::NONE, &args, &mut report).unwrap();
        let report = String::from_utf8(report).unwrap();
        assert!(
            ended == ExitCode::from(code) && report.contains(expected),
            "{report}"
        );
    }
}
