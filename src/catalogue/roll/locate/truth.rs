//! What a program's variables can stand for in roll, and their true values at each move.

use rand::RngExt;

use crate::Site;
use crate::catalogue::roll::words;
use crate::problem::seeded;
use crate::roll::case::greatest_value;
use crate::roll::{Case, Cell, Die, Heading, Move};
use crate::text::{Text, text};

const POSITION: &str = "position";
const HEADING: &str = "heading";
const DIE: &str = "die";
const SCORE: &str = "score";

/// Rows, columns, moves, and whether the board has only two values, which makes large regions.
/// No count of moves equals a side, so the loop over moves stands out.
const BOARDS: [(usize, usize, u64, bool); 12] = [
    (2, 3, 11, true),
    (3, 2, 13, true),
    (3, 4, 14, false),
    (4, 3, 13, false),
    (2, 2, 10, false),
    (3, 5, 17, false),
    (3, 4, 11, true),
    (5, 3, 14, false),
    (4, 3, 11, true),
    (4, 5, 17, false),
    (2, 4, 13, false),
    (5, 5, 18, false),
];

/// Something that a variable may hold: one number, or several that belong together.
pub(super) struct Quantity {
    /// The Korean half is a noun that ends in a consonant, so that its particles are fixed.
    pub(super) meaning: Text,
    /// Quantities that stand for one thing, at different moments or in different forms, share it.
    pub(super) topic: &'static str,
    /// The topics that it is computed from. Where one of those is wrong, it is not to blame.
    pub(super) needs: &'static [&'static str],
    pub(super) encoding: Encoding,
    /// It can be wrong for many moves before the total is.
    pub(super) can_hide: bool,
    /// Whether it is worth showing beside a replay.
    pub(super) shown: bool,
}

/// How a program may write a quantity down.
pub(super) enum Encoding {
    /// As it is.
    Plain,
    /// Counted from 0 or from 1.
    Counted,
    /// One of these things, numbered in any order.
    Named(Vec<Text>),
}

pub(super) struct State {
    /// The numbers of each quantity.
    pub(super) values: Vec<Vec<i64>>,
    /// What happens in the move, as a clause.
    pub(super) event: Text,
}

fn cell(cell: Cell) -> Vec<i64> {
    [cell.row, cell.column]
        .map(|at| at.cast_signed() as i64)
        .into()
}

fn step(heading: Heading) -> Vec<i64> {
    let (down, right) = heading.offset();
    vec![down as i64, right as i64]
}

/// In the order of [`quantities`].
fn values(
    to: Cell,
    ahead: Cell,
    headings: [Heading; 2],
    die: Die,
    scores: [u64; 4],
) -> Vec<Vec<i64>> {
    let mut values = vec![cell(to), cell(ahead)];
    values.extend(headings.map(|heading| vec![heading as i64]));
    values.extend(headings.map(step));
    values.push(die.0.map(i64::from).into());
    values.extend(scores.map(|score| vec![score.cast_signed()]));
    values
}

fn state(step: Move) -> State {
    let before = if step.bounced {
        step.heading.reversed()
    } else {
        step.heading
    };
    let headings = [step.heading, step.heading.turned(step.turn)];
    let scores = [
        step.value.into(),
        step.region_size,
        step.gain,
        step.total as u64,
    ];
    let way = words::heading(step.heading);
    State {
        values: values(
            step.to,
            step.from.toward(before),
            headings,
            step.die,
            scores,
        ),
        event: match step.bounced {
            true => {
                text!("the die bounces off a wall and rolls {way}", "벽에 부딪혀 {way}으로 굴러감"; way = way)
            }
            false => text!("the die rolls {way}", "{way}으로 굴러감"; way = way),
        },
    }
}

/// Short games that between them show every rule early.
pub(super) fn cases(site: Site) -> Vec<Case> {
    let mut rng = seeded(0);
    let greatest = greatest_value(site);
    let board = |(rows, columns, moves, has_two_values)| {
        let columns = if site == Site::Codetree {
            rows
        } else {
            columns
        };

        let palette: Vec<u8> = match has_two_values {
            false => (1..=greatest.min(7)).collect(),
            true => vec![rng.random_range(1..=3), rng.random_range(4..=6)],
        };
        let mut value = || palette[rng.random_range(0..palette.len())];
        let row = |_| (0..columns).map(|_| value()).collect::<Vec<_>>();
        let rows: Vec<_> = (0..rows).map(row).collect();
        Case::new(&rows, moves, site).expect("a small board of legal values")
    };
    BOARDS.into_iter().map(board).collect()
}

/// The first is the place: a row and a column.
pub(super) fn quantities() -> Vec<Quantity> {
    let headings = || Encoding::Named(Heading::ALL.map(words::heading).into());
    let quantity = |en, ko, topic, encoding, shown| Quantity {
        meaning: Text::fixed(en, ko),
        topic,
        needs: match topic {
            POSITION => &[HEADING],
            HEADING => &[POSITION, DIE],
            SCORE => &[POSITION],
            _ => &[],
        },
        encoding,
        can_hide: topic == DIE,
        shown,
    };
    vec![
        quantity(
            "the die's cell",
            "주사위가 있는 칸",
            POSITION,
            Encoding::Counted,
            true,
        ),
        quantity(
            "the cell ahead",
            "바로 앞 칸",
            POSITION,
            Encoding::Counted,
            false,
        ),
        quantity(
            "the heading of the move",
            "굴러가는 방향",
            HEADING,
            headings(),
            false,
        ),
        quantity(
            "the heading after the turn",
            "회전한 뒤의 방향",
            HEADING,
            headings(),
            true,
        ),
        quantity(
            "the heading of the move",
            "굴러가는 방향",
            HEADING,
            Encoding::Plain,
            false,
        ),
        quantity(
            "the heading after the turn",
            "회전한 뒤의 방향",
            HEADING,
            Encoding::Plain,
            true,
        ),
        quantity("the die's faces", "주사위의 면", DIE, Encoding::Plain, true),
        quantity(
            "the cell's number",
            "칸에 적힌 값",
            SCORE,
            Encoding::Plain,
            false,
        ),
        quantity(
            "the size of the region",
            "연결된 칸을 센 값",
            SCORE,
            Encoding::Plain,
            false,
        ),
        quantity(
            "the move's score",
            "이번 이동의 득점",
            SCORE,
            Encoding::Plain,
            false,
        ),
        quantity("the total", "총점", SCORE, Encoding::Plain, true),
    ]
}

/// The heading that takes a move from one place to the other, if any does.
pub(super) fn way(from: [i64; 2], to: [i64; 2]) -> Option<i64> {
    let change = [to[0].checked_sub(from[0])?, to[1].checked_sub(from[1])?];
    let heading = Heading::ALL
        .into_iter()
        .find(|&heading| step(heading) == change);
    heading.map(|heading| heading as i64)
}

/// The game before its first move, after each move, and after one move more.
pub(super) fn states(case: &Case) -> Vec<State> {
    let site = case.site();
    let corner = Cell { row: 0, column: 0 };
    let start = State {
        values: values(corner, corner, [Heading::East; 2], Die::start(site), [0; 4]),
        event: Text::default(),
    };
    let value = |row, column| case.value(Cell { row, column });
    let row = |row| {
        (0..case.columns())
            .filter_map(|column| value(row, column))
            .collect()
    };
    let rows: Vec<Vec<u8>> = (0..case.rows()).map(row).collect();
    let longer = Case::new(&rows, case.move_count() + 1, site).expect("the same board");
    std::iter::once(start)
        .chain(longer.moves().map(state))
        .collect()
}
