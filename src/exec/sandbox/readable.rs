//! What a confined process may read: the system, and the toolchain wherever it is installed.

use std::env;
use std::path::{Path, PathBuf};

const SYSTEM: [&str; 17] = [
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/usr",
    "/etc",
    "/proc",
    "/sys",
    "/snap",
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew",
    "/dev/null",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];
/// The only folders that may be read under a prefix that also holds the user's own files.
const PARTS: [&str; 5] = ["bin", "lib", "lib64", "libexec", "include"];

pub(super) fn system() -> impl Iterator<Item = PathBuf> {
    let headers = dirs::cache_dir().map(|cache| cache.join("jusawi").join("headers"));
    SYSTEM.into_iter().map(PathBuf::from).chain(headers)
}

/// The installation that `tool` belongs to, and those that it is known to hand its work to.
pub(super) fn toolchain(tool: &Path) -> Vec<PathBuf> {
    let name = tool.file_name().unwrap_or_default().to_string_lossy();
    let variable = |name| {
        env::var_os(name)
            .map(PathBuf::from)
            .filter(|it| it.is_absolute())
    };
    let mut paths = installation(tool);
    if name.starts_with("kotlinc") {
        let in_home = variable("JAVA_HOME").map(|home| home.join("bin/java"));
        let javas = in_home.into_iter().chain(which::which("java"));
        paths.extend(javas.flat_map(|java| installation(&java)));
    } else if name == "rustc" {
        paths.extend(variable("RUSTUP_HOME").or_else(|| Some(dirs::home_dir()?.join(".rustup"))));
    }
    paths
}

fn installation(tool: &Path) -> Vec<PathBuf> {
    let home = dirs::home_dir().unwrap_or_default();
    // A prefix that contains any of these is no toolchain's alone.
    let private = [
        home.join(".local"),
        home.join(".cargo"),
        env::temp_dir(),
        env::current_dir().unwrap_or_default(),
    ];
    let spellings = [Some(tool.to_owned()), tool.canonicalize().ok()];
    spellings
        .into_iter()
        .flatten()
        .flat_map(|tool| around(tool, &private))
        .collect()
}

fn around(tool: PathBuf, private: &[PathBuf]) -> Vec<PathBuf> {
    let folder = tool
        .parent()
        .filter(|it| it.ends_with("bin") || it.ends_with("shims"));
    // A package of conda's uses libraries from all over its environment.
    let conda = tool.ancestors().find(|it| it.join("conda-meta").is_dir());
    match conda.or(folder.and_then(Path::parent)) {
        None => vec![tool],
        Some(prefix) if private.iter().any(|it| it.starts_with(prefix)) => {
            PARTS.map(|part| prefix.join(part)).into()
        }
        Some(prefix) => vec![prefix.to_owned()],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_toolchain_at_home_does_not_open_the_home_folder() {
        let readable = |tool: &str, file: &str| {
            let paths = around(tool.into(), &["/home/t/.local".into()]);
            paths.iter().any(|path| Path::new(file).starts_with(path))
        };
        assert!(readable(
            "/home/t/.pyenv/shims/python3",
            "/home/t/.pyenv/versions/3/lib/os.py"
        ));
        assert!(readable(
            "/home/t/.local/bin/g++",
            "/home/t/.local/include/vector"
        ));
        assert!(!readable(
            "/home/t/.local/bin/g++",
            "/home/t/.local/share/keyrings/login"
        ));
        assert!(!readable("/home/t/bin/g++", "/home/t/grades.csv"));
        assert!(!readable("/home/t/class/g++", "/home/t/class/kim.cpp"));
    }
}
