//! The page of `check --report`. Users' text reaches it only through maud, which escapes it.

use maud::{Markup, html};

use super::document::document;
use super::player::{CROSS, Mark, TICK, icon, player};
use crate::Lang;
use crate::check::{Counterexample, Finding};
use crate::puzzle::Puzzle;
use crate::puzzle::scene::Viewable;
use crate::text::{Text, text};
use crate::view::finding::Submission;
use crate::view::game::plays::{Plays, Window};

const STYLE: &str = include_str!("assets/report.css");
/// A long game is cut to this many moves, so that a class's page stays small enough to send.
const MAX_MOVES: u64 = 200;
/// How many of those come before the marked move.
const LEAD_IN: u64 = 100;
const WARNING: Text = Text::fixed("warning", "경고");

/// With several submissions the page opens on a table, whose rows lead to each one's section.
pub(crate) fn report_page<P: Viewable>(puzzle: P, all: &[Submission<P>], lang: Lang) -> String {
    let count = all.len();
    let accepted = all.iter().filter(|it| it.is_accepted()).count();
    let subtitle = match all {
        [_] => Text::fixed("check report", "검사 결과"),
        _ => text!(
            "{count} programs, {accepted} accepted",
            "프로그램 {count}개 중 {accepted}개 정답"
        ),
    };
    let body = html! {
        @if count > 1 { (table(all, lang)) }
        @for (place, submission) in all.iter().enumerate() {
            section.program.listed[count > 1] id={ "program-" (place + 1) } {
                @if count > 1 {
                    a.back href="#" { "← " (Text::fixed("All programs", "전체 목록").get(lang)) }
                }
                (program(puzzle, submission, lang))
            }
        }
    };
    document(puzzle, &subtitle, STYLE, &body, lang)
}

/// One student's own page. It holds nothing of any other student.
pub(crate) fn feedback_page<P: Viewable>(puzzle: P, own: &[&Submission<P>], lang: Lang) -> String {
    let body = html! {
        @for submission in own { section.program { (program(puzzle, submission, lang)) } }
    };
    let subtitle = Text::fixed("feedback", "피드백");
    document(puzzle, &subtitle, STYLE, &body, lang)
}

fn table<P: Puzzle>(all: &[Submission<P>], lang: Lang) -> Markup {
    let titles = [
        Text::fixed("Program", "프로그램"),
        Text::fixed("Verdict", "결과"),
        Text::fixed("Finding", "진단"),
    ];
    html! {
        table.programs {
            thead { tr { @for title in &titles { th { (title.get(lang)) } } } }
            tbody {
                @for (place, submission) in all.iter().enumerate() {
                    tr {
                        td { a href={ "#program-" (place + 1) } { (file_name(&submission.source)) } }
                        td { (verdict(submission, Some(&WARNING), lang)) }
                        td { (submission.summary().get(lang)) }
                    }
                }
            }
        }
    }
}

/// A long path breaks after a folder rather than within a name.
fn file_name(source: &str) -> Markup {
    html! { @for part in source.split_inclusive(['/', '\\']) { (part) wbr; } }
}

/// `brief` stands in for the words of a warning.
fn verdict<P: Puzzle>(submission: &Submission<P>, brief: Option<&Text>, lang: Lang) -> Markup {
    let accepted = submission.is_accepted();
    html! {
        span.verdict.wrong[!accepted] {
            (icon(if accepted { TICK } else { CROSS })) (submission.label().get(lang))
        }
        @if let Some(warning) = submission.finding().and_then(Finding::warning) { " " strong.warning { (brief.unwrap_or(&warning).get(lang)) } }
    }
}

fn program<P: Viewable>(puzzle: P, submission: &Submission<P>, lang: Lang) -> Markup {
    let header = html! { header { h2 { (file_name(&submission.source)) } p { (verdict(submission, None, lang)) } } };
    let report = match &submission.result {
        Ok(finding) => finding,
        Err(why) => return html! { div.sheet { (header) p { (why.get(lang)) } } },
    };
    let say = |en, ko| Text::fixed(en, ko).get(lang).to_owned();
    let paragraphs = report.diagnosis.iter().flat_map(|it| it.paragraphs());
    let findings = report.first_wrong_move.iter().map(|it| it.sentence());
    let findings: Vec<Text> = findings.chain(paragraphs).collect();
    html! {
        div.sheet {
            (header)
            div.findings {
                div {
                    @if report.counterexample.is_some() { h3 { (say("Counterexample", "반례")) } }
                    p { (report.basis().get(lang)) }
                    @if let Some(found) = &report.counterexample { (counterexample(found, lang)) }
                    @if !report.compiler_output.is_empty() { pre { (report.compiler_output.join("\n")) } }
                }
                @if !findings.is_empty() {
                    div {
                        h3 { (say("Diagnosis", "진단")) }
                        @for finding in &findings { p { (finding.get(lang)) } }
                    }
                }
            }
            @if !report.notes.is_empty() {
                div {
                    h3 { (say("Notes", "참고")) }
                    ul { @for note in &report.notes { li.rejected[note.judge_rejects] { (note.sentence().get(lang)) } } }
                }
            }
        }
        @if let Some(found) = &report.counterexample {
            @match replay(puzzle, report, &found.case, lang) {
                Ok(replay) => (replay),
                Err(reason) => p.remark { (say("The game is not drawn: ", "진행 과정은 그리지 않았습니다: ")) (reason.get(lang)) },
            }
        }
    }
}

fn counterexample<Case: std::fmt::Display>(found: &Counterexample<Case>, lang: Lang) -> Markup {
    let say = |en, ko| Text::fixed(en, ko).get(lang).to_owned();
    html! {
        dl.evidence {
            div { dt { (say("Input", "입력")) } dd { pre.input { (found.case) } } }
            div { dt { (say("Answer", "정답")) } dd { pre.expected { (found.expected) } } }
            div {
                dt { (say("The program printed", "프로그램의 출력")) }
                dd.wrong { @if found.got.is_empty() { (say("(nothing)", "(없음)")) } @else { pre.got { (found.got) } } }
            }
        }
        @if let Some(ending) = &found.ending { p { strong { (ending.get(lang)) } } }
        @if !found.stderr.is_empty() { pre { (found.stderr.join("\n")) } }
    }
}

fn replay<P: Viewable>(
    puzzle: P,
    report: &Finding<P>,
    case: &P::Case,
    lang: Lang,
) -> Result<Markup, Text> {
    let diagnosis = report.diagnosis.as_ref();
    let mistakes = diagnosis.map(|it| it.model::<P>()).unwrap_or_default();
    let wrong_move = report.first_wrong_move.as_ref();
    let mark = wrong_move.map(|wrong_move| {
        let number = wrong_move.number;
        Mark {
            number: Some(number),
            headline: text!(
                "The program scores move {number} wrongly.",
                "프로그램의 점수가 {number}번째 이동에서 틀립니다."
            ),
            sentence: (wrong_move.description.as_ref()).map_or_else(
                Text::default,
                |it| text!("What should happen: {it}", "올바른 진행: {it}"; it = it),
            ),
        }
    });
    let focus = diagnosis
        .and_then(|it| it.parts_at_move)
        .or(wrong_move.map(|it| it.number));
    let first = focus.map_or(1, |number| number.saturating_sub(LEAD_IN).max(1));
    let window = Window {
        first,
        last: first.saturating_add(MAX_MOVES - 1),
    };
    let plays = Plays::new(puzzle, case, &mistakes, window)?;
    let premise = match &plays.model {
        Some(model) => text!(
            "The wrong play is our model of the program, fitted to what it printed; it is not a recording of its run. {rules}",
            "틀린 진행은 프로그램의 출력에 맞추어 추정한 모델이며, 실제 실행을 기록한 것이 아닙니다. {rules}";
            rules = model.description()
        ),
        None => Text::fixed(
            "The right play on this input, move by move.",
            "이 입력의 올바른 진행 과정입니다.",
        ),
    };
    Ok(html! {
        div.premise { p.remark { (premise.get(lang)) } }
        (player(plays, mark, lang)?)
    })
}
