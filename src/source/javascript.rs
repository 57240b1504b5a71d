//! Repairs to JavaScript.

use super::draft::Draft;
use super::files::{INPUT_FILE, Way};

/// What learners write for standard input. The relative ones work on the judge, which runs in `/`.
const STANDARD_INPUT: &str = r"/^(0|\.?\/?dev\/stdin)$/";

pub(super) fn is_module(draft: &Draft) -> bool {
    draft.has(r#"(?m)^\s*(?:import(?:\s+\w|\s*[{*"])|export\s)"#)
}

pub(super) fn repair(draft: &mut Draft) {
    draft.pretend_linux(r"\bprocess\s*\.\s*platform\b");
    for call in draft.calls(r"\b(?:readFileSync|readFile|createReadStream)\s*\(") {
        let Some(path) = call.arguments.first() else {
            continue;
        };
        if draft.at(path) == "0" || (cfg!(unix) && draft.literal(path) == Some("/dev/stdin")) {
            continue;
        }
        // Only the run can tell whether this is a file or standard input.
        let standard = if draft.at(&call.head).starts_with("create") {
            "\"/dev/stdin\""
        } else {
            "0"
        };
        let choice = format!("(p => {STANDARD_INPUT}.test(p) ? {standard} : \"{INPUT_FILE}\")(");
        draft.insert(path.start, &choice);
        draft.insert(path.end, ")");
        draft.note_file(path.start, Way::In);
    }
    for call in draft.calls(r"\b(?:writeFileSync|appendFileSync|createWriteStream)\s*\(") {
        if let Some(path) = call
            .arguments
            .first()
            .filter(|it| draft.code[(*it).clone()].contains('"'))
        {
            draft.redirect(path, Way::Out);
        }
    }
}
