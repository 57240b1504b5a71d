//! Small changes that might mend a program, as data.
//!
//! Each file offers the changes of one kind, over a view of the syntax tree that is the same for
//! C, C++, Java and Python. Nothing here runs a program.

mod additions;
mod branches;
mod constants;
mod finish;
mod guards;
mod layout;
mod marks;
mod mutation;
mod names;
mod operators;
mod repeats;
mod rolls;
mod schema;
mod sharing;
mod shorten;
mod sites;
mod square_ids;
mod squares;
mod statements;
mod tables;
mod turns;
mod walks;
mod walls;

pub(crate) use mutation::Mutation;
pub(crate) use schema::Schema;
pub(crate) use shorten::shortenings;

use std::collections::HashSet;
use std::ops::Range;

use crate::puzzle::hints::{Facts, Slip};
use crate::source::Source;
use crate::source::syntax::{Dialect, Kind, Program, Tree};
use mutation::Offers;

/// No search has the time for more.
const MAX_MUTATIONS: usize = 30_000;

/// Every change that we know for `source`, the most natural first.
pub(crate) fn mutations(source: &Source, facts: &Facts) -> Vec<Mutation> {
    let tree = Tree::new(source);
    let Some(program) = Program::new(source, &tree) else {
        return Vec::new();
    };
    let mut offers = Offers::new(&tree.steps);
    let operators: [&dyn Fn(&mut Offers); 15] = [
        &|offers| operators::offer(&program, offers),
        &|offers| constants::offer(&program, facts, offers),
        &|offers| names::offer(&program, offers),
        &|offers| repeats::offer(&program, offers),
        &|offers| tables::offer(&program, facts, offers),
        &|offers| statements::offer(&program, offers),
        &|offers| additions::offer(&program, offers),
        &|offers| marks::offer(&program, offers),
        &|offers| guards::offer(&program, facts, offers),
        &|offers| walks::offer(&program, facts, offers),
        &|offers| walls::offer(&program, facts, offers),
        &|offers| sharing::offer(&program, offers),
        &|offers| turns::offer(&program, facts, offers),
        &|offers| rolls::offer(&program, facts, offers),
        &|offers| squares::offer(&program, facts, offers),
    ];
    for offer in operators {
        tree.steps.limit(|| offer(&mut offers));
    }

    let mut mutations = offers.into_mutations();
    // Reading and printing seldom go wrong, unless two names are mixed up.
    let transfers = tree
        .steps
        .limit(|| program.input_and_output())
        .unwrap_or_default();
    mutations.retain_mut(|mutation| {
        let touches = transfers.iter().any(|range| mutation.changes(range));
        mutation.cost += if touches { 2.5 } else { 0.0 };
        !touches || mutation.slip == Slip::Variable
    });
    mutations.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let mut seen = HashSet::new();
    mutations.retain(|mutation| {
        let differs = |edit: &super::Edit| source.text()[edit.range.clone()] != edit.text;
        mutation.edits.iter().any(differs) && seen.insert(mutation.edits.clone())
    });
    mutations.truncate(MAX_MUTATIONS);
    mutations
}

/// Where the variables and functions are defined that the names at `is_suspect` bytes refer to.
pub(crate) fn definitions(
    source: &Source,
    is_suspect: impl Fn(usize) -> bool,
) -> Vec<Range<usize>> {
    let tree = Tree::new(source);
    let Some(program) = Program::new(source, &tree) else {
        return Vec::new();
    };
    let names = program.all(Kind::Name).filter(|it| is_suspect(it.start()));
    let definition = |name| match program.variable(name) {
        Some(variable) => Some(variable.declaration).filter(|it| !it.is(Kind::Loop)),
        None => program.function(name.text()).filter(|it| !it.holds(name)),
    };
    let found = || names.filter_map(definition).map(|it| it.range()).collect();
    tree.steps.limit(found).unwrap_or_default()
}

pub(crate) fn can_mutate(source: &Source) -> bool {
    Dialect::of(source.language()).is_some()
}
