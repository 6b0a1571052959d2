//! A raw line made safe, held to its limits, and read.

use super::{Chat, paste::Pasted};
use crate::{
    dialogue::Reply,
    language::{Files, LoadRequest, Request},
    persona::printable,
};

const LONGEST_LINE: usize = 16 << 10;
pub(super) const LONGEST_PASTE: usize = 1 << 20;

impl Chat {
    /// `None` if the line is too long.
    pub(super) fn read_line(&mut self, line: &str, reply: &mut Reply) -> Option<Vec<Request>> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let is_long = line.len() > LONGEST_LINE;
        if line.len() > LONGEST_PASTE || is_long && !line.starts_with(['[', '1', '{']) && !line.contains("[Event ") {
            return None;
        }
        let line = printable(line);
        let pasted = self.follow_paste(line.trim(), reply);
        let mut reader = std::mem::take(&mut self.reader);
        let files = Files { exists: &|name| self.has_file(name), has_other_games: self.has_other_games() };
        let mut requests = match line.trim() {
            line if line.is_empty() || pasted == Pasted::Taken => Vec::new(),
            game if is_long => vec![Request::Load(LoadRequest::Pgn(game.to_owned()))],
            line => reader.read(line, &self.dialogue.context(), &files),
        };
        self.reader = reader;
        if pasted == Pasted::LeftAfterEnd {
            requests.retain(|request| !matches!(request, Request::Answer(_)));
            // The line is a turn of its own, not the rest of the one that asked.
            reply.intents.retain(|_| requests.is_empty());
        }
        Some(requests)
    }
}
