//! A window on the input, as UTF-8 whatever it was saved as.
//!
//! Input that is not UTF-8 is read through a decoder. UTF-16 shows in the first two bytes. CP949
//! shows only when some bytes are not UTF-8, and what came before is ASCII in both, so decoding
//! starts there.

use std::io::{self, Chain, Cursor, Read, Take};
use std::mem;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{ByteSource, InputError, Stored};

/// A judge-sized input fits, so it pays for no more.
const FIRST_SIZE: usize = 2 << 10;
/// Few system calls, yet the window stays in the second-level cache.
const FULL_SIZE: usize = 128 << 10;

/// The bytes that were in the window when decoding began, then those still to come.
type Undecoded<'a> = Chain<Cursor<Vec<u8>>, Take<&'a mut dyn ByteSource>>;

enum Reader<'a> {
    Utf8(&'a mut dyn ByteSource),
    Decoding(Box<DecodeReaderBytes<Undecoded<'a>, Vec<u8>>>),
    /// Only while one is exchanged for the other.
    None,
}

pub(super) struct Buffer<'a> {
    reader: Reader<'a>,
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    /// How many bytes the reader has given.
    taken: u64,
    ended: bool,
}

impl<'a> Buffer<'a> {
    pub(super) fn new(source: &'a mut dyn ByteSource) -> Self {
        Self {
            reader: Reader::Utf8(source),
            bytes: vec![0; FIRST_SIZE],
            start: 0,
            end: 0,
            taken: 0,
            ended: false,
        }
    }

    /// What has arrived and is not yet consumed.
    #[inline]
    pub(super) fn ready(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    #[inline]
    pub(super) fn consume(&mut self, count: usize) {
        self.start += count;
    }

    /// At least `count` bytes, or all that are left.
    #[inline]
    pub(super) fn at_least(&mut self, count: usize) -> Result<&[u8], InputError> {
        while self.end - self.start < count && !self.ended {
            self.refill().map_err(InputError::unreadable)?;
        }
        Ok(self.ready())
    }

    /// The character that begins `offset` bytes ahead, and its length in bytes.
    #[inline]
    pub(super) fn letter_at(&mut self, offset: usize) -> Result<Option<(char, usize)>, InputError> {
        match self.at_least(offset + 1)?.get(offset) {
            None => Ok(None),
            Some(&byte) if byte.is_ascii() => Ok(Some((byte.into(), 1))),
            Some(&lead) => self.wide_letter_at(offset, lead),
        }
    }

    fn wide_letter_at(
        &mut self,
        offset: usize,
        lead: u8,
    ) -> Result<Option<(char, usize)>, InputError> {
        let length = (lead.leading_ones() as usize).min(4);
        let bytes = self.at_least(offset + length)?.get(offset..offset + length);
        match bytes.and_then(|bytes| str::from_utf8(bytes).ok()?.chars().next()) {
            Some(letter) => Ok(Some((letter, length))),
            None if self.fall_back_on_cp949(offset) => self.letter_at(offset),
            None => Ok(Some((char::REPLACEMENT_CHARACTER, 1))),
        }
    }

    /// Looks for UTF-16, with or without its byte-order mark, and drops UTF-8's mark.
    pub(super) fn detect_encoding(&mut self) -> Result<(), InputError> {
        match self.at_least(2)? {
            [0xff, 0xfe, ..] | [b'\t'..=b'~', 0, ..] => self.decode_from(0, UTF_16LE),
            [0xfe, 0xff, ..] | [0, b'\t'..=b'~', ..] => self.decode_from(0, UTF_16BE),
            _ => false,
        };
        if self.at_least(1)?.first() == Some(&0xef)
            && self.at_least(3)?.starts_with("\u{feff}".as_bytes())
        {
            self.consume(3);
        }
        Ok(())
    }

    /// Reads the input from `offset` bytes ahead as CP949, unless its encoding is known already.
    pub(super) fn fall_back_on_cp949(&mut self, offset: usize) -> bool {
        // encoding_rs follows the web's standard, where EUC-KR means CP949.
        self.decode_from(offset, EUC_KR)
    }

    /// False if a decoder is at work already.
    fn decode_from(&mut self, offset: usize, encoding: &'static Encoding) -> bool {
        let source = match mem::replace(&mut self.reader, Reader::None) {
            Reader::Utf8(source) => source,
            decoding => {
                self.reader = decoding;
                return false;
            }
        };
        // A terminal that has said "end" must not be asked again.
        let to_come = Read::take(source, if self.ended { 0 } else { u64::MAX });
        let undecoded = Cursor::new(self.ready()[offset..].to_vec()).chain(to_come);
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .build(undecoded);
        self.reader = Reader::Decoding(Box::new(decoder));
        (self.end, self.ended) = (self.start + offset, false);
        true
    }

    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        self.bytes.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        let size = self.bytes.len();
        if self.end == size || (size < FULL_SIZE && self.taken >= size as u64) {
            self.bytes.resize(size * 2, 0);
        }
        let free = &mut self.bytes[self.end..];
        let read = match &mut self.reader {
            Reader::Utf8(source) => source.read(free),
            Reader::Decoding(decoder) => decoder.read(free),
            Reader::None => Ok(0),
        };
        let count = match read {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            result => result?,
        };
        self.taken += count as u64;
        self.end += count;
        self.ended = count == 0;
        Ok(())
    }

    /// The file behind the window and the offset of the next byte, if its bytes need no decoding.
    pub(super) fn stored(&self) -> Option<(&dyn Stored, u64)> {
        let Reader::Utf8(source) = &self.reader else {
            return None;
        };
        Some((source.stored()?, self.taken - self.ready().len() as u64))
    }

    /// Passes `count` bytes that were read through [`Self::stored`].
    pub(super) fn jump(&mut self, count: u64) -> Result<(), InputError> {
        if let Some((stored, offset)) = self.stored() {
            stored
                .resume_at(offset + count)
                .map_err(InputError::unreadable)?;
            (self.start, self.end, self.taken, self.ended) = (0, 0, offset + count, false);
        }
        Ok(())
    }
}
