//! The proof that the stored cases cover what they claim to.

use std::collections::HashSet;

use rayon::prelude::*;

use super::yut::exposing_games;
use super::{Solved, distinct_members};
use crate::Site;
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::diagnosable::Diagnosable;
use crate::catalogue::dice::mistake::Catalogued;
use crate::catalogue::dice::package::Exportable;
use crate::catalogue::roll::Roll;
use crate::catalogue::yut::Yut;
use crate::problem::seeded;
use crate::roll::{Heading, Turn};

/// Every `step`th of `items`, or with `JUSAWI_EXHAUSTIVE=1` all of them.
fn sample<Item>(items: impl IntoIterator<Item = Item>, step: usize) -> Vec<Item> {
    let step = std::env::var_os("JUSAWI_EXHAUSTIVE").map_or(step, |_| 1);
    items.into_iter().step_by(step).collect()
}

fn assert_listed_fail_early<P: Catalogued>(puzzle: P) {
    let chosen = puzzle.chosen_cases();
    assert!(chosen.len() <= 160, "{} cases", chosen.len());
    assert_eq!(chosen.iter().collect::<HashSet<_>>().len(), chosen.len());
    assert!(chosen.iter().all(|case| puzzle.within_judge_limits(case)));
    // A mistake about oblong boards has no witness on CodeTree, and cannot show there.
    let possible: Vec<_> = P::listed()
        .filter(|mistake| puzzle.stored_case(mistake.kind.witness).is_some())
        .collect();
    assert_eq!(
        Solved::new(puzzle, chosen[..10].to_vec()).unexposed(puzzle, &possible),
        []
    );
}

#[test]
fn every_listed_mistake_fails_within_the_first_ten_cases() {
    assert_listed_fail_early(Roll::on(Site::Boj));
    assert_listed_fail_early(Roll::on(Site::Codetree));
    assert_listed_fail_early(Yut::on(Site::Boj));
}

#[test]
fn the_opening_games_are_cheaper_than_the_exported_ones() {
    let yut = Yut::on(Site::Boj);
    let cost = |games: Vec<_>| games.iter().take(8).map(Yut::run_cost).sum::<u64>();
    assert!(2 * cost(yut.chosen_cases()) < cost(yut.secret_cases()));
    assert!(
        yut.secret_cases()
            .iter()
            .all(|game| yut.chosen_cases().contains(game))
    );
}

#[test]
fn roll_cases_have_every_small_size_and_every_limit() {
    for site in [Site::Boj, Site::Codetree] {
        let chosen = Roll::on(site).chosen_cases();
        let sizes = || {
            chosen
                .iter()
                .map(|it| (it.rows(), it.columns(), it.move_count()))
        };
        let boards = |sides: &[usize]| {
            let all = sides
                .iter()
                .flat_map(|&n| sides.iter().map(move |&m| (n, m)));
            Vec::from_iter(all.filter(|(n, m)| site == Site::Boj || n == m))
        };
        for moves in (1..=20).chain([999, 1000]) {
            assert!(sizes().any(|it| it.2 == moves), "K = {moves}");
        }
        for side in 2..=20 {
            assert!(
                sizes().any(|it| it.0 == side) && sizes().any(|it| it.1 == side),
                "{side}"
            );
        }
        for board in [boards(&[2, 3, 4, 5, 6]), boards(&[19, 20])].concat() {
            assert!(sizes().any(|it| (it.0, it.1) == board), "{board:?}");
        }
        for (n, m) in boards(&[2, 20]) {
            assert!(sizes().any(|it| it == (n, m, 1)) && sizes().any(|it| it == (n, m, 1000)));
        }
    }
}

#[test]
fn yut_games_have_every_roll_in_every_place_and_both_extreme_answers() {
    let chosen = Yut::on(Site::Boj).chosen_cases();
    for roll in 1..=5 {
        assert!(chosen.iter().any(|game| game.rolls() == [roll; 10]));
    }
    let answers = || chosen.iter().map(|game| game.solve());
    assert_eq!((answers().min(), answers().max()), (Some(113), Some(284)));
}

#[test]
fn roll_cases_meet_every_wall_before_every_turn_and_reach_the_largest_total() {
    for (site, largest) in [(Site::Boj, 3_600_000), (Site::Codetree, 2_400_000)] {
        let chosen = Roll::on(site).chosen_cases();
        let moves = || chosen.iter().flat_map(|case| case.moves());
        let bounces: HashSet<(Heading, Turn)> = moves()
            .filter(|made| made.bounced)
            .map(|made| (made.heading, made.turn))
            .collect();
        assert_eq!(bounces.len(), 4 * 3);
        assert_eq!(moves().map(|made| made.total).max(), Some(largest));
        assert_eq!(moves().map(|made| made.to.row).max(), Some(19));
        assert_eq!(moves().map(|made| made.to.column).max(), Some(19));
    }
}

#[test]
#[ignore = "slow: .ci/diagnosis runs it"]
fn a_roll_mistake_that_passes_the_chosen_cases_passes_thousands_more() {
    for roll in [Roll::on(Site::Boj), Roll::on(Site::Codetree)] {
        let members = sample(distinct_members(roll), 7);
        let hidden = Solved::new(roll, roll.chosen_cases()).unexposed(roll, &members);
        let mut rng = seeded(99);
        let drawn = Solved::new(roll, (0..3000).map(|_| roll.drawn_case(&mut rng)).collect());
        assert_eq!(drawn.unexposed(roll, &hidden), hidden);
        println!(
            "{:?}: {} mistakes, of which {} change no answer",
            roll.site(),
            members.len(),
            hidden.len()
        );
    }
}

#[test]
#[ignore = "slow: .ci/diagnosis runs it"]
fn a_yut_mistake_that_passes_the_chosen_games_passes_all_games() {
    let yut = Yut::on(Site::Boj);
    let members = distinct_members(yut);
    let hidden = Solved::new(yut, yut.chosen_cases()).unexposed(yut, &members);
    let right = Yut::every_answer(&yut.rules(&[])).unwrap();
    let is_harmful =
        |&mistake: &_| Yut::every_answer(&yut.rules(&[mistake])).as_ref() != Some(&right);
    let missed: Vec<_> = sample(hidden.clone(), 50)
        .into_par_iter()
        .filter(is_harmful)
        .collect();
    assert_eq!(missed, []);
    println!(
        "{} mistakes, of which {} change no answer",
        members.len(),
        hidden.len()
    );
}

#[test]
#[ignore = "slow: .ci/diagnosis runs it"]
fn the_stored_shares_are_the_true_counts() {
    let yut = Yut::on(Site::Boj);
    let right = Yut::every_answer(&yut.rules(&[])).unwrap();
    for mistake in sample(Yut::listed(), 6) {
        let counted = exposing_games(yut, mistake, &right).len() as u64;
        assert_eq!(
            Yut::share(mistake.kind).map(|share| share.wrong),
            Some(counted),
            "{mistake}"
        );
    }
}
