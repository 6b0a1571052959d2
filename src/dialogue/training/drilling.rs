//! An ending played out against best defence.

use super::DrillNews;
use crate::{
    chess::{Color, Game, Move, Position},
    dialogue::{
        Dialogue, Finding, Pending, Reply, Statement,
        task::{Attempt, Mark, State, TaskKind, Then},
    },
    insight::{DrillStep, Prospect, drill_position, moves_to_mate, technique},
    knowledge::{Drill, Goal, Topic},
    language::{DrillChoice, Request, TrainingRequest},
};

/// A move that puts mate off by fewer moves than this goes without remark.
const NOTICEABLY_SLOWER: u32 = 3;

struct Drilling(Drill);

impl Dialogue {
    pub(super) fn start_drill(&mut self, choice: DrillChoice, reply: &mut Reply) {
        let drill = match choice {
            DrillChoice::Named(drill) => drill,
            DrillChoice::WrongSideOf(drill) => {
                reply.say(DrillNews::OtherSide);
                drill
            }
            DrillChoice::Unnamed => {
                self.pending = Some(Pending::Drill);
                return reply.say(DrillNews::Menu);
            }
        };
        let color = self.sitting.user_color().unwrap_or(Color::White);
        let position = drill_position(drill, color, &mut self.means.practice_rng);
        self.start_task(Attempt::new(Game::new(position)), Drilling(drill), reply);
        self.focus.topic = Topic::find(drill.topic());
    }
}

impl Drilling {
    /// The board after a move and any answer to it, and where that leaves the user.
    fn after(&self, board: &Game, mv: Move, dialogue: &mut Dialogue) -> (Game, Prospect) {
        let mut board = board.clone();
        _ = board.record(mv);
        let prospect = dialogue.analyst.prospect(self.0, &board);
        let goes_on = board.outcome().is_none() && board.claimable_draw().is_none();
        if goes_on
            && !matches!(prospect, Prospect::Achieved(_))
            && let Some(answer) = dialogue.analyst.drill_move(&board)
        {
            _ = board.record(answer);
            if prospect == Prospect::Alive {
                let prospect = dialogue.analyst.prospect(self.0, &board);
                return (board, prospect);
            }
        }
        (board, prospect)
    }

    fn is_past_saving(&self, board: &Game, dialogue: &mut Dialogue) -> bool {
        dialogue.begin_analysis();
        let best = dialogue.analyst.drill_move(board);
        best.is_none_or(|mv| matches!(self.after(board, mv, dialogue).1, Prospect::ThrownAway(_)))
    }

    fn comment(&self, before: &Position, mv: Move, board: &Game, reply: &mut Reply) {
        // Each technique and each step is told the first time that it is come to.
        let mut kinds =
            board.plies().rev().skip(3).step_by(2).filter_map(|(before, mv)| Some(technique(before, mv)?.kind()));
        if let Some(fact) = technique(before, mv).filter(|fact| kinds.all(|kind| kind != fact.kind())) {
            reply.say(DrillNews::Technique(fact));
        }
        let distances =
            moves_to_mate(before).zip(moves_to_mate(board.position())).filter(|_| self.0.goal() == Goal::Mate);
        if let Some((earlier, now)) = distances.filter(|&(earlier, now)| now + 1 >= earlier + NOTICEABLY_SLOWER) {
            reply.say(DrillNews::Slower { now, could_be: earlier - 1 });
        }
        let mut steps = board.positions().iter().rev().step_by(2).map(DrillStep::of);
        if let Some(step) = steps.next().flatten().filter(|&step| steps.all(|earlier| earlier != Some(step))) {
            reply.say(DrillNews::Step(step, *board.position()));
        }
    }
}

impl TaskKind for Drilling {
    fn name(&self) -> &'static str {
        "drill"
    }

    fn present(&self, attempt: &Attempt, reply: &mut Reply) {
        let position = *attempt.position();
        let mate_in = moves_to_mate(&position).filter(|_| self.0.goal() == Goal::Mate);
        reply.say(DrillNews::Set { drill: self.0, position, mate_in });
        reply.statements.extend(DrillStep::of(&position).map(|step| DrillNews::Step(step, position).into()));
    }

    fn mark(&mut self, mv: Move, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> Mark {
        let before = *attempt.position();
        let (board, prospect) = self.after(&attempt.board, mv, dialogue);
        let moves = board.moves()[attempt.board.moves().len()..].to_vec();
        if let Prospect::ThrownAway(loss) = prospect {
            reply.say(DrillNews::ThrownAway { goal: self.0.goal(), before, mv, answer: moves.get(1).copied(), loss });
            dialogue.point_at(attempt.board.clone(), mv);
            if self.is_past_saving(&attempt.board, dialogue) {
                reply.say(DrillNews::PastSaving);
                return Mark::Failed;
            }
            return Mark::Wrong;
        }
        reply.say(Statement::Moves(before, moves));
        attempt.board = board;
        if let Prospect::Achieved(how) = prospect {
            let is_unaided = !attempt.is_helped && !attempt.has_slipped;
            reply.say(DrillNews::Achieved { how, moves: attempt.moves().len().div_ceil(2), is_unaided });
            return Mark::Solved;
        }
        self.comment(&before, mv, &attempt.board, reply);
        Mark::Right
    }

    fn after_miss(&mut self, _: &mut Attempt, _: &mut Dialogue, reply: &mut Reply) {
        reply.say(DrillNews::TakenBack);
    }

    /// The step of the technique, and then the piece.
    fn hint(&mut self, attempt: &Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> bool {
        let position = *attempt.position();
        let step = DrillStep::of(&position).map(|step| DrillNews::Step(step, position).into());
        let advice = dialogue.analyst.drill_move(&attempt.board).filter(|_| position.by_color(attempt.seat).several());
        let piece = advice.map(|mv| Finding::PieceToMove(position, mv).into());
        let hint: Option<Statement> = step.into_iter().chain(piece).nth(attempt.hints.into());
        hint.map(|hint| reply.say(hint)).is_some()
    }

    /// The move is named and made.
    fn reveal(&mut self, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> Mark {
        let Some(mv) = dialogue.analyst.drill_move(&attempt.board) else { return Mark::Failed };
        reply.say(DrillNews::Advice(*attempt.position(), mv));
        self.mark(mv, attempt, dialogue, reply)
    }

    fn finish(&mut self, _: &mut Attempt, _: &mut Dialogue, reply: &mut Reply) -> Then {
        reply.say(DrillNews::WhatNext);
        Then::Stay
    }

    fn another(&self, _: &Attempt, _: &Dialogue) -> Option<Request> {
        Some(TrainingRequest::Drill(DrillChoice::Named(self.0)).into())
    }

    fn handle(
        &mut self,
        request: &Request,
        attempt: &mut Attempt,
        _: &mut Dialogue,
        reply: &mut Reply,
    ) -> Option<Then> {
        let &Request::Undo { turns: turns @ 1.. } = request else { return None };
        let plies = attempt.moves().len().min(2 * turns as usize);
        if attempt.state != State::Open || plies == 0 {
            return None;
        }
        let kept = attempt.board.moves().len() - plies;
        reply.say(Statement::TakenBack(attempt.board.positions()[kept], attempt.board.moves()[kept..].to_vec()));
        (attempt.board, attempt.is_helped) = (attempt.board.up_to(kept), true);
        Some(Then::Stay)
    }
}
