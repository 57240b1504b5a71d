//! Reading one move out of a program's totals: where its die went, and what it must have believed.

use super::super::generate::{greatest_value, rows_of, step};
use super::super::mistakes::{DIE, STEP, TURN};
use super::super::plain::Walk;
use super::super::rules::{AROUND, Rules};
use super::super::words::{self, place};
use super::super::{Case, Cell, Face, Heading, Move, Roll, Turn};
use crate::puzzle::Puzzle;
use crate::puzzle::mistake::Catalogued;
use crate::puzzle::probe::{Finding, Lab, Outcome};
use crate::text::{Text, josa, text};

/// Cell values that must be read before a belief is drawn from them.
const MIN_READINGS: usize = 3;

/// The failing `case`, cut off at a move that is wrong after one that is right.
pub(super) fn first_wrong_move(lab: &mut Lab<'_, Roll>, case: &Case) -> Option<Case> {
    let (mut right, mut wrong) = (0, case.move_count());
    while wrong - right > 1 {
        // Low first: a wrong die seldom stays hidden for long.
        let moves = right + (wrong - right).div_ceil(3);
        let prefix = lab.puzzle.prefix(case, moves)?;
        lab.run(std::slice::from_ref(&prefix));
        *if lab.seen(&prefix)?.failed() {
            &mut wrong
        } else {
            &mut right
        } = moves;
    }
    lab.puzzle.prefix(case, wrong)
}

/// The last move of a case whose earlier moves the program makes rightly.
pub(super) struct Sighting {
    board: String,
    pub(super) due: Move,
    pub(super) scored: i128,
    /// The cell around the die that scores so, if only one does; side by side before diagonal.
    pub(super) landed: Option<Cell>,
}

impl Sighting {
    pub(super) fn of(lab: &Lab<'_, Roll>, case: &Case) -> Option<Self> {
        let Outcome::Answer(total) = lab.seen(case)?.outcome else {
            return None;
        };
        let due = case.moves().last()?;
        let scored = total.checked_sub((due.total - u128::from(due.gain)).cast_signed())?;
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
        let rows = Roll::stored_line(case)
            .split(' ')
            .skip(1)
            .collect::<Vec<_>>()
            .join("/");
        Some(Self {
            board: rows,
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
        let (board, number, scored) = (&self.board, self.due.number, self.scored);
        let (from, to) = (place(self.due.from), place(self.due.to));
        let instead = match self.landed.map(place) {
            Some(landed) if landed == from => {
                Text::fixed("its die stays where it is", "제자리에 있습니다")
            }
            Some(landed) => text!("its die goes to {landed}", "{landed}에 갑니다"),
            None => text!(
                "it scores {scored}, which points to no one cell nearby",
                "주변의 어느 한 칸으로도 볼 수 없는 {scored}점을 얻습니다"
            ),
        };
        text!(
            "On the board with rows {board}, move {number} should go from {from} to {to}, but {instead}.",
            "각 행이 {board}인 지도에서 {number}번째 이동은 {from}에서 {to}에 가야 하는데 {instead}.";
            instead = instead
        )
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
pub(super) fn die_or_turn(lab: &mut Lab<'_, Roll>, failing: &[Case]) -> Option<Finding> {
    let mut finding = None;
    for case in failing.iter().take(3) {
        let prefix = first_wrong_move(lab, case)?;
        let sighting = Sighting::of(lab, &prefix)?;
        let mut seen = vec![sighting.sentence()];
        if sighting.heading().is_none() {
            // One stray number could be anything; the second walk that shows it settles it.
            let strays = sighting.landed.is_some() && finding.is_some();
            finding = Some(Finding::new(strays.then_some(&STEP), seen));
        } else if let Some(belief) = belief(lab, &prefix) {
            seen.extend(belief.seen);
            return Some(Finding::new(belief.stage, seen));
        } else {
            finding = finding.or(Some(Finding::new(None, seen)));
        }
    }
    finding
}

/// Writes each value in turn on the cell before the last move, and watches which way the die turns.
fn belief(lab: &mut Lab<'_, Roll>, prefix: &Case) -> Option<Finding> {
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
    lab.run(&cases);
    let went = |case: &Case| Sighting::of(lab, case)?.heading();
    let readings: Vec<(u8, Heading)> = values
        .zip(&cases)
        .filter_map(|(value, case)| Some((value, went(case)?)))
        .collect();

    // The way it goes, which after a bounce is not the way it turned.
    let due = |bottom: u8, value: u8| {
        let turned = turning.heading.turned(Turn::after(bottom, value));
        step([prefix.rows(), prefix.columns()], turning.to, turned).1
    };
    let bottom = turning.die.face(Face::Bottom);
    let &(value, went) = readings
        .iter()
        .find(|&&(value, went)| went != due(bottom, value))?;
    let believed: Vec<String> = (1..=6)
        .filter(|&believed| {
            readings
                .iter()
                .all(|&(value, went)| went == due(believed, value))
        })
        .map(|believed| believed.to_string())
        .collect();
    let (number, cell) = (turning.number, place(turning.to));
    if readings.len() < MIN_READINGS {
        None
    } else if believed.is_empty() {
        let sentence = text!(
            "Heading {way} with bottom {bottom} onto a {value}, its die then goes {did}, where the right one goes {should}. No bottom face explains its turns as the value of {cell} changes.",
            "{way}으로 굴러 아랫면 {bottom}, 칸 {value}일 때 다음에는 {should}으로 가야 하는데 {did}으로 갑니다. {cell}의 수를 바꿔 가며 보면, 아랫면이 무엇이어도 나올 수 없는 회전입니다.";
            way = words::heading(turning.heading), did = words::heading(went), should = words::heading(due(bottom, value))
        );
        Some(Finding::new(Some(&TURN), vec![sentence]))
    } else {
        let (either, either_as) = (
            believed.join(" or "),
            josa(believed.join(" 또는 "), "이라고", "라고"),
        );
        let sentence = text!(
            "As the value of {cell} changes, it turns like a die whose bottom face after move {number} is {either}; it should be {bottom}. Print your six faces up to that move.",
            "{cell}의 수를 바꿔 가며 보면, {number}번째 이동 뒤의 아랫면을 {either_as} 여기고 있습니다. 실제로는 {bottom}입니다. 그 이동까지 여섯 면을 출력해 보세요."
        );
        Some(Finding::new(Some(&DIE), vec![sentence]))
    }
}
