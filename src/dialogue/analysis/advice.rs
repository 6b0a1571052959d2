//! Advice on the position as a whole: hints, plans, threats and who stands better.

use super::{Blank, Finding};
use crate::chess::{Bitboard, Color, Role};
use crate::dialogue::{Dialogue, Reply};
use crate::insight::{self, Fact, Margin, Moment, Threats};
use crate::language::{PieceFilter, Premise};

impl Dialogue {
    /// The idea, then the piece, then the move.
    pub(super) fn hint(&mut self, reply: &mut Reply) {
        let moment = self.moment();
        let step = self.consultation.hints_given;
        let Some(best) =
            self.analyst.best_move(&moment).filter(|_| step < 2 && moment.position().legal_moves().len() > 1)
        else {
            return self.recommend(reply);
        };
        self.note_help();
        self.consultation.hints_given += 1;
        if step == 0 {
            reply.say(Finding::Idea(best));
        } else {
            self.focus.piece = Some(best.mv.from());
            reply.say(Finding::PieceToMove(best.position, best.mv));
        }
    }

    pub(super) fn recommend(&mut self, reply: &mut Reply) {
        let moment = self.moment();
        let Some(best) = self.analyst.best_move(&moment) else { return reply.say(Blank::GameOver) };
        self.note_help();
        self.focus.mv = Some(best.mv);
        self.consultation.topic = Some(best.mv);
        self.follow_up(&moment, &best);
        reply.say(Finding::Best(best));
    }

    pub(super) fn look_for_mate(&mut self, reply: &mut Reply) {
        let moment = self.moment();
        let mate = self.analyst.best_move(&moment).filter(|best| best.mates());
        let length = mate.as_ref().and_then(|mate| mate.outcome.as_ref()).map(|fact| fact.line().len().div_ceil(2));
        reply.answer_if_asked(length.is_some_and(|length| reply.slant.mate_in.is_none_or(|asked| length <= asked)));
        self.note_help();
        let Some(mate) = mate else { return reply.say(Blank::NoMate) };
        self.consultation.hints_given = self.consultation.hints_given.max(1);
        reply.say(Finding::Idea(mate));
    }

    pub(super) fn suggest_plan(&mut self, reply: &mut Reply) {
        let (moment, side) = (self.moment(), self.seat());
        let tactic = self.analyst.best_move(&moment).filter(|best| best.is_combination()).and_then(|best| best.outcome);
        let urgent = tactic.or_else(|| self.threats_by(!side).main);
        self.note_help();
        reply.say(Finding::Plan { urgent, aims: insight::plan(&moment, side) });
    }

    pub(super) fn assess(&mut self, winning: Option<Color>, reply: &mut Reply) {
        let assessment = self.analyst.assess(&self.moment());
        match winning {
            Some(side) => {
                let enough =
                    if reply.slant.premise == Some(Premise::Improvable) { Margin::Slight } else { Margin::Clear };
                reply.answer(side == assessment.leader && assessment.margin >= enough);
            }
            None if reply.slant.premise == Some(Premise::Level) => {
                reply.answer_if_asked(assessment.margin == Margin::Level)
            }
            None => {}
        }
        reply.say(Finding::Standing(assessment));
    }

    /// Worked out once for each side, so that asking twice gives one answer.
    fn threats_by(&mut self, by: Color) -> Threats {
        if by == self.seat() {
            self.note_help();
        }
        let moment = self.moment();
        self.consultation.threats[by.index()].get_or_insert_with(|| self.analyst.threats(&moment, by)).clone()
    }

    pub(super) fn list_threats(&mut self, by: Color, reply: &mut Reply) {
        let threats = self.threats_by(by);
        let is_mating = threats.is_mate();
        reply.answer_if_asked(if reply.slant.premise == Some(Premise::Checkmate) {
            is_mating
        } else {
            threats.are_any()
        });
        self.tell_threats(threats, reply);
    }

    pub(super) fn weigh_danger(&mut self, men: PieceFilter, asks_if_safe: bool, reply: &mut Reply) {
        let position = self.position();
        let named = men.find(&position);
        let own = named & position.by_color(self.seat());
        let (owner, asked) = if own.any() { (self.seat(), own) } else { (!self.seat(), named) };
        if asked.is_empty() {
            return reply.say(Blank::NoSuchPiece);
        }
        let mut threats = self.threats_by(!owner);
        if asked != position.by_color(owner) {
            threats.keep_those_to(asked, position.king(owner));
        }
        let attacked = Fact::attacked(&position, owner, asked & !position.by_role(Role::King));
        let is_in_danger = threats.are_any();
        let is_yes = match reply.slant.premise {
            Some(Premise::Attacked) => is_in_danger || attacked.is_some(),
            Some(Premise::Checkmate) => threats.is_mate(),
            _ => is_in_danger,
        };
        reply.answer_if_asked(is_yes != asks_if_safe);
        self.focus.piece = asked.single().or(self.focus.piece);
        if is_in_danger {
            self.tell_threats(threats, reply)
        } else {
            reply.say(Finding::Safe(position, asked, attacked))
        }
    }

    fn tell_threats(&mut self, mut threats: Threats, reply: &mut Reply) {
        threats.keep_the_worst();
        let hanging: Bitboard = threats.hanging.iter().flat_map(Fact::squares).copied().collect();
        self.focus.piece = hanging.single().or(self.focus.piece);
        if let Some(main) = threats.main.as_ref().filter(|main| main.kind().is_threat()) {
            self.consultation.thread = Some((Moment::new(*main.position()), main.line().to_vec()));
        }
        reply.say(Finding::Threatened(threats));
    }
}
