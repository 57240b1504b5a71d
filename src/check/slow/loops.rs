//! Runs of a watched copy that counts the rounds of its loops.

use std::sync::OnceLock;
use std::time::Duration;

use crate::check::lab::Lab;
use crate::check::watched::{WatchedCopy, plan};
use crate::exec::program::Mode;
use crate::problem::seeded;
use crate::source::Source;
use crate::source::watch::{Control, Detail, LoopExecution, Trace, Watched};

/// On a longer input, a search that repeats some of its work can go on for very long and still end.
const SMALL_INPUT_BYTES: usize = 100;
/// A loop is stuck after this many rounds without progress: so many for each step that a plain
/// solution takes on a small input, and no fewer than the least.
const IDLE_ROUNDS_PER_STEP: u64 = 10;
const LEAST_IDLE_ROUNDS: u64 = 20_000;
const SAMPLED_INPUTS: usize = 8;
const PROBE_TIME: Duration = Duration::from_millis(1500);

pub(super) struct LoopProbe<'a> {
    lab: &'a Lab<'a>,
    source: &'a Source,
    /// `None` if no loop of this program can be called stuck.
    idle_rounds: Option<u64>,
    /// `None` inside if the copy does not build.
    copy: OnceLock<Option<WatchedCopy<'a>>>,
}

impl<'a> LoopProbe<'a> {
    /// Nothing is built until it is needed.
    pub(super) fn new(lab: &'a Lab<'a>, source: &'a Source) -> Self {
        let can_be_stuck = plan(source, Detail::Loops).is_some_and(|it| it.can_be_stuck());
        Self {
            lab,
            source,
            idle_rounds: can_be_stuck.then(|| idle_rounds(lab)).flatten(),
            copy: OnceLock::new(),
        }
    }

    /// Whether [`Self::stuck_loop`] could find anything on `input`.
    pub(super) fn can_judge(&self, input: &str) -> bool {
        input.len() <= SMALL_INPUT_BYTES && self.idle_rounds.is_some()
    }

    /// The loop that never ends on `input`, if there is one that we can be sure of.
    pub(super) fn stuck_loop(&self, input: &str) -> Option<LoopExecution> {
        self.can_judge(input).then_some(())?;
        let (watched, trace) = self.run(input, self.idle_rounds?, PROBE_TIME)?;
        watched.stuck_loop(&trace)
    }

    /// The loop that goes round more often the longer the program is left to run.
    pub(super) fn growing_loop(&self, input: &str) -> Option<LoopExecution> {
        let time = PROBE_TIME.min(self.lab.workspace.limits().time);
        let long_loops = |time| {
            let (watched, trace) = self.run(input, 0, time)?;
            Some(watched.long_loops(&trace))
        };
        let (early, latest) = (long_loops(time / 8)?, long_loops(time)?.pop()?);
        let before = early.iter().rfind(|it| it.lines == latest.lines)?;
        (before.rounds < latest.rounds).then_some(latest)
    }

    fn run(&self, input: &str, idle_rounds: u64, time: Duration) -> Option<(&Watched, Trace)> {
        let build = || WatchedCopy::build(self.lab, self.source, Detail::Loops);
        let copy = self.copy.get_or_init(build).as_ref()?;
        let control = Control {
            idle_rounds,
            ..Control::default()
        };
        let (_, trace) = copy.run(input, &control, Mode::Cold, time).ok()?;
        Some((&copy.watched, trace))
    }
}

/// Where the answer comes from trying every choice, one loop may rightly go round for long.
fn idle_rounds(lab: &Lab) -> Option<u64> {
    let chosen = lab.problem.chosen_inputs().iter().cloned();
    let inputs = chosen.chain(lab.generated(seeded(0))).take(SAMPLED_INPUTS);
    let steps = inputs.map_while(|it| lab.problem.usual_steps(&it)).min()?;
    Some((steps * IDLE_ROUNDS_PER_STEP).max(LEAST_IDLE_ROUNDS))
}
