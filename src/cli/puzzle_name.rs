//! The PUZZLE argument, and the step from it to a puzzle's type.

use clap::builder::PossibleValue;

use super::language::say;
use crate::catalogue::each_puzzle;
use crate::puzzle::Puzzle;

/// Every command's first argument; flatten it in.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct PuzzleArg {
    #[arg(id = "PUZZLE", hide_possible_values = true, help = say(
        "roll (or 23288), or yut (or 17825)",
        "roll(또는 23288), yut(또는 17825)",
    ))]
    pub(super) name: PuzzleName,
}

macro_rules! declare_names {
    (() $($variant:ident => $puzzle:ty,)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(super) enum PuzzleName { $($variant),+ }

        impl clap::ValueEnum for PuzzleName {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),+]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self {
                    $(Self::$variant => PossibleValue::new(<$puzzle>::NAME).alias(<$puzzle>::PROBLEM_NUMBER)),+
                })
            }
        }
    };
}
each_puzzle!(declare_names!());

macro_rules! match_name {
    (($name:expr, $site:expr, $binding:ident, $body:expr) $($variant:ident => $puzzle:ty,)+) => {
        match $name {
            $($crate::cli::puzzle_name::PuzzleName::$variant => {
                let $binding = <$puzzle as $crate::puzzle::Puzzle>::on($site);
                $body
            })+
        }
    };
}
pub(super) use match_name;

/// Evaluates the body with the named puzzle: `with_puzzle!(args.puzzle, site, |puzzle| go(puzzle))`.
macro_rules! with_puzzle {
    ($argument:expr, $site:expr, |$binding:ident| $body:expr) => {
        $crate::catalogue::each_puzzle!(crate::cli::puzzle_name::match_name!(
            $argument.name,
            $site,
            $binding,
            $body
        ))
    };
}
pub(super) use with_puzzle;
