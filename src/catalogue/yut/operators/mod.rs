//! Mutation operators that know the rules of yut.

mod exemptions;
mod finish;
mod shorten;
mod square_ids;
mod squares;

pub(super) use shorten::shortenings;

use crate::source::mutate::{Effect, Operator};

pub(super) static OPERATORS: [Operator; 3] = [
    Operator::new(
        "skip-finished",
        3.5,
        Effect::Restructuring,
        finish::skip_finished,
    ),
    Operator::new("exemption", 4.5, Effect::Restructuring, exemptions::add),
    Operator::new(
        "square-ids",
        4.0,
        Effect::Workaround,
        squares::compare_by_id,
    ),
];

#[cfg(test)]
mod tests {
    #[test]
    fn every_operator_makes_the_changes_in_its_snapshot() {
        crate::source::mutate::snapshot::assert_all(&super::OPERATORS, "yut");
    }
}
