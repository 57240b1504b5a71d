//! Programs that no known mistakes explain: they get a lead, or one line.

use super::{diagnosis, diagnosis_of, outcome, parsed};
use crate::Site;
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::diagnosable::{Diagnosable, NumberOutcome};
use crate::catalogue::dice::mistake::Catalogued;
use crate::catalogue::roll::Roll;
use crate::catalogue::yut::Yut;
use crate::yut;

#[test]
fn a_mistake_with_one_stray_answer_is_not_named() {
    let yut = Yut::on(Site::Boj);
    let rules = yut.rules(&parsed(yut, &["two-forties"]));
    let stray = yut.chosen_cases().pop().unwrap();
    let diagnosis = diagnosis(yut, |case| {
        if *case == stray {
            NumberOutcome::Answer(999)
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
        NumberOutcome::Crash,
        NumberOutcome::Answer(0),
        NumberOutcome::Answer(i128::MIN),
    ] {
        assert_eq!(diagnosis(roll, |_| always).unwrap().mistakes, [""; 0]);
    }
    let diagnosis = diagnosis(Yut::on(Site::Boj), |case| {
        NumberOutcome::Answer(case.rolls()[3].into())
    })
    .unwrap();
    assert!(diagnosis.words.ends_with("one of the input's own numbers."));
    assert_eq!((diagnosis.mistakes, diagnosis.stage), (vec![], None));
}

#[test]
fn a_program_that_plays_no_game_gets_no_stage() {
    fn assert_no_claim<P: Diagnosable>(puzzle: P) {
        let programs: [fn(&[i128]) -> i128; 5] = [
            |input| input[2],
            |input| input[input.len() - 1],
            |input| input.iter().sum(),
            |input| input[0] * input[1],
            |input| 2 * input[3..].iter().sum::<i128>(),
        ];
        for program in programs {
            let found = diagnosis(puzzle, |case| {
                let input = case.to_string();
                let numbers = input.split_whitespace().map(|it| it.parse().unwrap());
                NumberOutcome::Answer(program(&numbers.collect::<Vec<_>>()))
            });
            let found = found.unwrap();
            assert!(
                found.mistakes.is_empty() && found.stage.is_none(),
                "{found:?}"
            );
        }
    }
    assert_no_claim(Roll::on(Site::Boj));
    assert_no_claim(Yut::on(Site::Boj));
}

#[test]
fn a_fault_of_large_totals_is_not_blamed_on_the_wall() {
    let diagnosis = diagnosis(Roll::on(Site::Boj), |case| {
        NumberOutcome::Answer(case.solve().cast_signed() % 1000)
    })
    .unwrap();
    assert!(
        diagnosis.mistakes.is_empty() && matches!(diagnosis.stage, None | Some("score")),
        "{diagnosis:?}"
    );
}

#[test]
fn a_yut_crash_past_the_finish_is_not_blamed_on_the_route() {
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
        true => NumberOutcome::Crash,
        false => outcome(yut.truth(case)),
    });
    let diagnosis = diagnosis.unwrap();
    assert!(
        matches!(diagnosis.stage, None | Some("finish")),
        "{diagnosis:?}"
    );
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
