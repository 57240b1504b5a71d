//! Runs of a copy that counts the rounds of its loops.

use std::sync::OnceLock;
use std::time::Duration;

use crate::exec::program::{Executable, Mode, Program, Request};
use crate::exec::{Built, CONTROL_FILE, Error, Profile, TRACE_FILE, Workspace};
use crate::puzzle::{Puzzle, seeded};
use crate::source::Source;
use crate::source::watch::{Control, Detail, Files, Pass, Trace, Watched, watch};

/// On a longer input, a search that visits cells twice can go on for very long and still end.
const SMALL_INPUT_BYTES: usize = 100;
/// Rounds without progress that show a loop to be stuck, where the answer comes from playing a game
/// once; and where it comes from trying every play, which one loop may do.
const IDLE_ROUNDS_IN_A_GAME: u64 = 20_000;
const IDLE_ROUNDS_IN_A_SEARCH: u64 = 30_000_000;
const PROBE_TIME: Duration = Duration::from_millis(1500);

pub(super) struct LoopProbe<'a> {
    workspace: &'a Workspace,
    counted: Option<Watched>,
    idle_rounds: u64,
    /// `None` inside if the copy does not build.
    program: OnceLock<Option<Executable>>,
}

impl<'a> LoopProbe<'a> {
    /// Nothing is built until it is needed.
    pub(super) fn new<P: Puzzle>(puzzle: P, workspace: &'a Workspace, source: &Source) -> Self {
        let is_game = puzzle
            .move_count(&puzzle.drawn_case(&mut seeded(0)))
            .is_some();
        Self {
            workspace,
            counted: watch(
                source,
                Detail::Loops,
                &Files {
                    control: CONTROL_FILE,
                    trace: TRACE_FILE,
                },
                &Default::default(),
            ),
            idle_rounds: if is_game {
                IDLE_ROUNDS_IN_A_GAME
            } else {
                IDLE_ROUNDS_IN_A_SEARCH
            },
            program: OnceLock::new(),
        }
    }

    /// Whether [`Self::stuck_loop`] could find anything on `input`.
    pub(super) fn can_judge(&self, input: &str) -> bool {
        input.len() <= SMALL_INPUT_BYTES && self.counted.as_ref().is_some_and(Watched::can_be_stuck)
    }

    /// The loop that never ends on `input`, if there is one that we can be sure of.
    pub(super) fn stuck_loop(&self, input: &str) -> Result<Option<Pass>, Error> {
        if !self.can_judge(input) {
            return Ok(None);
        }
        Ok(self
            .passes("stuck", input, self.idle_rounds, PROBE_TIME)?
            .pop())
    }

    /// The loop that goes round more often the longer the program is left to run.
    pub(super) fn growing_loop(&self, input: &str) -> Result<Option<Pass>, Error> {
        let never = 0;
        let time = PROBE_TIME.min(self.workspace.limits().time);
        let early = self.passes("long", input, never, time / 8)?;
        let latest = self.passes("long", input, never, time)?.pop();
        Ok(latest.filter(|latest| {
            let before = early.iter().rfind(|it| it.lines == latest.lines);
            before.is_some_and(|before| before.rounds < latest.rounds)
        }))
    }

    /// The trace's lines of one kind, in order.
    fn passes(
        &self,
        kind: &str,
        input: &str,
        idle_rounds: u64,
        time: Duration,
    ) -> Result<Vec<Pass>, Error> {
        let Some(counted) = &self.counted else {
            return Ok(Vec::new());
        };
        let build = || match self.workspace.build(&counted.copy, Profile::Watched).ok()? {
            Built::Ready(program) => Some(program),
            Built::Failed(_) => None,
        };
        let Some(program) = self.program.get_or_init(build) else {
            return Ok(Vec::new());
        };
        let run = program.run(&Request {
            control: &Control {
                idle_rounds,
                ..Control::default()
            }
            .to_string(),
            time: Some(time),
            ..Request::new(input, Mode::Cold)
        })?;
        let trace = Trace::read(&run.trace, counted.sites.len());
        Ok(match kind {
            "stuck" => Vec::from_iter(counted.stuck_loop(&trace)),
            _ => counted.long_loops(&trace),
        })
    }
}
