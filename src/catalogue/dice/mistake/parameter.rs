//! The parameters of a family of mistakes. Every value is a number; its domain spells it.

use std::ops::Range;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Parameter {
    pub(crate) key: &'static str,
    pub(crate) domain: Domain,
    /// The value of the kind's witness, as an id spells it.
    pub(crate) default: &'static str,
}

impl Parameter {
    pub(crate) const fn new(key: &'static str, domain: Domain, default: &'static str) -> Self {
        Self {
            key,
            domain,
            default,
        }
    }

    pub(crate) fn default_value(&self) -> u64 {
        self.domain
            .parse(self.default)
            .expect("a test parses every default")
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Domain {
    /// The value is an index into these names.
    OneOf(&'static [&'static str]),
    /// The same, for names that the puzzle derives.
    Named {
        count: u64,
        name: fn(u64) -> String,
    },
    Number {
        least: u64,
        most: u64,
    },
    /// One or more of these names, joined by `+`. The value has a bit for each.
    SomeOf(&'static [&'static str]),
    /// The value's digits, lowest first, index these ASCII letters.
    Word {
        letters: &'static str,
        length: u32,
    },
}

impl Domain {
    pub(crate) fn values(self) -> Range<u64> {
        match self {
            Self::OneOf(names) => 0..names.len() as u64,
            Self::Named { count, .. } => 0..count,
            Self::Number { least, most } => least..most + 1,
            Self::SomeOf(names) => 1..1 << names.len(),
            Self::Word { letters, length } => 0..(letters.len() as u64).pow(length),
        }
    }

    pub(crate) fn spell(self, value: u64) -> String {
        match self {
            Self::OneOf(names) => names[value as usize].to_owned(),
            Self::Named { name, .. } => name(value),
            Self::Number { .. } => value.to_string(),
            Self::SomeOf(names) => Self::members(value)
                .map(|bit| names[bit])
                .collect::<Vec<_>>()
                .join("+"),
            Self::Word { letters, length } => Self::digits(value, letters.len())
                .take(length as usize)
                .map(|digit| char::from(letters.as_bytes()[digit]))
                .collect(),
        }
    }

    pub(crate) fn parse(self, spelled: &str) -> Option<u64> {
        match self {
            Self::SomeOf(names) => spelled.split('+').try_fold(0, |bits, member| {
                Some(bits | 1 << names.iter().position(|&name| name == member)?)
            }),
            Self::Word { length, .. } if spelled.len() != length as usize => None,
            Self::Word { letters, .. } => spelled.chars().rev().try_fold(0, |value, letter| {
                Some(value * letters.len() as u64 + letters.find(letter)? as u64)
            }),
            _ => self.values().find(|&value| self.spell(value) == spelled),
        }
    }

    /// The values in a notation that needs no language.
    pub(crate) fn notation(self) -> String {
        match self {
            Self::Number { least, most } => format!("{least}..{most}"),
            Self::SomeOf(names) => format!("{}[+...]", names.join("|")),
            Self::Word { letters, length } => format!("[{letters}]{{{length}}}"),
            _ => self
                .values()
                .map(|value| self.spell(value))
                .collect::<Vec<_>>()
                .join("|"),
        }
    }

    /// The indices that a [`Self::SomeOf`] value holds.
    pub(crate) fn members(value: u64) -> impl Iterator<Item = usize> + Clone {
        (0..(u64::BITS - value.leading_zeros()) as usize).filter(move |bit| value >> bit & 1 == 1)
    }

    /// The letter indices of a [`Self::Word`] value, without end.
    pub(crate) fn digits(value: u64, letters: usize) -> impl Iterator<Item = usize> {
        let base = letters as u64;
        std::iter::successors(Some(value), move |rest| Some(rest / base))
            .map(move |rest| (rest % base) as usize)
    }
}
