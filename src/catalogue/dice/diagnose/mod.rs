//! Why a program is wrong, from its outputs alone.
//!
//! A *hypothesis* is a set of known mistakes. It changes the rules, so it predicts an answer for
//! every input, and running the program can prove it false.
//!
//! - [`propose`] offers hypotheses that fit the runs so far, from a few generators, simplest first.
//! - [`weigh`] is the one rule of evidence: a mistake counts once it has predicted several
//!   different wrong answers on inputs that had not been run.
//! - [`experiment`] runs the inputs that put a hypothesis to that test; [`inputs`] finds them.
//! - [`budget`] limits it all, by counting work and runs.
//!
//! A hypothesis that counts is *named* if it explains every run, and is a *lead* if it explains only
//! some. Without either, no stage and no mistake is given. [`example`] then picks the input to
//! show, and [`wording`] writes the [`Diagnosis`].

mod budget;
mod example;
mod experiment;
mod inputs;
mod inquiry;
mod propose;
#[cfg(test)]
mod tests;
mod weigh;
mod wording;

use std::collections::HashSet;

use super::diagnosable::{BATCH, Diagnosable, NumberOutcome, Observation, Observations, Subject};
use crate::check::Diagnosis;
use inquiry::Inquiry;
use propose::GENERATORS;

/// Also gives a failing case, already run, that shows what the text is about.
pub(super) fn diagnose<P: Diagnosable>(
    puzzle: P,
    subject: &mut impl Subject<P::Case>,
    counterexample: &P::Case,
    seed: u64,
) -> (Diagnosis, P::Case) {
    let inquiry = &mut Inquiry::new(Observations::new(puzzle, subject, seed));
    // The search stopped at its first failure, which alone fits far too much.
    inquiry.seen.run_more_chosen();
    inquiry.seen.run_more_chosen();
    if let Some(outcome) = constant_outcome(&mut inquiry.seen, counterexample) {
        return (
            wording::constant(&inquiry.seen, outcome),
            counterexample.clone(),
        );
    }
    if repeats_input(&inquiry.seen) {
        return (wording::echo(&inquiry.seen), counterexample.clone());
    }

    let mut closest = Vec::new();
    for generator in GENERATORS {
        while let Some(hypotheses) = generator.propose(inquiry) {
            let runs = inquiry.seen.runs().len();
            if let Some(mut named) = experiment::settle(inquiry, hypotheses, &mut closest) {
                let case = example::of_mistakes(inquiry, &mut named.best.mistakes, counterexample);
                return (wording::named(inquiry, named, &case), case);
            }
            let has_learnt = generator.learns_from_refutation() && inquiry.seen.runs().len() > runs;
            if !has_learnt || inquiry.budget.is_spent() {
                break;
            }
        }
    }

    while inquiry.seen.run_more_chosen() {}
    closest.retain_mut(|it| !it.weigh(inquiry).is_refuted());
    closest.extend(propose::closest(inquiry));
    let lead = experiment::lead(inquiry, closest).filter(|lead| !lead.is_weak(inquiry));
    let Some(mut lead) = lead else {
        return (wording::unknown(&inquiry.seen), counterexample.clone());
    };
    let case = example::of_mistakes(inquiry, &mut lead.hypothesis.mistakes, counterexample);
    lead.hypothesis.weigh(inquiry);
    (wording::lead(&inquiry.seen, &lead), case)
}

/// What the program does whatever its input, if so. It has then not got as far as the rules.
fn constant_outcome<P: Diagnosable>(
    seen: &mut Observations<'_, P>,
    failing: &P::Case,
) -> Option<NumberOutcome> {
    let first = seen.runs().first()?.outcome;
    if seen.runs().len() < BATCH || seen.runs().iter().any(|run| run.outcome != first) {
        return None;
    }
    let simpler = |case: &P::Case| seen.puzzle.simpler(case).into_iter().next();
    let simplest = std::iter::successors(Some(failing.clone()), simpler).last()?;
    (seen.run_one(&simplest)?.outcome == first).then_some(first)
}

/// Whether every answer is the input's own number from one place, counted from either end. Some
/// mistakes give such answers too, but a program that plays no game at all is far likelier.
fn repeats_input<P: Diagnosable>(seen: &Observations<'_, P>) -> bool {
    let places = |run: &Observation<P::Case>| -> HashSet<isize> {
        let input = run.case.to_string();
        let numbers: Vec<_> = input.split_whitespace().map(str::parse).collect();
        let is_answer =
            |it: &Result<_, _>| it.clone().map(NumberOutcome::Answer) == Ok(run.outcome);
        let found = (0..).zip(&numbers).filter(|(_, it)| is_answer(it));
        found
            .flat_map(|(at, _)| [at, at - numbers.len().cast_signed()])
            .collect()
    };
    let always = seen.runs().iter().map(places).reduce(|a, b| &a & &b);
    seen.runs().len() >= BATCH && always.is_some_and(|it| !it.is_empty())
}
