//! What the traces and a few more runs show of a statement whose value is wrong.

use std::collections::BTreeSet;
use std::ops::Range;

use super::confirm::explained;
use super::games::{Game, Games};
use super::roles::RoleGuess;
use crate::catalogue::dice::spectrum::{self, Ranked, Step};
use crate::check::places::contains;
use crate::source::watch::{Force, SiteId, SiteKind, WatchSite};

/// Flips are tried on this many games, and this many in each.
const FLIPPED_GAMES: usize = 4;
const MAX_FLIPS: usize = 60;
/// How closely code must go with the wrong moves to be named for that alone.
const CLOSE: f64 = 0.85;

/// A wrong statement, and the moves in which it first goes wrong.
pub(super) struct Suspect<'a> {
    pub(super) games: &'a Games<'a>,
    pub(super) sites: &'a [WatchSite],
    pub(super) role: &'a RoleGuess,
    pub(super) site: &'a WatchSite,
    /// The outermost statement of the move that holds the site and writes the same variable.
    pub(super) decision: Range<usize>,
    pub(super) wrong: Vec<(&'a Game, usize)>,
}

impl<'a> Suspect<'a> {
    pub(super) fn new(games: &'a Games<'a>, role: &'a RoleGuess) -> Self {
        let sites = games.copy.sites;
        let site = &sites[role.site()];
        let clock = games.clock.map(|clock| &sites[clock]);
        let around = sites.iter().filter(|other| {
            matches!(other.kind, SiteKind::Written { .. })
                && site.is_within(&other.range)
                && !clock.is_some_and(|clock| clock.is_within(&other.range))
        });
        let outermost = around.max_by_key(|other| other.range.len()).unwrap_or(site);
        Self {
            games,
            sites,
            role,
            site,
            decision: outermost.range.clone(),
            wrong: explained(games, role),
        }
    }

    /// The events of the decision that led up to event `at`, its calls included.
    pub(super) fn window(&self, game: &Game, at: usize) -> Range<usize> {
        let is_before = |&event: &usize| {
            let site = &self.sites[game.trace.events[event].site];
            site.function == self.site.function && !site.is_within(&self.decision)
        };
        (0..at).rev().find(is_before).map_or(0, |before| before + 1)..at + 1
    }

    /// The events of one whole move that ends with event `at`.
    pub(super) fn period(&self, game: &Game, at: usize) -> Range<usize> {
        game.ticks[game.tick_of(at)].start..at + 1
    }

    /// Whether `site` runs only because the value is wrong. A block that then sets the variable
    /// right is more than that: it comes too late.
    pub(super) fn only_follows(&self, site: SiteId) -> bool {
        let name = |site: SiteId| self.sites[site].variable().map(|it| &it.name);
        self.wrong.first().is_some_and(|&(game, at)| {
            let (events, tick) = (&game.trace.events, game.tick_of(at));
            let right = self.role.corrected(game, &events[at], tick);
            let is_late = events[at..game.ticks[tick].end].iter().any(|event| {
                let writer = &self.sites[event.site];
                name(event.site) == name(events[at].site)
                    && writer.is_within(&self.sites[site].block)
                    && event.values == right
            });
            !is_late
                && !self
                    .games
                    .still_runs(game, at, &self.role.forces(game), site)
        })
    }

    /// Ranks what happens before the site is first wrong, against what happens before it is right.
    pub(super) fn spectrum(
        &self,
        span: impl Fn(&Game, usize) -> Range<usize>,
    ) -> Vec<Ranked<Step>> {
        let steps =
            |game: &Game, at| spectrum::steps(&game.trace.events[span(game, at)], self.sites);
        let wrong: Vec<_> = self
            .wrong
            .iter()
            .map(|&(game, at)| steps(game, at))
            .collect();
        let mut right = Vec::new();
        for (game, first_wrong) in self.games.all.iter().zip(&self.role.first_wrong) {
            let end =
                first_wrong.map_or(game.watched_end(), |at| game.ticks[game.tick_of(at)].start);
            let visits = (game.ticks[0].end..end)
                .filter(|&at| game.trace.events[at].site == self.role.site());
            right.extend(visits.map(|at| steps(game, at)));
        }
        spectrum::rank(&wrong, &right)
    }

    /// The tests of the statements in which one flipped outcome mends each game that is tried.
    pub(super) fn deciding_tests(
        &self,
        span: impl Fn(&Game, usize) -> Range<usize>,
    ) -> Vec<SiteId> {
        let mut wrong = self.wrong.clone();
        wrong.sort_by_key(|&(game, at)| span(game, at).len());
        let mut deciding: Option<BTreeSet<SiteId>> = None;
        let statement = |site: SiteId| &self.sites[site].statement;
        for (game, at) in wrong.into_iter().take(FLIPPED_GAMES) {
            let still_open = |site| {
                (deciding.as_ref()).is_none_or(|known| {
                    known
                        .iter()
                        .any(|&other| statement(other) == statement(site))
                })
            };
            let events = game.trace.events[span(game, at)].iter().rev();
            let tests = events.filter(|event| {
                self.sites[event.site].kind == SiteKind::Test && still_open(event.site)
            });
            let flips = tests.take(MAX_FLIPS).map(Force::flipping).collect();
            let mending = self
                .games
                .copy
                .lab
                .filter(flips, |&flip| self.games.mends(game, &[flip]));
            deciding = Some(mending.iter().map(|flip| flip.site).collect());
        }
        deciding.into_iter().flatten().collect()
    }

    /// A statement with those beside it that work on the same variables, and the test that leads to them.
    pub(super) fn with_branch(&self, site: &WatchSite) -> Range<usize> {
        let places = self.games.copy.places;
        let is_branch =
            contains(&self.decision, &site.block) || site.function != self.site.function;
        let beside = self.sites.iter().filter(|other| {
            other.block == site.block
                && matches!(other.kind, SiteKind::Written { .. })
                && (is_branch || other.variable() == site.variable())
        });
        let mut beside: Vec<_> = beside.map(|other| other.statement.clone()).collect();
        beside.sort_by_key(|range| range.start.abs_diff(site.statement.start));
        if !is_branch {
            beside.retain(|range| {
                range.start <= site.statement.start
                    && places.line(&site.statement) - places.line(range) <= 3
            });
        }
        let guards = self.sites.iter().filter(|other| {
            other.kind == SiteKind::Test
                && other.range.end <= site.block.start
                && site.is_within(&other.statement)
        });
        let guard = guards
            .max_by_key(|test| test.range.start)
            .map(|test| test.range.clone());
        // The test before a plain `else` belongs to another branch.
        let leads_here = |guard: &Range<usize>| {
            !self
                .sites
                .iter()
                .any(|other| other.is_within(&(guard.end..site.block.start)))
        };
        places.grown(
            site.statement.clone(),
            beside
                .into_iter()
                .chain(guard.filter(|guard| is_branch && leads_here(guard))),
        )
    }

    /// The branches inside the statement that go with the wrong values, the likeliest first.
    pub(super) fn branches(&self, ranking: &[Ranked<Step>]) -> Vec<Range<usize>> {
        let own = ranking.iter().find(|step| step.item.0 == self.role.site());
        let own = own.map_or(0.0, |step| step.score);
        let acts = |site: &WatchSite| {
            matches!(
                site.kind,
                SiteKind::Written {
                    compound: false,
                    ..
                } | SiteKind::Reach
            )
        };
        let inner = ranking.iter().filter(|step| {
            let site = &self.sites[step.item.0];
            acts(site)
                && site.range != self.site.range
                && (site.is_within(&self.site.range) || site.function != self.site.function)
        });
        let mut branches: Vec<Range<usize>> = Vec::new();
        let mut best = None;
        for step in inner {
            let site = &self.sites[step.item.0];
            let best = *best.get_or_insert(step.score);
            let stands_out = step.score > own || !self.games.copy.places.fits(&self.site.range);
            if stands_out
                && step.score >= best / 2.0
                && !branches.iter().any(|known| site.is_within(known))
            {
                branches.push(self.with_branch(site));
                if step.score >= CLOSE {
                    break;
                }
            }
        }
        branches
    }

    /// The statement, in the loop over moves, that was running at event `at`.
    pub(super) fn caller(
        &self,
        game: &Game,
        at: usize,
        function: &Range<usize>,
    ) -> Option<Range<usize>> {
        let mut later = game.trace.events[at..]
            .iter()
            .map(|event| &self.sites[event.site]);
        later
            .find(|site| site.function == *function)
            .map(|site| site.statement.clone())
    }

    /// Where the decision's other inputs were last written, in the same move.
    pub(super) fn inputs(&self, code: &Range<usize>) -> Option<Range<usize>> {
        let &(game, at) = self.wrong.first()?;
        let before = game.ticks[game.tick_of(at)].start..self.window(game, at).start;
        let numbers = game
            .trace
            .events
            .get(before)?
            .iter()
            .filter(|event| event.values.len() == 1);
        let mut sites = numbers.rev().map(|event| &self.sites[event.site]);
        let feeds = |site: &&WatchSite| {
            site.function == self.site.function
                && matches!(&site.kind, SiteKind::Written { variable, compound: false } if self.games.copy.places.mentions(code, &variable.name))
        };
        sites.find(feeds).map(|site| site.statement.clone())
    }

    /// The first values of a variable with many numbers, if it is wrong from the first move on and in
    /// more than one branch. The branches and the first values may then mean different layouts.
    pub(super) fn doubtful_start(&self) -> Option<Range<usize>> {
        let is_compound = matches!(self.site.kind, SiteKind::Written { compound: true, .. });
        let at_once = self.wrong.iter().all(|&(game, at)| game.tick_of(at) == 1);
        let &(game, _) = self
            .wrong
            .first()
            .filter(|_| is_compound && at_once && self.role.leaves.len() > 2)?;
        let before = game.trace.events[game.ticks[0].clone()]
            .iter()
            .map(|event| &self.sites[event.site]);
        let name = &self.site.variable()?.name;
        let mut writes = before.filter(|site| {
            site.variable()
                .is_some_and(|variable| variable.name == *name)
        });
        Some(writes.next()?.statement.clone())
    }

    /// The header of a called function in which the value was right, if it is lost on the way back.
    pub(super) fn lost_copy(&self) -> Option<Range<usize>> {
        let &(game, at) = self.wrong.first()?;
        let right = self
            .role
            .corrected(game, &game.trace.events[at], game.tick_of(at));
        let events = &game.trace.events[self.window(game, at)];
        let last = events.iter().rfind(|event| {
            event.values.len() == right.len()
                && self.sites[event.site].function != self.site.function
        })?;
        let function = &self.sites[last.site].function;
        let entry = self
            .sites
            .iter()
            .find(|site| site.kind == SiteKind::Entry && site.function == *function)?;
        (right.len() > 2 && last.values == right).then(|| entry.range.clone())
    }

    /// The statements right after the decision that go on changing the same variable, as one that wraps a heading round does.
    pub(super) fn follow_ups(&self) -> Vec<Range<usize>> {
        let places = self.games.copy.places;
        let mut end = self.decision.end;
        let mut found = Vec::new();
        let same = self.sites.iter().filter(|other| {
            other.variable() == self.site.variable()
                && matches!(other.kind, SiteKind::Written { .. })
        });
        for other in same {
            if other.range.start >= end && places.text(&(end..other.range.start)).trim().is_empty()
            {
                end = other.range.end;
                found.push(other.range.clone());
            }
        }
        found
    }

    /// Whether it first goes wrong in special moves, but for a few games in which chance hid that.
    pub(super) fn is_special(&self) -> bool {
        let states = self
            .wrong
            .iter()
            .filter_map(|&(game, at)| game.states.get(game.tick_of(at)));
        let special = states.filter(|state| state.is_special).count();
        special > 1 && 4 * special >= 3 * self.wrong.len()
    }

    /// The events that may hold the inner search: the move's, or else those before the first move.
    pub(super) fn inner_search(&self, game: &Game, at: usize) -> Range<usize> {
        let has_loop = |game: &Game| {
            let events = game.trace.events[game.ticks[0].end..].iter();
            let passes =
                events.filter(|event| matches!(self.sites[event.site].kind, SiteKind::Pass { .. }));
            passes
                .into_iter()
                .any(|event| Some(event.site) != self.games.clock)
        };
        if has_loop(game) {
            self.period(game, at)
        } else {
            game.ticks[0].clone()
        }
    }

    /// Of the inner search: the statements that set it up, and those that it runs for each find.
    pub(super) fn parts_of_search(&self) -> Option<[Range<usize>; 2]> {
        let spans = self
            .wrong
            .iter()
            .map(|&(game, at)| &game.trace.events[self.inner_search(game, at)]);
        let events = spans.max_by_key(|events| events.len())?;
        let count = |site| events.iter().filter(|event| event.site == site).count();
        let ran = |wanted: fn(&SiteKind) -> bool| {
            events
                .iter()
                .map(|event| event.site)
                .filter(move |&site| wanted(&self.sites[site].kind))
        };
        let busiest = ran(|kind| *kind == SiteKind::Test).max_by_key(|&site| count(site))?;
        let function = &self.sites[busiest].function;
        let is_write = |kind: &SiteKind| {
            matches!(
                kind,
                SiteKind::Written {
                    compound: false,
                    ..
                }
            )
        };
        let found =
            ran(is_write).filter(|&site| self.sites[site].function == *function && count(site) > 1);
        let found = &self.sites[found.max_by_key(|&site| self.sites[site].range.start)?];
        let first_test = events.iter().position(|event| event.site == busiest)?;
        let before = events[..first_test]
            .iter()
            .rev()
            .filter(|event| count(event.site) == 1 || self.sites[event.site].function != *function);
        let mut before = before
            .map(|event| &self.sites[event.site])
            .filter(|site| matches!(site.kind, SiteKind::Written { .. } | SiteKind::Reach));
        let last = before.next()?;
        let earlier = before
            .take_while(|site| site.function == last.function)
            .map(|site| site.statement.clone());
        let places = self.games.copy.places;
        Some([
            places.grown(last.statement.clone(), earlier),
            places.grown(found.statement.clone(), [found.block.clone()]),
        ])
    }
}
