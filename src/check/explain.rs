//! Why a program fails, from its outputs; then where, from experiments on its source.

use super::diagnose::{Diagnosable, diagnose};
use super::failing::Failing;
use super::finding::Finding;
use super::judge::Judgement;
use super::load::Loaded;
use super::options::{Options, Progress};
use crate::exec::Error;

/// A puzzle with every capability that explaining needs.
pub(crate) trait Explainable: Diagnosable {}

impl<P: Diagnosable> Explainable for P {}

pub(crate) fn explain<P: Explainable>(
    loaded: &Loaded,
    judgement: &mut Judgement<P>,
    options: &Options<P::Case>,
    finding: &mut Finding<P>,
) -> Result<(), Error> {
    (options.observer)(Progress::Explaining);
    if let Some(failure) = judgement.shown.clone().filter(|_| judgement.explicable) {
        let session = &mut judgement.session;
        finding.diagnosis = Some(diagnose(
            session.puzzle,
            session,
            &failure.case,
            options.seed,
        ));
        judgement.ensure_no_error()?;
    }
    let Some(_failing) = Failing::new(loaded, judgement, finding.diagnosis.as_ref(), options)
    else {
        return Ok(());
    };
    Ok(())
}
