//! One line on a terminal that says what is taking so long. Short work never draws it.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::catalogue::dice::ProgressReporter;
use crate::cli::language::local;
use crate::text::Text;

const PATIENCE: Duration = Duration::from_millis(400);

pub(super) struct Spinner {
    /// `None` when nothing is to be shown.
    started: Option<Instant>,
    line: Mutex<Option<ProgressBar>>,
}

impl Spinner {
    pub(super) fn new() -> Self {
        Self {
            started: io::stderr().is_terminal().then(Instant::now),
            line: Mutex::new(None),
        }
    }

    pub(super) fn hidden() -> Self {
        Self {
            started: None,
            line: Mutex::new(None),
        }
    }

    /// Makes room for other output.
    pub(super) fn clear(&self) {
        if let Some(spinner) = self.line.lock().ok().and_then(|mut line| line.take()) {
            spinner.finish_and_clear();
        }
    }
}

impl ProgressReporter for Spinner {
    fn report(&self, message: &dyn Fn() -> Text) {
        if self
            .started
            .is_some_and(|started| started.elapsed() >= PATIENCE)
        {
            self.announce(&message());
        }
    }

    fn announce(&self, message: &Text) {
        if let (Some(_), Ok(mut line)) = (self.started, self.line.lock()) {
            let spinner = line.get_or_insert_with(|| {
                // Old Windows consoles lack the default spinner's Braille.
                let style = ProgressStyle::default_spinner().tick_chars(r"-\|/ ");
                let spinner = ProgressBar::new_spinner().with_style(style);
                spinner.enable_steady_tick(Duration::from_millis(120));
                spinner
            });
            spinner.set_message(local(message).to_owned());
        }
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        self.clear();
    }
}
