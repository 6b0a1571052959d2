//! Reading the files that training asks for: a repertoire, or a game whose moves are to be guessed.

#[cfg(test)]
mod tests;

use std::{fs::File, path::Path};

use super::{
    Chat, StartError,
    files::{fail, read_game, shown},
};
use crate::{
    chess::{
        Color,
        pgn::{Branches, PgnError, Reader},
    },
    dialogue::{RepertoireNews, Reply, Source},
    knowledge::repertoire::MOST_LINES,
    language::GuessRequest,
};

impl Chat {
    pub(super) fn load_repertoire(&mut self, file: &str, color: Option<Color>, reply: &mut Reply) {
        let Some(path) = self.file_to_load(file, reply) else { return };
        let name = shown(Path::new(path.file_name().unwrap_or_default()));
        match read_lines(&path) {
            Ok(Some((games, faulty))) => self.dialogue.add_games(name, &games, faulty, color, reply),
            Ok(None) => reply.say(RepertoireNews::TooLarge),
            Err(source) => fail(StartError::Pgn { file: path, source }, reply),
        }
    }

    pub(super) fn guess_from_file(&mut self, file: &str, request: &GuessRequest, reply: &mut Reply) {
        let Some(path) = self.file_to_load(file, reply) else { return };
        match read_game(&Source::File(path.clone()), 1) {
            Ok(original) => self.dialogue.start_guessing(original.game.record(), 0, request, reply),
            Err(source) => fail(StartError::Pgn { file: path, source }, reply),
        }
    }
}

/// The games that can be read, and how many can't. `None` if they have more lines than a repertoire holds.
fn read_lines(path: &Path) -> Result<Option<(Vec<Branches>, usize)>, PgnError> {
    let mut reader = Reader::new(File::open(path)?);
    let (mut games, mut lines, mut faulty, mut first_fault) = (Vec::new(), 0, 0, None);
    while let Some(game) = reader.next_branches() {
        match game {
            Ok(game) => {
                lines += game.lines.len();
                games.push(game);
            }
            Err(fault @ PgnError::Game { .. }) => (faulty, first_fault) = (faulty + 1, first_fault.or(Some(fault))),
            Err(error) => return Err(error),
        }
        if lines > MOST_LINES {
            return Ok(None);
        }
    }
    if games.is_empty() { Err(first_fault.unwrap_or(PgnError::Empty)) } else { Ok(Some((games, faulty))) }
}
