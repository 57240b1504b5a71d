//! Calls, and the names of what is called.

use super::kind::Kind;
use super::node::Node;

/// A call of a function, a method or a constructor.
#[derive(Clone)]
pub(crate) struct Call<'a> {
    pub(crate) node: Node<'a>,
    /// The last word of what is called: `f` of `a.f(x)` and of `std::f(x)`.
    pub(crate) name: Node<'a>,
    /// What stands before the last `.` or `::`.
    pub(crate) receiver: Option<Node<'a>>,
    pub(crate) arguments: Vec<Node<'a>>,
}

impl<'a> Call<'a> {
    /// The argument at `position`, or the one passed as `keyword`.
    pub(crate) fn argument(&self, position: usize, keyword: &str) -> Option<Node<'a>> {
        let mut arguments = self.arguments.iter().enumerate();
        arguments.find_map(|(index, &argument)| match argument.rule() {
            "keyword_argument" if argument.field("name")?.text() == keyword => {
                argument.field("value")
            }
            "keyword_argument" => None,
            _ => (index == position).then_some(argument),
        })
    }
}

impl<'a> Node<'a> {
    /// What is called, if this is a call or Java's `new`.
    fn called(self) -> Option<Self> {
        if !self.is(Kind::Call) && self.rule() != "object_creation_expression" {
            return None;
        }
        self.field("name").or(self.field("type")).or(self.child(0))
    }

    pub(crate) fn call(self) -> Option<Call<'a>> {
        let called = self.called()?;
        let name = std::iter::successors(Some(called), |it| it.children().pop()).last()?;
        let qualifier = called.child(0).filter(|&it| it != name);
        Some(Call {
            node: self,
            name,
            receiver: self.field("object").or(qualifier),
            arguments: self.arguments(),
        })
    }

    /// `f` of `f(x)` and of `a.f(x)`. A namespace stays: `std::f`.
    pub(crate) fn callee(self) -> Option<Self> {
        let called = self.called().filter(|_| self.is(Kind::Call))?;
        let member = called.field("attribute").or(called.field("field"));
        Some(member.unwrap_or(called))
    }

    pub(crate) fn arguments(self) -> Vec<Self> {
        if let Some(list) = self.field("arguments") {
            return list.children();
        }
        // Kotlin names no field, and wraps each argument with its label.
        let lists = self.parts().find(|it| it.rule() == "value_arguments");
        let labelled = lists.into_iter().flat_map(Self::children);
        labelled.filter_map(|it| it.children().pop()).collect()
    }

    /// Itself, then each step inward to the name that it defines or declares.
    pub(super) fn declarators(self) -> impl Iterator<Item = Self> {
        const UNLABELLED: [&str; 4] = [
            "parameter",
            "typed_parameter",
            "variable_declaration",
            "reference_declarator",
        ];
        std::iter::successors(Some(self), |node| {
            let mut fields = ["name", "declarator", "pattern"].into_iter();
            let first = || node.child(0).filter(|_| UNLABELLED.contains(&node.rule()));
            fields.find_map(|it| node.field(it)).or_else(first)
        })
    }

    /// The word that a function, a class, a declarator or a parameter introduces.
    pub(crate) fn defined_name(self) -> Option<Self> {
        self.declarators()
            .find(|it| it.rule().ends_with("identifier") && it.child(0).is_none())
    }
}
