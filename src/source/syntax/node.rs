//! One view of the syntax trees of all our languages: moving about, and statements.

use std::ops::{Range, RangeInclusive};

use super::kind::Kind;
use super::tree::{NodeData, Tree};
use crate::source::{Edit, Language};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    C,
    Cpp,
    Java,
    Python,
}

impl Dialect {
    pub(crate) fn of(language: Language) -> Option<Self> {
        match language {
            Language::C => Some(Self::C),
            Language::Cpp => Some(Self::Cpp),
            Language::Java => Some(Self::Java),
            Language::Python | Language::PyPy => Some(Self::Python),
            _ => None,
        }
    }

    pub(crate) fn is_python(self) -> bool {
        self == Self::Python
    }

    pub(crate) fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    fn pick(self, python: &'static str, others: &'static str) -> &'static str {
        if self.is_python() { python } else { others }
    }

    pub(crate) fn and(self) -> &'static str {
        self.pick("and", "&&")
    }

    pub(crate) fn or(self) -> &'static str {
        self.pick("or", "||")
    }

    pub(crate) fn not(self) -> &'static str {
        self.pick("not ", "!")
    }

    /// What ends a simple statement.
    pub(crate) fn end(self) -> &'static str {
        self.pick("", ";")
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    entry: &'a NodeData<'a>,
    tree: &'a Tree<'a>,
    /// The text of the whole file.
    pub(crate) file: &'a str,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.entry, other.entry)
    }
}

impl<'a> Node<'a> {
    pub(crate) fn root(tree: &'a Tree<'a>) -> Self {
        Self {
            entry: &tree.entries[0],
            tree,
            file: tree.file,
        }
    }

    /// Every node of the tree, with comments, punctuation and what the grammar could not read.
    pub(crate) fn every(tree: &'a Tree<'a>) -> impl Iterator<Item = Self> {
        let root = Self::root(tree);
        (0..tree.entries.len()).map(move |number| root.at(number))
    }

    fn entry(self) -> &'a NodeData<'a> {
        self.tree.steps.take(1);
        self.entry
    }

    fn at(self, number: usize) -> Self {
        let entry = &self.tree.entries[number];
        Self { entry, ..self }
    }

    /// Its children, with comments and punctuation.
    pub(crate) fn parts(self) -> impl DoubleEndedIterator<Item = Self> {
        self.entry().children.iter().map(move |&it| self.at(it))
    }

    /// False for an operator, a keyword or punctuation.
    pub(crate) fn is_named(self) -> bool {
        self.entry().is_named
    }

    /// Whether the grammar could not read all of it.
    pub(crate) fn has_error(self) -> bool {
        self.entry().has_error
    }

    /// In this text, which may not be the user's own. They count from 1.
    pub(crate) fn lines(self) -> RangeInclusive<usize> {
        self.entry().lines.clone()
    }

    /// Neither a comment nor punctuation.
    pub(crate) fn is_code(self) -> bool {
        self.entry().is_named && !self.entry().is_comment
    }

    /// The grammar's own name for it.
    pub(crate) fn rule(self) -> &'a str {
        self.entry().rule
    }

    pub(crate) fn kind(self) -> Kind {
        self.entry().kind
    }

    pub(crate) fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub(crate) fn start(self) -> usize {
        self.entry().range.start
    }

    pub(crate) fn end(self) -> usize {
        self.entry().range.end
    }

    pub(crate) fn text(self) -> &'a str {
        // The statement that a macro's body is parsed as may end past the file.
        let text = self.file.get(self.range()).unwrap_or_default();
        // The caller will scan the text, so a long one is charged more steps.
        self.tree.steps.take(text.len() / 4);
        text
    }

    /// Its text without spaces, for comparing expressions.
    pub(crate) fn key(self) -> String {
        self.text().split_whitespace().collect()
    }

    pub(crate) fn replaced(self, text: impl Into<String>) -> Edit {
        Edit::replace(self.range(), text)
    }

    pub(crate) fn holds(self, other: Self) -> bool {
        self.start() <= other.start() && other.end() <= self.end()
    }

    /// The smallest named node under this one that covers `range`.
    pub(crate) fn covering(self, range: &Range<usize>) -> Self {
        let covers = |it: &Self| {
            it.start() <= range.start && range.start < it.end() && range.end <= it.end()
        };
        let inward = std::iter::successors(Some(self), |node| {
            let children = &node.entry().children;
            let first = children.partition_point(|&it| node.at(it).end() <= range.start);
            Some(node.at(*children.get(first)?)).filter(covers)
        });
        inward
            .filter(|it| it.entry().is_named)
            .last()
            .unwrap_or(self)
    }

    pub(crate) fn parent(self) -> Option<Self> {
        self.entry().parent.map(|number| self.at(number))
    }

    pub(crate) fn parent_is(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.is(kind))
    }

    /// Itself first.
    pub(crate) fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    pub(crate) fn enclosing(self, kind: Kind) -> Option<Self> {
        self.ancestors().find(|node| node.is(kind))
    }

    /// The function that holds it, or else the whole file.
    pub(crate) fn routine(self) -> Self {
        let root = || self.ancestors().last();
        self.enclosing(Kind::Function).or_else(root).unwrap_or(self)
    }

    pub(crate) fn field(self, name: &str) -> Option<Self> {
        self.parts().find(|it| it.is_field(name))
    }

    pub(crate) fn is_field(self, name: &str) -> bool {
        self.entry().field == Some(name)
    }

    pub(crate) fn fields(self, name: &str) -> Vec<Self> {
        self.parts().filter(|it| it.is_field(name)).collect()
    }

    /// Without comments and punctuation.
    pub(crate) fn children(self) -> Vec<Self> {
        self.parts().filter(|it| it.is_code()).collect()
    }

    /// One of its [children](Self::children), without listing the rest.
    pub(crate) fn child(self, position: usize) -> Option<Self> {
        self.parts().filter(|it| it.is_code()).nth(position)
    }

    /// Whether one of its own parts is this word, such as `static`.
    pub(crate) fn has_word(self, word: &str) -> bool {
        self.parts()
            .any(|it| it.range().len() == word.len() && it.text() == word)
    }

    /// Its operators, keywords and punctuation.
    pub(crate) fn tokens(self) -> Vec<Self> {
        self.parts().filter(|it| !it.entry().is_named).collect()
    }

    pub(crate) fn operator(self) -> &'a str {
        let first = self.parts().find(|it| !it.entry().is_named);
        first.map_or("", Self::text)
    }

    /// Itself and all under it, in the order of the text.
    pub(crate) fn descendants(self) -> Vec<Self> {
        let (mut found, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            found.push(node);
            waiting.extend(node.parts().filter(|it| it.is_code()).rev());
        }
        found
    }

    pub(crate) fn all(self, kind: Kind) -> Vec<Self> {
        self.descendants()
            .into_iter()
            .filter(|node| node.is(kind))
            .collect()
    }

    pub(crate) fn mentions(self, name: &str) -> bool {
        self.text().contains(name) && self.all(Kind::Name).iter().any(|it| it.text() == name)
    }

    /// The statements of a block or a case; any other statement is its own list.
    pub(crate) fn statements(self) -> Vec<Self> {
        if !matches!(self.kind(), Kind::Block | Kind::Case) {
            return vec![self];
        }
        let label = self.field("value");
        let is_label = |child: &Self| Some(*child) == label || child.rule() == "switch_label";
        self.children()
            .into_iter()
            .filter(|child| !is_label(child))
            .collect()
    }

    pub(crate) fn is_in_block(self) -> bool {
        self.parent().is_some_and(|parent| match parent.kind() {
            Kind::Block => true,
            Kind::Case => parent.statements().contains(&self),
            _ => false,
        })
    }

    pub(crate) fn is_statement(self) -> bool {
        match self.kind() {
            Kind::Simple | Kind::Jump | Kind::Loop => true,
            Kind::If => {
                !self.is_field("alternative")
                    && self.parent().is_none_or(|it| it.rule() != "else_clause")
            }
            _ => self.is_in_block(),
        }
    }

    pub(crate) fn statement(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_statement())
    }

    /// Whether the two differ only in names, numbers and operators, as the lines for x and y do.
    pub(crate) fn has_shape_of(self, other: Self) -> bool {
        let shape = |node: Self| {
            node.descendants()
                .into_iter()
                .map(Self::rule)
                .collect::<Vec<_>>()
        };
        self.rule() == other.rule() && shape(self) == shape(other)
    }
}
