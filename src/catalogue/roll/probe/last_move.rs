//! Reading one move out of a program's totals: where its die went, and what it must have believed.

use super::super::generate::{greatest_value, rows_of, step};
use super::super::mistakes::{DIE, TURN};
use super::super::plain::Walk;
use super::super::rules::{AROUND, Rules};
use super::super::words::{self, place};
use super::super::{Case, Cell, Face, Heading, Move, Roll, Turn};
use crate::Site;
use crate::puzzle::Puzzle;
use crate::puzzle::probe::{Clue, Evidence, Outcome, Topic};
use crate::text::{Text, josa, ordinal, text};

/// Cell values that must be read before a bottom face is inferred from them.
const MIN_READINGS: usize = 3;
/// Failing walks to try, since on some the readings are ambiguous.
const MAX_WALKS: usize = 8;

/// The failing `case`, cut off at a move that is wrong after one that is right.
pub(super) fn first_wrong_move(evidence: &mut Evidence<'_, Roll>, case: &Case) -> Option<Case> {
    let (mut right, mut wrong) = (0, case.move_count());
    while wrong - right > 1 {
        // Low first: a wrong die seldom stays hidden for long.
        let moves = right + (wrong - right).div_ceil(3);
        let prefix = evidence.puzzle.prefix(case, moves)?;
        if evidence.run_one(&prefix)?.failed() {
            wrong = moves;
        } else {
            right = moves;
        }
    }
    evidence.puzzle.prefix(case, wrong)
}

/// The last move of a case whose earlier moves the program makes rightly.
pub(super) struct LastMove {
    pub(super) due: Move,
    pub(super) scored: i128,
    /// The cell around the die that scores so, if only one does; side by side before diagonal.
    pub(super) landed: Option<Cell>,
}

impl LastMove {
    pub(super) fn of(evidence: &Evidence<'_, Roll>, case: &Case) -> Option<Self> {
        let Outcome::Answer(total @ 1..) = evidence.on(case)?.outcome else {
            return None;
        };
        let due = case.moves().last()?;
        let scored = total - (due.total - u128::from(due.gain)).cast_signed();
        let scoring_so = |offsets: &[(isize, isize)]| -> Vec<Cell> {
            let landings = offsets
                .iter()
                .filter_map(|&offset| landing(case, due.from, offset));
            landings
                .filter(|made| i128::from(made.gain) == scored)
                .map(|made| made.to)
                .collect()
        };
        let beside = scoring_so(&[&AROUND[..4], &[(0, 0)]].concat());
        let cells = if beside.is_empty() {
            scoring_so(&AROUND[4..])
        } else {
            beside
        };
        Some(Self {
            due,
            scored,
            landed: cells.first().copied().filter(|_| cells.len() == 1),
        })
    }

    fn heading(&self) -> Option<Heading> {
        let (from, to) = (self.due.from, self.landed?);
        let offset = (
            to.row.cast_signed() - from.row.cast_signed(),
            to.column.cast_signed() - from.column.cast_signed(),
        );
        Heading::ALL
            .into_iter()
            .find(|heading| heading.offset() == offset)
    }

    pub(super) fn sentence(&self) -> Text {
        let (number, nth, scored) = (self.due.number, ordinal(self.due.number), self.scored);
        let (from, to) = (place(self.due.from), place(self.due.to));
        let to_there = josa(&to, "으로", "로");
        match self.landed.map(place) {
            Some(landed) => text!(
                "On this input, move {number} should go from {from} to {to}, but it scores as if the die were on {landed}.",
                "이 입력의 {nth} 이동은 {from}에서 {to_there} 가야 하는데, 주사위가 {landed}에 있을 때의 점수를 얻습니다."
            ),
            None => text!(
                "On this input, move {number} should go from {from} to {to}, but it scores {scored}.",
                "이 입력의 {nth} 이동은 {from}에서 {to_there} 가야 하는데, 엉뚱하게 {scored}점을 얻습니다."
            ),
        }
    }
}

/// The true score of one step by `offset`, if that stays on the board.
fn landing(case: &Case, from: Cell, offset: (isize, isize)) -> Option<Move> {
    let rules = Rules {
        start_cell: from,
        offsets: [offset; 4],
        ..Rules::of(case.site())
    };
    Some(Walk::new(&rules, case).next()?.ok()?.played)
}

/// For walks that fail without a bounce.
pub(super) fn die_or_turn(
    evidence: &mut Evidence<'_, Roll>,
    failing: &[Case],
) -> Option<Clue<Case>> {
    let mut clue = None;
    for case in failing.iter().take(MAX_WALKS) {
        let prefix = first_wrong_move(evidence, case)?;
        let prefix = cropped(evidence, &prefix).unwrap_or(prefix);
        let last = LastMove::of(evidence, &prefix)?;
        if last.heading().is_some()
            && let Some(clue) = believed_face(evidence, &prefix)
        {
            return Some(clue);
        }
        clue = clue.or_else(|| {
            let summary = Text::fixed("wrong away from the walls", "벽과 상관없는 곳에서 틀림");
            let mut clue = Clue::new(Topic::Fact(summary), Text::fixed(
                "It goes wrong after the first move, even where the die meets no wall and every region is a single cell.",
                "첫 이동은 맞지만, 벽을 만나지 않고 같은 수가 연결되지도 않은 지도에서도 그 뒤에 틀립니다.",
            ), [prefix]);
            clue.seen.push(last.sentence());
            Some(clue)
        });
    }
    clue
}

/// `prefix` without the rows and columns that its die does not come near, if it fails there alike.
fn cropped(evidence: &mut Evidence<'_, Roll>, prefix: &Case) -> Option<Case> {
    let mut rows = prefix
        .moves()
        .map(|made| made.to.row.max(made.from.row + 1) + 1)
        .max()?;
    let mut columns = prefix
        .moves()
        .map(|made| made.to.column.max(made.from.column + 1) + 1)
        .max()?;
    if prefix.site() == Site::Codetree {
        (rows, columns) = (rows.max(columns), rows.max(columns));
    }
    let mut cells = rows_of(prefix);
    cells.truncate(rows);
    cells.iter_mut().for_each(|row| row.truncate(columns));
    let small = Case::new(&cells, prefix.move_count(), prefix.site()).ok()?;
    let outcome = evidence.on(prefix)?.outcome;
    (evidence.run_one(&small)?.outcome == outcome).then_some(small)
}

/// Writes each value in turn on the cell before the last move, and watches which way the die turns.
fn believed_face(evidence: &mut Evidence<'_, Roll>, prefix: &Case) -> Option<Clue<Case>> {
    let moves: Vec<Move> = prefix.moves().collect();
    let [earlier @ .., turning, _] = moves.as_slice() else {
        return None;
    };
    if earlier.iter().any(|made| made.to == turning.to) {
        return None;
    }
    // 7 is above every face, so it forces a turn whatever the program's die holds.
    let values = 1..=greatest_value(prefix.site()).min(7);
    let with_value = |value: u8| {
        let mut rows = rows_of(prefix);
        rows[turning.to.row][turning.to.column] = value;
        Case::new(&rows, prefix.move_count(), prefix.site()).ok()
    };
    let cases: Vec<Case> = values.clone().map(with_value).collect::<Option<_>>()?;
    evidence.run(&cases);
    let went = |case: &Case| LastMove::of(evidence, case)?.heading();
    let readings: Vec<(u8, Heading)> = values
        .zip(&cases)
        .filter_map(|(value, case)| Some((value, went(case)?)))
        .collect();
    let bottom = turning.die.face(Face::Bottom);
    if readings.len() < MIN_READINGS {
        return None;
    }

    // The way it goes, which after a bounce is not the way it turned.
    let due = |bottom: u8, value: u8| {
        let turned = turning.heading.turned(Turn::after(bottom, value));
        step([prefix.rows(), prefix.columns()], turning.to, turned).1
    };
    let &(value, went) = readings
        .iter()
        .find(|&&(value, went)| went != due(bottom, value))?;
    let explains = |&believed: &u8| {
        readings
            .iter()
            .all(|&(value, went)| went == due(believed, value))
    };
    let believed: Vec<String> = (1..=6)
        .filter(explains)
        .map(|face| face.to_string())
        .collect();
    let (number, nth, cell) = (turning.number, ordinal(turning.number), place(turning.to));
    // Beside a wall both turns can go the same way, so only going straight on pins a face down.
    let goes_straight = readings.iter().any(|&(_, went)| went == turning.heading);
    if !believed.is_empty() && !goes_straight {
        return None;
    }
    Some(if believed.is_empty() {
        let seen = text!(
            "On this input, the die lands on {cell} heading {way}, with bottom {bottom} on a {value}. It should go on {should}, but goes {did}. We tried other values on that cell, and a wrong bottom face would not explain the turns that it made.",
            "이 입력에서 주사위는 {way}으로 굴러 {cell}에 도착합니다. 아랫면은 {bottom}, 칸에 적힌 수는 {value}이므로 {should}으로 가야 하는데 {did}으로 갑니다. 그 칸에 적힌 수를 바꿔 가며 실행해 보니, 아랫면이 틀려서 생기는 회전은 아닙니다.";
            way = words::heading(turning.heading), did = words::heading(went), should = words::heading(due(bottom, value))
        );
        Clue::new(Topic::Stage(&TURN), seen, with_value(value))
    } else {
        let (either, either_ko) = (believed.join(" or "), believed.join(" 또는 "));
        let seen = text!(
            "We tried other values on {cell} of this input. After move {number} it turns like a die whose bottom face is {either}, but the bottom should be {bottom}.",
            "이 입력에서 {cell}의 수를 바꿔 가며 실행해 보니, {nth} 이동 뒤에 아랫면이 {either_ko}인 것처럼 방향을 바꿉니다. 실제 아랫면은 {bottom}입니다."
        );
        Clue::new(Topic::Stage(&DIE), seen, [prefix.clone()]).with_advice(Text::fixed(
            "Print your six faces after each move up to that one.",
            "그 이동까지, 굴릴 때마다 여섯 면을 출력해 보세요.",
        ))
    })
}
