//! Finds state that one choice leaves changed for the next: a missing or wrong undo.
//!
//! A play that comes out right is followed again with detours: at each move the earlier choices are
//! made and taken back first. If it now comes out wrong, some variable differs as the chosen pass begins.

use std::collections::BTreeSet;

use super::guided::{Followed, Guided, Order, TRACED, Way};
use super::wording;
use crate::check::{Evidence, Strength};
use crate::source::watch::{Event, Force, SiteId, SiteKind, Trace, WatchSite, When};

/// Plays to try when another fault has been found already.
const FEW_PLAYS: usize = 16;
const EXAMINED_PLAYS: usize = 3;
const DETOURS: Way<'static> = Way {
    traced: false,
    detours: true,
    ..TRACED
};

/// A variable as the chosen pass of one move begins: without detours, and with them.
struct Pair<'a> {
    plain: &'a Event,
    detoured: &'a Event,
}

/// Which pass of the loop, counted from 1 with detours, is the chosen one at each move.
fn chosen_passes(followed: &Followed) -> Vec<usize> {
    let (moves, mut passes) = (&followed.play.moves, 0);
    let pass = |(number, played): (usize, &super::plays::PlayedMove)| {
        passes += if number + 1 == moves.len() {
            1
        } else {
            played.choice as usize + 1
        };
        passes
    };
    moves.iter().enumerate().map(pass).collect()
}

fn pairs<'a>(followed: &'a Followed, detoured: &'a Trace, site: SiteId) -> Vec<Pair<'a>> {
    let pair = |(plain, pass)| {
        let detoured = detoured.visits(site).find(|event| event.visit == pass)?;
        Some(Pair { plain, detoured })
    };
    followed
        .seen
        .trace
        .visits(site)
        .zip(chosen_passes(followed))
        .map_while(pair)
        .collect()
}

/// Forces that give the variable, at each chosen pass, what it holds without detours.
fn restoring(followed: &Followed, detoured: &Trace, site: SiteId) -> Vec<Force> {
    let plain: Vec<_> = followed.seen.trace.visits(site).collect();
    let first = plain.first().map_or(&[][..], |event| &event.values);
    let changes = |event: &Event| {
        (0..first.len())
            .filter(|&leaf| event.values.get(leaf) != first.get(leaf))
            .collect::<Vec<_>>()
    };
    let varying: BTreeSet<_> = plain
        .iter()
        .copied()
        .chain(detoured.visits(site))
        .flat_map(changes)
        .collect();
    let mut forces = Vec::new();
    for (event, pass) in plain.into_iter().zip(chosen_passes(followed)) {
        let force = |&leaf| {
            Some(Force {
                site,
                when: When::Visit(pass),
                leaf,
                value: *event.values.get(leaf)?,
            })
        };
        forces.extend(varying.iter().filter_map(force));
    }
    forces
}

fn leak(guided: &Guided, followed: &Followed) -> Option<Vec<Evidence>> {
    let (sites, places) = (guided.copy.sites, guided.copy.places);
    let guide = &sites[guided.guide];
    let trace = guided
        .run(
            &followed.play,
            Way {
                detours: true,
                ..TRACED
            },
        )
        .trace;
    let differing = |site: SiteId| {
        let is_kept = matches!(sites[site].kind, SiteKind::Kept(_))
            && sites[site].statement == guide.statement;
        let pairs = if is_kept {
            pairs(followed, &trace, site)
        } else {
            Vec::new()
        };
        pairs
            .into_iter()
            .find(|pair| pair.plain.values != pair.detoured.values)
    };
    let mut suspects: Vec<_> = (0..sites.len()).filter_map(differing).collect();
    suspects.sort_by_key(|pair| pair.detoured.visit);
    let restores = |pair: &Pair| {
        let forces = &restoring(followed, &trace, pair.plain.site);
        guided.is_right(&followed.play, Way { forces, ..DETOURS })
    };
    let pair = guided
        .copy
        .lab
        .filter(suspects, restores)
        .into_iter()
        .next()?;
    let name = &sites[pair.plain.site].variable()?.name;

    // The detour that changed it is the last one to begin with the variable as it should be.
    let passes = trace.ticks(guided.guide);
    let before = trace.visits(pair.plain.site).take(pair.detoured.visit - 1);
    let spoiling = before
        .filter(|event| event.values == pair.plain.values)
        .last()
        .map_or(pair.detoured.visit - 1, |event| event.visit);
    let ran: Vec<&WatchSite> = trace.events[passes.get(spoiling)?.clone()]
        .iter()
        .map(|event| &sites[event.site])
        .collect();
    let is_simple = |site: &&&WatchSite| {
        matches!(
            site.kind,
            SiteKind::Reach
                | SiteKind::Written {
                    compound: false,
                    ..
                }
        )
    };
    let in_loop: Vec<_> = ran
        .iter()
        .filter(is_simple)
        .filter(|site| site.is_within(&guide.statement))
        .collect();
    let call = in_loop
        .iter()
        .rposition(|site| site.recurses)
        .unwrap_or(in_loop.len().checked_sub(1)?);
    let writes = ran.iter().filter(is_simple).filter(|site| {
        !site.recurses
            && site
                .variable()
                .is_some_and(|variable| variable.name == *name)
    });
    let write = writes.map(|site| site.statement.clone()).next();
    let after_call = in_loop[call..].iter().map(|site| site.statement.clone());
    let undo = places.grown(
        in_loop[call].statement.clone(),
        after_call.chain(write.clone()),
    );
    let text = wording::not_restored(name, &pair.plain.values, &pair.detoured.values);
    let cause = Evidence {
        experiment: Some(wording::restore_evidence(name)),
        ..places.evidence(&undo, Strength::Traced, text)
    };
    let write =
        write.map(|range| places.evidence(&range, Strength::Involved, wording::changed_here(name)));
    Some(std::iter::once(cause).chain(write).collect())
}

/// The statement with which the loop ends before it comes to the chosen pass.
fn early_end(guided: &Guided, followed: &Followed) -> Option<Evidence> {
    let sites = guided.copy.sites;
    let trace = guided
        .run(
            &followed.play,
            Way {
                detours: true,
                ..TRACED
            },
        )
        .trace;
    let passes = trace.ticks(guided.guide);
    let (made, chosen) = (passes.len() - 1, chosen_passes(followed));
    if followed.play.breach().is_some() || chosen.contains(&made) {
        return None;
    }
    let mut last_pass = trace.events[passes[made].clone()]
        .iter()
        .map(|event| &sites[event.site]);
    let leaves = |site: &&WatchSite| {
        let word = guided
            .copy
            .places
            .text(&site.range)
            .split([' ', ';'])
            .next();
        site.is_within(&sites[guided.guide].statement) && matches!(word, Some("return" | "break"))
    };
    let jump = last_pass.find(leaves)?;
    Some(
        guided
            .copy
            .places
            .evidence(&jump.range, Strength::Involved, wording::ends_early()),
    )
}

pub(super) fn locate(guided: &Guided, thoroughly: bool) -> Vec<Evidence> {
    if guided.order != Order::Nested || guided.fixed > 0 {
        return Vec::new();
    }
    let mut right: Vec<_> = guided.followed.iter().filter(|one| one.is_right).collect();
    right.sort_by_key(|one| one.play.breach().is_some());
    let (few, rest) = right.split_at(FEW_PLAYS.min(right.len()));
    for plays in [few, rest].into_iter().take(1 + usize::from(thoroughly)) {
        let spoilt = guided
            .copy
            .lab
            .filter(plays.to_vec(), |one| !guided.is_right(&one.play, DETOURS));
        let explain =
            |one: &&Followed| leak(guided, one).or_else(|| Some(vec![early_end(guided, one)?]));
        if let Some(locations) = spoilt.iter().take(EXAMINED_PLAYS).find_map(explain) {
            return locations;
        }
    }
    Vec::new()
}
