//! Opinions on particular moves: made, passed over, or only thought of.

use super::{Blank, Finding};
use crate::chess::{Color, Move, Position, Refusal, Resolution};
use crate::dialogue::{Dialogue, Reply, Statement};
use crate::insight::{Fault, Judgement, Moment, Verdict};
use crate::language::{MoveDescription, Premise};

/// More moves than this can't be compared within a second, nor told apart by a reader.
const MOST_COMPARED: usize = 3;
/// How many of the user's earlier turns are tried for a move that they could have made.
const TURNS_RECALLED: usize = 3;
const LONGEST_THREAD: usize = 16;

impl Dialogue {
    pub(super) fn give_reasons(&mut self, described: Option<&MoveDescription>, reply: &mut Reply) {
        let bot = self.sitting.bot_color();
        let ply = match described {
            Some(described) => {
                let named = described.find_in(self.game(), bot).or_else(|| described.find_in(self.game(), None));
                named.or_else(|| self.last_ply_of(bot).filter(|_| is_loose(described)))
            }
            None => self.last_ply_of(bot),
        };
        let Some(ply) = ply else {
            return self.answer_unplayed(described, bot.unwrap_or(self.position().turn()), reply);
        };
        let judgement = self.judge_at(ply, self.game().moves()[ply]);
        reply.say(if bot == Some(judgement.played.position.turn()) {
            Finding::OwnReasons(judgement)
        } else if judgement.fault.is_some() {
            Finding::Judged(judgement)
        } else {
            Finding::Reasons(judgement.played)
        });
    }

    /// A question about a move that was not made may be about one that could be.
    fn answer_unplayed(&mut self, described: Option<&MoveDescription>, mover: Color, reply: &mut Reply) {
        match described {
            Some(described) if !self.sitting.is_over() && !fitting(described, &self.position()).is_empty() => {
                self.consider(std::slice::from_ref(described), reply);
            }
            Some(_) => reply.say(Blank::NotPlayed),
            None => reply.say(Finding::NoMoveYet(mover)),
        }
    }

    pub(super) fn say_why_not(&mut self, described: &MoveDescription, reply: &mut Reply) {
        let Some(ply) = self.last_ply_of(self.sitting.bot_color()) else {
            return self.consider(std::slice::from_ref(described), reply);
        };
        let (position, played) = (self.game().positions()[ply], self.game().moves()[ply]);
        let Some(mv) = self.best_of(ply, fitting(described, &position)) else {
            // "Why not Nf3?" may be about the user's own choices.
            return match described.resolve(&position) {
                Resolution::Refused(refusal) if fitting(described, &self.position()).is_empty() => {
                    reply.illegal = Some(refusal);
                    reply.say(Statement::Refused(position, refusal));
                }
                _ => self.consider(std::slice::from_ref(described), reply),
            };
        };
        if mv == played {
            return reply.say(Finding::OwnReasons(self.judge_at(ply, mv)));
        }
        let chosen = self.analyst.grade(&Moment::in_game(self.game(), ply), played);
        let rejected = self.judge_at(ply, mv);
        let was_better = Verdict::for_loss(chosen.lost - rejected.grade.lost).is_error();
        reply.say(Finding::Rejected { rejected, played, was_better });
    }

    pub(super) fn judge_users_move(&mut self, described: Option<&MoveDescription>, reply: &mut Reply) {
        let user = self.sitting.user_color();
        let last = self.last_ply_of(user).map(|ply| (ply, self.game().moves()[ply]));
        let found = match described {
            None => last,
            Some(described) => self.past_move(described, user).or(last.filter(|_| is_loose(described))),
        };
        let Some((ply, mv)) = found else {
            return self.answer_unplayed(described, self.seat(), reply);
        };
        let judgement = self.judge_at(ply, mv);
        let was_played = self.game().moves()[ply] == mv;
        // "Would X have been better?" supposes the opposite of "was there something better than X?".
        if was_played || reply.slant.premise != Some(Premise::Improvable) {
            answer_premise(&judgement, reply);
        }
        reply.say(if was_played { Finding::Judged(judgement) } else { Finding::Forgone(judgement) });
    }

    /// A move that the user made, or could have made lately, or that the other side made.
    fn past_move(&mut self, described: &MoveDescription, user: Option<Color>) -> Option<(usize, Move)> {
        let game = self.game();
        let made = |by| described.find_in(game, by).map(|ply| (ply, game.moves()[ply]));
        let turns =
            (0..game.moves().len()).rev().filter(|&ply| user.is_none_or(|user| game.positions()[ply].turn() == user));
        let mut possible = turns.take(TURNS_RECALLED).map(|ply| (ply, fitting(described, &game.positions()[ply])));
        let (by_user, by_either) = (made(user), made(None));
        match possible.find(|(_, moves)| !moves.is_empty()) {
            Some((ply, moves)) if by_user.is_none() && by_either.is_none_or(|(made, _)| made < ply) => {
                Some((ply, self.best_of(ply, moves)?))
            }
            _ => by_user.or(by_either),
        }
    }

    /// Moves that the user might make now: one is judged, several are compared.
    pub(super) fn consider(&mut self, described: &[MoveDescription], reply: &mut Reply) {
        let (position, ply) = (self.position(), self.game().moves().len());
        let mut moves: Vec<Move> = Vec::new();
        for one in described {
            let fits = fitting(one, &position);
            match one.resolve(&position) {
                Resolution::Refused(refusal) if described.len() == 1 => {
                    return self.consider_elsewhere(one, refusal, reply);
                }
                Resolution::Refused(refusal) => reply.say(Statement::Refused(position, refusal)),
                Resolution::Several(_) if described.len() == 1 && fits.len() == 2 => moves.extend(fits),
                _ => moves.extend(self.best_of(ply, fits).filter(|mv| !moves.contains(mv))),
            }
        }
        moves.truncate(MOST_COMPARED);
        let mut judgements: Vec<Judgement> = moves.iter().map(|&mv| self.judge_at(ply, mv)).collect();
        judgements.sort_by(|a, b| a.grade.lost.total_cmp(&b.grade.lost).then(a.grade.verdict.cmp(&b.grade.verdict)));
        let Some(best) = judgements.first() else { return reply.say(Blank::WhichMove) };
        self.note_help();
        self.focus.mv = Some(best.played.mv);
        self.consultation.topic = Some(best.played.mv);
        self.follow_up(&self.moment(), &best.played);
        if let [only] = &judgements[..] {
            answer_premise(only, reply);
            reply.say(Finding::Considered(judgements.remove(0)));
        } else {
            reply.say(Finding::Compared(judgements));
        }
    }

    /// A move that only the other side could make is a question about its threats.
    fn consider_elsewhere(&mut self, described: &MoveDescription, refusal: Refusal, reply: &mut Reply) {
        let is_own_idea = self.position().pass().is_some_and(|passed| !fitting(described, &passed).is_empty());
        if is_own_idea && described.0.iter().all(|pattern| pattern.movers(&self.position()).is_empty()) {
            return self.list_threats(!self.seat(), reply);
        }
        self.refuse(described, refusal, reply);
    }

    pub(super) fn continue_line(&mut self, reply: &mut Reply) {
        let (moment, shown) = self.consultation.thread.clone().unwrap_or_else(|| (self.moment(), Vec::new()));
        if shown.len() >= LONGEST_THREAD {
            return reply.say(Blank::FarEnough);
        }
        let Some(line) = self.analyst.continuation(&moment, &shown) else { return reply.say(Blank::EndOfLine) };
        self.note_help();
        self.consultation.thread = Some((moment, line.line().to_vec()));
        reply.say(Finding::Continued(line, shown.len()));
    }

    /// One side's latest move, or either side's.
    fn last_ply_of(&self, side: Option<Color>) -> Option<usize> {
        side.map_or(self.game().moves().len().checked_sub(1), |side| self.game().last_ply_by(side))
    }

    fn judge_at(&mut self, ply: usize, mv: Move) -> Judgement {
        let moment = Moment::in_game(self.game(), ply);
        let judgement = self.analyst.judge(&moment, mv);
        self.follow_up(&moment, &judgement.played);
        judgement
    }

    /// The best of the moves that fit a loose description.
    fn best_of(&mut self, ply: usize, moves: Vec<Move>) -> Option<Move> {
        let moment = Moment::in_game(self.game(), ply);
        self.analyst.best_among(&moment, moves)
    }
}

/// Words that name no square, and fit no move, are most likely a loose way of speaking of the last one.
fn is_loose(described: &MoveDescription) -> bool {
    described.0.iter().all(|pattern| pattern.to.several() && pattern.castling.is_none())
}

fn fitting(described: &MoveDescription, position: &Position) -> Vec<Move> {
    described.fitting(position).unwrap_or_default()
}

/// Opens with a yes or a no, where the question has one.
fn answer_premise(judgement: &Judgement, reply: &mut Reply) {
    let Judgement { grade, played, fault } = judgement;
    let after = played.position.play(played.mv);
    let yes = match reply.slant.premise {
        None | Some(Premise::Level | Premise::Attacked) => return,
        Some(Premise::Good) => fault.is_none(),
        Some(Premise::Blunder) => grade.verdict >= Verdict::Mistake || fault.as_ref().is_some_and(Fault::is_grave),
        Some(Premise::Bad) => fault.is_some(),
        Some(Premise::Best) => grade.verdict == Verdict::Best,
        Some(Premise::Improvable) => fault.is_some() || grade.is_noticeably_worse(),
        Some(Premise::Checkmate) => after.is_checkmate(),
        Some(Premise::Stalemate) => after.is_stalemate(),
        Some(Premise::Wins) => fault.is_none() && (played.wins_something() || played.is_winning()),
    };
    reply.answer_if_asked(yes);
}
