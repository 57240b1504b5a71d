//! A change of heading that is computed wrongly, rewritten as `(d + k) % 4`.

use super::layout::{Gap, quoted, rewritten};
use super::mutation::{Offers, when};
use crate::puzzle::hints::{Facts, Slip};
use crate::source::syntax::{Kind, Node, Program};
use crate::text::{Text, text};

pub(super) fn offer(program: &Program<'_>, facts: &Facts, offers: &mut Offers) {
    if facts.rolls.is_empty() {
        return;
    }
    for remainder in program.all(Kind::Binary).filter(|it| it.operator() == "%") {
        negative_remainder(program, remainder, offers);
    }
    let indexes: Vec<_> = program
        .all(Kind::Index)
        .filter_map(Node::indexed)
        .filter(|(array, _)| {
            let table = program.variable(*array).and_then(|it| it.initial);
            table.is_some_and(|it| it.all(Kind::Integer).len() >= 4)
        })
        .map(|it| it.1.key())
        .collect();
    // The heading picks an entry of the table of directions.
    let heading = |statement: Node<'_>| {
        let writes = statement.writes();
        let key = writes.first()?.key();
        (writes.iter().all(|it| it.key() == key)
            && !statement.is(Kind::Loop)
            && statement.all(Kind::Jump).is_empty())
        .then_some(key)
    };
    for arm in program.choices().into_iter().flatten() {
        reverse(program, &arm.body, &indexes, offers);
        for run in arm.body.chunk_by(|a, b| heading(*a) == heading(*b)) {
            let Some(key) = heading(run[0]) else { continue };
            let target = run[0].writes()[0];
            let read = program
                .numeric_places(run[0])
                .into_iter()
                .find(|it| indexes.contains(&it.key()));
            let Some(from) = Some(target)
                .filter(|_| indexes.contains(&key))
                .or(read)
                .filter(|it| !target.is(Kind::Index) || *it == target)
            else {
                continue;
            };
            let is_rewritten_already = run.len() == 1
                && run[0]
                    .key()
                    .ends_with(&format!(")%4{}", program.dialect.end()))
                && !run[0].mentions("abs");
            for quarters in [3, 1, 2].into_iter().filter(|_| !is_rewritten_already) {
                let code = format!(
                    "{} = ({} + {quarters}) % 4{}",
                    target.text(),
                    from.text(),
                    program.dialect.end()
                );
                let cost = 5.0 + when(!run[0].all(Kind::Index).is_empty(), 2.0);
                offers.add(
                    Slip::Turn,
                    cost,
                    [rewritten(run, &code, program.dialect)],
                    wrong_turn(quarters),
                );
            }
        }
    }
}

fn wrong_turn(quarters: u8) -> Text {
    match quarters {
        2 => Text::fixed(
            "This must give the opposite heading, from every one of the four.",
            "네 방향 어디에서든 반대 방향이 나와야 합니다.",
        ),
        1 => Text::fixed(
            "This must give the next heading in the list, going round from the last to the first.",
            "다음 방향이 나와야 하고, 마지막 방향 다음에는 첫 방향으로 돌아가야 합니다.",
        ),
        _ => Text::fixed(
            "This must give the previous heading in the list, going round from the first to the last.",
            "이전 방향이 나와야 하고, 첫 방향 앞에서는 마지막 방향으로 돌아가야 합니다.",
        ),
    }
}

fn negative_remainder(program: &Program<'_>, remainder: Node<'_>, offers: &mut Offers) {
    let Some((dividend, modulus)) = remainder.sides() else {
        return;
    };
    let difference = dividend.bare();
    let Some((value, step)) = difference.sides().filter(|_| difference.operator() == "-") else {
        return;
    };
    if let (Some(step), Some(modulus), false) =
        (step.number(), modulus.number(), program.dialect.is_python())
    {
        let (new, shown) = (modulus - step, quoted(&format!("(0 - {step}) % {modulus}")));
        let why = text!(
            "In this language {shown} is -{step}, not {new}.",
            "이 언어에서 {shown} 값은 {new} 대신 -{step}입니다."
        );
        offers.add(
            Slip::Turn,
            1.5,
            [difference.replaced(format!("{} + {new}", value.text()))],
            why,
        );
    }
}

/// A case that steps back from a wall, but leaves the heading as it was.
fn reverse(program: &Program<'_>, body: &[Node<'_>], headings: &[String], offers: &mut Offers) {
    let (Some(&first), Some(&last)) = (body.first(), body.last()) else {
        return;
    };
    let used = body.iter().flat_map(|it| program.numeric_places(*it));
    for heading in used.filter(|it| headings.contains(&it.key()) && !last.is(Kind::Jump)) {
        let (name, end) = (heading.text(), program.dialect.end());
        let reversal = format!("{name} = ({name} + 2) % 4{end}");
        let mut additions = vec![
            (Gap::After(last), reversal.clone()),
            (Gap::Before(first), reversal),
        ];
        // The reversal may be there, but made on a copy.
        let original = program.variable(heading).and_then(|it| it.initial);
        let turns = |it: &&Node<'_>| it.writes().iter().any(|it| it.key() == heading.key());
        if let Some((original, &turn)) = original
            .filter(|it| it.is_place())
            .zip(body.iter().rfind(turns))
        {
            additions = vec![(
                Gap::After(turn),
                format!("{} = {name}{end}", original.text()),
            )];
        }
        for (gap, code) in additions
            .into_iter()
            .filter(|it| program.fits(heading, it.0.at()))
        {
            let why = Text::fixed(
                "At a wall the heading reverses, and stays reversed.",
                "벽을 만나면 방향이 반대로 바뀌고, 바뀐 방향이 계속 유지되어야 합니다.",
            );
            offers.add(
                Slip::Missing,
                5.0,
                [gap.filled(&code, program.dialect)],
                why,
            );
        }
    }
}
