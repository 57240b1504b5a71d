//! What every row of every catalogue must satisfy.

use std::collections::HashSet;

use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::mistake::{Catalogued, Kind, Prediction};
use crate::catalogue::roll::Roll;
use crate::catalogue::yut::Yut;
use crate::problem::seeded;
use crate::{Lang, Site};

fn assert_catalogue_is_sound<P: Catalogued>(puzzle: P) {
    let mut names: HashSet<_> = P::SLIPS.iter().map(|slip| slip.name).collect();
    for id in P::SLIPS.iter().flat_map(|slip| slip.acts_like) {
        assert_eq!(puzzle.parse_mistake(id).unwrap().to_string(), *id);
    }
    for kind in P::kinds() {
        assert!(
            names.insert(kind.name) && P::STAGES.contains(&kind.stage),
            "{}",
            kind.name
        );
        assert!((kind.admits)(kind.usual().values), "{}", kind.name);
        assert_ne!(kind.advice, kind.rule, "{} gives no advice", kind.name);
        assert_ne!(kind.title, kind.rule, "{} has no title", kind.name);
        match puzzle.stored_case(kind.witness) {
            Some(case) => assert_ne!(
                P::play(&puzzle.rules(&[kind.usual()]), &case),
                puzzle.truth(&case),
                "{}",
                kind.name
            ),
            None => assert!(kind.name.contains("square") && puzzle.site() == Site::Codetree),
        }
        for member in kind
            .members()
            .step_by(kind.combinations().min(1 << 18) as usize / 60 + 1)
        {
            let id = member.to_string();
            assert!(
                id.chars()
                    .all(|letter| letter.is_ascii_alphanumeric() || "-:=+".contains(letter)),
                "{id}"
            );
            assert_eq!(puzzle.parse_mistake(&id), Ok(member));
            for text in [&member.behaviour(), kind.title, kind.rule, kind.advice] {
                let is_hangul = |letter| ('가'..='힣').contains(&letter);
                assert!(
                    text.get(Lang::Ko).contains(is_hangul)
                        && !text.get(Lang::En).contains(is_hangul),
                    "{id}"
                );
            }
        }
    }
}

#[test]
fn every_kind_has_a_witness_an_id_that_parses_and_both_languages() {
    assert_catalogue_is_sound(Roll::on(Site::Boj));
    assert_catalogue_is_sound(Roll::on(Site::Codetree));
    assert_catalogue_is_sound(Yut::on(Site::Boj));
}

fn assert_true_rules_are_true<P: Catalogued>(puzzle: P) {
    let mut rng = seeded(3);
    for case in puzzle
        .chosen_cases()
        .into_iter()
        .chain((0..200).map(|_| puzzle.drawn_case(&mut rng)))
    {
        assert_eq!(
            P::play(&puzzle.rules(&[]), &case),
            puzzle.truth(&case),
            "{case}"
        );
    }
}

#[test]
fn unedited_rules_give_the_fast_solvers_answers() {
    assert_true_rules_are_true(Roll::on(Site::Boj));
    assert_true_rules_are_true(Roll::on(Site::Codetree));
    assert_true_rules_are_true(Yut::on(Site::Boj));
}

#[test]
fn yuts_quick_test_of_an_answer_agrees_with_its_search() {
    let (yut, mut rng) = (Yut::on(Site::Boj), seeded(7));
    for mistake in Yut::kinds().map(Kind::usual) {
        let rules = yut.rules(&[mistake]);
        let drawn = (0..20).map(|_| yut.drawn_case(&mut rng));
        for case in drawn.chain(yut.stored_case("5555555555")) {
            let Prediction::Answer(best) = Yut::play(&rules, &case) else {
                panic!("{mistake} is undefined on {case}");
            };
            for answer in [best - 1, best, best + 1, 0, 1, i128::MAX] {
                assert_eq!(
                    Yut::gives(&rules, &case, answer),
                    Some(answer == best),
                    "{mistake} {case}"
                );
            }
        }
    }
}

fn assert_any_two_can_be_played<P: crate::catalogue::dice::diagnosable::Diagnosable>(puzzle: P) {
    let mut rng = seeded(4);
    for first in P::kinds().map(Kind::usual) {
        for second in P::kinds().map(Kind::usual) {
            let case = puzzle.drawn_case(&mut rng);
            let differs = P::play(&puzzle.rules(&[first, second]), &case) != puzzle.truth(&case);
            assert!(
                puzzle.divergence(&[first, second], &case).is_some() || !differs,
                "{first} {second} {case}"
            );
        }
    }
}

#[test]
fn a_wrong_answer_under_any_two_kinds_has_a_move_where_it_parts() {
    assert_any_two_can_be_played(Roll::on(Site::Boj));
    assert_any_two_can_be_played(Yut::on(Site::Boj));
}
