//! Roll's cases: for each mistake that the stored ones miss, a small board that exposes it.

use rayon::prelude::*;

use super::greedy::cover;
use super::{Solved, StoredFile, distinct_members};
use crate::Site;
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::mistake::{Catalogued, Prediction};
use crate::catalogue::roll::Roll;
use crate::problem::seeded;
use crate::roll::Case;

const CANDIDATES: usize = 3000;

/// The chosen cases of both sites.
pub fn roll() -> Vec<StoredFile> {
    let paths = [
        (Site::Boj, "src/catalogue/roll/generate/chosen-boj.txt"),
        (
            Site::Codetree,
            "src/catalogue/roll/generate/chosen-codetree.txt",
        ),
    ];
    let file = |(site, path)| StoredFile {
        path,
        contents: extended(Roll::on(site)).iter().map(stored_line).collect(),
    };
    paths.into_iter().map(file).collect()
}

/// The form that [`Catalogued::stored_case`] reads.
fn stored_line(case: &Case) -> String {
    let text = case.to_string();
    let rows = text.lines().skip(1).map(|row| row.replace(' ', ""));
    rows.fold(case.move_count().to_string(), |line, row| line + " " + &row) + "\n"
}

fn extended(roll: Roll) -> Vec<Case> {
    let mut rng = seeded(23288);
    let mut drawn: Vec<Case> = (0..CANDIDATES).map(|_| roll.drawn_case(&mut rng)).collect();
    drawn.sort_by_key(|case| roll.complexity(case));
    let (stored, candidates) = (
        Solved::new(roll, roll.chosen_cases()),
        Solved::new(roll, drawn),
    );

    let missed = stored.unexposed(roll, &distinct_members(roll));
    let targets = missed.par_iter().map(|&mistake| {
        let rules = roll.rules(&[mistake]);
        let (defined, undefined): (Vec<_>, Vec<_>) =
            candidates.exposing(&rules).partition(|&index| {
                Roll::play(&rules, &candidates.cases[index]) != Prediction::Undefined
            });
        // A C++ program that reads out of bounds may be right by luck; a wrong answer is surer.
        if defined.is_empty() {
            undefined
        } else {
            defined
        }
    });
    let added = cover(targets.collect())
        .into_iter()
        .map(|pick| candidates.cases[pick].clone());
    stored.cases.into_iter().chain(added).collect()
}
