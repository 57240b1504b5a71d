//! The commands to try next. Each takes a FILE, since PowerShell has no `<`.

use std::path::Path;

use super::Args;
use crate::check::{Entry, Finding, Verdict};
use crate::puzzle::Puzzle;
use crate::terminal::shell_word;
use crate::text::Text;

pub(super) struct Step {
    pub(super) purpose: Text,
    pub(super) command: String,
}

pub(super) fn steps<P: Puzzle>(
    puzzle: P,
    args: &Args,
    entry: &Entry,
    report: &Finding<P>,
    own_cases: &[P::Case],
) -> Vec<Step> {
    let step = |en, ko, command| Step {
        purpose: Text::fixed(en, ko),
        command,
    };
    let name = puzzle.arguments();
    if let Some(arguments) = report
        .written_for
        .as_ref()
        .and_then(|it| it.arguments.as_ref())
    {
        let command = check_again(arguments, args, entry, "");
        return vec![step(
            "Check it as what it is:",
            "맞는 문제로 검사하려면:",
            command,
        )];
    }
    let Some(found) = report
        .counterexample
        .as_ref()
        .filter(|_| report.verdict != Verdict::ExtraOutput)
    else {
        return Vec::new();
    };
    let given = own_cases
        .iter()
        .position(|case| *case == found.case)
        .map(|at| &args.cases[at]);
    let saved = args.save.as_ref().or(given.filter(|file| file.is_file()));
    let file = saved.map_or_else(unused_name, |file| path_word(file));

    let mut steps = Vec::new();
    if saved.is_none() {
        let cases = args
            .cases
            .iter()
            .map(|case| format!(" --case {}", path_word(case)));
        let options = format!("{} --save {file}", cases.collect::<String>());
        steps.push(step(
            "Save this input, then watch the game:",
            "이 입력을 저장하고 진행 과정을 보려면:",
            check_again(&name, args, entry, &options),
        ));
    }
    let ids = report
        .diagnosis
        .iter()
        .flat_map(|diagnosis| &diagnosis.mistakes);
    let mistakes: String = ids.map(|id| format!(" --mistake {id}")).collect();
    let trace = format!("jusawi trace {name} {file}{mistakes}");
    if saved.is_none() {
        steps.push(step("", "", trace));
        return steps;
    }
    let replay = format!("jusawi replay {name} {file}{mistakes} --open");
    vec![
        step(
            "Watch the game, here or in a browser:",
            "터미널이나 브라우저에서 진행 과정을 보려면:",
            trace,
        ),
        step("", "", replay),
        step(
            "After a fix, try this input first:",
            "고친 뒤 이 입력부터 검사하려면:",
            check_again(&name, args, entry, &format!(" --case {file}")),
        ),
    ]
}

/// The command for the full report on one of a table's programs.
pub(super) fn detail(puzzle: impl Puzzle) -> String {
    format!("jusawi check {} FILE", puzzle.arguments())
}

/// With every option that shaped this report, so that it finds the same input.
fn check_again(puzzle: &str, args: &Args, entry: &Entry, more: &str) -> String {
    let options = args.judging.as_typed();
    match entry {
        Entry::File(path) => format!("jusawi check {puzzle} {}{options}{more}", path_word(path)),
        _ => format!("jusawi check {puzzle}{options}{more} -- {}", entry.name()),
    }
}

fn path_word(path: &Path) -> String {
    let path = path.to_string_lossy();
    let folder = if path.starts_with('-') { "./" } else { "" };
    shell_word(&format!("{folder}{path}"))
}

/// `--save` replaces its file, so the name that we suggest must be free.
fn unused_name() -> String {
    let numbered = (2..100).map(|number| format!("wrong{number}.txt"));
    let mut names = std::iter::once("wrong.txt".to_owned()).chain(numbered);
    names
        .find(|name| !Path::new(name).exists())
        .unwrap_or_else(|| "FILE".to_owned())
}
