//! Words how a lesson shows in the game on the board.

use crate::{
    chess::{Bitboard, Position},
    dialogue::TieIn,
    voice::{Part, Speaker, Speech, naming::number, slots},
};

/// More squares than this are counted and marked, not listed.
const MOST_SQUARES_LISTED: u32 = 6;

impl Speaker<'_> {
    pub(super) fn tie_in(&mut self, position: &Position, tie_in: &TieIn) {
        let who = self.who(position.turn());
        match tie_in {
            TieIn::MayCastle(wings) => {
                let wings = Speech::list(wings.iter().map(|wing| wing.name().into()), "or");
                self.say("tie_in.may_castle", slots![who = who, wings = wings]);
            }
            TieIn::CastlingGone => self.say("tie_in.castling_gone", slots![who = who]),
            TieIn::MayPlay(mv) => self.say("tie_in.may_play", slots![who = who, move = self.mv(position, *mv)]),
            TieIn::Reach(from) => {
                let moves = position.legal_moves().into_iter().filter(|mv| mv.from() == *from && !mv.is_castle());
                let reach: Bitboard = moves.map(|mv| mv.to()).collect();
                let squares = match reach.count() {
                    ..=MOST_SQUARES_LISTED => self.squares(reach, "or"),
                    count => format!("any of {} squares", number(count)).into(),
                };
                self.mark(reach);
                self.say("tie_in.reach", slots![piece = self.piece(position, *from), squares = squares]);
            }
            TieIn::Instance => self.say("tie_in.instance", slots![]),
            TieIn::Written(before, mv) => {
                let written = Part::Move(before.san(*mv));
                self.say("tie_in.written", slots![words = self.move_in_words(before, *mv), move = written]);
            }
            TieIn::Fen => {
                self.say("tie_in.fen", slots![]);
                self.sentence(Part::Verbatim(position.fen()));
            }
            TieIn::QuietMoves(count) => self.say("tie_in.quiet_moves", slots![count = number(*count)]),
            TieIn::Occurrences(times) => self.say("tie_in.occurrences", slots![count = number(*times as u32)]),
            TieIn::OpenFiles(files) => {
                let files = Speech::list(files.iter().map(|file| format!("the {file}-file").into()), "and");
                self.say("tie_in.open_files", slots![files = files]);
            }
            TieIn::Search { depth, nodes, elapsed } => {
                let time = elapsed.map(|time| format!(" in {} ms", time.as_millis().max(1))).unwrap_or_default();
                let depth =
                    if *depth == 1 { "one half-move".to_owned() } else { format!("{} half-moves", number(*depth)) };
                self.say("tie_in.search", slots![depth = depth, positions = with_commas(*nodes), time = time]);
            }
            TieIn::NoSearchYet => self.say("tie_in.no_search", slots![]),
        }
    }
}

fn with_commas(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", with_commas(count / 1000), count % 1000) }
}
