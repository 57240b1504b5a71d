//! One `check` command: what was asked, and what the puzzle can do about it.

use super::args::Args;
use crate::Lang;
use crate::check::{self, Explainable, Finding, Judgement, Loaded, Options};
use crate::cli::failure::Failure;
use crate::exec::Error;
use crate::puzzle::Puzzle;
use crate::view::finding::{Skipped, Submission};
use crate::view::{Viewable, feedback_page, report_page};

pub(super) struct Job<'a, P: Puzzle> {
    pub(super) puzzle: P,
    pub(super) abilities: &'a Abilities<P>,
    pub(super) args: &'a Args,
    pub(super) own_cases: &'a [P::Case],
}

/// The submissions that were judged, and whether the command then stops short.
pub(super) type Judged<P> = (Vec<Submission<P>>, Result<(), Failure>);

type Explain<P> = fn(
    &Loaded,
    &mut Judgement<P>,
    &Options<<P as Puzzle>::Case>,
    &mut Finding<P>,
) -> Result<(), Error>;

/// The parts of `check` that need more of a puzzle than the required trait.
pub(in crate::cli) struct Abilities<P: Puzzle> {
    pub(super) explain: Explain<P>,
    /// With these come `trace`, `replay` and `fix`.
    pub(super) pages: Option<Pages<P>>,
}

type Report<P> = fn(P, &[Submission<P>], &[Skipped], Lang) -> String;

pub(super) struct Pages<P: Puzzle> {
    pub(super) report: Report<P>,
    pub(super) feedback: fn(P, &Submission<P>, Lang) -> String,
}

impl<P: Puzzle> Abilities<P> {
    pub(in crate::cli) const NONE: Self = Self {
        explain: check::no_explanation,
        pages: None,
    };
}

impl<P: Explainable + Viewable> Abilities<P> {
    pub(in crate::cli) const ALL: Self = Self {
        explain: check::explain,
        pages: Some(Pages {
            report: report_page,
            feedback: feedback_page,
        }),
    };
}

impl<'a, P: Puzzle> Job<'a, P> {
    pub(super) fn options(&self) -> Options<'a, P::Case> {
        Options {
            own_cases: self.own_cases,
            score: self.args.csv.is_some(),
            ..self.args.judging.options::<P>()
        }
    }
}
