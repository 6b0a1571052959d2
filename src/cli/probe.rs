//! Asks the terminal which pictures it can show, once, before the line editor first reads.
//!
//! The first question is one that every terminal answers. Only a terminal that does is asked the others, and they end
//! with the first again, so the last answer is known. Keys that arrive among the answers are kept for the prompt.

mod answers;
#[cfg(unix)]
mod tty;

use std::env;
use std::time::Duration;

use self::answers::Answers;
pub use self::answers::Typed;
use super::picture::Graphics;

const ATTRIBUTES: &str = "\x1b[c";
const NAME_AND_CELL_SIZE: &str = "\x1b[>q\x1b[16t";
/// Only for terminals with sixel: some others take it for an order to scroll.
const SIXEL_COLOURS: &str = "\x1b[?1;1;0S";
/// Wipes whatever part of a question a terminal printed instead of answering.
const CLEAR_LINE: &str = "\r\x1b[K";

/// The greeting waits only so long to learn how its board can be drawn.
const MOMENT: Duration = Duration::from_millis(100);
/// A mute terminal delays the prompt by this much, or until a key is pressed.
const PATIENCE: Duration = Duration::from_secs(1);
/// For a terminal that is far away, or has answered once and will again.
const LONG_PATIENCE: Duration = Duration::from_secs(4);

/// Standard input and output must both be the terminal. If that is slow to answer, `meanwhile` is called.
pub fn run(meanwhile: impl FnOnce()) -> (Option<Graphics>, Typed) {
    let mut answers = Answers::default();
    if is_worth_asking() {
        // A terminal that can't be asked gets no pictures, and the prompt reports one that has gone.
        #[cfg(unix)]
        let _ = ask(&mut answers, meanwhile);
    }
    (answers.graphics(), answers.typed())
}

/// A multiplexer may claim sixel that the terminal around it lacks, and drops pictures when it redraws.
fn is_worth_asking() -> bool {
    let term = env::var("TERM").unwrap_or_default();
    !["TMUX", "STY", "ZELLIJ"].into_iter().any(is_set)
        && !["tmux", "screen", "linux", "dumb"].into_iter().any(|name| term.starts_with(name))
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

#[cfg(unix)]
fn ask(answers: &mut Answers, meanwhile: impl FnOnce()) -> std::io::Result<()> {
    let tty = tty::Quiet::begin()?;
    tty.ask(ATTRIBUTES, MOMENT, answers)?;
    if answers.is_waiting() {
        meanwhile();
        // Keys that were typed ahead may have the answer behind them. One typed since shows that the user is waiting.
        let typed_ahead = answers.keys_typed();
        let patience = if is_set("SSH_TTY") { LONG_PATIENCE } else { PATIENCE };
        tty.listen(patience, |it| it.keys_typed() > typed_ahead, answers)?;
    }
    if !answers.is_waiting() {
        let colours = if answers.has_sixel() { SIXEL_COLOURS } else { "" };
        tty.ask(&[NAME_AND_CELL_SIZE, colours, CLEAR_LINE, ATTRIBUTES].concat(), LONG_PATIENCE, answers)?;
    }
    Ok(())
}
