//! Roll's cases: tiny ones that expose the listed mistakes, some of every family of board, and
//! then whatever it takes to expose the remaining members of every family of mistakes.

use super::greedy::{Target, cover};
use super::{Solved, StoredFile, distinct_members, on_all_cores, stored_lines};
use crate::Site;
use crate::catalogue::roll::Roll;
use crate::catalogue::roll::generate::{FAMILIES, Family, variety};
use crate::catalogue::roll::mistakes::Mistake;
use crate::puzzle::mistake::{Catalogued, Prediction};
use crate::puzzle::{Puzzle, seeded};
use crate::roll::Case;

const PER_FAMILY: usize = 9;
/// Each stored board is the best travelled of this many.
const TRIES: usize = 40;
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
        contents: stored_lines::<Roll>(&choose(Roll::on(site))),
    };
    paths.into_iter().map(file).collect()
}

fn choose(roll: Roll) -> Vec<Case> {
    let mut rng = seeded(23288);
    let mut drawn: Vec<Case> = (0..CANDIDATES).map(|_| roll.drawn_case(&mut rng)).collect();
    drawn.sort_by(|one, other| roll.complexity(one).cmp(&roll.complexity(other)));
    let tiny = drawn
        .iter()
        .filter(|case| case.rows() * case.columns() <= 9 && case.move_count() <= 12);

    let members = distinct_members(roll);
    let listed: Vec<Mistake> = members
        .iter()
        .copied()
        .filter(|member| member.kind.listed)
        .collect();
    let mut first = covering(roll, &listed, tiny.cloned().collect());
    let mut rest = by_family(roll);
    rest.extend(extremes(roll));
    let so_far = Solved::new(roll, [first.clone(), rest.clone()].concat());
    rest.extend(covering(roll, &so_far.unexposed(roll, &members), drawn));

    for cases in [&mut first, &mut rest] {
        cases.sort_by(|one, other| roll.complexity(one).cmp(&roll.complexity(other)));
    }
    rest.dedup();
    rest.retain(|case| !first.contains(case));
    [first, rest].concat()
}

fn covering(roll: Roll, mistakes: &[Mistake], candidates: Vec<Case>) -> Vec<Case> {
    let candidates = Solved::new(roll, candidates);
    let targets = on_all_cores(mistakes, |&mistake| {
        let rules = roll.rules(&[mistake]);
        let (defined, undefined): (Vec<_>, Vec<_>) =
            candidates.exposing(&rules).partition(|&index| {
                Roll::play(&rules, &candidates.cases[index]) != Prediction::Undefined
            });
        // A C++ program that reads out of bounds may be right by luck; a wrong answer is surer.
        let exposing = if defined.is_empty() {
            undefined
        } else {
            defined
        };
        Target {
            exposed_by: exposing.into_iter().map(|index| index as u32).collect(),
            urgent: false,
        }
    });
    cover(&targets, candidates.cases.len())
        .into_iter()
        .map(|pick| candidates.cases[pick as usize].clone())
        .collect()
}

fn by_family(roll: Roll) -> Vec<Case> {
    let mut rng = seeded(1);
    let mut best_of = |family: &Family| {
        let size = family.size(roll.site(), &mut rng);
        (0..TRIES)
            .map(|_| family.case(size, roll.site(), &mut rng))
            .max_by_key(variety)
    };
    let families = FAMILIES.iter().filter(|family| family.suits(roll.site()));
    families
        .flat_map(|family| std::iter::repeat_n(family, PER_FAMILY))
        .filter_map(&mut best_of)
        .collect()
}

/// The corners of the limits, where arrays and counters are a little too small.
fn extremes(roll: Roll) -> Vec<Case> {
    let sizes = [
        (2, 2, 1),
        (2, 2, 1000),
        (2, 20, 1000),
        (20, 2, 1000),
        (20, 20, 1),
        (20, 20, 1000),
    ];
    let mut cases = Vec::new();
    for (rows, columns, moves) in sizes {
        // One region, and as many as there are cells.
        for [even, odd] in [[1, 1], [2, 5]] {
            let row = |row: usize| {
                (0..columns)
                    .map(|column| {
                        if (row + column).is_multiple_of(2) {
                            even
                        } else {
                            odd
                        }
                    })
                    .collect()
            };
            cases.extend(Case::new(
                &(0..rows).map(row).collect::<Vec<Vec<u8>>>(),
                moves,
                roll.site(),
            ));
        }
    }
    cases
}
