//! One turn of a conversation, start to end: the library's front door.

mod archive;
mod aside;
mod effects;
mod files;
mod input;
pub(crate) mod insights;
mod options;
mod paste;
mod puzzles;
mod start;
mod training;
mod turn;

use std::time::{Duration, Instant};

pub use options::{Options, SideOption, Start, StartError};
pub(crate) use puzzles::{AddError, add_puzzles};
pub use turn::{PlayedMove, Player, Turn};

use crate::{
    chess::{Game, Position},
    dialogue::{Dialogue, Notice, Reply, Settings},
    language::Reader,
    persona::Persona,
    voice::{Canvas, Memory, Scene, Speaker, Spoken},
};
use archive::Archive;

/// A conversation with the bot, and the game that goes with it.
pub struct Chat {
    dialogue: Dialogue,
    persona: Persona,
    archive: Archive,
    reader: Reader,
    memory: Memory,
    /// The last reply, for "say that again".
    last_spoken: Spoken,
    last_turn_ended: Instant,
    model: Option<aside::Model>,
    /// A game that is being pasted line by line.
    paste: Option<paste::Paste>,
    digests: insights::Digests,
}

impl Chat {
    /// Answers one line. Whatever it changed is on disk before this returns; whatever went wrong is in the words.
    pub fn say(&mut self, line: &str) -> Turn {
        let mut reply = Reply::default();
        self.refresh();
        let is_too_late = self.dialogue.run_clock(self.last_turn_ended.elapsed(), &mut reply);
        self.dialogue.begin_line();
        let mut directions = effects::Directions::default();
        match self.read_line(line, &mut reply) {
            Some(requests) => {
                for request in requests {
                    if is_too_late {
                        self.dialogue.handle_too_late(request, &mut reply);
                    } else {
                        self.dialogue.handle(request, &mut reply);
                    }
                    self.perform_effects(&mut reply, &mut directions);
                }
            }
            None => {
                reply.intents.push("unknown");
                reply.say(Notice::LineTooLong);
            }
        }
        if !directions.repeat {
            self.dialogue.end_turn(&mut reply);
        }
        // A warning that the game could not be saved must be in the reply before a model may stand in for it.
        self.archive.keep(&self.dialogue, &self.persona, &mut reply);
        if let Some(model) = &mut self.model {
            model.overhear(line, &reply, &self.dialogue);
        }
        self.word_turn(reply, directions)
    }

    /// How long until the flag of the side to move falls, while a clock is running.
    pub fn time_left(&self) -> Option<Duration> {
        Some(self.dialogue.time_left()?.saturating_sub(self.last_turn_ended.elapsed()))
    }

    /// Brings a running clock up to date and saves it. If the flag has fallen, gives the turn that says so.
    ///
    /// Call it when [`time_left`](Self::time_left) has passed with no line. Otherwise [`say`](Self::say) tells of the
    /// flag, in place of an answer to its line.
    pub fn run_clock(&mut self) -> Option<Turn> {
        self.dialogue.time_left()?;
        let mut reply = Reply::default();
        self.refresh();
        let has_fallen = self.dialogue.run_clock(self.last_turn_ended.elapsed(), &mut reply);
        self.last_turn_ended = Instant::now();
        self.archive.keep(&self.dialogue, &self.persona, &mut reply);
        has_fallen.then(|| self.word_turn(reply, effects::Directions::default()))
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        self.dialogue.game()
    }

    /// The name of the persona that is speaking.
    pub fn opponent(&self) -> &str {
        &self.persona.name
    }

    /// The position on which a move would be made, and a word for the prompt if the board in view is not the game's.
    pub(crate) fn view(&self) -> (Position, Option<String>) {
        (*self.dialogue.context().game.position(), self.dialogue.view_label())
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.dialogue.settings
    }

    /// Tells the bot what its boards look like, for when it is asked.
    pub(crate) fn set_canvas(&mut self, canvas: Canvas) {
        self.memory.canvas = canvas;
    }

    fn refresh(&mut self) {
        if self.archive.refresh(&mut self.dialogue) {
            self.model.iter_mut().for_each(aside::Model::forget);
        }
    }

    fn word_turn(&mut self, reply: Reply, directions: effects::Directions) -> Turn {
        let mut spoken = if directions.repeat { self.last_spoken.clone() } else { Spoken::default() };
        if !reply.statements.is_empty() {
            spoken = self.speak(&reply);
        }
        self.dialogue.note_point(&reply, &spoken.facts, &spoken.speech.to_string());
        self.last_spoken = spoken.clone();
        self.last_turn_ended = Instant::now();
        let earlier = self.memory.drawn.take().filter(|_| !reply.board_changed);
        let turn = Turn::new(&self.dialogue, reply, spoken, directions.quit);
        self.memory.drawn = turn.last_diagram(self.memory.canvas.colour).cloned().or(earlier);
        turn
    }

    fn speak(&mut self, reply: &Reply) -> Spoken {
        let scene = Scene {
            persona: &self.persona,
            user_name: self.dialogue.user_name.as_deref(),
            seat: self.dialogue.spoken_seat(),
            settings: &self.dialogue.settings,
        };
        self.memory.tales.clone_from(&self.dialogue.profile.tales);
        let mut speaker = Speaker::new(scene, &mut self.memory).gentle(self.dialogue.should_be_gentle());
        reply.statements.iter().for_each(|statement| speaker.word(statement));
        let spoken = speaker.finish();
        if self.memory.tales != self.dialogue.profile.tales {
            self.dialogue.profile.tales.clone_from(&self.memory.tales);
            self.archive.keep_profile(&self.dialogue);
        }
        spoken
    }
}
