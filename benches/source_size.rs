//! How jusawi's own work grows with a source: a wrong program padded to 1, 10 and 100 times the
//! usual size, in several shapes. The time of compilers and runs is left out. Linux only.

use std::io;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

const USUAL_BYTES: usize = 3000;
const PYTHON: &str = include_str!("../examples/my_roll.py");
const CPP: &str = include_str!("../src/catalogue/roll/package/accepted.cpp");

/// A name, a file, and the padding: what opens it, its `n`th piece, and what closes it.
type Shape = (
    &'static str,
    &'static str,
    &'static str,
    fn(usize) -> String,
    &'static str,
);

const SHAPES: [Shape; 7] = [
    (
        "functions, Python",
        "a.py",
        "",
        |n| format!("def f{n}(a, b):\n    c = a + b\n    return c if c < n else m\n"),
        "",
    ),
    (
        "statements, Python",
        "a.py",
        "",
        |n| format!("v{n} = n + 1\nif v{n} > m:\n    v{n} -= k\n"),
        "",
    ),
    (
        "files opened, Python",
        "a.py",
        "",
        |n| format!("def f{n}(p):\n    open(p, 'w')\n"),
        "",
    ),
    (
        "statements, C++",
        "a.cpp",
        "void f(int a) {",
        |n| format!("int v{n} = a; if (v{n} > 2) a++;\n"),
        "}",
    ),
    (
        "one table, C++",
        "a.cpp",
        "int table[] = {",
        |n| format!("{}, ", n % 41),
        "};",
    ),
    (
        "380 brackets deep, C++",
        "a.cpp",
        "void f(int a) {",
        |_| format!("a = {}a{};\n", "(".repeat(380), ")".repeat(380)),
        "}",
    ),
    (
        "else-if chains, C++",
        "a.cpp",
        "void f(int a) {",
        |_| "if (a == 1) a = 2;\nelse ".repeat(80) + "a++;\n",
        "}",
    ),
];

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    println!("| Padding | 3 KB | 30 KB | Ratio | 300 KB | Ratio |\n|---|--:|--:|--:|--:|--:|");
    for (shape, name, open, piece, close) in SHAPES {
        let seconds = |times: usize| {
            let (mut padding, mut pieces) = (String::new(), (0..).map(piece));
            while padding.len() < times * USUAL_BYTES {
                padding.extend(pieces.next());
            }
            let (program, file) = (wrong_program(name), folder.path().join(name));
            fs::write(&file, format!("{program}\n{open}{padding}{close}\n"))?;
            own_seconds(
                Command::new(env!("CARGO_BIN_EXE_jusawi"))
                    .args(["check", "roll"])
                    .arg(file),
            )
        };
        let usual = seconds(1)?;
        let columns = |seconds: f64| format!("{seconds:.1} s | {:.1}×", seconds / usual);
        let (ten, hundred) = (columns(seconds(10)?), columns(seconds(100)?));
        println!("| {shape} | {usual:.1} s | {ten} | {hundred} |");
    }
    Ok(())
}

/// Both turn wrongly.
fn wrong_program(name: &str) -> String {
    match name {
        "a.py" => PYTHON.to_owned(),
        _ => CPP.replace("+ 3) % 4", "+ 2) % 4"),
    }
}

/// The CPU time of the process without its children, read when it has ended and is not yet reaped.
fn own_seconds(command: &mut Command) -> io::Result<f64> {
    const TICKS_PER_SECOND: f64 = 100.0;
    let mut child = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    loop {
        let stat = fs::read_to_string(format!("/proc/{}/stat", child.id()))?;
        let fields: Vec<&str> = stat.split(' ').collect();
        if fields[2] == "Z" {
            if child.wait()?.code() != Some(1) {
                return Err(io::Error::other(format!("{command:?} rejected nothing")));
            }
            let ticks = fields[13..15]
                .iter()
                .filter_map(|it| it.parse::<f64>().ok());
            return Ok(ticks.sum::<f64>() / TICKS_PER_SECOND);
        }
        thread::sleep(Duration::from_millis(50));
    }
}
