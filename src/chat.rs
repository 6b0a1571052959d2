//! One turn of a conversation, start to end: the library's front door.

mod archive;
mod aside;
mod effects;
mod input;
mod options;
mod personal;
mod start;
mod turn;

use std::time::Instant;

pub use options::{Options, SideOption, Start, StartError};
pub(crate) use turn::Board;
pub use turn::{PlayedMove, Player, Turn};

use crate::{
    chess::Game,
    dialogue::{Dialogue, Notice, Reply, Settings},
    persona::Persona,
    voice::{Memory, Scene, Speaker, Spoken},
};
use archive::Archive;

/// A conversation with the bot, and the game that goes with it.
pub struct Chat {
    dialogue: Dialogue,
    persona: Persona,
    archive: Archive,
    memory: Memory,
    /// The last reply, for "say that again".
    last_spoken: Spoken,
    last_turn_ended: Instant,
    model: Option<aside::Model>,
}

impl Chat {
    /// Answers one line. Whatever it changed is on disk before this returns; whatever went wrong is in the words.
    pub fn say(&mut self, line: &str) -> Turn {
        let mut reply = Reply::default();
        self.archive.refresh(&mut self.dialogue);
        self.dialogue.begin_turn(self.last_turn_ended.elapsed(), &mut reply);
        let mut directions = effects::Directions::default();
        match input::read(line, &self.dialogue.context()) {
            Some(reading) => {
                reply.polar = reading.polar;
                reply.slant = reading.slant;
                for request in reading.requests {
                    let request = personal::reread(request, line, &self.persona);
                    self.dialogue.handle(request, &mut reply);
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

    /// The game on the board.
    pub fn game(&self) -> &Game {
        self.dialogue.game()
    }

    /// The name of the persona that is speaking.
    pub fn opponent(&self) -> &str {
        &self.persona.name
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.dialogue.settings
    }

    fn word_turn(&mut self, reply: Reply, directions: effects::Directions) -> Turn {
        let mut spoken = if directions.repeat { self.last_spoken.clone() } else { Spoken::default() };
        if !reply.statements.is_empty() {
            spoken = self.speak(&reply);
        }
        self.last_spoken = spoken.clone();
        self.last_turn_ended = Instant::now();
        Turn::new(&self.dialogue, reply, spoken, directions.quit)
    }

    fn speak(&mut self, reply: &Reply) -> Spoken {
        let scene = Scene {
            persona: &self.persona,
            user_name: self.dialogue.user_name.as_deref(),
            seat: self.dialogue.spoken_seat(),
            settings: &self.dialogue.settings,
        };
        let mut speaker = Speaker::new(scene, &mut self.memory).gentle(self.dialogue.should_be_gentle());
        reply.statements.iter().for_each(|statement| speaker.word(statement));
        speaker.finish()
    }
}
