//! Building the watched copy of a program.

use std::collections::HashSet;

use crate::exec::program::Executable;
use crate::exec::{Built, CONTROL_FILE, Error, Profile, TRACE_FILE, Workspace};
use crate::puzzle::roles::{Locatable, Model};
use crate::source::Source;
use crate::source::watch::{Detail, Files, Site, watch};

/// Each build after the first leaves alone the lines at which the one before failed.
const MAX_BUILDS: usize = 3;

pub(crate) struct WatchedBuild {
    pub(super) sites: Vec<Site>,
    pub(super) program: Executable,
}

impl WatchedBuild {
    /// `None` if the source cannot be watched.
    pub(crate) fn new(
        puzzle: impl Locatable,
        workspace: &Workspace,
        source: &Source,
    ) -> Result<Option<Self>, Error> {
        let detail = match puzzle.model() {
            Model::Simulation(_) => Detail::Values,
            Model::Search(_) => Detail::Search,
        };
        let files = Files {
            control: CONTROL_FILE,
            trace: TRACE_FILE,
        };
        let mut left_alone = HashSet::new();
        for _ in 0..MAX_BUILDS {
            let Some(instrumented) = watch(source, detail, &files, &left_alone) else {
                break;
            };
            let output = match workspace.build(&instrumented.copy, Profile::Watched)? {
                Built::Failed(output) => output,
                Built::Ready(program) => {
                    let sites = instrumented.sites;
                    return Ok(Some(Self { sites, program }));
                }
            };
            let before = left_alone.len();
            let lines = output.error_lines.iter();
            left_alone.extend(lines.filter_map(|&line| instrumented.copy.user_line_of_line(line)));
            if left_alone.len() == before {
                break;
            }
        }
        Ok(None)
    }
}
