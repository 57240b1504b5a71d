//! `jusawi check` on a class's work, as course sites and chat apps deliver it.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use crate::common::{Run, command, run};

pub const RIGHT: &[u8] = include_bytes!("../programs/right/roll.rs");
const BROKEN: &[u8] = include_bytes!("../programs/wrong/type_error.rs");

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer
            .start_file(*name, SimpleFileOptions::default())
            .unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// A name that ends with `/` is an empty folder.
pub fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        if name.ends_with('/') {
            fs::create_dir_all(path).unwrap();
        } else {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }
    folder
}

pub fn check(folder: &Path, arguments: &[&str]) -> Run {
    run(
        command()
            .current_dir(folder)
            .args(["check", "roll", "--no-deadline"])
            .args(arguments),
        "",
    )
}

/// Each row as its name, then its verdict or why it has none.
fn rows(run: &Run) -> Vec<String> {
    let row = |line| {
        let row: Value = serde_json::from_str(line).unwrap();
        let result = row["verdict"].as_str().or(row["error"].as_str()).unwrap();
        format!(
            "{}: {result}",
            row["source"].as_str().unwrap().replace('\\', "/")
        )
    };
    run.stdout.lines().map(row).collect()
}

#[track_caller]
fn assert_rows(run: &Run, expected: &[&str]) {
    let rows = rows(run);
    let fits = |(row, start): (&String, &&str)| row.starts_with(start);
    assert!(
        rows.len() == expected.len() && rows.iter().zip(expected).all(fits),
        "{rows:#?}"
    );
}

#[test]
fn every_submission_gets_a_row_and_nothing_else_does() {
    let class = folder(&[
        ("c/README.md", b"Solve it."),
        ("c/input.txt", b"2 2 1\n1 1\n1 1\n"),
        ("c/a/src/main.rs", RIGHT),
        ("c/a/README.txt", b"fn main is where it starts"),
        ("c/a/cmake-build-debug/CMakeCCompilerId.c", b"#include <x>"),
        ("c/a/out/main.o", b""),
        (
            "c/b.zip",
            &zip(&[
                ("main.rs", RIGHT),
                ("__MACOSX/._main.rs", b"\0"),
                ("in.txt", b"1"),
            ]),
        ),
        ("c/c.rs.txt", RIGHT),
        ("c/d.txt", RIGHT),
        ("c/e/", b""),
        ("c/f/report.hwp", b"x"),
        ("c/g.pdf", b"x"),
        ("c/h.zip", b"not a zip"),
        ("c/i/one.rs", RIGHT),
        ("c/i/two.rs", b""),
        ("c/j/code.7z", b"x"),
        ("c/section/k/main.rs", RIGHT),
        ("c/section/l/main.rs", RIGHT),
        ("c/section/m/", b""),
    ]);
    let run = check(class.path(), &["c", "--json", "--runs", "3"]);
    assert_eq!(run.code, Some(2));
    assert_rows(
        &run,
        &[
            "c/a/src/main.rs: accepted",
            "c/b.zip/main.rs: accepted",
            "c/c.rs.txt: accepted",
            "c/d.txt: accepted",
            "c/e: it is empty",
            "c/f: it holds no source file, only report.hwp",
            "c/g.pdf: it is not a source file",
            "c/h.zip: the archive is damaged",
            "c/i/one.rs: accepted",
            "c/i/two.rs: two.rs is empty",
            "c/j/code.7z: only zip archives",
            "c/section/k/main.rs: accepted",
            "c/section/l/main.rs: accepted",
            "c/section/m: it is empty",
        ],
    );
    assert_eq!(run.stdout.matches("identical_to").count(), 6);
    let skipped = run.stderr.replace('\\', "/");
    for file in [
        "README.md",
        "input.txt",
        "a/README.txt",
        "a/cmake-build-debug",
        "a/out",
        "b.zip/__MACOSX",
        "b.zip/in.txt",
        "f/report.hwp",
    ] {
        assert!(
            skipped.contains(&format!("    c/{file}\n")),
            "{file}: {skipped}"
        );
    }
}

#[test]
fn korean_names_read_alike_from_windows_and_macos() {
    let mut class = zip(&[
        ("class/NAME.pdf", b"x"),
        (
            "class/\u{110b}\u{1175}\u{1109}\u{116e}.zip",
            &zip(&[("..\\..\\a.py", b""), ("b.py", b"")]),
        ),
    ]);
    // The writer takes only UTF-8, so the CP949 for 김철 goes in afterwards.
    while let Some(at) = class.windows(4).position(|it| it == b"NAME") {
        class[at..at + 4].copy_from_slice(b"\xb1\xe8\xc3\xb6");
    }
    let class = folder(&[("all.zip", &class)]);
    assert_rows(
        &check(class.path(), &["all.zip", "--json"]),
        &[
            "all.zip/class/김철.pdf: it is not a source",
            "all.zip/class/이수.zip/a.py: ",
            "all.zip/class/이수.zip/b.py: ",
        ],
    );
    assert_eq!(fs::read_dir(class.path()).unwrap().count(), 1);
}

#[test]
fn archives_past_a_limit_get_a_row_that_names_it() {
    let nested = (0..4).fold(RIGHT.to_vec(), |inner, depth| {
        zip(&[(if depth == 0 { "a.rs" } else { "z.zip" }, &inner)])
    });
    let names: Vec<String> = (0..20_001).map(|number| format!("{number}/")).collect();
    let many: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    let class = folder(&[
        ("c/deep.zip", &zip(&[(&("d/".repeat(99) + "a.rs"), RIGHT)])),
        ("c/huge.zip", &zip(&[("a.py", &vec![b'#'; 3 << 20])])),
        ("c/many.zip", &zip(&many)),
        ("c/nested.zip", &nested),
    ]);
    let run = check(class.path(), &["c", "--json"]);
    for (row, limit) in rows(&run)
        .iter()
        .zip(["64 deep", "512 KiB", "20000 files", "3 deep"])
    {
        assert!(row.contains(limit), "{row}");
    }
    assert_eq!((run.code, rows(&run).len()), (Some(2), 4));
}

#[test]
fn a_tutor_gets_a_tally_a_gradebook_and_a_page_for_each_student() {
    let turns_back = str::from_utf8(RIGHT)
        .unwrap()
        .replace("(d + 3) % 4", "(d + 2) % 4");
    let class = folder(&[
        ("c/=1+1.rs", RIGHT),
        ("c/kimchi.rs", turns_back.as_bytes()),
        ("c/leek/main.rs", turns_back.as_bytes()),
        ("c/parsley.rs", BROKEN),
        ("c/radish.rs", BROKEN),
        ("c/yam/", b""),
    ]);
    let run = check(
        class.path(),
        &[
            "c",
            "--csv",
            "c/g.csv",
            "--feedback",
            "c/pages",
            "--report",
            "r.html",
        ],
    );
    let read = |name: &str| fs::read_to_string(class.path().join(name)).unwrap();
    assert_eq!(run.code, Some(2), "{run:?}");
    assert!(
        run.stdout.contains("1 of 6 accepted") && run.stdout.contains("kimchi.rs, leek"),
        "{}",
        run.stdout
    );
    assert!(read("r.html").contains("it is empty"));

    let csv = read("c/g.csv");
    assert!(csv.starts_with("\u{feff}source,verdict,finding,line,") && csv.ends_with("\r\n"));
    let rows: Vec<_> = csv::Reader::from_reader(csv.as_bytes())
        .into_records()
        .map(Result::unwrap)
        .collect();
    let column = |at| rows.iter().map(|row| &row[at]).collect::<Vec<&str>>();
    assert_eq!(
        column(1),
        [
            "accepted",
            "wrong-answer",
            "wrong-answer",
            "compile-error",
            "compile-error",
            "not-judged"
        ]
    );
    assert_eq!(column(4)[0], "'=1+1.rs");
    assert!(!column(8)[1].is_empty() && !run.stdout.contains(column(8)[1]));
    assert_eq!(column(10)[2], "leek-jusawi.html");
    let shares = column(7);
    assert_eq!([shares[0], shares[3], shares[5]], ["1.000", "0.000", ""]);
    assert!((0.001..0.999).contains(&shares[1].parse::<f64>().unwrap()));

    let students = ["kimchi_rs", "leek", "parsley_rs", "radish_rs", "yam"];
    for student in students {
        let page = read(&format!("c/pages/{student}-jusawi.html"));
        for other in students {
            assert_eq!(
                page.contains(other.trim_end_matches("_rs")),
                other == student,
                "{other} in {student}"
            );
        }
    }
}
