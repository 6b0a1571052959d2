//! Offers and claims of a draw.

use super::{Dialogue, Notice, Reply, Statement};
use crate::{
    chess::{Color, Ending, Resolution},
    language::{DrawKind, DrawRule, MoveDescription},
};

/// In centipawns: below this the bot stands worse, and above its opposite better.
const WORSE: i32 = -55;
/// A level game is played on until this move, or until this little material is left to each side.
const EARLIEST_DRAW: u32 = 30;
const LITTLE_MATERIAL: i32 = 10;

/// Why a claim does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FalseClaim {
    Repetition {
        occurrences: u32,
    },
    /// The whole moves since the last capture or pawn move.
    FiftyMoves {
        moves: u32,
    },
    Stalemate,
    DeadPosition,
    /// No rule was named, and none applies.
    NoGrounds,
}

impl Dialogue {
    /// A declared move is made first, and stands whatever becomes of the claim or the offer (Law 9.5.3).
    pub(super) fn draw(&mut self, kind: DrawKind, after: Option<&MoveDescription>, reply: &mut Reply) {
        if !self.is_in_play(reply) {
            return;
        }
        if let Some(described) = after {
            let first_ply = self.game().moves().len();
            let Resolution::Move(mv) = described.resolve(&self.position()) else {
                return self.try_move(described, false, reply);
            };
            self.make_users_move(mv, reply);
            self.say_moves_since(first_ply, reply);
        }
        match kind {
            _ if self.sitting.is_over() => {}
            DrawKind::Claim(rule) => self.judge_claim(rule, reply),
            DrawKind::Offer => self.answer_offer(reply),
        }
        self.finish_turn(self.game().moves().len(), reply);
    }

    fn judge_claim(&mut self, rule: Option<DrawRule>, reply: &mut Reply) {
        let game = &mut self.sitting.game;
        let (occurrences, moves) = (game.occurrences() as u32, game.position().halfmove_clock() / 2);
        let (holds, otherwise) = match rule {
            None => (game.claim_draw(), FalseClaim::NoGrounds),
            Some(DrawRule::Repetition) => {
                (game.claim_draw_by(Ending::ThreefoldRepetition), FalseClaim::Repetition { occurrences })
            }
            Some(DrawRule::FiftyMoves) => (game.claim_draw_by(Ending::FiftyMoves), FalseClaim::FiftyMoves { moves }),
            // These would have ended the game by themselves.
            Some(DrawRule::Stalemate) => (false, FalseClaim::Stalemate),
            Some(DrawRule::DeadPosition) => (false, FalseClaim::DeadPosition),
        };
        if !holds {
            reply.say(Statement::FalseClaim(otherwise));
        }
    }

    /// Whoever offers a draw that they could claim gets it.
    fn answer_offer(&mut self, reply: &mut Reply) {
        if !self.sitting.game.claim_draw() {
            let verdict = self.judge_draw_offer();
            reply.say(verdict);
            if verdict == Notice::DrawAccepted {
                self.sitting.game.agree_draw();
            }
        }
    }

    fn judge_draw_offer(&mut self) -> Notice {
        if !self.game().both_have_moved() {
            return Notice::DrawBeforeBothMoved;
        }
        let Some(bot) = self.sitting.bot_color() else { return Notice::DrawAccepted };
        let (standing, position) = (self.standing_of(bot), self.position());
        let played_out = position.fullmove_number() >= EARLIEST_DRAW
            || Color::ALL.iter().all(|&color| position.material(color) <= LITTLE_MATERIAL);
        if standing > -2 * WORSE || played_out && standing > -WORSE {
            Notice::DrawDeclinedAhead
        } else if played_out || standing < 4 * WORSE {
            Notice::DrawAccepted
        } else if position.fullmove_number() < EARLIEST_DRAW / 2 {
            Notice::DrawDeclinedEarly
        } else {
            Notice::DrawDeclinedPlayLeft
        }
    }

    pub(super) fn bot_claims_if_worse(&mut self) -> bool {
        let Some(bot) = self.sitting.bot_color() else { return false };
        self.game().claimable_draw().is_some() && self.standing_of(bot) < WORSE && self.sitting.game.claim_draw()
    }
}
