//! Asking a real preprocessor which words of a source the judge would compile.

use crate::source::copy::Source;
use crate::source::edit::Edit;
use crate::source::repair::Repair;
use crate::source::syntax::{Node, Tree, regex};

/// A copy with no headers, and a mark before the word of each repair.
pub(crate) struct SkipProbe {
    pub(crate) source: Source,
    /// For each repair, a pattern that the preprocessed copy matches if the repaired code is
    /// compiled.
    patterns: Vec<Option<String>>,
}

impl SkipProbe {
    pub(crate) fn new(source: &Source, repairs: &[Repair]) -> Self {
        let tree = Tree::new(source);
        let includes = Node::every(&tree).filter(|it| it.rule() == "preproc_include");
        let includes: Vec<_> = includes.map(|it| it.range()).collect();
        let mut edits: Vec<Edit> = includes
            .iter()
            .map(|it| Edit::replace(it.clone(), "\n"))
            .collect();
        let mut patterns = Vec::new();
        for (number, Repair { word, .. }) in repairs.iter().enumerate() {
            let mark = format!("jusawi_mark_{number}_");
            patterns.push(match includes.iter().find(|it| it.contains(&word.start)) {
                _ if word.is_empty() => None,
                Some(include) => {
                    edits.push(Edit::insert(include.start, &mark));
                    Some(mark)
                }
                None => {
                    edits.push(Edit::insert(word.start, format!("{mark} ")));
                    Some(format!(
                        r"{mark}\s+{}\b",
                        regex_lite::escape(&source.text()[word.clone()])
                    ))
                }
            });
        }
        Self {
            source: source.edited(&edits),
            patterns,
        }
    }

    /// Drops the note of each repair whose code the preprocessor skipped, as under `#ifdef LOCAL`.
    /// `repairs` must be those that [`Self::new`] was given.
    pub(crate) fn silence_skipped(&self, preprocessed: &str, repairs: &mut [Repair]) {
        for (pattern, repair) in self.patterns.iter().zip(repairs) {
            if pattern
                .as_ref()
                .is_some_and(|it| !regex(it).is_match(preprocessed))
            {
                repair.note = None;
            }
        }
    }
}
