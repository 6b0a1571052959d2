//! A description of a move. Notation and English both become one, and a position resolves it.

use std::cmp::Ordering;

use super::{Bitboard, Color, Move, Position, Refusal, Role, Square, Wing, attacks};

/// Constraints that must all hold. The default fits any move but castling.
#[derive(Clone, Debug, PartialEq)]
pub struct MovePattern {
    pub role: Option<Role>,
    pub from: Bitboard,
    pub to: Bitboard,
    /// It must capture. False says nothing.
    pub capture: bool,
    pub victim: Option<Role>,
    /// Where the captured man stands, which en passant sets apart from `to`.
    pub victim_on: Bitboard,
    pub en_passant: bool,
    pub promotion: Promotion,
    pub castling: Option<Castling>,
    pub step: Step,
    pub effects: Vec<Effect>,
}

impl Default for MovePattern {
    fn default() -> Self {
        Self {
            role: None,
            from: Bitboard::ALL,
            to: Bitboard::ALL,
            capture: false,
            victim: None,
            victim_on: Bitboard::ALL,
            en_passant: false,
            promotion: Promotion::Unsaid,
            castling: None,
            step: Step::default(),
            effects: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promotion {
    Unsaid,
    /// It promotes, to a piece not named.
    Any,
    /// It promotes to less than a queen.
    Under,
    To(Role),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Castling {
    Either,
    On(Wing),
}

/// The direction and length of a move, from the mover's seat. `None` says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// `Greater` is forward, `Less` is back.
    pub forward: Option<Ordering>,
    /// `Greater` is to the right, `Less` to the left.
    pub right: Option<Ordering>,
    pub diagonal: Option<bool>,
    pub distance: Option<u8>,
}

impl Step {
    pub(super) fn fits(self, mover: Color, from: Square, to: Square) -> bool {
        let seen = |ordering: Ordering| mover.pick(ordering, ordering.reverse());
        let diagonal = from.file().abs_diff(to.file()) == from.rank().abs_diff(to.rank());
        self.forward.is_none_or(|it| it == seen(to.rank().cmp(&from.rank())))
            && self.right.is_none_or(|it| it == seen(to.file().cmp(&from.file())))
            && self.diagonal.is_none_or(|it| it == diagonal)
            && self.distance.is_none_or(|it| it == from.distance(to))
    }
}

/// What a move brings about. A set of squares is met by any one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Check,
    Checkmate,
    /// Steps between the king and a check.
    Block,
    Attack(Bitboard),
    Defend(Bitboard),
    /// Attacks two or more of these.
    Fork(Bitboard),
    /// Attacks one of these with a dearer man behind it.
    Pin(Bitboard),
}

impl Effect {
    fn holds(self, before: &Position, mv: Move) -> bool {
        let (after, mover, landed) = (before.play(mv), before.turn(), mv.destination());
        let (reached, enemies) = (after.attacks_from(landed), after.by_color(!mover));
        match self {
            Self::Check => after.is_check(),
            Self::Checkmate => after.is_checkmate(),
            Self::Block => before.is_check() && (before.answers_to_check() & !before.checkers()).contains(mv.to()),
            Self::Attack(squares) => (reached & squares & !after.by_color(mover)).any(),
            Self::Defend(squares) => (reached & squares & !enemies).any(),
            Self::Fork(squares) => (reached & squares & enemies).several(),
            Self::Pin(squares) => (reached & squares & enemies).into_iter().any(|front| pins(&after, landed, front)),
        }
    }
}

fn pins(position: &Position, slider: Square, front: Square) -> bool {
    let (Some(piece), Some(pinned)) = (position.piece_at(slider), position.role_at(front)) else { return false };
    let uncovered = attacks::of(piece, slider, position.occupied().without(front)) & !position.attacks_from(slider);
    (uncovered & position.by_color(!piece.color))
        .into_iter()
        .any(|behind| position.role_at(behind).is_some_and(|role| role.value() > pinned.value()))
}

/// What a pattern comes to in a position.
#[derive(Clone, Debug, PartialEq)]
pub enum Resolution {
    Move(Move),
    Several(Vec<Move>),
    /// One pawn move, with the pieces that it could promote to.
    NeedsPromotion(Vec<Move>),
    Refused(Refusal),
}

impl Resolution {
    /// `None` for no moves.
    pub fn among(moves: Vec<Move>) -> Option<Self> {
        let first = *moves.first()?;
        Some(if moves.len() == 1 {
            Self::Move(first)
        } else if moves.iter().all(|mv| (mv.from(), mv.to()) == (first.from(), first.to())) {
            Self::NeedsPromotion(moves)
        } else {
            Self::Several(moves)
        })
    }
}

impl MovePattern {
    /// The pattern that fits one legal move and no other.
    pub fn exactly(mv: Move) -> Self {
        match mv.wing() {
            Some(wing) => Self { castling: Some(Castling::On(wing)), ..Self::default() },
            None => Self {
                from: mv.from().bitboard(),
                to: mv.to().bitboard(),
                promotion: mv.promotion().map_or(Promotion::Unsaid, Promotion::To),
                ..Self::default()
            },
        }
    }

    pub fn resolve(&self, position: &Position) -> Resolution {
        Resolution::among(self.candidates(position)).unwrap_or_else(|| {
            let meant = self.as_castling(position);
            Resolution::Refused(Refusal::diagnose(meant.as_ref().unwrap_or(self), position))
        })
    }

    /// Resolves the first reading that fits a legal move, or else refuses the one that came nearest.
    pub fn resolve_first(readings: &[Self], position: &Position) -> Resolution {
        let mut nearest: Option<Refusal> = None;
        for reading in readings {
            match reading.resolve(position) {
                Resolution::Refused(refusal) => {
                    nearest = Some(nearest.map_or(refusal, |so_far| so_far.nearer(refusal)))
                }
                fitting => return fitting,
            }
        }
        Resolution::Refused(nearest.unwrap_or(Refusal::NoSuchEffect))
    }

    /// The legal moves that fit.
    pub fn candidates(&self, position: &Position) -> Vec<Move> {
        let fitting = |pattern: &Self| -> Vec<Move> {
            let moves = match pattern.castling {
                Some(_) => position.legal_moves(),
                None => position.moves_between(pattern.movers(position), pattern.to),
            };
            moves.into_iter().filter(|&mv| pattern.fits(position, mv)).collect()
        };
        let direct = fitting(self);
        if direct.is_empty() {
            self.as_castling(position).map_or(direct, |castling| fitting(&castling))
        } else {
            direct
        }
    }

    /// Whether a legal move meets every constraint.
    pub fn fits(&self, position: &Position, mv: Move) -> bool {
        let goes_so = match (self.castling, mv.wing()) {
            (Some(wanted), Some(wing)) => {
                (wanted == Castling::Either || wanted == Castling::On(wing)) && !self.must_capture()
            }
            (None, None) => self.fits_ordinary_move(position, mv),
            _ => false,
        };
        goes_so && self.effects.iter().all(|effect| effect.holds(position, mv))
    }

    fn fits_ordinary_move(&self, position: &Position, mv: Move) -> bool {
        let promotes_so = match self.promotion {
            Promotion::Unsaid => true,
            Promotion::Any => mv.promotion().is_some(),
            Promotion::Under => mv.promotion().is_some_and(|role| role != Role::Queen),
            Promotion::To(role) => mv.promotion() == Some(role),
        };
        let captures_so = !self.must_capture()
            || position.victim(mv).is_some() && self.victims(position).contains(mv.victim_square());
        self.movers(position).contains(mv.from())
            && self.to.contains(mv.to())
            && self.step.fits(position.turn(), mv.from(), mv.to())
            && (!self.en_passant || mv.is_en_passant())
            && promotes_so
            && captures_so
    }

    pub(crate) fn must_capture(&self) -> bool {
        self.capture || self.en_passant || self.victim.is_some() || self.victim_on != Bitboard::ALL
    }

    /// The men of the side to move that the pattern could mean.
    pub(crate) fn movers(&self, position: &Position) -> Bitboard {
        self.from & men(position, position.turn(), self.role)
    }

    /// The enemy men that the pattern could mean to take.
    pub(super) fn victims(&self, position: &Position) -> Bitboard {
        self.victim_on & men(position, !position.turn(), self.victim)
    }

    /// People also castle by naming the king's own move: `e1g1`, `Kg1`, or the king onto its rook.
    fn as_castling(&self, position: &Position) -> Option<Self> {
        let (turn, to) = (position.turn(), self.to.single()?);
        let king = position.king(turn);
        let wing = Wing::of(king, to);
        let names_king = self.movers(position) == king.bitboard() && self.castling.is_none() && !self.must_capture();
        let at_home = king.rank_for(turn) == 0 && (king.file() == 4 || position.is_chess960());
        let leaps = to == wing.king_target(king.rank()) && king.distance(to) > 1;
        let onto_rook = self.from != Bitboard::ALL && position.castling_rook(turn, wing) == Some(to);
        let castling = Self { castling: Some(Castling::On(wing)), effects: self.effects.clone(), ..Self::default() };
        (names_king && at_home && (leaps || onto_rook) && self.promotion == Promotion::Unsaid).then_some(castling)
    }
}

fn men(position: &Position, color: Color, role: Option<Role>) -> Bitboard {
    role.map_or(position.by_color(color), |role| position.pieces(color, role))
}
