//! The board read aloud, a rank or a file at a time.

use std::ops::RangeInclusive;

use super::{Guidance, Sequence};
use crate::{
    chess::{Bitboard, Position},
    dialogue::{Dialogue, Recollection, Reply, view::AsideKind},
    insight::Fact,
    language::{Aspect, Locus, Mention, Perspective, Question},
};

/// Counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardLine {
    Rank(u8),
    File(u8),
}

impl BoardLine {
    pub fn squares(self) -> Bitboard {
        match self {
            Self::Rank(rank) => Bitboard::rank(rank),
            Self::File(file) => Bitboard::file(file),
        }
    }

    fn of(squares: Bitboard) -> Option<Self> {
        let first = squares.first()?;
        [Self::Rank(first.rank()), Self::File(first.file())].into_iter().find(|line| line.squares() == squares)
    }

    /// `None` beyond the edge.
    fn beside(self, is_upwards: bool) -> Option<Self> {
        let step = |index: u8| index.checked_add_signed(if is_upwards { 1 } else { -1 }).filter(|&it| it < 8);
        match self {
            Self::Rank(rank) => step(rank).map(Self::Rank),
            Self::File(file) => step(file).map(Self::File),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Reading {
    /// The board that is being read, which may be an earlier one.
    position: Position,
    /// The board that was in view then. Once that changes, the reading is over.
    in_view: Position,
    last: BoardLine,
    is_upwards: bool,
}

impl Dialogue {
    pub(super) fn reading(&self) -> Option<Reading> {
        let Some(Sequence::Lines(reading)) = &self.bookmarks.sequence else { return None };
        Some(**reading).filter(|it| it.in_view == *self.board_in_view().0.position())
    }

    pub(super) fn read_ranks(&mut self, is_upwards: bool, reply: &mut Reply) {
        let in_view = *self.board_in_view().0.position();
        let last = BoardLine::Rank(if is_upwards { 0 } else { 7 });
        self.read_out(Reading { position: in_view, in_view, last, is_upwards }, reply);
        reply.say(Guidance::HowToReadOn);
    }

    pub(super) fn read_on(&mut self, is_back: bool, reply: &mut Reply) {
        let Some(reading) = self.reading() else { return self.read_ranks(false, reply) };
        let Some(last) = reading.last.beside(reading.is_upwards != is_back) else {
            return reply.say(Guidance::LastLine(reading.last));
        };
        self.read_out(Reading { last, ..reading }, reply);
        if !is_back && last.beside(reading.is_upwards).is_none() {
            reply.say(Guidance::LastLine(last));
        }
    }

    pub(super) fn read_moves(&self, numbers: &RangeInclusive<u32>, reply: &mut Reply) {
        let plies: Vec<_> =
            self.game().plies().filter(|(before, _)| numbers.contains(&before.fullmove_number())).collect();
        reply.say(match plies.first() {
            Some((start, _)) => Recollection::Moves(**start, plies.iter().map(|&(_, mv)| mv).collect()),
            None => Recollection::NoSuchMove,
        });
    }

    fn read_out(&mut self, reading: Reading, reply: &mut Reply) {
        reply.claim(Some(Fact::occupancy(&reading.position, reading.last.squares())));
        reply.say(Guidance::Line { position: reading.position, line: reading.last });
        self.bookmarks.sequence = Some(Sequence::Lines(Box::new(reading)));
    }

    /// After "read rank 8" and "rank 7", the next is the sixth. A review that is being walked keeps its "next".
    pub(super) fn note_line_read(&mut self, question: &Question) {
        let is_walking =
            matches!(self.bookmarks.sequence, Some(Sequence::Review(_))) && self.current_review().is_some();
        if question.aspect != Aspect::Pieces || is_walking {
            return;
        }
        let in_view = self.board_in_view().0;
        let spoken_of = self.view.aside_of(AsideKind::SpokenOf).filter(|_| question.at != Locus::default());
        let game = spoken_of.map_or(in_view, |variation| &variation.game);
        let named = Mention::pieces(&question.subject, None, &Perspective::of(game, game.position(), self.seat()));
        let Some(last) = named.filter(|it| it.role.is_none()).and_then(|it| BoardLine::of(it.on)) else { return };
        let came_down = self.reading().is_some_and(|it| it.last.beside(false) == Some(last));
        let is_upwards = !came_down && last.beside(true).is_some();
        let reading = Reading { position: *game.position(), in_view: *in_view.position(), last, is_upwards };
        self.bookmarks.sequence = Some(Sequence::Lines(Box::new(reading)));
    }
}
