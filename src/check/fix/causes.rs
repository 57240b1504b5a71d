//! A short search for `check`, which tells where the patch is but not what it is.

use std::time::Duration;

use super::executor::Executor;
use super::inputs::TestMaker;
use super::minimise::{Survivor, next_survivor};
use super::patch::{Patch, Reason};
use super::search::{Partial, Search};
use crate::check::failing::Failing;
use crate::check::finding::{Location, Role};
use crate::check::locate::Patched;
use crate::check::verdict::Verdict;
use crate::exec::Error;
use crate::puzzle::hints::{Mendable, Slip};
use crate::source::mutate::can_mutate;
use crate::text::{Text, text};

const MAX_LOCATIONS: usize = 3;
const MAX_LINES: usize = 8;
const GAP_LINES: usize = 3;

/// The lines whose change removes every failure, if a short search finds such a change.
/// It looks first at `hints`.
pub(crate) fn causes<P: Mendable>(
    failing: &Failing<'_, P>,
    hints: &[Location],
) -> Result<Patched, Error> {
    if !can_mutate(failing.source) {
        return Ok(Patched::default());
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
        || failing.diagnosis.is_none()
            && (failing.program.may_depend_on_set_order() || (0..2).any(|_| again().is_right()))
    {
        return Ok(Patched::default());
    }
    let mut search = Search::new(&executor, &maker, hints);
    let found = next_survivor(&mut search, budget / 8);
    executor.ensure_no_error()?;
    let Some(Survivor { patch, inputs }) = found else {
        return Ok(near_misses(&search));
    };
    let also = Text::fixed(
        "A small change here removed every failure that we tried again.",
        "여기를 조금 고치자 다시 시도한 반례가 모두 사라졌습니다.",
    );
    let alternatives = search
        .alternatives
        .iter()
        .map(|it| locations(failing, it, Role::Cause))
        // Of a patch in several places, no one place would do.
        .filter(|places| places.len() == 1)
        .flatten();
    let alone = text!(
        "With a small change here, your program is right on the {inputs} inputs that we tried.",
        "여기를 조금 고치자 시도한 입력 {inputs}개에서 모두 맞았습니다."
    );
    let together = text!(
        "With small changes here and elsewhere, your program is right on the {inputs} inputs that we tried.",
        "여기와 다른 곳을 함께 고치자 시도한 입력 {inputs}개에서 모두 맞았습니다."
    );
    Ok(Patched {
        locations: with_evidence(locations(failing, &patch, Role::Cause), alone, together),
        alternatives: alternatives
            .map(|it| Location {
                evidence: Some(also.clone()),
                ..it
            })
            .collect(),
    })
}

/// The places of the change that came nearest, after a search that found no whole patch.
pub(super) fn near_misses<P: Mendable>(search: &Search<'_, P>) -> Patched {
    let failing = search.maker.failing;
    if let Some(patch) = &search.nearly {
        let alone = Text::fixed(
            "A small change here removed every failure that we tried again, but for those of a mistake that a judge has accepted.",
            "여기를 조금 고치자, 채점 서버가 통과시킨 적이 있는 실수 하나를 빼고는 다시 시도한 반례가 모두 사라졌습니다.",
        );
        let together = Text::fixed(
            "Small changes here and elsewhere removed every failure that we tried again, but for those of a mistake that a judge has accepted.",
            "여기와 다른 곳을 함께 고치자, 채점 서버가 통과시킨 적이 있는 실수 하나를 빼고는 다시 시도한 반례가 모두 사라졌습니다.",
        );
        return with_evidence(locations(failing, patch, Role::Cause), alone, together).into();
    }
    let Some(Partial {
        patch,
        mended,
        failures,
    }) = &search.closest
    else {
        return Patched::default();
    };
    let alone = text!(
        "A small change here put right {mended} of the {failures} failing games that we tried again.",
        "여기를 조금 고치자, 틀렸던 게임 {failures}개 중 {mended}개가 맞게 되었습니다."
    );
    let together = text!(
        "Small changes here and elsewhere put right {mended} of the {failures} failing games that we tried again.",
        "여기와 다른 곳을 함께 고치자, 틀렸던 게임 {failures}개 중 {mended}개가 맞게 되었습니다."
    );
    // Even an edit that mends them all has met too few games to be called the cause.
    with_evidence(locations(failing, patch, Role::Symptom), alone, together).into()
}

/// The first few `places`, each with the evidence that is true of that many places.
fn with_evidence(mut places: Vec<Location>, alone: Text, together: Text) -> Vec<Location> {
    let evidence = if places.len() == 1 { alone } else { together };
    places.truncate(MAX_LOCATIONS);
    for place in &mut places {
        place.evidence = Some(evidence.clone());
    }
    places
}

/// Every place where `patch` edits the file.
fn locations<P: Mendable>(failing: &Failing<'_, P>, patch: &Patch, role: Role) -> Vec<Location> {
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
            // Neither a new table nor a new header is where the fault lies.
            let is_support =
                patch.reasons[reason].slip == Slip::Identity || edit.text.starts_with("#include");
            if old.is_empty() && is_support {
                continue;
            }
            let span = edit.range.end - old.trim_start().len()..edit.range.end;
            let (line, end_line) = (file.line_of(span.start), file.line_of(span.end));
            let is_addition = old.is_empty();
            let line = if is_addition {
                first_line_of_gap(file.text(), span.start, line)
            } else {
                line
            };
            match own.last_mut() {
                // A new name is written at every use, but the fault is where it is first given.
                Some(_) if patch.reasons[reason].slip == Slip::Name => {}
                Some(last) if end_line < last.line + MAX_LINES => {
                    (last.end_line, last.span) = (end_line, None)
                }
                _ => own.push(Location {
                    line,
                    end_line: end_line.min(line + MAX_LINES - 1),
                    span: Some(span).filter(|it| !it.is_empty() && line == end_line),
                    // A new table of squares works round the fault, wherever that is.
                    role: if patch.reasons[reason].slip == Slip::Identity {
                        Role::Symptom
                    } else {
                        role
                    },
                    text: hint(&patch.reasons[reason], role, is_addition),
                    evidence: None,
                }),
            }
        }
        ranked.extend(own.into_iter().enumerate());
    }
    ranked.sort_by_key(|it| it.0);
    let mut places: Vec<Location> = Vec::new();
    for (_, new) in ranked {
        let meets = |old: &&mut Location| old.line <= new.end_line && new.line <= old.end_line;
        match places.iter_mut().find(meets) {
            Some(old) => {
                old.line = old.line.min(new.line);
                old.end_line = old.end_line.max(new.end_line).min(old.line + MAX_LINES - 1);
                old.span = None;
            }
            None => places.push(new),
        }
    }
    places
}

/// A missing statement could as well go among the few like-indented lines above `at`, on `line`.
fn first_line_of_gap(text: &str, at: usize, line: usize) -> usize {
    let margin = |line: &str| line.len() - line.trim_start().len();
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    let own = margin(text[start..].lines().next().unwrap_or_default());
    let above = text[..start].lines().rev().take(GAP_LINES);
    line - above
        .take_while(|it| !it.trim().is_empty() && margin(it) == own)
        .count()
}

/// Several kinds of edit can mend one bug, so the words do not say which kind it was.
fn hint(reason: &Reason, role: Role, is_addition: bool) -> Text {
    match (reason.optional, is_addition) {
        _ if reason.slip == Slip::Identity => Text::fixed(
            "Squares are told apart wrongly here: each square needs one name, whatever the route to it.",
            "여기서 칸을 잘못 구별합니다. 어느 경로로 왔든 같은 칸은 같은 칸으로 다뤄야 합니다.",
        ),
        _ if reason.slip == Slip::Name && role == Role::Cause => reason.why.clone(),
        _ if role == Role::Symptom => Text::fixed(
            "One of the mistakes may be here.",
            "실수 중 하나가 여기에 있을 수 있습니다.",
        ),
        (true, _) => Text::fixed(
            "A piece that has finished can still be chosen here. A judge may accept that.",
            "여기서 이미 도착한 말도 고를 수 있습니다. 채점 서버에서는 이대로 통과할 수도 있습니다.",
        ),
        (false, true) => Text::fixed(
            "Something is missing here.",
            "이 부분에 빠진 것이 있습니다.",
        ),
        (false, false) => Text::fixed("The mistake is here.", "이 부분에 실수가 있습니다."),
    }
}
