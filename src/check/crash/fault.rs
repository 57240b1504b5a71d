//! What a runtime or a sanitizer says went wrong, and at which line.

use crate::exec::excerpt::{self, place_pattern};
use crate::source::{Language, Source, may_point_past_end, regex};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Fault {
    pub(super) kind: Kind,
    /// In the source that was built.
    pub(super) line: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Kind {
    Index {
        index: Option<i64>,
        length: Option<i64>,
    },
    /// An address that is none of the program's.
    Address,
    NullPointer,
    EmptyContainer,
    Recursion,
    DivisionByZero,
    MissingReturn,
    /// In the runtime's own words, made printable.
    Other(String),
}

pub(super) fn read(source: &Source, error_output: &str) -> Option<Fault> {
    let lines: Vec<&str> = error_output.lines().collect();
    let last = |pattern: &str| {
        let headline = regex(pattern);
        lines.iter().rposition(|line| headline.is_match(line))
    };
    // The message, and the lines that hold its stack.
    let (message, stack) = match source.language() {
        Language::C | Language::Cpp => return read_sanitizer(source, &lines),
        Language::Python | Language::PyPy => {
            let start = last("^Traceback ")?;
            let length = lines[start + 1..]
                .iter()
                .position(|line| !line.starts_with(' '))?;
            let end = start + 1 + length;
            (
                lines[end],
                lines[start..end].iter().rev().copied().collect(),
            )
        }
        Language::Java | Language::Kotlin => {
            let at = last("^(?:Caused by: |.*Exception in thread )")?;
            let start = regex(r#"^(?:Caused by: |.*Exception in thread "[^"]*" )(?:[a-z]+\.)*"#)
                .find(lines[at]);
            (
                &lines[at][start.map_or(0, |it| it.end())..],
                lines[at..].to_vec(),
            )
        }
        Language::JavaScript => {
            let at = last(r"^\w*Error\b")?;
            (lines[at], lines[at..].to_vec())
        }
        Language::Rust => {
            let at = last(" panicked at ")?;
            (*lines.get(at + 1)?, vec![lines[at]])
        }
    };
    Some(fault(source, message, &stack))
}

/// The first report: all that follows undefined behaviour may be its doing.
fn read_sanitizer(source: &Source, lines: &[&str]) -> Option<Fault> {
    let aborted = lines
        .iter()
        .position(|line| line.contains("ERROR: AddressSanitizer: "));
    let undefined = lines[..aborted.unwrap_or(lines.len())].iter().filter_map(|line| {
        let (_, message) = line.split_once(": runtime error: ")?;
        let fault = fault(source, message, &[line]);
        let is_end = matches!(fault.kind, Kind::Index { index, length } if index.is_some() && index == length);
        let has_rows = message.contains("][");
        let is_harmless = is_end && fault.line.is_some_and(|line| may_point_past_end(source, line, has_rows));
        (!is_harmless).then_some(fault)
    });
    if let Some(first) = undefined.into_iter().next() {
        return Some(first);
    }
    // The library says why it aborts, and the sanitizer then says where.
    let library = regex("[Aa]ssertion .*failed|^ *what\\(\\): |terminating .*exception");
    let reason = lines.iter().find(|line| library.is_match(line));
    let report = &lines[aborted.unwrap_or(lines.len())..];
    let stack: Vec<&str> = report
        .iter()
        .copied()
        .take_while(|line| !line.is_empty())
        .collect();
    // Without a frame of the program's own, it may be the sanitizer that failed to start.
    Some(fault(source, reason.or(report.first())?, &stack))
        .filter(|it| it.line.is_some() || reason.is_some())
}

/// `stack` has the innermost frame first.
fn fault(source: &Source, message: &str, stack: &[&str]) -> Fault {
    let place = place_pattern(source.file_name());
    let lines = stack
        .iter()
        .filter_map(|frame| place.captures(frame)?[2].parse().ok());
    let lines: Vec<usize> = lines.collect();
    let kind = kind(message);
    let line = match kind {
        // The stack ran out at any line; the call that repeats is the one that matters.
        Kind::Recursion => {
            let count = |line: &usize| lines.iter().filter(|&it| it == line).count();
            lines.iter().copied().max_by_key(count)
        }
        _ => lines.first().copied(),
    };
    Fault { kind, line }
}

fn kind(message: &str) -> Kind {
    let says = |pattern: &str| regex(pattern).is_match(message);
    let number = |pattern: &str| regex(pattern).captures(message)?[1].parse().ok();
    if says("StackOverflow|RecursionError|Maximum call stack|stack-overflow") {
        Kind::Recursion
    } else if says("(?:by|divisor of) zero|AddressSanitizer: FPE") {
        Kind::DivisionByZero
    } else if says("end of a value-returning function") {
        Kind::MissingReturn
    } else if says(r"!(?:this->)?empty\(\)|(?:pop from|called on) (?:an )?empty") {
        Kind::EmptyContainer
    } else if says(
        r"(?i)index.*out ?of ?(?:bounds|range)|buffer-(?:over|under)flow|__n <|range_check",
    ) {
        Kind::Index {
            index: number(r"(?:[Ii]ndex(?: is|:)?|__n \(which is) (-?\d+)"),
            length: number(r"(?:for length |len is |size\(\) \(which is |for type '[^\[]*\[)(\d+)"),
        }
    } else if says(r"SEGV on unknown address 0x0{10}[0-9a-f]{2}\b") {
        Kind::NullPointer
    } else if says("AddressSanitizer: (?:SEGV|BUS|[a-z-]*use-after)") {
        Kind::Address
    } else {
        let words =
            regex(r"^.*(?:AddressSanitizer: (\S+).*|(Assertion .*))").replace(message, "$1$2");
        Kind::Other(excerpt::line(words.trim()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runtimes_report_gives_the_kind_and_the_line() {
        let index = |index, length| Kind::Index { index, length };
        let examples = [
            (
                "a.py",
                "Traceback (most recent call last):\n  File \"@\", line 9, in <module>\n  File \"@\", line 4, in f\n    a[i]\nIndexError: list index out of range",
                index(None, None),
            ),
            (
                "a.java",
                "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 4\n\tat Main.f(@:4)\n\tat Main.main(@:9)",
                index(Some(-1), Some(4)),
            ),
            (
                "a.kt",
                "Exception in thread \"main\" java.lang.StackOverflowError\n\tat f(@:2)\n\tat f(@:4)\n\tat f(@:4)",
                Kind::Recursion,
            ),
            (
                "a.js",
                "@:4\n  a.b\n\nTypeError: x is not a function\n    at f (/t/@:4:3)",
                Kind::Other("TypeError: x is not a function".to_owned()),
            ),
            (
                "a.rs",
                "thread 'main' panicked at @:4:5:\nindex out of bounds: the len is 4 but the index is 7",
                index(Some(7), Some(4)),
            ),
            (
                "a.c",
                "@:4:9: runtime error: index 20 out of bounds for type 'int [20][30]'",
                index(Some(20), Some(20)),
            ),
            (
                "a.cpp",
                "x.h:1: f(): Assertion '!this->empty()' failed.\n==1==ERROR: AddressSanitizer: ABRT\n #0 in abort\n #1 in f /t/@:4\n\n #0 in g @:2",
                Kind::EmptyContainer,
            ),
        ];
        for (name, report, kind) in examples {
            let source = Source::from_text(name, "");
            let fault = read(&source, &report.replace('@', source.file_name()));
            assert_eq!(
                fault,
                Some(Fault {
                    kind,
                    line: Some(4)
                }),
                "{name}"
            );
        }
    }

    #[test]
    fn an_address_just_past_an_array_is_no_fault() {
        let source = Source::from_text(
            "a.cpp",
            "void f() {\n fill(&a[0][0], &a[20][0], 0);\n a[20][0] = 0; }",
        );
        let report = |line| {
            format!(
                "jusawi_copy.cpp:{line}:9: runtime error: index 20 out of bounds for type 'int [20][20]'"
            )
        };
        assert_eq!(read(&source, &report(2)), None);
        assert!(read(&source, &report(3)).is_some());
    }
}
