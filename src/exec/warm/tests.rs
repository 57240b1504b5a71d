//! Small programs, each run cold once and then warm several times on the same workers.

use std::time::Duration;

use crate::exec::limits::{Limits, MEGABYTE};
use crate::exec::program::{Executable, Mode, Request, Run, Runnable};
use crate::exec::runner::Ending;
use crate::exec::{Built, CONTROL_FILE, Profile, TRACE_FILE, Workspace};
use crate::source::Source;

const LIMITS: Limits = Limits {
    time: Duration::from_secs(8),
    memory: 256 * MEGABYTE,
};

struct Tester {
    workspace: Workspace,
    source: fn(&str) -> Source,
    profile: Profile,
}

impl Tester {
    fn new(switch: &str, source: fn(&str) -> Source) -> Self {
        let workspace = Workspace::new(LIMITS, true)
            .unwrap()
            .with_warm_switch(switch);
        let profile = Profile::Judge;
        Self {
            workspace,
            source,
            profile,
        }
    }

    fn of_copies(source: fn(&str) -> Source) -> Self {
        let profile = Profile::Watched;
        Self {
            profile,
            ..Self::new("", source)
        }
    }

    fn build(&self, code: &str) -> Executable {
        let code = code
            .replace("CONTROL", CONTROL_FILE)
            .replace("TRACE", TRACE_FILE);
        match self
            .workspace
            .build(&(self.source)(&code), self.profile)
            .unwrap()
        {
            Built::Ready(program) => program,
            Built::Failed(output) => panic!("{code}: {output:?}"),
        }
    }

    /// Checks what a cold run gives, and that later runs give the same and are `warm` or not.
    #[track_caller]
    fn expect(&self, code: &str, ending: Ending, answer: Option<i128>, warm: bool) -> Run {
        let program = self.build(code);
        let run = |mode| {
            program
                .run(&Request {
                    control: "5",
                    ..Request::new("20 22\n", mode)
                })
                .unwrap()
        };
        let cold = run(Mode::Cold);
        assert_eq!(
            (cold.ending, number(&cold), cold.warm),
            (ending, answer, false),
            "{code}: {cold:?}"
        );
        for _ in 0..3 {
            let again = run(Mode::Alone);
            assert_eq!(
                (
                    again.ending,
                    &again.output,
                    &again.stderr,
                    &again.trace,
                    again.warm
                ),
                (cold.ending, &cold.output, &cold.stderr, &cold.trace, warm),
                "{code}"
            );
        }
        cold
    }

    #[track_caller]
    fn prints_42(&self, code: &str) {
        self.expect(code, Ending::Normal, Some(42), true);
    }

    #[track_caller]
    fn is_stopped(&self, code: &str, milliseconds: u64, ending: Ending) {
        let time = Some(Duration::from_millis(milliseconds));
        let run = self
            .build(code)
            .run(&Request {
                time,
                ..Request::default()
            })
            .unwrap();
        assert_eq!(run.ending, ending, "{code}");
        assert!(
            ending != Ending::OutOfTime || run.cpu < LIMITS.time / 2,
            "{run:?}"
        );
    }
}

fn python(code: &str) -> Source {
    Source::from_text("a.py", code)
}

fn java(body: &str) -> Source {
    let class = format!(
        "import java.io.*; import java.util.*;
        class Main {{
            static int count;
            static int depth(int n) {{ return n == 0 ? 0 : 1 + depth(n - 1); }}
            public static void main(String[] arguments) throws Exception {{ {body} }}
        }}"
    );
    Source::from_text("Main.java", &class)
}

fn python_behaves_as_cold(tester: &Tester, forks: bool) {
    for code in [
        "print(sum(map(int, input().split())))",
        "print(sum(map(int, open(0).read().split())))",
        "import sys\nprint(sum(map(int, sys.stdin.buffer.read().split())), end='')\nexit()\nprint(1)",
        "import os\nos.write(1, b'42')",
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(42)",
        // Each of these would print more if it saw what an earlier run did.
        "import math\nmath.seen = getattr(math, 'seen', 41) + 1\nprint(math.seen)",
        "import builtins\nprint(42)\nbuiltins.print = None",
        "import random\nrandom.seen = getattr(random, 'seen', 41) + 1\nprint(random.seen)",
        "from collections import Counter as C\nC.seen = getattr(C, 'seen', 41) + 1\nprint(C.seen)",
        "import os\nprint(42 + len(os.listdir('.')) - 1)\nopen('left', 'w').close()",
        "import atexit\natexit.register(print, 42)",
        "import sys, threading
sys.setrecursionlimit(10**6)
threading.stack_size(128 << 20)
def depth(n): return n and 1 + depth(n - 1)
threading.Thread(target=lambda: print(depth(42000) // 1000)).start()",
    ] {
        tester.prints_42(code);
    }
    if cfg!(unix) {
        tester.prints_42("print(sum(map(int, open('/dev/stdin').read().split())))");
    }
    let crash = "trace = open('TRACE', 'w')\ntrace.write(open('CONTROL').read())\nprint(42)\n[][0]";
    let run = tester.expect(crash, Ending::Crashed(1), Some(42), true);
    assert_eq!(run.trace, b"5");
    assert!(run.stderr.concat().contains("line 4"), "{run:?}");
    tester.expect("raise SystemExit(3)", Ending::Crashed(3), None, true);
    tester.expect("import os\nos._exit(4)", Ending::Crashed(4), None, forks);
    tester.is_stopped("while True: pass", 50, Ending::OutOfTime);
    tester.is_stopped("import time\ntime.sleep(60)", 1, Ending::Stalled);
    tester.is_stopped(
        "a = [b'x' * (i + 10**7) for i in range(99)]\nwhile a: pass",
        8000,
        Ending::OutOfMemory,
    );
    tester.is_stopped(
        "while True: print('x' * 10**6)",
        8000,
        Ending::TooMuchOutput,
    );
    tester.prints_42("print(42)");
}

#[test]
#[ignore = "needs python3"]
fn python_with_fork() {
    python_behaves_as_cold(&Tester::new("", python), cfg!(unix));
}

#[test]
#[ignore = "needs python3"]
fn python_without_fork() {
    python_behaves_as_cold(&Tester::new("no-fork", python), false);
}

#[test]
#[ignore = "needs python3"]
fn python_copies_in_one_process() {
    python_behaves_as_cold(&Tester::of_copies(python), false);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++"]
fn cpp_copies_behave_as_cold() {
    let tester = Tester::of_copies(|body| {
        let head = "#include <stdio.h>\n#include <stdlib.h>\nvolatile int count, open[9], read;";
        Source::from_text("a.cpp", &format!("{head}\nint main() {{ {body} }}"))
    });
    tester.prints_42(r#"int a, b; scanf("%d %d", &a, &b); printf("%d", count += a + b);"#);
    let crash = r#"FILE *trace = fopen("TRACE", "w"); fputc(fgetc(fopen("CONTROL", "r")), trace);
        fclose(trace); fputs("lost", stderr); abort();"#;
    let run = tester.expect(crash, Ending::Crashed(-6), None, true);
    assert_eq!(
        (&run.trace[..], &run.stderr.concat()[..]),
        (&b"5"[..], "lost")
    );
    tester.expect("return 3;", Ending::Crashed(3), None, true);
    tester.is_stopped("for (;;) count++;", 50, Ending::OutOfTime);
}

#[test]
#[ignore = "needs pypy3"]
fn pypy() {
    for (switch, forks) in [("", cfg!(unix)), ("no-fork", false)] {
        python_behaves_as_cold(&Tester::new(switch, |code| python(code).for_pypy()), forks);
    }
}

#[test]
#[ignore = "needs python3"]
fn python_recurses_as_deep_as_cold() {
    let code = "def depth(n):
    try: return depth(n + 1)
    except RecursionError: return n
print(depth(0))";
    for switch in ["", "no-fork"] {
        let program = Tester::new(switch, python);
        let built = program.build(code);
        let [cold, warm] =
            [Mode::Cold, Mode::Alone].map(|mode| built.run(&Request::new("", mode)).unwrap());
        assert!(warm.warm && number(&cold) > Some(900));
        // Up to Python 3.11, our call of `exec` counts as a level too.
        let lost = number(&cold).unwrap() - number(&warm).unwrap();
        assert!((0..=1).contains(&lost), "{lost}");
    }
}

#[test]
#[ignore = "needs python3"]
fn warm_runs_can_be_turned_off() {
    Tester::new("off", python).expect("print(42)", Ending::Normal, Some(42), false);
    let tester = Tester::new("", python);
    let program = tester.build("print(42)");
    assert!(program.run(&Request::default()).unwrap().warm);
    program.go_cold();
    assert!(!program.run(&Request::default()).unwrap().warm);
}

#[test]
#[ignore = "needs a JDK"]
fn java_behaves_as_cold() {
    let tester = Tester::new("", java);
    for body in [
        "Scanner in = new Scanner(System.in); count += in.nextInt() + in.nextInt(); in.close();
         System.out.println(count); System.out.close();",
        "System.out.println(42); try { System.exit(0); } finally { System.out.println(1); }",
        "new Thread(() -> System.out.println(depth(420000) / 10000)).start();",
        "Thread idle = new Thread(() -> { while (true) {} }); idle.setDaemon(true); idle.start();
         System.out.println(42);",
    ] {
        tester.prints_42(body);
    }
    let crash = r#"new FileOutputStream("TRACE").write(new FileInputStream("CONTROL").read());
        System.out.println(arguments[0]);"#;
    let run = tester.expect(crash, Ending::Crashed(1), None, true);
    assert_eq!(run.trace, b"5");
    tester.expect("System.exit(3);", Ending::Crashed(3), None, true);
    for shared in [
        "System.out.println(new Scanner(new FileInputStream(FileDescriptor.in)).nextInt() + 22);",
        "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(42)));",
        // The worker dies of this one.
        r#"System.out.println(42); System.class.getMethod("exit", int.class).invoke(null, 0);"#,
    ] {
        tester.expect(shared, Ending::Normal, Some(42), false);
    }
    tester.is_stopped("while (true) count++;", 50, Ending::OutOfTime);
    tester.is_stopped(
        "while (true) try { while (true) depth(9); } catch (Throwable any) {}",
        50,
        Ending::OutOfTime,
    );
    tester.is_stopped("Thread.sleep(60000);", 1, Ending::Stalled);
    tester.prints_42("System.out.println(42);");
}

fn number(run: &crate::exec::program::Run) -> Option<i128> {
    run.output.trim_end().parse().ok()
}
