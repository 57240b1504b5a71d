//! A play of yut, described for the views.

mod drawing;
mod lines;
mod manual;
mod play;
mod row;
mod step;

use super::mistakes::Mistake;
use super::{Case, Yut, divergence};
use crate::Lang;
use crate::catalogue::dice::scene::{Comparison, Drawing, Passage, Steps, Viewable};
use crate::text::{Text, text};
use step::YutStep;

impl Viewable for Yut {
    type Step = YutStep;

    const LEGEND: Text = Text::fixed(
        "One best play; others may tie. Where two squares show one number, outer is the one on the ring and inner the one on a shortcut.",
        "최고 점수를 얻는 진행 가운데 하나입니다. 같은 수가 두 칸에 있으면 둘레의 칸은 '바깥쪽', 지름길의 칸은 '안쪽'으로 구분합니다.",
    );
    const SCRIPT: &'static str = include_str!("view.js");
    const STYLE: &'static str = include_str!("view.css");

    fn outline(self, case: &Case) -> Text {
        let rolls = case.to_string();
        let rolls = rolls.trim_end();
        text!("rolls {rolls}", "주사위 {rolls}")
    }

    fn right_play(self, case: &Case, _wanted: u64) -> Steps<'_, YutStep> {
        Box::new(play::right(case, case.moves()).into_iter())
    }

    fn compare<'a>(self, case: &'a Case, mistakes: &[Mistake]) -> Comparison<'a, YutStep> {
        play::compare(case, divergence::compare(mistakes, case))
    }

    fn draw(
        self,
        _: &Case,
        _: &[Mistake],
        plays: &[Vec<YutStep>],
        lang: Lang,
    ) -> Result<Drawing, Text> {
        Ok(drawing::draw(plays, lang))
    }

    fn manual(self) -> Vec<Passage> {
        manual::passages()
    }

    fn example(self) -> Case {
        Case::new(&[4, 3, 3, 1, 5, 4, 1, 3, 5, 2]).expect("the example is legal")
    }
}
