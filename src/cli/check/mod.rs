//! `jusawi check`.

mod args;
mod class;
mod job;
mod outputs;
mod single;
mod suggestions;
mod watch;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

pub(super) use args::Args;
pub(super) use job::Abilities;

use super::ctrl_c;
use super::failure::Failure;
use super::output::note;
use super::reading::read_case;
use super::submissions::{self, Gathered, Submitted};
use crate::check::Entry;
use crate::exec::runner::Supervisor;
use crate::puzzle::{Extension, Puzzle};
use crate::terminal::shown;
use crate::text::{Text, text};
use crate::view::finding::skipped_files;
use job::Job;

pub(super) fn run<P: Puzzle>(
    puzzle: P,
    abilities: &Abilities<P>,
    args: &Args,
    out: &mut dyn Write,
) -> Result<ExitCode, Failure> {
    // A file that is taken for an output is not read as a submission, so this comes first.
    outputs::ensure_writable(args, abilities)?;
    let Gathered { submitted, skipped } = submitted(args)?;
    outputs::ensure_pages_writable(args, &submitted)?;
    let own_cases = args.cases.iter().map(|file| own_case(puzzle, file));
    let own_cases = own_cases.collect::<Result<Vec<_>, _>>()?;
    let job = Job {
        puzzle,
        abilities,
        args,
        own_cases: &own_cases,
    };

    let _supervisor = Supervisor::start();
    ctrl_c::catch();
    if args.command.is_empty() {
        args.judging.tell_if_unconfined(submitted.len() > 1)?;
    }
    if args.watch {
        return watch::run(&job, &submitted, out);
    }
    let (submissions, ended) = match <[Submitted; 1]>::try_from(submitted) {
        Ok([only]) => single::run(&job, only, out)?,
        Err(several) => class::run(&job, several, out)?,
    };
    if !skipped.is_empty() {
        note(&skipped_files(&skipped));
    }
    outputs::write(&job, &submissions, &skipped)?;
    ended?;
    Ok(ExitCode::from(
        if submissions.iter().any(|it| it.result.is_err()) {
            2
        } else {
            u8::from(!submissions.iter().all(|it| it.is_accepted()))
        },
    ))
}

fn submitted(args: &Args) -> Result<Gathered, Text> {
    match (&args.sources[..], &args.command[..]) {
        ([], []) => Err(Text::fixed(
            "name the program to check, as in: jusawi check roll Main.java",
            "검사할 프로그램을 지정하세요. 예: jusawi check roll Main.java",
        )),
        ([], [program, arguments @ ..]) => {
            let entry = Entry::Command(program.clone(), arguments.to_vec());
            // The rest of a command is likely to be the user's own paths.
            let last = Path::new(arguments.last().unwrap_or(program));
            let name = last.file_name().unwrap_or_default().to_string_lossy();
            Ok(Gathered::only(entry, &name))
        }
        (sources, []) => submissions::gather(
            sources,
            &args.outputs().map(|(_, path, _)| path).collect::<Vec<_>>(),
        ),
        _ => Err(Text::fixed(
            "give source files or a command after --, not both",
            "소스 파일과 -- 뒤의 명령은 함께 쓸 수 없습니다",
        )),
    }
}

/// A program that fails beyond the judge's limits is not wrong, so such a case is refused.
fn own_case<P: Puzzle>(puzzle: P, file: &Path) -> Result<P::Case, Failure> {
    let case = read_case(puzzle, Some(file), Extension::default())?;
    if puzzle.within_judge_limits(&case) {
        return Ok(case);
    }
    let (name, puzzle) = (shown(file), P::NAME);
    Err(Failure::Refused(text!(
        "{name} is outside the judge's limits, where a right program may fail; \"jusawi solve {puzzle} FILE --strict\" names the limit",
        "{name}: 문제의 제한을 벗어난 입력이라 맞는 프로그램도 틀릴 수 있습니다. 어느 제한인지는 \"jusawi solve {puzzle} FILE --strict\"로 확인하세요"
    )))
}
