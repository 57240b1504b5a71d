//! Placing a mistake that has no name in a stage of the rules.

use std::cmp::Reverse;

use super::suspects::modest_mistakes;
use super::{Diagnosable, Finding, Lab, Outcome};
use crate::puzzle::mistake::{Mistake, Prediction};
use crate::puzzle::probe::Seen;
use crate::text::{Text, text};

/// How many failures screen the mistakes, and how many of those go on to face every run.
const SCREENING_RUNS: usize = 5;
const SHORTLIST: usize = 40;
/// Fewer matching failures than this could be chance.
const MIN_MATCHES: usize = 4;
const MIN_FOR_A_LEAD: usize = 6;

/// A program that does the same whatever its input has not got as far as the rules.
pub(super) fn unvarying<P: Diagnosable>(
    lab: &mut Lab<'_, P>,
    failing: &P::Case,
) -> Option<Finding> {
    let simpler = |case: &P::Case| lab.puzzle.simpler(case).into_iter().next();
    let simplest = std::iter::successors(Some(failing.clone()), simpler).last()?;
    lab.run(std::slice::from_ref(&simplest));
    lab.seen(&simplest)?;
    let (first, rest) = lab.evidence().split_first()?;
    let sentence = match first.outcome {
        Outcome::Answer(always) => text!(
            "It prints {always} whatever the input. Check that it reads standard input, and that it ever updates its answer.",
            "어떤 입력에도 {always}만 출력합니다. 표준 입력을 읽고 있는지, 답을 갱신하는 코드가 실행되는지 확인하세요."
        ),
        _ => Text::fixed(
            "It crashes on every input, even the smallest, so begin with the error above.",
            "가장 작은 입력을 포함해 모든 입력에서 런타임 에러가 납니다. 위의 오류 메시지부터 확인하세요.",
        ),
    };
    let unvarying =
        rest.len() >= 2 * MIN_MATCHES && rest.iter().all(|seen| seen.outcome == first.outcome);
    unvarying.then(|| Finding::new(None, vec![sentence]))
}

/// How one mistake fares on the runs where it changes the answer.
struct PartialMatch<Draft: 'static> {
    mistake: Mistake<Draft>,
    /// Wrong answers that it foretells exactly, wrong answers that it does not, and right ones.
    foretold: usize,
    missed: usize,
    spoiled: usize,
}

/// A fault of several table entries, or one of several faults, shows as a mistake that foretells
/// many of the wrong answers exactly. Other runs contradict it, so it is a lead and not a name.
pub(super) fn partial_match<P: Diagnosable>(lab: &Lab<'_, P>) -> Finding {
    let wrong = lab.failures().len();
    let matches: Vec<_> = shortlist(lab)
        .into_iter()
        .map(|it| partly(lab, it))
        .collect();
    // A mistake that the program really has makes no run right that it would make wrong.
    let leads = matches
        .iter()
        .filter(|it| it.spoiled == 0 && it.foretold >= MIN_FOR_A_LEAD);
    if let Some(lead) = leads.min_by_key(|it| Reverse(it.foretold)) {
        let foretold = lead.foretold;
        // An odd family's member that explains only a few may just resemble the true fault.
        let plain = lead.mistake.kind.listed || lead.mistake.kind.parameters.is_empty();
        let sentence = (plain || 2 * foretold >= wrong).then(|| text!(
            "There may be several mistakes. {foretold} of its {wrong} wrong answers are exactly those of a program where {does}. {advice} Then check again.",
            "실수가 여러 개일 수 있습니다. 틀린 답 {wrong}개 중 {foretold}개는 다음 실수가 있는 프로그램의 답과 똑같습니다: {does}. {advice} 그다음에 다시 검사해 보세요.";
            does = lead.mistake.behaviour(), advice = lead.mistake.kind.advice
        ));
        return Finding::new(Some(lead.mistake.kind.stage), Vec::from_iter(sentence));
    }
    let margins = matches.iter().filter_map(|it| {
        let margin = it.foretold.checked_sub(it.missed + it.spoiled + 1)?;
        let telling = it.foretold >= MIN_MATCHES && 3 * it.foretold >= wrong;
        telling.then_some((margin, it.mistake.kind.stage))
    });
    Finding::new(
        margins
            .min_by_key(|&(margin, _)| Reverse(margin))
            .map(|(_, stage)| stage),
        Vec::new(),
    )
}

/// The listed mistakes, and those others that foretell the most of a few wrong answers.
fn shortlist<P: Diagnosable>(lab: &Lab<'_, P>) -> Vec<Mistake<P::Draft>> {
    let answered = || {
        lab.failures()
            .iter()
            .filter(|seen| seen.outcome != Outcome::Crash)
    };
    let count = answered().count();
    if count < MIN_MATCHES {
        return Vec::new();
    }
    // From the cheaper half, where fewer mistakes matter at once.
    let step = count.div_ceil(2 * SCREENING_RUNS);
    let screening: Vec<&Seen<P::Case>> = answered().step_by(step).take(SCREENING_RUNS).collect();
    let screened = modest_mistakes::<P>().filter_map(|mistake| {
        let rules = lab.puzzle.rules(&[mistake]);
        let foretold = screening.iter().filter(|seen| lab.foretells(&rules, seen));
        Some((foretold.count(), mistake)).filter(|&(foretold, _)| foretold > 0)
    });
    let mut screened: Vec<_> = screened.collect();
    screened.sort_by_key(|&(foretold, _)| Reverse(foretold));
    let best = screened
        .into_iter()
        .take(SHORTLIST)
        .map(|(_, mistake)| mistake);
    P::listed().chain(best).collect()
}

fn partly<P: Diagnosable>(lab: &Lab<'_, P>, mistake: Mistake<P::Draft>) -> PartialMatch<P::Draft> {
    let rules = lab.puzzle.rules(&[mistake]);
    let (mut foretold, mut missed, mut spoiled) = (0, 0, 0);
    for seen in lab.evidence() {
        match P::play(&rules, &seen.case) {
            Prediction::Undefined => {}
            same if same == seen.truth => {}
            Prediction::Answer(answer) if seen.outcome == Outcome::Answer(answer) => foretold += 1,
            _ if seen.failed() => missed += 1,
            _ => spoiled += 1,
        }
    }
    PartialMatch {
        mistake,
        foretold,
        missed,
        spoiled,
    }
}
