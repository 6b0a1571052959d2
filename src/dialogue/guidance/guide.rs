//! The guided game: each rule is taught when it first matters, and threats are pointed out.

use std::cmp::Reverse;

use super::{Guidance, Peril};
use crate::{
    chess::{Color, Move, Position, Role},
    dialogue::{Dialogue, Observation, Preference, Reply, Side, Sitting, Statement, Verbosity},
    engine::Level,
    insight::{Fact, Kind, Moment, profit},
    knowledge::{Answer, Topic},
};

/// A game that has gone on for more plies than this keeps its level.
const BARELY_BEGUN: usize = 4;
/// In pawns. After losing so much in one turn, a beginner is told that it can be undone.
const SORE_LOSS: i32 = 2;
/// The order in which a beginner comes to need them.
const PIECES: [Role; 6] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Queen, Role::Rook, Role::King];

/// The capture that gains most, with the cheapest piece, unless all lose something.
fn best_capture(position: &Position, is_wanted: impl Fn(Move) -> bool) -> Option<Move> {
    let captures = position.legal_moves().into_iter().filter(|&mv| position.victim(mv).is_some() && is_wanted(mv));
    let best = captures.max_by_key(|&mv| (profit(position, mv), Reverse(position.mover(mv))));
    best.filter(|&mv| profit(position, mv) >= 0)
}

fn mate_in_one(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| position.play(mv).is_checkmate())
}

fn peril_of(position: &Position, capture: Move) -> Peril {
    let after = position.play(capture);
    let attacker = position.mover(capture);
    if attacker != Role::King && position.victim(capture).is_some_and(|victim| victim.value() > attacker.value()) {
        Peril::Dearer
    } else if after.attackers(capture.to(), after.turn(), after.occupied()).is_empty() {
        Peril::Unguarded
    } else {
        Peril::Outnumbered
    }
}

/// The king's pawn two squares, or failing that any move.
pub(super) fn move_to_try(position: &Position) -> Option<Move> {
    let moves = position.legal_moves();
    let is_kings_pawn =
        |mv: &Move| position.mover(*mv) == Role::Pawn && mv.from().file() == 4 && mv.from().distance(mv.to()) == 2;
    let sound = || moves.iter().copied().filter(|&mv| profit(position, mv) >= 0);
    sound().find(is_kings_pawn).or(sound().next())
}

impl Dialogue {
    /// A referee has nobody to guide.
    pub(in crate::dialogue) fn is_guided(&self) -> bool {
        self.settings.guide && self.sitting.user_color().is_some()
    }

    pub(in crate::dialogue) fn start_guide(&mut self, reply: &mut Reply) {
        if self.is_guided() && self.sitting.is_under_way() {
            self.board_changed(reply);
            reply.say(Guidance::AlreadyGuiding);
            return self.say_what_to_do(reply);
        }
        if !std::mem::replace(&mut self.settings.guide, true) {
            self.profile.taught.clear();
        }
        reply.say(Preference::Switched("guide", true));
        let is_fresh = self.sitting.is_over() || self.game().moves().len() <= BARELY_BEGUN;
        if is_fresh && self.sitting.level != Level::NEWBIE {
            (self.sitting.level, self.settings.level) = (Level::NEWBIE, Some(Level::NEWBIE));
            self.settings.match_level = false;
            reply.say(Preference::LevelSet(Level::NEWBIE));
        }
        let side = Some(Side::Color(self.sitting.user_color().unwrap_or(self.position().turn())));
        if self.sitting.is_over() {
            let fresh = Sitting { side: None, ..self.fresh_sitting(false) };
            self.begin(fresh, false, reply);
            self.sitting.side = Some(Side::Color(Color::White));
        } else if self.sitting.side.is_none() {
            self.sitting.side = side;
        }
        self.board_changed(reply);
        self.note_help();
        reply.statements.extend(self.sitting.side.map(Statement::Sides));
        reply.say(Guidance::Opening);
        if !self.is_guided() || self.sitting.is_bots_turn() {
            return;
        }
        self.guide_turn(self.game().moves().len(), reply);
        match move_to_try(&self.position()).filter(|_| self.game().moves().len() < 2) {
            Some(mv) => {
                self.focus.mv = Some(mv);
                reply.say(Guidance::HowToMove(self.position(), mv));
            }
            None => reply.say(Guidance::WhatToDo),
        }
    }

    /// What a guide says once the moves from `first_ply` on have been made: a rule at most, and the worst threat.
    pub(in crate::dialogue) fn guide_turn(&mut self, first_ply: usize, reply: &mut Reply) {
        if !self.is_guided() || self.sitting.is_over() {
            return;
        }
        self.note_help();
        let position = self.position();
        let rule = self.rule_due(first_ply);
        if let Some(topic) = rule {
            self.profile.taught.insert(topic.id().to_owned());
            self.take_up_topic(topic, reply);
            reply.say(Guidance::Introduce(topic));
            if topic.id() != "check" {
                self.tie_to_game(topic, &Answer::Written(topic.introduction()), reply);
            }
        }
        if position.is_check() {
            let user = position.turn();
            reply.claim(Some(Fact::attackers_of(&position, position.king(user), !user)));
            reply.say(Statement::Board(position, Observation::Check { color: user, by: position.checkers() }));
            return reply.say(Guidance::WaysOutOfCheck(position, position.legal_moves().to_vec()));
        }
        if mate_in_one(&position).is_some() {
            return reply.say(Guidance::CanMate);
        }
        let lost_on = self.game().plies().next_back().and_then(|(before, mv)| before.victim(mv).map(|_| mv.to()));
        let recapture = best_capture(&position, |mv| Some(mv.to()) == lost_on);
        let example = || best_capture(&position, |_| rule.is_some_and(|topic| topic.id() == "capturing"));
        if let Some(mv) = recapture.or_else(example) {
            self.focus.mv = Some(mv);
            reply.say(if recapture.is_some() { Guidance::CanTakeBack } else { Guidance::CanCapture }(position, mv));
        }
        let lead = |it: &Position| it.material_lead(position.turn());
        if recapture.is_none() && lead(&self.game().positions()[first_ply]) - lead(&position) >= SORE_LOSS {
            reply.say(Guidance::CanUndo);
        }
        self.point_out_danger(recapture.is_some(), reply);
    }

    /// Beside a piece that is there to be taken back, only a mate is worth a warning.
    fn point_out_danger(&mut self, is_busy: bool, reply: &mut Reply) {
        let Some(passed) = self.position().pass() else { return };
        let moment = Moment::of(self.game());
        let threats = self.analyst.at_a_glance(|analyst| analyst.threats(&moment, passed.turn()));
        if let Some(mate) = threats.main.filter(|main| main.kind() == Kind::MateThreat && main.line().len() == 1) {
            reply.say(Guidance::Danger(passed, mate.line()[0], Peril::Mate));
            return reply.claim(Some(mate));
        }
        let Some(hanging) = threats.hanging.into_iter().next().filter(|_| !is_busy) else { return };
        if let Some(capture) = best_capture(&passed, |mv| hanging.squares().contains(&mv.victim_square())) {
            self.focus.piece = Some(capture.victim_square());
            reply.say(Guidance::Danger(passed, capture, peril_of(&passed, capture)));
            reply.claim(Some(hanging));
        }
    }

    /// The rule not yet taught that matters most: first what has just happened, then what the user could now do.
    pub(in crate::dialogue) fn rule_due(&self, first_ply: usize) -> Option<Topic> {
        if !self.is_guided() || self.settings.verbosity == Verbosity::Silent {
            return None;
        }
        let (position, plies) = (self.position(), || self.game().plies().skip(first_ply).rev());
        let moves = position.legal_moves();
        let has_checked = position.is_check() || plies().any(|(before, _)| before.is_check());
        let has_captured = plies().any(|(before, mv)| before.victim(mv).is_some());
        let happened = [has_checked.then_some("check"), has_captured.then_some("capturing")].into_iter().flatten();
        let moved = plies().filter(|(_, mv)| !mv.is_castle()).map(|(before, mv)| before.mover(mv).name());
        let is_near_queening = |square: crate::chess::Square| square.rank_for(position.turn()) >= 5;
        let possible = [
            best_capture(&position, |_| true).map(|_| "capturing"),
            moves.iter().any(|mv| mv.is_castle()).then_some("castling"),
            position.pieces(position.turn(), Role::Pawn).into_iter().any(is_near_queening).then_some("promotion"),
            (position.by_color(!position.turn()).count() <= 3).then_some("stalemate"),
        ];
        let movable = PIECES.into_iter().filter(|&role| moves.iter().any(|&mv| position.mover(mv) == role));
        let due = happened.chain(moved).chain(possible.into_iter().flatten()).chain(movable.map(Role::name));
        due.filter(|&id| !self.profile.taught.contains(id)).find_map(Topic::find)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_threat_is_put_down_to_its_real_cause() {
        let cases = [
            ("3rk3/8/8/8/3N4/8/8/4K3 b - -", "Rxd4", Peril::Unguarded),
            ("4k3/8/8/4p3/3N4/8/8/4K3 b - -", "exd4", Peril::Dearer),
            ("3rk3/8/2n5/8/3N4/8/8/3RK3 b - -", "Nxd4", Peril::Outnumbered),
        ];
        for (fen, san, peril) in cases {
            let position = Position::from_fen(fen).unwrap().0;
            let capture = best_capture(&position, |_| true).unwrap();
            assert_eq!((position.san(capture).as_str(), peril_of(&position, capture)), (san, peril));
        }
    }
}
