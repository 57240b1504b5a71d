//! A mutation, the operator that makes it, and the list that collects them.

use std::ops::Range;

use crate::source::Edit;
use crate::source::syntax::{Program, Steps};
use crate::text::Text;

/// A mutation operator: one kind of bug, and the search for edits that would correct it.
#[derive(Debug)]
pub(crate) struct Operator {
    pub(crate) name: &'static str,
    /// Mutations are tried cheapest first. About 2 for a classic bug, and 9 for a long shot.
    cost: f32,
    pub(crate) effect: Effect,
    pub(super) find: fn(&Program, &mut Mutations),
}

impl Operator {
    pub(crate) const fn new(
        name: &'static str,
        cost: f32,
        effect: Effect,
        find: fn(&Program, &mut Mutations),
    ) -> Self {
        Self {
            name,
            cost,
            effect,
            find,
        }
    }
}

/// What an operator does to the code, which tells how a patch with it can be made smaller.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Tokens are replaced, and each edit makes sense alone.
    Replacement,
    /// Statements are deleted.
    Removal,
    /// Code is added, moved or exchanged, by edits that make sense only together.
    Restructuring,
    /// Passages are written anew, where a few tokens might have done.
    Rewrite,
    /// New declarations get round the fault, which may lie elsewhere.
    Workaround,
}

impl Effect {
    pub(crate) fn has_separate_edits(self) -> bool {
        matches!(self, Self::Replacement | Self::Removal | Self::Rewrite)
    }
}

/// The correction of one supposed bug.
#[derive(Debug, Clone)]
pub(crate) struct Mutation {
    /// In order, and apart from each other.
    pub(crate) edits: Vec<Edit>,
    pub(crate) operator: &'static Operator,
    /// Higher for a less likely bug: the operator's cost plus this mutation's penalty.
    pub(crate) cost: f32,
    pub(crate) why: Text,
}

impl Mutation {
    /// Whether it alters the text in `range`, rather than add some beside it.
    pub(crate) fn changes(&self, range: &Range<usize>) -> bool {
        let overlaps = |edit: &Edit| edit.range.start < range.end && range.start < edit.range.end;
        self.edits.iter().any(overlaps)
    }

    /// A declaration cannot be switched on at run time.
    pub(crate) fn may_share_build(&self) -> bool {
        self.operator.effect != Effect::Workaround
    }
}

/// What making and ranking one mutation is charged, in the unit of [`Steps`].
const STEPS_PER_MUTATION: usize = 1000;

/// Where one operator puts what it finds.
pub(crate) struct Mutations<'a> {
    operator: &'static Operator,
    /// The mutations so far, including those of earlier operators.
    pub(super) all: &'a mut Vec<Mutation>,
    steps: &'a Steps,
}

impl<'a> Mutations<'a> {
    pub(super) fn new(
        operator: &'static Operator,
        all: &'a mut Vec<Mutation>,
        steps: &'a Steps,
    ) -> Self {
        Self {
            operator,
            all,
            steps,
        }
    }

    /// `penalty` is added to the operator's cost. Edits that overlap make no mutation.
    pub(crate) fn add(&mut self, penalty: f32, edits: impl IntoIterator<Item = Edit>, why: Text) {
        self.add_as(self.operator, penalty, edits, why);
    }

    /// For a mutation that combines several of `operator`'s, and so keeps its name and effect.
    pub(super) fn add_as(
        &mut self,
        operator: &'static Operator,
        penalty: f32,
        edits: impl IntoIterator<Item = Edit>,
        why: Text,
    ) {
        let mut edits = Vec::from_iter(edits);
        let bytes: usize = edits.iter().map(|it| it.text.len()).sum();
        self.steps.take(STEPS_PER_MUTATION + bytes);
        edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
        if (edits.windows(2)).all(|pair| pair[0].range.end <= pair[1].range.start) {
            self.all.push(Mutation {
                edits,
                operator,
                cost: self.operator.cost + penalty,
                why,
            });
        }
    }
}

/// `amount` if `holds`: one term of a cost.
pub(crate) fn when(holds: bool, amount: f32) -> f32 {
    if holds { amount } else { 0.0 }
}
