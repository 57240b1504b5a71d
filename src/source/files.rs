//! Files that a program opens for its input or its answer.
//!
//! In every language the repair is the same: the path becomes the name of a file in the run's own
//! folder. Whether the call is ever reached, or guarded so that the judge would skip it, is not
//! guessed here. The runs show it, and only then is the note kept.

use super::draft::{Draft, Span, regex};
use crate::text::Text;

pub(crate) const INPUT_FILE: &str = "jusawi-input.txt";
pub(crate) const OUTPUT_FILE: &str = "jusawi-output.txt";
pub(crate) const ERROR_FILE: &str = "jusawi-stderr.txt";
pub(crate) const INPUT_NOTE: &str = "input-file";
pub(crate) const OUTPUT_NOTE: &str = "output-file";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    In,
    Out,
}

impl Way {
    /// By a mode such as `"r"` or `'wt'`.
    pub(super) fn of_mode(mode: &str) -> Self {
        if mode.contains(['w', 'a', 'x']) {
            Self::Out
        } else {
            Self::In
        }
    }

    /// By the file's name, where the call does not tell.
    pub(super) fn of_path(path: &str) -> Self {
        let path = path.to_lowercase();
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
        if regex(r"output|(?:^|[^a-z])(?:std)?out(?:file)?(?:$|[^a-z])").is_match(name) {
            Self::Out
        } else {
            Self::In
        }
    }

    pub(super) fn file(self) -> &'static str {
        match self {
            Self::In => INPUT_FILE,
            Self::Out => OUTPUT_FILE,
        }
    }
}

impl Draft<'_> {
    /// Makes the expression at `path` name our file, unless it names a standard stream.
    pub(super) fn redirect(&mut self, path: &Span, way: Way) {
        let device = self
            .literal(path)
            .is_some_and(|path| path.starts_with("/dev/"));
        // Windows has no /dev/stdin, though the judge has.
        if device && !cfg!(windows) {
            return;
        }
        if self.replace(path.clone(), &format!("\"{}\"", way.file())) && !device {
            self.note_file(path.start, way);
        }
    }

    /// A switch on the `platform` between standard input and a file should go the judge's way.
    pub(super) fn pretend_linux(&mut self, platform: &str) {
        if !cfg!(target_os = "linux") {
            for span in self.find(platform) {
                self.replace(span, "\"linux\"");
            }
        }
    }

    pub(super) fn note_file(&mut self, at: usize, way: Way) {
        match way {
            Way::In => self.reject(INPUT_NOTE, at, Text::fixed(
                "It takes its input from a file or a fixed text, so we put ours there. Read standard input instead.",
                "입력을 파일이나 고정된 문자열에서 읽고 있어 그 자리에 입력을 넣어 주었습니다. 표준 입력에서 읽도록 고치세요.",
            )),
            Way::Out => self.reject(OUTPUT_NOTE, at, Text::fixed(
                "It writes its answer to a file, so we read it from there. Print to standard output instead.",
                "답을 파일에 쓰고 있어 그 파일에서 읽었습니다. 표준 출력으로 출력하도록 고치세요.",
            )),
        }
    }
}
