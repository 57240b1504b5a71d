//! Recognising a denied action from the error message that it led to.

use crate::exec::excerpt;
use crate::exec::runner::{Ending, MAX_TASKS};
use crate::source::Note;
use crate::text::{Text, text};

/// How runtimes word the two errors that the sandbox gives.
const MARKS: [&str; 5] = [
    "Permission denied",
    "Operation not permitted",
    "AccessDeniedException",
    "EACCES",
    "EPERM",
];

pub(super) struct Denial {
    action: Text,
    message: Option<String>,
}

impl Denial {
    pub(super) fn find(ending: Ending, messages: &str) -> Option<Self> {
        if ending == Ending::TooManyProcesses {
            let action = text!(
                "start more than {MAX_TASKS} processes or threads",
                "프로세스나 스레드를 {MAX_TASKS}개 넘게 만드는"
            );
            return Some(Self {
                action,
                message: None,
            });
        }
        let line = messages
            .lines()
            .find(|line| MARKS.iter().any(|mark| line.contains(mark)))?;
        // A compiler's line begins with the name of our copy.
        let line = line.rsplit(" error: ").next().unwrap_or(line);
        let all = messages.to_lowercase();
        let mentions = |words: &[&str]| words.iter().any(|word| all.contains(word));
        let action = if mentions(&["socket", "connect", "urlopen"]) {
            Text::fixed("use the network", "네트워크를 쓰는")
        } else if mentions(&["kill", "signal"]) && !line.contains('/') {
            Text::fixed("signal another process", "다른 프로세스에 시그널을 보내는")
        } else if line.contains('/') {
            Text::fixed(
                "use a file outside its own folder",
                "자기 폴더 밖의 파일에 접근하는",
            )
        } else {
            Text::fixed(
                "reach something outside its own folder",
                "자기 폴더 밖의 자원에 접근하는",
            )
        };
        Some(Self {
            action,
            message: Some(excerpt::line(line.trim())),
        })
    }

    pub(super) fn note(&self) -> Note {
        let quoted = self
            .message
            .as_ref()
            .map(|it| format!(" ({it})"))
            .unwrap_or_default();
        Note {
            id: "sandbox-denied",
            line: None,
            judge_rejects: false,
            text: text!(
                "The sandbox stopped an attempt to {action}{quoted}. If you trust the program, `--no-sandbox` allows it.",
                "{action} 시도를 샌드박스가 막았습니다{quoted}. 믿을 수 있는 프로그램이라면 `--no-sandbox`로 허용할 수 있습니다.";
                action = self.action
            ),
        }
    }
}
