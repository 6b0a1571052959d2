//! A claim about a position. Only this module's parent can make one, and it does so after testing the claim.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Haul, Kind};
use crate::chess::{Bitboard, Color, Move, Position, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    kind: Kind,
    position: Position,
    side: Color,
    mv: Option<Move>,
    squares: Vec<Square>,
    line: Vec<Move>,
    haul: Option<Haul>,
}

impl Fact {
    /// A fact about a position as it stands, concerning `side`.
    pub(super) fn of_position(kind: Kind, position: &Position, side: Color) -> Fact {
        Fact { kind, position: *position, side, mv: None, squares: Vec::new(), line: Vec::new(), haul: None }
    }

    pub(super) fn of_move(kind: Kind, position: &Position, mv: Move) -> Fact {
        Fact { mv: Some(mv), ..Fact::of_position(kind, position, position.turn()) }
    }

    pub(super) fn of_line(kind: Kind, position: &Position, line: &[Move]) -> Fact {
        Fact::of_position(kind, position, position.turn()).along(line)
    }

    pub(super) fn on(self, squares: impl IntoIterator<Item = Square>) -> Fact {
        Fact { squares: squares.into_iter().collect(), ..self }
    }

    pub(super) fn along(self, line: &[Move]) -> Fact {
        Fact { line: line.to_vec(), ..self }
    }

    pub(super) fn winning(self, haul: Haul) -> Fact {
        Fact { haul: Some(haul), ..self }
    }

    pub(super) fn by(self, side: Color) -> Fact {
        Fact { side, ..self }
    }

    pub(super) fn recast(self, kind: Kind) -> Fact {
        Fact { kind, ..self }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The position that the fact's move and line start from.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Who makes the move, or has the threat, the advantage or the aim.
    pub fn side(&self) -> Color {
        self.side
    }

    pub fn mv(&self) -> Option<Move> {
        self.mv
    }

    /// What these are is given with each [`Kind`].
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// What a gain, a threat or a lead in material consists of.
    pub fn haul(&self) -> Option<&Haul> {
        self.haul.as_ref()
    }

    /// The position on which the pieces named by [`Fact::squares`] stand.
    pub fn board(&self) -> Position {
        match self.mv {
            Some(mv) if !self.kind.is_capture() => self.position.play(mv),
            _ => self.position,
        }
    }

    /// The squares worth marking on a board: those spoken of, if the fact is about that board or a move on it.
    pub fn squares_on(&self, board: &Position) -> Bitboard {
        let is_shown =
            |position: &Position| Color::ALL.iter().all(|&side| position.by_color(side) == board.by_color(side));
        let squares = self.squares.iter().copied();
        match self.mv {
            Some(mv) if is_shown(&self.position) => squares.chain([mv.from(), mv.destination()]).collect(),
            Some(mv) if is_shown(&self.position.play(mv)) => squares.collect(),
            None if is_shown(&self.position) && self.kind.is_threat() => {
                self.line.iter().take(1).flat_map(|mv| [mv.from(), mv.destination()]).collect()
            }
            None if is_shown(&self.position) => squares.collect(),
            _ => Bitboard::EMPTY,
        }
    }
}

impl Serialize for Fact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("kind", self.kind.public_name())?;
        map.serialize_entry("fen", &self.position.fen())?;
        if let Some(mv) = self.mv {
            map.serialize_entry("move", &self.position.uci(mv))?;
        } else if self.line.is_empty() {
            map.serialize_entry("side", if self.side == Color::White { "white" } else { "black" })?;
        }
        if !self.squares.is_empty() {
            map.serialize_entry("squares", &self.squares.iter().map(Square::to_string).collect::<Vec<_>>())?;
        }
        if !self.line.is_empty() {
            let positions = super::board::positions_along(&self.position, &self.line);
            let line: Vec<_> = positions.iter().zip(&self.line).map(|(position, &mv)| position.uci(mv)).collect();
            map.serialize_entry("line", &line)?;
        }
        if let Some(haul) = &self.haul {
            map.serialize_entry("amount", &haul.amount)?;
        }
        map.end()
    }
}
