//! From the statement after which a value is wrong to the few lines that made it so.
//!
//! The statement may be a long `if` or a call. Three things narrow it: a literal whose change makes
//! every game right, a test whose other outcome mends the move, and the code that runs only in the
//! moves that go wrong.

use std::ops::Range;

use super::confirm::{Fault, explained};
use super::games::Games;
use super::roles::RoleGuess;
use super::suspect::Suspect;
use super::{literals, wording};
use crate::catalogue::dice::spectrum::{Ranked, Step};
use crate::check::places::contains;
use crate::check::{Evidence, Strength};
use crate::source::watch::{SiteId, SiteKind, WatchSite};
use crate::text::Text;

/// How much better code elsewhere must go with the wrong moves than the statement's own does.
const MARGIN: f64 = 0.05;

pub(super) struct Narrowed {
    pub(super) locations: Vec<Evidence>,
    /// It goes wrong in special moves only.
    pub(super) is_special: bool,
    /// A change was found that makes every game right.
    pub(super) is_complete: bool,
}

/// Whether the topics that `role` is computed from are seen to be right when it first is not.
fn inputs_are_right(games: &Games, roles: &[RoleGuess], role: &RoleGuess) -> bool {
    let right_moves: usize = games.all.iter().map(|game| game.watched_moves() - 1).sum();
    let is_sound = |other: &&RoleGuess| other.is_best() && 3 * other.agreed >= 2 * right_moves;
    // In how many games the other goes wrong first. Where the role is right, a late fault proves nothing.
    let earlier = |other: &RoleGuess| {
        let pairs = other.first_wrong.iter().zip(&role.first_wrong);
        pairs
            .filter(|(other, own)| other.is_some() && other < own)
            .count()
    };
    let is_right = |topic: &&str| {
        let sound = roles.iter().filter(is_sound);
        let mut sound = sound.filter(|other| games.quantities[other.form.quantity].topic == *topic);
        let is_ahead = |other: &RoleGuess| {
            other.is_known
                && other.agreed >= right_moves
                && earlier(other) == explained(games, role).len()
        };
        !sound.clone().any(is_ahead) && sound.any(|other| earlier(other) == 0)
    };
    games.quantities[role.form.quantity]
        .needs
        .iter()
        .all(is_right)
}

/// Locations in the order of their likelihood. Only the first can be a cause.
struct List<'a> {
    games: &'a Games<'a>,
    locations: Vec<Evidence>,
    may_be_cause: bool,
}

impl List<'_> {
    fn add(&mut self, range: &Range<usize>, text: Text, evidence: Option<Text>) {
        let certainty = if self.locations.is_empty() {
            Strength::Traced
        } else {
            Strength::Involved
        };
        let location = self.games.copy.places.evidence(range, certainty, text);
        self.locations.push(Evidence {
            experiment: evidence,
            ..location
        });
    }

    fn add_tests(&mut self, tests: &[&WatchSite], what: &Text) {
        if let Some(first) = tests.first() {
            let others = tests.iter().filter(|test| test.function == first.function);
            let range = self.games.copy.places.grown(
                first.range.clone(),
                others.map(|test| test.statement.clone()),
            );
            self.add(
                &range,
                wording::wrong_test(what),
                Some(wording::flip_evidence()),
            );
        }
    }
}

/// A statement outside the decision that runs in just the moves that go wrong, and not merely
/// because the value is wrong.
fn occasion<'a>(
    suspect: &Suspect<'a>,
    around: &[Ranked<Step>],
    inside: &[Ranked<Step>],
) -> Option<&'a WatchSite> {
    let least = inside.first().map_or(0.0, |step| step.score) + MARGIN;
    let runs_once = |site: SiteId| {
        let mut periods = suspect
            .wrong
            .iter()
            .map(|&(game, at)| &game.trace.events[suspect.period(game, at)]);
        periods.all(|events| events.iter().filter(|event| event.site == site).count() <= 1)
    };
    let close = around
        .iter()
        .take_while(|step| step.score >= least)
        .map(|step| step.item.0);
    let is_simple = |site: SiteId| {
        matches!(
            suspect.sites[site].kind,
            SiteKind::Written {
                compound: false,
                ..
            } | SiteKind::Reach
        )
    };
    let mut sites = close.filter(|&site| runs_once(site) && is_simple(site));
    let site = sites.next().filter(|&site| !suspect.only_follows(site))?;
    Some(&suspect.sites[site])
}

/// An inner search has no true values to compare with, so its parts are only suspects.
fn add_search(list: &mut List, suspect: &Suspect, fault: &Fault, what: &Text) {
    let tests = suspect.deciding_tests(|game, at| suspect.inner_search(game, at));
    let parts = suspect.parts_of_search();
    let mut tests: Vec<_> = tests.into_iter().map(|test| &suspect.sites[test]).collect();
    tests.reverse();
    let evidence = Some(wording::force_evidence(list.games, fault));
    let own = suspect.with_branch(suspect.site);
    match (parts, tests.is_empty()) {
        (Some([setup, found]), false) => {
            list.add_tests(&tests, what);
            list.add(&setup, wording::sets_up(), None);
            list.add(&found, wording::counts(), None);
            list.add(&own, what.clone(), evidence);
        }
        (parts, _) => {
            list.add(&own, what.clone(), evidence);
            list.add_tests(&tests, what);
            for (range, text) in parts
                .into_iter()
                .flatten()
                .zip([wording::sets_up(), wording::counts()])
            {
                list.add(&range, text, None);
            }
        }
    }
}

/// The statement itself, after any test in another function that decides it.
fn add_statement(
    list: &mut List,
    suspect: &Suspect,
    fault: &Fault,
    inside: &[Ranked<Step>],
    what: &Text,
) -> Range<usize> {
    let places = list.games.copy.places;
    let tests = suspect.deciding_tests(|game, at| suspect.window(game, at));
    let tests = tests.into_iter().map(|test| &suspect.sites[test]);
    let (guards, elsewhere): (Vec<_>, Vec<_>) =
        tests.partition(|test| contains(&suspect.decision, &test.range));
    let mut branches = suspect.branches(inside).into_iter().peekable();
    let is_compound = matches!(suspect.site.kind, SiteKind::Written { compound: true, .. });
    // A statement that only picks a function to call is seldom the one at fault.
    let only_calls = branches
        .peek()
        .is_some_and(|it| !contains(&suspect.site.function, it));
    let own = match is_compound && places.fits(&suspect.site.range) && !only_calls {
        true => suspect.site.range.clone(),
        false => branches
            .next()
            .unwrap_or_else(|| suspect.with_branch(suspect.site)),
    };
    let own = places.grown(
        own,
        guards
            .iter()
            .map(|test| test.range.clone())
            .chain(suspect.follow_ups()),
    );
    // Where a test decides wrongly, what it compares may be what is wrong.
    let own = places.grown(
        own.clone(),
        suspect.inputs(&own).filter(|_| !guards.is_empty()),
    );
    list.add_tests(&elsewhere, what);
    list.add(
        &own,
        what.clone(),
        Some(wording::force_evidence(list.games, fault)),
    );
    if let Some(other) = branches.next() {
        list.add(&other, wording::also_here(), None);
    }
    own
}

pub(super) fn narrow(games: &Games, roles: &[RoleGuess], fault: &Fault) -> Narrowed {
    let (role, sites, places) = (&fault.role, games.copy.sites, games.copy.places);
    let suspect = Suspect::new(games, role);
    let inside = suspect.spectrum(|game, at| suspect.window(game, at));
    let around = suspect.spectrum(|game, at| game.ticks[game.tick_of(at)].clone());
    let is_special = suspect.is_special();
    let what = wording::wrong_value(games, role);
    let ran = inside
        .iter()
        .map(|step| &sites[step.item.0])
        .filter(|site| !matches!(site.kind, SiteKind::Entry | SiteKind::Given(_)));
    let code: Vec<_> = ran.map(|site| site.range.clone()).collect();
    let literal = literals::mending(games, role, &literals::feeding(games, &code));
    let occasion = is_special
        .then(|| occasion(&suspect, &around, &inside))
        .flatten();
    let is_searched = games.quantities[role.form.quantity].is_searched;
    let inputs_are_right = inputs_are_right(games, roles, role);

    let start = suspect.doubtful_start();
    let mut list = List {
        games,
        locations: Vec::new(),
        // Where exchanging two literals does as well, neither place is known to be the one.
        may_be_cause: inputs_are_right && !is_searched && start.is_none() && literal.is_none(),
    };
    if let Some(&[site]) = literal.as_deref() {
        let range = &sites[site].range;
        list.may_be_cause = true;
        let text = wording::wrong_literal(&what, &places.quoted(range));
        list.add(
            range,
            text,
            Some(wording::literal_evidence(games.all.len())),
        );
        list.add(&suspect.site.statement, wording::shows_here(), None);
    } else if is_searched {
        add_search(&mut list, &suspect, fault, &what);
    } else {
        if let Some(site) = occasion {
            let range = places.grown(site.statement.clone(), [site.block.clone()]);
            list.add(&range, wording::only_when(&what), None);
            let (game, at) = suspect.wrong[0];
            if let Some(call) = suspect
                .caller(game, at, &site.function)
                .filter(|_| site.function != suspect.site.function)
            {
                list.add(&call, wording::shows_here(), None);
            }
        }
        if let Some(header) = suspect.lost_copy() {
            list.add(&header, wording::lost_copy(&what), None);
        }
        let own = add_statement(&mut list, &suspect, fault, &inside, &what);
        if let Some(&[first, second]) = literal.as_deref() {
            let range = places.grown(sites[first].range.clone(), [sites[second].range.clone()]);
            list.add(&range, wording::exchanged_literals(), None);
        } else if let Some(start) = start {
            list.add(&start, wording::starts_here(), None);
        } else if let Some(input) = suspect.inputs(&own).filter(|_| !inputs_are_right) {
            list.add(&input, wording::feeds(), None);
        }
        if let Some(table) = literals::table(games, role, &own) {
            list.add(&table, wording::table(), None);
        }
    }
    Narrowed {
        locations: list.locations,
        is_special,
        is_complete: literal.is_some(),
    }
}

pub(super) fn plain(games: &Games, fault: &Fault) -> Narrowed {
    let site = &games.copy.sites[fault.role.site()];
    let e = Evidence {
        experiment: Some(wording::force_evidence(games, fault)),
        ..games.copy.places.evidence(
            &site.range,
            Strength::Traced,
            wording::wrong_value(games, &fault.role),
        )
    };
    Narrowed {
        locations: vec![e],
        is_special: false,
        is_complete: false,
    }
}
