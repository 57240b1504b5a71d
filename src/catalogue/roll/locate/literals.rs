//! Looks for a table entry or a first value whose change makes every game right.

use std::collections::BTreeSet;
use std::ops::Range;

use super::confirm::explained;
use super::games::Games;
use super::roles::RoleGuess;
use crate::source::watch::{Force, SiteId, SiteKind, When};

const MAX_TRIED: usize = 40;
/// A table has at least an entry for each heading.
const LEAST_TABLE: usize = 4;
/// What a first value outside a table is tried as: a heading, a row, a face or a count.
const SMALL_VALUES: Range<i64> = 0..4;

/// A number in the source that the program has used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Literal<'a> {
    pub(super) site: SiteId,
    pub(super) owner: &'a str,
    value: i64,
}

/// The literals of the variables that `code` mentions.
pub(super) fn feeding<'a>(games: &'a Games, code: &[Range<usize>]) -> Vec<Literal<'a>> {
    let mut literals = BTreeSet::new();
    for event in games.all.iter().flat_map(|game| &game.trace.events) {
        if let (SiteKind::Literal { owner: Some(owner) }, &[value]) =
            (&games.copy.sites[event.site].kind, &event.values[..])
        {
            literals.insert(Literal {
                site: event.site,
                owner,
                value,
            });
        }
    }
    literals.retain(|literal| {
        code.iter()
            .any(|range| games.copy.places.mentions(range, literal.owner))
    });
    literals.into_iter().collect()
}

/// The declaration of a table that `code` reads, other than the wrong variable itself.
pub(super) fn table(games: &Games, role: &RoleGuess, code: &Range<usize>) -> Option<Range<usize>> {
    let sites = games.copy.sites;
    let own = &sites[role.site()].variable()?.name;
    let literals = feeding(games, std::slice::from_ref(code));
    let statement = |literal: &Literal| &sites[literal.site].statement;
    let size = |literal: &Literal| {
        literals
            .iter()
            .filter(|other| other.owner == literal.owner && statement(other) == statement(literal))
            .count()
    };
    let mut tables = literals
        .iter()
        .filter(|literal| literal.owner != own && size(literal) >= LEAST_TABLE);
    let first = statement(tables.next()?).clone();
    Some(
        games
            .copy
            .places
            .grown(first, tables.map(|literal| statement(literal).clone())),
    )
}

/// The wrong values that `role` first shows, each with the right one.
fn errors(games: &Games, role: &RoleGuess) -> BTreeSet<(i64, i64)> {
    let mut errors = BTreeSet::new();
    for (game, at) in explained(games, role) {
        let event = &game.trace.events[at];
        for leaf in role.leaves.iter().filter(|leaf| leaf.site == event.site) {
            let expected = role.form.expected(game, game.tick_of(at), leaf.field);
            errors.extend(event.values.get(leaf.index).copied().zip(expected));
        }
    }
    errors.retain(|(got, expected)| got != expected);
    errors
}

/// The sites of one literal to change, or of two to exchange.
pub(super) fn mending(
    games: &Games,
    role: &RoleGuess,
    literals: &[Literal],
) -> Option<Vec<SiteId>> {
    let mut changes = BTreeSet::<(usize, Vec<(SiteId, i64)>)>::new();
    let errors = errors(games, role);
    for literal in literals {
        let table: Vec<_> = literals
            .iter()
            .filter(|other| other.owner == literal.owner)
            .collect();
        for &(got, expected) in &errors {
            // The literal may be the value itself, or a step that is added to it.
            let stepped = literal.value.saturating_add(expected.saturating_sub(got));
            if literal.value == got {
                changes.insert((0, vec![(literal.site, expected)]));
                let partners = table.iter().filter(|other| other.value == expected);
                changes.extend(
                    partners.map(|other| (2, vec![(literal.site, expected), (other.site, got)])),
                );
            } else if table.len() < LEAST_TABLE {
                changes.insert((1, vec![(literal.site, expected)]));
            } else if [literal.value, stepped]
                .iter()
                .all(|step| (-1..=1).contains(step))
            {
                changes.insert((3, vec![(literal.site, stepped)]));
            }
        }
        if table.len() < LEAST_TABLE {
            let others = SMALL_VALUES.filter(|&value| value != literal.value);
            changes.extend(others.map(|value| (1, vec![(literal.site, value)])));
        }
    }
    let mends_all = |change: &Vec<(SiteId, i64)>| {
        let force = |&(site, value)| Force {
            site,
            when: When::Always,
            leaf: 0,
            value,
        };
        let forces: Vec<_> = change.iter().map(force).collect();
        let mut failing_first = games
            .failing()
            .chain(games.all.iter().filter(|game| game.wrong_move.is_none()));
        failing_first.all(|game| games.is_right(game, game.move_count(), &forces))
    };
    let changes = changes
        .into_iter()
        .map(|(_, change)| change)
        .take(MAX_TRIED)
        .collect();
    let found = games
        .copy
        .lab
        .filter(changes, mends_all)
        .into_iter()
        .next()?;
    Some(found.into_iter().map(|(site, _)| site).collect())
}
