//! `jusawi check`.

mod args;
mod json;
mod next;
mod progress;
mod screen;
mod sources;
mod table;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

pub(super) use args::Args;

use super::failure::Failure;
use super::files::{ensure_writable, is_same_target, write};
use super::language::lang;
use super::output::note;
use super::reading::read_case;
use crate::check::{self, Entry, Explainable, Finding, Options, Verdict};
use crate::exec::Error;
use crate::exec::runner::{Supervisor, interrupt};
use crate::puzzle::{Extension, Puzzle};
use crate::terminal::shown;
use crate::text::{Text, text};
use crate::view::{Viewable, report_page};
use progress::Bar;
use table::Table;

pub(super) fn run<P: Explainable + Viewable>(puzzle: P, args: &Args) -> Result<ExitCode, Failure> {
    let entries = sources::entries(args)?;
    ensure_outputs_writable(args, &entries)?;
    let own_cases = args.cases.iter().map(|file| own_case(puzzle, file));
    let own_cases = own_cases.collect::<Result<Vec<_>, _>>()?;

    // Should this fail, Ctrl-C still ends us, only less tidily.
    let _ = ctrlc::set_handler(interrupt);
    let _supervisor = Supervisor::start();
    let table = (entries.len() > 1 && !args.json).then(|| Table::new(&entries));
    if let Some(table) = &table {
        print(&table.heading())?;
    }
    let mut reports = Vec::new();
    for entry in &entries {
        let report = match judge_one(puzzle, args, entry, &own_cases) {
            Ok(report) => report,
            Err(Error::Interrupted) => return Err(Failure::Interrupted),
            Err(Error::Refused(why)) if entries.len() == 1 => return Err(why.into()),
            Err(Error::Refused(why)) => {
                let (name, table) = (entry.name(), table.as_ref());
                print(&table.map_or_else(
                    || json::unjudged(&name, &why),
                    |it| it.unjudged(&name, &why),
                ))?;
                continue;
            }
        };
        print(&match &table {
            Some(table) => table.row(&report),
            None if args.json => json::judged(&report),
            None => screen::render(
                &report,
                &next::steps(puzzle, args, entry, &report, &own_cases),
            ),
        })?;
        reports.push(report);
    }
    let accepted = reports
        .iter()
        .filter(|it| it.verdict == Verdict::Accepted)
        .count();
    if table.is_some() {
        print(&table::footer(
            &reports,
            entries.len(),
            &next::detail(puzzle),
        ))?;
    }
    if let Some(file) = &args.save {
        save(file, &reports)?;
    }
    let judged = reports.len();
    if let Some(file) = args.report.as_ref().filter(|_| !reports.is_empty()) {
        let submissions = reports
            .into_iter()
            .map(|finding| crate::view::finding::Submission {
                source: finding.source.clone(),
                student: finding.source.clone(),
                result: Ok(finding.into()),
                same_as: None,
            });
        write(
            file,
            &report_page(puzzle, &submissions.collect::<Vec<_>>(), lang()),
        )?;
        let name = shown(file);
        note(&text!(
            "wrote the report as {name}",
            "보고서를 {name} 파일에 저장했습니다"
        ));
    }
    Ok(ExitCode::from(if judged < entries.len() {
        2
    } else {
        u8::from(accepted < judged)
    }))
}

fn judge_one<P: Explainable>(
    puzzle: P,
    args: &Args,
    entry: &Entry,
    own_cases: &[P::Case],
) -> Result<Finding<P>, Error> {
    let options = args.judging.options::<P>();
    let bar = Bar::new(&entry.name(), options.runs);
    let options = Options {
        own_cases,
        observer: &|progress| bar.show(progress),
        ..options
    };
    check::check(puzzle, entry, &options, check::explain)
}

fn ensure_outputs_writable(args: &Args, entries: &[Entry]) -> Result<(), Failure> {
    let sources = entries.iter().filter_map(|entry| match entry {
        Entry::File(path) => Some(path.as_path()),
        _ => None,
    });
    let named = args
        .cases
        .iter()
        .map(Path::new)
        .chain(args.command.iter().map(Path::new));
    let inputs: Vec<&Path> = sources.chain(named).collect();
    for target in [&args.save, &args.report].into_iter().flatten() {
        if target == Path::new("-") {
            return Err(Failure::Refused(Text::fixed(
                "--save and --report need a file's name, since standard output holds the verdict",
                "표준 출력에는 검사 결과가 나오므로, --save와 --report에는 파일 이름을 지정하세요",
            )));
        }
        ensure_writable(target, &inputs)?;
    }
    if let (Some(save), Some(report)) = (&args.save, &args.report)
        && is_same_target(save, report)
    {
        return Err(Failure::Refused(Text::fixed(
            "--save and --report name the same file",
            "--save와 --report에 같은 파일을 지정했습니다",
        )));
    }
    Ok(())
}

/// A program that fails beyond the judge's limits is not wrong, so such a case is refused.
fn own_case<P: Explainable>(puzzle: P, file: &Path) -> Result<P::Case, Failure> {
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

/// Writes the first counterexample among `reports`.
fn save<P: Puzzle>(file: &Path, reports: &[Finding<P>]) -> Result<(), Failure> {
    let name = shown(file);
    let found = reports
        .iter()
        .find_map(|it| Some((&it.source, it.counterexample.as_ref()?)));
    let Some((source, counterexample)) = found else {
        note(&text!(
            "there is no counterexample, so {name} was not written",
            "반례가 없어 {name} 파일을 쓰지 않았습니다"
        ));
        return Ok(());
    };
    write(file, &counterexample.case.to_string())?;
    note(&text!(
        "saved the counterexample for {source} as {name}",
        "{source}의 반례를 {name} 파일에 저장했습니다"
    ));
    Ok(())
}

/// A reader that has gone must not turn a rejection into exit 0, nor cost the user `--save`.
fn print(text: &str) -> Result<(), Failure> {
    match writeln!(anstream::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
