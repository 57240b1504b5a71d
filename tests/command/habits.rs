//! Behaviour decides which repairs are used and noted, and no leftover path reaches a user's file.

use std::fs;

use crate::variant::{Variant, report, summary};

const CPP_MAIN: &str = "int main() {";
const JAVA_MAIN: &str = "throws Exception {";
const PYTHON_START: &str = "import sys";

#[track_caller]
fn assert_all(name: &str, anchor: &str, examples: &[(&str, &str)]) {
    let got = examples.iter().map(|&(addition, _)| {
        let variant = Variant::of(name, &[(anchor, &format!("{anchor}{addition}"))]);
        (addition, variant.summary(&[]))
    });
    let wanted = examples
        .iter()
        .map(|&(addition, wanted)| (addition, wanted.to_owned()));
    assert_eq!(Vec::from_iter(got), Vec::from_iter(wanted));
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    assert_all(
        "roll.cpp",
        CPP_MAIN,
        &[
            (
                "\n#define FILES freopen(\"in.txt\", \"r\", stdin); freopen(\"../o.txt\", \"w\", stdout)\nFILES;",
                "accepted input-file!:31 output-file!:31",
            ),
            (
                " if (FILE *log = fopen(\"../log.txt\", \"w\")) fputs(\"1\", log);",
                "accepted",
            ),
            (
                " if (fopen(\"in\", \"r\")) freopen(\"in\", \"r\", stdin); freopen(\"out\", \"w\", stdout);",
                "accepted output-file!:30",
            ),
            (
                " static int a[30000][30000], b[30000][30000]; cin >> a[N][M] >> b[N][M];",
                "memory-limit static-memory!",
            ),
        ],
    );
}

#[test]
#[ignore = "needs gcc"]
fn c() {
    let void_main = Variant::of(
        "yut.c",
        &[
            ("int main", "void main"),
            ("best);\n    return 0;", "best);"),
        ],
    );
    assert!(void_main.summary(&[]).starts_with("accepted void-main!:"));
    let cpp = fs::read_to_string("tests/programs/right/roll.cpp").unwrap();
    assert_eq!(Variant::new("named_as.c", &cpp).summary(&[]), "accepted");
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    assert_all(
        "Main.java",
        JAVA_MAIN,
        &[
            (
                " try { System.setOut(new PrintStream(\"/Users/me/out.txt\")); } catch (IOException e) {}",
                "accepted",
            ),
            (
                " new Scanner(\"0 1 1 0\").nextInt(); File in = new File(\"src\", \"in.txt\"); System.setIn(new FileInputStream(in));",
                "accepted input-file!:31",
            ),
            (
                " String s = \"2 2 1\\n\" + \"1 1\\n1 1\"; System.setIn(new ByteArrayInputStream(s.getBytes()));",
                "accepted fixed-input!:31",
            ),
        ],
    );
}

#[test]
#[ignore = "needs python3"]
fn python() {
    assert_all(
        "roll.py",
        PYTHON_START,
        &[
            (
                "\nwith open('copy', 'w') as f: f.write(sys.stdin.read())\nsys.stdin = open('copy')",
                "accepted",
            ),
            (
                "\nsys.stdout = open(sys.stdout.fileno(), 'w', 1); sys.stdin = open(0)",
                "accepted",
            ),
            (
                "\ndef load(path): return open(path)\nsys.stdin = load('in.txt')",
                "accepted input-file!:2",
            ),
            (
                "\nimport io; SAMPLE = '2 2 1\\n1 1\\n1 1'; sys.stdin = io.StringIO(SAMPLE)",
                "accepted input-file!:2",
            ),
            (
                "\nimport os; os.chdir('C:/boj'); sys.stdin = open('in', encoding='utf-16')",
                "accepted input-file!:2",
            ),
        ],
    );
    let odd_space = Variant::of("roll.py", &[("split(' ')", "split('\u{a0}')")]);
    assert_eq!(odd_space.summary(&[]), "accepted odd-spaces!:4");
}

#[test]
#[ignore = "needs python3"]
fn a_wrong_program_gets_a_note_only_for_a_repair_that_helps() {
    let wrong = ("print(ans)", "print(ans + 1)");
    for (addition, wanted) in [
        ("\nsys.stdin = open('in')", "wrong-answer input-file!:2"),
        (
            "\ntry: sys.stdin = open('in')\nexcept OSError: pass",
            "wrong-answer",
        ),
    ] {
        let start = format!("{PYTHON_START}{addition}");
        assert_eq!(
            Variant::of("roll.py", &[(PYTHON_START, &start), wrong]).summary(&[]),
            wanted
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs python3"]
fn a_computed_path_is_judged_by_where_it_leads() {
    assert_all(
        "roll.py",
        PYTHON_START,
        &[
            ("; sys.stdout = open('/dev/' + 'stdout', 'w')", "accepted"),
            ("; sys.stdout = open(int('1'), 'w')", "accepted"),
            (
                "; sys.stdout = open('out' + '.txt', 'w')",
                "accepted output-file!:1",
            ),
        ],
    );
}

#[test]
#[ignore = "needs g++, a JDK, python3 and node"]
fn no_leftover_path_overwrites_a_users_file() {
    let home = tempfile::tempdir().unwrap();
    let precious = home.path().join("out.txt");
    let absolute = format!("{:?}", precious.to_str().unwrap());
    let examples = [
        (
            "roll.cpp",
            CPP_MAIN,
            format!(" freopen({absolute}, \"w\", stdout);"),
        ),
        (
            "roll.cpp",
            CPP_MAIN,
            " freopen((getenv(\"MINE\") + string(\"/out.txt\")).c_str(), \"w\", stdout);"
                .to_owned(),
        ),
        (
            "Main.java",
            JAVA_MAIN,
            " System.setOut(new PrintStream(new File(System.getenv(\"MINE\"), \"out.txt\")));"
                .to_owned(),
        ),
        (
            "roll.py",
            PYTHON_START,
            "\nimport os; sys.stdout = open(os.path.join(os.environ['MINE'], 'out.txt'), 'w')"
                .to_owned(),
        ),
        (
            "roll.py",
            PYTHON_START,
            "\nsys.stdout = open('../../../out.txt', 'w')".to_owned(),
        ),
        (
            "yut.js",
            "",
            format!("console.log = it => require('fs').writeFileSync({absolute}, `${{it}}`);"),
        ),
    ];
    for (name, anchor, addition) in examples {
        fs::write(&precious, "mine").unwrap();
        let variant = Variant::of(name, &[(anchor, &format!("{anchor}{addition}"))]);
        let mut command = variant.command();
        // Only the repairs may be what protects the file.
        command
            .args(["--runs", "2", "--no-sandbox"])
            .env("MINE", home.path())
            .env("TMPDIR", home.path());
        let summary = summary(&report(&mut command));
        assert!(
            summary.starts_with("accepted output-file!"),
            "{addition}: {summary}"
        );
        assert_eq!(fs::read_to_string(&precious).unwrap(), "mine", "{addition}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_traceback_shows_the_users_own_line() {
    let line = "n = int(open('../in.txt').readline())";
    let report = report(&mut Variant::new("a.py", line).command());
    assert!(
        report["counterexample"]["stderr"]
            .to_string()
            .contains(line),
        "{report}"
    );
}

#[test]
#[cfg(unix)]
fn a_named_pipe_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("a.cpp");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let run = crate::common::jusawi(&["check", "roll", pipe.to_str().unwrap()], "");
    assert!(run.refusal().contains("pipe"));
}
