//! Changing the board in view: going to a move, stepping, trying moves there, and coming back.

use super::{
    Dialogue, Notice, Recollection, Reply, Side, Sitting, Statement,
    answers::{Blank, Finding},
    view::{Aside, AsideKind, Stage, Variation, View},
};
use crate::{
    chess::{Color, Game, Move},
    insight::Moment,
    language::{Aspect, Focus, Locus, Question, ViewRequest},
};

/// Beyond this many plies, expected play is guesswork.
const LONGEST_THREAD: usize = 16;

impl Dialogue {
    /// The board that the user is looking at, and the side at its foot.
    pub fn board_in_view(&self) -> (&Game, Color) {
        let board = self.view.board(self.game());
        (board, if matches!(self.view.stage, Stage::Task(_)) { self.seat_in_view() } else { self.sitting.viewpoint() })
    }

    /// A word or two for the prompt, when the board in view is not the game's.
    pub fn view_label(&self) -> Option<String> {
        match &self.view.stage {
            _ if self.view.aside_of(AsideKind::InView).is_some() => Some("what if".to_owned()),
            Stage::Game => None,
            Stage::Study(study) if study.moves().is_empty() && study.root < self.game().moves().len() => {
                Some(format!("move {}", study.game.position().fullmove_number()))
            }
            Stage::Study(_) => Some("analysis".to_owned()),
            Stage::Task(task) => Some(task.kind.name().to_owned()),
        }
    }

    /// Whose pieces "my" means on the board in view.
    pub(super) fn seat_in_view(&self) -> Color {
        match &self.view.stage {
            Stage::Task(task) => task.attempt.seat,
            _ => self.sitting.user_color().unwrap_or(self.view.stage_board(self.game()).position().turn()),
        }
    }

    pub(super) fn browse(&mut self, request: ViewRequest, reply: &mut Reply) {
        let end = self.game().moves().len();
        let studied = if let Stage::Study(study) = &self.view.stage { Some(study.clone()) } else { None };
        match request {
            ViewRequest::Go(at) => self.go_to(at, reply),
            ViewRequest::Analyse(at) => {
                self.go_to(at, reply);
                reply.say(Notice::AnalysisBoard);
            }
            ViewRequest::Start | ViewRequest::Next if end == 0 => reply.say(Recollection::NoMovesYet),
            ViewRequest::Start => self.study(Variation::from(self.game().up_to(0)), reply),
            ViewRequest::Next
                if self.view.aside_of(AsideKind::Supposed).is_some()
                    || studied.as_ref().is_some_and(|it| !it.moves().is_empty()) =>
            {
                self.continue_line(reply)
            }
            ViewRequest::Next => {
                self.study(Variation::from(self.game().up_to(studied.map_or(1, |it| end.min(it.root + 1)))), reply)
            }
            ViewRequest::Continue => self.continue_line(reply),
            ViewRequest::Explain => self.explain_line(reply),
            ViewRequest::Back(plies) => self.step_back(plies as usize, reply),
            ViewRequest::Return => {
                self.set_stage(Stage::Game, reply);
                reply.say(Notice::BackToGame);
                self.say_turn(reply);
            }
            ViewRequest::PlayOn => self.play_on(reply),
        }
    }

    fn go_to(&mut self, at: Locus, reply: &mut Reply) {
        if let Some((place, _)) = self.locate(&Question { at, ..Question::about(Aspect::Pieces) }, reply) {
            self.study(place.board, reply);
        }
    }

    fn study(&mut self, variation: Variation, reply: &mut Reply) {
        let (game, at_end) = (variation.game.clone(), variation.game.moves() == self.game().moves());
        self.set_stage(Stage::Study(variation), reply);
        reply.say(Recollection::Stepped { game, from: self.sitting.viewpoint(), at_end });
    }

    /// "It", "why?" and "and then?" meant something on the board that is put away.
    pub(super) fn set_stage(&mut self, stage: Stage, reply: &mut Reply) {
        self.view = View { stage, aside: None };
        let piece = self.view.stage_board(self.game()).moves().last().map(|mv| mv.destination());
        self.focus = Focus { piece, topic: self.focus.topic, request: self.focus.request.take(), ..Focus::default() };
        self.consultation.board_changed();
        reply.board_changed = true;
    }

    /// A move made on the study board, for either side.
    pub(super) fn try_out(&mut self, study: &Variation, mv: Move, reply: &mut Reply) {
        let Some(next) = study.with(mv) else { return reply.say(Blank::EndOfLine) };
        let judgement = self.analyst.judge(&Moment::of(&study.game), mv);
        let is_as_played = study.moves().is_empty() && self.game().moves().starts_with(next.game.moves());
        self.set_stage(Stage::Study(if is_as_played { Variation::from(next.game) } else { next }), reply);
        self.note_help();
        // The prompt says so too, but a screen reader may not read it, nor a beginner.
        if self.settings.screen_reader || self.settings.guide {
            reply.say(super::Guidance::OnlyTried);
        }
        reply.say(Statement::Moves(*study.game.position(), vec![mv]));
        reply.say(Finding::Considered(judgement));
    }

    /// Several written moves, while another board is in view.
    pub(super) fn try_out_line(&mut self, written: &[String], reply: &mut Reply) {
        let mut line = match &self.view.stage {
            Stage::Study(study) => study.clone(),
            _ => return self.offer_sequence(written, reply),
        };
        for text in written {
            let position = *line.game.position();
            match position.parse_san(text).ok().and_then(|mv| line.with(mv)) {
                Some(longer) => line = longer,
                None => {
                    return reply.say(Statement::BadSequence { label: position.move_label(), written: text.clone() });
                }
            }
        }
        self.study(line, reply);
    }

    /// Whether "back" means a step on another board, and not a move taken back in the game.
    pub(super) fn can_step_back(&self) -> bool {
        matches!(self.view.stage, Stage::Study(_)) || self.view.aside_of(AsideKind::InView).is_some()
    }

    pub(super) fn step_back(&mut self, plies: usize, reply: &mut Reply) {
        match (self.view.aside_of(AsideKind::Supposed).map(|line| line.back(plies)), &self.view.stage) {
            (Some(line), _)
                if line.game.moves().len() > self.view.stage_board(self.game()).moves().len()
                    || !line.moves().is_empty() =>
            {
                reply.say(Recollection::Supposed(line.game.positions()[line.root], line.moves().to_vec()));
                self.focus.piece = line.moves().last().map(|mv| mv.destination());
                self.consultation.thread = None;
                self.view.aside = Some(Aside { variation: line, kind: AsideKind::InView });
                reply.board_changed = true;
            }
            (Some(_), Stage::Study(study)) => self.study(study.clone(), reply),
            (Some(_), Stage::Task(_)) => self.view.aside = None,
            (Some(_), Stage::Game) => self.browse(ViewRequest::Return, reply),
            (None, Stage::Study(study)) if !study.moves().is_empty() => self.study(study.back(plies), reply),
            // In a game under way, with no other board in sight, "go back" may as well be a takeback.
            (None, Stage::Game) if self.sitting.is_under_way() && self.game().last_ply_by(self.seat()).is_some() => {
                reply.say(Notice::OfferUndo);
                self.pending = Some(super::Pending::Undo);
            }
            (None, _) if self.game().moves().is_empty() => reply.say(Recollection::NoMovesYet),
            (None, _) => {
                let ply = self.view.stage_board(self.game()).moves().len();
                self.study(Variation::from(self.game().up_to(ply.saturating_sub(plies))), reply);
            }
        }
    }

    /// Expected play, going on from whatever line was last shown.
    pub(super) fn continue_line(&mut self, reply: &mut Reply) {
        let pointed = self.view.aside_of(AsideKind::Supposed).map_or(self.board_in_view().0, |line| &line.game);
        let (moment, shown) = self.consultation.thread.clone().unwrap_or_else(|| (Moment::of(pointed), Vec::new()));
        if shown.len() >= LONGEST_THREAD {
            return reply.say(Blank::FarEnough);
        }
        self.analyst.begin_question();
        let Some(line) = self.analyst.continuation(&moment, &shown) else { return reply.say(Blank::EndOfLine) };
        self.note_help();
        self.consultation.thread = Some((moment, line.line().to_vec()));
        reply.say(Finding::Continued(line, shown.len()));
    }

    /// The board in view becomes a new game, and the old one stays as it was.
    fn play_on(&mut self, reply: &mut Reply) {
        let board = self.view.aside_of(AsideKind::Supposed).map_or(self.board_in_view().0, |line| &line.game);
        if board.moves() == self.game().moves() && board.start() == self.game().start() {
            return self.browse(ViewRequest::Return, reply);
        }
        let game = board.up_to(board.moves().len());
        let side = self.sitting.side.or(Some(Side::Color(game.position().turn())));
        self.replace_game(Sitting { worth_saving: true, assisted: true, ..self.sitting.successor(game, side) }, reply);
    }
}
