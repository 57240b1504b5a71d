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
