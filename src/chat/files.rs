//! Loading games from the user's own files, and exporting to them.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use super::{Chat, StartError};
use crate::{
    chess::pgn::{Annotated, Count, PgnError, Reader, Record},
    dialogue::{Original, Reply, ShelfNews, Source},
    language::GameChoice,
    persona::printable,
    store::{self, Collection, IfExists, StoreError},
    voice::Narrator,
};

/// What an export to a folder is called.
const DEFAULT_NAME: &str = "game.pgn";
const MOST_FILES_NAMED: usize = 10;

impl Chat {
    pub(super) fn load_file(&mut self, file: Option<&str>, choice: GameChoice, reply: &mut Reply) {
        let place = self.dialogue.sitting.place().cloned();
        let source = match file {
            Some(file) => self.file_to_load(file, reply).map(Source::File),
            None if place.is_none() => return reply.say(ShelfNews::NoFileOpen),
            None => place.as_ref().map(|place| place.source.clone()),
        };
        let Some(source) = source else { return };
        if let Source::File(path) = &source
            && super::puzzles::is_table(path)
        {
            return self.add_puzzles(path, reply);
        }
        let at = place.filter(|place| place.source == source).map_or(0, |place| place.number);
        let number = match choice {
            GameChoice::Number(number) => number,
            GameChoice::Next => at + 1,
            GameChoice::Previous => at.saturating_sub(1),
            GameChoice::Last => usize::MAX,
        };
        if number == 0 {
            return reply.say(ShelfNews::NoEarlierGame);
        }
        let read = match read_game(&source, number) {
            Err(PgnError::NoSuchGame { count, .. }) if choice == GameChoice::Last => read_game(&source, count),
            read => read,
        };
        match (read, source) {
            (Ok(original), _) => self.dialogue.open_game(original, reply),
            (Err(source), Source::File(file)) => fail(StartError::Pgn { file, source }, reply),
            (Err(error), Source::Paste(_)) => fail(error, reply),
        }
    }

    /// A folder stands for its one PGN file. If it has more, they are named.
    pub(super) fn file_to_load(&self, file: &str, reply: &mut Reply) -> Option<PathBuf> {
        let path = self.users_path(file, reply).map(as_found)?;
        let Ok(entries) = fs::read_dir(&path) else { return Some(path) };
        let is_pgn =
            |file: &PathBuf| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("pgn")) && file.is_file();
        let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).filter(is_pgn).collect();
        if files.len() == 1 {
            return files.pop();
        }
        files.sort();
        let first = files.iter().take(MOST_FILES_NAMED).map(|file| shown(file)).collect();
        reply.say(ShelfNews::Folder { folder: shown(&path), first, total: files.len() });
        None
    }

    /// Whether a name in a line is that of a file or folder which the user may open.
    pub(super) fn has_file(&self, name: &str) -> bool {
        self.archive.file_access && as_found(expanded(name)).exists()
    }

    fn users_path(&self, file: &str, reply: &mut Reply) -> Option<PathBuf> {
        match file {
            _ if !self.archive.file_access => reply.say(ShelfNews::NoFileAccess),
            link if link.contains("://") => reply.say(ShelfNews::NoLinks),
            file => return Some(expanded(file)),
        }
        None
    }

    pub(super) fn export(&mut self, file: String, is_confirmed: bool, reply: &mut Reply) {
        let Some(path) = self.users_path(&file, reply) else { return };
        let path = match path {
            folder if folder.is_dir() || file.ends_with(std::path::is_separator) => folder.join(DEFAULT_NAME),
            bare if bare.extension().is_none() && !bare.exists() => bare.with_extension("pgn"),
            named => named,
        };
        match self.export_to(&path, is_confirmed) {
            Ok(Ok(done)) => reply.say(done),
            Ok(Err(question)) => self.dialogue.confirm_export(file, question, reply),
            Err(error) => fail(error, reply),
        }
    }

    /// What was done, or else the question to ask first. A file of several games keeps them all.
    fn export_to(&self, path: &Path, is_confirmed: bool) -> Result<Result<ShelfNews, ShelfNews>, StoreError> {
        let (text, file) = (self.exported_game().to_string(), shown(path));
        let Some(collection) = Collection::open(path)? else {
            return match store::export(path, &text, if is_confirmed { IfExists::Overwrite } else { IfExists::Refuse }) {
                Err(StoreError::Exists { .. }) => Ok(Err(ShelfNews::ConfirmOverwrite(file))),
                written => written.map(|()| Ok(ShelfNews::Exported(file))),
            };
        };
        // Only the very game that was read, with its moves unchanged, is written over: it has lost nothing.
        let original = self.dialogue.sitting.untouched_original();
        let replaced = original.and_then(|it| {
            it.place.as_ref().map(|place| place.number).filter(|&number| collection.holds(number, &it.game))
        });
        let games = collection.games();
        if !is_confirmed {
            return Ok(Err(ShelfNews::ConfirmAdding { file, games, replaced }));
        }
        collection.write(&text, replaced)?;
        Ok(Ok(ShelfNews::ExportedAs { file, number: replaced.unwrap_or(games + 1) }))
    }

    /// The game on the board, with all that its file said of it.
    pub(super) fn recorded_game(&self) -> Annotated {
        let (sitting, our_tags) = (&self.dialogue.sitting, self.archive.tags(&self.dialogue, &self.persona));
        let Some(original) = &sitting.original else {
            return Record { tags: our_tags, game: sitting.game.clone() }.into();
        };
        let mut game = original.game.played_on(&sitting.game);
        // Bare moves that were played on here have become a game of ours.
        if game.record().tags.is_empty() && sitting.untouched_original().is_none() {
            *game.tags_mut() = our_tags;
        }
        game
    }

    /// A game that has been reviewed is exported with the review's notes.
    fn exported_game(&self) -> Annotated {
        let mut game = self.recorded_game();
        if let Some(review) = self.dialogue.current_review() {
            Narrator::new(false, 0).annotate(&mut game, review);
        }
        game
    }

    pub(super) fn has_other_games(&self) -> bool {
        self.dialogue.sitting.place().is_some_and(|place| place.total != Count::Exactly(1))
    }
}

pub(super) fn read_game(source: &Source, number: usize) -> Result<Original, PgnError> {
    let reader = match source {
        Source::File(path) => Reader::new(File::open(path)?),
        Source::Paste(text) => Reader::of_text(text),
    };
    Original::read(reader, source.clone(), number)
}

/// No shell has expanded the `~` of a name typed in the chat.
fn expanded(file: &str) -> PathBuf {
    let in_home = Path::new(file).strip_prefix("~").ok().zip(std::env::home_dir());
    in_home.map_or_else(|| file.into(), |(rest, home)| home.join(rest))
}

/// Windows hides the `.pgn` of a name, so people leave it out.
fn as_found(path: PathBuf) -> PathBuf {
    Some(path.with_added_extension("pgn")).filter(|longer| !path.exists() && longer.is_file()).unwrap_or(path)
}

pub(super) fn fail(error: impl ToString, reply: &mut Reply) {
    reply.say(ShelfNews::Failed(printable(&error.to_string())));
}

pub(super) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
