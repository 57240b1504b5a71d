//! A diagnosis in words. We see outputs and never the code, so a program only "behaves like".

use super::evidence::Tally;
use super::naming::Named;
use super::suspects::Suspect;
use super::{Diagnosable, Diagnosis, Finding};
use crate::puzzle::mistake::{AnyMistake, Mistake};
use crate::text::{Text, text};

pub(super) fn named<P: Diagnosable>(
    puzzle: P,
    named: &Named<P>,
    counterexample: &P::Case,
) -> Diagnosis<P::Case> {
    let mut mistakes = named.mistakes.clone();
    // Lead with a mistake that the counterexample shows, where their order makes no difference.
    let shows = |&mistake: &Mistake<P::Draft>| {
        P::play(&puzzle.rules(&[mistake]), counterexample) != puzzle.truth(counterexample)
    };
    mistakes.sort_by_key(|mistake| !shows(mistake));
    if puzzle.rules(&mistakes) != puzzle.rules(&named.mistakes) {
        mistakes.clone_from(&named.mistakes);
    }

    let agreed = named.tally.agreed;
    let parting = puzzle.parting(&mistakes, counterexample);
    let where_it_parts = parting.iter().map(|(at, how)| {
        text!("On the failing input, it goes wrong at move {at}. {how}", "이 입력에서는 {at}번째 이동에서 어긋납니다. {how}"; how = how)
    });
    let mut paragraphs = Vec::new();
    let mut advice = Vec::new();
    if let [only] = mistakes.as_slice() {
        paragraphs.extend(where_it_parts);
        advice.push(Text::joined(
            [only.kind.rule, only.kind.advice].map(Text::clone),
            " ",
        ));
    } else {
        paragraphs.extend(numbered(&mistakes).chain(where_it_parts));
    }

    let ids = |mistakes: &Vec<Mistake<P::Draft>>| {
        mistakes.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    let alternatives: Vec<Vec<String>> = named.alternatives.iter().map(ids).collect();
    if !alternatives.is_empty() {
        let others = alternatives
            .iter()
            .map(|ids| ids.join(" + "))
            .collect::<Vec<_>>()
            .join(", ");
        paragraphs.push(text!(
            "No input that we found tells it from: {others}",
            "출력만으로는 다음 실수와 구별하지 못했습니다: {others}"
        ));
    }
    let erased =
        |mistakes: &Vec<Mistake<P::Draft>>| mistakes.iter().map(AnyMistake::from).collect();
    Diagnosis {
        stage: mistakes.first().map(|mistake| mistake.kind.stage),
        mistakes: erased(&mistakes),
        alternatives: named.alternatives.iter().map(erased).collect(),
        lead: None,
        agreed,
        compared: agreed,
        counterexample: counterexample.clone(),
        parts_at_move: parting.map(|(at, _)| at),
        summary: Text::joined(mistakes.iter().map(Mistake::behaviour), "; "),
        finding: likeness(&mistakes, named.tally),
        evidence: paragraphs,
        advice,
    }
}

fn likeness<Draft>(mistakes: &[Mistake<Draft>], tally: Tally) -> Text {
    let agreed = tally.agreed;
    let exactly = if tally.open == 0 {
        Text::fixed("exactly ", "똑같이")
    } else {
        Text::fixed("", "같게")
    };
    match mistakes {
        [only] if tally.failures_agreed == 0 => text!(
            "Your program behaves like one where {does}. {where_it_fails}",
            "다음 실수가 있는 프로그램과 같게 동작합니다: {does}. {where_it_fails}";
            does = only.behaviour(), where_it_fails = where_it_fails(tally)
        ),
        [only] => text!(
            "Your program behaves {exactly}like one where {does} ({agreed} of {agreed} inputs).",
            "다음 실수가 있는 프로그램과 {exactly} 동작합니다(입력 {agreed}개 중 {agreed}개 일치): {does}.";
            exactly = exactly, does = only.behaviour()
        ),
        _ => {
            let count = mistakes.len();
            text!(
                "Your program behaves {exactly}like one with these {count} mistakes ({agreed} of {agreed} inputs):",
                "다음 실수 {count}가지가 있는 프로그램과 {exactly} 동작합니다(입력 {agreed}개 중 {agreed}개 일치).";
                exactly = exactly
            )
        }
    }
}

/// Each mistake with its advice. Their rules too would not fit on one screen.
fn numbered<Draft>(mistakes: &[Mistake<Draft>]) -> impl Iterator<Item = Text> {
    mistakes.iter().enumerate().map(|(position, mistake)| {
        let advice = mistake.kind.advice;
        let is_new = mistakes[..position]
            .iter()
            .all(|earlier| earlier.kind.advice != advice);
        let number = position + 1;
        let does =
            text!("{number}. {does}", "{number}. {does}"; does = mistake.behaviour().sentence());
        Text::joined(
            std::iter::once(does).chain(is_new.then(|| advice.clone())),
            " ",
        )
    })
}

fn where_it_fails(tally: Tally) -> Text {
    let wrong = tally.failures_agreed + tally.failures_open;
    let (reached, others) = (
        wrong + tally.lucky_passes(),
        tally.agreed - tally.failures_agreed,
    );
    text!(
        "It is wrong on {wrong} of the {reached} inputs that reach that point, and on none of {others} others.",
        "그 상황이 나오는 입력 {reached}개 중 {wrong}개에서 틀리고, 나머지 {others}개는 모두 맞습니다."
    )
}

/// An overrun that fits, but is not named.
pub(super) fn lead<P: Diagnosable>(suspect: &Suspect<P>) -> Finding {
    let mistake = suspect.mistakes[0];
    Finding::new(
        Some(mistake.kind.stage),
        vec![text!(
            "It goes wrong just where it would if {does}. {where_it_fails} The cause may be that, or another slip at the same point. {advice}",
            "다음 실수가 있을 때와 같은 지점에서 틀립니다: {does}. {where_it_fails} 원인은 같은 곳의 다른 실수일 수도 있습니다. {advice}";
            does = mistake.behaviour(), where_it_fails = where_it_fails(suspect.tally), advice = mistake.kind.advice
        )],
    )
}

pub(super) fn unnamed<Case>(
    finding: Finding,
    compared: usize,
    cut_short: bool,
    counterexample: Case,
) -> Diagnosis<Case> {
    let nothing_fits = if cut_short {
        text!(
            "No known mistake could be confirmed in the {compared} runs that there was room for.",
            "실행해 본 입력 {compared}개만으로는 알려진 실수를 확인하지 못했습니다."
        )
    } else {
        text!(
            "No known mistake fits all {compared} runs.",
            "입력 {compared}개의 결과를 모두 설명하는 알려진 실수는 없습니다."
        )
    };
    let (summary, opening) = match finding.stage {
        Some(stage) => (
            text!("a fault in {stage}", "{stage} 부분의 실수"; stage = stage.label),
            text!("{nothing} The fault seems to lie in {stage}.", "{nothing} {stage} 부분이 의심됩니다."; nothing = nothing_fits, stage = stage.label),
        ),
        None => (
            Text::fixed("no known mistake fits", "알려진 실수와 맞지 않음"),
            nothing_fits,
        ),
    };
    let seen = (!finding.seen.is_empty()).then(|| Text::joined(finding.seen, " "));
    Diagnosis {
        stage: finding.stage,
        mistakes: Vec::new(),
        alternatives: Vec::new(),
        lead: None,
        agreed: 0,
        compared,
        counterexample,
        parts_at_move: None,
        summary,
        finding: opening,
        evidence: Vec::from_iter(seen),
        advice: Vec::new(),
    }
}
