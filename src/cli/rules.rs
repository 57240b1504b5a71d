//! `jusawi rules`.

use super::failure::Failure;
use super::language::{lang, say};
use super::puzzle_name::{PuzzleArg, with_puzzle};
use crate::Site;
use crate::view::write_rules;

#[derive(clap::Args)]
#[command(
    about = say(
        "Explain a puzzle, with a drawing and a worked example",
        "문제의 규칙을 그림과 예제 풀이로 설명합니다",
    ),
    after_help = say("Example:\n  jusawi rules yut", "예시:\n  jusawi rules yut"),
)]
pub(super) struct Args {
    #[command(flatten)]
    puzzle: PuzzleArg,
}

pub(super) fn run(args: &Args, site: Site) -> Result<(), Failure> {
    let mut out = anstream::stdout().lock();
    Ok(with_puzzle!(args.puzzle, site, |puzzle| write_rules(
        puzzle,
        lang(),
        &mut out
    ))?)
}
