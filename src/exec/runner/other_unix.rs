//! What systems without Linux's /proc tell of a running process.
//!
//! macOS gives the memory of the process itself. CPU time is known once the process has ended, so
//! the cap on wall time is what stops an endless loop.

use std::time::Duration;

use rustix::process::Pid;

use super::{Limits, Usage};

/// Only Linux lets a process adopt orphans.
pub(super) struct Orphanage;

impl Orphanage {
    pub(super) fn open() -> Self {
        Self
    }
}

pub(super) fn limit_unattended(_pid: Pid, _limits: Limits) {}

pub(super) fn time_queued(_pid: Pid) -> Duration {
    Duration::ZERO
}

#[cfg(target_os = "macos")]
pub(super) fn usage(pid: Pid) -> Usage {
    let mut info = std::mem::MaybeUninit::<libc::rusage_info_v2>::zeroed();
    let pid = pid.as_raw_nonzero().get();
    // SAFETY: the buffer has the type that the flavour names, and is plain integers, so it is
    // valid whether the call fills it or leaves it zeroed.
    let info = unsafe {
        libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V2, info.as_mut_ptr().cast());
        info.assume_init()
    };
    Usage {
        memory: info.ri_phys_footprint,
        ..Usage::default()
    }
}

#[cfg(not(target_os = "macos"))]
pub(super) fn usage(_pid: Pid) -> Usage {
    Usage::default()
}
