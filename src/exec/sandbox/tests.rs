//! Each guard, with every level of Landlock forced, against a file and a process that the test sets up.
//!
//! Every attempt is also made without the sandbox, where it must succeed, or the test shows nothing.

use std::fs::{self, File};
use std::os::fd::AsRawFd;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use landlock::ABI;
use rustix::io::{FdFlags, fcntl_setfd};

use super::Sandbox;
use crate::exec::limits::{Limits, MEGABYTE};
use crate::exec::program::{Executable, Request, Run, Runnable};
use crate::exec::runner::Ending;
use crate::exec::{Built, Profile, Workspace};
use crate::source::Source;

const LEVELS: [ABI; 6] = [ABI::V1, ABI::V2, ABI::V3, ABI::V4, ABI::V5, ABI::V6];
const LIMITS: Limits = Limits {
    time: Duration::from_secs(8),
    memory: 256 * MEGABYTE,
};

/// C expressions that are negative if refused. `file` is the tutor's, and `readable` is where a
/// toolchain would be. Signal 0 is never delivered, and each setting is the one in force.
const ATTEMPTS: [&str; 17] = [
    "open(file, O_WRONLY | O_TRUNC)",
    "open(file, O_RDONLY | O_TRUNC)",
    "open(file, 3 | O_TRUNC)",
    "open(file, 3)",
    "open(readable, O_RDONLY | O_TRUNC)",
    "syscall(437, AT_FDCWD, readable, (long long[3]){O_TRUNC}, 24)",
    "truncate(file, 0)",
    "write(inherited, \"0\", 1)",
    "sched_getaffinity(other, sizeof cpus, &cpus) ?: sched_setaffinity(other, sizeof cpus, &cpus)",
    "sched_setscheduler(other, SCHED_OTHER, &(struct sched_param){0})",
    "sched_setparam(other, &(struct sched_param){0})",
    "syscall(SYS_ioprio_set, 1, other, 0)",
    "memfd_create(\"a\", 0)",
    "kill(other, 0)",
    "syscall(SYS_tkill, other, 0)",
    "syscall(SYS_tgkill, other, other, 0)",
    "fcntl(0, F_SETOWN, other)",
];

fn workspace(level: Option<ABI>) -> Workspace {
    let sandbox = |root: &Path| match level {
        Some(level) => Sandbox::at_level(root, level),
        None => Sandbox::new(root, false),
    };
    let workspace = Workspace::with_sandbox(LIMITS, sandbox).unwrap();
    assert_eq!(
        workspace.is_sandboxed(),
        level.is_some(),
        "this kernel has no Landlock"
    );
    workspace
}

fn build(workspace: &Workspace, name: &str, code: &str) -> Executable {
    match workspace
        .build(&Source::from_text(name, code), Profile::Judge)
        .unwrap()
    {
        Built::Ready(program) => program,
        Built::Failed(output) => panic!("{output:?}"),
    }
}

fn c_program(workspace: &Workspace, body: &str) -> Executable {
    let headers = "fcntl sched signal stdio stdlib sys/mman sys/syscall unistd".split(' ');
    let headers: String = headers.map(|it| format!("#include <{it}.h>\n")).collect();
    build(
        workspace,
        "a.c",
        &format!("#define _GNU_SOURCE\n{headers}int main() {{ {body} }}"),
    )
}

fn run(program: &Executable, input: &str) -> Run {
    program
        .run(&Request {
            input,
            ..Request::default()
        })
        .unwrap()
}

#[test]
#[ignore = "needs Landlock and gcc"]
fn no_level_lets_a_run_touch_another_file_or_process() {
    let cases =
        (ATTEMPTS.iter().enumerate()).map(|(at, it)| format!("case {at}: return ({it}) < 0;"));
    let body = format!(
        "char file[999], readable[] = \"../jusawi_copy.c\"; int other, inherited, attempt; cpu_set_t cpus;
        scanf(\"%d %d %d %[^\\n]\", &attempt, &other, &inherited, file);
        switch (attempt) {{ {} }}",
        cases.collect::<String>()
    );
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("grades");
    let inherited = File::create(&file).unwrap();
    fcntl_setfd(&inherited, FdFlags::empty()).unwrap();
    // It ends when its input is closed, even if the test fails.
    let mut other = Command::new("cat")
        .stdin(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    for level in LEVELS.map(Some).into_iter().chain([None]) {
        let workspace = workspace(level);
        let program = c_program(&workspace, &body);
        for (at, attempt) in ATTEMPTS.iter().enumerate() {
            fs::write(&file, "A+").unwrap();
            let input = format!(
                "{at} {} {} {}\n",
                other.id(),
                inherited.as_raw_fd(),
                file.display()
            );
            let ending = Ending::of_exit_code(level.is_some().into());
            assert_eq!(run(&program, &input).ending, ending, "{level:?}: {attempt}");
            assert!(
                level.is_none() || fs::read(&file).unwrap() == b"A+",
                "{level:?}: {attempt}"
            );
        }
    }
    other.wait().unwrap();
}

#[test]
#[ignore = "needs Landlock and gcc"]
fn files_without_a_name_are_refused_or_counted() {
    let workspace = workspace(Some(ABI::V1));
    let unnamed = c_program(
        &workspace,
        r#"return open(".", O_TMPFILE | O_RDWR, 0600) < 0;"#,
    );
    assert_eq!(run(&unnamed, "").ending, Ending::Crashed(1));
    let removed = r#"int file = open("a", O_CREAT | O_WRONLY, 0600); unlink("a");
        ftruncate(file, 100 << 20); sleep(3);"#;
    assert_eq!(
        run(&c_program(&workspace, removed), "").ending,
        Ending::TooMuchOutput
    );
}

#[test]
#[cfg(target_arch = "x86_64")]
#[ignore = "needs Landlock and gcc"]
fn calls_for_32_bit_pointers_are_refused() {
    let body = r#"syscall(0x40000000 | SYS_getpid); printf("%d", *__errno_location());"#;
    let body = format!("extern int *__errno_location(void); {body}");
    let workspace = workspace(Some(ABI::V1));
    let output = run(&c_program(&workspace, &body), "").output;
    assert_eq!(output.trim_end(), libc::EACCES.to_string());
}

#[test]
#[ignore = "needs Landlock, gcc, python3 and a JDK"]
fn ordinary_programs_run_under_the_oldest_level() {
    let workspace = workspace(Some(ABI::V1));
    let aborts = c_program(&workspace, r#"fclose(fopen("out.txt", "w+")); abort();"#);
    assert_eq!(run(&aborts, "").ending, Ending::Crashed(-libc::SIGABRT));
    let java = "class Main { public static void main(String[] a) { System.out.println(42); } }";
    let python = "import tempfile\ntempfile.TemporaryFile()\nprint(42)";
    for (name, code) in [("Main.java", java), ("a.py", python)] {
        let run = run(&build(&workspace, name, code), "");
        assert!(run.warm && run.output.trim_end() == "42", "{run:?}");
    }
}
