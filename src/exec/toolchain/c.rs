//! Building C and C++ with GCC, Clang or Visual Studio.

use std::collections::BTreeSet;
use std::process::Command;

use super::{Build, Built, Launch, Workshop, find};
use crate::exec::Error;
use crate::exec::runner::STACK_BYTES;
use crate::source::Note;
use crate::source::language::Language;
use crate::source::{STAND_IN_HEADER, regex};
use crate::text::{Text, text};

pub(crate) const MISSING_RETURN_NOTE: &str = "missing-return";

pub(super) fn build(workshop: &mut Workshop) -> Result<Built, Error> {
    workshop.write(STAND_IN_HEADER, include_str!("stand_in.h"))?;
    workshop.write("fallback/bits/stdc++.h", include_str!("everything.h"))?;
    let mut build = workshop.compile(&mut compiler(workshop)?)?;

    // Visual Studio's headers include one another, so code written there often lacks some.
    let headers = suggested_headers(&build);
    if !build.succeeded && !headers.is_empty() {
        let mut again = compiler(workshop)?;
        again.args(headers.iter().flat_map(|header| ["-include", header]));
        let second = workshop.compile(&mut again)?;
        if second.succeeded {
            let headers = Vec::from_iter(headers).join(">, <");
            workshop.notes.push(Note {
                id: "missing-include",
                line: line_saying(&build, "error"),
                judge_rejects: true,
                text: text!(
                    "It builds only with <{headers}>, so we added that. Add the #include.",
                    "<{headers}> 헤더가 있어야 컴파일되어 넣어 주었습니다. #include를 추가하세요."
                ),
            });
            build = second;
        }
    }
    if let Some(line) = line_saying(&build, r"warning.*\[-Wreturn-type\]") {
        workshop.notes.push(Note {
            id: MISSING_RETURN_NOTE,
            line: Some(line),
            judge_rejects: false,
            text: Text::fixed(
                "This function can end without returning a value. With the judge's -O2, that can crash or loop for ever.",
                "이 함수는 값을 반환하지 않고 끝날 수 있습니다. 채점 서버의 -O2에서는 이 때문에 죽거나 무한 루프에 빠지기도 합니다.",
            ),
        });
    }
    Ok(workshop.outcome(build, Launch::new(workshop.executable(), &[])))
}

fn compiler(workshop: &Workshop) -> Result<Command, Error> {
    let is_c = workshop.source.language() == Language::C;
    let tool = if is_c { &find::C } else { &find::CPP };
    let found = tool.candidates()?.into_iter().next().map(Command::new);
    let mut command = found.or_else(visual_studio).ok_or_else(|| tool.missing())?;
    let name = std::path::Path::new(command.get_program()).file_stem();
    let is_cl = name.is_some_and(|name| name.eq_ignore_ascii_case("cl"));
    command.args(["-O2", "-DONLINE_JUDGE", "-DBOJ", &workshop.source.file]);
    if is_cl {
        command.args([
            "-nologo",
            "-utf-8",
            "-EHsc",
            "-Ifallback",
            "-D_CRT_SECURE_NO_WARNINGS",
        ]);
        command.args((!is_c).then_some("-std:c++17"));
        command.args(["-Feprogram.exe", &format!("-F{STACK_BYTES}")]);
        return Ok(command);
    }
    command.arg(if is_c { "-std=gnu11" } else { "-std=gnu++17" });
    command.args(["-fdiagnostics-color=never", "-idirafter", "fallback", "-lm"]);
    if is_c {
        // Newer compilers refuse what the judge's only warns of.
        let lenient = [
            "implicit-function-declaration",
            "implicit-int",
            "incompatible-pointer-types",
        ];
        command.args(lenient.map(|warning| format!("-Wno-error={warning}")));
    }
    if cfg!(windows) {
        command.args(["-static", &format!("-Wl,--stack,{STACK_BYTES}")]);
    }
    command.args(["-o", super::EXECUTABLE]);
    Ok(command)
}

#[cfg(windows)]
fn visual_studio() -> Option<Command> {
    find_msvc_tools::find(std::env::consts::ARCH, "cl.exe")
}

#[cfg(not(windows))]
fn visual_studio() -> Option<Command> {
    None
}

/// The standard headers that the compiler names in its notes, and `<algorithm>`, which it does not.
fn suggested_headers(build: &Build) -> BTreeSet<String> {
    let named = regex(r"note: .*#include <([\w.]+)>");
    let named = named
        .captures_iter(&build.output)
        .map(|parts| parts[1].to_owned());
    let algorithms =
        regex(r"error: \W+(?:sort|reverse|rotate|(?:max|min)_element|next_permutation)\b");
    let algorithm = algorithms
        .is_match(&build.output)
        .then(|| "algorithm".to_owned());
    named.chain(algorithm).collect()
}

fn line_saying(build: &Build, pattern: &str) -> Option<usize> {
    let place = regex(&format!(r"\.c(?:pp)?:(\d+):\d+: {pattern}"));
    place.captures(&build.output)?[1].parse().ok()
}
