//! Tasks of many moves: an ending played out, a line of the repertoire, a game whose moves are guessed.

mod drilling;
mod guessing;
mod news;
mod preparation;
mod reciting;
mod repertoire;

use std::collections::HashMap;

pub use news::{DrillNews, GuessMark, GuessNews, GuessScore, RepertoireNews};
pub use preparation::Preparation;

use super::{Dialogue, Effect, Reply};
use crate::language::{RepertoireAction, Request, TrainingRequest};

/// How often each position of the repertoire has been led to in this run, by its hash.
pub type Visits = HashMap<u64, i32>;

impl From<TrainingRequest> for Request {
    fn from(request: TrainingRequest) -> Self {
        Self::Training(request)
    }
}

impl Dialogue {
    pub(super) fn train(&mut self, request: TrainingRequest, reply: &mut Reply) {
        match request {
            TrainingRequest::Drill(choice) => self.start_drill(choice, reply),
            TrainingRequest::Repertoire(action, chapters) => {
                let chapters = self.with_opening_in_hand(chapters);
                match (action, chapters.file.clone()) {
                    (RepertoireAction::Add, Some(file)) => {
                        reply.effects.push(Effect::LoadRepertoire(file, chapters.color))
                    }
                    (RepertoireAction::Add, None) => self.add_openings(&chapters, reply),
                    (RepertoireAction::Remove, _) => self.remove_chapters(&chapters, reply),
                    (RepertoireAction::Show, _) => self.show_repertoire(&chapters, reply),
                    (RepertoireAction::Drill, _) => self.start_line(chapters, reply),
                }
            }
            TrainingRequest::Guess(request) => match request.file.clone() {
                Some(file) => reply.effects.push(Effect::GuessFromFile(file, request)),
                None => self.guess_game_on_board(&request, reply),
            },
        }
    }
}
