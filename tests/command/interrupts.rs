//! Ctrl-C where no running program is there to be stopped.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::common::command;

#[test]
fn it_ends_a_command_that_waits_to_write_and_keeps_what_was_written() {
    let folder = tempfile::tempdir().unwrap();
    let (table, pipe) = (folder.path().join("g.csv"), folder.path().join("pipe"));
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let mut check = command();
    check.args([
        "check",
        "roll",
        "tests/programs/wrong/type_error.rs",
        "--csv",
    ]);
    check.arg(&table).arg("--report").arg(&pipe);
    let mut check = check
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The page comes next, and nobody reads the pipe.
    let mut notes = BufReader::new(check.stderr.take().unwrap()).lines();
    assert!(notes.any(|line| line.unwrap().contains("wrote the table")));
    kill_process(Pid::from_child(&check), Signal::INT).unwrap();
    assert_eq!(check.wait().unwrap().code(), Some(130));
    assert!(fs::read_to_string(table).unwrap().contains("compile-error"));
}
