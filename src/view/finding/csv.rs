//! `check --csv`: a gradebook that Korean Excel opens as it is.

use super::submission::Submission;
use crate::Lang;
use crate::check::Finding;

const COLUMNS: [&str; 11] = [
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
    "page",
];
/// Columns are only ever added at the end, and every release has had this many.
const FIRST_COLUMNS: usize = 10;

/// Whether a file that starts with `start` has our columns, and none that a tutor has added.
pub(crate) fn is_gradebook(start: &[u8]) -> bool {
    let mut reader = csv::Reader::from_reader(start);
    let is_ours = |names: &csv::ByteRecord| {
        let ours = COLUMNS.iter().map(|it| it.as_bytes());
        names.len() >= FIRST_COLUMNS && names.iter().eq(ours.take(names.len()))
    };
    reader.byte_headers().is_ok_and(is_ours)
}

pub(crate) fn csv(submissions: &[Submission], has_pages: bool, lang: Lang) -> Vec<u8> {
    // Without a byte order mark, Korean Excel takes the file for CP949.
    let start = Vec::from("\u{feff}");
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(start);
    let rows = submissions
        .iter()
        .map(|it| row(it, has_pages, lang).map(never_a_formula));
    for row in [COLUMNS.map(String::from)].into_iter().chain(rows) {
        writer.write_record(row).expect("memory takes any write");
    }
    writer.into_inner().expect("memory takes any write")
}

fn row(submission: &Submission, has_pages: bool, lang: Lang) -> [String; COLUMNS.len()] {
    let (finding, origin) = (submission.finding(), &submission.origin);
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
        origin.path.clone(),
        finding.map_or("not-judged", verdict).to_owned(),
        words.get(lang).replace('\n', " "),
        number(finding.and_then(Finding::line)),
        origin.student.clone(),
        number(score.map(|it| it.passed)),
        number(score.map(|it| it.of)),
        share.unwrap_or_default(),
        mistakes
            .map(|it| it.id.as_str())
            .collect::<Vec<_>>()
            .join(" "),
        String::from_iter(submission.same_as.iter().map(|it| it.path.as_str())),
        String::from_iter(has_pages.then_some(origin.page.as_str())),
    ]
}

fn verdict(finding: &Finding) -> &'static str {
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
