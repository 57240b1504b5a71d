//! Yut's part in a diagnosis: what a program's failures have in common.
//!
//! An answer that is too high comes from a play that the rules forbid or score less. One that is
//! too low means that the program cannot make the best play, so every such failure's best play
//! holds the move that it gets wrong.

mod features;

use std::collections::BTreeMap;

use rand::RngExt;

use super::divergence::{Step, compare};
use super::generate::{game, search_size};
use super::mistakes::{BLOCKING, Mistake, SCORE};
use super::track::FORTY;
use super::{Case, Square, Yut, words};
use crate::puzzle::Rng;
use crate::puzzle::mistake::{Catalogued, Prediction};
use crate::puzzle::probe::{
    BATCH, Clue, Diagnosable, Evidence, MIN_FAILURES, Observation, Outcome, Topic,
};
use crate::text::{Text, text};
use crate::yut::all_games::ROLLS;
use features::{Plays, shared_feature};

/// Failures to have before looking for what they share.
const ENOUGH_FAILURES: usize = 12;
/// Inputs that one probe may run; half as many for a slow program.
const PROBE_RUNS: usize = 40;

type Run = Observation<Case>;

impl Diagnosable for Yut {
    const MINOR_MISTAKE: Option<&'static str> = Some("finished-piece-moves");
    const RULES_COST: u64 = 2000;

    fn play_cost(_case: &Case) -> u64 {
        4000
    }

    fn run_cost(case: &Case) -> u64 {
        search_size(case)
    }

    fn nearby(self, case: &Case, rng: &mut Rng) -> Case {
        let mut rolls = case.rolls().to_vec();
        rolls.resize(ROLLS, 1);
        for _ in 0..rng.random_range(1..=2) {
            let (one, other) = (rng.random_range(0..ROLLS), rng.random_range(0..ROLLS));
            match rng.random_range(0..3) {
                0 => rolls.swap(one, other),
                // The later of two, since changing an early roll changes everything after it.
                _ => rolls[one.max(other)] = rng.random_range(1..=5),
            }
        }
        game(&rolls)
    }

    fn divergence(self, mistakes: &[Mistake], case: &Case) -> Option<(u64, Text)> {
        compare(mistakes, case)
            .divergence
            .map(|found| (found.at_move as u64, found.how))
    }

    fn probe(evidence: &mut Evidence<'_, Self>, _counterexample: &Case) -> Option<Clue<Case>> {
        if evidence.failures().any(|run| run.outcome == Outcome::Crash) {
            return crashes(evidence);
        }
        if let Some(clue) = no_play(evidence).or_else(|| beyond_any_play(evidence)) {
            return Some(clue);
        }
        gather_failures(evidence);
        let telling = evidence
            .failures()
            .filter(|run| run.telling_answer().is_some());
        let (high, low): (Vec<&Run>, Vec<_>) =
            telling.partition(|run| run.telling_answer() > Some(run.expected));
        if low.is_empty() {
            shared_square(evidence, &high)
        } else {
            shared_feature(evidence, &low, Plays::Best)
        }
    }
}

fn probe_runs(evidence: &Evidence<'_, Yut>) -> usize {
    if evidence.is_slow() {
        PROBE_RUNS / 2
    } else {
        PROBE_RUNS
    }
}

/// The neighbours of failing games often fail too.
fn gather_failures(evidence: &mut Evidence<'_, Yut>) {
    for _ in 0..probe_runs(evidence) / BATCH {
        let failures: Vec<Case> = evidence.failures().map(|run| run.case.clone()).collect();
        if failures.len() < ENOUGH_FAILURES {
            let seeds = failures.iter().cycle().take(BATCH);
            let near: Vec<Case> = seeds
                .map(|case| evidence.puzzle.nearby(case, &mut evidence.rng))
                .collect();
            evidence.run(&near);
        }
    }
}

/// The failures whose answer passes `test`.
fn answering(evidence: &Evidence<'_, Yut>, test: impl Fn(i128) -> bool) -> Vec<Case> {
    let passes = |run: &&Run| matches!(run.outcome, Outcome::Answer(got) if test(got));
    evidence
        .failures()
        .filter(passes)
        .map(|run| run.case.clone())
        .collect()
}

/// Most wrong answers are still the value that the best total began as.
fn no_play(evidence: &Evidence<'_, Yut>) -> Option<Clue<Case>> {
    let cases = answering(evidence, |got| got <= 0);
    let Outcome::Answer(printed) = evidence.on(cases.first()?)?.outcome else {
        return None;
    };
    let cases = answering(evidence, |got| got == printed);
    let (count, all) = (cases.len(), evidence.runs().len());
    let summary = Text::fixed("finds no play to the end", "끝까지 가는 경우를 찾지 못함");
    let seen = text!(
        "On {count} of {all} inputs it prints {printed}, as if no play ever reached the tenth roll.",
        "입력 {all}개 중 {count}개에서, 열 번째 턴까지 가는 경우가 하나도 없는 것처럼 {printed}만 출력합니다."
    );
    let advice = Text::fixed(
        "Find what cuts every play short. After each recursive call, all that the move changed must be undone; and a piece that cannot move must be skipped with continue, not return.",
        "모든 경우가 도중에 끊기는 이유를 찾아보세요. 재귀 호출에서 돌아오면 그 이동이 바꾼 것을 모두 되돌려야 하고, 움직일 수 없는 말은 return이 아니라 continue로 건너뛰어야 합니다.",
    );
    (count >= MIN_FAILURES && 2 * count >= evidence.failures().count())
        .then(|| Clue::new(Topic::Fact(summary), seen, cases).with_advice(advice))
}

/// No route, block or finish can make ten moves worth more than ten 40s.
fn beyond_any_play(evidence: &mut Evidence<'_, Yut>) -> Option<Clue<Case>> {
    let most = ROLLS as i128 * i128::from(FORTY.number());
    let cases = answering(evidence, |got| got > most);
    let (count, all) = (cases.len(), evidence.runs().len());
    let seen = text!(
        "{count} of its {all} answers are above {most}, more than ten moves can score.",
        "답 {all}개 중 {count}개가, 열 번의 이동으로는 얻을 수 없는 {most}점을 넘습니다."
    );
    if count < MIN_FAILURES {
        return None;
    }
    // With ten 1s no piece gets near the end of a table, so only the adding can be at fault.
    let plainest = evidence.run_one(&game(&[1; ROLLS]))?;
    Some(if plainest.telling_answer() > Some(plainest.expected) {
        Clue::new(Topic::Stage(&SCORE), seen, cases).with_advice(Text::fixed(
            "Check that the sum is undone after each recursive call, and that a move adds only the square where it ends.",
            "재귀 호출에서 돌아온 뒤 합계를 되돌리는지, 이동을 마친 칸에 적힌 수만 더하는지 확인하세요.",
        ))
    } else {
        let summary = Text::fixed("impossibly high answers", "나올 수 없는 큰 답");
        Clue::new(Topic::Fact(summary), seen, cases).with_advice(Text::fixed(
            "It is not too high on ten 1s, where no piece gets far. See whether a piece at or past the finish makes it read outside a table.",
            "말이 멀리 가지 못하는 입력(1이 열 개)에서는 그렇지 않습니다. 도착했거나 도착 칸을 지나친 말 때문에 배열 밖을 읽지 않는지 확인하세요.",
        ))
    })
}

/// Too high, yet never above what sharing squares would give: some block is missed.
fn shared_square(evidence: &Evidence<'_, Yut>, high: &[&Run]) -> Option<Clue<Case>> {
    let no_blocking = Yut::listed().find(|mistake| mistake.kind.name == "no-blocking")?;
    let rules = evidence.puzzle.rules(&[no_blocking]);
    let is_within = |run: &&Run| match Yut::play(&rules, &run.case) {
        Prediction::Answer(sharing) => run.telling_answer() <= Some(sharing),
        Prediction::Undefined => false,
    };
    if high.len() < MIN_FAILURES || !high.iter().all(is_within) {
        return None;
    }
    let mut by_square: BTreeMap<Square, Vec<Case>> = BTreeMap::new();
    for run in high {
        let comparison = compare(&[no_blocking], &run.case);
        let step = comparison
            .divergence
            .and_then(|found| comparison.wrong.get(found.at_move - 1));
        if let Some(Step::Moved { played, .. }) = step {
            by_square
                .entry(played.to)
                .or_default()
                .push(run.case.clone());
        }
    }
    let all = high.len();
    let seen = text!(
        "All {all} wrong answers are in games where two pieces on one square would pay, and none is too high by more than that would give.",
        "틀린 답 {all}개는 모두 말을 겹쳐 놓으면 이득인 입력에서 나왔고, 그 이득을 넘지 않는 만큼만 큽니다."
    );
    let mut clue = Clue::new(
        Topic::Stage(&BLOCKING),
        seen,
        high.iter().map(|run| run.case.clone()),
    );
    if let Some((square, cases)) = by_square
        .into_iter()
        .find(|(_, cases)| 3 * cases.len() >= 2 * all)
    {
        let count = cases.len();
        clue.seen.push(text!(
            "In {count} of them, that square is {square}.",
            "그중 {count}개에서 겹치는 곳은 {square}입니다.";
            square = words::square(square)
        ));
        clue.shown_by = cases;
    }
    Some(clue.with_advice(Text::fixed(
        "On this input, print the play that gives your answer, and look for two pieces on one square.",
        "이 입력에서 최댓값이 나온 경우의 이동을 출력해 보고, 두 말이 한 칸에 놓이는 곳을 찾아보세요.",
    )))
}

/// A search tries every play, so it crashes as soon as any play makes the fatal move. With large
/// rolls some play makes every move; games of small ones tell the moves apart.
fn crashes(evidence: &mut Evidence<'_, Yut>) -> Option<Clue<Case>> {
    let small_rolls = (0..probe_runs(evidence)).map(|number| {
        let mut rolls = [1; ROLLS];
        for _ in 0..=number % 4 {
            rolls[evidence.rng.random_range(0..ROLLS)] = evidence.rng.random_range(2..=5);
        }
        game(&rolls)
    });
    let small_rolls: Vec<Case> = small_rolls.collect();
    evidence.run(&small_rolls);
    let crashed: Vec<&Run> = evidence
        .failures()
        .filter(|run| run.outcome == Outcome::Crash)
        .collect();
    shared_feature(evidence, &crashed, Plays::Any)
}
