//! Naming the mistake: round up what fits, tell the suspects apart, then try hard to refute the
//! one that is left.
//!
//! Here a suspect is named only if no run contradicts it, and each of its mistakes has foretold the
//! program's answer on fresh inputs where that mistake matters.

use super::evidence::Tally;
use super::search::{Tables, differing, differing_answers, separating};
use super::suspects::{Suspect, Tier, frequent, review, round_up};
use super::{Diagnosable, Lab};
use crate::puzzle::mistake::Mistake;
use crate::puzzle::probe::BATCH;

/// Fresh inputs to try each mistake on, and how many must bear it out, if as many exist.
const CONFIRMATIONS: usize = 6;
const MIN_CONFIRMATIONS: usize = 3;
/// Runs to spend on telling apart and confirming, so that some are left for probes.
const MAX_RUNS: usize = 64;
/// How many suspects one round of telling apart looks at.
const LINE_UP: usize = 24;
const MAX_ALTERNATIVES: usize = 5;
/// How often a family is fitted, or an explanation grown, again after new runs refute it.
const FITS: usize = 8;
const GROWTHS: usize = 5;

pub(super) struct Named<P: Diagnosable> {
    pub(super) mistakes: Vec<Mistake<P::Draft>>,
    pub(super) tally: Tally,
    /// Other explanations that no input tried could tell from it.
    pub(super) alternatives: Vec<Vec<Mistake<P::Draft>>>,
}

pub(super) fn name<P: Diagnosable>(lab: &mut Lab<'_, P>) -> Option<Named<P>> {
    let mut inquiry = Inquiry {
        lab,
        tables: Tables::new(),
        runs: 0,
    };
    for (tier, tries) in [
        (Tier::Single, 1),
        (Tier::ListedPair, 1),
        (Tier::Fitted, FITS),
        (Tier::Mixed, 1),
        (Tier::Grown, GROWTHS),
    ] {
        if tier == Tier::Grown {
            // Each of several mistakes needs its own confirmations.
            inquiry.runs = inquiry.runs.min(MAX_RUNS / 4);
            inquiry.lab.rest();
        }
        for _ in 0..tries {
            let suspects = round_up(inquiry.lab, tier);
            if suspects.is_empty() {
                break;
            }
            match inquiry.settle(suspects) {
                Ending::Named(named) => return Some(named),
                Ending::OutOfRuns => return None,
                Ending::AllCleared => {}
            }
        }
    }
    None
}

struct Inquiry<'a, 'b, P: Diagnosable> {
    lab: &'a mut Lab<'b, P>,
    tables: Tables<P>,
    runs: usize,
}

enum Ending<P: Diagnosable> {
    Named(Named<P>),
    AllCleared,
    OutOfRuns,
}

impl<P: Diagnosable> Inquiry<'_, '_, P> {
    fn settle(&mut self, mut suspects: Vec<Suspect<P>>) -> Ending<P> {
        let mut unconfirmed = Vec::new();
        loop {
            while suspects.len() > 1
                && self.runs + 2 * CONFIRMATIONS < MAX_RUNS
                && self.separate(&suspects, false)
            {
                review(self.lab, &mut suspects);
            }
            let Some(leader) = suspects.first() else {
                return Ending::AllCleared;
            };
            if self.runs >= MAX_RUNS || self.lab.runs_left() == 0 {
                return Ending::OutOfRuns;
            }
            let tried = leader.mistakes.clone();
            // A second try, since runs that ended without an answer neither confirm nor refute.
            let confirmed = self.confirm(leader) || self.holds(leader) && self.confirm(leader);
            if confirmed {
                self.try_with_frequent(leader);
                // The chosen cases expose every other known mistake that the program may also have.
                while self.holds(leader) && self.lab.run_more_chosen() {}
            }
            if !self.still_leads(&tried, &mut suspects) {
                continue;
            }
            if !confirmed || suspects[0].tally.answers_agreed < MIN_CONFIRMATIONS {
                unconfirmed.push(suspects.remove(0));
                continue;
            }
            // The runs that confirmed this one bear out any simpler suspect that agrees with them.
            review(self.lab, &mut unconfirmed);
            unconfirmed.retain(|simpler| {
                simpler.tally.open <= suspects[0].tally.open
                    && simpler.tally.answers_agreed >= MIN_CONFIRMATIONS
            });
            suspects.splice(..0, unconfirmed.drain(..));
            let mistakes = suspects[0].mistakes.clone();
            // Costly, so only now that few are left: whatever still differs, differs very rarely.
            let mut leads = true;
            while leads
                && suspects.len() > 1
                && self.runs < MAX_RUNS
                && self.separate(&suspects, true)
            {
                leads = self.still_leads(&mistakes, &mut suspects);
            }
            if leads {
                let tally = suspects[0].tally;
                // A listed mistake narrowed to some routes is no other explanation than itself.
                let is_named = |own: &Mistake<P::Draft>| {
                    mistakes.contains(own)
                        || own.kind.listed && mistakes.contains(&own.kind.usual())
                };
                let narrows = |other: &Suspect<P>| other.mistakes.iter().all(is_named);
                let others = suspects
                    .into_iter()
                    .skip(1)
                    .filter(|other| other.tally.open == tally.open && !narrows(other));
                let alternatives = others
                    .take(MAX_ALTERNATIVES)
                    .map(|other| other.mistakes)
                    .collect();
                return Ending::Named(Named {
                    mistakes,
                    tally,
                    alternatives,
                });
            }
        }
    }

    fn still_leads(&self, mistakes: &[Mistake<P::Draft>], suspects: &mut Vec<Suspect<P>>) -> bool {
        review(self.lab, suspects);
        suspects
            .first()
            .is_some_and(|first| first.mistakes == mistakes)
    }

    /// False if nothing was run.
    fn run(&mut self, cases: &[P::Case]) -> bool {
        let possible = !cases.is_empty() && self.lab.runs_left() > 0;
        self.runs += cases.len();
        self.lab.run(cases);
        possible
    }

    fn holds(&self, suspect: &Suspect<P>) -> bool {
        Tally::of(self.lab, &suspect.rules).is_some_and(Tally::is_consistent)
    }

    /// Runs inputs on which the best suspects disagree. False if it finds none.
    fn separate(&mut self, suspects: &[Suspect<P>], exhaustively: bool) -> bool {
        let best = &suspects
            [..suspects.partition_point(|suspect| suspect.tally.open == suspects[0].tally.open)];
        let line_up: Vec<&P::Rules> = best
            .iter()
            .step_by(best.len().div_ceil(LINE_UP))
            .map(|suspect| &suspect.rules)
            .collect();
        let mut cases = separating(self.lab, &line_up, BATCH / 2);
        if cases.is_empty() && exhaustively {
            let differing = |rival: &Suspect<P>| {
                self.tables
                    .differing(self.lab, [&best[0].rules, &rival.rules], 1)
            };
            cases.extend(best[1..].iter().filter_map(differing).flatten().next());
        }
        self.run(&cases)
    }

    /// Whether each of the suspect's mistakes foretells the program where that mistake matters.
    fn confirm(&mut self, suspect: &Suspect<P>) -> bool {
        (0..suspect.mistakes.len()).all(|left_out| {
            let mut others = suspect.mistakes.clone();
            let witness = self
                .lab
                .puzzle
                .stored_case(others.remove(left_out).kind.witness);
            let pair = [&suspect.rules, &self.lab.puzzle.rules(&others)];
            let mut cases = match suspect.tally.open {
                0 => differing(self.lab, pair, witness.into_iter().collect(), CONFIRMATIONS),
                // A program that goes on where the rules are undefined can bear out only answers.
                _ => differing_answers(self.lab, pair, CONFIRMATIONS),
            };
            let mut needed = MIN_CONFIRMATIONS;
            if cases.len() < needed {
                // A table is costly, and most false suspects fall to the few inputs found already.
                self.run(&cases);
                if self.holds(suspect)
                    && let Some(rest) = self.tables.differing(self.lab, pair, CONFIRMATIONS)
                {
                    cases.extend(rest);
                    needed = needed.min(cases.len());
                }
            }
            // Two first, for the same reason.
            let (first, rest) = cases.split_at(cases.len().min(2));
            self.run(first);
            if self.holds(suspect) {
                self.run(rest);
            }
            let borne_out = |case: &&P::Case| {
                self.lab
                    .seen(case)
                    .is_some_and(|seen| self.lab.foretells(pair[0], seen))
            };
            self.holds(suspect) && cases.iter().filter(borne_out).count() >= needed
        })
    }

    /// The frequent mistake is rarely seen, and under another one, on other inputs than the chosen.
    fn try_with_frequent(&mut self, suspect: &Suspect<P>) {
        if let Some(frequent) = frequent::<P>().filter(|frequent| {
            suspect
                .mistakes
                .iter()
                .all(|own| own.kind.name != frequent.kind.name)
        }) {
            let both = self
                .lab
                .puzzle
                .rules(&[suspect.mistakes.as_slice(), &[frequent]].concat());
            let witness = self.lab.puzzle.stored_case(frequent.kind.witness);
            let cases = differing(
                self.lab,
                [&suspect.rules, &both],
                witness.into_iter().collect(),
                1,
            );
            self.run(&cases);
        }
    }
}
