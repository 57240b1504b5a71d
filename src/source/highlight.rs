//! The parts of a program that a listing colours.

use std::ops::Range;
use std::path::Path;

use super::language::Language;
use super::parse::Parsed;
use super::syntax::{Node, Tree};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Token {
    Keyword,
    Literal,
    Comment,
}

/// The tokens of `text`, in order and without overlap. None if `name` tells no language.
pub(crate) fn highlights(name: &str, text: &str) -> Vec<(Range<usize>, Token)> {
    let Some(language) = Language::of_file(Path::new(name)) else {
        return Vec::new();
    };
    let parsed = Parsed::new(language, text);
    let tree = Tree::of(&parsed, text);
    let (mut tokens, mut waiting) = (Vec::new(), vec![Node::root(&tree)]);
    while let Some(node) = waiting.pop() {
        match token(node) {
            Some(token) => tokens.push((node.range(), token)),
            None => waiting.extend(node.parts().rev()),
        }
    }
    tokens
}

/// The grammars name these nodes alike, and leave keywords without a name.
fn token(node: Node<'_>) -> Option<Token> {
    let kind = node.rule();
    let is_word = kind.starts_with(|letter: char| letter.is_alphabetic() || letter == '#');
    match kind {
        _ if kind.ends_with("comment") => Some(Token::Comment),
        "string" | "string_literal" | "number" | "integer" | "true" | "false" => {
            Some(Token::Literal)
        }
        _ if kind.ends_with("_literal") && node.child(0).is_none() => Some(Token::Literal),
        "primitive_type" | "boolean_type" | "void_type" => Some(Token::Keyword),
        _ => (!node.is_named() && is_word).then_some(Token::Keyword),
    }
}

#[cfg(test)]
mod tests {
    use super::Token::{Comment, Keyword, Literal};
    use super::*;

    #[test]
    fn each_language_has_keywords_literals_and_comments() {
        for (name, text, keyword, comment) in [
            ("a.cpp", "int a = 7; // 동", "int", "// 동"),
            ("a.java", "int a = 7; /* 동 */", "int", "/* 동 */"),
            ("a.py", "assert 7 # 동", "assert", "# 동"),
            ("a.kt", "val a = 7 // 동", "val", "// 동"),
            ("a.js", "let a = 7 // 동", "let", "// 동"),
            ("a.rs", "let a = 7; // 동", "let", "// 동"),
        ] {
            let found = highlights(name, text).into_iter();
            let found: Vec<_> = found.map(|(range, token)| (&text[range], token)).collect();
            assert_eq!(
                found,
                [(keyword, Keyword), ("7", Literal), (comment, Comment)]
            );
        }
    }
}
