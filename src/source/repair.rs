//! The repairs that make a learner's file build and read our input.

use std::path::Path;

use super::draft::Draft;
use super::files::Way;
use super::{Alias, COPY_STEM, Edit, Language, Note, Source, c, javascript, jvm, python};
use crate::text::Text;

/// The repaired source, and what was repaired.
pub(crate) fn repair(source: &Source) -> (Source, Vec<Note>) {
    let (source, spaces_note) = with_plain_spaces(source);
    let mut language = source.language;
    if language == Language::C && c::is_cpp(&Draft::new(source.text(), language)) {
        language = Language::Cpp;
    }
    let mut draft = Draft::new(source.text(), language);
    let mut classes = jvm::Classes::default();
    match language {
        Language::C | Language::Cpp => c::repair(&mut draft),
        Language::Java => {
            let stem = Path::new(source.user_file().name())
                .file_stem()
                .unwrap_or_default();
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

    let mut repaired = source.edited(&draft.edits);
    repaired.language = language;
    repaired.file = format!("{COPY_STEM}.{extension}");
    repaired.main_class = classes.main;
    repaired.aliases = classes.aliases;
    repaired.aliases.push(Alias {
        ours: repaired.file.clone(),
        theirs: source.user_file().name().to_owned(),
    });
    let mut notes = draft.notes;
    notes.extend(spaces_note);
    // One note of a kind is enough, and the report must fit a screen.
    notes.sort_by_key(|note| (note.id, note.line));
    notes.dedup_by_key(|note| note.id);
    (repaired, notes)
}

/// A blog turns the spaces in strings too, so one odd space in the code has them all replaced.
fn with_plain_spaces(source: &Source) -> (Source, Option<Note>) {
    let (text, language) = (source.text(), source.language);
    let invisible = |letter| matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let odd_space = |letter: char| letter.is_whitespace() && !letter.is_ascii();
    let mut draft = Draft::new(text, language);
    let Some(first) = draft
        .code
        .find(|letter| invisible(letter) || odd_space(letter))
    else {
        return (source.clone(), None);
    };
    // JavaScript takes them for spaces.
    let judge_rejects = language != Language::JavaScript;
    draft.note("odd-spaces", first, judge_rejects, Text::fixed(
        "It has no-break or invisible spaces, as text copied from a web page does. We made them plain spaces.",
        "웹 페이지에서 복사할 때 섞이는 특수 공백 문자가 있어 보통 공백으로 바꿔 실행했습니다.",
    ));
    let odd = text.match_indices(|letter| invisible(letter) || odd_space(letter));
    let edits = odd.map(|(at, it)| {
        Edit::replace(
            at..at + it.len(),
            if it.contains(invisible) { "" } else { " " },
        )
    });
    (source.edited(&Vec::from_iter(edits)), draft.notes.pop())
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
