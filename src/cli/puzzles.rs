//! The one list of puzzles, and what each command does for each of them.

use std::io;
use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::check::Abilities;
use super::failure::Failure;
use super::language::say;
use super::{check, export, fix, generate, mistakes, replay, rules, solve, trace};
use crate::Site;
use crate::catalogue::roll::Roll;
use crate::catalogue::yut::Yut;
use crate::check::Explainable;
use crate::export::Exportable;
use crate::puzzle::Puzzle;
use crate::text::text;
use crate::view::Viewable;

static PUZZLES: [Commands; 2] = [Commands::all::<Roll>(), Commands::all::<Yut>()];

type Run<Args, Done = ()> = fn(Site, &Args) -> Result<Done, Failure>;

pub(super) struct Commands {
    name: &'static str,
    /// The other names that it goes by on a site.
    aliases: fn(Site) -> Vec<String>,
    pub(super) solve: Run<solve::Args>,
    pub(super) generate: Run<generate::Args>,
    pub(super) check: Run<check::Args, ExitCode>,
    pub(super) fix: Run<fix::Args, ExitCode>,
    pub(super) trace: Run<trace::Args>,
    pub(super) replay: Run<replay::Args>,
    pub(super) rules: Run<rules::Args>,
    pub(super) mistakes: Run<mistakes::Args>,
    pub(super) export: Run<export::Args>,
}

impl Commands {
    /// For a puzzle that has only the required trait.
    const fn basic<P: Puzzle>() -> Self {
        Self {
            name: P::NAME,
            aliases: aliases::<P>,
            solve: |site, args| solve::run_plain(P::on(site), args, &mut io::stdout()),
            generate: |site, args| generate::run(P::on(site), args, &mut io::stdout()),
            check: |site, args| {
                check::run(P::on(site), &Abilities::NONE, args, &mut anstream::stdout())
            },
            fix: unsupported::<P, _, _>,
            trace: unsupported::<P, _, _>,
            replay: unsupported::<P, _, _>,
            rules: unsupported::<P, _, _>,
            mistakes: unsupported::<P, _, _>,
            export: unsupported::<P, _, _>,
        }
    }

    /// For a puzzle that has every capability.
    const fn all<P: Explainable + Viewable + Exportable>() -> Self {
        Self {
            solve: |site, args| solve::run(P::on(site), args, &mut io::stdout()),
            check: |site, args| {
                check::run(P::on(site), &Abilities::ALL, args, &mut anstream::stdout())
            },
            fix: |site, args| fix::run(P::on(site), args),
            trace: |site, args| trace::run(P::on(site), args),
            replay: |site, args| replay::run(P::on(site), args),
            rules: |site, args| rules::run(P::on(site), args),
            mistakes: |site, args| mistakes::run(P::on(site), args),
            export: |site, args| export::run(P::on(site), args),
            ..Self::basic::<P>()
        }
    }
}

fn unsupported<P: Puzzle, Args, Done>(_: Site, _: &Args) -> Result<Done, Failure> {
    let name = P::NAME;
    Err(Failure::Refused(text!(
        "this command does not cover {name}",
        "이 명령은 {name} 문제를 지원하지 않습니다"
    )))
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
pub(super) struct Named {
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
    puzzle: Named,

    #[command(flatten)]
    args: Args,
}

impl<Args: clap::Args> ForPuzzle<Args> {
    pub(super) fn run<Done>(
        &self,
        site: Option<Site>,
        command: fn(&Commands) -> Run<Args, Done>,
    ) -> Result<Done, Failure> {
        command(self.puzzle.commands)(site.unwrap_or(self.puzzle.site), &self.args)
    }
}

const SITES: [Site; 2] = [Site::Boj, Site::Codetree];

pub(super) fn possible_names() -> impl Iterator<Item = PossibleValue> {
    let names =
        |it: &Commands| PossibleValue::new(it.name).aliases(SITES.into_iter().flat_map(it.aliases));
    PUZZLES.iter().map(names)
}

fn name_parser() -> impl TypedValueParser<Value = Named> {
    PossibleValuesParser::new(possible_names()).map(|name| {
        let mut all = PUZZLES
            .iter()
            .flat_map(|commands| SITES.map(|site| Named { commands, site }));
        all.find(|it| it.commands.name == name || (it.commands.aliases)(it.site).contains(&name))
            .expect("the parser lets only these names through")
    })
}
