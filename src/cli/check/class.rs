//! Checking several programs at once, with a row for each as it comes.

use std::collections::HashMap;
use std::io::Write;
use std::sync::mpsc;

use rayon::prelude::*;

use super::job::{Job, Judged};
use crate::check::{self, Entry, Finding, Options, Progress};
use crate::cli::failure::Failure;
use crate::cli::language::{lang, say};
use crate::cli::output::{note, print};
use crate::cli::progress::Bar;
use crate::cli::submissions::Submitted;
use crate::exec::Error;
use crate::exec::runner::interrupted;
use crate::puzzle::Puzzle;
use crate::source::Source;
use crate::text::Text;
use crate::view::finding::{Submission, Table, json};

/// Each program may use the whole memory limit, so only a few are checked side by side.
const MAX_AT_ONCE: usize = 4;

pub(super) fn run<P: Puzzle>(
    job: &Job<P>,
    mut all: Vec<Submitted>,
    out: &mut dyn Write,
) -> Result<Judged<P>, Failure> {
    for submitted in &mut all {
        if let Ok(Entry::File(path)) = &submitted.entry {
            submitted.entry =
                Source::read(path).map(|it| Entry::Source(submitted.source.clone(), it));
        }
    }
    let table = Table::new(all.iter().map(|it| it.source.as_str()), lang());
    if !job.args.json {
        print(out, &table.heading())?;
    }
    let bar = Bar::new(say("submissions", "제출물"), all.len());
    bar.show(Progress::<P::Case>::Searching);

    let mut rows = Vec::new();
    let mut printed = Ok(());
    judge_in_order(job, &all, |row| {
        let line = if job.args.json {
            json(&row, lang())
        } else {
            table.row(&row)
        };
        if printed.is_ok() {
            printed = bar.suspend(|| print(out, &line));
        }
        bar.show(Progress::<P::Case>::Ran);
        rows.push(row);
    });
    drop(bar);
    printed?;

    if !job.args.json {
        let detail = format!("jusawi check {} FILE", job.puzzle.arguments());
        print(out, &table.footer(&rows, &detail))?;
    }
    let unconfined = rows
        .iter()
        .filter_map(Submission::finding)
        .any(|it| !it.sandboxed);
    if unconfined && job.options().sandbox {
        note(&Text::fixed(
            "this system has no sandbox, so the programs ran with your own rights",
            "이 시스템에서는 샌드박스를 쓸 수 없어 프로그램들을 내 권한 그대로 실행했습니다",
        ));
    }
    let ended = if interrupted() {
        Err(Failure::Interrupted)
    } else {
        Ok(())
    };
    Ok((rows, ended))
}

/// Hands over each row as soon as those before it are done. After Ctrl-C, the rest that are done.
fn judge_in_order<P: Puzzle>(job: &Job<P>, all: &[Submitted], mut take: impl FnMut(Submission<P>)) {
    let originals = originals(all);
    let to_judge = all
        .iter()
        .enumerate()
        .filter(|&(at, _)| originals[at] == at);
    let jobs = job.options().jobs;
    let at_once = jobs.min(MAX_AT_ONCE).min(to_judge.clone().count());
    let (sender, receiver) = mpsc::channel();
    let judge = move |(at, submitted): (usize, &Submitted)| {
        let options = Options {
            jobs: jobs / at_once,
            ..job.options()
        };
        let entry = submitted
            .entry
            .as_ref()
            .map_err(|why| Error::Refused(why.clone()));
        let result = match entry {
            _ if interrupted() => return,
            entry => entry
                .and_then(|entry| check::check(job.puzzle, entry, &options, job.abilities.explain)),
        };
        // Nobody is left to tell only if the command is ending anyway.
        let _ = match result {
            Ok(finding) => sender.send((at, Ok(finding))),
            Err(Error::Refused(why)) => sender.send((at, Err(why))),
            Err(Error::Interrupted) => Ok(()),
        };
    };

    let mut results = HashMap::new();
    let row = |at: usize, results: &HashMap<usize, _>| {
        Some(submission(
            all.get(at)?,
            &all[originals[at]],
            results.get(&originals[at])?,
        ))
    };
    let mut next = 0;
    std::thread::scope(|scope| {
        scope.spawn(
            move || match rayon::ThreadPoolBuilder::new().num_threads(at_once).build() {
                Ok(pool) => pool.install(|| to_judge.par_bridge().for_each(judge)),
                Err(_) => to_judge.for_each(judge),
            },
        );
        for (at, result) in receiver {
            results.insert(at, result);
            while let Some(row) = row(next, &results) {
                take(row);
                next += 1;
            }
        }
    });
    (next..all.len())
        .filter_map(|at| row(at, &results))
        .for_each(take);
}

/// For each submission, the index of the first with the same text in the same language.
fn originals(all: &[Submitted]) -> Vec<usize> {
    let mut first = HashMap::new();
    let original = |(at, submitted): (usize, _)| match source_of(submitted) {
        Some(source) => *first
            .entry((source.language() as u8, source.text()))
            .or_insert(at),
        None => at,
    };
    all.iter().enumerate().map(original).collect()
}

fn source_of(submitted: &Submitted) -> Option<&Source> {
    match &submitted.entry {
        Ok(Entry::Source(_, source)) => Some(source),
        _ => None,
    }
}

fn submission<P: Puzzle>(
    submitted: &Submitted,
    original: &Submitted,
    result: &Result<Finding<P>, Text>,
) -> Submission<P> {
    let file_name = |it| source_of(it).map_or("", |it| it.user_file().name());
    let own =
        |it: &Finding<P>| it.for_copy(&submitted.source, file_name(original), file_name(submitted));
    Submission {
        source: submitted.source.clone(),
        student: submitted.student.clone(),
        result: result.as_ref().map(own).map_err(Clone::clone),
        same_as: (!std::ptr::eq(submitted, original)).then(|| original.source.clone()),
    }
}
