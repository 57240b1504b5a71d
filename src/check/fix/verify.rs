//! The proof of a patch: a whole check, inputs that the search never saw, and the sanitizers.

use std::collections::HashSet;
use std::time::Duration;

use super::executor::Executor;
use super::inputs::{Test, TestMaker};
use crate::check::crash::is_clean;
use crate::check::failing::Failing;
use crate::check::finding::Finding;
use crate::check::options::{DEFAULT_RUNS, Entry, Options};
use crate::check::pipeline::{check, no_explanation};
use crate::check::verdict::Verdict;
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

    // How many of `cases` were run, or the first that went wrong.
    let try_cases = |profile: Profile, cases: &[P::Case], time: Duration| {
        let Some(program) = executor.program(repaired, profile) else {
            return Ok(0);
        };
        let (until, mut done) = (executor.spent() + time, 0);
        for chunk in cases.chunks(MIN_FRESH) {
            let tests: Vec<Test> = chunk.iter().map(|it| maker.plain(it)).collect();
            let marks = executor.each(
                tests.len(),
                |at| {
                    executor.run_if(&program, "", &tests[at], None, |run| {
                        profile != Profile::Sanitized || is_clean(repaired, run)
                    })
                },
                |it| !it.is_right(),
            );
            if let Some(failed) = marks.iter().position(|it| !it.is_right()) {
                return Err(Some(chunk[failed].clone()));
            }
            done += marks.len();
            if executor.spent() > until {
                break;
            }
        }
        Ok(done)
    };
    let mut sanitized = matches!(repaired.language(), Language::C | Language::Cpp);
    let fresh_inputs = try_cases(Profile::Judge, &fresh, fresh_time);
    let per_run = executor.spent() / fresh_inputs.as_ref().map_or(1, |&it| it.max(1)) as u32;
    let fresh_inputs = fresh_inputs.and_then(|count| match sanitized {
        true => try_cases(
            Profile::Sanitized,
            &known[..known.len().min(options.runs)],
            fresh_time / 2,
        )
        .map(|tried| {
            // Not every compiler has sanitizers.
            sanitized = tried > 0;
            count
        }),
        false => Ok(count),
    });
    executor.ensure_no_error()?;
    let fresh_inputs = match fresh_inputs {
        Ok(count) => count,
        Err(case) => return Ok(Verified::Wrong(case)),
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
        _ => Verified::Wrong(finding.counterexample.map(|it| it.case)),
    })
}
