//! What we know of each puzzle's learners, a folder a puzzle. Nothing here opens a file or prints.

#[cfg(any(feature = "choose-cases", test))]
pub mod cover;
mod lookalikes;
pub(crate) mod roll;
#[cfg(test)]
mod tests;
mod words;
pub(crate) mod yut;

pub(crate) use lookalikes::lookalikes;

use crate::Site;

/// Whether `text` is an input of any puzzle, with nothing else in it.
pub(crate) fn is_input(text: &[u8]) -> bool {
    let is_roll = |site| crate::roll::Case::parse(text, site).is_ok();
    let numbers = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    (numbers.iter()).all(|it| it.is_ascii_digit() || it.is_ascii_whitespace())
        && (is_roll(Site::Boj) || is_roll(Site::Codetree) || crate::yut::Case::parse(text).is_ok())
}
