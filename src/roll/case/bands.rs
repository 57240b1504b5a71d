//! A large file, read on several threads.
//!
//! When every row is written like the first, row `r` begins `r` row lengths into the board, so
//! bands of rows can be read side by side. Each row is checked to its last byte, so the rows
//! before the first odd one are certain. The scanner goes on from that one, and finds what is
//! wrong with it, if anything is.
//!
//! Each thread copies a block at a time into a buffer that stays in its cache. That is quicker
//! than mapping the file, and safe when the file changes meanwhile.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::Cell;
use super::board::Board;
use super::pack::Packer;
use super::pack::{WORD, Word};
use crate::InputError;
use crate::input::{Scanner, Stored};

/// Below this much text, starting threads costs more than it saves.
const MIN_TEXT: usize = 4 << 20;
const MAX_ROW_TEXT: usize = 1 << 20;
const BLOCK_TEXT: usize = 128 << 10;
/// A band fills a huge page, so threads seldom wait for the same one.
const BAND_TEXT: usize = 8 << 20;
/// Memory's speed is used up before more would help.
const MAX_THREADS: usize = 8;

/// Reads the board's first rows, from the first cell on, and returns how many: perhaps none.
pub(super) fn read(
    scanner: &mut Scanner,
    board: &mut Board,
    most: u8,
) -> Result<usize, InputError> {
    // The last row may end in any way.
    let (rows, columns) = (board.rows() - 1, board.columns());
    if rows * columns * 2 < MIN_TEXT || !(WORD..MAX_ROW_TEXT / 2).contains(&columns) {
        return Ok(0);
    }
    let Some(layout) = scanner
        .stored()
        .and_then(|(file, start)| Layout::find(file, start, board, most))
    else {
        // On Windows, even a look moves the file's cursor.
        return scanner.jump_lines(0, 0).map(|()| 0);
    };
    let words = board.words_from(Cell { row: 0, column: 0 });
    let done = layout.read_all(&mut words[..rows * layout.row_words]);
    let length = (done * layout.row_text()) as u64;
    scanner.jump_lines(length, done as u64)?;
    Ok(done)
}

/// How the first row is written, and where.
struct Layout<'a> {
    file: &'a dyn Stored,
    start: u64,
    packer: Packer,
    /// The bytes from a row's first digit to its last.
    cells_text: usize,
    /// What follows them: perhaps spaces, then LF or CRLF.
    ending: Vec<u8>,
    row_words: usize,
}

impl<'a> Layout<'a> {
    fn find(file: &'a dyn Stored, start: u64, board: &Board, most: u8) -> Option<Self> {
        let cells_text = 2 * board.columns() - 1;
        let (mut first, mut after) = ([0; 2], [0; 8]);
        file.read_exact_at(&mut first, start).ok()?;
        file.read_exact_at(&mut after, start + cells_text as u64)
            .ok()?;
        let spaces = after
            .iter()
            .take_while(|&&byte| byte == first[1] || byte == b' ')
            .count();
        let line_end = match after[spaces..] {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return None,
        };
        Some(Self {
            file,
            start,
            packer: Packer::new(first[1], most)?,
            cells_text,
            ending: after[..spaces + line_end].to_vec(),
            row_words: board.row_words(),
        })
    }

    fn row_text(&self) -> usize {
        self.cells_text + self.ending.len()
    }

    /// Returns how many rows come before the first odd one.
    fn read_all(&self, words: &mut [Word]) -> usize {
        let first_odd = AtomicUsize::new(words.len() / self.row_words);
        let band_rows = BAND_TEXT / self.row_text();
        let bands = words.chunks_mut(band_rows * self.row_words).enumerate();
        let threads = thread::available_parallelism()
            .map_or(1, usize::from)
            .min(MAX_THREADS)
            .min(bands.len());
        let bands = Mutex::new(bands);
        let work = || {
            let mut text = vec![0; (BLOCK_TEXT / self.row_text()).max(1) * self.row_text()];
            while let Some((band, words)) = bands.lock().ok().and_then(|mut bands| bands.next()) {
                let first_row = band * band_rows;
                if first_row > first_odd.load(Ordering::Relaxed) {
                    break;
                }
                if let Err(row) = self.read_band(first_row, words, &mut text) {
                    first_odd.fetch_min(row, Ordering::Relaxed);
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..threads {
                // If the system refuses a thread, the others take its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        first_odd.into_inner()
    }

    /// Fails with the first row that it could not vouch for.
    fn read_band(&self, mut row: usize, words: &mut [Word], text: &mut [u8]) -> Result<(), usize> {
        for words in words.chunks_mut(text.len() / self.row_text() * self.row_words) {
            let text = &mut text[..words.len() / self.row_words * self.row_text()];
            let offset = self.start + row as u64 * self.row_text() as u64;
            self.file.read_exact_at(text, offset).map_err(|_| row)?;
            for (line, words) in text
                .chunks(self.row_text())
                .zip(words.chunks_mut(self.row_words))
            {
                let (cells, ending) = line.split_at(self.cells_text);
                if ending != self.ending || !self.packer.pack_row(cells, words) {
                    return Err(row);
                }
                row += 1;
            }
        }
        Ok(())
    }
}
