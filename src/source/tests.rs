//! Each repair, on the ways that people write the line. `IN`, `OUT` and `NONE` stand for our files.

use super::paths::MISSING_FILE;
use super::*;

/// Each example is a text as saved, and what it becomes; or nothing, if it is to stay.
#[track_caller]
fn assert_becomes(file: &str, change: impl Fn(Source) -> Source, examples: &[(&str, &str)]) {
    let short = |text: &str| {
        let files = [
            (INPUT_FILE, "IN"),
            (OUTPUT_FILE, "OUT"),
            (MISSING_FILE, "NONE"),
        ];
        files.iter().fold(text.to_owned(), |text, (file, short)| {
            text.replace(&format!("\"{file}\""), short)
                .replace(file, short)
        })
    };
    for (saved, wanted) in examples {
        let wanted = if wanted.is_empty() { saved } else { wanted };
        assert_eq!(
            short(change(Source::from_text(file, saved)).text()),
            *wanted
        );
    }
}

fn adapted(source: Source) -> Source {
    source.adapted("linux", false).0
}

fn fully_repaired(source: Source) -> Source {
    let source = adapted(source);
    let source = source.repaired(&source.windows_repairs());
    source.repaired(&source.run_repairs())
}

#[test]
fn c_and_cpp() {
    assert_becomes(
        "a.cpp",
        fully_repaired,
        &[
            (
                r#"void f() { std::freopen ("a,b).txt", "rt", stdin); }"#,
                r#"void f() { std::freopen (IN, "rt", stdin); }"#,
            ),
            (
                "void f() { freopen((dir +\n name).c_str(), mode, stdout); }",
                "void f() { freopen(OUT, mode, stdout); }",
            ),
            (
                r#"FILE *f = fopen(argv[1], "r");"#,
                r#"FILE *f = fopen(IN, "r");"#,
            ),
            (
                r#"void g() { fopen_s(&f, "x", "w"); }"#,
                r#"void g() { (!(*(&f) = fopen(OUT, "w"))); }"#,
            ),
            (
                r#"ifstream in{"x"}; ofstream out("y");"#,
                "ifstream in{IN}; ofstream out(OUT);",
            ),
            (
                r#"string p = "x"; std::ifstream in(p);"#,
                r#"string p = "x"; std::ifstream in(IN);"#,
            ),
            (
                r#"void g() { fstream f; f.open("x", ios::out); }"#,
                "void g() { fstream f; f.open(OUT, ios::out); }",
            ),
            (r#"fstream f("about_route.txt");"#, "fstream f(IN);"),
            (r#"fstream f("1.out");"#, "fstream f(OUT);"),
            (
                r#"void f() { scanf_s("%*c%c %s %d", &a, 1, b, sizeof(b), &n); }"#,
                r#"void f() { scanf("%*c%c %s %d", &a, b, &n); }"#,
            ),
            ("#define read scanf_s\n", "#define read scanf\n"),
            (
                r#"void f() { std::system("PAUSE > nul"); }"#,
                "void f() { (0); }",
            ),
            ("void main() { return; }", "int main() { return 0; }"),
            (
                "// freopen(\"a\", \"r\", stdin);\n/* void main() {} */ char *s = \"scanf_s(x)\";",
                "",
            ),
            (
                "ifstream load(string name); void f() { freopen(NULL, \"r\", stdin); door.open(1); }",
                "",
            ),
            (
                "#define P \"/dev/stdout\"\nvoid f() { freopen(P, \"w\", stdout); }",
                "",
            ),
        ],
    );
}

#[test]
fn java_and_kotlin() {
    let in_method = |code: &str| format!("class A {{ void f() {{ {code}; }} }}");
    for (saved, wanted) in [
        (
            r#"new Scanner(new File(dir, "a.txt"))"#,
            "new Scanner(new java.io.File(IN))",
        ),
        (
            r#"new java.io.FileReader("a")"#,
            "new java.io.FileReader(new java.io.File(IN))",
        ),
        (
            r#"Files.readAllLines(Paths.get("src", "a"))"#,
            "Files.readAllLines(java.nio.file.Paths.get(IN))",
        ),
        (
            r#"Path p = Path.of("a"); new Scanner(p)"#,
            r#"Path p = Path.of("a"); new Scanner(new java.io.File(IN))"#,
        ),
        (
            r#"new PrintStream(dir + "a.txt")"#,
            "new PrintStream(new java.io.File(OUT))",
        ),
        (
            r#"getClassLoader().getResourceAsStream("a")"#,
            "getClassLoader().getResourceAsStream(IN)",
        ),
        (
            "new PrintWriter(System.out); new FileInputStream(FileDescriptor.in)",
            "",
        ),
        (
            r#"new PrintWriter(new OutputStreamWriter(System.out, "UTF-8"))"#,
            "",
        ),
    ] {
        let wanted = if wanted.is_empty() { saved } else { wanted };
        assert_becomes(
            "Main.java",
            fully_repaired,
            &[(&in_method(saved), &in_method(wanted))],
        );
    }
    assert_becomes(
        "Main.java",
        adapted,
        &[(
            "package a.b;\nclass Main { int n = a.b.Main.m; }",
            "\nclass Main { int n = Main.m; }",
        )],
    );
    assert_becomes(
        "a.kt",
        fully_repaired,
        &[
            (
                r#"fun f() { System.setIn(FileInputStream("a")) }"#,
                "fun f() { System.setIn(FileInputStream(java.io.File(IN))) }",
            ),
            (
                "val f = File(\"a\")\nval t = f.readText()",
                "val f = File(\"a\")\nval t = java.io.File(IN).readText()",
            ),
            ("val t = System.`in`.bufferedReader().readText()", ""),
        ],
    );
}

#[test]
fn python_javascript_and_rust() {
    assert_becomes(
        "a.py",
        fully_repaired,
        &[
            (
                r"s = open(r'C:\a.txt', encoding='utf8')",
                "s = open(IN, encoding='utf8')",
            ),
            (
                "f = io.open(mode='w', file='a')",
                "f = io.open(mode='w', file=OUT)",
            ),
            (
                "#!/bin/python\n# coding=euc-kr\n",
                "#!/bin/python\n# coding=utf-8\n",
            ),
            (
                "import pathlib\n(here / 'a').read_text()",
                "import pathlib\n__import__(\"pathlib\").Path(IN).read_text()",
            ),
            (
                "data = open(0).read()\nreopen('a')\n'''\nopen('a')\n'''",
                "",
            ),
            ("def f(open):\n    return open(a, 'w')", ""),
            ("sys.stdin = io.StringIO(sys.stdin.read())", ""),
        ],
    );
    assert_becomes(
        "a.js",
        fully_repaired,
        &[
            (
                "const readFileSync = fs.readFileSync; readFileSync(__dirname + '/a')",
                "const readFileSync = fs.readFileSync; readFileSync(IN)",
            ),
            (
                "fs.readFileSync('./dev/stdin')",
                "fs.readFileSync('/dev/stdin')",
            ),
            (
                "fs.readFileSync(0); fs.writeFileSync(1, s); // readFileSync('a')",
                "",
            ),
        ],
    );
    assert_becomes(
        "a.rs",
        fully_repaired,
        &[(
            r#"fn f() { fs::write("a", s); out.write(b); }"#,
            "fn f() { fs::write(OUT, s); out.write(b); }",
        )],
    );
}

#[test]
fn a_path_that_may_leave_the_runs_folder_leads_nowhere() {
    assert_becomes(
        "a.py",
        adapted,
        &[
            (
                r"os.remove('..\\a'); shutil.copy('a', 'D:/b/a')",
                "os.remove('NONE'); shutil.copy('a', 'NONE')",
            ),
            (
                "open('a/../../b', 'w'); open('/b', 'a')",
                "open('NONE', 'w'); open(NONE, 'a')",
            ),
            ("open(os.path.join('..', 'a'), mode)", "open(NONE, mode)"),
            (
                "p = 'a'\np += q\nopen(p, 'w')",
                "p = 'a'\np += q\nopen(NONE, 'w')",
            ),
            (
                "p = 'a' if x else '/dev/stdout'\nopen(p, 'w'); print('/', '..', '1/2/3')",
                "",
            ),
        ],
    );
}

#[test]
fn a_programs_own_names_are_not_the_librarys() {
    for (file, text) in [
        (
            "a.cpp",
            "struct Cart { void chdir(int); }; void Cart::chdir(int d) {} void f() { cart.chdir(1); }",
        ),
        (
            "a.cpp",
            "#define chdir(d) (d + 1)\nauto system = [](auto) {}; int d = chdir(1) + system(\"cls\");",
        ),
        (
            "a.py",
            "class Cart:\n    def chdir(self, d): pass\ncart.chdir(1)",
        ),
        (
            "a.js",
            "const log = { writeFile: it => it }; log.writeFile(answer);",
        ),
        (
            "a.rs",
            "mod fs { pub fn write(it: i32) {} } fn f() { fs::write(answer); }",
        ),
        (
            "a.java",
            "class A { Object o = new FileOutputStream(java.io.FileDescriptor.out); }",
        ),
    ] {
        assert_becomes(file, fully_repaired, &[(text, "")]);
    }
}

#[test]
fn windows_looks_like_the_judge() {
    let on_windows = |source: Source| source.adapted("windows", false).0;
    assert_becomes(
        "a.js",
        on_windows,
        &[(
            "fs.createReadStream(process.platform === 'linux' ? '/dev/stdin' : 'a')",
            "fs.createReadStream(\"linux\" === 'linux' ? 'IN' : 'a')",
        )],
    );
}

#[test]
fn the_class_with_main_is_found_among_several() {
    let main = "public static void main(String[] a) {}";
    for (text, class, rejected) in [
        (
            "class Node {} public class B_1 { @ } class Z {}",
            "B_1",
            true,
        ),
        ("class Test { @ } class Main { @ }", "Main", false),
        (
            "class Outer<T> { static class Inner { @ } }",
            "Outer$Inner",
            true,
        ),
        (
            "public class Cart {} class Main { Object c = Cart.class; @ }",
            "Main",
            true,
        ),
        ("public final class 풀이 { @ }", "Jusawi0Class", true),
        (
            "class A { @ } class B extends A {} class Main extends B {}",
            "Main",
            false,
        ),
        (
            "class A { static class B<T> { @ } } class Main extends A.B<A> {}",
            "Main",
            false,
        ),
    ] {
        let (source, repairs) =
            Source::from_text("Main.java", &text.replace('@', main)).adapted("linux", false);
        assert_eq!(source.main_class().as_deref(), Some(class));
        let mut notes = repairs.iter().filter_map(|repair| repair.note.as_ref());
        assert_eq!(notes.any(|note| note.judge_rejects), rejected, "{text}");
    }
}

#[test]
fn a_file_cut_off_anywhere_is_repaired_within_its_own_lines() {
    for entry in std::fs::read_dir("tests/programs/saved").unwrap() {
        let whole = Source::read(&entry.unwrap().path()).unwrap();
        for (cut, _) in whole.text().char_indices().step_by(307) {
            let source = fully_repaired(Source::from_text(
                whole.user_file().name(),
                &whole.text()[..cut],
            ));
            let files = watch::Files {
                control: "control",
                trace: "trace",
            };
            let indexes = watch::Detail::Indexes { line: None };
            let probe = watch::watch(&source, indexes, &files, &Default::default())
                .map_or(source, |it| it.copy);
            let last_line = probe.user_line(probe.text().len());
            assert!(last_line <= whole.user_file().line_of(cut));
        }
    }
}

#[test]
fn only_a_call_of_deepcopy_counts() {
    let copies = |text| Source::from_text("a.py", text).copies_deeply();
    assert!(copies("b = deepcopy(a)\n") && copies("b = copy.deepcopy(a)\n"));
    assert!(!copies("from copy import deepcopy  # deepcopy(a)\n"));
}
