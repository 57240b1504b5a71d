//! Why a program fails, from its outputs; then where, from experiments on its source.

use std::mem::take;
use std::thread;

use super::crash;
use super::diagnose::{Diagnosable, diagnose};
use super::failing::Failing;
use super::finding::Finding;
use super::fix;
use super::judge::Judgement;
use super::load::Loaded;
use super::locate::{self, Located, WatchedBuild};
use super::options::{Options, Progress};
use super::slow;
use super::verdict::Verdict;
use crate::exec::Error;
use crate::puzzle::hints::Mendable;
use crate::puzzle::roles::Locatable;

/// A puzzle with every capability that explaining needs.
pub(crate) trait Explainable: Diagnosable + Locatable + Mendable {}

impl<P: Diagnosable + Locatable + Mendable> Explainable for P {}

pub(crate) fn explain<P: Explainable>(
    loaded: &Loaded,
    judgement: &mut Judgement<P>,
    options: &Options<P::Case>,
    finding: &mut Finding<P>,
) -> Result<(), Error> {
    explain_without_patch(loaded, judgement, options, finding)?;
    if let Some(failing) = Failing::new(loaded, judgement, finding.diagnosis.as_ref(), options) {
        let patched = fix::causes::causes(&failing, &finding.locations)?;
        finding.locations = locate::reconciled(take(&mut finding.locations), patched);
    }
    Ok(())
}

/// All but the short search for a patch, for a caller that makes a longer one.
pub(crate) fn explain_without_patch<P: Explainable>(
    loaded: &Loaded,
    judgement: &mut Judgement<P>,
    options: &Options<P::Case>,
    finding: &mut Finding<P>,
) -> Result<(), Error> {
    (options.observer)(Progress::Explaining);
    let puzzle = judgement.session.puzzle;
    let is_watchable = judgement.written_for.is_none()
        && matches!(
            judgement.verdict(),
            Verdict::WrongAnswer | Verdict::RuntimeError
        );
    let source = loaded.source.as_ref().filter(|_| is_watchable);
    // A diagnosis mostly computes on one core, which leaves another for the compiler.
    let (diagnosed, watched) = thread::scope(|scope| {
        let build = |source| move || WatchedBuild::new(puzzle, &loaded.workspace, source);
        let building =
            source.and_then(|it| thread::Builder::new().spawn_scoped(scope, build(it)).ok());
        let diagnosed = name_mistake(judgement, options.seed, finding);
        (diagnosed, building.and_then(|it| it.join().ok()))
    });
    diagnosed?;
    if judgement.written_for.is_none() {
        let (session, shown) = (&judgement.session, judgement.shown.as_ref());
        let failure = shown.filter(|it| it.failure().is_some());
        let crash = crash::examine(loaded, session.convention, &session.trials, failure)?;
        finding.locations = crash.locations;
        finding.notes.extend(crash.note);
    }
    let Some(failing) = Failing::new(loaded, judgement, finding.diagnosis.as_ref(), options) else {
        return Ok(());
    };
    let at_limit = slow::explain(&failing)?;
    finding.locations.extend(at_limit.location);
    finding.notes.extend(at_limit.notes);
    let located = match watched.transpose()?.flatten() {
        Some(build) => locate::locate(&failing, build)?,
        None => Located::default(),
    };
    finding.watched = located.watched;
    finding.locations = locate::merged(located.locations, take(&mut finding.locations));
    Ok(())
}

fn name_mistake<P: Diagnosable>(
    judgement: &mut Judgement<P>,
    seed: u64,
    finding: &mut Finding<P>,
) -> Result<(), Error> {
    if let Some(failure) = judgement.shown.clone().filter(|_| judgement.explicable) {
        let session = &mut judgement.session;
        let diagnosis = diagnose(session.puzzle, session, &failure.case, seed);
        // Its text is about its own input, so it is dropped if that input does not fail cold.
        finding.diagnosis = judgement
            .prefer(&diagnosis.counterexample)
            .then_some(diagnosis);
    }
    judgement.ensure_no_error()
}
