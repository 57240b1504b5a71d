//! Building Rust.

use std::process::Command;

use super::builder::{BuildResult, Builder, EXECUTABLE};
use super::find;
use super::launch::Launch;
use crate::exec::Error;

pub(super) fn build(builder: &Builder) -> Result<BuildResult, Error> {
    let mut command = Command::new(find::RUSTC.find()?);
    command.args(["--edition", "2021", "-O", "-A", "warnings"]);
    command.args(["--color", "never", "-o", EXECUTABLE, builder.file]);
    let run = builder.run_tool(&mut command)?;
    builder.outcome(&run, Launch::new(builder.executable(), &[]))
}
