//! The sentences on a finding that the terminal, the page and the table share.

use crate::check::{Finding, Verdict, WrongMove};
use crate::puzzle::Puzzle;
use crate::source::Note;
use crate::text::{Text, text};

impl<P: Puzzle> Finding<P> {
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

    /// The line to look at first.
    pub(crate) fn line(&self) -> Option<usize> {
        let mut rejected = self.notes.iter().filter(|note| note.judge_rejects);
        let is_right = matches!(self.verdict, Verdict::Accepted | Verdict::ExtraOutput);
        let of_note = rejected
            .next()
            .filter(|_| is_right)
            .and_then(|note| note.line);
        self.locations.first().map(|it| it.line).or(of_note)
    }

    /// What a tutor could teach from it, worded alike for everyone who has the same fault.
    pub(crate) fn lessons(&self) -> Vec<Text> {
        self.diagnosis.iter().map(|it| it.summary.clone()).collect()
    }

    /// A few words on the cause, for a table's cell. Empty when there is nothing to add.
    pub(crate) fn summary(&self) -> Text {
        let same = |words: &str| text!("{words}", "{words}");
        if let Some(arguments) = self
            .written_for
            .as_ref()
            .and_then(|it| it.arguments.as_ref())
        {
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
