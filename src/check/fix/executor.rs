//! Builds and runs candidates, in parallel and within a budget of CPU time.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use super::inputs::{Mark, Test};
use super::second_chance::SecondChance;
use crate::check::clock::Deadline;
use crate::check::failing::Failing;
use crate::check::trial::Convention;
use crate::exec::program::{Executable, Mode, Program, Request, Run};
use crate::exec::runner::Ending;
use crate::exec::{Built, CONTROL_FILE, Error, Profile, Workspace, runner};
use crate::puzzle::Puzzle;
use crate::source::mutate::{Mutation, Schema};
use crate::source::{Language, Source};

/// What a run costs besides its own CPU time. A mutation adds half as much to a build.
const OVERHEAD: Duration = Duration::from_millis(2);
/// Each build drops the mutations that the one before had errors in.
const MAX_BUILDS: usize = 5;

pub(super) struct Executor<'a> {
    workspace: &'a Workspace,
    convention: Convention,
    pub(super) jobs: usize,
    budget: Duration,
    /// Turns the generous limit on the steps of a run into the time that a usual program takes.
    steps_per_nanosecond: u64,
    spent_micros: AtomicU64,
    deadline: Deadline<'a>,
    /// The program that runs any Python text: on CPython, and on PyPy.
    drivers: [OnceLock<Option<Executable>>; 2],
    error: Mutex<Option<Error>>,
    /// Told what share of the budget is spent.
    progress: &'a (dyn Fn(f32) + Sync),
}

/// Mutations of one source, ready to run.
pub(super) struct Batch<'a> {
    executor: &'a Executor<'a>,
    source: &'a Source,
    mutations: Vec<&'a Mutation>,
    shared: Option<(Schema, Executable)>,
    /// The builds of those that no switch can turn on, made when first run.
    own: Vec<OnceLock<Option<Executable>>>,
    /// Those that did not compile.
    rejected: Vec<bool>,
    second_chances: Vec<SecondChance>,
}

pub(super) fn is_interpreted(source: &Source) -> bool {
    matches!(source.language(), Language::Python | Language::PyPy)
}

impl<'a> Executor<'a> {
    pub(super) fn new<P: Puzzle>(
        failing: &Failing<'a, P>,
        budget: Duration,
        progress: &'a (dyn Fn(f32) + Sync),
    ) -> Self {
        Self {
            workspace: failing.workspace,
            convention: failing.convention,
            jobs: failing.jobs,
            budget,
            steps_per_nanosecond: if is_interpreted(failing.source) {
                5
            } else {
                40
            },
            spent_micros: AtomicU64::new(0),
            deadline: Deadline::after(budget * 2 / 3, failing.clock),
            drivers: Default::default(),
            error: Mutex::new(None),
            progress,
        }
    }

    pub(super) fn budget(&self) -> Duration {
        self.budget
    }

    pub(super) fn spent(&self) -> Duration {
        Duration::from_micros(self.spent_micros.load(Relaxed))
    }

    pub(super) fn budget_spent(&self) -> bool {
        self.spent() >= self.budget || self.is_overdue() || self.ensure_no_error().is_err()
    }

    /// On one core, or a busy machine, the clock runs out before the budget does. Even a promising
    /// patch is then tested no further.
    pub(super) fn is_overdue(&self) -> bool {
        self.deadline.has_passed()
    }

    /// After an error every run fails, so nothing concluded since may be reported.
    pub(super) fn ensure_no_error(&self) -> Result<(), Error> {
        if runner::interrupted() {
            return Err(Error::Interrupted);
        }
        let error = self.error.lock().ok().and_then(|it| it.clone());
        error.map_or(Ok(()), Err)
    }

    fn charge(&self, time: Duration) {
        self.spent_micros
            .fetch_add(time.as_micros() as u64, Relaxed);
        (self.progress)(self.spent().div_duration_f32(self.budget));
    }

    fn keep_error<T>(&self, result: Result<T, Error>) -> Option<T> {
        let keep = |error| self.error.lock().map(|mut it| *it = Some(error));
        result.map_err(keep).ok()
    }

    /// A build is charged at a fixed rate, since we are not told its CPU time.
    fn build(&self, source: &Source, profile: Profile) -> Option<Built> {
        self.charge(Duration::from_millis(match source.language() {
            Language::Cpp => 500,
            Language::Java => 300,
            _ => 100,
        }));
        self.keep_error(self.workspace.build(source, profile))
    }

    pub(super) fn program(&self, source: &Source, profile: Profile) -> Option<Executable> {
        match self.build(source, profile)? {
            Built::Ready(program) => Some(program),
            Built::Failed(_) => None,
        }
    }

    fn driver(&self, source: &Source) -> Option<&Executable> {
        // That PyPy is not installed is no error.
        let build = || match self
            .workspace
            .build(&Schema::driver(source, CONTROL_FILE), Profile::Watched)
        {
            Ok(Built::Ready(program)) => Some(program),
            _ => None,
        };
        self.drivers[usize::from(source.language() == Language::PyPy)]
            .get_or_init(build)
            .as_ref()
    }

    pub(super) fn run(
        &self,
        program: &dyn Program,
        control: &str,
        test: &Test,
        time: Option<Duration>,
    ) -> Mark {
        let marked = self.marked_run(program, control, test, time);
        marked.map_or_else(Mark::default, |it| it.0)
    }

    /// `None` if the run could not be made.
    pub(super) fn marked_run(
        &self,
        program: &dyn Program,
        control: &str,
        test: &Test,
        time: Option<Duration>,
    ) -> Option<(Mark, Run)> {
        let request = Request {
            control,
            time,
            ..Request::new(&test.input, Mode::Among(self.jobs))
        };
        let run = match program.run(&request) {
            // A mutation may well make the machine refuse a run.
            Err(Error::Refused(_)) => {
                self.charge(time.unwrap_or(OVERHEAD));
                return None;
            }
            run => self.keep_error(run)?,
        };
        // Without a deadline, nothing may depend on how fast the machine is.
        let usual = || OVERHEAD + Duration::from_nanos(test.max_steps / self.steps_per_nanosecond);
        self.charge(
            OVERHEAD
                + if self.deadline.can_pass() {
                    run.cpu
                } else {
                    usual()
                },
        );
        let mark = Mark {
            ran_out_of_time: run.ending == Ending::OutOfTime,
            ..test.mark(self.convention.outcome(&run), run.cpu)
        };
        Some((mark, run))
    }

    pub(super) fn batch(&'a self, source: &'a Source, mutations: Vec<&'a Mutation>) -> Batch<'a> {
        let mut rejected = vec![false; mutations.len()];
        let mut shared = None;
        for _ in (0..MAX_BUILDS).filter(|_| !is_interpreted(source)) {
            let kept: Vec<_> = mutations
                .iter()
                .zip(&rejected)
                .map(|(it, rejected)| (!rejected).then_some(*it))
                .collect();
            let Some(schema) = Schema::new(source, &kept, CONTROL_FILE) else {
                break;
            };
            let held = (0..kept.len()).filter(|&it| schema.holds(it)).count();
            if held == 0 {
                break;
            }
            self.charge(OVERHEAD * held as u32 / 2);
            match self.build(&schema.source, Profile::Watched) {
                Some(Built::Ready(program)) => shared = Some((schema, program)),
                Some(Built::Failed(output)) => {
                    let blamed = schema.blamed(&output.error_lines);
                    blamed.iter().for_each(|&it| rejected[it] = true);
                    if !blamed.is_empty() {
                        continue;
                    }
                }
                None => {}
            }
            break;
        }
        let own = mutations.iter().map(|_| OnceLock::new()).collect();
        let second_chances = mutations.iter().map(|_| SecondChance::default()).collect();
        Batch {
            executor: self,
            source,
            mutations,
            shared,
            own,
            rejected,
            second_chances,
        }
    }

    /// The results of `work` on the first of `count` items, in order. It starts no further item
    /// once one is `enough`.
    pub(super) fn each<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize) -> T + Sync,
        enough: impl Fn(&T) -> bool + Sync,
    ) -> Vec<T> {
        let (next, stop) = (AtomicUsize::new(0), AtomicBool::new(false));
        let worker = || {
            let mut done = Vec::new();
            while !stop.load(Relaxed) && !runner::interrupted() {
                let at = next.fetch_add(1, Relaxed);
                if at >= count {
                    break;
                }
                let result = work(at);
                stop.fetch_or(enough(&result), Relaxed);
                done.push((at, result));
            }
            done
        };
        let mut done = thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, worker).ok();
            let helpers: Vec<_> = (1..self.jobs.min(count)).filter_map(spawn).collect();
            let mut done = worker();
            done.extend(
                helpers
                    .into_iter()
                    .filter_map(|it| it.join().ok())
                    .flatten(),
            );
            done
        });
        done.sort_by_key(|it| it.0);
        done.into_iter().map(|it| it.1).collect()
    }
}

impl Batch<'_> {
    pub(super) fn len(&self) -> usize {
        self.mutations.len()
    }

    pub(super) fn run(&self, number: usize, test: &Test, time: Option<Duration>) -> Mark {
        let mutated = || self.source.edited(&self.mutations[number].edits);
        let (program, control) = match &self.shared {
            _ if self.rejected[number] => return Mark::default(),
            _ if is_interpreted(self.source) => (
                self.executor.driver(self.source),
                mutated().text().to_owned(),
            ),
            Some((schema, program)) if schema.holds(number) => {
                (Some(program), schema.control(number, test.max_steps))
            }
            _ => (
                self.own[number]
                    .get_or_init(|| self.executor.program(&mutated(), Profile::Watched))
                    .as_ref(),
                String::new(),
            ),
        };
        program.map_or_else(Mark::default, |it| {
            self.second_chances[number]
                .run(time, |time| self.executor.run(it, &control, test, time))
        })
    }
}
