//! What a diagnosis found, as data for the views.

use crate::puzzle::mistake::{AnyMistake, Catalogued, Mistake, Stage};
use crate::text::Text;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Diagnosis<Case> {
    pub(crate) stage: Option<&'static Stage>,
    /// Together they explain every run. Empty when nothing known does.
    pub(crate) mistakes: Vec<AnyMistake>,
    /// Other explanations that no input found could tell from `mistakes`.
    pub(crate) alternatives: Vec<Vec<AnyMistake>>,
    /// Where `mistakes` is empty: one that explains some of the failures.
    pub(crate) lead: Option<AnyMistake>,
    /// The runs that `mistakes` predict, and the runs that were compared.
    pub(crate) agreed: usize,
    pub(crate) compared: usize,
    /// A failing input, already run, that shows what the text is about.
    pub(crate) counterexample: Case,
    /// Where `mistakes` first leave the true game, on that input.
    pub(crate) parts_at_move: Option<u64>,
    /// A few words for a table's cell, the same for programs that have the same fault.
    pub(crate) summary: Text,
    /// One sentence.
    pub(crate) finding: Text,
    /// Paragraphs on what was seen, and on what to look for in the code.
    pub(crate) evidence: Vec<Text>,
    pub(crate) advice: Vec<Text>,
}

impl<Case> Diagnosis<Case> {
    /// The named mistakes, ready to edit the rules of the puzzle that was diagnosed.
    pub(crate) fn model<P: Catalogued<Case = Case>>(&self) -> Vec<Mistake<P::Draft>> {
        self.mistakes
            .iter()
            .filter_map(AnyMistake::of::<P>)
            .collect()
    }

    /// The whole text, in reading order.
    pub(crate) fn paragraphs(&self) -> Vec<Text> {
        let all = std::iter::once(&self.finding)
            .chain(&self.evidence)
            .chain(&self.advice);
        all.cloned().collect()
    }
}
