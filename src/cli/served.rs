//! A problem, with all that `check` and `fix` may use of it.

use std::path::Path;

use super::failure::Failure;
use crate::check::Task;
use crate::problem::Input;
use crate::view::Replays;

#[derive(Clone, Copy)]
pub(super) struct Served<'a> {
    pub(super) task: Task<'a>,
    /// Reads a user's file as one legal input.
    pub(super) read_input: &'a (dyn Fn(&Path) -> Result<Input, Failure> + Sync),
    /// Set for a problem that also has the `trace` and `replay` commands.
    pub(super) replays: Option<&'a dyn Replays>,
}
