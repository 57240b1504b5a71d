//! What a program printed, reduced to the numbers that could be its answer.

/// How many lines from the end, and numbers from each end of a line, are kept.
pub(crate) const REACH: usize = 4;
const ANSWER_WORDS: [&str; 7] = ["answer", "ans", "result", "res", "정답", "답", "결과"];
const COST_WORDS: [&str; 8] = [
    "time",
    "elapsed",
    "took",
    "memory",
    "시간",
    "소요",
    "경과",
    "메모리",
];
const COST_UNITS: [&str; 10] = [
    "ms",
    "ns",
    "us",
    "s",
    "sec",
    "seconds",
    "초",
    "밀리초",
    "kb",
    "mb",
];

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Printed {
    /// The number, if there is nothing else but space after it: the only output that a judge takes.
    pub(crate) sole: Option<i128>,
    /// It has a `#1` line and no `#2`, as from a program that ran one numbered test.
    pub(crate) numbers_one_test: bool,
    /// The `#1` line is all that it has.
    pub(crate) is_one_test: bool,
    /// Of the lines with numbers, the first, and the last few from the end.
    pub(crate) first: Option<Line>,
    pub(crate) last: Vec<Line>,
    /// Of the lines that are a number and no more, how many, and the last few from the end.
    pub(crate) lone_count: usize,
    pub(crate) lone: Vec<i128>,
    /// The last number that follows a word such as "answer".
    pub(crate) labelled: Option<i128>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) numbers: Vec<i128>,
    pub(crate) is_lone: bool,
    pub(crate) labelled: Option<i128>,
}

impl Printed {
    pub(crate) fn read(output: &str) -> Self {
        let output = output.trim_end();
        let mut printed = Self {
            sole: plain_number(output),
            ..Self::default()
        };
        for line in output.lines().rev().map(Line::read) {
            if line.is_lone {
                printed.lone_count += 1;
                if printed.lone.len() < REACH {
                    printed.lone.extend(&line.numbers);
                }
            }
            printed.labelled = printed.labelled.or(line.labelled);
            if !line.numbers.is_empty() {
                if printed.last.len() < REACH {
                    printed.last.push(line.clone());
                }
                printed.first = Some(line);
            }
        }
        let has_test = |tag| output.lines().any(|line| test_answer(line, tag).is_some());
        printed.numbers_one_test = has_test("#1") && !has_test("#2");
        printed.is_one_test = test_answer(output, "#1").is_some();
        printed
    }
}

impl Line {
    fn read(line: &str) -> Self {
        if let Some(number) = plain_number(line.trim()).or_else(|| test_answer(line, "#1")) {
            return Self {
                numbers: vec![number],
                is_lone: true,
                labelled: None,
            };
        }
        let mut read = Self::default();
        let mut rest = line;
        while let Some(start) = rest.find(|letter: char| letter.is_ascii_digit()) {
            let (before, digits) = rest.split_at(start);
            let (number, after) = digits.split_at(number_length(before, digits));
            rest = after;
            let label = last_word(before);
            let unit = after
                .trim_start()
                .split(|it: char| !it.is_alphabetic())
                .next();
            let is_cost = COST_WORDS.iter().any(|word| label.ends_with(word))
                || unit.is_some_and(|unit| is_unit(unit, after));
            // A fraction does not parse, and is a running time too.
            let Some(size) = number
                .replace(',', "")
                .parse::<i128>()
                .ok()
                .filter(|_| !is_cost)
            else {
                continue;
            };
            let negative = before
                .strip_suffix('-')
                .is_some_and(|it| !it.ends_with('-'));
            let number = if negative { -size } else { size };
            read.numbers.push(number);
            if ANSWER_WORDS.contains(&label.as_str()) {
                read.labelled = Some(number);
            }
        }
        if read.numbers.len() > 2 * REACH {
            read.numbers.drain(REACH..read.numbers.len() - REACH);
        }
        read
    }
}

/// A number spelled as a judge would expect it.
fn plain_number(text: &str) -> Option<i128> {
    text.parse()
        .ok()
        .filter(|number: &i128| number.to_string() == text)
}

/// The answer in a line such as `#1 13`.
fn test_answer(line: &str, tag: &str) -> Option<i128> {
    let after = line.trim().strip_prefix(tag)?.strip_prefix([' ', ':'])?;
    plain_number(after.trim_start_matches([' ', ':']))
}

/// Digits, with any commas between thousands, fraction and exponent.
fn number_length(before: &str, text: &str) -> usize {
    let digits_from = |at: usize| at + text[at..].bytes().take_while(u8::is_ascii_digit).count();
    let mut length = digits_from(0);
    let mut grouped = length;
    while length <= 3 && text[grouped..].starts_with(',') && digits_from(grouped + 1) == grouped + 4
    {
        grouped += 4;
    }
    // In a list such as `[1,100]` or `7,1,100`, commas part numbers.
    if !before.ends_with([',', '[', '(', '{']) && !text[grouped..].starts_with(',') {
        length = grouped;
    }
    for joint in [".", "e-", "E-"] {
        let after = length + joint.len();
        if text[length..].starts_with(joint) && digits_from(after) > after {
            length = digits_from(after);
        }
    }
    length
}

/// In `13 s=4`, `s` is a name.
fn is_unit(word: &str, after: &str) -> bool {
    let next = after.trim_start()[word.len()..].trim_start();
    COST_UNITS
        .iter()
        .any(|unit| unit.eq_ignore_ascii_case(word))
        && !next.starts_with(['=', ':'])
}

/// In lower case, without a unit in brackets, an "is", or a Korean particle after it.
fn last_word(text: &str) -> String {
    let mut words = text.rsplit(|letter: char| !letter.is_alphabetic());
    let word = words.find(|word| !word.is_empty() && *word != "is" && !COST_UNITS.contains(word));
    word.unwrap_or_default()
        .trim_end_matches(['은', '는'])
        .to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_space_after_the_number_is_ignored() {
        assert_eq!(Printed::read("13 \r\n\n").sole, Some(13));
        for output in ["", "\n13", "013", "+13", "13.0", "13 13", "답: 13"] {
            assert_eq!(Printed::read(output).sole, None, "{output:?}");
        }
    }

    #[test]
    fn commas_between_thousands_do_not_part_a_number() {
        assert_eq!(Printed::read("1,000").sole, None);
        for (line, numbers) in [
            ("1,000", &[1000][..]),
            ("정답: 12,345,678", &[12_345_678]),
            ("[1,100]", &[1, 100]),
            ("1,100,2", &[1, 100, 2]),
            ("3,45", &[3, 45]),
        ] {
            assert_eq!(Line::read(line).numbers, numbers, "{line}");
        }
    }

    #[test]
    fn running_times_are_not_candidates() {
        let lines = [
            "3901실행 시간: 0.0003",
            "3901 (12ms)",
            "time(ms): 12, got 3901",
            "3901 9.5e-05",
            "소요시간은 3 ---3901",
        ];
        for line in lines {
            assert_eq!(Line::read(line).numbers, [3901], "{line}");
        }
    }
}
