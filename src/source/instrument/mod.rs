//! Makes a copy of a program that can be watched and overridden while it runs.
//!
//! The copy calls a small runtime at each [`Site`]. One build serves every experiment, because
//! what to record and what to override is read from a [`Control`] file at the start of each run.

mod c;
mod dialect;
mod expressions;
mod java;
mod protocol;
mod python;
mod scopes;
mod site;
#[cfg(test)]
mod tests;
mod walk;

use std::collections::HashSet;

pub(crate) use protocol::{Control, Event, Force, Guide, Trace, When};
pub(crate) use site::{Detail, Kind, Site, SiteId, Variable};

use super::{Language, Source};
use dialect::Dialect;

/// About 80 KB of code, which has more sites than a trace can number.
const MAX_NODES: usize = 40_000;

pub(crate) struct Instrumented {
    pub(crate) copy: Source,
    pub(crate) sites: Vec<Site>,
}

/// Where the runtime finds its orders, and where it writes.
pub(crate) struct Files {
    pub(crate) control: &'static str,
    pub(crate) trace: &'static str,
}

/// `None` for a language that cannot be watched. The user's lines in `left_alone` get no sites.
pub(crate) fn instrument(
    source: &Source,
    detail: Detail,
    files: &Files,
    left_alone: &HashSet<usize>,
) -> Option<Instrumented> {
    let dialect: &dyn Dialect = match source.language() {
        _ if source.is_opaque() || source.tree().root_node().descendant_count() > MAX_NODES => {
            return None;
        }
        Language::C => &c::C { plus_plus: false },
        Language::Cpp => &c::C { plus_plus: true },
        Language::Java => &java::Java,
        Language::Python | Language::PyPy => &python::Python,
        _ => return None,
    };
    let mut runtime = dialect.runtime(source.tree().root_node(), source.text());
    runtime.text = (runtime.text)
        .replace("@CONTROL@", files.control)
        .replace("@TRACE@", files.trace);
    let (sites, mut edits) = walk::walk(source, dialect, detail, left_alone);
    let before_runtime = edits.partition_point(|edit| edit.range.start < runtime.range.start);
    let place = if runtime.range.start == source.text().len() {
        edits.len()
    } else {
        before_runtime
    };
    edits.insert(place, runtime);
    (sites.len() <= protocol::MAX_SITES).then(|| Instrumented {
        copy: source.edited(&edits),
        sites,
    })
}
