//! Refusing a move, and finding what would work instead.

use super::Answer;
use crate::{
    chess::{Bitboard, Color, Move, MovePattern, Position, Refusal, Resolution, Role, Square},
    dialogue::Statement,
    insight::Fact,
    language::MoveDescription,
};

/// Legal moves that come near to what was tried.
#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    AnswerCheck(Vec<Move>),
    /// Moves after which the pinned man is pinned no more.
    Unpin(Vec<Move>),
    /// Other men's moves to the square aimed at.
    Reach(Vec<Move>),
    /// What the men meant can do; perhaps nothing.
    OwnMoves(Bitboard, Vec<Move>),
    /// Every capture that there is; perhaps none.
    Captures(Vec<Move>),
    CastleOtherWay(Move),
}

impl Remedy {
    fn find(position: &Position, tried: &MovePattern, refusal: Refusal) -> Option<Self> {
        let legal = || position.legal_moves().into_iter();
        let own_moves = |men| Self::OwnMoves(men, position.moves_between(men, Bitboard::ALL).to_vec());
        let reach = tried.to.single().and_then(|to| {
            let moves: Vec<Move> = legal().filter(|mv| mv.to() == to && !mv.is_castle()).collect();
            (!moves.is_empty()).then_some(Self::Reach(moves))
        });
        let captures = || Some(Self::Captures(legal().filter(|&mv| position.victim(mv).is_some()).collect()));
        let named_men = tried.movers(position);
        let few_men = (named_men.any() && named_men.count() <= 2).then(|| own_moves(named_men));
        match refusal {
            Refusal::GameOver | Refusal::PromotionTo(_) | Refusal::PromotionTooEarly => None,
            _ if position.is_check() => Some(Self::AnswerCheck(legal().collect())),
            Refusal::Pinned { piece, .. } => {
                Some(unpinning(position, piece).unwrap_or_else(|| own_moves(piece.bitboard())))
            }
            Refusal::IntoCheck { .. } => Some(own_moves(position.pieces(position.turn(), Role::King))),
            Refusal::CastlingRights { .. } | Refusal::CastlingBlocked { .. } | Refusal::CastlingThroughCheck { .. } => {
                legal().find(|mv| mv.is_castle()).map(Self::CastleOtherWay)
            }
            Refusal::Blocked { from, .. } | Refusal::PawnNeedsCapture { from, .. } => {
                reach.or_else(|| Some(own_moves(from.bitboard())))
            }
            Refusal::NothingToCapture { .. } | Refusal::EnPassantExpired | Refusal::EnPassantExposesKing => {
                reach.or_else(captures)
            }
            Refusal::CannotReach { .. } if tried.must_capture() && few_men.is_none() => reach.or_else(captures),
            Refusal::CannotReach { .. } if tried.role == Some(Role::Pawn) => few_men.or(reach),
            _ => reach.or(few_men),
        }
    }

    /// The move, if just one is offered, so that "ok, do that" can follow.
    fn only_move(&self) -> Option<Move> {
        match self {
            Self::CastleOtherWay(mv) => Some(*mv),
            Self::AnswerCheck(moves)
            | Self::Unpin(moves)
            | Self::Reach(moves)
            | Self::OwnMoves(_, moves)
            | Self::Captures(moves) => moves.first().copied().filter(|_| moves.len() == 1),
        }
    }
}

/// Castling if that does it, as it is nearly always the sound way; otherwise blocks and captures before king moves.
fn unpinning(position: &Position, piece: Square) -> Option<Remedy> {
    let frees = |mv: &Move| mv.from() != piece && position.play(*mv).pinner_of(piece).is_none();
    let mut moves: Vec<Move> = position.legal_moves().into_iter().filter(frees).collect();
    let awkwardness = |mv: &Move| (!mv.is_castle(), position.mover(*mv) == Role::King);
    let least = moves.iter().map(awkwardness).min()?;
    moves.retain(|mv| awkwardness(mv) == least);
    Some(Remedy::Unpin(moves))
}

/// What a refusal claims about the board.
fn fact_behind(position: &Position, refusal: Refusal) -> Option<Fact> {
    let enemy = !position.turn();
    match refusal {
        Refusal::Pinned { piece, .. } => Fact::pin_on(position, piece),
        Refusal::Blocked { from, by } => Some(Fact::occupancy(position, from.bitboard() | by.bitboard())),
        Refusal::CastlingBlocked { by, .. } => Some(Fact::occupancy(position, by)),
        Refusal::OwnPiece { on }
        | Refusal::NothingToCapture { on: Some(on), .. }
        | Refusal::PawnNeedsCapture { to: on, .. } => Some(Fact::occupancy(position, on.bitboard())),
        Refusal::InCheck { .. } | Refusal::CastlingInCheck { .. } => {
            Some(Fact::attackers_of(position, position.king(position.turn()), enemy))
        }
        // A slider that checks the king reaches the square behind it only once the king has stepped back.
        Refusal::IntoCheck { to: square, by } | Refusal::CastlingThroughCheck { square, by, .. } => {
            Some(Fact::attackers_of(position, square, enemy)).filter(|fact| fact.squares().contains(&by))
        }
        _ => None,
    }
}

/// Why a move can't be made and, if it is the user's, what can.
pub fn refusal(position: &Position, description: &MoveDescription, refusal: Refusal, seat: Color) -> Answer {
    let mut answer = Answer { illegal: Some(refusal), ..Answer::of(false, Statement::Refused(*position, refusal)) };
    answer.claim(fact_behind(position, refusal));
    if let Refusal::Pinned { piece, .. } | Refusal::Blocked { from: piece, .. } = refusal {
        answer.piece = Some(piece);
    }
    let is_refused_so = |reading: &&MovePattern| reading.resolve(position) == Resolution::Refused(refusal);
    let tried = description.0.iter().find(is_refused_so).filter(|_| position.turn() == seat);
    if let Some(remedy) = tried.and_then(|tried| Remedy::find(position, tried, refusal)) {
        answer.mv = remedy.only_move();
        answer.say(Statement::Remedy(*position, remedy));
    }
    answer
}
