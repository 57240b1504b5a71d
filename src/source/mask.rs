//! A source's code alone, so that a search never matches inside a comment or a string.
//!
//! The mask has the source's length and line ends. Comments become spaces, and a literal keeps its
//! outer quotes with `_` between them, so any place in the mask is the same place in the source.

use crate::source::language::Language;

pub(super) fn mask(text: &str, language: Language) -> String {
    let mut masked = String::with_capacity(text.len());
    let blank = |masked: &mut String, part: &str, filler: char| {
        masked.extend(
            part.bytes()
                .map(|byte| if byte == b'\n' { '\n' } else { filler }),
        );
    };
    while let Some(letter) = text[masked.len()..].chars().next() {
        let rest = &text[masked.len()..];
        if let Some(length) = comment_length(rest, language) {
            blank(&mut masked, &rest[..length], ' ');
        } else if let Some(length) = literal_length(&masked, rest, language) {
            let closing = usize::from(length > 1 && rest[..length].ends_with(letter));
            masked.push('"');
            blank(&mut masked, &rest[1..length - closing], '_');
            masked.extend(std::iter::repeat_n('"', closing));
        } else {
            masked.push(letter);
        }
    }
    masked
}

fn comment_length(rest: &str, language: Language) -> Option<usize> {
    let line_length = || rest.find('\n').unwrap_or(rest.len());
    match language {
        Language::Python | Language::PyPy => rest.starts_with('#').then(line_length),
        _ if rest.starts_with("//") => Some(line_length()),
        _ if !rest.starts_with("/*") => None,
        Language::Kotlin | Language::Rust => Some(nested_comment_length(rest.as_bytes())),
        _ => Some(length_through(rest, 2, "*/")),
    }
}

fn nested_comment_length(rest: &[u8]) -> usize {
    let (mut depth, mut length) = (1, 2);
    while depth > 0 && length < rest.len() {
        let change = match &rest[length..] {
            [b'/', b'*', ..] => 1,
            [b'*', b'/', ..] => -1,
            _ => 0,
        };
        depth += change;
        length += if change == 0 { 1 } else { 2 };
    }
    length
}

/// The length of the string, character or regular expression that `rest` starts with, if any.
fn literal_length(before: &str, rest: &str, language: Language) -> Option<usize> {
    use Language::{C, Cpp, Java, JavaScript, Kotlin, PyPy, Python, Rust};
    let quote = rest.get(..1).filter(|first| "\"'`/".contains(first))?;
    let tripled = rest.get(..3).filter(|start| *start == quote.repeat(3));
    let escaped = |quote: &str, spans_lines| Some(escaped_length(rest, quote, spans_lines));
    match (quote, language, tripled) {
        ("`", JavaScript, _) => escaped(quote, true),
        ("/", JavaScript, _) if before.trim_end().ends_with(['(', ',', '=', ':']) => {
            escaped(quote, false)
        }
        ("`" | "/", ..) => None,
        ("\"", Kotlin, Some(triple)) => Some(length_through(rest, 3, triple)),
        (_, Python | PyPy | Java, Some(triple)) => escaped(triple, true),
        ("\"", Cpp, _) if before.ends_with('R') => {
            let (delimiter, _) = rest[1..].split_once('(')?;
            Some(length_through(rest, 1, &format!("){delimiter}\"")))
        }
        ("\"", Rust, _) => {
            let prefix = before.trim_end_matches('#');
            let closing = format!("\"{}", &before[prefix.len()..]);
            if prefix.ends_with('r') {
                Some(length_through(rest, 1, &closing))
            } else {
                escaped(quote, true)
            }
        }
        // A digit separator, as in 1'000, and a lifetime.
        ("'", C | Cpp, _) if ends_in_number(before) => None,
        ("'", Rust, _) if !rest[1..].starts_with('\\') && rest.chars().nth(2) != Some('\'') => None,
        _ => escaped(quote, false),
    }
}

fn ends_in_number(code: &str) -> bool {
    let stem = code.trim_end_matches(|it: char| it.is_ascii_alphanumeric() || it == '\'');
    code[stem.len()..].starts_with(|first: char| first.is_ascii_digit())
}

fn length_through(rest: &str, from: usize, closing: &str) -> usize {
    let found = rest[from..].find(closing);
    found.map_or(rest.len(), |at| from + at + closing.len())
}

fn escaped_length(rest: &str, quote: &str, spans_lines: bool) -> usize {
    let mut letters = rest.char_indices().skip(quote.len());
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => drop(letters.next()),
            '\n' if !spans_lines => return at,
            _ if rest[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    rest.len()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use Language::{Cpp, Java, JavaScript, Kotlin, Python, Rust};

    #[test]
    fn only_code_is_left() {
        let examples = [
            (Cpp, r#"a("x\"//"); // b"#, r#"a("_____");     "#),
            (Cpp, "1'000 '\"' /*\n*/ a", "1'000 \"_\"   \n   a"),
            (Cpp, r#"R"x()")x" a"#, r#"R"______" a"#),
            (
                Python,
                "'''a\n'b''' # c\n7 // 2",
                "\"___\n____\"    \n7 // 2",
            ),
            (Java, "\"\" + \"한\" + 글", "\"\" + \"___\" + 글"),
            (Kotlin, "/* /* */ */ a", "            a"),
            (JavaScript, "f(/'/, `\n`) / 2", "f(\"_\", \"\n\") / 2"),
            (Rust, "&'a x, 'b', r\"\\\" y", "&'a x, \"_\", r\"_\" y"),
        ];
        for (language, source, masked) in examples {
            assert_eq!(mask(source, language), masked);
        }
    }

    const TRICKY: &[&str] = &[
        "\"", "'", "`", "/", "*", "#", "\\", "\n", "(", "R", "r", "1", "한",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn places_and_lines_never_move(letters in prop::collection::vec(prop::sample::select(TRICKY), 0..24)) {
            let source = letters.concat();
            for language in [Cpp, Java, JavaScript, Kotlin, Python, Rust] {
                let line_ends = |text: &str| text.bytes().map(|it| it == b'\n').collect::<Vec<_>>();
                prop_assert_eq!(line_ends(&mask(&source, language)), line_ends(&source));
            }
        }
    }
}
