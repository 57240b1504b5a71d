//! Adds to the default test cases, after a change to a catalogue of mistakes.
//!
//! `cargo run --release --features choose-cases --example choose_cases -- roll` (or `yut`, or
//! `yut-opening`).

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let files = match env::args().nth(1).as_deref() {
        Some("roll") => jusawi::cover::roll(),
        Some("yut") => jusawi::cover::yut(),
        Some("yut-opening") => jusawi::cover::yut_opening(),
        _ => return Err("name the cases: roll, yut or yut-opening".into()),
    };
    for file in files {
        fs::write(
            Path::new(env!("CARGO_MANIFEST_DIR")).join(file.path),
            &file.contents,
        )?;
        println!("{}: {} lines", file.path, file.contents.lines().count());
    }
    Ok(())
}
