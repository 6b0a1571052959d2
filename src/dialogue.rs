//! The state of the conversation, and what to do next. No I/O and no prose.

mod answers;
mod asking;
mod browsing;
mod clock;
mod company;
mod consultation;
mod control;
mod draws;
mod endings;
mod guidance;
mod history;
mod insights;
mod lines;
mod loaded;
mod moving;
mod opponent;
mod pending;
mod place;
mod practice;
mod preferences;
mod profile;
mod readings;
mod recounting;
mod remarks;
mod reply;
mod resolving;
mod revert;
mod review;
mod scorecard;
mod settings;
mod shelf;
mod sitting;
mod task;
mod teaching;
mod training;
mod view;

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU8},
};

use rand::rngs::Xoshiro256PlusPlus;

pub use answers::position::{Book, Coaching, Extent, IdeaNews, NoMove};
pub use answers::{Blank, Fate, Finding, Flight, Legality, Observation, Remedy, Retrospect};
pub use answers::{Estimate, Merit, People, Share};
pub use clock::Clock;
pub use company::{
    Callback, Company, LastGame, MemoryNews, Mood, MoodChange, Recalled, Standing, Tone, Upshot, UserFact, Wager,
    WagerNews,
};
pub use draws::FalseClaim;
pub use guidance::{BoardLine, Guidance, Peril};
pub use history::Recollection;
pub use insights::{Insights, InsightsNews};
pub use loaded::{Original, Source};
pub use opponent::Opponent;
use pending::Pending;
pub use place::PlaceName;
pub use practice::{Calendar, Practice, PracticeNews, Progress, PuzzleInView};
pub use preferences::{Preference, clean_name};
pub use profile::{Profile, Special};
pub use readings::reading_key;
pub use reply::{Effect, Notice, Played, Reply, Statement};
pub use review::{RetryNews, ReviewNews};
pub use scorecard::{GameResult, Results, Scorecard};
pub use settings::{Settings, Verbosity};
pub use shelf::{Listing, ShelfNews};
pub use sitting::{Side, Sitting};
pub use teaching::{OpeningNews, Sequel, Teaching, TieIn};
pub use training::{DrillNews, GuessMark, GuessNews, GuessScore, RepertoireNews};

use crate::{
    chess::{Color, Game, Position},
    engine::{Analysis, Engine},
    insight::{Analyst, Budget},
    language::{Asked, Context, Focus, Request},
};

const HASH_MEGABYTES: usize = 16;

/// What the dialogue may spend on thinking, and its source of chance.
pub struct Means {
    /// Limits each search by nodes in place of time.
    pub nodes: Option<u64>,
    pub stop: Arc<AtomicBool>,
    /// Where a review reports what percentage of it is done.
    pub progress: Arc<AtomicU8>,
    /// For moves and colours. Talk has its own stream, so that chatting never changes the play.
    pub rng: Xoshiro256PlusPlus,
    /// For choosing what to practise.
    pub practice_rng: Xoshiro256PlusPlus,
    pub calendar: Calendar,
    /// What is remembered outlasts the run.
    pub is_saving: bool,
}

pub struct Dialogue {
    pub sitting: Sitting,
    pub settings: Settings,
    pub profile: Profile,
    pub practice: Practice,
    /// Kept up to date by the chat, from the saved games.
    pub scorecard: Scorecard,
    pub user_name: Option<String>,
    pub opponent: Opponent,
    pending: Option<Pending>,
    focus: Focus,
    view: view::View,
    snapshots: revert::Snapshots,
    means: Means,
    engine: Engine,
    analyst: Analyst,
    consultation: consultation::Consultation,
    /// The search behind the bot's last move that was not from the book.
    last_search: Option<Analysis>,
    /// The latest review, which may be of an earlier state of the game.
    review: Option<Arc<crate::insight::Review>>,
    tutor: teaching::Tutor,
    conversation: company::Conversation,
    bookmarks: guidance::Bookmarks,
    /// What "another" stands for, from the setting of a task until the game goes on.
    another: Option<Request>,
    last_look: insights::LastLook,
    visits: training::Visits,
}

impl Dialogue {
    pub fn new(sitting: Sitting, opponent: Opponent, settings: Settings, profile: Profile, means: Means) -> Self {
        Self {
            sitting,
            settings,
            user_name: profile.name.clone(),
            profile,
            practice: Practice::default(),
            scorecard: Scorecard::default(),
            opponent,
            pending: None,
            focus: Focus::default(),
            view: view::View::default(),
            snapshots: revert::Snapshots::default(),
            analyst: Analyst::new(means.nodes.map_or_else(Budget::default, Budget::Nodes), means.stop.clone()),
            consultation: consultation::Consultation::default(),
            means,
            engine: Engine::new(HASH_MEGABYTES),
            last_search: None,
            review: None,
            tutor: teaching::Tutor::default(),
            conversation: company::Conversation::default(),
            bookmarks: guidance::Bookmarks::default(),
            another: None,
            last_look: insights::LastLook::default(),
            visits: training::Visits::default(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.sitting.game
    }

    pub fn means(&self) -> &Means {
        &self.means
    }

    fn position(&self) -> Position {
        *self.game().position()
    }

    /// Whose men "my" means on the game's board.
    fn seat(&self) -> Color {
        self.sitting.user_color().unwrap_or(self.position().turn())
    }

    /// Whose men the voice calls "your": nobody's when the bot is the referee.
    pub fn spoken_seat(&self) -> Option<Color> {
        self.task().map_or(self.student(), |task| Some(task.attempt.seat).filter(|_| !task.attempt.is_impersonal))
    }

    /// Whose moves in the game are the user's.
    fn student(&self) -> Option<Color> {
        (self.sitting.side != Some(Side::Both)).then(|| self.seat())
    }

    /// What the next line is to be read against.
    pub fn context(&self) -> Context<'_> {
        let unasked = match self.sitting.clock {
            _ if matches!(self.view.stage, view::Stage::Task(_)) => Asked::YesOrNo,
            _ if self.is_between_steps() => Asked::YesOrNo,
            _ if self.sitting.side.is_none() => Asked::Side,
            Some(clock) if clock.is_paused && !self.sitting.is_over() => Asked::GoOn,
            _ => Asked::Nothing,
        };
        let asked = self.pending.as_ref().map_or(unasked, Pending::asked);
        Context {
            game: self.view.stage_board(self.game()),
            line: self.view.aside_of(view::AsideKind::Supposed).map(|line| &line.game),
            is_line_in_view: self.view.aside_of(view::AsideKind::InView).is_some(),
            story_names: &self.opponent.story_names,
            story_words: &self.opponent.story_words,
            seat: self.seat_in_view(),
            asked,
            focus: &self.focus,
        }
    }

    /// The first words of a conversation. `unfinished` is a saved game to offer.
    pub fn open(&mut self, unfinished: Option<Listing>, reply: &mut Reply) {
        let asks_side = self.sitting.side.is_none() && unfinished.is_none();
        self.greet(asks_side, reply);
        if let Some(listing) = unfinished {
            reply.say(ShelfNews::OfferResume(listing));
            self.pending = Some(Pending::Resume);
        } else {
            if !asks_side {
                self.take_up_game(reply);
            }
            reply.say(Statement::Welcome(self.sitting.level));
        }
        self.remind_of_practice(reply);
    }

    /// Ends a turn: a line that said nothing, or left the colours open, gets a prompt.
    pub fn end_turn(&mut self, reply: &mut Reply) {
        self.let_ending_stand(reply);
        self.focus.talk = self.conversation.end_line();
        self.focus.is_in_story = self.conversation.is_in_story();
        let is_talk = !reply.statements.is_empty() && reply.intents.iter().all(|&intent| intent == "chat");
        let idle = reply.intents.iter().all(|&intent| matches!(intent, "chat" | "unknown" | "answer" | "new_game"));
        if matches!(self.pending, Some(Pending::Resume)) && !reply.is_retelling {
            if self.conversation.asks_again(is_talk) {
                reply.say(Notice::AskResume);
            }
        } else if self.sitting.side.is_none() && self.pending.is_none() && self.view.is_game() && idle {
            if self.conversation.asks_again(is_talk) {
                reply.say(Notice::AskSide);
            }
        } else if reply.statements.is_empty() {
            self.say_turn(reply);
        }
    }

    /// Answers one request. Its effects should be performed before the next.
    pub fn handle(&mut self, request: Request, reply: &mut Reply) {
        if matches!(request, Request::Chat { in_passing: true, .. }) {
            return self.dispatch(request, reply);
        }
        let follows_in_line = !reply.intents.is_empty();
        reply.intents.push(request.intent());
        // "New game, I'll be black": the rest of the line waits for the confirmation.
        if let Some(Pending::Replace { then, .. }) = &mut self.pending
            && follows_in_line
            && request != Request::Quit
        {
            return then.push(request);
        }
        // "White, and e4" needs no prompt for the move in between.
        reply.statements.pop_if(|last| {
            follows_in_line
                && matches!(last, Statement::Board(_, Observation::Turn))
                && matches!(request, Request::Move { .. })
        });
        if self.pending.take().is_some_and(|pending| self.answer_pending(pending, &request, reply)) {
            return;
        }
        self.carry_out(request, reply);
    }

    fn carry_out(&mut self, request: Request, reply: &mut Reply) {
        if self.redirect_insights(&request, reply) {
            return;
        }
        if !self.follow_on(&request, reply) && !self.attend_to_task(&request, reply) {
            self.dispatch(request.clone(), reply);
            self.move_bookmark(&request);
            self.round_off(&request, reply);
            self.let_line_lapse(&request, reply);
        }
        // A line that wasn't understood leaves the last question there to be followed up.
        if !matches!(request, Request::Unknown(_) | Request::Unsure(_) | Request::Repeat | Request::Aid(_)) {
            self.focus.request = Some(request);
        }
    }

    fn dispatch(&mut self, request: Request, reply: &mut Reply) {
        match request {
            Request::Move { described, guessed } => self.try_move(&described, guessed, reply),
            Request::Moves(written) if !self.view.is_game() => self.try_out_line(&written, reply),
            Request::Moves(written) => self.offer_sequence(&written, reply),
            Request::Pick(moves) => self.pick(moves, reply),
            Request::Answer(_) => self.acknowledge(reply),
            Request::ChooseSide(choice) => self.choose_side(choice, reply),
            Request::NewGame { chess960 } => self.new_game(chess960, reply),
            Request::OddsGame(odds) => self.play_at_odds(odds, reply),
            Request::Undo { turns: 0 } => reply.say(Notice::NothingToRevert),
            Request::Undo { turns } if self.can_step_back() => self.step_back(turns as usize, reply),
            Request::Revert => self.revert(reply),
            Request::Undo { turns } => self.undo(turns, reply),
            Request::Redo => self.redo(reply),
            Request::Resign => self.offer_resignation(reply),
            Request::Draw { kind, after } => self.draw(kind, after.as_ref(), reply),
            Request::Quit => reply.effects.push(Effect::Quit),
            Request::Ask(question) => self.ask(&question, reply),
            Request::AskSide => self.say_sides(reply),
            Request::AskClock => self.say_clock(reply),
            Request::ShowBoard { flip } => self.show_board(flip, reply),
            Request::Screen(question) => self.explain_screen(question, reply),
            Request::View(_) if self.asks_for_next_step(&request) => self.continue_course(reply),
            Request::View(request) => self.browse(request, reply),
            Request::Record(request) => self.give_record(request, reply),
            Request::SetLevel(change) => self.change_level(change, reply),
            Request::SetPersona(wanted) => reply.effects.push(Effect::Persona(wanted)),
            Request::Greeting(number) => reply.say(Statement::Company(Company::AnotherGreeting(number))),
            Request::Setting(change) => self.change_setting(change, reply),
            Request::Save { file } => self.save(file, reply),
            Request::Load(wanted) => self.load(wanted, reply),
            Request::Help => reply.say(Notice::Help),
            Request::Repeat => reply.effects.push(Effect::Repeat),
            Request::Unknown(what) => reply.say(Statement::NotUnderstood(what)),
            Request::Unsure(readings) => self.offer_readings(readings, reply),
            Request::Unanswerable => reply.say(Notice::Unanswerable),
            Request::Teaching(request) => self.teach(request, reply),
            Request::Aid(aid) => self.give_aid(aid, reply),
            Request::Insights(request) => self.answer_insights(request, reply),
            Request::Training(request) => self.train(request, reply),
            Request::Review(request) => self.answer_review(request, reply),
            Request::Practice(request) => self.practise(request, reply),
            Request::Chat { remarks, in_passing } => self.converse(&remarks, in_passing, reply),
        }
    }

    /// "Ok" after a hint is not consent to play it, so a stray yes or no changes nothing.
    fn acknowledge(&self, reply: &mut Reply) {
        if self.sitting.side.is_some() {
            reply.say(Notice::Acknowledged);
            self.say_turn(reply);
        }
    }
}
