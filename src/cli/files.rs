//! Writing a file that the user named.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::failure::Failure;
use crate::source::language::is_source;
use crate::terminal::shown;
use crate::text::{os_reason, text};

/// Refuses `target` if it is one of the command's `inputs` under any name, is a program, or
/// cannot be a file.
/// Call it before the work, so that a slip of the hand costs no waiting.
pub(super) fn ensure_writable(
    target: &Path,
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result<(), Failure> {
    let name = shown(target);
    if inputs
        .into_iter()
        .any(|input| is_input(target, input.as_ref()))
    {
        return Err(Failure::Refused(text!(
            "{name} is an input of this command, so it will not be overwritten; choose another name",
            "{name}: 이 명령의 입력 파일이므로 덮어쓰지 않습니다. 다른 이름을 지정하세요"
        )));
    }
    // `--save *.java` and a forgotten name both put a program where the output should be.
    if target
        .canonicalize()
        .is_ok_and(|real| is_source(&real) || is_source(target))
    {
        return Err(Failure::Refused(text!(
            "{name} is a program, so it will not be overwritten; choose another name",
            "{name}: 프로그램 파일이므로 덮어쓰지 않습니다. 다른 이름을 지정하세요"
        )));
    }
    let folder = target
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    if target.is_dir() {
        Err(cannot_write(target, &io::ErrorKind::IsADirectory.into()))
    } else if folder.is_some_and(|folder| !folder.is_dir()) {
        Err(cannot_write(target, &io::ErrorKind::NotFound.into()))
    } else {
        Ok(())
    }
}

/// `-` is standard input, which a shell may have opened on the very file.
fn is_input(target: &Path, input: &Path) -> bool {
    // Opening anything else, such as a named pipe, could wait for ever.
    if !target.is_file() {
        return false;
    }
    let input = match input.to_str() {
        Some("-") => same_file::Handle::stdin(),
        _ if input.is_file() => same_file::Handle::from_path(input),
        _ => return false,
    };
    matches!((input, same_file::Handle::from_path(target)), (Ok(input), Ok(target)) if input == target)
}

/// Whether writing to both would leave one file, however each is spelled.
pub(super) fn is_same_target(one: &Path, other: &Path) -> bool {
    // The usual disks of Windows and macOS ignore case.
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    let (one, other) = (resolved(one), resolved(other));
    one == other
        || (ignores_case && one.as_os_str().eq_ignore_ascii_case(&other))
        || is_input(&one, &other)
}

/// `path` without links or dots, whether or not the file exists yet.
fn resolved(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    let path = fs::read_link(&path).map_or(path.clone(), |link| path.with_file_name(link));
    let in_real_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize()
        .ok()
        .or_else(in_real_folder)
        .unwrap_or(path.clone())
}

/// Writes a new file beside `target` and renames it, so that a failure leaves the old one whole.
pub(super) fn write(target: &Path, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
    replace(target, contents.as_ref()).map_err(|error| cannot_write(target, &error))
}

fn replace(target: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(target).ok();
    // A device or a pipe is written to, never replaced.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(target, contents);
    }
    let target = resolved(target);
    // Made as any new file is, since a temporary one would be for its owner's eyes only.
    let mut new = tempfile::Builder::new()
        .prefix(".jusawi-")
        .make_in(target.parent().unwrap_or(&target), |path| {
            fs::File::create_new(path)
        })?;
    new.write_all(contents)?;
    if let Some(old) = old {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        new.as_file().set_permissions(old.permissions())?;
    }
    new.persist(target)?;
    Ok(())
}

pub(super) fn cannot_write(target: &Path, error: &io::Error) -> Failure {
    let name = shown(target);
    Failure::Refused(text!(
        "cannot write {name}: {reason}",
        "{name}에 쓸 수 없습니다: {reason}";
        reason = os_reason(error)
    ))
}
