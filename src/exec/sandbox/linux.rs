//! Putting a command under Landlock, seccomp and resource limits, between its fork and its exec.

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, PoisonError};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, make_bitflags, path_beneath_rules,
};
use procfs::{Current, LoadAverage};
use rustix::process::{Resource, getpid, getrlimit, set_child_subreaper, setrlimit};
use seccompiler::BpfProgram;

use super::purpose::Purpose;
use super::{readable, syscalls};
use crate::exec::limits::MEGABYTE;
use crate::exec::runner::MAX_TASKS;

/// The newest Landlock whose rights we have considered. An older kernel enforces those it knows.
const LANDLOCK: ABI = ABI::V6;

/// The starts of the names of the variables that are passed on.
const RUN_VARIABLES: [&str; 6] = [
    "PATH=",
    "LANG=",
    "LC_",
    "TZ=",
    "LD_LIBRARY_PATH=",
    "PYTHONHOME=",
];
const BUILD_VARIABLES: [&str; 15] = [
    "HOME=",
    "JAVA_HOME=",
    "CARGO_HOME=",
    "RUSTUP_HOME=",
    "RUSTUP_TOOLCHAIN=",
    "PYENV_",
    "ASDF_",
    "NIX_",
    "CONDA_PREFIX=",
    "CONDA_BUILD_SYSROOT=",
    "CPATH=",
    "C_INCLUDE_PATH=",
    "CPLUS_INCLUDE_PATH=",
    "LIBRARY_PATH=",
    "GCC_EXEC_PREFIX=",
];

/// `None` if this kernel lacks Landlock or seccomp.
static KERNEL: LazyLock<Option<Kernel>> = LazyLock::new(|| Kernel::probe(LANDLOCK));

pub(super) fn is_available() -> bool {
    KERNEL.is_some()
}

struct Kernel {
    /// No more of Landlock than this is asked for.
    level: ABI,
    build_filter: BpfProgram,
    run_filter: BpfProgram,
}

impl Kernel {
    fn probe(level: ABI) -> Option<Self> {
        let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let files = strict()
            .handle_access(AccessFs::from_all(ABI::V1))
            .ok()?
            .create()
            .ok()?;
        let guards_signals = level < ABI::V6 || strict().scope(Scope::Signal).is_err();
        let kernel = Self {
            level,
            build_filter: syscalls::filter(true, guards_signals).ok()?,
            run_filter: syscalls::filter(false, guards_signals).ok()?,
        };
        // A container may refuse either. Both bind only the thread that tries them.
        let filter = kernel.run_filter.clone();
        let attempt =
            move || files.restrict_self().is_ok() && seccompiler::apply_filter(&filter).is_ok();
        let works = std::thread::Builder::new()
            .spawn(attempt)
            .ok()?
            .join()
            .ok()?;
        works.then_some(kernel)
    }
}

pub(super) struct Confinement {
    kernel: &'static Kernel,
    root: PathBuf,
    /// It grows with each tool, since a program may need its compiler's libraries.
    readable: Mutex<BTreeSet<PathBuf>>,
    /// The kernel counts all of the user's threads, so this is above what the machine has now.
    task_limit: u64,
}

impl Confinement {
    pub(super) fn new(root: &Path) -> Option<Self> {
        Some(Self::under(KERNEL.as_ref()?, root))
    }

    /// As on a kernel whose Landlock is of an older `level`.
    #[cfg(test)]
    pub(super) fn at_level(root: &Path, level: ABI) -> Option<Self> {
        let kernel = Box::leak(Box::new(Kernel::probe(level)?));
        Some(Self::under(kernel, root))
    }

    fn under(kernel: &'static Kernel, root: &Path) -> Self {
        let tasks = LoadAverage::current().map_or(u64::from(u32::MAX), |load| load.max.into());
        Self {
            kernel,
            root: root.to_owned(),
            readable: Mutex::new(readable::system().chain([root.to_owned()]).collect()),
            task_limit: tasks + 8 * MAX_TASKS,
        }
    }

    pub(super) fn apply(
        &self,
        command: &mut Command,
        purpose: Purpose,
        folders: &[&Path],
    ) -> io::Result<()> {
        hide_environment(command, purpose);
        let rules = self.rules(Path::new(command.get_program()), folders);
        let mut rules = Some(rules.map_err(io::Error::other)?);
        let (filter, file_bytes) = match purpose {
            Purpose::Build => (&self.kernel.build_filter, 1024 * MEGABYTE),
            Purpose::Run => (&self.kernel.run_filter, 128 * MEGABYTE),
        };
        let mut filter = filter.clone();
        let limits = [
            (Resource::Fsize, file_bytes),
            (Resource::Nproc, self.task_limit),
        ];
        let restrict = move || {
            for (resource, most) in limits {
                let mut limit = getrlimit(resource);
                limit.maximum = Some(limit.maximum.map_or(most, |it| it.min(most)));
                limit.current = limit.maximum;
                setrlimit(resource, limit)?;
            }
            // Its orphans then stay among its descendants, where they are counted.
            set_child_subreaper(Some(getpid()))?;
            drop_capabilities()?;
            close_inherited_files();
            let rules = rules.take().ok_or(io::ErrorKind::InvalidInput)?;
            rules
                .restrict_self()
                .map_err(|_| io::Error::last_os_error())?;
            syscalls::bind_to(&mut filter, std::process::id());
            seccompiler::apply_filter(&filter).map_err(|_| io::Error::last_os_error())
        };
        // SAFETY: the closure only makes system calls. It neither allocates nor takes a lock, which
        // another thread could have held at the fork.
        unsafe { command.pre_exec(restrict) };
        Ok(())
    }

    fn rules(&self, program: &Path, folders: &[&Path]) -> Result<RulesetCreated, RulesetError> {
        let mut readable = self.readable.lock().unwrap_or_else(PoisonError::into_inner);
        if !program.starts_with(&self.root) {
            readable.extend(readable::toolchain(program));
        }
        // No links or pipes, which we could be led to follow or wait on when we read the folder.
        let write = make_bitflags!(AccessFs::{WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer});
        let level = self.kernel.level;
        let known = AccessFs::from_all(level);
        let mut rules = Ruleset::default().handle_access(known)?;
        if level >= ABI::V6 {
            rules = rules.scope(Scope::from_all(level))?;
        }
        rules
            .create()?
            .add_rules(path_beneath_rules(&*readable, AccessFs::from_read(level)))?
            .add_rules(path_beneath_rules(folders, write & known))?
            .add_rules(path_beneath_rules(
                ["/dev/null"],
                (AccessFs::WriteFile | AccessFs::Truncate) & known,
            ))
    }
}

/// Leaves the variables that we set, and the few of the user's that tools cannot do without.
fn hide_environment(command: &mut Command, purpose: Purpose) {
    let ours = command
        .get_envs()
        .map(|(name, value)| (name.to_owned(), value.map(OsString::from)));
    let ours: Vec<_> = ours.collect();
    let more: &[&str] = if purpose == Purpose::Build {
        &BUILD_VARIABLES
    } else {
        &[]
    };
    let kept = env::vars_os().filter(|(name, _)| {
        let entry = format!("{}=", name.display());
        RUN_VARIABLES
            .iter()
            .chain(more)
            .any(|start| entry.starts_with(start))
    });
    // A compiler's cache lies outside, and would be shared between students.
    command
        .env_clear()
        .envs(kept)
        .envs([("TMPDIR", "."), ("CCACHE_DISABLE", "1")]);
    for (name, value) in ours {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
}

/// Landlock does not guard a file that the user's shell has left open for us.
fn close_inherited_files() {
    // SAFETY: it takes only numbers, and closes nothing before the exec.
    unsafe {
        libc::syscall(
            libc::SYS_close_range,
            3,
            u32::MAX,
            libc::CLOSE_RANGE_CLOEXEC,
        )
    };
}

/// Root's programs would otherwise keep powers, such as loading kernel modules, that undo the rest.
fn drop_capabilities() -> io::Result<()> {
    const VERSION_3: u32 = 0x2008_0522;
    let (mut header, none) = ([VERSION_3, 0], [0u32; 6]);
    // SAFETY: the pointers are to a header (a version, and 0 for this thread) and to the two
    // triples of sets that this version reads.
    match unsafe { libc::syscall(libc::SYS_capset, header.as_mut_ptr(), none.as_ptr()) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}
