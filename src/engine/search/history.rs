//! Which moves have worked before: a move that refuted one position often refutes its neighbours.

use crate::chess::{Bitboard, Move, Position, Role, attacks};
use crate::engine::boxed_array;

/// No counter grows beyond this, either way.
const LIMIT: i32 = 16_384;
const STEPS: usize = 12 * 64;

/// A move as "this piece to that square", which means much the same in different positions.
#[derive(Debug, Clone, Copy)]
pub(super) struct Step(u16);

impl Step {
    pub(super) fn of(position: &Position, mv: Move) -> Self {
        let role = position.mover(mv).index();
        Self(((position.turn().index() * 6 + role) * 64 + mv.to().index()) as u16)
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// What a move's record depends on, beside the move itself.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    /// The opponent's last move and our own last two, where they were not passes.
    pub(super) preceding: [Option<Step>; 3],
    /// The squares that the opponent attacks.
    pub(super) threats: Bitboard,
}

/// Where a quiet move's record is kept: by its colour and squares, and whether the opponent attacks each of those.
#[derive(Clone, Copy)]
pub(super) struct Quiet {
    slot: u16,
    step: Step,
}

impl Quiet {
    pub(super) fn of(position: &Position, mv: Move, threats: Bitboard) -> Self {
        let dangers = 2 * usize::from(threats.contains(mv.from())) + usize::from(threats.contains(mv.to()));
        let slot = ((4 * position.turn().index() + dangers) * 64 + mv.from().index()) * 64 + mv.to().index();
        Self { slot: slot as u16, step: Step::of(position, mv) }
    }
}

pub(super) fn threats(position: &Position) -> Bitboard {
    let (them, occupied) = (!position.turn(), position.occupied());
    let theirs = |role| position.pieces(them, role);
    let mut threats = attacks::pawns(them, theirs(Role::Pawn)) | attacks::king(position.king(them));
    theirs(Role::Knight).into_iter().for_each(|from| threats |= attacks::knight(from));
    (theirs(Role::Bishop) | theirs(Role::Queen))
        .into_iter()
        .for_each(|from| threats |= attacks::bishop(from, occupied));
    (theirs(Role::Rook) | theirs(Role::Queen)).into_iter().for_each(|from| threats |= attacks::rook(from, occupied));
    threats
}

pub(super) struct History {
    quiet: Box<[i16; 2 * 4 * 64 * 64]>,
    /// By an earlier step, then this one.
    sequel: Box<[[i16; STEPS]; STEPS]>,
    /// By step, then victim.
    noisy: Box<[[i16; 6]; STEPS]>,
}

impl History {
    pub(super) fn new() -> Self {
        Self { quiet: boxed_array(0), sequel: boxed_array([0; STEPS]), noisy: boxed_array([0; 6]) }
    }

    #[inline(always)]
    pub(super) fn of_quiet(&self, position: &Position, mv: Move, context: Context) -> i32 {
        let Quiet { slot, step } = Quiet::of(position, mv, context.threats);
        let after = |earlier: Option<Step>| earlier.map_or(0, |it| i32::from(self.sequel[it.index()][step.index()]));
        let [theirs, ours, older] = context.preceding;
        i32::from(self.quiet[usize::from(slot)]) + after(theirs) + after(ours) + after(older) / 2
    }

    pub(super) fn of_noisy(&self, position: &Position, mv: Move) -> i32 {
        i32::from(self.noisy[Step::of(position, mv).index()][victim_index(position, mv)])
    }

    pub(super) fn reward_quiet(&mut self, quiet: Quiet, context: Context, bonus: i32) {
        self.reward_anywhere(quiet, bonus);
        for (earlier, bonus) in context.preceding.into_iter().zip([bonus, bonus, bonus / 2]) {
            if let Some(earlier) = earlier {
                nudge(&mut self.sequel[earlier.index()][quiet.step.index()], bonus);
            }
        }
    }

    /// For the move itself, whatever it followed.
    pub(super) fn reward_anywhere(&mut self, quiet: Quiet, bonus: i32) {
        nudge(&mut self.quiet[usize::from(quiet.slot)], bonus);
    }

    pub(super) fn reward_noisy(&mut self, position: &Position, mv: Move, bonus: i32) {
        nudge(&mut self.noisy[Step::of(position, mv).index()][victim_index(position, mv)], bonus);
    }
}

/// A deeper refutation is better evidence.
pub(super) fn bonus(depth: i32) -> i32 {
    (260 * depth - 160).min(2200)
}

/// The nearer a counter is to its limit the less it moves that way, so old evidence fades.
fn nudge(counter: &mut i16, bonus: i32) {
    *counter += (bonus - i32::from(*counter) * bonus.abs() / LIMIT) as i16;
}

/// The king is never taken, so its place serves for promotions that take nothing.
fn victim_index(position: &Position, mv: Move) -> usize {
    position.victim(mv).unwrap_or(Role::King).index()
}
