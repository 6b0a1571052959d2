//! A board to be drawn, and its plainest drawing.

use crate::chess::{Bitboard, Color, Game, Move, Piece, Position, Role, Square};
use crate::insight::{Fact, Kind};

/// More than this would hide the board, so none is drawn.
const MOST_ARROWS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub position: Position,
    /// The side at the bottom.
    pub seat: Color,
    pub last_move: Option<Move>,
    /// The squares spoken of.
    pub marked: Bitboard,
    /// The moves and threats spoken of.
    pub arrows: Vec<Arrow>,
    /// The men that White and Black have captured, the dearest first.
    pub captured_by: [Vec<Role>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
    pub kind: ArrowKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowKind {
    /// The last move.
    Played,
    /// A move that could be made.
    Move,
    /// An attack, a check or a threatened move.
    Threat,
}

impl Arrow {
    fn along(mv: Move, kind: ArrowKind) -> Self {
        Self { from: mv.from(), to: mv.destination(), kind }
    }

    fn attack(from: Square, to: Square) -> Self {
        Self { from, to, kind: ArrowKind::Threat }
    }

    /// What a fact shows on a board: nothing, unless it is about that board or a move on it.
    fn showing(fact: &Fact, board: &Position) -> Vec<Self> {
        match (fact.mv(), fact.kind(), fact.squares()) {
            _ if !fact.squares_on(board).any() => Vec::new(),
            (Some(mv), ..) if fact.position().occupied() == board.occupied() => vec![Self::along(mv, ArrowKind::Move)],
            (None, kind, _) if kind.is_threat() => {
                fact.line().iter().take(1).map(|&mv| Self::along(mv, ArrowKind::Threat)).collect()
            }
            (Some(mv), Kind::Attack | Kind::Fork, targets) => {
                targets.iter().map(|&target| Self::attack(mv.destination(), target)).collect()
            }
            (_, Kind::Pin | Kind::Skewer | Kind::DiscoveredAttack, &[attacker, target, ..]) => {
                vec![Self::attack(attacker, target)]
            }
            _ => Vec::new(),
        }
    }
}

/// A piece's character. Both sides get the solid ones, since outlines are too thin to show a colour.
pub fn figure(role: Role) -> &'static str {
    match role {
        // Without the selector, some terminals draw the pawn as a wide emoji.
        Role::Pawn => "♟\u{fe0e}",
        Role::Knight => "♞",
        Role::Bishop => "♝",
        Role::Rook => "♜",
        Role::Queen => "♛",
        Role::King => "♚",
    }
}

impl Diagram {
    pub fn of_position(position: Position, seat: Color) -> Self {
        Self {
            position,
            seat,
            last_move: None,
            marked: Bitboard::EMPTY,
            arrows: Vec::new(),
            captured_by: Default::default(),
        }
    }

    pub fn of_game(game: &Game, seat: Color) -> Self {
        Self {
            last_move: game.moves().last().copied(),
            captured_by: Color::ALL.map(|color| game.captured_by(color)),
            ..Self::of_position(*game.position(), seat)
        }
    }

    #[must_use]
    pub fn with_arrows_for(mut self, facts: &[Fact]) -> Self {
        for arrow in facts.iter().flat_map(|fact| Arrow::showing(fact, &self.position)) {
            if !self.arrows.contains(&arrow) {
                self.arrows.push(arrow);
            }
        }
        if self.arrows.len() > MOST_ARROWS {
            self.arrows.clear();
        }
        self
    }

    /// The last move, each check, and what was spoken of.
    pub fn all_arrows(&self) -> impl Iterator<Item = Arrow> {
        let king = self.position.king(self.position.turn());
        let checks = self.position.checkers().into_iter().map(move |checker| Arrow::attack(checker, king));
        let played = self.last_move.map(|mv| Arrow::along(mv, ArrowKind::Played));
        let all =
            played.into_iter().chain(checks.filter(|it| !self.arrows.contains(it))).chain(self.arrows.iter().copied());
        // In Chess960 a king may castle without moving.
        all.filter(|arrow| arrow.from != arrow.to)
    }

    /// The squares as the seat sees them, the top row first.
    pub fn rows(&self) -> [[Square; 8]; 8] {
        let seen = |index: usize| self.seat.rank(index as u8);
        std::array::from_fn(|row| std::array::from_fn(|column| Square::new(seen(column), seen(7 - row))))
    }

    /// The squares that the last move left and reached.
    pub fn moved(&self) -> Bitboard {
        self.last_move.map_or(Bitboard::EMPTY, |mv| mv.from().bitboard() | mv.destination().bitboard())
    }

    /// The king, if it is in check.
    pub fn checked(&self) -> Option<Square> {
        self.position.is_check().then(|| self.position.king(self.position.turn()))
    }

    /// ASCII: capitals for White, `[ ]` round the last move, `! !` round a check and `( )` round marked squares.
    pub fn lettered(&self) -> String {
        let rows = self.rows();
        let mut lines: Vec<String> = rows
            .iter()
            .map(|row| format!("{} {}", row[0].rank_digit(), row.map(|square| self.lettered_square(square)).concat()))
            .collect();
        for (line, taker) in [(0, !self.seat), (7, self.seat)] {
            let captured = self.captured_by[taker.index()].iter().map(|&role| Piece { color: !taker, role }.letter());
            lines[line].extend(std::iter::once(' ').chain(captured));
        }
        lines.push(format!("  {}", rows[0].map(|square| format!(" {} ", square.file_letter())).concat()));
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }

    fn lettered_square(&self, square: Square) -> String {
        let man = self.position.piece_at(square).map_or('.', Piece::letter);
        if self.checked() == Some(square) {
            format!("!{man}!")
        } else if self.moved().contains(square) {
            format!("[{man}]")
        } else if self.marked.contains(square) {
            format!("({man})")
        } else {
            format!(" {man} ")
        }
    }
}
