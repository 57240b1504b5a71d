//! The notes that only running a program can give, or take back.

use super::Note;
use super::diagnose::Outcome;
use super::place::{Place, Sample};
use super::session::{Session, Trial};
use crate::exec::runner::Ending;
use crate::puzzle::Puzzle;
use crate::puzzle::lookalike::Lookalike;
use crate::text::{Text, text};

/// Adds a note on extra output.
pub(super) fn settle_notes<P: Puzzle>(session: &mut Session<P>, notes: &mut Vec<Note>) {
    let mut trials = session.trials.iter();
    if trials.any(|trial| session.has_extra_output(&trial.ran) && !is_gibberish(trial.outcome)) {
        notes.push(rejected("extra-output", Text::fixed(
            "It prints more than the answer, so we picked the answer out. Remove prompts, debug prints, and any space or zero before the number.",
            "답 말고 다른 내용도 출력해서 답만 골라 읽었습니다. 안내 문구, 디버그 출력, 수 앞의 공백이나 0을 지우세요.",
        )));
    }
}

fn is_gibberish(outcome: Outcome) -> bool {
    !matches!(outcome, Outcome::Answer(_))
}

fn rejected(id: &'static str, text: Text) -> Note {
    Note {
        id,
        line: None,
        judge_rejects: true,
        text,
    }
}

pub(super) fn test_count() -> Note {
    rejected(
        "test-count",
        Text::fixed(
            "It reads a number of tests first, so we put a line with 1 before each input. The judge gives one test and no count, and wants the answer without \"#1\".",
            "테스트 케이스 개수를 먼저 읽고 있어 입력마다 첫 줄에 1을 넣어 실행했습니다. 이 문제는 개수 없이 입력이 하나만 주어지고, \"#1\" 없이 답만 출력해야 합니다.",
        ),
    )
}

pub(super) fn no_number() -> Note {
    rejected(
        "no-number",
        Text::fixed(
            "It prints no whole number. Print the answer to standard output, with no decimal point.",
            "정수를 출력하지 않습니다. 답을 소수점 없이 표준 출력으로 출력하세요.",
        ),
    )
}

pub(super) fn written_for(rival: &Lookalike) -> Note {
    rejected(rival.note_id, rival.text.clone())
}

pub(super) fn unstable(first: Outcome, second: Outcome) -> Note {
    let words = |outcome| match outcome {
        Outcome::Answer(answer) => text!("{answer}", "{answer}"),
        Outcome::Crash => Text::fixed("a crash", "런타임 에러"),
        Outcome::NoAnswer => Text::fixed("no answer", "답 없음"),
    };
    rejected(
        "nondeterministic",
        text!(
            "It answers differently on the same input: {first}, then {second}. Look for a variable with no first value, or an index out of range.",
            "같은 입력인데 실행할 때마다 결과가 다릅니다 ({first}, {second}). 초기화하지 않은 변수나 배열 범위를 벗어난 접근이 있는지 확인하세요.";
            first = words(first), second = words(second)
        ),
    )
}

/// If every run printed its right answer somewhere, the logic is not at fault, and a diagnosis
/// would be one of our own reading.
pub(super) fn answer_is_there<Case>(trials: &[Trial<Case>]) -> Option<Note> {
    const ENOUGH_TO_TELL: usize = 12;
    let samples: Vec<Sample> = (trials.iter())
        .filter(|trial| {
            !trial.ran.overlong && matches!(trial.ran.ending, Ending::Normal | Ending::Crashed(_))
        })
        .map(|trial| Sample {
            printed: &trial.ran.printed,
            expected: trial.expected,
        })
        .collect();
    let always = |holds: &dyn Fn(&Sample) -> bool| {
        samples.len() >= ENOUGH_TO_TELL && samples.iter().all(holds)
    };
    if always(&|it| it.printed.sole == i128::try_from(it.expected).ok()) {
        let crashed = trials.iter().any(|trial| trial.outcome == Outcome::Crash);
        return crashed.then(|| rejected("error-after-answer", Text::fixed(
            "It prints the right answer every time, and the error comes after that. See that it ends with exit code 0, and writes nothing past the end of an array.",
            "답은 매번 맞게 출력하고, 오류는 그 뒤에 납니다. 종료 코드 0으로 끝나는지(return 0), 배열의 범위 밖에 값을 쓰지 않는지 확인하세요.",
        )));
    }
    let in_one_place = Place::ranked(true)
        .into_iter()
        .any(|place| always(&|it| it.is_right(place)));
    let glued = always(&|it| {
        it.printed
            .tail
            .ends_with(it.expected.to_string().as_bytes())
    });
    (in_one_place || glued).then(|| rejected("answer-unclear", Text::fixed(
        "The right answer is in its output every time, but not as the number that we took for its answer. Print the answer alone, and check again.",
        "출력 안에 매번 정답이 들어 있지만, 답으로 읽은 수는 그것이 아닙니다. 답만 출력하도록 고친 뒤 다시 검사하세요.",
    )))
}

/// A hint for a program that may be reading another input than it gets.
pub(super) fn seldom_right<P: Puzzle>(puzzle: P, trials: &[Trial<P::Case>]) -> Option<Note> {
    const ENOUGH_TO_TELL: usize = 20;
    let (count, number) = (trials.len(), P::PROBLEM_NUMBER);
    let right = trials.iter().filter(|it| it.failure().is_none()).count();
    let other = puzzle.site().other().id();
    let site = P::SITES_DIFFER.then(|| {
        text!(
            " If it is for the other site's version, use --site {other}.",
            " 다른 사이트의 같은 문제를 푼 것이라면 --site {other} 옵션을 쓰세요."
        )
    });
    (count >= ENOUGH_TO_TELL && 8 * right <= count).then(|| Note {
        id: "seldom-right",
        line: None,
        judge_rejects: false,
        text: text!(
            "It was right on {right} of {count} inputs. See that it was written for problem {number}, and reads the input in the right order.{site}",
            "입력 {count}개 중 맞힌 것은 {right}개입니다. {number}번 문제의 풀이가 맞는지, 입력을 순서대로 읽는지 확인하세요.{site}";
            site = site.unwrap_or_default()
        ),
    })
}
