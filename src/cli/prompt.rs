//! The line editor.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::{fs, io};

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor, ExternalPrinter};

use super::completion::Completions;
use super::probe::{self, Typed};
use super::{output, palette, picture::Graphics, screen::Screen};
use crate::chess::Position;
use crate::persona::printable;

const LABEL: &str = "You:";
const HISTORY_LINES: usize = 1000;
/// Pasted games are not worth recalling with the arrow keys.
const LONGEST_RECALLED: usize = 300;

pub fn label(screen: &Screen) -> String {
    screen.styled(palette::USER_NAME, LABEL) + " "
}

pub struct Prompt {
    editor: Editor<Completions, FileHistory>,
    history: Option<PathBuf>,
    /// What was typed while the terminal was being asked, and is still to be read.
    typed: Typed,
}

impl Prompt {
    /// History is a convenience: where it can't be read or written, the prompt goes on without it.
    pub fn new(history: Option<PathBuf>) -> rustyline::Result<Self> {
        #[cfg(unix)]
        super::terminate::restore_terminal_on_signal()?;
        let config = Config::builder().completion_type(CompletionType::List).max_history_size(HISTORY_LINES)?.build();
        let mut editor = Editor::with_config(config)?;
        let history = history.filter(|path| !path.exists() || editor.load_history(path).is_ok());
        Ok(Prompt { editor, history, typed: Typed::default() })
    }

    /// Asks the terminal what pictures it can show. Call it before the first line is read.
    pub fn probe(&mut self, meanwhile: impl FnOnce()) -> Option<Graphics> {
        let (graphics, typed) = probe::run(meanwhile);
        self.typed = typed;
        graphics
    }

    /// A way for another thread to print above the line being typed, where the terminal allows it.
    pub fn printer(&mut self) -> Option<Box<dyn ExternalPrinter + Send>> {
        Some(Box::new(self.editor.create_external_printer().ok()?))
    }

    /// The next line, or a whole paste. `None` after Ctrl-D, or Ctrl-C twice running. `place` names the board in view.
    pub fn read(&mut self, screen: &Screen, position: Position, place: Option<&str>) -> io::Result<Option<String>> {
        self.reload_history();
        self.editor.set_helper(Some(Completions { position }));
        let plain = place.map_or(LABEL.to_owned(), |place| format!("You ({place}):"));
        let label = (format!("{plain} "), screen.styled(palette::USER_NAME, &plain) + " ");
        if let Some(line) = self.typed.next_line() {
            output::print_line(&(label.1 + &screen.text(&line)))?;
            self.remember(&line);
            return Ok(Some(line));
        }
        if self.typed.has_ended {
            return Ok(None);
        }
        let mut interrupted = false;
        loop {
            match self.editor.readline_with_initial(&label, (&self.typed.take_rest(), "")) {
                Ok(line) => {
                    let line = self.typed.without_late_answer(line);
                    self.remember(&line);
                    return Ok(Some(line));
                }
                Err(ReadlineError::Interrupted) if !interrupted => {
                    interrupted = true;
                    screen.print(&"To leave, press Ctrl-C again or say \"quit\".".into())?;
                }
                Err(ReadlineError::Interrupted | ReadlineError::Eof) => return Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                    output::print_line("")?;
                    screen.print(&"That wasn't UTF-8 text, so I couldn't read it.".into())?;
                }
                Err(error) => return Err(io::Error::other(error)),
            }
        }
    }

    /// The file is what counts, or lines that this or another running copy was asked to forget would be written back.
    fn reload_history(&mut self) {
        if let Some(path) = &self.history {
            let _ = self.editor.clear_history();
            let _ = self.editor.load_history(path);
        }
    }

    fn remember(&mut self, line: &str) {
        if line.len() > LONGEST_RECALLED || line.contains('\n') {
            return;
        }
        self.reload_history();
        if let (Ok(true), Some(path)) = (self.editor.add_history_entry(printable(line)), &self.history) {
            let _ = path.parent().map(fs::create_dir_all);
            if self.editor.append_history(path).is_err() {
                self.history = None;
            }
        }
    }
}
