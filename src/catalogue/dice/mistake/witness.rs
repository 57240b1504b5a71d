//! An input that shows a mistake.

use super::{Catalogued, Mistake, Prediction};

pub(crate) struct Witness<Case> {
    pub(crate) case: Case,
    pub(crate) expected: u128,
    pub(crate) got: Prediction,
}

impl<Case> Witness<Case> {
    /// The kind's stored witness; or for a member that it does not show, a chosen case that does.
    pub(crate) fn of<P: Catalogued<Case = Case>>(
        puzzle: P,
        mistake: Mistake<P::Draft>,
    ) -> Option<Self> {
        let rules = puzzle.rules(&[mistake]);
        let shows = |case: &Case| P::play(&rules, case) != puzzle.truth(case);
        let case = puzzle
            .stored_case(mistake.kind.witness)
            .filter(shows)
            .or_else(|| {
                let mut case = puzzle.chosen_cases().into_iter().find(shows)?;
                while let Some(simpler) = puzzle.simpler(&case).into_iter().find(shows) {
                    case = simpler;
                }
                Some(case)
            })?;
        Some(Self {
            expected: puzzle.answer(&case),
            got: P::play(&rules, &case),
            case,
        })
    }
}
