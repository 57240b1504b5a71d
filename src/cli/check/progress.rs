//! The progress bar, on standard error when that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::check::Progress;
use crate::cli::language::say;

/// Clears itself when dropped.
pub(super) struct Bar(ProgressBar);

impl Bar {
    pub(super) fn new(name: &str, runs: usize) -> Self {
        let bar = ProgressBar::new(runs as u64).with_finish(ProgressFinish::AndClear);
        let bar = Self(bar.with_prefix(name.to_owned()));
        bar.enter("{spinner} {prefix}: {msg}", say("building", "컴파일 중"));
        if !bar.0.is_hidden() {
            bar.0.enable_steady_tick(Duration::from_millis(120));
        }
        bar
    }

    pub(super) fn show<Case>(&self, progress: Progress<Case>) {
        const OPEN_ENDED: &str = "{spinner} {prefix}: {msg} ({pos})";
        match progress {
            Progress::Searching => self.enter(
                "{spinner} {prefix}: {msg} {bar:24} {pos}/{len}",
                say("testing", "채점 중"),
            ),
            Progress::Shrinking => self.enter(
                OPEN_ENDED,
                say("making the counterexample smaller", "반례를 줄이는 중"),
            ),
            Progress::Failed(..) => {}
            Progress::Explaining => {
                self.enter(OPEN_ENDED, say("looking for the cause", "원인을 찾는 중"))
            }
            Progress::Ran => self.0.inc(1),
        }
    }

    fn enter(&self, template: &str, phase: &'static str) {
        let style = ProgressStyle::with_template(template).expect("our own templates are valid");
        self.0
            .set_style(style.tick_chars(r"-\|/ ").progress_chars("#-"));
        self.0.set_message(phase);
    }
}
