//! A short search for `check`, which tells where the patch is but not what it is.

use std::time::Duration;

use super::exam::Examiner;
use super::minimise::{Survivor, next_survivor};
use super::rig::Rig;
use super::search::Search;
use crate::check::failing::Failing;
use crate::check::finding::{Location, Role};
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
    if !can_mutate(failing.source) || super::rig::debugging() {
        return Ok(Vec::new());
    }
    let budget = Duration::from_secs(P::LOCATING_SECONDS);
    let (rig, examiner) = (Rig::new(failing, budget, &|_| {}), Examiner::new(failing));
    let found = next_survivor(&mut Search::new(&rig, &examiner, hints), budget / 4);
    rig.ensure_no_error()?;
    Ok(found.map_or_else(Vec::new, |it| locations(failing, &it)))
}

fn locations<P: Mendable>(
    failing: &Failing<'_, P>,
    Survivor { patch, inputs }: &Survivor,
) -> Vec<Location> {
    let file = failing.source.user_file();
    let edits = patch.user_edits(failing.source).unwrap_or_default();
    let mut order = patch.live_reasons();
    order.sort_by_key(|&it| patch.reasons[it].optional);
    let evidence = match order.len() {
        1 => text!(
            "With one small change here, your program is right on the {inputs} inputs that we tried.",
            "여기를 조금 고치자 시도한 입력 {inputs}개에서 모두 맞았습니다."
        ),
        _ => text!(
            "With a small change at each of these places, your program is right on the {inputs} inputs that we tried.",
            "표시한 곳들을 조금씩 고치자 시도한 입력 {inputs}개에서 모두 맞았습니다."
        ),
    };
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
                    role: Role::Cause,
                    text: hint(patch.reasons[reason].slip),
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

/// What kind of thing is wrong, without the answer.
fn hint(slip: Slip) -> Text {
    match slip {
        Slip::Operator => Text::fixed(
            "An operator here does not do what the rules need.",
            "이 부분의 연산자가 규칙과 맞지 않습니다.",
        ),
        Slip::Constant => Text::fixed("A value here is wrong.", "이 부분의 값이 틀렸습니다."),
        Slip::Variable => Text::fixed(
            "This uses the wrong variable or value.",
            "이 부분에서 엉뚱한 변수나 값을 씁니다.",
        ),
        Slip::Table => Text::fixed(
            "These values are not what the rules need, or not in the right order.",
            "이 값들이 규칙과 다르거나 순서가 맞지 않습니다.",
        ),
        Slip::Order => Text::fixed(
            "Something here is done at the wrong time.",
            "이 부분은 실행되는 시점이 맞지 않습니다.",
        ),
        Slip::Branches => Text::fixed(
            "These cases do not lead to the right actions.",
            "경우와 그에 따른 동작이 서로 맞지 않습니다.",
        ),
        Slip::Jump => Text::fixed(
            "The program goes on from here to the wrong place.",
            "여기서 빠져나간 뒤 실행이 엉뚱한 곳으로 이어집니다.",
        ),
        Slip::Extra => Text::fixed(
            "This does more than the rules say.",
            "이 부분은 규칙에 없는 일을 합니다.",
        ),
        Slip::Missing => Text::fixed("A step is missing here.", "이 부근에 빠진 처리가 있습니다."),
        Slip::Undo => Text::fixed(
            "The state here is not what it was before the recursive call.",
            "재귀 호출 전의 상태가 여기서 그대로 돌아오지 않습니다.",
        ),
        Slip::Guard => Text::fixed(
            "A case is not tested for here.",
            "여기서 확인하지 않은 경우가 있습니다.",
        ),
        Slip::Skip => Text::fixed(
            "A piece that has finished can still be chosen here.",
            "여기서 이미 도착한 말도 고를 수 있습니다.",
        ),
        Slip::Turn => Text::fixed(
            "This does not always give the right heading.",
            "이 계산에서 방향이 틀리게 나올 때가 있습니다.",
        ),
        Slip::Roll => Text::fixed(
            "This does not move the faces as a real die does.",
            "이 부분은 주사위의 면을 실제와 다르게 바꿉니다.",
        ),
        Slip::Sharing => Text::fixed(
            "Two variables here are not as separate, or as connected, as the code takes them to be.",
            "여기서 변수끼리 값이 공유되거나 복사되는 방식이 의도와 다릅니다.",
        ),
        Slip::Identity => Text::fixed(
            "This does not tell rightly whether two pieces are on the same square.",
            "두 말이 같은 칸에 있는지를 여기서 제대로 가리지 못합니다.",
        ),
        Slip::Size => Text::fixed(
            "This size or limit is wrong.",
            "이 크기나 한계 값이 맞지 않습니다.",
        ),
    }
}
