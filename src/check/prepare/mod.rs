//! From a learner's file to a program that reads our input, with notes on what that took.
//!
//! Behaviour decides. The file is first built and run as the judge would. A repair is used only
//! when that fails, and noted only when it is what helped.

mod building;
mod running;

use crate::exec::program::Executable;
use crate::exec::{Error, Workspace};
use crate::puzzle::Puzzle;
use crate::source::{Note, Source};
use building::Build;

pub(crate) enum Prepared {
    Ready {
        /// As it is judged, with any repairs.
        source: Source,
        program: Box<Executable>,
        notes: Vec<Note>,
        /// Worth saying only if the program turns out to fail.
        notes_if_wrong: Vec<Note>,
    },
    CompileError {
        /// The compiler's first errors, against the user's own file.
        output: Vec<String>,
        notes: Vec<Note>,
    },
}

pub(crate) fn prepare<P: Puzzle>(
    puzzle: P,
    workspace: &Workspace,
    source: Source,
) -> Result<Prepared, Error> {
    let mut notes = Vec::new();
    Ok(match building::build(workspace, source, &mut notes)? {
        Ok(build) => {
            let Build { source, program } = running::repair(puzzle, workspace, build, &mut notes)?;
            Prepared::Ready {
                source,
                notes: first_of_each_kind(notes),
                notes_if_wrong: program.warnings().to_vec(),
                program: Box::new(program),
            }
        }
        Err(output) => Prepared::CompileError {
            output: output.excerpt,
            notes: first_of_each_kind(notes),
        },
    })
}

/// The report must fit a screen.
fn first_of_each_kind(mut notes: Vec<Note>) -> Vec<Note> {
    notes.sort_by_key(|note| (note.id, note.line));
    notes.dedup_by_key(|note| note.id);
    notes
}
