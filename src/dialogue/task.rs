//! Moves to find on the board in view, while the game waits: an exercise, a puzzle, a mistake tried again.
//!
//! This is all that they share: which requests are about the task, the count of misses and hints, and what "another",
//! "again" and "stop" do. A [`TaskKind`] supplies the rest.

mod attempt;
mod kind;

pub use attempt::{Attempt, State};
pub use kind::{Mark, TaskKind, Then};

use super::{
    Dialogue, Finding, Notice, PracticeNews, Reply, Statement,
    view::{Aside, AsideKind, Stage, Variation},
};
use crate::{
    chess::{Game, Move, Resolution},
    insight::Moment,
    language::{
        Aspect, InsightsRequest, LoadRequest, PracticeRequest, Request, ReviewRequest, TeachingRequest,
        TrainingRequest, ViewRequest,
    },
};

/// After this many wrong moves the answer is given.
const MOST_MISSES: u8 = 3;

pub struct Task {
    pub attempt: Attempt,
    pub kind: Box<dyn TaskKind>,
}

/// What the user does about a task.
#[derive(Clone, Copy)]
pub enum Effort {
    Try(Move),
    AskForHint,
    SeeAgain,
    StartAgain,
    GiveUp,
    Skip,
    Leave,
}

impl Dialogue {
    /// Sets a task in place of whatever is in view.
    pub(super) fn start_task(&mut self, attempt: Attempt, kind: impl TaskKind + 'static, reply: &mut Reply) {
        reply.statements.pop_if(|last| matches!(last, Statement::Notice(Notice::BackToGame)));
        kind.present(&attempt, reply);
        self.bookmarks.sequence = None;
        self.another = kind.another(&attempt, self);
        self.set_stage(Stage::Task(Box::new(Task { attempt, kind: Box::new(kind) })), reply);
    }

    pub(super) fn task(&self) -> Option<&Task> {
        if let Stage::Task(task) = &self.view.stage { Some(task) } else { None }
    }

    /// Tells whether the request was about the task. A question leaves it open; a request about the game ends it, and
    /// never in silence, or a move meant for it could be made in the game.
    pub(super) fn attend_to_task(&mut self, request: &Request, reply: &mut Reply) -> bool {
        if self.with_task(reply, |task, dialogue, reply| task.kind.handle(request, &mut task.attempt, dialogue, reply))
        {
            return true;
        }
        let has_line = self.view.aside_of(AsideKind::Supposed).is_some();
        let Stage::Task(task) = &mut self.view.stage else { return false };
        let is_open = task.attempt.state == State::Open;
        let effort = match request {
            // A newcomer's "what do I do?" is no wish to give up.
            Request::Ask(question)
                if is_open && question.aspect == Aspect::Best && self.settings.guide && !task.attempt.is_helped =>
            {
                Effort::AskForHint
            }
            Request::Ask(question) if is_open && question.aspect == Aspect::Hint => Effort::AskForHint,
            Request::Ask(question) if is_open && question.aspect == Aspect::Best && question.at.then.is_empty() => {
                Effort::GiveUp
            }
            Request::Ask(question) => {
                task.attempt.is_helped |= !question.only_reads_the_board();
                return false;
            }
            Request::View(ViewRequest::Continue | ViewRequest::Explain) => {
                task.attempt.is_helped = true;
                return false;
            }
            // Straight after a lesson, "show me" is about the lesson.
            Request::Teaching(_)
                if matches!(self.focus.request, Some(Request::Teaching(TeachingRequest::Lesson(_)))) =>
            {
                return false;
            }
            Request::Teaching(TeachingRequest::ShowMe) | Request::Resign => Effort::GiveUp,
            Request::View(ViewRequest::Next)
            | Request::Teaching(TeachingRequest::Course)
            | Request::Practice(PracticeRequest::Another) => Effort::Skip,
            Request::Answer(true) if !is_open => Effort::Skip,
            Request::Unsure(readings)
                if !is_open && readings.first() == Some(&Request::Practice(PracticeRequest::Another)) =>
            {
                Effort::Skip
            }
            Request::Undo { .. } | Request::View(ViewRequest::Back(_)) if has_line => return false,
            Request::Teaching(TeachingRequest::LetMeTry)
            | Request::Review(ReviewRequest::Retry)
            | Request::Undo { .. }
            | Request::View(ViewRequest::Back(_))
                if !is_open =>
            {
                Effort::StartAgain
            }
            Request::Answer(true)
            | Request::AskSide
            | Request::Teaching(TeachingRequest::LetMeTry)
            | Request::ShowBoard { flip: true }
            | Request::Undo { .. }
            | Request::View(ViewRequest::Back(_)) => Effort::SeeAgain,
            Request::Answer(false)
            | Request::Revert
            | Request::Load(LoadRequest::Latest)
            | Request::View(ViewRequest::Return) => Effort::Leave,
            // Of a whole line, the first move is the answer.
            Request::Moves(written) => written
                .first()
                .and_then(|san| task.attempt.position().parse_san(san).ok())
                .map_or(Effort::SeeAgain, Effort::Try),
            // It may be meant for the game, so it is not refused as if this board were all there is.
            Request::Move { described, .. }
                if !is_open && matches!(described.resolve(task.attempt.position()), Resolution::Refused(_)) =>
            {
                Effort::SeeAgain
            }
            Request::Help => {
                reply.say(PracticeNews::Help);
                return true;
            }
            Request::Teaching(TeachingRequest::CourseFrom(_) | TeachingRequest::CourseAfresh) => {
                self.close_task(reply);
                return false;
            }
            Request::Move { .. } | Request::Pick(_) | Request::Aid(_) | Request::Record(_) => return false,
            Request::Teaching(_) | Request::Chat { .. } | Request::Setting(_) | Request::Repeat => return false,
            Request::Practice(_) | Request::ShowBoard { .. } | Request::Screen(_) | Request::Quit => return false,
            Request::Insights(InsightsRequest::Example(_)) | Request::Training(TrainingRequest::Drill(_)) => {
                return false;
            }
            Request::Unknown(_) | Request::Unsure(_) | Request::Unanswerable => return false,
            _ => {
                self.close_task(reply);
                return false;
            }
        };
        self.work_on_task(effort, reply);
        true
    }

    pub(super) fn work_on_task(&mut self, effort: Effort, reply: &mut Reply) {
        let another = self.task().and_then(|task| task.kind.another(&task.attempt, self));
        if let (Effort::Skip, Some(request)) = (effort, another) {
            return self.dispatch(request, reply);
        }
        self.with_task(reply, |task, dialogue, reply| {
            dialogue.view.aside = None;
            Some(task.work(effort, dialogue, reply))
        });
    }

    /// The task is off the stage while `work` is done, and goes back unless it closes or has set another. Tells whether
    /// there was a task, and any work to do.
    fn with_task(
        &mut self,
        reply: &mut Reply,
        work: impl FnOnce(&mut Task, &mut Self, &mut Reply) -> Option<Then>,
    ) -> bool {
        let mut task = match std::mem::take(&mut self.view.stage) {
            Stage::Task(task) => task,
            other => {
                self.view.stage = other;
                return false;
            }
        };
        let before = *task.attempt.position();
        let then = work(&mut task, self, reply);
        if self.task().is_none() {
            self.another = task.kind.another(&task.attempt, self);
            match then {
                Some(Then::Close) => self.set_stage(Stage::Game, &mut Reply::default()),
                _ if *task.attempt.position() == before => self.view.stage = Stage::Task(task),
                _ => {
                    let aside = self.view.aside.take();
                    self.set_stage(Stage::Task(task), reply);
                    self.view.aside = aside;
                }
            }
        }
        then.is_some()
    }

    fn close_task(&mut self, reply: &mut Reply) {
        self.set_stage(Stage::Game, reply);
        reply.say(Notice::BackToGame);
    }

    /// Says that the game is in view again, and what it is waiting for.
    pub(super) fn say_back_to_game(&self, reply: &mut Reply) {
        reply.say(Notice::BackToGame);
        if self.sitting.side.is_some() {
            reply.board_changed = true;
            self.say_turn(reply);
        }
    }

    /// "Why?" is now about this move.
    pub(super) fn point_at(&mut self, board: Game, mv: Move) {
        self.view.aside =
            Variation::from(board).with(mv).map(|variation| Aside { variation, kind: AsideKind::SpokenOf });
    }
}

impl Task {
    fn work(&mut self, effort: Effort, dialogue: &mut Dialogue, reply: &mut Reply) -> Then {
        let Self { attempt, kind } = self;
        let is_open = attempt.state == State::Open;
        let mark = match effort {
            Effort::Leave => {
                kind.leave(attempt, dialogue, reply);
                return Then::Close;
            }
            Effort::StartAgain => {
                attempt.start_again();
                kind.present(attempt, reply);
                return Then::Stay;
            }
            Effort::Try(mv) if !is_open => {
                dialogue.begin_analysis();
                reply.say(Finding::Considered(dialogue.analyst.judge(&Moment::of(&attempt.board), mv)));
                dialogue.point_at(attempt.board.clone(), mv);
                reply.say(PracticeNews::Over);
                return Then::Stay;
            }
            _ if !is_open => {
                reply.say(PracticeNews::Over);
                return Then::Stay;
            }
            Effort::SeeAgain => {
                kind.present(attempt, reply);
                return Then::Stay;
            }
            Effort::Try(mv) => {
                dialogue.begin_analysis();
                kind.mark(mv, attempt, dialogue, reply)
            }
            Effort::AskForHint => {
                dialogue.begin_analysis();
                if kind.hint(attempt, dialogue, reply) {
                    (attempt.hints, attempt.is_helped) = (attempt.hints.saturating_add(1), true);
                    return Then::Stay;
                }
                self.reveal(dialogue, reply)
            }
            Effort::GiveUp | Effort::Skip => self.reveal(dialogue, reply),
        };
        self.go_on(mark, dialogue, reply)
    }

    fn reveal(&mut self, dialogue: &mut Dialogue, reply: &mut Reply) -> Mark {
        dialogue.begin_analysis();
        self.attempt.has_slipped = true;
        self.kind.reveal(&mut self.attempt, dialogue, reply)
    }

    fn go_on(&mut self, mark: Mark, dialogue: &mut Dialogue, reply: &mut Reply) -> Then {
        let attempt = &mut self.attempt;
        match mark {
            Mark::Neither => {}
            Mark::Right => (attempt.misses, attempt.hints) = (0, 0),
            Mark::Wrong if attempt.misses + 1 == MOST_MISSES => {
                let mark = self.reveal(dialogue, reply);
                return self.go_on(if mark == Mark::Wrong { Mark::Failed } else { mark }, dialogue, reply);
            }
            Mark::Wrong => {
                (attempt.misses, attempt.has_slipped) = (attempt.misses + 1, true);
                self.kind.after_miss(attempt, dialogue, reply);
            }
            Mark::Solved | Mark::Failed => {
                attempt.state = if mark == Mark::Solved { State::Solved } else { State::Failed };
                return self.kind.finish(attempt, dialogue, reply);
            }
        }
        Then::Stay
    }
}
