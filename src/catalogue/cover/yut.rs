//! Yut's cases: for each mistake that the stored ones miss, one of all 9,765,625 games.

use rayon::prelude::*;

use super::greedy::cover;
use super::{Solved, StoredFile, distinct_members, stored_games};
use crate::Site;
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::mistake::Catalogued;
use crate::catalogue::dice::package::Exportable;
use crate::catalogue::yut::Yut;
use crate::catalogue::yut::mistakes::Mistake;
use crate::yut::Case;
use crate::yut::all_games::GAMES;

/// For rules that no table can hold, games are tried one by one until this many are found.
const RARE_GAMES: usize = 16;

/// The chosen games, and how many games each listed mistake gets wrong.
pub fn yut() -> Vec<StoredFile> {
    let yut = Yut::on(Site::Boj);
    let right = Yut::every_answer(&yut.rules(&[])).expect("the true rules have a table");
    let counts = Yut::listed().map(|mistake| {
        format!(
            "{mistake}\t{}\n",
            exposing_games(yut, mistake, &right).len()
        )
    });

    let stored = Solved::new(yut, yut.secret_cases());
    let missed = stored.unexposed(yut, &distinct_members(yut));
    let targets = missed
        .par_iter()
        .map(|&mistake| exposing_games(yut, mistake, &right));
    let added = cover(targets.collect())
        .into_iter()
        .filter_map(Yut::nth_case);
    let games: Vec<Case> = stored.cases.into_iter().chain(added).collect();
    vec![
        StoredFile {
            path: "src/catalogue/yut/chosen.txt",
            contents: stored_games(&games),
        },
        StoredFile {
            path: "src/catalogue/yut/mistakes/wrong_games.tsv",
            contents: counts.collect(),
        },
    ]
}

/// In rising order.
pub(super) fn exposing_games(yut: Yut, mistake: Mistake, right: &[u16]) -> Vec<usize> {
    let rules = yut.rules(&[mistake]);
    if let Some(answers) = Yut::every_answer(&rules) {
        return (0..GAMES)
            .filter(|&game| answers[game] != right[game])
            .collect();
    }
    let is_wrong = |case: Case| Yut::play(&rules, &case) != yut.truth(&case);
    let exposes = |&game: &usize| Yut::nth_case(game).is_some_and(is_wrong);
    // Rare games are mostly those of large rolls, in which pieces finish.
    let mut games: Vec<usize> = (0..GAMES).rev().filter(exposes).take(RARE_GAMES).collect();
    games.reverse();
    games
}
