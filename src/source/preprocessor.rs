//! Which lines of a C or C++ file the judge's compiler would skip.
//!
//! Only plain conditions are worked out. A branch under any other counts as compiled.

use std::collections::HashSet;

use super::draft::regex;

const JUDGE_MACROS: [&str; 7] = [
    "ONLINE_JUDGE",
    "BOJ",
    "__GNUC__",
    "__cplusplus",
    "__linux__",
    "__unix__",
    "linux",
];

/// One `#if`, with its `#elif` and `#else`.
struct Conditional {
    compiled: bool,
    /// An earlier branch, or this one, was surely taken.
    settled: bool,
}

/// What the judge's preprocessor would make of a file.
pub(super) struct Preprocessed {
    /// From 1.
    pub(super) skipped_lines: HashSet<usize>,
    pub(super) macros: HashSet<String>,
}

pub(super) fn preprocess(code: &str) -> Preprocessed {
    let directive = regex(r"^\s*#\s*(\w+)\s*(.*?)\s*$");
    let mut macros: HashSet<String> = JUDGE_MACROS.map(String::from).into();
    let mut skipped_lines = HashSet::new();
    let mut open: Vec<Conditional> = Vec::new();
    for (index, line) in code.lines().enumerate() {
        let compiled = open.iter().all(|conditional| conditional.compiled);
        if !compiled {
            skipped_lines.insert(index + 1);
        }
        let Some(parts) = directive.captures(line) else {
            continue;
        };
        let (name, rest) = (&parts[1], &parts[2]);
        let holds = match name {
            "ifdef" | "if" | "elif" => evaluate(rest, &macros),
            "ifndef" => evaluate(rest, &macros).map(|holds| !holds),
            _ => Some(true),
        };
        let branch = |settled: bool| Conditional {
            compiled: !settled && holds != Some(false),
            settled: settled || holds == Some(true),
        };
        match name {
            "if" | "ifdef" | "ifndef" => open.push(branch(false)),
            "elif" | "else" => {
                let next = open.pop().map(|earlier| branch(earlier.settled));
                open.extend(next);
            }
            "endif" => drop(open.pop()),
            "define" if compiled => {
                macros.extend(rest.split([' ', '\t', '(']).next().map(String::from));
            }
            "undef" if compiled => drop(macros.remove(rest)),
            _ => {}
        }
    }
    Preprocessed {
        skipped_lines,
        macros,
    }
}

/// `None` where we cannot tell. A macro's value is taken to be true.
fn evaluate(condition: &str, macros: &HashSet<String>) -> Option<bool> {
    let term = regex(r"^\s*(!?)\s*(?:defined\b)?\s*(?:\(\s*(\w+)\s*\)|(\w+))\s*$");
    let holds = |text: &str| {
        let parts = term.captures(text)?;
        let name = parts.get(2).or(parts.get(3))?.as_str();
        let set = name
            .parse()
            .map_or(macros.contains(name), |number: u64| number != 0);
        Some(set == parts[1].is_empty())
    };
    let all = |text: &str| {
        text.split("&&")
            .try_fold(true, |all, it| Some(all & holds(it)?))
    };
    condition
        .split("||")
        .try_fold(false, |any, it| Some(any | all(it)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compiles_marked_line(code: &str) -> bool {
        let marked = code.split('/').position(|line| line == "here").unwrap() + 1;
        !preprocess(&code.replace('/', "\n"))
            .skipped_lines
            .contains(&marked)
    }

    #[test]
    fn guards_are_read_as_the_judge_reads_them() {
        assert!(!compiles_marked_line("#ifndef ONLINE_JUDGE/here/#endif"));
        assert!(!compiles_marked_line(
            "#if defined(_WIN32) || defined _DEBUG/here/#endif"
        ));
        assert!(!compiles_marked_line(
            "#ifdef BOJ/#else/#if 1/here/#endif/#endif"
        ));
        assert!(compiles_marked_line(
            "#define LOCAL/#ifdef LOCAL/here/#endif"
        ));
        assert!(compiles_marked_line(
            "#if 0/#elif !defined(LOCAL)/here/#endif"
        ));
        assert!(compiles_marked_line("#if VERSION > 2/#else/here/#endif"));
        assert!(compiles_marked_line("#if 0/#endif/here"));
    }
}
