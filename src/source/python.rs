//! Repairs to Python.

use super::draft::{Draft, Span, regex};
use super::files::{INPUT_FILE, Way};

pub(super) fn repair(draft: &mut Draft) {
    drop_coding_line(draft);
    if !draft.has(r"\bdef\s+open\b") {
        redirect_open(draft);
    }
    if draft.has(r"\bpathlib\b") {
        redirect_paths(draft);
    }
    for call in draft.calls(r"\bstdin\s*=\s*(?:io\s*\.\s*)?StringIO\s*\(") {
        // It may only be a buffer for the real input, or for a file that is redirected already.
        if regex(r"\b(?:stdin|read\w*|input)\b").is_match(&draft.code[call.inside.clone()]) {
            continue;
        }
        draft.replace(call.inside, &format!("open(\"{INPUT_FILE}\").read()"));
        draft.note_file(call.head.start, Way::In);
    }
    draft.pretend_linux(r"\bsys\s*\.\s*platform\b");
    // It would leave the folder that holds our input.
    for call in draft.calls(r"\bos\s*\.\s*chdir\s*\(") {
        draft.replace(call.inside, "\".\"");
    }
}

/// Our copy is UTF-8, whatever the original declared.
fn drop_coding_line(draft: &mut Draft) {
    let declaration = regex(r"^(?:.*\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)");
    let name = declaration
        .captures(draft.text)
        .and_then(|parts| parts.get(1));
    if let Some(name) = name {
        draft.replace(name.range(), "utf-8");
    }
}

fn redirect_open(draft: &mut Draft) {
    for head in draft.find(r"(?:^|[^.\w]|\b(?:io|codecs)\.)(open\s*\()") {
        let Some(call) = draft.call(head) else {
            continue;
        };
        let Some(path) = argument(draft, &call.arguments, 0, "file") else {
            continue;
        };
        let mode = argument(draft, &call.arguments, 1, "mode");
        let way = mode
            .and_then(|it| draft.literal(&it))
            .map_or(Way::In, Way::of_mode);
        // Our file is plain ASCII, however the user's own was saved.
        let encoding = argument(draft, &call.arguments, 3, "encoding");
        if let Some(wide) =
            encoding.filter(|it| draft.literal(it).is_some_and(|name| name.contains("16")))
        {
            draft.replace(wide, "\"utf-8\"");
        }
        if draft.literal(&path).is_some() {
            draft.redirect(&path, way);
        } else if draft.at(&path).parse::<u8>().is_err() {
            // Only the run can tell whether this is a file or a standard stream.
            let file = way.file();
            let choice = format!(
                "(lambda p: p if p in (0, 1, 2) else 0 if p == '/dev/stdin' else '{file}')("
            );
            draft.insert(path.start, &choice);
            draft.insert(path.end, ")");
            draft.note_file(path.start, way);
        }
    }
}

/// The value of the argument at `position`, or of the one passed as `keyword`.
fn argument(draft: &Draft, arguments: &[Span], position: usize, keyword: &str) -> Option<Span> {
    let named = regex(r"^(\w+)\s*=\s*");
    arguments.iter().enumerate().find_map(|(index, span)| {
        match named.captures(&draft.code[span.clone()]) {
            Some(parts) => (&parts[1] == keyword).then(|| span.start + parts[0].len()..span.end),
            None => (index == position).then(|| span.clone()),
        }
    })
}

/// However a `Path` was put together, its class makes another.
fn redirect_paths(draft: &mut Draft) {
    for call in draft.calls(r"\.(?:read_text|read_bytes|open)\s*\(") {
        let receiver = &draft.code[..call.head.start];
        let name = receiver
            .rsplit(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .next();
        if matches!(name, Some("io" | "os" | "codecs")) {
            continue;
        }
        let mode = argument(draft, &call.arguments, 0, "mode");
        let way = mode
            .and_then(|it| draft.literal(&it))
            .map_or(Way::In, Way::of_mode);
        draft.insert(call.head.start, &format!(".__class__(\"{}\")", way.file()));
        draft.note_file(call.head.start, way);
    }
}
