//! Diagnosis without processes: the program is a function.

mod naming;
mod overruns;
mod sweeps;
mod unnamed;

use super::{Diagnosable, NumberOutcome, Subject, diagnose};
use crate::Lang;
use crate::catalogue::dice::mistake::{Catalogued, Mistake, Prediction};
use crate::check::NamedMistake;
use crate::problem::seeded;
use crate::text::Text;

/// What `check` leaves after searching and shrinking, at the least.
const RUNS: usize = 250;

/// `JUSAWI_EXHAUSTIVE=1` makes a test try everything, in place of a sample.
fn sample_size(sample: usize, exhaustive: usize) -> usize {
    std::env::var_os("JUSAWI_EXHAUSTIVE").map_or(sample, |_| exhaustive)
}

struct Function<Case, Run> {
    run: Run,
    slow: bool,
    observations: Vec<(Case, NumberOutcome)>,
}

impl<Case: Clone + PartialEq, Run: Fn(&Case) -> NumberOutcome> Function<Case, Run> {
    fn new(run: Run) -> Self {
        Self {
            run,
            slow: false,
            observations: Vec::new(),
        }
    }

    /// Runs the chosen cases up to the first that it fails.
    fn first_failure<P: Catalogued<Case = Case>>(&mut self, puzzle: P) -> Option<Case> {
        puzzle.chosen_cases().into_iter().find(|case| {
            self.try_cases(std::slice::from_ref(case));
            (self.run)(case) != outcome(puzzle.truth(case))
        })
    }
}

impl<Case: Clone + PartialEq, Run: Fn(&Case) -> NumberOutcome> Subject<Case>
    for Function<Case, Run>
{
    fn observations(&self) -> &[(Case, NumberOutcome)] {
        &self.observations
    }

    fn try_cases(&mut self, cases: &[Case]) {
        for case in cases {
            if self.runs_left() > 0 && self.observations.iter().all(|(seen, _)| seen != case) {
                self.observations.push((case.clone(), (self.run)(case)));
            }
        }
    }

    fn runs_left(&self) -> usize {
        RUNS - self.observations.len()
    }

    fn affordable_runs(&self) -> usize {
        if self.slow { 0 } else { usize::MAX }
    }
}

/// A diagnosis in ids and English.
#[derive(Debug)]
struct Found {
    stage: Option<&'static str>,
    mistakes: Vec<String>,
    alternatives: Vec<Vec<String>>,
    words: String,
}

/// `None` if the chosen cases all pass. Whatever is named must agree with every run, and the input
/// shown must have been run and have failed.
fn diagnosis<P: Diagnosable>(puzzle: P, run: impl Fn(&P::Case) -> NumberOutcome) -> Option<Found> {
    let mut program = Function::new(run);
    let failing = program.first_failure(puzzle)?;
    let (found, example) = diagnose(puzzle, &mut program, &failing, 1);
    let rules = puzzle.rules(&puzzle.named_in(Some(&found)));
    let mut failures = program
        .observations
        .iter()
        .filter(|(case, seen)| *seen != outcome(puzzle.truth(case)));
    assert!(failures.any(|(case, _)| *case == example), "{found:?}");
    for (case, seen) in program
        .observations
        .iter()
        .filter(|_| !found.mistakes.is_empty())
    {
        let predicted = P::play(&rules, case);
        assert!(
            predicted == Prediction::Undefined || outcome(predicted) == *seen,
            "{found:?}"
        );
    }
    let ids = |mistakes: &Vec<NamedMistake>| mistakes.iter().map(|it| it.id.clone()).collect();
    Some(Found {
        stage: found.stage,
        mistakes: ids(&found.mistakes),
        alternatives: found.alternatives.iter().map(ids).collect(),
        words: Text::joined(found.paragraphs(), " ")
            .get(Lang::En)
            .to_owned(),
    })
}

fn outcome(prediction: Prediction) -> NumberOutcome {
    match prediction {
        Prediction::Answer(answer) => NumberOutcome::Answer(answer),
        Prediction::Undefined => NumberOutcome::Crash,
    }
}

fn parsed<P: Catalogued>(puzzle: P, ids: &[impl AsRef<str>]) -> Vec<Mistake<P::Draft>> {
    ids.iter()
        .map(|id| puzzle.parse_mistake(id.as_ref()).unwrap())
        .collect()
}

fn diagnosis_of<P: Diagnosable>(puzzle: P, mistakes: &[Mistake<P::Draft>]) -> Option<Found> {
    let rules = puzzle.rules(mistakes);
    diagnosis(puzzle, |case| outcome(P::play(&rules, case)))
}

/// As in C++: where the rules are undefined, it prints something else and does not crash.
fn diagnosis_without_crashes<P: Diagnosable>(
    puzzle: P,
    mistakes: &[Mistake<P::Draft>],
) -> Option<Found> {
    let rules = puzzle.rules(mistakes);
    diagnosis(puzzle, |case| match P::play(&rules, case) {
        Prediction::Undefined => NumberOutcome::Answer(puzzle.answer(case).cast_signed() - 1),
        defined => outcome(defined),
    })
}

/// Whether the mistakes are named or listed as an alternative. `None` if they are not even caught.
fn is_named<P: Diagnosable>(puzzle: P, mistakes: &[Mistake<P::Draft>]) -> Option<bool> {
    let found = diagnosis_of(puzzle, mistakes)?;
    let actual = puzzle.rules(mistakes);
    let mut explanations = std::iter::once(&found.mistakes).chain(&found.alternatives);
    let named = puzzle.rules(&parsed(puzzle, &found.mistakes));
    let is_named = !found.mistakes.is_empty()
        && (explanations.any(|ids| puzzle.rules(&parsed(puzzle, ids)) == actual)
            || answer_alike(puzzle, &named, &actual));
    if !is_named {
        println!("{mistakes:?}: {found:?}");
    }
    Some(is_named)
}

fn answer_alike<P: Catalogued>(puzzle: P, one: &P::Rules, other: &P::Rules) -> bool {
    if let (Some(one), Some(other)) = (P::every_answer(one), P::every_answer(other)) {
        return one == other;
    }
    let mut rng = seeded(5);
    (0..500)
        .map(|_| puzzle.drawn_case(&mut rng))
        .all(|case| P::play(one, &case) == P::play(other, &case))
}

fn assert_named<P: Diagnosable>(puzzle: P, ids: &[&str]) {
    let mut found = diagnosis_of(puzzle, &parsed(puzzle, ids)).unwrap();
    found.mistakes.sort();
    assert_eq!(found.mistakes, ids, "{found:?}");
}
