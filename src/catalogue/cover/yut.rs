//! Yut's cases, chosen from all 9,765,625 games.
//!
//! Listing the games that expose a mistake takes a table of all games, which is too slow for
//! thirteen thousand mistakes. So cover those listed so far, see which of the rest slip through,
//! list some of those too, and repeat.

use super::greedy::{Target, cover};
use super::{Solved, StoredFile, distinct_members, on_all_cores, stored_lines};
use crate::Site;
use crate::catalogue::yut::Yut;
use crate::catalogue::yut::mistakes::Mistake;
use crate::puzzle::Puzzle;
use crate::puzzle::mistake::Catalogued;
use crate::yut::Case;
use crate::yut::all_games::GAMES;

/// How many mistakes that slipped through are listed before covering again.
const BATCH: usize = 120;
/// Rules that no table can hold are tried on every so-manieth game. It shares no factor with 5.
const STRIDE: usize = 47;
/// If that finds none, every game is tried until this many are found.
const RARE_GAMES: usize = 16;

/// The chosen games, and how many games each listed mistake gets wrong.
pub fn yut() -> Vec<StoredFile> {
    let yut = Yut::on(Site::Boj);
    let right = Yut::every_answer(&yut.rules(&[])).expect("the true rules have a table");
    let target = |&mistake: &Mistake| Target {
        exposed_by: exposing_games(yut, mistake, &right),
        urgent: mistake.kind.listed && mistake == mistake.kind.usual(),
    };
    let listed: Vec<Mistake> = Yut::listed().collect();
    let mut targets = on_all_cores(&listed, target);
    let counts = listed
        .iter()
        .zip(&targets)
        .map(|(mistake, target)| format!("{mistake}\t{}\n", target.exposed_by.len()));
    let counts = StoredFile {
        path: "src/catalogue/yut/mistakes/wrong_games.tsv",
        contents: counts.collect(),
    };

    let mut unlisted = distinct_members(yut);
    loop {
        let games = cover(&targets, GAMES)
            .into_iter()
            .filter_map(|index| Yut::nth_case(index as usize));
        let chosen = Solved::new(yut, games.collect::<Vec<Case>>());
        let slipped = chosen.unexposed(yut, &unlisted);
        eprintln!(
            "{} games cover {} mistakes; {} more slip through",
            chosen.cases.len(),
            targets.len(),
            slipped.len()
        );
        if slipped.is_empty() {
            let contents = stored_lines::<Yut>(&chosen.cases);
            return vec![
                StoredFile {
                    path: "src/catalogue/yut/chosen.txt",
                    contents,
                },
                counts,
            ];
        }
        // Neighbours in the catalogue tend to fall to one game, so spread the batch out.
        let batch: Vec<Mistake> = slipped
            .iter()
            .copied()
            .step_by(slipped.len().div_ceil(BATCH))
            .collect();
        targets.extend(on_all_cores(&batch, target));
        unlisted.retain(|mistake| !batch.contains(mistake));
    }
}

pub(super) fn exposing_games(yut: Yut, mistake: Mistake, right: &[u16]) -> Vec<u32> {
    let rules = yut.rules(&[mistake]);
    let games: Vec<usize> = match Yut::every_answer(&rules) {
        Some(answers) => (0..GAMES)
            .filter(|&game| answers[game] != right[game])
            .collect(),
        None => {
            let wrong = |case: Case| Yut::play(&rules, &case) != yut.truth(&case);
            let exposes = |&game: &usize| Yut::nth_case(game).is_some_and(wrong);
            let mut games: Vec<usize> = (0..GAMES).step_by(STRIDE).filter(exposes).collect();
            if games.is_empty() {
                // Rare games are mostly those of large rolls, in which pieces finish.
                games.extend((0..GAMES).rev().filter(exposes).take(RARE_GAMES));
                games.reverse();
            }
            games
        }
    };
    games.into_iter().map(|game| game as u32).collect()
}
