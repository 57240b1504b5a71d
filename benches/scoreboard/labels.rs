//! A folder's `labels.tsv`: for each wrong program, the lines that its smallest true fix changes.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::Path;

/// A longer place is too vague to count.
const MAX_LINES: usize = 8;

pub struct Label {
    pub file: String,
    pub problem: String,
    pub site: String,
    lines: Vec<RangeInclusive<usize>>,
}

#[derive(Debug, PartialEq)]
pub enum FirstMark {
    Hit,
    False,
    None,
}

pub fn read(folder: &Path) -> Result<Vec<Label>, String> {
    let path = folder.join("labels.tsv");
    let refusal = |why: &dyn ToString| format!("{}: {}", path.display(), why.to_string());
    let reader = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .quoting(false)
        .from_path(&path);
    let mut reader = reader.map_err(|it| refusal(&it))?;
    let label = |row: csv::Result<HashMap<String, String>>| {
        let mut row = row.map_err(|it| refusal(&it))?;
        let mut column = |name| {
            row.remove(name)
                .ok_or(refusal(&format!("no column is called {name}")))
        };
        let lines = column("lines")?;
        Ok(Label {
            file: column("file")?,
            problem: column("problem")?,
            site: column("site")?,
            lines: (lines.split(',').map(range).collect::<Option<_>>())
                .ok_or(refusal(&format!("\"{lines}\" is not like 12,30-31")))?,
        })
    };
    reader.deserialize().map(label).collect()
}

fn range(text: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    Some(first.trim().parse().ok()?..=last.trim().parse().ok()?)
}

impl Label {
    pub fn language(&self) -> &str {
        self.file.rsplit('.').next().unwrap_or_default()
    }

    /// A place hits if it comes within one line of a labelled line.
    pub fn first_mark(&self, places: &[(usize, usize)]) -> FirstMark {
        let Some(&(first, last)) = places.first() else {
            return FirstMark::None;
        };
        let is_near = |it: &RangeInclusive<usize>| first <= it.end() + 1 && *it.start() <= last + 1;
        match last < first + MAX_LINES && self.lines.iter().any(is_near) {
            true => FirstMark::Hit,
            false => FirstMark::False,
        }
    }
}
