//! The workers of one workspace: started when first needed, and kept between runs.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use super::{jvm, native};
use crate::exec::limits::{Limits, MEGABYTE};
use crate::exec::run_folder::RunFolder;
use crate::exec::runner::{self, Reply, Server};
use crate::exec::sandbox::{Purpose, Sandbox};

/// `off` makes every run cold. `no-fork` makes Python's workers do as they must on Windows.
const SWITCH: &str = "JUSAWI_WARM";
const START_LIMITS: Limits = Limits {
    time: Duration::from_secs(10),
    memory: 1024 * MEGABYTE,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::exec) enum WorkerKind {
    Jvm,
    /// A JVM that only compiles.
    Javac,
    /// Runs of our own copies take turns in one process, which costs a fraction of a fork.
    Python {
        for_copies: bool,
        /// Those that the program begins by importing. No other may be loaded ahead of it.
        modules: Vec<String>,
    },
    /// It serves one build only.
    Native {
        compiler: PathBuf,
    },
}

impl WorkerKind {
    /// How far a worker's CPU time may run ahead of the program's. A JVM also compiles and collects.
    pub(super) fn grace(&self) -> Duration {
        Duration::from_millis(match self {
            Self::Jvm | Self::Javac => 1000,
            Self::Python { .. } | Self::Native { .. } => 50,
        })
    }
}

/// How to start a worker. Builds with the same recipe share their workers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::exec) struct Recipe {
    pub(in crate::exec) kind: WorkerKind,
    pub(in crate::exec) program: PathBuf,
    pub(in crate::exec) options: Vec<String>,
    pub(in crate::exec) environment: Vec<(&'static str, OsString)>,
    /// An interpreter keeps its seed for life.
    pub(in crate::exec) hash_seed: u32,
}

pub(super) struct Worker {
    pub(super) server: Server,
    /// Its current folder for life, since a JVM cannot change that.
    pub(super) folder: RunFolder,
    /// Its first run also loads the parts of the library that the program uses.
    pub(super) has_run: bool,
    recipe: Recipe,
}

pub(in crate::exec) struct Workers {
    root: PathBuf,
    sandbox: Arc<Sandbox>,
    forks: bool,
    is_off: bool,
    started: AtomicUsize,
    idle: Mutex<Vec<Worker>>,
    /// Whether the worker's own program could be put in `root`.
    has_jvm_worker: OnceLock<bool>,
    has_python_worker: OnceLock<bool>,
    has_native_worker: OnceLock<bool>,
}

impl Workers {
    pub(in crate::exec) fn inside(root: &Path, sandbox: &Arc<Sandbox>) -> Self {
        Self::with_switch(root, sandbox, &env::var(SWITCH).unwrap_or_default())
    }

    pub(in crate::exec) fn with_switch(root: &Path, sandbox: &Arc<Sandbox>, switch: &str) -> Self {
        Self {
            root: root.to_owned(),
            sandbox: Arc::clone(sandbox),
            forks: cfg!(unix) && switch != "no-fork",
            is_off: switch == "off",
            started: AtomicUsize::new(0),
            idle: Mutex::default(),
            has_jvm_worker: OnceLock::new(),
            has_python_worker: OnceLock::new(),
            has_native_worker: OnceLock::new(),
        }
    }

    /// Ends the workers that are between runs.
    pub(in crate::exec) fn stop(&self) {
        self.idle().clear();
    }

    /// Ends the workers of a build that will not be run again.
    pub(super) fn dismiss(&self, recipe: &Recipe) {
        self.idle().retain(|worker| worker.recipe != *recipe);
    }

    /// An idle worker or a new one; `None` if none can be started.
    pub(super) fn take(&self, recipe: &Recipe) -> io::Result<Option<Worker>> {
        let mut idle = self.idle();
        if let Some(at) = idle.iter().rposition(|worker| worker.recipe == *recipe) {
            return Ok(Some(idle.remove(at)));
        }
        drop(idle);
        match self.arguments(recipe) {
            Some(arguments) => self.start(recipe, arguments),
            None => Ok(None),
        }
    }

    pub(super) fn give_back(&self, mut worker: Worker) {
        worker.has_run = true;
        if worker.folder.clear().is_ok() {
            self.idle().push(worker);
        }
    }

    /// Puts the worker's own program in place, and gives the arguments that start it.
    fn arguments(&self, recipe: &Recipe) -> Option<&'static [&'static str]> {
        if self.is_off {
            return None;
        }
        let (is_in_place, arguments): (_, &[&str]) = match &recipe.kind {
            WorkerKind::Jvm | WorkerKind::Javac => {
                let install = || jvm::install(&recipe.program, &self.root).is_ok();
                (self.has_jvm_worker.get_or_init(install), jvm::ARGUMENTS)
            }
            WorkerKind::Python { for_copies, .. } => {
                let install =
                    || fs::write(self.root.join("worker.py"), include_str!("worker.py")).is_ok();
                let arguments = match (self.forks, for_copies) {
                    (true, false) => &["-S", "../worker.py", "fork"],
                    (true, true) => &["-S", "../worker.py", "timer"],
                    (false, _) => &["-S", "../worker.py", "no-fork"],
                };
                (self.has_python_worker.get_or_init(install), arguments)
            }
            WorkerKind::Native { compiler } => {
                let install = || native::install(compiler, &self.root).is_ok();
                (self.has_native_worker.get_or_init(install), &[])
            }
        };
        is_in_place.then_some(arguments)
    }

    fn start(&self, recipe: &Recipe, arguments: &[&str]) -> io::Result<Option<Worker>> {
        let number = self.started.fetch_add(1, Ordering::Relaxed);
        let folder = RunFolder::create(self.root.join(format!("worker{number}")))?;
        let mut command = runner::program_command(&recipe.program, recipe.hash_seed);
        command
            .args(&recipe.options)
            .args(arguments)
            .envs(recipe.environment.iter().cloned())
            .current_dir(&folder.path)
            .stderr(Stdio::null());
        if let WorkerKind::Python { modules, .. } = &recipe.kind {
            command.args(modules);
        }
        match recipe.kind {
            // It writes in the folder of each build in turn.
            WorkerKind::Javac => self
                .sandbox
                .confine(&mut command, Purpose::Build, &[&self.root]),
            _ => self
                .sandbox
                .confine(&mut command, Purpose::Run, &folder.folders()),
        }?;
        let mut server = Server::start(command)?;
        // Its start must not count against the first run's limits.
        let reply = server.ask("ready", START_LIMITS, &[])?;
        let is_ready = matches!(reply, Reply::Line(line) if line == "ready");
        let recipe = recipe.clone();
        Ok(is_ready.then_some(Worker {
            server,
            folder,
            has_run: false,
            recipe,
        }))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Worker>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
