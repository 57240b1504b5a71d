//! What systems without Linux's /proc tell of a running process.
//!
//! macOS gives the memory of each process in the group. CPU time is known once the process has ended, so
//! the cap on wall time is what stops an endless loop.

use std::time::Duration;

use rustix::process::Pid;

use super::{Limits, Usage};

/// Only Linux lets a process adopt orphans.
pub(super) struct Reaper;

impl Reaper {
    pub(super) fn start() -> Self {
        Self
    }
}

pub(super) fn limit_unattended(_pid: Pid, _limits: Limits) {}

pub(super) fn time_queued(_pid: Pid) -> Duration {
    Duration::ZERO
}

#[cfg(target_os = "macos")]
pub(super) fn usage(leader: Pid) -> Usage {
    let mut group: [libc::pid_t; 64] = [0; 64];
    let (leader, size) = (leader.as_raw_nonzero().get(), size_of_val(&group));
    // SAFETY: it writes at most `size` bytes of process ids.
    unsafe { libc::proc_listpgrppids(leader, group.as_mut_ptr().cast(), size as libc::c_int) };
    let memory_of = |pid| {
        let mut info = std::mem::MaybeUninit::<libc::rusage_info_v2>::zeroed();
        // SAFETY: the buffer has the type that the flavour names, and is plain integers, so it is
        // valid whether the call fills it or leaves it zeroed.
        let info = unsafe {
            libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V2, info.as_mut_ptr().cast());
            info.assume_init()
        };
        info.ri_phys_footprint
    };
    let others = group.into_iter().filter(|&pid| pid != 0 && pid != leader);
    Usage {
        memory: others.chain([leader]).map(memory_of).sum(),
        ..Usage::default()
    }
}

#[cfg(not(target_os = "macos"))]
pub(super) fn usage(_pid: Pid) -> Usage {
    Usage::default()
}
