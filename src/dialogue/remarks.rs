//! What is said unasked: a word on each move, and the coach's query before a blunder.

use super::view::{Aside, AsideKind, Variation};
use crate::chess::Move;
use crate::dialogue::{Dialogue, Finding, Pending, Reply, Side, Statement, Verbosity};
use crate::insight::{Explanation, Kind, Moment};

/// The least weight of a fact worth remarking on: checks and up, any real reason, or anything at all.
fn least_weight(verbosity: Verbosity) -> u8 {
    match verbosity {
        Verbosity::Silent => u8::MAX,
        Verbosity::Brief => 55,
        Verbosity::Normal => 15,
        Verbosity::Full => 0,
    }
}

/// Below this, a second fact isn't worth lengthening a remark for.
const SECOND_POINT: u8 = 42;

impl Dialogue {
    /// Comments on the moves from `first_ply` on, without giving away what the bot is planning.
    pub(super) fn remark_on_moves(&mut self, first_ply: usize, reply: &mut Reply) {
        let plies = self.game().moves().len();
        // A draw, a resignation or a new rule is news enough.
        let is_over = self.sitting.is_over();
        if is_over && !self.position().is_checkmate() || !is_over && self.rule_due(first_ply).is_some() {
            return;
        }
        let mut has_spoken = !matches!(reply.statements.last(), Some(Statement::Moves(..)));
        for ply in first_ply.max(plies.saturating_sub(2))..plies {
            // So is a first castling, which has just been explained.
            let mv = self.game().moves()[ply];
            if reply.statements.iter().any(|it| matches!(it, Statement::Special(.., explained) if *explained == mv)) {
                continue;
            }
            let is_own = self.sitting.bot_color() == Some(self.game().positions()[ply].turn());
            // A beginner has had enough to take in, without a second move named.
            if is_own && has_spoken && self.is_guided() {
                continue;
            }
            let Some(remark) = (if is_own { self.own_remark(ply) } else { self.users_remark(ply) }) else { continue };
            reply.say(match (is_own, has_spoken, self.sitting.side) {
                (true, false, _) => Finding::OwnRemark(remark),
                (false, false, Some(Side::Both)) => Finding::RefereesRemark(remark),
                (true, true, _) | (false, _, Some(Side::Both)) => Finding::NamedRemark(remark),
                (false, ..) => Finding::UsersRemark(remark),
            });
            has_spoken = true;
        }
    }

    fn own_remark(&mut self, ply: usize) -> Option<Explanation> {
        let mut remark = self.glance_at(ply);
        if self.settings.announces_attacks() || self.is_guided() {
            remark
                .points
                .retain(|fact| !matches!(fact.kind(), Kind::Attack | Kind::Pressure | Kind::PawnBreak | Kind::Check));
        }
        // The same quiet reason twice running is dull.
        let last_point = self.consultation.last_point.take();
        if self.settings.verbosity < Verbosity::Full {
            remark
                .points
                .retain(|fact| Some(fact.kind()) != last_point || fact.kind().weight() >= Kind::Check.weight());
        }
        let remark = self.trimmed(remark)?;
        self.consultation.last_point = remark.points.first().map(|fact| fact.kind());
        Some(remark)
    }

    /// An opponent mentions only the user's tactics, unless asked to say more; a referee has no moves of its own.
    fn users_remark(&mut self, ply: usize) -> Option<Explanation> {
        let says_all = self.settings.verbosity == Verbosity::Full || self.sitting.side == Some(Side::Both);
        let (position, mv) = (self.game().positions()[ply], self.game().moves()[ply]);
        if !says_all && !crate::insight::may_be_tactic(&position, mv) {
            return None;
        }
        let mut remark = self.glance_at(ply);
        remark.points.retain(|fact| says_all || fact.kind().is_motif());
        self.trimmed(remark)
    }

    fn glance_at(&mut self, ply: usize) -> Explanation {
        let (moment, mv) = (Moment::in_game(self.game(), ply), self.game().moves()[ply]);
        let mut remark = self.analyst.at_a_glance(|analyst| analyst.explain(&moment, mv)).discreet();
        // The end of the game is announced anyway.
        if remark.position.play(mv).is_checkmate() {
            remark.points.retain(|fact| fact.kind().is_checkmate() && fact.kind().is_motif());
        }
        remark
    }

    fn trimmed(&self, mut remark: Explanation) -> Option<Explanation> {
        let verbosity = self.settings.verbosity;
        // A move in words has said as much itself.
        if self.settings.moves_in_words() {
            remark.points.retain(|fact| !matches!(fact.kind(), Kind::Capture | Kind::Check));
        }
        remark.points.retain(|fact| fact.kind() == Kind::Check || fact.kind().weight() >= least_weight(verbosity));
        let has_second = remark.points.get(1).is_some_and(|fact| fact.kind().weight() >= SECOND_POINT);
        remark.points.truncate(if has_second || verbosity == Verbosity::Full { 2 } else { 1 });
        (!remark.points.is_empty()).then_some(remark)
    }

    /// In coach mode, asks whether the user is sure of a blunder, and tells whether it did.
    /// A move that has been queried once is the user's to play.
    pub(super) fn queries_blunder(&mut self, mv: Move, reply: &mut Reply) -> bool {
        if !self.settings.coach || self.consultation.queried.contains(&mv) {
            return false;
        }
        let moment = Moment::of(self.game());
        self.analyst.begin_question();
        let Some(fault) = self.analyst.blunder(&moment, mv) else { return false };
        self.note_help();
        self.consultation.queried.push(mv);
        self.view.aside = Variation::from(self.game().clone())
            .with(mv)
            .map(|variation| Aside { variation, kind: AsideKind::SpokenOf });
        self.pending = Some(Pending::ConfirmMove(mv));
        reply.say(Finding::Caution(self.position(), mv, fault));
        true
    }
}
