//! The first yut games that `check` runs.
//!
//! A Python program takes up to seconds for a game, in proportion to the legal plays. So each game
//! in turn is the one found, by hill climbing, to expose the most mistakes not yet exposed for its cost.

use rayon::prelude::*;

use super::{StoredFile, stored_games};
use crate::Site;
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::diagnosable::Diagnosable;
use crate::catalogue::dice::mistake::{Catalogued, Prediction};
use crate::catalogue::dice::package::Exportable;
use crate::catalogue::yut::Yut;
use crate::problem::seeded;
use crate::yut::Case;

const GAMES: usize = 8;
/// A listed mistake is as common as this many other kinds together.
const LISTED_WEIGHT: f64 = 6.0;
/// How many members stand for a family.
const MEMBERS: usize = 4;
/// What a run costs besides its plays, in the unit of [`Diagnosable::run_cost`].
const FIXED_COST: u64 = 400;
/// Climbs for each game, from the best stored games, and the steps of each.
const CLIMBS: usize = 8;
const STEPS: usize = 400;

type Target = (<Yut as Catalogued>::Rules, f64);

/// The games that come before the chosen ones.
pub fn yut_opening() -> Vec<StoredFile> {
    let yut = Yut::on(Site::Boj);
    let mut targets: Vec<Target> = Yut::listed()
        .map(|it| (yut.rules(&[it]), LISTED_WEIGHT))
        .collect();
    for kind in Yut::kinds() {
        let members: Vec<_> = kind
            .members()
            .step_by(kind.members().count().div_ceil(MEMBERS))
            .collect();
        targets.extend(
            members
                .iter()
                .map(|&it| (yut.rules(&[it]), 1.0 / members.len() as f64)),
        );
    }
    let mut games = Vec::new();
    for _ in 0..GAMES {
        let game = best_game(yut, &targets);
        let truth = yut.truth(&game);
        targets.retain(|(rules, _)| Yut::play(rules, &game) == truth);
        games.push(game);
    }
    vec![StoredFile {
        path: "src/catalogue/yut/opening.txt",
        contents: stored_games(&games),
    }]
}

fn best_game(yut: Yut, targets: &[Target]) -> Case {
    let scored = |game: Case| {
        let truth: Prediction = yut.truth(&game);
        let exposed = targets
            .iter()
            .filter(|(rules, _)| Yut::play(rules, &game) != truth);
        let worth: f64 = exposed.map(|(_, weight)| weight).sum();
        (worth / (FIXED_COST + Yut::run_cost(&game)) as f64, game)
    };
    let mut starts: Vec<_> = yut.secret_cases().into_iter().map(scored).collect();
    starts.sort_by(|one, other| other.0.total_cmp(&one.0));
    starts.truncate(CLIMBS);
    let climb = |(seed, mut best): (usize, (f64, Case))| {
        let mut rng = seeded(seed as u64);
        for _ in 0..STEPS {
            let next = scored(yut.nearby(&best.1, &mut rng));
            if next.0 >= best.0 {
                best = next;
            }
        }
        best
    };
    let peaks = starts.into_par_iter().enumerate().map(climb);
    let best = peaks.max_by(|one, other| one.0.total_cmp(&other.0));
    best.expect("there are stored games").1
}
