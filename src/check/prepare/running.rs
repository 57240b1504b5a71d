//! Finding by a few runs which repairs, if any, a program needs in order to read our input.

use super::building::{Build, silence_skipped};
use crate::exec::program::{Executable, Mode, Program, Request, Run};
use crate::exec::runner::Ending;
use crate::exec::{Built, Error, Profile, Workspace};
use crate::puzzle::lookalike::easy_cases;
use crate::puzzle::{Puzzle, seeded};
use crate::source::{Note, OUTPUT_NOTE, Repair};

/// With two answers that differ, a program that ignores its input cannot be right.
const CASES: usize = 2;

struct Example {
    input: String,
    answer: u128,
}

/// A build, and how it did on the examples.
struct Tried {
    build: Build,
    runs: Vec<Run>,
    right: usize,
    /// It does the same on any input, or not the same on one.
    ignores_input: bool,
}

#[derive(PartialEq)]
enum Effect {
    Helps,
    /// Neither way reads the input as far as the examples show, though on others one may.
    Unknown,
    None,
}

pub(super) fn repair<P: Puzzle>(
    puzzle: P,
    workspace: &Workspace,
    build: Build,
    notes: &mut Vec<Note>,
) -> Result<Build, Error> {
    let source = build.source.clone();
    let mut repairs = source.run_repairs();
    if repairs.is_empty() {
        return Ok(build);
    }
    let examples = examples(puzzle);
    let untouched = Tried::new(build, &examples)?;
    if untouched.right == examples.len() {
        return Ok(untouched.build);
    }
    let mut groups = groups(&repairs);
    silence_skipped(workspace, &source, &mut repairs)?;
    let try_with = |groups: &[Vec<usize>]| {
        let source = source.repaired(groups.iter().flatten().map(|&index| &repairs[index]));
        match workspace.build(&source, Profile::Judge)? {
            Built::Ready(program) => Tried::new(Build { source, program }, &examples).map(Some),
            Built::Failed(_) => Ok(None),
        }
    };

    // Start with all, then leave out each group that it does as well without.
    let mut best = try_with(&groups)?;
    let mut helpful = Vec::new();
    for group in groups.clone() {
        let note = group.iter().find_map(|&index| repairs[index].note.clone());
        let is_output = note.as_ref().is_some_and(|note| note.id == OUTPUT_NOTE);
        if is_output
            && best
                .as_ref()
                .is_some_and(|it| it.runs.iter().any(|run| run.wrote_file))
        {
            helpful.extend(note);
            continue;
        }
        let rest: Vec<_> = groups.iter().filter(|it| **it != group).cloned().collect();
        let without = if rest.is_empty() {
            None
        } else {
            try_with(&rest)?
        };
        let baseline = if rest.is_empty() {
            Some(&untouched)
        } else {
            without.as_ref()
        };
        match (&best, baseline) {
            (Some(with), Some(baseline)) => match effect(baseline, with) {
                // A file that holds no answer is only a log.
                Effect::Helps => helpful.extend(note.filter(|_| !is_output)),
                Effect::Unknown => {}
                Effect::None => (groups, best) = (rest, without),
            },
            (Some(_), None) => {}
            (None, _) => (groups, best) = (rest, without),
        }
    }
    Ok(
        match best.filter(|best| effect(&untouched, best) != Effect::None) {
            Some(best) => {
                notes.extend(helpful);
                best.build
            }
            None => untouched.build,
        },
    )
}

fn examples<P: Puzzle>(puzzle: P) -> Vec<Example> {
    let mut rng = seeded(0);
    let drawn = std::iter::repeat_with(|| puzzle.drawn_case(&mut rng));
    let cases = easy_cases(puzzle, drawn).into_iter().take(CASES);
    cases
        .map(|case| Example {
            input: case.to_string(),
            answer: puzzle.answer(&case),
        })
        .collect()
}

/// The repairs that stand or fall together, by their indexes: those of one kind, with the output
/// last, since it may be redirected only where the input is.
fn groups(repairs: &[Repair]) -> Vec<Vec<usize>> {
    let kind = |index: usize| match repairs[index].note.as_ref().map(|note| note.id) {
        Some(OUTPUT_NOTE) | None => (true, OUTPUT_NOTE, 0),
        // One string may hold the sample, and another a table.
        Some(id @ "fixed-input") => (false, id, index),
        Some(id) => (false, id, 0),
    };
    let mut indexes: Vec<usize> = (0..repairs.len()).collect();
    indexes.sort_by_key(|&index| kind(index));
    indexes
        .chunk_by(|&a, &b| kind(a) == kind(b))
        .map(<[usize]>::to_vec)
        .collect()
}

fn effect(without: &Tried, with: &Tried) -> Effect {
    let answered = |it: &Tried| {
        it.runs
            .iter()
            .filter(|run| run.ending == Ending::Normal && run.printed.first.is_some())
            .count()
    };
    let is_same = without
        .runs
        .iter()
        .zip(&with.runs)
        .all(|(a, b)| is_alike(a, b));
    if with.right > without.right || (without.right == 0 && answered(with) > answered(without)) {
        Effect::Helps
    } else if with.right < without.right || !without.ignores_input {
        Effect::None
    } else if is_same {
        Effect::Unknown
    } else {
        Effect::Helps
    }
}

/// Later lines are left out, since they often hold a running time.
fn is_alike(a: &Run, b: &Run) -> bool {
    (a.ending, &a.printed.first, &a.stderr) == (b.ending, &b.printed.first, &b.stderr)
}

fn run(program: &Executable, example: &Example) -> Result<Run, Error> {
    program.run(&Request::new(&example.input, Mode::Guess))
}

impl Tried {
    fn new(build: Build, examples: &[Example]) -> Result<Self, Error> {
        let runs: Result<Vec<Run>, Error> =
            examples.iter().map(|it| run(&build.program, it)).collect();
        let runs = runs?;
        let is_right = |(run, example): &(&Run, &Example)| {
            let mut numbers = run.printed.last.iter().flat_map(|line| &line.numbers);
            run.ending == Ending::Normal
                && numbers.any(|&it| u128::try_from(it) == Ok(example.answer))
        };
        let right = runs.iter().zip(examples).filter(is_right).count();
        let ignores_input = right < runs.len()
            && (runs.iter().all(|it| is_alike(it, &runs[0]))
                || !is_alike(&run(&build.program, &examples[0])?, &runs[0]));
        Ok(Self {
            build,
            runs,
            right,
            ignores_input,
        })
    }
}
