//! The one view of a program's syntax, in every language.
//!
//! A [`Tree`] holds [`Node`]s, which can be read as calls, subscripts, assignments and so on. Two
//! indexes are built on it: [`Syntax`] finds calls and bindings by name, and [`Program`] knows the
//! variables with their scopes and types.

mod bindings;
mod call;
mod expressions;
mod kind;
mod lookup;
mod node;
mod program;
mod steps;
mod tree;
mod variables;

pub(super) use call::Call;
pub(crate) use kind::Kind;
pub(super) use lookup::Syntax;
pub(crate) use lookup::regex;
pub(crate) use node::{Dialect, Node};
pub(crate) use program::{Arm, Program, function_name};
pub(crate) use steps::Steps;
pub(crate) use tree::Tree;
pub(crate) use variables::Variable;
