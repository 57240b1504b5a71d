//! Runs the binary as a user would, from the project's root.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

/// What one run printed, and how it ended.
#[derive(Debug)]
pub struct Run {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Standard output, of a run that must have succeeded.
    #[track_caller]
    pub fn success(&self) -> &str {
        assert_eq!(self.code, Some(0), "{self:#?}");
        &self.stdout
    }

    /// Standard error, of a run that must have ended with exit 2 and no result.
    #[track_caller]
    pub fn refusal(&self) -> &str {
        assert_eq!((self.code, &*self.stdout), (Some(2), ""), "{self:#?}");
        &self.stderr
    }
}

/// The binary, in English and without colour whatever the caller's environment says.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jusawi"));
    command
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env("LC_ALL", "C")
        .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
        .env_remove("CLICOLOR_FORCE");
    command
}

/// Runs `jusawi ARGUMENTS` with `input` on standard input.
pub fn jusawi(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    run(command().args(arguments), input)
}

/// Runs a prepared command with `input` on standard input.
pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the command starts");
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // A command may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().expect("the command ends")
    });
    Run {
        code: output.status.code(),
        stdout: String::from_utf8(output.stdout).expect("standard output is UTF-8"),
        stderr: String::from_utf8(output.stderr).expect("standard error is UTF-8"),
    }
}
