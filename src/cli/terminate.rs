//! Leaves the terminal as it was found when the program is told to end.

use std::{io, thread};

use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
use signal_hook::{iterator::Signals, low_level};

/// Ends the line editor's bracketed paste, and its line.
const LEAVE_PROMPT: &[u8] = b"\x1b[?2004l\n";

/// Call it before the line editor first changes the terminal's modes. The signal still ends the program.
pub fn restore_terminal_on_signal() -> io::Result<()> {
    let modes = tcgetattr(io::stdin())?;
    let mut signals = Signals::new([SIGTERM, SIGHUP, SIGQUIT])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            // After a hang-up there may be no terminal left to restore.
            let was_editing = tcgetattr(io::stdin()).is_ok_and(|now| now.local_modes != modes.local_modes);
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, &modes);
            if was_editing {
                // Not through `Stdout`, whose lock another thread may hold.
                let _ = rustix::io::write(io::stdout(), LEAVE_PROMPT);
            }
            let _ = low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
