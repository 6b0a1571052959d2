//! Wording what may be played.

use super::{Speaker, Speech, naming::number, slots};
use crate::{
    chess::{Bitboard, Move, Position, Role},
    dialogue::Legality,
    language::Aspect,
};

/// More moves than this are listed by piece.
const MOST_IN_A_SENTENCE: usize = 6;
/// So many are each put into words as well.
const MOST_IN_WORDS: usize = 3;

impl Speaker<'_> {
    pub(super) fn legality(&mut self, position: &Position, legality: &Legality) {
        match legality {
            Legality::HemmedIn { pieces, by } => {
                self.mark(*by);
                self.say(
                    "legal.hemmed_in",
                    slots![piece = self.pieces(position, *pieces), by = self.pieces(position, *by)],
                );
            }
            Legality::Loss { mv, to } => {
                let (after, who) = (position.play(*mv), self.who(position.turn()));
                let [taker, piece] = [*to, mv.destination()].map(|square| self.piece(&after, square));
                self.say("legal.loss", slots![taker = taker, piece = piece, who = who]);
            }
            Legality::NoLoss(mv) => {
                let (piece, square) = (self.piece(position, mv.from()), self.square(mv.destination()));
                self.say("legal.no_loss", slots![piece = piece, square = square]);
            }
            Legality::Safe(moves) if moves.is_empty() => self.say("legal.none_safe", &[]),
            Legality::Safe(moves) => {
                self.say("legal.safe", &[]);
                self.moves_by_piece(position, moves);
            }
            Legality::WasLegal(mv) => self.say("legal.was", slots![move = self.move_with_words(position, *mv)]),
            Legality::NoneOf { aspect, is_besides } => {
                let kind = match aspect {
                    Aspect::Captures => "capture",
                    Aspect::Checks | Aspect::SafeChecks => "check",
                    Aspect::Blocks => "way to block",
                    _ => "move",
                };
                self.say(
                    if *is_besides { "legal.no_other" } else { "legal.none" },
                    slots![who_has = self.who_has(position.turn()), kind = kind],
                );
            }
            Legality::Pointed(moves) if moves.len() <= MOST_IN_WORDS => {
                let moves = Speech::list(moves.iter().map(|&mv| self.move_with_words(position, mv)), "or");
                self.say("legal.few", slots![who = self.who(position.turn()), moves = moves]);
            }
            Legality::Pointed(moves) => self
                .say("legal.few", slots![who = self.who(position.turn()), moves = self.moves(position, moves, "or")]),
            Legality::Moves(moves)
                if moves.iter().all(|mv| mv.is_castle()) && self.scene.seat != Some(!position.turn()) =>
            {
                moves.iter().for_each(|&mv| self.may_castle(position, mv, moves.len() == 1));
            }
            Legality::Moves(moves) => match moves[..] {
                [mv] => self.say(
                    "legal.one",
                    slots![who = self.who(position.turn()), move = self.move_with_words(position, mv)],
                ),
                _ => self.moves_by_piece(position, moves),
            },
        }
    }

    fn may_castle(&mut self, position: &Position, mv: Move, only: bool) {
        let Some(wing) = mv.wing() else { return };
        let command = if only { "castle".to_owned() } else { format!("castle {}", wing.name()) };
        let rook = self.square(wing.rook_target(mv.from().rank()));
        let whose = self.whose(position.turn());
        self.say(
            "legal.castle",
            slots![
                wing = wing.name(),
                command = command,
                whose = whose,
                king = self.square(mv.destination()),
                rook = rook
            ],
        );
    }

    /// In words, a piece's name before every square would bury them.
    fn squares_of_each(&mut self, position: &Position, role: Role, moves: &[Move]) {
        let targets =
            |from: Bitboard| moves.iter().filter(|mv| from.contains(mv.from())).map(|mv| mv.destination()).collect();
        let movers: Bitboard = moves.iter().map(|mv| mv.from()).collect();
        if role == Role::Pawn && movers.several() {
            let pawns = format!("{} pawns", self.whose(position.turn()));
            return self.say("legal.piece", slots![piece = pawns, squares = self.squares(targets(movers), "or")]);
        }
        for from in movers {
            let squares = self.squares(targets(from.bitboard()), "or");
            self.say("legal.piece", slots![piece = self.piece(position, from), squares = squares]);
        }
    }

    fn moves_by_piece(&mut self, position: &Position, moves: &[Move]) {
        let movers: Bitboard = moves.iter().map(|&mv| mv.from()).collect();
        let targets: Bitboard = moves.iter().map(|mv| mv.destination()).collect();
        if let Some(from) = movers.single() {
            self.mark(targets);
            return self
                .say("legal.piece", slots![piece = self.piece(position, from), squares = self.squares(targets, "or")]);
        }
        if moves.len() <= MOST_IN_A_SENTENCE {
            return self
                .say("legal.few", slots![who = self.who(position.turn()), moves = self.moves(position, moves, "or")]);
        }
        self.say("legal.many", slots![who_has = self.who_has(position.turn()), count = number(moves.len() as u32)]);
        for role in Role::ALL {
            let mut own: Vec<Move> = moves.iter().copied().filter(|&mv| position.mover(mv) == role).collect();
            own.sort_by_key(|&mv| (mv.from().file(), mv.to().file(), mv.to().rank_for(position.turn())));
            if !own.is_empty() && self.moves_in_words() {
                self.new_line();
                self.squares_of_each(position, role, &own);
            } else if !own.is_empty() {
                self.new_line();
                let listed = Speech::join(own.into_iter().map(|mv| self.mv(position, mv)), ", ");
                self.say("legal.by_role", slots![role = role.name(), moves = listed]);
            }
        }
    }
}
