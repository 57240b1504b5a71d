//! Running a compiler on a worker's own source. That is ours, so it needs no sandbox.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::exec::limits::{Limits, MEGABYTE};
use crate::exec::runner::{self, Ending};

pub(super) const COMPILE_LIMITS: Limits = Limits {
    time: Duration::from_secs(30),
    memory: 1024 * MEGABYTE,
};

pub(super) fn compile_in(folder: &Path, command: &mut Command) -> io::Result<()> {
    command
        .current_dir(folder)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    match runner::run(command, COMPILE_LIMITS, &[])?.ending {
        Ending::Normal => Ok(()),
        ending => Err(io::Error::other(format!("{command:?}: {ending:?}"))),
    }
}
