//! The user's file: its text with LF line ends, and the form in which it was saved.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::terminal::shown;
use crate::text::{Text, os_reason, printable, text};

/// The judge's limit.
const MAX_BYTES: usize = 512 << 10;
/// UTF-16 doubles the size of a text that the judge would take.
pub(crate) const MAX_SAVED_BYTES: usize = 2 * MAX_BYTES + 2;

#[derive(Debug)]
pub(crate) struct UserFile {
    name: String,
    text: String,
    /// The offset of each `\n` in `text`.
    line_ends: Vec<usize>,
    encoding: &'static Encoding,
    has_bom: bool,
    line_end: &'static str,
}

impl UserFile {
    pub(super) fn read(path: &Path) -> Result<Self, Text> {
        let name = shown(path);
        let unreadable = |error| text!("cannot read {name}: {reason}", "{name} 파일을 읽을 수 없습니다: {reason}"; reason = os_reason(&error));
        // Opening a named pipe would wait for a writer, deaf to Ctrl-C.
        let kind = fs::metadata(path).map_err(unreadable)?;
        if !kind.is_file() && !kind.is_dir() {
            return Err(text!(
                "{name} is a pipe or a device; save the program as a file",
                "{name}: 파일이 아니라 파이프나 장치입니다. 프로그램을 파일로 저장하세요"
            ));
        }
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| {
                file.take(MAX_SAVED_BYTES as u64 + 1)
                    .read_to_end(&mut bytes)
            })
            .map_err(unreadable)?;
        Self::from_bytes(path, &bytes)
    }

    pub(super) fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, Text> {
        let name = shown(path);
        let file = Self::decode(
            &path.file_name().unwrap_or_default().to_string_lossy(),
            bytes,
        );
        if file.text.contains('\0') {
            Err(text!(
                "{name} is not a text file; save it as UTF-8",
                "{name}: 텍스트 파일이 아닙니다. UTF-8로 저장하세요"
            ))
        } else if bytes.len() > MAX_SAVED_BYTES || file.text.len() > MAX_BYTES {
            Err(text!(
                "{name} is larger than the judge's limit of 512 KiB",
                "{name}: 채점 서버의 제한인 512 KiB보다 큽니다"
            ))
        } else if file.text.trim().is_empty() {
            Err(text!(
                "{name} is empty; has it been saved?",
                "{name}: 빈 파일입니다. 저장했는지 확인하세요"
            ))
        } else {
            Ok(file)
        }
    }

    pub(super) fn decode(name: &str, bytes: &[u8]) -> Self {
        let (text, encoding) = decode(bytes);
        let line_end = ["\r\r\n", "\r\n", "\r"]
            .into_iter()
            .find(|end| text.contains(end));
        // Old editors end a file with Ctrl-Z, and some pad it with zeros.
        let text = text.trim_end_matches(['\u{1a}', '\0']);
        let text = text
            .replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        Self {
            name: printable(name),
            line_ends: text.match_indices('\n').map(|(at, _)| at).collect(),
            text,
            encoding,
            has_bom: Encoding::for_bom(bytes).is_some(),
            line_end: line_end.unwrap_or("\n"),
        }
    }

    /// Without its folder, and printable.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The line, from 1, that holds the byte at `offset`.
    pub(crate) fn line_of(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }

    /// The bytes of a line, counted from 1, without its line end.
    pub(crate) fn line_range(&self, line: usize) -> Option<Range<usize>> {
        line_range(&self.text, line)
    }

    /// `text`, which has LF line ends, in the encoding and with the line ends of this file.
    pub(crate) fn encode(&self, text: &str) -> Vec<u8> {
        let bom = if self.has_bom { "\u{feff}" } else { "" };
        let text = bom.to_owned() + &text.replace('\n', self.line_end);
        // encoding_rs reads UTF-16, but does not write it.
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(&text).0.into_owned()
        }
    }
}

/// A byte order mark decides. Without one, UTF-16 has a zero in its first letter, and what is not
/// UTF-8 is the CP949 of Korean Windows.
pub(crate) fn decode(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let unmarked = match bytes {
        [_, 0, ..] => UTF_16LE,
        [0, _, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => EUC_KR,
    };
    let (text, encoding, _) = unmarked.decode(bytes);
    (text, encoding)
}

pub(super) fn line_range(text: &str, line: usize) -> Option<Range<usize>> {
    let mut lines = text.split_inclusive('\n');
    let start = lines
        .by_ref()
        .take(line.checked_sub(1)?)
        .map(str::len)
        .sum();
    Some(start..start + lines.next()?.trim_end_matches('\n').len())
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "int 똠방각하; // 주석\nint main() {}\n";

    #[test]
    fn every_saved_form_gives_the_clean_text_and_is_written_back() {
        let marked = format!("\u{feff}{CLEAN}");
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        let forms: [Vec<u8>; 8] = [
            CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            CLEAN.into(),
            marked.clone().into(),
            EUC_KR.encode(CLEAN).0.into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            CLEAN.replace('\n', "\r\n").into(),
            CLEAN.replace('\n', "\r").into(),
        ];
        for form in forms {
            let file = UserFile::decode("a.c", &form);
            assert_eq!(file.text(), CLEAN, "{form:?}");
            assert_eq!(file.encode(CLEAN), form);
        }
    }
}
