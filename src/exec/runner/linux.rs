//! What Linux tells of a running process, and how processes that left their group are ended.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

use procfs::process::{Process, Task};
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitOptions, getpid, kill_process, prlimit, set_child_subreaper,
    waitpid,
};

use super::{Limits, MAX_TASKS, Usage};

/// Makes orphans our children, even those that left their group, and ends them when dropped.
pub(super) struct Reaper {
    /// Children that came with this process, as from a shell's `> >(tee log)`.
    spared: Vec<Pid>,
}

impl Reaper {
    pub(super) fn start() -> Self {
        // If this is refused, we still end every process group.
        let _ = set_child_subreaper(Some(getpid()));
        Self {
            spared: children(getpid()),
        }
    }
}

impl Drop for Reaper {
    fn drop(&mut self) {
        // Ending an orphan hands us its children in turn.
        let next = |spared: &[Pid]| {
            let mut ours = children(getpid()).into_iter();
            ours.find(|pid| !spared.contains(pid))
        };
        while let Some(orphan) = next(&self.spared) {
            let ended = kill_process(orphan, Signal::KILL)
                .and_then(|()| waitpid(Some(orphan), WaitOptions::empty()));
            if ended.is_err() {
                self.spared.push(orphan);
            }
        }
    }
}

/// Has the kernel end an endless loop, should we be killed before we can.
pub(super) fn limit_unattended(pid: Pid, limits: Limits) {
    let seconds = Some(limits.wall_time().as_secs() + 1);
    let limit = Rlimit {
        current: seconds,
        maximum: seconds,
    };
    let _ = prlimit(Some(pid), Resource::Cpu, limit);
}

pub(super) fn usage(root: Pid) -> Usage {
    let (mut ticks, mut pages, mut tasks) = (0, 0, 0);
    let family = family(root);
    for stat in family.iter().filter_map(|&pid| process(pid)?.stat().ok()) {
        ticks += stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
        pages += stat.rss;
        tasks += stat.num_threads.unsigned_abs();
    }
    Usage {
        cpu: Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()),
        memory: pages * procfs::page_size(),
        tasks,
        unnamed_files: unnamed_files(&family),
    }
}

fn unnamed_files(family: &[Pid]) -> u64 {
    let tables = family
        .iter()
        .map(|pid| format!("/proc/{}/fd", pid.as_raw_nonzero()));
    let open = tables.flat_map(fs::read_dir).flatten().flatten();
    let files = open.filter_map(|descriptor| fs::metadata(descriptor.path()).ok());
    let unnamed = files.filter(|file| file.is_file() && file.nlink() == 0);
    let sizes: HashMap<u64, u64> = unnamed.map(|file| (file.ino(), file.len())).collect();
    sizes.values().sum()
}

/// How long its threads have waited for a processor. One may hold up another, so they add up.
pub(super) fn time_queued(root: Pid) -> Duration {
    let threads = family(root).into_iter().flat_map(threads);
    let waits = threads.filter_map(|thread| Some(thread.schedstat().ok()?.run_delay));
    Duration::from_nanos(waits.sum())
}

/// A process and its descendants, or enough of them to show that they are too many.
fn family(root: Pid) -> Vec<Pid> {
    let mut family = vec![root];
    let mut visited = 0;
    while let Some(&parent) = family.get(visited)
        && family.len() as u64 <= MAX_TASKS
    {
        family.extend(children(parent));
        visited += 1;
    }
    family
}

fn children(parent: Pid) -> Vec<Pid> {
    let ids = threads(parent).flat_map(|thread| thread.children().unwrap_or_default());
    ids.filter_map(|id| Pid::from_raw(id.try_into().ok()?))
        .collect()
}

fn threads(pid: Pid) -> impl Iterator<Item = Task> {
    let threads = process(pid).and_then(|process| process.tasks().ok());
    threads.into_iter().flatten().flatten()
}

/// `None` if it has just ended.
fn process(pid: Pid) -> Option<Process> {
    Process::new(pid.as_raw_nonzero().get()).ok()
}
