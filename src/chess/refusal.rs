//! Why a described move can't be made, with the men and squares at fault.

use super::{
    Bitboard, Move, MovePattern, Piece, Position, Role, Square, Wing, attacks,
    pattern::{Castling, Promotion},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The mover has none of that kind, or none `among` the squares named.
    NoSuchPiece {
        role: Option<Role>,
        among: Bitboard,
    },
    /// None of these men moves that way.
    CannotReach {
        movers: Bitboard,
        to: Bitboard,
    },
    /// There are such moves, but none does what was said.
    NoSuchEffect,
    Blocked {
        from: Square,
        by: Square,
    },
    OwnPiece {
        on: Square,
    },
    NothingToCapture {
        victim: Option<Role>,
        on: Option<Square>,
    },
    /// A pawn goes diagonally only to capture.
    PawnNeedsCapture {
        from: Square,
        to: Square,
    },
    Pinned {
        piece: Square,
        by: Square,
    },
    /// Both pawns leave the rank, and the king would stand in check.
    EnPassantExposesKing,
    InCheck {
        by: Bitboard,
    },
    IntoCheck {
        to: Square,
        by: Square,
    },
    CastlingRights {
        wing: Option<Wing>,
    },
    CastlingBlocked {
        wing: Wing,
        by: Bitboard,
    },
    CastlingInCheck {
        by: Bitboard,
    },
    CastlingThroughCheck {
        wing: Wing,
        square: Square,
        by: Square,
    },
    EnPassantExpired,
    /// To a king or a pawn.
    PromotionTo(Role),
    PromotionTooEarly,
    GameOver,
}

impl Refusal {
    /// The reason's name in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::NoSuchPiece { .. } => "no_such_piece",
            Self::CannotReach { .. } | Self::NoSuchEffect => "cannot_reach",
            Self::Blocked { .. } | Self::CastlingBlocked { .. } => "blocked",
            Self::OwnPiece { .. } => "own_piece",
            Self::NothingToCapture { .. } | Self::PawnNeedsCapture { .. } => "nothing_to_capture",
            Self::Pinned { .. } | Self::EnPassantExposesKing => "pinned",
            Self::InCheck { .. } | Self::CastlingInCheck { .. } => "in_check",
            Self::IntoCheck { .. } => "into_check",
            Self::CastlingRights { .. } => "castling_rights",
            Self::CastlingThroughCheck { .. } => "castling_through_check",
            Self::EnPassantExpired => "en_passant_expired",
            Self::PromotionTo(_) | Self::PromotionTooEarly => "bad_promotion",
            Self::GameOver => "game_over",
        }
    }

    /// Of two failed attempts, the one that came nearer to being legal, and so is likelier what was meant.
    pub(super) fn nearer(self, other: Self) -> Self {
        let nearness = |refusal| match refusal {
            Self::NoSuchPiece { .. } | Self::CastlingRights { .. } => 0,
            Self::CannotReach { .. } => 1,
            Self::PawnNeedsCapture { .. } | Self::NothingToCapture { .. } => 2,
            Self::Blocked { .. } | Self::CastlingBlocked { .. } => 3,
            Self::OwnPiece { .. } | Self::EnPassantExpired => 4,
            Self::NoSuchEffect | Self::PromotionTooEarly => 6,
            _ => 5,
        };
        if nearness(other) > nearness(self) { other } else { self }
    }

    /// The reason for a pattern that fits no legal move.
    pub(super) fn diagnose(pattern: &MovePattern, position: &Position) -> Self {
        if let Some(castling) = pattern.castling {
            return Self::of_castling(castling, position).unwrap_or(Self::NoSuchEffect);
        }
        if let Promotion::To(role @ (Role::King | Role::Pawn)) = pattern.promotion {
            return Self::PromotionTo(role);
        }
        let movers = pattern.movers(position);
        if movers.is_empty() {
            return Self::NoSuchPiece { role: pattern.role, among: pattern.from };
        }
        if pattern.en_passant && position.en_passant().is_none() {
            return refused_en_passant(position, movers);
        }
        let attempts = movers.into_iter().flat_map(|from| {
            attempted_targets(pattern, position, from).into_iter().map(move |to| obstacle(pattern, position, from, to))
        });
        let unreachable = Self::CannotReach { movers, to: aimed_at(pattern, position) };
        match (attempts.reduce(Self::nearer), missing_victim(pattern, position)) {
            (Some(near @ (Self::EnPassantExpired | Self::EnPassantExposesKing | Self::OwnPiece { .. })), _) => near,
            (_, Some(missing)) => missing,
            // With no piece named, some far-off blocked slider is not what was meant.
            (Some(Self::Blocked { .. }), _) if movers == position.by_color(position.turn()) => unreachable,
            (nearest, None) => nearest.unwrap_or(unreachable),
        }
    }

    /// `None` where castling so is legal.
    pub fn of_castling(castling: Castling, position: &Position) -> Option<Self> {
        let Castling::On(wing) = castling else {
            let [short, long] = Wing::ALL.map(|wing| Self::of_castling(Castling::On(wing), position));
            return Some(match short?.nearer(long?) {
                Self::CastlingRights { .. } => Self::CastlingRights { wing: None },
                nearer => nearer,
            });
        };
        let Some(rook) = position.castling_rook(position.turn(), wing) else {
            return Some(Self::CastlingRights { wing: Some(wing) });
        };
        let obstacles = position.castling_obstacles(rook);
        if obstacles.any() {
            Some(Self::CastlingBlocked { wing, by: obstacles })
        } else if position.is_check() {
            Some(Self::CastlingInCheck { by: position.checkers() })
        } else {
            position.castling_danger(rook).map(|(square, by)| Self::CastlingThroughCheck { wing, square, by })
        }
    }
}

/// The squares that the pattern sends a man to.
fn aimed_at(pattern: &MovePattern, position: &Position) -> Bitboard {
    let names_victim = pattern.victim.is_some() || pattern.victim_on != Bitboard::ALL;
    match pattern.to.single() {
        Some(_) => pattern.to,
        None if names_victim || pattern.must_capture() => pattern.to & pattern.victims(position),
        None => pattern.to,
    }
}

fn missing_victim(pattern: &MovePattern, position: &Position) -> Option<Refusal> {
    let victims = pattern.victims(position) & pattern.to;
    let any_will_do = victims == position.by_color(!position.turn());
    let out_of_reach =
        || pattern.movers(position).into_iter().all(|man| (position.attacks_from(man) & victims).is_empty());
    (pattern.must_capture() && (victims.is_empty() || any_will_do && out_of_reach()))
        .then(|| Refusal::NothingToCapture { victim: pattern.victim, on: (pattern.to & pattern.victim_on).single() })
}

/// Where the man could go as described, on an empty board.
fn attempted_targets(pattern: &MovePattern, position: &Position, from: Square) -> Bitboard {
    let Some(piece @ Piece { color, role }) = position.piece_at(from) else { return Bitboard::EMPTY };
    let mut reach = attacks::of(piece, from, Bitboard::EMPTY);
    if role == Role::Pawn && !pattern.must_capture() {
        let ahead = from.bitboard().forward(color);
        let this_pawn_and_square = pattern.from.single().is_some() && pattern.to.single().is_some();
        if !this_pawn_and_square && pattern.step.diagonal != Some(true) {
            reach &= position.by_color(!color);
        }
        reach |= ahead | (ahead & Bitboard::rank(color.rank(2))).forward(color);
    }
    (reach & aimed_at(pattern, position)).filter(|to| pattern.step.fits(color, from, to))
}

/// What stops a move that the man could make on an empty board.
fn obstacle(pattern: &MovePattern, position: &Position, from: Square, to: Square) -> Refusal {
    let (turn, role) = (position.turn(), position.mover(Move::new(from, to)));
    let pushes = role == Role::Pawn && from.file() == to.file();
    let in_the_way =
        (attacks::between(from, to) | if pushes { to.bitboard() } else { Bitboard::EMPTY }) & position.occupied();
    if position.moves_between(from.bitboard(), to.bitboard()).iter().any(|mv| !mv.is_castle()) {
        let promotes = role == Role::Pawn && Bitboard::END_RANKS.contains(to);
        if pattern.promotion == Promotion::Unsaid || promotes {
            Refusal::NoSuchEffect
        } else {
            Refusal::PromotionTooEarly
        }
    } else if position.by_color(turn).contains(to) && (pattern.to.single().is_some() || !pushes) {
        Refusal::OwnPiece { on: to }
    } else if let Some(by) = in_the_way.into_iter().min_by_key(|square| square.distance(from)) {
        Refusal::Blocked { from, by }
    } else if role == Role::Pawn && !pushes && position.piece_at(to).is_none() {
        let beside = Square::new(to.file(), from.rank());
        if from.rank_for(turn) == 4 && position.pieces(!turn, Role::Pawn).contains(beside) {
            refused_en_passant(position, from.bitboard())
        } else {
            Refusal::PawnNeedsCapture { from, to }
        }
    } else {
        danger_to_king(position, from, to)
    }
}

fn danger_to_king(position: &Position, from: Square, to: Square) -> Refusal {
    let (turn, checkers) = (position.turn(), position.checkers());
    if from == position.king(turn)
        && let Some(by) = position.attackers(to, !turn, position.occupied().without(from)).first()
    {
        return Refusal::IntoCheck { to, by };
    }
    match position.pinner_of(from) {
        Some(by) if !checkers.several() && position.answers_to_check().contains(to) => {
            Refusal::Pinned { piece: from, by }
        }
        _ => Refusal::InCheck { by: checkers },
    }
}

fn refused_en_passant(position: &Position, movers: Bitboard) -> Refusal {
    let (turn, pawns) = (position.turn(), movers & position.by_role(Role::Pawn));
    let attempt = position.passed_square().and_then(|to| Some(((attacks::pawn(!turn, to) & pawns).first()?, to)));
    match attempt.filter(|&(from, to)| !position.is_legal(Move::en_passant(from, to))) {
        None => Refusal::EnPassantExpired,
        Some((from, to)) if position.is_check() || position.pinned().contains(from) => {
            danger_to_king(position, from, to)
        }
        Some(_) => Refusal::EnPassantExposesKing,
    }
}
