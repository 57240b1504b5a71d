//! For a long batch of yut games: every answer at once, and then a look-up a line.

use crate::catalogue::dice::AnswerTable;
use crate::input::{Scanner, Zeroed};
use crate::yut::{self, all_games};

pub(super) struct AllGames {
    least: u16,
    /// Each game's total less the least. At a byte each, far more of them stay in the cache.
    excesses: Zeroed<u8>,
    /// By excess.
    lines: [Line; 256],
    games: Vec<u32>,
}

/// A total and its newline, padded so that copying it is one store.
struct Line {
    padded: [u8; 8],
    length: usize,
}

impl AllGames {
    /// `None` if the table does not fit, which leaves the search to do the work.
    pub(super) fn new() -> Option<Self> {
        let totals = all_games::true_answers();
        let (least, greatest) = totals
            .iter()
            .fold((u16::MAX, 0), |(least, greatest), &total| {
                (least.min(total), greatest.max(total))
            });
        u8::try_from(greatest - least).ok()?;
        let mut excesses = Zeroed::dense(totals.len())?;
        for (excess, total) in excesses.iter_mut().zip(totals) {
            *excess = (total - least) as u8;
        }
        let lines = std::array::from_fn(|excess| {
            let (text, mut padded) = (format!("{}\n", usize::from(least) + excess), [0; 8]);
            padded[..text.len()].copy_from_slice(text.as_bytes());
            Line {
                padded,
                length: text.len(),
            }
        });
        Some(Self {
            least,
            excesses,
            lines,
            games: Vec::new(),
        })
    }
}

impl AnswerTable<yut::Case> for AllGames {
    fn answer(&self, case: &yut::Case) -> u128 {
        u128::from(self.least) + u128::from(self.excesses[all_games::game_index(case.rolls())])
    }

    fn answer_plain_lines(&mut self, scanner: &mut Scanner, answers: &mut Vec<u8>) -> u64 {
        self.games.clear();
        yut::Case::scan_plain_lines(scanner, &mut self.games);
        // In a loop of their own, many look-ups wait for memory at the same time.
        let excesses = &*self.excesses;
        let found: Vec<u8> = self
            .games
            .iter()
            .map(|&game| excesses[game as usize])
            .collect();
        let mut end = answers.len();
        answers.resize(end + 8 * self.games.len(), 0);
        for excess in found {
            let line = &self.lines[usize::from(excess)];
            answers[end..end + 8].copy_from_slice(&line.padded);
            end += line.length;
        }
        answers.truncate(end);
        self.games.len() as u64
    }
}
