//! Lets a flag fall while the program waits for a line.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

use crate::chat::{Chat, Turn};

/// Reads a line. If the user's time runs out first, the game ends then, and `announce` is given that turn.
pub fn watch<T>(chat: &mut Chat, announce: impl FnOnce(&Turn) + Send, read: impl FnOnce() -> T) -> T {
    if chat.time_left().is_none() {
        return read();
    }
    thread::scope(|scope| {
        let (_reading, line_came) = mpsc::channel::<()>();
        scope.spawn(move || {
            while chat.time_left().is_some_and(|left| line_came.recv_timeout(left) == Err(RecvTimeoutError::Timeout)) {
                if let Some(turn) = chat.run_clock() {
                    return announce(&turn);
                }
            }
        });
        read()
    })
}
