//! From text to a syntax tree, within limits that keep all later work on it short.

use std::ops::ControlFlow;
use std::sync::OnceLock;

use tree_sitter::{Node, ParseOptions, ParseState, Parser, Range, Tree};

use super::language::Language;

/// Each bracket, block, operator and `else if` is a level or two. Learners' programs have about 30.
pub(crate) const MAX_DEPTH: usize = 400;
/// Parsing is limited by counting the parser's progress reports, not by time. It makes one after
/// every hundred steps, which on C++ is once in about 40 bytes.
const BYTES_PER_REPORT: usize = 10;
const FREE_REPORTS: usize = 100;
/// How often C++ is parsed again after a `<` was taken for a template. Correcting one can make the
/// parser misread the next.
const MAX_REREADINGS: usize = 4;

/// What the parser made of one text. `syntax::Tree` is the way to read it.
#[derive(Debug)]
pub(super) struct Parsed {
    /// That of an empty file, if the text is opaque.
    pub(super) tree: Tree,
    /// The text is past the parser's limits.
    pub(super) is_opaque: bool,
    macro_bodies: OnceLock<Vec<Tree>>,
}

impl Parsed {
    pub(super) fn new(language: Language, text: &str) -> Self {
        let tree = parse(language, text);
        Self {
            is_opaque: tree.is_none(),
            tree: tree
                .or_else(|| parse(language, ""))
                .expect("every grammar reads an empty file"),
            macro_bodies: OnceLock::new(),
        }
    }

    pub(super) fn has_error(&self) -> bool {
        self.tree.root_node().has_error()
    }

    /// The grammar of C leaves the body of a macro as text, so each is parsed apart.
    pub(super) fn macro_bodies(&self, language: Language, text: &str) -> &[Tree] {
        self.macro_bodies.get_or_init(|| {
            let bodies = walk(&self.tree).filter(|(node, _)| node.kind() == "preproc_arg");
            let mut text = [text.as_bytes(), b"\n"].concat();
            let parse = |(body, _): (Node, usize)| {
                let mut range = body.range();
                // The semicolon makes a statement of an expression.
                let after = std::mem::replace(&mut text[range.end_byte], b';');
                range.end_byte += 1;
                range.end_point.column += 1;
                let tree = parse_part(language, &text[..range.end_byte], &[range]);
                text[range.end_byte - 1] = after;
                tree
            };
            bodies.filter_map(parse).collect()
        })
    }
}

/// `None` if the text is nested too deeply, or is too tangled for the grammar. What the grammar
/// merely cannot read becomes an error node.
fn parse(language: Language, text: &str) -> Option<Tree> {
    let mut bytes = text.as_bytes().to_vec();
    let mut tree = parse_part(language, &bytes, &[])?;
    for _ in (0..MAX_REREADINGS).filter(|_| language == Language::Cpp) {
        let misread: Vec<usize> = (walk(&tree).map(|(node, _)| node))
            .filter_map(|node| misread_less_than(node, text))
            .collect();
        if misread.is_empty() {
            break;
        }
        // `>` binds just as `<` does, and opens no template. Operators are read from the true text.
        misread.into_iter().for_each(|at| bytes[at] = b'>');
        tree = parse_part(language, &bytes, &[])?;
    }
    Some(tree)
}

/// Parses only `ranges` of the text, or all of it if there are none.
fn parse_part(language: Language, text: &[u8], ranges: &[Range]) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(&language.grammar()).ok()?;
    parser.set_included_ranges(ranges).ok()?;
    let mut reports = 0..FREE_REPORTS + text.len() / BYTES_PER_REPORT;
    let mut go_on = |_: &ParseState| match reports.next() {
        Some(_) => ControlFlow::Continue(()),
        None => ControlFlow::Break(()),
    };
    let options = ParseOptions::new().progress_callback(&mut go_on);
    let mut read = |at: usize, _| text.get(at..).unwrap_or_default();
    let tree = parser.parse_with_options(&mut read, None, Some(options))?;
    let is_shallow = walk(&tree).all(|(_, depth)| depth <= MAX_DEPTH);
    is_shallow.then_some(tree)
}

/// The grammar of C++ takes `x < n && x > -1` for a template. Gives the place of such a `<`.
fn misread_less_than(node: Node<'_>, text: &str) -> Option<usize> {
    if node.kind() != "template_argument_list" {
        return None;
    }
    let is_logic = |argument: Node<'_>| {
        let operator = argument.child_by_field_name("operator");
        let operator = operator.map_or("", |it| &text[it.byte_range()]);
        ["&&", "||", "and", "or"].contains(&operator) || argument.kind() == "conditional_expression"
    };
    let has_logic = node.named_children(&mut node.walk()).any(is_logic);
    has_logic.then(|| node.start_byte())
}

/// Every node, with its depth.
fn walk(tree: &Tree) -> impl Iterator<Item = (Node<'_>, usize)> {
    let (mut cursor, mut depth) = (tree.walk(), 0);
    std::iter::from_fn(move || {
        if cursor.goto_first_child() {
            depth += 1;
        } else {
            while !cursor.goto_next_sibling() {
                cursor.goto_parent().then_some(())?;
                depth -= 1;
            }
        }
        Some((cursor.node(), depth))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kinds(condition: &str) -> Vec<String> {
        let text = format!("int f() {{ if ({condition}) return 1; }}");
        let tree = parse(Language::Cpp, &text).unwrap();
        let named = walk(&tree).filter(|(node, _)| node.is_named());
        named.map(|(node, _)| node.kind().to_owned()).collect()
    }

    #[test]
    fn comparisons_are_not_taken_for_templates() {
        for condition in [
            "x < n && x > -1",
            "nx < 0 || ny < 1 || nx > (n) || ny > (m)",
            "p.x < n and p.y > (m)",
            "x < n && x > -1 && y < m && y > -1",
            "x < 0 || x > (n - 1) || y < 0 || y > (m - 1)",
            "x < n && y > ::m",
        ] {
            let plain = condition.replace('<', "<=");
            assert_eq!(kinds(condition), kinds(&plain), "{condition}");
        }
        let template = kinds("max<int>(a, b) && get<0>(t)");
        assert!(template.iter().any(|it| it == "template_function"));
    }

    #[test]
    fn a_long_program_with_an_error_has_a_tree() {
        let functions = "int f(int a) { return a < 2 ? a : f(a - 1) + b[a][0]; }\n".repeat(1000);
        assert!(
            parse(
                Language::Cpp,
                &format!("int g() {{ REP(i, n) x += ; }}\n{functions}")
            )
            .is_some()
        );
    }

    #[test]
    fn a_text_past_the_depth_has_no_tree() {
        for (open, close) in [
            ("(", ")"),
            ("-", ""),
            ("1 + ", ""),
            ("f(", ")"),
            ("a[", "]"),
        ] {
            let nested = |depth| format!("x = {}1{};", open.repeat(depth), close.repeat(depth));
            for language in [Language::Java, Language::Python, Language::JavaScript] {
                assert!(parse(language, &nested(MAX_DEPTH / 4)).is_some());
                assert!(parse(language, &nested(5000)).is_none(), "{open}");
            }
        }
    }
}
