//! An empty folder for each run. They are used again, since removing one can take milliseconds.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

pub(crate) struct Folders {
    pub(crate) scratch: PathBuf,
    made: AtomicUsize,
    free: Mutex<Vec<PathBuf>>,
}

impl Folders {
    pub(crate) fn inside(scratch: &Path) -> Self {
        Self {
            scratch: scratch.to_owned(),
            made: AtomicUsize::new(0),
            free: Mutex::default(),
        }
    }

    pub(crate) fn take(&self) -> io::Result<PathBuf> {
        if let Some(folder) = self.free.lock().ok().and_then(|mut free| free.pop()) {
            return Ok(folder);
        }
        let number = self.made.fetch_add(1, Ordering::Relaxed);
        let folder = self.scratch.join(number.to_string());
        fs::create_dir(&folder).map(|()| folder)
    }

    /// A folder that cannot be emptied is not used again, and goes with the whole scratch folder.
    pub(crate) fn give_back(&self, folder: PathBuf) {
        let emptied = fs::read_dir(&folder)
            .and_then(|mut entries| entries.try_for_each(|entry| fs::remove_file(entry?.path())));
        if let (Ok(()), Ok(mut free)) = (emptied, self.free.lock()) {
            free.push(folder);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_run_sees_what_another_left() {
        let scratch = tempfile::tempdir().unwrap();
        let folders = Folders::inside(scratch.path());
        let leftovers: [fn(PathBuf) -> io::Result<()>; 3] =
            [|path| fs::write(path, "x"), fs::create_dir, |_| Ok(())];
        for leave in leftovers {
            let folder = folders.take().unwrap();
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
            leave(folder.join("left")).unwrap();
            folders.give_back(folder);
        }
    }
}
