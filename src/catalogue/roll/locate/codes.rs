//! Learns how a program numbers places and named things, from the path that it really takes.
//!
//! A program that turns wrongly at its first move shares almost nothing with the true game. But its
//! own position still moves a step at a time, and its own heading still says which way.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::games::{Game, Games};
use super::streams::{Sample, Stream, Streams};
use super::truth::Encoding;
use crate::source::watch::Variable;

/// Candidates for each coordinate, of which the pair that walks best is taken.
const COORDINATES_TRIED: usize = 12;
/// A heading that is read before the bounce differs from the way taken at each bounce.
const LEAST_PERCENT: usize = 40;

/// How a number is written: counted from `offset`, or as the symbol of a named thing.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Code {
    pub(super) offset: i64,
    pub(super) symbols: Vec<i64>,
}

impl Code {
    pub(super) fn written(&self, value: i64) -> i64 {
        let symbol = usize::try_from(value)
            .ok()
            .and_then(|at| self.symbols.get(at));
        symbol.copied().unwrap_or(value + self.offset)
    }
}

/// For each number of a variable, the codes in which it follows the program's own path.
pub(super) type Codes<'a> = BTreeMap<(&'a Variable, usize), BTreeSet<Code>>;

/// A value for some ticks of each game.
type Series = Vec<BTreeMap<usize, i64>>;

fn count(series: &Series) -> usize {
    series.iter().map(BTreeMap::len).sum()
}

fn series(stream: &Stream) -> Series {
    let of_game = |samples: &Vec<_>| {
        samples
            .iter()
            .map(|sample: &Sample| (sample.tick, sample.value))
            .collect()
    };
    stream.iter().map(of_game).collect()
}

/// In how many ticks the stream shows `values` in `code`, `lead` ticks early, and in how many it does not.
fn matches(stream: &Stream, values: &Series, code: &Code, lead: isize) -> (usize, usize) {
    let (mut same, mut different) = (0, 0);
    for (samples, values) in stream.iter().zip(values) {
        for sample in samples {
            if let Some(&value) = values.get(&sample.tick.saturating_add_signed(lead)) {
                *(if code.written(value) == sample.value {
                    &mut same
                } else {
                    &mut different
                }) += 1;
            }
        }
    }
    (same, different)
}

/// The way of each step from one place to the next.
fn ways(rows: &Series, columns: &Series) -> Series {
    let of_game = |(rows, columns): (&BTreeMap<usize, i64>, &BTreeMap<usize, i64>)| {
        let place = |tick| Some([*rows.get(&tick)?, *columns.get(&tick)?]);
        let way = |&tick: &usize| Some((tick, super::truth::way(place(tick - 1)?, place(tick)?)?));
        rows.keys().filter_map(way).collect()
    };
    rows.iter().zip(columns).map(of_game).collect()
}

/// The program's own row and column at each move.
fn path(games: &Games, streams: &Streams) -> Option<[Series; 2]> {
    let candidates = |field: usize| {
        let of_game = |game: &Game| {
            let ticks = 1..=game
                .wrong_move
                .map_or(game.move_count(), |wrong| (wrong - 1).max(1));
            ticks
                .map(|tick| (tick, game.states[tick].values[0][field]))
                .collect()
        };
        let truth: Series = games.all.iter().map(of_game).collect();
        let fit = |stream: &&Stream| {
            let agreeing = |offset| {
                matches(
                    stream,
                    &truth,
                    &Code {
                        offset,
                        ..Code::default()
                    },
                    0,
                )
                .0
            };
            let changes = stream
                .iter()
                .flat_map(|samples| samples.windows(2))
                .any(|pair| pair[0].value != pair[1].value);
            Reverse((changes, agreeing(0).max(agreeing(1))))
        };
        let mut streams: Vec<_> = streams.values().collect();
        streams.sort_by_cached_key(fit);
        streams
            .into_iter()
            .take(COORDINATES_TRIED)
            .map(series)
            .collect::<Vec<_>>()
    };
    let (rows, columns) = (candidates(0), candidates(1));
    let pairs = rows
        .iter()
        .flat_map(|row| columns.iter().map(move |column| [row, column]));
    let steps = |[row, column]: &[&Series; 2]| Reverse(count(&ways(row, column)));
    pairs.min_by_key(steps).map(|pair| pair.map(Series::clone))
}

fn orders(items: &[i64]) -> Vec<Vec<i64>> {
    if items.is_empty() {
        return vec![Vec::new()];
    }
    let ending_with = |at: usize| {
        let rest = orders(&[&items[..at], &items[at + 1..]].concat());
        rest.into_iter()
            .map(move |order| [order, vec![items[at]]].concat())
    };
    (0..items.len()).flat_map(ending_with).collect()
}

/// The numberings of `count` things that best match the ways that the program goes.
fn numberings(streams: &Streams, ways: &Series, count: usize) -> BTreeSet<Code> {
    let mut scores = BTreeMap::<Code, usize>::new();
    for stream in streams.values() {
        let seen: BTreeSet<_> = stream.iter().flatten().map(|sample| sample.value).collect();
        let alphabet: Vec<_> = match seen.len() == count {
            true => seen.iter().copied().collect(),
            false => (i64::from(!seen.contains(&0) && seen.contains(&(count as i64)))..)
                .take(count)
                .collect(),
        };
        for symbols in orders(&alphabet) {
            let code = Code { offset: 0, symbols };
            let margin = |lead| {
                let (same, different) = matches(stream, ways, &code, lead);
                same.saturating_sub(different)
            };
            let score = margin(0).max(margin(1));
            let best = scores.entry(code).or_default();
            *best = score.max(*best);
        }
    }
    let best = scores.values().copied().max().unwrap_or(0).max(1);
    scores
        .into_iter()
        .filter(|&(_, score)| score == best)
        .map(|(code, _)| code)
        .collect()
}

/// Codes with no symbols are for coordinates.
pub(super) fn learn<'a>(games: &'a Games, streams: &Streams) -> Codes<'a> {
    let Some([rows, columns]) = path(games, streams) else {
        return Codes::new();
    };
    let ways = ways(&rows, &columns);
    let named = games
        .quantities
        .iter()
        .find_map(|quantity| match &quantity.encoding {
            Encoding::Named(names) => Some(numberings(streams, &ways, names.len())),
            _ => None,
        });
    let named = named.unwrap_or_default();
    // A number plays one part, which is the one that it follows most often, if that is most of the time.
    let mut best = BTreeMap::<_, (usize, BTreeSet<Code>)>::new();
    let counted = BTreeSet::from([0, 1].map(|offset| Code {
        offset,
        ..Code::default()
    }));
    for (&(site, index), stream) in streams {
        let Some(variable) = games.copy.sites[site].variable() else {
            continue;
        };
        let percent = |values: &Series, code: &Code| {
            let same = [0, 1, -1].map(|lead| matches(stream, values, code, lead).0);
            100 * same.into_iter().max().unwrap_or(0) / count(values).max(1)
        };
        let as_way = named
            .iter()
            .map(|code| percent(&ways, code))
            .max()
            .unwrap_or(0);
        let as_place = percent(&rows, &Code::default()).max(percent(&columns, &Code::default()));
        let known = best
            .entry((variable, index))
            .or_insert((LEAST_PERCENT, BTreeSet::new()));
        for (percent, codes) in [(as_way, &named), (as_place, &counted)] {
            if percent > known.0 {
                *known = (percent, codes.clone());
            }
        }
    }
    best.into_iter()
        .map(|(number, (_, codes))| (number, codes))
        .collect()
}
