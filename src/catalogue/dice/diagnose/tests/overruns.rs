//! Programs that read outside an array, with or without a crash.

use super::{diagnosis, diagnosis_of, diagnosis_without_crashes, outcome, parsed};
use crate::Site;
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::diagnosable::NumberOutcome;
use crate::catalogue::dice::mistake::Catalogued;
use crate::catalogue::roll::Roll;
use crate::catalogue::roll::plain::Walk;
use crate::roll;

#[test]
fn an_overrun_without_a_crash_is_named_only_if_it_foretells_answers() {
    let roll = Roll::on(Site::Boj);
    let of = |id| diagnosis_without_crashes(roll, &parsed(roll, &[id])).unwrap();
    let swapped = "wall-bounds:east=swapped:south=right:west=right:north=right";
    assert_eq!(of(swapped).mistakes, [swapped]);
    for (id, stage) in [
        ("wall-index-overruns:headings=north", "wall"),
        ("negative-modulo", "turn"),
    ] {
        let lead = of(id);
        assert_eq!((lead.mistakes, lead.stage), (vec![], Some(stage)));
    }
}

#[test]
fn a_program_that_stops_at_one_turn_has_no_negative_modulo() {
    let roll = Roll::on(Site::Boj);
    let rules = roll.rules(&parsed(roll, &["negative-modulo"]));
    let stops = |case: &roll::Case| {
        let steps = Walk::new(&rules, case).map_while(Result::ok);
        NumberOutcome::Answer(steps.last().unwrap().printed)
    };
    assert_eq!(diagnosis(roll, stops).unwrap().mistakes, [""; 0]);
}

#[test]
fn a_crash_on_any_long_side_is_neither_scoring_nor_a_swap_of_n_and_m() {
    let roll = Roll::on(Site::Boj);
    let diagnosis = diagnosis(roll, |case| match case.rows().max(case.columns()) {
        10.. => NumberOutcome::Crash,
        _ => outcome(roll.truth(case)),
    });
    let diagnosis = diagnosis.unwrap();
    assert_eq!((diagnosis.mistakes, diagnosis.stage), (vec![], None));
}

#[test]
fn too_small_an_array_is_not_taken_for_a_wrong_bound() {
    for site in [Site::Boj, Site::Codetree] {
        let roll = Roll::on(site);
        let reaches_row_five = |case: &roll::Case| {
            let rules = roll.rules(&[]);
            let mut walk = Walk::new(&rules, case);
            (0..case.move_count()).any(|_| {
                walk.next();
                walk.counted_cells().iter().any(|cell| cell.row >= 4)
            })
        };
        let diagnosis = diagnosis(roll, |case| match reaches_row_five(case) {
            true => NumberOutcome::Crash,
            false => outcome(roll.truth(case)),
        });
        let diagnosis = diagnosis.unwrap();
        assert_eq!((diagnosis.mistakes, diagnosis.stage), (vec![], None));
    }
}

#[test]
fn a_die_that_walks_off_the_board_and_scores_nothing_is_named() {
    let (roll, id) = (
        Roll::on(Site::Boj),
        "wall-index-overruns:headings=east+south",
    );
    let rules = roll.rules(&parsed(roll, &[id]));
    let on_the_board = |case: &roll::Case| {
        let steps = Walk::new(&rules, case).map_while(Result::ok);
        let last = steps.last().unwrap();
        // Nothing for the move that leaves the board, and garbage after it.
        let later = (case.move_count() - last.played.number).saturating_sub(1);
        NumberOutcome::Answer(last.printed + i128::from(later * 11))
    };
    assert_eq!(diagnosis(roll, on_the_board).unwrap().mistakes, [id]);
}

#[test]
fn crashes_alone_name_no_mistake_that_is_not_an_overrun() {
    let roll = Roll::on(Site::Boj);
    // From the top row, every such step leaves the board.
    let step = "step-offset:heading=south:row=-1:column=-1";
    let found = diagnosis_of(roll, &parsed(roll, &[step])).unwrap();
    let named = parsed(roll, &found.mistakes);
    assert!(
        named.iter().all(|mistake| mistake.kind.overruns),
        "{found:?}"
    );
}
