//! The solvers under mistaken rules, against their slow twins.

use super::Yut;
use crate::Site;
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::mistake::Catalogued;
use crate::yut::all_games::{GAMES, answers, game_index, game_rolls};
use crate::yut::rules::Rules;
use crate::yut::search::best_play;
use crate::yut::search::tests::assert_searches_agree;

#[test]
fn the_table_agrees_with_the_search_under_true_and_mistaken_rules() {
    let yut = Yut::on(Site::Boj);
    // More nodes, a pass, and games with no legal way through.
    let mistaken = [
        "tails-not-shared",
        "blocked-move-passes",
        "finish-holds-one",
    ]
    .map(|id| yut.rules(&[yut.parse_mistake(id).unwrap()]).rules);
    for rules in [Rules::TRUE].iter().chain(&mistaken) {
        let table = answers(rules);
        // The last games are nearly all fives, and run out of pieces.
        for index in (0..GAMES).step_by(9973).chain(GAMES - 200..GAMES) {
            let rolls = game_rolls(index);
            let searched = best_play(rules, &rolls, 4).map_or(0, |best| best.total);
            assert_eq!(u32::from(table[game_index(&rolls)]), searched, "{rolls:?}");
        }
    }
}

#[test]
fn both_searches_agree_under_every_kind_of_mistake() {
    let yut = Yut::on(Site::Boj);
    for kind in Yut::kinds() {
        let variant = yut.rules(&[kind.usual()]);
        let witness = yut.stored_case(kind.witness).unwrap();
        assert_searches_agree(&variant.rules, witness.rolls(), 4);
        assert_searches_agree(&variant.rules, &[5, 5, 4, 5, 5, 2, 5, 1, 5, 3], 3);
    }
}
