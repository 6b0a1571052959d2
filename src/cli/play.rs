//! `chessbot` with no command: the conversation, at a prompt, through a pipe or as JSON lines.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use super::args::{Common, Play, SideArgument};
use super::picture::Graphics;
use super::prompt::{self, Prompt};
use super::screen::Screen;
use super::waiting::Waiting;
use super::{Finish, flag, interrupt, lines, model, output, uci};
use crate::chat::{Chat, Options, SideOption, Start, StartError, Turn};
use crate::store::{self, Store};
use crate::voice::Part;

/// How long the greeting waits to see whether the other end of a pipe is a chess program.
const UCI_WAIT: Duration = Duration::from_millis(300);
/// How much of a piped line is repeated in the transcript.
const LONGEST_ECHO: usize = 200;

pub fn run(play: Play, common: &Common) -> Finish {
    let home = store::default_home().filter(|_| !common.no_save);
    let model = model::server(&play, home.as_deref())?;
    let options = Options { home, model, ..options(play, common) };
    if io::stdin().is_terminal() && io::stdout().is_terminal() && !common.json {
        let (session, greeting) = Session::start(options, common)?;
        session.at_prompt(&greeting)
    } else if env::args_os().len() == 1 && !io::stdin().is_terminal() {
        chat_or_uci(options, common)
    } else {
        Session::open(options, common)?.through_pipe(next_line)
    }
}

fn options(play: Play, common: &Common) -> Options {
    let start = match (play.fen, play.pgn) {
        (Some(fen), _) => Start::Fen(fen),
        (_, Some(file)) => Start::Pgn { file, game: play.game.map_or(1, NonZeroUsize::get) },
        _ if play.resume => Start::Resume,
        _ => Start::New,
    };
    let side = play.side.map(|side| match side {
        SideArgument::White => SideOption::White,
        SideArgument::Black => SideOption::Black,
        SideArgument::Random => SideOption::Random,
        SideArgument::Both => SideOption::Both,
    });
    Options {
        side,
        start,
        level: play.level.map(|level| level.to_string()),
        persona: play.persona,
        name: play.name,
        seed: common.seed,
        nodes: common.nodes,
        file_access: true,
        screen_reader: common.screen_reader,
        ..Options::default()
    }
}

fn next_line() -> io::Result<Option<String>> {
    lines::read_line(&mut io::stdin().lock())
}

/// Chess programs start an engine with no arguments and send `uci`. Someone who waits for the greeting still gets it.
fn chat_or_uci(options: Options, common: &Common) -> Finish {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(next_line()));
    let (first, greeted) = match receiver.recv_timeout(UCI_WAIT) {
        Err(RecvTimeoutError::Timeout) => {
            let greeted = Session::open(options.clone(), common)?;
            (receiver.recv()??, Some(greeted))
        }
        early => (early??, None),
    };
    if first.as_deref().is_some_and(uci::is_opening) {
        return uci::run(first);
    }
    let mut unread = Some(first);
    let session = greeted.map_or_else(|| Session::open(options, common), Ok)?;
    session.through_pipe(|| unread.take().map_or_else(next_line, Ok))
}

struct Session<'a> {
    chat: Chat,
    common: &'a Common,
    store: Option<Store>,
    stop: Arc<AtomicBool>,
    waiting: Waiting,
    graphics: Option<Graphics>,
}

impl<'a> Session<'a> {
    /// Starts the chat and shows its greeting.
    fn open(options: Options, common: &'a Common) -> Result<Self, Box<dyn std::error::Error>> {
        let (session, greeting) = Self::start(options, common)?;
        session.show(&greeting)?;
        Ok(session)
    }

    fn start(options: Options, common: &'a Common) -> Result<(Self, Turn), StartError> {
        let (store, stop, waiting) =
            (options.home.as_ref().map(Store::new), interrupt::stop_flag(), Waiting::default());
        let options = Options { stop: Arc::clone(&stop), progress: waiting.progress(), ..options };
        let is_animated = !common.json && Screen::new(common).is_animated();
        let (chat, greeting) = waiting.during(is_animated, || Chat::start(options))?;
        Ok((Session { chat, common, store, stop, waiting, graphics: None }, greeting))
    }

    fn at_prompt(mut self, greeting: &Turn) -> Finish {
        let mut prompt = Prompt::new(self.store.as_ref().map(Store::history_file))?;
        let mut shown = None;
        if self.screen().has_colour() {
            self.graphics = prompt.probe(|| shown = Some(self.show(greeting)));
        }
        shown.unwrap_or_else(|| self.show(greeting))?;
        let mut printer = prompt.printer();
        loop {
            let (screen, (position, place), name) = (self.screen(), self.chat.view(), self.chat.opponent().to_owned());
            let announce = |turn: &Turn| {
                let words = screen.render(Some(&name), &turn.speech);
                // If the terminal has gone, the prompt will say so.
                match &mut printer {
                    Some(printer) => _ = printer.print(words + "\n"),
                    None => _ = output::print_line(&format!("\n{words}")),
                }
            };
            let line = flag::watch(&mut self.chat, announce, || prompt.read(&screen, position, place.as_deref()))?;
            let turn = self.answer(line.as_deref().unwrap_or("quit"))?;
            if turn.is_last() || line.is_none() {
                return Ok(());
            }
        }
    }

    fn through_pipe(mut self, mut read: impl FnMut() -> io::Result<Option<String>>) -> Finish {
        let echoes = !self.common.json && !io::stdin().is_terminal();
        loop {
            // With no search to stop, Ctrl-C should end the program, as it does when the flag is already up.
            self.stop.store(true, Ordering::Relaxed);
            let Some(line) = self.wait_for(&mut read)? else {
                self.chat.run_clock();
                return Ok(());
            };
            if echoes {
                let shown: String = line.chars().take(LONGEST_ECHO).collect();
                output::print_line(&(prompt::label(&self.screen()) + &self.screen().text(&shown)))?;
            }
            if self.answer(&line)?.is_last() {
                return Ok(());
            }
        }
    }

    /// JSON has one object for each line, so there a fallen flag is told in answer to the next.
    fn wait_for<T>(&mut self, read: impl FnOnce() -> T) -> T {
        if self.common.json {
            return read();
        }
        let (screen, name) = (self.screen(), self.chat.opponent().to_owned());
        flag::watch(&mut self.chat, |turn| _ = output::print_line(&screen.render(Some(&name), &turn.speech)), read)
    }

    fn answer(&mut self, line: &str) -> io::Result<Turn> {
        self.stop.store(false, Ordering::Relaxed);
        self.chat.set_canvas(self.screen().canvas());
        let is_animated = !self.common.json && self.screen().is_animated();
        let is_watched = !self.common.json && io::stdout().is_terminal();
        let think = || {
            let turn = self.chat.say(line);
            thread::sleep(if is_watched { turn.pause } else { Duration::ZERO });
            turn
        };
        let mut turn = if is_watched && !is_animated {
            self.waiting.aloud(think)
        } else {
            self.waiting.during(is_animated, think)
        };
        if self.common.json {
            self.chat.embellish(&mut turn);
            self.show(&turn)?;
        } else {
            self.show_with_aside(&mut turn, is_animated)?;
        }
        Ok(turn)
    }

    /// A person sees a move at once, and each of a model's sentences as soon as it has been checked.
    fn show_with_aside(&mut self, turn: &mut Turn, is_animated: bool) -> io::Result<()> {
        let is_shown_first = !turn.played().is_empty();
        if is_shown_first {
            self.show(turn)?;
        }
        let (screen, mut printed) = (self.screen(), Ok(()));
        let mut speaker = (!is_shown_first).then(|| self.chat.opponent().to_owned());
        self.waiting.until_hushed(is_animated, |hush| {
            self.chat.embellish_streaming(turn, |sentence| {
                hush();
                let aside = Part::Aside(sentence.to_owned()).into();
                printed = output::print_line(&screen.render(speaker.take().as_deref(), &aside));
            });
        });
        printed?;
        match turn.aside() {
            _ if is_shown_first => {}
            None => self.show(turn)?,
            Some(_) if turn.text().is_empty() => {}
            Some(_) => screen.print(&turn.text().into())?,
        }
        turn.notice().map_or(Ok(()), |notice| screen.print(&format!("({notice})").into()))
    }

    fn screen(&self) -> Screen {
        Screen::with_preferences(self.common, self.chat.settings(), self.graphics)
    }

    fn show(&self, turn: &Turn) -> io::Result<()> {
        if self.common.json {
            return output::print_json(turn);
        }
        let screen = self.screen();
        if let Some(diagram) = turn.board_above(screen.has_colour()) {
            output::print_line(&format!("\n{}\n", screen.diagram(diagram)))?;
        }
        output::print_line(&screen.render(Some(self.chat.opponent()), &turn.speech))
    }
}
