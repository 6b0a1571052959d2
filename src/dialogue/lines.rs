//! Supposed lines: telling one move by move, and letting one go.

use super::{
    Dialogue, Reply,
    answers::{Blank, Finding},
    view::AsideKind,
};
use crate::{insight::Moment, language::Request};

impl Dialogue {
    /// The point of each move of the line last shown or supposed.
    pub(super) fn explain_line(&mut self, reply: &mut Reply) {
        let supposed = self.view.aside_of(AsideKind::Supposed).filter(|line| line.moves().len() > 1);
        let supposed = supposed.map(|line| (Moment::in_game(&line.game, line.root), line.moves().to_vec()));
        let shown = self.consultation.thread.clone();
        let Some((moment, mut moves)) = shown.clone().filter(|it| it.1.len() > 1).or(supposed).or(shown) else {
            return reply.say(Blank::NoLine);
        };
        self.analyst.begin_question();
        if moves.len() == 1 {
            moves = self.analyst.continuation(&moment, &moves).map_or(moves, |line| line.line().to_vec());
        }
        self.note_help();
        reply.say(Finding::Annotated(self.analyst.annotate(&moment, &moves)));
        self.consultation.thread = Some((moment, moves));
    }

    /// After an "ok", some talk or a move tried in the game, questions are about the game again.
    /// "And then?" and "there" still lead back to the line, unless it was a move.
    pub(super) fn let_line_lapse(&mut self, request: &Request, reply: &mut Reply) {
        let was_in_view = self.view.aside_of(AsideKind::InView).is_some();
        match request {
            Request::Move { .. } if reply.illegal.is_some() && !was_in_view => self.view.aside = None,
            Request::Answer(true) | Request::Chat { in_passing: false, .. } | Request::AskClock if was_in_view => {
                self.view.aside.iter_mut().for_each(|aside| aside.kind = AsideKind::Supposed);
                reply.board_changed = true;
            }
            _ => {}
        }
    }
}
