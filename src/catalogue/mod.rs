//! What we know of each puzzle's learners, a folder a puzzle. Nothing here opens a file or prints.

pub mod cover;
pub(crate) mod roll;
#[cfg(test)]
mod tests;
pub(crate) mod yut;

/// The one list of puzzles: `$then!` receives each one's variant name and type.
macro_rules! each_puzzle {
    ($($then:ident)::+ ! ($($arguments:tt)*)) => {
        $($then)::+! {
            ($($arguments)*)
            Roll => $crate::catalogue::roll::Roll,
            Yut => $crate::catalogue::yut::Yut,
        }
    };
}
pub(crate) use each_puzzle;
