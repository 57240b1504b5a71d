//! Kinds of board that test different things. A random one traps the die near its corner.

use rand::RngExt;
use rustc_hash::FxHashMap;

use super::super::{Case, Cell};
use super::steered::{self, Aim};
use super::{JUDGE_MOVES, JUDGE_SIDE, greatest_value};
use crate::Site;
use crate::problem::Rng;
use crate::text::Text;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Size {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) moves: u64,
}

pub(crate) struct Family {
    pub(crate) name: &'static str,
    pub(crate) about: Text,
    shape: Shape,
    cells: Cells,
}

/// The sizes that a family takes when none is asked for.
#[derive(PartialEq)]
enum Shape {
    Tiny,
    Small,
    Any,
    Tall,
    Wide,
    Full,
}

#[derive(PartialEq)]
enum Cells {
    Random,
    Steered(Aim),
    /// Each cell often copies a neighbour.
    Patches,
    Giant,
    Winding,
    SevenToNine,
    Greatest,
}

const fn family(
    name: &'static str,
    shape: Shape,
    cells: Cells,
    en: &'static str,
    ko: &'static str,
) -> Family {
    Family {
        name,
        about: Text::fixed(en, ko),
        shape,
        cells,
    }
}

pub(crate) static FAMILIES: &[Family] = &[
    family(
        "random",
        Shape::Any,
        Cells::Random,
        "every cell drawn alike",
        "모든 칸이 무작위",
    ),
    family(
        "tiny",
        Shape::Tiny,
        Cells::Patches,
        "small enough to follow by hand",
        "손으로 따라갈 수 있는 작은 지도",
    ),
    family(
        "long-walk",
        Shape::Any,
        Cells::Steered(Aim::Roam),
        "the die is steered to new cells",
        "주사위가 새 칸으로 멀리 돌아다님",
    ),
    family(
        "walls",
        Shape::Small,
        Cells::Steered(Aim::Walls),
        "the die meets every wall",
        "주사위가 네 벽에 모두 부딪힘",
    ),
    family(
        "tall",
        Shape::Tall,
        Cells::Steered(Aim::Walls),
        "many rows, few columns",
        "세로로 긴 지도",
    ),
    family(
        "wide",
        Shape::Wide,
        Cells::Steered(Aim::Walls),
        "few rows, many columns",
        "가로로 긴 지도",
    ),
    family(
        "full",
        Shape::Full,
        Cells::Steered(Aim::Walls),
        "the judge's largest size",
        "제한 안에서 가장 큰 지도",
    ),
    family(
        "patches",
        Shape::Any,
        Cells::Patches,
        "regions of many shapes",
        "여러 모양의 영역",
    ),
    family(
        "giant",
        Shape::Any,
        Cells::Giant,
        "one value on seven cells in ten",
        "열 칸 중 일곱 칸이 같은 수",
    ),
    family(
        "winding",
        Shape::Any,
        Cells::Winding,
        "one region that snakes over the board",
        "지도 전체를 구불구불 지나는 영역",
    ),
    family(
        "high",
        Shape::Small,
        Cells::SevenToNine,
        "values 7 to 9, above every face",
        "어느 면보다도 큰 7~9만 있는 지도",
    ),
    family(
        "largest-total",
        Shape::Full,
        Cells::Greatest,
        "every cell the greatest value",
        "모든 칸이 최댓값",
    ),
];

impl Family {
    /// CodeTree's boards are square, with values up to 6.
    pub(crate) fn suits(&self, site: Site) -> bool {
        site != Site::Codetree
            || !(matches!(self.shape, Shape::Tall | Shape::Wide)
                || self.cells == Cells::SevenToNine)
    }

    /// A size within the judge's limits.
    pub(crate) fn size(&self, site: Site, rng: &mut Rng) -> Size {
        let (any, short, long) = (2..=JUDGE_SIDE, 2..=4, 12..=JUDGE_SIDE);
        let (rows, columns, moves) = match self.shape {
            Shape::Tiny => (2..=3, 2..=3, 1..=12),
            Shape::Small => (3..=7, 3..=7, 10..=120),
            Shape::Any => (any.clone(), any, 20..=JUDGE_MOVES),
            Shape::Tall => (long, short, 100..=JUDGE_MOVES),
            Shape::Wide => (short, long, 100..=JUDGE_MOVES),
            Shape::Full => (
                JUDGE_SIDE..=JUDGE_SIDE,
                JUDGE_SIDE..=JUDGE_SIDE,
                JUDGE_MOVES..=JUDGE_MOVES,
            ),
        };
        let (rows, columns) = (rng.random_range(rows), rng.random_range(columns));
        Size {
            rows,
            columns: if site == Site::Codetree {
                rows
            } else {
                columns
            },
            moves: rng.random_range(moves),
        }
    }

    pub(crate) fn case(&self, size: Size, site: Site, rng: &mut Rng) -> Case {
        let mut rows = Vec::new();
        self.each_row(size, site, rng, &mut vec![0; size.columns], |row| {
            rows.push(row.to_vec());
            true
        });
        Case::new(&rows, size.moves, site).expect("a family keeps to its site's values")
    }

    /// Stops when `take` returns false. Builds each row in `row`, which starts as zeros; for
    /// steering it also holds the cells that the die visits.
    pub(crate) fn each_row(
        &self,
        size: Size,
        site: Site,
        rng: &mut Rng,
        row: &mut [u8],
        mut take: impl FnMut(&[u8]) -> bool,
    ) {
        let greatest = greatest_value(site);
        let steered = match self.cells {
            Cells::Steered(aim) => steered::board(size, site, aim, rng),
            _ => FxHashMap::default(),
        };
        let main = rng.random_range(1..=greatest);
        for row_index in 0..size.rows {
            for column in 0..size.columns {
                // Until it is overwritten, this slot holds the cell above.
                let (above, left) = (
                    row[column],
                    column.checked_sub(1).map_or(0, |left| row[left]),
                );
                let bend = if row_index % 4 == 1 {
                    size.columns - 1
                } else {
                    0
                };
                let given = match self.cells {
                    Cells::Random => 0,
                    Cells::Steered(_)
                        if let Some(&value) = steered.get(&Cell {
                            row: row_index,
                            column,
                        }) =>
                    {
                        value
                    }
                    Cells::Steered(_) | Cells::Patches => {
                        [above, left, above, left, 0, 0][rng.random_range(0..6usize)]
                    }
                    Cells::Giant => {
                        if rng.random_ratio(7, 10) {
                            main
                        } else {
                            (main + rng.random_range(0..greatest - 1)) % greatest + 1
                        }
                    }
                    Cells::Winding if row_index % 2 == 0 || column == bend => main,
                    Cells::Winding => (main + rng.random_range(0..greatest - 1)) % greatest + 1,
                    Cells::SevenToNine => rng.random_range(7..=9),
                    Cells::Greatest => greatest,
                };
                row[column] = if given > 0 {
                    given
                } else {
                    rng.random_range(1..=greatest)
                };
            }
            if !take(row) {
                return;
            }
        }
    }
}
