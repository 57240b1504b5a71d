//! Diagnosis without processes: the program is a function.

mod sweeps;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Diagnosable, Lab, Outcome, Subject, diagnose};
use crate::catalogue::roll::Roll;
use crate::catalogue::yut::Yut;
use crate::puzzle::mistake::{Catalogued, Mistake, Prediction};
use crate::puzzle::{Puzzle, seeded};
use crate::roll;
use crate::text::Text;
use crate::yut;
use crate::{Lang, Site};

#[derive(Debug)]
struct Diagnosis {
    stage: Option<&'static str>,
    mistakes: Vec<String>,
    alternatives: Vec<Vec<String>>,
    paragraphs: Vec<Text>,
}

/// What `check` leaves after searching and shrinking, at the least.
const RUNS: usize = 250;

struct Function<Case, Run> {
    run: Run,
    observations: Vec<(Case, Outcome)>,
}

impl<Case: Clone + PartialEq, Run: Fn(&Case) -> Outcome> Subject<Case> for Function<Case, Run> {
    fn observations(&self) -> &[(Case, Outcome)] {
        &self.observations
    }

    fn try_cases(&mut self, cases: &[Case]) {
        for case in cases {
            if self.runs_left() > 0 && self.observations.iter().all(|(seen, _)| seen != case) {
                self.observations.push((case.clone(), (self.run)(case)));
            }
        }
    }

    fn runs_left(&self) -> usize {
        RUNS - self.observations.len()
    }
}

/// The program, run up to the first chosen case that it fails; and that case.
fn caught<P: Diagnosable>(
    puzzle: P,
    run: impl Fn(&P::Case) -> Outcome,
) -> Option<(impl Subject<P::Case>, P::Case)> {
    let chosen = puzzle.chosen_cases();
    let failing = chosen
        .iter()
        .position(|case| run(case) != outcome(puzzle.truth(case)))?;
    let mut subject = Function {
        run,
        observations: Vec::new(),
    };
    subject.try_cases(&chosen[..=failing]);
    Some((subject, chosen[failing].clone()))
}

/// `None` if the chosen cases all pass. Whatever is named must agree with every run.
fn diagnosis<P: Diagnosable>(puzzle: P, run: impl Fn(&P::Case) -> Outcome) -> Option<Diagnosis> {
    let (mut subject, failing) = caught(puzzle, run)?;
    let found = diagnose(puzzle, &mut subject, &failing, 1);
    let ids = |mistakes: &Vec<_>| mistakes.iter().map(ToString::to_string).collect();
    let diagnosis = Diagnosis {
        stage: found.stage.map(|stage| stage.id),
        mistakes: ids(&found.mistakes),
        alternatives: found.alternatives.iter().map(ids).collect(),
        paragraphs: found.paragraphs(),
    };
    if !diagnosis.mistakes.is_empty() {
        let rules = puzzle.rules(&parsed(puzzle, &diagnosis.mistakes));
        for (case, seen) in subject.observations() {
            let predicted = P::play(&rules, case);
            assert!(
                predicted == Prediction::Undefined || outcome(predicted) == *seen,
                "{diagnosis:?}"
            );
        }
    }
    Some(diagnosis)
}

fn outcome(prediction: Prediction) -> Outcome {
    match prediction {
        Prediction::Answer(answer) => Outcome::Answer(answer),
        Prediction::Undefined => Outcome::Crash,
    }
}

fn parsed<P: Catalogued>(puzzle: P, ids: &[impl AsRef<str>]) -> Vec<Mistake<P::Draft>> {
    ids.iter()
        .map(|id| puzzle.parse_mistake(id.as_ref()).unwrap())
        .collect()
}

fn diagnosis_of<P: Diagnosable>(puzzle: P, mistakes: &[Mistake<P::Draft>]) -> Option<Diagnosis> {
    let rules = puzzle.rules(mistakes);
    diagnosis(puzzle, |case| outcome(P::play(&rules, case)))
}

/// Whether the mistakes are caught, but neither named nor listed as an alternative.
fn escapes_naming<P: Diagnosable>(puzzle: P, mistakes: &[Mistake<P::Draft>]) -> bool {
    let Some(diagnosis) = diagnosis_of(puzzle, mistakes) else {
        return false;
    };
    let actual = puzzle.rules(mistakes);
    let explanations = || std::iter::once(&diagnosis.mistakes).chain(&diagnosis.alternatives);
    if explanations().any(|ids| !ids.is_empty() && puzzle.rules(&parsed(puzzle, ids)) == actual) {
        return false;
    }
    // Other rules are as good a name if they always give the same answers.
    let named = puzzle.rules(&parsed(puzzle, &diagnosis.mistakes));
    let same = match (P::every_answer(&named), P::every_answer(&actual)) {
        (Some(named), Some(actual)) => named == actual,
        _ => {
            let mut rng = seeded(5);
            (0..500)
                .map(|_| puzzle.drawn_case(&mut rng))
                .all(|case| P::play(&named, &case) == P::play(&actual, &case))
        }
    };
    if !same {
        println!(
            "{mistakes:?} was diagnosed as {:?} or {:?}",
            diagnosis.mistakes, diagnosis.alternatives
        );
    }
    !same
}

fn assert_named<P: Diagnosable>(puzzle: P, ids: &[&str]) {
    let mut named = diagnosis_of(puzzle, &parsed(puzzle, ids)).unwrap().mistakes;
    named.sort();
    assert_eq!(named, ids);
}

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
    let tables = (0..6).map(|_| {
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
    assert_eq!(
        tables.filter(|table| escapes_naming(roll, table)).count(),
        0
    );
}

#[test]
fn a_mistake_with_one_stray_answer_is_not_named() {
    let yut = Yut::on(Site::Boj);
    let rules = yut.rules(&parsed(yut, &["two-forties"]));
    let stray = crate::puzzle::Puzzle::chosen_cases(yut).pop().unwrap();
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

/// As in C++: where the rules are undefined, it prints something else and does not crash.
fn diagnosis_without_crashes<P: Diagnosable>(
    puzzle: P,
    mistakes: &[Mistake<P::Draft>],
) -> Option<Diagnosis> {
    let rules = puzzle.rules(mistakes);
    diagnosis(puzzle, |case| match P::play(&rules, case) {
        Prediction::Undefined => Outcome::Answer(puzzle.answer(case).cast_signed() - 1),
        defined => outcome(defined),
    })
}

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
        let steps = crate::catalogue::roll::plain::Walk::new(&rules, case).map_while(Result::ok);
        Outcome::Answer(steps.last().unwrap().printed)
    };
    assert_eq!(diagnosis(roll, stops).unwrap().mistakes, [""; 0]);
}

#[test]
fn a_crash_on_any_long_side_is_neither_scoring_nor_a_swap_of_n_and_m() {
    let roll = Roll::on(Site::Boj);
    let diagnosis = diagnosis(roll, |case| match case.rows().max(case.columns()) {
        10.. => Outcome::Crash,
        _ => outcome(roll.truth(case)),
    });
    let diagnosis = diagnosis.unwrap();
    assert!(words(&diagnosis).contains("max(N, M) ≥ 1"), "{diagnosis:?}");
    assert_eq!(diagnosis.stage, None);
}

fn words(diagnosis: &Diagnosis) -> String {
    Text::joined(diagnosis.paragraphs.clone(), " ")
        .get(Lang::En)
        .to_owned()
}

#[test]
fn too_small_an_array_is_not_taken_for_a_wrong_bound() {
    for site in [Site::Boj, Site::Codetree] {
        let roll = Roll::on(site);
        let reaches_row_five = |case: &roll::Case| {
            let rules = roll.rules(&[]);
            let mut walk = crate::catalogue::roll::plain::Walk::new(&rules, case);
            (0..case.move_count()).any(|_| {
                walk.next();
                walk.counted_cells().iter().any(|cell| cell.row >= 4)
            })
        };
        let diagnosis = diagnosis(roll, |case| match reaches_row_five(case) {
            true => Outcome::Crash,
            false => outcome(roll.truth(case)),
        });
        let diagnosis = diagnosis.unwrap();
        assert_eq!(diagnosis.mistakes, [""; 0]);
        assert!(words(&diagnosis).contains("N ≥ 5"), "{diagnosis:?}");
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
        words(&diagnosis).contains("overshoots the finish"),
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
            let (mut subject, failing) =
                caught(roll, |case| outcome(Roll::play(&rules, case))).unwrap();
            let finding = Roll::probe(&mut Lab::new(roll, &mut subject, 1), &failing);
            assert_eq!(
                finding.stage.map(|found| found.id),
                Some(stage),
                "{ids:?}: {finding:?}"
            );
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
        words(&diagnosis).contains("the landing cell is not marked"),
        "{diagnosis:?}"
    );
    assert_eq!(
        (diagnosis.mistakes, diagnosis.stage),
        (vec![], Some("score"))
    );
}

#[test]
fn a_die_that_walks_off_the_board_and_scores_nothing_is_named() {
    let (roll, id) = (
        Roll::on(Site::Boj),
        "wall-index-overruns:headings=east+south",
    );
    let rules = roll.rules(&parsed(roll, &[id]));
    let on_the_board = |case: &roll::Case| {
        let steps = crate::catalogue::roll::plain::Walk::new(&rules, case).map_while(Result::ok);
        let last = steps.last().unwrap();
        // Nothing for the move that leaves the board, and garbage after it.
        let later = (case.move_count() - last.played.number).saturating_sub(1);
        Outcome::Answer(last.printed + i128::from(later * 11))
    };
    assert_eq!(diagnosis(roll, on_the_board).unwrap().mistakes, [id]);
}
