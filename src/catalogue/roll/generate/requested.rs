//! A board of the family and size asked for, written a row at a time.

use super::super::Case;
use super::{FAMILIES, Size};
use crate::Site;
use crate::catalogue::dice::GenRequest;
use crate::input::Zeroed;
use crate::problem::Rng;
use crate::text::{Text, text};

/// A row can be very long, so its text is written in pieces of this many cells.
const CELLS_AT_ONCE: usize = 1 << 15;

pub(crate) fn generate(
    site: Site,
    request: &GenRequest<'_>,
    rng: &mut Rng,
    mut take: impl FnMut(&[u8]) -> bool,
) -> Result<(), Text> {
    let family = FAMILIES
        .iter()
        .find(|family| family.name == request.family)
        .unwrap_or(&FAMILIES[0]);
    let size = requested_size(request, family.size(site, rng), site)?;
    let Size {
        rows,
        columns,
        moves,
    } = size;
    let header = match site {
        Site::Boj => format!("{rows} {columns} {moves}\n"),
        Site::Codetree => format!("{rows} {moves}\n"),
    };
    let mut row = Zeroed::dense(columns).ok_or_else(|| {
        text!(
            "there is not enough memory for a row of {columns} cells",
            "{columns}칸짜리 줄을 만들 메모리가 부족합니다"
        )
    })?;
    if take(header.as_bytes()) {
        let mut text = vec![b' '; 2 * columns.min(CELLS_AT_ONCE)];
        family.each_row(size, site, rng, &mut row, |row| {
            let mut pieces = row.chunks(CELLS_AT_ONCE).peekable();
            while let Some(piece) = pieces.next() {
                let text = &mut text[..2 * piece.len()];
                for (cell, value) in text.chunks_mut(2).zip(piece) {
                    cell.copy_from_slice(&[b'0' + value, b' ']);
                }
                if pieces.peek().is_none() {
                    text[2 * piece.len() - 1] = b'\n';
                }
                if !take(text) {
                    return false;
                }
            }
            true
        });
    }
    Ok(())
}

fn requested_size(request: &GenRequest<'_>, drawn: Size, site: Site) -> Result<Size, Text> {
    let square_side = request
        .rows
        .or(request.columns)
        .filter(|_| site == Site::Codetree);
    let size = Size {
        rows: request.rows.or(square_side).unwrap_or(drawn.rows),
        columns: request.columns.or(square_side).unwrap_or(drawn.columns),
        moves: request.moves.unwrap_or(drawn.moves),
    };
    let (most_cells, most_moves) = (Case::MAX_CELLS, Case::MAX_MOVES);
    if request.rolls.is_some() {
        Err(Text::fixed(
            "roll has no --rolls; its length is --moves",
            "roll에는 --rolls가 없습니다. 이동 횟수는 --moves로 정하세요",
        ))
    } else if size.rows.min(size.columns) < 2 {
        Err(Text::fixed(
            "--rows and --columns must be at least 2",
            "--rows와 --columns는 2 이상이어야 합니다",
        ))
    } else if site == Site::Codetree && size.rows != size.columns {
        Err(Text::fixed(
            "CodeTree's boards are square: give --rows alone",
            "코드트리의 격자는 정사각형입니다. --rows만 지정하세요",
        ))
    } else if size
        .rows
        .checked_mul(size.columns)
        .is_none_or(|cells| cells as u64 > most_cells)
    {
        Err(text!(
            "a board can have at most {most_cells} cells",
            "지도의 칸은 {most_cells}개까지만 가능합니다"
        ))
    } else if size.moves > most_moves {
        Err(text!(
            "--moves can be at most {most_moves}",
            "--moves는 {most_moves}까지만 가능합니다"
        ))
    } else {
        Ok(size)
    }
}
