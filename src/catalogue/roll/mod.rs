//! What we know of roll's learners: their mistakes, and how to test and show them.

pub(crate) mod generate;
pub(crate) mod mistakes;
mod package;
pub(crate) mod parting;
pub(crate) mod plain;
mod probe;
pub(crate) mod rules;
mod scene;
mod words;

use crate::roll::{Case, Cell, Die, Face, Heading, Move, Turn};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Roll(crate::Site);

impl crate::puzzle::Puzzle for Roll {
    type Case = Case;

    const NAME: &'static str = "roll";
    const PROBLEM_NUMBER: &'static str = "23288";
    const SITES_DIFFER: bool = true;
    const SECONDS: u32 = 2;
    const MEGABYTES: u32 = 1024;

    fn on(site: crate::Site) -> Self {
        Self(site)
    }

    fn site(self) -> crate::Site {
        self.0
    }

    fn answer(self, case: &Case) -> u128 {
        case.solve()
    }
}
