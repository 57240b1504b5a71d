//! The proof of a patch: a whole check, inputs that the search never saw, and the sanitizers.

use std::collections::HashSet;
use std::time::Duration;

use super::exam::{Examiner, Test};
use super::rig::Rig;
use crate::check::failing::Failing;
use crate::check::finding::Finding;
use crate::check::options::{Entry, Options};
use crate::check::pipeline::{check, no_explanation};
use crate::check::verdict::Verdict;
use crate::exec::{Error, Profile};
use crate::puzzle::Rng;
use crate::puzzle::hints::Mendable;
use crate::source::{Language, Source};

/// Fresh inputs are run for this much CPU time, but no fewer and no more than these.
const FRESH_TIME: Duration = Duration::from_secs(4);
const MIN_FRESH: usize = 16;
const MAX_FRESH: usize = 2000;
const SANITIZED_TIME: Duration = Duration::from_secs(3);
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
    if super::rig::debugging() {
        return Ok(Verified::Right(Box::new(Proof {
            finding: Finding::new("", Verdict::Accepted),
            fresh_inputs: 0,
            sanitized: false,
        })));
    }
    let puzzle = failing.puzzle;
    let (rig, examiner) = (
        Rig::new(failing, FRESH_TIME, &|_| {}),
        Examiner::new(failing),
    );
    let known = examiner.broad();
    let mut seen: HashSet<_> = known.iter().cloned().collect();
    let mut fresh: Vec<_> = (0..MAX_FRESH).map(|_| puzzle.fresh_case(rng)).collect();
    fresh.retain(|it| seen.insert(it.clone()));

    // How many of `cases` were run, or the first that went wrong.
    let try_cases = |profile: Profile, cases: &[P::Case], time: Duration| {
        let program = rig.program(repaired, profile).ok_or(None)?;
        let (until, mut done) = (rig.spent() + time, 0);
        for chunk in cases.chunks(MIN_FRESH) {
            let tests: Vec<Test> = chunk.iter().map(|it| examiner.plain(it)).collect();
            let marks = rig.each(
                tests.len(),
                |at| rig.run(&program, "", &tests[at], None),
                |it| !it.is_right(),
            );
            if let Some(failed) = marks.iter().position(|it| !it.is_right()) {
                return Err(Some(chunk[failed].clone()));
            }
            done += marks.len();
            if rig.spent() > until {
                break;
            }
        }
        Ok(done)
    };
    let sanitized = matches!(repaired.language(), Language::C | Language::Cpp);
    let fresh_inputs = try_cases(Profile::Judge, &fresh, FRESH_TIME);
    let per_run = rig.spent() / fresh_inputs.as_ref().map_or(1, |&it| it.max(1)) as u32;
    let fresh_inputs = fresh_inputs.and_then(|count| match sanitized {
        true => try_cases(Profile::Sanitized, &known, SANITIZED_TIME).map(|_| count),
        false => Ok(count),
    });
    rig.ensure_no_error()?;
    let fresh_inputs = match fresh_inputs {
        Ok(count) => count,
        Err(case) => return Ok(Verified::Wrong(case)),
    };

    let entry = Entry::Source(patched.user_file().name().to_owned(), patched.clone());
    let cold = repaired.language() != Language::Python || per_run < SLOW_RUN;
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
