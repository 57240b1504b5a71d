//! A play of roll, described for the views.

mod drawing;
mod lines;
mod manual;
mod row;
mod sketch;
mod step;

use std::iter;

use super::mistakes::Mistake;
use super::plain::Walk;
use super::rules::Rules;
use super::{Case, Roll, divergence};
use crate::Lang;
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::mistake::Catalogued;
use crate::catalogue::dice::scene::{
    Comparison, Divergence, Drawing, Passage, Sketch, Steps, Viewable,
};
use crate::text::{Text, ordinal, text};
use step::RollStep;

impl Viewable for Roll {
    type Step = RollStep;

    const LEGEND: Text = Text::fixed(
        "Cells are (row, column), from 1. T B N S E W are the die's top, bottom, north, south, east and west faces after the move.",
        "칸은 (행, 열)이고 1부터 셉니다. 위 밑 북 남 동 서는 이동한 뒤 주사위의 윗면, 아랫면과 네 옆면입니다.",
    );
    const SCRIPT: &'static str = concat!(
        include_str!("cube.js"),
        include_str!("grid.js"),
        include_str!("view.js")
    );
    const STYLE: &'static str = include_str!("view.css");

    fn outline(self, case: &Case) -> Text {
        let (rows, columns, moves) = (case.rows(), case.columns(), case.move_count());
        let plural = if moves == 1 { "" } else { "s" };
        text!(
            "{rows} × {columns} board, {moves} move{plural}",
            "{rows} × {columns} 지도, 이동 {moves}회"
        )
    }

    fn right_play(self, case: &Case, wanted: u64) -> Steps<'_, RollStep> {
        let mut moves = case.moves();
        moves.skip_moves(wanted.min(case.move_count()).saturating_sub(1));
        let start = RollStep::start(&Rules::of(case.site()));
        Box::new(iter::once(start).chain(moves.map(RollStep::from)))
    }

    fn compare<'a>(self, case: &'a Case, mistakes: &[Mistake]) -> Comparison<'a, RollStep> {
        let rules = self.rules(mistakes);
        let mut walk = Walk::new(&rules, case).map_while(Result::ok);
        let follow = |before: &RollStep| walk.next().map(|step| before.then(step));
        let wrong: Vec<_> = iter::successors(Some(RollStep::start(&rules)), follow).collect();
        Comparison {
            right: self.right_play(case, 0),
            wrong: Box::new(wrong.into_iter()),
            ending: None,
            divergence: divergence::first(&rules, case).map(|(number, sentence)| {
                let nth = ordinal(number);
                Divergence {
                    number,
                    headline: text!(
                        "The two plays first differ at move {number}.",
                        "두 진행은 {nth} 이동에서 처음 달라집니다."
                    ),
                    sentence,
                }
            }),
        }
    }

    fn sketch(self, case: &Case, steps: &[RollStep]) -> Option<Sketch> {
        sketch::sketch(case, steps)
    }

    fn draw(
        self,
        case: &Case,
        mistakes: &[Mistake],
        plays: &[Vec<RollStep>],
        lang: Lang,
    ) -> Result<Drawing, Text> {
        drawing::draw(case, &self.rules(mistakes), plays, lang)
    }

    fn manual(self) -> Vec<Passage> {
        manual::passages(self.site())
    }

    fn example(self) -> Case {
        Case::new(&[[4, 3, 5], [2, 5, 5], [2, 2, 1]], 4, self.site()).expect("the example is legal")
    }
}
