//! The arguments of `check`.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;

use crate::check::DEFAULT_RUNS;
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

    #[arg(long, value_name = "N", value_parser = count(1_000_000), help = say(
        "How many runs accept a right program [default: 160]",
        "맞았다고 판정하기까지 실행할 횟수 [기본값: 160]",
    ))]
    pub(super) runs: Option<usize>,

    #[arg(long, value_name = "N", help = say(
        "Seed of the generated inputs [default: 0]",
        "입력을 생성할 때 쓸 시드 [기본값: 0]",
    ))]
    pub(super) seed: Option<u64>,

    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = say(
        "CPU time for each run [default: the judge's, for the language]",
        "한 번 실행할 때의 CPU 시간 제한(초) [기본값: 채점 서버의 언어별 제한]",
    ))]
    pub(super) time_limit: Option<Duration>,

    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20), help = say(
        "Memory for each run [default: the judge's, for the language]",
        "한 번 실행할 때의 메모리 제한 [기본값: 채점 서버의 언어별 제한]",
    ))]
    pub(super) memory_limit: Option<u64>,

    #[arg(long, value_name = "N", value_parser = count(256), help = say(
        "How many runs at once [default: one for each core]",
        "동시에 실행할 개수 [기본값: 코어 수]",
    ))]
    jobs: Option<usize>,

    #[arg(long, help = say("Run Python files with PyPy", "파이썬 파일을 PyPy로 실행합니다"))]
    pub(super) pypy: bool,

    #[arg(long, help = say(
        "Never cut the analysis short by the clock, however slow the program",
        "프로그램이 아무리 느려도 분석을 도중에 멈추지 않습니다",
    ))]
    pub(super) no_deadline: bool,
}

impl Args {
    pub(super) fn runs(&self) -> usize {
        self.runs.unwrap_or(DEFAULT_RUNS)
    }

    pub(super) fn jobs(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.jobs.unwrap_or_else(cores)
    }
}

fn count(most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|it| (0.001..=3600.0).contains(it));
    seconds.map(Duration::from_secs_f64).ok_or(say(
        "it must be a number of seconds from 0.001 to 3600",
        "0.001 이상 3600 이하의 초 단위 숫자여야 합니다",
    ))
}
