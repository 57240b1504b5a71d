//! The JVM's worker is a Java program, so the user's JDK compiles it. The classes are cached.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::Path;
use std::process::Command;

use super::compile::compile_in;

const FOLDER: &str = "jvm-worker";
pub(super) const ARGUMENTS: &[&str] = &[
    // Hot library code would otherwise throw without a stack trace, unlike in a new JVM.
    "-XX:-OmitStackTraceInFastThrow",
    // Each run loads its classes anew, so checking and optimising them at length never pays.
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
    "-XX:TieredStopAtLevel=1",
    "-cp",
    "../jvm-worker",
    "jusawi.Worker",
];
const SOURCES: [(&str, &str); 3] = [
    ("Worker.java", include_str!("java/Worker.java")),
    ("Run.java", include_str!("java/Run.java")),
    ("Loader.java", include_str!("java/Loader.java")),
];

/// Puts the worker's classes below `root`, for the JDK that `java` belongs to.
pub(super) fn install(java: &Path, root: &Path) -> io::Result<()> {
    let folder = root.join(FOLDER);
    let package = folder.join("jusawi");
    fs::create_dir_all(&package)?;
    let java = java.canonicalize()?;
    let mut hasher = DefaultHasher::new();
    (SOURCES, &java, java.metadata()?.modified()?).hash(&mut hasher);
    let name = format!("{FOLDER}-{:016x}", hasher.finish());
    let cached = dirs::cache_dir().map(|cache| cache.join("jusawi").join(name));
    if cached
        .as_ref()
        .is_some_and(|cached| copy_classes(cached, &package).is_ok())
    {
        return Ok(());
    }
    compile(&java.with_file_name("javac"), &folder)?;
    if let Some(cached) = cached {
        // Without a cache, the next check compiles them again.
        let _ = store(&package, &cached);
    }
    Ok(())
}

fn compile(javac: &Path, folder: &Path) -> io::Result<()> {
    for (name, text) in SOURCES {
        fs::write(folder.join(name), text)?;
    }
    let mut command = Command::new(javac.with_extension(std::env::consts::EXE_EXTENSION));
    command
        .args(["-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"])
        // Joining strings the older way spares each worker some 30 ms of its start.
        .args(["-XDstringConcat=inline", "-cp", ".", "-d", "."])
        .args(SOURCES.map(|(name, _)| name));
    compile_in(folder, &mut command)
}

/// The folder appears whole or not at all, since another check may be reading the cache.
fn store(package: &Path, cached: &Path) -> io::Result<()> {
    let cache = cached.parent().unwrap_or(cached);
    fs::create_dir_all(cache)?;
    let draft = tempfile::tempdir_in(cache)?;
    copy_classes(package, draft.path())?;
    fs::rename(draft.path(), cached)
}

fn copy_classes(from: &Path, to: &Path) -> io::Result<()> {
    // A cleaner of caches may have left the folder and taken the files.
    from.join("Worker.class").metadata()?;
    for class in fs::read_dir(from)? {
        let class = class?;
        fs::copy(class.path(), to.join(class.file_name()))?;
    }
    Ok(())
}
