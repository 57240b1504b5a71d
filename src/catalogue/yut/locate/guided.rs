//! Leads a program's search along single plays.

use std::cmp::Reverse;
use std::ops::Range;

use super::plays;
use super::plays::{PIECES, Play};
use crate::catalogue::dice::watching::{WatchedRun, Watching};
use crate::source::watch::{Control, Event, Force, Guide, SiteId, SiteKind};

const MAX_EVENTS: usize = 6_000;
/// A search that is not being led soon takes more steps than this.
const MAX_STEPS: usize = 12_000;
const MAX_LEAVES: usize = 200;

/// How a loop goes through the choices.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    /// One pass for each choice, and a recursion for each move.
    Nested,
    /// One pass for each play, counted with the first move as the highest digit, or as the lowest.
    HighFirst,
    LowFirst,
}

pub(super) struct Followed {
    pub(super) play: Play,
    pub(super) seen: WatchedRun,
    pub(super) is_right: bool,
    /// The events of each move that the program began, after those that come before the first.
    ticks: Vec<Range<usize>>,
}

impl Followed {
    pub(super) fn moves_begun(&self) -> usize {
        self.ticks.len() - 1
    }

    /// The events of the move with this index.
    pub(super) fn events(&self, number: usize) -> &[Event] {
        let tick = self.ticks.get(number + 1).cloned().unwrap_or_default();
        &self.seen.trace.events[tick]
    }
}

pub(super) struct Guided<'a> {
    pub(super) copy: &'a Watching<'a>,
    /// The loop over choices.
    pub(super) guide: SiteId,
    pub(super) order: Order,
    /// How many moves come before the loop's first choice. All pieces start alike, so some programs fix one.
    pub(super) fixed: usize,
    /// A site that runs as each move begins.
    pub(super) clock: SiteId,
    /// Literals that have been put right.
    forces: Vec<Force>,
    pub(super) followed: Vec<Followed>,
}

/// A legal play must give its total. An illegal one must not be counted from its breach on.
pub(super) fn is_right(play: &Play, seen: &WatchedRun) -> bool {
    match play.breach() {
        None => seen.answer() == Some(play.total(play.moves.len())),
        Some((at, _)) => {
            seen.outcome.is_some() && seen.answer().is_none_or(|answer| answer <= play.total(at))
        }
    }
}

impl<'a> Guided<'a> {
    /// Finds the loop that, when led along easy plays, makes the program print their totals.
    /// That also shows that the copy computes what the program should.
    pub(super) fn find(copy: &'a Watching<'a>) -> Option<Self> {
        let easy = plays::easy_plays();
        let with = |guide, (order, fixed)| Self {
            copy,
            guide,
            order,
            fixed,
            clock: guide,
            forces: Vec::new(),
            followed: Vec::new(),
        };
        let loops = (0..copy.sites.len())
            .filter(|&site| copy.sites[site].kind == SiteKind::Pass { guidable: true });
        // Once the pieces are sorted, a choice no longer names the same piece from move to move.
        let sorts = |site: SiteId| {
            let mentions = |word| copy.places.mentions(&copy.sites[site].statement, word);
            mentions("sort") || mentions("sorted")
        };
        let loops: Vec<_> = loops.filter(|&site| !sorts(site)).collect();
        let ends = |&site: &SiteId| {
            with(site, (Order::Nested, 0))
                .run(&easy[0], &[], 0)
                .outcome
                .is_some()
        };
        let loops = copy.lab.filter(loops, ends);
        let orders = [Order::Nested, Order::HighFirst, Order::LowFirst];
        let mut orders = [0, 1]
            .into_iter()
            .flat_map(|fixed| orders.map(|order| (order, fixed)));
        let mut guided = orders.find_map(|order| {
            let matches = |&site: &SiteId| {
                let guided = with(site, order);
                easy.iter()
                    .filter(|play| guided.is_right(play, &[]))
                    .count()
            };
            let scores = copy.lab.map(&loops, matches).into_iter().zip(&loops);
            let (score, &site) = scores.min_by_key(|(score, _)| Reverse(*score))?;
            (score > 0).then(|| with(site, order))
        });
        if let Some(guided) = &mut guided {
            guided.clock = guided.find_clock(&easy).unwrap_or(guided.guide);
        }
        guided
    }

    /// Some programs first list the choices and then play them. Their moves are where the tests are.
    fn find_clock(&self, easy: &[Play]) -> Option<SiteId> {
        let seen = easy
            .iter()
            .map(|play| (play, self.run(play, &[], MAX_EVENTS)));
        let (play, seen) = seen.into_iter().find(|(play, seen)| is_right(play, seen))?;
        let (sites, trace) = (self.copy.sites, seen.trace);
        let tests_between_visits = |site: SiteId| {
            let ticks = trace.ticks(site);
            let begins = matches!(sites[site].kind, SiteKind::Pass { .. } | SiteKind::Entry);
            if !begins || ticks.len() != play.moves.len() + 1 {
                return 0;
            }
            let events = &trace.events[ticks[1].start..ticks[play.moves.len()].start];
            let tests = events
                .iter()
                .filter(|event| sites[event.site].kind == SiteKind::Test)
                .count();
            tests * if site == self.guide { 2 } else { 1 }
        };
        let in_order = trace
            .events
            .iter()
            .filter(|event| event.visit == 1)
            .map(|event| event.site);
        in_order
            .min_by_key(|&site| Reverse(tests_between_visits(site) / play.moves.len()))
            .filter(|&site| tests_between_visits(site) > 0)
    }

    /// Follows `play` with `forces` besides the kept ones, and records so many `events`.
    fn run(&self, play: &Play, forces: &[Force], events: usize) -> WatchedRun {
        let choices = play.moves[self.fixed..].iter().map(|played| played.choice);
        let digit = |number, choice| number * PIECES as u64 + choice;
        let chosen = match self.order {
            Order::Nested => choices.collect(),
            Order::HighFirst => vec![choices.fold(0, digit)],
            Order::LowFirst => vec![choices.rev().fold(0, digit)],
        };
        let control = Control {
            events,
            leaves: MAX_LEAVES,
            steps: MAX_STEPS,
            guide: Some(Guide {
                site: self.guide,
                chosen,
            }),
            forces: [&self.forces, forces].concat(),
            ..Control::default()
        };
        self.copy.run(&play.case, &control)
    }

    pub(super) fn is_right(&self, play: &Play, forces: &[Force]) -> bool {
        is_right(play, &self.run(play, forces, 0))
    }

    pub(super) fn is_of_counterexample(&self, play: &Play) -> bool {
        play.case.to_string() == self.copy.failing.counterexample.input.text()
    }

    fn follow(&self, play: &Play) -> Followed {
        let seen = self.run(play, &[], MAX_EVENTS);
        let mut ticks = seen.trace.ticks(self.clock);
        if self.clock == self.guide {
            ticks.splice(1..1, std::iter::repeat_n(0..0, self.fixed));
        }
        Followed {
            play: play.clone(),
            is_right: is_right(play, &seen),
            ticks,
            seen,
        }
    }

    pub(super) fn follow_all(&mut self, plays: Vec<Play>) {
        let mut followed = self.copy.lab.map(&plays, |play| self.follow(play));
        followed.retain(|one| one.seen.outcome.is_some());
        self.followed.extend(followed);
    }

    /// Keeps a literal put right from now on, and follows the wrong plays again.
    pub(super) fn force(&mut self, force: Force) {
        self.forces.push(force);
        let wrong = self.followed.extract_if(.., |one| !one.is_right);
        let plays = wrong.map(|one| one.play).collect();
        self.follow_all(plays);
    }

    /// Each legal move of the plays that come out right.
    pub(super) fn right_moves(&self) -> impl Iterator<Item = (&Followed, usize)> {
        let right = self
            .followed
            .iter()
            .filter(|one| one.is_right && one.play.breach().is_none());
        right.flat_map(|one| (0..one.play.moves.len()).map(move |number| (one, number)))
    }
}
