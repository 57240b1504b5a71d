//! A copy that should have been the thing itself, and the reverse.

use super::layout::{Gap, quoted};
use super::mutation::Offers;
use crate::puzzle::hints::Slip;
use crate::source::Edit;
use crate::source::syntax::{Dialect, Kind, Node, Program, Variable, function_name};
use crate::text::{Text, text};

pub(super) fn offer(program: &Program<'_>, offers: &mut Offers) {
    for variable in &program.variables {
        let uses: Vec<_> = program
            .all(Kind::Name)
            .filter(|it| {
                it.text() == variable.name.text()
                    && program
                        .variable(*it)
                        .is_some_and(|it| it.name == variable.name)
            })
            .collect();
        let is_changed = variable
            .name
            .routine()
            .writes()
            .iter()
            .any(|it| uses.contains(&it.base()));
        if is_changed {
            by_reference(program, variable, offers);
        }
        let name = variable.name.text();
        let hidden = program.variables.iter().find(|it| {
            it.name.text() == name
                && it.scope.len() > variable.scope.len()
                && it.scope.contains(&variable.name.start())
        });
        if let Some(hidden) = hidden.filter(|_| is_changed || variable.initial.is_some()) {
            use_outer(program, variable, hidden, offers);
        }
        if hidden.is_some() || program.dialect.is_python() && variable.is_number() {
            separate(program, variable, &uses, offers);
        }
    }
    for &node in &program.nodes {
        copy(program, node, offers);
    }
}

fn by_reference(program: &Program<'_>, variable: &Variable<'_>, offers: &mut Offers) {
    let name = variable.name.text();
    let is_copy = variable.is_parameter()
        || variable
            .initial
            .is_some_and(|it| it.is_place() && !variable.is_number());
    if program.dialect == Dialect::Cpp && is_copy && !variable.type_name.ends_with("[]") {
        let (cost, edit, why) = match variable
            .name
            .parent()
            .filter(|it| it.rule() == "reference_declarator")
        {
            Some(reference) => (
                5.5,
                reference.replaced(name),
                text!(
                    "`{name}` must be a copy, since changes to it must not last.",
                    "`{name}` 변수의 변경이 남으면 안 되므로 참조가 아닌 복사본이어야 합니다."
                ),
            ),
            None => (
                2.0,
                variable.name.replaced(format!("&{name}")),
                text!(
                    "`{name}` is a copy, so changes to it are lost; it must be a reference.",
                    "`{name}` 변수는 복사본이라 바꾼 값이 사라집니다. 참조로 받아야 합니다."
                ),
            ),
        };
        // A prototype must agree with its definition.
        let function = variable.name.routine();
        let place = variable.declaration.parent().and_then(|it| {
            it.children()
                .iter()
                .position(|it| *it == variable.declaration)
        });
        let prototypes = program.nodes.iter().filter(|it| {
            it.rule() == "function_declarator"
                && !function.holds(**it)
                && function_name(**it) == function_name(function)
                && variable.is_parameter()
        });
        let also = prototypes
            .filter_map(|it| {
                it.field("parameters")?
                    .children()
                    .get(place?)?
                    .field("type")
            })
            .map(|it| Edit::insert(it.end(), "&"));
        offers.add(Slip::Sharing, cost, also.chain([edit]), why);
    }
}

/// A local variable hides the one that was meant to change.
fn use_outer(
    program: &Program<'_>,
    variable: &Variable<'_>,
    hidden: &Variable<'_>,
    offers: &mut Offers,
) {
    let name = variable.name.text();
    let why = text!(
        "This `{name}` is a new variable that hides the outer one, so the outer one never changes.",
        "이 `{name}` 변수는 바깥의 같은 이름을 가리는 새 변수라서, 바깥 변수는 바뀌지 않습니다."
    );
    let function = variable.name.routine();
    let first = function
        .field("body")
        .and_then(|it| it.statements().first().copied());
    let keyword = if hidden.name.routine() == program.root {
        "global"
    } else {
        "nonlocal"
    };
    let declare = |names: &str| {
        first
            .filter(|_| program.dialect.is_python())
            .map(|it| Gap::Before(it).filled(&format!("{keyword} {names}"), program.dialect))
    };
    if !variable.is_parameter() {
        let type_name = variable
            .declaration
            .field("type")
            .filter(|_| !variable.declaration.is(Kind::Loop) && variable.declaration.is_in_block());
        let first_name = variable
            .declaration
            .fields("declarator")
            .first()
            .map(|it| it.start());
        let undeclare = type_name.zip(first_name).map(|(_, end)| {
            variable
                .declaration
                .replaced(&variable.name.file[end..variable.declaration.end()])
        });
        offers.add(Slip::Sharing, 3.5, undeclare.or(declare(name)), why);
        return;
    }
    // The function stops taking the parameters that only pass outer variables in.
    let Some(list) = variable
        .name
        .ancestors()
        .find(|it| it.rule().ends_with("parameters") || it.rule() == "parameter_list")
    else {
        return;
    };
    let calls: Vec<_> = program
        .all(Kind::Call)
        .filter(|it| it.callee().map(Node::text) == function_name(function))
        .collect();
    let parameters = list.children();
    let name_of = |parameter: Node<'_>| {
        parameter
            .all(Kind::Name)
            .last()
            .map(|it| it.text().to_owned())
            .unwrap_or_default()
    };
    let passes_itself = |at: usize| {
        calls.iter().all(|call| {
            call.arguments()
                .get(at)
                .is_some_and(|it| it.text() == name_of(parameters[at]))
        })
    };
    let is_assigned = |at: usize| {
        function
            .writes()
            .iter()
            .any(|it| it.text() == name_of(parameters[at]))
    };
    let own = parameters.iter().position(|it| it.holds(variable.name));
    let all: Vec<usize> = (0..parameters.len())
        .filter(|&at| passes_itself(at) && is_assigned(at))
        .collect();
    for dropped in [
        Vec::from_iter(own.filter(|it| all.contains(it))),
        all.clone(),
    ] {
        let without = |list: Node<'_>| {
            let kept = list
                .children()
                .into_iter()
                .enumerate()
                .filter(|it| !dropped.contains(&it.0));
            list.replaced(format!(
                "({})",
                kept.map(|it| it.1.text()).collect::<Vec<_>>().join(", ")
            ))
        };
        let names: Vec<_> = dropped.iter().map(|&at| name_of(parameters[at])).collect();
        let shown = quoted(&names.join(", "));
        let why = text!(
            "The function changes only its own copies of {shown}, so the caller never sees the new values.",
            "함수 안에서는 {shown} 변수의 복사본만 바뀌어, 호출한 쪽에는 새 값이 전해지지 않습니다."
        );
        let lists = calls
            .iter()
            .filter_map(|it| it.field("arguments"))
            .chain([list]);
        if !dropped.is_empty() {
            offers.add(
                Slip::Sharing,
                3.5,
                lists.map(without).chain(declare(&names.join(", "))),
                why,
            );
        }
    }
}

/// One name is used for two things, so a stretch of its uses gets a name of its own.
fn separate(
    program: &Program<'_>,
    variable: &Variable<'_>,
    uses: &[Node<'_>],
    offers: &mut Offers,
) {
    let name = variable.name.text();
    let why = text!(
        "`{name}` stands for two different things, so one of them needs a name of its own.",
        "`{name}` 이름을 서로 다른 두 값에 함께 쓰고 있습니다. 한쪽에는 다른 이름이 필요합니다."
    );
    let renamed =
        |node: &Node<'_>| node.replaced(program.unused_name(&format!("cur_{}", node.text())));
    if !program.dialect.is_python() {
        let mut statements: Vec<_> = uses
            .iter()
            .filter_map(|it| {
                it.ancestors()
                    .find(|it| it.parent() == variable.declaration.parent())
            })
            .collect();
        statements.dedup();
        for statement in statements
            .iter()
            .skip(1)
            .filter(|_| variable.declaration.is_in_block())
        {
            let earlier = uses.iter().filter(|it| it.start() < statement.start());
            offers.add(Slip::Name, 5.0, earlier.map(renamed), why.clone());
        }
        return;
    }
    // In Python an inner loop's variables overwrite the outer ones.
    for write in uses.iter().filter(|it| **it != variable.name) {
        let binding = write.ancestors().take(3).find(|it| {
            it.field("left")
                .is_some_and(|left| left.holds(*write) && !left.is(Kind::Index))
                && it.operator() != "+="
                && !it.is(Kind::Binary)
        });
        let Some((binding, inner)) = binding.and_then(|it| Some((it, it.enclosing(Kind::Loop)?)))
        else {
            continue;
        };
        let names: Vec<_> = binding
            .field("left")
            .map_or_else(Vec::new, |it| it.all(Kind::Name));
        let reads_itself = binding.field("right").is_some_and(|it| it.mentions(name));
        if inner.holds(variable.name) || reads_itself {
            continue;
        }
        let within = inner.all(Kind::Name).into_iter().filter(|it| {
            it.start() >= binding.start() && names.iter().any(|name| name.text() == it.text())
        });
        offers.add(Slip::Name, 5.5, within.map(|it| renamed(&it)), why.clone());
    }
}

fn copy(program: &Program<'_>, node: Node<'_>, offers: &mut Offers) {
    if program.dialect.is_python()
        && node.operator() == "*"
        && let Some((list, count)) = node.sides()
        && let [row] = list.children()[..]
        && list.is(Kind::List)
        && row.text().starts_with('[')
    {
        let why = Text::fixed(
            "`*` repeats one list, so all the rows are the same row.",
            "`*` 연산은 리스트 하나를 되풀이하므로, 모든 행이 같은 리스트가 됩니다.",
        );
        offers.add(
            Slip::Sharing,
            1.5,
            [node.replaced(format!("[{} for _ in range({})]", row.text(), count.text()))],
            why,
        );
    }
    let is_handed_on = node.parent_is(Kind::Arguments)
        || node.is_field("right") && node.parent_is(Kind::Assign)
        || node.is_field("value") && !node.parent_is(Kind::Index);
    let is_slice = node.indexed().is_some_and(|it| it.1.text() == ":");
    let Some(variable) = program
        .variable(node)
        .filter(|_| is_handed_on && (node.is_place() || is_slice))
    else {
        return;
    };
    let rank = variable
        .type_name
        .matches("[]")
        .count()
        .saturating_sub(node.text().matches('[').count() - usize::from(is_slice));
    let name = node.text();
    let copies = match (program.dialect, rank) {
        (_, 0) => return,
        (Dialect::Python, 1) if !is_slice => vec![format!("{name}[:]")],
        (Dialect::Python, 2..) => vec![
            format!("[row[:] for row in {}]", name.trim_end_matches("[:]")),
            format!("{name}[:]"),
        ],
        (Dialect::Java, 1) => vec![format!("{name}.clone()")],
        _ => return,
    };
    let shown = quoted(name);
    for copy in copies {
        let why = text!(
            "{shown} is shared rather than copied, so later changes reach it too.",
            "{shown} 값이 복사되지 않고 공유되어, 나중의 변경이 여기에도 반영됩니다."
        );
        offers.add(
            Slip::Sharing,
            if node.parent_is(Kind::Arguments) {
                6.0
            } else {
                4.0
            },
            [node.replaced(copy)],
            why,
        );
    }
}
