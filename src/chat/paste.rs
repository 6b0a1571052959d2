//! A pasted game that arrives line by line, as it does through a pipe or in a terminal that doesn't mark pastes.

use std::time::Duration;

use super::{Chat, effects::Directions, input::LONGEST_PASTE};
use crate::{
    chess::pgn::Outline,
    dialogue::{Notice, Reply, ShelfNews, Side, Statement},
    language::is_written_move,
};

/// A line that takes longer than this to arrive was typed. That settles only lines that could be either.
const TYPING: Duration = Duration::from_secs(2);

pub(super) struct Paste {
    text: String,
    /// Where the last game in the text starts.
    last_game: usize,
    /// No game was under way when the paste began, so whatever is now came from it.
    has_the_board: bool,
    /// It has lines that have not been acted on.
    is_unread: bool,
    is_too_long: bool,
}

/// What became of a line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pasted {
    Taken,
    /// It is to be read as any other.
    Left,
    /// The same, but it cut a paste short, so it was typed before any question about that.
    LeftAfterEnd,
}

impl Paste {
    fn outline(&self) -> Outline {
        Outline::of(&self.text[self.last_game..])
    }

    fn is_continued_by(&self, line: &str, is_typed: bool) -> bool {
        let so_far = self.outline();
        if line.is_empty() || is_wrapper(line) {
            return true;
        } else if so_far.is_open {
            // A paste that was cut off inside a comment must not swallow the conversation.
            return !is_typed && !is_written_move(line) && !line.eq_ignore_ascii_case("quit");
        } else if is_tag(line) {
            return !is_typed || so_far.words.is_empty() && !so_far.is_ended;
        } else if so_far.is_ended {
            return false;
        }
        // After a first move, the reader takes "Black resigns" for what it is.
        let part = Outline::of(&format!("e4 {line}"));
        let moves = part.words.get(1..).unwrap_or_default();
        let is_numbered = line.starts_with(|c: char| c.is_ascii_digit()) && line.contains(['.', ')']);
        let all_moves = moves.iter().all(|word| is_written_move(word));
        let restarts = Outline::of(line).is_from_start && !so_far.words.is_empty();
        match moves {
            _ if restarts => false,
            // A misprint must not cut the game short: it is for the reader to name.
            [_, ..] if !all_moves => {
                let is_expected = !is_typed && (self.is_unread || part.is_ended && !part.has_more);
                let of_sorts = moves
                    .iter()
                    .filter(|it| is_written_move(it) || it.contains(|c: char| c.is_ascii_digit() || c == '-'));
                (is_expected || is_numbered) && of_sorts.count() * 2 > moves.len()
            }
            [] if part.is_ended => !part.has_more,
            [] => {
                !is_typed
                    && (is_numbered
                        || line.starts_with(['{', '(', ';', '%', '$'])
                        || part.has_asides && line.contains(' '))
            }
            [_] if !part.is_ended && !part.has_asides => {
                let is_one_to_a_line = self.text.lines().next_back().is_some_and(|it| Outline::of(it).words.len() == 1);
                !is_typed && (is_numbered || is_one_to_a_line || so_far.tags.get("Result").is_some())
            }
            _ => true,
        }
    }

    fn push(&mut self, line: &str) {
        let so_far = self.outline();
        if is_tag(line) && !so_far.is_open && (so_far.is_ended || !so_far.words.is_empty()) {
            self.last_game = self.text.len();
        }
        self.text.extend([line, "\n"]);
        self.is_unread |= !line.is_empty() && !is_wrapper(line);
        if self.text.len() > LONGEST_PASTE {
            // The rest is still followed, or its moves would be played.
            self.text.drain(..self.last_game);
            (self.last_game, self.is_too_long) = (0, true);
        }
    }

    /// A game with a `Result` tag ends with its result. Any other may end with any line.
    fn could_be_whole(&self, last_line: &str) -> bool {
        let game = self.outline();
        let may_end_here = last_line.is_empty() || is_wrapper(last_line) || game.tags.get("Result").is_none();
        game.is_ended || !game.is_open && may_end_here && (!game.words.is_empty() || game.tags.get("FEN").is_some())
    }
}

fn is_tag(line: &str) -> bool {
    line.starts_with('[') && !is_wrapper(line) && line.contains(['"', '“', '”']) && !Outline::of(line).tags.is_empty()
}

fn is_wrapper(line: &str) -> bool {
    ["[pgn]", "[/pgn]", "```", "```pgn"].iter().any(|wrapper| line.eq_ignore_ascii_case(wrapper))
}

impl Chat {
    pub(super) fn follow_paste(&mut self, line: &str, reply: &mut Reply) -> Pasted {
        let (is_typed, is_one_line) = (self.last_turn_ended.elapsed() > TYPING, !line.contains('\n'));
        let mut left = Pasted::Left;
        match self.paste.take().filter(|paste| paste.text.len() <= LONGEST_PASTE) {
            Some(paste) if is_one_line && paste.is_continued_by(line, is_typed) => {
                return self.add_to_paste(paste, line, reply);
            }
            Some(mut paste) if paste.is_unread => {
                self.read_paste(&mut paste, reply);
                left = Pasted::LeftAfterEnd;
            }
            _ => {}
        }
        if is_one_line && self.begin_paste(line, reply) == Pasted::Taken { Pasted::Taken } else { left }
    }

    fn begin_paste(&mut self, line: &str, reply: &mut Reply) -> Pasted {
        let game = Outline::of(line);
        let is_score = game.is_from_start && !game.has_title && (game.words.len() > 1 || game.is_open);
        if game.is_ended
            || !(is_tag(line)
                || is_wrapper(line)
                || is_score && game.words.first().is_some_and(|it| is_written_move(it)))
        {
            return Pasted::Left;
        }
        let has_the_board = !self.dialogue.sitting.is_under_way();
        let mut paste =
            Paste { text: String::new(), last_game: 0, has_the_board, is_unread: false, is_too_long: false };
        paste.push(line);
        let stands_alone = !game.is_open && (!game.words.is_empty() || game.tags.get("FEN").is_some());
        paste.is_unread &= !stands_alone;
        self.paste = Some(paste);
        if stands_alone {
            return Pasted::Left;
        }
        reply.intents.push("load");
        reply.say(ShelfNews::Reading);
        Pasted::Taken
    }

    fn add_to_paste(&mut self, mut paste: Paste, line: &str, reply: &mut Reply) -> Pasted {
        paste.push(line);
        let (game, sitting) = (paste.outline(), &self.dialogue.sitting);
        // The referee has played the bare moves so far, and plays these too.
        let is_being_played = paste.has_the_board
            && sitting.side == Some(Side::Both)
            && sitting.is_under_way()
            && sitting.original.is_none()
            && game.tags.is_empty()
            && !game.has_asides
            && !line.is_empty()
            && !is_wrapper(line);
        paste.is_unread &= !is_being_played;
        let is_left = is_being_played || line.is_empty() && !paste.is_unread;
        if !is_left {
            if paste.is_unread && paste.could_be_whole(line) {
                self.read_paste(&mut paste, reply);
            } else {
                reply.intents.push("load");
                reply.say(if is_wrapper(line) && !paste.is_unread {
                    Notice::Acknowledged.into()
                } else {
                    Statement::from(ShelfNews::Reading)
                });
            }
        }
        self.paste = Some(paste);
        if is_left { Pasted::Left } else { Pasted::Taken }
    }

    fn read_paste(&mut self, paste: &mut Paste, reply: &mut Reply) {
        let first = Outline::of(&paste.text);
        paste.is_unread = false;
        reply.intents.push("load");
        if paste.is_too_long {
            reply.say(Notice::LineTooLong);
        } else if first.words.is_empty() && first.tags.get("FEN").is_none() && !first.is_ended {
            reply.say(ShelfNews::NoMovesPasted);
        } else {
            self.dialogue.read_paste(&paste.text, paste.has_the_board, reply);
            self.perform_effects(reply, &mut Directions::default());
        }
    }
}
