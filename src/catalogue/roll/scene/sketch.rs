//! A small board in plain letters, with the die's path between its cells.

use std::collections::HashSet;

use super::step::RollStep;
use crate::catalogue::dice::scene::Sketch;
use crate::catalogue::roll::{Case, Cell};
use crate::text::{ordinal, text};

/// The judge's largest board, which is about as wide as a terminal.
const LONGEST_SIDE: usize = 20;

pub(super) fn sketch(case: &Case, steps: &[RollStep]) -> Option<Sketch> {
    if case.rows().max(case.columns()) > LONGEST_SIDE || steps.len() < 2 {
        return None;
    }
    let (start, end) = (steps.first()?, steps.last()?);
    let walked: HashSet<_> = steps[1..].iter().map(|step| (step.from, step.to)).collect();
    // `signs` are for a path that goes forward, backward, and both ways.
    let link = |here: Cell, there: Cell, signs: [&'static str; 3]| match (
        walked.contains(&(here, there)),
        walked.contains(&(there, here)),
    ) {
        (true, false) => signs[0],
        (false, true) => signs[1],
        (true, true) => signs[2],
        (false, false) => "",
    };
    let titles: String = (1..=case.columns())
        .map(|column| format!("{column:>2}   "))
        .collect();
    let mut lines = vec![
        format!("    {titles}"),
        format!("   +{}", "-".repeat(titles.len() - 2)),
    ];
    for row in 0..case.rows() {
        let (mut cells, mut below) = (format!("{:>2} |", row + 1), "   |".to_owned());
        for column in 0..case.columns() {
            let cell = Cell { row, column };
            let value = case.value(cell)?;
            cells += &match cell {
                _ if cell == end.to => format!("[{value}]"),
                _ if cell == start.to => format!("({value})"),
                _ => format!(" {value} "),
            };
            cells += &format!(
                "{:2}",
                link(
                    cell,
                    Cell {
                        column: column + 1,
                        ..cell
                    },
                    ["->", "<-", "<>"]
                )
            );
            below += &format!(
                " {:4}",
                link(
                    cell,
                    Cell {
                        row: row + 1,
                        ..cell
                    },
                    ["v", "^", "v^"]
                )
            );
        }
        lines.extend([cells, below]);
    }
    lines.pop();
    let (first, last) = (start.number + 1, end.number);
    Some(Sketch {
        lines: lines
            .iter()
            .map(|line| line.trim_end().to_owned())
            .collect(),
        caption: if first == last {
            let nth = ordinal(first);
            text!(
                "The path of move {first}, from ( ) to [ ].",
                "{nth} 이동의 경로입니다. ( )에서 출발해 [ ]에서 끝납니다."
            )
        } else {
            text!(
                "The path of moves {first} to {last}, from ( ) to [ ].",
                "{first}~{last}번째 이동의 경로입니다. ( )에서 출발해 [ ]에서 끝납니다."
            )
        },
    })
}
