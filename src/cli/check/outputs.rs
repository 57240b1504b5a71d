//! The files that `check` writes when asked: an input, a page, a gradebook, feedback.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

use super::args::Args;
use super::job::{Abilities, Job, Pages};
use crate::cli::failure::Failure;
use crate::cli::files::{self, is_same_target};
use crate::cli::language::lang;
use crate::cli::output::note;
use crate::puzzle::Puzzle;
use crate::terminal::shown;
use crate::text::text;
use crate::view::finding::{Submission, csv};

/// Called before the work, so that a slip of the hand costs no waiting.
pub(super) fn ensure_writable<P: Puzzle>(
    args: &Args,
    abilities: &Abilities<P>,
) -> Result<(), Failure> {
    if abilities.pages.is_none() && (args.report.is_some() || args.feedback.is_some()) {
        let name = P::NAME;
        return Err(text!(
            "there are no pages for {name}",
            "{name} 문제는 웹 페이지를 만들 수 없습니다"
        )
        .into());
    }
    let named = args.sources.iter().chain(&args.cases).map(Path::new);
    let inputs: Vec<&Path> = named.chain(args.command.iter().map(Path::new)).collect();
    for (at, (flag, target)) in args.outputs().enumerate() {
        let name = shown(target);
        if target == Path::new("-") {
            return Err(text!(
                "{flag} needs a file's name, since standard output holds the verdict",
                "표준 출력에는 검사 결과가 나오므로, {flag}에는 파일 이름을 지정하세요"
            )
            .into());
        }
        if let Some((other, _)) = args
            .outputs()
            .take(at)
            .find(|(_, it)| is_same_target(it, target))
        {
            return Err(text!(
                "{other} and {flag} name the same file",
                "{other}, {flag}에 같은 파일을 지정했습니다"
            )
            .into());
        }
        if Some(target) != args.feedback.as_deref() {
            files::ensure_writable(target, &inputs)?;
        } else if target.exists() && !target.is_dir() {
            return Err(text!("{name} is not a folder", "{name}: 폴더가 아닙니다").into());
        }
    }
    Ok(())
}

pub(super) fn write<P: Puzzle>(job: &Job<P>, submissions: &[Submission<P>]) -> Result<(), Failure> {
    // An earlier report is worth more than one of nothing.
    let any_judged = submissions.iter().any(|it| it.result.is_ok());
    if submissions.is_empty() {
        return Ok(());
    }
    if let Some(file) = &job.args.csv {
        files::write(file, csv(submissions, lang()))?;
        let name = shown(file);
        note(&text!(
            "wrote the table as {name}",
            "표를 {name} 파일에 저장했습니다"
        ));
    }
    if let Some(file) = job.args.save.as_ref().filter(|_| any_judged) {
        save(file, submissions)?;
    }
    let Some(pages) = job
        .abilities
        .pages
        .as_ref()
        .filter(|_| any_judged || submissions.len() > 1)
    else {
        return Ok(());
    };
    if let Some(file) = &job.args.report {
        files::write(file, (pages.report)(job.puzzle, submissions, lang()))?;
        let name = shown(file);
        note(&text!(
            "wrote the report as {name}",
            "보고서를 {name} 파일에 저장했습니다"
        ));
    }
    match &job.args.feedback {
        Some(folder) => feedback(job.puzzle, pages, folder, submissions),
        None => Ok(()),
    }
}

/// Writes the first counterexample.
fn save<P: Puzzle>(file: &Path, submissions: &[Submission<P>]) -> Result<(), Failure> {
    let name = shown(file);
    let found = submissions
        .iter()
        .find_map(|it| Some((&it.source, it.finding()?.counterexample.as_ref()?)));
    let Some((source, counterexample)) = found else {
        note(&text!(
            "there is no counterexample, so {name} was not written",
            "반례가 없어 {name} 파일을 쓰지 않았습니다"
        ));
        return Ok(());
    };
    files::write(file, counterexample.case.to_string())?;
    note(&text!(
        "saved the counterexample for {source} as {name}",
        "{source}의 반례를 {name} 파일에 저장했습니다"
    ));
    Ok(())
}

fn feedback<P: Puzzle>(
    puzzle: P,
    pages: &Pages<P>,
    folder: &Path,
    submissions: &[Submission<P>],
) -> Result<(), Failure> {
    let mut students: BTreeMap<&str, Vec<&Submission<P>>> = BTreeMap::new();
    for submission in submissions {
        students
            .entry(&submission.student)
            .or_default()
            .push(submission);
    }
    fs::create_dir_all(folder).map_err(|error| files::cannot_write(folder, &error))?;
    let mut taken = HashSet::new();
    for (student, own) in &students {
        let mut stem = file_stem(student);
        // Names that differ only in case are one file on Windows and macOS.
        while !taken.insert(stem.to_lowercase()) {
            stem.push('_');
        }
        // With our mark in its name, a page replaces only an earlier page of ours.
        files::write(
            &folder.join(format!("{stem}-jusawi.html")),
            (pages.feedback)(puzzle, own, lang()),
        )?;
    }
    let (count, name) = (students.len(), shown(folder));
    note(&text!(
        "wrote feedback pages in {name}: {count}",
        "학생 {count}명의 피드백을 {name} 폴더에 저장했습니다"
    ));
    Ok(())
}

/// A student's name, in letters that every system allows in a file's name, and few enough.
fn file_stem(student: &str) -> String {
    const MAX_LETTERS: usize = 56;
    let is_allowed = |letter: char| letter.is_alphanumeric() || " -_()".contains(letter);
    let skipped = student.chars().count().saturating_sub(MAX_LETTERS);
    let letters = student
        .chars()
        .skip(skipped)
        .map(|it| if is_allowed(it) { it } else { '_' });
    letters
        .collect::<String>()
        .trim_matches(['_', ' '])
        .to_owned()
}
