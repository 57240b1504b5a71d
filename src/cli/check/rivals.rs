//! What else a program that fails from the start may have been written for.

use clap::ValueEnum;

use crate::Site;
use crate::catalogue::roll::Roll;
use crate::check::{Example, Rival, easy_cases};
use crate::cli::puzzle_name::{PuzzleArg, PuzzleName, with_puzzle};
use crate::puzzle::{Puzzle, Testable, seeded};
use crate::roll;
use crate::text::{Text, text};

const OTHER_SITE: &str = "other-site";

/// Every puzzle on every site, but for `asked` and its equals; the same puzzle comes first.
pub(super) fn of<P: Testable>(asked: P) -> Vec<Rival> {
    let mut rivals: Vec<Rival> = Vec::new();
    let own = examples(asked);
    for &name in PuzzleName::value_variants() {
        for site in [asked.site(), asked.site().other()] {
            let rival = with_puzzle!(PuzzleArg { name }, site, |puzzle| rival::<P, _>(
                puzzle,
                asked.site()
            ));
            if rival.examples != own && rivals.iter().all(|it| it.examples != rival.examples) {
                rivals.push(rival);
            }
        }
    }
    rivals.sort_by_key(|rival| rival.note_id != OTHER_SITE);
    if P::NAME == Roll::NAME {
        let other = Roll::on(asked.site().other());
        let plain = Rival {
            examples: small_boards(other),
            ..rival::<P, _>(other, asked.site())
        };
        rivals.insert(0, plain);
    }
    rivals.push(first_dice_problem());
    rivals
}

fn rival<Asked: Testable, P: Testable>(puzzle: P, asked_site: Site) -> Rival {
    let (name, number, site) = (P::NAME, P::PROBLEM_NUMBER, puzzle.site().id());
    let arguments = match puzzle.site() {
        same if same == asked_site && same == Site::default() => name.to_owned(),
        _ => format!("{name} --site {site}"),
    };
    let (note_id, text) = if name == Asked::NAME {
        (
            OTHER_SITE,
            text!(
                "It solves the other site's version of this problem, whose input and rules differ. Check it with --site {site}.",
                "입력 형식과 규칙이 다른, 다른 사이트의 같은 문제를 푸는 프로그램입니다. --site {site} 옵션을 붙여 검사하세요."
            ),
        )
    } else {
        (
            "other-problem",
            text!(
                "It solves another problem, {name} ({number}). Check it with: jusawi check {arguments}.",
                "다른 문제인 {name}({number}번) 문제를 푸는 프로그램입니다. jusawi check {arguments} 명령으로 검사하세요."
            ),
        )
    };
    Rival {
        note_id,
        text,
        arguments: Some(arguments),
        examples: examples(puzzle),
    }
}

fn examples<P: Testable>(puzzle: P) -> Vec<Example> {
    let mut rng = seeded(0);
    let drawn = std::iter::repeat_with(|| puzzle.drawn_case(&mut rng));
    let cases = easy_cases(puzzle, drawn);
    cases.iter().map(|case| example(puzzle, case)).collect()
}

fn example<P: Puzzle>(puzzle: P, case: &P::Case) -> Example {
    Example {
        input: case.to_string(),
        answer: puzzle.answer(case),
    }
}

/// One move on a small board, onto a region of two: right despite most faults. A lone cell would be
/// easier still, but a program that misreads the header takes it for its starting cell.
fn small_boards(puzzle: Roll) -> Vec<Example> {
    let case =
        |value| roll::Case::new(&[[1, value, 2], [1, value, 1], [1, 2, 2]], 1, puzzle.site());
    let cases = (3..=6).filter_map(|value| case(value).ok());
    cases.map(|case| example(puzzle, &case)).collect()
}

/// Problem 14499, which has nearly roll's name. Its die copies a cell onto its bottom face, and
/// two rolls later prints that face as the top.
fn first_dice_problem() -> Rival {
    let example = |cell: u128| Example {
        input: format!("1 4 0 0 3\n0 {cell} 1 2\n1 1 1\n"),
        answer: cell,
    };
    Rival {
        note_id: "other-problem",
        text: Text::fixed(
            "It solves problem 14499, the first of the two problems on rolling a die. jusawi knows only the second, 23288.",
            "주사위 굴리기(14499번)를 푸는 프로그램입니다. jusawi는 주사위 굴리기 2(23288번)만 다룹니다.",
        ),
        arguments: None,
        examples: [5, 7, 8, 9].map(example).into(),
    }
}
