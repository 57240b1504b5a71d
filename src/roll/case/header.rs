//! The first line, `N M K` or CodeTree's `n m`, and the limits on a case.

use super::{Case, JUDGE_MOVES, JUDGE_SIDE, greatest_value};
use crate::input::{Limit, Next, Number, Position, Scanner};
use crate::text::{Text, text};
use crate::{ErrorKind, InputError, Site};

/// More than any judge-sized case has on one line.
const MAX_COUNTED: usize = 1000;

pub(super) struct Limits {
    pub(super) rows: Limit,
    pub(super) columns: Limit,
    pub(super) moves: Limit,
    pub(super) cell: Limit,
}

impl Limits {
    /// Ours, or the judge's if `strict`. CodeTree's are not known, and taken to be the same.
    pub(super) fn of(site: Site, strict: bool) -> Self {
        let side = if strict {
            JUDGE_SIDE as u64
        } else {
            Case::MAX_CELLS / 2
        };
        let (fewest, most) = if strict {
            (1, JUDGE_MOVES)
        } else {
            (0, Case::MAX_MOVES)
        };
        match site {
            Site::Boj => Self {
                rows: Limit::new("a height N", "세로 크기 N은", 2, side),
                columns: Limit::new("a width M", "가로 크기 M은", 2, side),
                moves: Limit::new("a number of moves K", "이동 횟수 K는", fewest, most),
                cell: Limit::new(
                    "a cell's value",
                    "칸의 수는",
                    1,
                    greatest_value(site).into(),
                ),
            },
            Site::Codetree => {
                let size = || {
                    Limit::new(
                        "a size n",
                        "격자 크기 n은",
                        2,
                        side.min(Case::MAX_CELLS.isqrt()),
                    )
                };
                Self {
                    rows: size(),
                    columns: size(),
                    moves: Limit::new("a number of moves m", "이동 횟수 m은", fewest, most),
                    cell: Limit::new(
                        "a cell's value on CodeTree",
                        "코드트리에서 칸의 수는",
                        1,
                        greatest_value(site).into(),
                    ),
                }
            }
        }
    }
}

pub(super) fn check_area(rows: u64, columns: u64) -> Result<(), InputError> {
    let (cells, most) = (rows * columns, Case::MAX_CELLS);
    if cells <= most {
        return Ok(());
    }
    let problem = text!(
        "a board of {rows} × {columns} has {cells} cells, expected at most {most}",
        "칸은 {most}개까지인데 {rows} × {columns} 지도는 {cells}칸입니다"
    );
    Err(InputError::new(ErrorKind::TooLarge, problem))
}

pub(super) struct Header {
    pub(super) place: Position,
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) moves: u64,
    /// Where the cells begin, if they follow with nothing to mark the rows.
    pub(super) flat_from: Option<Position>,
}

impl Header {
    pub(super) fn scan(
        scanner: &mut Scanner,
        site: Site,
        limits: &Limits,
    ) -> Result<Self, InputError> {
        let place = scanner.place();
        let (mut numbers, mut spaced) = (vec![scanner.number()?], false);
        let flat_from = loop {
            if scanner.peek()? != Next::Digit {
                break None;
            }
            refuse_thousands(scanner, numbers[numbers.len() - 1], spaced)?;
            spaced |= !scanner.after_comma();
            // The judge's format has no cells on this line, so they are only counted.
            let wanted = if scanner.read_options().strict {
                MAX_COUNTED
            } else {
                length(site)
            };
            if numbers.len() == wanted {
                break Some(scanner.place());
            }
            numbers.push(scanner.number()?);
        };
        if numbers.len() != length(site) {
            let place = numbers
                .get(length(site))
                .map_or(scanner.place(), |extra| extra.place);
            return Err(wrong_length(site, numbers.len()).at(place));
        }
        let rows = limits.rows.admit(numbers[0])?;
        let columns = limits.columns.admit(numbers[numbers.len() - 2])?;
        let moves = limits.moves.admit(numbers[numbers.len() - 1])?;
        check_area(rows, columns).map_err(|error| error.at(place))?;
        Ok(Self {
            place,
            rows: rows as usize,
            columns: columns as usize,
            moves,
            flat_from,
        })
    }
}

/// A comma parts numbers, so `1,000` would be read as two. In `2,2,100` that is right; it is not
/// where the header is otherwise `spaced`, or the second part begins with 0.
fn refuse_thousands(scanner: &mut Scanner, before: Number, spaced: bool) -> Result<(), InputError> {
    if !scanner.after_comma() {
        return Ok(());
    }
    let Some(low) = scanner
        .three_digits()?
        .filter(|low| spaced || low.starts_with('0'))
    else {
        return Ok(());
    };
    let high = before.value;
    let problem = text!(
        "found \"{high},{low}\", expected a number without thousands separators",
        "수는 천 단위 쉼표 없이 써야 하는데 \"{high},{low}\"입니다"
    );
    Err(InputError::new(ErrorKind::NotANumber, problem).at(before.place))
}

pub(super) fn length(site: Site) -> usize {
    match site {
        Site::Boj => 3,
        Site::Codetree => 2,
    }
}

/// For a first line of `found` numbers. The other site's header is named, and never assumed.
pub(super) fn wrong_length(site: Site, found: usize) -> InputError {
    let expected = length(site);
    let form = if site == Site::Boj { "N M K" } else { "n m" };
    let numbers = if found == 1 { "number" } else { "numbers" };
    let problem = text!(
        "the header has {found} {numbers}, expected {expected} ({form})",
        "첫 줄에는 수가 {expected}개({form}) 있어야 하는데 {found}개입니다"
    );
    let (kind, advice) = match (site, found) {
        (Site::Boj, 2) => (
            ErrorKind::OtherSite,
            Text::fixed(
                "if this is CodeTree's version (n m), add --site codetree; its die differs",
                "코드트리 문제의 입력(n m)이라면 --site codetree를 붙이세요. 주사위가 서로 다릅니다",
            ),
        ),
        (Site::Codetree, 3) => (
            ErrorKind::OtherSite,
            Text::fixed(
                "if this is problem 23288 (N M K), leave out --site codetree; its die differs",
                "23288번의 입력(N M K)이라면 --site codetree를 빼세요. 주사위가 서로 다릅니다",
            ),
        ),
        (_, 1) => (
            ErrorKind::TooFew,
            Text::fixed(
                "if this is a count of test cases, remove it; solve --batch reads cases without one",
                "테스트 케이스 개수라면 지우세요. solve --batch는 개수 없이 여러 케이스를 읽습니다",
            ),
        ),
        (_, 10) => (
            ErrorKind::TooMany,
            Text::fixed(
                "if these are the ten rolls of problem 17825, the puzzle is yut",
                "17825번의 주사위 수 10개라면 roll 대신 yut을 쓰세요",
            ),
        ),
        _ => return InputError::new(ErrorKind::TooMany, problem),
    };
    InputError::new(kind, problem).advising(advice)
}
