//! A mate square by square, and what became of a piece.

use crate::{
    chess::{Position, attacks},
    dialogue::{Fate, Flight},
    voice::{Speaker, slots},
};

impl Speaker<'_> {
    pub(super) fn flight(&mut self, position: &Position, flight: &Flight) {
        let Some(owner) = position.piece_at(flight.king).map(|king| king.color) else { return };
        let (whose, king) = (self.whose(owner), self.square(flight.king));
        self.mark(flight.checkers | attacks::king(flight.king) & !flight.own);
        self.say(
            if flight.checkers.any() { "flight.check" } else { "flight.no_check" },
            slots![whose = whose, square = king, by = self.pieces(position, flight.checkers)],
        );
        for &(by, squares) in &flight.covered {
            let (empty, by) = (squares & !position.occupied(), self.piece(position, by));
            if empty.any() {
                self.say("flight.covered", slots![squares = self.squares(empty, "or"), by = by]);
            }
        }
        for &(by, squares) in &flight.covered {
            for square in squares & position.occupied() {
                self.say("flight.guarded", slots![piece = self.piece(position, square), by = self.piece(position, by)]);
            }
        }
        if flight.own.any() {
            let key = if flight.own.several() { "flight.own" } else { "flight.own.one" };
            self.say(key, slots![squares = self.squares(flight.own, "and")]);
        }
        if flight.free.any() {
            self.say("flight.free", slots![squares = self.squares(flight.free, "or")]);
        }
        if flight.checkers.any() {
            self.other_answers(position, flight);
        }
    }

    fn other_answers(&mut self, position: &Position, flight: &Flight) {
        let who = self.who(position.turn());
        if !flight.answers.is_empty() {
            self.say("flight.answers", slots![who = who, moves = self.moves(position, &flight.answers, "or")]);
        } else if let Some(checker) = flight.checkers.single() {
            let key =
                if attacks::between(flight.king, checker).any() { "flight.no_answer" } else { "flight.no_capture" };
            self.say(key, slots![piece = self.piece(position, checker)]);
            for square in flight.pinned {
                self.say("flight.pinned", slots![piece = self.piece(position, square)]);
            }
        } else {
            self.say("flight.double", &[]);
        }
        self.say(if position.is_checkmate() { "flight.mate" } else { "flight.not_mate" }, &[]);
    }

    pub(super) fn fate(&mut self, fate: Fate) {
        let (key, before, mv) = match fate {
            Fate::Taken(before, mv) if mv.is_en_passant() => ("fate.en_passant", before, mv),
            Fate::Taken(before, mv) => ("fate.taken", before, mv),
            Fate::Moved(before, mv) if mv.is_castle() => return self.plain_move(&before, mv, true),
            Fate::Moved(before, mv) => ("fate.moved", before, mv),
            Fate::Promoted(before, mv) => ("fate.promoted", before, mv),
        };
        self.mark(mv.to().bitboard());
        let number = before.fullmove_number().to_string();
        let slots = [self.slots_of_move(&before, mv), vec![("number", number.into())]].concat();
        self.say(key, &slots);
    }
}
