//! Repairs to C and C++, most of them habits from Visual Studio.

use super::draft::{Call, Draft, regex};
use super::files::{ERROR_FILE, Way};
use super::preprocessor::{Preprocessed, preprocess};
use crate::text::{Text, text};

/// Stands in for the headers that only Windows or the user's own project has.
pub(crate) const STAND_IN_HEADER: &str = "jusawi_stand_in.h";

pub(super) fn is_cpp(draft: &Draft) -> bool {
    draft.has(r"\busing\s+namespace\b|#\s*include\s*<(?:iostream|cstdio|bits/stdc\+\+\.h)>")
}

pub(super) fn repair(draft: &mut Draft) {
    let judge = preprocess(&draft.code);
    replace_headers(draft);
    redirect_c_files(draft);
    redirect_streams(draft);
    replace_secure_calls(draft, &judge);
    drop_console_commands(draft);
    fix_void_main(draft);
    let skipped = |line: usize| judge.skipped_lines.contains(&line);
    draft.notes.retain(|note| !note.line.is_some_and(skipped));
}

fn replace_headers(draft: &mut Draft) {
    for span in draft.find(r#"#[ \t]*include[ \t]*("_*"|<[^>\n]*>)"#) {
        let name = draft.at(&span).trim_matches(['"', '<', '>']).to_lowercase();
        let id = match name.rsplit(['/', '\\']).next() {
            Some("pch.h" | "stdafx.h") => "precompiled-header",
            Some("windows.h" | "conio.h" | "tchar.h" | "crtdbg.h") => "windows-header",
            _ => continue,
        };
        draft.replace(span.clone(), &format!("\"{STAND_IN_HEADER}\""));
        let name = crate::text::printable(&name);
        draft.reject(
            id,
            span.start,
            text!(
                "The judge has no {name}, so we built without it. Remove the #include.",
                "채점 서버에는 {name} 헤더가 없어 빼고 컴파일했습니다. 이 #include를 지우세요."
            ),
        );
    }
}

fn redirect_c_files(draft: &mut Draft) {
    for call in draft.calls(r"\b(?:freopen|fopen)(?:_s)?\s*\(") {
        // The `_s` forms take the place for their result first.
        let first = usize::from(draft.at(&call.head).contains("_s"));
        let Some([path, mode, stream @ ..]) = call.arguments.get(first..) else {
            continue;
        };
        let way = match (stream.first().map(|it| draft.at(it)), draft.literal(mode)) {
            _ if matches!(draft.at(path), "NULL" | "nullptr" | "0") => continue,
            (Some("stderr"), _) => {
                draft.replace(path.clone(), &format!("\"{ERROR_FILE}\""));
                continue;
            }
            (Some("stdin"), _) => Way::In,
            (Some("stdout"), _) => Way::Out,
            (_, Some(mode)) => Way::of_mode(mode),
            _ => continue,
        };
        draft.redirect(path, way);
    }
}

fn redirect_streams(draft: &mut Draft) {
    let parameter = regex(r"^[\w:]+[\s*&]+\w");
    for (kind, way) in [
        ("ifstream", Some(Way::In)),
        ("ofstream", Some(Way::Out)),
        ("fstream", None),
    ] {
        let mut calls = draft.calls(&format!(r"\b{kind}(?:\s+\w+)?\s*[({{]"));
        for name in draft.find(&format!(r"\b{kind}[\s&*]+(\w+)")) {
            let name = draft.at(&name);
            calls.extend(draft.calls(&format!(r"\b{name}\s*(?:\.|->)\s*open\s*\(")));
        }
        for Call {
            arguments, inside, ..
        } in calls
        {
            // `ifstream open(string name)` declares a function.
            let Some(path) = arguments
                .first()
                .filter(|it| !parameter.is_match(draft.at(it)))
            else {
                continue;
            };
            let way = way.unwrap_or_else(|| match draft.at(&inside) {
                modes if modes.contains("::in") => Way::In,
                modes if modes.contains("::out") => Way::Out,
                _ => Way::of_path(draft.at(path)),
            });
            draft.redirect(path, way);
        }
    }
}

fn replace_secure_calls(draft: &mut Draft, judge: &Preprocessed) {
    let names = draft.find(r"\b(?:[fs]?scanf|f?printf|freopen|fopen)_s\b");
    for span in names {
        let name = draft.at(&span);
        if judge.macros.contains(name) {
            continue;
        }
        let standard = name.trim_end_matches("_s");
        let gap = draft.code[span.end..].find(|it: char| !it.is_whitespace());
        let bracket = gap
            .map(|gap| span.end + gap)
            .filter(|&at| draft.code[at..].starts_with('('));
        let call = bracket.and_then(|at| draft.call(span.start..at + 1));
        match call.as_ref().map(|call| (call, &call.arguments[..])) {
            // fopen_s(&file, ...) gives 0 on success: (!(*(&file) = fopen(...)))
            Some((call, [result, path, ..])) if standard.ends_with("open") => {
                let start = format!("(!(*({}) = {standard}(", draft.at(result));
                draft.replace(span.start..path.start, &start);
                draft.insert(call.inside.end, "))");
            }
            _ => drop(draft.replace(span.clone(), standard)),
        }
        if let Some(call) = call.filter(|_| standard.ends_with("scanf")) {
            drop_buffer_sizes(draft, &call, usize::from(standard != "scanf"));
        }
        draft.reject("secure-crt", span.start, text!(
            "Only Visual Studio has {name}, so we built it with {standard}. Use {standard}.",
            "{name} 함수는 Visual Studio에만 있어 {standard} 함수로 바꿔 컴파일했습니다. 제출할 때도 바꾸세요."
        ));
    }
}

/// `scanf_s` takes a size after each buffer, which `scanf` would take for the next pointer.
fn drop_buffer_sizes(draft: &mut Draft, call: &Call, format_index: usize) {
    let mut arguments = call.arguments.iter().skip(format_index);
    let Some(format) = arguments.next().and_then(|it| draft.literal(it)) else {
        return;
    };
    for conversion in regex(r"%%|%\d*[hlLzjt]*([a-zA-Z\[])").captures_iter(format) {
        let Some(kind) = conversion.get(1) else {
            continue;
        };
        let target = arguments.next();
        if matches!(kind.as_str(), "c" | "s" | "[")
            && let Some((buffer, size)) = target.zip(arguments.next())
        {
            draft.replace(buffer.end..size.end, "");
        }
    }
}

fn drop_console_commands(draft: &mut Draft) {
    for call in draft.calls(r"\b(?:std\s*::\s*)?system\s*\(") {
        let command = call.arguments.first().and_then(|it| draft.literal(it));
        let console = regex(r"(?i)^\s*(?:pause|cls|clear|mode|color|title|chcp)\b");
        if command.is_some_and(|command| console.is_match(command)) {
            draft.replace(call.head.start..call.inside.end, "(0");
            draft.note("console-command", call.head.start, false, Text::fixed(
                "We left out this system() call, which is for your own console. Some judges forbid it: remove it.",
                "내 컴퓨터의 콘솔에서만 쓰는 system() 호출이라 빼고 실행했습니다. 금지하는 채점 서버도 있으니 지우세요.",
            ));
        }
    }
}

/// A new `main` calls the old one, so that a bare `return;` in it stays legal.
fn fix_void_main(draft: &mut Draft) {
    for call in draft.calls(r"\bvoid\s+main\s*\(") {
        let after = draft.code[call.inside.end + 1..].trim_start();
        let bracket = draft.code.len() - after.len();
        let body = after
            .starts_with('{')
            .then(|| draft.call(bracket..bracket + 1));
        let Some(body) = body.flatten() else { continue };
        draft.replace(call.head.clone(), "void void_main");
        let passed = if call.arguments.len() == 2 {
            "argc, argv"
        } else {
            ""
        };
        let main = format!(" int main(int argc, char **argv) {{ void_main({passed}); return 0; }}");
        draft.insert(body.inside.end + 1, &main);
        draft.reject("void-main", call.head.start, Text::fixed(
            "main must return int, so we built it that way. Write int main, and return 0.",
            "main의 반환형은 int여야 해서 바꿔 컴파일했습니다. int main으로 쓰고 0을 반환하세요.",
        ));
    }
}
