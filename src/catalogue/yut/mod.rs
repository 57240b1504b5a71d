//! What we know of yut's learners: their mistakes, and how to test and show them.

pub(crate) mod generate;
pub(crate) mod mistakes;
mod package;
pub(crate) mod parting;
mod probe;
mod scene;
mod track;
mod words;

use crate::yut::{Case, Move, Square};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Yut(crate::Site);

impl crate::puzzle::Puzzle for Yut {
    type Case = Case;

    const NAME: &'static str = "yut";
    const PROBLEM_NUMBER: &'static str = "17825";
    const SECONDS: u32 = 2;
    const MEGABYTES: u32 = 512;

    fn on(site: crate::Site) -> Self {
        Self(site)
    }

    fn site(self) -> crate::Site {
        self.0
    }

    fn answer(self, case: &Case) -> u128 {
        case.solve().into()
    }
}
