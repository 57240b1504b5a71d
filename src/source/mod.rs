//! A learner's file as it was saved, made into a copy that builds and reads our input.
//!
//! The file itself is never changed, and each line of the copy keeps its number.

mod c;
mod decode;
mod draft;
mod files;
mod javascript;
mod jvm;
pub(crate) mod language;
mod mask;
mod note;
mod preprocessor;
mod python;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(crate) use c::STAND_IN_HEADER;
pub(crate) use decode::decode;
pub(crate) use draft::regex;
pub(crate) use files::{ERROR_FILE, INPUT_FILE, INPUT_NOTE, OUTPUT_FILE, OUTPUT_NOTE};

use crate::terminal::shown;
use crate::text::{Text, os_reason, printable, text};
use draft::Draft;
use files::Way;
pub(crate) use language::Language;
pub(crate) use note::Note;

/// The judge's limit.
const MAX_BYTES: usize = 512 << 10;
/// The name of our copy, without its extension: unlike anything that a program would print.
pub(crate) const COPY_STEM: &str = "jusawi_copy";

pub(crate) struct Source {
    pub(crate) language: Language,
    /// The name of our copy, and its text.
    pub(crate) file: String,
    pub(crate) text: String,
    /// For Java, the class that has `main`.
    pub(crate) main_class: Option<String>,
    pub(crate) aliases: Vec<Alias>,
    pub(crate) notes: Vec<Note>,
}

/// A name in our copy, and the user's own, which messages must show instead.
#[derive(Debug, Clone)]
pub(crate) struct Alias {
    pub(crate) ours: String,
    pub(crate) theirs: String,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self, Text> {
        let name = shown(path);
        let unreadable = |error| text!("cannot read {name}: {reason}", "{name} 파일을 읽을 수 없습니다: {reason}"; reason = os_reason(&error));
        let file = File::open(path).map_err(unreadable)?;
        let language = Language::of_file(path).ok_or_else(|| text!(
            "cannot tell the language of {name}: name it .c, .cpp, .java, .kt, .py, .js or .rs, or put the command that runs it after --",
            "{name}: 어떤 언어인지 알 수 없습니다. 확장자를 .c, .cpp, .java, .kt, .py, .js, .rs 중 하나로 하거나, 실행 명령을 -- 뒤에 적으세요"
        ))?;
        // UTF-16 doubles the size of a text that the judge would take.
        let most = 2 * MAX_BYTES + 2;
        let mut bytes = Vec::new();
        file.take(most as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(unreadable)?;
        match decode::source_text(&bytes) {
            None => Err(text!(
                "{name} is not a text file",
                "{name}: 텍스트 파일이 아닙니다"
            )),
            Some(text) if bytes.len() > most || text.len() > MAX_BYTES => Err(text!(
                "{name} is larger than the judge's limit of 512 KiB",
                "{name}: 채점 서버의 제한인 512 KiB보다 큽니다"
            )),
            Some(text) if text.trim().is_empty() => Err(text!(
                "{name} is empty; has it been saved?",
                "{name}: 빈 파일입니다. 저장했는지 확인하세요"
            )),
            Some(text) => Ok(Self::repair(&text, language, path)),
        }
    }

    fn repair(text: &str, mut language: Language, path: &Path) -> Self {
        let (text, spaces_note) = with_plain_spaces(text, language);
        if language == Language::C && c::is_cpp(&Draft::new(&text, language)) {
            language = Language::Cpp;
        }
        let mut draft = Draft::new(&text, language);
        let mut classes = jvm::Classes::default();
        match language {
            Language::C | Language::Cpp => c::repair(&mut draft),
            Language::Java => {
                let stem = path.file_stem().unwrap_or_default();
                classes = jvm::repair_java(&mut draft, &stem.to_string_lossy());
            }
            Language::Kotlin => jvm::repair_kotlin(&mut draft),
            Language::Python | Language::PyPy => python::repair(&mut draft),
            Language::JavaScript => javascript::repair(&mut draft),
            Language::Rust => repair_rust(&mut draft),
        }
        let extension = match language {
            Language::C => "c",
            Language::Cpp => "cpp",
            Language::Java => "java",
            Language::Kotlin => "kt",
            Language::Python | Language::PyPy => "py",
            Language::JavaScript if javascript::is_module(&draft) => "mjs",
            Language::JavaScript => "cjs",
            Language::Rust => "rs",
        };
        let file = format!("{COPY_STEM}.{extension}");
        let mut aliases = classes.aliases;
        aliases.push(Alias {
            ours: file.clone(),
            theirs: printable(&path.file_name().unwrap_or_default().to_string_lossy()),
        });
        let text = draft.repaired();
        let mut notes = draft.notes;
        notes.extend(spaces_note);
        // One note of a kind is enough, and the report must fit a screen.
        notes.sort_by_key(|note| (note.id, note.line));
        notes.dedup_by_key(|note| note.id);

        Self {
            language,
            file,
            text,
            main_class: classes.main,
            aliases,
            notes,
        }
    }
}

/// A blog turns the spaces in strings too, so one odd space in the code has them all replaced.
fn with_plain_spaces(text: &str, language: Language) -> (String, Option<Note>) {
    let invisible = |letter| matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let odd_space = |letter: char| letter.is_whitespace() && !letter.is_ascii();
    let mut draft = Draft::new(text, language);
    let Some(first) = draft
        .code
        .find(|letter| invisible(letter) || odd_space(letter))
    else {
        return (text.to_owned(), None);
    };
    // JavaScript takes them for spaces.
    let judge_rejects = language != Language::JavaScript;
    draft.note("odd-spaces", first, judge_rejects, Text::fixed(
        "It has no-break or invisible spaces, as text copied from a web page does. We made them plain spaces.",
        "웹 페이지에서 복사할 때 섞이는 특수 공백 문자가 있어 보통 공백으로 바꿔 실행했습니다.",
    ));
    let plain = text.replace(invisible, "").replace(odd_space, " ");
    (plain, draft.notes.pop())
}

fn repair_rust(draft: &mut Draft) {
    let reads = r"\b(?:File\s*::\s*open|fs\s*::\s*read(?:_to_string)?)\s*\(";
    let writes = r"\b(?:File\s*::\s*create|fs\s*::\s*write)\s*\(";
    for (head, way) in [(reads, Way::In), (writes, Way::Out)] {
        for call in draft.calls(head) {
            if let Some(path) = call.arguments.first() {
                draft.redirect(path, way);
            }
        }
    }
}
