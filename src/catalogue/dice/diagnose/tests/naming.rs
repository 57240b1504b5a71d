//! Programs that have known mistakes, and nothing else wrong.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Function, assert_named, diagnosis_of, is_named, outcome, parsed};
use crate::Site;
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::diagnosable::Subject;
use crate::catalogue::dice::diagnose::diagnose;
use crate::catalogue::dice::mistake::Catalogued;
use crate::catalogue::roll::Roll;
use crate::catalogue::yut::Yut;
use crate::problem::seeded;

#[test]
fn single_mistakes_are_named_by_their_simplest_id() {
    assert_named(Roll::on(Site::Boj), &["negative-modulo"]);
    assert_named(Roll::on(Site::Codetree), &["north-south-swapped"]);
    assert_named(Yut::on(Site::Boj), &["thirties-block"]);
    assert_named(
        Yut::on(Site::Boj),
        &["lands-wrong:square=inner-22:roll=4:to=40"],
    );
    assert_named(Yut::on(Site::Boj), &["finish-holds-one:no-game=-1"]);
}

#[test]
fn pairs_are_named() {
    assert_named(
        Roll::on(Site::Boj),
        &["marks-when-popped:skips-marked=yes", "rolls-before-wall"],
    );
    assert_named(Yut::on(Site::Boj), &["finished-piece-moves", "two-forties"]);
}

#[test]
fn mistakes_that_no_input_separates_are_listed() {
    let roll = Roll::on(Site::Boj);
    let diagnosis = diagnosis_of(roll, &parsed(roll, &["north-south-swapped"])).unwrap();
    assert!(
        diagnosis
            .alternatives
            .contains(&vec!["start-die:faces=165234".to_owned()]),
        "{diagnosis:?}"
    );
}

#[test]
fn any_bottom_table_is_fitted() {
    let roll = Roll::on(Site::Boj);
    let mut rng = seeded(6);
    let tables = (0..super::sample_size(2, 6)).map(|_| {
        // As an author would: whatever the heading, the next bottom is a neighbour of this one.
        let rows = (1..=6u8).flat_map(|bottom| {
            let mut sides: Vec<u8> = (1..=3)
                .filter(|&side| side != bottom.min(7 - bottom))
                .map(|side| if rng.random() { side } else { 7 - side })
                .collect();
            sides.shuffle(&mut rng);
            [sides[0], sides[1], 7 - sides[0], 7 - sides[1]]
        });
        let digits: String = rows.map(|bottom| bottom.to_string()).collect();
        parsed(roll, &[format!("bottom-face-only:table={digits}")])
    });
    for table in tables {
        assert_eq!(is_named(roll, &table), Some(true), "{table:?}");
    }
}

#[test]
fn several_small_slips_are_named_together() {
    assert_named(
        Roll::on(Site::Boj),
        &[
            "turn-entry:heading=north:turn=counter-clockwise:to=east",
            "turn-entry:heading=south:turn=counter-clockwise:to=west",
        ],
    );
    assert_named(
        Yut::on(Site::Boj),
        &[
            "finished-piece-moves",
            "routes-miss:mover=from-10:other=from-30:squares=25+30:both-ways=no",
            "twin-blocks:square=outer-30:route=from-30:both-ways=yes",
        ],
    );
}

#[test]
fn the_input_shown_is_about_the_serious_mistake() {
    let yut = Yut::on(Site::Boj);
    let mistakes = parsed(yut, &["finished-piece-moves", "equal-numbers-block"]);
    let (both, serious) = (yut.rules(&mistakes), yut.rules(&mistakes[1..]));
    let first = yut.stored_case("5555555111").unwrap();
    assert_eq!(Yut::play(&serious, &first), yut.truth(&first));

    let mut program = Function::new(|case| outcome(Yut::play(&both, case)));
    program.try_cases(std::slice::from_ref(&first));
    let (found, shown) = &diagnose(yut, &mut program, &first, 1);
    assert_eq!(yut.named_in(Some(found)), [mistakes[1], mistakes[0]]);
    assert_ne!(Yut::play(&serious, shown), yut.truth(shown));
    assert!(program.observations().iter().any(|(case, _)| case == shown));
}

#[test]
fn a_slow_program_is_diagnosed_in_few_runs() {
    let yut = Yut::on(Site::Boj);
    for id in ["tails-not-shared", "blocked-move-passes"] {
        let rules = yut.rules(&parsed(yut, &[id]));
        let mut program = Function::new(|case| outcome(Yut::play(&rules, case)));
        program.slow = true;
        let failing = program.first_failure(yut).unwrap();
        assert_eq!(
            yut.named_in(Some(&diagnose(yut, &mut program, &failing, 1).0)),
            parsed(yut, &[id])
        );
        assert!(
            program.observations().len() <= 35,
            "{}",
            program.observations().len()
        );
    }
}
