//! Short games: depth first, skipping the positions that cannot beat the best play so far.
//!
//! **Idea.** Put a price on a roll, and let each piece play alone, buying whichever of the
//! remaining rolls it likes. One small table gives a lone piece's best profit from any node. Then
//!
//! ```text
//! the rest of any real play  <=  the price of the remaining rolls + each piece's best profit
//! ```
//!
//! **Why it is exact.** A real play sells each roll at most once and the price is not negative, so
//! the bound holds whatever the price is. A good price only makes it tight.
//!
//! **Cost.** Ten rolls visit about a hundred positions, of the million plays.

use super::super::rules::{Choice, Hop, MAX_PIECES, NODES, Position, Rules};
use super::{Best, SHORT_GAME};

/// About what a well-placed piece gains from a roll. Of 0 to 32, it was the fastest.
const PRICE: i32 = 28;

pub(super) fn best_play(rules: &Rules, rolls: &[u8], pieces: usize) -> Option<Best> {
    let search = Search::between(-1, i32::MAX, rules, rolls, pieces);
    Some(Best {
        total: search.best_total.try_into().ok()?,
        choices: search.best_choices,
    })
}

/// Quicker than finding the best: what cannot reach `total` is cut, and one play above it is enough.
#[cfg(feature = "cli")]
pub(crate) fn best_is(total: i32, rules: &Rules, rolls: &[u8], pieces: usize) -> bool {
    Search::between(total - 1, total, rules, rolls, pieces).best_total == total
}

/// By rolls used, then by node.
type Profits = [[i32; NODES]; SHORT_GAME + 1];

fn lone_profits(rules: &Rules, rolls: &[u8]) -> Profits {
    let mut profits = [[0; NODES]; SHORT_GAME + 1];
    for (used, &roll) in rolls.iter().enumerate().rev() {
        let later = profits[used + 1];
        for (node, profit) in profits[used][..rules.nodes].iter_mut().enumerate() {
            let hop = rules.hop(node as u8, roll);
            let bought = i32::from(hop.gain) - PRICE + later[usize::from(hop.to)];
            *profit = later[node].max(if hop.blocked_by & Hop::NEVER == 0 {
                bought
            } else {
                0
            });
        }
    }
    profits
}

struct Search<'a> {
    rules: &'a Rules,
    rolls: &'a [u8],
    lone_profit: Profits,
    choices: Vec<Choice>,
    best_total: i32,
    best_choices: Vec<Choice>,
    ceiling: i32,
}

#[derive(Clone, Copy)]
struct Branch {
    choice: Choice,
    /// No play that makes this choice ends above it.
    bound: i32,
}

impl<'a> Search<'a> {
    /// Looks for plays above `floor`, and stops at the first above `ceiling`.
    fn between(floor: i32, ceiling: i32, rules: &'a Rules, rolls: &'a [u8], pieces: usize) -> Self {
        let mut search = Self {
            rules,
            rolls,
            lone_profit: lone_profits(rules, rolls),
            choices: Vec::with_capacity(rolls.len()),
            best_total: floor,
            best_choices: Vec::with_capacity(rolls.len()),
            ceiling,
        };
        search.explore(Position::start(pieces), 0);
        search
    }

    fn explore(&mut self, position: Position, total: i32) {
        let used = self.choices.len();
        let Some(&roll) = self.rolls.get(used) else {
            return self.finish(total);
        };
        let profit = |node: u8| self.lone_profit[used + 1][usize::from(node)];
        let later_rolls = (self.rolls.len() - used - 1) as i32;
        let unmoved =
            total + later_rolls * PRICE + position.nodes().iter().copied().map(profit).sum::<i32>();

        let mut branches = [Branch {
            choice: Choice::End,
            bound: 0,
        }; MAX_PIECES + 2];
        let mut count = 0;
        self.rules.each_choice(&position, roll, |choice| {
            let bound = match choice {
                Choice::Move { piece } => {
                    let from = position.node(piece);
                    let hop = self.rules.hop(from, roll);
                    unmoved + i32::from(hop.gain) + profit(hop.to) - profit(from)
                }
                Choice::Pass => unmoved,
                Choice::End => total,
            };
            branches[count] = Branch { choice, bound };
            count += usize::from(bound > self.best_total);
        });
        // The likeliest first, so that a good total is soon there to compare with.
        branches[..count].sort_by_key(|branch| -branch.bound);

        for &Branch { choice, bound } in &branches[..count] {
            if bound <= self.best_total || self.best_total > self.ceiling {
                break;
            }
            match self.rules.follow(position, roll, choice) {
                Some((next, gain)) => {
                    self.choices.push(choice);
                    self.explore(next, total + i32::from(gain));
                    self.choices.pop();
                }
                None => self.finish(total),
            }
        }
    }

    fn finish(&mut self, total: i32) {
        if total > self.best_total {
            self.best_total = total;
            self.best_choices.clone_from(&self.choices);
        }
    }
}
