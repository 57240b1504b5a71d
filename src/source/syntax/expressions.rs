//! Reading a node as a literal, an operator, a subscript, an assignment or a condition.

use std::ops::Range;

use super::kind::Kind;
use super::node::Node;

impl<'a> Node<'a> {
    /// Without the parentheses around it.
    pub(crate) fn bare(self) -> Self {
        match self.children()[..] {
            [inner] if self.is(Kind::Parens) => inner.bare(),
            _ => self,
        }
    }

    /// The value of an integer literal, with its sign.
    pub(crate) fn number(self) -> Option<i64> {
        let is_literal = matches!(self.kind(), Kind::Integer | Kind::Unary);
        let number = is_literal.then(|| self.key().parse::<i32>().ok())?;
        number.map(i64::from)
    }

    /// The two sides of an operator or an assignment.
    pub(crate) fn sides(self) -> Option<(Self, Self)> {
        match self.children()[..] {
            [left, right] if matches!(self.kind(), Kind::Binary | Kind::Assign) => {
                Some((left, right))
            }
            _ => None,
        }
    }

    /// `a` and `i` of `a[i]`.
    pub(crate) fn indexed(self) -> Option<(Self, Self)> {
        match self.children()[..] {
            _ if !self.is(Kind::Index) => None,
            [array, list] if list.rule() == "subscript_argument_list" => {
                Some((array, *list.children().first()?))
            }
            [array, index] => Some((array, index)),
            _ => None,
        }
    }

    /// `a` of `a[i].x`.
    pub(crate) fn base(self) -> Self {
        match self.children().first() {
            Some(first) if matches!(self.kind(), Kind::Index | Kind::Field) => first.base(),
            _ => self,
        }
    }

    /// A variable, an element or a field.
    pub(crate) fn is_place(self) -> bool {
        matches!(self.kind(), Kind::Name | Kind::Index | Kind::Field)
    }

    /// The places that an assignment or an update writes.
    pub(crate) fn targets(self) -> Vec<Self> {
        match (self.kind(), self.children().first()) {
            (Kind::Assign, Some(left)) if left.is(Kind::Tuple) => left.children(),
            (Kind::Assign, Some(left)) if left.is(Kind::Call) => left.arguments(),
            (Kind::Assign | Kind::Update, Some(&left)) => vec![left],
            _ => Vec::new(),
        }
    }

    /// The places that are written anywhere under it.
    pub(crate) fn writes(self) -> Vec<Self> {
        self.descendants()
            .into_iter()
            .flat_map(Self::targets)
            .collect()
    }

    /// The test of an `if`, a loop or a conditional expression.
    pub(crate) fn condition(self) -> Option<Self> {
        let python_ternary = || {
            self.children()
                .get(1)
                .copied()
                .filter(|_| self.is(Kind::Ternary))
        };
        let condition = self.field("condition").or_else(python_ternary);
        condition.filter(|_| !self.is(Kind::Switch)).map(Self::bare)
    }

    /// Python's `in` and `is` count too.
    pub(crate) fn is_comparison(self) -> bool {
        self.rule() == "comparison_operator" || self.compares_values()
    }

    pub(crate) fn compares_values(self) -> bool {
        self.is(Kind::Binary) && ["<", "<=", ">", ">=", "==", "!="].contains(&self.operator())
    }

    /// Whether it only brackets, negates or joins conditions.
    pub(crate) fn is_connective(self) -> bool {
        let connectives = ["&&", "||", "!", "and", "or", "not"];
        self.is(Kind::Parens)
            || matches!(self.kind(), Kind::Binary | Kind::Unary)
                && connectives.contains(&self.operator())
    }

    /// The connectives around it, the innermost first.
    pub(crate) fn connectives(self) -> impl Iterator<Item = Self> {
        self.ancestors().skip(1).take_while(|it| it.is_connective())
    }

    pub(crate) fn is_string(self) -> bool {
        matches!(
            self.rule(),
            "string" | "string_literal" | "raw_string_literal" | "template_string"
        )
    }

    /// The bytes between a string's quotes, unless there are none.
    pub(crate) fn content(self) -> Option<Range<usize>> {
        let quotes = ["string_start", "string_end", "raw_string_delimiter"];
        let mut parts = self.children();
        parts.retain(|it| !quotes.contains(&it.rule()));
        Some(parts.first()?.start()..parts.last()?.end())
    }

    /// What stands between the quotes, if it is a string with nothing filled in.
    pub(crate) fn string(self) -> Option<&'a str> {
        let is_filled_in =
            |it: Self| it.rule().contains("interpolation") || it.rule() == "template_substitution";
        let is_plain = self.is_string() && !self.parts().any(is_filled_in);
        is_plain.then(|| {
            self.content()
                .and_then(|it| self.file.get(it))
                .unwrap_or_default()
        })
    }
}
