//! Mutations made one after another, kept as changes to the first text.

use std::ops::Range;

use crate::puzzle::hints::Slip;
use crate::source::mutate::Mutation;
use crate::source::{Edit, Source};
use crate::text::Text;

#[derive(Debug, Clone, Default)]
pub(super) struct Patch {
    /// In order, and apart from each other.
    pub(super) hunks: Vec<Hunk>,
    pub(super) reasons: Vec<Reason>,
}

#[derive(Debug, Clone)]
pub(super) struct Hunk {
    pub(super) edit: Edit,
    /// Indexes into [`Patch::reasons`].
    pub(super) reasons: Vec<usize>,
}

/// What one mutation mends.
#[derive(Debug, Clone)]
pub(super) struct Reason {
    pub(super) slip: Slip,
    pub(super) cost: f32,
    pub(super) why: Text,
    /// Without it the program is wrong only in a way that a judge has accepted.
    pub(super) optional: bool,
}

impl Patch {
    pub(super) fn apply(&self, base: &Source) -> Source {
        base.edited(&Vec::from_iter(self.hunks.iter().map(|it| it.edit.clone())))
    }

    /// The same changes to the user's own text, unless one of them touches a repair of ours.
    pub(super) fn user_edits(&self, base: &Source) -> Option<Vec<Edit>> {
        let edit = |it: &Hunk| {
            Some(Edit::replace(
                base.user_range(it.edit.range.clone())?,
                &it.edit.text,
            ))
        };
        self.hunks.iter().map(edit).collect()
    }

    /// This patch and then `mutation`, which was made for `patched`, the text that this one gives.
    pub(super) fn then(&self, patched: &str, mutation: &Mutation) -> Self {
        let (mut next, mut text) = (self.clone(), patched.to_owned());
        for edit in mutation.edits.iter().rev() {
            next.add(&text, edit, self.reasons.len());
            text.replace_range(edit.range.clone(), &edit.text);
        }
        let (slip, cost, why) = (mutation.slip, mutation.cost, mutation.why.clone());
        next.reasons.push(Reason {
            slip,
            cost,
            why,
            optional: false,
        });
        next
    }

    /// Joins `edit` with the hunks that it touches.
    fn add(&mut self, patched: &str, edit: &Edit, reason: usize) {
        // Where each hunk stands in `patched`.
        let (mut old_end, mut new_end) = (0, 0);
        let place = |hunk: &Hunk| {
            let start = new_end + hunk.edit.range.start - old_end;
            (old_end, new_end) = (hunk.edit.range.end, start + hunk.edit.text.len());
            start..new_end
        };
        let places: Vec<Range<usize>> = self.hunks.iter().map(place).collect();
        let first = places.partition_point(|it| it.end < edit.range.start);
        let after = places.partition_point(|it| it.start <= edit.range.end);
        let touched = &places[first..after];
        let start = touched
            .first()
            .map_or(edit.range.start, |it| it.start.min(edit.range.start));
        let end = touched
            .last()
            .map_or(edit.range.end, |it| it.end.max(edit.range.end));
        let in_base = |offset: usize, hunks_before: usize| match hunks_before.checked_sub(1) {
            Some(last) => self.hunks[last].edit.range.end + offset - places[last].end,
            None => offset,
        };
        let text = [
            &patched[start..edit.range.start],
            &edit.text,
            &patched[edit.range.end..end],
        ]
        .concat();
        let edit = Edit::replace(in_base(start, first)..in_base(end, after), text);
        let mut reasons: Vec<usize> = self.hunks[first..after]
            .iter()
            .flat_map(|it| it.reasons.clone())
            .chain([reason])
            .collect();
        reasons.sort_unstable();
        reasons.dedup();
        self.hunks.splice(first..after, [Hunk { edit, reasons }]);
    }

    pub(super) fn without(&self, is_dropped: impl Fn(usize, &Hunk) -> bool) -> Self {
        let kept = self
            .hunks
            .iter()
            .enumerate()
            .filter(|(at, hunk)| !is_dropped(*at, hunk));
        let hunks = kept.map(|it| it.1.clone()).collect();
        Self {
            hunks,
            reasons: self.reasons.clone(),
        }
    }

    /// The reasons that still have a hunk.
    pub(super) fn live_reasons(&self) -> Vec<usize> {
        let is_live = |reason: &usize| self.hunks.iter().any(|it| it.reasons.contains(reason));
        (0..self.reasons.len()).filter(is_live).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_patch_gives_the_text_that_its_mutations_do(
            steps in prop::collection::vec((prop::array::uniform4(0..40_usize), "[A-Z]{0,4}", "[0-9]{0,4}"), 1..5),
        ) {
            let base = Source::from_text("a.py", "abcdefghijklmnopqrstuvwxyz");
            let (mut patch, mut current) = (Patch::default(), base.clone());
            for (cuts, first, second) in steps {
                let mut cuts = cuts.map(|it| it % (current.text().len() + 1));
                cuts.sort_unstable();
                let edits = vec![Edit::replace(cuts[0]..cuts[1], first), Edit::replace(cuts[2]..cuts[3], second)];
                let mutation = Mutation { edits, slip: Slip::Extra, cost: 0.0, why: Text::default() };
                patch = patch.then(current.text(), &mutation);
                current = current.edited(&mutation.edits);
                let patched = patch.apply(&base);
                prop_assert_eq!(patched.text(), current.text());
            }
        }
    }
}
