//! Why a program fails, from its outputs; then where, from experiments on its source.

use super::crash;
use super::diagnose::{Diagnosable, diagnose};
use super::failing::Failing;
use super::finding::Finding;
use super::fix;
use super::judge::Judgement;
use super::load::Loaded;
use super::locate::{self, Located};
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
    (options.observer)(Progress::Explaining);
    if let Some(failure) = judgement.shown.clone().filter(|_| judgement.explicable) {
        let session = &mut judgement.session;
        let diagnosis = diagnose(session.puzzle, session, &failure.case, options.seed);
        // Its text is about its own input, so it is dropped if that input does not fail cold.
        finding.diagnosis = judgement
            .prefer(&diagnosis.counterexample)
            .then_some(diagnosis);
        judgement.ensure_no_error()?;
    }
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
    let located = match failing.counterexample.failure() {
        Some(Verdict::WrongAnswer | Verdict::RuntimeError) => locate::locate(&failing)?,
        _ => Located::default(),
    };
    finding.watched = located.watched;
    let suspects = locate::merged(located.locations, std::mem::take(&mut finding.locations));
    let patched = match located.is_settled {
        true => Vec::new(),
        false => fix::causes::causes(&failing, &suspects)?,
    };
    finding.locations = locate::reconciled(suspects, patched);
    Ok(())
}
