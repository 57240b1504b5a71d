//! Writing an export wholly or not at all.
//!
//! Every file is first written to a scratch folder on the same disk. After that only renames are
//! left, and if one fails, those before it are undone. What is replaced waits in the scratch folder
//! until the end. Files that no export wrote are left where they are.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf, is_separator};

use super::{Contents, MARK};

#[derive(Debug)]
pub(crate) enum SaveError {
    /// The target is a file, or a folder with something in it, and `force` is off.
    Exists,
    /// Something else is where a folder must be.
    NotAFolder(PathBuf),
    /// A folder or a device is where a file must be.
    NotAFile(PathBuf),
    Io(PathBuf, io::Error),
}

/// A file to write.
struct NewFile<'a> {
    path: PathBuf,
    text: &'a str,
}

pub(crate) fn save(contents: &Contents, target: &Path, force: bool) -> Result<(), SaveError> {
    let last_letter = target.to_string_lossy().chars().next_back();
    if matches!(contents, Contents::OneFile(_)) && last_letter.is_some_and(is_separator) {
        return Err(SaveError::NotAFile(target.to_owned()));
    }
    // Without a final slash or inner dots, and with "." as the last ancestor of a relative path.
    let target: PathBuf = Path::new(".").join(target).components().collect();
    let (entries, in_use, stale) = match contents {
        Contents::OneFile(text) => {
            let path = target.clone();
            (vec![NewFile { path, text }], false, Vec::new())
        }
        Contents::Folder(files) => {
            let entries = files.iter().map(|file| NewFile {
                path: target.join(&file.path),
                text: &file.text,
            });
            let entries: Vec<_> = entries.collect();
            let stale = stale_files(&entries);
            (entries, !listing(&target).is_empty(), stale)
        }
    };
    entries.iter().try_for_each(ensure_room)?;
    // A folder that cannot be listed looks empty.
    if !force && (in_use || entries.iter().any(|entry| exists(&entry.path))) {
        return Err(SaveError::Exists);
    }

    let home = target.ancestors().find(|folder| folder.is_dir());
    let scratch = tempfile::Builder::new()
        .prefix(".jusawi-")
        .tempdir_in(home.unwrap_or(&target))
        .map_err(failed_at(&target))?;
    let mut journal = Journal::default();
    let outcome = journal.install(&entries, &stale, scratch.path());
    if outcome.is_err() && journal.undo().is_err() {
        // It may hold the only copy of a replaced file.
        let _ = scratch.keep();
    }
    outcome
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn listing(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}

fn failed_at(path: &Path) -> impl FnOnce(io::Error) -> SaveError {
    move |error| SaveError::Io(path.to_owned(), error)
}

fn ensure_room(entry: &NewFile) -> Result<(), SaveError> {
    if entry.path.exists() && !entry.path.is_file() {
        return Err(SaveError::NotAFile(entry.path.clone()));
    }
    match entry.path.ancestors().skip(1).find(|path| exists(path)) {
        Some(nearest) if !nearest.is_dir() => Err(SaveError::NotAFolder(nearest.to_owned())),
        _ => Ok(()),
    }
}

/// An earlier export's files. Left beside another puzzle's or site's, they would be wrong tests.
fn stale_files(entries: &[NewFile]) -> Vec<PathBuf> {
    let is_marked = |path: &Path| {
        let name = path.file_name().unwrap_or_default();
        name.as_encoded_bytes().starts_with(MARK.as_bytes())
    };
    let ours = entries.iter().filter(|entry| is_marked(&entry.path));
    let kinds: HashSet<_> = ours
        .filter_map(|entry| Some((entry.path.parent()?, entry.path.extension()?)))
        .collect();
    let mut stale = Vec::new();
    for (folder, extension) in kinds {
        let alike = |path: &PathBuf| path.extension() == Some(extension) && path.is_file();
        let found = listing(folder).into_iter().filter(alike);
        stale.extend(found.filter(|path| is_marked(path)));
    }
    stale
}

enum Change {
    MadeFolder(PathBuf),
    Moved { from: PathBuf, to: PathBuf },
}

/// What has been done outside the scratch folder so far.
#[derive(Default)]
struct Journal(Vec<Change>);

impl Journal {
    fn install(
        &mut self,
        entries: &[NewFile],
        stale: &[PathBuf],
        scratch: &Path,
    ) -> Result<(), SaveError> {
        let draft = |index: usize| scratch.join(format!("new-{index}"));
        for (index, entry) in entries.iter().enumerate() {
            fs::write(draft(index), entry.text).map_err(failed_at(&entry.path))?;
        }
        let in_the_way = entries.iter().map(|entry| &entry.path).chain(stale);
        for (index, path) in in_the_way.filter(|path| exists(path)).enumerate() {
            let aside = scratch.join(format!("old-{index}"));
            self.rename(path, &aside).map_err(failed_at(path))?;
        }
        for (index, NewFile { path, .. }) in entries.iter().enumerate() {
            self.make_parents(path).map_err(failed_at(path))?;
            self.rename(&draft(index), path).map_err(failed_at(path))?;
        }
        Ok(())
    }

    fn make_parents(&mut self, path: &Path) -> io::Result<()> {
        let Some(folder) = path.parent().filter(|folder| !folder.is_dir()) else {
            return Ok(());
        };
        self.make_parents(folder)?;
        fs::create_dir(folder)?;
        self.0.push(Change::MadeFolder(folder.to_owned()));
        Ok(())
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)?;
        let (from, to) = (from.to_owned(), to.to_owned());
        self.0.push(Change::Moved { from, to });
        Ok(())
    }

    fn undo(self) -> io::Result<()> {
        self.0.iter().rev().try_for_each(|change| match change {
            Change::MadeFolder(folder) => fs::remove_dir(folder),
            Change::Moved { from, to } => fs::rename(to, from),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::File;

    #[test]
    fn a_failure_at_the_last_file_puts_everything_back() {
        let folder = tempfile::tempdir().unwrap();
        let before = ["jusawi-001.in", "jusawi-002.in"].map(|name| folder.path().join(name));
        for path in &before {
            fs::write(path, "old").unwrap();
        }
        let too_long = "x".repeat(300);
        let names = ["jusawi-001.in", "data/secret/1.in", &too_long];
        let contents = Contents::Folder(names.map(|name| File::new(name, "new")).into());

        let error = save(&contents, folder.path(), true).unwrap_err();

        assert!(matches!(error, SaveError::Io(path, _) if path.ends_with(&too_long)));
        let mut after = listing(folder.path());
        after.sort();
        assert_eq!(after, before);
        for path in &after {
            assert_eq!(fs::read_to_string(path).unwrap(), "old");
        }
    }
}
