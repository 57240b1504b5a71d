//! Where hypotheses come from.

use rustc_hash::FxHashSet;

use super::inquiry::{Inquiry, Match, Mistakes};
use super::weigh::Hypothesis;
use crate::catalogue::dice::diagnosable::{BATCH, Diagnosable, Observation};
use crate::catalogue::dice::mistake::{Kind, Mistake};

/// A family with at most this many members is tried beside each listed mistake.
const MAX_PAIRED_FAMILY: usize = 150;
/// A larger family has a member for almost any few outputs, so explaining only some means nothing.
const MAX_PARTIAL_FAMILY: usize = 1500;
/// An overrun explains something only if it leaves this many runs right.
const MIN_RIGHT_RUNS: usize = 4;
const MAX_MISTAKES: usize = 4;
/// How many first mistakes [`grow`] tries, and how many failures each addition starts from.
const TRIES: usize = 3;
/// A true mistake seldom spoils a run that was explained, so one such run outweighs this many gained.
const SPOILING_WEIGHT: isize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Generator {
    /// Every mistake of the catalogue, alone.
    Singles,
    /// A listed mistake on top of another. Two that both show on every input are found no other way.
    Pairs,
    /// What the puzzle can fit to the outputs.
    Fitted,
    /// Several small mistakes, each added because it explains the most of what is left.
    Grown,
    /// Indexes out of range in a program that does not crash there. They leave many runs open, so
    /// they come last.
    Overruns,
}

pub(super) const GENERATORS: [Generator; 5] = [
    Generator::Singles,
    Generator::Pairs,
    Generator::Fitted,
    Generator::Grown,
    Generator::Overruns,
];

impl Generator {
    /// Whether it may offer something else after new runs have refuted its hypotheses.
    pub(super) fn learns_from_refutation(self) -> bool {
        matches!(self, Self::Fitted | Self::Grown)
    }

    /// Its hypotheses that fit every run, the likeliest first; `None` if there are none.
    pub(super) fn propose<P: Diagnosable>(
        self,
        inquiry: &mut Inquiry<'_, P>,
    ) -> Option<Vec<Hypothesis<P>>> {
        let found = match self {
            Self::Singles => {
                let singles = P::kinds().flat_map(Kind::members).map(|only| [only]);
                inquiry.budget.without_charge(|| fitting(inquiry, singles))
            }
            Self::Pairs => inquiry
                .budget
                .without_charge(|| fitting(inquiry, pairs::<P>())),
            Self::Fitted => {
                let fitted = P::fit(&mut inquiry.seen);
                fitting(inquiry, fitted.into_iter().map(|only| [only]))
            }
            Self::Grown => {
                while inquiry.seen.failures().count() < 2 * BATCH && inquiry.seen.run_more_chosen()
                {
                }
                fitting(inquiry, grown(inquiry).into_iter())
            }
            Self::Overruns => return Some(overruns(inquiry)).filter(|found| !found.is_empty()),
        };
        let found: Vec<_> = found
            .into_iter()
            .filter(|it| !it.fit.hides_runs())
            .collect();
        (!found.is_empty()).then_some(found)
    }
}

/// Single mistakes that come nearest to explaining a program that nothing explains whole.
pub(super) fn closest<P: Diagnosable>(inquiry: &Inquiry<'_, P>) -> Vec<Hypothesis<P>> {
    // The minor mistake is not what makes such a program fail.
    let parts: Mistakes<P> = members::<P>(MAX_PARTIAL_FAMILY)
        .filter(|part| Some(*part) != minor::<P>())
        .collect();
    let informative =
        |run: &Observation<P::Case>| !run.failed() || run.informative_answer().is_some();
    let partial =
        best_addition(inquiry, &[], &parts, informative).map(|best| Hypothesis::new(inquiry, best));
    partial
        .into_iter()
        .chain(overruns(inquiry).into_iter().take(1))
        .collect()
}

pub(super) fn minor<P: Diagnosable>() -> Option<Mistake<P::Draft>> {
    P::listed().find(|mistake| Some(mistake.kind.name) == P::MINOR_MISTAKE)
}

/// The members of the families that have at most `limit`.
fn members<P: Diagnosable>(limit: usize) -> impl Iterator<Item = Mistake<P::Draft>> {
    P::kinds()
        .filter(move |kind| kind.members().nth(limit).is_none())
        .flat_map(Kind::members)
}

fn pairs<P: Diagnosable>() -> impl Iterator<Item = [Mistake<P::Draft>; 2]> {
    let listed = P::kinds()
        .filter(|kind| kind.listed)
        .flat_map(Kind::members);
    let small = members::<P>(MAX_PAIRED_FAMILY).filter(|first| !first.kind.listed);
    // A listed mistake with only a few forms is tried in each.
    let seconds: Mistakes<P> = P::kinds()
        .filter(|kind| kind.listed)
        .flat_map(|kind| {
            kind.members().take(if kind.members().nth(BATCH).is_none() {
                BATCH
            } else {
                1
            })
        })
        .collect();
    let with_listed = listed.chain(small).flat_map(move |first| {
        seconds
            .clone()
            .into_iter()
            .map(move |second| [first, second])
    });
    let large = P::kinds().filter(|kind| kind.members().nth(MAX_PAIRED_FAMILY).is_some());
    let with_minor = minor::<P>().into_iter().flat_map(move |minor| {
        large
            .clone()
            .flat_map(Kind::members)
            .map(move |first| [first, minor])
    });
    with_listed
        .chain(with_minor)
        .filter(|[first, second]| first.kind.name != second.kind.name)
}

fn overruns<P: Diagnosable>(inquiry: &Inquiry<'_, P>) -> Vec<Hypothesis<P>> {
    let members = P::kinds()
        .filter(|kind| kind.overruns)
        .flat_map(Kind::members);
    let mut found = fitting(inquiry, members.map(|only| [only]));
    // An overrun that claims nearly every input, or that seldom does harm, explains nothing.
    found.retain(|it| {
        it.fit.right >= MIN_RIGHT_RUNS
            && 4 * it.fit.open_right <= it.fit.open_wrong + it.fit.crashes + it.fit.wrong
    });
    // Any wider overrun fits too, but claims inputs on which the program is right.
    let least = found.iter().map(|it| it.fit.open_right).min();
    found.retain(|it| Some(it.fit.open_right) == least);
    found
}

/// Those of `candidates` that no run refutes and that have no needless mistake, once each.
fn fitting<P: Diagnosable>(
    inquiry: &Inquiry<'_, P>,
    candidates: impl Iterator<Item = impl AsRef<[Mistake<P::Draft>]>>,
) -> Vec<Hypothesis<P>> {
    // Cheap failures refute soonest. Long runs come last even if they failed: a short right run
    // refutes nearly as much, for far less.
    let mut runs: Vec<_> = inquiry.seen.runs().iter().collect();
    runs.sort_by_key(|run| {
        let is_long = !P::is_short(&run.case);
        (is_long, !run.failed(), P::play_cost(&run.case))
    });
    let mut found = Vec::new();
    for mistakes in candidates {
        let rules = inquiry.rules(mistakes.as_ref());
        if runs
            .iter()
            .all(|run| inquiry.compare(&rules, run) != Match::Differs)
        {
            found.push(Hypothesis::new(inquiry, mistakes.as_ref().to_vec()));
        }
    }
    for alike in
        found.chunk_by_mut(|one, other| one.mistakes[0].kind.name == other.mistakes[0].kind.name)
    {
        alike.sort_by_cached_key(|it| it.mistakes.iter().map(Mistake::strangeness).sum::<usize>());
    }
    // Two ids for the very same rules are one explanation.
    let mut distinct = FxHashSet::default();
    found.retain(|it| distinct.insert(it.rules.clone()));
    found.retain_mut(|it| {
        it.weigh(inquiry);
        it.needs_every_mistake(inquiry)
    });
    found
}

/// Mistakes that together explain every run, and then the same with any one of them replaced.
///
/// A blocking test written out route by route often has three or four slips, far too many
/// combinations to try. But each slip is the only one that matters on some inputs.
fn grown<P: Diagnosable>(inquiry: &Inquiry<'_, P>) -> Vec<Mistakes<P>> {
    // Of mistakes that gain alike the first is taken, so the common one goes first.
    let parts: Mistakes<P> = minor::<P>()
        .into_iter()
        .chain(members::<P>(MAX_PARTIAL_FAMILY))
        .collect();
    let Some(mut found) = grow(inquiry, &parts) else {
        return Vec::new();
    };
    let without = |found: &Mistakes<P>, position: usize| {
        [&found[..position], &found[position + 1..]].concat()
    };
    // A later, broader mistake can make an earlier one needless.
    for position in (0..found.len()).rev() {
        if first_unexplained(inquiry, &without(&found, position)).is_none() {
            found.remove(position);
        }
    }
    let mut all = Vec::from_iter((!found.is_empty()).then(|| found.clone()));
    for others in (0..found.len()).map(|position| without(&found, position)) {
        if let Some(run) = first_unexplained(inquiry, &others) {
            let replaced = parts
                .iter()
                .map(|&part| [others.as_slice(), &[part]].concat());
            all.extend(replaced.filter(|mistakes| inquiry.agrees(&inquiry.rules(mistakes), run)));
        }
    }
    all
}

fn grow<P: Diagnosable>(inquiry: &Inquiry<'_, P>, parts: &Mistakes<P>) -> Option<Mistakes<P>> {
    let mut first_steps = parts.clone();
    for _ in 0..TRIES {
        let mut found = Vec::new();
        while first_unexplained(inquiry, &found).is_some() && found.len() < MAX_MISTAKES {
            let choices = if found.is_empty() {
                &first_steps
            } else {
                parts
            };
            let grown = (!inquiry.budget.is_spent())
                .then(|| best_addition(inquiry, &found, choices, |_| true))?;
            let Some(grown) = grown else { break };
            found = grown;
        }
        if first_unexplained(inquiry, &found).is_none() {
            return Some(found);
        }
        // The first step, taken on the least knowledge, is the likeliest to have been false.
        let first = found.first()?.kind.name;
        first_steps.retain(|other| other.kind.name != first);
    }
    None
}

/// `base` with the one of `parts` that explains the most of the `wanted` runs that it leaves.
fn best_addition<P: Diagnosable>(
    inquiry: &Inquiry<'_, P>,
    base: &[Mistake<P::Draft>],
    parts: &Mistakes<P>,
    wanted: impl Fn(&Observation<P::Case>) -> bool,
) -> Option<Mistakes<P>> {
    let rules = inquiry.rules(base);
    let (explained, mut unexplained): (Vec<_>, Vec<_>) = short_runs(inquiry)
        .filter(|run| wanted(run))
        .partition(|run| inquiry.agrees(&rules, run));
    unexplained.sort_by_key(|run| P::play_cost(&run.case));
    let sample: Vec<_> = spread(&unexplained, 4 * BATCH).collect();
    let (mut best, mut best_gain) = (None, 0);
    for start in spread(&unexplained, TRIES) {
        for &part in parts {
            let mistakes = [base, &[part]].concat();
            let rules = inquiry.rules(&mistakes);
            if !inquiry.agrees(&rules, start) {
                continue;
            }
            let gained = sample.iter().filter(|run| inquiry.agrees(&rules, run));
            let mut gain = gained.count().cast_signed();
            let mut spoiled = explained.iter().filter(|run| !inquiry.agrees(&rules, run));
            while gain > best_gain && spoiled.next().is_some() {
                gain -= SPOILING_WEIGHT;
            }
            if gain > best_gain {
                (best, best_gain) = (Some(mistakes), gain);
            }
        }
        // Many false mistakes explain one run. One that explains more is good enough to stop at.
        if best_gain > 1 {
            break;
        }
    }
    best
}

fn short_runs<'a, P: Diagnosable>(
    inquiry: &'a Inquiry<'_, P>,
) -> impl Iterator<Item = &'a Observation<P::Case>> {
    let runs = inquiry.seen.runs().iter();
    runs.filter(|run| P::is_short(&run.case))
}

fn first_unexplained<'a, P: Diagnosable>(
    inquiry: &'a Inquiry<'_, P>,
    mistakes: &[Mistake<P::Draft>],
) -> Option<&'a Observation<P::Case>> {
    let rules = inquiry.rules(mistakes);
    short_runs(inquiry).find(|run| !inquiry.agrees(&rules, run))
}

/// At most `count` of `items`, evenly spaced.
fn spread<Item: Copy>(items: &[Item], count: usize) -> impl Iterator<Item = Item> {
    items
        .iter()
        .copied()
        .step_by(items.len().div_ceil(count).max(1))
}
