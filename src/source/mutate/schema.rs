//! Mutant schemata: one copy of a program holds many mutations, and a control file switches one on.
//!
//! ```text
//! if (x < n) ...    becomes    if (!on[3] ? x < n : on[3] < 8 ? x <= n : x > n) ...
//! ```
//!
//! So a mutation costs a run, not a build. Python needs no build: its copy runs whatever text the
//! control file holds.

use std::collections::BTreeMap;

use super::mutation::Mutation;
use super::switches::{Form, Switch, variants};
use crate::source::syntax::{Dialect, Kind, Node, Program, Tree, function_name};
use crate::source::{Edit, Source};

/// Opens the lines of a variant, by which the compiler's errors are traced to it.
const MARK: &str = "/*jusawi ";

pub(crate) struct Schema {
    pub(crate) source: Source,
    /// For each mutation, the switches that it changes; `None` if it is not in this copy.
    switches: Vec<Option<Vec<usize>>>,
}

impl Schema {
    /// For a compiled language. A mutation that is `None` is left out, and keeps its number.
    pub(crate) fn new(
        source: &Source,
        mutations: &[Option<&[Edit]>],
        control_file: &str,
    ) -> Option<Self> {
        let tree = Tree::new(source);
        let program = Program::new(source, &tree)?;
        let mut by_switch: BTreeMap<Switch, Vec<(usize, String)>> = BTreeMap::new();
        let mut places = Vec::new();
        for (number, mutation) in mutations.iter().enumerate() {
            let variants = mutation.and_then(|it| variants(&program, it));
            places.push(
                variants
                    .as_ref()
                    .map(|it| it.iter().map(|it| it.0).collect::<Vec<_>>()),
            );
            for (switch, text) in variants.into_iter().flatten() {
                by_switch.entry(switch).or_default().push((number, text));
            }
        }
        let order: Vec<Switch> = by_switch.keys().copied().collect();
        let numbered = |switches: Vec<Switch>| {
            switches
                .iter()
                .filter_map(|it| order.binary_search(it).ok())
                .collect()
        };
        let mut wrappers: Vec<_> = by_switch
            .iter()
            .enumerate()
            .map(|(number, (switch, variants))| wrapper(program.dialect, *switch, number, variants))
            .collect();
        let mut edits = support(&program, order.len(), control_file, &mut wrappers);
        edits.extend(nested(wrappers));
        Some(Self {
            source: source.edited(&edits),
            switches: places.into_iter().map(|it| it.map(numbered)).collect(),
        })
    }

    /// Whether each of `mutations` can be switched at run time.
    pub(crate) fn can_hold(source: &Source, mutations: &[Mutation]) -> Vec<bool> {
        let tree = Tree::new(source);
        let program = Program::new(source, &tree);
        let mut held = Vec::new();
        if let Some(program) = program {
            let holds = |it: &Mutation| {
                program.dialect.is_python()
                    || it.may_share_build() && variants(&program, &it.edits).is_some()
            };
            // If the steps run out, the rest count as false. They are the least likely ones.
            tree.steps
                .limit(|| mutations.iter().for_each(|it| held.push(holds(it))));
        }
        held.resize(mutations.len(), false);
        held
    }

    /// For Python: a program that runs the control file. It keeps the imports, to have them ready.
    pub(crate) fn driver(source: &Source, control_file: &str) -> Source {
        let tree = Tree::new(source);
        let root = Node::root(&tree);
        let imports = root
            .children()
            .into_iter()
            .filter(|it| it.rule().starts_with("import_"));
        let imports: String = imports.map(|it| format!("{}\n", it.text())).collect();
        let driver = include_str!("driver.py").replace("CONTROL_FILE", control_file);
        source.edited(&[Edit::replace(0..source.text().len(), imports + &driver)])
    }

    pub(crate) fn holds(&self, mutation: usize) -> bool {
        self.switches[mutation].is_some()
    }

    /// Switches `mutation` on, and stops it after `steps` calls and turns of a loop.
    pub(crate) fn control(&self, mutation: usize, steps: u64) -> String {
        let switches = self.switches[mutation]
            .iter()
            .flatten()
            .map(|switch| format!(" {switch}"));
        format!(
            "{} {}{}\n",
            steps.min(i32::MAX as u64),
            mutation + 1,
            switches.collect::<String>()
        )
    }

    /// The mutations that broke the build, given the lines of this copy that have errors.
    pub(crate) fn blamed(&self, error_lines: &[usize]) -> Vec<usize> {
        let marks: Vec<(usize, Option<usize>)> = (1..)
            .zip(self.source.text().lines())
            .filter_map(|(line, text)| {
                Some((
                    line,
                    text.strip_prefix(MARK)?.split('*').next()?.parse().ok(),
                ))
            })
            .collect();
        let mut blamed = Vec::new();
        for &line in error_lines {
            let open = marks
                .iter()
                .rfind(|mark| mark.0 <= line)
                .and_then(|mark| mark.1);
            blamed.extend(open);
            // An error in the program's own lines comes from some variant of the nearest switch.
            let nearest = marks
                .iter()
                .filter(|mark| mark.1.is_some() && open.is_none())
                .min_by_key(|mark| mark.0.abs_diff(line));
            if let Some(switches) = nearest.and_then(|mark| self.switches.get(mark.1?)?.as_ref()) {
                let shares = |other: &usize| {
                    self.switches[*other]
                        .iter()
                        .flatten()
                        .any(|it| switches.contains(it))
                };
                blamed.extend((0..self.switches.len()).filter(shares));
            }
        }
        blamed.retain(|&it| it < self.switches.len());
        blamed
    }
}

/// Text to put before and after a part of the program.
struct Wrapper {
    start: usize,
    end: usize,
    opening: String,
    closing: String,
}

fn wrapper(
    dialect: Dialect,
    switch: Switch,
    number: usize,
    variants: &[(usize, String)],
) -> Wrapper {
    let table = if dialect == Dialect::Java {
        "JusawiSwitches.ON"
    } else {
        "jusawi_on"
    };
    let chosen = format!("{table}[{number}]");
    let truth = if switch.form == Form::Condition && dialect.is_c_family() {
        "!!"
    } else {
        ""
    };
    let others = choice(&chosen, switch.form, truth, variants);
    let (opening, closing) = match switch.form {
        Form::Statement => (
            format!("\n{{ if ({chosen} == 0) {{ "),
            format!("\n}} else {others} }}\n"),
        ),
        _ => (
            format!("({chosen} == 0 ? {truth}("),
            format!(") : {others})"),
        ),
    };
    Wrapper {
        start: switch.start,
        end: switch.end,
        opening,
        closing,
    }
}

/// A balanced tree of tests, since compilers limit how deeply they nest.
fn choice(chosen: &str, form: Form, truth: &str, variants: &[(usize, String)]) -> String {
    if let [(number, text)] = variants {
        let (open, close) = if form == Form::Statement {
            ('{', '}')
        } else {
            ('(', ')')
        };
        return format!("\n{MARK}{number}*/ {truth}{open}{text}\n{close}\n{MARK}*/");
    }
    let (low, high) = variants.split_at(variants.len() / 2);
    let test = format!("{chosen} <= {}", high[0].0);
    let (low, high) = (
        choice(chosen, form, truth, low),
        choice(chosen, form, truth, high),
    );
    match form {
        Form::Statement => format!("{{ if ({test}) {low} else {high} }}"),
        _ => format!("({test} ? {low} : {high})"),
    }
}

/// Turns wrappers into insertions that nest properly. Of two on one range, the later is inside.
fn nested(wrappers: Vec<Wrapper>) -> Vec<Edit> {
    let mut parts = Vec::new();
    for (number, it) in (0_i64..).zip(wrappers) {
        let length = (it.end - it.start) as i64;
        if length == 0 {
            parts.push(((it.start, 1, 0, number), it.opening + &it.closing));
        } else {
            parts.push(((it.start, 2, -length, number), it.opening));
            parts.push(((it.end, 0, length, -number), it.closing));
        }
    }
    parts.sort();
    parts
        .into_iter()
        .map(|(key, text)| Edit::insert(key.0, text))
        .collect()
}

/// The code that reads the control file, and a count of steps in every loop and function.
fn support(
    program: &Program<'_>,
    switches: usize,
    control_file: &str,
    wrappers: &mut Vec<Wrapper>,
) -> Vec<Edit> {
    let is_java = program.dialect == Dialect::Java;
    let step = if is_java {
        "JusawiSwitches.step();"
    } else {
        "if (--jusawi_steps < 0) jusawi_stop();"
    };
    let owners = program.nodes.iter().filter(|it| {
        matches!(it.kind(), Kind::Loop | Kind::Function) && it.rule() != "constructor_declaration"
    });
    let counters = owners
        .filter(|it| !it.routine().text().starts_with("constexpr"))
        .filter_map(|owner| {
            let body = owner.field("body")?;
            let starts = program.dialect == Dialect::C
                && owner.is(Kind::Function)
                && function_name(*owner) == Some("main");
            let opening = format!("{{ {} ", if starts { "jusawi_load();" } else { step });
            Some(Wrapper {
                start: body.start(),
                end: body.end(),
                opening,
                closing: " }".to_owned(),
            })
        });
    wrappers.splice(0..0, counters);

    let end = program.root.file.len();
    let tail = if is_java {
        include_str!("JusawiSwitches.java")
    } else {
        include_str!("switches.h")
    };
    let opening = format!("\n{}", tail.replace("CONTROL_FILE", control_file));
    wrappers.push(Wrapper {
        start: end,
        end,
        opening,
        closing: String::new(),
    });
    if is_java {
        // Java must see that a variable is assigned, whichever variant runs.
        let unset = program.variables.iter().filter(|it| {
            it.initial.is_none()
                && it.declaration.rule() == "local_variable_declaration"
                && !it.is_constant
        });
        let zero = |type_name: &str| match type_name {
            "int" | "double" | "char" | "byte" | "float" => " = 0",
            "boolean" => " = false",
            _ => " = null",
        };
        return unset
            .map(|it| {
                Edit::insert(
                    it.name.parent().unwrap_or(it.name).end(),
                    zero(&it.type_name),
                )
            })
            .collect();
    }
    let load = if program.dialect == Dialect::Cpp {
        "static signed jusawi_loaded = jusawi_load();"
    } else {
        ""
    };
    let first = program.root.children().into_iter().find(|it| {
        !matches!(
            it.rule(),
            "preproc_include" | "preproc_def" | "preproc_call"
        )
    });
    let head = format!(
        "static signed jusawi_on[{switches} + 1], jusawi_steps; static signed jusawi_load(void); static void jusawi_stop(void); {load}\n"
    );
    vec![Edit::insert(first.map_or(0, Node::start), head)]
}
