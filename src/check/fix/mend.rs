//! `fix` from end to end: check, search, minimise, verify.

use std::mem::take;
use std::time::Duration;

use super::causes::near_misses;
use super::changes::{Change, changes};
use super::executor::Executor;
use super::inputs::TestMaker;
use super::minimise::{next_survivor, refined, without_dead_code};
use super::search::Search;
use super::verify::{Flaw, Proof, Verified, verify};
use crate::check::failing::Failing;
use crate::check::finding::{Finding, Location};
use crate::check::judge::Judgement;
use crate::check::load::Loaded;
use crate::check::locate::{Patched, reconciled};
use crate::check::options::{Entry, Options};
use crate::check::pipeline::{Explain, check};
use crate::check::verdict::Verdict;
use crate::exec::Error;
use crate::puzzle::hints::Mendable;
use crate::puzzle::seeded;
use crate::source::Source;
use crate::source::mutate::can_mutate;

/// A patch that fails its proof sends the search on, this many times at most.
const MAX_PROOFS: usize = 4;
/// Sets the fresh inputs apart from those that the same seed gives a check.
const FRESH_STREAM: u64 = 0x0066_7265_7368;

pub(crate) struct Mended<P: Mendable> {
    /// The check of the program as it is.
    pub(crate) finding: Finding<P>,
    pub(crate) outcome: Outcome<P>,
}

pub(crate) enum Outcome<P: Mendable> {
    AlreadyRight,
    Fixed(Fix<P>),
    /// With the flaw of a patch that was found and not printed.
    NoFix(Option<Flaw>),
    /// We cannot edit its language.
    Unsupported,
}

pub(crate) struct Fix<P: Mendable> {
    /// The user's text with the patch.
    pub(crate) text: String,
    pub(crate) changes: Vec<Change>,
    pub(crate) proof: Box<Proof<P>>,
}

pub(crate) enum Phase {
    /// With the share of the budget that is spent.
    Searching(f32),
    Verifying,
}

/// `budget` is the CPU time for the search. A supervisor should be alive meanwhile, as for a check.
pub(crate) fn mend<P: Mendable>(
    puzzle: P,
    name: &str,
    source: &Source,
    options: &Options<P::Case>,
    explain: impl Explain<P>,
    budget: Duration,
    observer: &(dyn Fn(Phase) + Sync),
) -> Result<Mended<P>, Error> {
    let (mut fix, mut flaw) = (None, None);
    let explain_and_search = |loaded: &Loaded,
                              judgement: &mut Judgement<P>,
                              options: &Options<P::Case>,
                              finding: &mut Finding<P>| {
        explain(loaded, judgement, options, finding)?;
        if let Some(failing) = Failing::new(loaded, judgement, finding.diagnosis.as_ref(), options)
            .filter(|_| can_mutate(source))
        {
            match search(
                &failing,
                source,
                &finding.locations,
                options,
                budget,
                observer,
            )? {
                Ok(found) => fix = Some(found),
                Err(unmended) => {
                    flaw = unmended.flaw;
                    finding.locations = reconciled(take(&mut finding.locations), unmended.nearest);
                }
            }
        }
        Ok(())
    };
    let finding = check(
        puzzle,
        &Entry::Source(name.to_owned(), source.clone()),
        options,
        explain_and_search,
    )?;
    let outcome = match (fix, finding.verdict) {
        (Some(fix), _) => Outcome::Fixed(fix),
        (None, Verdict::Accepted | Verdict::ExtraOutput) => Outcome::AlreadyRight,
        (None, _) if !can_mutate(source) => Outcome::Unsupported,
        (None, _) => Outcome::NoFix(flaw),
    };
    Ok(Mended { finding, outcome })
}

struct Unmended {
    /// The places of the change that came nearest.
    nearest: Patched,
    flaw: Option<Flaw>,
}

fn search<P: Mendable>(
    failing: &Failing<'_, P>,
    original: &Source,
    locations: &[Location],
    options: &Options<P::Case>,
    budget: Duration,
    observer: &(dyn Fn(Phase) + Sync),
) -> Result<Result<Fix<P>, Unmended>, Error> {
    let progress = |share| observer(Phase::Searching(share));
    let (executor, maker) = (
        Executor::new(failing, budget, &progress),
        TestMaker::new(failing),
    );
    let mut search = Search::new(&executor, &maker, locations);
    let mut rng = seeded(failing.seed ^ FRESH_STREAM);
    let quiet = Options {
        observer: &|_| {},
        ..*options
    };
    let mut flaw = None;
    for attempt in 0..MAX_PROOFS {
        let survivor = next_survivor(&mut search, budget / 15);
        executor.ensure_no_error()?;
        // A refinement has met few tests, so only the first patch to be proved gets one.
        let Some(patch) = survivor.map(|it| {
            if attempt == 0 {
                without_dead_code(&search, refined(&search, it.patch))
            } else {
                it.patch
            }
        }) else {
            break;
        };
        let Some(edits) = patch.user_edits(failing.source) else {
            continue;
        };
        observer(Phase::Verifying);
        let patched = original.edited(&edits);
        let repaired = patch.apply(failing.source);
        let repaired = search
            .tiers
            .last()
            .map_or(repaired.clone(), |whole| whole.adapt(&repaired));
        let failed_on = match verify(failing, [&patched, &repaired], &quiet, &mut rng)? {
            Verified::Right(proof) => {
                let changes = changes(original.user_file(), patched.text(), &patch, &edits);
                return Ok(Ok(Fix {
                    text: patched.text().to_owned(),
                    changes,
                    proof,
                }));
            }
            Verified::Wrong(case) => case,
            Verified::Flawed(found, case) => {
                flaw = Some(found);
                case
            }
        };
        if let Some(case) = failed_on {
            search.learn(&case);
        }
    }
    let nearest = near_misses(&search);
    Ok(Err(Unmended { nearest, flaw }))
}
