//! Which inputs a search for a patch tests on.

use std::collections::HashSet;
use std::time::Duration;

use crate::check::failing::Failing;
use crate::check::mutants::{Batch, Tester, Tier};
use crate::check::options::DEFAULT_RUNS;
use crate::check::trial::Trial;
use crate::problem::{Input, seeded};
use crate::source::{Language, Source};

const KNOWN_FAILURES: usize = 10;
const KNOWN_PASSES: usize = 8;
/// On inputs of so many turns, a program with fewer bugs is right more often.
const LADDER: [u64; 14] = [1, 2, 2, 3, 3, 4, 4, 5, 6, 8, 10, 14, 20, 30];
/// Each rung is the one of this many random inputs whose text is nearest to this length.
const RUNG_DRAWS: usize = 6;
const RUNG_BYTES: usize = 40;
/// A Python run of this cost is worth handing to PyPy, which needs about as long to warm up.
const PYPY_PAYS: Duration = Duration::from_millis(150);

/// The tier of whole inputs: a few that the program has run, and the ladder.
pub(super) fn whole_tier(tester: &Tester) -> Tier {
    let (failing, known) = (tester.failing, known(tester.failing));
    let mut tests = tester.tests(known.iter().map(|it| &it.input));
    let pairs = tests.iter().zip(known);
    let credits: Vec<_> = pairs
        .map(|(test, it)| tester.credit(test, &it.outcome, &it.run))
        .collect();
    tests.extend(tester.tests(&ladder(failing)));
    // PyPy is charged as CPython is, so having it makes the search quicker but no different.
    let on_pypy = tests.first().is_some_and(|test| {
        let pypy = || Batch::unchanged(tester, failing.source.for_pypy());
        failing.source.language() == Language::Python
            && test.cost >= PYPY_PAYS
            && credits[0].points > 0
            && pypy().run(0, test, Some(test.least_time)).points == credits[0].points
    });
    Tier {
        tests,
        credits,
        adapt: Box::new(if on_pypy {
            Source::for_pypy
        } else {
            Source::clone
        }),
    }
}

/// The counterexample, then the smallest other inputs that the program fails and passes.
fn known<'a>(failing: &Failing<'a>) -> Vec<&'a Trial> {
    let shown = failing.counterexample;
    let mut trials: Vec<&Trial> = failing
        .trials
        .iter()
        .filter(|it| it.input != shown.input)
        .collect();
    trials.sort_by_key(|it| &it.input);
    let (passed, failed): (Vec<_>, Vec<_>) = trials.into_iter().partition(|it| it.is_right);
    // Shrinking leaves many inputs that are almost the same, so take them far apart.
    let has_turns = failing.lab.problem.turns(&shown.input).is_some();
    let spread = |trials: Vec<&'a Trial>, count: usize| {
        let stride = (trials.len() / count / (1 + usize::from(has_turns))).max(1);
        trials.into_iter().step_by(stride).take(count)
    };
    let others = spread(failed, KNOWN_FAILURES).chain(spread(passed, KNOWN_PASSES));
    std::iter::once(shown).chain(others).collect()
}

/// Small inputs with more and more turns, for a problem whose inputs can be cut short.
fn ladder(failing: &Failing) -> Vec<Input> {
    let problem = failing.lab.problem;
    if problem.turns(&failing.counterexample.input).is_none() {
        return Vec::new();
    }
    let mut inputs = failing.lab.generated(seeded(failing.seed));
    let rung = |turns: u64| {
        let long_enough = inputs
            .by_ref()
            .take(RUNG_DRAWS)
            .filter(|it| problem.turns(it) >= Some(turns));
        let cut = long_enough.filter_map(|it| problem.first_turns(&it, turns));
        cut.min_by_key(|it| it.text().len().abs_diff(RUNG_BYTES))
    };
    LADDER
        .iter()
        .flat_map(|&turns| [turns; 2])
        .filter_map(rung)
        .collect()
}

/// As many inputs as a whole check runs, and all that this one has run, those that failed first.
pub(super) fn broad(failing: &Failing) -> Vec<Input> {
    let lab = failing.lab;
    let failed = failing.failures().map(|it| &it.input);
    let all = failing.trials.iter().map(|it| &it.input);
    let known = failed.chain(lab.problem.chosen_inputs()).chain(all);
    let drawn = DEFAULT_RUNS.saturating_sub(lab.problem.chosen_inputs().len());
    let drawn = lab.generated(seeded(failing.seed)).take(drawn);
    let mut seen = HashSet::new();
    let inputs = known.cloned().chain(drawn);
    inputs.filter(|it| seen.insert(it.clone())).collect()
}
