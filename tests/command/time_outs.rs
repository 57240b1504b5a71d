//! What `check` says of a program that passes a limit: endless, or only slow.

use std::fs;

use serde_json::Value;

fn check(puzzle: &str, name: &str, code: &str, options: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, code).unwrap();
    let arguments = [
        "check",
        puzzle,
        file.to_str().unwrap(),
        "--json",
        "--no-deadline",
    ];
    let run = crate::common::jusawi(&[&arguments, options].concat(), "");
    serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"))
}

fn right(name: &str) -> String {
    fs::read_to_string(format!("tests/programs/right/{name}")).unwrap()
}

fn note_ids(report: &Value) -> Vec<&str> {
    let notes = report["notes"].as_array().unwrap().iter();
    notes.map(|note| note["id"].as_str().unwrap()).collect()
}

#[track_caller]
fn assert_endless(report: &Value, line: usize) {
    let words = format!("never ends, in the loop at line {line}");
    let locations = report["locations"].as_array().unwrap();
    let says = |it: &Value| it["line"] == line && it["text"].as_str().unwrap().contains(&words);
    assert!(locations.iter().any(says), "{report}");
}

#[test]
#[ignore = "needs python3"]
fn the_endless_loop_is_named_and_not_the_busy_one_inside_it() {
    let code = "n, m, k = map(int, input().split())
len = total = 0
while k > 0:
    i = 0
    while i < 9:
        i += 1
        total += i
print(total)";
    let report = check("roll", "a.py", code, &[]);
    assert_endless(&report, 3);
    assert_eq!(report["verdict"], "time-limit");
    assert_eq!(report["counterexample"]["ending"], "never ends");
}

#[test]
#[ignore = "needs python3"]
fn a_loop_that_only_long_games_reach_is_shown_on_a_small_input() {
    let code = format!("{}while K > 100:\n    pass\n", right("roll.py"));
    let report = check("roll", "a.py", &code, &["--time-limit", "1"]);
    assert_endless(&report, code.lines().count() - 1);
}

#[test]
#[ignore = "needs python3"]
fn a_search_that_repeats_itself_exactly_is_endless() {
    let code = "def move(at):
    while at != 40:
        at = (at + 2) % 30
move(int(input()[0]))";
    assert_endless(&check("yut", "a.py", code, &[]), 2);
}

#[test]
#[ignore = "needs python3"]
fn a_right_program_with_long_loops_is_accepted() {
    let delays = [
        // The second call compares no number that the first did not.
        "def count():\n    i = 0\n    while i < 50000: i += 1\ncount(); count()
q = []\nwhile len(q) < 50000: q.append(0)\nwhile q: q.pop()",
        "it = iter(range(50000))\nwhile True:\n    try: next(it)\n    except StopIteration: break",
        "import time\nend = int(time.time()) + 1\nwhile int(time.time()) < end: pass",
    ];
    for delay in delays {
        // The last loop outlasts our patience, so that the loops before it are examined.
        let code = format!("{delay}\n{}{}", right("roll.py"), spin(1.3));
        let report = check("roll", "a.py", &code, &["--runs", "1"]);
        assert_eq!(report["verdict"], "accepted", "{delay}: {report}");
    }
}

/// Python that uses so much CPU time on any machine, in a way that does not look like a clock.
fn spin(seconds: f64) -> String {
    format!(
        "used = __import__('os').times\nfor _ in iter(lambda: used()[0] + used()[1] > {seconds}, True): pass\n"
    )
}

#[test]
#[ignore = "needs python3"]
fn a_slow_right_program_is_told_how_slow() {
    let code = right("roll.py") + &spin(0.6);
    let report = check("roll", "a.py", &code, &["--time-limit", "0.2"]);
    assert_eq!(note_ids(&report), ["too-slow"]);
    assert!(
        report["notes"][0]["text"]
            .as_str()
            .unwrap()
            .contains("about 3 times too slow"),
        "{report}"
    );
    assert!(!report.to_string().contains("never ends"));
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn pypy_is_suggested_when_it_passes() {
    let code =
        right("roll.py") + "import sys\nif sys.implementation.name != 'pypy': sum(range(10**12))\n";
    let report = check("roll", "a.py", &code, &["--time-limit", "0.4"]);
    assert_eq!(note_ids(&report), ["too-slow", "pypy-is-quicker"]);
}

#[test]
#[ignore = "needs python3"]
fn a_right_program_that_keeps_too_much_is_told_so() {
    let code = right("roll.py") + "kept = b'x' * (130 << 20)\n" + &spin(0.2);
    let report = check("roll", "a.py", &code, &["--memory-limit", "100"]);
    assert_eq!(report["verdict"], "memory-limit");
    assert_eq!(note_ids(&report), ["too-much-memory"]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    let unmarked_search = "#include <queue>
using namespace std;
int main() {
    queue<pair<int, int>> q;
    q.push({0, 0});
    while (!q.empty()) {
        auto [y, x] = q.front(); q.pop();
        for (int d = -1; d < 2; d += 2) if (x + d >= 0 && x + d < 3) q.push({y, x + d});
    }
}";
    assert_endless(
        &check("roll", "a.cpp", unmarked_search, &["--memory-limit", "20"]),
        6,
    );
    let c = "int main(void) {\n volatile int k = 1, *p = &k;\n do k ^= 2; while (p && k);\n}";
    assert_endless(&check("roll", "a.c", c, &["--time-limit", "0.2"]), 3);
    let slow = "int main(void) {\n for (volatile long long i = 0; i < 1e15; i++);\n}";
    let report = check("roll", "a.c", slow, &["--time-limit", "0.1"]);
    assert_eq!(report["locations"][0]["line"], 2, "{report}");
    assert!(!report.to_string().contains("never ends"));
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let code = "public class Main {
    public static void main(String[] arguments) {
        Integer heading = 0;
        turns: while (true) {
            for (char step = 'a'; step != 'c'; step++) if (heading < 4.5) continue turns;
        }
    }
}";
    assert_endless(&check("roll", "Main.java", code, &[]), 4);
}
