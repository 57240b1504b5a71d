//! The system calls that a confined process is refused, where Landlock's rules on files end.

use std::collections::BTreeMap;

use libc::c_long;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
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
    libc::SYS_semget,
    libc::SYS_mq_open,
    libc::SYS_setpriority,
];
// The libc crate lacks these on some processors, though their numbers are the same on all.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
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
/// On x86-64, a call's number with this bit set is the same call for 32-bit pointers.
const X32: i64 = 0x4000_0000;

/// `guards_signals` is for kernels whose Landlock cannot. A linker needs `changes_metadata`.
pub(super) fn filter(
    changes_metadata: bool,
    guards_signals: bool,
) -> Result<BpfProgram, BackendError> {
    let when = |argument, comparison, value| {
        let condition =
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?;
        SeccompRule::new(vec![condition]).map(|rule| vec![rule])
    };
    let another_process = when(0, SeccompCmpOp::Ne, 0)?;
    let mut always = [NETWORK, ESCAPES].concat();
    let mut refused = vec![
        (libc::SYS_prlimit64, another_process.clone()),
        // A datagram pair (or a raw one, the next number) can send to any address.
        (
            libc::SYS_socketpair,
            when(1, SeccompCmpOp::MaskedEq(0xe), libc::SOCK_DGRAM as u64)?,
        ),
    ];
    if !changes_metadata {
        always.extend([METADATA, OLDER_METADATA].concat());
    }
    if guards_signals {
        refused.push((libc::SYS_kill, another_process));
        always.extend([
            libc::SYS_rt_sigqueueinfo,
            libc::SYS_rt_tgsigqueueinfo,
            libc::SYS_pidfd_send_signal,
        ]);
    }
    refused.extend(always.into_iter().map(|call| (call, Vec::new())));
    let mut rules = BTreeMap::new();
    for (call, conditions) in refused {
        #[allow(
            clippy::useless_conversion,
            reason = "a long has 32 bits on some processors"
        )]
        let call = i64::from(call);
        if cfg!(target_arch = "x86_64") {
            rules.insert(call | X32, conditions.clone());
        }
        rules.insert(call, conditions);
    }
    let refuse = SeccompAction::Errno(libc::EACCES as u32);
    let processor = std::env::consts::ARCH.try_into()?;
    SeccompFilter::new(rules, SeccompAction::Allow, refuse, processor)?.try_into()
}

#[cfg(test)]
mod tests {
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn an_older_kernel_still_refuses_to_signal_another_process() {
        let can_signal_us = |guards_signals| {
            let ask = move || {
                seccompiler::apply_filter(&filter(false, guards_signals).unwrap()).unwrap();
                let mut shell = Command::new("sh");
                shell.args(["-c", "kill -0 $PPID"]).stderr(Stdio::null());
                shell.status().unwrap().success()
            };
            // A filter stays with its thread.
            std::thread::spawn(ask).join().unwrap()
        };
        assert!(can_signal_us(false) && !can_signal_us(true));
    }
}
