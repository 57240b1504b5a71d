//! The rule of evidence.
//!
//! One run can refute a hypothesis, but agreeing with runs proves little: among thousands of
//! mistakes, some fit any few outputs, and crashes and zeros fit most of them. So a mistake counts
//! only when it has *predicted* [`MIN_PREDICTIONS`] different wrong answers, on inputs run after it
//! was proposed, and most such predictions came true.
//!
//! A mistake that is itself an index out of range has no answers to predict. It predicts the move
//! instead: the program is right on an input cut off just before, and fails on the very next move.

use rustc_hash::FxHashSet;

use super::inquiry::{Inquiry, Match, Mistakes};
use crate::catalogue::dice::diagnosable::{Diagnosable, NumberOutcome, Observation};
use crate::catalogue::dice::mistake::Prediction;

pub(super) const MIN_PREDICTIONS: usize = 3;

pub(super) struct Hypothesis<P: Diagnosable> {
    pub(super) mistakes: Mistakes<P>,
    pub(super) rules: P::Rules,
    pub(super) fit: Fit,
    /// How many runs there were when it was proposed.
    proposed_at: usize,
}

/// How rules fare on the runs: each run adds to one of these.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Fit {
    /// The rules agree with a right answer, a wrong answer, or a crash.
    pub(super) right: usize,
    pub(super) wrong: usize,
    pub(super) crashes: usize,
    /// They differ from a failure, or from a right answer.
    pub(super) missed: usize,
    pub(super) spoiled: usize,
    /// They predict an index out of range, and the program printed a wrong answer, or the right
    /// one.
    pub(super) open_wrong: usize,
    pub(super) open_right: usize,
}

impl Fit {
    fn add<Case>(&mut self, matched: Match, run: &Observation<Case>) {
        *match (matched, run.failed()) {
            (Match::Agrees, false) => &mut self.right,
            (Match::Agrees, true) if run.outcome == NumberOutcome::Crash => &mut self.crashes,
            (Match::Agrees, true) => &mut self.wrong,
            (Match::Differs, true) => &mut self.missed,
            (Match::Differs, false) => &mut self.spoiled,
            (Match::Open, true) => &mut self.open_wrong,
            (Match::Open, false) => &mut self.open_right,
        } += 1;
    }

    pub(super) fn agreed(self) -> usize {
        self.right + self.wrong + self.crashes
    }

    pub(super) fn open(self) -> usize {
        self.open_wrong + self.open_right
    }

    pub(super) fn is_refuted(self) -> bool {
        self.missed + self.spoiled > 0
    }

    /// Whether the rules escape refutation by being undefined. A program that crashes out of range
    /// does so every time, so after one crash no run may be left open.
    pub(super) fn hides_runs(self) -> bool {
        self.open() > 0
            && (self.crashes > 0 || self.open() > self.agreed() || self.open_wrong > 2 * self.wrong)
    }

    fn runs(self) -> usize {
        self.agreed() + self.open() + self.missed + self.spoiled
    }
}

/// How the predictions of one mistake have turned out.
#[derive(Debug, Default)]
pub(super) struct Support {
    made: usize,
    came_true: usize,
    /// The different wrong answers that it predicted.
    pub(super) answers: FxHashSet<i128>,
    /// Runs that failed on the very move where it predicts an index out of range, and those of them
    /// that bore it out, as by crashing.
    pub(super) failed_at_overrun: usize,
    shown_overruns: usize,
}

impl Support {
    pub(super) fn count(&self) -> usize {
        self.answers.len() + self.shown_overruns
    }

    pub(super) fn is_enough(&self) -> bool {
        self.count() >= MIN_PREDICTIONS && 2 * self.came_true >= self.made
    }

    /// Whether every prediction has failed, so that more runs would be wasted.
    pub(super) fn is_hopeless(&self) -> bool {
        self.made >= MIN_PREDICTIONS && self.came_true + self.failed_at_overrun == 0
    }

    /// It found the move, though another slip on that move would look the same.
    pub(super) fn finds_the_move(&self) -> bool {
        self.failed_at_overrun >= MIN_PREDICTIONS && 2 * self.failed_at_overrun > self.made
    }
}

impl<P: Diagnosable> Hypothesis<P> {
    /// Not weighed yet.
    pub(super) fn new(inquiry: &Inquiry<'_, P>, mistakes: Mistakes<P>) -> Self {
        Self {
            rules: inquiry.rules(&mistakes),
            mistakes,
            fit: Fit::default(),
            proposed_at: inquiry.seen.runs().len(),
        }
    }

    /// Takes in the runs that it has not been weighed on.
    pub(super) fn weigh(&mut self, inquiry: &Inquiry<'_, P>) -> Fit {
        for run in &inquiry.seen.runs()[self.fit.runs()..] {
            self.fit.add(inquiry.compare(&self.rules, run), run);
        }
        self.fit
    }

    /// Whether each mistake is needed for some failure. A crash speaks only for an overrun, and so
    /// does an open run, if most open runs fail. It must have been weighed.
    pub(super) fn needs_every_mistake(&self, inquiry: &Inquiry<'_, P>) -> bool {
        self.mistakes.iter().enumerate().all(|(position, mistake)| {
            let without = inquiry.rules_without(&self.mistakes, position);
            inquiry.seen.failures().any(|run| {
                let matched = inquiry.compare(&self.rules, run);
                let counts = match matched {
                    Match::Agrees => run.outcome != NumberOutcome::Crash || mistake.kind.overruns,
                    _ => mistake.kind.overruns && self.fit.open_wrong > self.fit.open_right,
                };
                counts && inquiry.compare(&without, run) != matched
            })
        })
    }

    /// For the mistake at `position`, from the runs made since it was proposed.
    pub(super) fn support(&self, inquiry: &Inquiry<'_, P>, position: usize) -> Support {
        let (seen, mistake) = (&inquiry.seen, self.mistakes[position]);
        let without = inquiry.rules_without(&self.mistakes, position);
        let right_a_move_earlier = |case: &P::Case| {
            let moves = seen.puzzle.move_count(case).filter(|&moves| moves > 1)?;
            let earlier = seen.on(&seen.puzzle.prefix(case, moves - 1)?)?;
            Some(earlier.outcome != NumberOutcome::Crash && inquiry.agrees(&self.rules, earlier))
        };
        let mut support = Support::default();
        for run in &seen.runs()[self.proposed_at..] {
            let predicted = inquiry.play(&self.rules, &run.case);
            let otherwise = inquiry.play(&without, &run.case);
            match predicted {
                _ if predicted == otherwise || predicted == run.truth() => {}
                Prediction::Answer(answer @ 1..) => {
                    support.made += 1;
                    if run.outcome == NumberOutcome::Answer(answer) {
                        support.came_true += 1;
                        support.answers.insert(answer);
                    }
                }
                Prediction::Undefined
                    if mistake.kind.overruns && right_a_move_earlier(&run.case) == Some(true) =>
                {
                    let shown = usize::from(seen.puzzle.shows_overrun(mistake, run));
                    support.made += 1;
                    support.came_true += shown;
                    support.shown_overruns += shown;
                    support.failed_at_overrun += usize::from(!inquiry.agrees(&without, run));
                }
                _ => {}
            }
        }
        support
    }
}
