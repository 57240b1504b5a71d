//! Chooses what a finding's player shows: which plays, which moves, and the move to open on.

use maud::{Markup, html};

use super::markup::prose;
use super::player::{Mark, player};
use crate::Lang;
use crate::catalogue::dice::scene::Viewable;
use crate::check::{Finding, WatchedVariable, WrongMove};
use crate::problem::Input;
use crate::text::{Text, ordinal, text};
use crate::view::game::plays::{Plays, Window};

/// A long game is cut to this many moves around the marked one, so that a class's page stays small.
const MAX_MOVES: u64 = 200;

/// A problem whose games a page can play.
pub(crate) trait Replays: Sync {
    fn style_and_script(&self) -> (&'static str, &'static str);
    /// The player for the failing input, or the limit that its game passes.
    fn replay(&self, finding: &Finding, input: &Input, lang: Lang) -> Result<Markup, Text>;
}

impl<P: Viewable> Replays for P {
    fn style_and_script(&self) -> (&'static str, &'static str) {
        (P::STYLE, P::SCRIPT)
    }

    fn replay(&self, finding: &Finding, input: &Input, lang: Lang) -> Result<Markup, Text> {
        replay(*self, finding, &self.case(input), lang)
    }
}

fn replay<P: Viewable>(
    puzzle: P,
    finding: &Finding,
    case: &P::Case,
    lang: Lang,
) -> Result<Markup, Text> {
    let diagnosis = finding.diagnosis.as_ref();
    let mistakes = puzzle.named_in(diagnosis);
    let wrong_score = || finding.first_wrong_move.as_ref().map(wrong_score);
    let mark = first_wrong_value(&finding.watched).or_else(wrong_score);
    let focus =
        (diagnosis.and_then(|it| it.parts_at_move)).or(mark.as_ref().and_then(|it| it.number));
    let first = focus.map_or(1, |number| number.saturating_sub(MAX_MOVES / 2).max(1));
    let window = Window {
        first,
        last: first.saturating_add(MAX_MOVES - 1),
    };
    let plays = Plays::new(puzzle, case, &mistakes, window)?;
    let premise = plays.model.as_ref().map(|model| text!(
        "{rules} That play is our model of the program, fitted to what it printed, and not a recording of its run.",
        "{rules} 이 진행은 프로그램의 출력에 맞춰 재현한 모델이며, 실제 실행을 기록한 것은 아닙니다.";
        rules = model.description()
    ));
    Ok(html! {
        (player(plays, mark, &finding.watched, lang)?)
        @if let Some(premise) = premise { p.remark.model { (prose(&premise, lang)) } }
    })
}

fn first_wrong_value(watched: &[WatchedVariable]) -> Option<Mark> {
    let values = (watched.iter())
        .flat_map(|variable| variable.values.iter().map(move |value| (variable, value)));
    let wrong = values.filter(|(_, value)| value.got != value.expected);
    let (variable, value) = wrong.min_by_key(|(_, value)| value.move_number)?;
    let (name, got, expected) = (&variable.name, &value.got, &value.expected);
    let (number, nth) = (value.move_number, ordinal(value.move_number));
    Some(Mark {
        number: Some(number),
        headline: match number {
            0 => Text::fixed(
                "A value is wrong from the start.",
                "시작할 때부터 값이 틀립니다.",
            ),
            _ => text!(
                "A value first goes wrong at move {number}.",
                "{nth} 이동에서 처음으로 값이 틀립니다."
            ),
        },
        sentence: text!(
            "Your `{name}` is `{got}`, and should be `{expected}`.",
            "`{name}`의 값은 `{got}`인데, 올바른 값은 `{expected}`입니다."
        ),
    })
}

fn wrong_score(wrong_move: &WrongMove) -> Mark {
    let (number, nth) = (wrong_move.number, ordinal(wrong_move.number));
    let (got, expected) = (wrong_move.got_gain, wrong_move.expected_gain);
    Mark {
        number: Some(number),
        headline: text!(
            "Your program scores move {number} wrongly.",
            "{nth} 이동의 점수가 틀립니다."
        ),
        sentence: text!(
            "It should score {expected}, and scores {got}.",
            "{expected}점을 얻어야 하는데 {got}점을 얻습니다."
        ),
    }
}
