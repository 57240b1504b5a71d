//! The drawing in docs/architecture.md is true: imports point down, and never round in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// From the top. The names on one line may not import each other.
const LAYERS: [&[&str]; 13] = [
    &["cli"],
    &["view"],
    &["export"],
    &["catalogue"],
    &["check"],
    &["exec"],
    &["source"],
    &["problem"],
    &["roll", "yut"],
    &["input"],
    &["terminal"],
    &["site"],
    &["text"],
];
/// These serve every problem, so none of their code, comments or messages holds one of the words.
const GENERAL: [&str; 4] = ["check", "exec", "source", "problem"];
const DICE_WORDS: [&str; 14] = [
    "dice",
    "die's",
    "face",
    "faces",
    "piece",
    "pieces",
    "puzzle",
    "roll",
    "rolls",
    "square",
    "squares",
    "yut",
    "주사위",
    "윷놀이",
];

/// A module's path from the crate's root.
type Module = Vec<String>;

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let below = |path: PathBuf| {
        if path.is_dir() {
            files(&path)
        } else {
            vec![path]
        }
    };
    let mut files: Vec<PathBuf> = paths.flat_map(below).collect();
    files.retain(|path| path.extension().is_some_and(|it| it == "rs"));
    files
}

/// Each module's code, without comments.
fn modules() -> BTreeMap<Module, String> {
    let module = |path: PathBuf| {
        let parts = path.with_extension("");
        let parts = parts
            .iter()
            .skip(1)
            .map(|it| it.to_str().unwrap().to_owned());
        let text = fs::read_to_string(&path).unwrap();
        let code: Vec<&str> = text
            .lines()
            .filter(|it| !it.trim().starts_with("//"))
            .collect();
        (
            parts.filter(|it| it != "mod").collect::<Module>(),
            code.join("\n"),
        )
    };
    let mut modules: BTreeMap<_, _> = files(Path::new("src")).into_iter().map(module).collect();
    modules.retain(|module, _| !["lib", "main"].contains(&module[0].as_str()));
    modules
}

/// The paths that `tree`, the text after a `::`, spells out below `base`.
fn paths_in(base: &[String], tree: &str) -> Vec<Module> {
    if let Some(group) = tree.strip_prefix('{') {
        let mut paths = paths_in(base, group.trim_start());
        let mut depth = 0;
        for (at, letter) in group.char_indices() {
            match letter {
                '{' => depth += 1,
                '}' if depth == 0 => break,
                '}' => depth -= 1,
                ',' if depth == 0 => paths.extend(paths_in(base, group[at + 1..].trim_start())),
                _ => {}
            }
        }
        return paths;
    }
    let end = tree
        .find(|it: char| !it.is_alphanumeric() && it != '_')
        .unwrap_or(tree.len());
    let path = match &tree[..end] {
        "" => return Vec::new(),
        "super" => base[..base.len() - 1].to_vec(),
        name => [base, &[name.to_owned()]].concat(),
    };
    tree[end..]
        .strip_prefix("::")
        .map_or(vec![path.clone()], |rest| paths_in(&path, rest))
}

fn imports(module: &[String], code: &str) -> Vec<Module> {
    // In a test module within the file, `super` is the file itself.
    let outside_tests = code.split("mod tests {").next().unwrap();
    let absolute = code
        .match_indices("crate::")
        .flat_map(|(at, it)| paths_in(&[], &code[at + it.len()..]));
    let relative = outside_tests
        .match_indices("super::")
        .filter(|(at, _)| !code[..*at].ends_with("::"));
    absolute
        .chain(relative.flat_map(|(at, _)| paths_in(module, &code[at..])))
        .collect()
}

fn layer(name: &str) -> Option<usize> {
    LAYERS.iter().position(|names| names.contains(&name))
}

fn upward(module: &[String], code: &str) -> Vec<Module> {
    let own = layer(&module[0]).unwrap_or_else(|| panic!("{module:?} is in no layer"));
    let mut imports = imports(module, code);
    imports.retain(|it| it[0] != module[0] && layer(&it[0]).is_some_and(|other| other <= own));
    imports
}

#[test]
fn an_import_that_points_up_is_seen_however_it_is_spelled() {
    let module = ["exec", "runner"].map(String::from);
    for code in [
        "use crate::check::Finding;",
        "use crate::{Lang, source::{a, b}, view};",
        "let x = super::super::cli::main();",
    ] {
        assert_eq!(upward(&module, code).len(), 1, "{code}");
    }
    assert!(upward(&module, "use crate::source::Source; use super::limits;").is_empty());
}

#[test]
fn every_import_points_down() {
    let modules = modules();
    let wrong: Vec<_> = modules
        .iter()
        .map(|(it, code)| (it, upward(it, code)))
        .filter(|it| !it.1.is_empty())
        .collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn the_general_layers_import_and_speak_of_no_dice() {
    for (module, code) in modules() {
        if GENERAL.contains(&module[0].as_str()) {
            let is_dice = |it: &Module| ["roll", "yut"].contains(&it[0].as_str());
            assert!(!imports(&module, &code).iter().any(is_dice), "{module:?}");
        }
    }
    for file in GENERAL
        .iter()
        .flat_map(|it| files(&Path::new("src").join(it)))
    {
        let text = fs::read_to_string(&file).unwrap().to_lowercase();
        let mut words = text.split(|it: char| !it.is_alphabetic() && it != '\'');
        assert_eq!(words.find(|it| DICE_WORDS.contains(it)), None, "{file:?}");
    }
}

/// Neighbours are the files and folders of one folder. A file may share its own folder's `mod.rs`.
#[test]
fn no_neighbours_import_each_other_in_a_circle() {
    let mut edges = BTreeSet::new();
    for (module, code) in modules()
        .into_iter()
        .filter(|(it, _)| !it.contains(&"tests".to_owned()))
    {
        for import in imports(&module, code.split("mod tests {").next().unwrap()) {
            if let Some(depth) = module
                .iter()
                .zip(&import)
                .position(|(one, other)| one != other)
            {
                edges.insert((module[..=depth].join("/"), import[..=depth].join("/")));
            }
        }
    }
    // Trimming every edge that starts or ends a path leaves only the circles.
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| {
            before.iter().any(|it| it.0 == *to) && before.iter().any(|it| it.1 == *from)
        });
        if edges == before {
            break;
        }
    }
    assert!(edges.is_empty(), "{edges:?}");
}
