use super::*;

fn watched(name: &str, text: &str, left_alone: &[usize]) -> Instrumented {
    let files = Files {
        control: "control",
        trace: "trace",
    };
    let left_alone = left_alone.iter().copied().collect();
    instrument(
        &Source::from_text(name, text),
        Detail::Search,
        &files,
        &left_alone,
    )
    .unwrap()
}

/// The text of each site of the kinds that `wanted` accepts.
fn sites<'a>(name: &str, text: &'a str, wanted: fn(&Kind) -> bool) -> Vec<&'a str> {
    let sites = watched(name, text, &[]).sites.into_iter();
    sites
        .filter(|site| wanted(&site.kind))
        .map(|site| &text[site.range])
        .collect()
}

#[test]
fn each_part_of_a_condition_is_a_test_but_a_loops_bound_is_not() {
    let text = "int f(int x) { for (int i = 0; i < 4; i++) if (x < 0 || !seen[x]) return x == 2; }";
    assert_eq!(
        sites("a.cpp", text, |kind| *kind == Kind::Test),
        ["x < 0", "seen[x]", "x == 2"]
    );
}

#[test]
fn a_literal_that_the_compiler_must_know_is_left_alone() {
    let text = "const int N = 4; int d[2] = {1, -1}; std::array<int, 6> a;\n\
                int main() { switch (N) { case 3: d[0] = 7; } }";
    assert_eq!(
        sites("a.cpp", text, |kind| matches!(kind, Kind::Literal { .. })),
        ["1", "-1", "7"]
    );
}

#[test]
fn python_assigns_back_only_what_the_statement_assigns() {
    let copy = watched(
        "a.py",
        "d = [1]\ndef f(x):\n    d[0] = x\n    x += d[0]\n",
        &[],
    )
    .copy;
    assert!(!copy.tree().root_node().has_error());
    let function = copy.text().rsplit("def f").next().unwrap();
    assert!(
        function.contains("; x = _jw_see(") && !function.contains("d = _jw_see("),
        "{function}"
    );
}

#[test]
fn java_gets_no_statement_that_cannot_be_reached_or_reads_nothing() {
    let text = "class Main { static int n;\n\
                static int f() { int a; if (n > 0) { a = 1; }\n\
                if (n > 1) { n = 1; return 1; } else { return 2; } } }";
    let compound = |kind: &Kind| matches!(kind, Kind::Written { compound: true, .. });
    assert_eq!(sites("Main.java", text, compound), [""; 0]);
}

#[test]
fn a_line_that_did_not_compile_is_copied_as_it_was() {
    let copy = watched("a.c", "int main() {\nint a = 1;\na = a < 2;\n}\n", &[3]).copy;
    assert!(copy.text().contains("\na = a < 2;\n") && !copy.text().contains("\nint a = 1;\n"));
}

#[test]
fn a_trace_ends_at_the_first_line_that_is_not_ours() {
    let trace = Trace::read(b"0\n1 5 -6\n0\n9\n1\n", 2);
    let events: Vec<_> = trace
        .events
        .iter()
        .map(|it| (it.site, it.visit, &it.values[..]))
        .collect();
    assert_eq!(events, [(0, 1, &[][..]), (1, 1, &[5, -6]), (0, 2, &[])]);
    assert_eq!(trace.ticks(0), [0..0, 0..2, 2..3]);
    assert!(!trace.out_of_steps && Trace::read(b"0\n-1\n", 2).out_of_steps);
}
