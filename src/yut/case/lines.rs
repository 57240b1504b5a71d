//! Lines of ten rolls, straight to their places in the table of all games.
//!
//! In `5 1 2 3 `, each digit and its separator are one 16-bit lane of a `u64`. Subtracting `1 `
//! from each lane leaves 0 to 4, or else the text is something other, and is left to the scanner.
//! One multiplication then makes the four lanes a number in base five. A line costs about 30
//! instructions, and no branch depends on its rolls.

use super::Case;
use crate::input::{Scanner, after_plain_line_end};
use crate::yut::all_games::ROLLS;

const EACH_LANE: u64 = 0x0001_0001_0001_0001;
const SPACED_LENGTH: usize = 2 * ROLLS - 1;

impl Case {
    /// From the start of a line, takes the plainly written games that have arrived, and adds each
    /// one's [`game_index`](crate::yut::all_games::game_index) to `games`.
    pub(crate) fn scan_plain_lines(scanner: &mut Scanner, games: &mut Vec<u32>) {
        let (strict, before) = (scanner.read_options().strict, games.len());
        let text = scanner.ready();
        let mut rest = text;
        while let Some((game, after)) = plain_line(rest, strict) {
            games.push(game);
            rest = after;
        }
        let length = text.len() - rest.len();
        scanner.advance_lines(length, (games.len() - before) as u64);
    }
}

/// The game on the first line of `text`, and the text after that line.
#[inline]
fn plain_line(text: &[u8], strict: bool) -> Option<(u32, &[u8])> {
    let (game, rest) = match *text.get(1)? {
        separator if separator == b' ' || !strict && matches!(separator, b'\t' | b',') => {
            let (line, rest) = text.split_first_chunk()?;
            (spaced(line, separator)?, rest)
        }
        _ if strict => return None,
        _ => {
            let (line, rest) = text.split_first_chunk()?;
            (joined(line)?, rest)
        }
    };
    Some((game, after_plain_line_end(rest, strict)?))
}

#[inline]
fn spaced(line: &[u8; SPACED_LENGTH], separator: u8) -> Option<u32> {
    let pattern = EACH_LANE * u64::from(u16::from_le_bytes([b'1', separator]));
    let eight_at =
        |offset: usize| bytemuck::pod_read_unaligned::<u64>(&line[offset..offset + 8]).to_le();
    // The last two rolls go in the top lanes, with two 1s before them and a separator after.
    let last = eight_at(SPACED_LENGTH - 8) >> 40 << 32 | pattern & 0xff00_0000_ffff_ffff;
    let groups = [eight_at(0), eight_at(8), last].map(|text| text.wrapping_sub(pattern));
    // A lane that went below 0 has its top bit set already; one above 4 gets it from the sum.
    let wrong = groups.iter().fold(0, |wrong, &lanes| {
        wrong | lanes | lanes.wrapping_add(EACH_LANE * 0x7ffb)
    });
    let [first, second, third] =
        groups.map(|lanes| (lanes.wrapping_mul(125 << 48 | 25 << 32 | 5 << 16 | 1) >> 48) as u32);
    (wrong & (EACH_LANE * 0x8000) == 0).then_some((first * 625 + second) * 25 + third)
}

#[inline]
fn joined(line: &[u8; ROLLS]) -> Option<u32> {
    line.iter().try_fold(0, |game, &digit| {
        matches!(digit, b'1'..=b'5').then(|| game * 5 + u32::from(digit - b'1'))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::yut::all_games::game_index;

    #[test]
    fn with_any_byte_changed_a_line_is_declined_or_read_as_the_parser_reads_it() {
        for line in [
            "5 1 2 3 4 5 5 3 2 4\n",
            "1,1,1,1,1,1,1,1,1,1\r\n",
            "5 5 5 5 5 5 5 5 5 5 \n",
            "5123455324\n",
        ] {
            let mut accepted = 0;
            for (offset, byte) in
                (0..line.len()).flat_map(|offset| (0..=255).map(move |byte| (offset, byte)))
            {
                let mut text = line.as_bytes().to_vec();
                text[offset] = byte;
                if let Some((game, rest)) = plain_line(&text, false) {
                    let case = Case::parse(&text[..text.len() - rest.len()]).unwrap();
                    assert_eq!(game as usize, game_index(case.rolls()));
                    accepted += 1;
                }
            }
            assert!(accepted >= 5 * ROLLS, "{line:?}");
        }
    }
}
