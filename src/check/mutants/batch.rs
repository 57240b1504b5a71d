//! Many mutants of one source, ready to run.

use std::sync::OnceLock;
use std::time::Duration;

use super::second_chance::SecondChance;
use super::test::{Credit, Test};
use super::tester::{Tester, build_cost};
use crate::exec::program::Executable;
use crate::exec::{Built, CONTROL_FILE, Profile};
use crate::source::mutate::{Mutation, Schema};
use crate::source::{Edit, Source};

/// What each mutant adds to the cost of the shared build.
const COST_IN_BUILD: Duration = Duration::from_millis(1);
/// Each build drops the mutants that the one before had errors in.
const MAX_BUILDS: usize = 5;

#[derive(Clone, Copy)]
pub(crate) struct Mutant<'a> {
    edits: &'a [Edit],
    may_share_build: bool,
}

impl<'a> From<&'a [Edit]> for Mutant<'a> {
    fn from(edits: &'a [Edit]) -> Self {
        Self {
            edits,
            may_share_build: true,
        }
    }
}

impl<'a> From<&'a Mutation> for Mutant<'a> {
    fn from(mutation: &'a Mutation) -> Self {
        Self {
            edits: &mutation.edits,
            may_share_build: mutation.may_share_build(),
        }
    }
}

pub(crate) struct Batch<'a> {
    tester: &'a Tester<'a>,
    source: Source,
    mutants: Vec<Mutant<'a>>,
    shared: Option<(Schema, Executable)>,
    /// The builds of those that are not in the shared one, made when first run.
    own: Vec<OnceLock<Option<Executable>>>,
    /// Those that did not compile.
    rejected: Vec<bool>,
    second_chances: Vec<SecondChance>,
}

impl<'a> Batch<'a> {
    pub(crate) fn new<M: Into<Mutant<'a>>>(
        tester: &'a Tester<'a>,
        source: Source,
        mutants: impl IntoIterator<Item = M>,
    ) -> Self {
        let mutants: Vec<Mutant> = mutants.into_iter().map(Into::into).collect();
        let mut batch = Self {
            tester,
            source,
            shared: None,
            own: mutants.iter().map(|_| OnceLock::new()).collect(),
            rejected: vec![false; mutants.len()],
            second_chances: mutants.iter().map(|_| SecondChance::default()).collect(),
            mutants,
        };
        if !batch.source.language().is_python() {
            batch.shared = batch.build_shared();
        }
        batch
    }

    /// `source` itself, as mutant 0. Several cores may run it at once.
    pub(crate) fn unchanged(tester: &'a Tester<'a>, source: Source) -> Self {
        let batch = Self::new(tester, source, [&[][..] as &[Edit]]);
        if batch.shared.is_none() && !batch.source.language().is_python() {
            batch.own[0].get_or_init(|| tester.build(&batch.source, Profile::Watched));
        }
        batch
    }

    fn build_shared(&mut self) -> Option<(Schema, Executable)> {
        for _ in 0..MAX_BUILDS {
            let kept = self.mutants.iter().zip(&self.rejected);
            let kept =
                kept.map(|(it, rejected)| (it.may_share_build && !rejected).then_some(it.edits));
            let schema = Schema::new(&self.source, &Vec::from_iter(kept), CONTROL_FILE)?;
            let held = (0..self.len()).filter(|&it| schema.holds(it)).count();
            (held > 0).then_some(())?;
            self.tester
                .charge(build_cost(&self.source) + COST_IN_BUILD * held as u32);
            let lab = self.tester.failing.lab;
            let blamed = match lab.build(&schema.source, Profile::Watched).ok()? {
                Built::Ready(program) => return Some((schema, program)),
                Built::Failed(output) => schema.blamed(&output.errors.lines),
            };
            (!blamed.is_empty()).then_some(())?;
            blamed.into_iter().for_each(|it| self.rejected[it] = true);
        }
        None
    }

    pub(crate) fn len(&self) -> usize {
        self.mutants.len()
    }

    /// `time` is a limit tighter than the judge's.
    pub(crate) fn run(&self, number: usize, test: &Test, time: Option<Duration>) -> Credit {
        let mutated = || self.source.edited(self.mutants[number].edits);
        let mut building = Duration::ZERO;
        let (program, control) = match &self.shared {
            _ if self.rejected[number] => (None, String::new()),
            _ if self.source.language().is_python() => (
                self.tester.driver(&self.source),
                mutated().text().to_owned(),
            ),
            Some((schema, program)) if schema.holds(number) => {
                (Some(program), schema.control(number, test.max_steps))
            }
            _ => {
                let own = self.own[number].get_or_init(|| {
                    building = build_cost(&self.source);
                    self.tester.failing.lab.built(&mutated(), Profile::Watched)
                });
                (own.as_ref(), String::new())
            }
        };
        let run = |it| {
            self.second_chances[number]
                .run(time, |time| self.tester.run(it, &control, test, time).0)
        };
        let mut credit = program.map(|it: &Executable| run(it)).unwrap_or_default();
        credit.cost += building;
        credit
    }
}
