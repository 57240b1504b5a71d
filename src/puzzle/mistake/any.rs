//! A mistake without its puzzle's types, so that findings and views need not be generic over them.

use std::fmt;

use super::{Arguments, Catalogued, Mistake, Stage};
use crate::text::Text;

/// It displays as its id.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct AnyMistake {
    /// Its kind's name.
    pub(crate) name: &'static str,
    pub(crate) stage: &'static Stage,
    /// What a program with it does: a sentence without its full stop.
    pub(crate) behaviour: Text,
    values: Arguments,
    id: String,
}

impl AnyMistake {
    /// `None` if it is another puzzle's.
    pub(crate) fn of<P: Catalogued>(&self) -> Option<Mistake<P::Draft>> {
        Some(Mistake {
            kind: P::kinds().find(|kind| kind.name == self.name)?,
            values: self.values,
        })
    }
}

impl<Draft> From<&Mistake<Draft>> for AnyMistake {
    fn from(mistake: &Mistake<Draft>) -> Self {
        Self {
            name: mistake.kind.name,
            stage: mistake.kind.stage,
            behaviour: mistake.behaviour(),
            values: mistake.values,
            id: mistake.to_string(),
        }
    }
}

impl fmt::Display for AnyMistake {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.id)
    }
}
