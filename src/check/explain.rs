//! Gathers the evidence on a judged program that needs no search for a patch.

use std::thread;

use super::evidence::Evidence;
use super::expert::Expert;
use super::failing::Failing;
use super::finding::Finding;
use super::judge::Judgement;
use super::load::Loaded;
use super::verdict::Verdict;
use super::watched::WatchedCopy;
use super::{crash, slow};
use crate::exec::program::Runnable;

/// The parts of the engine that the scoreboard can switch off.
pub(crate) const MECHANISMS: &[&str] = &[
    "crash-line",
    "loop-line",
    "short-search",
    "other-patches",
    "partial-patches",
];

/// Adds notes and a diagnosis to `finding`. The evidence is not ranked yet.
pub(super) fn explain(
    expert: Option<&dyn Expert>,
    loaded: &Loaded,
    program: &dyn Runnable,
    judgement: &mut Judgement,
    seed: u64,
    finding: &mut Finding,
) -> Vec<Evidence> {
    let lab = judgement.session.lab;
    let verdict = judgement.failure().and_then(|it| it.failure());
    let expert =
        expert.filter(|_| matches!(verdict, Some(Verdict::WrongAnswer | Verdict::RuntimeError)));
    // A diagnosis mostly computes on one core, which leaves another for the compiler.
    let copy = expert.and_then(|expert| {
        let build = || WatchedCopy::build(lab, loaded.source.as_ref()?, expert.detail());
        thread::scope(|scope| {
            let building = thread::Builder::new().spawn_scoped(scope, build);
            if judgement.explicable {
                expert.diagnose(judgement, seed, finding);
            }
            building.ok()?.join().ok()?
        })
    });
    let Some(source) = loaded
        .source
        .as_ref()
        .filter(|_| judgement.written_for.is_none())
    else {
        return Vec::new();
    };
    let mut evidence = Vec::new();
    if lab.uses("crash-line")
        && let Some(crash) = lab.whole(|| crash::examine(loaded, source, judgement))
    {
        evidence = crash.evidence;
        finding.notes.extend(crash.note);
    }
    let Some(failing) = Failing::new(source, program, judgement, finding.diagnosis.as_ref(), seed)
    else {
        return evidence;
    };
    if lab.uses("loop-line")
        && let Some(at_limit) = lab.whole(|| slow::explain(&failing))
    {
        evidence.extend(at_limit.evidence);
        finding.notes.extend(at_limit.notes);
    }
    if let Some((expert, copy)) = expert.zip(copy)
        && let Some(located) = lab.whole(|| expert.locate(&failing, &copy))
    {
        evidence.extend(located.evidence);
        finding.watched = located.watched;
    }
    evidence
}
