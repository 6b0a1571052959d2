//! Ctrl-C as a request to stop thinking.

use std::process;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

/// What a shell expects of a program ended by Ctrl-C.
pub const INTERRUPTED_STATUS: u8 = 130;

/// A command gave up because of Ctrl-C.
#[derive(Debug, thiserror::Error)]
#[error("stopped")]
pub struct Interrupted;

static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let stop = Arc::new(AtomicBool::new(false));
    let raised = Arc::clone(&stop);
    // If no handler can be set, Ctrl-C just ends the program, and every move is already on disk.
    let _ = ctrlc::set_handler(move || {
        if raised.swap(true, Ordering::Relaxed) {
            process::exit(INTERRUPTED_STATUS.into());
        }
    });
    stop
});

/// From the first call on, Ctrl-C raises this flag. A second Ctrl-C, before it is lowered, ends the program.
pub fn stop_flag() -> Arc<AtomicBool> {
    Arc::clone(&STOP)
}
