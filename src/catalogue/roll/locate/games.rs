//! Short games, each watched up to the first move at which the program's total is wrong.

use std::cmp::Reverse;
use std::ops::Range;

use super::truth::{self, Quantity, State};
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::watching::{WatchedRun, Watching};
use crate::catalogue::roll::Roll;
use crate::check::Trial;
use crate::roll::Case;
use crate::source::Language;
use crate::source::watch::{Control, Force, SiteId, Trace};

const MAX_EVENTS: usize = 20_000;
const MAX_STEPS: usize = 60_000;
/// Enough for a die drawn on a 5 by 5 net.
const MAX_LEAVES: usize = 25;
const MAX_MOVES: u64 = 60;
/// How many right and how many wrong trials the copy must repeat.
const REPEATED: usize = 3;

pub(super) struct Game {
    pub(super) case: Case,
    pub(super) states: Vec<State>,
    /// It is the input that the report shows.
    pub(super) is_shown: bool,
    /// Values that earlier rounds have put right.
    forces: Vec<Force>,
    /// The move after which the total is wrong, while it was right one move before.
    pub(super) wrong_move: Option<usize>,
    /// The moves that the trace covers: all, unless the program then gives no answer.
    traced_moves: usize,
    pub(super) trace: Trace,
    /// The events of each move, after those that come before the first.
    pub(super) ticks: Vec<Range<usize>>,
}

impl Game {
    pub(super) fn move_count(&self) -> usize {
        self.states.len() - 2
    }

    pub(super) fn watched_moves(&self) -> usize {
        self.wrong_move.unwrap_or(self.move_count())
    }

    /// The event before which all is of the watched moves.
    pub(super) fn watched_end(&self) -> usize {
        self.ticks
            .get(self.watched_moves())
            .map_or(self.trace.events.len(), |tick| tick.end)
    }

    pub(super) fn tick_of(&self, event: usize) -> usize {
        self.ticks.partition_point(|tick| tick.end <= event)
    }
}

pub(super) struct Games<'a> {
    pub(super) copy: &'a Watching<'a>,
    puzzle: Roll,
    pub(super) quantities: Vec<Quantity>,
    pub(super) all: Vec<Game>,
    /// A site that runs once for each move.
    pub(super) clock: Option<SiteId>,
}

fn quiet() -> Control {
    Control {
        leaves: MAX_LEAVES,
        steps: MAX_STEPS,
        ..Control::default()
    }
}

/// Whether the copy does what the program did. What C does out of bounds differs from build to
/// build, so there it need only be right and wrong on most of the same inputs.
fn repeats_the_program(copy: &Watching) -> bool {
    let failing = copy.failing;
    let mut trials: Vec<_> = failing.trials.iter().collect();
    trials.sort_by_key(|trial| &trial.input);
    let (right, wrong): (Vec<_>, Vec<_>) = trials.into_iter().partition(|trial| trial.is_right);
    let sample: Vec<_> = [right, wrong]
        .into_iter()
        .flat_map(|all| all.into_iter().take(REPEATED))
        .collect();
    let is_native = matches!(failing.source.language(), Language::C | Language::Cpp);
    let repeats = |trial: &&Trial| {
        let seen = copy.run(&trial.input, &quiet());
        let is_right = seen.answer() == trial.expected.parse().ok();
        seen.outcome
            .is_none_or(|outcome| outcome == (&trial.outcome).into())
            || (is_native && is_right == trial.is_right)
    };
    let (tried, repeated) = (sample.len(), copy.lab.filter(sample, repeats).len());
    repeated == tried || (is_native && 2 * repeated > tried)
}

impl<'a> Games<'a> {
    pub(super) fn watch(copy: &'a Watching<'a>, puzzle: Roll) -> Option<Self> {
        let shown = &puzzle.case(&copy.failing.counterexample.input);
        if !repeats_the_program(copy) {
            return None;
        }
        let is_short = |case: &Case| {
            puzzle
                .move_count(case)
                .is_some_and(|moves| moves <= MAX_MOVES)
        };
        let game = |case: Case| Game {
            states: truth::states(&case),
            is_shown: case == *shown,
            case,
            forces: Vec::new(),
            wrong_move: None,
            traced_moves: 0,
            trace: Trace::default(),
            ticks: Vec::new(),
        };
        let cases = std::iter::once(shown.clone()).chain(truth::cases(puzzle.site()));
        let mut games = Self {
            copy,
            puzzle,
            quantities: truth::quantities(),
            all: cases.filter(is_short).map(game).collect(),
            clock: None,
        };
        games.observe();
        Some(games)
    }

    pub(super) fn failing(&self) -> impl Iterator<Item = &Game> {
        self.all.iter().filter(|game| game.wrong_move.is_some())
    }

    fn run(
        &self,
        game: &Game,
        moves: usize,
        forces: &[Force],
        events: usize,
    ) -> (bool, WatchedRun) {
        let puzzle = self.puzzle;
        let case = puzzle
            .prefix(&game.case, moves as u64)
            .unwrap_or_else(|| game.case.clone());
        let control = Control {
            events,
            clock: self.clock,
            forces: [&game.forces, forces].concat(),
            ..quiet()
        };
        let seen = self.copy.run(&case, &control);
        (
            seen.answer() == Some(puzzle.answer(&case).cast_signed()),
            seen,
        )
    }

    /// Whether the total is right after `moves`, with `forces` besides those of earlier rounds.
    pub(super) fn is_right(&self, game: &Game, moves: usize, forces: &[Force]) -> bool {
        moves == 0 || self.run(game, moves, forces, 0).0
    }

    /// Whether `forces` put right the move that was wrong.
    pub(super) fn mends(&self, game: &Game, forces: &[Force]) -> bool {
        self.is_right(game, game.watched_moves(), forces)
    }

    /// Keeps these values forced from now on, and watches again.
    pub(super) fn force(&mut self, forces: impl Fn(&Game) -> Vec<Force>) {
        for game in &mut self.all {
            game.forces.extend(forces(game));
        }
        self.observe();
    }

    /// For a game whose whole total is wrong. Most faults show early.
    fn wrong_move(&self, game: &Game) -> usize {
        let (mut right, mut wrong) = (0, game.move_count());

        while wrong - right > 1 {
            let middle = right + (wrong - right).div_ceil(3);
            *(if self.is_right(game, middle, &[]) {
                &mut right
            } else {
                &mut wrong
            }) = middle;
        }
        wrong
    }

    fn observe(&mut self) {
        let seen = self.copy.lab.map(&self.all, |game| {
            let (is_right, whole) = self.run(game, game.move_count(), &[], MAX_EVENTS);
            let wrong_move = (!is_right).then(|| self.wrong_move(game));
            match wrong_move.filter(|_| whole.answer().is_none()) {
                Some(moves) => (
                    wrong_move,
                    moves,
                    self.run(game, moves, &[], MAX_EVENTS).1.trace,
                ),
                None => (wrong_move, game.move_count(), whole.trace),
            }
        });
        for (game, seen) in self.all.iter_mut().zip(seen) {
            (game.wrong_move, game.traced_moves, game.trace) = seen;
        }
        self.clock = self.clock.or_else(|| self.once_a_move());
        for game in &mut self.all {
            game.ticks = self
                .clock
                .map(|clock| game.trace.ticks(clock))
                .unwrap_or_default();
        }
    }

    /// The site that runs once for each move in the most moves. Of several, the first to run.
    fn once_a_move(&self) -> Option<SiteId> {
        let mut support = vec![0; self.copy.sites.len()];
        for game in &self.all {
            let mut visits = vec![0; support.len()];
            for event in &game.trace.events {
                visits[event.site] = event.visit;
            }
            for (site, visits) in visits.into_iter().enumerate() {
                if visits == game.traced_moves {
                    support[site] += game.traced_moves;
                }
            }
        }
        let in_order = self.all.iter().flat_map(|game| &game.trace.events);
        let sites = in_order
            .map(|event| event.site)
            .filter(|&it| support[it] > 0);
        sites.min_by_key(|&site| Reverse(support[site]))
    }
}
