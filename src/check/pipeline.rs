//! The stages of a check, each run once: load, judge, explain, conclude.

use super::clock::Deadline;
use super::finding::{Finding, Score};
use super::judge::{Judgement, judge};
use super::load::{Loaded, load};
use super::options::{Entry, Options};
use super::prepare::is_out_of_memory;
use super::pypy::WithPyPy;
use super::slow::StopsEndless;
use super::verdict::Verdict;
use crate::exec::{Error, runner};
use crate::puzzle::Puzzle;

/// The stage that says why and where a program fails, which not every puzzle has.
pub(crate) trait Explain<P: Puzzle>:
    FnOnce(&Loaded, &mut Judgement<P>, &Options<P::Case>, &mut Finding<P>) -> Result<(), Error>
{
}

impl<P: Puzzle, F> Explain<P> for F where
    F: FnOnce(&Loaded, &mut Judgement<P>, &Options<P::Case>, &mut Finding<P>) -> Result<(), Error>
{
}

/// For a verdict and a counterexample alone.
pub(crate) fn no_explanation<P: Puzzle>(
    _: &Loaded,
    _: &mut Judgement<P>,
    _: &Options<P::Case>,
    _: &mut Finding<P>,
) -> Result<(), Error> {
    Ok(())
}

/// Builds and judges `entry`. A [`runner::Supervisor`] should be alive meanwhile.
pub(crate) fn check<P: Puzzle>(
    puzzle: P,
    entry: &Entry,
    options: &Options<P::Case>,
    explain: impl Explain<P>,
) -> Result<Finding<P>, Error> {
    let last_call = options
        .patience
        .map(|it| Deadline::after(it, options.clock));
    let loaded = load(puzzle, entry, options)?;
    let mut finding = Finding::new(&entry.name(), Verdict::CompileError);
    finding.listing = loaded
        .source
        .as_ref()
        .map(|it| it.user_file().text().to_owned());
    finding.notes.clone_from(&loaded.notes);
    match &loaded.program {
        Err(_) if is_out_of_memory(&loaded.notes) => finding.verdict = Verdict::MemoryLimit,
        Err(compiler_output) => {
            finding.compiler_output.clone_from(compiler_output);
            finding.score = options.score.then(|| Score {
                passed: 0,
                of: puzzle.chosen_cases().len(),
            });
        }
        Ok(program) => {
            let program = WithPyPy::new(program, &loaded);
            let program = StopsEndless::new(puzzle, &program, &loaded);
            let mut judgement = judge(puzzle, &program, options, last_call)?;
            finding.truncated = last_call.is_some_and(Deadline::has_passed);
            if !finding.truncated {
                explain(&loaded, &mut judgement, options, &mut finding)?;
            }
            judgement.conclude(&mut finding);
            if !matches!(finding.verdict, Verdict::Accepted | Verdict::ExtraOutput) {
                finding.notes.extend(loaded.notes_if_wrong.iter().cloned());
            }
            if options.score && finding.written_for.is_none() {
                finding.score = judgement.score();
            }
            judgement.ensure_no_error()?;
        }
    }
    finding.sandboxed = loaded.workspace.is_sandboxed();
    finding.notes.extend(loaded.workspace.denial());
    if runner::interrupted() {
        return Err(Error::Interrupted);
    }
    finding
        .notes
        .sort_by_key(|note| note.line.unwrap_or(usize::MAX));
    Ok(finding)
}
