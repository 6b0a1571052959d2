//! A question, from its words to its answer: find the board, resolve the slots, answer, and note what was spoken of.

use super::{
    Dialogue, Notice, Recollection, Reply, Statement,
    answers::{self, Answer, Blank, Finding, Query},
    place::{self, NoPlace, Place, PlaceName, Scene},
    recounting,
    resolving::resolve,
    view::{Aside, AsideKind, Stage, Variation},
};
use crate::{
    chess::Color,
    insight::Moment,
    language::{Anchor, Aspect, Event, Form, Question, Timing},
};

impl Dialogue {
    pub(super) fn ask(&mut self, question: &Question, reply: &mut Reply) {
        reply.has_answered_question = true;
        let reworded = self.reworded(question);
        let question = reworded.as_ref().unwrap_or(question);
        if let Some(answer) = recounting::occasions(question, self.game(), self.seat_in_view()) {
            return reply.statements.extend(answer.statements);
        }
        for part in recounting::parts(question, self.game(), self.seat_in_view()) {
            self.ask_at_one_place(&part, reply);
        }
    }

    /// The question with a listed move put in for "the second one", or about a trade that no move makes.
    fn reworded(&self, question: &Question) -> Option<Question> {
        let stage = self.view.stage_board(self.game()).position();
        let listed: Vec<String> = self.focus.listed.iter().map(|&mv| stage.san(mv)).collect();
        let scene = Scene::new(&self.sitting, &self.view, self.seat_in_view(), None);
        let in_principle =
            question.as_trade().filter(|(_, named)| question.at.from == Anchor::InView && !scene.allows(named));
        question.picking_from(&listed).or(in_principle.map(|it| it.0))
    }

    fn ask_at_one_place(&mut self, question: &Question, reply: &mut Reply) {
        let Some((place, name)) = self.locate(question, reply) else { return };
        if let (Aspect::Played, Anchor::Past(Timing::At, Event::Numbered { by: None, .. }), None, []) =
            (question.aspect, &question.at.from, question.side, &question.moves[..])
        {
            let ply = place.board.root;
            let both = self
                .game()
                .moves()
                .iter()
                .skip(ply)
                .take(if place.board.game.position().turn() == Color::White { 2 } else { 1 });
            return reply.say(Recollection::Moves(*place.board.game.position(), both.copied().collect()));
        }
        let untrue = recounting::untrue_part(question, &place, self.seat_in_view(), &self.focus);
        let question = untrue.as_ref().unwrap_or(question);
        let Some(query) = resolve(question, &place, self.seat_in_view(), &self.focus) else {
            return decline(Blank::WhichPiece, reply);
        };
        let answer = match question.aspect {
            Aspect::Hint if place.played.is_none() => self.hint(&query),
            Aspect::Change => Some(answers::change(&query, &Moment::of(&self.sitting.game), &mut self.analyst)),
            Aspect::Mistakes | Aspect::Missed => {
                let Some(review) = self.reviewed(reply) else { return };
                let stretch = recounting::stretch(&question.at.from, place.board.root, review.moves.len());
                Some(answers::errors(&query, &review.moves[stretch]))
            }
            Aspect::Habit | Aspect::Accuracy => {
                let Some(review) = self.reviewed(reply) else { return };
                let answer = answers::report(&query, question.notion, &review);
                self.focus.topic = answers::lesson_for(&query, &review).or(self.focus.topic);
                Some(answer)
            }
            Aspect::Idea => Some(answers::position::idea(&query, question.notion, &mut self.analyst)),
            Aspect::Rescue if question.at.from == Anchor::Hindsight => answers::salvage(&query, &mut self.analyst),
            _ if !place.lines.is_empty() => Some(answers::compare_lines(&query, &place.lines, &mut self.analyst)),
            _ => self.recorded_result(&query).or_else(|| answers::answer(&query, &mut self.analyst)),
        };
        let Some(answer) = answer else { return decline(Notice::Unanswerable, reply) };
        match (answer.holds.map(|holds| holds != question.negated), question.form) {
            (Some(yes), Form::YesNo) => reply.answer(yes),
            (Some(yes), Form::Claim) => reply.rule_on_claim(yes),
            (Some(true), Form::Since) => {
                let seat = self.seat_in_view();
                reply.say(recounting::onset(question, &place.board.game, seat, &self.focus, &mut self.analyst));
            }
            _ => {}
        }
        self.remember(question, &place, &answer, reply);
        reply.statements.extend(name.filter(|_| !question.aspect.spans_the_game()).map(Statement::Place));
        reply.illegal = reply.illegal.or(answer.illegal);
        reply.statements.extend(answer.statements);
    }

    /// The board that a question is about, and its name. If there is none, the user is told why.
    pub(super) fn locate(&mut self, question: &Question, reply: &mut Reply) -> Option<(Place, Option<PlaceName>)> {
        let needs_review = matches!(question.aspect, Aspect::WorstMove | Aspect::BestPlayed)
            || matches!(question.at.from, Anchor::Past(_, Event::Worst { .. }));
        let review = if needs_review { Some(self.reviewed(reply)?) } else { None };
        let scene = Scene::new(&self.sitting, &self.view, self.seat_in_view(), review.as_deref());
        self.analyst.begin_question();
        let found = place::locate(question, &scene, &mut self.analyst)
            .map(|place| (place.name(question.aspect, &scene), place));
        self.begin_analysis();
        let (name, place) = found.map_err(|missing| self.say_no_place(*missing, question, reply)).ok()?;
        Some((place, name))
    }

    fn say_no_place(&mut self, missing: NoPlace, question: &Question, reply: &mut Reply) {
        match missing {
            NoPlace::NoMoveYet(side) => reply.say(Finding::NoMoveYet(side)),
            NoPlace::NoSuchNumber => reply.say(Recollection::NoSuchMove),
            NoPlace::NotComparable => decline(Notice::Unanswerable, reply),
            NoPlace::NoErrors(side) => reply.say(Finding::NoErrors(side)),
            NoPlace::NeverPlayed(side) => {
                if question.aspect == Aspect::Played && question.form == Form::YesNo {
                    reply.answer(question.negated);
                }
                reply.say(Recollection::NeverPlayed(side));
            }
            NoPlace::Illegal { line, description, refusal } => {
                if !line.moves().is_empty() {
                    reply.say(Statement::Place(PlaceName::After(
                        line.game.positions()[line.root].into(),
                        line.moves().to_vec(),
                    )));
                    self.view.aside = Some(Aside { variation: line.clone(), kind: AsideKind::Supposed });
                }
                let answer = answers::refusal(line.game.position(), &description, refusal, self.seat_in_view());
                self.focus.attempt = Some(description);
                reply.illegal = answer.illegal;
                reply.statements.extend(answer.statements);
            }
        }
    }

    /// The idea, then the piece, then the move.
    fn hint(&mut self, query: &Query) -> Option<Answer> {
        // A beginner is better served by the move and its reason than by a riddle.
        if self.is_guided() {
            return answers::answer(query, &mut self.analyst);
        }
        self.consultation.hints_given = self.consultation.hints_given.saturating_add(1);
        answers::hint(query, self.consultation.hints_given, &mut self.analyst)
    }

    /// Notes what "it", "there", "play it" and "and then?" now mean.
    fn remember(&mut self, question: &Question, place: &Place, answer: &Answer, reply: &mut Reply) {
        if answer.is_help && !matches!(self.view.stage, Stage::Task(_)) {
            self.note_help();
        }
        let aspect = question.aspect;
        let was_in_view = self.board_in_view().0.position().hash();
        let is_about_a_move = aspect.looks_back() || aspect.tries_a_move() || aspect.finds_a_move();
        let mv =
            answer.mv.or(place.supposed).or(place.played.filter(|_| aspect.looks_back())).filter(|_| is_about_a_move);
        let led_to = mv.and_then(|mv| place.board.with(mv));
        let is_supposed = !question.at.then.is_empty() || aspect.tries_a_move();
        let is_line_in_view = self.view.aside_of(AsideKind::InView).is_some()
            && question.at.from != Anchor::Live
            && !place.board.moves().is_empty();
        // A reply to a supposed move leaves that move supposed.
        let is_supposed =
            is_supposed || self.view.aside_of(AsideKind::Supposed).is_some_and(|it| it.game == place.board.game);
        let own_moves = place.board.moves().len().saturating_sub(self.studied_moves(&place.board));
        let aside = match led_to {
            Some(variation) if aspect.tries_a_move() && own_moves > 0 => {
                Some(Aside { variation, kind: AsideKind::InView })
            }
            _ if own_moves > 1
                || own_moves > 0
                    && (is_line_in_view || question.at.from == Anchor::Pointed && !question.at.then.is_empty()) =>
            {
                Some(Aside { variation: place.board.clone(), kind: AsideKind::InView })
            }
            _ if own_moves > 0 => Some(Aside {
                variation: place.board.clone(),
                kind: if is_supposed { AsideKind::Supposed } else { AsideKind::SpokenOf },
            }),
            Some(variation) => {
                Some(Aside { variation, kind: if is_supposed { AsideKind::Supposed } else { AsideKind::SpokenOf } })
            }
            None => (place.board.game.position() != self.view.stage_board(self.game()).position())
                .then(|| Aside { variation: place.board.clone(), kind: AsideKind::SpokenOf }),
        };
        // "Play it" makes the first move of a line, or else the move just spoken of, if the stage is where it starts.
        let stage = self.view.stage_board(self.game());
        let line = aside
            .as_ref()
            .map(|it| &it.variation.game)
            .filter(|it| it.start() == stage.start() && it.moves().starts_with(stage.moves()));
        let first = line.and_then(|it| it.moves().get(stage.moves().len()).copied());
        let is_on_stage = place.board.game.position() == stage.position();
        let on_stage = answer.mv.filter(|&mv| is_on_stage && stage.position().is_legal(mv));
        self.focus.mv = first.or(on_stage).or(self.focus.mv.filter(|_| aside.is_none() && !is_about_a_move));
        if !answer.listed.is_empty() || !aspect.tries_a_move() && !aspect.looks_back() {
            self.focus.listed = answer.listed.iter().copied().filter(|_| is_on_stage).collect();
        }
        let moved = aside.as_ref().and_then(|it| it.variation.moves().last()).map(|mv| mv.destination());
        let names_several = matches!(aspect, Aspect::Danger | Aspect::Attacks)
            && question.subject.is_empty()
            && question.object.is_empty()
            && answer.holds == Some(true);
        self.focus.piece =
            if mv.is_some() || aspect.tries_a_move() { moved.or(answer.piece) } else { answer.piece.or(moved) }
                .or(self.focus.piece.filter(|_| !names_several));
        self.focus.attempt = answer.attempt.clone().or(self.focus.attempt.take());
        let mentioned = on_stage.filter(|_| aside.is_none()).map(|mv| (Moment::of(&place.board.game), vec![mv]));
        self.consultation.thread =
            answer.line.clone().or(mentioned).or(self.consultation.thread.take().filter(|_| aside.is_none()));
        self.view.aside = aside;
        reply.board_changed |= self.board_in_view().0.position().hash() != was_in_view;
    }

    /// How many of a variation's moves were made on the study board, and so are no supposition.
    fn studied_moves(&self, variation: &Variation) -> usize {
        match &self.view.stage {
            Stage::Study(study) if study.root == variation.root && variation.moves().starts_with(study.moves()) => {
                study.moves().len()
            }
            _ => 0,
        }
    }
}

/// A question that was read but gets no answer is not reported as answered.
fn decline(why: impl Into<Statement>, reply: &mut Reply) {
    reply.intents.last_mut().into_iter().for_each(|intent| *intent = "unknown");
    reply.say(why);
}
