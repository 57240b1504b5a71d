//! The board and poses that `view.js` draws.

use std::ops::Range;

use serde_json::{Value, json};

use super::step::{FACES, RollStep, Tip};
use crate::Lang;
use crate::catalogue::dice::scene::{Drawing, Fields, fields};
use crate::catalogue::roll::plain::Walk;
use crate::catalogue::roll::rules::Rules;
use crate::catalogue::roll::{Case, Cell};
use crate::text::{Text, text};

/// Beyond this, the numbers are too small to read.
const LONGEST_SIDE: usize = 30;
/// Cells shown around the path on a board that is cut down.
const MARGIN: usize = 4;

/// The part of the board that is drawn.
struct Viewport {
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Viewport {
    fn around(case: &Case, plays: &[Vec<RollStep>]) -> Option<Self> {
        let cells = || plays.iter().flatten().map(|step| step.to);
        Some(Self {
            rows: span(case.rows(), cells().map(|cell| cell.row).collect())?,
            columns: span(case.columns(), cells().map(|cell| cell.column).collect())?,
        })
    }

    /// The cell's place in reading order.
    fn index(&self, cell: Cell) -> Option<usize> {
        (self.rows.contains(&cell.row) && self.columns.contains(&cell.column)).then(|| {
            (cell.row - self.rows.start) * self.columns.len() + cell.column - self.columns.start
        })
    }

    fn blank(&self) -> CellCounts {
        CellCounts(vec![0; self.rows.len() * self.columns.len()])
    }

    fn count(&self, counts: &mut CellCounts, cell: Cell, times: u64) {
        if let Some(index) = self.index(cell) {
            counts.0[index] = times.min(9) as u8;
        }
    }
}

/// How often a move scored each cell of the viewport, up to 9.
struct CellCounts(Vec<u8>);

impl CellCounts {
    /// The first cell that counts, and a digit for each from there to the last.
    fn trimmed(&self) -> Value {
        let digits: String = self
            .0
            .iter()
            .map(|count| char::from(b'0' + count))
            .collect();
        json!([
            digits.find(|count| count != '0').unwrap_or(0),
            digits.trim_matches('0')
        ])
    }
}

/// The rows, or columns, to draw so that all of `visited` show.
fn span(length: usize, visited: Vec<usize>) -> Option<Range<usize>> {
    if length <= LONGEST_SIDE {
        return Some(0..length);
    }
    let needed = *visited.iter().min()?..visited.iter().max()? + 1;
    let margin = MARGIN.min(LONGEST_SIDE.checked_sub(needed.len())? / 2);
    Some(needed.start.saturating_sub(margin)..length.min(needed.end + margin))
}

pub(super) fn draw(
    case: &Case,
    wrong_rules: &Rules,
    plays: &[Vec<RollStep>],
    lang: Lang,
) -> Result<Drawing, Text> {
    let viewport = Viewport::around(case, plays).ok_or_else(|| text!(
        "a page draws at most {LONGEST_SIDE} rows and {LONGEST_SIDE} columns, and the die crosses more; choose fewer moves with --from and --to",
        "한 페이지에는 {LONGEST_SIDE}행 {LONGEST_SIDE}열까지 그릴 수 있는데 주사위가 그보다 넓게 움직입니다. --from과 --to로 범위를 줄이세요"
    ))?;
    let mut poses = vec![right_poses(case, &viewport, &plays[0])];
    poses.extend(
        plays
            .get(1)
            .map(|steps| wrong_poses(case, wrong_rules, &viewport, steps)),
    );
    let whole = viewport.rows.len() == case.rows() && viewport.columns.len() == case.columns();
    let remark = Text::fixed(
        "Only the part of the board around the die's path is drawn. Regions are counted on the whole board.",
        "주사위가 지나는 곳의 주변만 그렸습니다. 연결된 칸의 개수는 지도 전체에서 셌습니다.",
    );
    Ok(Drawing {
        board: board(case, &viewport, lang),
        poses,
        remark: (!whole).then_some(remark),
    })
}

fn right_poses(case: &Case, viewport: &Viewport, steps: &[RollStep]) -> Vec<Fields> {
    // A region may be most of a huge board, so each is filled once.
    let mut regions: Vec<CellCounts> = Vec::new();
    let pose = |step: &RollStep| {
        let Some(index) = viewport.index(step.to).filter(|_| step.number > 0) else {
            return pose(viewport, step, &viewport.blank());
        };
        let known = regions.iter().position(|region| region.0[index] > 0);
        let place = known.unwrap_or_else(|| {
            let mut region = viewport.blank();
            case.visit_region(step.to, |cell| viewport.count(&mut region, cell, 1));
            regions.push(region);
            regions.len() - 1
        });
        pose(viewport, step, &regions[place])
    };
    steps.iter().map(pose).collect()
}

/// Walks again beside `steps`, to see what each of them counted.
fn wrong_poses(case: &Case, rules: &Rules, viewport: &Viewport, steps: &[RollStep]) -> Vec<Fields> {
    let (mut walk, mut made) = (Walk::new(rules, case), 0);
    let pose = |step: &RollStep| {
        while made < step.number {
            walk.next();
            made += 1;
        }
        let mut counts = viewport.blank();
        if step.region_size > 0 {
            for cell in walk.counted_cells().to_vec() {
                viewport.count(&mut counts, cell, walk.copies(cell));
            }
        }
        pose(viewport, step, &counts)
    };
    steps.iter().map(pose).collect()
}

fn pose(viewport: &Viewport, step: &RollStep, counts: &CellCounts) -> Fields {
    fields! {
        "cell": viewport.index(step.to),
        "went": step.heading as u8,
        "tipped": step.tip != Tip::Skipped,
        "next": step.next.map(|next| next as u8),
        "wall": step.wall.map(|wall| wall as u8),
        "faces": FACES.map(|(face, _)| step.face(face).unwrap_or(0)),
        "lit": counts.trimmed(),
    }
}

fn board(case: &Case, viewport: &Viewport, lang: Lang) -> Value {
    let row = |row| -> String {
        let values = viewport
            .columns
            .clone()
            .filter_map(|column| case.value(Cell { row, column }));
        values.map(|value| char::from(b'0' + value)).collect()
    };
    let say = |en, ko| lang.pick(en, ko).to_owned();
    json!({
        "rows": viewport.rows.clone().map(row).collect::<Vec<_>>(),
        "firstRow": viewport.rows.start + 1,
        "firstColumn": viewport.columns.start + 1,
        "words": {
            "board": say("The board, with the die and its path", "지도 위의 주사위와 경로"),
            "die": say("The die, close up", "가까이에서 본 주사위"),
            "net": say("The die, unfolded", "주사위의 전개도"),
            "faces": FACES.map(|(_, name)| name.get(lang).to_owned()),
            "compass": [say("E", "동"), say("S", "남"), say("W", "서"), say("N", "북")],
        },
    })
}
