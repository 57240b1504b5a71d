//! Checking JavaScript's syntax, and starting Node.

use std::process::Command;

use super::builder::{BuildResult, Builder};
use super::find;
use super::launch::{Launch, Runtime};
use crate::exec::Error;

const JUDGE_STACK_KILOBYTES: u64 = 65536;

pub(super) fn build(builder: &Builder) -> Result<BuildResult, Error> {
    let node = find::NODE.find()?;
    let run = builder.run_tool(Command::new(&node).args(["--check", builder.file]))?;
    let stack = format!("--stack-size={}", stack_kilobytes(real_stack_bytes()));
    let launch = Launch {
        runtime: Runtime::Node,
        ..Launch::new(node, &[&stack, &format!("../{}", builder.file)])
    };
    builder.outcome(&run, launch)
}

/// Node only checks against this figure. Past the real stack, it dies without naming a line.
fn stack_kilobytes(real_bytes: u64) -> u64 {
    JUDGE_STACK_KILOBYTES.min(real_bytes / 1024 / 8 * 7)
}

#[cfg(unix)]
fn real_stack_bytes() -> u64 {
    let limit = rustix::process::getrlimit(rustix::process::Resource::Stack);
    limit.current.unwrap_or(u64::MAX)
}

/// What node.exe is linked with.
#[cfg(not(unix))]
fn real_stack_bytes() -> u64 {
    8 << 20
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stack_is_the_judges_unless_the_real_one_is_smaller() {
        assert_eq!(stack_kilobytes(256 << 20), JUDGE_STACK_KILOBYTES);
        assert_eq!(stack_kilobytes(8 << 20), 7168);
    }
}
