//! A wrong roll of the die, rewritten in the program's own variables.
//!
//! The first values of those variables say which face each stands for. The true roll is then a
//! fixed exchange among them, with `7 - x` for a face that the program does not keep.

use std::collections::BTreeMap;

use crate::Site;
use crate::roll::{Die, Heading};
use crate::source::Edit;
use crate::source::mutate::layout::{rewritten, starts_line};
use crate::source::mutate::tables::{orders, row};
use crate::source::mutate::{Mutations, when};
use crate::source::syntax::{Arm, Kind, Node, Program};
use crate::text::Text;

/// The places that hold faces, as they are written, each with its first value.
type Slots = BTreeMap<String, i64>;

/// For each heading, clockwise: after a roll, the place that held face `n` at the start holds face
/// `roll[n - 1]`.
fn true_rolls(site: Site) -> [[i64; 6]; 4] {
    let start = Die::start(site);
    Heading::ALL.map(|heading| {
        let mut faces = [0; 6];
        for (before, after) in start.0.into_iter().zip(start.tipped(heading).0) {
            faces[usize::from(before) - 1] = after.into();
        }
        faces
    })
}

pub(super) fn rewrite_all(site: Site, program: &Program, found: &mut Mutations) {
    let rolls = true_rolls(site);
    for mut arms in program.choices() {
        arms.retain(|arm| !arm.body.is_empty());
        let Ok(arms) = <[Arm<'_>; 4]>::try_from(arms) else {
            continue;
        };
        let arms = own_functions(program, &arms)
            .filter(|it| it.iter().all(|arm| !arm.body.is_empty()))
            .unwrap_or(arms);
        let slots = slots(program, &arms);
        let rewrite =
            |arm: usize, heading: usize| rewrite(program, &arms[arm], &slots, &rolls[heading]);
        for (arm, heading) in (0..4).flat_map(|arm| (0..4).map(move |heading| (arm, heading))) {
            if let Some(edit) = rewrite(arm, heading) {
                found.add(0.0, [edit], why());
            }
        }
        for order in orders() {
            let edits: Option<Vec<Edit>> = (0..4).map(|arm| rewrite(arm, order[arm])).collect();
            let goes_round = (0..2).all(|arm| order[arm].abs_diff(order[arm + 2]) == 2);
            if let Some(edits) = edits {
                found.add(0.9 + when(!goes_round, 0.5), edits, why());
            }
        }
    }
}

/// Where each arm only calls a function of its own, the rolls are the bodies of those functions.
fn own_functions<'a>(program: &Program<'a>, arms: &[Arm<'a>; 4]) -> Option<[Arm<'a>; 4]> {
    let called = |arm: &Arm<'a>| match (&arm.body[..], &arm.body[0].all(Kind::Call)[..]) {
        ([_], [call]) => program.function(call.callee()?.text())?.field("body"),
        _ => None,
    };
    let bodies: Vec<_> = arms.iter().map(called).collect::<Option<_>>()?;
    let are_distinct = (1..4).all(|at| !bodies[..at].contains(&bodies[at]));
    are_distinct.then(|| {
        std::array::from_fn(|at| {
            let mut body = bodies[at].statements();
            body.retain(|it| !it.is(Kind::Jump) && !it.text().starts_with("global"));
            let condition = arms[at].condition;
            Arm { condition, body }
        })
    })
}

fn why() -> Text {
    Text::fixed(
        "This roll does not move the faces as a real die does; four faces go round one place, and two stay.",
        "이 방향으로 굴릴 때 면이 실제 주사위와 다르게 바뀝니다. 네 면이 한 칸씩 돌고 두 면은 그대로여야 합니다.",
    )
}

/// The initial value of each place that the arms change.
fn slots(program: &Program, arms: &[Arm<'_>]) -> Slots {
    let statements = arms.iter().flat_map(|arm| &arm.body);
    let mut slots = Slots::new();
    let rotated = statements
        .clone()
        .flat_map(|it| it.all(Kind::Call))
        .filter(|it| it.parent_is(Kind::Simple))
        .filter_map(|it| it.all(Kind::Name).first().copied());
    for place in statements.flat_map(|it| it.writes()).chain(rotated) {
        let name = place.base().text();
        let is_temporary = program.variable(place).is_some_and(|it| {
            arms.iter()
                .flat_map(|arm| &arm.body)
                .any(|body| body.holds(it.name))
                && it.name.routine() != program.root
                && it.initial.is_none_or(|it| it.number().is_none())
        });
        if is_temporary {
            continue;
        }
        // A parameter usually has the name of what is passed to it; failing that, any die will do.
        let named: Vec<_> = program
            .variables
            .iter()
            .filter(|it| it.name.text() == name && !it.is_parameter())
            .collect();
        let six = program.variables.iter().filter(|it| {
            named.is_empty() && it.initial.and_then(row).is_some_and(|it| it.len() >= 6)
        });
        for variable in named.iter().copied().chain(six) {
            if let Some(initial) = variable.initial {
                read_values(
                    program,
                    name,
                    variable.type_name.as_str(),
                    initial,
                    &mut slots,
                );
            }
        }
        let outside = |it: &Node<'_>| {
            !arms
                .iter()
                .flat_map(|arm| &arm.body)
                .any(|body| body.holds(*it))
        };
        for (left, right) in program
            .all(Kind::Assign)
            .filter(|it| outside(it) && it.operator() == "=")
            .filter_map(Node::sides)
        {
            if left.base().text() == name
                && left
                    .all(Kind::Name)
                    .iter()
                    .all(|it| *it == left.base() || it.parent_is(Kind::Field))
            {
                read_values(program, &left.key(), "", right, &mut slots);
            }
        }
    }
    slots.retain(|_, face| (1..=6).contains(face));
    slots
}

fn read_values(
    program: &Program,
    place: &str,
    type_name: &str,
    value: Node<'_>,
    slots: &mut Slots,
) {
    if let Some(number) = value.number() {
        let known = slots.entry(place.to_owned()).or_insert(number);
        *known = if *known == 0 { number } else { *known };
    } else if value.is(Kind::List) || value.is(Kind::Tuple) {
        let members: Vec<_> = program
            .variables
            .iter()
            .filter(|it| {
                it.declaration
                    .parent()
                    .and_then(Node::parent)
                    .and_then(|it| it.field("name"))
                    .is_some_and(|it| it.text() == type_name)
            })
            .collect();
        for (at, item) in value.children().into_iter().enumerate() {
            let part = members.get(at).map_or_else(
                || format!("{place}[{at}]"),
                |it| format!("{place}.{}", it.name.text()),
            );
            read_values(program, &part, "", item, slots);
        }
    } else if let Some(list) = value
        .descendants()
        .into_iter()
        .find(|it| it.is(Kind::List))
        .filter(|_| !value.is(Kind::Binary))
    {
        // `deque([...])` and `new int[] {...}`.
        read_values(program, place, type_name, list, slots);
    }
}

fn rewrite(program: &Program, arm: &Arm<'_>, slots: &Slots, roll: &[i64; 6]) -> Option<Edit> {
    let holder = |face: i64| {
        slots
            .iter()
            .find(|it| *it.1 == face)
            .map(|it| it.0.as_str())
    };
    // Each slot that changes, whether it takes the opposite of its source, and that source.
    let mut moves = Vec::new();
    for (slot, &face) in slots.iter().filter(|it| roll[*it.1 as usize - 1] != *it.1) {
        let wanted = roll[face as usize - 1];
        let (prefix, source) = holder(wanted)
            .map(|it| ("", it))
            .or(holder(7 - wanted).map(|it| ("7 - ", it)))?;
        moves.push((slot.as_str(), prefix, source));
    }
    let names: Vec<&str> = slots
        .keys()
        .filter_map(|it| it.split(['[', '.']).next())
        .collect();
    let is_roll = |it: &Node<'_>| names.iter().any(|name| it.mentions(name));
    let sequence =
        &arm.body[arm.body.iter().position(is_roll)?..=arm.body.iter().rposition(is_roll)?];
    if moves.len() < 2 || sequence.iter().any(|it| it.is(Kind::Jump)) {
        return None;
    }
    if program.dialect.is_python() {
        return Some(rewritten(
            sequence,
            &python(sequence, slots, &moves),
            program.dialect,
        ));
    }
    let mut lines = Vec::new();
    let temporary = program.unused_name("old");
    let mut saved = Vec::new();
    while !moves.is_empty() {
        // A slot may be overwritten once no other move reads it.
        let is_free = |slot: &str| saved.contains(&slot) || moves.iter().all(|it| it.2 != slot);
        let at = moves
            .iter()
            .position(|it| is_free(it.0))
            .unwrap_or_else(|| {
                lines.push(format!(
                    "int {temporary}{} = {};",
                    "_".repeat(saved.len()),
                    moves[0].0
                ));
                0
            });
        if !is_free(moves[at].0) {
            saved.push(moves[at].0);
        }
        let (slot, prefix, source) = moves.remove(at);
        let source = saved.iter().position(|it| *it == source).map_or_else(
            || source.to_owned(),
            |at| format!("{temporary}{}", "_".repeat(at)),
        );
        lines.push(format!("{slot} = {prefix}{source};"));
    }
    let is_one_line = !starts_line(sequence[0]) || sequence.len() > 1 && !starts_line(sequence[1]);
    let code = lines.join(if is_one_line { " " } else { "\n" });
    Some(rewritten(sequence, &code, program.dialect))
}

/// One assignment, which builds a new list if the old code did.
fn python(sequence: &[Node<'_>], slots: &Slots, moves: &[(&str, &str, &str)]) -> String {
    let value = |it: &(&str, &str, &str)| format!("{}{}", it.1, it.2);
    let whole = sequence[0]
        .children()
        .first()
        .and_then(|it| it.sides())
        .filter(|it| sequence.len() == 1 && it.1.is(Kind::List));
    if let Some((list, items)) = whole.filter(|it| it.1.children().len() >= slots.len()) {
        let name = list.base().text();
        let item = |at: usize| {
            let slot = format!("{name}[{at}]");
            moves
                .iter()
                .find(|it| it.0 == slot)
                .map_or(slot.clone(), value)
        };
        let items: Vec<_> = (0..items.children().len()).map(item).collect();
        return format!("{} = [{}]", list.text(), items.join(", "));
    }
    let targets: Vec<_> = moves.iter().map(|it| it.0).collect();
    let values: Vec<_> = moves.iter().map(value).collect();
    format!("{} = {}", targets.join(", "), values.join(", "))
}
