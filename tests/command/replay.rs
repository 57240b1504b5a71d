//! Where `jusawi replay` writes, and what it refuses. `tests/pages/` opens the pages.
#![cfg(feature = "cli")]

use std::fs;

use crate::common::{Run, command, jusawi, run};
use tempfile::{TempDir, tempdir};

const BOARD: &str = "2 2 3\n5 4\n1 5\n";

fn replay_in(folder: &TempDir, options: &[&str], input: &str) -> Run {
    run(
        command()
            .current_dir(folder)
            .args(["replay", "roll"])
            .args(options),
        input,
    )
}

fn board(side: usize, moves: u64, value: impl Fn(usize, usize) -> usize) -> String {
    let row = |row| {
        (0..side)
            .map(|column| format!("{} ", value(row, column)))
            .collect::<String>()
    };
    (0..side).fold(format!("{side} {side} {moves}\n"), |text, index| {
        text + &row(index) + "\n"
    })
}

#[test]
fn a_page_without_a_name_never_replaces_a_file() {
    let folder = tempdir().unwrap();
    let taken = folder.path().join("jusawi-roll.html");
    fs::write(&taken, "mine").unwrap();
    assert_eq!(
        replay_in(&folder, &[], BOARD).success(),
        "jusawi-roll-2.html\n"
    );
    assert_eq!(fs::read_to_string(taken).unwrap(), "mine");
    let page = fs::read_to_string(folder.path().join("jusawi-roll-2.html")).unwrap();
    assert_eq!(page, replay_in(&folder, &["-o", "-"], BOARD).success());
}

#[test]
fn a_named_page_is_replaced_unless_it_is_the_input() {
    let folder = tempdir().unwrap();
    let (input, page) = (
        folder.path().join("입력.txt"),
        folder.path().join("page.html"),
    );
    fs::write(&input, BOARD).unwrap();
    replay_in(&folder, &["입력.txt", "-o", "page.html"], "").success();
    replay_in(
        &folder,
        &["입력.txt", "-o", "page.html", "--lang", "ko"],
        "",
    )
    .success();
    assert!(
        fs::read_to_string(page)
            .unwrap()
            .contains("<html lang=\"ko\">")
    );
    let refused = replay_in(&folder, &["입력.txt", "-o", "./입력.txt"], "");
    assert!(refused.refusal().contains("is an input"));
    assert_eq!(fs::read_to_string(input).unwrap(), BOARD);
}

/// The die's bottom runs 3, 1, 4, 6 along the first row, so it never turns there.
fn straight_road(side: usize, moves: u64) -> String {
    board(side, moves, |_, column| [6, 3, 1, 4][column % 4])
}

#[test]
fn too_much_to_draw_names_the_limit_and_the_way_out() {
    let folder = tempdir().unwrap();
    for (input, limit) in [
        (board(2, 2001, |_, _| 1), "2000 moves"),
        (straight_road(50, 45), "30 rows"),
    ] {
        let refused = replay_in(&folder, &[], &input);
        assert!(
            [limit, "--from", "--to"]
                .iter()
                .all(|word| refused.refusal().contains(word)),
            "{refused:?}"
        );
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
        replay_in(&folder, &["--from", "20", "--to", "40", "-o", "-"], &input).success();
    }
}

#[test]
fn the_judges_largest_input_stays_under_500_kb() {
    let boards = [
        board(20, 1000, |_, _| 9),
        board(20, 1000, |row, column| {
            1 + (row * row + 3 * column + row * column) % 6
        }),
        straight_road(20, 1000),
    ];
    for input in boards {
        for mistake in [
            "marks-when-popped",
            "straight-lines-only",
            "die-spins-on-turn",
        ] {
            let page = jusawi(
                &[
                    "replay",
                    "roll",
                    "--lang",
                    "ko",
                    "-o",
                    "-",
                    "--mistake",
                    mistake,
                ],
                &input,
            );
            assert!(
                page.success().len() < 500_000,
                "{mistake}: {}",
                page.stdout.len()
            );
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn open_hands_the_page_to_the_desktop_or_says_that_it_could_not() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempdir().unwrap();
    let open = || {
        let mut replay = command();
        replay.current_dir(&folder).env("PATH", folder.path());
        run(
            replay.args(["replay", "roll", "-o", "내 판.html", "--open"]),
            BOARD,
        )
    };
    assert!(open().stderr.contains("open 내 판.html yourself"));

    let (launcher, asked) = (folder.path().join("xdg-open"), folder.path().join("asked"));
    fs::write(
        &launcher,
        "#!/bin/sh\nprintf %s \"$1\" >part && /bin/mv part asked\n",
    )
    .unwrap();
    fs::set_permissions(launcher, fs::Permissions::from_mode(0o755)).unwrap();
    assert_eq!(open().stderr, "");
    // The launcher outlives the command.
    let opened = (0..3000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        fs::read_to_string(&asked).ok()
    });
    let page = folder.path().canonicalize().unwrap().join("내 판.html");
    assert_eq!(opened.as_deref(), page.to_str());
}
