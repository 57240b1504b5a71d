//! What checking one program found, with the sentences that the terminal and the page share.
//!
//! Users' text in a report has been made printable, line by line. A page must still escape it.

use super::Verdict;
use super::diagnose::Diagnosis;
use crate::source::Note;
use crate::text::{Text, text};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Report<Case> {
    /// The file as the user named it, or the command.
    pub(crate) source: String,
    pub(crate) verdict: Verdict,
    /// Runs of the program, counted in case order.
    pub(crate) runs: usize,
    /// Distinct inputs on which it was judged.
    pub(crate) inputs: usize,
    /// The clock cut shrinking or diagnosis short.
    pub(crate) truncated: bool,
    pub(crate) notes: Vec<Note>,
    /// The compiler's words, for a compile error.
    pub(crate) compiler_output: Vec<String>,
    pub(crate) counterexample: Option<Counterexample<Case>>,
    pub(crate) first_wrong_move: Option<WrongMove>,
    pub(crate) diagnosis: Option<Diagnosis<Case>>,
    /// The arguments of `check` that suit the program, if it was written for something else.
    pub(crate) belongs_to: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Counterexample<Case> {
    pub(crate) case: Case,
    pub(crate) expected: u128,
    /// The program's answer, or else the end of what it printed, which may be nothing.
    pub(crate) got: String,
    /// The end of the output, if `got` was picked out of other text.
    pub(crate) picked_from: Option<String>,
    /// How the run ended, unless it ended normally: a signal, an exit code or a limit.
    pub(crate) ending: Option<Text>,
    /// The end of standard error, after a crash.
    pub(crate) stderr: Vec<String>,
}

/// The move at which the program's total leaves the right one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct WrongMove {
    /// From 1.
    pub(crate) number: u64,
    pub(crate) expected_gain: i128,
    pub(crate) got_gain: i128,
    /// Every earlier move was tried. Otherwise two earlier errors could have cancelled unseen.
    pub(crate) surely_first: bool,
    /// What should have happened in it.
    pub(crate) description: Option<Text>,
}

impl<Case> Report<Case> {
    /// A report with a verdict and nothing else yet.
    pub(crate) fn new(source: &str, verdict: Verdict) -> Self {
        Self {
            source: source.to_owned(),
            verdict,
            runs: 0,
            inputs: 0,
            truncated: false,
            notes: Vec::new(),
            compiler_output: Vec::new(),
            counterexample: None,
            first_wrong_move: None,
            diagnosis: None,
            belongs_to: None,
        }
    }

    /// To stand beside the verdict, when the program is right only after our repairs.
    pub(crate) fn warning(&self) -> Option<Text> {
        let rejected = self.notes.iter().any(|note| note.judge_rejects);
        (self.verdict == Verdict::Accepted && rejected).then_some(Text::fixed(
            "but the judge would reject this file as it is",
            "단, 이대로 제출하면 통과하지 못합니다",
        ))
    }

    /// One sentence on what the verdict rests on.
    pub(crate) fn basis(&self) -> Text {
        let Self { runs, inputs, .. } = self;
        let tried = match inputs {
            1 => "the 1 input".to_owned(),
            _ => format!("all {inputs} inputs"),
        };
        match self.verdict {
            Verdict::Accepted => text!(
                "Right on {tried} tried. That is evidence, not proof.",
                "시도한 입력 {inputs}개에서 모두 맞았습니다. 모든 입력에서 맞는다는 증명은 아닙니다."
            ),
            Verdict::ExtraOutput => text!(
                "The answer is right on {tried} tried, but other text is printed with it.",
                "시도한 입력 {inputs}개에서 답은 모두 맞았지만, 답 말고 다른 내용도 출력합니다."
            ),
            Verdict::CompileError => Text::fixed(
                "It could not be built, so it was not run.",
                "컴파일되지 않아 실행하지 못했습니다.",
            ),
            _ if self.truncated => text!(
                "It fails on this input (runs: {runs}; time ran out before we had learnt all that we could).",
                "다음 입력에서 실패합니다 ({runs}번 실행. 시간이 다 되어 분석을 끝까지 하지는 못했습니다)."
            ),
            _ => text!(
                "It fails on this input (runs: {runs}).",
                "다음 입력에서 실패합니다 ({runs}번 실행)."
            ),
        }
    }

    /// A few words on the cause, for a table's cell. Empty when there is nothing to add.
    pub(crate) fn summary(&self) -> Text {
        let same = |words: &str| text!("{words}", "{words}");
        if let Some(arguments) = &self.belongs_to {
            return text!("try: check {arguments}", "check {arguments} 로 검사하세요");
        }
        if let Some(diagnosis) = &self.diagnosis {
            return diagnosis.summary.clone();
        }
        let rejected = self.notes.iter().filter(|note| note.judge_rejects);
        let mut ids: Vec<&str> = rejected.map(|note| note.id).collect();
        ids.dedup();
        let ids = ids.join(", ");
        let ending = self
            .counterexample
            .as_ref()
            .and_then(|it| it.ending.clone());
        let mut compiler_lines = self.compiler_output.iter();
        let error = compiler_lines.find(|line| line.to_lowercase().contains("error"));
        match (ending, error) {
            (Some(ending), _) => ending,
            (None, Some(error)) => same(error.trim()),
            _ if self.warning().is_some() => text!(
                "the judge would reject it as it is: {ids}",
                "이대로 제출하면 통과하지 못합니다: {ids}"
            ),
            _ => same(&ids),
        }
    }
}

impl Note {
    /// The note in full: its line, its text, and what the judge would do.
    pub(crate) fn sentence(&self) -> Text {
        let lead = match (self.line, self.judge_rejects) {
            (Some(line), true) => text!(
                "Line {line} (the judge would reject it): ",
                "{line}번째 줄 (제출하면 실패): "
            ),
            (Some(line), false) => text!("Line {line}: ", "{line}번째 줄: "),
            (None, true) => Text::fixed("The judge would reject this: ", "제출하면 실패: "),
            (None, false) => Text::default(),
        };
        text!("{lead}{body}", "{lead}{body}"; lead = lead, body = self.text)
    }
}

impl WrongMove {
    /// The finding; [`Self::description`] may follow it.
    pub(crate) fn sentence(&self) -> Text {
        let Self {
            number,
            expected_gain,
            got_gain,
            ..
        } = self;
        if self.surely_first {
            text!(
                "Move {number} is the first to score wrongly: it should score {expected_gain}, and your program scored {got_gain}.",
                "{number}번째 이동에서 처음으로 점수가 틀립니다. {expected_gain}점을 얻어야 하는데 프로그램은 {got_gain}점을 얻었습니다."
            )
        } else {
            text!(
                "The total is right just before move {number}, which should score {expected_gain}; your program scored {got_gain}.",
                "{number}번째 이동 직전의 합계는 맞습니다. 이 이동에서 {expected_gain}점을 얻어야 하는데 프로그램은 {got_gain}점을 얻었습니다."
            )
        }
    }
}
