//! A start position and the moves made from it. Turn, counters, claims and the result follow from those.

use super::{Color, Ending, Move, Outcome, Position, Role};

/// A game, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start and the position after each move, so always one longer than `moves`.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// An end that the board doesn't show: resignation, agreement, a claim or a fallen flag.
    declared: Option<Outcome>,
}

/// Why a game did not take a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    #[error("the move is not legal in this position")]
    Illegal,
    #[error("the game is over")]
    GameOver,
}

impl Default for Game {
    /// A standard game before its first move.
    fn default() -> Self {
        Self::new(Position::default())
    }
}

impl Game {
    /// A game that starts from any position.
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new(), declared: None }
    }

    /// Where the game began.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The moves made so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Each move with the position that it was made in.
    pub(crate) fn plies(&self) -> impl DoubleEndedIterator<Item = (&Position, Move)> + ExactSizeIterator + Clone {
        self.positions.iter().zip(self.moves.iter().copied())
    }

    /// The index of a side's latest move.
    pub(crate) fn last_ply_by(&self, color: Color) -> Option<usize> {
        self.plies().rposition(|(before, _)| before.turn() == color)
    }

    /// The hashes of the positions before a ply that could still recur, oldest first.
    pub(crate) fn hashes_before(&self, ply: usize) -> Vec<u64> {
        self.reversible_before(ply).iter().map(Position::hash).collect()
    }

    fn reversible_before(&self, ply: usize) -> &[Position] {
        &self.positions[ply.saturating_sub(self.positions[ply].halfmove_clock() as usize)..ply]
    }

    /// The men that a side has captured in this game, the dearest first.
    pub(crate) fn captured_by(&self, color: Color) -> Vec<Role> {
        let own_moves = self.plies().filter(|(before, _)| before.turn() == color);
        let mut captured: Vec<Role> = own_moves.filter_map(|(before, mv)| before.victim(mv)).collect();
        captured.sort_by(|a, b| b.cmp(a));
        captured
    }

    /// Makes a move.
    pub fn play(&mut self, mv: Move) -> Result<(), PlayError> {
        if self.outcome().is_some() { Err(PlayError::GameOver) } else { self.record(mv) }
    }

    /// Makes a move even after an automatic draw, as real records do where the players missed it.
    pub(crate) fn record(&mut self, mv: Move) -> Result<(), PlayError> {
        self.positions.push(self.position().try_play(mv).ok_or(PlayError::Illegal)?);
        self.moves.push(mv);
        self.declared = None;
        Ok(())
    }

    /// The game as it stood after so many plies, before any resignation or agreement.
    pub(crate) fn up_to(&self, plies: usize) -> Self {
        let plies = plies.min(self.moves.len());
        Self { positions: self.positions[..=plies].to_vec(), moves: self.moves[..plies].to_vec(), declared: None }
    }

    /// Takes back the last move, and with it any resignation, agreement or claim.
    pub fn undo(&mut self) -> Option<Move> {
        self.declared = None;
        let mv = self.moves.pop()?;
        self.positions.pop();
        Some(mv)
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or_else(|| self.outcome_on_board())
    }

    /// `*` while the game goes on, or else as [`Outcome::result`].
    pub(crate) fn result(&self) -> &'static str {
        self.outcome().map_or("*", Outcome::result)
    }

    fn outcome_on_board(&self) -> Option<Outcome> {
        let position = self.position();
        let ending = if position.is_checkmate() {
            return Some(Outcome::new(Some(!position.turn()), Ending::Checkmate));
        } else if position.is_insufficient_material() {
            Ending::InsufficientMaterial
        } else if position.is_stalemate() {
            Ending::Stalemate
        } else if position.halfmove_clock() >= 150 {
            Ending::SeventyFiveMoves
        } else if self.occurrences() >= 5 {
            Ending::FivefoldRepetition
        } else if position.is_dead() {
            Ending::DeadPosition
        } else {
            return None;
        };
        Some(Outcome::new(None, ending))
    }

    /// How often the present position has stood on the board, this time included.
    pub(crate) fn occurrences(&self) -> usize {
        let now = self.position().hash();
        1 + self.reversible_before(self.moves.len()).iter().filter(|earlier| earlier.hash() == now).count()
    }

    /// The draw that may be claimed in the position on the board.
    pub fn claimable_draw(&self) -> Option<Ending> {
        [Ending::ThreefoldRepetition, Ending::FiftyMoves].into_iter().find(|&rule| self.allows_claim(rule))
    }

    fn allows_claim(&self, rule: Ending) -> bool {
        let holds = match rule {
            Ending::ThreefoldRepetition => self.occurrences() >= 3,
            Ending::FiftyMoves => self.position().halfmove_clock() >= 100,
            _ => false,
        };
        holds && self.outcome().is_none()
    }

    /// Claims that draw, and tells whether there was one.
    pub fn claim_draw(&mut self) -> bool {
        self.claimable_draw().is_some_and(|rule| self.claim_draw_by(rule))
    }

    /// Claims a draw under one rule, and tells whether the claim was true.
    pub(crate) fn claim_draw_by(&mut self, rule: Ending) -> bool {
        let holds = self.allows_claim(rule);
        if holds {
            self.declare(Outcome::new(None, rule));
        }
        holds
    }

    /// Whether a draw may be agreed (Law 5.2.3). A start at a later move than the first has those moves behind it.
    pub(crate) fn both_have_moved(&self) -> bool {
        self.moves.len() >= 2 || self.start().fullmove_number() > 1
    }

    /// Ends an unfinished game as drawn by agreement.
    pub fn agree_draw(&mut self) {
        self.declare(Outcome::new(None, Ending::Agreement));
    }

    /// Ends an unfinished game by one side's resignation: a draw if the other could never mate.
    pub fn resign(&mut self, loser: Color) {
        self.forfeit(loser, Ending::Resignation);
    }

    /// Ends an unfinished game by one side's fallen flag: a draw if the other could never mate.
    pub fn lose_on_time(&mut self, loser: Color) {
        self.forfeit(loser, Ending::Timeout);
    }

    fn forfeit(&mut self, loser: Color, ending: Ending) {
        self.declare(Outcome::new((!self.position().can_never_mate(!loser)).then_some(!loser), ending));
    }

    /// Ends the game as its record says. That stands even where the players overlooked a dead position.
    pub(crate) fn restore_ending(&mut self, outcome: Outcome) {
        if self.outcome().is_none_or(|on_board| on_board.ending() == Ending::DeadPosition) {
            self.declared = Some(outcome);
        }
    }

    /// Ends an unfinished game.
    pub(crate) fn declare(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            self.declared = Some(outcome);
        }
    }

    /// Withdraws an end that the board doesn't show, and tells whether there was one.
    pub(crate) fn reopen(&mut self) -> bool {
        self.declared.take().is_some()
    }
}
