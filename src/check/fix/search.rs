//! A best-first search over patched programs.
//!
//! Each step takes the most promising program so far and tries its next batch of mutations. One
//! that makes more tests right gives a new program to go on from, so several bugs are mended in turn.

use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use super::executor::{Executor, is_interpreted};
use super::inputs::{Mark, RIGHT, TOLERATED, TestMaker};
use super::patch::Patch;
use super::ranking::Ranking;
use super::screening::Screening;
use super::tiers::{Tier, change, tiers};
use crate::check::finding::Location;
use crate::exec::runner::Ending;
use crate::puzzle::hints::Mendable;
use crate::source::Source;
use crate::source::mutate::Mutation;

/// Three bugs, and the one that a judge may accept.
const MAX_STEPS: usize = 4;
/// The first batch of a program has this many mutations, and each later one twice as many.
const FIRST_BATCH: usize = 128;
/// Java limits the size of a method.
const MAX_BATCH: usize = 512;
/// Fewer failures than this can be mended by chance.
const MIN_MENDED: usize = 3;
/// With runs this quick, a batch is finished even after a patch is found in it.
const QUICK_RUN: Duration = Duration::from_millis(10);
const MAX_BRANCHES: usize = 3;
/// A program's handicap grows by this share of each mutation's cost, and shrinks by this much for
/// mending all failures. It is added to the ranks of its own mutations.
const COST_CARRIED: f32 = 0.7;
const GAIN_REWARD: f32 = 5.0;
/// The handicap for trying the same mutations again, first on another failing test.
const SECOND_PASS: f32 = 2.5;
/// Stands for the handicap of a program until it has met the tests of every tier.
const LOOK_NEXT: f32 = f32::MIN;

pub(super) struct Search<'a, P: Mendable> {
    pub(super) executor: &'a Executor<'a>,
    pub(super) maker: &'a TestMaker<'a, P>,
    ranking: Ranking<'a>,
    pub(super) tiers: Vec<Tier>,
    open: Vec<Candidate>,
    seen: HashSet<String>,
    /// The first patch that left only the mistake that a judge has accepted.
    pub(super) nearly: Option<Patch>,
    /// The one mutation that has mended the largest share of a tier's failures, and spoiled none.
    pub(super) closest: Option<Partial>,
    /// Single mutations, after the first, that are right on every test too.
    pub(super) alternatives: Vec<Patch>,
}

pub(super) struct Partial {
    pub(super) patch: Patch,
    pub(super) mended: usize,
    pub(super) failures: usize,
}

#[derive(Clone)]
struct Candidate {
    patch: Patch,
    source: Source,
    /// For each tier, on as many of its tests as have been run.
    marks: Vec<Vec<Mark>>,
    handicap: f32,
    ranked: Option<Rc<[(f32, Mutation)]>>,
    tried: usize,
    /// Which of the failing tests is run first.
    first_test: usize,
}

impl Candidate {
    /// Lower is sooner. A program whose mutations are not listed yet is taken to have good ones.
    fn priority(&self) -> Option<f32> {
        let Some(ranked) = &self.ranked else {
            return Some(self.handicap + 4.0);
        };
        let next = ranked.get(self.tried..).filter(|it| !it.is_empty())?;
        Some(self.handicap + next[next.len().min(FIRST_BATCH) / 2].0)
    }
}

impl<'a, P: Mendable> Search<'a, P> {
    pub(super) fn new(
        executor: &'a Executor<'a>,
        maker: &'a TestMaker<'a, P>,
        locations: &'a [Location],
    ) -> Self {
        let (tiers, marks) = tiers(executor, maker).into_iter().unzip();
        let source = maker.failing.source.clone();
        let root = Candidate {
            patch: Patch::default(),
            source,
            marks,
            handicap: 0.0,
            ranked: None,
            tried: 0,
            first_test: 0,
        };
        let ranking = Ranking::new(maker.failing, locations);
        let open = Vec::from_iter(shows_the_failure(executor, maker).then_some(root));
        Self {
            executor,
            maker,
            ranking,
            tiers,
            open,
            seen: HashSet::new(),
            nearly: None,
            closest: None,
            alternatives: Vec::new(),
        }
    }

    /// The next patch that is right on every test. If it proves wrong after all, [`Self::learn`]
    /// the case, and the search goes on from it too.
    pub(super) fn next_patch(&mut self) -> Option<Patch> {
        loop {
            let priorities = self
                .open
                .iter()
                .enumerate()
                .filter_map(|(at, it)| Some((at, it.priority()?)));
            let (at, _) = priorities.min_by(|a, b| a.1.total_cmp(&b.1))?;
            let is_complete = self.open[at].marks.iter().flatten().all(|it| it.is_right());
            if self.executor.budget_spent() && !is_complete {
                return None;
            }
            let mut candidate = self.open.remove(at);
            let Some(tier) = self.first_failed_tier(&mut candidate) else {
                let patch = candidate.patch.clone();
                candidate.handicap = COST_CARRIED
                    * patch.reasons.iter().map(|it| it.cost).sum::<f32>()
                    - GAIN_REWARD / 2.0 * patch.reasons.len() as f32;
                if self
                    .seen
                    .insert(format!("offered {}", candidate.source.text()))
                    && !patch.hunks.is_empty()
                {
                    self.open.push(candidate);
                    return Some(patch);
                }
                continue;
            };
            let has_whole_games = tier + 1 == self.tiers.len();
            if has_whole_games
                && !candidate.patch.hunks.is_empty()
                && candidate.marks[tier]
                    .iter()
                    .all(|it| it.points >= TOLERATED)
            {
                self.nearly.get_or_insert(candidate.patch.clone());
            }
            if candidate.handicap == LOOK_NEXT {
                let reasons = &candidate.patch.reasons;
                candidate.handicap = reasons
                    .iter()
                    .map(|it| COST_CARRIED * it.cost - GAIN_REWARD * 0.7)
                    .sum();
                self.open.push(candidate);
            } else if candidate.patch.reasons.len() < MAX_STEPS && !self.executor.budget_spent() {
                self.expand(&mut candidate, tier);
                self.open.push(candidate);
            }
        }
    }

    pub(super) fn learn(&mut self, case: &P::Case) {
        let test = self.maker.test(case);
        if let Some(whole) = self.tiers.last_mut() {
            whole.tests.push(test);
        }
    }

    /// Runs the tests that `candidate` has not met, as far as the first tier that it fails.
    fn first_failed_tier(&self, candidate: &mut Candidate) -> Option<usize> {
        self.tiers
            .iter()
            .zip(&mut candidate.marks)
            .position(|(tier, marks)| {
                let (failing, new) = (self.maker.failing, &tier.tests[marks.len()..]);
                if !new.is_empty() {
                    let (source, unchanged) = (tier.adapt(&candidate.source), change(Vec::new()));
                    let time = tier.time_for(Mark::default(), marks) * 2;
                    // The program as it was judged needs no new build.
                    let is_judged =
                        source.text() == failing.source.text() && !is_interpreted(&source);
                    let batch =
                        (!is_judged).then(|| self.executor.batch(&source, vec![&unchanged]));
                    let run = |at: usize| match &batch {
                        None => self.executor.run(failing.program, "", &new[at], Some(time)),
                        Some(batch) => batch.run(0, &new[at], Some(time)),
                    };
                    marks.extend(
                        self.executor
                            .each(new.len(), run, |_| self.executor.is_overdue()),
                    );
                    marks.resize(tier.tests.len(), Mark::default());
                }
                marks.iter().any(|it| !it.is_right())
            })
    }

    fn expand(&mut self, candidate: &mut Candidate, failed: usize) {
        let before = &candidate.marks[failed];
        let ranked = candidate.ranked.clone().unwrap_or_else(|| {
            let only_tolerated = before.iter().all(|it| it.points >= TOLERATED);
            let ranked: Rc<[_]> = self
                .ranking
                .ranked::<P>(&candidate.source, only_tolerated)
                .into();
            let failures = before.iter().filter(|it| !it.is_right()).count();
            if failures > 1 {
                let (handicap, ranked) = (candidate.handicap + SECOND_PASS, Some(ranked.clone()));
                self.open.push(Candidate {
                    handicap,
                    ranked,
                    first_test: 1,
                    ..candidate.clone()
                });
            }
            ranked
        });
        candidate.ranked = Some(ranked.clone());
        let start = candidate.tried;
        let end = ranked.len().min(start + self.batch_size(candidate, failed));
        let mut numbers: Vec<usize> = (start..end).collect();
        candidate.tried = end;
        let mut better = Vec::new();
        for (at, tier) in self.tiers.iter().enumerate().take(failed + 1) {
            if self.executor.budget_spent() {
                return;
            }
            let (source, before) = (tier.adapt(&candidate.source), &candidate.marks[at]);
            let batch = self
                .executor
                .batch(&source, numbers.iter().map(|&it| &ranked[it].1).collect());
            let time = |test: usize| tier.time_for(before[test], before);
            let screening = Screening {
                executor: self.executor,
                batch: &batch,
                tests: &tier.tests,
                before,
                time: &time,
            };
            if at < failed {
                // A filter may cost a small part of the run that it can save.
                let ratio = least_cpu(&candidate.marks[failed]).div_duration_f32(least_cpu(before));
                let tests = (ratio as usize / 8).clamp(1, 8);
                numbers = screening
                    .harmless(tests)
                    .into_iter()
                    .map(|it| numbers[it])
                    .collect();
            } else {
                let wants_alternatives = candidate.patch.hunks.is_empty()
                    && failed + 1 == self.tiers.len()
                    && least_cpu(before) < QUICK_RUN;
                let screened = screening.better(candidate.first_test, wants_alternatives);
                for &number in screened.also_perfect.iter().filter(|_| wants_alternatives) {
                    let patch = candidate
                        .patch
                        .then(candidate.source.text(), &ranked[numbers[number]].1);
                    self.alternatives.push(patch);
                }
                candidate.tried = numbers.get(screened.tried).map_or(end, |&it| it);
                better = screened.better;
            }
        }
        let points = |marks: &[Mark]| marks.iter().map(|it| it.points).collect::<Vec<_>>();
        better.dedup_by_key(|it| points(&it.1));
        for (place, (number, marks)) in better.into_iter().take(MAX_BRANCHES).enumerate() {
            self.branch(candidate, &ranked[numbers[number]].1, failed, marks, place);
        }
    }

    /// Smaller for a slow program, so that one batch does not use up the budget.
    fn batch_size(&self, candidate: &Candidate, failed: usize) -> usize {
        let size = (FIRST_BATCH + candidate.tried).min(MAX_BATCH);
        let run = least_cpu(&candidate.marks[failed]);
        let affordable =
            (self.executor.budget() / 4).div_duration_f32(run) as usize * (1 + 3 * failed);
        let size = size.min(affordable.max(FIRST_BATCH / 8));
        if is_interpreted(&candidate.source) {
            size.min(FIRST_BATCH * 2)
        } else {
            size
        }
    }

    fn keep_if_closest(&mut self, patch: &Patch, before: &[Mark], after: &[Mark]) {
        let passes = |mark: &Mark| mark.points >= TOLERATED;
        let changes = || before.iter().map(passes).zip(after.iter().map(passes));
        let failures = changes().filter(|it| !it.0).count();
        let mended = changes().filter(|&it| it == (false, true)).count();
        let is_closer = |old: &Partial| mended * old.failures > old.mended * failures;
        if mended >= MIN_MENDED.max(failures / 4)
            && changes().all(|it| it != (true, false))
            && self.closest.as_ref().is_none_or(is_closer)
        {
            let patch = patch.clone();
            self.closest = Some(Partial {
                patch,
                mended,
                failures,
            });
        }
    }

    fn branch(
        &mut self,
        parent: &Candidate,
        mutation: &Mutation,
        tier: usize,
        marks: Vec<Mark>,
        place: usize,
    ) {
        let patch = parent.patch.then(parent.source.text(), mutation);
        let source = parent.source.edited(&mutation.edits);
        if patch.user_edits(self.maker.failing.source).is_none()
            || !self.seen.insert(source.text().to_owned())
        {
            return;
        }
        if parent.patch.hunks.is_empty() {
            self.keep_if_closest(&patch, &parent.marks[tier], &marks);
        }
        let lost = |marks: &[Mark]| marks.iter().map(|it| RIGHT - it.points).sum::<u32>() as f32;
        let gain = 1.0 - lost(&marks) / lost(&parent.marks[tier]);
        let inherited = parent.handicap
            - if parent.first_test > 0 {
                SECOND_PASS
            } else {
                0.0
            };
        // One that is right on this tier is looked at next, to see if it is right on the rest.
        let handicap = match marks.iter().all(|it| it.points >= TOLERATED) {
            true => LOOK_NEXT,
            false => {
                inherited + COST_CARRIED * mutation.cost - GAIN_REWARD * gain.sqrt()
                    + 0.5 * place as f32
            }
        };
        let mut all = vec![Vec::new(); self.tiers.len()];
        all[tier] = marks;
        self.open.push(Candidate {
            patch,
            source,
            marks: all,
            handicap,
            ranked: None,
            tried: 0,
            first_test: 0,
        });
    }
}

/// Python's candidates share one interpreter, whose modules and order of sets may hide the failure.
/// Any change would then seem to mend it.
fn shows_the_failure<P: Mendable>(executor: &Executor<'_>, maker: &TestMaker<'_, P>) -> bool {
    let (source, unchanged) = (maker.failing.source, change(Vec::new()));
    let shown = maker.failing.counterexample;
    // A run to a limit would cost much of the budget.
    if !is_interpreted(source) || !matches!(shown.run.ending, Ending::Normal | Ending::Crashed(_)) {
        return true;
    }
    let batch = executor.batch(source, vec![&unchanged]);
    !batch.run(0, &maker.plain(&shown.case), None).is_right()
}

fn least_cpu(marks: &[Mark]) -> Duration {
    marks
        .iter()
        .filter_map(|it| it.cpu)
        .min()
        .unwrap_or_default()
}
