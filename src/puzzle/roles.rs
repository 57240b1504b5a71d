//! The parts that a learner's variables and loops can play, for finding the line that is wrong.

use super::{Puzzle, Rng};
use crate::text::Text;

/// A puzzle whose programs can be compared, from the inside, with the true game.
pub(crate) trait Locatable: Puzzle {
    fn model(self) -> Model<Self::Case>;
}

/// How programs for a puzzle work.
pub(crate) enum Model<Case> {
    /// They follow one game, move by move.
    Simulation(Box<dyn Simulation<Case>>),
    /// They try every way to play.
    Search(Box<dyn Search<Case>>),
}

pub(crate) trait Simulation<Case>: Sync {
    /// Short games that between them show every rule early.
    fn cases(&self) -> Vec<Case>;
    /// The first is the place: a row and a column.
    fn quantities(&self) -> Vec<Quantity>;
    /// Which of the named things takes a move from one place to the other, if any does.
    fn way(&self, from: [i64; 2], to: [i64; 2]) -> Option<i64>;
    /// The game before its first move, after each move, and after one move more.
    fn states(&self, case: &Case) -> Vec<State>;
}

/// Something that a variable may hold: one number, or several that belong together.
pub(crate) struct Quantity {
    /// The Korean half is a noun that ends in a consonant, so that its particles are fixed.
    pub(crate) meaning: Text,
    /// Quantities that stand for one thing, at different moments or in different forms, share it.
    pub(crate) topic: &'static str,
    /// The topics that it is computed from. Where one of those is wrong, it is not to blame.
    pub(crate) needs: &'static [&'static str],
    pub(crate) encoding: Encoding,
    /// It can be wrong for many moves before the total is.
    pub(crate) can_hide: bool,
    /// It comes from a search within the move, such as a flood fill.
    pub(crate) is_searched: bool,
    /// Whether it is worth showing beside a replay.
    pub(crate) shown: bool,
}

/// How a program may write a quantity down.
pub(crate) enum Encoding {
    /// As it is.
    Plain,
    /// Counted from 0 or from 1.
    Counted,
    /// One of these things, numbered in any order.
    Named(Vec<Text>),
}

pub(crate) struct State {
    /// The numbers of each quantity.
    pub(crate) values: Vec<Vec<i64>>,
    /// What happens in the move, as a clause.
    pub(crate) event: Text,
    /// The move needs code of its own, as a bounce does.
    pub(crate) is_special: bool,
}

pub(crate) trait Search<Case>: Sync {
    /// How many choices there are at each move.
    fn choices(&self) -> u64;
    /// Legal plays that few programs get wrong.
    fn easy_plays(&self) -> Vec<Play<Case>>;
    /// Plays that between them try every move and every rule.
    fn covering_plays(&self) -> Vec<Play<Case>>;
    /// Plays of `case` that would account for a program's wrong answer.
    fn witnesses(&self, case: &Case, printed: Option<i128>) -> Vec<Play<Case>>;
    /// A legal play that begins with the first `kept` moves of `play`, and goes on at random.
    fn continued(&self, play: &Play<Case>, kept: usize, rng: &mut Rng) -> Option<Play<Case>>;
    /// What a move does, as a clause. The Korean half ends in a modifier for 이동.
    fn describe(&self, play: &Play<Case>, number: usize) -> Text;
}

/// One way through a game. At most one of its moves breaks a rule.
#[derive(Debug, Clone)]
pub(crate) struct Play<Case> {
    pub(crate) case: Case,
    pub(crate) moves: Vec<PlayedMove>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct PlayedMove {
    pub(crate) choice: u64,
    pub(crate) gain: i64,
    /// The same for moves that a program is likely to treat alike.
    pub(crate) kind: u32,
    /// The same for moves that end in the same place.
    pub(crate) destination: u32,
    /// It is legal, but another piece stands in a place that is easily taken for that one.
    pub(crate) looks_blocked: bool,
    pub(crate) breaks: Option<Breach>,
}

/// A rule that a move breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Breach {
    /// The move ends where it may not.
    Blocked,
    /// The choice is no longer open. This changes few answers, and judges may not test it.
    Spent,
}

impl<Case> Play<Case> {
    pub(crate) fn total(&self, moves: usize) -> i128 {
        let gains = self.moves[..moves]
            .iter()
            .map(|played| i128::from(played.gain));
        gains.sum()
    }

    /// The index of the move that breaks a rule, and the rule.
    pub(crate) fn breach(&self) -> Option<(usize, Breach)> {
        let mut moves = self.moves.iter().enumerate();
        moves.find_map(|(at, played)| Some((at, played.breaks?)))
    }
}
