//! `check --csv`: a gradebook that Korean Excel opens as it is.

use super::submission::Submission;
use crate::Lang;
use crate::check::Finding;
use crate::puzzle::Puzzle;

const COLUMNS: [&str; 10] = [
    "source",
    "verdict",
    "finding",
    "line",
    "student",
    "passed",
    "inputs",
    "share",
    "mistakes",
    "identical_to",
];

pub(crate) fn csv<P: Puzzle>(submissions: &[Submission<P>], lang: Lang) -> Vec<u8> {
    // Without a byte order mark, Korean Excel takes the file for CP949.
    let start = Vec::from("\u{feff}");
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(start);
    let rows = submissions
        .iter()
        .map(|it| row(it, lang).map(never_a_formula));
    for row in [COLUMNS.map(String::from)].into_iter().chain(rows) {
        writer.write_record(row).expect("memory takes any write");
    }
    writer.into_inner().expect("memory takes any write")
}

fn row<P: Puzzle>(submission: &Submission<P>, lang: Lang) -> [String; COLUMNS.len()] {
    let finding = submission.finding();
    let number = |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
    let score = finding.and_then(|it| it.score).filter(|score| score.of > 0);
    let share = score.map(|it| format!("{:.3}", it.passed as f64 / it.of as f64));
    let mistakes = finding
        .iter()
        .flat_map(|it| &it.diagnosis)
        .flat_map(|it| &it.mistakes);
    let words = submission
        .result
        .as_ref()
        .map_or_else(Clone::clone, |it| it.summary());
    [
        submission.source.clone(),
        finding.map_or("not-judged", verdict).to_owned(),
        words.get(lang).replace('\n', " "),
        number(finding.and_then(Finding::line)),
        submission.student.clone(),
        number(score.map(|it| it.passed)),
        number(score.map(|it| it.of)),
        share.unwrap_or_default(),
        mistakes
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(" "),
        submission.same_as.clone().unwrap_or_default(),
    ]
}

fn verdict<P: Puzzle>(finding: &Finding<P>) -> &'static str {
    finding
        .written_for
        .as_ref()
        .map_or(finding.verdict.id(), |it| it.note.id)
}

/// A spreadsheet computes a cell that starts with one of these, even in quotes.
fn never_a_formula(cell: String) -> String {
    let starts = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    if cell.trim_start().starts_with(starts) {
        format!("'{cell}")
    } else {
        cell
    }
}
