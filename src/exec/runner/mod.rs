//! Running one process within limits, and leaving nothing behind. This is no sandbox.
//!
//! The streams are files, as on the judge. So no pipe can fill up or break, `/dev/stdin` can be
//! reopened, and watching a run means looking at a few counters every [`TICK`].

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod other_unix;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::fs;
use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

#[cfg(target_os = "linux")]
use linux as system;
#[cfg(all(unix, not(target_os = "linux")))]
use other_unix as system;
#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

pub(crate) use platform::Supervisor;
pub(crate) use platform::describe_crash;

use super::limits::Limits;

const TICK: Duration = Duration::from_millis(10);
/// Programs get a large stack, as on the judge.
pub(crate) const STACK_BYTES: u64 = 256 << 20;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Stops every run, now and from now on. Any thread may call it.
pub(crate) fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

pub(crate) fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// How a run ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Normal,
    /// An exit code other than 0, or on Unix a signal's number, negated.
    Crashed(i32),
    OutOfTime,
    /// It used little CPU time, but did not end: it sleeps, or waits for something.
    Stalled,
    OutOfMemory,
    TooMuchOutput,
}

/// A file that the process writes, and the most that it may hold.
pub(crate) struct Cap {
    pub(crate) file: PathBuf,
    pub(crate) bytes: u64,
}

/// What a process and its descendants have used.
#[derive(Debug, Clone, Copy, Default)]
struct Usage {
    cpu: Duration,
    memory: u64,
}

/// Runs `command` to its end or to a limit. An interrupt is an error of that kind.
pub(crate) fn run(command: &mut Command, limits: Limits, caps: &[Cap]) -> io::Result<Ending> {
    run_timed(command, limits, caps).map(|(ending, _)| ending)
}

/// As [`run`], with the CPU time that it took.
pub(crate) fn run_timed(
    command: &mut Command,
    limits: Limits,
    caps: &[Cap],
) -> io::Result<(Ending, Duration)> {
    let passed = |usage: Usage| {
        let overfull = |cap: &Cap| fs::metadata(&cap.file).is_ok_and(|it| it.len() > cap.bytes);
        if usage.memory > limits.memory {
            Some(Ending::OutOfMemory)
        } else if caps.iter().any(overfull) {
            Some(Ending::TooMuchOutput)
        } else {
            (usage.cpu > limits.time).then_some(Ending::OutOfTime)
        }
    };
    let mut process = platform::Process::spawn(command, limits)?;
    let started = Instant::now();
    let mut stopped = None;
    while stopped.is_none() && !interrupted() && !process.ends_within(TICK) {
        // Time spent queuing for a busy processor is the machine's, not the program's.
        let overdue = started.elapsed().saturating_sub(limits.wall_time());
        let stalled = !overdue.is_zero() && overdue > process.time_queued();
        stopped = passed(process.usage()).or(stalled.then_some(Ending::Stalled));
    }
    let (code, usage) = process.finish()?;
    if interrupted() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    let ending = stopped.or_else(|| passed(usage)).unwrap_or(match code {
        0 => Ending::Normal,
        _ => Ending::Crashed(code),
    });
    Ok((ending, usage.cpu))
}
