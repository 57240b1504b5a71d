//! The proof of a patch: a whole check, inputs that the search never saw, and the sanitizers.

use std::collections::HashSet;
use std::time::Duration;

use super::executor::Executor;
use super::inputs::{Test, TestMaker};
use crate::check::crash::reports_fault;
use crate::check::failing::Failing;
use crate::check::finding::Finding;
use crate::check::options::{DEFAULT_RUNS, Entry, Options};
use crate::check::pipeline::{check, no_explanation};
use crate::check::verdict::Verdict;
use crate::exec::program::Program;
use crate::exec::runner::Ending;
use crate::exec::{Error, Profile};
use crate::puzzle::Rng;
use crate::puzzle::hints::Mendable;
use crate::source::{Language, Source};

/// Fresh inputs get this part of the puzzle's search time, but are no fewer and no more than these.
const FRESH_SHARE: u32 = 6;
const MIN_FRESH: usize = 16;
/// For each run that a check may make.
const MAX_FRESH_PER_RUN: usize = 12;
/// Beside a Python run this slow, a cold start proves nothing more, and would rule PyPy out.
const SLOW_RUN: Duration = Duration::from_millis(100);

pub(crate) struct Proof<P: Mendable> {
    /// The check of the patched program. Its lines are those of the user's file.
    pub(crate) finding: Finding<P>,
    pub(crate) fresh_inputs: usize,
    pub(crate) sanitized: bool,
}

pub(super) enum Verified<P: Mendable> {
    Right(Box<Proof<P>>),
    /// With the input that shows it, if there is one.
    Wrong(Option<P::Case>),
    /// Its answers are right, but this case shows another fault.
    Flawed(Flaw, Option<P::Case>),
}

/// What keeps us from printing a patch whose answers are right.
#[derive(Clone, Copy)]
pub(crate) enum Flaw {
    Sanitizers,
    OverLimit,
}

/// `patched` is the user's own text with the patch, and `repaired` is that as we run it.
pub(super) fn verify<P: Mendable>(
    failing: &Failing<'_, P>,
    [patched, repaired]: [&Source; 2],
    options: &Options<P::Case>,
    rng: &mut Rng,
) -> Result<Verified<P>, Error> {
    let (puzzle, fresh_time) = (
        failing.puzzle,
        Duration::from_secs(P::SEARCH_SECONDS) / FRESH_SHARE,
    );
    let (executor, maker) = (
        Executor::new(failing, fresh_time, &|_| {}),
        TestMaker::new(failing),
    );
    let known = maker.broad();
    let mut seen: HashSet<_> = known.iter().cloned().collect();
    let most = (options.runs.min(DEFAULT_RUNS) * MAX_FRESH_PER_RUN).max(MIN_FRESH);
    let mut fresh: Vec<_> = maker.fresh(rng).take(most).collect();
    fresh.retain(|it| seen.insert(it.clone()));

    let prover = Prover {
        executor: &executor,
        maker: &maker,
        source: repaired,
    };
    let fresh_inputs = prover.right_answers(&fresh, fresh_time);
    executor.ensure_no_error()?;
    let fresh_inputs = match fresh_inputs {
        Ok(count) => count,
        Err(case) => return Ok(Verified::Wrong(Some(case.clone()))),
    };
    let per_run = executor.spent() / fresh_inputs.max(1) as u32;
    let clean_runs = prover.clean_runs(&known[..known.len().min(options.runs)], fresh_time / 2);
    executor.ensure_no_error()?;
    let sanitized = match clean_runs {
        Ok(count) => count > 0,
        Err(case) => return Ok(Verified::Flawed(Flaw::Sanitizers, Some(case.clone()))),
    };

    let entry = Entry::Source(patched.user_file().name().to_owned(), patched.clone());
    let is_slow = repaired.language() == Language::PyPy || per_run >= SLOW_RUN;
    let cold = failing.source.language() != Language::Python || !is_slow;
    let finding = check(
        puzzle,
        &entry,
        &Options { cold, ..*options },
        no_explanation,
    )?;
    Ok(match finding.verdict {
        Verdict::Accepted | Verdict::ExtraOutput => Verified::Right(Box::new(Proof {
            finding,
            fresh_inputs,
            sanitized,
        })),
        Verdict::TimeLimit | Verdict::MemoryLimit => {
            Verified::Flawed(Flaw::OverLimit, finding.counterexample.map(|it| it.case))
        }
        _ => Verified::Wrong(finding.counterexample.map(|it| it.case)),
    })
}

/// Runs a patched program on cases for about a given CPU time. Each way gives the number that it
/// passed, or the first that it failed.
struct Prover<'a, P: Mendable> {
    executor: &'a Executor<'a>,
    maker: &'a TestMaker<'a, P>,
    source: &'a Source,
}

#[derive(PartialEq)]
enum Sanitized {
    Clean,
    Faulty,
    /// Sanitizers take many times the time and memory, so passing a limit is no fault of a program.
    Unfinished,
}

impl<P: Mendable> Prover<'_, P> {
    fn right_answers<'c>(
        &self,
        cases: &'c [P::Case],
        time: Duration,
    ) -> Result<usize, &'c P::Case> {
        let executor = self.executor;
        let Some(program) = executor.program(self.source, Profile::Judge) else {
            return Ok(0);
        };
        let is_right = |test: &Test| match executor.marked_run(&program, "", test, None) {
            // As in a check, only a new process can show a failure.
            Some((mark, run)) if run.warm && !mark.is_right() => {
                program.go_cold();
                executor.run(&program, "", test, None).is_right()
            }
            marked => marked.is_some_and(|it| it.0.is_right()),
        };
        let (until, mut done) = (executor.spent() + time, 0);
        for chunk in cases.chunks(MIN_FRESH) {
            let tests: Vec<Test> = chunk.iter().map(|it| self.maker.plain(it)).collect();
            let results = executor.each(tests.len(), |at| is_right(&tests[at]), |&it| !it);
            if let Some(failed) = results.iter().position(|&it| !it) {
                return Err(&chunk[failed]);
            }
            done += results.len();
            if executor.spent() > until {
                break;
            }
        }
        Ok(done)
    }

    /// None are made where the language or the compiler has no sanitizers.
    fn clean_runs<'c>(&self, cases: &'c [P::Case], time: Duration) -> Result<usize, &'c P::Case> {
        let (executor, source) = (self.executor, self.source);
        let is_c = matches!(source.language(), Language::C | Language::Cpp);
        let Some(Some(program)) = is_c.then(|| executor.program(source, Profile::Sanitized)) else {
            return Ok(0);
        };
        let tests: Vec<Test> = cases.iter().map(|it| self.maker.plain(it)).collect();
        let result = |at: usize| match executor.marked_run(&program, "", &tests[at], None) {
            Some((_, run)) if reports_fault(source, &run) => Sanitized::Faulty,
            Some((mark, _)) if mark.is_right() => Sanitized::Clean,
            Some((_, run)) if matches!(run.ending, Ending::Normal | Ending::Crashed(_)) => {
                Sanitized::Faulty
            }
            _ => Sanitized::Unfinished,
        };
        let until = executor.spent() + time;
        let results = executor.each(tests.len(), result, |it| {
            *it == Sanitized::Faulty || executor.spent() > until
        });
        match results.iter().position(|it| *it == Sanitized::Faulty) {
            Some(failed) => Err(&cases[failed]),
            None => Ok(results.iter().filter(|it| **it == Sanitized::Clean).count()),
        }
    }
}
