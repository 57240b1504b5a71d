//! Each repair, on the ways that people write the line. `IN` and `OUT` stand for our files.

use super::*;

fn repair(file: &str, text: &str) -> Source {
    let path = Path::new(file);
    Source::repair(text, Language::of_file(path).unwrap(), path)
}

#[track_caller]
fn assert_repairs(file: &str, examples: &[(&str, &str)]) {
    for (saved, wanted) in examples {
        let repaired = repair(file, saved).text;
        let repaired = repaired
            .replace(INPUT_FILE, "IN")
            .replace(OUTPUT_FILE, "OUT");
        assert_eq!(
            repaired.replace("\"IN\"", "IN").replace("\"OUT\"", "OUT"),
            *wanted
        );
        assert_eq!(repaired.matches('\n').count(), saved.matches('\n').count());
    }
}

fn notes(file: &str, text: &str) -> Vec<(&'static str, usize)> {
    let notes = repair(file, text).notes;
    notes
        .iter()
        .map(|note| (note.id, note.line.unwrap()))
        .collect()
}

#[test]
fn c_and_cpp() {
    assert_repairs(
        "a.cpp",
        &[
            (
                r#"std::freopen ("a,b).txt", "rt", stdin);"#,
                r#"std::freopen (IN, "rt", stdin);"#,
            ),
            (
                "freopen((dir +\n name).c_str(), mode, stdout);",
                "freopen(OUT\n, mode, stdout);",
            ),
            (
                r#"FILE *f = fopen(argv[1], "r");"#,
                r#"FILE *f = fopen(IN, "r");"#,
            ),
            (
                r#"fopen_s(&f, "x", "w");"#,
                r#"(!(*(&f) = fopen(OUT, "w")));"#,
            ),
            (
                r#"ifstream in{"x"}; ofstream out("y");"#,
                "ifstream in{IN}; ofstream out(OUT);",
            ),
            (
                r#"fstream f; f.open("x", ios::out);"#,
                "fstream f; f.open(OUT, ios::out);",
            ),
            (
                r#"scanf_s("%*c%c %s %d", &a, 1, b, sizeof(b), &n);"#,
                r#"scanf("%*c%c %s %d", &a, b, &n);"#,
            ),
            ("#define read scanf_s\n(x)", "#define read scanf\n(x)"),
            (r#"std::system("PAUSE > nul");"#, "(0);"),
        ],
    );
}

#[test]
fn java_and_kotlin() {
    assert_repairs(
        "Main.java",
        &[
            (
                r#"new Scanner(new File(dir, "a.txt"))"#,
                "new Scanner(new File(IN))",
            ),
            (
                r#"new java.io.FileReader(new File("a"))"#,
                "new java.io.FileReader(IN)",
            ),
            (
                r#"Files.readAllLines(Paths.get("src", "a"))"#,
                "Files.readAllLines(Paths.get(IN))",
            ),
            (
                r#"System.setOut(new PrintStream("a.txt"))"#,
                "System.setOut(new PrintStream(OUT))",
            ),
            (
                r#"getClassLoader().getResourceAsStream("a")"#,
                "getClassLoader().getResourceAsStream(IN)",
            ),
        ],
    );
    assert_repairs(
        "Main.java",
        &[(
            r#"String s = "2 2 3"; f(new StringReader(s));"#,
            r#"String s = "2 2 3"; f(new java.io.InputStreamReader(System.in));"#,
        )],
    );
    assert_repairs(
        "a.kt",
        &[(
            r#"System.setIn(FileInputStream("a"))"#,
            "System.setIn(FileInputStream(IN))",
        )],
    );
}

#[test]
fn python() {
    assert_repairs(
        "a.py",
        &[
            (
                r"s = open(r'C:\a.txt', encoding='utf8')",
                "s = open(IN, encoding='utf8')",
            ),
            (
                "with io.open(mode='w', file='a') as f:",
                "with io.open(mode='w', file=OUT) as f:",
            ),
            (
                "sys.stdin = io.StringIO('''1\n2''')",
                "sys.stdin = io.StringIO(open(IN).read()\n)",
            ),
            (
                "#!/bin/python\n# coding=euc-kr\n",
                "#!/bin/python\n# coding=utf-8\n",
            ),
        ],
    );
}

#[test]
fn what_needs_no_repair_is_left_alone() {
    let untouched = [
        (
            "a.cpp",
            "// freopen(\"a\", \"r\", stdin);\n/* void main() {} */ puts(\"scanf_s(x)\");",
        ),
        (
            "a.cpp",
            "freopen(NULL, \"r\", stdin); ifstream load(string name); door.open(1);",
        ),
        (
            "Main.java",
            "import static java.lang . Math.*; String s = \"\"; new Scanner(s);",
        ),
        (
            "a.cpp",
            "#define scanf_s scanf\nscanf_s(\"%d\", &n); system(command);",
        ),
        (
            "Main.java",
            "new PrintWriter(System.out); new FileInputStream(FileDescriptor.in);",
        ),
        (
            "Main.java",
            "// package old;\nimport java.util.*; class Main { int packages; }",
        ),
        (
            "a.py",
            "data = open(0).read()\nreopen('a')\n'''\nopen('a')\n'''\nprint('\u{a0}')",
        ),
        (
            "a.js",
            "const important = fs.readFileSync(0); // readFileSync('a')",
        ),
    ];
    for (file, text) in untouched {
        let source = repair(file, text);
        assert_eq!((source.text.as_str(), source.notes), (text, Vec::new()));
    }
}

#[test]
fn a_line_that_the_judge_would_skip_gets_no_note() {
    let text = "#ifdef _WIN32\n#include <windows.h>\nscanf_s(f);\n#endif\nscanf_s(f);";
    assert_eq!(notes("a.cpp", text), [("secure-crt", 5)]);
}

#[test]
fn the_class_with_main_is_found_among_several() {
    let main = "public static void main(String[] a) {}";
    let examples = [
        (
            format!("class Node {{}} public class B_1 {{ {main} }} class Z {{}}"),
            "B_1",
            true,
        ),
        (
            format!("class Test {{ {main} }} class Main {{ {main} }}"),
            "Main",
            false,
        ),
        (
            format!("class Outer<T> {{ static class Inner {{ {main} }} }}"),
            "Outer$Inner",
            true,
        ),
        (
            format!("public class Die {{}} class Main {{ Object c = Die.class; {main} }}"),
            "Main",
            true,
        ),
        (
            format!("public final class 윷놀이 {{ {main} }}"),
            "Jusawi0Class",
            true,
        ),
    ];
    for (text, class, rejected) in examples {
        let source = repair("Main.java", &text);
        assert_eq!(source.main_class.as_deref(), Some(class));
        assert_eq!(
            source.notes.iter().any(|note| note.judge_rejects),
            rejected,
            "{text}"
        );
    }
}

#[test]
fn a_file_cut_off_anywhere_is_still_repaired_line_for_line() {
    for entry in std::fs::read_dir("tests/programs/saved").unwrap() {
        let path = entry.unwrap().path();
        let text = decode::source_text(&std::fs::read(&path).unwrap()).unwrap();
        for (cut, _) in text.char_indices().step_by(61) {
            let source = repair(&path.to_string_lossy(), &text[..cut]);
            assert_eq!(
                source.text.matches('\n').count(),
                text[..cut].matches('\n').count()
            );
        }
    }
}

#[test]
fn a_repair_does_not_go_by_a_part_of_a_name_or_break_a_sound_line() {
    let buffered = "sys.stdin = io.StringIO(sys.stdin.read())";
    assert_repairs(
        "a.py",
        &[
            (buffered, buffered),
            (
                "import pathlib\nscenario.read_text()",
                "import pathlib\nscenario.__class__(IN).read_text()",
            ),
            (
                "open('a.txt', encoding='utf-16')",
                "open(IN, encoding=\"utf-8\")",
            ),
        ],
    );
    assert_repairs(
        "a.cpp",
        &[
            (r#"fstream f("about_route.txt");"#, "fstream f(IN);"),
            (r#"fstream f("1.out");"#, "fstream f(OUT);"),
        ],
    );
    assert_repairs(
        "Main.java",
        &[(
            "package a.b;\nclass Main { static int n = a.b.Main.m; }",
            "\nclass Main { static int n = Main.m; }",
        )],
    );
}
