//! The worker of a C or C++ program is the program itself, with a library of ours loaded into it.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::Path;
use std::process::Command;

use super::compile::compile_in;

/// Loads the library, and looks up every symbol once instead of in each run.
pub(in crate::exec) fn environment() -> Vec<(&'static str, OsString)> {
    vec![
        ("LD_PRELOAD", "../worker.so".into()),
        ("LD_BIND_NOW", "1".into()),
    ]
}

/// Builds the library in `root`.
pub(super) fn install(compiler: &Path, root: &Path) -> io::Result<()> {
    fs::write(root.join("worker.c"), include_str!("native.c"))?;
    let arguments = ["-shared", "-fPIC", "-x", "c", "worker.c", "-o", "worker.so"];
    compile_in(root, Command::new(compiler).args(arguments))
}
