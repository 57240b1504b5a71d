//! The order in which to try mutations: by how natural they are, and by what `check` has found.

use super::executor::is_interpreted;
use crate::check::failing::Failing;
use crate::check::finding::{Location, Role};
use crate::puzzle::hints::{Facts, Mendable, Slip};
use crate::source::mutate::{Mutation, Schema, definitions, mutations};
use crate::source::{Language, Source};

/// What each kind of evidence takes off a mutation's cost.
const SUGGESTED: f32 = 1.5;
const AT_CAUSE: f32 = 3.0;
const AT_SYMPTOM: f32 = 2.0;
/// In the definition of something that the likeliest location uses.
const AT_DEFINITION: f32 = 1.5;
/// What a build of its own adds, since that takes as long as a hundred runs.
const OWN_BUILD: f32 = 2.5;

pub(super) struct Ranking<'a> {
    facts: Facts,
    suggested: Vec<Slip>,
    locations: &'a [Location],
}

impl<'a> Ranking<'a> {
    pub(super) fn new<P: Mendable>(failing: &Failing<'_, P>, locations: &'a [Location]) -> Self {
        let mut names = Vec::new();
        if let Some(diagnosis) = failing.diagnosis {
            names.extend(diagnosis.stage.map(|it| it.id));
            names.extend(
                diagnosis
                    .mistakes
                    .iter()
                    .chain(&diagnosis.lead)
                    .flat_map(|it| [it.name, it.stage.id]),
            );
        }
        let suggested = names.into_iter().flat_map(P::slips).copied().collect();
        Self {
            facts: failing.puzzle.facts(),
            suggested,
            locations,
        }
    }

    /// The mutations of `source` with their ranks, lowest first. `only_tolerated` says that all
    /// its failures are those of the mistake that a judge has accepted.
    pub(super) fn ranked<P: Mendable>(
        &self,
        source: &Source,
        only_tolerated: bool,
    ) -> Vec<(f32, Mutation)> {
        let suggested = P::TOLERATED
            .filter(|_| only_tolerated)
            .map_or(&self.suggested[..], |id| P::slips(id));
        let mutations = mutations(source, &self.facts);
        let held = if is_interpreted(source) {
            vec![true; mutations.len()]
        } else {
            Schema::can_hold(source, &mutations)
        };
        let used = definitions(source, |at| {
            let likeliest = self.locations.first();
            likeliest.is_some_and(|it| (it.line..=it.end_line).contains(&source.user_line(at)))
        });
        let rank = |(mutation, is_held): (Mutation, bool)| {
            let lines: Vec<_> = mutation
                .edits
                .iter()
                .map(|it| source.user_line(it.range.start)..=source.user_line(it.range.end))
                .collect();
            let is_near = |location: &&Location| {
                lines
                    .iter()
                    .any(|it| *it.start() <= location.end_line + 1 && location.line <= it.end() + 1)
            };
            let evidence = self.locations.iter().filter(is_near).map(|it| {
                if it.role == Role::Cause {
                    AT_CAUSE
                } else {
                    AT_SYMPTOM
                }
            });
            let is_used = used.iter().any(|it| mutation.changes(it));
            let least = if is_used { AT_DEFINITION } else { 0.0 };
            let mut rank = mutation.cost - evidence.fold(least, f32::max);
            if suggested.contains(&mutation.slip) {
                rank -= SUGGESTED * if only_tolerated { 2.0 } else { 1.0 };
            }
            // C builds several times faster than the others.
            let own_build = OWN_BUILD
                / if source.language() == Language::C {
                    2.0
                } else {
                    1.0
                };
            (rank + if is_held { 0.0 } else { own_build }, mutation)
        };
        let mut ranked: Vec<_> = mutations.into_iter().zip(held).map(rank).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranked
    }
}
