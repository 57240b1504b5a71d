//! Mutation operators that know the rules of roll.

mod rolls;
mod walls;

use crate::Site;
use crate::source::mutate::{Effect, Operator};

const WALL_TEST: Operator = Operator::new("wall-test", 4.0, Effect::Restructuring, walls::add_test);

/// The sites start the die in different ways.
pub(super) fn of(site: Site) -> &'static [Operator] {
    static BOJ: [Operator; 2] = [
        WALL_TEST,
        Operator::new("die-roll", 5.6, Effect::Rewrite, |program, found| {
            rolls::rewrite_all(Site::Boj, program, found)
        }),
    ];
    static CODETREE: [Operator; 2] = [
        WALL_TEST,
        Operator::new("die-roll", 5.6, Effect::Rewrite, |program, found| {
            rolls::rewrite_all(Site::Codetree, program, found)
        }),
    ];
    match site {
        Site::Boj => &BOJ,
        Site::Codetree => &CODETREE,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_operator_makes_the_changes_in_its_snapshot() {
        crate::source::mutate::snapshot::assert_all(super::of(crate::Site::Boj), "roll");
    }
}
