//! The files of a class that get no row.

use super::submission::grouped;
use crate::text::{Text, text};

/// A file, or a folder with all that is in it. Its names are as in [`super::Origin`].
pub(crate) struct Skipped {
    pub(crate) path: String,
    pub(crate) name: String,
    pub(crate) why: Text,
}

impl Skipped {
    /// Each reason, with the files that it holds for.
    pub(crate) fn by_reason(all: &[Self], name: fn(&Self) -> &str) -> Vec<(Text, Vec<String>)> {
        grouped(all.iter().map(|it| (it.why.clone(), name(it))))
    }
}

/// All of them, for a terminal.
pub(crate) fn skipped_files(all: &[Skipped]) -> Text {
    let group = |(why, paths): (Text, Vec<String>)| {
        let paths = paths.join("\n    ");
        text!("  {why}:\n    {paths}", "  {why}:\n    {paths}"; why = why)
    };
    let groups = Skipped::by_reason(all, |it| &it.path)
        .into_iter()
        .map(group);
    text!(
        "these were skipped\n{groups}",
        "다음 파일은 건너뛰었습니다\n{groups}";
        groups = Text::joined(groups, "\n")
    )
}
