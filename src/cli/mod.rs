//! The command line. Not part of the library's promise.

mod check;
mod completions;
mod ctrl_c;
mod export;
mod extension_arg;
mod failure;
mod files;
mod fix;
mod generate;
mod judging_args;
mod language;
mod mistake_arg;
mod mistakes;
mod output;
mod progress;
mod puzzles;
mod reading;
mod replay;
mod rules;
pub mod scoreboard;
mod served;
mod solve;
mod spinner;
mod submissions;
#[cfg(test)]
mod tests;
mod trace;
mod usage;

use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::Site;
use failure::Failure;
use language::say;
use puzzles::ForPuzzle;

#[derive(clap::Parser)]
#[command(name = "jusawi", version, about = say(
    "Exact answers, replays and bug diagnosis for two dice problems: roll (23288) and yut (17825)",
    "주사위 굴리기 2(roll, 23288)와 주사위 윷놀이(yut, 17825)의 정답, 진행 과정, 틀린 이유를 알려 줍니다",
))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    // Read by `language` before parsing, since the help itself depends on it.
    #[arg(long, global = true, value_parser = ["en", "ko"], display_order = 900, help = say(
        "Language of messages [default: from the locale]",
        "메시지 언어 [기본값: 시스템 언어]",
    ))]
    lang: Option<String>,

    #[arg(long, global = true, value_parser = site_parser(), display_order = 901, help = say(
        "Whose version of the problem is meant [default: boj]",
        "어느 사이트의 문제인지 [기본값: boj]",
    ))]
    site: Option<Site>,
}

#[derive(clap::Subcommand)]
enum Command {
    Check(ForPuzzle<check::Args>),
    Fix(ForPuzzle<fix::Args>),
    Solve(ForPuzzle<solve::Args>),
    Trace(ForPuzzle<trace::Args>),
    Replay(ForPuzzle<replay::Args>),
    Mistakes(ForPuzzle<mistakes::Args>),
    Rules(ForPuzzle<rules::Args>),
    Gen(ForPuzzle<generate::Args>),
    Export(ForPuzzle<export::Args>),
    Completions(completions::Args),
}

fn site_parser() -> impl TypedValueParser<Value = Site> {
    PossibleValuesParser::new([Site::Boj.id(), Site::Codetree.id()]).map(|id| {
        if id == Site::Boj.id() {
            Site::Boj
        } else {
            Site::Codetree
        }
    })
}

/// Runs the command that this process was started with.
pub fn main() -> ExitCode {
    usage::parse().and_then(run).unwrap_or_else(Failure::report)
}

fn run(cli: Cli) -> Result<ExitCode, Failure> {
    let site = cli.site;
    match cli.command {
        Some(Command::Check(args)) => {
            return args.serve(site, |served, args| {
                check::run(served, args, &mut anstream::stdout())
            });
        }
        Some(Command::Fix(args)) => {
            return args.serve(site, |served, args| fix::run(served.task, args));
        }
        Some(Command::Solve(args)) => args.run(site, |it| it.solve),
        Some(Command::Trace(args)) => args.run(site, |it| it.trace),
        Some(Command::Replay(args)) => args.run(site, |it| it.replay),
        Some(Command::Mistakes(args)) => args.run(site, |it| it.mistakes),
        Some(Command::Rules(args)) => args.run(site, |it| it.rules),
        Some(Command::Gen(args)) => args.run(site, |it| it.generate),
        Some(Command::Export(args)) => args.run(site, |it| it.export),
        Some(Command::Completions(args)) => completions::run(&args),
        None => usage::welcome(),
    }?;
    Ok(ExitCode::SUCCESS)
}
