//! With no option set, no wrong program is accepted, nothing false is said, and nothing hangs.

use std::fs;

use serde_json::Value;

use crate::class::{RIGHT, folder};
use crate::common::{Run, command, run};

fn python(last_line: &str) -> String {
    let right = fs::read_to_string("tests/programs/right/roll.py").unwrap();
    right.replace("print(ans)", last_line)
}

fn on_file(arguments: &[&str], name: &str, code: &str) -> Run {
    let saved = folder(&[(name, code.as_bytes())]);
    run(
        command()
            .current_dir(saved.path())
            .args(arguments)
            .arg(name),
        "",
    )
}

fn report(subcommand: &str, name: &str, code: &str) -> Value {
    let run = on_file(&[subcommand, "roll", "--json"], name, code);
    serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"))
}

fn notes(report: &Value) -> Vec<&str> {
    let notes = report["notes"].as_array().unwrap().iter();
    notes.map(|it| it["id"].as_str().unwrap()).collect()
}

#[test]
#[ignore = "needs python3"]
fn an_answer_that_hangs_on_the_order_of_a_set_is_rejected_and_marks_no_right_line() {
    for first in ["a", "b"] {
        let code = python(&format!(
            "print(ans + (list({{'a', 'b'}})[0] == '{first}' and K == 1))"
        ));
        let report = report("check", "a.py", &code);
        assert_eq!(notes(&report), ["nondeterministic"], "{report}");
        let mut locations = report["locations"].as_array().unwrap().iter();
        assert!(
            locations.all(|it| it["line"] == code.lines().count()),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_that_hangs_on_the_order_of_a_set_is_rejected() {
    let right = fs::read_to_string("tests/programs/right/Main.java").unwrap();
    let check = r#"if (java.util.Set.of("a", "b").iterator().next().equals("b")) System.exit(1);"#;
    let code = right.replace("System.out.print", &format!("{check} System.out.print"));
    let run = on_file(&["check", "roll", "--jobs", "1"], "Main.java", &code);
    assert!(
        run.stdout.starts_with("Main.java: Runtime error"),
        "{run:?}"
    );
}

#[test]
#[ignore = "needs python3"]
fn a_module_that_was_never_imported_is_missing_as_on_the_judge() {
    let code = python("print(ans if K != 7 else sys.modules['heapq'] and ans)");
    assert_eq!(report("check", "a.py", &code)["verdict"], "runtime-error");
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_fails_at_one_small_size_is_caught() {
    let report = report("check", "a.py", &python("assert K != 2\nprint(ans)"));
    assert_eq!(report["verdict"], "runtime-error");
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_echoes_its_input_gets_no_stage_and_no_name() {
    for code in ["print(input())", "print(open(0).read())"] {
        let diagnosis = &report("check", "a.py", code)["diagnosis"];
        assert!(
            diagnosis["stage"].is_null() && diagnosis["mistakes"] == serde_json::json!([]),
            "{diagnosis}"
        );
    }
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_source_past_the_depth_is_judged_without_being_looked_into() {
    let nested = |depth| format!("{}0{}", "(".repeat(depth), ")".repeat(depth));
    let cpp = fs::read_to_string("tests/programs/right/roll.cpp").unwrap();
    let java = fs::read_to_string("tests/programs/right/Main.java").unwrap();
    for (name, code) in [
        ("a.cpp", format!("{cpp}\nint zero = {};", nested(5000))),
        (
            "Main.java",
            format!("{java}\nclass Zero {{ int zero = {}; }}", nested(450)),
        ),
    ] {
        let report = report("check", name, &code);
        assert_eq!(
            (&report["verdict"], notes(&report)),
            (&"accepted".into(), vec!["not-looked-into"])
        );
    }
}

#[test]
fn one_slow_submission_does_not_hold_up_a_class() {
    let sleep = "fn main() { std::thread::sleep(std::time::Duration::from_secs(2)); solve() }";
    let slow = str::from_utf8(RIGHT)
        .unwrap()
        .replace("fn main()", "fn solve()")
        + sleep;
    let class = folder(&[("c/kim.rs", slow.as_bytes()), ("c/lee.rs", b"fn main( {")]);
    let arguments = ["check", "roll", "c", "--submission-time", "3"];
    let run = run(command().current_dir(class.path()).args(arguments), "");
    let rows: Vec<&str> = run.stdout.lines().collect();
    assert!(
        rows[1].contains("Not judged") && rows[1].contains("--submission-time"),
        "{run:?}"
    );
    assert!(
        rows[2].contains("Compile error") && run.code == Some(2),
        "{run:?}"
    );
}

#[test]
#[ignore = "needs python3"]
fn a_stray_statement_is_removed_and_not_made_dead() {
    let code = python("if K == 1:\n    ans += 1\nprint(ans)");
    let edits = &report("fix", "a.py", &code)["edits"];
    assert_eq!(
        (&edits[0]["old"], &edits[0]["new"]),
        (&"if K == 1:\n    ans += 1".into(), &"".into()),
        "{edits}"
    );
}

#[test]
#[ignore = "needs python3"]
fn a_diff_that_no_tool_can_apply_comes_with_advice() {
    let code = python("print(ans)").replace("(d + 1) % 4", "(d + 2) % 4");
    for (line_end, needs_advice) in [("\r", true), ("\r\n", false)] {
        let run = on_file(
            &["fix", "roll", "--runs", "10"],
            "a.py",
            &code.replace('\n', line_end),
        );
        assert!(
            run.success().contains("Fixed") && run.stderr.contains("add -o FILE") == needs_advice,
            "{run:?}"
        );
    }
}
