//! Hands out moves, likeliest first, and generates them in stages so that an early cutoff saves the rest of the work.

use arrayvec::ArrayVec;

use super::history::{Context, History};
use crate::chess::{Bitboard, Move, Position, Role, attacks};
use crate::engine::exchange::{is_noisy, see_reaches, worth};

/// More than any position has.
const MOST_MOVES: usize = 256;
/// What a check that loses nothing adds to a quiet move's history.
const CHECK_BONUS: i32 = 12_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    GenerateNoisy,
    SoundNoisy,
    Killer,
    GenerateQuiet,
    Quiet,
    LosingNoisy,
}

pub(super) struct Picker {
    stage: Stage,
    remembered: Option<Move>,
    killer: Option<Move>,
    context: Context,
    wants_quiet: bool,
    checks_only: bool,
    wants_losing: bool,
    /// Each a promise in the upper half and a move in the lower, so that they compare as plain numbers.
    waiting: ArrayVec<i32, MOST_MOVES>,
    losing: ArrayVec<Move, MOST_MOVES>,
    losing_given: usize,
}

impl Picker {
    /// Every legal move. `remembered` is the table's move, and `killer` the one that refuted a sibling position.
    #[inline]
    pub(super) fn all(remembered: Option<Move>, killer: Option<Move>, context: Context) -> Self {
        Self {
            stage: Stage::Remembered,
            remembered,
            killer,
            context,
            wants_quiet: true,
            checks_only: false,
            wants_losing: true,
            waiting: ArrayVec::new(),
            losing: ArrayVec::new(),
            losing_given: 0,
        }
    }

    pub(super) fn skip_quiet(&mut self) {
        self.wants_quiet = false;
    }

    pub(super) fn skip_quiet_but_checks(&mut self) {
        // Checks sort near the front, so once the sorted moves have begun there are seldom any to wait for.
        self.wants_quiet &= self.stage != Stage::Quiet;
        self.checks_only = true;
    }

    /// Leaves only the captures and promotions that don't lose material.
    pub(super) fn keep_sound_noisy(&mut self) {
        (self.wants_quiet, self.wants_losing) = (false, false);
    }

    /// Whether the captures and promotions that don't lose material have all been given.
    pub(super) fn is_past_sound_noisy(&self) -> bool {
        !matches!(self.stage, Stage::Remembered | Stage::GenerateNoisy | Stage::SoundNoisy)
    }

    pub(super) fn next(&mut self, position: &Position, history: &History) -> Option<Move> {
        loop {
            let (found, then) = match self.stage {
                Stage::Remembered => (self.remembered_move(position), Stage::GenerateNoisy),
                Stage::GenerateNoisy => {
                    self.queue(&position.noisy_moves(), |mv| Some(noisy_promise(position, history, mv)));
                    (None, Stage::SoundNoisy)
                }
                Stage::SoundNoisy => match self.next_sound(position) {
                    None => (None, Stage::Killer),
                    found => return found,
                },
                Stage::Killer | Stage::GenerateQuiet | Stage::Quiet if !self.wants_quiet => (None, Stage::LosingNoisy),
                Stage::Killer => (self.killer_move(position), Stage::GenerateQuiet),
                Stage::GenerateQuiet => {
                    self.queue_quiet(position, history);
                    (None, Stage::Quiet)
                }
                Stage::Quiet => match self.take_best() {
                    None => (None, Stage::LosingNoisy),
                    found if found == self.killer => continue,
                    found => return found,
                },
                Stage::LosingNoisy => {
                    self.losing_given += 1;
                    return self.losing.get(self.losing_given - 1).copied().filter(|_| self.wants_losing);
                }
            };
            self.stage = then;
            if found.is_some() {
                return found;
            }
        }
    }

    fn remembered_move(&self, position: &Position) -> Option<Move> {
        self.remembered.filter(|&mv| position.is_legal(mv) && (self.wants_quiet || is_noisy(position, mv)))
    }

    fn killer_move(&mut self, position: &Position) -> Option<Move> {
        self.killer.take_if(|&mut mv| Some(mv) == self.remembered || !position.is_legal(mv) || is_noisy(position, mv));
        self.killer
    }

    #[inline(always)]
    fn queue(&mut self, moves: &[Move], promise: impl Fn(Move) -> Option<i32>) {
        for &mv in moves {
            if Some(mv) != self.remembered
                && let Some(promise) = promise(mv)
            {
                self.waiting.push((promise / 4) << 16 | i32::from(mv.to_bits()));
            }
        }
    }

    fn queue_quiet(&mut self, position: &Position, history: &History) {
        let (context, checks_only, checking) = (self.context, self.checks_only, checking_squares(position));
        self.queue(&position.quiet_moves(), |mv| {
            let checks = checking[position.mover(mv).index()].contains(mv.to()) && see_reaches(position, mv, 0);
            (checks || !checks_only).then(|| history.of_quiet(position, mv, context) + CHECK_BONUS * i32::from(checks))
        });
    }

    fn next_sound(&mut self, position: &Position) -> Option<Move> {
        while let Some(mv) = self.take_best() {
            if mv.promotion().is_none_or(|role| role == Role::Queen) && see_reaches(position, mv, 0) {
                return Some(mv);
            }
            self.losing.push(mv);
        }
        None
    }

    /// Most nodes use only their first few moves, so finding each in turn beats sorting.
    fn take_best(&mut self) -> Option<Move> {
        let mut best = self.waiting.pop()?;
        for other in &mut self.waiting {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        Move::from_bits(best as u16)
    }
}

/// By role, the squares from which the side to move would give check.
fn checking_squares(position: &Position) -> [Bitboard; 6] {
    let (enemy, occupied) = (!position.turn(), position.occupied());
    let king = position.king(enemy);
    let (diagonals, lines) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
    [attacks::pawn(enemy, king), attacks::knight(king), diagonals, lines, diagonals | lines, Bitboard::EMPTY]
}

/// The dearest victim first; among equals, what has worked before and then the cheapest attacker.
fn noisy_promise(position: &Position, history: &History, mv: Move) -> i32 {
    let gain = position.victim(mv).map_or(0, worth) + mv.promotion().map_or(0, worth);
    let attacker = position.mover(mv).index() as i32;
    24 * gain + history.of_noisy(position, mv) / 2 - 100 * attacker
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::wandering_positions;

    #[test]
    fn every_legal_move_comes_once_whatever_is_remembered() {
        let history = History::new();
        let positions = wandering_positions(500);
        for trio in positions.windows(3) {
            let (stale, position) = (trio[0].legal_moves(), &trio[2]);
            let mut picker = Picker::all(stale.first().copied(), stale.last().copied(), Context::default());
            let mut given: Vec<_> = std::iter::from_fn(|| picker.next(position, &history)).collect();
            let mut legal = position.legal_moves().to_vec();
            given.sort_by_key(|mv| mv.to_bits());
            legal.sort_by_key(|mv| mv.to_bits());
            assert_eq!(given, legal, "{}", position.fen());
        }
    }
}
