//! Search, habits and shrinking on a toy puzzle, with functions for programs.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use crate::check::clock::{Clock, StoppedClock};
use crate::check::diagnose::{Outcome, Subject};
use crate::check::{DEFAULT_RUNS, Finding, Options, Verdict};
use crate::exec::Error;
use crate::exec::program::{Mode, Program, Request, Run};
use crate::exec::runner::Ending;
use crate::puzzle::lookalike::{Example, Lookalike};
use crate::puzzle::toy::{Numbers, Sum};
use crate::text::Text;

type Printing = Result<String, Ending>;

/// A function of the input's numbers and of how many runs came before.
struct Fake<F>(F, AtomicUsize);

impl<F: Fn(&[u128], usize) -> Printing + Sync> Program for Fake<F> {
    fn run(&self, request: &Request) -> Result<Run, Error> {
        let numbers: Vec<u128> = request
            .input
            .split_whitespace()
            .map(|it| it.parse().unwrap())
            .collect();
        let result = self.0(&numbers, self.1.fetch_add(1, Ordering::Relaxed));
        let overlong = result.as_ref().is_ok_and(|output| output.len() > 100);
        let ending = result.clone().err().unwrap_or(Ending::Normal);
        Ok(Run {
            overlong,
            ..Run::new(ending, &result.unwrap_or_default())
        })
    }
    fn describe(&self, _: Ending) -> Option<Text> {
        None
    }
}

fn product(_: crate::Site) -> Vec<Lookalike> {
    let example = |number: u128| Example {
        input: format!("{number} 7\n"),
        answer: number * 7,
    };
    vec![Lookalike {
        note_id: "other-problem",
        text: Text::default(),
        arguments: Some("product".into()),
        examples: [2, 3, 4, 5].map(example).into(),
    }]
}

const OPTIONS: Options<Numbers> = Options {
    runs: DEFAULT_RUNS,
    seed: 0,
    jobs: 1,
    time_limit: None,
    megabytes: None,
    pypy: false,
    cold: false,
    sandbox: false,
    score: false,
    clock: &StoppedClock,
    patience: None,
    own_cases: &[],
    lookalikes: &product,
    observer: &|_| {},
};

struct Judged {
    report: Finding<Sum>,
    diagnosed: bool,
    observations: Vec<(Numbers, Outcome)>,
    runs: usize,
    runs_left: usize,
    truncated: bool,
}

impl Judged {
    fn note_ids(&self) -> Vec<&str> {
        self.report.notes.iter().map(|note| note.id).collect()
    }
    fn counterexample(&self) -> &[u128] {
        &self.report.counterexample.as_ref().unwrap().case.0
    }
}

fn judge(
    options: &Options<Numbers>,
    program: impl Fn(&[u128], usize) -> Printing + Sync,
) -> Judged {
    judge_program(options, &Fake(program, AtomicUsize::new(0)))
}

fn judge_program(options: &Options<Numbers>, program: &dyn Program) -> Judged {
    let judgement = super::judge(Sum, program, options, None).unwrap();
    let (mut report, session) = (Finding::new("", Verdict::CompileError), &judgement.session);
    judgement.conclude(&mut report);
    Judged {
        report,
        diagnosed: judgement.explicable,
        observations: session.observations().to_vec(),
        runs: session.runs.count,
        runs_left: session.runs_left(),
        truncated: session.runs.was_cut_by_clock(),
    }
}

/// An hour passes between any two looks at it.
struct RacingClock(AtomicUsize);

impl Clock for RacingClock {
    fn elapsed(&self) -> Duration {
        Duration::from_hours(self.0.fetch_add(1, Ordering::Relaxed) as u64)
    }
}

/// Adds `.0` to its answer when it runs warm, and `.1` when cold.
struct WarmAndCold(u128, u128, AtomicBool);

impl Program for WarmAndCold {
    fn run(&self, request: &Request) -> Result<Run, Error> {
        let warm = request.mode != Mode::Cold && !self.2.load(Ordering::Relaxed);
        let numbers = request
            .input
            .split_whitespace()
            .map(|it| it.parse::<u128>().unwrap());
        let answer = numbers.sum::<u128>() + if warm { self.0 } else { self.1 };
        Ok(Run {
            warm,
            ..Run::new(Ending::Normal, &answer.to_string())
        })
    }
    fn describe(&self, _: Ending) -> Option<Text> {
        None
    }
    fn go_cold(&self) {
        self.2.store(true, Ordering::Relaxed);
    }
}

#[test]
fn where_warm_and_cold_differ_the_cold_run_decides() {
    for (warm, cold, verdict, goes_cold) in [
        (0, 0, Verdict::Accepted, false),
        (1, 0, Verdict::Accepted, true),
        (0, 1, Verdict::WrongAnswer, true),
        (1, 1, Verdict::WrongAnswer, false),
    ] {
        let program = WarmAndCold(warm, cold, AtomicBool::new(false));
        let judged = judge_program(&OPTIONS, &program);
        assert_eq!(
            (judged.report.verdict, program.2.into_inner()),
            (verdict, goes_cold)
        );
    }
}

fn sum(numbers: &[u128]) -> u128 {
    numbers.iter().sum()
}

fn skips_77(numbers: &[u128], _: usize) -> Printing {
    Ok(numbers
        .iter()
        .filter(|&&it| it != 77)
        .sum::<u128>()
        .to_string())
}

#[test]
fn a_right_program_takes_exactly_the_runs_asked_for() {
    for runs in [1, 7, DEFAULT_RUNS] {
        let judged = judge(
            &Options {
                runs,
                jobs: 3,
                ..OPTIONS
            },
            |it, _| Ok(sum(it).to_string()),
        );
        assert_eq!(
            (judged.report.verdict, judged.runs),
            (Verdict::Accepted, runs)
        );
    }
}

#[test]
fn a_failure_is_shrunk_and_leaves_diagnosis_its_runs() {
    let judged = judge(&OPTIONS, skips_77);
    assert_eq!(judged.counterexample(), [77]);
    assert!(judged.diagnosed && !judged.truncated);
    assert_eq!(judged.runs + judged.runs_left, 300);
}

#[test]
fn the_report_does_not_depend_on_the_jobs() {
    for seed in 0..5 {
        let with = |jobs| {
            judge(
                &Options {
                    jobs,
                    seed,
                    ..OPTIONS
                },
                skips_77,
            )
        };
        let seen = |it: Judged| (it.report.counterexample, it.observations, it.runs);
        assert_eq!(seen(with(1)), seen(with(5)));
    }
}

#[test]
fn the_first_wrong_move_comes_with_both_scores() {
    let judged = judge(&OPTIONS, |it, _| {
        Ok((sum(it) + it.get(2).unwrap_or(&0)).to_string())
    });
    let wrong = judged.report.first_wrong_move.unwrap();
    assert_eq!(
        (wrong.number, wrong.expected_gain, wrong.got_gain),
        (3, 2, 4)
    );
    assert!(wrong.surely_first);
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    let judged = judge(&OPTIONS, |it, _| match it.len() {
        ..3 => Ok("0".into()),
        3..20 => Ok(sum(it).to_string()),
        _ => Err(Ending::Crashed(1)),
    });
    assert_eq!(judged.report.verdict, Verdict::RuntimeError);
    assert_eq!(judged.counterexample().len(), 20);
}

#[test]
fn own_cases_come_first_whatever_the_runs() {
    let own_cases = &[Numbers(vec![1]), Numbers(vec![77])];
    let judged = judge(
        &Options {
            runs: 1,
            own_cases,
            ..OPTIONS
        },
        skips_77,
    );
    assert_eq!(judged.counterexample(), [77]);
}

#[test]
fn one_time_out_is_forgiven_and_not_counted() {
    let slow_at_first = |it: &[u128], run| {
        if run == 0 {
            Err(Ending::Stalled)
        } else {
            Ok(sum(it).to_string())
        }
    };
    let judged = judge(&OPTIONS, slow_at_first);
    assert_eq!(
        (judged.report.verdict, judged.runs),
        (Verdict::Accepted, DEFAULT_RUNS)
    );
}

#[test]
fn a_quick_programs_time_out_is_shrunk_and_not_diagnosed() {
    let judged = judge(&OPTIONS, |it, _| {
        if it.len() > 3 {
            Err(Ending::OutOfTime)
        } else {
            Ok(sum(it).to_string())
        }
    });
    assert_eq!(judged.report.verdict, Verdict::TimeLimit);
    assert_eq!(
        (judged.counterexample().len(), judged.diagnosed),
        (4, false)
    );
}

#[test]
fn a_cut_by_the_clock_is_marked() {
    let judged = judge(
        &Options {
            clock: &RacingClock(AtomicUsize::new(0)),
            ..OPTIONS
        },
        skips_77,
    );
    assert_eq!(
        (
            judged.counterexample().len(),
            judged.truncated,
            judged.runs_left
        ),
        (60, true, 0)
    );
}

#[test]
fn a_program_that_changes_its_answer_is_not_diagnosed() {
    let judged = judge(&OPTIONS, |_, run| Ok((1000 + run).to_string()));
    assert_eq!(
        (judged.note_ids(), judged.diagnosed),
        (vec!["nondeterministic"], false)
    );
    assert_eq!(judged.report.first_wrong_move, None);
}

#[test]
fn a_running_time_after_the_answer_is_not_taken_for_it() {
    let judged = judge(&OPTIONS, |it, run| Ok(format!("{}\n{}", sum(it), 12 + run)));
    assert_eq!(judged.report.verdict, Verdict::ExtraOutput);
    assert!(judged.runs <= DEFAULT_RUNS);
}

#[test]
fn checking_goes_on_past_debug_lines() {
    let judged = judge(&OPTIONS, |it, run| {
        Ok(format!("sum = {}\n{}", sum(it), skips_77(it, run)?))
    });
    assert_eq!(judged.report.verdict, Verdict::WrongAnswer);
    assert_eq!(judged.counterexample(), [77]);
}

#[test]
fn runs_made_before_a_test_count_was_recognised_are_not_observations() {
    let judged = judge(&OPTIONS, |it, run| match it {
        [1, case @ ..] => Ok(format!("#1 {}", skips_77(case, run)?)),
        _ => Err(Ending::Crashed(1)),
    });
    assert_eq!(
        (judged.note_ids(), judged.counterexample()),
        (vec!["test-count"], &[77][..])
    );
    assert!(
        judged
            .observations
            .iter()
            .all(|(_, outcome)| *outcome != Outcome::Crash)
    );
}

#[test]
fn a_program_that_is_merely_wrong_gets_no_excuse() {
    let programs: [fn(&[u128], usize) -> Printing; 3] = [
        |it, _| Ok((sum(it) + 1).to_string()),
        |it, _| Ok(format!("#1 {}", sum(it) * 3)),
        |it, _| {
            if it[0] == 1 {
                Ok("0".into())
            } else {
                Err(Ending::Crashed(1))
            }
        },
    ];
    for program in programs {
        let judged = judge(&OPTIONS, program);
        assert!(
            judged.diagnosed && !judged.note_ids().contains(&"test-count"),
            "{:?}",
            judged.note_ids()
        );
    }
}

#[test]
fn a_program_for_another_problem_is_told_so_and_not_diagnosed() {
    let judged = judge(&OPTIONS, |it, _| {
        Ok(it.iter().product::<u128>().to_string())
    });
    assert_eq!(
        (
            judged.report.written_for.unwrap().arguments.as_deref(),
            judged.diagnosed
        ),
        (Some("product"), false)
    );
}

#[test]
fn debug_lines_that_outgrow_the_output_limit_do_not_end_the_check() {
    let chatty = |it: &[u128], _| Ok(format!("{}{}", "move\n".repeat(it.len()), sum(it)));
    assert_eq!(judge(&OPTIONS, chatty).report.verdict, Verdict::ExtraOutput);
    let flood = |it: &[u128], _| Ok(format!("{}{}", "x\n".repeat(100), sum(it)));
    assert_eq!(judge(&OPTIONS, flood).report.verdict, Verdict::OutputLimit);
}

#[test]
fn a_program_that_never_prints_a_whole_number_is_told_that() {
    let judged = judge(&OPTIONS, |it, _| Ok(format!("{}.0", sum(it))));
    assert_eq!(
        (judged.note_ids(), judged.diagnosed),
        (vec!["no-number"], false)
    );
}

#[test]
fn an_answer_that_is_always_there_is_no_fault_of_logic() {
    let note_on = |print: fn(u128) -> String| {
        let judged = judge(&OPTIONS, |numbers, _| Ok(print(sum(numbers))));
        let mut ids = judged.report.notes.iter().map(|note| note.id);
        ids.find(|&id| id != "extra-output")
    };
    assert_eq!(
        note_on(|answer| format!("31{answer}")),
        Some("answer-unclear")
    );
    assert_eq!(
        note_on(|answer| format!("{answer}\n{}", answer + 1)),
        Some("answer-unclear")
    );
    assert_eq!(note_on(|answer| format!("{}", answer + 1)), None);
}
