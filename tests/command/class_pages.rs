//! Who gets a row and a page, however a class is laid out.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use zip::CompressionMethod;
use zip::write::SimpleFileOptions;

use crate::class::{RIGHT, check, folder, zip};
use crate::common::Run;

const OUTPUTS: [&str; 6] = [
    "--csv",
    "g.csv",
    "--feedback",
    "pages",
    "--report",
    "r.html",
];

/// The gradebook's rows, each by column.
fn gradebook(folder: &Path) -> Vec<BTreeMap<String, String>> {
    let mut reader = csv::Reader::from_path(folder.join("g.csv")).unwrap();
    let columns = reader.headers().unwrap().clone();
    let row = |row: csv::Result<csv::StringRecord>| {
        let cells = columns.iter().zip(row.as_ref().unwrap());
        cells
            .map(|(column, cell)| (column.to_owned(), cell.replace('\\', "/")))
            .collect()
    };
    reader.records().map(row).collect()
}

/// Checks a zip of `names` by its absolute path, and gives the `student` column. No page may hold
/// that path, or serve two rows. The sources are empty, since no verdict matters here.
#[track_caller]
fn students(archive: &[u8]) -> (Vec<String>, Run) {
    let class = folder(&[("tutors-own/all.zip", archive)]);
    let path = class.path().join("tutors-own/all.zip");
    let run = check(
        class.path(),
        &[&[path.to_str().unwrap()], &OUTPUTS[..]].concat(),
    );
    let rows = gradebook(class.path());
    let pages = rows.iter().map(|it| format!("pages/{}", it["page"]));
    for page in pages.chain(["r.html".to_owned()]) {
        let text = fs::read_to_string(class.path().join(&page)).unwrap();
        assert!(
            !text.contains("tutors-own") && !text.contains("all.zip"),
            "{page}"
        );
    }
    assert_eq!(
        fs::read_dir(class.path().join("pages")).unwrap().count(),
        rows.len()
    );
    (rows.iter().map(|it| it["student"].clone()).collect(), run)
}

fn of_names(names: &str) -> Vec<u8> {
    zip(&names
        .split('|')
        .map(|it| (it, &b""[..]))
        .collect::<Vec<_>>())
}

#[test]
fn nobody_is_merged_or_lost() {
    for (names, expected) in [
        (
            "A/kim/main.py|A/choi.py|A/han/report.pdf|A/oh/|B/yoon/main.py",
            "A/choi.py|A/han|A/kim|A/oh|B/yoon",
        ),
        (
            "hw1/kim.py|hw1/lee.pdf|hw1/park.hwp|hw1/choi/",
            "choi|kim.py|lee.pdf|park.hwp",
        ),
        (
            "index.html|hw1/s1.py|hw1/s2.pdf|hw1/s3.py",
            "s1.py|s2.pdf|s3.py",
        ),
        ("week3/1.py|week3/2.py|week3/3.pdf", "1.py|2.py|3.pdf"),
        ("1-2.py|1-3.py|2-1.pdf", "1-2.py|1-3.py|2-1.pdf"),
        (
            "main.py|main (1).py|과제.hwp",
            "main (1).py|main.py|과제.hwp",
        ),
        ("A/kim.pdf|A/lee.pdf|oh.py", "A/kim.pdf|A/lee.pdf|oh.py"),
        ("src/kim.py|src/lee.py|src/oh.hwp", "kim.py|lee.py|oh.hwp"),
        (
            "hw/main.py|hw/main (1).py|hw/Main.java",
            "Main.java|main (1).py|main.py",
        ),
        ("kim/try1/a.py|kim/try2/a.py|lee/a.py", "kim|kim|lee"),
        (
            "김수/a.py|\u{1100}\u{1175}\u{11b7}\u{1109}\u{116e}/a.py",
            "김수|김수 (2)",
        ),
        (
            "In-ho Kim.txt|Out Lee|.choi.py|han.h|readme_park.py|bin/bin.pdf|20231234.pdf",
            ".choi.py|20231234.pdf|In-ho Kim.txt|Out Lee|bin|han.h|readme_park.py",
        ),
    ] {
        assert_eq!(students(&of_names(names)).0.join("|"), expected);
    }
}

#[test]
fn a_project_is_one_row_and_the_rest_of_it_is_listed() {
    let (students, run) = students(&of_names(
        "kim/P1/P1.sln|kim/P1/P1/소스.cpp|kim/P1/P1/pch.h|kim/P1/x64/Debug/P1.tlog/link.tlog|\
        kim/kim_보고서.hwp|lee/src/Main.java|lee/src/test/|lee/bin/Main.class|lee/.classpath|lee/lib/x.jar|\
        oh/main.cpp|oh/board.h|oh/main.dSYM/Info.plist|park/main.py|park/env/pyvenv.cfg|park/env/six.py",
    ));
    assert_eq!(students, ["kim", "lee", "oh", "park"]);
    let listed = run.stderr.replace('\\', "/");
    for skipped in [
        "P1.sln",
        "pch.h",
        "P1/x64",
        "kim_보고서.hwp",
        "src/test",
        "lee/bin",
        ".classpath",
    ] {
        assert!(
            listed.contains(&format!("{skipped}\n")),
            "{skipped}: {listed}"
        );
    }
}

#[test]
fn two_entries_of_one_name_are_two_students() {
    let mut archive = of_names("kim.py|KIM.py|lee.py");
    // The writer refuses a name twice.
    while let Some(at) = archive.windows(3).position(|it| it == b"KIM") {
        archive[at..at + 3].copy_from_slice(b"kim");
    }
    assert_eq!(students(&archive).0, ["kim.py", "kim.py (2)", "lee.py"]);
}

#[test]
fn files_from_different_folders_are_named_without_them() {
    let class = folder(&[
        ("mail/2026/kim.py", b""),
        ("usb/lee/main.py", b""),
        ("chat/kim.py", b""),
    ]);
    let sources = ["mail/2026/kim.py", "usb/lee/main.py", "chat/kim.py"];
    check(class.path(), &[&sources, &OUTPUTS[..]].concat());
    let pages = gradebook(class.path())
        .into_iter()
        .map(|row| row["page"].clone());
    assert!(pages.eq(["kim_py", "lee", "kim_py (2)"].map(|it| format!("{it}-jusawi.html"))));
}

#[test]
fn feedback_costs_no_student_their_row_and_no_file_its_contents() {
    let class = folder(&[
        ("c/kim/a.py", b""),
        ("c/lee.py", b""),
        ("mine/kim-jusawi.html", b"notes"),
    ]);
    for _ in 0..2 {
        check(
            class.path(),
            &["c", "--feedback", "c/kim", "--csv", "g.csv"],
        );
        assert_eq!(gradebook(class.path()).len(), 2);
    }
    let refused = check(class.path(), &["c", "--feedback", "mine"]);
    assert!(refused.refusal().contains("not a page that jusawi wrote"));
    assert_eq!(
        fs::read(class.path().join("mine/kim-jusawi.html")).unwrap(),
        b"notes"
    );
}

#[test]
fn bzip2_and_deflate64_are_read_and_another_method_is_named() {
    const METHOD_AT: [(&[u8], usize); 2] = [(b"PK\x03\x04", 8), (b"PK\x01\x02", 10)];
    // Deflate64 reads what plain deflate wrote, as long as that repeats nothing of 258 bytes.
    let archive = |written, marked: u8| {
        let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
        writer
            .start_file(
                "a.rs",
                SimpleFileOptions::default().compression_method(written),
            )
            .unwrap();
        writer.write_all(RIGHT).unwrap();
        let mut bytes = writer.finish().unwrap().into_inner();
        for (header, offset) in METHOD_AT {
            let at = bytes.windows(4).position(|it| it == header).unwrap();
            bytes[at + offset] = marked;
        }
        bytes
    };
    let class = folder(&[
        ("c/bzip2.zip", &archive(CompressionMethod::Bzip2, 12)),
        ("c/deflate64.zip", &archive(CompressionMethod::Deflated, 9)),
        ("c/lzma.zip", &archive(CompressionMethod::Stored, 14)),
    ]);
    check(class.path(), &["c", "--runs", "1", "--csv", "g.csv"]);
    let rows = gradebook(class.path());
    assert!(
        rows.iter()
            .map(|it| &it["verdict"])
            .eq(["accepted", "accepted", "not-judged"])
    );
    assert!(rows[2]["finding"].contains("LZMA"));
}
