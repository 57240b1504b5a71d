//! A parsed program, and the questions that several kinds of mutation ask of it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::variables::{Variable, variables};
use super::{Dialect, Kind, Node, Tree};
use crate::source::Source;

const INPUT_AND_OUTPUT: &[&str] = &[
    "scanf",
    "scanf_s",
    "cin",
    "input",
    "readline",
    "readLine",
    "nextInt",
    "nextToken",
    "stdin",
    "printf",
    "cout",
    "print",
    "println",
    "freopen",
    "sync_with_stdio",
    "setrecursionlimit",
    "BufferedReader",
    "Scanner",
    "open",
    "flush",
    "close",
];

pub(crate) struct Program<'a> {
    pub(crate) dialect: Dialect,
    pub(crate) root: Node<'a>,
    pub(crate) nodes: Vec<Node<'a>>,
    pub(crate) variables: Vec<Variable<'a>>,
    /// Indexes into `variables`.
    by_name: HashMap<&'a str, Vec<usize>>,
}

/// One case of an `if` chain or a `switch`.
#[derive(Clone)]
pub(crate) struct Arm<'a> {
    /// The test, or the label.
    pub(crate) condition: Option<Node<'a>>,
    /// Without the `break` that ends a case.
    pub(crate) body: Vec<Node<'a>>,
}

impl<'a> Program<'a> {
    pub(crate) fn new(source: &Source, tree: &'a Tree<'a>) -> Option<Self> {
        let dialect = Dialect::of(source.language())?;
        let root = Node::root(tree);
        let nodes = root.descendants();
        let variables = tree.steps.limit(|| variables(&nodes, dialect))?;
        let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
        for (at, variable) in variables.iter().enumerate() {
            by_name.entry(variable.name.text()).or_default().push(at);
        }
        Some(Self {
            dialect,
            root,
            nodes,
            variables,
            by_name,
        })
    }

    pub(crate) fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(move |node| node.is(kind))
    }

    pub(crate) fn statements(&self) -> impl Iterator<Item = Node<'a>> {
        self.nodes
            .iter()
            .copied()
            .filter(|node| node.is_statement())
    }

    pub(crate) fn conditions(&self) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().filter_map(|node| node.condition())
    }

    /// Integer literals with their signs.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = (Node<'a>, i64)> {
        let whole = self
            .nodes
            .iter()
            .filter_map(|&node| Some((node, node.number()?)));
        whole.filter(|(node, _)| node.parent().is_none_or(|it| it.number().is_none()))
    }

    /// The variable that `name` means at the byte `at`.
    pub(crate) fn lookup(&self, name: &str, at: usize) -> Option<&Variable<'a>> {
        let named = self
            .by_name
            .get(name)?
            .iter()
            .map(|&it| &self.variables[it]);
        let seen = named.filter(|it| it.scope.contains(&at) || it.name.start() == at);
        seen.min_by_key(|it| it.scope.len())
    }

    pub(crate) fn variable(&self, place: Node<'_>) -> Option<&Variable<'a>> {
        self.lookup(place.base().text(), place.start())
    }

    /// The variables that have a value at `node`.
    pub(crate) fn visible(&self, node: Node<'_>) -> impl Iterator<Item = &Variable<'a>> {
        let (at, routine) = (node.start(), node.routine().range());
        self.variables.iter().filter(move |it| {
            let is_set = it.name.end() <= at || it.scope != routine;
            is_set
                && self
                    .lookup(it.name.text(), at)
                    .is_some_and(|found| found.name == it.name)
        })
    }

    /// Whether all variables in `code` exist at the byte `at` too.
    pub(crate) fn fits(&self, code: Node<'_>, at: usize) -> bool {
        code.all(Kind::Name).into_iter().all(|name| {
            let Some(here) = self.variable(name).filter(|it| !code.holds(it.name)) else {
                return true;
            };
            self.lookup(name.text(), at).is_some_and(|there| {
                let is_set = there.name.end() <= at
                    || there.scope != self.root.covering(&(at..at)).routine().range();
                there.type_name == here.type_name && is_set
            })
        })
    }

    /// Whether `node` is a variable being read or written, not declared, called or a field's name.
    pub(crate) fn is_use(&self, node: Node<'_>) -> bool {
        let roles = ["function", "name", "field", "attribute", "declarator"];
        let in_header = |it: Node<'_>| {
            ["parameters", "import", "global", "preproc", "declarator"]
                .iter()
                .any(|part| it.rule().contains(part))
        };
        node.is(Kind::Name)
            && !roles.iter().any(|role| node.is_field(role))
            && (node.is_field("value") || !node.parent().is_some_and(in_header))
    }

    /// Whether `place` holds a number, as far as its declaration shows.
    pub(crate) fn is_number(&self, place: Node<'_>) -> bool {
        let depth = std::iter::successors(Some(place), |it| Some(it.indexed()?.0)).count() - 1;
        match self.variable(place) {
            _ if place.is(Kind::Field) => {
                let member = place.field("field").map(Node::text);
                let declared = self.variables.iter().find(|it| {
                    Some(it.name.text()) == member && it.declaration.rule() == "field_declaration"
                });
                !place.parent_is(Kind::Field)
                    && !place.is_field("function")
                    && declared.is_none_or(Variable::is_number)
            }
            Some(variable) if variable.type_name.starts_with("vector<") => {
                variable.type_name.contains("<int>")
                    && variable.type_name.matches('<').count()
                        + variable.type_name.matches("[]").count()
                        == depth
            }
            Some(variable) => variable.type_name == "int".to_owned() + &"[]".repeat(depth),
            None => false,
        }
    }

    /// The distinct places under `node` that hold numbers.
    pub(crate) fn numeric_places(&self, node: Node<'a>) -> Vec<Node<'a>> {
        let mut seen = HashSet::new();
        let places = node
            .descendants()
            .into_iter()
            .filter(|it| it.is_place() && (!it.is(Kind::Name) || self.is_use(*it)));
        places
            .filter(|it| self.is_number(*it) && seen.insert(it.key()))
            .collect()
    }

    pub(crate) fn function(&self, name: &str) -> Option<Node<'a>> {
        self.all(Kind::Function)
            .find(|it| function_name(*it) == Some(name))
    }

    /// `wanted`, with a number after it if the program already uses that word.
    pub(crate) fn unused_name(&self, wanted: &str) -> String {
        let numbered = (2..).map(|number| format!("{wanted}{number}"));
        let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
        let is_free = |name: &String| !self.nodes.iter().any(|it| it.text() == name);
        names.find(is_free).unwrap_or_default()
    }

    /// The statements that read the input or print.
    pub(crate) fn input_and_output(&self) -> Vec<Range<usize>> {
        let words = self
            .nodes
            .iter()
            .filter(|it| INPUT_AND_OUTPUT.contains(&it.text()));
        let statements = words.filter_map(|word| word.statement());
        let simple = statements.filter(|it| matches!(it.kind(), Kind::Simple | Kind::Declaration));
        simple.map(Node::range).collect()
    }

    /// Every `if` chain, `switch`, and run of like `if` statements, as its cases.
    pub(crate) fn choices(&self) -> Vec<Vec<Arm<'a>>> {
        let mut choices = Vec::new();
        for node in self.statements() {
            match node.kind() {
                Kind::If => choices.push(chain(node)),
                Kind::Switch => choices.push(cases(node)),
                _ => {}
            }
        }
        for block in self.all(Kind::Block) {
            let test = |it: &Node<'a>| {
                it.condition()
                    .filter(|_| it.is(Kind::If) && it.field("alternative").is_none())
            };
            let alike = |a: &Node<'a>, b: &Node<'a>| {
                test(a).zip(test(b)).is_some_and(|(a, b)| a.has_shape_of(b))
            };
            let statements = block.statements();
            let runs = statements.chunk_by(alike).filter(|run| run.len() > 1);
            choices.extend(runs.map(|run| run.iter().flat_map(|it| chain(*it)).collect()));
        }
        choices
    }
}

/// As its definition writes it, with any class before it: `Board::turn`.
pub(crate) fn function_name<'a>(function: Node<'a>) -> Option<&'a str> {
    let is_name = |it: &Node<'_>| *it != function && !it.rule().ends_with("declarator");
    let name = function.declarators().find(is_name);
    name.or(function.declarators().last()).map(Node::text)
}

fn chain(first: Node<'_>) -> Vec<Arm<'_>> {
    let body = first
        .field("consequence")
        .map_or_else(Vec::new, Node::statements);
    let mut arms = vec![Arm {
        condition: first.condition(),
        body,
    }];
    for other in first.fields("alternative") {
        let inner = other
            .children()
            .last()
            .copied()
            .filter(|_| other.rule() == "else_clause");
        match inner.unwrap_or(other) {
            next if next.field("consequence").is_some() => arms.extend(chain(next)),
            last => arms.push(Arm {
                condition: None,
                body: last.statements(),
            }),
        }
    }
    arms
}

fn cases<'a>(switch: Node<'a>) -> Vec<Arm<'a>> {
    let arm = |case: Node<'a>| {
        let mut body = match case.rule() {
            "switch_rule" => case.children().split_off(1),
            _ => case.statements(),
        };
        if body.first().is_some_and(|first| first.is(Kind::Block)) {
            body = body[0].statements();
        }
        body.retain(|it| it.rule() != "break_statement");
        let label = case.field("value").or_else(|| {
            case.children()
                .first()?
                .children()
                .first()
                .copied()
                .filter(|it| it.parent().is_some_and(|it| it.rule() == "switch_label"))
        });
        Arm {
            condition: label,
            body,
        }
    };
    let cases = switch.field("body").map_or_else(Vec::new, Node::children);
    cases.into_iter().map(arm).collect()
}
