//! Smaller and plainer forms of a case, the largest cuts first.

use std::collections::HashSet;

use super::super::{Case, Cell};
use super::rows_of;
use crate::Site;

type Rows = Vec<Vec<u8>>;

pub(crate) fn candidates(case: &Case) -> Vec<Case> {
    let (rows, moves) = (rows_of(case), case.move_count());
    let mut cases: Vec<(Rows, u64)> = Vec::new();

    let fewer = [1, 2, 4, 8, moves / 4, moves / 2, moves * 3 / 4];
    cases.extend(
        fewer
            .into_iter()
            .filter(|&fewer| fewer > 0)
            .map(|fewer| (rows.clone(), fewer)),
    );
    cases.extend(
        smaller_boards(case, &rows)
            .into_iter()
            .map(|smaller| (smaller, moves)),
    );
    cases.extend((moves > 1).then(|| (rows.clone(), moves - 1)));
    cases.extend(
        plainer_boards(case, &rows)
            .into_iter()
            .map(|plainer| (plainer, moves)),
    );

    // A board that the site does not allow, such as an oblong on CodeTree, drops out here.
    cases
        .into_iter()
        .filter_map(|(rows, moves)| Case::new(&rows, moves, case.site()).ok())
        .collect()
}

fn smaller_boards(case: &Case, rows: &Rows) -> Vec<Rows> {
    let (height, width) = (case.rows(), case.columns());
    let window = |top: usize, left: usize, height: usize, width: usize| -> Rows {
        rows.iter()
            .skip(top)
            .take(height)
            .map(|row| row.iter().skip(left).take(width).copied().collect())
            .collect()
    };
    let reach = case.moves().fold(2, |reach, made| {
        reach.max(made.to.row.max(made.to.column) + 1)
    });
    let mut sizes = vec![
        (2, 2),
        (2, 3),
        (3, 2),
        (3, 3),
        (reach, reach),
        (height / 2, width),
        (height, width / 2),
    ];
    sizes.extend([
        (height - 1, width - 1),
        (height - 1, width),
        (height, width - 1),
    ]);
    let mut boards: Vec<Rows> = sizes
        .into_iter()
        .map(|(height, width)| window(0, 0, height, width))
        .collect();
    boards.push(window(1, 1, height, width));
    if case.site() != Site::Codetree {
        boards.extend([window(1, 0, height, width), window(0, 1, height, width)]);
    }
    boards
}

fn plainer_boards(case: &Case, rows: &Rows) -> Vec<Rows> {
    let changed = |change: &dyn Fn(Cell, u8) -> u8| -> Rows {
        let each_row = |(row, values): (usize, &Vec<u8>)| {
            values
                .iter()
                .enumerate()
                .map(|(column, &value)| change(Cell { row, column }, value))
                .collect()
        };
        rows.iter().enumerate().map(each_row).collect()
    };
    let visited: HashSet<Cell> = case.moves().map(|made| made.to).collect();
    let mut boards = vec![
        changed(&|_, _| 1),
        changed(&|cell, value| if visited.contains(&cell) { value } else { 1 }),
        changed(&|_, value| value.min(7)),
    ];
    boards.extend(
        (2..=9)
            .rev()
            .map(|old| changed(&|_, value| if value == old { 1 } else { value })),
    );
    // One cell at a time is worth its runs only on a board small enough to read.
    if case.rows() * case.columns() <= 16 {
        let cells = || {
            (0..case.rows())
                .flat_map(|row| (0..case.columns()).map(move |column| Cell { row, column }))
        };
        boards
            .extend(cells().map(|one| changed(&|cell, value| if cell == one { 1 } else { value })));
    }
    boards.extend(
        (3..=9)
            .rev()
            .map(|old| changed(&|_, value| if value == old { old - 1 } else { value })),
    );
    boards
}
