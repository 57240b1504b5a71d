//! Text to bit planes, 64 cells at a time.
//!
//! Plainly written cells alternate digit and separator, so 128 bytes are one [`Word`], with
//! nothing to search for. Subtracting the pattern `1 1 1 ...` leaves at most 8 under each digit
//! and 0 under each separator, or else the text is something other, and is left to the scanner.
//! That is why this path is exact: it accepts only text that has one reading.
//!
//! With AVX2, chosen at run time, a word costs about 40 instructions. The portable twin does the
//! same eight bytes at a time.

/// The cells in a word.
pub(in crate::roll) const WORD: usize = 64;

pub(super) type Word = [u64; 4];

/// The text of one word's cells, each with its separator.
pub(super) const WORD_TEXT: usize = 2 * WORD;

/// Up to 64 values as bit planes.
pub(super) fn planes(values: &[u8]) -> Word {
    let mut word = [0; 4];
    for (index, group) in values.chunks(8).enumerate() {
        let bytes = group
            .iter()
            .rfold(0, |bytes, &value| bytes << 8 | u64::from(value));
        add_eight(&mut word, bytes, index);
    }
    word
}

/// Adds the `index`th eight cells, given a byte each.
fn add_eight(word: &mut Word, bytes: u64, index: usize) {
    for (bit, plane) in word.iter_mut().enumerate() {
        // The product gathers each byte's lowest bit into the top byte.
        let gathered =
            (bytes >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        *plane |= gathered << (8 * index);
    }
}

/// What plain text looks like in one input.
#[derive(Debug, Clone, Copy)]
pub(super) struct Packer {
    separator: u8,
    most: u8,
}

impl Packer {
    /// For cells from 1 to `most`, if `separator` is a plain one.
    pub(super) fn new(separator: u8, most: u8) -> Option<Self> {
        matches!(separator, b' ' | b'\t' | b',').then_some(Self { separator, most })
    }

    /// Fills `words` from `text` for as long as it is plain, and returns how many it filled.
    pub(super) fn pack(self, text: &[u8], words: &mut [Word]) -> usize {
        let (text, _) = text.as_chunks();
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
            return pack_with_avx2(avx2, self, text, words);
        }
        self.pack_portably(text, words)
    }

    /// Packs a whole row, whose `text` stops at its last digit. False if it is not plain.
    pub(super) fn pack_row(self, text: &[u8], words: &mut [Word]) -> bool {
        let whole = text.len() / WORD_TEXT;
        let tail = &text[whole * WORD_TEXT..];
        let mut padded = [[b'1', self.separator]; WORD];
        padded.as_flattened_mut()[..tail.len()].copy_from_slice(tail);
        let plain = self.pack(text, &mut words[..whole]) == whole
            && self.pack(padded.as_flattened(), &mut words[whole..]) == 1;
        let cells = u64::MAX >> (WORD - tail.len().div_ceil(2));
        words[whole] = words[whole].map(|plane| plane & cells);
        plain
    }

    fn pack_portably(self, text: &[[u8; WORD_TEXT]], words: &mut [Word]) -> usize {
        const EACH_PAIR: u64 = 0x0001_0001_0001_0001;
        let pattern = EACH_PAIR * u64::from(u16::from_le_bytes([b'0', self.separator]));
        for (done, (text, slot)) in text.iter().zip(&mut *words).enumerate() {
            let (mut word, mut wrong) = ([0; 4], 0);
            let mut four_values = |text: [u8; 8]| {
                let pairs = u64::from_le_bytes(text) ^ pattern;
                wrong |= pairs & (EACH_PAIR * 0xfff0);
                // Bit 4 of a sum is set by a value over the most, and left clear by a zero.
                let too_high = pairs.wrapping_add(EACH_PAIR * u64::from(15 - self.most));
                wrong |= (too_high | !pairs.wrapping_add(EACH_PAIR * 15)) & (EACH_PAIR * 16);
                let halves = (pairs | pairs >> 8) & 0x0000_ffff_0000_ffff;
                (halves | halves >> 16) & 0xffff_ffff
            };
            for (index, &[low, high]) in text.as_chunks().0.as_chunks().0.iter().enumerate() {
                add_eight(&mut word, four_values(low) | four_values(high) << 32, index);
            }
            if wrong != 0 {
                return done;
            }
            *slot = word;
        }
        text.len().min(words.len())
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    fn pack_with_avx2(
        avx2: Avx2,
        packer: Packer,
        text: &[[u8; WORD_TEXT]],
        words: &mut [Word],
    ) -> usize {
        use std::arch::x86_64::*;

        let pattern = _mm256_set1_epi16(i16::from_le_bytes([b'1', packer.separator]));
        let slack = _mm256_set1_epi16(i16::from(packer.most - 1));
        for (done, (text, slot)) in text.iter().zip(&mut *words).enumerate() {
            let [first, second, third, fourth]: [__m256i; 4] = bytemuck::cast(*text);
            let [first, second] = [
                _mm256_sub_epi8(first, pattern),
                _mm256_sub_epi8(second, pattern),
            ];
            let [third, fourth] = [
                _mm256_sub_epi8(third, pattern),
                _mm256_sub_epi8(fourth, pattern),
            ];
            let highest = _mm256_max_epu8(
                _mm256_max_epu8(first, second),
                _mm256_max_epu8(third, fourth),
            );
            let excess = _mm256_subs_epu8(highest, slack);
            if _mm256_testz_si256(excess, excess) == 0 {
                return done;
            }
            let half_planes = |left, right| {
                // Packing works within 128-bit lanes, so the quarters come out of order.
                let in_order =
                    _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi16(left, right));
                let values = _mm256_add_epi8(in_order, _mm256_set1_epi8(1));
                [
                    _mm256_movemask_epi8(_mm256_slli_epi16::<7>(values)),
                    _mm256_movemask_epi8(_mm256_slli_epi16::<6>(values)),
                    _mm256_movemask_epi8(_mm256_slli_epi16::<5>(values)),
                    _mm256_movemask_epi8(_mm256_slli_epi16::<4>(values)),
                ]
            };
            let (low, high) = (half_planes(first, second), half_planes(third, fourth));
            let halves: &mut [[i32; 2]; 4] = bytemuck::cast_mut(slot);
            for bit in 0..4 {
                halves[bit] = [low[bit], high[bit]];
            }
        }
        text.len().min(words.len())
    }
);

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    /// The definition: words up to the first that holds anything but a value and the separator.
    fn expected(packer: Packer, text: &[u8]) -> Vec<Word> {
        let plain = |pair: &[u8]| {
            (b'1'..=b'0' + packer.most).contains(&pair[0]) && pair[1] == packer.separator
        };
        let plane = |text: &[u8], bit: u8| {
            text.chunks(2)
                .rfold(0, |plane, pair| plane << 1 | u64::from(pair[0] >> bit & 1))
        };
        text.chunks_exact(WORD_TEXT)
            .take_while(|text| text.chunks(2).all(plain))
            .map(|text| [0, 1, 2, 3].map(|bit| plane(text, bit)))
            .collect()
    }

    fn assert_both_agree(packer: Packer, text: &[u8]) {
        let (mut chosen, mut portable) = ([[0; 4]; 8], [[0; 4]; 8]);
        let count = packer.pack(text, &mut chosen);
        assert_eq!(chosen[..count], expected(packer, text));
        let count = packer.pack_portably(text.as_chunks().0, &mut portable);
        assert_eq!(portable[..count], expected(packer, text));
    }

    #[test]
    fn every_byte_in_every_place() {
        for packer in [Packer::new(b' ', 9).unwrap(), Packer::new(b',', 6).unwrap()] {
            for (offset, byte) in
                (0..WORD_TEXT).flat_map(|offset| (0..=255).map(move |byte| (offset, byte)))
            {
                let mut text = [b'5', packer.separator].repeat(WORD);
                text[offset] = byte;
                assert_both_agree(packer, &text);
            }
        }
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn random_text(values in prop::collection::vec(1..=9_u8, 1..500), damage in any::<Option<(usize, u8)>>()) {
            let mut text: Vec<u8> = values.iter().flat_map(|value| [b'0' + value, b'\t']).collect();
            let packer = Packer::new(b'\t', 9).unwrap();
            let mut row = vec![[u64::MAX; 4]; values.len().div_ceil(WORD)];
            prop_assert!(packer.pack_row(&text[..text.len() - 1], &mut row));
            prop_assert_eq!(row, values.chunks(WORD).map(planes).collect::<Vec<_>>());
            if let Some((offset, byte)) = damage {
                text[offset % (2 * values.len())] = byte;
            }
            assert_both_agree(packer, &text);
        }
    }
}
