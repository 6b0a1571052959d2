//! Questions about what may be played.

use super::{Dialogue, Reply, Statement};
use crate::{
    chess::{Bitboard, Move, MovePattern, Position, Refusal},
    insight,
    language::{LegalityQuestion, MoveDescription},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Legality {
    /// The moves that fit; never none.
    Moves(Vec<Move>),
    /// Of the moves that fit, those after which the piece can't simply be won; perhaps none.
    Safe(Vec<Move>),
    /// Men with no move at all, and none of them pinned.
    HemmedIn(Bitboard),
}

impl Dialogue {
    pub(super) fn answer_legality(&mut self, question: LegalityQuestion, reply: &mut Reply) {
        let wants_safety = matches!(question, LegalityQuestion::Safe(_));
        let (described, wants_yes_or_no) = match question {
            LegalityQuestion::List(described) | LegalityQuestion::Safe(described) => (described, reply.polar),
            LegalityQuestion::May(described) => (described, true),
            LegalityQuestion::WhyNot(described) => match described.or_else(|| self.focus.attempt.clone()) {
                Some(described) => (described, false),
                None => return reply.say(Statement::NotUnderstood { maybe: Some("legal_moves") }),
            },
        };
        let position = self.board_of_movers(&described);
        let found = if self.sitting.is_over() { Err(Refusal::GameOver) } else { fitting_moves(&described, &position) };
        if wants_yes_or_no {
            reply.answer(found.is_ok());
        }
        let movers = described.0.first().map_or(Bitboard::EMPTY, |pattern| pattern.movers(&position));
        match found {
            Ok(mut moves) if wants_safety => {
                self.note_help();
                moves.retain(|&mv| insight::profit(&position, mv) >= 0);
                reply.say(Statement::Legality(position, Legality::Safe(moves)));
            }
            Ok(moves) => {
                self.focus.mv = Some(moves[0]).filter(|_| moves.len() == 1 && position == self.position());
                self.focus.attempt = Some(described);
                reply.say(Statement::Legality(position, Legality::Moves(moves)));
            }
            Err(refusal) if is_hemmed_in(&described, refusal) && !position.is_check() => {
                reply.illegal = Some(refusal);
                reply.say(Statement::Legality(position, Legality::HemmedIn(movers)));
            }
            Err(refusal) if position == self.position() => self.refuse(&described, refusal, reply),
            Err(refusal) => reply.say(Statement::Refused(position, refusal)),
        }
        self.focus.piece = movers.single().or(self.focus.piece);
    }

    /// "Where can your knight go?" is about the board as if it were that side's turn.
    fn board_of_movers(&self, described: &MoveDescription) -> Position {
        let position = self.position();
        let waiting = position.by_color(!position.turn());
        let names_waiting_men = |pattern: &MovePattern| pattern.from.any() && (pattern.from & !waiting).is_empty();
        position.pass().filter(|_| described.0.iter().all(names_waiting_men)).unwrap_or(position)
    }
}

fn fitting_moves(described: &MoveDescription, position: &Position) -> Result<Vec<Move>, Refusal> {
    let mut moves = described.fitting(position)?;
    // A pattern leaves castling out unless it is named, but it is among "my moves" and "my king's moves".
    if described
        .0
        .iter()
        .any(|pattern| names_only_men(pattern) && pattern.movers(position).contains(position.king(position.turn())))
    {
        moves.extend(position.legal_moves().into_iter().filter(|mv| mv.is_castle()));
    }
    Ok(moves)
}

fn names_only_men(pattern: &MovePattern) -> bool {
    *pattern == MovePattern { role: pattern.role, from: pattern.from, ..MovePattern::default() }
}

fn is_hemmed_in(described: &MoveDescription, refusal: Refusal) -> bool {
    described.0.iter().all(names_only_men) && matches!(refusal, Refusal::Blocked { .. } | Refusal::OwnPiece { .. })
}
