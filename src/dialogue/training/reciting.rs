//! One line of the repertoire played from memory, against the moves that people choose.

use rand::seq::IndexedRandom;

use super::{RepertoireNews, repertoire::is_among};
use crate::{
    chess::{Color, Game, Move, Position},
    dialogue::{
        Dialogue, Finding, PracticeNews, Reply, Statement,
        task::{Attempt, Mark, State, TaskKind, Then},
    },
    engine::move_chances,
    insight::{Moment, Verdict},
    knowledge::{
        openings::{self, Opening},
        repertoire::Tree,
    },
    language::{Chapters, PracticeRequest, RepertoireAction, Request, TrainingRequest},
};

/// Added to every move's chance, so that the rarest line comes up in the end.
const LEAST_CHANCE: f32 = 0.02;
/// Each visit in a run leaves a move this share of its chance.
const STALENESS: f32 = 0.3;
/// A move that this share of people play ought to have an answer.
const COMMON: f32 = 0.2;

struct Reciting {
    tree: Tree,
    /// The book's opening, when that is drilled without being in the repertoire.
    opening: Option<&'static Opening>,
    is_due: bool,
    /// What was asked for, if this is not one of the day's practice.
    wanted: Option<Chapters>,
}

impl Dialogue {
    /// A line that is due comes before a new one.
    pub(super) fn start_line(&mut self, wanted: Chapters, reply: &mut Reply) {
        if wanted.names_none() && self.start_due_line(Some(&wanted), reply) {
            return;
        }
        let chapters = &self.practice.openings.repertoire.chapters;
        let found: Vec<_> = chapters.iter().filter(|it| is_among(it, &wanted)).collect();
        let chosen = found.choose_weighted(&mut self.means.practice_rng, |it| it.line_count()).ok();
        let (color, opening, tree) = match (chosen.map(|it| it.color()), wanted.openings.first()) {
            (Some(color), _) => (color, None, Tree::of(found.into_iter().filter(|it| it.color() == color))),
            (None, Some(&opening)) => {
                let color = wanted.color.unwrap_or(opening.chosen_by());
                (color, Some(opening), self.practice.openings.tree(Some(opening), color))
            }
            (None, None) => {
                self.chapters_among(&wanted, reply);
                return;
            }
        };
        let Some(&start) = tree.starts.choose(&mut self.means.practice_rng) else {
            return reply.say(RepertoireNews::NoLines);
        };
        let (reciting, mut board) = (Reciting { tree, opening, is_due: false, wanted: Some(wanted) }, Game::new(start));
        if start.turn() != color {
            reciting.answer(&mut board, self);
        }
        self.start_task(Attempt::new(board), reciting, reply);
    }

    /// Tells whether one was due.
    pub(in crate::dialogue) fn start_due_line(&mut self, wanted: Option<&Chapters>, reply: &mut Reply) -> bool {
        let is_wanted = |color: Color| wanted.and_then(|it| it.color).is_none_or(|it| it == color);
        for (board, opening) in self.practice.openings.due(self.today()) {
            let color = board.position().turn();
            let tree = self.practice.openings.tree(opening, color);
            if tree.moves(board.position()).is_empty() {
                self.practice.openings.prune();
            } else if is_wanted(color) {
                let reciting = Reciting { tree, opening, is_due: true, wanted: wanted.cloned() };
                self.start_task(Attempt::new(board), reciting, reply);
                return true;
            }
        }
        false
    }
}

impl Reciting {
    /// Makes one of the replies that the repertoire is ready for, as often as people of the user's rating do.
    fn answer(&self, board: &mut Game, dialogue: &mut Dialogue) -> Option<Move> {
        let position = *board.position();
        let is_prepared = |&(mv, _): &(Move, f32)| {
            let is_new = board.positions().iter().all(|it| it.hash() != position.play(mv).hash());
            is_new && self.tree.moves(&position).contains(&mv)
        };
        dialogue.begin_analysis();
        let chances: Vec<_> = move_chances(board, dialogue.analyst.rating()).into_iter().filter(is_prepared).collect();
        let visits = |mv| dialogue.visits.get(&position.play(mv).hash()).copied().unwrap_or(0);
        let fewest = chances.iter().map(|&(mv, _)| visits(mv)).min()?;
        let weight = |&(mv, chance): &(Move, f32)| (chance + LEAST_CHANCE) * STALENESS.powi(visits(mv) - fewest);
        let &(mv, _) = chances.choose_weighted(&mut dialogue.means.practice_rng, weight).ok()?;
        *dialogue.visits.entry(position.play(mv).hash()).or_default() += 1;
        board.record(mv).ok().map(|()| mv)
    }

    fn record(&self, attempt: &Attempt, is_known: bool, dialogue: &mut Dialogue) {
        let today = dialogue.today();
        dialogue.practice.openings.record(&attempt.board, self.opening, is_known, today);
    }

    /// The commonest of the opponent's moves along the line that nothing in the repertoire meets.
    fn gap(&self, attempt: &Attempt, dialogue: &Dialogue) -> Option<(Position, Move)> {
        let whole = dialogue.practice.openings.tree(None, attempt.seat);
        let turns = (1..attempt.board.moves().len()).map(|ply| attempt.board.up_to(ply));
        let unmet = turns.filter(|board| board.position().turn() != attempt.seat).filter_map(|board| {
            let position = *board.position();
            let is_unmet = |&(mv, _): &(Move, f32)| whole.moves(&position.play(mv)).is_empty();
            let (mv, chance) = move_chances(&board, dialogue.analyst.rating()).into_iter().find(is_unmet)?;
            (chance >= COMMON).then_some((position, mv, chance))
        });
        unmet.max_by(|a, b| a.2.total_cmp(&b.2)).map(|(position, mv, _)| (position, mv))
    }
}

impl TaskKind for Reciting {
    fn name(&self) -> &'static str {
        "opening"
    }

    fn present(&self, attempt: &Attempt, reply: &mut Reply) {
        let is_due = self.is_due && attempt.moves().is_empty();
        reply.say(RepertoireNews::Set { board: attempt.board.clone(), opening: self.opening, is_due });
    }

    fn mark(&mut self, mv: Move, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> Mark {
        let before = *attempt.position();
        let is_right = self.tree.moves(&before).contains(&mv);
        self.record(attempt, is_right, dialogue);
        if !is_right {
            let judgement = dialogue.analyst.weigh(&Moment::of(&attempt.board), mv);
            let fault = judgement.fault.filter(|_| judgement.grade.verdict >= Verdict::Mistake).map(Box::new);
            dialogue.point_at(attempt.board.clone(), mv);
            reply.say(RepertoireNews::Left { before, mv, fault });
            return Mark::Wrong;
        }
        attempt.play(mv);
        let answer = self.answer(&mut attempt.board, dialogue);
        reply.say(Statement::Moves(before, [mv].into_iter().chain(answer).collect()));
        if self.tree.moves(attempt.position()).is_empty() || answer.is_none() { Mark::Solved } else { Mark::Right }
    }

    fn hint(&mut self, attempt: &Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> bool {
        let position = *attempt.position();
        let Some(&mv) = self.tree.moves(&position).first().filter(|_| attempt.hints == 0) else { return false };
        self.record(attempt, false, dialogue);
        reply.say(Finding::PieceToMove(position, mv));
        true
    }

    /// The move is named and made.
    fn reveal(&mut self, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> Mark {
        let moves = self.tree.moves(attempt.position());
        let Some(&mv) = moves.first() else { return Mark::Failed };
        self.record(attempt, false, dialogue);
        reply.say(RepertoireNews::Expected(*attempt.position(), moves.to_vec()));
        self.mark(mv, attempt, dialogue, reply)
    }

    fn finish(&mut self, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> Then {
        let (today, board) = (dialogue.today(), &attempt.board);
        let has_news = self.is_due || attempt.has_slipped || attempt.is_helped;
        let returns_in = dialogue.practice.openings.return_of(board).filter(|&day| has_news && day > today);
        let returns_in = returns_in.map(|day| today.days_until(day));
        reply.say(RepertoireNews::Complete { opening: openings::identify(board), returns_in });
        if let Some((position, mv)) = self.gap(attempt, dialogue).filter(|_| self.opening.is_none()) {
            // Once is enough, as nothing can be done about it here.
            if dialogue.visits.insert(position.play(mv).hash(), 1).is_none() {
                reply.say(RepertoireNews::Gap(position, mv));
            }
        }
        match self.wanted {
            Some(_) => reply.say(RepertoireNews::WhatNext),
            None => reply.say(PracticeNews::StillDue(dialogue.practice.count_due(today))),
        }
        Then::Stay
    }

    fn another(&self, attempt: &Attempt, _: &Dialogue) -> Option<Request> {
        match &self.wanted {
            // It would only come straight back.
            _ if self.is_due && attempt.state == State::Open && attempt.moves().is_empty() && !attempt.has_slipped => {
                None
            }
            Some(wanted) => Some(TrainingRequest::Repertoire(RepertoireAction::Drill, wanted.clone()).into()),
            None => Some(Request::Practice(PracticeRequest::Due)),
        }
    }
}
