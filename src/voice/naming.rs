//! Names for squares, men and moves, from the user's seat and in the user's chosen form.

use super::{Part, Speaker, Speech};
use crate::chess::{Bitboard, Color, Move, Piece, Position, Role, Square};

pub const PHONETIC_FILES: [&str; 8] = ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel"];
pub const GERMAN_FILES: [&str; 8] = ["Anna", "Bella", "Cesar", "David", "Eva", "Felix", "Gustav", "Hector"];

/// Small numbers in words.
pub fn number(count: u32) -> String {
    const WORDS: [&str; 11] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    WORDS.get(count as usize).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// "a pawn", "two pawns", "no pawns".
pub fn counted(count: u32, noun: &str) -> String {
    if count == 1 { format!("a {noun}") } else { format!("{} {noun}s", number(count)) }
}

impl Speaker<'_> {
    pub(super) fn file_words(&self) -> [&'static str; 8] {
        if self.scene.settings.german_files { GERMAN_FILES } else { PHONETIC_FILES }
    }

    /// The name of a square's file.
    pub(super) fn file(&self, square: Square) -> String {
        if self.scene.settings.phonetic {
            self.file_words()[usize::from(square.file())].to_owned()
        } else {
            square.file_letter().to_string()
        }
    }

    pub(super) fn square(&self, square: Square) -> String {
        if self.scene.settings.phonetic {
            format!("{} {}", self.file(square), square.rank_digit())
        } else {
            square.to_string()
        }
    }

    /// "e4, d5 and f5".
    pub(super) fn squares(&self, squares: Bitboard, conjunction: &str) -> Speech {
        let mut squares: Vec<Square> = squares.into_iter().collect();
        squares.sort_by_key(|square| square.file());
        Speech::list(squares.into_iter().map(|square| self.square(square).into()), conjunction)
    }

    fn by_seat(&self, color: Color, user: &'static str, bot: &'static str, neither: [&'static str; 2]) -> &'static str {
        self.scene.seat.map_or(neither[color.index()], |seat| if seat == color { user } else { bot })
    }

    /// "your", "my" or "White's".
    pub(super) fn whose(&self, color: Color) -> &'static str {
        let by_colour = ["White's", "Black's"];
        if self.scene.settings.colours {
            by_colour[color.index()]
        } else {
            self.by_seat(color, "your", "my", by_colour)
        }
    }

    /// "you", "I" or "White".
    pub(super) fn who(&self, color: Color) -> &'static str {
        self.by_seat(color, "you", "I", ["White", "Black"])
    }

    /// "you", "me" or "White".
    pub(super) fn whom(&self, color: Color) -> &'static str {
        self.by_seat(color, "you", "me", ["White", "Black"])
    }

    /// "you have", "I have" or "White has".
    pub(super) fn who_has(&self, color: Color) -> &'static str {
        self.by_seat(color, "you have", "I have", ["White has", "Black has"])
    }

    /// "you are", "I am" or "White is".
    pub(super) fn who_is(&self, color: Color) -> &'static str {
        self.by_seat(color, "you are", "I am", ["White is", "Black is"])
    }

    /// "my knight".
    pub(super) fn owned(&self, piece: Piece) -> String {
        format!("{} {}", self.whose(piece.color), piece.role)
    }

    /// "my knight on f3"; "your king", of which there is only one; for an empty square, its name.
    pub(super) fn piece(&self, position: &Position, square: Square) -> Speech {
        self.pieces(position, square.bitboard())
    }

    /// "my queen on d1 and my knights on c3 and f3", the dearest first.
    pub(super) fn pieces(&self, position: &Position, squares: Bitboard) -> Speech {
        let kinds =
            Color::ALL.into_iter().flat_map(|color| Role::ALL.into_iter().rev().map(move |role| Piece { color, role }));
        let groups = kinds.filter_map(|piece| {
            let group = position.pieces(piece.color, piece.role) & squares;
            group
                .any()
                .then(|| if piece.role == Role::King { self.owned(piece).into() } else { self.group(piece, group) })
        });
        let empty = (squares & !position.occupied()).into_iter().map(|square| self.square(square).into());
        Speech::list(groups.chain(empty), "and")
    }

    /// "my knights on c3 and f3".
    pub(super) fn group(&self, piece: Piece, squares: Bitboard) -> Speech {
        let plural = if squares.several() { "s" } else { "" };
        format!("{}{plural} on {}", self.owned(piece), self.squares(squares, "and")).into()
    }

    /// The men on a line from one end to the other, with neighbours of one kind together.
    pub(super) fn in_order(&self, position: &Position, squares: Bitboard) -> Speech {
        let men: Vec<_> = squares.into_iter().filter_map(|square| Some((position.piece_at(square)?, square))).collect();
        let runs = men.chunk_by(|a, b| a.0 == b.0);
        Speech::join(runs.map(|run| self.group(run[0].0, run.iter().map(|&(_, square)| square).collect())), "; ")
    }

    pub(super) fn moves_in_words(&self) -> bool {
        self.scene.settings.moves_in_words()
    }

    /// A legal move: "Nf3", or for a screen reader "knight to f3".
    pub(super) fn mv(&self, position: &Position, mv: Move) -> Speech {
        Part::Move(if self.moves_in_words() { self.move_in_words(position, mv) } else { position.san(mv) }).into()
    }

    /// "Nc3 or Ng5".
    pub(super) fn moves(&self, position: &Position, moves: &[Move], conjunction: &str) -> Speech {
        Speech::list(moves.iter().map(|&mv| self.mv(position, mv)), conjunction)
    }

    /// " from b1", if that `is_needed`, is always wanted, or tells the piece from another that could go there too.
    pub(super) fn origin(&self, position: &Position, mv: Move, is_needed: bool) -> String {
        let others = position.by_role(position.mover(mv)).without(mv.from());
        let has_rival = !position.moves_between(others, mv.to().bitboard()).is_empty();
        let is_said = is_needed || has_rival || self.scene.settings.from_squares;
        if is_said { format!(" from {}", self.square(mv.from())) } else { String::new() }
    }

    /// A legal move spelt out: "knight from b1 takes pawn on d2".
    pub(super) fn move_in_words(&self, position: &Position, mv: Move) -> String {
        let role = position.mover(mv);
        let from = self.origin(position, mv, false);
        let mut words = match (mv.wing(), position.victim(mv)) {
            (Some(wing), _) => format!("castles {}", wing.name()),
            (None, Some(_)) if mv.is_en_passant() => format!("pawn{from} takes en passant on {}", self.square(mv.to())),
            (None, Some(victim)) => format!("{role}{from} takes {victim} on {}", self.square(mv.to())),
            (None, None) => format!("{role}{from} to {}", self.square(mv.to())),
        };
        words.extend(mv.promotion().map(|role| format!(" and becomes a {role}")));
        words
    }

    /// A move that stands by itself. In words it then needs what notation says with `+` and `#`.
    pub(super) fn announced(&self, position: &Position, mv: Move) -> Speech {
        Speech::join([self.mv(position, mv), self.check_in_words(position, mv).into()], "")
    }

    pub(super) fn check_in_words(&self, position: &Position, mv: Move) -> &'static str {
        let after = position.play(mv);
        match (self.moves_in_words() && after.is_check(), after.is_checkmate()) {
            (false, _) => "",
            (true, false) => ", check",
            (true, true) => ", mate",
        }
    }

    /// A move of the game: "9... Nb8", or "knight to b8 on move 9".
    pub(super) fn numbered(&self, position: &Position, mv: Move) -> Speech {
        if !self.moves_in_words() {
            return self.line(position, &[mv]);
        }
        Speech::join([self.mv(position, mv), format!("on move {}", position.fullmove_number()).into()], " ")
    }

    /// Legal moves in turn: "3... Nf6 4. Nc3", or for a screen reader each side's move in words.
    pub(super) fn line(&self, start: &Position, moves: &[Move]) -> Speech {
        let mut position = *start;
        let plies = moves.iter().enumerate().map(|(index, &mv)| {
            let label = if self.moves_in_words() {
                format!("{} ", position.turn())
            } else if index == 0 || position.turn() == Color::White {
                format!("{} ", position.move_label())
            } else {
                String::new()
            };
            let ply = Speech::join([label.into(), self.announced(&position, mv)], "");
            position = position.play(mv);
            ply
        });
        Speech::join(plies, if self.moves_in_words() { "; " } else { " " })
    }
}
