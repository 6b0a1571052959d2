//! One move to find on the board in view, while the game waits: a lesson's exercise, or a mistake tried again.

use super::{
    Dialogue, Reply,
    review::Retry,
    teaching::Attempt,
    view::{AsideKind, Stage},
};
use crate::{
    chess::{Game, Move},
    language::{Aspect, LoadRequest, Request, ReviewRequest, TeachingRequest, ViewRequest},
};

pub enum Task {
    Exercise(Attempt),
    Retry(Box<Retry>),
}

/// What the user does about a task.
#[derive(Clone, Copy)]
pub enum Effort {
    Try(Move),
    AskForHint,
    SeeAgain,
    GiveUp,
    Skip,
    Leave,
}

impl Task {
    pub fn board(&self) -> &Game {
        match self {
            Self::Exercise(attempt) => &attempt.board,
            Self::Retry(retry) => retry.board(),
        }
    }
}

impl Dialogue {
    /// Tells whether the request was about the task. A question leaves it open; a request about the game ends it, and
    /// never in silence, or a move meant for it could be made in the game.
    pub(super) fn attend_to_task(&mut self, request: &Request, reply: &mut Reply) -> bool {
        let Stage::Task(task) = &self.view.stage else { return false };
        let is_retry = matches!(**task, Task::Retry(_));
        let has_line = self.view.aside_of(AsideKind::Supposed).is_some();
        let effort = match request {
            Request::Ask(question) if question.aspect == Aspect::Hint => Effort::AskForHint,
            Request::Help if !is_retry => Effort::AskForHint,
            Request::Ask(question) if question.aspect == Aspect::Best && question.at.then.is_empty() => Effort::GiveUp,
            // Straight after a lesson, "show me" is about the lesson.
            Request::Teaching(_) if is_retry && matches!(self.focus.request, Some(Request::Teaching(_))) => {
                return false;
            }
            Request::Teaching(TeachingRequest::ShowMe) | Request::Resign => Effort::GiveUp,
            Request::View(ViewRequest::Next) | Request::Teaching(TeachingRequest::Course) => Effort::Skip,
            Request::Teaching(TeachingRequest::CourseFrom(_)) => {
                self.set_task(None);
                return false;
            }
            Request::Undo { .. } | Request::View(ViewRequest::Back(_)) if has_line => return false,
            Request::Answer(true)
            | Request::Review(ReviewRequest::Retry)
            | Request::Teaching(TeachingRequest::LetMeTry)
            | Request::ShowBoard { .. } => Effort::SeeAgain,
            Request::Undo { .. } | Request::View(ViewRequest::Back(_)) if is_retry => Effort::SeeAgain,
            Request::Answer(false)
            | Request::Undo { .. }
            | Request::Revert
            | Request::Load(LoadRequest::Latest)
            | Request::View(ViewRequest::Return) => Effort::Leave,
            // Of a whole line, the first move is the answer.
            Request::Moves(written) => written
                .first()
                .and_then(|san| task.board().position().parse_san(san).ok())
                .map_or(Effort::SeeAgain, Effort::Try),
            Request::Move { .. }
            | Request::Pick(_)
            | Request::Ask(_)
            | Request::View(ViewRequest::Continue)
            | Request::Aid(_)
            | Request::Record(_) => return false,
            Request::Teaching(_) | Request::Chat { .. } | Request::Setting(_) | Request::Help | Request::Repeat => {
                return false;
            }
            Request::Screen(_) | Request::Unknown(_) | Request::Unsure(_) | Request::Unanswerable => return false,
            _ => {
                self.set_stage(Stage::Game, reply);
                reply.say(super::Notice::BackToGame);
                return false;
            }
        };
        self.work_on_task(effort, reply);
        true
    }

    /// The task is taken off the stage, and puts itself back if it goes on.
    pub(super) fn work_on_task(&mut self, effort: Effort, reply: &mut Reply) {
        match std::mem::take(&mut self.view.stage) {
            Stage::Task(task) => {
                self.view.aside = None;
                match *task {
                    Task::Exercise(attempt) => self.work_on_exercise(attempt, effort, reply),
                    Task::Retry(retry) => self.work_on_retry(*retry, effort, reply),
                }
            }
            other => self.view.stage = other,
        }
    }

    pub(super) fn keep_task(&mut self, task: Task) {
        self.view.stage = Stage::Task(Box::new(task));
    }

    /// A task draws its own board.
    pub(super) fn set_task(&mut self, task: Option<Task>) {
        self.set_stage(task.map_or(Stage::Game, |task| Stage::Task(Box::new(task))), &mut Reply::default());
    }
}
