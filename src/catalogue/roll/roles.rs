//! What a program's variables can stand for in roll, and their true values at each move.

use rand::RngExt;

use super::{Case, Cell, Die, Heading, Move, Roll, words};
use crate::Site;
use crate::puzzle::roles::{Encoding, Locatable, Model, Quantity, Simulation, State};
use crate::puzzle::{Puzzle, seeded};
use crate::roll::case::greatest_value;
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

struct Roles(Site);

impl Locatable for Roll {
    fn model(self) -> Model<Case> {
        Model::Simulation(Box::new(Roles(self.site())))
    }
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

/// In the order of [`Simulation::quantities`].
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
        is_special: step.bounced,
        event: match step.bounced {
            true => {
                text!("the die bounces off a wall and rolls {way}", "벽에 부딪혀 {way}으로 굴러감"; way = way)
            }
            false => text!("the die rolls {way}", "{way}으로 굴러감"; way = way),
        },
    }
}

impl Simulation<Case> for Roles {
    fn cases(&self) -> Vec<Case> {
        let mut rng = seeded(0);
        let greatest = greatest_value(self.0);
        let board = |(rows, columns, moves, has_two_values)| {
            let columns = if self.0 == Site::Codetree {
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
            Case::new(&rows, moves, self.0).expect("a small board of legal values")
        };
        BOARDS.into_iter().map(board).collect()
    }

    fn quantities(&self) -> Vec<Quantity> {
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
            is_searched: topic == SCORE,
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

    fn way(&self, from: [i64; 2], to: [i64; 2]) -> Option<i64> {
        let change = [to[0].checked_sub(from[0])?, to[1].checked_sub(from[1])?];
        let heading = Heading::ALL
            .into_iter()
            .find(|&heading| step(heading) == change);
        heading.map(|heading| heading as i64)
    }

    fn states(&self, case: &Case) -> Vec<State> {
        let corner = Cell { row: 0, column: 0 };
        let start = State {
            values: values(
                corner,
                corner,
                [Heading::East; 2],
                Die::start(self.0),
                [0; 4],
            ),
            event: Text::default(),
            is_special: false,
        };
        let value = |row, column| case.value(Cell { row, column });
        let row = |row| {
            (0..case.columns())
                .filter_map(|column| value(row, column))
                .collect()
        };
        let rows: Vec<Vec<u8>> = (0..case.rows()).map(row).collect();
        let longer = Case::new(&rows, case.move_count() + 1, self.0).expect("the same board");
        std::iter::once(start)
            .chain(longer.moves().map(state))
            .collect()
    }
}
