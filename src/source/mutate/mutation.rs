//! One change to a program, and the list that collects them.

use std::ops::Range;

use crate::puzzle::hints::Slip;
use crate::source::Edit;
use crate::source::syntax::Steps;
use crate::text::{Text, text};

/// The correction of one supposed bug.
#[derive(Debug, Clone)]
pub(crate) struct Mutation {
    /// In order, and apart from each other.
    pub(crate) edits: Vec<Edit>,
    pub(crate) slip: Slip,
    /// How surprising the bug would be: about 2 for a classic, and 9 for a long shot.
    pub(crate) cost: f32,
    pub(crate) why: Text,
}

impl Mutation {
    /// Whether it alters the text in `range`, rather than add some beside it.
    pub(crate) fn changes(&self, range: &Range<usize>) -> bool {
        let overlaps = |edit: &Edit| edit.range.start < range.end && range.start < edit.range.end;
        self.edits.iter().any(overlaps)
    }
}

/// Making a mutation, and ranking it later, takes as long as so many looks at the tree.
const STEPS_PER_MUTATION: usize = 1000;

pub(super) struct Offers<'a>(Vec<Mutation>, &'a Steps);

impl<'a> Offers<'a> {
    pub(super) fn new(steps: &'a Steps) -> Self {
        Self(Vec::new(), steps)
    }

    /// Edits that overlap make no mutation.
    pub(super) fn add(
        &mut self,
        slip: Slip,
        cost: f32,
        edits: impl IntoIterator<Item = Edit>,
        why: Text,
    ) {
        let mut edits = Vec::from_iter(edits);
        let bytes: usize = edits.iter().map(|it| it.text.len()).sum();
        self.1.take(STEPS_PER_MUTATION + bytes);
        edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
        if (edits.windows(2)).all(|pair| pair[0].range.end <= pair[1].range.start) {
            self.0.push(Mutation {
                edits,
                slip,
                cost,
                why,
            });
        }
    }

    pub(super) fn so_far(&self) -> &[Mutation] {
        &self.0
    }

    pub(super) fn into_mutations(self) -> Vec<Mutation> {
        self.0
    }
}

/// `amount` if `holds`: one term of a cost.
pub(super) fn when(holds: bool, amount: f32) -> f32 {
    if holds { amount } else { 0.0 }
}

pub(super) fn wrong_number(old: i64, new: i64) -> Text {
    text!(
        "The number here must be {new}, not {old}.",
        "여기에 올 숫자는 {old} 대신 {new}입니다."
    )
}
