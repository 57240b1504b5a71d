//! Programs that no known mistakes explain: they get a lead, a clue, or one line.

use super::{Function, diagnosis, diagnosis_of, outcome, parsed};
use crate::Site;
use crate::catalogue::roll::Roll;
use crate::catalogue::yut::Yut;
use crate::puzzle::Puzzle;
use crate::puzzle::mistake::Catalogued;
use crate::puzzle::probe::{Diagnosable, Evidence, Outcome};
use crate::yut;

#[test]
fn a_mistake_with_one_stray_answer_is_not_named() {
    let yut = Yut::on(Site::Boj);
    let rules = yut.rules(&parsed(yut, &["two-forties"]));
    let stray = yut.chosen_cases().pop().unwrap();
    let diagnosis = diagnosis(yut, |case| {
        if *case == stray {
            Outcome::Answer(999)
        } else {
            outcome(Yut::play(&rules, case))
        }
    });
    let diagnosis = diagnosis.unwrap();
    assert_eq!(
        (diagnosis.mistakes, diagnosis.stage),
        (vec![], Some("blocking"))
    );
}

#[test]
fn programs_that_follow_no_rules_get_no_name() {
    let roll = Roll::on(Site::Boj);
    for always in [
        Outcome::Crash,
        Outcome::Answer(0),
        Outcome::Answer(i128::MIN),
    ] {
        assert_eq!(diagnosis(roll, |_| always).unwrap().mistakes, [""; 0]);
    }
    let diagnosis = diagnosis(Yut::on(Site::Boj), |case| {
        Outcome::Answer(case.rolls()[3].into())
    })
    .unwrap();
    assert!(
        diagnosis.words.starts_with("We could not tell") && diagnosis.words.ends_with("tried.")
    );
    assert_eq!((diagnosis.mistakes, diagnosis.stage), (vec![], None));
}

#[test]
fn a_fault_of_large_totals_is_not_blamed_on_the_wall() {
    let diagnosis = diagnosis(Roll::on(Site::Boj), |case| {
        Outcome::Answer(case.solve().cast_signed() % 1000)
    })
    .unwrap();
    assert!(
        diagnosis.mistakes.is_empty() && matches!(diagnosis.stage, None | Some("score")),
        "{diagnosis:?}"
    );
}

#[test]
fn a_yut_crash_is_traced_to_the_move_that_some_play_makes() {
    let yut = Yut::on(Site::Boj);
    // Piece by piece: can any choice of the rolls take one two or more steps past 40?
    let overshoots = |case: &yut::Case| {
        let mut reached = vec![yut::Square::START];
        case.rolls().iter().any(|&roll| {
            let past = reached
                .iter()
                .any(|from| roll > 1 && from.after(roll - 1) == yut::Square::FINISH);
            let landings = reached.clone().into_iter().map(|from| from.after(roll));
            reached.extend(landings.filter(|&to| to != yut::Square::FINISH));
            past
        })
    };
    let diagnosis = diagnosis(yut, |case| match overshoots(case) {
        true => Outcome::Crash,
        false => outcome(yut.truth(case)),
    });
    let diagnosis = diagnosis.unwrap();
    assert_eq!(diagnosis.stage, Some("finish"));
    assert!(
        diagnosis.words.contains("overshoots the finish"),
        "{diagnosis:?}"
    );
}

#[test]
fn probes_place_faults_without_naming_them() {
    let faults: [(&str, &[&str]); 5] = [
        // Its die goes straight on into a wall, and the bounce is no turn.
        ("die", &["slots-mixed-up:faces=316425:reads=north"]),
        (
            "die",
            &[
                "one-roll:heading=south:from=nstbwe",
                "one-roll:heading=west:from=ewsnbt",
            ],
        ),
        (
            "turn",
            &[
                "turn-entry:heading=south:turn=counter-clockwise:to=west",
                "turn-entry:heading=west:turn=clockwise:to=south",
            ],
        ),
        (
            "wall",
            &["reversal-not-kept", "wall-heading:heading=west:to=south"],
        ),
        (
            "score",
            &[
                "fill-directions:directions=e+s",
                "size-off-by-one:lone=1:others=1",
            ],
        ),
    ];
    for roll in [Roll::on(Site::Boj), Roll::on(Site::Codetree)] {
        for (stage, ids) in faults {
            let rules = roll.rules(&parsed(roll, ids));
            let mut program = Function::new(|case| outcome(Roll::play(&rules, case)));
            let failing = program.first_failure(roll).unwrap();
            let clue = Roll::probe(&mut Evidence::new(roll, &mut program, 1), &failing).unwrap();
            assert_eq!(
                clue.stage().map(|found| found.id),
                Some(stage),
                "{ids:?}: {clue:?}"
            );
            for case in &clue.shown_by {
                assert_ne!(Roll::play(&rules, case), roll.truth(case));
                assert!(stage != "wall" || case.moves().any(|made| made.bounced));
            }
        }
    }
}

#[test]
fn one_of_several_faults_is_given_as_a_lead() {
    let roll = Roll::on(Site::Boj);
    let ids = [
        "start-counted-twice",
        "one-roll:heading=south:from=nstbwe",
        "one-roll:heading=west:from=ewsnbt",
    ];
    let diagnosis = diagnosis_of(roll, &parsed(roll, &ids)).unwrap();
    assert!(
        diagnosis.words.contains("the landing cell is not marked"),
        "{diagnosis:?}"
    );
    assert_eq!(
        (diagnosis.mistakes, diagnosis.stage),
        (vec![], Some("score"))
    );
}
