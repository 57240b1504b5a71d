//! Says what went wrong in the learner's own names and numbers.

use std::collections::BTreeSet;

use super::confirm::{Fault, explained};
use super::games::Games;
use super::roles::{Leaf, RoleGuess};
use super::truth::Encoding;
use crate::check::{WatchedValue, WatchedVariable};
use crate::source::watch::{Event, SiteId};
use crate::text::{Text, ordinal, printable, text};

fn name(games: &Games, site: SiteId) -> String {
    let variable = games.copy.sites[site].variable();
    printable(variable.map_or("", |variable| &variable.name))
}

fn numbers(values: &[i64]) -> String {
    match values {
        [only] => only.to_string(),
        _ => format!("{values:?}"),
    }
}

/// A value, with what it stands for if it is a name.
fn shown(games: &Games, role: &RoleGuess, values: &[i64]) -> Text {
    let written = numbers(values);
    let symbol = role
        .form
        .code
        .symbols
        .iter()
        .position(|&symbol| values == [symbol]);
    match (&games.quantities[role.form.quantity].encoding, symbol) {
        (Encoding::Named(names), Some(at)) => {
            text!("{written} ({name})", "{written}({name})"; name = names[at])
        }
        _ => text!("{written}", "{written}"),
    }
}

/// The first wrong value of `role`: in the report's input if it shows there.
pub(super) fn wrong_value(games: &Games, role: &RoleGuess) -> Text {
    let explained = explained(games, role);
    let Some(&(game, at)) = explained
        .iter()
        .min_by_key(|(game, at)| (!game.is_shown, *at))
    else {
        return Text::default();
    };
    let (event, tick) = (&game.trace.events[at], game.tick_of(at));
    let number = tick
        .saturating_add_signed(role.form.lead)
        .clamp(1, game.move_count());
    let nth = ordinal(number as u64);
    let happening = &game.states[number].event;
    let when = match game.is_shown {
        true => {
            text!("At move {number} ({event})", "{nth} 이동({event})에서"; event = happening)
        }
        false => {
            text!("On another input, at move {number} ({event})", "다른 입력의 {nth} 이동({event})에서"; event = happening)
        }
    };
    let name = name(games, event.site);
    if role.has_repeats() {
        return text!(
            "{when}, your `{name}` ({meaning}) goes wrong here.",
            "{when} `{name}`({meaning})의 값이 여기서 틀립니다.";
            when = when,
            meaning = games.quantities[role.form.quantity].meaning
        );
    }
    let meaning = &games.quantities[role.form.quantity].meaning;
    let (got, expected) = (&event.values, role.corrected(game, event, tick));
    match role.leaves[..] {
        // The other numbers of a struct or a list, such as faces beside a heading, are beside the point.
        [Leaf { index, .. }] if got.len() > index.max(1) => text!(
            "{when}, one number in your `{name}` ({meaning}) is {got} here. It should be {expected}.",
            "{when} `{name}`에 든 값 하나({meaning})가 여기서 틀립니다. 맞는 값은 {expected}인데 실제로는 {got}입니다.";
            when = when,
            meaning = meaning,
            got = shown(games, role, &got[index..=index]),
            expected = shown(games, role, &expected[index..=index])
        ),
        _ => text!(
            "{when}, your `{name}` ({meaning}) is {got} here. It should be {expected}.",
            "{when} `{name}`({meaning})의 값이 여기서 틀립니다. 맞는 값은 {expected}인데 실제로는 {got}입니다.";
            when = when,
            meaning = meaning,
            got = shown(games, role, got),
            expected = shown(games, role, &expected)
        ),
    }
}

pub(super) fn force_evidence(games: &Games, fault: &Fault) -> Text {
    // One quantity may be spread over several variables, and all of them were forced.
    let leaves = fault.role.leaves.iter();
    let names: BTreeSet<_> = leaves.map(|leaf| name(games, leaf.site)).collect();
    let name = Vec::from_iter(names).join("`, `");
    let (mended, inputs) = (fault.mended, games.all.len());
    match fault.is_complete {
        true => text!(
            "With `{name}` set right at this point, your program is right on all {inputs} inputs tried.",
            "여기서 `{name}` 값을 바로잡으면 시험한 입력 {inputs}개에서 모두 답이 맞습니다."
        ),
        false => text!(
            "With `{name}` set right at this point, the first wrong move comes out right on {mended} inputs. Another fault remains.",
            "여기서 `{name}` 값을 바로잡으면 입력 {mended}개에서 처음 틀렸던 이동이 맞게 됩니다. 틀린 곳이 더 남아 있습니다."
        ),
    }
}

/// For each topic, the variables that fit it best, through the report's input.
pub(super) fn watched(
    games: &Games,
    roles: &[RoleGuess],
    fault: Option<&Fault>,
) -> Vec<WatchedVariable> {
    let Some(game) = games.all.iter().find(|game| game.is_shown) else {
        return Vec::new();
    };
    let about = |role: &RoleGuess| &games.quantities[role.form.quantity];
    let is_sound =
        |role: &&RoleGuess| role.is_best() && role.score >= 3 * games.all.len() * role.leaves.len();
    let mut sound: Vec<_> = roles
        .iter()
        .filter(is_sound)
        .filter(|role| about(role).shown && role.form.lead == 0)
        .collect();
    sound.sort_by_key(|role| std::cmp::Reverse(role.score));
    let (mut topics, mut watched) = (Vec::new(), Vec::new());
    for role in fault.map(|fault| &fault.role).into_iter().chain(sound) {
        if topics.contains(&about(role).topic) || role.has_repeats() {
            continue;
        }
        topics.push(about(role).topic);
        let mut sites: Vec<_> = role.leaves.iter().map(|leaf| leaf.site).collect();
        sites.dedup();
        for site in sites {
            let visits = game.trace.events.iter().enumerate().filter(|(at, event)| {
                event.site == site && (1..=game.watched_moves()).contains(&game.tick_of(*at))
            });
            let value = |(at, event): (usize, &Event)| WatchedValue {
                move_number: game.tick_of(at).saturating_add_signed(role.form.lead) as u64,
                got: numbers(&event.values),
                expected: numbers(&role.corrected(game, event, game.tick_of(at))),
            };
            watched.push(WatchedVariable {
                name: name(games, site),
                meaning: about(role).meaning.clone(),
                values: visits.map(value).collect(),
            });
        }
    }
    watched.retain(|variable| !variable.values.is_empty());
    watched
}
