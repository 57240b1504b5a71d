//! A repair: edits to our copy, and the note that tells the learner to do the same.

use std::ops::Range;

use super::edit::Edit;
use super::note::Note;
use super::syntax::{Node, Syntax};
use crate::text::Text;

#[derive(Debug, Clone, Default)]
pub(crate) struct Repair {
    pub(crate) edits: Vec<Edit>,
    /// `None` where the judge has no need of it.
    pub(crate) note: Option<Note>,
    /// The word that the note is about. If the judge's preprocessor skips it, there is no note.
    pub(super) word: Range<usize>,
}

/// What a failed build tells of the repairs that could help.
#[derive(Debug, Clone, Default)]
pub(crate) struct CompileErrors {
    /// The lines with errors, in the source that was built.
    pub(crate) lines: Vec<usize>,
    pub(crate) missing_headers: Vec<String>,
    /// Declared by both the source and the library.
    pub(crate) ambiguous_names: Vec<String>,
    /// Its global arrays are beyond what a program can address.
    pub(crate) too_large: bool,
    pub(crate) no_main: bool,
    /// The compiler's name, if it is not of the judge's make.
    pub(crate) other_compiler: Option<&'static str>,
    /// Why the errors prove nothing, if the compiler lacks the judge's standard.
    pub(crate) old_compiler: Option<Text>,
}

impl CompileErrors {
    pub(super) fn touch(&self, node: Node) -> bool {
        self.lines.iter().any(|line| node.lines().contains(line))
    }
}

impl Repair {
    pub(super) fn silent(edits: impl Into<Vec<Edit>>) -> Self {
        Self {
            edits: edits.into(),
            ..Self::default()
        }
    }

    pub(super) fn replacing(node: Node, text: &str) -> Self {
        Self::silent([Edit::replace(node.range(), text)])
    }

    /// With a note at `word` that the judge would reject the file.
    pub(super) fn rejected(
        self,
        syntax: &Syntax,
        word: Node,
        id: &'static str,
        text: Text,
    ) -> Self {
        let line = Some(syntax.source.user_line(word.start()));
        Self {
            note: Some(Note {
                id,
                line,
                judge_rejects: true,
                text,
            }),
            word: word.range(),
            ..self
        }
    }

    /// With a note at `word` on something that the judge lets pass.
    pub(super) fn advised(self, syntax: &Syntax, word: Node, id: &'static str, text: Text) -> Self {
        let mut repair = self.rejected(syntax, word, id, text);
        repair
            .note
            .iter_mut()
            .for_each(|note| note.judge_rejects = false);
        repair
    }
}
