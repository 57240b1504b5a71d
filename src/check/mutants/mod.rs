//! Running changed versions of a program on tests, many to a build, within a counted budget.

mod batch;
mod second_chance;
mod test;
mod tester;

pub(crate) use batch::Batch;
pub(crate) use test::{Credit, NearAnswers, ONE_MISTAKE_FEWER, RIGHT, TOLERATED, Test, Tier};
pub(crate) use tester::Tester;
