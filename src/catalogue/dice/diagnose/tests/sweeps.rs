//! Whole families and random mixtures. CI runs a sample of each; `JUSAWI_EXHAUSTIVE=1` runs it all.

use rand::seq::{IndexedRandom, IteratorRandom};
use rayon::prelude::*;

use super::{Found, diagnosis_of, diagnosis_without_crashes, is_named, parsed, sample_size};
use crate::Site;
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::diagnosable::Diagnosable;
use crate::catalogue::dice::mistake::{Catalogued, Kind, Mistake};
use crate::catalogue::roll::Roll;
use crate::catalogue::yut::Yut;
use crate::problem::seeded;

/// Three small slips each, drawn from these stages. Whatever is named must give the program's answer
/// on fresh inputs too, or nearly all: a slip that the others hide on every run cannot be seen.
/// Gives how many of the programs were named.
fn named_with_three_slips<P: Diagnosable>(
    puzzle: P,
    stages: &[&str],
    diagnosis_of: impl Fn(P, &[Mistake<P::Draft>]) -> Option<Found> + Sync,
) -> usize {
    let mut rng = seeded(8);
    let kinds: Vec<_> = P::kinds()
        .filter(|kind| stages.contains(&kind.stage.id) && kind.combinations() <= 1500)
        .collect();
    let programs: Vec<Vec<_>> = (0..sample_size(4, 40))
        .map(|_| {
            let slip = |_| kinds.choose(&mut rng)?.members().choose(&mut rng);
            (0..3).filter_map(slip).collect()
        })
        .collect();
    let fresh: Vec<_> = (0..1000).map(|_| puzzle.drawn_case(&mut rng)).collect();
    let named = programs.par_iter().filter_map(|slips| {
        let ids = Some(diagnosis_of(puzzle, slips)?.mistakes).filter(|ids| !ids.is_empty())?;
        let [actual, named] = [slips, &parsed(puzzle, &ids)].map(|mistakes| puzzle.rules(mistakes));
        let misses = fresh
            .iter()
            .filter(|case| P::play(&actual, case) != P::play(&named, case));
        Some((misses.count(), format!("{slips:?} as {ids:?}")))
    });
    let named: Vec<_> = named.collect();
    println!(
        "{}: {} of {} programs with three slips named",
        P::NAME,
        named.len(),
        programs.len()
    );
    let wrong: Vec<_> = named.iter().filter(|(misses, _)| *misses > 20).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
    named.len()
}

#[test]
#[ignore = "slow: .ci/diagnosis runs it"]
fn explanations_of_several_slips_hold_on_fresh_inputs() {
    let named = named_with_three_slips(Yut::on(Site::Boj), &["blocking", "finish"], diagnosis_of);
    assert!(named >= sample_size(3, 30));
    for program in [diagnosis_of, diagnosis_without_crashes] {
        let stages = ["wall", "step", "turn", "score"];
        assert!(named_with_three_slips(Roll::on(Site::Boj), &stages, program) >= sample_size(1, 8));
    }
}

/// Those of `members` that the chosen cases catch must be named, and most must be caught.
fn assert_all_named<P: Diagnosable>(puzzle: P, members: impl Iterator<Item = Mistake<P::Draft>>) {
    let members: Vec<_> = members.collect();
    let caught = members
        .par_iter()
        .filter_map(|&it| Some((it, is_named(puzzle, &[it])?)));
    let caught: Vec<_> = caught.collect();
    println!(
        "{}: {} of {} mistakes caught",
        P::NAME,
        caught.len(),
        members.len()
    );
    assert!(2 * caught.len() > members.len());
    let unnamed: Vec<_> = caught.iter().filter(|(_, named)| !named).collect();
    assert!(unnamed.is_empty(), "{unnamed:?}");
}

#[test]
#[ignore = "slow: .ci/diagnosis runs it"]
fn every_kind_is_named() {
    let step = sample_size(10, 1);
    for (first, site) in [(0, Site::Boj), (step / 2, Site::Codetree)] {
        assert_all_named(
            Roll::on(site),
            Roll::kinds().map(Kind::usual).skip(first).step_by(step),
        );
    }
    assert_all_named(
        Yut::on(Site::Boj),
        Yut::kinds().map(Kind::usual).step_by(step),
    );
}

#[test]
#[ignore = "slow: .ci/diagnosis runs it"]
fn table_typos_are_named() {
    let typos = ["lands-wrong", "next-square", "first-step", "square-number"];
    let members = Yut::kinds()
        .filter(|kind| typos.contains(&kind.name))
        .flat_map(Kind::members);
    assert_all_named(Yut::on(Site::Boj), members.step_by(sample_size(1999, 53)));
}
