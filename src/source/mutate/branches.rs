//! Cases of an `if` chain or a `switch` that are exchanged, or joined or parted wrongly.

use super::layout::{indent, lifted, rewritten};
use super::mutation::{Offers, when};
use super::operators::is_comparison;
use crate::puzzle::hints::Slip;
use crate::source::Edit;
use crate::source::syntax::{Arm, Kind, Node, Program, chain};
use crate::text::Text;

pub(super) fn exchange(program: &Program<'_>, arms: &[Arm<'_>], offers: &mut Offers) {
    let why = || {
        Text::fixed(
            "These two cases do each other's work.",
            "두 경우에 할 일이 서로 바뀌었습니다.",
        )
    };
    for (at, a) in arms.iter().enumerate() {
        for b in arms[at + 1..]
            .iter()
            .take(4)
            .filter(|b| !a.body.is_empty() && !b.body.is_empty())
        {
            let tests = a
                .condition
                .zip(b.condition)
                .filter(|(a, b)| a.is_twin_of(*b) && a.is(Kind::Binary));
            let edits = match tests {
                Some((a, b)) => [a.replaced(b.text()), b.replaced(a.text())],
                None => [
                    rewritten(&a.body, &lifted(&b.body), program.dialect),
                    rewritten(&b.body, &lifted(&a.body), program.dialect),
                ],
            };
            let are_opposite = tests.is_some_and(|(a, b)| a.operator() != b.operator());
            offers.add(Slip::Branches, 5.0 - when(are_opposite, 2.0), edits, why());
        }
    }
}

/// `if (a > b) ... else ...` forgets that the two may be equal.
pub(super) fn complete(program: &Program<'_>, arms: &[Arm<'_>], offers: &mut Offers) {
    let [first, last] = arms else { return };
    let Some(test) = first
        .condition
        .filter(|it| is_comparison(*it) && last.condition.is_none())
    else {
        return;
    };
    let keyword = test.statement().and_then(|it| {
        let clause = it
            .field("alternative")
            .filter(|it| it.rule() == "else_clause")
            .unwrap_or(it);
        clause.tokens().into_iter().find(|it| it.text() == "else")
    });
    let opposite = match test.operator() {
        ">" => "<",
        "<" => ">",
        _ => return,
    };
    if let (Some(keyword), Some((left, right))) = (keyword, test.sides()) {
        let test = format!("{} {opposite} {}", left.text(), right.text());
        let new = if program.dialect.is_python() {
            format!("elif {test}")
        } else {
            format!("else if ({test})")
        };
        let why = Text::fixed(
            "A bare `else` also runs when the two are equal.",
            "조건 없는 `else` 문은 두 값이 같을 때에도 실행됩니다.",
        );
        offers.add(Slip::Guard, 3.5, [keyword.replaced(new)], why);
    }
}

/// A run of `if` statements that should be one chain, and a chain that should be two.
pub(super) fn join_or_split(program: &Program<'_>, statement: Node<'_>, offers: &mut Offers) {
    let siblings = statement.parent().map_or_else(Vec::new, Node::statements);
    let from_here: Vec<_> = siblings
        .iter()
        .skip_while(|it| **it != statement)
        .take_while(|it| it.is(Kind::If))
        .collect();
    let is_open = |it: Node<'_>| chain(it).last().is_some_and(|arm| arm.condition.is_some());
    let joinable = from_here.windows(2).take_while(|pair| is_open(*pair[0]));
    let word = if program.dialect.is_python() {
        "el"
    } else {
        "else "
    };
    let edits: Vec<_> = joinable
        .map(|pair| Edit::insert(pair[1].start(), word))
        .collect();
    for count in 1..=edits.len() {
        let why = Text::fixed(
            "Without `else`, this test sees what the case before it has just changed.",
            "`else` 없이 이어진 조건은 바로 앞에서 바뀐 값을 다시 검사합니다.",
        );
        // One edit over the whole run, since no part of it is a statement on its own.
        let range = statement.start()..from_here[count].end();
        let mut joined = statement.file[range.clone()].to_owned();
        for edit in edits[..count].iter().rev() {
            joined.insert_str(edit.range.start - range.start, word);
        }
        offers.add(
            Slip::Order,
            4.5 + when(count < edits.len(), 1.5),
            [Edit::replace(range, joined)],
            why,
        );
    }
    let arms = chain(statement);
    let why = || {
        Text::fixed(
            "This must be done whichever way the test before it goes.",
            "이 부분은 앞의 조건과 상관없이 실행해야 합니다.",
        )
    };
    let Some(other) = statement
        .field("alternative")
        .filter(|_| statement.is_in_block())
    else {
        if !arms[0].body.is_empty()
            && !arms[0]
                .body
                .iter()
                .any(|it| it.is(Kind::Jump) || it.is(Kind::Declaration))
        {
            let why = Text::fixed(
                "This must be done whether or not the condition holds.",
                "이 부분은 조건과 상관없이 실행해야 합니다.",
            );
            offers.add(
                Slip::Extra,
                7.0,
                [rewritten(
                    &[statement],
                    &lifted(&arms[0].body),
                    program.dialect,
                )],
                why,
            );
        }
        return;
    };
    let Some(first_end) = statement.field("consequence").map(Node::end) else {
        return;
    };
    let margin = format!("\n{}", indent(statement));
    let head = &statement.file[statement.start()..first_end];
    let rest = match arms[1].condition {
        Some(_) => {
            let rest = &statement.file[other.start()..statement.end()];
            rest.trim_start_matches("else")
                .trim_start_matches("el")
                .trim_start()
                .to_owned()
        }
        None if arms[1].body.is_empty() => return,
        None => lifted(&arms[1].body).replace('\n', &margin),
    };
    offers.add(
        Slip::Order,
        6.0,
        [statement.replaced(format!("{head}{margin}{rest}"))],
        why(),
    );
}
