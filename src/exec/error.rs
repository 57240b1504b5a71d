//! Why a program got no verdict. It is never the program's fault.

use std::io;
use std::path::Path;
use std::process::Command;

use crate::terminal::shown;
use crate::text::{Text, os_reason, text};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Error {
    Interrupted,
    /// An unreadable file, a missing tool, or a fault of the machine.
    Refused(Text),
}

impl From<Text> for Error {
    fn from(text: Text) -> Self {
        Self::Refused(text)
    }
}

impl Error {
    pub(crate) fn scratch(error: io::Error) -> Self {
        let folder = shown(&std::env::temp_dir());
        let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        Self::Refused(text!(
            "cannot work in the temporary folder {folder}: {reason}; {variable} can name another",
            "임시 폴더 {folder}에서 작업할 수 없습니다: {reason}. 환경 변수 {variable}에 다른 폴더를 지정할 수 있습니다";
            reason = os_reason(&error)
        ))
    }

    pub(crate) fn start(command: &Command, error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::Interrupted {
            return Self::Interrupted;
        }
        let program = shown(Path::new(command.get_program()));
        Self::Refused(text!(
            "cannot start {program}: {reason}",
            "{program} 프로그램을 실행할 수 없습니다: {reason}";
            reason = os_reason(error)
        ))
    }
}
