//! What a puzzle can tell the search for a patch.

use super::Rng;
use super::mistake::Catalogued;

/// A puzzle whose learners' programs `fix` can mend.
pub(crate) trait Mendable: Catalogued {
    /// The CPU time that `fix` may spend searching, and the part of it that `check` may.
    const SEARCH_SECONDS: u64;
    const LOCATING_SECONDS: u64;
    /// A mistake that a judge has been seen to accept.
    const TOLERATED: Option<&'static str> = None;

    fn facts(self) -> Facts;
    /// The slips in code that lead to a named mistake, or to a fault in a stage.
    fn slips(mistake_or_stage: &str) -> &'static [Slip];
    /// More calls and turns of a loop than any sensible program makes on `case`.
    fn max_steps(self, case: &Self::Case) -> u64;
    /// A test that is in no fixed list. Rare faults lie close together, so it may be made from one
    /// of `telling`, the cases that have shown faults.
    fn fresh_case(self, _telling: &[Self::Case], rng: &mut Rng) -> Self::Case {
        self.drawn_case(rng)
    }
    /// `case` cut to `turns`, below the judge's fixed number of them, which is [`Facts::turns`].
    fn shortened(self, _case: &Self::Case, _turns: usize) -> Option<Self::Case> {
        None
    }
}

/// The numbers that a right program holds in some form.
#[derive(Debug, Clone, Default)]
pub(crate) struct Facts {
    /// Every way from the start to the last square of a board game.
    pub(crate) routes: Vec<Vec<Stop>>,
    /// For each heading, clockwise: after a roll, the place that held face `n` at the start holds
    /// face `roll[n - 1]`.
    pub(crate) rolls: Vec<[i64; 6]>,
    /// How many turns every game has, if the input does not say.
    pub(crate) turns: Option<usize>,
}

/// A square on a route.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stop {
    /// What is written on it, which another square may show too.
    pub(crate) number: i64,
    pub(crate) id: usize,
}

/// A kind of error in code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Slip {
    Operator,
    Constant,
    Variable,
    Table,
    /// Statements run in the wrong order or under the wrong condition.
    Order,
    /// Two cases do each other's work.
    Branches,
    /// The wrong one of `continue`, `break` and `return`.
    Jump,
    /// Code that should not be there.
    Extra,
    /// A statement that should be there.
    Missing,
    Undo,
    /// A condition that tests too little.
    Guard,
    /// A finished piece is not passed over.
    Skip,
    /// Nothing tests for the wall.
    Wall,
    Turn,
    Roll,
    /// A value is shared where it should be copied, or copied where it should be shared.
    Sharing,
    /// One name stands for two values.
    Name,
    /// Squares are told apart by something that is not one for each.
    Identity,
    Size,
}
