//! Where a program crashes or overruns an array, and where the bad index came from.

mod fault;
mod wording;

use std::time::Duration;

use super::finding::Location;
use super::load::Loaded;
use super::trial::{Convention, Trial};
use super::verdict::Verdict;
use crate::exec::program::{Program, Request, Run};
use crate::exec::runner::Ending;
use crate::exec::{Built, CONTROL_FILE, Error, Profile, TRACE_FILE};
use crate::source::watch::{Detail, Files, Trace, watch};
use crate::source::{Language, Note, Source};
use crate::text::text;
use fault::{Fault, Kind};

/// For a run of a checked copy on the counterexample.
const RUN_TIME: Duration = Duration::from_secs(2);
/// So many inputs that were answered rightly are run sanitized, within this much CPU time.
const SAMPLE_SIZE: usize = 10;
const SAMPLE_TIME: Duration = Duration::from_millis(300);

#[derive(Default)]
pub(crate) struct Crash {
    /// Symptoms, on the counterexample.
    pub(crate) locations: Vec<Location>,
    /// An overrun on an input that the program answers rightly.
    pub(crate) note: Option<Note>,
}

/// Whether the sanitized build of `source` reported a fault in this run.
pub(crate) fn reports_fault(source: &Source, run: &Run) -> bool {
    fault::read(source, &run.error_output).is_some()
}

pub(crate) fn examine<Case: std::fmt::Display>(
    loaded: &Loaded,
    convention: Convention,
    trials: &[Trial<Case>],
    counterexample: Option<&Trial<Case>>,
) -> Result<Crash, Error> {
    let Some(source) = &loaded.source else {
        return Ok(Crash::default());
    };
    let program = Checked { loaded, source };
    let mut crash = Crash::default();
    let passing = trials.iter().filter(|trial| trial.failure().is_none());
    let harmless = program.sample(passing.map(|trial| convention.input(&trial.case)).collect())?;
    if let Some(trial) = counterexample {
        let input = convention.input(&trial.case);
        let fault = match (source.language(), trial.failure()) {
            (Language::C | Language::Cpp, Some(Verdict::RuntimeError)) => {
                program.sanitized_fault(&input, RUN_TIME)?.0
            }
            // A limit is not worth reaching again, and an overrun in a long search comes early.
            (Language::C | Language::Cpp, _) => program.sanitized_fault(&input, SAMPLE_TIME)?.0,
            _ => fault::read(source, &trial.run.error_output),
        };
        // A fault that most right answers survive says little about a wrong one.
        let is_usual = |fault: &Fault| {
            let same_line = harmless
                .faults
                .iter()
                .filter(|(it, _)| it.line.is_some() && it.line == fault.line);
            trial.failure() == Some(Verdict::WrongAnswer) && 2 * same_line.count() > harmless.runs
        };
        if let Some(fault) = fault.filter(|fault| !is_usual(fault)) {
            crash.locations = program.locations(&fault, &input)?;
        }
    }
    if crash.locations.is_empty() {
        crash.note = program.note(&harmless, counterexample.is_none())?;
    }
    Ok(crash)
}

struct Checked<'a> {
    loaded: &'a Loaded,
    source: &'a Source,
}

#[derive(Default)]
struct Sample {
    runs: usize,
    /// Each with its input.
    faults: Vec<(Fault, String)>,
}

fn run(program: &dyn Program, input: &str, time: Duration) -> Result<Run, Error> {
    program.run(&Request {
        input,
        time: Some(time),
        ..Request::default()
    })
}

impl Checked<'_> {
    /// Also gives the CPU time that it took.
    fn sanitized_fault(
        &self,
        input: &str,
        time: Duration,
    ) -> Result<(Option<Fault>, Duration), Error> {
        let Some(sanitized) = &self.loaded.sanitized else {
            return Ok((None, Duration::ZERO));
        };
        let run = run(sanitized, input, time)?;
        // A compiler without sanitizers traps, and names neither the fault nor the line.
        let unnamed = Fault {
            kind: Kind::Address,
            line: None,
        };
        let trapped = matches!(run.ending, Ending::Crashed(_)).then_some(unnamed);
        Ok((
            fault::read(self.source, &run.error_output).or(trapped),
            run.cpu,
        ))
    }

    /// Inputs of all lengths, the longest first: it is the likeliest to reach an array's end.
    fn sample(&self, mut inputs: Vec<String>) -> Result<Sample, Error> {
        let mut sample = Sample::default();
        inputs.sort_by_key(|input| std::cmp::Reverse(input.len()));
        let step = inputs.len().div_ceil(SAMPLE_SIZE).max(1);
        let mut left = SAMPLE_TIME;
        for input in inputs.into_iter().step_by(step) {
            if left.is_zero() || self.loaded.sanitized.is_none() {
                break;
            }
            let (fault, cpu) = self.sanitized_fault(&input, left)?;
            left = left.saturating_sub(cpu);
            sample.runs += 1;
            sample.faults.extend(fault.map(|fault| (fault, input)));
        }
        Ok(sample)
    }

    /// A missing return is left out for a wrong program, which gets the compiler's warning of it.
    fn note(&self, sample: &Sample, is_right: bool) -> Result<Option<Note>, Error> {
        let mut noted = sample
            .faults
            .iter()
            .filter_map(|(fault, input)| match fault.kind {
                Kind::Index { .. } | Kind::Address | Kind::EmptyContainer => {
                    Some(("overrun", fault, input))
                }
                Kind::MissingReturn if is_right => Some(("missing-return", fault, input)),
                _ => None,
            });
        let Some((id, fault, input)) = noted.next() else {
            return Ok(None);
        };
        let place = match fault.line {
            Some(_) => wording::of_fault(self.source, fault),
            None => self.locations(fault, input)?.into_iter().next(),
        };
        Ok(place.map(|place| Note {
            id,
            line: Some(place.line),
            judge_rejects: false,
            text: text!(
                "{what} On that input the answer happened to be right, but on the judge it may not be.",
                "{what} 그 입력에서는 답이 우연히 맞았지만 채점 서버에서는 틀릴 수 있습니다.";
                what = place.text
            ),
        }))
    }

    fn locations(&self, fault: &Fault, input: &str) -> Result<Vec<Location>, Error> {
        if matches!(
            fault.kind,
            Kind::Index { .. } | Kind::Address | Kind::NullPointer
        ) && let Some(probe) = watch(
            self.source,
            Detail::Indexes { line: fault.line },
            &Files {
                control: CONTROL_FILE,
                trace: TRACE_FILE,
            },
            &Default::default(),
        ) && let Built::Ready(program) =
            self.loaded.workspace.build(&probe.copy, Profile::Watched)?
            && let Some(bad) = probe.bad_index(&Trace::read(
                &run(&program, input, RUN_TIME)?.trace,
                probe.sites.len(),
            ))
            && !matches!(fault.kind, Kind::Index { index: Some(index), .. } if index != bad.index && index >= 0)
        {
            return Ok(wording::of_bad_index(self.source, &bad));
        }
        Ok(Vec::from_iter(wording::of_fault(self.source, fault)))
    }
}
