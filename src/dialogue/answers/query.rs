//! A question, with its place found and its words resolved on that board.

use std::cell::Cell;

use crate::{
    chess::{Bitboard, Color, Game, Move, Position},
    insight::Moment,
    language::{Aspect, Form, MoveDescription, PieceFilter},
};

pub struct Query {
    pub aspect: Aspect,
    /// The moves that lead to the board asked about, real or supposed.
    pub game: Game,
    /// How many of those plies were really played.
    pub branch: usize,
    /// The move that the game went on with from that board, if it is an earlier one.
    pub played: Option<Move>,
    /// The user's colour.
    pub seat: Color,
    /// In the sense that `training/labels.md` gives for the aspect. `None` if the words name neither side, or both.
    pub side: Option<Color>,
    pub form: Form,
    /// It asks about the opposite: "which are undefended?". [`Answer::holds`](super::Answer::holds) ignores this.
    pub negated: bool,
    subject: Slot<PieceFilter>,
    object: Slot<PieceFilter>,
    except: Slot<Exception>,
    moves: Slot<Vec<MoveDescription>>,
    amount: Slot<u32>,
}

/// What the words named.
#[derive(Default)]
pub struct Slots {
    pub subject: Option<PieceFilter>,
    pub object: Option<PieceFilter>,
    pub except: Option<Exception>,
    pub moves: Vec<MoveDescription>,
    pub amount: Option<u32>,
}

/// What is left out.
#[derive(Clone, Debug, Default)]
pub struct Exception {
    /// Where the pieces stand that don't count.
    pub pieces: Bitboard,
    pub moves: Vec<MoveDescription>,
}

/// A value that knows whether it has been looked at.
struct Slot<T> {
    value: Option<T>,
    is_read: Cell<bool>,
}

impl<T> Slot<T> {
    fn new(value: Option<T>) -> Self {
        Self { value, is_read: Cell::new(false) }
    }

    fn read(&self) -> Option<&T> {
        self.is_read.set(true);
        self.value.as_ref()
    }

    fn is_passed_over(&self) -> bool {
        self.value.is_some() && !self.is_read.get()
    }
}

impl Query {
    /// An open question that names no side.
    pub fn new(aspect: Aspect, game: Game, seat: Color, slots: Slots) -> Self {
        Self {
            aspect,
            branch: game.moves().len(),
            game,
            played: None,
            seat,
            side: None,
            form: Form::Open,
            negated: false,
            subject: Slot::new(slots.subject),
            object: Slot::new(slots.object),
            except: Slot::new(slots.except),
            moves: Slot::new(Some(slots.moves).filter(|moves| !moves.is_empty())),
            amount: Slot::new(slots.amount),
        }
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn moment(&self) -> Moment {
        Moment::of(&self.game)
    }

    /// The board with a side to move, after a pass if need be. `None` if the other side is in check.
    pub fn moment_for(&self, side: Color) -> Option<Moment> {
        if side == self.position().turn() { Some(self.moment()) } else { self.position().pass().map(Moment::new) }
    }

    /// The side named, or that of the subject, or else the user's.
    pub fn owner(&self) -> Color {
        self.side.or(self.subject.value.and_then(|it| it.color)).unwrap_or(self.seat)
    }

    /// Its colour is `None` unless the words give one. With no piece named it is a set of squares, perhaps empty ones.
    pub fn subject(&self) -> Option<PieceFilter> {
        self.subject.read().copied()
    }

    /// The subject, or every piece. They are `usually`'s, unless the words give a colour or a square.
    pub fn pieces_of(&self, usually: Option<Color>) -> PieceFilter {
        let named = self.subject().unwrap_or(PieceFilter::ANY);
        let is_placed = named.on.single().is_some() && named.role.is_none();
        PieceFilter { color: named.color.or(usually.filter(|_| !is_placed)), ..named }
    }

    pub fn object(&self) -> Option<PieceFilter> {
        self.object.read().copied()
    }

    pub fn except(&self) -> Exception {
        self.except.read().cloned().unwrap_or_default()
    }

    /// The moves named, as moves of [`side`](Self::side), or else of the side to move.
    pub fn moves(&self) -> &[MoveDescription] {
        self.moves.read().map_or(&[], Vec::as_slice)
    }

    pub fn amount(&self) -> Option<u32> {
        self.amount.read().copied()
    }

    /// Whether the answer left out something that the words named. "My pawns" or "your pieces" narrow nothing.
    pub(super) fn has_slot_passed_over(&self) -> bool {
        let narrows =
            |slot: &Slot<PieceFilter>| slot.is_passed_over() && slot.value.is_some_and(|it| it.on != Bitboard::ALL);
        narrows(&self.subject)
            || narrows(&self.object)
            || self.except.is_passed_over()
            || self.moves.is_passed_over()
            || self.amount.is_passed_over()
    }
}
