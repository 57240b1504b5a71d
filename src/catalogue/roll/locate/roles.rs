//! Guesses what a statement's variables stand for, from their values alone.
//!
//! Each number that a site shows, once a move, is compared with each true quantity: in each
//! encoding, and a move early or late. It scores the moves for which it agrees before it first
//! disagrees. A wrong program gives little to go on, so near misses are kept for experiments to judge.

use std::collections::{BTreeMap, BTreeSet};

use super::codes::{self, Code};
use super::games::{Game, Games};
use super::streams::{self, Sample, Stream};
use super::truth::Encoding;
use crate::source::watch::{Event, Force, SiteId, SiteKind, When};

/// How many agreeing moves a variable's first value is worth.
const WEIGHT_OF_START: usize = 2;

/// A quantity as a program might hold it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Form {
    pub(super) quantity: usize,
    /// The site shows the value of this many moves later.
    pub(super) lead: isize,
    pub(super) code: Code,
}

impl Form {
    fn value(&self, game: &Game, number: usize, field: usize) -> Option<i64> {
        let value = game.states.get(number)?.values[self.quantity][field];
        Some(self.code.written(value))
    }

    pub(super) fn expected(&self, game: &Game, tick: usize, field: usize) -> Option<i64> {
        self.value(game, tick.checked_add_signed(self.lead)?, field)
    }
}

/// One number of a site's value, and which number of the quantity it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Leaf {
    pub(super) site: SiteId,
    pub(super) index: usize,
    pub(super) field: usize,
}

/// A guess that, after one statement, some numbers hold a quantity.
#[derive(Debug, Clone)]
pub(super) struct RoleGuess {
    pub(super) form: Form,
    pub(super) leaves: Vec<Leaf>,
    pub(super) score: usize,
    /// The moves through which all its numbers are right.
    pub(super) agreed: usize,
    /// What the best guess for each of its numbers scores.
    best_score: usize,
    /// There is more to it than that its values agree for a while.
    pub(super) is_known: bool,
    /// For each game, the first event that disagrees.
    pub(super) first_wrong: Vec<Option<usize>>,
}

impl RoleGuess {
    /// Whether no other guess fits much better.
    pub(super) fn is_best(&self) -> bool {
        10 * self.score >= 9 * self.best_score
    }

    /// Two numbers of one value are taken for the same thing, such as one face. Forcing them may
    /// mend the program, but its author did not mean those values.
    pub(super) fn has_repeats(&self) -> bool {
        let distinct: BTreeSet<_> = self.leaves.iter().map(|it| (it.site, it.field)).collect();
        distinct.len() < self.leaves.len()
    }

    pub(super) fn site(&self) -> SiteId {
        self.leaves[0].site
    }

    /// What `event` would have shown in a right program.
    pub(super) fn corrected(&self, game: &Game, event: &Event, tick: usize) -> Vec<i64> {
        let mut values = event.values.clone();
        for leaf in self.leaves.iter().filter(|leaf| leaf.site == event.site) {
            let expected = self.form.expected(game, tick, leaf.field);
            if let (Some(value), Some(expected)) = (values.get_mut(leaf.index), expected) {
                *value = expected;
            }
        }
        values
    }

    /// The true values, at every move of `game`.
    pub(super) fn forces(&self, game: &Game) -> Vec<Force> {
        let force = |tick, leaf: &Leaf| {
            Some(Force {
                site: leaf.site,
                when: When::Tick(tick),
                leaf: leaf.index,
                value: self.form.expected(game, tick, leaf.field)?,
            })
        };
        let at_tick = |tick| self.leaves.iter().filter_map(move |leaf| force(tick, leaf));
        (1..=game.move_count()).flat_map(at_tick).collect()
    }
}

/// The ways in which a number with these codes may hold each quantity.
fn forms(games: &Games, codes: &BTreeSet<Code>) -> Vec<Form> {
    let (plain, mut forms) = (Code::default(), Vec::new());
    for (quantity, about) in games.quantities.iter().enumerate() {
        let codes: Vec<_> = match about.encoding {
            Encoding::Plain => vec![&plain],
            Encoding::Counted => codes
                .iter()
                .filter(|code| code.symbols.is_empty())
                .collect(),
            Encoding::Named(_) => codes
                .iter()
                .filter(|code| !code.symbols.is_empty())
                .collect(),
        };
        for lead in [0, -1, 1] {
            forms.extend(codes.iter().map(|&code| Form {
                quantity,
                lead,
                code: code.clone(),
            }));
        }
    }
    forms
}

/// How one number fits one field of a form.
struct Fit {
    form: Form,
    field: usize,
    agreed: usize,
    starts_right: bool,
    first_wrong: Vec<Option<usize>>,
}

impl Fit {
    fn new(all: &[Game], stream: &Stream, start: Option<i64>, form: &Form, field: usize) -> Self {
        let mut agreed = 0;
        let first_wrong = |(game, samples): (&Game, &Vec<Sample>)| {
            let mut watched = samples
                .iter()
                .take_while(|sample| sample.tick <= game.watched_moves());
            let wrong = watched.find(|sample| {
                let agrees = form.expected(game, sample.tick, field) == Some(sample.value);
                agreed += usize::from(agrees);
                !agrees
            });
            wrong.map(|sample| sample.event)
        };
        let first_wrong = all.iter().zip(stream).map(first_wrong).collect();
        Self {
            form: form.clone(),
            field,
            agreed,
            starts_right: start.is_some() && start == form.value(&all[0], 0, field),
            first_wrong,
        }
    }

    fn score(&self) -> usize {
        self.agreed + usize::from(self.starts_right) * WEIGHT_OF_START * self.first_wrong.len()
    }
}

pub(super) fn guess(games: &Games) -> Vec<RoleGuess> {
    let (sites, count) = (games.copy.sites, games.all.len());
    let (starts, streams) = (streams::starts(games), streams::streams(games));
    let codes = codes::learn(games, &streams);
    let mut roles = BTreeMap::<_, RoleGuess>::new();
    for (&(site, index), stream) in &streams {
        let SiteKind::Written { variable, .. } = &sites[site].kind else {
            continue;
        };
        let start = starts
            .get(variable)
            .and_then(|values| values.get(index).copied());
        let best_field = |form: &Form| {
            let fields = 0..games.all[0].states[0].values[form.quantity].len();
            fields
                .map(|field| Fit::new(&games.all, stream, start, form, field))
                .max_by_key(Fit::score)
        };
        let forms = forms(
            games,
            codes.get(&(variable, index)).unwrap_or(&BTreeSet::new()),
        );
        let fits: Vec<_> = forms.iter().filter_map(best_field).collect();
        let best = fits.iter().map(Fit::score).max().unwrap_or(0);
        // A true role that goes wrong trails the best false one by about one move in each game.
        let least = best.saturating_sub(count).max(best / 2).max(2);
        let topic = |fit: &Fit| games.quantities[fit.form.quantity].topic;
        let on_time = fits.iter().filter(|fit| fit.form.lead == 0);
        let on_time: Vec<_> = on_time.map(|fit| (topic(fit), fit.score())).collect();
        for fit in fits {
            // Forcing the next move's value would hide a fault of the next move.
            let is_outdone =
                |&(other, score): &(&str, usize)| other == topic(&fit) && score >= fit.score();
            if fit.form.lead != 0 && on_time.iter().any(is_outdone) {
                continue;
            }
            // These are known by their first value or by the program's own path, however soon they go wrong.
            let is_known = match games.quantities[fit.form.quantity].encoding {
                Encoding::Plain => fit.starts_right && games.quantities[fit.form.quantity].can_hide,
                Encoding::Counted => fit.starts_right,
                Encoding::Named(_) => true,
            };
            if fit.score() < least && !is_known {
                continue;
            }
            let statement = (sites[site].range.start, sites[site].range.end);
            let role = roles
                .entry((statement, fit.form.clone()))
                .or_insert_with(|| RoleGuess {
                    form: fit.form.clone(),
                    leaves: Vec::new(),
                    score: 0,
                    agreed: usize::MAX,
                    best_score: 0,
                    is_known: false,
                    first_wrong: vec![None; count],
                });
            role.leaves.push(Leaf {
                site,
                index,
                field: fit.field,
            });
            role.score += fit.score();
            role.agreed = role.agreed.min(fit.agreed);
            role.best_score += best;
            role.is_known |= is_known;
            for (known, new) in role.first_wrong.iter_mut().zip(fit.first_wrong) {
                *known = known.iter().copied().chain(new).min();
            }
        }
    }
    roles.into_values().collect()
}
