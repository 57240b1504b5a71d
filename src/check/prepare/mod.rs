//! From a learner's file to a program that reads our input, with notes on what that took.

use crate::exec::program::{Executable, Mode, Program, Request};
use crate::exec::toolchain::MISSING_RETURN_NOTE;
use crate::exec::{Built, Error, Profile, Workspace};
use crate::puzzle::Puzzle;
use crate::source::{self, INPUT_NOTE, Note, OUTPUT_NOTE, Source};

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
    let (source, mut notes) = source::repair(&source);
    let (built, from_compiler) = workspace.build_with_notes(&source, Profile::Judge)?;
    let (notes_if_wrong, from_compiler): (Vec<_>, Vec<_>) = from_compiler
        .into_iter()
        .partition(|note| note.id == MISSING_RETURN_NOTE);
    notes.extend(from_compiler);
    let about_files = |note: &Note| [INPUT_NOTE, OUTPUT_NOTE].contains(&note.id);
    let program = match built {
        Built::Ready(program) => program,
        Built::Failed(output) => {
            notes.retain(|note| !about_files(note));
            return Ok(Prepared::CompileError {
                output: output.excerpt,
                notes,
            });
        }
    };
    if notes.iter().any(about_files)
        && let Some(case) = puzzle.chosen_cases().first()
    {
        let with = program.run(&Request::new(&case.to_string(), Mode::Cold))?;
        let without = program.run(&Request::new(&case.to_string(), Mode::WithoutFile))?;
        notes.retain(|note| match note.id {
            INPUT_NOTE => {
                with.printed.lone != without.printed.lone
                    || with.ending != without.ending
                    || with.stderr != without.stderr
            }
            OUTPUT_NOTE => with.wrote_file,
            _ => true,
        });
    }
    Ok(Prepared::Ready {
        source,
        program: Box::new(program),
        notes,
        notes_if_wrong,
    })
}
