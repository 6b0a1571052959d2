//! Writing moves exactly: Standard Algebraic Notation, and the coordinates of UCI.

use super::{Bitboard, Color, Move, Position, Role, Wing};

impl Position {
    /// A legal move in Standard Algebraic Notation. One that is not legal here is given in coordinates.
    pub fn san(&self, mv: Move) -> String {
        let Some(after) = self.try_play(mv) else { return self.uci(mv) };
        let mut san = match mv.wing() {
            Some(Wing::Kingside) => "O-O".to_owned(),
            Some(Wing::Queenside) => "O-O-O".to_owned(),
            None => self.san_of_ordinary_move(mv),
        };
        if after.is_check() {
            san.push(if after.is_checkmate() { '#' } else { '+' });
        }
        san
    }

    fn san_of_ordinary_move(&self, mv: Move) -> String {
        let (role, captures) = (self.mover(mv), self.victim(mv).is_some());
        let mut san = String::new();
        if role != Role::Pawn {
            san.push(role.letter());
            san.push_str(&self.disambiguation(mv, role));
        } else if captures {
            san.push(mv.from().file_letter());
        }
        if captures {
            san.push('x');
        }
        san.extend([mv.to().file_letter(), mv.to().rank_digit()]);
        san.extend(mv.promotion().into_iter().flat_map(|role| ['=', role.letter()]));
        san
    }

    /// The least that tells a piece from its twins that could legally make the same move.
    fn disambiguation(&self, mv: Move, role: Role) -> String {
        let from = mv.from();
        let twins = self.pieces(self.turn(), role).without(from);
        let rivals: Bitboard = self.moves_between(twins, mv.to().bitboard()).into_iter().map(Move::from).collect();
        if rivals.is_empty() {
            String::new()
        } else if (rivals & Bitboard::file(from.file())).is_empty() {
            from.file_letter().to_string()
        } else if (rivals & Bitboard::rank(from.rank())).is_empty() {
            from.rank_digit().to_string()
        } else {
            from.to_string()
        }
    }

    /// What stands before the next move on a scoresheet: `3.` for White, `3...` for Black.
    pub(crate) fn move_label(&self) -> String {
        format!("{}{}", self.fullmove_number(), if self.turn() == Color::White { "." } else { "..." })
    }

    /// A move in coordinates, as in `e7e8q`. Castling is `e1g1`, or king to rook in Chess960.
    pub fn uci(&self, mv: Move) -> String {
        let mut uci = format!("{}{}", mv.from(), if self.is_chess960() { mv.to() } else { mv.destination() });
        uci.extend(mv.promotion().map(|role| role.letter().to_ascii_lowercase()));
        uci
    }

    /// The legal move with these coordinates. Castling may always be given as king to rook.
    pub fn parse_uci(&self, uci: &str) -> Option<Move> {
        let from: super::Square = uci.get(..2)?.parse().ok()?;
        let castles_so = |mv: Move| mv.is_castle() && uci[2..] == mv.to().to_string();
        self.moves_between(from.bitboard(), Bitboard::ALL).into_iter().find(|&mv| self.uci(mv) == uci || castles_so(mv))
    }
}
