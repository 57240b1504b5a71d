//! What we know of each puzzle's learners, a folder a puzzle. Nothing here opens a file or prints.

pub mod cover;
mod lookalikes;
pub(crate) mod roll;
#[cfg(test)]
mod tests;
pub(crate) mod yut;

pub(crate) use lookalikes::lookalikes;
