//! Putting a question to the terminal, and reading up to the end of its answer.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use rustix::io::Errno;
use rustix::termios::{LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcsetattr};

use super::Answers;

/// While it lives, input is neither echoed nor held back until Enter, and no key ends the program with the terminal in
/// that state.
pub struct Quiet(Termios);

impl Quiet {
    pub fn begin() -> io::Result<Self> {
        let usual = tcgetattr(io::stdin())?;
        let mut quiet = usual.clone();
        quiet.local_modes -= LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
        // A read gives up after a tenth of a second. `poll` would do the same, but not on a terminal on macOS.
        quiet.special_codes[SpecialCodeIndex::VMIN] = 0;
        quiet.special_codes[SpecialCodeIndex::VTIME] = 1;
        tcsetattr(io::stdin(), OptionalActions::Now, &quiet)?;
        Ok(Self(usual))
    }

    pub fn ask(&self, question: &str, patience: Duration, answers: &mut Answers) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(question.as_bytes())?;
        out.flush()?;
        answers.expect();
        self.listen(patience, |_| false, answers)
    }

    /// Waits for the answer, or for a lull in which it `gives_up`. It reads single bytes, so what follows is left for
    /// the line editor.
    pub fn listen(
        &self,
        patience: Duration,
        gives_up: impl Fn(&Answers) -> bool,
        answers: &mut Answers,
    ) -> io::Result<()> {
        let deadline = Instant::now() + patience;
        while answers.is_waiting() && Instant::now() < deadline {
            let mut byte = [0];
            match rustix::io::read(io::stdin(), &mut byte) {
                Ok(1) => answers.push(byte[0]),
                Ok(_) if gives_up(answers) => break,
                Ok(_) | Err(Errno::INTR | Errno::AGAIN) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }
}

impl Drop for Quiet {
    fn drop(&mut self) {
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &self.0);
    }
}
