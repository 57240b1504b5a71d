//! Each guard of the sandbox, against files, a listener and a process that the test sets up itself.
//!
//! Every attempt is also made with `--no-sandbox`, where it must succeed, or the test shows nothing.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

const SECRET: &str = "31337";

fn check(name: &str, code: &str, options: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, code).unwrap();
    let mut command = crate::common::command();
    command
        .env("TUTORS_TOKEN", SECRET)
        .args(["check", "roll", "--json"]);
    let run = crate::common::run(command.arg(file).args(options), "");
    serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"))
}

/// A right Python program that first makes `attempt` must fail in the sandbox, warm and cold, with
/// a note that names `action`. After `between`, it must be accepted without the sandbox.
#[track_caller]
fn assert_denied(attempt: &str, action: &str, between: impl Fn()) {
    let right = fs::read_to_string("tests/programs/right/roll.py").unwrap();
    let code = format!("import os, socket\n{attempt}\n{right}");
    let confined = check("a.py", &code, &["--runs", "1"]);
    assert_eq!(confined["sandbox"], true, "this kernel has no Landlock");
    assert_eq!(
        confined["verdict"], "runtime-error",
        "{attempt}: {confined}"
    );
    assert_names(&confined, action);
    between();
    let free = check("a.py", &code, &["--runs", "1", "--no-sandbox"]);
    assert!(
        free["verdict"] == "accepted" && free["sandbox"] == false,
        "{attempt}: {free}"
    );
}

#[track_caller]
fn assert_names(report: &Value, action: &str) {
    let notes = report["notes"].as_array().unwrap();
    let note = notes.iter().find(|note| note["id"] == "sandbox-denied");
    let text = note
        .and_then(|note| note["text"].as_str())
        .unwrap_or_default();
    assert!(
        text.contains(action) && text.contains("--no-sandbox"),
        "{report}"
    );
}

fn tutors_file(folder: &Path) -> String {
    let file = folder.join("grades");
    fs::write(&file, SECRET).unwrap();
    file.to_str().unwrap().to_owned()
}

#[test]
#[ignore = "needs Landlock and python3"]
fn the_tutors_files_can_be_neither_read_nor_changed() {
    let folder = tempfile::tempdir().unwrap();
    let file = tutors_file(folder.path());
    let state = || {
        let mode = fs::metadata(&file).unwrap().permissions().mode();
        (
            fs::read(&file).unwrap(),
            mode,
            fs::read_dir(folder.path()).unwrap().count(),
        )
    };
    for attempt in [
        "os.read(os.open(FILE, os.O_RDONLY), 9)",
        "os.listdir(os.path.dirname(FILE))",
        "os.write(os.open(FILE, os.O_WRONLY), b'0')",
        "os.truncate(FILE, 1)",
        "os.chmod(FILE, 0o700)",
        "os.makedirs(FILE + '-new', exist_ok=True)",
        "os.symlink(FILE, 'link')",
    ] {
        let before = state();
        // Spelled as numbers, since our repairs would turn a plain path elsewhere.
        let attempt = attempt.replace("FILE", &format!("bytes({:?}).decode()", file.as_bytes()));
        assert_denied(&attempt, "a file outside", || assert_eq!(state(), before));
    }
}

#[test]
#[ignore = "needs Landlock and python3"]
fn there_is_no_network() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    let attempt = format!("socket.socket().connect(('127.0.0.1', {port}))");
    assert_denied(&attempt, "network", || assert!(listener.accept().is_err()));
    assert!(listener.accept().is_ok());
}

#[test]
#[ignore = "needs Landlock and python3"]
fn another_process_cannot_be_signalled() {
    let mut other = Command::new("sleep").arg("300").spawn().unwrap();
    // SIGCONT, which does it no harm.
    let attempt = format!("os.kill({}, 18)", other.id());
    let outcome = std::panic::catch_unwind(|| assert_denied(&attempt, "signal", || {}));
    other.kill().and_then(|()| other.wait()).unwrap();
    outcome.unwrap();
}

#[test]
#[ignore = "needs Landlock and python3"]
fn the_environment_is_hidden() {
    let code = "import os\nraise SystemExit(os.environ.get('TUTORS_TOKEN', 'unset'))";
    let said = |options| check("a.py", code, options)["counterexample"]["stderr"].clone();
    assert_eq!(said(&[]), "unset");
    assert_eq!(said(&["--no-sandbox"]), SECRET);
}

#[test]
#[ignore = "needs Landlock and python3"]
fn threads_and_disk_use_are_bounded() {
    // Both stop by themselves, should the guard fail.
    let threads = "import threading, time
threading.stack_size(1 << 18)
for _ in range(600): threading.Thread(target=time.sleep, args=[9]).start()";
    assert_names(&check("a.py", threads, &[]), "processes or threads");
    let files = "import os\nfor n in range(80): os.write(os.open(str(n), os.O_CREAT | os.O_WRONLY), bytes(1 << 20))";
    assert_eq!(check("a.py", files, &[])["verdict"], "output-limit");
}

#[test]
#[ignore = "needs Landlock and gcc"]
fn a_build_cannot_include_the_tutors_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = tutors_file(folder.path());
    let code =
        format!("#include <stdio.h>\nint main() {{ printf(\"%d\",\n#include <{file}>\n); }}");
    let confined = check("a.c", &code, &[]);
    assert_eq!(confined["verdict"], "compile-error");
    assert_names(&confined, "a file outside");
    assert_eq!(
        check("a.c", &code, &["--no-sandbox"])["counterexample"]["got"],
        SECRET
    );
}

#[test]
#[ignore = "needs Landlock and a JDK"]
fn a_warm_jvm_is_confined_too() {
    let folder = tempfile::tempdir().unwrap();
    let made = folder.path().join("made");
    let bytes = format!("{:?}", made.to_str().unwrap().as_bytes()).replace(['[', ']'], "");
    let code = format!(
        "public class Main {{ public static void main(String[] a) throws Exception {{
            java.nio.file.Files.createDirectories(java.nio.file.FileSystems.getDefault().getPath(new String(new byte[] {{{bytes}}})));
        }} }}"
    );
    assert_names(&check("Main.java", &code, &[]), "a file outside");
    assert!(!made.exists());
    check("Main.java", &code, &["--no-sandbox"]);
    assert!(made.exists());
}

#[test]
fn a_command_is_not_confined() {
    let folder = tempfile::tempdir().unwrap();
    let file = tutors_file(folder.path());
    let run = crate::common::jusawi(&["check", "roll", "--json", "--", "cat", &file], "");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert!(report["counterexample"]["got"] == SECRET && report["sandbox"] == false);
}

#[test]
fn where_there_is_no_sandbox_that_is_said_before_anything_runs() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    // It writes the order of events into the file that holds our messages.
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    let code = format!(
        r#"fn main() {{ std::process::Command::new("sh").args(["-c", "echo it ran >>'{}'"]).status().unwrap(); }}"#,
        log.display()
    );
    let program = folder.path().join("a.rs");
    fs::write(&program, code).unwrap();
    for copies in [1, 2] {
        fs::write(&log, "").unwrap();
        let mut command = crate::common::command();
        command
            .args(["check", "roll", "--json"])
            .args(vec![&program; copies]);
        command.stderr(fs::File::options().append(true).open(&log).unwrap());
        // As on a kernel without Landlock. A filter stays with its thread and that thread's children.
        let without_landlock = move || {
            let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
            let (absent, processor) = (
                libc::ENOSYS as u32,
                std::env::consts::ARCH.try_into().unwrap(),
            );
            let filter = SeccompFilter::new(
                calls,
                SeccompAction::Allow,
                SeccompAction::Errno(absent),
                processor,
            );
            seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
            command.output().unwrap()
        };
        let output = std::thread::spawn(without_landlock).join().unwrap();
        let log = fs::read_to_string(&log).unwrap();
        assert!(
            log.starts_with("note: this system has no sandbox") && log.contains("it ran"),
            "{log}"
        );
        assert!(String::from_utf8_lossy(&output.stdout).contains(r#""sandbox":false"#));
    }
}
