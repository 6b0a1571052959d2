//! A raw line made safe, held to its limits, and read.

use crate::{
    language::{self, Context, LoadRequest, Request, Slant},
    persona::printable,
};

const LONGEST_LINE: usize = 16 << 10;
const LONGEST_PASTE: usize = 1 << 20;

pub struct Reading {
    pub requests: Vec<Request>,
    /// It is a question that takes a yes or a no.
    pub polar: bool,
    pub slant: Slant,
}

/// `None` if the line is too long.
pub fn read(line: &str, context: &Context) -> Option<Reading> {
    let line = line.trim_start_matches('\u{feff}').trim();
    let is_long = line.len() > LONGEST_LINE;
    if line.len() > LONGEST_PASTE || is_long && !line.starts_with(['[', '1', '{']) {
        return None;
    }
    let line = printable(line);
    let requests = match line.trim() {
        "" => Vec::new(),
        game if is_long => vec![Request::Load(LoadRequest::Pgn(game.to_owned()))],
        line => language::read(line, context),
    };
    let slant = if is_long { Slant::default() } else { Slant::of(&line) };
    Some(Reading { requests, slant, polar: !is_long && language::asks_yes_or_no(&line) })
}
