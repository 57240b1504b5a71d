//! One row of a catalogue, and one member of it.

use std::fmt;

use super::Parameter;
use crate::text::Text;

/// A part of the rules, in which a diagnosis places a fault.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub(crate) id: &'static str,
    pub(crate) label: Text,
}

/// A mistake's parameter values, in the order of its kind's parameters.
pub(crate) type Arguments = [u64; 5];

/// Listing a family larger than this would take too long; it is fitted by other means.
const MAX_MEMBERS: u64 = 1 << 18;

/// A listed mistake or a family, which edits rules of type `Draft`.
pub(crate) struct Kind<Draft> {
    pub(crate) name: &'static str,
    /// A few words for a table, lower-case in English.
    pub(crate) title: &'static Text,
    pub(crate) stage: &'static Stage,
    /// Seen in real learners' programs under this name, rather than a family of one-off slips.
    pub(crate) listed: bool,
    /// The mistake is itself an index out of range, so a crash at the right move speaks for it.
    pub(crate) overruns: bool,
    pub(crate) parameters: &'static [Parameter],
    /// Whether the values make sense together.
    pub(crate) admits: fn(Arguments) -> bool,
    /// How unlikely a member is. Without this, it is the number of parameters that are not at their
    /// defaults.
    pub(crate) strangeness: Option<fn(Arguments) -> usize>,
    pub(crate) edit: fn(&mut Draft, Arguments),
    /// What the statement says.
    pub(crate) rule: &'static Text,
    /// What the program does instead: a sentence without its full stop, lower-case in English.
    pub(crate) does: fn(Arguments) -> Text,
    /// What to look for in the code.
    pub(crate) advice: &'static Text,
    /// A stored case that the kind gets wrong with its default parameters, on each site that
    /// allows the case.
    pub(crate) witness: &'static str,
}

impl<Draft> Kind<Draft> {
    /// Defaults for a row of the catalogue, to follow `..` in its literal.
    pub(crate) const fn under(stage: &'static Stage, rule: &'static Text) -> Self {
        Self {
            name: "",
            title: rule,
            stage,
            listed: false,
            overruns: false,
            parameters: &[],
            admits: |_| true,
            strangeness: None,
            edit: |_, _| {},
            rule,
            does: |_| Text::default(),
            advice: rule,
            witness: "",
        }
    }

    /// The member with the default parameters.
    pub(crate) fn usual(&'static self) -> Mistake<Draft> {
        let mut values = Arguments::default();
        for (value, parameter) in values.iter_mut().zip(self.parameters) {
            *value = parameter.default_value();
        }
        Mistake { kind: self, values }
    }

    /// How many combinations of values there are, admitted or not.
    pub(crate) fn combinations(&self) -> u64 {
        let sizes = self
            .parameters
            .iter()
            .map(|parameter| parameter.domain.values());
        sizes.map(|values| values.end - values.start).product()
    }

    /// Every member, the usual one first; only that one if there are too many to list.
    pub(crate) fn members(&'static self) -> impl Iterator<Item = Mistake<Draft>> {
        let usual = self.usual();
        let count = Some(self.combinations()).filter(|&count| count <= MAX_MEMBERS);
        let others = (0..count.unwrap_or(0)).map(move |mut rest| {
            let mut values = Arguments::default();
            for (value, parameter) in values.iter_mut().zip(self.parameters) {
                let range = parameter.domain.values();
                *value = range.start + rest % (range.end - range.start);
                rest /= range.end - range.start;
            }
            Mistake { kind: self, values }
        });
        let others =
            others.filter(move |other| other.values != usual.values && (self.admits)(other.values));
        std::iter::once(usual).chain(others)
    }
}

/// One member of a kind. It displays as its id.
pub(crate) struct Mistake<Draft: 'static> {
    pub(crate) kind: &'static Kind<Draft>,
    pub(crate) values: Arguments,
}

impl<Draft> Mistake<Draft> {
    pub(crate) fn edit(&self, draft: &mut Draft) {
        (self.kind.edit)(draft, self.values);
    }

    /// Among members of one kind that fit alike, the least strange is named.
    pub(crate) fn strangeness(&self) -> usize {
        let changed = || {
            self.values
                .iter()
                .zip(self.kind.usual().values)
                .filter(|(own, usual)| *own != usual)
                .count()
        };
        self.kind
            .strangeness
            .map_or_else(changed, |measure| measure(self.values))
    }

    pub(crate) fn behaviour(&self) -> Text {
        (self.kind.does)(self.values)
    }
}

// Deriving these would ask the same of `Draft`.
impl<Draft> Clone for Mistake<Draft> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Draft> Copy for Mistake<Draft> {}

impl<Draft> PartialEq for Mistake<Draft> {
    fn eq(&self, other: &Self) -> bool {
        self.kind.name == other.kind.name && self.values == other.values
    }
}

impl<Draft> fmt::Debug for Mistake<Draft> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
