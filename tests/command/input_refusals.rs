//! Bad input gets exit 2, no answer, and a message with its place and cause.

use crate::common::jusawi;

#[track_caller]
fn assert_refused(arguments: &[&str], cases: &[(&str, &str)]) {
    for (input, message) in cases {
        let run = jusawi(arguments, input);
        assert!(run.refusal().contains(message), "{input:?}: {run:?}");
        let korean = jusawi(&[arguments, &["--lang", "ko"]].concat(), input);
        assert!(
            korean.refusal().contains("번째 줄") && !korean.stderr.contains("expected"),
            "{korean:?}"
        );
    }
}

#[test]
fn rows_of_the_wrong_length_or_number() {
    assert_refused(
        &["solve", "roll"],
        &[
            (
                "2 3 1\n1 2\n3 4 5 6\n",
                "line 2, column 4: row 1 has 2 cells, expected 3",
            ),
            (
                "2 3 1\n1 2 3 4\n5 6\n",
                "line 2, column 7: row 1 has 4 cells, expected 3",
            ),
            (
                "2 3 1\n123\n4567\n",
                "line 3, column 4: row 2 has 4 cells, expected 3",
            ),
            (
                "2 4 1\n123\n45678\n",
                "line 2, column 4: row 1 has 3 cells, expected 4",
            ),
            (
                "2 2 1\n[[1, 2, 3], [4]]\n",
                "line 2, column 9: row 1 has 3 cells, expected 2",
            ),
            (
                "2 2 1\n1 2 3 4\n",
                "line 2, column 5: row 1 has 4 cells, expected 2",
            ),
            (
                "3 2 1\n1 2\n3 4\n",
                "line 4, column 1: the input ends after 2 of the header's 3 rows",
            ),
            (
                "2 2 1\n1 2\n3 4\n5 6\n",
                "line 4, column 1: found more numbers",
            ),
            ("2 2 1\n1 2\n3 4\n2 2 1\n1 2\n3 4\n", "--batch"),
            (
                "2 2 1 1 2 3\n",
                "line 1, column 12: the line has 3 cells after the header",
            ),
            (
                "2 2 1 1 2 3 4 5\n",
                "line 1, column 15: the line has 5 cells after the header, expected 4",
            ),
            (
                "2 2 1 1 2\n3 4\n",
                "line 1, column 10: the line has 2 cells after the header",
            ),
            (
                "2 3 1 123 45 6\n",
                "line 1, column 13: row 2 has 2 cells, expected 3",
            ),
            (
                "2 2 1 12 345\n",
                "line 1, column 12: row 2 has more than 2 cells",
            ),
        ],
    );
}

#[test]
fn values_out_of_range() {
    assert_refused(
        &["solve", "roll"],
        &[
            (
                "2 2 1\n1 0\n1 1\n",
                "line 2, column 3: found 0, expected a cell's value from 1 to 9",
            ),
            ("2 3 1\n1 12\n1 1 1\n", "line 2, column 3: found 12,"),
            ("2 3 1\n12 1\n1 1 1\n", "line 2, column 1: found 12,"),
            ("2 2 1\n10\n1 1\n", "line 2, column 2: found 0,"),
            (
                "2 1 1\n1\n1\n",
                "line 1, column 3: found 1, expected a width M from 2",
            ),
            (
                "1 2 1\n1 1\n",
                "line 1, column 1: found 1, expected a height N from 2",
            ),
            ("0 0 0\n", "line 1, column 1: found 0,"),
            (
                "2 2 1000000000000000001\n1 1\n1 1\n",
                "line 1, column 5: found 1000000000000000001,",
            ),
            (
                "2 2 18446744073709551617\n1 1\n1 1\n",
                "line 1, column 5: found 18446744073709551617,",
            ),
            (
                "20001 20000 1\n",
                "has 400020000 cells, expected at most 400000000",
            ),
        ],
    );
}

#[test]
fn signs_fractions_and_words() {
    assert_refused(
        &["solve", "roll"],
        &[
            (
                "2 2 -1\n1 1\n1 1\n",
                "line 1, column 5: found \"-1\", expected a whole number without a sign",
            ),
            ("+2 2 1\n1 1\n1 1\n", "line 1, column 1: found \"+2\""),
            (
                "2 2 1\n1 1.0\n1 1\n",
                "line 2, column 3: found \"1.0\", expected a whole number, not a fraction",
            ),
            ("2 2 1\n1/2\n1 1\n", "line 2, column 1: found \"1/2\""),
            ("2 2 1e3\n1 1\n1 1\n", "line 1, column 5: found \"1e3\""),
            ("2 2 1,000\n1 1\n1 1\n", "line 1, column 5: found \"1,000\""),
            ("2 2,000\n1 1\n1 1\n", "line 1, column 3: found \"2,000\""),
            (
                "2 2 1\n1\u{3000}일\n1 1\n",
                "line 2, column 3: found \"일\"",
            ),
            (
                "2 2 1\r\n1 1\r\n1 1\r\n끝\r\n",
                "line 4, column 1: found \"끝\", expected the end of the input",
            ),
            (
                "2 2 1\n1 1 // top\n1 1\n",
                "line 2, column 5: found \"//\", expected the end of the line",
            ),
            ("20 20 1,500\n1 1\n", "line 1, column 7: found \"1,500\""),
            // Were the header skipped as a title, the rest would be a case.
            ("3 3 x\n2 2 1\n1 1\n1 1\n", "line 1, column 5: found \"x\""),
            ("2 2 1\n1 a\u{202e}b\n", r"a\u{202e}b"),
        ],
    );
}

#[test]
fn the_other_sites_header_is_named_and_never_assumed() {
    assert_refused(
        &["solve", "roll"],
        &[
            ("2 3\n5 4\n1 5\n", "add --site codetree"),
            ("2 3 5 4 1 5\n", "line 1, column 12"),
            ("1\n2 2 1\n1 1\n1 1\n", "count of test cases"),
            ("5 3 4 5 2 1 4 3 2 5\n", "the puzzle is yut"),
        ],
    );
    assert_refused(
        &["solve", "roll", "--site", "codetree"],
        &[
            ("2 2 3\n5 4\n1 5\n", "leave out --site codetree"),
            ("2 3\n5 7\n1 5\n", "line 2, column 3: found 7,"),
        ],
    );
}

#[test]
fn games() {
    assert_refused(
        &["solve", "yut"],
        &[
            (
                "1 2 3 4 5 1 2 3 4\n",
                "line 1, column 18: found 9 rolls, expected 10",
            ),
            (
                "1 2 3 4 5 1 2 3 4 5 1\n",
                "line 1, column 21: found 11 rolls, expected 10",
            ),
            ("123451234\n", "line 1, column 10: found 9 rolls"),
            ("12345123451\n", "line 1, column 11: found 11 rolls"),
            (
                "1 2 3 4 5 1 2 3 45\n",
                "line 1, column 17: found 45, expected a roll from 1 to 5",
            ),
            ("1 2 3 4 5 1 2 3 4 6\n", "line 1, column 19: found 6,"),
            ("1 2 3 4 5 1 2 3 4 x\n", "line 1, column 19: found \"x\""),
            ("12345x2345\n", "line 1, column 1: found \"12345x2345\""),
            // Ten numbers in all, but the first is a count.
            ("1\n1 2 3 4 5 1 2 3 4\n", "line 1, column 2: found 1 roll,"),
            ("1 2 3 4 5 1 2 3 4 5\n1 2 3 4 5 1 2 3 4 5\n", "--batch"),
        ],
    );
}

#[test]
fn nothing_and_binary_data() {
    for puzzle in ["roll", "yut"] {
        assert_refused(
            &["solve", puzzle],
            &[
                ("", "line 1, column 1: the input is empty"),
                ("\u{feff} \r\n", "line 2, column 1: the input is empty"),
                ("예제 입력 1\n", "the input is empty"),
                ("PK\u{3}\u{4}", "line 1, column 3: found binary data"),
                (
                    "2 2 \u{1b}[2J",
                    "line 1, column 5: found binary data (byte 0x1B)",
                ),
            ],
        );
        let image = jusawi(&["solve", puzzle], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
        assert!(
            image.refusal().starts_with("error: ") && image.stderr.contains("binary"),
            "{image:?}"
        );
    }
}

#[test]
fn files_that_cannot_be_read() {
    assert!(
        jusawi(&["solve", "yut", "no-such.txt"], "")
            .refusal()
            .contains("no-such.txt: cannot be read: no such file")
    );
    assert!(
        jusawi(&["solve", "yut", "src"], "")
            .refusal()
            .contains("src: cannot be read: it is a folder")
    );
}

/// A run that kept what it read, or trusted a header, would pass the cap or never end.
#[test]
#[cfg(target_os = "linux")]
fn endless_and_boastful_inputs_under_a_memory_cap() {
    let digits = "7".repeat(5000);
    for (puzzle, source, message) in [
        (
            "roll",
            r"printf '20000 20000 1\n1 2 3\n'",
            "row 1 has 3 cells, expected 20000",
        ),
        ("roll", r"printf '200000000 2 1\n1 2\n'", "ends after 1 of"),
        ("roll", &format!("echo 2 2 {digits}"), "more than 30 digits"),
        (
            "roll",
            &format!("echo 2 2 1; echo 1 {digits}"),
            "more than 30 digits",
        ),
        ("roll", r"yes 7 | tr -d '\n'", "more than 30 digits"),
        ("roll", r"yes 7 | tr '\n' ' '", "more than 49 cells"),
        (
            "roll",
            r"echo 2 2 1; yes 7 | tr -d '\n'",
            "more than 2 cells",
        ),
        (
            "roll",
            r"echo 2 200000000 1; yes 7 | tr '\n' ' '",
            "not enough memory",
        ),
        ("roll", r"yes ' ' | tr -d '\n'", "without a number"),
        ("roll", "yes ''", "without a number"),
        ("roll", r"yes '[' | tr -d '\n'", "without a number"),
        ("roll", "yes title", "line 21, column 1"),
        ("roll", r"yes title | tr -d '\n'", "line 1, column 1"),
        ("yut", r"yes 1 | tr -d '\n'", "more than 10 rolls"),
        ("yut", r"yes 1 | tr '\n' ' '", "more than 10 rolls"),
        ("yut", "yes 1", "found more numbers"),
        ("yut", "cat /dev/zero", "binary"),
    ] {
        let script = format!(
            "({source}) 2>/dev/null | (ulimit -v 128000; exec \"$0\" solve {puzzle} --lang en)"
        );
        let mut shell = std::process::Command::new("sh");
        let run = crate::common::run(
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_jusawi")]),
            "",
        );
        assert!(run.refusal().contains(message), "{source}: {run:?}");
    }
}
