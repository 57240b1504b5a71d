//! The kinds of node that the grammars of C, C++, Java and Python share.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Binary,
    Unary,
    /// `i++`.
    Update,
    Assign,
    Integer,
    Boolean,
    Null,
    Name,
    Field,
    Index,
    Call,
    Arguments,
    Parens,
    Ternary,
    /// `{1, 2}` or `[1, 2]`.
    List,
    Tuple,
    Block,
    /// One label of a `switch`, with its statements.
    Case,
    /// An expression as a statement.
    Simple,
    Declaration,
    If,
    Loop,
    Switch,
    /// `continue`, `break` or `return`.
    Jump,
    Function,
    Other,
}

impl Kind {
    pub(crate) fn of(rule: &str) -> Self {
        match rule {
            "binary_expression"
            | "binary_operator"
            | "boolean_operator"
            | "comparison_operator" => Self::Binary,
            "unary_expression" | "unary_operator" | "not_operator" => Self::Unary,
            "update_expression" => Self::Update,
            "assignment_expression" | "assignment" | "augmented_assignment" => Self::Assign,
            "number_literal" | "decimal_integer_literal" | "integer" => Self::Integer,
            "true" | "false" => Self::Boolean,
            "null" | "nullptr" | "null_literal" | "none" => Self::Null,
            "identifier" => Self::Name,
            "field_expression" | "field_access" | "attribute" => Self::Field,
            "subscript_expression" | "array_access" | "subscript" => Self::Index,
            "call_expression" | "method_invocation" | "call" => Self::Call,
            "argument_list" => Self::Arguments,
            "parenthesized_expression" | "condition_clause" => Self::Parens,
            "conditional_expression" | "ternary_expression" => Self::Ternary,
            "initializer_list" | "array_initializer" | "list" => Self::List,
            "tuple" | "expression_list" | "pattern_list" | "tuple_pattern" => Self::Tuple,
            "compound_statement" | "block" | "constructor_body" | "module" => Self::Block,
            "case_statement" | "switch_block_statement_group" => Self::Case,
            "expression_statement" => Self::Simple,
            "declaration" | "local_variable_declaration" | "field_declaration" => Self::Declaration,
            "if_statement" => Self::If,
            "for_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
            | "while_statement"
            | "do_statement" => Self::Loop,
            "switch_statement" | "switch_expression" => Self::Switch,
            "return_statement" | "break_statement" | "continue_statement" => Self::Jump,
            "function_definition" | "method_declaration" | "constructor_declaration" => {
                Self::Function
            }
            _ => Self::Other,
        }
    }
}
