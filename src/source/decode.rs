//! Bytes, however an editor saved them, to text with LF line ends.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};

/// `None` if the bytes are not text.
pub(super) fn source_text(bytes: &[u8]) -> Option<String> {
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, _)) if encoding != encoding_rs::UTF_8 => encoding.decode(bytes).0,
        Some((_, mark)) => decode(&bytes[mark..]),
        None => match unmarked_utf16(bytes) {
            Some(encoding) => encoding.decode(bytes).0,
            None => decode(bytes),
        },
    };
    // Old editors end a file with Ctrl-Z, and some pad it with zeros.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    (!text.contains('\0')).then(|| text.replace('\r', "\n"))
}

/// UTF-8, else CP949, else line by line whichever fits, as when two editors have saved one file.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let strictly = |bytes| {
        let utf8 = str::from_utf8(bytes).ok().map(Cow::Borrowed);
        utf8.or_else(|| EUC_KR.decode_without_bom_handling_and_without_replacement(bytes))
    };
    strictly(bytes).unwrap_or_else(|| {
        let lines = bytes.split_inclusive(|&byte| byte == b'\n');
        let lines =
            lines.map(|line| strictly(line).unwrap_or_else(|| String::from_utf8_lossy(line)));
        Cow::Owned(lines.collect())
    })
}

/// Code is mostly ASCII, so in UTF-16 most of every second byte is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let mostly_zero = |first: usize| {
        let half = bytes.iter().skip(first).step_by(2);
        half.filter(|&&byte| byte == 0).count() * 4 > bytes.len()
    };
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "int 똠방각하; // 주사위\nint main() {}\n";

    #[test]
    fn every_saved_form_gives_the_clean_text() {
        let units = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(order).collect()
        };
        let marked = format!("\u{feff}{CLEAN}");
        let forms = [
            marked.clone().into_bytes(),
            EUC_KR.encode(CLEAN).0.into_owned(),
            units(&marked, u16::to_le_bytes),
            units(&marked, u16::to_be_bytes),
            units(CLEAN, u16::to_le_bytes),
            units(CLEAN, u16::to_be_bytes),
            CLEAN.replace('\n', "\r\n").into_bytes(),
            CLEAN.replace('\n', "\r").into_bytes(),
            format!("{CLEAN}\u{1a}").into_bytes(),
        ];
        for form in forms {
            assert_eq!(source_text(&form).as_deref(), Some(CLEAN), "{form:?}");
        }
    }

    #[test]
    fn lines_may_differ_in_encoding() {
        let mixed = [CLEAN.as_bytes(), &EUC_KR.encode(CLEAN).0].concat();
        assert_eq!(source_text(&mixed), Some(CLEAN.repeat(2)));
    }

    #[test]
    fn a_binary_is_not_text() {
        assert_eq!(source_text(b"\x7fELF\x02\x01\x01\0\0\0\0\0\x03\x01>"), None);
    }
}
