//! `jusawi check --watch`, driven as an editor would drive it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

const RIGHT: &str = include_str!("../programs/right/roll.rs");
const WRONG: &str = include_str!("../programs/wrong/keeps_heading_at_wall.rs");

/// Ends the command even when an assertion fails.
struct Watching(Child);

impl Drop for Watching {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[test]
fn each_save_is_checked_and_an_outdated_check_is_abandoned() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("a.rs");
    let save_by_renaming = |text: &str| {
        fs::write(folder.path().join("new"), text).unwrap();
        fs::rename(folder.path().join("new"), &source).unwrap();
    };
    save_by_renaming(WRONG);
    let mut command = crate::common::command();
    command.args([
        "check",
        "roll",
        "--watch",
        "--runs",
        "20",
        "--time-limit",
        "3000",
    ]);
    command
        .arg(&source)
        .env("TMPDIR", folder.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut watching = Watching(command.spawn().unwrap());
    let lines = BufReader::new(watching.0.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let mut news = lines.filter(|line| line.starts_with("That input") || line.contains("a.rs: "));
    let mut expect = |words: &str| {
        let line = news.next().unwrap();
        assert!(line.contains(words), "{line}");
    };

    expect("Wrong answer");
    fs::write(&source, format!("{WRONG}\n// saved in place\n")).unwrap();
    expect("That input still fails.");
    expect("Wrong answer");

    // This one would run for most of an hour.
    save_by_renaming("fn main() { loop { std::thread::park() } }");
    let is_scratch = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().path().is_dir();
    while !fs::read_dir(folder.path()).unwrap().any(is_scratch) {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    save_by_renaming(RIGHT);
    expect("That input is right now, and no other fails.");
    expect("Accepted");
}
