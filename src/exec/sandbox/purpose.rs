//! Builds and runs are confined a little differently.

/// What a process is started for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::exec) enum Purpose {
    /// A compiler, which needs more of the environment, and makes files executable.
    Build,
    Run,
}
