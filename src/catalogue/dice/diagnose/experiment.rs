//! Putting hypotheses to the test: tell them apart, then try hard to refute the one that is left.

use super::inputs::{differing, differing_among_all, separating};
use super::inquiry::{Inquiry, Mistakes};
use super::propose::minor;
use super::weigh::{Hypothesis, MIN_PREDICTIONS, Support};
use crate::catalogue::dice::diagnosable::{BATCH, Diagnosable, Observation};
use crate::catalogue::dice::mistake::{Mistake, Prediction};

/// The most hypotheses that are compared at once, in looking for an input that tells them apart.
const MAX_COMPARED: usize = 24;
const MAX_ALTERNATIVES: usize = 5;

/// A hypothesis that explains every run.
pub(super) struct Named<P: Diagnosable> {
    pub(super) best: Hypothesis<P>,
    /// Others that no input found could tell from it.
    pub(super) alternatives: Vec<Mistakes<P>>,
}

/// One mistake that has predicted some of the failures, or the move at which they all begin.
pub(super) struct Lead<P: Diagnosable> {
    pub(super) hypothesis: Hypothesis<P>,
    pub(super) by_answers: bool,
}

impl<P: Diagnosable> Lead<P> {
    /// A member of a family that explains only a few failures may just resemble the true fault.
    pub(super) fn is_weak(&self, inquiry: &Inquiry<'_, P>) -> bool {
        let (mistake, fit) = (self.hypothesis.mistakes[0], self.hypothesis.fit);
        let is_common = mistake.kind.parameters.is_empty() || P::listed().any(|it| it == mistake);
        let informative = inquiry
            .seen
            .runs()
            .iter()
            .filter_map(Observation::informative_answer);
        !is_common && fit.is_refuted() && 2 * fit.wrong < informative.count()
    }
}

/// The likeliest of `hypotheses` that survives every test, if any does. One that no run refutes,
/// but that has enough evidence for its first mistake only, goes to `half_proved`.
pub(super) fn settle<P: Diagnosable>(
    inquiry: &mut Inquiry<'_, P>,
    mut hypotheses: Vec<Hypothesis<P>>,
    half_proved: &mut Vec<Hypothesis<P>>,
) -> Option<Named<P>> {
    loop {
        update(inquiry, &mut hypotheses);
        if !inquiry.budget.is_spent() && separate(inquiry, &hypotheses) {
            continue;
        }
        let best = hypotheses.first_mut()?;
        let mistakes = best.mistakes.clone();
        if confirm(inquiry, best) && survives_more(inquiry, best) {
            update(inquiry, &mut hypotheses);
            if hypotheses[0].mistakes == mistakes && !separate_among_all(inquiry, &hypotheses) {
                return Some(named(hypotheses));
            }
            continue;
        }
        let failed = hypotheses.remove(0);
        if !failed.fit.is_refuted() && failed.support(inquiry, 0).is_enough() {
            half_proved.push(failed);
        }
        if inquiry.budget.is_spent() {
            return None;
        }
    }
}

/// The first of `closest` that has enough evidence, though other runs may contradict it.
pub(super) fn lead<P: Diagnosable>(
    inquiry: &mut Inquiry<'_, P>,
    closest: Vec<Hypothesis<P>>,
) -> Option<Lead<P>> {
    closest.into_iter().find_map(|mut hypothesis| {
        let support = gather_support(inquiry, &mut hypothesis, 0, |it| it.fit.spoiled == 0)?;
        let by_answers = support.is_enough() && !support.answers.is_empty();
        let by_move = support.finds_the_move() && !hypothesis.fit.is_refuted();
        (by_answers || by_move).then_some(Lead {
            hypothesis,
            by_answers,
        })
    })
}

/// Drops the hypotheses that newer runs refute, and puts first those that predict the most runs.
fn update<P: Diagnosable>(inquiry: &Inquiry<'_, P>, hypotheses: &mut Vec<Hypothesis<P>>) {
    hypotheses.retain_mut(|it| {
        let was_hiding = it.fit.hides_runs();
        let fit = it.weigh(inquiry);
        !fit.is_refuted() && (was_hiding || !fit.hides_runs())
    });
    hypotheses.sort_by_key(|it| it.fit.open());
}

/// Those that fit as well as the first does.
fn tied<P: Diagnosable>(hypotheses: &[Hypothesis<P>]) -> &[Hypothesis<P>] {
    &hypotheses[..hypotheses.partition_point(|it| it.fit.open() == hypotheses[0].fit.open())]
}

/// Runs inputs on which the best hypotheses disagree. False if it finds none.
fn separate<P: Diagnosable>(inquiry: &mut Inquiry<'_, P>, hypotheses: &[Hypothesis<P>]) -> bool {
    let tied = tied(hypotheses);
    if tied.len() < 2 {
        return false;
    }
    let compared = tied.iter().step_by(tied.len().div_ceil(MAX_COMPARED));
    let rules: Vec<&P::Rules> = compared.map(|it| &it.rules).collect();
    let cases = separating(inquiry, &rules, MIN_PREDICTIONS);
    inquiry.run(&cases)
}

/// The same for differences too rare to search for. It is costly, so it comes when few are left.
fn separate_among_all<P: Diagnosable>(
    inquiry: &mut Inquiry<'_, P>,
    hypotheses: &[Hypothesis<P>],
) -> bool {
    let [best, others @ ..] = tied(hypotheses) else {
        return false;
    };
    others.iter().take(MIN_PREDICTIONS).any(|other| {
        let cases = differing_among_all(inquiry, [&best.rules, &other.rules], 1, |_| true);
        !inquiry.budget.is_spent() && cases.is_some_and(|cases| inquiry.run(&cases))
    })
}

/// Whether each of its mistakes gets enough evidence, and no run refutes it meanwhile.
fn confirm<P: Diagnosable>(inquiry: &mut Inquiry<'_, P>, hypothesis: &mut Hypothesis<P>) -> bool {
    let holds = |it: &Hypothesis<P>| !it.fit.is_refuted();
    (0..hypothesis.mistakes.len()).all(|position| {
        let Some(support) = gather_support(inquiry, hypothesis, position, holds) else {
            return false;
        };
        if support.is_enough() {
            return true;
        }
        // A very rare mistake has fewer answers to predict. It counts if it predicts all there are.
        let without = inquiry.rules_without(&hypothesis.mistakes, position);
        let unseen = |predicted| is_new(predicted, &support);
        let rest = differing_among_all(
            inquiry,
            [&hypothesis.rules, &without],
            MIN_PREDICTIONS,
            unseen,
        );
        rest.is_some_and(|rest| {
            inquiry.run(&rest);
            rest.iter().all(|case| inquiry.seen.on(case).is_some())
                && !hypothesis.weigh(inquiry).is_refuted()
        })
    })
}

/// Runs inputs on which the mistake at `position` matters, until it has predicted enough of them or
/// no more are found. `None` as soon as the hypothesis no longer `holds`.
fn gather_support<P: Diagnosable>(
    inquiry: &mut Inquiry<'_, P>,
    hypothesis: &mut Hypothesis<P>,
    position: usize,
    holds: impl Fn(&Hypothesis<P>) -> bool,
) -> Option<Support> {
    let kind = hypothesis.mistakes[position].kind;
    let without = inquiry.rules_without(&hypothesis.mistakes, position);
    let mut cases = Vec::new();
    // A second round makes up for runs that gave no answer, or the same one.
    for rounds_left in (0..=2).rev() {
        for pair in std::mem::take(&mut cases).chunks(2).chain([&[][..]]) {
            inquiry.run(pair);
            hypothesis.weigh(inquiry);
            holds(hypothesis).then_some(())?;
        }
        let support = hypothesis.support(inquiry, position);
        if support.is_enough()
            || support.finds_the_move()
            || support.is_hopeless()
            || rounds_left == 0
        {
            return Some(support);
        }
        let (pair, hint) = (
            [&hypothesis.rules, &without],
            inquiry.seen.puzzle.stored_case(kind.witness),
        );
        cases = differing(inquiry, pair, hint.clone(), MIN_PREDICTIONS + 1, |it| {
            is_new(it, &support)
        });
        if cases.is_empty() && kind.overruns {
            let overrunning =
                differing(inquiry, pair, hint, BATCH, |it| it == Prediction::Undefined);
            cases.extend(
                overrunning
                    .iter()
                    .filter_map(|case| around_overrun(inquiry, pair[0], case))
                    .flatten(),
            );
        }
        if cases.is_empty() {
            return Some(support);
        }
    }
    None
}

fn is_new(predicted: Prediction, support: &Support) -> bool {
    matches!(predicted, Prediction::Answer(answer @ 1..) if !support.answers.contains(&answer))
}

/// `case` cut off just before the move on which `rules` leave an array, and just after.
fn around_overrun<P: Diagnosable>(
    inquiry: &Inquiry<'_, P>,
    rules: &P::Rules,
    case: &P::Case,
) -> Option<[P::Case; 2]> {
    let puzzle = inquiry.seen.puzzle;
    let lengths: Vec<u64> = (1..=puzzle.move_count(case)?).collect();
    let defined = lengths.partition_point(|&moves| {
        puzzle
            .prefix(case, moves)
            .is_some_and(|prefix| inquiry.play(rules, &prefix) != Prediction::Undefined)
    }) as u64;
    (defined > 0).then_some([
        puzzle.prefix(case, defined)?,
        puzzle.prefix(case, defined + 1)?,
    ])
}

/// Looks for other mistakes that the program may have too, which would refute `hypothesis`.
fn survives_more<P: Diagnosable>(
    inquiry: &mut Inquiry<'_, P>,
    hypothesis: &mut Hypothesis<P>,
) -> bool {
    // Under another mistake, the minor one shows on other inputs than the chosen ones.
    let is_absent = |minor: &Mistake<P::Draft>| {
        hypothesis
            .mistakes
            .iter()
            .all(|own| own.kind.name != minor.kind.name)
    };
    if let Some(minor) = minor::<P>().filter(is_absent) {
        let both = inquiry.rules(&[hypothesis.mistakes.as_slice(), &[minor]].concat());
        let hint = inquiry.seen.puzzle.stored_case(minor.kind.witness);
        let cases = differing(inquiry, [&both, &hypothesis.rules], hint, 1, |_| true);
        inquiry.run(&cases);
    }
    let was_hiding = hypothesis.fit.hides_runs();
    loop {
        let fit = hypothesis.weigh(inquiry);
        if fit.is_refuted() || fit.hides_runs() && !was_hiding {
            return false;
        }
        if !inquiry.seen.run_more_chosen() {
            return true;
        }
    }
}

fn named<P: Diagnosable>(mut hypotheses: Vec<Hypothesis<P>>) -> Named<P> {
    hypotheses.truncate(tied(&hypotheses).len());
    let best = hypotheses.remove(0);
    // A special case of a named mistake is no alternative to it.
    let is_named = |own: &Mistake<P::Draft>| {
        best.mistakes.contains(own) || own.kind.listed && best.mistakes.contains(&own.kind.usual())
    };
    let others = hypotheses.into_iter().map(|other| other.mistakes);
    let alternatives = others
        .filter(|other| !other.iter().all(is_named))
        .take(MAX_ALTERNATIVES)
        .collect();
    Named { best, alternatives }
}
