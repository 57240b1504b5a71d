//! The table: a row for each problem and language, then the operators that made patches.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use jusawi::cli::scoreboard::Measure;

use crate::labels::{FirstMark, Label};

const ALL: &str = "all";

#[derive(Default)]
pub struct Tally {
    rows: BTreeMap<(String, String), Row>,
    /// For each operator, the programs whose patch it has a part in.
    wins: BTreeMap<&'static str, usize>,
}

#[derive(Default)]
struct Row {
    caught: Vec<bool>,
    marks: Vec<FirstMark>,
    mended: Vec<bool>,
    /// Runs and seconds, of `check` and of `fix`.
    costs: [[Vec<f64>; 2]; 2],
}

impl Tally {
    /// Each measure comes with its seconds.
    pub fn add(
        &mut self,
        label: &Label,
        checked: Option<(Measure, f64)>,
        fixed: Option<(Measure, f64)>,
    ) {
        for (problem, language) in [
            (&*label.problem, label.language()),
            (&label.problem, ALL),
            (ALL, ALL),
        ] {
            let row = self
                .rows
                .entry((problem.to_owned(), language.to_owned()))
                .or_default();
            row.caught
                .push(checked.iter().chain(&fixed).any(|it| it.0.caught));
            row.marks
                .extend(checked.iter().map(|it| label.first_mark(&it.0.places)));
            row.mended
                .extend(fixed.iter().map(|it| !it.0.patch.is_empty()));
            for ([runs, seconds], found) in row.costs.iter_mut().zip([&checked, &fixed]) {
                runs.extend(found.iter().map(|it| it.0.runs as f64));
                seconds.extend(found.iter().map(|it| it.1));
            }
        }
        for operator in BTreeSet::from_iter(fixed.iter().flat_map(|it| &it.0.patch)) {
            *self.wins.entry(operator).or_default() += 1;
        }
    }
}

/// A dash stands for what was not measured.
fn count<T: PartialEq>(all: &[T], wanted: T) -> String {
    let count = all.iter().filter(|&it| *it == wanted).count();
    all.first().map_or("-".to_owned(), |_| count.to_string())
}

fn median(numbers: &[f64], decimals: usize) -> String {
    let mut sorted = numbers.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted
        .get(sorted.len() / 2)
        .map_or("-".to_owned(), |it| format!("{it:.decimals$}"))
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            out,
            "| Problem | Language | Programs | Caught | Hits | False marks | No mark | Mended | Runs: check, fix | Seconds: check, fix |"
        )?;
        writeln!(out, "|---|---|--:|--:|--:|--:|--:|--:|--:|--:|")?;
        for ((problem, language), row) in &self.rows {
            let both = |at: usize, decimals| {
                row.costs
                    .each_ref()
                    .map(|it| median(&it[at], decimals))
                    .join(", ")
            };
            let cells = [
                row.caught.len().to_string(),
                count(&row.caught, true),
                count(&row.marks, FirstMark::Hit),
                count(&row.marks, FirstMark::False),
                count(&row.marks, FirstMark::None),
                count(&row.mended, true),
                both(0, 0),
                both(1, 1),
            ];
            writeln!(out, "| {problem} | {language} | {} |", cells.join(" | "))?;
        }
        self.wins
            .iter()
            .try_for_each(|(name, wins)| writeln!(out, "{name} mends {wins}"))
    }
}
