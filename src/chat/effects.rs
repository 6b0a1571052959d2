//! Doing what the dialogue can't: everything that touches files.

use std::path::Path;

use super::{Chat, archive::Opened, aside::Model, files::shown, start::opponent};
use crate::{
    dialogue::{Effect, Guidance, Notice, Preference, Recollection, Reply, ShelfNews},
    language::{GameChoice, LoadRequest},
    persona::{self, Persona},
    voice::names_a_square,
};

/// The effects that concern the turn itself.
#[derive(Clone, Copy, Default)]
pub struct Directions {
    pub repeat: bool,
    pub quit: bool,
}

impl Chat {
    /// Effects may lead to further ones, as loading a game sets the old one aside.
    pub(super) fn perform_effects(&mut self, reply: &mut Reply, directions: &mut Directions) {
        while !reply.effects.is_empty() {
            match reply.effects.remove(0) {
                Effect::SetAside { sitting, abandoned } => {
                    self.archive.set_aside(&sitting, abandoned, &self.dialogue, &self.persona, reply);
                }
                Effect::WithdrawEnding => self.archive.withdraw_ending(),
                Effect::DeclineResume => self.archive.decline_unfinished(reply),
                Effect::Save => self.save(reply),
                Effect::Export { file, overwrite } => self.export(file, overwrite, reply),
                Effect::ShowPgn => reply.say(Recollection::Record(self.recorded_game().to_string())),
                Effect::Load(wanted) => self.load(wanted, reply),
                Effect::Persona(wanted) => self.change_persona(wanted.as_deref(), reply),
                Effect::Puzzle(request) => self.set_puzzle(request, reply),
                Effect::LookAtGames(request) => self.look_at_games(request, reply),
                Effect::LoadRepertoire(file, color) => self.load_repertoire(&file, color, reply),
                Effect::GuessFromFile(file, request) => self.guess_from_file(&file, &request, reply),
                Effect::Forget => {
                    self.digests = Default::default();
                    reply.say(self.archive.forget(&mut self.dialogue));
                    self.model.iter_mut().for_each(Model::forget);
                }
                Effect::Repeat => directions.repeat = true,
                Effect::Spell { files, is_of_move } => self.spell(files, is_of_move, reply),
                Effect::Recap => self.recap(reply),
                Effect::Quit => {
                    directions.quit = true;
                    self.say_farewell(reply);
                }
            }
        }
    }

    /// A reply that named no square leaves the last move to be spelt.
    fn spell(&mut self, files: Vec<u8>, is_of_move: bool, reply: &mut Reply) {
        let mut spoken = self.last_spoken.clone();
        if is_of_move || !names_a_square(&spoken.speech.to_string()) {
            let mut last_move = Reply::default();
            self.dialogue.say_last_move(&mut last_move);
            spoken = self.speak(&last_move);
        }
        let said = spoken.speech.to_string();
        reply.say(if names_a_square(&said) { Guidance::Spelt { said, files } } else { Guidance::NothingToSpell });
        spoken.facts.into_iter().for_each(|fact| reply.claim(Some(fact)));
    }

    fn recap(&mut self, reply: &mut Reply) {
        let has_saved_game = self.dialogue.is_unbegun() && self.archive.find_unfinished(reply).is_some();
        if has_saved_game {
            self.load(LoadRequest::Latest, reply);
        }
        self.dialogue.recap(has_saved_game, reply);
    }

    fn say_farewell(&mut self, reply: &mut Reply) {
        if self.dialogue.sitting.is_under_way() && self.archive.save_now(&self.dialogue, &self.persona, reply) {
            reply.say(Notice::FarewellSaved);
        }
        reply.say(Notice::Farewell);
    }

    fn save(&mut self, reply: &mut Reply) {
        if !self.archive.is_on() {
            reply.say(ShelfNews::SavingIsOff);
        } else if self.archive.save_now(&self.dialogue, &self.persona, reply) {
            reply.statements.extend((!self.dialogue.sitting.is_over()).then(|| ShelfNews::CanResume.into()));
            reply.say(ShelfNews::Saved(self.archive.game_path().map(shown).unwrap_or_default()));
        }
    }

    fn load(&mut self, wanted: LoadRequest, reply: &mut Reply) {
        match wanted {
            LoadRequest::File(file) => self.load_file(Some(&file), GameChoice::Number(1), reply),
            LoadRequest::Game { choice, file } => self.load_file(file.as_deref(), choice, reply),
            _ if !self.archive.is_on() => reply.say(ShelfNews::SavingIsOff),
            LoadRequest::Latest => {
                match self.archive.find_unfinished(reply).and_then(|_| self.archive.open_unfinished()) {
                    Some(opened) => self.take_up(opened, reply),
                    None => reply.say(ShelfNews::NothingUnfinished),
                }
            }
            LoadRequest::Numbered(number) => match self.archive.open_numbered(number) {
                Some(Ok(opened)) => self.take_up(opened, reply),
                Some(Err(error)) => reply.say(ShelfNews::Failed(error.to_string())),
                None => reply.say(ShelfNews::NoSuchGame(number)),
            },
            _ => match self.archive.list(reply) {
                Some(list) => self.dialogue.list_games(list, reply),
                None => reply.say(ShelfNews::Empty),
            },
        }
    }

    /// Puts a saved game on the board, with the opponent that it was played against.
    fn take_up(&mut self, opened: Opened, reply: &mut Reply) {
        reply.say(ShelfNews::Resumed(opened.sitting.level));
        let old = self.dialogue.swap_sitting(opened.sitting, reply);
        self.archive.set_aside(&old, false, &self.dialogue, &self.persona, reply);
        match self.find_persona(&opened.persona_id) {
            Ok(persona) => self.seat_persona(persona),
            Err(error) => reply.say(ShelfNews::Warning(error.to_string())),
        }
        self.dialogue.take_up_game(reply);
    }

    fn change_persona(&mut self, wanted: Option<&str>, reply: &mut Reply) {
        let is_path = |name: &str| name.contains(['/', '\\']) || Path::new(name).exists();
        let allowed = wanted.filter(|name| self.archive.file_access || !is_path(name));
        match allowed.map(|name| (is_path(name), self.find_persona(name))) {
            Some((_, Ok(persona))) => {
                self.dialogue.settings.persona = Some(persona.id.clone());
                self.seat_persona(persona);
                reply.say(Preference::PersonaChanged(self.dialogue.sitting.level));
            }
            Some((true, Err(error))) => reply.say(ShelfNews::Failed(error.to_string())),
            _ => {
                let personas = persona::list(self.archive.persona_folder().as_deref()).into_iter().flatten();
                self.dialogue.await_persona(personas.map(|it| (it.name, it.tagline)).collect(), reply);
            }
        }
    }

    fn find_persona(&self, name: &str) -> Result<Persona, persona::PersonaError> {
        persona::find(name, self.archive.persona_folder().as_deref()).map(crate::voice::voiced)
    }

    fn seat_persona(&mut self, persona: Persona) {
        self.dialogue.opponent = opponent(&persona);
        self.persona = persona;
        self.model.iter_mut().for_each(Model::forget);
    }
}
