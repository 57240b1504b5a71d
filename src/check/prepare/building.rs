//! Building a file, with the repairs that the compiler's errors call for.

use std::env::consts::OS;

use crate::check::lab::Lab;
use crate::exec::program::Executable;
use crate::exec::{Built, CompilerOutput, Error};
use crate::source::{CompileErrors, Language, Note, Repair, SkipProbe, Source};
use crate::text::{Text, text};

/// One error can hide the next, as a missing header does.
const MAX_ROUNDS: usize = 5;
pub(super) const STATIC_MEMORY_NOTE: &str = "static-memory";

pub(super) struct Build {
    pub(super) source: Source,
    pub(super) program: Executable,
}

pub(super) fn build(
    lab: &Lab,
    mut source: Source,
    notes: &mut Vec<Note>,
) -> Result<Result<Build, CompilerOutput>, Error> {
    if cfg!(windows) {
        // A compiler here would take these, so its success would say nothing of the judge's.
        let repairs = source.windows_repairs();
        notes.extend(notes_of(lab, &source, repairs.clone())?);
        source = source.repaired(&repairs);
    }
    let mut round = 0;
    loop {
        let (adapted, adaptations) = source.adapted(OS, lab.workspace.is_sandboxed());
        notes.extend(notes_of(lab, &source, adaptations)?);
        let output = match lab.build_even_if_late(&adapted)? {
            Built::Ready(program) => {
                return Ok(Ok(Build {
                    source: adapted,
                    program,
                }));
            }
            Built::Failed(output) => output,
        };
        if let Some(cpp) = adapted.as_cpp(&output.errors) {
            notes.clear();
            return build(lab, cpp, notes);
        }
        let (repaired, repairs) = adapted.build_repaired(&output.errors);
        round += 1;
        if repairs.is_empty() || round == MAX_ROUNDS {
            notes.extend(last_word(&adapted, &output.errors)?);
            return Ok(Err(output));
        }
        notes.extend(notes_of(lab, &adapted, repairs)?);
        source = repaired;
    }
}

fn notes_of(lab: &Lab, source: &Source, mut repairs: Vec<Repair>) -> Result<Vec<Note>, Error> {
    silence_skipped(lab, source, &mut repairs)?;
    Ok(repairs
        .into_iter()
        .filter_map(|repair| repair.note)
        .collect())
}

/// A line under `#ifndef ONLINE_JUDGE`, or any other guard that the judge skips, gets no note.
pub(super) fn silence_skipped(
    lab: &Lab,
    source: &Source,
    repairs: &mut [Repair],
) -> Result<(), Error> {
    let has_preprocessor = matches!(source.language(), Language::C | Language::Cpp);
    if has_preprocessor && repairs.iter().any(|repair| repair.note.is_some()) {
        let probe = SkipProbe::new(source, repairs);
        probe.silence_skipped(&lab.workspace.preprocess(&probe.source)?, repairs);
    }
    Ok(())
}

/// What must be said beside errors that no repair answers.
fn last_word(source: &Source, errors: &CompileErrors) -> Result<Option<Note>, Error> {
    let note = |id, judge_rejects, text| {
        Ok(Some(Note {
            id,
            line: None,
            judge_rejects,
            text,
        }))
    };
    if errors.no_main {
        return note(
            "no-main",
            true,
            Text::fixed(
                "No class in it has a main method.",
                "main 메서드가 있는 클래스가 없습니다.",
            ),
        );
    }
    if errors.too_large {
        return note(
            STATIC_MEMORY_NOTE,
            true,
            Text::fixed(
                "Its global arrays take over 2 GB of memory, far more than the limit. Make them smaller.",
                "전역 배열이 메모리를 2 GB 넘게 차지해 제한을 크게 넘습니다. 배열의 크기를 줄이세요.",
            ),
        );
    }
    // Bad syntax is an error to every compiler.
    if source.has_syntax_error() {
        return Ok(None);
    }
    match (&errors.old_compiler, errors.other_compiler) {
        (Some(reason), _) => Err(Error::Refused(reason.clone())),
        (_, Some(compiler)) => note(
            "other-compiler",
            false,
            text!(
                "These errors are {compiler}'s. The judge has GCC, which accepts a little more; if it takes this file, the difference is the compiler's.",
                "이 오류는 {compiler} 컴파일러가 낸 것입니다. 채점 서버의 GCC는 조금 더 너그러워서, 거기서 컴파일된다면 컴파일러의 차이 때문입니다."
            ),
        ),
        _ => Ok(None),
    }
}
