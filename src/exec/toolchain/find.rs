//! Finding the user's own compilers and interpreters.

use std::env;
use std::path::{Path, PathBuf};

use crate::terminal::shown;
use crate::text::{Text, text};

pub(super) struct Tool {
    /// Its usual names on PATH, the best first.
    names: &'static [&'static str],
    /// The environment variable that points to it instead.
    variable: &'static str,
    install: Install,
}

struct Install {
    linux: &'static str,
    macos: &'static str,
    windows: &'static str,
}

const COMPILER_SUITE: Install = Install {
    linux: "sudo apt install g++",
    macos: "xcode-select --install",
    windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
};

const JDK: Install = Install {
    linux: "sudo apt install default-jdk",
    macos: "brew install --cask temurin",
    windows: "winget install EclipseAdoptium.Temurin.17.JDK",
};

const fn website(address: &'static str) -> Install {
    Install {
        linux: address,
        macos: address,
        windows: address,
    }
}

pub(super) const C: Tool = Tool {
    names: &["gcc", "clang", "cc"],
    variable: "JUSAWI_CC",
    install: COMPILER_SUITE,
};
pub(super) const CPP: Tool = Tool {
    names: &["g++", "clang++", "c++"],
    variable: "JUSAWI_CXX",
    install: COMPILER_SUITE,
};
pub(super) const JAVAC: Tool = Tool {
    names: &["javac"],
    variable: "JUSAWI_JAVAC",
    install: JDK,
};
pub(super) const JAVA: Tool = Tool {
    names: &["java"],
    variable: "JUSAWI_JAVA",
    install: JDK,
};
pub(super) const KOTLINC: Tool = Tool {
    names: &["kotlinc", "kotlinc-jvm"],
    variable: "JUSAWI_KOTLINC",
    install: website("https://kotlinlang.org/docs/command-line.html"),
};
pub(super) const PYTHON: Tool = Tool {
    names: if cfg!(windows) {
        &["py", "python", "python3"]
    } else {
        &["python3", "python"]
    },
    variable: "JUSAWI_PYTHON",
    install: Install {
        linux: "sudo apt install python3",
        macos: "brew install python",
        windows: "winget install Python.Python.3.12",
    },
};
pub(super) const PYPY: Tool = Tool {
    names: &["pypy3", "pypy"],
    variable: "JUSAWI_PYPY",
    install: Install {
        linux: "sudo apt install pypy3",
        ..website("https://pypy.org")
    },
};
pub(super) const NODE: Tool = Tool {
    names: &["node", "nodejs"],
    variable: "JUSAWI_NODE",
    install: website("https://nodejs.org"),
};
pub(super) const RUSTC: Tool = Tool {
    names: &["rustc"],
    variable: "JUSAWI_RUSTC",
    install: website("https://rustup.rs"),
};

impl Tool {
    /// What the user's variable points to, if it is set.
    fn chosen(&self) -> Result<Option<PathBuf>, Text> {
        let variable = self.variable;
        let Some(value) = env::var_os(variable).filter(|value| !value.is_empty()) else {
            return Ok(None);
        };
        let name = shown(Path::new(&value));
        executable(Path::new(&value)).map(Some).ok_or_else(|| {
            text!(
                "{variable} is set to {name}, which is not a program that can be run",
                "{variable}의 값({name})은 실행할 수 있는 프로그램이 아닙니다"
            )
        })
    }

    /// Every installed one, the best first.
    pub(super) fn candidates(&self) -> Result<Vec<PathBuf>, Text> {
        if let Some(chosen) = self.chosen()? {
            return Ok(vec![chosen]);
        }
        let on_path = self.names.iter().map(PathBuf::from);
        let in_jdk =
            env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin").join(self.names[0]));
        Ok(on_path
            .chain(in_jdk)
            .filter_map(|path| executable(&path))
            .collect())
    }

    pub(super) fn find(&self) -> Result<PathBuf, Text> {
        let best = self.candidates()?.into_iter().next();
        best.ok_or_else(|| self.missing())
    }

    /// The one in the same folder as `partner`: an older `java` often comes first on PATH.
    pub(super) fn find_beside(&self, partner: &Path) -> Result<PathBuf, Text> {
        let partner = match partner.is_symlink() {
            true => partner.canonicalize().unwrap_or_default(),
            false => partner.to_owned(),
        };
        let beside = || executable(&partner.with_file_name(self.names[0]));
        self.chosen()?
            .or_else(beside)
            .map_or_else(|| self.find(), Ok)
    }

    pub(super) fn is_chosen(&self) -> bool {
        self.chosen().is_ok_and(|chosen| chosen.is_some())
    }

    pub(super) fn how_to_install(&self) -> Text {
        let how = if cfg!(windows) {
            self.install.windows
        } else if cfg!(target_os = "macos") {
            self.install.macos
        } else {
            self.install.linux
        };
        Text::fixed(how, how)
    }

    pub(super) fn missing(&self) -> Text {
        let (name, variable) = (self.names[0], self.variable);
        text!(
                   "{name} was not found. Install it ({how}), or set {variable} to its path",
                   "{name} 명령을 찾을 수 없습니다. 설치하거나({how}) 환경 변수 {variable}에 경로를 지정하세요";
        how = self.how_to_install()
               )
    }
}

/// The full path of a program given by name or by path.
pub(crate) fn executable(program: &Path) -> Option<PathBuf> {
    std::path::absolute(which::which(program).ok()?).ok()
}
