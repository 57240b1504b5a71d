//! Checking Python's syntax, and finding the interpreter behind a launcher or a shim.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use super::builder::{BuildResult, Builder};
use super::find::Tool;
use super::launch::{Launch, Runtime};
use crate::exec::Error;

const OPTIONS: [&str; 4] = ["-X", "utf8", "-W", "ignore"];
const CHECKER: &str = "jusawi_check_syntax.py";

/// The real interpreter behind each command that has been asked.
static RESOLVED: Mutex<BTreeMap<PathBuf, PathBuf>> = Mutex::new(BTreeMap::new());

/// A candidate that does not say where it is, as Python 2 and the Microsoft Store's stub do not,
/// is passed over.
pub(super) fn build(builder: &Builder, tool: &Tool) -> Result<BuildResult, Error> {
    let resolved = || RESOLVED.lock().unwrap_or_else(PoisonError::into_inner);
    builder.write(CHECKER, include_str!("check_syntax.py"))?;
    for candidate in tool.candidates()? {
        let mut command = Command::new(resolved().get(&candidate).unwrap_or(&candidate));
        let mut run =
            builder.run_tool(command.args(OPTIONS).args(["-S", CHECKER, builder.file]))?;
        let answer = run.output.split_once("interpreter: ");
        let Some((path, errors)) = answer.and_then(|(_, rest)| rest.split_once('\n')) else {
            continue;
        };
        let python = PathBuf::from(path);
        run.output = errors.to_owned();
        if !python.is_file() {
            continue;
        }
        resolved().insert(candidate, python.clone());
        let script = format!("../{}", builder.file);
        let mut launch = Launch::new(python, &[&OPTIONS[..], &[&script]].concat());
        let options = OPTIONS.map(String::from).into();
        launch.runtime = Runtime::Python { options, script };
        return builder.outcome(&run, launch);
    }
    Err(tool.missing().into())
}
