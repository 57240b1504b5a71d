//! `jusawi solve`.

mod batch;
mod table;

use std::io::{self, Write};
use std::path::PathBuf;

use super::failure::Failure;
use super::language::say;
use super::mistake_arg::MistakeArg;
use super::puzzle_name::{PuzzleArg, with_puzzle};
use super::reading::{GameArg, Progress, Readable, read_one};
use crate::Site;
use crate::catalogue::roll::Roll;
use crate::catalogue::yut::Yut;
use crate::puzzle::mistake::{Catalogued, Prediction};
use crate::roll;
use crate::text::{Text, text};
use crate::yut;
use table::{AllGames, Table};

#[derive(clap::Args)]
#[command(
    about = say("Print the exact answer, and nothing else", "정답만 출력합니다"),
    after_help = say(
        "Examples:\n  jusawi solve roll input.txt\n  jusawi solve yut games.txt --batch",
        "예시:\n  jusawi solve roll input.txt\n  jusawi solve yut games.txt --batch",
    ),
)]
pub(super) struct Args {
    #[command(flatten)]
    puzzle: PuzzleArg,

    #[arg(value_name = "FILE", help = say(
        "The input; without it, or with -, standard input",
        "입력 파일. 생략하거나 -를 쓰면 표준 입력을 읽습니다",
    ))]
    file: Option<PathBuf>,

    #[arg(long, help = say(
        "Answer many cases, one answer a line; they follow each other with no count",
        "여러 케이스를 풀어 한 줄에 답 하나씩 출력합니다. 케이스는 개수 없이 이어서 적습니다",
    ))]
    batch: bool,

    #[arg(long, help = say(
        "Accept only the judge's exact format and limits",
        "채점 형식과 제한에 정확히 맞는 입력만 받습니다",
    ))]
    strict: bool,

    #[command(flatten)]
    game: GameArg,

    #[command(flatten)]
    mistakes: MistakeArg,
}

pub(super) fn run(args: &Args, site: Site) -> Result<(), Failure> {
    with_puzzle!(args.puzzle, site, |puzzle| solve(puzzle, args))
}

fn solve<P: Solvable>(puzzle: P, args: &Args) -> Result<(), Failure> {
    puzzle.accept(&args.game)?;
    if args.strict && !args.game.is_the_judges() {
        return Err(Failure::Refused(Text::fixed(
            "--strict means the judge's ten rolls and four pieces; leave out --rolls and --pieces",
            "--strict는 채점 조건인 주사위 10번, 말 4개만 받습니다. --rolls와 --pieces를 빼세요",
        )));
    }
    let mistakes = args.mistakes.parse(puzzle)?;
    let solver = Solver {
        puzzle,
        wrong_rules: (!mistakes.is_empty()).then(|| puzzle.rules(&mistakes)),
    };
    if args.batch {
        return batch::run(&solver, args);
    }
    let case = read_one(puzzle, args.file.as_deref(), &args.game, args.strict)?;
    let answer = solver.answer(&case, &Progress::new())?;
    Ok(writeln!(io::stdout(), "{answer}")?)
}

/// A puzzle, and the rules that `--mistake` asks for.
struct Solver<P: Catalogued> {
    puzzle: P,
    wrong_rules: Option<P::Rules>,
}

impl<P: Solvable> Solver<P> {
    /// Signed, since a mistaken total may have overflowed. A true one is below 2^92.
    fn answer(&self, case: &P::Case, progress: &Progress) -> Result<i128, Text> {
        let Some(rules) = &self.wrong_rules else {
            return Ok(self.puzzle.answer_showing(case, progress).cast_signed());
        };
        P::ensure_small_enough(rules, case)?;
        match P::play(rules, case) {
            Prediction::Answer(answer) => Ok(answer),
            Prediction::Undefined => Err(Text::fixed(
                "the answer is undefined: with this mistake, the game runs off the board or a table, where a real program crashes or prints anything",
                "답이 정해지지 않습니다. 이 실수가 있으면 지도나 배열의 범위를 벗어나므로, 실제 프로그램은 런타임 에러가 나거나 아무 값이나 출력합니다",
            )),
        }
    }
}

/// What `solve` knows of a puzzle beyond its input.
trait Solvable: Readable + Catalogued {
    /// The true answer, with a sign of life when it takes long.
    fn answer_showing(self, case: &Self::Case, progress: &Progress) -> u128;

    /// The true answers of all cases, where there are few enough.
    fn table(self, _game: &GameArg) -> Option<Box<dyn Table<Self::Case>>> {
        None
    }
}

impl Solvable for Roll {
    fn answer_showing(self, case: &roll::Case, progress: &Progress) -> u128 {
        // On such a board, sizing one region can be the long part.
        if case.rows() * case.columns() > 100_000_000 {
            progress.announce(&Text::fixed("rolling the die", "주사위를 굴리는 중"));
        }
        case.solve_watched(&mut |moves| {
            let (millions, myriads) = (moves / 1_000_000, moves / 10_000);
            progress.report(|| {
                text!(
                    "rolling the die: {millions} million moves",
                    "주사위를 굴리는 중: {myriads}만 번 이동"
                )
            });
        })
    }
}

impl Solvable for Yut {
    fn answer_showing(self, case: &yut::Case, progress: &Progress) -> u128 {
        if case.pieces() > 4 && case.rolls().len() > 30 {
            progress.announce(&Text::fixed(
                "searching for the best play",
                "최선의 수를 찾는 중",
            ));
        }
        case.solve().into()
    }

    fn table(self, game: &GameArg) -> Option<Box<dyn Table<yut::Case>>> {
        Some(Box::new(game.is_the_judges().then(AllGames::new)??))
    }
}
