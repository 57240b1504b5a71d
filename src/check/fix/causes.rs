//! A short search for `check`, which tells where the patch is but not what it is.

use std::time::Duration;

use super::executor::Executor;
use super::inputs::TestMaker;
use super::minimise::{Survivor, next_survivor};
use super::patch::{Patch, Reason};
use super::search::{Partial, Search};
use crate::check::failing::Failing;
use crate::check::finding::{Location, Role};
use crate::check::verdict::Verdict;
use crate::exec::Error;
use crate::puzzle::hints::{Mendable, Slip};
use crate::source::mutate::can_mutate;
use crate::text::{Text, text};

const MAX_LOCATIONS: usize = 3;
const MAX_LINES: usize = 8;

/// The lines whose change removes every failure, if a short search finds such a change.
/// It looks first at `hints`.
pub(crate) fn causes<P: Mendable>(
    failing: &Failing<'_, P>,
    hints: &[Location],
) -> Result<Vec<Location>, Error> {
    if !can_mutate(failing.source) {
        return Ok(Vec::new());
    }
    let budget = Duration::from_secs(P::LOCATING_SECONDS);
    let (executor, maker) = (
        Executor::new(failing, budget, &|_| {}),
        TestMaker::new(failing),
    );
    // Any change would seem to mend a failure that comes and goes, or a run that is nearly in time.
    let again = || {
        executor.run(
            failing.program,
            "",
            &maker.plain(&failing.counterexample.case),
            None,
        )
    };
    if failing.counterexample.failure() == Some(Verdict::TimeLimit)
        || failing.diagnosis.is_none() && (0..2).any(|_| again().is_right())
    {
        return Ok(Vec::new());
    }
    let mut search = Search::new(&executor, &maker, hints);
    let found = next_survivor(&mut search, budget / 4);
    executor.ensure_no_error()?;
    Ok(match found {
        Some(Survivor { patch, inputs }) => {
            locations(failing, &patch, Role::Cause, &all_right(&patch, inputs))
        }
        None => near_misses(&search),
    })
}

/// The places of the change that came nearest, after a search that found no whole patch.
pub(super) fn near_misses<P: Mendable>(search: &Search<'_, P>) -> Vec<Location> {
    let failing = search.maker.failing;
    if let Some(patch) = &search.nearly {
        let evidence = Text::fixed(
            "A small change here removed every failure that we tried again, but for those of a mistake that a judge has accepted.",
            "여기를 조금 고치자, 채점 서버가 통과시킨 적이 있는 실수 하나를 빼고는 다시 시도한 반례가 모두 사라졌습니다.",
        );
        return locations(failing, patch, Role::Cause, &evidence);
    }
    let Some(Partial { patch, mended, failures }) = &search.closest else {
        return Vec::new();
    };
    let evidence = text!(
        "A small change here put right {mended} of the {failures} failing games that we tried again.",
        "여기를 조금 고치자, 틀렸던 게임 {failures}개 중 {mended}개가 맞게 되었습니다."
    );
    let role = if mended == failures { Role::Cause } else { Role::Symptom };
    locations(failing, patch, role, &evidence)
}

fn all_right(patch: &Patch, inputs: usize) -> Text {
    match patch.live_reasons().len() {
        1 => text!(
            "With one small change here, your program is right on the {inputs} inputs that we tried.",
            "여기를 조금 고치자 시도한 입력 {inputs}개에서 모두 맞았습니다."
        ),
        _ => text!(
            "With a small change at each of these places, your program is right on the {inputs} inputs that we tried.",
            "표시한 곳들을 조금씩 고치자 시도한 입력 {inputs}개에서 모두 맞았습니다."
        ),
    }
}

fn locations<P: Mendable>(
    failing: &Failing<'_, P>,
    patch: &Patch,
    role: Role,
    evidence: &Text,
) -> Vec<Location> {
    let file = failing.source.user_file();
    let edits = patch.user_edits(failing.source).unwrap_or_default();
    let mut order = patch.live_reasons();
    order.sort_by_key(|&it| patch.reasons[it].optional);
    // Every bug gets a place before any gets a second.
    let mut ranked: Vec<(usize, Location)> = Vec::new();
    for reason in order {
        let mut own: Vec<Location> = Vec::new();
        for (edit, _) in edits
            .iter()
            .zip(&patch.hunks)
            .filter(|it| it.1.reasons[0] == reason)
        {
            let old = &file.text()[edit.range.clone()];
            if old.is_empty() && patch.reasons[reason].slip == Slip::Identity {
                continue;
            }
            let span = edit.range.end - old.trim_start().len()..edit.range.end;
            let (line, end_line) = (file.line_of(span.start), file.line_of(span.end));
            match own.last_mut() {
                Some(last) if end_line < last.line + MAX_LINES => {
                    (last.end_line, last.span) = (end_line, None)
                }
                _ => own.push(Location {
                    line,
                    end_line: end_line.min(line + MAX_LINES - 1),
                    span: Some(span).filter(|it| !it.is_empty() && line == end_line),
                    // A new table of squares works round the fault, wherever that is.
                    role: if patch.reasons[reason].slip == Slip::Identity { Role::Symptom } else { role },
                    text: hint(&patch.reasons[reason], role, old.is_empty()),
                    evidence: Some(evidence.clone()),
                }),
            }
        }
        ranked.extend(own.into_iter().enumerate());
    }
    ranked.sort_by_key(|it| it.0);
    ranked
        .into_iter()
        .map(|it| it.1)
        .take(MAX_LOCATIONS)
        .collect()
}

/// Several kinds of edit can mend one bug, so the words do not say which kind it was.
fn hint(reason: &Reason, role: Role, is_addition: bool) -> Text {
    match (reason.optional, is_addition) {
        _ if reason.slip == Slip::Identity => Text::fixed(
            "Squares are told apart wrongly here: each square needs one name, whatever the route to it.",
            "여기서 칸을 잘못 구별합니다. 어느 경로로 왔든 같은 칸은 같은 칸으로 다뤄야 합니다.",
        ),
        _ if role == Role::Symptom => Text::fixed(
            "One of the mistakes may be here.",
            "실수 중 하나가 여기에 있을 수 있습니다.",
        ),
        (true, _) => Text::fixed(
            "A piece that has finished can still be chosen here. A judge may accept that.",
            "여기서 이미 도착한 말도 고를 수 있습니다. 채점 서버에서는 이대로 통과할 수도 있습니다.",
        ),
        (false, true) => Text::fixed(
            "The mistake is at or next to this line.",
            "이 줄이나 바로 옆 줄에 실수가 있습니다.",
        ),
        (false, false) => Text::fixed("The mistake is here.", "이 부분에 실수가 있습니다."),
    }
}
