//! Whole families and random mixtures, which take minutes.

use rand::seq::{IndexedRandom, IteratorRandom};

use super::super::Diagnosable;
use super::{Diagnosis, diagnosis_of, diagnosis_without_crashes, escapes_naming, parsed};
use crate::Site;
use crate::catalogue::roll::Roll;
use crate::catalogue::yut::Yut;
use crate::puzzle::mistake::{Kind, Mistake};
use crate::puzzle::{Puzzle, seeded};

/// Three small slips each, drawn from these kinds. Whatever is named must give the program's answer
/// on fresh inputs too, or nearly all: a slip that the others hide on every run cannot be seen.
fn assert_grown_explanations_hold<P: Diagnosable>(
    puzzle: P,
    stages: &[&str],
    diagnosis_of: impl Fn(P, &[Mistake<P::Draft>]) -> Option<Diagnosis> + Sync,
    least_named: usize,
) {
    let mut rng = seeded(8);
    let kinds: Vec<_> = P::kinds()
        .filter(|kind| stages.contains(&kind.stage.id) && kind.combinations() <= 1500)
        .collect();
    let programs: Vec<Vec<_>> = (0..40)
        .map(|_| {
            let slip = |_| kinds.choose(&mut rng)?.members().choose(&mut rng);
            (0..3).filter_map(slip).collect()
        })
        .collect();
    let fresh: Vec<_> = (0..1000).map(|_| puzzle.drawn_case(&mut rng)).collect();
    let misses = crate::catalogue::cover::on_all_cores(&programs, |slips| {
        let ids = diagnosis_of(puzzle, slips)?.mistakes;
        let [actual, named] = [slips, &parsed(puzzle, &ids)].map(|mistakes| puzzle.rules(mistakes));
        let misses = fresh
            .iter()
            .filter(|case| P::play(&actual, case) != P::play(&named, case));
        (!ids.is_empty()).then(|| (misses.count(), format!("{slips:?} as {ids:?}")))
    });
    let named: Vec<_> = misses.into_iter().flatten().collect();
    println!(
        "{}: {} of {} programs with three slips named",
        P::NAME,
        named.len(),
        programs.len()
    );
    assert!(named.len() >= least_named);
    let wrong: Vec<_> = named.iter().filter(|(misses, _)| *misses > 20).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
#[ignore = "slow: .ci/diagnosis runs it"]
fn explanations_of_several_slips_hold_on_fresh_inputs() {
    assert_grown_explanations_hold(
        Yut::on(Site::Boj),
        &["blocking", "finish"],
        diagnosis_of,
        30,
    );
    for program in [diagnosis_of, diagnosis_without_crashes] {
        assert_grown_explanations_hold(
            Roll::on(Site::Boj),
            &["wall", "step", "turn", "score"],
            program,
            8,
        );
    }
}

/// Every `step`th member of the kinds that `wanted` accepts, beginning with each one's default.
fn unnamed_members<P: Diagnosable>(
    puzzle: P,
    step: impl Fn(&Kind<P::Draft>) -> usize,
) -> Vec<Mistake<P::Draft>> {
    let members: Vec<_> = P::kinds()
        .flat_map(|kind| kind.members().step_by(step(kind)))
        .collect();
    let escapes = crate::catalogue::cover::on_all_cores(&members, |&member| {
        escapes_naming(puzzle, &[member])
    });
    println!("{} members tried", members.len());
    members
        .into_iter()
        .zip(escapes)
        .filter(|(_, escapes)| *escapes)
        .map(|(member, _)| member)
        .collect()
}

#[test]
#[ignore = "slow: .ci/diagnosis runs it"]
fn every_kind_is_named() {
    for roll in [Roll::on(Site::Boj), Roll::on(Site::Codetree)] {
        assert_eq!(unnamed_members(roll, |_| usize::MAX), []);
    }
    assert_eq!(unnamed_members(Yut::on(Site::Boj), |_| usize::MAX), []);
}

/// `JUSAWI_TYPO_STEP=1` tries them all, which takes about an hour of one core.
#[test]
#[ignore = "slow: .ci/diagnosis runs it"]
fn table_typos_are_named() {
    let step = std::env::var("JUSAWI_TYPO_STEP").map_or(53, |step| step.parse().unwrap());
    let is_typo =
        |name| ["lands-wrong", "next-square", "first-step", "square-number"].contains(&name);
    assert_eq!(
        unnamed_members(Yut::on(Site::Boj), |kind| if is_typo(kind.name) {
            step
        } else {
            usize::MAX
        }),
        []
    );
}
