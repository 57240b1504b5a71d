//! Coding slips: faults that change no rule, so that no model of the rules can play them.

use crate::text::Text;

pub(crate) struct Slip {
    pub(crate) name: &'static str,
    /// What is wrong in the code: a sentence without its full stop, lower-case in English.
    pub(crate) does: Text,
    /// How it shows in the outputs.
    pub(crate) symptom: Text,
    pub(crate) advice: Text,
    /// The ids of mistakes whose outputs it can give exactly. A diagnosis of one mentions it.
    pub(crate) acts_like: &'static [&'static str],
}
