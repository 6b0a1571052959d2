//! Wording why a move can't be made, and what would work.

use super::{Speaker, Speech, naming::number, slots};
use crate::{
    chess::{Bitboard, Move, Piece, Position, Refusal, Role, Square},
    dialogue::Remedy,
};

/// A remedy lists no more moves than this.
const MOST_REMEDIES: usize = 6;

impl Speaker<'_> {
    pub(super) fn refusal(&mut self, position: &Position, refusal: Refusal) {
        let turn = position.turn();
        let man = |square: Square| self.piece(position, square);
        let men = |squares: Bitboard| self.pieces(position, squares);
        let (key, mut slots): (&str, Vec<(&str, Speech)>) = match refusal {
            Refusal::NoSuchPiece { role, among } => return self.no_such_piece(position, role, among),
            Refusal::CannotReach { movers, to } => return self.cannot_reach(position, movers, to),
            Refusal::NothingToCapture { victim, on } => return self.nothing_to_capture(position, victim, on),
            Refusal::NoSuchEffect => ("no_such_effect", vec![]),
            Refusal::Blocked { from, by } => {
                let pawn_head_on = position.role_at(from) == Some(Role::Pawn) && position.by_color(!turn).contains(by);
                (if pawn_head_on { "blocked_pawn" } else { "blocked" }, vec![("piece", man(from)), ("by", man(by))])
            }
            Refusal::OwnPiece { on } => {
                let role = position.role_at(on).map_or("piece", Role::name);
                ("own_piece", vec![("square", self.square(on).into()), ("role", role.into())])
            }
            Refusal::PawnNeedsCapture { to, .. } => ("pawn_needs_capture", vec![("square", self.square(to).into())]),
            Refusal::Pinned { piece, by } => {
                let is_stuck = position.moves_between(piece.bitboard(), Bitboard::ALL).is_empty();
                (if is_stuck { "pinned" } else { "pinned_to_line" }, vec![("piece", man(piece)), ("by", man(by))])
            }
            Refusal::EnPassantExposesKing => ("en_passant_exposes_king", vec![]),
            Refusal::InCheck { by } => ("in_check", vec![("by", men(by))]),
            Refusal::IntoCheck { to, by } => {
                let key = if position.piece_at(to).is_some() { "into_check_capturing" } else { "into_check" };
                (key, vec![("square", self.square(to).into()), ("by", man(by))])
            }
            Refusal::CastlingRights { wing: None } => ("castling_rights", vec![]),
            Refusal::CastlingRights { wing: Some(wing) } => {
                ("castling_rights_wing", vec![("wing", wing.name().into())])
            }
            Refusal::CastlingBlocked { wing, by } => {
                ("castling_blocked", vec![("wing", wing.name().into()), ("by", men(by))])
            }
            Refusal::CastlingInCheck { by } => ("castling_in_check", vec![("by", men(by))]),
            Refusal::CastlingThroughCheck { wing, square, by } => {
                let key = if square == wing.king_target(square.rank()) {
                    "castling_into_check"
                } else {
                    "castling_through_check"
                };
                (key, vec![("wing", wing.name().into()), ("square", self.square(square).into()), ("by", man(by))])
            }
            Refusal::EnPassantExpired => ("en_passant_expired", vec![]),
            Refusal::PromotionTo(role) => {
                (if role == Role::King { "promotion_to_king" } else { "promotion_to_pawn" }, vec![])
            }
            Refusal::PromotionTooEarly => ("promotion_too_early", vec![]),
            Refusal::GameOver => ("game_over", vec![]),
        };
        slots.extend([("who", self.who(turn).into()), ("whose", self.whose(turn).into())]);
        self.say(&format!("refusal.{key}"), &slots);
        self.mark(at_fault(refusal));
    }

    fn no_such_piece(&mut self, position: &Position, role: Option<Role>, among: Bitboard) {
        let (color, name) = (position.turn(), role.map_or("piece", Role::name));
        let elsewhere = role.map_or(Bitboard::EMPTY, |role| position.pieces(color, role));
        let place = self.place(among).filter(|_| role.is_none() || elsewhere.any());
        match place {
            Some(place) => {
                self.say("refusal.no_piece_there", slots![who_has = self.who_has(color), role = name, place = place])
            }
            None if elsewhere.any() || role.is_none() => {
                self.say("refusal.no_piece_like_that", slots![whose = self.whose(color), role = name])
            }
            None => self.say("refusal.no_piece", slots![who_has = self.who_has(color), role = name]),
        }
        if let Some(role) = role.filter(|_| elsewhere.any() && elsewhere.count() <= 2) {
            self.standing(Piece { color, role }, elsewhere);
        }
    }

    fn cannot_reach(&mut self, position: &Position, movers: Bitboard, to: Bitboard) {
        if to == position.king(!position.turn()).bitboard() {
            return self.say("refusal.king_is_never_taken", &[]);
        }
        let role = Role::ALL.into_iter().find(|&role| (movers & !position.by_role(role)).is_empty());
        let kind = role.map_or("piece", Role::name);
        let (key, subject) = match movers.single() {
            Some(square) => ("one", self.piece(position, square)),
            None if movers == movers_like(position, role) => {
                ("all", format!("{} {kind}s", self.whose(position.turn())).into())
            }
            None => ("all", format!("those {kind}s").into()),
        };
        let are_a_few_enemies = to.any() && to.count() <= 2 && (to & !position.by_color(!position.turn())).is_empty();
        if are_a_few_enemies || to.single().is_some() {
            let target = self.pieces(position, to & position.by_color(!position.turn()));
            let target = if target.is_empty() { self.squares(to, "or") } else { target };
            self.say(&format!("refusal.cannot_reach.{key}"), slots![piece = subject, target = target]);
        } else {
            self.say(&format!("refusal.cannot_do.{key}"), slots![piece = subject]);
        }
        if let Some(role) = role {
            self.say(&format!("moves_as.{role}"), &[]);
        }
    }

    fn nothing_to_capture(&mut self, position: &Position, victim: Option<Role>, on: Option<Square>) {
        let enemy = !position.turn();
        match (on, victim) {
            (Some(on), _) if position.piece_at(on).is_none() => {
                self.say("refusal.empty_square", slots![square = self.square(on)])
            }
            (Some(on), _) => self.say("refusal.other_victim", slots![piece = self.piece(position, on)]),
            (None, Some(role)) if position.pieces(enemy, role).is_empty() => {
                self.say("refusal.no_victim", slots![who_has = self.who_has(enemy), role = role.name()]);
            }
            (None, _) => self.say("refusal.no_capture", &[]),
        }
    }

    pub(super) fn remedy(&mut self, position: &Position, remedy: &Remedy) {
        let who = self.who(position.turn());
        match remedy {
            Remedy::AnswerCheck(moves) => {
                let key = if moves.len() == 1 { "remedy.only_answer" } else { "remedy.answer_check" };
                self.say(key, slots![who = who, moves = self.some_moves(position, moves)]);
            }
            Remedy::Unpin(moves) if moves.iter().all(|mv| mv.is_castle()) => self.say("remedy.unpin_by_castling", &[]),
            Remedy::Unpin(moves) => self.say("remedy.unpin", slots![moves = self.some_moves(position, moves)]),
            // A pawn's move is written as a bare square, and "get to g3 with g3" says nothing.
            Remedy::Reach(moves)
                if let [mv] = moves[..]
                    && position.mover(mv) == Role::Pawn =>
            {
                self.say("remedy.reach", slots![who = who, moves = self.move_with_words(position, mv)]);
            }
            Remedy::Reach(moves) => {
                self.say("remedy.reach", slots![who = who, moves = self.some_moves(position, moves)]);
            }
            Remedy::OwnMoves(men, moves) if moves.is_empty() => {
                self.say(
                    if men.several() { "remedy.no_moves.several" } else { "remedy.no_moves" },
                    slots![piece = self.pieces(position, *men)],
                );
            }
            Remedy::OwnMoves(_, moves) => {
                self.say("remedy.own_moves", slots![who = who, moves = self.some_moves(position, moves)])
            }
            Remedy::Captures(moves) if moves.is_empty() => self.say("remedy.no_captures", &[]),
            Remedy::Captures(moves) => {
                self.say("remedy.captures", slots![who = who, moves = self.some_moves(position, moves)])
            }
            Remedy::CastleOtherWay(mv) => {
                self.say("remedy.castle_other_way", slots![who = who, wing = mv.wing().map_or("", |wing| wing.name())]);
            }
        }
    }

    /// "Nf3, Nh3 or one of four more".
    fn some_moves(&self, position: &Position, moves: &[Move]) -> Speech {
        if moves.len() <= MOST_REMEDIES {
            return self.moves(position, moves, "or");
        }
        let (named, others) = moves.split_at(MOST_REMEDIES - 2);
        let more = format!("one of {} more", number(others.len() as u32)).into();
        Speech::list(named.iter().map(|&mv| self.mv(position, mv)).chain([more]), "or")
    }
}

fn movers_like(position: &Position, role: Option<Role>) -> Bitboard {
    position.by_color(position.turn()) & role.map_or(Bitboard::ALL, |role| position.by_role(role))
}

fn at_fault(refusal: Refusal) -> Bitboard {
    match refusal {
        Refusal::Blocked { from: one, by } | Refusal::Pinned { piece: one, by } => one.bitboard() | by.bitboard(),
        Refusal::IntoCheck { to: square, by } | Refusal::CastlingThroughCheck { square, by, .. } => {
            square.bitboard() | by.bitboard()
        }
        Refusal::InCheck { by } | Refusal::CastlingInCheck { by } | Refusal::CastlingBlocked { by, .. } => by,
        _ => Bitboard::EMPTY,
    }
}
