//! What the judge, the views and the exporters know of a puzzle.

pub(crate) mod mistake;
pub(crate) mod package;
pub(crate) mod scene;

use std::collections::HashSet;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use rand::SeedableRng;

use crate::Site;
use crate::text::Text;

/// The generator behind every seeded choice. Its stream is the same on every platform.
pub(crate) type Rng = rand_pcg::Pcg64Mcg;

pub(crate) fn seeded(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// One site's version of a puzzle.
pub(crate) trait Puzzle: Copy + Send + Sync + 'static {
    /// A legal input. It displays in the judge's exact format, final newline included.
    type Case: Clone + Debug + Display + Eq + Hash + Send + Sync;

    const NAME: &'static str;
    const PROBLEM_NUMBER: &'static str;
    /// Whether a program for one site is wrong on the other.
    const SITES_DIFFER: bool = false;
    /// The judge's limits for C and C++.
    const SECONDS: u32;
    const MEGABYTES: u32;

    fn on(site: Site) -> Self;
    fn site(self) -> Site;
    fn answer(self, case: &Self::Case) -> u128;

    /// How a suggested command names this version of the puzzle.
    fn arguments(self) -> String {
        match self.site() {
            site if site == Site::default() => Self::NAME.to_owned(),
            site => format!("{} --site {}", Self::NAME, site.id()),
        }
    }
}

/// Inputs to try a program on, and ways to make a failing one smaller.
pub(crate) trait Testable: Puzzle {
    /// The default tests, in the order to run them; all within the judge's limits.
    fn chosen_cases(self) -> Vec<Self::Case>;
    /// A further test within the judge's limits.
    fn drawn_case(self, rng: &mut Rng) -> Self::Case;
    fn within_judge_limits(self, case: &Self::Case) -> bool;
    /// A strict order for shrinking: less is simpler.
    fn complexity(self, case: &Self::Case) -> impl Ord;
    /// Cases of less complexity within the judge's limits, the boldest cuts first.
    fn simpler(self, case: &Self::Case) -> Vec<Self::Case>;

    /// How many moves `case` has, where answers reveal each move's score.
    fn move_count(self, _case: &Self::Case) -> Option<u64> {
        None
    }
    /// `case` stopped after `moves`, from 1 to [`Self::move_count`].
    fn prefix(self, _case: &Self::Case, _moves: u64) -> Option<Self::Case> {
        None
    }
    /// What should happen in move `number`, counted from 1.
    fn describe_move(self, _case: &Self::Case, _number: u64) -> Option<Text> {
        None
    }
}

/// What `gen` is asked for. A size left out is drawn within the judge's limits.
pub(crate) struct Order<'a> {
    pub(crate) family: &'a str,
    pub(crate) rows: Option<usize>,
    pub(crate) columns: Option<usize>,
    pub(crate) moves: Option<u64>,
    pub(crate) rolls: Option<usize>,
}

/// A puzzle whose inputs can be made to order.
pub(crate) trait Generating: Puzzle {
    /// The names of this site's families of input, the default first, each with its description.
    fn families(self) -> Vec<(&'static str, Text)>;
    /// Hands an input to `take` a line at a time, until that returns false; or refuses its size.
    fn generate(
        self,
        order: &Order<'_>,
        rng: &mut Rng,
        take: impl FnMut(&[u8]) -> bool,
    ) -> Result<(), Text>;
}

/// Those of `candidates` that are simpler than `case` and within the judge's limits, once each.
pub(crate) fn keep_simpler<P: Testable>(
    puzzle: P,
    case: &P::Case,
    mut candidates: Vec<P::Case>,
) -> Vec<P::Case> {
    let mut seen = HashSet::new();
    candidates.retain(|candidate| {
        puzzle.complexity(candidate) < puzzle.complexity(case)
            && puzzle.within_judge_limits(candidate)
            && seen.insert(candidate.clone())
    });
    candidates
}
