//! Ctrl-C while programs are run. The work stops by itself, so that what is done can be kept; if it
//! does not, the command is ended all the same.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;
use std::{process, thread};

use crate::exec::remove_scratch_folders;
use crate::exec::runner::interrupt;

/// Running programs are ended within a few milliseconds, and so long before this.
const PATIENCE: Duration = Duration::from_secs(2);
pub(super) const EXIT_CODE: u8 = 130;

static PRESSED: AtomicBool = AtomicBool::new(false);
static PROGRESSED: AtomicBool = AtomicBool::new(false);

pub(super) fn catch() {
    // Should this fail, Ctrl-C still ends us, only less tidily.
    let _ = ctrlc::set_handler(|| {
        PRESSED.store(true, SeqCst);
        interrupt();
        PROGRESSED.store(true, SeqCst);
        while PROGRESSED.swap(false, SeqCst) {
            thread::sleep(PATIENCE);
        }
        remove_scratch_folders();
        process::exit(EXIT_CODE.into());
    });
}

pub(super) fn was_pressed() -> bool {
    PRESSED.load(SeqCst)
}

/// Delays the forced exit after Ctrl-C, so that results that are being saved are not lost.
pub(super) fn note_progress() {
    PROGRESSED.store(true, SeqCst);
}
