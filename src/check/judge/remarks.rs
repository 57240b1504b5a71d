//! The notes that only running a program can give.

use super::session::Session;
use crate::check::answer::AnswerSpot;
use crate::check::trial::{Outcome, Trial};
use crate::exec::excerpt;
use crate::exec::runner::Ending;
use crate::problem::lookalike::Lookalike;
use crate::source::Note;
use crate::text::{Text, text};

pub(super) fn extra_output(session: &Session) -> Option<Note> {
    let picked_out = |trial: &Trial| {
        session.convention.has_extra_output(trial) && matches!(trial.outcome, Outcome::Answer(_))
    };
    session.trials.iter().any(picked_out).then(|| rejected("extra-output", Text::fixed(
            "It prints more than the answer, so we picked the answer out. Remove prompts, debug prints, commas in the number, and any space or zero before it.",
            "답 말고 다른 내용도 출력해서 답만 골라 읽었습니다. 안내 문구, 디버그 출력, 수 안의 쉼표, 수 앞의 공백이나 0을 지우세요.",
    )))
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

/// Why a program that has not failed gets no verdict.
pub(super) fn unfinished(inputs: usize) -> Text {
    text!(
        "it was too slow to finish beside the others (inputs tried: {inputs}, all right); check it alone, or raise --submission-time",
        "너무 느려서 끝까지 채점하지 못했습니다 (시도한 입력 {inputs}개는 모두 맞음). 이 파일만 따로 검사하거나 --submission-time 값을 늘리세요"
    )
}

pub(super) fn written_for(lookalike: &Lookalike) -> Note {
    rejected(lookalike.note_id, lookalike.text.clone())
}

pub(super) fn unstable(first: &Outcome, second: &Outcome, has_sets: bool) -> Note {
    let advice = if has_sets {
        Text::fixed(
            "Look for a set whose order changes from run to run: one of strings in Python, or Set.of or Map.of in Java.",
            "파이썬의 문자열 set과 자바의 Set.of, Map.of는 실행할 때마다 순서가 바뀝니다. 그 순서에 기대는 곳이 있는지 확인하세요.",
        )
    } else {
        Text::fixed(
            "Look for a variable with no first value, or an index out of range.",
            "초기화하지 않은 변수나 배열 범위를 벗어난 접근이 있는지 확인하세요.",
        )
    };
    let words = |outcome: &Outcome| match outcome {
        Outcome::Answer(answer) => {
            let answer = excerpt::of_output(answer).replace('\n', " ");
            text!("{answer}", "{answer}")
        }
        Outcome::Crash => Text::fixed("a crash", "런타임 에러"),
        Outcome::NoAnswer => Text::fixed("no answer", "답 없음"),
    };
    rejected(
        "nondeterministic",
        text!(
            "It answers differently on the same input: {first}, then {second}. {advice}",
            "같은 입력인데 실행할 때마다 결과가 다릅니다 ({first}, {second}). {advice}";
            first = words(first), second = words(second), advice = advice
        ),
    )
}

/// If every run printed its right answer somewhere, the logic is not at fault, and a diagnosis
/// would be one of our own reading.
pub(super) fn answer_is_there(session: &mut Session) -> Option<Note> {
    const ENOUGH_TO_TELL: usize = 12;
    session.convention.spot?;
    let mut more = session.lab.problem.chosen_inputs().iter();
    loop {
        let (note, outputs) = right_answer_in_every_output(&session.trials)?;
        if outputs >= ENOUGH_TO_TELL {
            return Some(note);
        }
        session.try_input(more.next()?)?;
    }
}

/// The note that would follow, and how many outputs it rests on.
fn right_answer_in_every_output(trials: &[Trial]) -> Option<(Note, usize)> {
    let has_output = |it: &&Trial| {
        !it.run.overlong && matches!(it.run.ending, Ending::Normal | Ending::Crashed(_))
    };
    let samples: Vec<&Trial> = trials.iter().filter(has_output).collect();
    let always = |holds: &dyn Fn(&Trial) -> bool| samples.iter().all(|it| holds(it));
    if always(&|it| it.run.output.trim_end() == &*it.expected) {
        let crashed = trials.iter().any(|trial| trial.outcome == Outcome::Crash);
        return crashed.then(|| (rejected("error-after-answer", Text::fixed(
            "It prints the right answer every time, and the error comes after that. See that it ends with exit code 0, and writes nothing past the end of an array.",
            "답은 매번 맞게 출력하고, 오류는 그 뒤에 납니다. 종료 코드 0으로 끝나는지(return 0), 배열의 범위 밖에 값을 쓰지 않는지 확인하세요.",
        )), samples.len()));
    }
    let in_one_spot = AnswerSpot::ranked(true)
        .into_iter()
        .any(|spot| always(&|it| it.sample().is_some_and(|it| it.is_right(spot))));
    let glued = always(&|it| it.run.output.trim_end().ends_with(&*it.expected));
    (in_one_spot || glued).then(|| (rejected("answer-unclear", Text::fixed(
        "The right answer is in its output every time, but not as the number that we took for its answer. Print the answer alone, and check again.",
        "출력 안에 매번 정답이 들어 있지만, 답으로 읽은 수는 그것이 아닙니다. 답만 출력하도록 고친 뒤 다시 검사하세요.",
    )), samples.len()))
}
