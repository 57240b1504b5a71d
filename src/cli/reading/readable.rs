//! What the commands know of each puzzle's input.

use crate::catalogue::roll::Roll;
use crate::catalogue::yut::Yut;
use crate::cli::language::say;
use crate::input::Scanner;
use crate::puzzle::Puzzle;
use crate::roll;
use crate::text::{Text, text};
use crate::yut;
use crate::{InputError, Site};

/// The options that extend yut; flatten them in.
#[derive(clap::Args, Default)]
#[command(about = None, long_about = None)]
pub(in crate::cli) struct GameArg {
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=yut::Case::MAX_ROLLS as i64), help = say(
        "yut: how many rolls the game has, 1 to 100 [default: 10]",
        "yut: 주사위를 굴리는 횟수, 1~100 [기본값: 10]",
    ))]
    rolls: Option<u8>,

    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=6), help = say(
        "yut: how many pieces play, 1 to 6 [default: 4]",
        "yut: 말의 개수, 1~6 [기본값: 4]",
    ))]
    pieces: Option<u8>,
}

impl GameArg {
    fn rolls(&self) -> usize {
        self.rolls.map_or(yut::Case::JUDGE_ROLLS, usize::from)
    }

    fn pieces(&self) -> usize {
        self.pieces.map_or(yut::Case::JUDGE_PIECES, usize::from)
    }

    /// Whether these are the judge's ten rolls and four pieces.
    pub(in crate::cli) fn is_the_judges(&self) -> bool {
        self.rolls() == yut::Case::JUDGE_ROLLS && self.pieces() == yut::Case::JUDGE_PIECES
    }
}

/// A puzzle whose cases can be read from text.
pub(in crate::cli) trait Readable: Puzzle {
    /// Refuses options that this puzzle has no use for.
    fn accept(self, game: &GameArg) -> Result<(), Text>;
    /// What to type, for someone at a terminal.
    fn wanted(self, game: &GameArg) -> Text;
    /// Reads the case whose first number is next.
    fn scan(self, scanner: &mut Scanner, game: &GameArg) -> Result<Self::Case, InputError>;
    fn expect_end(self, case: &Self::Case, scanner: &mut Scanner) -> Result<(), InputError>;
}

impl Readable for Roll {
    fn accept(self, game: &GameArg) -> Result<(), Text> {
        if game.rolls.is_none() && game.pieces.is_none() {
            return Ok(());
        }
        Err(Text::fixed(
            "--rolls and --pieces are for yut; roll takes its number of moves from the input's first line",
            "--rolls와 --pieces는 yut에만 씁니다. roll의 이동 횟수는 입력의 첫 줄에 적습니다",
        ))
    }

    fn wanted(self, _game: &GameArg) -> Text {
        match self.site() {
            Site::Boj => Text::fixed(
                "a board: N M K, then N rows of M cells",
                "첫 줄에 N M K, 이어서 M칸짜리 N줄",
            ),
            Site::Codetree => Text::fixed(
                "a board: n m, then n rows of n cells",
                "첫 줄에 n m, 이어서 n칸짜리 n줄",
            ),
        }
    }

    fn scan(self, scanner: &mut Scanner, _game: &GameArg) -> Result<roll::Case, InputError> {
        roll::Case::scan(scanner, self.site())
    }

    fn expect_end(self, case: &roll::Case, scanner: &mut Scanner) -> Result<(), InputError> {
        case.expect_end(scanner)
    }
}

impl Readable for Yut {
    fn accept(self, _game: &GameArg) -> Result<(), Text> {
        Ok(())
    }

    fn wanted(self, game: &GameArg) -> Text {
        let count = game.rolls();
        let rolls = if count == 1 { "roll" } else { "rolls" };
        text!(
            "a game: {count} {rolls} from 1 to 5, on one line",
            "한 줄에 주사위 수 {count}개(각각 1~5)"
        )
    }

    fn scan(self, scanner: &mut Scanner, game: &GameArg) -> Result<yut::Case, InputError> {
        yut::Case::scan(scanner, game.rolls())?.with_pieces(game.pieces())
    }

    fn expect_end(self, case: &yut::Case, scanner: &mut Scanner) -> Result<(), InputError> {
        case.expect_end(scanner)
    }
}
