//! Keeping a build or a run from the user's files, network, processes and environment.
//!
//! Only Linux has the means. Landlock decides which files a process may open, seccomp refuses the
//! system calls that Landlock does not cover, and neither needs root.

mod denial;
#[cfg(target_os = "linux")]
mod linux;
mod purpose;
#[cfg(target_os = "linux")]
mod readable;
#[cfg(target_os = "linux")]
mod syscalls;
#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use super::runner::Ending;
use crate::source::Note;
use denial::Denial;
#[cfg(target_os = "linux")]
use linux::Confinement;
pub(super) use purpose::Purpose;

pub(crate) fn has_sandbox() -> bool {
    #[cfg(target_os = "linux")]
    return linux::is_available();
    #[cfg(not(target_os = "linux"))]
    false
}

/// The sandbox of one workspace.
pub(super) struct Sandbox {
    /// `None` if it is not wanted, or this system has none.
    confinement: Option<Confinement>,
    first_denial: OnceLock<Denial>,
}

impl Sandbox {
    /// Processes may read all of `root`, the workspace's folder.
    pub(super) fn new(root: &Path, wanted: bool) -> Self {
        Self {
            confinement: wanted.then(|| Confinement::new(root)).flatten(),
            first_denial: OnceLock::new(),
        }
    }

    /// As on a kernel whose Landlock is of an older `level`.
    #[cfg(all(test, target_os = "linux"))]
    fn at_level(root: &Path, level: landlock::ABI) -> Self {
        Self {
            confinement: Confinement::at_level(root, level),
            first_denial: OnceLock::new(),
        }
    }

    pub(super) fn is_on(&self) -> bool {
        self.confinement.is_some()
    }

    /// Confines `command`, which is otherwise ready and will be started once, to writing in `folders`.
    pub(super) fn confine(
        &self,
        command: &mut Command,
        purpose: Purpose,
        folders: &[&Path],
    ) -> io::Result<()> {
        let confinement = self.confinement.as_ref();
        confinement.map_or(Ok(()), |it| it.apply(command, purpose, folders))
    }

    /// Looks for a denied action in how a process ended and in its messages. The kernel tells only
    /// the process itself.
    pub(super) fn inspect(&self, ending: Ending, messages: &[u8]) {
        if self.is_on()
            && self.first_denial.get().is_none()
            && let Some(denial) = Denial::find(ending, &String::from_utf8_lossy(messages))
        {
            self.first_denial.get_or_init(|| denial);
        }
    }

    /// Names the first action that was seen to be denied.
    pub(super) fn note(&self) -> Option<Note> {
        self.first_denial.get().map(Denial::note)
    }
}

/// No other system has one.
#[cfg(not(target_os = "linux"))]
enum Confinement {}

#[cfg(not(target_os = "linux"))]
impl Confinement {
    fn new(_root: &Path) -> Option<Self> {
        None
    }

    fn apply(&self, _: &mut Command, _: Purpose, _: &[&Path]) -> io::Result<()> {
        match *self {}
    }
}
