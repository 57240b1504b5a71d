//! The variables of a program: where each can be seen, and roughly what it holds.

use std::ops::Range;

use super::{Dialect, Kind, Node};

pub(crate) struct Variable<'a> {
    /// Its name where it is declared, or in Python first assigned.
    pub(crate) name: Node<'a>,
    /// Variables with equal types can stand in for each other: `int`, `bool[][]`.
    pub(crate) type_name: String,
    pub(crate) scope: Range<usize>,
    pub(crate) initial: Option<Node<'a>>,
    /// The statement or parameter that declares it.
    pub(crate) declaration: Node<'a>,
    pub(crate) is_constant: bool,
}

impl Variable<'_> {
    pub(crate) fn is_number(&self) -> bool {
        self.type_name == "int"
    }

    pub(crate) fn is_parameter(&self) -> bool {
        self.declaration.rule().contains("parameter")
    }
}

pub(crate) fn variables<'a>(nodes: &[Node<'a>], dialect: Dialect) -> Vec<Variable<'a>> {
    match dialect {
        Dialect::Python => assigned(nodes),
        _ => nodes.iter().flat_map(|&node| declared(node)).collect(),
    }
}

fn declared(declaration: Node<'_>) -> Vec<Variable<'_>> {
    let rule = declaration.rule();
    let declarators = match rule {
        "formal_parameter" | "enhanced_for_statement" | "preproc_def" => vec![declaration],
        "parameter_declaration" | "for_range_loop" => declaration.fields("declarator"),
        _ if declaration.is(Kind::Declaration) => declaration.fields("declarator"),
        _ => return Vec::new(),
    };
    let limits = |node: &Node<'_>| {
        matches!(node.kind(), Kind::Block | Kind::Loop | Kind::Function)
            || matches!(
                node.rule(),
                "class_body" | "field_declaration_list" | "switch_block" | "lambda_expression"
            )
            || node.parent().is_none()
    };
    let owner = declaration.ancestors().find(limits).unwrap_or(declaration);
    // The parameters of a prototype declare nothing.
    if rule == "parameter_declaration" && !owner.is(Kind::Function) && owner.field("body").is_none()
    {
        return Vec::new();
    }
    let written_type = declaration
        .field("type")
        .map_or_else(|| "int".to_owned(), Node::key);
    let element = match written_type.trim_end_matches("[]") {
        "int" | "long" | "longlong" | "short" | "ll" | "unsignedint" => "int",
        other => other,
    };
    let qualifiers = &declaration.file
        [declaration.start()..declaration.field("type").unwrap_or(declaration).start()];
    let is_constant =
        rule == "preproc_def" || ["const", "final"].iter().any(|it| qualifiers.contains(it));

    let mut found = Vec::new();
    for declarator in declarators {
        let inward = |node: &Node<'_>| node.rule().ends_with("declarator") || *node == declaration;
        let chain = std::iter::successors(Some(declarator), |node| {
            let inner = node.field("declarator").or(node.field("name"));
            inner
                .or(node.children().first().copied())
                .filter(|_| inward(node))
        });
        let chain: Vec<Node<'_>> = chain.collect();
        if chain
            .iter()
            .any(|node| node.rule() == "function_declarator")
        {
            continue;
        }
        let is_array =
            |node: &&Node<'_>| matches!(node.rule(), "array_declarator" | "pointer_declarator");
        let trailing = declarator.field("dimensions").map_or("", Node::text);
        let rank = chain.iter().filter(is_array).count()
            + written_type.matches("[]").count()
            + trailing.matches('[').count();
        let binding = chain
            .iter()
            .find(|node| node.rule() == "structured_binding_declarator");
        let names =
            binding.map_or_else(|| Vec::from_iter(chain.last().copied()), |it| it.children());
        let start = if owner.rule() == "class_body" {
            owner.start()
        } else {
            declarator
                .end()
                .min(declaration.field("body").map_or(usize::MAX, Node::start))
        };
        found.extend(names.into_iter().map(|name| {
            Variable {
                name,
                type_name: if binding.is_some() { "int" } else { element }.to_owned()
                    + &"[]".repeat(rank),
                scope: start..owner.end(),
                initial: declarator
                    .field("value")
                    .filter(|_| binding.is_none() && !declaration.is(Kind::Loop)),
                declaration,
                is_constant,
            }
        }));
    }
    found
}

/// Python declares by assigning, so what a variable holds is told from how it is used.
fn assigned<'a>(nodes: &[Node<'a>]) -> Vec<Variable<'a>> {
    let mut found: Vec<Variable<'a>> = Vec::new();
    for &node in nodes {
        let bound = match node.rule() {
            "assignment" | "for_statement" | "for_in_clause" => node.field("left"),
            "parameters" => Some(node),
            _ => None,
        };
        let Some(bound) = bound else { continue };
        let is_clause = node.rule() == "for_in_clause";
        let owner = node
            .parent()
            .filter(|_| is_clause)
            .unwrap_or_else(|| node.routine());
        let is_global = |name: Node<'_>| {
            let mut statements = owner.descendants().into_iter();
            statements.any(|it| {
                matches!(it.rule(), "global_statement" | "nonlocal_statement")
                    && it.routine() == owner
                    && it.mentions(name.text())
            })
        };
        let is_bound = |name: &Node<'_>| {
            *name == bound
                || name.parent() == Some(bound) && !bound.is_place()
                || name.parent_is(Kind::Tuple)
        };
        for name in bound.all(Kind::Name).into_iter().filter(is_bound) {
            let owner = if is_global(name) {
                owner.ancestors().last().unwrap_or(owner)
            } else {
                owner
            };
            if !found
                .iter()
                .any(|it| it.name.text() == name.text() && it.scope == owner.range())
            {
                let initial = initial_value(node, name);
                found.push(Variable {
                    name,
                    type_name: type_by_use(name, initial, owner),
                    scope: owner.range(),
                    initial,
                    declaration: node.statement().filter(|_| node != bound).unwrap_or(node),
                    is_constant: false,
                });
            }
        }
    }
    found
}

fn initial_value<'a>(assignment: Node<'a>, name: Node<'a>) -> Option<Node<'a>> {
    let (left, mut right) = assignment.sides()?;
    while let Some((_, further)) = right.sides().filter(|_| right.is(Kind::Assign)) {
        right = further;
    }
    if left == name {
        return Some(right);
    }
    let place = left.children().iter().position(|it| *it == name)?;
    right
        .children()
        .get(place)
        .copied()
        .filter(|_| right.is(Kind::Tuple))
}

fn type_by_use(name: Node<'_>, initial: Option<Node<'_>>, owner: Node<'_>) -> String {
    let uses = owner
        .all(Kind::Name)
        .into_iter()
        .filter(|it| it.text() == name.text());
    let depth = |used: Node<'_>| {
        let is_outer = |node: &Node<'_>| {
            node.is_field("value") && node.parent_is(Kind::Index) || node.is_field("object")
        };
        used.ancestors().take_while(is_outer).count()
    };
    let is_list = initial.is_some_and(|it| it.text().starts_with('['));
    let rank = uses.map(depth).max().unwrap_or(0).max(is_list.into());
    let is_flag = initial.is_some_and(|it| it.is(Kind::Boolean));
    if is_flag { "bool" } else { "int" }.to_owned() + &"[]".repeat(rank)
}
