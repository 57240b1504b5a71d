//! The square or move that failing games share, and passing games lack.

use std::collections::{BTreeMap, BTreeSet};

use super::super::mistakes::{FINISHING, ROUTE, SCORE};
use super::super::track::{FORTY, Route, TAIL, Track, route_at, square_at};
use super::super::{Case, Square, Yut, words};
use crate::puzzle::mistake::Stage;
use crate::puzzle::probe::{Clue, Evidence, MIN_FAILURES, Observation, Topic};
use crate::text::{Text, josa, text};
use crate::yut::rules::{FINISH, START};

/// Where in a game to look for a feature.
#[derive(Clone, Copy)]
pub(super) enum Plays {
    Best,
    /// Any that one piece could make, given the rolls of its choice.
    Any,
}

impl Plays {
    fn features(self, case: &Case) -> BTreeSet<Feature> {
        if matches!(self, Self::Best) {
            return case
                .moves()
                .flat_map(|made| features(made.from, made.roll))
                .collect();
        }
        let track = Track::right();
        let (mut reached, mut found) = (BTreeSet::from([START]), BTreeSet::new());
        for &roll in case.rolls() {
            for from in reached.clone() {
                let square = square_at(from);
                found.extend(features(square, roll));
                found.extend(
                    TAIL.contains(&square)
                        .then_some(Feature::LeavesBy(square, route_at(from))),
                );
                reached.extend(track.steps(from, roll).last().filter(|&to| to != FINISH));
            }
        }
        found
    }
}

/// Something that a play does, from the most general.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Feature {
    Finishes,
    Overshoots,
    EndsOn(Square),
    Leaves(Square),
    /// A shared square, by the route that the piece came.
    LeavesBy(Square, Route),
    Steps(Square, Square),
    Rolls(Square, u8),
}

/// Those of one move.
fn features(from: Square, roll: u8) -> Vec<Feature> {
    let walked: Vec<Square> = std::iter::once(from)
        .chain((1..=roll).map(|steps| from.after(steps)))
        .collect();
    let end = match from.after(roll) {
        Square::FINISH => Feature::Finishes,
        to => Feature::EndsOn(to),
    };
    let mut features = vec![end, Feature::Leaves(from), Feature::Rolls(from, roll)];
    features.extend(
        walked
            .ends_with(&[Square::FINISH; 2])
            .then_some(Feature::Overshoots),
    );
    let steps = walked.windows(2).filter(|pair| pair[1] != Square::FINISH);
    features.extend(steps.map(|pair| Feature::Steps(pair[0], pair[1])));
    features
}

/// The feature that nearly all of `failures` have, if few of the passes have it.
pub(super) fn shared_feature(
    evidence: &Evidence<'_, Yut>,
    failures: &[&Observation<Case>],
    plays: Plays,
) -> Option<Clue<Case>> {
    let count = |runs: &mut dyn Iterator<Item = &Observation<Case>>| {
        let mut counts: BTreeMap<Feature, usize> = BTreeMap::new();
        for feature in runs.flat_map(|run| plays.features(&run.case)) {
            *counts.entry(feature).or_default() += 1;
        }
        counts
    };
    let (in_failures, in_passes) = (
        count(&mut failures.iter().copied()),
        count(&mut evidence.passes()),
    );
    let (all_failed, all_passed) = (failures.len(), evidence.passes().count());
    let common = in_failures.into_iter().filter(|&(_, failed)| match plays {
        // A game may have several best plays.
        Plays::Best => 10 * failed >= 9 * all_failed,
        Plays::Any => failed == all_failed,
    });
    let with_passes = common.map(|(feature, failed)| {
        (
            in_passes.get(&feature).copied().unwrap_or(0),
            feature,
            failed,
        )
    });
    let (passed, feature, failed) = with_passes.min()?;
    // If many games with the feature pass, it goes with the fault without being it.
    if all_failed.min(all_passed) < MIN_FAILURES || 2 * passed > all_passed.min(failed) {
        return None;
    }
    let showing = failures
        .iter()
        .map(|run| run.case.clone())
        .filter(|case| plays.features(case).contains(&feature));
    let (seen, advice) = match plays {
        Plays::Best => (
            text!(
                "Its answer is too low in {all_failed} games. In {failed} of those the best play {feature}, as it does in only {passed} of the {all_passed} games that it gets right.",
                "답이 정답보다 작은 입력 {all_failed}개 중 {failed}개는 최선의 진행에 {feature} 이동이 있습니다. 맞힌 입력 {all_passed}개 중에서는 {passed}개뿐입니다.";
                feature = feature.words()
            ),
            Text::fixed(
                "Follow that move through your code: is it tried, where does it end, and what does it score?",
                "코드에서 그 이동을 따라가 보세요. 시도는 하는지, 어느 칸에 멈추는지, 몇 점을 얻는지 확인하세요.",
            ),
        ),
        Plays::Any => (
            text!(
                "In all {all_failed} games where it crashes, some play {feature}. That is so in {passed} of the {all_passed} games that it gets right.",
                "런타임 에러가 나는 입력 {all_failed}개에서는 모두 {feature} 이동이 가능합니다. 맞힌 입력 {all_passed}개 중에서는 {passed}개만 그렇습니다.";
                feature = feature.words()
            ),
            Text::fixed(
                "Check the index that such a move reads.",
                "그 이동에서 읽는 인덱스를 확인하세요.",
            ),
        ),
    };
    Some(Clue::new(Topic::Stage(feature.stage()), seen, showing).with_advice(advice))
}

impl Feature {
    fn stage(self) -> &'static Stage {
        match self {
            Self::Finishes | Self::Overshoots | Self::Leaves(FORTY) | Self::LeavesBy(FORTY, _) => {
                &FINISHING
            }
            Self::Rolls(from, roll) if from.after(roll) == Square::FINISH => &FINISHING,
            Self::EndsOn(_) => &SCORE,
            Self::Leaves(_) | Self::LeavesBy(..) | Self::Steps(..) | Self::Rolls(..) => &ROUTE,
        }
    }

    fn words(self) -> Text {
        match self {
            Self::Finishes => Text::fixed("takes a piece to the finish", "도착 칸으로 가는"),
            Self::Overshoots => Text::fixed("overshoots the finish", "도착 칸을 지나치는"),
            Self::EndsOn(to) => {
                text!("ends a move on {to}", "{to}에 멈추는"; to = words::square(to))
            }
            Self::Leaves(from) => {
                text!("moves a piece from {from}", "{from}에서 출발하는"; from = words::square(from))
            }
            Self::LeavesBy(from, route) => {
                text!("moves a piece that came by {route} on from {from}", "{route}로 온 말이 {from}에서 출발하는"; from = words::square(from), route = words::route(route))
            }
            Self::Steps(from, to) => {
                text!("steps from {from} to {to}", "{from}에서 {to}으로 넘어가는"; from = words::square(from), to = words::square(to))
            }
            Self::Rolls(from, roll) => {
                let roll_is = josa(roll, "이", "가");
                text!("plays a {roll} from {from}", "{from}에서 {roll_is} 나와 움직이는"; from = words::square(from))
            }
        }
    }
}
