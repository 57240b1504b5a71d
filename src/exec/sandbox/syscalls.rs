//! The system calls that a confined process is refused, where Landlock's rules on files end.

use std::collections::BTreeMap;

use libc::{c_int, c_long};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, sock_filter,
};

const NETWORK: &[c_long] = &[
    libc::SYS_socket,
    libc::SYS_connect,
    libc::SYS_bind,
    // It could open a socket without any of those.
    libc::SYS_io_uring_setup,
];
/// Ways to outlive a run, to slip past a limit, or to reach what the user's other programs keep.
const ESCAPES: &[c_long] = &[
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_unshare,
    libc::SYS_fallocate,
    libc::SYS_truncate,
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_setpriority,
    libc::SYS_ioprio_set,
    // A file that lies in memory counts against no limit.
    libc::SYS_memfd_create,
    MEMFD_SECRET,
];
/// Calls whose first argument is a process, or 0 for the caller.
const SETTINGS: &[c_long] = &[
    libc::SYS_prlimit64,
    libc::SYS_sched_setaffinity,
    libc::SYS_sched_setattr,
    libc::SYS_sched_setparam,
    libc::SYS_sched_setscheduler,
];
/// Each with the position of its flags.
const OPENS: &[(c_long, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];
/// Requests that change a file that is open only for reading, or that direct signals.
const IOCTLS: [u64; 7] = [
    0x4008_6602, // FS_IOC_SETFLAGS
    0x401c_5820, // FS_IOC_FSSETXATTR
    0x4080_6685, // FS_IOC_ENABLE_VERITY
    0x4008_7602, // FS_IOC_SETVERSION
    0x5412,      // TIOCSTI
    0x8901,      // FIOSETOWN
    0x8902,      // SIOCSPGRP
];
const F_SETOWN_EX: c_int = 15;
// The libc crate lacks these on some processors, though their numbers are the same on all.
const MEMFD_SECRET: c_long = 447;
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;
/// Landlock lets a process change the mode, owner and times of any file that it can name.
const METADATA: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
    FILE_SETATTR,
];
#[cfg(target_arch = "x86_64")]
const OLDER_METADATA: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_METADATA: &[c_long] = &[];
/// On x86-64, a number with this bit set is a call for 32-bit pointers, and not always the same call.
const X32: u32 = 0x4000_0000;
/// Stands in a filter for the id of the process that it will bind. No process has this one.
const OWN_ID: u32 = 0x7fff_fff1;

/// An argument's position, a comparison and a value.
type ArgumentTest = (u8, SeccompCmpOp, u64);

/// `guards_signals` is for kernels whose Landlock cannot. A linker needs `changes_metadata`.
pub(super) fn filter(
    changes_metadata: bool,
    guards_signals: bool,
) -> Result<BpfProgram, BackendError> {
    use SeccompCmpOp::{Eq, MaskedEq, Ne};
    let mut always = [NETWORK, ESCAPES].concat();
    // Each call is refused if all of its tests hold.
    let mut refused: Vec<(c_long, Vec<ArgumentTest>)> = Vec::new();
    let has = |at, mask: c_int, bits: c_int| vec![(at, MaskedEq(mask as u64), bits as u64)];
    let is = |at, value: c_int| vec![(at, Eq, value as u64)];
    let another_process = || vec![(0, Ne, 0), (0, Ne, OWN_ID.into())];

    refused.extend(SETTINGS.iter().map(|&call| (call, another_process())));
    refused.extend(IOCTLS.map(|request| (libc::SYS_ioctl, vec![(1, Eq, request)])));
    refused.extend([
        // A datagram pair (or a raw one, the next number) can send to any address.
        (libc::SYS_socketpair, has(1, 0xe, libc::SOCK_DGRAM)),
        // The owner of a descriptor is sent a signal when it is ready.
        (libc::SYS_fcntl, is(1, libc::F_SETOWN)),
        (libc::SYS_fcntl, is(1, F_SETOWN_EX)),
        // It would hide its open files from our count.
        (libc::SYS_prctl, is(0, libc::PR_SET_DUMPABLE)),
    ]);
    for &(call, flags) in OPENS {
        const MODE: c_int = libc::O_WRONLY | libc::O_RDWR;
        refused.extend([
            // Before Linux 6.2, Landlock asks for no right to write when a reader empties a file.
            (call, has(flags, MODE | libc::O_TRUNC, libc::O_TRUNC)),
            // This mode neither reads nor writes, so Landlock asks for no right at all.
            (call, has(flags, MODE, MODE)),
            (call, has(flags, libc::O_TMPFILE, libc::O_TMPFILE)),
        ]);
    }
    if !changes_metadata {
        always.extend([METADATA, OLDER_METADATA].concat());
    }
    if guards_signals {
        refused.extend([libc::SYS_kill, libc::SYS_tgkill].map(|call| (call, another_process())));
        always.extend([
            libc::SYS_tkill,
            libc::SYS_rt_sigqueueinfo,
            libc::SYS_rt_tgsigqueueinfo,
            libc::SYS_pidfd_send_signal,
        ]);
    }

    #[allow(
        clippy::useless_conversion,
        reason = "a long has 32 bits on some processors"
    )]
    let number = |call: c_long| i64::from(call);
    let mut rules: BTreeMap<_, _> = (always.into_iter())
        .map(|call| (number(call), Vec::new()))
        .collect();
    for (call, tests) in refused {
        let condition = |(at, comparison, value)| {
            SeccompCondition::new(at, SeccompCmpArgLen::Dword, comparison, value)
        };
        let conditions = tests.into_iter().map(condition).collect::<Result<_, _>>()?;
        let rule = SeccompRule::new(conditions)?;
        rules.entry(number(call)).or_default().push(rule);
    }
    let refuse = SeccompAction::Errno(libc::EACCES as u32);
    let processor = std::env::consts::ARCH.try_into()?;
    let listed = SeccompFilter::new(rules, SeccompAction::Allow, refuse.clone(), processor)?;
    Ok([first_refusals(refuse.into()), listed.try_into()?].concat())
}

/// Hand-written rules that `SeccompFilter` cannot express, since it gives one error for all calls.
fn first_refusals(refuse: u32) -> BpfProgram {
    let instruction = |code: u32, k, jf| sock_filter {
        code: code as u16,
        jt: 0,
        jf,
        k,
    };
    vec![
        // The call's number comes first in what a filter is shown.
        instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        // No toolchain of ours makes x32 calls.
        instruction(libc::BPF_JMP | libc::BPF_JSET | libc::BPF_K, X32, 1),
        instruction(libc::BPF_RET | libc::BPF_K, refuse, 0),
        // The flags of `openat2` lie behind a pointer, out of sight. Told that there is no such
        // call, a tool uses `openat`.
        instruction(
            libc::BPF_JMP | libc::BPF_JEQ | libc::BPF_K,
            libc::SYS_openat2 as u32,
            1,
        ),
        instruction(
            libc::BPF_RET | libc::BPF_K,
            SeccompAction::Errno(libc::ENOSYS as u32).into(),
            0,
        ),
    ]
}

/// Lets process `id` signal itself, as `abort` and a JVM do. It allocates nothing.
pub(super) fn bind_to(filter: &mut [sock_filter], id: u32) {
    for instruction in filter.iter_mut().filter(|it| it.k == OWN_ID) {
        instruction.k = id;
    }
}
