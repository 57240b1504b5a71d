//! The one list of puzzles, and what each command does for each of them.

use std::io;
use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::failure::Failure;
use super::language::say;
use super::reading::read_legal_case;
use super::served::Served;
use super::{export, generate, mistakes, replay, rules, solve, trace};
use crate::Site;
use crate::catalogue::as_problem;
use crate::catalogue::dice::{AsProblem, Puzzle};
use crate::catalogue::roll::Roll;
use crate::catalogue::yut::Yut;
use crate::check::{Expert, Task};
use crate::exec::runner::Supervisor;
use crate::export::Exportable;
use crate::view::Viewable;

static PUZZLES: [Commands; 2] = [Commands::of::<Roll>(), Commands::of::<Yut>()];

type Run<Args> = fn(Site, &Args) -> Result<(), Failure>;
/// A command that serves every problem alike.
type ServedCommand<'a> = dyn FnMut(Served) -> Result<ExitCode, Failure> + 'a;

pub(super) struct Commands {
    name: &'static str,
    /// The other names that it goes by on a site.
    aliases: fn(Site) -> Vec<String>,
    pub(super) solve: Run<solve::Args>,
    pub(super) generate: Run<generate::Args>,
    pub(super) serve: fn(Site, &mut ServedCommand) -> Result<ExitCode, Failure>,
    pub(super) trace: Run<trace::Args>,
    pub(super) replay: Run<replay::Args>,
    pub(super) rules: Run<rules::Args>,
    pub(super) mistakes: Run<mistakes::Args>,
    pub(super) export: Run<export::Args>,
}

impl Commands {
    const fn of<P: Viewable + Exportable>() -> Self
    where
        AsProblem<P>: Expert,
    {
        Self {
            name: P::NAME,
            aliases: aliases::<P>,
            solve: |site, args| solve::run(P::on(site), args, &mut io::stdout()),
            generate: |site, args| generate::run(P::on(site), args, &mut io::stdout()),
            serve: serve::<P>,
            trace: |site, args| trace::run(P::on(site), args),
            replay: |site, args| replay::run(P::on(site), args),
            rules: |site, args| rules::run(P::on(site), args),
            mistakes: |site, args| mistakes::run(P::on(site), args),
            export: |site, args| export::run(P::on(site), args),
        }
    }
}

fn serve<P: Viewable>(site: Site, command: &mut ServedCommand) -> Result<ExitCode, Failure>
where
    AsProblem<P>: Expert,
{
    let puzzle = P::on(site);
    let problem = &as_problem(puzzle);
    command(Served {
        task: Task {
            problem,
            expert: Some(problem),
        },
        read_input: &|file| Ok(puzzle.input(&read_legal_case(puzzle, file)?)),
        replays: Some(&puzzle),
    })
}

/// The problem's number, and its Korean title as it is typed: with spaces, without, or in short.
fn aliases<P: Puzzle>(site: Site) -> Vec<String> {
    let title = P::on(site).title().ko.into_owned();
    let mut aliases = vec![P::PROBLEM_NUMBER.to_owned(), title.replace(' ', ""), title];
    aliases.extend(P::NICKNAMES.iter().map(|&name| name.to_owned()));
    aliases
}

/// The PUZZLE argument.
#[derive(Clone, Copy)]
pub(super) struct PuzzleArg {
    pub(super) commands: &'static Commands,
    /// The site that the name belongs to, unless `--site` says otherwise.
    pub(super) site: Site,
}

// A command's own arguments, after its puzzle. A doc comment here would replace the command's help.
#[derive(clap::Args)]
pub(super) struct ForPuzzle<Args: clap::Args> {
    #[arg(id = "PUZZLE", value_parser = name_parser(), hide_possible_values = true, help = say(
        "roll (or 23288), or yut (or 17825); their Korean names work too",
        "roll(또는 23288, 주사위굴리기2), yut(또는 17825, 윷놀이)",
    ))]
    puzzle: PuzzleArg,

    #[command(flatten)]
    args: Args,
}

impl<Args: clap::Args> ForPuzzle<Args> {
    pub(super) fn run(
        &self,
        site: Option<Site>,
        command: fn(&Commands) -> Run<Args>,
    ) -> Result<(), Failure> {
        command(self.puzzle.commands)(site.unwrap_or(self.puzzle.site), &self.args)
    }

    pub(super) fn serve(
        &self,
        site: Option<Site>,
        command: impl Fn(Served, &Args) -> Result<ExitCode, Failure>,
    ) -> Result<ExitCode, Failure> {
        let _supervisor = Supervisor::start();
        let site = site.unwrap_or(self.puzzle.site);
        (self.puzzle.commands.serve)(site, &mut |served| command(served, &self.args))
    }
}

pub(super) const SITES: [Site; 2] = [Site::Boj, Site::Codetree];

pub(super) fn possible_names() -> impl Iterator<Item = PossibleValue> {
    let names =
        |it: &Commands| PossibleValue::new(it.name).aliases(SITES.into_iter().flat_map(it.aliases));
    PUZZLES.iter().map(names)
}

pub(super) fn named(name: &str) -> Option<PuzzleArg> {
    let mut all = PUZZLES
        .iter()
        .flat_map(|commands| SITES.map(|site| PuzzleArg { commands, site }));
    all.find(|it| {
        it.commands.name == name || (it.commands.aliases)(it.site).iter().any(|it| it == name)
    })
}

fn name_parser() -> impl TypedValueParser<Value = PuzzleArg> {
    PossibleValuesParser::new(possible_names())
        .map(|name| named(&name).expect("the parser lets only these names through"))
}
