//! What Linux tells of a running process, and a home for orphans.

use std::fs;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitOptions, getpid, kill_process, prlimit, set_child_subreaper,
    waitpid,
};

use super::{Limits, Usage};

/// Makes orphans our children, even those that left their group, and ends them when dropped.
pub(super) struct Orphanage {
    /// Children that came with this process, as from a shell's `> >(tee log)`.
    spared: Vec<Pid>,
}

impl Orphanage {
    pub(super) fn open() -> Self {
        // Refused, we still end every process group.
        let _ = set_child_subreaper(Some(getpid()));
        Self {
            spared: children(getpid()),
        }
    }
}

impl Drop for Orphanage {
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
    // Fields of /proc/PID/stat, counted from the one after the name.
    const CPU_TICKS: std::ops::Range<usize> = 11..15;
    const RESIDENT_PAGES: usize = 21;
    let (mut ticks, mut pages) = (0, 0);
    for pid in family(root) {
        let stat = read(format!("/proc/{}/stat", pid.as_raw_nonzero()));
        let after_name = stat.rsplit(')').next().unwrap_or_default();
        let fields: Vec<u64> = numbers(after_name).collect();
        ticks += fields.get(CPU_TICKS).map_or(0, |it| it.iter().sum());
        pages += fields.get(RESIDENT_PAGES).unwrap_or(&0);
    }
    Usage {
        cpu: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
        memory: pages * page_size() as u64,
    }
}

/// How long its threads have waited for a processor. One may hold up another, so they add up.
pub(super) fn time_queued(root: Pid) -> Duration {
    let threads = family(root).into_iter();
    let waits = threads
        .flat_map(|pid| of_each_thread(pid, "schedstat"))
        .filter_map(|schedstat| numbers(&schedstat).nth(1));
    Duration::from_nanos(waits.sum())
}

fn family(root: Pid) -> Vec<Pid> {
    let mut family = vec![root];
    let mut visited = 0;
    while let Some(&parent) = family.get(visited) {
        family.extend(children(parent));
        visited += 1;
    }
    family
}

fn children(parent: Pid) -> Vec<Pid> {
    let lists = of_each_thread(parent, "children").join(" ");
    numbers(&lists)
        .filter_map(|number| Pid::from_raw(number.try_into().ok()?))
        .collect()
}

fn of_each_thread(pid: Pid, file: &str) -> Vec<String> {
    let threads = fs::read_dir(format!("/proc/{}/task", pid.as_raw_nonzero()));
    let threads = threads.into_iter().flatten().flatten();
    threads.map(|it| read(it.path().join(file))).collect()
}

/// Empty if the process has just ended.
fn read(path: impl AsRef<std::path::Path>) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}

fn numbers(text: &str) -> impl Iterator<Item = u64> {
    text.split_whitespace()
        .map(|word| word.parse().unwrap_or(0))
}
