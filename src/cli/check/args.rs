//! The arguments of `check`.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::cli::judging_args::JudgingArgs;
use crate::cli::language::say;

#[derive(clap::Args)]
#[command(about = say(
    "Judge your program, and find a tiny input that it gets wrong, and why",
    "내 프로그램을 채점하고, 작은 반례와 틀린 이유를 찾습니다",
), after_help = say(
    "Examples:
  jusawi check roll Main.java
  jusawi check yut solution.py --save wrong.txt
  jusawi check yut submissions/ --report class.html
  jusawi check roll -- ./a.out

This limits a program's time, memory and output. It is no sandbox: the program
runs with your rights, so check only programs that you would run yourself.",
    "예시:
  jusawi check roll Main.java
  jusawi check yut 풀이.py --save 반례.txt
  jusawi check yut 제출폴더/ --report 결과.html
  jusawi check roll -- ./a.out

시간, 메모리, 출력만 제한할 뿐 샌드박스가 아닙니다. 프로그램은 내 권한으로
실행되므로, 직접 실행해도 괜찮은 프로그램만 검사하세요.",
))]
pub(in crate::cli) struct Args {
    #[arg(value_name = "SOURCE", help = say(
        "Source files (.c .cpp .java .kt .py .js .rs), or folders of them",
        "소스 파일(.c .cpp .java .kt .py .js .rs) 또는 소스 파일이 든 폴더",
    ))]
    pub(super) sources: Vec<PathBuf>,

    #[arg(last = true, value_name = "COMMAND", help = say(
        "Instead of a source: any command that runs your program",
        "소스 파일 대신, 프로그램을 실행하는 명령",
    ))]
    pub(super) command: Vec<OsString>,

    #[arg(long, help = say(
        "Print one JSON object for each program",
        "프로그램마다 JSON 객체를 한 줄씩 출력합니다",
    ))]
    pub(super) json: bool,

    #[arg(long, value_name = "PAGE.html", help = say(
        "Write the findings as one web page too",
        "결과를 웹 페이지 하나로도 저장합니다",
    ))]
    pub(super) report: Option<PathBuf>,

    #[arg(long, value_name = "FILE", help = say(
        "Write the counterexample to FILE (of several programs, the first one's)",
        "반례를 FILE에 저장합니다 (프로그램이 여럿이면 첫 번째 반례)",
    ))]
    pub(super) save: Option<PathBuf>,

    #[arg(long = "case", value_name = "FILE", help = say(
        "Try the input in FILE first; may be repeated",
        "FILE의 입력을 가장 먼저 시도합니다. 여러 번 쓸 수 있습니다",
    ))]
    pub(super) cases: Vec<PathBuf>,

    #[command(flatten)]
    pub(super) judging: JudgingArgs,
}
